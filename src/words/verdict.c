/* The sentence for a whole file, and the keys that grading scripts read. */
#include "words/verdict.h"
#include "words/bugs.h"
#include "words/rules.h"

const char *const NOTATION_NAMES[] = {"fen", "grid", "chess", "pairs", "digits", "columns", NULL};

static short_text notation_text(const nq_verdict *verdict)
{
    static const char *const texts[] = {
        [NQ_NOTATION_FEN] = "FEN",
        [NQ_NOTATION_GRID] = N_("grids"),
        [NQ_NOTATION_CHESS] = N_("chess squares"),
        [NQ_NOTATION_PAIRS] = N_("(row, column) pairs counted from %u"),
        [NQ_NOTATION_DIGITS] = N_("strings of digits counted from %u"),
        [NQ_NOTATION_COLUMNS] = N_("lists of columns counted from %u")};
    return verdict->notation == NQ_NOTATION_GRID && *verdict->queen
               ? worded(_("grids with '%s' as the queen"), printable(verdict->queen).text)
               : worded(_(texts[verdict->notation]), verdict->base);
}

static short_text boards_text(const nq_verdict *verdict)
{
    const unsigned long long boards = verdict->boards;
    if (!boards)
        return worded(_("0 boards of N = %u"), verdict->size);
    if (verdict->answers > 1)
        return worded(_("%llu boards of N = %u in %u answers, read as %s"), boards, verdict->size,
                      verdict->answers, notation_text(verdict).text);
    return worded(boards == 1 ? _("%llu board of N = %u, read as %s")
                              : _("%llu boards of N = %u, read as %s"),
                  boards, verdict->size, notation_text(verdict).text);
}

static short_text right_text(const nq_verdict *verdict, bool by_family)
{
    const unsigned long long distinct = verdict->distinct, solutions = verdict->solutions;
    if (!verdict->boards)
        return worded(solutions ? _("right total") : _("right, as the problem has no solution"));
    if (!verdict->is_counted)
        return worded(_("right, %llu of the solutions"), distinct);
    if (distinct == solutions)
        return worded(_("right and complete"));
    return worded(by_family ? _("right, %llu of the %llu families")
                            : _("right, %llu of the %llu solutions"),
                  distinct, solutions);
}

static short_text unsure_text(const nq_fault *refusal, uint32_t flags)
{
    if (!(flags & NQ_CHECK_ALL))
        return worded(_("cannot tell, though what could be judged is right"));
    if (!refusal->wanted)
        return worded(_("cannot tell, though every solution is there"));
    return worded(_("cannot tell; what could be judged is right, but lacks %llu of the solutions"),
                  (unsigned long long)refusal->wanted);
}

short_text summary_text(const nq_verdict *verdict, const nq_fault *refusal, const demands *wanted)
{
    const unsigned long long faults = verdict->faults;
    const bool is_refused = refusal && refusal->reason;
    if (is_refused && (refusal->reason != NQ_REASON_UNJUDGED || !verdict->boards))
        return placed_fault_text(refusal, &wanted->wording);
    const short_text outcome =
        is_refused ? unsure_text(refusal, wanted->flags)
        : faults   ? worded(faults == 1 ? _("wrong, %llu fault") : _("wrong, %llu faults"), faults)
                   : right_text(verdict, wanted->wording.by_family);
    return worded(verdict->skipped == 1 ? _("%s: %s; %llu line skipped")
                                        : _("%s: %s; %llu lines skipped"),
                  outcome.text, boards_text(verdict).text, (unsigned long long)verdict->skipped);
}

/* ---- JSON ------------------------------------------------------------------------------------ */

static const char *const REASON_NAMES[] = {[NQ_REASON_OFF_BOARD] = "off_board",
                                           [NQ_REASON_ROW_COUNT] = "row_count",
                                           [NQ_REASON_ROW_LENGTH] = "row_length",
                                           [NQ_REASON_QUEEN_COUNT] = "queen_count",
                                           [NQ_REASON_EMPTY_ROW] = "empty_row",
                                           [NQ_REASON_FIXED_QUEEN] = "fixed_queen",
                                           [NQ_REASON_REPEATED] = "repeated",
                                           [NQ_REASON_MISSING] = "missing",
                                           [NQ_REASON_WRONG_TOTAL] = "wrong_total",
                                           [NQ_REASON_NO_TOTAL] = "no_total",
                                           [NQ_REASON_NO_BOARD] = "no_board",
                                           [NQ_REASON_NOT_TEXT] = "not_text",
                                           [NQ_REASON_LONG_TOKEN] = "long_token",
                                           [NQ_REASON_DEEP_NESTING] = "deep_nesting",
                                           [NQ_REASON_TOO_LARGE] = "too_large",
                                           [NQ_REASON_SYMBOL] = "symbol",
                                           [NQ_REASON_AMBIGUOUS] = "ambiguous",
                                           [NQ_REASON_LAYOUT] = "layout",
                                           [NQ_REASON_OTHER_PIECE] = "other_piece",
                                           [NQ_REASON_SECOND_BOARD] = "second_board",
                                           [NQ_REASON_SYNTAX] = "syntax",
                                           [NQ_REASON_UNJUDGED] = "unjudged",
                                           [NQ_REASON_TWO_TOTALS] = "two_totals",
                                           [NQ_REASON_TWO_SIZES] = "two_sizes",
                                           [NQ_REASON_REGION_COUNT] = "region_count"};

typedef struct fault_list {
    json_writer *json;
    fault_context wording;
    const nq_reader *reader;
    const nq_verdict *verdict;
    uint64_t most, most_missing, counts[NQ_REASON_NO_BOARD + 1], unlisted;
} fault_list;

/* Returns the language to go back to. */
static language speak_json(const fault_context *wording)
{
    return language_set(wording->for_page ? language_get() : LANGUAGE_ENGLISH);
}

static void open_fault(json_writer *json, const char *key, const nq_fault *fault,
                       const fault_context *wording)
{
    const language chosen = speak_json(wording);
    json_open(json, key, "{");
    json_literal(json, "line",
                 fault->line ? worded("%llu", (unsigned long long)fault->line).text : "null");
    json_text(json, "reason",
              fault->reason == NQ_REASON_ATTACK ? line_name(fault->attack)
                                                : REASON_NAMES[fault->reason]);
    json_text(json, "message", fault_text(fault, wording).text);
    if (fault->answer)
        json_number(json, "answer", fault->answer);
    language_set(chosen);
}

void json_fault(json_writer *json, const char *key, const nq_fault *fault,
                const fault_context *wording)
{
    open_fault(json, key, fault, wording);
    json_close(json, "}");
}

static void list_queens(const fault_list *list, const nq_fault *fault)
{
    json_writer *json = list->json;
    const uint64_t *masks = nq_reader_board(list->reader);
    const uint32_t size = list->verdict->size;
    if (!masks && !fault->columns)
        return;
    json_number(json, "size", size);
    json_open(json, "queens", "[");
    for (nq_square at = {0, 0}; at.row < size; at.row++)
        for (at.column = 0; at.column < size; at.column++)
            if (fault->columns ? fault->columns[at.row] == at.column
                               : masks[at.row] >> at.column & 1)
                json_pair(json, NULL, at.row, at.column);
    json_close(json, "]");
    if (fault->reason == NQ_REASON_ATTACK)
        attack_json(json, "pair", fault->first, fault->second, fault->attack);
    if (fault->reason == NQ_REASON_EMPTY_ROW)
        json_number(json, "row", fault->first.row);
}

static bool list_fault(const nq_fault *fault, void *context)
{
    fault_list *list = context;
    if (++list->counts[fault->reason] >
        (fault->reason == NQ_REASON_MISSING ? list->most_missing : list->most)) {
        list->unlisted++;
        return true;
    }
    open_fault(list->json, NULL, fault, &list->wording);
    if (list->wording.for_page)
        list_queens(list, fault);
    json_close(list->json, "}");
    return true;
}

static void list_counts(json_writer *json, const nq_verdict *verdict)
{
    json_literal(json, "size", verdict->size ? worded("%u", verdict->size).text : "null");
    json_count(json, "boards", verdict->boards);
    json_count(json, "missing", verdict->missing);
    json_count(json, "skipped", verdict->skipped);
    if (verdict->boards) {
        json_text(json, "notation", NOTATION_NAMES[verdict->notation]);
        json_number(json, "base", verdict->base);
        json_number(json, "answers", verdict->answers);
        json_count(json, "distinct", verdict->distinct);
    }
    if (verdict->is_counted)
        json_count(json, "solutions", verdict->solutions);
}

nq_status check_as_json(nq_reader *reader, const demands *wanted, uint64_t most,
                        uint64_t most_missing, json_writer *json, nq_verdict *verdict)
{
    fault_list list = {json, wanted->wording, reader, verdict, most, most_missing, {0}, 0};
    list.wording.problem = wanted->problem;
    *verdict = (nq_verdict){0};
    json_open(json, "faults", "[");
    const nq_status status = reader ? nq_check(reader, wanted->problem, wanted->flags,
                                               wanted->options, list_fault, &list, verdict)
                                    : NQ_ERROR_IO;
    json_close(json, "]");
    if (list.unlisted)
        json_count(json, "more", list.unlisted);
    list_counts(json, verdict);
    const nq_fault *refusal = status == NQ_ERROR_INPUT ? nq_reader_refusal(reader) : NULL;
    if (refusal)
        json_fault(json, "error", refusal, &list.wording);
    if (reader && !list.wording.for_page)
        diagnosis_json(nq_reader_diagnosis(reader), json);
    const language chosen = speak_json(&list.wording);
    if (status == NQ_OK || refusal)
        json_text(json, "message", summary_text(verdict, refusal, wanted).text);
    language_set(chosen);
    json_text(json, "verdict", status != NQ_OK ? "unchecked" : verdict->faults ? "wrong" : "right");
    return status;
}
