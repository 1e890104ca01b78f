/* A sentence for each nq_reason. */
#include "words/rules.h"
#include "words/verdict.h"

/* A cause, and what to do about it: with an option where there is a command line. */
static short_text advised(short_text cause, const fault_context *wording, const char *with_option,
                          const char *without)
{
    return worded(_("%s; %s"), cause.text, wording->no_options ? without : with_option);
}

static short_text too_large_text(unsigned long long size, unsigned long long most)
{
    const short_text found = size ? worded("%llu", size) : worded(_("a larger one"));
    return worded(
        most == NQ_MAX_ALL_SIZE
            ? _("every solution, or the total, can be demanded for N up to %llu, not %s")
        : most == NQ_MAX_REGIONS ? _("a board with regions takes N up to %llu, not %s")
        : most == NQ_MAX_GRID_SIZE
            ? _("a grid, or a board with fixed queens or blocked squares, takes N up to %llu, not %s")
            : _("N may be up to %llu, not %s"),
        most, found.text);
}

/* What a file with no board seems to be, or NULL. */
static const char *kind_text(const char *kind)
{
    static const struct {
        const char *kind, *text;
    } kinds[] = {
        {"empty", N_("the file is empty")},
        {"empty_lists",
         N_("the lists are empty, as when a board is saved by reference: save a copy")},
        {"source", N_("this is source code; run it, and give what it prints")},
        {"error", N_("this is an error message; the program did not run to its end")},
        {"program", N_("this is a compiled program; run it, and give what it prints")},
        {"document", N_("this is a document or an archive; save the boards as plain text")},
        {"picture", N_("this is a picture; give the boards as text")},
        {"minizinc", N_("this is MiniZinc; give a grid, FEN or a CSPLib parameter file")},
        {"asp", N_("these are ASP facts; give a grid, FEN or a CSPLib parameter file")},
        {"dimacs", N_("this is a DIMACS formula; give a grid, FEN or a CSPLib parameter file")}};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (strcmp(kind, kinds[i].kind) == 0)
            return _(kinds[i].text);
    return NULL;
}

static short_text no_board_text(const nq_fault *fault, const fault_context *wording)
{
    const unsigned long long found = fault->found, wanted = fault->wanted;
    const char *kind = kind_text(fault->text);
    const short_text only_numbers = worded(_("no board found: the file holds only numbers"));
    if (wanted)
        return worded(_("no board found within the limit of %llu MB"), wanted >> 20);
    if (strcmp(fault->text, "no_answer") == 0)
        return worded(_("no board is printed, though N = %llu has a solution"), found);
    if (kind)
        return worded(_("no board found: %s"), kind);
    if (wording->notation)
        return worded(_("no board found in the notation '%s'"), wording->notation);
    if (*fault->text && wording->is_problem)
        return advised(only_numbers, wording, _("draw a grid, or use --queen and --block"),
                       _("draw a grid"));
    if (*fault->text)
        return advised(only_numbers, wording, _("to check a count, give --size and --total alone"),
                       _("to check a count, give N and demand the total alone"));
    if (wording->is_problem)
        return worded(_("no board found; give a grid of Q, x and dots, rows of regions, FEN of "
                        "queens, or a CSPLib parameter file"));
    if (found)
        return worded(
            _("no board found, though this problem of N = %llu has a solution; check reads grids, FEN, and lists of columns, pairs or chess squares"),
            found);
    return advised(
        worded(_("no board found as a grid, FEN, or a list of columns, pairs or chess squares")),
        wording, _("if there should be none, give --size"), _("if there should be none, give N"));
}

static short_text unjudged_text(const nq_fault *fault, const fault_context *wording)
{
    const short_text quoted = printable(fault->text);
    if (wording->is_problem)
        return advised(
            worded(_("'%s' may be part of the problem, but is no row of its grid"), quoted.text),
            wording, _("draw every square, or use --queen and --block"), _("draw every square"));
    const short_text first =
        *fault->text ? worded(_("'%s' may be part of a board, but cannot be judged"), quoted.text)
                     : worded(_("cannot tell whether this is meant as a finished board"));
    return fault->found > 1 ? worded(_("%s; %llu lines are in doubt"), first.text,
                                     (unsigned long long)fault->found)
                            : first;
}

short_text fault_text(const nq_fault *fault, const fault_context *wording)
{
    const short_text quoted = printable(fault->text);
    const unsigned long long found = fault->found, wanted = fault->wanted;
    const uint32_t base = wording->base;
    switch (fault->reason) {
    case NQ_REASON_ATTACK:
        return conflict_text(wording->problem, fault->attack, fault->first, fault->second, base);
    case NQ_REASON_OFF_BOARD:
        return worded(_("%s is off the board for N = %llu"), quoted.text, wanted);
    case NQ_REASON_ROW_COUNT:
        return worded(found == 1 ? _("the board has %llu row, not %llu")
                                 : _("the board has %llu rows, not %llu"),
                      found, wanted);
    case NQ_REASON_ROW_LENGTH:
        return worded(found == 1 ? _("the row has %llu square, not %llu")
                                 : _("the row has %llu squares, not %llu"),
                      found, wanted);
    case NQ_REASON_QUEEN_COUNT:
        if (!found)
            return worded(_("the board has no queens"));
        return worded(found == 1 ? _("the board has %llu queen, not %llu")
                                 : _("the board has %llu queens, not %llu"),
                      found, wanted);
    case NQ_REASON_EMPTY_ROW:
        return worded(_("row %u has no queen"), fault->first.row + base);
    case NQ_REASON_FIXED_QUEEN:
        return worded(_("the fixed queen at %u,%u is not there"), ROW_COLUMN(fault->first, base));
    case NQ_REASON_REPEATED:
        if (!fault->columns)
            return worded(_("repeated: this board is also on line %llu"), found);
        return worded(wording->by_family ? _("repeated: the family of %s is also on line %llu")
                                         : _("repeated: %s is also on line %llu"),
                      columns_text(fault->columns, (uint32_t)wanted, base).text, found);
    case NQ_REASON_MISSING:
        return worded(wording->by_family ? _("missing: the family of %s") : _("missing: %s"),
                      columns_text(fault->columns, (uint32_t)wanted, base).text);
    case NQ_REASON_WRONG_TOTAL:
        return worded(_("the total is %s, but the true count is %llu"), quoted.text, wanted);
    case NQ_REASON_NO_TOTAL:
        return worded(_("no total is stated; the true count is %llu"), wanted);
    case NQ_REASON_NOT_TEXT:
        if (kind_text(fault->text))
            return no_board_text(fault, wording);
        return advised(wording->encoding
                           ? worded(_("this is not text in %s"), printable(wording->encoding).text)
                           : worded(_("the text's encoding could not be recognised")),
                       wording, _("name it with --encoding, such as GBK or UTF-16LE"),
                       _("save it as UTF-8"));
    case NQ_REASON_REGION_COUNT:
        return worded(_("a board of N = %llu needs as many regions, but this one has %llu"), wanted,
                      found);
    case NQ_REASON_LONG_TOKEN:
        return worded(_("a word, number or row is longer than the limit of %d characters"),
                      NQ_MAX_TOKEN);
    case NQ_REASON_DEEP_NESTING:
        return worded(_("brackets are nested deeper than the limit of %d"), NQ_MAX_NESTING);
    case NQ_REASON_TOO_LARGE:
        return too_large_text(found, wanted);
    case NQ_REASON_SYMBOL:
        if (wording->is_problem)
            return worded(_("'%s' is no square: write Q for a queen, x for a blocked square and "
                            ". for a free one"),
                          quoted.text);
        return worded(_("cannot tell whether '%s' is a queen: a file's grids must keep to the same "
                        "two symbols"),
                      quoted.text);
    case NQ_REASON_AMBIGUOUS:
        return worded(_("the grid can be read two ways: '%s' may be a queen or a blocked square; "
                        "write Q for a queen and x for a blocked square"),
                      quoted.text);
    case NQ_REASON_LAYOUT:
        if (found == 1)
            return worded(_("each square is on a line of its own; end the line only after a row"));
        if (found)
            return worded(_("the rows are wrapped after %llu squares; print each row on one line"),
                          found);
        return worded(_("cannot tell this grid's squares apart; print one board below another, "
                        "with one symbol for every square"));
    case NQ_REASON_OTHER_PIECE:
        return worded(_("'%s' is not a queen; FEN may hold only Q and numbers"), quoted.text);
    case NQ_REASON_SECOND_BOARD:
        return worded(_("a second board, or a row too many; the file must hold one square board"));
    case NQ_REASON_SYNTAX:
        if (!*fault->text)
            return worded(_("the file ends too soon; it needs 'letting n = 8', and lists such as "
                            "'letting blocks = [[1,1],[2,3]]' must be closed"));
        return worded(_("unexpected '%s'; write 'letting n = 8', then 'letting blocks = "
                        "[[1,1],[2,3]]' or 'letting init = [[0,3]]'"),
                      quoted.text);
    case NQ_REASON_UNJUDGED:
        return unjudged_text(fault, wording);
    case NQ_REASON_TWO_TOTALS:
        return worded(_("cannot tell whether the total is %s, or the %llu on line %llu"),
                      quoted.text, wanted, found);
    case NQ_REASON_TWO_SIZES:
        return worded(
            _("there are solutions for N = %llu and for N = %llu; check one size at a time"),
            wanted, found);
    default:
        return no_board_text(fault, wording);
    }
}

short_text placed_fault_text(const nq_fault *fault, const fault_context *wording)
{
    const short_text place = fault->line ? worded(_("line %llu: "), (unsigned long long)fault->line)
                             : fault->answer ? worded(_("answer %u: "), fault->answer)
                                             : NO_TEXT;
    return worded("%s%s", place.text, fault_text(fault, wording).text);
}
