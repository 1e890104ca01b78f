/* From boards to faults: which boards are meant as solutions, where a second answer begins, and
 * what each answer repeats or lacks. */
#include "lib/check/passes.h"

#include <string.h>

enum { MOST_ANSWERS = 4, LARGEST_QUICK_COUNT = 12 };

bool nqi_report(file_judge *judge, const nq_fault *fault)
{
    nq_reader *reader = judge->reader;
    judge->verdict->faults += reader->status == NQ_OK;
    judge->verdict->missing += reader->status == NQ_OK && fault->reason == NQ_REASON_MISSING;
    if (reader->status == NQ_OK && judge->on_fault && !judge->on_fault(fault, judge->context))
        reader->status = NQ_STOPPED;
    return reader->status == NQ_OK;
}

uint64_t nqi_true_count(file_judge *judge, bool unique)
{
    nq_options options = judge->options;
    nq_u128 count = {0, 0};
    options.unique = unique && !nq_problem_is_constrained(&judge->problem);
    options.threads = judge->problem.size <= LARGEST_QUICK_COUNT ? 1 : options.threads;
    if (!judge->is_counted[unique] && judge->reader->status == NQ_OK) {
        judge->reader->status = nq_count(&judge->problem, &options, &count, NULL);
        judge->counts[unique] = count.lo;
        judge->is_counted[unique] = true;
    }
    return judge->counts[unique];
}

bool nqi_can_count(const file_judge *judge)
{
    /* Counting is also quick beside reading a good share of the solutions. */
    const uint32_t size = judge->problem.size;
    return size && (size <= LARGEST_QUICK_COUNT || judge->flags & (NQ_CHECK_ALL | NQ_CHECK_TOTAL) ||
                    (size <= NQ_MAX_ALL_SIZE && judge->count >> size));
}

/* ---- An answer as a whole -------------------------------------------------------------------- */

static uint64_t key_of(const uint32_t *columns, uint32_t size)
{
    uint64_t key = 0;
    for (uint32_t row = 0; row < size; row++)
        key = size <= NQ_MAX_ALL_SIZE
                  ? key << 4 | columns[row]
                  : ((key << 29 | key >> 35) + columns[row] + 1) * UINT64_C(0x9E3779B97F4A7C15);
    return key;
}

static int compare_sightings(const void *left, const void *right)
{
    const sighting *a = left, *b = right;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    return (a->place > b->place) - (a->place < b->place);
}

/* The sorted sightings are merged with the true solutions as those are listed, so memory goes with
 * the file and not with the count. */
typedef struct roll_call {
    file_judge *judge;
    uint32_t answer;
    size_t next, chief, style; /* MOST_STYLES stands for any */
    uint64_t excused, listed;
} roll_call;

static bool call_solution(const uint32_t *columns, uint32_t size, void *context)
{
    roll_call *call = context;
    file_judge *judge = call->judge;
    const uint64_t key = key_of(columns, size);
    bool is_there = false;
    call->listed++;
    for (; call->next < judge->count && judge->sightings[call->next].key == key; call->next++)
        is_there |= call->style == MOST_STYLES ||
                    judge->sightings[call->next].place % MOST_STYLES == call->style;
    if (is_there)
        return true;
    /* A solution is not known to be missing while a line may hold it. */
    if (judge->pass.doubts.count && !judge->verdict->faults)
        return ++judge->unproven_missing;
    if (call->excused)
        return call->excused--;
    judge->records[call->chief].faults++;
    return nqi_report(judge, &(nq_fault){.reason = NQ_REASON_MISSING,
                                         .answer = call->answer,
                                         .wanted = size,
                                         .columns = columns});
}

/* Sets how many different solutions each style shows, and last how many all of them do. */
static void find_repeats(file_judge *judge, uint64_t distinct[MOST_STYLES + 1])
{
    const uint32_t size = judge->problem.size;
    const sighting *const all = judge->sightings;
    size_t sorted = 1;
    while (sorted < judge->count && compare_sightings(&all[sorted - 1], &all[sorted]) <= 0)
        sorted++;
    if (sorted < judge->count)
        qsort(judge->sightings, judge->count, sizeof *all, compare_sightings);
    uint64_t first_lines[MOST_STYLES] = {0};
    for (size_t i = 0; i < judge->count; i++) {
        const uint64_t line = all[i].place / MOST_STYLES, style = all[i].place % MOST_STYLES;
        if (!i || all[i].key != all[i - 1].key) {
            memset(first_lines, 0, sizeof first_lines);
            distinct[MOST_STYLES]++;
        }
        if (!first_lines[style]) {
            first_lines[style] = line;
            distinct[style]++;
        } else if (!(judge->flags & NQ_CHECK_REPEATS)) {
            uint32_t columns[NQ_MAX_ALL_SIZE];
            nq_fault fault = fault_of(NQ_REASON_REPEATED, line, first_lines[style], size);
            for (uint32_t row = 0; size <= NQ_MAX_ALL_SIZE && row < size; row++)
                columns[row] = all[i].key >> 4 * (size - 1 - row) & 15;
            fault.columns = size <= NQ_MAX_ALL_SIZE ? columns : NULL;
            judge->records[style].faults++;
            nqi_report(judge, &fault);
        }
    }
}

/* The first wrong answer is kept as evidence, in a style that shows all of it and is wrong, unless
 * another is wrong in another way. */
static void keep_evidence(file_judge *judge, const style_record *shown)
{
    for (size_t i = 0; i < MOST_STYLES; i++)
        if (!shown->faults && judge->records[i].faults && judge->records[i].boards >= shown->boards)
            shown = &judge->records[i];
    nq_evidence *kept = &judge->verdict->evidence;
    *kept = shown->evidence;
    kept->is_wrong = shown->faults > 0;
    if (shown->is_misshapen) /* its boards have no one size, which no bug explains */
        kept->board_size = 0;
    for (const style_record *own = judge->records; own < judge->records + MOST_STYLES; own++)
        if (own != shown && own->faults)
            kept->is_wrong &=
                own->evidence.digest == kept->digest && !own->is_misshapen && !shown->is_misshapen;
}

/* A solution may be shown in several styles, and the one with the most boards must show them all.
 * But if none is shown twice, the styles' boards add up. */
static void close_answer(file_judge *judge, bool is_last)
{
    nq_verdict *verdict = judge->verdict;
    uint64_t distinct[MOST_STYLES + 1] = {0}, shown = 0;
    size_t chief = 0;
    find_repeats(judge, distinct);
    for (size_t i = 0; i < MOST_STYLES; i++) {
        chief = judge->records[i].boards > judge->records[chief].boards ? i : chief;
        shown += distinct[i];
    }
    const size_t style = shown == distinct[MOST_STYLES] ? MOST_STYLES : chief;
    const uint64_t boards = judge->records[chief].boards;
    const bool is_excerpt = judge->is_excerpt && (!is_last || judge->has_whole_answer);
    verdict->answers++;
    verdict->boards +=
        boards + (style == MOST_STYLES && !verdict->faults ? shown - distinct[chief] : 0);
    judge->chief = boards > judge->chief_boards ? chief : judge->chief;
    judge->chief_boards = boards > judge->chief_boards ? boards : judge->chief_boards;
    const uint64_t left_out = judge->totals.left_out;
    if (!is_excerpt && (!judge->has_whole_answer || distinct[style] + left_out < verdict->distinct))
        verdict->distinct = distinct[style] + (judge->flags & NQ_CHECK_RUN ? left_out : 0);
    if (left_out && judge->flags & NQ_CHECK_ALL && !(judge->flags & NQ_CHECK_RUN))
        add_doubt(&judge->pass.doubts, judge->totals.elision);
    if (judge->flags & NQ_CHECK_ALL && boards && !is_excerpt && judge->reader->status == NQ_OK) {
        roll_call call = {.judge = judge,
                          .answer = is_last && verdict->answers == 1 ? 0 : verdict->answers,
                          .chief = chief,
                          .style = style,
                          .excused = left_out};
        const nq_status status = nq_list(&judge->problem, &judge->options, call_solution, &call);
        judge->reader->status = judge->reader->status == NQ_OK ? status : judge->reader->status;
        judge->counts[judge->options.unique] = call.listed;
        judge->is_counted[judge->options.unique] = true;
        if (call.excused) /* more were left out than are lacking */
            add_doubt(&judge->pass.doubts, judge->totals.elision);
    }
    if ((!is_excerpt || verdict->faults) && !verdict->evidence.is_wrong)
        keep_evidence(judge, &judge->records[chief]);
    judge->has_whole_answer |= !is_excerpt;
    judge->has_left_out |= left_out > 0;
    judge->totals.left_out = 0;
}

static bool is_shown(const file_judge *judge, uint64_t key, size_t style)
{
    for (size_t i = 0; i < judge->count; i++)
        if (judge->sightings[i].key == key && judge->sightings[i].place % MOST_STYLES == style)
            return true;
    return judge->records[style].boards && key == judge->records[style].first_key;
}

/* Two of three signs begin another answer: new words above a board, words that name a method, and
 * a board that has been shown before. */
static void look_for_heading(file_judge *judge, const written_board *board, uint64_t key)
{
    style_record *record = &judge->records[board->style];
    const uint32_t says = board->label.says;
    const int signs = !!(board->label.headings & ~record->headings) + !!(says & SAYS_METHOD);
    /* Looking a board up takes a while, so it is done only for so many headings. */
    if (signs && judge->boards && judge->verdict->answers + 1 < MOST_ANSWERS &&
        (signs > 1 || (judge->headings_tried++ < 64 && is_shown(judge, key, board->style)))) {
        close_answer(judge, false);
        memset(judge->records, 0, sizeof judge->records);
        judge->count = judge->boards = 0;
        judge->has_emptied = false;
    }
    if (signs && !judge->boards)
        judge->is_excerpt = (says & (SAYS_EXCERPT | SAYS_METHOD)) == SAYS_EXCERPT;
    record->headings = board->label.headings;
}

/* ---- One board ------------------------------------------------------------------------------- */

/* The first of the problem's regions, fixed queens and blocked squares that it does not keep to. */
static nq_fault constraint_fault(const file_judge *judge, const uint32_t *columns, uint64_t line)
{
    const nq_problem *problem = &judge->problem;
    nq_fault fault = {.reason = NQ_REASON_ATTACK, .line = line};
    uint64_t scratch[5 * NQ_MAX_REGIONS / 64 + 1];
    if (problem->regions &&
        (fault.attack = nqi_first_attack(problem, columns, scratch, &fault.first, &fault.second)))
        return fault;
    for (const nq_square *queen = judge->fixed; queen < judge->fixed + judge->fixed_count; queen++)
        if (columns[queen->row] != queen->column)
            return (nq_fault){.reason = NQ_REASON_FIXED_QUEEN, .line = line, .first = *queen};
    fault.attack = NQ_LINE_BLOCKED;
    for (uint32_t row = 0; problem->squares && row < problem->size; row++)
        if (nq_problem_has_block(problem,
                                 fault.first = fault.second = (nq_square){row, columns[row]}))
            return fault;
    return (nq_fault){0};
}

/* Counts a board that is meant as a solution, and reports its fault or keeps a sighting. */
static void record_board(file_judge *judge, const written_board *board, const nq_fault *fault,
                         uint64_t key)
{
    style_record *record = &judge->records[board->style];
    const bool has_masks = board->size <= NQ_MAX_LIST_SIZE && !board->is_surplus;
    judge->last_line = board->line > judge->last_line ? board->line : judge->last_line;
    record->first_key = record->boards ? record->first_key : key;
    record->boards += !board->is_surplus;
    judge->boards += !board->is_surplus;
    record->faults += fault->reason != NQ_REASON_NONE;
    record->is_misshapen |= board->fault.reason == NQ_REASON_ROW_LENGTH ||
                            board->count > board->size || board->is_surplus;
    if (has_masks)
        nq_evidence_add(&record->evidence, board->masks, board->size);
    if (fault->reason) {
        judge->reader->board =
            has_masks && board->size == judge->problem.size ? board->masks : NULL;
        nqi_report(judge, fault);
        judge->reader->board = NULL;
    } else if (MAKE_ROOM(judge->reader, judge->sightings, judge->capacity, judge->count + 1)) {
        judge->sightings[judge->count++] =
            (sighting){key, board->line * MOST_STYLES + board->style};
        judge->last_right_line = board->line;
        record->last_key = key;
    }
}

static void hold(held_board *held, const written_board *board, bool is_partial, bool is_doubtful)
{
    *held = (held_board){*board, .is_partial = is_partial, .is_doubtful = is_doubtful};
    held->board.masks = memcpy(held->masks, board->masks, sizeof held->masks);
}

typedef enum board_fate { EXCUSED, DOUBTED, JUDGED } board_fate;

static void release(file_judge *judge, held_board *held, board_fate fate)
{
    const written_board *board = &held->board;
    if (board->fault.reason && fate == DOUBTED)
        doubt_line(&judge->pass.doubts, board->line);
    if (board->fault.reason && fate == JUDGED)
        record_board(judge, board, &board->fault, 0);
    held->board.fault.reason = NQ_REASON_NONE;
}

/* Whether a faulty board is not, or not yet, to be held against the work. */
static bool is_set_aside(file_judge *judge, const written_board *board)
{
    const file_reading *reading = judge->reading;
    const style_record *record = &judge->records[board->style];
    const uint32_t queens = board->queens, says = board->label.says;
    const bool is_claimed = says & SAYS_SOLUTION,
               is_partial = queens < board->size && board->fault.reason != NQ_REASON_ROW_LENGTH;
    const bool is_empty = is_partial && !queens && board->count == board->size;
    const bool is_step =
        says & (SAYS_STEP | SAYS_PLACING) && !is_claimed && (is_partial || reading->has_steps);
    if (board->is_unsure) { /* and so is the whole reading */
        nqi_refuse(judge->reader, fault_of(NQ_REASON_NOT_TEXT, board->fault.line, 0, 0));
    } else if (says & SAYS_START || (is_empty && judge->problem.regions) ||
               (is_partial && !is_claimed &&
                (reading->builds_up || is_step || says & SAYS_DRAFT))) {
        hold(&judge->draft, board, is_partial, false);
    } else if (says & SAYS_DRAFT || is_step || reading->converges) {
        hold(&judge->draft, board, false,
             !reading->converges && (is_claimed || is_step || judge->flags & NQ_CHECK_ALL));
    } else if (board->is_stray && board->dress > '[' &&
               !(says & (SAYS_SOLUTION | SAYS_PROMPT | SAYS_METHOD | SAYS_ONE)) && record->boards) {
        doubt_line(&judge->pass.doubts, board->line);
    } else if (!judge->has_board && !is_claimed &&
               (is_empty || (board->is_fields && counts_up(board)))) {
        hold(&judge->opening, board, is_empty, !is_empty && !board->is_flawed);
    } else if (is_empty && !judge->has_emptied && record->boards && !record->faults &&
               (says & (SAYS_ONE | SAYS_EXCERPT)) != SAYS_ONE && nqi_can_count(judge) &&
               record->boards == nqi_true_count(judge, judge->options.unique)) {
        judge->has_emptied = true; /* the board after the search has taken every queen back */
    } else {
        return false;
    }
    return true;
}

static void judge_board(const written_board *board, void *context)
{
    file_judge *judge = context;
    if (!judge->problem.size)
        judge->verdict->size = judge->problem.size = board->size;
    const uint32_t size = judge->problem.size, *columns = board->columns;
    uint32_t transposed[NQ_MAX_GRID_SIZE], first[NQ_MAX_ALL_SIZE];
    if (board->line > judge->draft.board.line)
        release(judge, &judge->draft, judge->draft.is_doubtful ? DOUBTED : EXCUSED);
    judge->has_drafts |= board->label.says & (SAYS_START | SAYS_DRAFT) || judge->draft.board.line;
    const bool is_aside = board->fault.reason && is_set_aside(judge, board);
    judge->has_board = true;
    if (is_aside)
        return;
    nq_fault fault = board->fault;
    if (board->size != size) {
        const bool is_drawn = judge->reading->styles[board->style].notation <= NQ_NOTATION_GRID;
        fault = fault_of(is_drawn ? NQ_REASON_ROW_LENGTH : NQ_REASON_QUEEN_COUNT, board->line,
                         board->size, size);
    }
    if (!fault.reason && judge->flags & NQ_CHECK_TRANSPOSED && size <= NQ_MAX_GRID_SIZE) {
        for (uint32_t row = 0; row < size; row++)
            transposed[columns[row]] = row;
        columns = transposed;
    }
    if (!fault.reason && (judge->problem.squares || judge->problem.regions))
        fault = constraint_fault(judge, columns, board->line);
    if (!fault.reason && judge->options.unique && judge->flags & NQ_CHECK_ALL &&
        nq_family(columns, size, first))
        columns = first;
    const uint64_t key = key_of(columns, board->rows);
    const style_record *record = &judge->records[board->style];
    if (!fault.reason && judge->has_drafts && record->boards && key == record->last_key &&
        !(board->label.says & SAYS_METHOD))
        return; /* the last step, shown again as the result */
    if (fault.reason ||
        (board->label.says & SAYS_SOLUTION && judge->opening.is_partial && !record->boards))
        release(judge, &judge->opening, fault.reason ? JUDGED : EXCUSED);
    look_for_heading(judge, board, key);
    record_board(judge, board, &fault, key);
}

/* The last board is always judged, unless it is what a search leaves when it has gone on to its
 * end. An empty first board is what it starts from, if the answer is whole without it. */
static void release_last(file_judge *judge)
{
    const held_board *draft = &judge->draft, *opening = &judge->opening;
    const bool is_held = draft->board.fault.reason || opening->board.fault.reason;
    const bool is_counted = is_held && nqi_can_count(judge);
    const uint64_t solutions =
        is_counted ? nqi_true_count(judge, judge->options.unique) : UINT64_MAX;
    const bool says_none = !solutions && judge->totals.says_none;
    const bool is_start = draft->board.label.says & SAYS_START;
    if (draft->board.line < judge->last_right_line)
        release(judge, &judge->draft, draft->is_doubtful ? DOUBTED : EXCUSED);
    release(judge, &judge->draft,
            says_none || (draft->is_partial && (judge->count || is_start || !solutions)) ? EXCUSED
                                                                                         : JUDGED);
    const uint64_t boards = judge->records[opening->board.style].boards;
    const bool is_whole = judge->count && boards >= solutions;
    release(judge, &judge->opening,
            opening->is_doubtful ? (is_whole ? DOUBTED : JUDGED)
            : is_whole || says_none || (!opening->is_partial && judge->count) ? EXCUSED
            : judge->count && boards <= 1                                     ? DOUBTED
                                                                              : JUDGED);
}

void nqi_judge_boards(file_judge *judge)
{
    const uint8_t *squares = judge->problem.squares;
    const uint32_t size = judge->problem.size;
    for (uint32_t i = 0; squares && i < size * size && judge->fixed_count <= size; i++)
        if (squares[i] & SQUARE_QUEEN)
            judge->fixed[judge->fixed_count++] = (nq_square){i / size, i % size};
    judge->pass = (file_pass){judge->reader, judge->reading, judge_board,
                              judge,         &judge->totals, .options = &judge->options};
    judge->reader->place = (bookmark){0};
    nqi_parse(&judge->pass);
    release_last(judge);
    close_answer(judge, true);
}
