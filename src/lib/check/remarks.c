/* What a line's words say, and whether text that no board has taken may be part of one. Each test
 * errs towards doubt: a false alarm costs a "cannot tell", but a miss could pass wrong work. */
#include "lib/check/passes.h"

#include <string.h>

enum { MOST_SYMBOLS = 3, SHORTEST_BLOCK = 3 };

#define BOARD_WORDS U"solution 解 方案 "
#define STAGE_WORDS                                                                                \
    U"step iteration iter generation gen attempt restart move depth level 步 次迭代 代 层 "

uint32_t nqi_what_it_says(text_line *line)
{
    static const struct {
        uint32_t says;
        const uint32_t *words;
    } meanings[] = {
        {SAYS_SOLUTION,
         U"solution* solved final* result* answer* goal 解 方案 摆法 放法 结果 最终 种 "},
        {SAYS_START, U"initial initially original start: start_board start_state start_pos* "
                     U"starting_board starting_state starting_pos* starting_conf* starting_point "
                     U"random_board random_start before empty 初始 起始 原始 空棋盘 "},
        {SAYS_DRAFT, U"current* partial so_far intermediate neighbo* 当前 中间 "},
        {SAYS_STEP, STEP_WORDS},
        {SAYS_PLACING, PLACING_WORDS},
        {SAYS_METHOD,
         U"recursi* stack iterative* method approach algorithm version 递归 栈 算法 迭代法 "},
        {SAYS_EXCERPT,
         U"first last final example sample one unique distinct fundamental 第一个 示例 例如 最后 本质 独立 "},
        {SAYS_ONE, U"solution board answer case "},
        {SAYS_TOTAL, U"total* count cnt found sum number 共 总 找到 "},
        {SAYS_PROMPT, PROMPT_WORDS}};
    uint32_t says = nqi_numbers(line)->count && mentions(line, STAGE_WORDS) ? SAYS_DRAFT : 0;
    for (size_t i = 0; i < sizeof meanings / sizeof *meanings; i++)
        says |= mentions(line, meanings[i].words) ? meanings[i].says : 0;
    return says;
}

/* ---- Like a board in any notation ------------------------------------------------------------ */

static bool fits(int32_t value, uint32_t most)
{
    return value == NO_NUMBER || (value >= -1 && value <= (int64_t)most);
}

/* Whether numbers with only spaces and commas between them are like a list, or its start. */
static bool is_like_list(const text_line *line, const text_number *first, uint32_t count,
                         uint32_t size)
{
    uint32_t fitting = 0;
    for (uint32_t i = 0; i < count; i++)
        fitting += fits(first[i].value, count > size ? count : size + 1);
    const uint32_t *chars = line->chars, words = line->numbers.words;
    const uint32_t after = nqi_nearest_mark(line, first[count - 1].end, 1);
    const bool is_opened = class_of(mark_before(line, first->start)) == CHAR_OPEN;
    if (count > 2)
        return 2 * fitting > count || (count == size && (!words || is_opened));
    if (is_opened && (!after || after == ',' || (count == 2 && class_of(after) == CHAR_CLOSE)))
        return fitting == count;
    return fitting == 2 && words && chars[first->end] == ',' && is_digit(chars[first->end + 1]) &&
           !is_of_word(after) && !is_of_word(chars[first->start - (first->start > 0)]);
}

/* A year or a student's number has words beside it, and digits that repeat. */
static bool is_like_digits(const text_line *line, const text_number *number, uint32_t size)
{
    const uint32_t length = number->end - number->start;
    uint32_t used = 0, repeats = 0, misfits = 0;
    const bool is_square_count = length == (uint64_t)size * size;
    if (length < 3 || length + 1 < size || (length > size + 1 && !is_square_count) ||
        nqi_is_in_date(line, number))
        return false;
    for (uint32_t i = 0; i < length; i++) {
        const uint32_t digit = line->chars[number->start + i] - '0';
        if (digit > 9)
            return false;
        misfits += digit > size && digit > length;
        repeats += used >> digit & 1;
        used |= 1U << digit;
    }
    if (is_square_count) /* a grid of 0s and 1s on one line */
        return used >> 2 == 0;
    if (!line->numbers.words)
        return misfits <= (length == size);
    const bool is_labelled = mark_before(line, number->start) == ':';
    const bool is_numbered = number > line->numbers.at && number->joint == ':';
    return misfits <= (is_labelled && !repeats) && !mentions(line, MEASURE_WORDS) &&
           (length == size || is_labelled) &&
           (repeats <= (size > 5) || is_numbered || (is_labelled && mentions(line, BOARD_WORDS)));
}

/* The notations that the numbers could be in, as bits. */
static uint32_t like_numbers(const text_line *line, uint32_t size)
{
    const text_number *const all = line->numbers.at, *const last = line->numbers.end;
    uint32_t fitting = 0, rhymes = 0;
    for (const text_number *at = all, *first = all; at < last; at++) {
        const bool ends_list =
            at + 1 == last || !at[1].soft || (at + 2 == last && at[1].value == FRACTION);
        const bool is_on_board = fits(at->value, size + 1) && !nqi_is_in_date(line, at);
        if (is_like_digits(line, at, size))
            return 1U << NQ_NOTATION_DIGITS;
        if (ends_list && is_like_list(line, first, (uint32_t)(at + 1 - first), size))
            return 1U << NQ_NOTATION_COLUMNS | 1U << NQ_NOTATION_PAIRS | 1U << NQ_NOTATION_GRID;
        if (is_on_board && nqi_square_start(line, at, size) < at->start &&
            lower_case(line->chars[at->start - 1]) - 'a' <= size)
            return 1U << NQ_NOTATION_CHESS;
        first = ends_list ? at + 1 : first;
        fitting += is_on_board;
        rhymes += fits(at->value, size + 1) && at > all + 2 && at->joint == at[-2].joint;
    }
    const bool is_span =
        fitting == 2 && ((uint32_t)all->value == size || mark_before(line, last[-1].start) == '.');
    const bool has_pattern = (rhymes && rhymes + SMALLEST_SOLVABLE >= size) ||
                             (fitting > 1 && !is_span && !mentions(line, PROMPT_WORDS) &&
                              (!line->numbers.words ||
                               (mentions(line, COLUMN_WORDS) && mentions(line, U"row 行 queen "))));
    return has_pattern && !line->taken_end ? UINT32_MAX : 0;
}

/* How many different symbols there are, up to one more than a board can have. `odd` is set to a
 * cell if it alone differs from the others. */
static uint32_t count_symbols(const text_cell *cells, uint32_t width, const text_cell **odd)
{
    const text_cell *firsts[MOST_SYMBOLS + 1];
    uint32_t count = 0, uses[MOST_SYMBOLS + 1] = {0};
    for (const text_cell *at = cells; at < cells + width && count <= MOST_SYMBOLS; at++) {
        uint32_t i = 0;
        while (i < count && firsts[i]->symbol != at->symbol)
            i++;
        if (i == count)
            firsts[count++] = at;
        uses[i]++;
    }
    *odd = count == 2 && (uses[0] == 1 || uses[1] == 1) ? firsts[uses[1] == 1] : NULL;
    return count;
}

/* About N symbols of which one differs, a queen's sign between like symbols, or one alone. */
static bool has_any_row(text_line *line, cell_kind kind, uint32_t size)
{
    const line_numbers *numbers = &line->numbers;
    const text_cell *odd;
    nqi_split_cells(line, &(grid_style){.cells = kind, .empty = BLANK});
    for (grid_row group = {0}; nqi_next_run(line, &group);) {
        const uint32_t width = group.width;
        const bool is_near = width >= SMALLEST_SOLVABLE && width + 1 >= size && width <= size + 1;
        const bool is_numbered = is_near && width > size && is_digit(group.cells->symbol);
        if (count_symbols(group.cells + is_numbered, width - is_numbered, &odd) && odd && is_near &&
            odd->symbol != '>' && !is_digit(line->chars[odd->start]))
            return true;
        for (const text_cell *at = group.cells; at < group.cells + width; at++) {
            if (!is_queen_sign(at->symbol) || is_of_word(line->chars[at->end]))
                continue;
            if (numbers->words == lower_case(at->symbol) && numbers->count < 2 &&
                !is_digit(line->chars[at->end]))
                return true;
            for (const text_cell *from = at - group.cells > 2 ? at - 2 : group.cells;
                 from <= at && from + 3 <= group.cells + width; from++)
                if (count_symbols(from, 3, &odd) == 2 && odd == at &&
                    (!is_alphanumeric(from[from == at].symbol) || from[from == at].symbol == '0'))
                    return true;
        }
    }
    return false;
}

/* N columns by their letters, as in "b d a c". */
static bool has_column_letters(const text_line *line, uint32_t size)
{
    uint32_t run = 0;
    for (const uint32_t *at = line->chars; *at && run < size; at++)
        if (!is_separator(*at))
            run = lower_case(*at) - 'a' < size && is_separator(at[1]) ? run + 1 : 0;
    return size >= SMALLEST_SOLVABLE && run == size;
}

/* "[]" or "Solution 2: None" stands where a board was meant to. */
static bool has_void_board(const text_line *line)
{
    const line_numbers *numbers = &line->numbers;
    for (const uint32_t *chars = line->chars, *at = chars; *at; at++)
        if (at[0] == '[' && at[1] == ']' && (at == chars || !is_alphanumeric(at[-1])))
            return true;
    return numbers->count && numbers->end[-1].value == NO_NUMBER && mentions(line, BOARD_WORDS);
}

/* What would make several such lines a board: the same few symbols, or a number in like words. */
static uint32_t pattern_of(text_line *line, uint32_t size, uint32_t *needed)
{
    const line_numbers *numbers = &line->numbers;
    const text_cell *odd;
    nqi_split_cells(line, &(grid_style){0});
    const uint32_t width = line->cell_count;
    *needed = SHORTEST_BLOCK;
    if (width >= SHORTEST_BLOCK && width <= 4 * (uint64_t)size &&
        (!numbers->count || width == size) &&
        count_symbols(line->cells, width, &odd) <= MOST_SYMBOLS)
        return hash_more(width, '#');
    *needed = size > SMALLEST_SOLVABLE ? size - 1 : SHORTEST_BLOCK;
    if (width == 1 && !numbers->count)
        return '#';
    const bool may_be_row = numbers->count && (numbers->count > 1 || numbers->soft_tail) &&
                            fits(numbers->end[-1].value, size);
    return may_be_row && !mentions(line, U"solution* time* 解 时 ") ? hash_more(numbers->words, '0')
                                                                    : 0;
}

/* ---- Like the file's own boards -------------------------------------------------------------- */

/* Squares of the file's own grids that made no row. A stray symbol among them is named. */
static nq_fault own_squares(const grid_style *style, text_line *line, uint32_t size)
{
    nqi_split_cells(line, style);
    const text_cell *const all = line->cells, *stray = all;
    const uint32_t count = line->cell_count, known = line->square_count;
    while (stray < all + count && stray->role)
        stray++;
    const bool is_numeric = is_digit(style->empty);
    if (known < count && count == size && 2 * known >= size && known > (is_numeric ? 2U : 1U) &&
        (line->queen_count || known + 1 == size))
        return nqi_quoting(line->is_unsure ? NQ_REASON_NOT_TEXT : NQ_REASON_SYMBOL, line->number,
                           line->chars + stray->start, stray->end - stray->start);
    const bool is_wordless = !line->numbers.words || style->cells == CELLS_WORDS;
    const bool is_unclosed = class_of(mark_before(line, line->length)) != CHAR_CLOSE;
    for (grid_row row = {0}; nqi_next_run(line, &row);) {
        const char_class before = class_of(row.start ? line->chars[row.start - 1] : 0);
        const bool is_even = row.is_even || 2 * known > count;
        const bool is_part =
            row.queens && !row.is_uniform && is_even && (row.width > 2 || 2 * known > count);
        const bool is_opened =
            row.cells == all && is_unclosed && (before == CHAR_OPEN || before == CHAR_QUOTE);
        const bool is_labelled = row.cells->parting == PARTED_BY_GROUP && row.width > 1 &&
                                 row.cells + row.width == all + count &&
                                 (row.words > 1) == style->spaced;
        const bool is_extra =
            line->taken_end && known == count && !row.is_digits && !is_rule_sign(row.cells->symbol);
        if ((!row.is_digits || row.words > 1) &&
            (is_part || is_extra || is_labelled || (is_opened && is_wordless)))
            return nqi_doubt_about(line, line->taken_end);
    }
    return (nq_fault){0};
}

/* A count, or N and a count; or only dates, times and fractions. */
static bool is_tally(const text_line *line, uint32_t size)
{
    const line_numbers *numbers = &line->numbers;
    const text_number *all = numbers->at;
    uint32_t fitting = 0, digits = 0, misfits = 0;
    for (const text_number *at = all; at < numbers->end; at++) {
        fitting += fits(at->value, size + 1) && !nqi_is_in_date(line, at);
        digits += at->value == FRACTION ? 0 : at->end - at->start;
        for (uint32_t i = at->start; i < at->end; i++)
            misfits += is_digit(line->chars[i]) && line->chars[i] - '0' > size;
    }
    const bool is_broken_string = numbers->count > 1 && digits == size && !misfits && !all[1].soft;
    const bool is_numbered =
        numbers->count == 2 && all[1].joint == ':' && !numbers->words && !nqi_is_in_date(line, all);
    return !is_broken_string && (!is_numbered || (uint32_t)all->value == size) &&
           (numbers->count < 2 || fitting < 2 ||
            (numbers->count == 2 && (uint32_t)all->value == size));
}

/* Numbers with the words or the joint of the style's lists, part of a rank of FEN, or a square's
 * letter that has lost its rank. */
static bool is_in_own_dress(const board_style *style, const text_line *line, uint32_t size)
{
    const line_numbers *numbers = &line->numbers;
    const uint32_t end = lower_case(mark_before(line, line->length));
    if (style->notation == NQ_NOTATION_CHESS)
        return is_letter(end) && end - 'a' <= size &&
               (numbers->words == end || numbers->words == hash_more('q', end) ||
                !is_alphanumeric(nqi_nearest_mark(line, line->length - 2, -1)));
    for (const text_number *at = numbers->at;
         style->notation == NQ_NOTATION_FEN && at < numbers->end; at++)
        if (line->chars[at->end] == 'Q' || (at->start && line->chars[at->start - 1] == 'Q'))
            return !is_letter(line->chars[at->end + (line->chars[at->end] == 'Q')]);
    if (style->notation < NQ_NOTATION_PAIRS || line->taken_end || !numbers->count)
        return false;
    const uint32_t joint = style->notation == NQ_NOTATION_COLUMNS ? style->joint : 0;
    for (uint32_t i = 0, joined = 0; joint && i < numbers->count; i++) {
        joined = numbers->at[i].joint == joint ? joined + 1 : 1;
        joined = fits(numbers->at[i].value, size) ? joined : 0;
        if (joined == SHORTEST_BLOCK)
            return true;
    }
    const bool is_worded = numbers->words && (numbers->words == style->dress ||
                                              hash_more(numbers->words, '[') == style->dress);
    return is_worded || (!line->has_words && !is_tally(line, size));
}

/* ---- A board that is cut off ----------------------------------------------------------------- */

/* Where a prompt ends that the line begins with, or 0. */
static uint32_t prompt_end(const text_line *line)
{
    uint32_t end = 0;
    while (end < line->length && line->chars[end] != ':' && line->chars[end] != '?')
        end++;
    return end < line->length && nqi_mentions(line, 0, end, PROMPT_WORDS) ? end + 1 : 0;
}

/* A label's shape leaves out its spaces and its numbers' values. */
static uint32_t shape_more(uint32_t shape, const uint32_t *at)
{
    if (is_digit(*at))
        return is_digit(at[1]) ? shape : hash_more(shape, '0');
    return class_of(*at) == CHAR_SPACE ? shape : hash_more(shape, *at);
}

board_opening nqi_opening(const text_line *line, uint32_t board_start)
{
    board_opening opening = {.ends_in_comma = mark_before(line, line->length) == ','};
    for (uint32_t at = prompt_end(line); at < board_start; at++)
        opening.label = shape_more(opening.label, line->chars + at);
    const uint32_t *chars = line->chars + board_start;
    for (uint32_t i = 0; chars[i] && i < LONGEST_OPENING; i++)
        opening.chars[i] = is_digit(chars[i]) ? '0' : chars[i];
    return opening;
}

/* Whether the line has the label of the style's boards, and then only what they are written with.
 * Signs alone are a rule, unless they make a row. */
static bool opens_alike(const text_line *line, const board_opening *opening, uint32_t largest)
{
    const line_numbers *numbers = &line->numbers;
    uint32_t start = 0;
    for (uint32_t shape = 0; start < line->length && shape != opening->label; start++)
        shape = shape_more(shape, line->chars + start);
    for (const uint32_t *at = line->chars + start; *at; at++) {
        const bool is_torn = *at == NOT_A_CHARACTER && line->unfinished && at > line->chars + start;
        if (!is_among(opening->chars, is_digit(*at) ? '0' : *at) && !is_torn &&
            class_of(*at) != CHAR_SPACE)
            return false;
    }
    for (const text_number *at = numbers->at; at < numbers->end; at++) {
        const bool is_serial = line->chars[at->end] == ':' || line->chars[at->end] == '.';
        if (at->start >= start && !is_serial && !fits(at->value, largest))
            return false;
    }
    return nqi_nearest_mark(line, start, 1) && (numbers->count || line->has_words);
}

/* The remark, if it could be one of the style's boards that stops after a square or two. */
static nq_fault cut_off(const style_track *track, text_line *line, uint32_t size)
{
    const board_style *style = &track->style;
    const line_numbers *numbers = nqi_numbers(line);
    const text_number *last = numbers->end - (numbers->count > 0);
    const bool is_lone =
        numbers->count && numbers->soft_tail && last->value >= 0 &&
        (line->taken_end
             ? last->start >= line->taken_end
             : !numbers->words && numbers->count <= 1U + ((uint32_t)numbers->at->value == size));
    const bool is_packed = style->notation == NQ_NOTATION_DIGITS ||
                           style->notation == NQ_NOTATION_FEN || is_digit(style->grid.empty);
    const bool is_listed = is_lone && style->notation >= NQ_NOTATION_PAIRS &&
                           (uint32_t)last->value - style->base < size;
    const bool is_alike =
        size > 1 &&
        opens_alike(line, &track->opening, is_packed && track->opening.label ? INT32_MAX : size);
    if (!is_alike && !(is_lone && !style->dress && !style->bracketed && (is_packed || is_listed)))
        return (nq_fault){0};
    /* A count has no comma after it, unless the boards have too, or a spreadsheet pads it. */
    const uint32_t *tail = line->chars + (is_lone ? last->end : 0);
    const bool goes_on = tail[0] == ',' && tail[1] != ',' && !track->opening.ends_in_comma;
    nq_fault doubt = nqi_doubt_about(line, line->taken_end);
    doubt.found = is_lone && !goes_on ? (uint32_t)last->value : 0;
    return doubt;
}

/* ---- One remark ------------------------------------------------------------------------------ */

/* Adds a doubt, and returns true, if the remark by itself may be part of a board. */
static bool doubt_remark(file_pass *pass, text_line *line, remark_trail *trail, uint32_t size)
{
    const file_reading *reading = pass->reading;
    nqi_numbers(line);
    uint32_t own = 0, like = 0;
    for (const board_style *style = reading->styles; style < reading->styles + reading->count;
         style++) {
        const nq_fault doubt = style->notation == NQ_NOTATION_GRID
                                   ? own_squares(&style->grid, line, size)
                                   : (nq_fault){0};
        if (doubt.reason)
            return add_doubt(&pass->doubts, doubt);
        own |= style->dress == NO_DRESS ? 0 : 1U << style->notation;
        like |= style->dress != NO_DRESS && is_in_own_dress(style, line, size) ? UINT32_MAX : 0;
    }
    if (!like)
        like = like_numbers(line, size);
    const bool is_torn = line->unfinished && line->chars[line->length - 1] == NOT_A_CHARACTER;
    if (!like &&
        ((is_torn && line->numbers.count) || nqi_find_fen(NULL, line) ||
         has_column_letters(line, size) || (reading->count && has_void_board(line)) ||
         has_any_row(line, CELLS_CHARACTERS, size) || has_any_row(line, CELLS_WORDS, size)))
        like = UINT32_MAX;
    return like && add_doubt(like & own || pass->board_lines ? &pass->doubts : &trail->headers,
                             nqi_doubt_about(line, line->taken_end));
}

/* The same, if it and the remarks above it may be. */
static bool doubt_streak(file_pass *pass, text_line *line, struct remark_streak *streak,
                         uint32_t size)
{
    uint32_t needed = 0;
    const uint32_t pattern = line->taken_end ? 0 : pattern_of(line, size, &needed);
    if (pattern != streak->pattern || pass->board_lines != streak->board_lines)
        *streak = (struct remark_streak){pass->board_lines, pattern, 0, nqi_doubt_about(line, 0)};
    return pattern && ++streak->length >= needed && add_doubt(&pass->doubts, streak->first);
}

bool nqi_take_remark(file_pass *pass, text_line *line, remark_trail *trail, uint32_t says)
{
    const file_reading *reading = pass->reading;
    const uint32_t size = pass->size ? pass->size : USUAL_SIZE;
    const uint32_t drafts = SAYS_START | SAYS_DRAFT | (reading->has_steps ? SAYS_STEP : 0);
    const line_numbers *numbers = nqi_numbers(line);
    /* A label that only counts on from the last needs no second look, unless it ends the file. */
    const bool is_serial = numbers->count == 1 && numbers->words &&
                           numbers->words == trail->serial.words &&
                           numbers->at->value == trail->serial.number + INT64_C(1) &&
                           line->length <= trail->serial.length + 2;
    const char *next = pass->reader->bytes + pass->reader->place.at;
    const bool may_be_cut = !is_serial || !next[strspn(next, " \t\r\n")];
    pass->cut_off.reason = NQ_REASON_NONE;
    for (size_t i = 0; may_be_cut && i < reading->count && !pass->cut_off.reason; i++)
        pass->cut_off = cut_off(&pass->tracks[i], line, size);
    if (size > 1 && !is_serial && (!(says & drafts) || says & SAYS_SOLUTION) &&
        (doubt_remark(pass, line, trail, size) || doubt_streak(pass, line, &trail->streak, size)))
        return true;
    if (numbers->count == 1 && pass->board_lines > trail->serial.board_lines)
        trail->serial = (struct serial_label){numbers->words, line->length, numbers->at->value,
                                              pass->board_lines};
    /* A serial number may be a running count. */
    if (pass->totals && (!is_serial || pass->totals->flags & (NQ_CHECK_TOTAL | NQ_CHECK_RUN)))
        nqi_totals_add(pass->totals, line, pass->board_lines,
                       reading->problem ? reading->problem->size : pass->size);
    /* The first board may be on a prompt's line, and the prompt's words do not explain it. */
    if (says & SAYS_PROMPT && !pass->board_lines && size > 1) {
        overwrite(line, 0, prompt_end(line), ' ');
        doubt_remark(pass, line, trail, size);
    }
    return false;
}
