/* Boards from their parts. N rows, pairs or chess squares in a row make a board, whatever stands
 * between them. The gaps matter only when that board is wrong: they then show whether it was cut
 * short, so that one fault does not shift every board after it. */
#include "lib/check/passes.h"

#include <stdio.h>
#include <string.h>

/* Bounds how often the same items can be split again. */
enum { WIDEST_GAP = 64, END_GAP };

void nqi_take_out(style_track *track, uint32_t start, uint32_t end)
{
    text_line *line = &track->pass->reader->line;
    if (track->boards <= 2 && !track->count && !line->taken_end)
        track->opening = nqi_opening(line, start);
    track->pass->board_lines += !line->taken_end;
    line->taken_end = end > line->taken_end ? end : line->taken_end;
    track->parts++;
    overwrite(line, start, end, TAKEN);
}

static bool has_rows(const style_track *track)
{
    return track->style.notation <= NQ_NOTATION_GRID;
}

/* Gives a board its size, and a fault if its count differs. The first board settles what the sample
 * could not. Returns N, or 0 while it is measured. */
static uint32_t measure(style_track *track, written_board *board)
{
    file_pass *pass = track->pass;
    if (!pass->size && !pass->reader->place.until && board->count > NQ_MAX_GRID_SIZE)
        pass->size = (uint32_t)board->count;
    if (track->style.base == BASE_UNKNOWN)
        track->style.base = track->style.row_base = !board->has_zero;
    board->fault = (nq_fault){0};
    if (board->count != pass->size)
        board->fault = fault_of(has_rows(track) ? NQ_REASON_ROW_COUNT : NQ_REASON_QUEEN_COUNT,
                                board->line, board->count, pass->size);
    return board->size = pass->size;
}

/* Looks for an attack, unless the board has a flaw, and returns whether it has either. */
static bool is_faulty(file_pass *pass, written_board *board)
{
    const nq_problem *set = pass->reading->problem;
    const nq_problem piece = {.size = board->size, .rules = set ? set->rules : NQ_RULES_QUEENS};
    nq_fault *fault = &board->fault;
    board->is_flawed = fault->reason;
    if (board->is_flawed || !board->size ||
        !MAKE_ROOM(pass->reader, pass->scratch, pass->scratch_capacity, rules_line_words(&piece)))
        return true;
    fault->attack =
        nqi_first_attack(&piece, board->columns, pass->scratch, &fault->first, &fault->second);
    fault->reason = fault->attack ? NQ_REASON_ATTACK : NQ_REASON_NONE;
    fault->line = board->line;
    return fault->attack;
}

static void emit(style_track *track, written_board *board)
{
    file_pass *pass = track->pass;
    board->style = (size_t)(track - pass->tracks);
    board->masks = pass->masks;
    const bool is_counted = board->is_flawed && board->size <= NQ_MAX_LIST_SIZE;
    board->queens = is_counted ? 0 : board->size;
    for (uint32_t row = 0; is_counted && row < board->size; row++)
        board->queens += bits_in(pass->masks[row]);
    if (!pass->size && !pass->reader->place.until) {
        doubt_line(&pass->doubts, board->line);
    } else if (pass->reader->status == NQ_OK) {
        track->boards += !board->is_surplus;
        pass->on_board(board, pass->context);
    }
}

static void append_number(nq_fault *fault, const char *before, int32_t value)
{
    char *end = fault->text + strlen(fault->text);
    const size_t room = sizeof fault->text - (size_t)(end - fault->text);
    if (value == NO_NUMBER || value == FRACTION)
        snprintf(end, room, "%s%s", before, value == FRACTION ? "?.?" : "None");
    else
        snprintf(end, room, "%s%d%s", before, value, value == INT32_MAX ? "+" : "");
}

void nqi_emit_list(style_track *track, written_board *board, uint32_t *values)
{
    const uint32_t size = measure(track, board), base = track->style.base;
    board->is_cut = track->pass->is_cut;
    board->rows = board->count < size ? (uint32_t)board->count : size;
    board->columns = values;
    for (uint32_t *at = values, *end = at + board->rows; at < end; at++) {
        if (*at - base >= size && !board->fault.reason) {
            board->fault = fault_of(NQ_REASON_OFF_BOARD, board->line, 0, size);
            append_number(&board->fault, "", (int32_t)*at);
        }
        *at = *at - base < size ? *at - base : NO_COLUMN;
    }
    for (uint32_t row = 0; size <= NQ_MAX_LIST_SIZE && row < size; row++)
        track->pass->masks[row] = row < board->rows && values[row] < size ? bit_of(values[row]) : 0;
    is_faulty(track->pass, board);
    emit(track, board);
}

/* ---- Placements ------------------------------------------------------------------------------ */

static written_board survey(const style_track *track, size_t count)
{
    written_board board = {
        .line = track->items->line, .label = track->items->label, .count = count};
    const size_t most = count > track->pass->size ? count : track->pass->size;
    for (const placement *item = track->items; item < track->items + count; item++) {
        const int32_t file = item->column + (track->style.notation == NQ_NOTATION_CHESS);
        const int32_t far = has_rows(track) || item->row > file ? item->row : file;
        board.reach = far > (int64_t)board.reach ? (uint32_t)far : board.reach;
        board.has_zero |= !has_rows(track) && (!item->row || !file);
        board.is_unsure |= item->is_unsure;
        board.fitting += has_rows(track)
                             ? item->row > 1 && item->column >= 0 && item->second == NO_COLUMN
                             : far <= (int64_t)most;
    }
    board.reach += board.has_zero;
    return board;
}

static nq_fault shared_row(uint32_t row, uint32_t first, uint32_t second, uint64_t line)
{
    return (nq_fault){NQ_REASON_ATTACK, NQ_LINE_ROW, line, .first = {row, first},
                      .second = {row, second}};
}

static void place_rows(const style_track *track, written_board *board, uint64_t *masks)
{
    const uint32_t size = board->size;
    const placement *rows = track->items, *odd = NULL;
    uint32_t filled = 0;
    for (uint32_t row = 0; row < board->rows; row++) {
        const placement *at = &rows[row];
        if ((uint32_t)at->row != size)
            keep_first(&board->fault,
                       fault_of(NQ_REASON_ROW_LENGTH, at->line, (uint32_t)at->row, size));
        const bool is_sound =
            (uint32_t)at->row == size && at->column >= 0 && at->second == NO_COLUMN;
        track->values[row] = is_sound ? (uint32_t)at->column : NO_COLUMN;
        masks[row % NQ_MAX_LIST_SIZE] = at->queens & all_columns(size);
        filled += at->column >= 0;
        odd = odd || is_sound ? odd : at;
    }
    if (!odd || board->fault.reason)
        return;
    const uint32_t row = (uint32_t)(odd - rows);
    if (!filled)
        board->fault = fault_of(NQ_REASON_QUEEN_COUNT, rows->line, 0, size);
    else if (odd->column < 0)
        board->fault = (nq_fault){NQ_REASON_EMPTY_ROW, .line = odd->line, .first.row = row};
    else
        board->fault = shared_row(row, (uint32_t)odd->column, odd->second, odd->line);
}

static void place_squares(const style_track *track, written_board *board, uint64_t *masks)
{
    const uint32_t size = board->size;
    const bool is_chess = track->style.notation == NQ_NOTATION_CHESS;
    memset(track->values, 0xFF, board->rows * sizeof *track->values);
    for (const placement *item = track->items; board->rows && item < track->items + board->count;
         item++) {
        const nq_square queen = {is_chess ? size - (uint32_t)item->row
                                          : (uint32_t)item->row - track->style.row_base,
                                 (uint32_t)item->column - (is_chess ? 0 : track->style.base)};
        if (queen.row >= size || queen.column >= size) {
            nq_fault flaw = {.reason = NQ_REASON_OFF_BOARD, .line = item->line, .wanted = size};
            if (!is_chess)
                append_number(&flaw, "", item->row);
            append_number(&flaw, (char[]){(char)(is_chess ? 'a' + item->column : ','), 0},
                          is_chess ? item->row : item->column);
            keep_first(&board->fault, flaw);
            continue;
        }
        if (track->values[queen.row] != NO_COLUMN)
            keep_first(&board->fault,
                       shared_row(queen.row, track->values[queen.row], queen.column, item->line));
        track->values[queen.row] = queen.column;
        masks[queen.row % NQ_MAX_LIST_SIZE] |= UINT64_C(1) << queen.column % NQ_MAX_LIST_SIZE;
    }
}

/* The first `count` items as a board. Returns whether it is faulty, as it is if memory fails. */
static bool make_board(style_track *track, size_t count, written_board *board)
{
    *board = survey(track, count);
    const uint32_t size = measure(track, board);
    board->is_cut = track->pass->is_cut && count != size;
    board->rows = has_rows(track)                             ? (uint32_t)count
                  : count == size || size <= NQ_MAX_GRID_SIZE ? size
                                                              : 0;
    if (!MAKE_ROOM(track->pass->reader, track->values, track->values_capacity, board->rows + 1))
        return true;
    board->columns = track->values;
    memset(track->pass->masks, 0,
           (size < NQ_MAX_LIST_SIZE ? size : NQ_MAX_LIST_SIZE) * sizeof(uint64_t));
    (has_rows(track) ? place_rows : place_squares)(track, board, track->pass->masks);
    return is_faulty(track->pass, board);
}

/* A short board beside a doubt may be whole, for all we know; so it only adds to the doubt. */
static void conclude_short(style_track *track, size_t count)
{
    const placement *first = track->items;
    const doubts *unread = &track->pass->doubts;
    written_board board;
    make_board(track, count, &board);
    board.is_surplus = track->last_line && first->gap <= track->last_gap && !board.is_cut &&
                       2 * count <= board.size;
    if (board.is_surplus) {
        board.fault.line = track->last_line;
        board.fault.found += board.size;
    }
    if (count < 3 && first->is_weak && first[count - 1].is_weak)
        doubt_line(&track->pass->doubts, first->line);
    else if (!unread->count || unread->last_line + 2 < first->line)
        emit(track, &board);
    track->last_line = 0;
    track->count -= count;
    memmove(track->items, track->items + count, track->count * sizeof *track->items);
}

/* With no `gap_after` yet, only a right board is concluded. */
static void conclude_full(style_track *track, const uint32_t *gap_after)
{
    const placement *items = track->items, *least = items + (track->count > 1), *most = least;
    size_t widest = track->count > 1;
    for (size_t i = items->margin == LABEL_MARGIN; i < track->count; i++) {
        widest = i && items[i].gap >= items[widest].gap ? i : widest;
        least = items[i].margin < least->margin ? &items[i] : least;
        most = items[i].margin > most->margin ? &items[i] : most;
    }
    written_board board;
    if (make_board(track, track->count, &board) && (!gap_after || items[widest].gap > *gap_after)) {
        if (gap_after)
            conclude_short(track, widest);
        return;
    }
    if (most != least) /* what stands beside only some rows may be a square */
        doubt_line(&track->pass->doubts, most->line);
    emit(track, &board);
    track->last_line = items->line;
    track->last_gap = items[widest].gap;
    track->count = 0;
}

/* While N is unknown, a board ends at a gap wider than its first. */
static void settle(style_track *track, uint32_t gap_after)
{
    const uint32_t size = track->pass->size;
    if (size ? track->count == size : track->count > 1 && gap_after > track->items[1].gap)
        conclude_full(track, &gap_after);
}

/* A bracket that closes, or a semicolon, parts items as the end of a line does. */
void nqi_count_closers(style_track *track, uint32_t end)
{
    const uint32_t *chars = track->pass->reader->line.chars;
    for (uint32_t at = track->cursor; at < end; at++)
        track->distance -= class_of(chars[at]) == CHAR_CLOSE || chars[at] == ';';
}

void nqi_gather(style_track *track, placement item, uint32_t start, uint32_t end)
{
    file_pass *pass = track->pass;
    const text_line *line = &pass->reader->line;
    nqi_count_closers(track, start);
    const uint64_t distance = pass->distance - track->distance;
    const uint8_t gap = distance < WIDEST_GAP ? (uint8_t)distance : WIDEST_GAP;
    track->distance = pass->distance;
    track->cursor = end;
    settle(track, gap);
    nqi_take_out(track, start, end);
    if (track->count == NQ_MAX_SIZE)
        nqi_refuse(pass->reader, fault_of(NQ_REASON_TOO_LARGE, 0, 0, NQ_MAX_SIZE));
    else if (MAKE_ROOM(pass->reader, track->items, track->capacity, track->count + 1)) {
        /* Filling in the item and then copying it would stall on the narrow stores. */
        placement *kept = &track->items[track->count++];
        *kept = item;
        kept->line = line->number;
        kept->is_unsure = line->is_unsure;
        kept->label = track->label;
        kept->gap = gap;
        if (track->count == pass->size)
            conclude_full(track, NULL);
    }
}

void nqi_gather_finish(style_track *track)
{
    settle(track, END_GAP);
    if (track->count && track->pass->size)
        conclude_short(track, track->count);
    else if (track->count)
        doubt_line(&track->pass->doubts, track->items->line);
}
