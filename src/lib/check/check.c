/* nq_check: find how the file is written, parse and judge it, and weigh that into a verdict. */
#include "lib/check/passes.h"

#include <stdio.h>
#include <string.h>

static void describe(file_judge *judge)
{
    nq_verdict *verdict = judge->verdict;
    const board_style *style = &judge->pass.tracks[judge->chief].style;
    verdict->notation = judge->reading->count ? style->notation : NQ_NOTATION_COLUMNS;
    verdict->base = style->notation < NQ_NOTATION_PAIRS || style->base != 0;
    verdict->skipped = judge->pass.skipped;
    if (style->grid.cells != CELLS_WORDS && style->grid.queen && style->grid.queen != NO_SYMBOL)
        memcpy(verdict->queen, nqi_quoting(NQ_REASON_NONE, 0, &style->grid.queen, 1).text,
               sizeof verdict->queen);
}

/* ---- The total ------------------------------------------------------------------------------- */

/* Totals that disagree are a doubt, unless each belongs to an answer or a method of its own. The
 * number of families may stand beside the total. */
static nq_fault total_fault(file_judge *judge, const stated_total **chosen)
{
    const stated_total *const all = judge->totals.at, *const last = all + judge->totals.count;
    nq_fault fault = {.reason = NQ_REASON_NO_TOTAL, .wanted = judge->verdict->solutions};
    for (const stated_total *total = all; total < last; total++) {
        const bool is_true = total->value == judge->verdict->solutions ||
                             total->value == nqi_true_count(judge, false);
        const bool is_own = judge->verdict->answers > 1 ||
                            (*chosen && (*chosen)->names_method && total->names_method);
        if (!is_true && total->is_distinct && total->value == nqi_true_count(judge, true) &&
            (*chosen || total + 1 < last))
            continue;
        if (*chosen && is_own && fault.reason)
            break;
        snprintf(fault.text, sizeof fault.text, "%llu", (unsigned long long)total->value);
        fault.line = total->line;
        if (*chosen && !is_own && (*chosen)->value != total->value && (!is_true || fault.reason)) {
            fault.reason = NQ_REASON_TWO_TOTALS;
            fault.found = (*chosen)->line;
            fault.wanted = (*chosen)->value;
            return fault;
        }
        fault.reason = is_true ? NQ_REASON_NONE : NQ_REASON_WRONG_TOTAL;
        *chosen = total;
    }
    return fault;
}

/* Returns why it cannot tell, if it cannot. */
static nq_fault demand_total(file_judge *judge)
{
    const stated_total *chosen = NULL;
    const nq_fault fault = total_fault(judge, &chosen);
    if (!fault.reason || fault.reason == NQ_REASON_TWO_TOTALS)
        return fault;
    if (chosen ? chosen->is_unsure : judge->reader->unsure_line > 0)
        return fault_of(NQ_REASON_NOT_TEXT, chosen ? chosen->line : judge->reader->unsure_line, 0,
                        0);
    if (chosen || !judge->pass.doubts.count)
        nqi_report(judge, &fault);
    if (chosen && !judge->verdict->evidence.is_wrong && judge->verdict->answers == 1) {
        judge->verdict->evidence.is_wrong = judge->verdict->evidence.has_total = true;
        judge->verdict->evidence.total = chosen->value;
    }
    return (nq_fault){0};
}

/* The last line may be the start of another board, unless it is a number that counts something. */
static void doubt_cut_off(file_judge *judge)
{
    const nq_fault *number = &judge->pass.cut_off;
    const nq_verdict *verdict = judge->verdict;
    if (number->reason && number->found != verdict->boards && number->found != verdict->size &&
        (!number->found || !verdict->is_counted ||
         (number->found != nqi_true_count(judge, false) &&
          number->found != nqi_true_count(judge, true))))
        add_doubt(&judge->pass.doubts, *number);
}

/* ---- No board -------------------------------------------------------------------------------- */

static bool note_solved(uint32_t first_row, const uint32_t *columns, uint32_t count, void *solved)
{
    (void)first_row, (void)columns, (void)count;
    *(bool *)solved = true;
    return false;
}

/* A file may have no board if there is none to have, but it must be text. In a run, it is wrong
 * to have none if there is too little in the file for one that we cannot read. */
static void judge_no_board(file_judge *judge)
{
    nq_reader *reader = judge->reader;
    const stated_totals *totals = &judge->totals;
    const uint32_t size = judge->problem.size;
    bool solved = false;
    const nq_status status = size && !reader->place.nuls
                                 ? nq_solve(&judge->problem, &judge->options, note_solved, &solved)
                                 : NQ_OK;
    if (!solved && status != NQ_OK) {
        reader->status = status == NQ_NO_SOLUTION ? NQ_OK : status;
        judge->verdict->is_counted = true;
        return;
    }
    nq_fault why = nqi_boardless(reader);
    const bool is_emptied = strcmp(why.text, "empty_lists") == 0;
    const bool is_certain =
        solved && !judge->pass.doubts.count && !reader->unsure_line && totals->material < size;
    why.found = solved && !reader->unsure_line ? size : 0;
    const bool is_run = judge->flags & NQ_CHECK_RUN;
    const bool finds_none =
        totals->count ? !totals->at->value : is_run || !strcmp(why.text, "empty");
    judge->verdict->evidence.is_wrong = is_certain && !is_emptied && finds_none;
    if (is_certain && is_run) {
        snprintf(why.text, sizeof why.text, "%s", is_emptied ? "empty_lists" : "no_answer");
        nqi_report(judge, &why);
    } else {
        nqi_refuse(reader, why);
    }
}

/* ---- The verdict ----------------------------------------------------------------------------- */

static void finish_evidence(file_judge *judge)
{
    nq_evidence *evidence = &judge->verdict->evidence;
    const stated_totals *totals = &judge->totals;
    /* Text that was not understood may only seem to head another answer. */
    const bool may_be_part = judge->verdict->answers > 1 && judge->reader->unsure_line;
    const bool is_whole = !judge->pass.doubts.count && !judge->has_left_out && !may_be_part &&
                          (evidence->is_wrong || !judge->verdict->faults);
    evidence->size = is_whole ? judge->verdict->size : 0;
    if (totals->count == 1 && judge->verdict->answers == 1 &&
        (totals->at->rank == ROLE_TOTAL || !judge->verdict->boards)) {
        evidence->has_total = true;
        evidence->total = totals->at->value;
    }
    if (!(judge->flags & NQ_CHECK_RUN) && evidence->is_wrong)
        nq_diagnose(&judge->problem, evidence, 1, &judge->reader->diagnosis);
}

static void judge_whole(file_judge *judge)
{
    nq_reader *reader = judge->reader;
    nq_verdict *verdict = judge->verdict;
    const doubts *unread = &judge->pass.doubts;
    const bool wants_total = judge->flags & NQ_CHECK_TOTAL;
    nq_fault doubt = {0};
    const bool has_total = wants_total && judge->totals.count && !reader->place.nuls;
    verdict->is_counted = (!verdict->faults || judge->flags & (NQ_CHECK_ALL | NQ_CHECK_TOTAL)) &&
                          nqi_can_count(judge);
    verdict->solutions = verdict->is_counted ? nqi_true_count(judge, judge->options.unique) : 0;
    if (reader->status == NQ_OK && !verdict->boards && !has_total &&
        !(judge->reading->count && unread->count))
        judge_no_board(judge);
    if (reader->status == NQ_OK && wants_total && (verdict->boards || !verdict->faults))
        doubt = demand_total(judge);
    if (reader->status == NQ_OK && !verdict->boards && has_total && !verdict->faults &&
        judge->flags & NQ_CHECK_ALL)
        judge_no_board(judge);
    if (verdict->boards && !verdict->faults)
        doubt_cut_off(judge);
    finish_evidence(judge);
    if (unread->count) {
        doubt = unread->first;
        doubt.found = doubt.reason == NQ_REASON_UNJUDGED ? unread->count : 0;
        doubt.wanted = doubt.reason == NQ_REASON_UNJUDGED ? judge->unproven_missing : 0;
    }
    if (doubt.reason && !verdict->faults)
        nqi_refuse(reader, doubt);
}

static bool are_flags_sound(uint32_t flags)
{
    const uint32_t bases = NQ_CHECK_FROM_0 | NQ_CHECK_FROM_1,
                   both = NQ_CHECK_ALL | NQ_CHECK_REPEATS;
    return (flags & bases) != bases && (flags & both) != both && !(flags & 2 * NQ_CHECK_RUN) &&
           flags < NQ_CHECK_NOTATION(NQ_NOTATION_COLUMNS + 1);
}

nq_status nq_check(nq_reader *reader, const nq_problem *problem, uint32_t flags,
                   const nq_options *options, nq_fault_fn on_fault, void *context,
                   nq_verdict *verdict)
{
    *verdict = (nq_verdict){.size = problem ? problem->size : 0};
    if (!are_flags_sound(flags) ||
        (options && options->unique && problem && nq_problem_is_constrained(problem)))
        return NQ_ERROR_ARGUMENT;
    const uint32_t most = flags & (NQ_CHECK_ALL | NQ_CHECK_TOTAL) ? NQ_MAX_ALL_SIZE : NQ_MAX_SIZE;
    const file_reading reading = nqi_find_reading(reader, problem, flags, most);
    if (reader->status != NQ_OK)
        return reader->status;
    file_judge judge = {.reader = reader,
                        .reading = &reading,
                        .problem = problem ? *problem : (nq_problem){.size = reading.size},
                        .flags = flags,
                        .on_fault = on_fault,
                        .context = context,
                        .verdict = verdict,
                        .totals.flags = flags};
    if (options)
        judge.options = (nq_options){.kernel = options->kernel,
                                     .threads = options->threads,
                                     .unique = options->unique,
                                     .progress = options->progress,
                                     .progress_context = options->progress_context};
    verdict->size = judge.problem.size;
    nqi_judge_boards(&judge);
    nqi_totals_finish(&judge.totals, judge.last_line, verdict->size);
    describe(&judge);
    if (reader->status == NQ_OK)
        judge_whole(&judge);
    free(judge.sightings);
    return reader->status;
}

nq_status nq_check_size(nq_reader *reader, uint32_t *size)
{
    const file_reading reading = nqi_find_reading(reader, NULL, 0, NQ_MAX_GRID_SIZE);
    *size = reader->status == NQ_OK ? reading.size : 0;
    return reader->status;
}
