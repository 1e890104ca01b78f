/* nq_problem_read. A file is read in each of a few ways until one accounts for every line: as N
 * rows of N squares, a rule, a ruler, or plainly a title. */
#include "lib/read/read.h"

#include <stdio.h>
#include <string.h>

enum { SIDE = NQ_MAX_GRID_SIZE, TITLES_ALIKE = 3, LONGEST_NUMBER = 4 };
enum { POLLED_BYTES = 2 * NQ_MAX_PREAMBLE };

typedef struct board_reading {
    grid_style style;
    bool has_regions;
    bool skips; /* lines of dashes, in a drawing; or a first line like a row, above regions */
} board_reading;

typedef struct region_name {
    uint32_t symbol;
    char text[NQ_REGION_NAME_SIZE];
} region_name;

/* One reading at work. Any regions come first, and then any drawing of queens and blocks. */
typedef struct board_attempt {
    nq_reader *reader;
    text_line *line; /* the reader's */
    board_reading way;
    uint32_t size;
    nq_problem *problem;
    nq_fault fault; /* the first */
    uint64_t first_line, title_length;
    /* The drawing. */
    uint32_t rows, starred, blank_rows, spaced_rows;
    bool has_free_symbol, has_blank, has_title;
    int32_t number, step, margin; /* of the last row */
    /* The regions. */
    uint32_t region_rows, name_count;
    region_name names[NQ_MAX_REGIONS * NQ_MAX_REGIONS];
    uint32_t symbols[NQ_MAX_REGIONS * NQ_MAX_REGIONS];
    /* The last title. */
    uint32_t title[2 * NQ_MAX_REGIONS], title_width, titles_alike;
    nq_fault title_doubt;
} board_attempt;

static void fail_here(board_attempt *attempt, nq_reason reason, uint64_t found)
{
    keep_first(&attempt->fault,
               fault_of(reason, attempt->line->number, found, found ? attempt->size : 0));
}

/* ---- Rows of a drawing ----------------------------------------------------------------------- */

static char square_of(uint32_t symbol)
{
    if (is_queen_sign(symbol) || symbol == '1')
        return 'Q';
    if (lower_case(symbol) == 'x' || symbol == '*')
        return 'x';
    return symbol < 0x80 && strchr(".-_0 ", (int)symbol) ? '.' : 0;
}

/* Mostly squares. If it is not N wide, it must not be a title such as "10x10" or "*** 1 ***". */
static bool is_drawn(const grid_row *row, uint32_t size)
{
    uint32_t known = 0, plain = 0, digits = 0, word = 0, longest_word = 0;
    for (const text_cell *at = row->cells; at < row->cells + row->width; at++) {
        known += square_of(at->symbol) || at->symbol == '#';
        plain += square_of(at->symbol) && !is_digit(at->symbol) && at->symbol != '*' &&
                 at->symbol != '-';
        digits += is_digit(at->symbol);
        word = square_of(at->symbol) || !is_of_word(at->symbol) ? 0 : 1 + word * !at->parting;
        longest_word = word > longest_word ? word : longest_word;
    }
    if (2 * known <= row->width || longest_word > 2)
        return false;
    if (row->width == size)
        return row->is_even || plain > digits;
    return plain > digits || (row->words > 2 && row->words + 1 >= row->width && known > 2) ||
           (row->is_digits && row->width > LONGEST_NUMBER - (row->cells->symbol == '0') * 2U);
}

/* Rows' numbers or letters rise or fall by one, or no row has any. */
static void follow_numbers(board_attempt *attempt, const grid_row *row, uint32_t index)
{
    const uint32_t *chars = attempt->line->chars;
    uint32_t at = row->start;
    const int32_t number = !row->margin          ? -9
                           : is_digit(chars[at]) ? (int32_t)read_digits(chars, &at)
                                                 : (int32_t)lower_case(chars[at]);
    attempt->step = index == 1 ? number - attempt->number : attempt->step;
    if (index && (number - attempt->number != attempt->step ||
                  abs(attempt->step) != (number >= 0) || row->margin != attempt->margin))
        fail_here(attempt, NQ_REASON_ROW_LENGTH, attempt->size + 1);
    attempt->number = number;
    attempt->margin = row->margin;
}

static void add_drawn_row(board_attempt *attempt, const grid_row *row)
{
    const text_line *line = attempt->line;
    uint32_t stars = 0;
    for (uint32_t column = 0; column < row->width; column++) {
        const uint32_t symbol = row->cells[column].symbol;
        const char square = square_of(symbol);
        if (!square)
            keep_first(&attempt->fault, nqi_quoting(line->is_unsure ? NQ_REASON_NOT_TEXT
                                                    : symbol == '#' ? NQ_REASON_AMBIGUOUS
                                                                    : NQ_REASON_SYMBOL,
                                                    line->number, &symbol, 1));
        stars += symbol == '*';
        attempt->has_blank |= symbol == BLANK;
        attempt->has_free_symbol |= square == '.' && symbol != BLANK;
        if (square != '.')
            mark_square(attempt->reader, attempt->problem, (nq_square){attempt->rows, column},
                        square == 'Q');
    }
    attempt->starred += stars == 1;
    attempt->blank_rows += row->is_uniform && row->cells->symbol == BLANK;
    attempt->spaced_rows += row->words > 1 || row->start > 0;
}

/* ---- Rows of regions ------------------------------------------------------------------------- */

static uint32_t find_name(const board_attempt *attempt, uint32_t symbol)
{
    uint32_t at = 0;
    while (at < attempt->name_count && attempt->names[at].symbol != lower_case(symbol))
        at++;
    return at;
}

static bool may_be_regions(const board_attempt *attempt, const grid_row *row)
{
    for (const text_cell *at = row->cells; at < row->cells + row->width; at++)
        if (!is_alphanumeric(attempt->line->chars[at->end - 1]) &&
            (at->symbol < 0x80 || at->symbol == NOT_A_CHARACTER || is_rule_sign(at->symbol)))
            return false;
    return row->is_even;
}

/* Neighbours in a row of regions are often alike. In a heading they are only within a word. */
static bool may_be_heading(const grid_row *row)
{
    const text_cell *const first = row->cells, *const last = first + row->width - 1;
    const text_cell *at = first;
    while (at < last && at->symbol != at[1].symbol)
        at++;
    return at == last || (first->symbol < 'a' && last->symbol >= 'a' && row->words == 1);
}

static void add_region_row(board_attempt *attempt, const grid_row *row)
{
    const uint32_t *chars = attempt->line->chars, size = attempt->size;
    for (uint32_t column = 0; column < size && row->width == size; column++) {
        const text_cell *cell = &row->cells[column];
        const uint32_t symbol = lower_case(cell->symbol);
        attempt->symbols[attempt->region_rows * size + column] = symbol;
        if (find_name(attempt, symbol) < attempt->name_count)
            continue;
        const uint32_t length = cell->end - cell->start, upper = symbol - ('a' - 'A');
        const nq_fault name = nqi_quoting(NQ_REASON_NONE, 0,
                                          is_letter(symbol) ? &upper : chars + cell->start, length);
        region_name *added = &attempt->names[attempt->name_count++];
        added->symbol = symbol;
        if (snprintf(added->text, sizeof added->text, "%s", name.text) >= (int)sizeof added->text)
            snprintf(added->text, sizeof added->text, "%u", attempt->name_count);
    }
}

/* 0, 1, x and one stray letter are no regions. */
static bool is_drawing_astray(const board_attempt *attempt)
{
    uint32_t strange = 0;
    for (uint32_t i = 0; i < attempt->name_count; i++)
        strange += !square_of(attempt->names[i].symbol);
    return strange < 2 && (attempt->size > 3 || find_name(attempt, '2') == attempt->name_count);
}

static int compare_names(const void *left, const void *right)
{
    const char *a = ((const region_name *)left)->text, *b = ((const region_name *)right)->text;
    return strlen(a) != strlen(b) ? (int)strlen(a) - (int)strlen(b) : strcmp(a, b);
}

static nq_status set_regions(board_attempt *attempt)
{
    uint8_t regions[NQ_MAX_REGIONS * NQ_MAX_REGIONS];
    const char *names[NQ_MAX_REGIONS];
    qsort(attempt->names, attempt->size, sizeof *attempt->names, compare_names);
    for (uint32_t i = 0; i < attempt->size * attempt->size; i++) {
        regions[i] = (uint8_t)find_name(attempt, attempt->symbols[i]);
        names[regions[i]] = attempt->names[regions[i]].text;
    }
    return nq_problem_set_regions(attempt->problem, regions, names);
}

/* ---- Other lines ----------------------------------------------------------------------------- */

/* A title next to the regions must not be made of their names. */
static void settle_title(board_attempt *attempt)
{
    const uint32_t width = attempt->title_width;
    uint32_t names = 0;
    for (uint32_t i = 0; i < width && width <= 2 * NQ_MAX_REGIONS; i++)
        names += find_name(attempt, attempt->title[i]) < attempt->name_count;
    if (width > 2 && 2 * width > attempt->size && 2 * names > width)
        keep_first(&attempt->fault, attempt->title_doubt);
}

/* Several words of one length, one below another, are rows that were not understood. */
static void add_title(board_attempt *attempt, const grid_row *row)
{
    attempt->has_title = true;
    attempt->title_length += row->width;
    if (attempt->region_rows && attempt->region_rows < attempt->size &&
        row->cells->parting != PARTED_BY_GROUP && row->width > LONGEST_NUMBER)
        keep_first(&attempt->fault, nqi_doubt_about(attempt->line, 0));
    if (!row->is_even || row->width < 3 ||
        (row->is_uniform && !is_alphanumeric(row->cells->symbol)))
        return;
    attempt->titles_alike = row->width == attempt->title_width ? attempt->titles_alike + 1 : 1;
    if (attempt->titles_alike + (row->width == attempt->size) >= TITLES_ALIKE &&
        !attempt->rows == !attempt->region_rows)
        keep_first(&attempt->fault, attempt->title_doubt);
    if (attempt->region_rows == attempt->size)
        settle_title(attempt);
    attempt->title_doubt = nqi_doubt_about(attempt->line, 0);
    attempt->title_width = row->width;
    for (uint32_t i = 0; i < row->width && i < 2 * NQ_MAX_REGIONS; i++)
        attempt->title[i] = row->cells[i].symbol;
}

/* Two numbers together may name a square, unless they are the board's height and width. So may b2,
 * or "row 2, column 3". And "N = 6" must be true. */
static bool may_state_more(const board_attempt *attempt, text_line *line)
{
    const line_numbers *numbers = nqi_numbers(line);
    const text_number *at = numbers->at;
    const uint32_t count = numbers->count;
    if (count == 1 && numbers->words == 'n')
        return (uint32_t)at->value != attempt->size;
    if (count == 2 && at[0].value == at[1].value && !numbers->words && !attempt->first_line)
        return (uint32_t)at->value != attempt->size;
    bool names_square = count > 1 && mentions(line, COLUMN_WORDS) && at[0].value != at[1].value;
    for (uint32_t i = 0; i < count; i++) {
        names_square |= nqi_square_start(line, &at[i], 0) < at[i].start &&
                        (count > 1 || attempt->first_line || is_letter(numbers->words) ||
                         mentions(line, U"queen block* 皇后在 禁 "));
        names_square |= i && at[i].soft && at[i].value <= SIDE && at[i - 1].value <= SIDE &&
                        nqi_nearest_mark(line, at[i].end, 1) != ':';
    }
    return names_square;
}

/* ---- One reading ----------------------------------------------------------------------------- */

static bool is_rule(const board_attempt *attempt, const grid_row *row)
{
    uint32_t signs = 0, blanks = 0;
    for (const text_cell *at = row->cells; at < row->cells + row->width; at++) {
        signs += is_rule_sign(at->symbol);
        blanks += at->symbol == BLANK;
    }
    const bool may_be_row = row->is_uniform && row->cells->symbol == '-' &&
                            row->width == attempt->size && !attempt->way.skips &&
                            !attempt->way.has_regions;
    return signs && signs + blanks == row->width && !may_be_row;
}

static void count_row(board_attempt *attempt, const grid_row *row, uint32_t *rows)
{
    attempt->first_line = attempt->first_line ? attempt->first_line : attempt->line->number;
    if (row->width != attempt->size)
        fail_here(attempt, NQ_REASON_ROW_LENGTH, row->width);
    if (*rows >= attempt->size)
        fail_here(attempt, NQ_REASON_SECOND_BOARD, 0);
    follow_numbers(attempt, row, (*rows)++);
    overwrite(attempt->line, row->start, row->end, TAKEN);
}

static void take_row(board_attempt *attempt, const grid_row *row)
{
    const bool wants_regions = attempt->way.has_regions && attempt->region_rows < attempt->size;
    const bool is_like_regions =
        wants_regions && may_be_regions(attempt, row) &&
        (row->width == attempt->size || ((attempt->region_rows || !may_be_heading(row)) &&
                                         2 * row->width > attempt->size && row->width > 2));
    if (is_rule(attempt, row))
        return;
    if (is_like_regions && attempt->way.skips && !attempt->region_rows &&
        may_be_heading(row)) { /* a header, which may be a ruler */
        const nq_fault before = attempt->fault;
        attempt->way.skips = false;
        if (!nqi_ruler_length(attempt->line, 0))
            add_title(attempt, row);
        attempt->fault = before;
        overwrite(attempt->line, row->start, row->end, TAKEN);
    } else if (is_like_regions) {
        add_region_row(attempt, row);
        count_row(attempt, row, &attempt->region_rows);
        if (attempt->region_rows == attempt->size && attempt->size > 1) /* a drawing may follow */
            attempt->way.style.cells = CELLS_CHARACTERS;
    } else if (is_drawn(row, attempt->size) && (!wants_regions || row->width == attempt->size)) {
        if (wants_regions)
            keep_first(&attempt->fault, nqi_doubt_about(attempt->line, 0));
        add_drawn_row(attempt, row);
        count_row(attempt, row, &attempt->rows);
    } else {
        add_title(attempt, row);
    }
}

static void take_rank(board_attempt *attempt, const grid_row *row)
{
    if (row->opens_board && attempt->rows)
        fail_here(attempt, NQ_REASON_SECOND_BOARD, 0);
    for (uint32_t i = 0; i < row->queens; i++)
        mark_square(attempt->reader, attempt->problem, (nq_square){attempt->rows, row->columns[i]},
                    true);
    count_row(attempt, row, &attempt->rows);
    attempt->has_free_symbol = true;
}

static void take_line(board_attempt *attempt)
{
    text_line *line = attempt->line;
    const uint32_t marks = nqi_ruler_length(line, 0);
    const bool is_ruler = marks > 2 || (marks == 2 && mark_before(line, line->length) != '1');
    if (is_ruler && (!attempt->way.has_regions || attempt->region_rows == attempt->size)) {
        if (marks != attempt->size)
            fail_here(attempt, NQ_REASON_ROW_LENGTH, marks);
        return;
    }
    nqi_find_fen(attempt->reader, line);
    for (uint32_t i = 0; i < line->row_count; i++)
        take_rank(attempt, &line->rows[i]);
    nqi_find_rows(line, &attempt->way.style, attempt->size, true);
    for (uint32_t i = 0; i < line->row_count; i++)
        take_row(attempt, &line->rows[i]);
    if (may_state_more(attempt, line))
        keep_first(&attempt->fault, nqi_doubt_about(line, 0));
}

/* What only the whole board shows. */
static nq_fault whole_fault(const board_attempt *attempt)
{
    const uint32_t size = attempt->size,
                   regions = attempt->way.has_regions ? attempt->region_rows : size;
    const uint64_t line = attempt->first_line;
    if (regions != size || (attempt->rows != size && (attempt->rows || !attempt->way.has_regions)))
        return fault_of(NQ_REASON_ROW_COUNT, line, regions != size ? regions : attempt->rows, size);
    if (attempt->way.has_regions && attempt->name_count != size)
        return fault_of(NQ_REASON_REGION_COUNT, line, attempt->name_count, size);
    if (attempt->way.has_regions && is_drawing_astray(attempt))
        return (nq_fault){.reason = NQ_REASON_LAYOUT, .line = line};
    if (attempt->starred == size)
        return nqi_quoting(NQ_REASON_AMBIGUOUS, line, U"*", 1);
    /* With no free square in sight they may be spaces, and the board larger than it looks. Where
     * they have a symbol, an empty row of a spreadsheet is padding. */
    const bool may_hide = attempt->rows && !attempt->has_free_symbol && !attempt->has_blank &&
                          (attempt->spaced_rows || (size == 1 && attempt->has_title));
    const bool is_padded = attempt->has_free_symbol && attempt->blank_rows;
    return fault_of(may_hide || is_padded ? NQ_REASON_LAYOUT : NQ_REASON_NONE, line, 0, 0);
}

static void attempt_reading(board_attempt *attempt)
{
    nq_reader *reader = attempt->reader;
    const uint32_t most = attempt->way.has_regions ? NQ_MAX_REGIONS : SIDE;
    if (attempt->size > most) {
        attempt->fault = fault_of(NQ_REASON_TOO_LARGE, 0, attempt->size, most);
        return;
    }
    reader->status = nq_problem_new(attempt->size, &attempt->problem);
    for (reader->place = (bookmark){.until = SIZE_MAX}; nqi_next_line(reader);) {
        take_line(attempt);
        if (attempt->title_length > NQ_MAX_PREAMBLE)
            keep_first(&attempt->fault, fault_of(NQ_REASON_NO_BOARD, 0, 0, NQ_MAX_PREAMBLE));
        if (attempt->fault.reason && reader->place.at > SAMPLE_BYTES)
            return;
    }
    settle_title(attempt);
    keep_first(&attempt->fault, whole_fault(attempt));
    if (!attempt->fault.reason && attempt->way.has_regions && reader->status == NQ_OK)
        reader->status = set_regions(attempt);
}

/* ---- The file -------------------------------------------------------------------------------- */

/* The commonest width of what may be rows, and how many there are, as a candidate. */
static struct candidate usual_width(nq_reader *reader, const board_reading *way)
{
    text_line *line = &reader->line;
    vote_poll widths = {0};
    for (reader->place = (bookmark){.until = POLLED_BYTES}; nqi_next_line(reader);) {
        const bool is_fen = nqi_find_fen(reader, line);
        if (!is_fen && (way->has_regions || nqi_ruler_length(line, 0) < 3))
            nqi_find_rows(line, &way->style, 0, true);
        for (const grid_row *row = line->rows; row < line->rows + line->row_count; row++) {
            const bool is_rule = !is_fen && is_rule_sign(row->cells->symbol) &&
                                 (row->cells->symbol != '-' || row->is_uniform);
            if (is_fen || (way->has_regions ? row->is_even : is_drawn(row, row->width)))
                nqi_vote(&widths, row->width, 0, is_rule ? 1 : row->width > 1 ? 8 : 4);
        }
    }
    return *widths.at;
}

static void read_drawing(nq_reader *reader, nq_problem **problem)
{
    static const board_reading ways[] = {{.style.empty = BLANK},
                                         {.has_regions = false},
                                         {.has_regions = true},
                                         {.style.cells = CELLS_WORDS, .has_regions = true}};
    nq_fault why = nqi_boardless(reader);
    uint64_t most_rows = 0;
    bool has_blanks = false;
    for (const board_reading *way = ways; way < ways + sizeof ways / sizeof *ways; way++) {
        const struct candidate usual = usual_width(reader, way);
        /* A row's number may stand on one side or on both, and have two digits. */
        for (uint32_t margin = 0; margin <= 4 && margin < usual.first; margin++)
            for (int skips = 0; skips < 2 && reader->status == NQ_OK; skips++) {
                board_attempt attempt = {reader, &reader->line, *way, .size = usual.first - margin};
                attempt.way.style.numbered = margin > 0;
                attempt.way.skips = skips;
                attempt_reading(&attempt);
                has_blanks |= attempt.has_blank;
                const bool drops_blanks = has_blanks && way == ways + 1 && !attempt.has_free_symbol;
                if (!attempt.fault.reason && !drops_blanks &&
                    (attempt.size > 1 || (!way->has_regions && !margin))) {
                    *problem = attempt.problem;
                    return;
                }
                nq_problem_free(attempt.problem);
                const uint64_t rows = attempt.fault.reason == NQ_REASON_TOO_LARGE
                                          ? usual.votes / 8
                                          : attempt.rows + attempt.region_rows;
                if (attempt.fault.reason && rows > most_rows &&
                    rows > (way->has_regions ? 2U : 0U)) {
                    most_rows = rows;
                    why = attempt.fault;
                }
            }
    }
    const bool is_named = reader->kind && strcmp(reader->kind, "numbers") != 0;
    const bool may_be_garbled = why.reason == NQ_REASON_ROW_COUNT && reader->unsure_line > why.line;
    nqi_refuse(reader, is_named || may_be_garbled ? nqi_boardless(reader) : why);
}

nq_status nq_problem_read(nq_reader *reader, nq_problem **problem)
{
    *problem = NULL;
    nqi_hold(reader, NQ_MAX_PROBLEM_FILE + 1);
    if (reader->end > NQ_MAX_PROBLEM_FILE)
        nqi_refuse(reader, fault_of(NQ_REASON_NO_BOARD, 0, 0, NQ_MAX_PROBLEM_FILE));
    if (!nqi_read_csplib(reader, problem))
        read_drawing(reader, problem);
    if (reader->status != NQ_OK) {
        nq_problem_free(*problem);
        *problem = NULL;
    }
    return reader->status;
}
