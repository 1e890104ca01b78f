/* Each notation's parts in a line: rows, squares, or lists of columns. */
#include "base/utf8.h"
#include "lib/check/passes.h"

#include <string.h>

enum { MOST_RULES_TOGETHER = 2, BETWEEN_BOARDS = 8, MOST_DIGITS = 10, TAB_WIDTH = 4 };

/* ---- Rows: grids and FEN --------------------------------------------------------------------- */

static void take_row(style_track *track, const text_line *line, const grid_row *row)
{
    const uint32_t size = track->pass->size;
    const bool is_blank = row->is_uniform && !row->queens;
    track->rules = is_blank ? track->rules + 1 : 0;
    if (is_blank && track->style.ruled && track->rules <= MOST_RULES_TOGETHER &&
        !line->unfinished && (track->count % size == 0 || row->width != size))
        return;
    placement item = {.row = (int32_t)row->width,
                      .column = row->queens ? (int32_t)row->columns[0] : -1,
                      .second = row->queens > 1 ? row->columns[1] : NO_COLUMN,
                      .margin =
                          row->has_label && track->count % size == 0 ? LABEL_MARGIN : row->margin};
    for (const uint32_t *at = row->columns; at < row->columns + row->queens && *at < 64; at++)
        item.queens |= UINT64_C(1) << *at;
    item.is_weak =
        is_blank && row->width != size &&
        !(track->style.grid.spaced && (row->cells->symbol == '.' || row->cells->symbol == '0'));
    track->distance -= row->opens_board ? BETWEEN_BOARDS : 0;
    nqi_gather(track, item, row->start, row->end);
}

static void take_rows(style_track *track, text_line *line)
{
    const uint32_t size = track->pass->size;
    if (track->style.notation == NQ_NOTATION_FEN)
        nqi_find_fen(track->pass->reader, line);
    else
        nqi_find_rows(line, &track->style.grid, size, track->count && track->count != size);
    for (uint32_t i = 0; i < line->row_count; i++)
        take_row(track, line, &line->rows[i]);
}

/* The columns where `cells` differ from a row of regions by a mark: another symbol, the other case,
 * or brackets. All ones if they are not that row. */
static uint32_t marks_in(const text_line *line, const text_cell *cells, const nq_problem *problem,
                         const uint32_t *names, uint32_t row)
{
    const uint32_t size = problem->size;
    uint32_t kinds[3] = {0}, marks = 0;
    for (uint32_t column = 0; column < size; column++) {
        const text_cell *cell = &cells[column];
        const uint32_t symbol = lower_case(cell->symbol), *first = line->chars + cell->start;
        const bool is_own = symbol == names[region_at(problem, (nq_square){row, column})];
        for (uint32_t region = 0; !is_own && region < size; region++)
            if (symbol == names[region] && symbol != 'q')
                return UINT32_MAX;
        kinds[0] |= (uint32_t)!is_own << column;
        kinds[1] |= (uint32_t)(is_own && lower_case(*first) != *first) << column;
        kinds[2] |= (uint32_t)(cell->start && class_of(first[-1]) == CHAR_OPEN &&
                               class_of(line->chars[cell->end]) == CHAR_CLOSE)
                    << column;
    }
    for (size_t i = 0; i < 3; i++) {
        const bool is_usual = i && 2 * bits_in(kinds[i]) > size;
        marks |= is_usual ? ~kinds[i] & (uint32_t)all_columns(size) : kinds[i];
    }
    return 2 * bits_in(marks) < size ? marks : UINT32_MAX;
}

text_line *nqi_next_redrawn(nq_reader *reader, const nq_problem *problem)
{
    text_line *line = nqi_next_line(reader) ? &reader->line : NULL;
    if (!line || !problem || !problem->regions)
        return line;
    const uint32_t size = problem->size;
    uint32_t names[NQ_MAX_REGIONS] = {0}, letter; /* as the symbols of cells */
    for (size_t region = 0, length; region < size; region++)
        for (const char *at = problem->regions->names[region];
             *at && (length = utf8_decode(at, &letter)); at += length)
            names[region] = hash_more(names[region], lower_case(letter));
    for (cell_kind kind = CELLS_CHARACTERS; kind <= CELLS_WORDS; kind++) {
        nqi_split_cells(line, &(grid_style){.cells = kind});
        for (grid_row run = {0}; nqi_next_run(line, &run);) {
            const bool is_numbered =
                run.width == size + 1 && is_digit(line->chars[run.cells->start]);
            const text_cell *cells = run.cells + is_numbered;
            uint32_t marks = UINT32_MAX;
            for (uint32_t row = 0;
                 run.width == size + is_numbered && row < size && marks == UINT32_MAX; row++)
                marks = marks_in(line, cells, problem, names, row);
            if (marks == UINT32_MAX)
                continue;
            const uint32_t start = cells->start;
            for (uint32_t at = start; at < cells[size - 1].end; at++)
                line->chars[at] = at - start >= size ? ' ' : marks >> (at - start) & 1 ? 'Q' : '.';
        }
    }
    return line;
}

/* ---- Squares: pairs of numbers, and a file's letter with a rank ------------------------------ */

/* How many numbers from `row` on are pairs. */
static uint32_t paired_length(const board_style *style, const text_line *line,
                              const text_number *row)
{
    const text_number *column = row + 1, *end = column + 1, *const last = line->numbers.end;
    if (style->bracketed)
        return 2U * (column->soft && class_of(mark_before(line, row->start)) == CHAR_OPEN &&
                     class_of(nqi_nearest_mark(line, column->end, 1)) == CHAR_CLOSE);
    if (column->joint != style->joint || (row > line->numbers.at && row->joint == style->joint))
        return 0;
    while (end < last && end->joint == style->joint)
        end++;
    /* With one joint all through, only their rows rising by one tells pairs from a list. */
    const bool rises = end - row > SMALLEST_SOLVABLE && row[2].value == row->value + INT64_C(1) &&
                       row[4].value == row->value + INT64_C(2);
    return end - row == 2 || rises ? (uint32_t)(end - row) & ~1U : 0;
}

static void take_pairs(style_track *track, text_line *line)
{
    const line_numbers *numbers = nqi_numbers(line);
    for (uint32_t i = 0; i + 1 < numbers->count;) {
        const uint32_t end = i + paired_length(&track->style, line, &numbers->at[i]);
        for (i += end == i; i < end; i += 2) {
            const text_number *row = &numbers->at[i];
            if (row->value != FRACTION && row[1].value != FRACTION)
                nqi_gather(track, (placement){.row = row->value, .column = row[1].value},
                           row->start, row[1].end);
        }
    }
}

static void take_chess(style_track *track, text_line *line)
{
    const line_numbers *numbers = nqi_numbers(line);
    const text_number *const last = numbers->end;
    const uint32_t *chars = line->chars, size = track->pass->size;
    uint32_t squares = 0, letters = 0;
    for (const text_number *rank = numbers->at; rank < last && squares < 3; rank++)
        squares += nqi_square_start(line, rank, size) < rank->start;
    for (const uint32_t *at = chars; squares && squares < 3 && *at; at++)
        letters += is_letter(*at) && !is_digit(at[1]) && !is_queen_sign(*at);
    for (const text_number *rank = numbers->at;
         squares && (!letters || track->style.worded) && rank < last; rank++) {
        const uint32_t start = nqi_square_start(line, rank, size);
        if (start < rank->start)
            nqi_gather(track,
                       (placement){.row = rank->value,
                                   .column = (int32_t)lower_case(chars[rank->start - 1]) - 'a'},
                       start, rank->end);
    }
}

/* ---- Lists of columns, as numbers or as digits run together ---------------------------------- */

/* Fills in what the values show. Returns whether they are rather a grid's row of 0s and a 1. */
static bool survey(written_board *list, const uint32_t *values, size_t count, uint32_t size)
{
    const int64_t most = count > size ? (int64_t)count : size;
    size_t fitting = 0, zeros = 0;
    int32_t largest = 0;
    for (const int32_t *at = (const int32_t *)values, *end = at + count; at < end; at++) {
        fitting += *at == NO_NUMBER || (*at >= -1 && *at <= most);
        largest = *at > largest ? *at : largest;
        zeros += *at == 0;
    }
    list->count = count;
    list->fitting = fitting;
    list->has_zero = zeros;
    list->reach = (uint32_t)largest + list->has_zero;
    return largest == 1 && zeros + 1 == count;
}

/* Whether a list that is not dressed like the file's boards is N columns of the board. */
static bool is_whole(const style_track *track, const written_board *list)
{
    const uint32_t size = track->pass->size,
                   base = track->style.base == BASE_UNKNOWN ? !list->has_zero : track->style.base;
    return list->count == size && size >= SMALLEST_SOLVABLE && list->fitting == size &&
           list->reach > 2 && list->reach - list->has_zero < size + base &&
           !(list->has_zero && base);
}

static bool is_board(const style_track *track, const written_board *list, const uint32_t *values,
                     bool is_line)
{
    const size_t count = list->count, size = track->pass->size;
    if (!size)
        return count > 2 || track->pass->reader->place.until;
    if (list->dress != track->style.dress)
        return is_whole(track, list);
    if (count <= 2 && size > 2) /* unless it is N and its count */
        return is_line && size <= SMALLEST_SOLVABLE && list->fitting == 2 && *values != size;
    return count == size || (2 * count > size ? 2 * list->fitting > count : list->fitting == count);
}

/* Passes on the boards in the open list, and returns how many of its numbers they account for. */
static size_t close_list(style_track *track, bool is_line)
{
    written_board list = track->list;
    uint32_t *values = track->values;
    size_t count = track->count, lead = 0;
    const uint32_t size = track->pass->size;
    track->count = 0;
    if (count < 2 ||
        (survey(&list, values, count, size) && !track->pass->reading->declared && count > 2))
        return 0;
    list.serial = NO_NUMBER;
    if (track->style.serial && count > 2 &&
        (count != size || list.is_set_off || (int32_t)*values == track->list.serial + INT64_C(1)))
        track->list.serial = list.serial = (int32_t)values[lead++];
    values += lead;
    count -= lead;
    /* A time may follow a list, and a total several. */
    count -= (int32_t)values[count - 1] == FRACTION
                 ? count != size
                 : size > 2 && count > 2 * (size_t)size && count % size == 1;
    if (count < list.count && survey(&list, values, count, size) && count > 2)
        return 0;
    const bool is_several =
        size >= SMALLEST_SOLVABLE && count > size && count % size == 0 && list.reach <= size + 1;
    if (!is_several && !is_board(track, &list, values, is_line))
        return 0;
    list.is_split = is_several;
    list.is_stray = list.dress != track->style.dress;
    for (size_t at = 0; at < count; at += list.count) {
        if (is_several)
            survey(&list, values + at, size, size);
        nqi_emit_list(track, &list, values + at);
    }
    return lead + count;
}

static uint32_t gap_before(const text_line *line, const text_number *at)
{
    uint32_t width = 0;
    for (uint32_t i = at[-1].end; i < at->start; i++)
        width += line->chars[i] == '\t' ? TAB_WIDTH : 1;
    return width;
}

/* Whether the first of `count` numbers looks like a serial number: "No. 1 2 4 1 3". */
static bool is_set_off(const text_line *line, const text_number *first, size_t count)
{
    const uint32_t before = mark_before(line, first->start);
    return (before && !is_separator(before)) ||
           (count > 2 && (first[1].joint != first[2].joint ||
                          gap_before(line, first + 1) > gap_before(line, first + 2) + 1));
}

static void open_list(style_track *track, const text_line *line, const text_number *first,
                      size_t count)
{
    const bool is_bracketed = class_of(mark_before(line, first->start)) == CHAR_OPEN;
    track->list.line = line->number;
    track->list.dress = is_bracketed ? hash_more(line->numbers.words, '[') : line->numbers.words;
    track->list.is_set_off = track->style.serial && is_set_off(line, first, count);
    track->list.is_fields = !track->list.dress && count > 1 && first[1].joint == ',';
    track->list.is_unsure = line->is_unsure;
    track->list.label = track->label;
}

/* What an earlier line or piece gave to the list is out of it already, so it must be judged. */
static size_t close_carried(style_track *track, size_t carried, bool is_line)
{
    const size_t used = close_list(track, is_line);
    if (used < carried)
        doubt_line(&track->pass->doubts, track->list.line);
    return used > carried ? used - carried : 0;
}

/* A line without end is judged as it goes, in whole boards. */
static void close_some(style_track *track)
{
    const size_t size = track->pass->size, kept = 2 * size + track->count % size;
    const size_t closed = track->count -= kept;
    close_carried(track, closed, false);
    memmove(track->values, track->values + closed, kept * sizeof *track->values);
    track->count = kept;
}

static void take_columns(style_track *track, text_line *line)
{
    const line_numbers *numbers = nqi_numbers(line);
    const text_number *first = numbers->at, *const last = numbers->end;
    const uint32_t size = track->pass->size;
    if (track->count > NQ_MAX_SIZE + (size_t)1)
        nqi_refuse(track->pass->reader, fault_of(NQ_REASON_TOO_LARGE, 0, 0, NQ_MAX_SIZE));
    if (size && track->count > 4 * (uint64_t)size + LONGEST_LINE)
        close_some(track);
    if (!MAKE_ROOM(track->pass->reader, track->values, track->values_capacity,
                   track->count + numbers->count + 1))
        return;
    if (track->count && (first == last || (!first->soft && first->joint != track->style.joint)))
        close_carried(track, track->count, false);
    for (const text_number *next = first; first < last; first = next) {
        const size_t carried = track->count;
        uint32_t *value = track->values + carried;
        do
            *value++ = (uint32_t)next++->value;
        while (next < last && (next->soft || next->joint == track->style.joint));
        size_t count = (size_t)(next - first);
        if (track->style.joint && !carried && count > 2 && !first[1].soft && first[2].soft) {
            next = first + 1; /* a label, as in "1: 3 0 2" */
            continue;
        }
        if (count > 5 && first[1].joint != first[2].joint && first[1].joint == first[3].joint &&
            first[2].joint == first[4].joint)
            continue; /* pairs */
        if (!carried)
            open_list(track, line, first, count);
        track->count += count;
        const bool wraps = track->style.wrapped &&
                           (!size || (track->count < size && (uint32_t)first->value <= size &&
                                      (count > 1 || !numbers->words)));
        if (next < last || !numbers->soft_tail || !(line->continues || wraps))
            count = close_carried(track, carried, count == numbers->count && !track->list.dress);
        if (count)
            nqi_take_out(track, first->start, first[count - 1].end);
    }
}

static void take_digits(style_track *track, text_line *line)
{
    const line_numbers *numbers = nqi_numbers(line);
    const uint32_t size = track->pass->size;
    const bool is_familiar = size ? numbers->words == track->style.dress : !numbers->words;
    for (const text_number *at = numbers->at; at < numbers->end; at++) {
        uint32_t digits[MOST_DIGITS + 1], found = 0;
        const uint32_t *chars = line->chars + at->start, length = at->end - at->start;
        for (; found < length && found <= MOST_DIGITS && is_digit(chars[found]); found++)
            digits[found] = chars[found] - '0';
        if (found != length || length < (size && size <= 5 ? 3U : 4U) || nqi_is_in_date(line, at) ||
            (numbers->words && mentions(line, MEASURE_WORDS)))
            continue;
        written_board list = {.line = line->number,
                              .label = track->label,
                              .is_unsure = line->is_unsure,
                              .is_stray = !is_familiar,
                              .dress = numbers->words};
        const bool is_row = survey(&list, digits, length, size) && !track->pass->reading->declared;
        if (is_row || (size && !(is_familiar ? list.fitting == length ||
                                                   (length + 1 >= size && length <= size + 1)
                                             : is_whole(track, &list))))
            continue;
        list.fitting -= at->value % 100 == 0; /* as round numbers and 14200 do not */
        nqi_take_out(track, at->start, at->end);
        nqi_emit_list(track, &list, digits);
    }
}

/* ---- The board of one square ----------------------------------------------------------------- */

/* In any notation it is a lone symbol, or only 0s and 1s that no words call a label or a count.
 * Returns that symbol, or 0. */
static uint32_t lone_square(text_line *line)
{
    uint32_t start = 0, signs = 0, letters = 0, queens = 0, dots = 0, symbol = 0;
    for (uint32_t at = 0; at < line->length; at++)
        start = line->chars[at] == ':' || line->chars[at] == '?' ? at + 1 : start;
    for (const uint32_t *at = line->chars + start; *at; at++) {
        const bool is_alone =
            !is_of_word(at[1]) && !is_digit(at[1]) && (at == line->chars || !is_of_word(at[-1]));
        queens += is_queen_sign(*at) && is_alone;
        letters += is_of_word(*at);
        dots += *at == '.' && !(at > line->chars && is_alphanumeric(at[-1]));
        if (!is_separator(*at) && !is_digit(*at) && !signs++)
            symbol = *at;
    }
    if (queens)
        return queens == 1 && !dots ? 'Q' : 0;
    const line_numbers *numbers = nqi_numbers(line);
    uint32_t count = 0, last = 0;
    for (const text_number *at = numbers->at; at < numbers->end; at++) {
        count += at->start >= start && at->value != FRACTION;
        last = at->value != NO_NUMBER && (uint32_t)at->value > last ? (uint32_t)at->value : last;
    }
    const uint32_t says = nqi_what_it_says(line), end = mark_before(line, line->length);
    if (!count)
        return letters == 4 && mentions(line, U"true ")                           ? 'Q'
               : signs == 1 && symbol != NOT_A_CHARACTER && !is_rule_sign(symbol) ? symbol
                                                                                  : 0;
    const bool is_bracketed = class_of(end) == CHAR_CLOSE && (!start || !letters);
    if (last > 1 ||
        (!is_bracketed &&
         (says & SAYS_TOTAL || mentions(line, MEASURE_WORDS U"solutions size n queens 个 ")) &&
         !(says & SAYS_PROMPT)))
        return 0;
    const bool is_chess = nqi_square_start(line, &numbers->end[-1], 1) < numbers->end[-1].start;
    if (!(is_bracketed || is_chess || (!letters && signs <= count / 2) ||
          (count > 1 && !mentions(line, U"x × of / "))))
        return 0;
    return count > 1 || is_bracketed ? '[' : '0' + (uint32_t)numbers->end[-1].value;
}

/* It is shown again only if the same symbol comes twice. A lone 1 may be the count as well. */
static void take_lone_square(style_track *track, text_line *line)
{
    const uint32_t symbol = lone_square(line);
    const bool is_again = track->boards && (symbol != track->list.dress || is_digit(symbol));
    const bool is_empty = symbol == '.' || symbol == '_' || symbol == U'□' || symbol == U'·';
    if (!symbol || (is_again && is_digit(symbol)))
        return;
    uint32_t column = track->style.base = 0;
    written_board board = {.line = line->number,
                           .label = track->label,
                           .count = !is_empty,
                           .has_zero = symbol == '0',
                           .fitting = symbol == 'Q' || symbol == '[' || symbol == '1'};
    nqi_take_out(track, 0, symbol == '1' ? 0 : line->length);
    if (!is_again || is_empty)
        nqi_emit_list(track, &board, &column);
    track->list.dress = track->boards > 1 || is_again ? track->list.dress : symbol;
    track->style.base = symbol != '0';
}

void nqi_take_parts(style_track *track, text_line *line)
{
    static void (*const takers[])(style_track *, text_line *) = {
        [NQ_NOTATION_FEN] = take_rows,      [NQ_NOTATION_GRID] = take_rows,
        [NQ_NOTATION_CHESS] = take_chess,   [NQ_NOTATION_PAIRS] = take_pairs,
        [NQ_NOTATION_DIGITS] = take_digits, [NQ_NOTATION_COLUMNS] = take_columns};
    const bool is_lone = track->pass->size == 1;
    (is_lone ? take_lone_square : takers[track->style.notation])(track, line);
    if (track->cursor)
        nqi_count_closers(track, line->length);
    track->cursor = 0;
}

void nqi_close_last_list(style_track *track)
{
    const uint32_t size = track->pass->size;
    if (track->pass->is_cut && size && track->count > size) /* among several on a line */
        track->count -= track->count % size;
    close_carried(track, track->pass->is_cut ? 0 : track->count, false);
}
