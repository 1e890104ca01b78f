/* The one reader of drawn boards: a line into cells, and cells into rows. FEN and rulers too. */
#include "lib/read/read.h"

#define NOWHERE UINT32_MAX

enum { LONGEST_CORNER = 3, WIDEST_MARGIN = 8 };

/* ---- Cells ----------------------------------------------------------------------------------- */

typedef struct cell_splitter {
    grid_style style;
    text_line *line;
    uint32_t count, strays; /* a stray is no square */
    cell_parting parting;
    uint32_t bracket_start, quote_start, field_start; /* the first cell after the last of each */
} cell_splitter;

/* Q and q are the same, unless the file gives them different meanings. */
static bool is_same(uint32_t symbol, uint32_t wanted, uint32_t rival)
{
    return symbol == wanted ||
           ((symbol ^ wanted) == 'a' - 'A' && symbol != rival && is_letter(symbol));
}

static cell_role role_of(const grid_style *style, uint32_t symbol)
{
    if (!style->queen || is_same(symbol, style->empty, style->queen) ||
        symbol == style->other_empty)
        return EMPTY_SQUARE;
    return is_same(symbol, style->queen, style->empty) ? QUEEN_SQUARE : NO_SQUARE;
}

static inline void add_cell(cell_splitter *split, uint32_t symbol, uint32_t start, uint32_t end)
{
    cell_role role = EMPTY_SQUARE;
    if (symbol != split->style.empty) {
        role = role_of(&split->style, symbol);
        split->strays += role == NO_SQUARE;
        split->line->queen_count += role == QUEEN_SQUARE;
    }
    split->line->cells[split->count++] =
        (text_cell){symbol, start, end, (uint8_t)role, (uint8_t)split->parting, false};
    split->parting = symbol == BLANK ? PARTED_BY_GAP : PARTED_NOT;
}

/* Brackets or quotes round several cells make them a row; round one, as in [Q][.], they do not. */
static void close_group(cell_splitter *split, uint32_t first)
{
    if (first >= split->count || split->count - first < 2)
        return;
    split->line->cells[first].parting = PARTED_BY_GROUP;
    split->line->cells[first].enclosed = true;
    split->parting = PARTED_BY_GROUP;
}

/* A word's symbol. Where there are queens, numbers other than 0 are alike: they may be numbered. */
static uint32_t read_word(const uint32_t *chars, uint32_t *at, bool has_queens)
{
    uint32_t symbol = 0;
    while (!is_separator(chars[*at]))
        symbol = hash_more(symbol, !has_queens || !is_digit(chars[*at]) ? lower_case(chars[(*at)++])
                                   : read_digits(chars, at)             ? '1'
                                                                        : '0');
    return symbol;
}

/* What parts the fields, if the line is a spreadsheet's row; or '|' for boxes with no padding. */
static uint32_t field_delimiter(const text_line *line)
{
    uint32_t delimiter = 0;
    for (const uint32_t *at = line->chars; *at; at++) {
        if (class_of(*at) >= CHAR_OPEN || (at[0] == ' ' && at[1] == '|'))
            return 0;
        if (*at == '|' ||
            ((*at == ',' || *at == ';' || *at == '\t') && (!delimiter || delimiter == '\t')))
            delimiter = *at;
    }
    return delimiter;
}

/* Whether the separator at `at` ends an empty cell. `mark` is the one before, or NOWHERE. */
static bool ends_blank(const cell_splitter *split, const uint32_t *chars, uint32_t mark,
                       uint32_t at, uint32_t delimiter)
{
    if (chars[at] == '|')
        return mark != NOWHERE && chars[mark] == '|' && (at > mark + 1 || delimiter == '|');
    if (chars[at] == delimiter)
        return split->field_start == split->count;
    if (class_of(chars[at]) == CHAR_QUOTE)
        return split->quote_start == split->count;
    return mark != NOWHERE && at > mark + 1 && class_of(chars[mark]) == CHAR_OPEN &&
           class_of(chars[at]) == CHAR_CLOSE;
}

void nqi_split_cells(text_line *line, const grid_style *style)
{
    const bool by_word = style->cells == CELLS_WORDS;
    const bool has_blanks = style->empty == BLANK || style->other_empty == BLANK;
    const uint32_t delimiter = has_blanks ? field_delimiter(line) : 0;
    cell_splitter split = {*style, line, 0, 0, PARTED_BY_GAP, NOWHERE, NOWHERE, 0};
    uint32_t mark = NOWHERE; /* the last separator but a space, if no cell has come since */
    line->queen_count = 0;
    for (uint32_t at = 0; at < line->length;) {
        const uint32_t start = at, character = line->chars[at];
        const char_class kind = class_of(character);
        if (kind < CHAR_SPACE || (!by_word && kind != CHAR_SPACE &&
                                  (character == style->queen || character == style->empty))) {
            const uint32_t symbol =
                by_word ? read_word(line->chars, &at, style->queen) : line->chars[at++];
            add_cell(&split, symbol, start, at);
            for (; !is_separator(line->chars[at]); at++)
                add_cell(&split, line->chars[at], at, at + 1);
            mark = NOWHERE;
            continue;
        }
        at++;
        if (split.parting == PARTED_NOT)
            split.parting = PARTED_BY_GAP;
        if (kind == CHAR_SPACE && character != delimiter)
            continue;
        if (has_blanks && ends_blank(&split, line->chars, mark, start, delimiter))
            add_cell(&split, BLANK, mark == NOWHERE ? start : mark + 1, start);
        mark = start;
        if (character == delimiter) {
            split.field_start = split.count;
        } else if (kind == CHAR_COLON) { /* a semicolon ends a row, or only a square */
            split.parting = character == ';' && split.count == split.field_start + 1
                                ? split.parting
                                : PARTED_BY_GROUP;
            split.field_start = delimiter ? split.field_start : split.count;
        } else if (kind == CHAR_QUOTE) {
            close_group(&split, split.quote_start);
            split.quote_start = split.quote_start == NOWHERE ? split.count : NOWHERE;
        } else if (kind == CHAR_OPEN) {
            split.bracket_start = split.count;
        } else if (kind == CHAR_CLOSE) {
            close_group(&split, split.bracket_start);
            split.bracket_start = NOWHERE;
        }
    }
    if (delimiter && delimiter != '|' && split.field_start == split.count)
        add_cell(&split, BLANK, line->length, line->length);
    line->cell_count = split.count;
    line->square_count = split.count - split.strays;
}

static bool continues_word(const text_cell *at)
{
    return at->parting == PARTED_NOT && is_alphanumeric(at->symbol) &&
           is_alphanumeric(at[-1].symbol);
}

static grid_row row_of(text_line *line, const text_cell *cells, uint32_t width)
{
    grid_row row = {cells,
                    line->columns + cells->start,
                    width,
                    .start = cells->start,
                    .end = cells[width - 1].end,
                    .is_uniform = true,
                    .is_digits = true};
    for (uint32_t i = 0; i < width; i++) {
        row.words += !i || cells[i].parting != PARTED_NOT;
        row.is_uniform &= cells[i].symbol == cells->symbol;
        row.is_digits &= is_digit(cells[i].symbol);
        if (cells[i].role == QUEEN_SQUARE)
            row.columns[row.queens++] = i;
    }
    row.is_even = row.words == 1 || row.words == width;
    return row;
}

bool nqi_next_run(text_line *line, grid_row *run)
{
    const text_cell *const last = line->cells + line->cell_count;
    for (const text_cell *next = run->cells ? run->cells + run->width : line->cells; next < last;) {
        const text_cell *start = next++;
        if (!start->role)
            continue;
        while (next < last && next->parting != PARTED_BY_GROUP && next->role)
            next++;
        const text_cell *end = next; /* the Q of "Queens" is no square */
        while (start < end && continues_word(start))
            start++;
        while (start < end && end < last && continues_word(end))
            end--;
        if (start < end) {
            *run = row_of(line, start, (uint32_t)(end - start));
            return true;
        }
    }
    return false;
}

/* ---- Rows ------------------------------------------------------------------------------------ */

typedef struct row_search {
    text_line *line;
    const grid_style *style;
    uint32_t size;
    bool within;
    uint32_t cells, digits, letters, words; /* of the margin: the cells that are no squares */
} row_search;

/* Squares alone in their line or their brackets are a row of any width. Beside other text they
 * must be N wide, or nearly so and spaced like the file's rows. */
static bool is_row(const row_search *search, const grid_row *row)
{
    const text_line *line = search->line;
    const uint32_t width = row->width, size = search->size;
    const bool is_alike = row->words == (search->style->spaced ? width : 1);
    const bool is_set_apart = row->cells->parting == PARTED_BY_GROUP;
    const bool is_alone = search->letters < 2 && search->cells + width == line->cell_count;
    if (row->is_digits && search->style->cells == CELLS_WORDS && 2 * row->queens > width)
        return false;                                                   /* a list of columns */
    if (row->is_digits && row->words == 1 && row->cells->symbol != '0') /* may be a number */
        return is_alike && width + 1 >= size && width > 2 &&
               (is_alone || !search->cells || (is_set_apart && width == size));
    if (row->is_uniform && !row->queens) /* may be a rule or an ellipsis */
        return is_alike && width <= size + 1 &&
               (search->cells ? (is_alone || is_set_apart) &&
                                    (width == size || (width + 1 >= size &&
                                                       (search->within || row->cells->enclosed)))
                              : width > 1 || !row->is_digits);
    if (!search->cells || row->cells->enclosed)
        return !row->is_digits || (row->is_even && (width > 2 || size == 2 ||
                                                    !(row->cells->enclosed || search->cells)));
    const bool is_last = row->cells + width == line->cells + line->cell_count;
    return (row->is_even && width == size) ||
           (is_alike && width > 2 &&
            ((2 * width > size && is_alone && search->cells == search->digits) ||
             (is_set_apart && is_last)));
}

static void offer_row(const row_search *search, grid_row row)
{
    text_line *line = search->line;
    const text_cell *first = line->cells, *last = first + line->cell_count - 1;
    if (search->style->queen && !is_row(search, &row))
        return;
    /* Marks beside a row, such as its number, go with it. A prompt or a label stays. */
    const bool has_marks = search->cells && search->letters < 2 && search->words <= 2 &&
                           search->cells <= WIDEST_MARGIN &&
                           search->cells + row.width == line->cell_count;
    row.has_label =
        search->cells && row.cells + row.width > last &&
        (!has_marks || row.cells->parting == PARTED_BY_GROUP || is_digit(first->symbol));
    row.margin = has_marks ? (uint8_t)search->words : 0;
    row.start = has_marks ? first->start : row.start;
    row.end = has_marks ? last->end : row.end;
    line->rows[line->row_count++] = row;
}

/* How many cells are a row's number, or the dots that end a prompt, and not squares. */
static uint32_t lead_length(const row_search *search, const grid_row *run)
{
    const text_cell *cells = run->cells;
    const bool is_number = search->style->numbered &&
                           (search->style->queen ? is_digit : is_alphanumeric)(cells->symbol);
    uint32_t length = 1;
    while (length < run->width && cells[length].parting == PARTED_NOT &&
           (!is_number || is_digit(cells[length].symbol)))
        length++;
    if (run->width - length == search->size)
        return is_number || cells->parting == PARTED_NOT ? length : 0;
    const bool is_twice = is_number && run->width == search->size + 2 * length &&
                          cells[run->width - length].symbol == cells->symbol;
    return is_twice ? length : 0;
}

/* A run is one row, or a board on one line, with or without gaps between its rows. */
static void offer_run(const row_search *search, const grid_row *run)
{
    const uint32_t size = search->size, count = run->width;
    const uint32_t lead = count == size ? 0 : lead_length(search, run);
    if (lead) {
        row_search beside = *search;
        beside.cells += count - size;
        beside.words += (count - size) / lead;
        offer_row(&beside, row_of(search->line, run->cells + lead, size));
        return;
    }
    const bool is_board = size > 2 && count == (uint64_t)size * size;
    const bool by_words = count != size && run->words > 1 && count >= 3 * run->words - 2 &&
                          !search->style->spaced &&
                          (is_board ? run->words == size : search->style->queen);
    for (uint32_t at = 0, length; at < count; at += length) {
        length = by_words ? 1 : is_board ? size : count;
        while (by_words && at + length < count && run->cells[at + length].parting == PARTED_NOT)
            length++;
        offer_row(search, length == count ? *run : row_of(search->line, run->cells + at, length));
    }
}

bool nqi_find_places(text_line *line, const grid_style *style, grid_row *row)
{
    const uint32_t *start = line->chars, *end = start + line->length;
    for (int round = 0; round < 3; round++) { /* spaces, the row's number, and spaces again */
        while (start < end &&
               (round == 1 ? is_digit(*start) && !role_of(style, *start) : *start == ' '))
            start++;
        while (start < end &&
               (round == 1 ? is_digit(end[-1]) && !role_of(style, end[-1]) : end[-1] == ' '))
            end--;
    }
    const bool is_framed = end - start > 2 && !is_of_word(*start) && !is_of_word(end[-1]) &&
                           !role_of(style, *start) && !role_of(style, end[-1]);
    *row = (grid_row){.columns = line->columns, .end = line->length};
    uint32_t offset = 0;
    for (const uint32_t *at = line->chars; at < end - is_framed; at++) {
        const cell_role role = *at == BLANK ? NO_SQUARE : role_of(style, *at);
        if (at >= start + is_framed && !role && !is_separator(*at))
            return false;
        if (role && style->stride &&
            (offset < style->origin || (offset - style->origin) % style->stride))
            return false;
        const uint32_t column = style->stride ? (offset - style->origin) / style->stride : offset;
        row->width = role ? column + 1 : row->width;
        row->words += role != NO_SQUARE;
        if (role == QUEEN_SQUARE)
            row->columns[row->queens++] = column;
        offset += style->cells == CELLS_WIDE_PLACES && *at >= 0x80 ? 2 : 1;
    }
    return true;
}

/* A prompt with no space after it runs into the first row: "Enter n0 1 0 0". */
static void part_from_prompt(text_line *line, uint32_t size)
{
    if (size < SMALLEST_SOLVABLE || line->cell_count < size + 2)
        return;
    text_cell *first = line->cells + line->cell_count - size;
    for (uint32_t i = 0; i < size; i++)
        if (!first[i].role || (i > 1 && first[i].parting != first[1].parting))
            return;
    if (first->parting == PARTED_NOT && is_letter(first[-1].symbol)) {
        first->parting = PARTED_BY_GROUP;
        first[-1].role = NO_SQUARE;
    }
}

/* The usual line needs no cells: each of its words is N squares with one queen. */
static bool offer_plain_rows(text_line *line, const grid_style *style, uint32_t size)
{
    const uint32_t *chars = line->chars, queen = style->queen, empty = style->empty;
    if (style->cells != CELLS_CHARACTERS || is_separator(queen) || is_separator(empty) ||
        is_digit(empty) || size < SMALLEST_SOLVABLE)
        return false;
    uint32_t rows = 0;
    for (uint32_t at = 0; at < line->length; at++) {
        if (is_separator(chars[at]))
            continue;
        uint32_t empties = 0, column = 0;
        for (uint32_t i = 0; at + size <= line->length && i < size; i++) {
            empties += chars[at + i] == empty;
            column += chars[at + i] == queen ? i : 0;
        }
        if (empties + 1 != size || chars[at + column] != queen || !is_separator(chars[at + size]))
            return false;
        line->columns[at] = column;
        line->rows[rows++] = (grid_row){NULL, line->columns + at, size, 1, 1, at, .end = at + size};
        at += size;
    }
    line->row_count = rows;
    return true;
}

void nqi_find_rows(text_line *line, const grid_style *style, uint32_t size, bool within)
{
    if (style->cells >= CELLS_PLACES) {
        grid_row *row = line->rows;
        const bool is_drawn = nqi_find_places(line, style, row);
        row->width = row->width > size ? row->width : size;
        line->row_count = is_drawn && (row->queens || (row->words > 1 && row->words < row->width));
        return;
    }
    if (offer_plain_rows(line, style, size))
        return;
    row_search search = {.line = line, .style = style, .size = size, .within = within};
    line->row_count = 0;
    nqi_split_cells(line, style);
    if (line->has_words && style->queen)
        part_from_prompt(line, size);
    for (const text_cell *at = line->cells, *end = at + line->cell_count;
         at < end && line->square_count < line->cell_count; at++)
        if (!at->role) {
            search.words += !search.cells++ || at->parting != PARTED_NOT || at[-1].role;
            search.digits += is_digit(at->symbol);
            search.letters += is_of_word(line->chars[at->start]) ? at->end - at->start : 0;
        }
    for (grid_row run = {0}; nqi_next_run(line, &run);)
        offer_run(&search, &run);
}

/* ---- FEN ------------------------------------------------------------------------------------- */

/* Reads the rank at `start`, and its slash. A number may have several digits. */
static grid_row read_rank(text_line *line, uint32_t start, uint32_t end)
{
    grid_row row = {.columns = line->columns + start, .start = start, .end = start};
    uint64_t width = 0;
    while (row.end < end && line->chars[row.end] != '/')
        if (is_digit(line->chars[row.end])) {
            width += read_digits(line->chars, &row.end);
        } else {
            row.columns[row.queens++] = (uint32_t)width++;
            row.end++;
        }
    row.end += row.end < end;
    row.width = width < INT32_MAX ? (uint32_t)width : INT32_MAX;
    return row;
}

/* Adds the ranks from `start` to `end` to the rows, unless they are rather a date or a fraction. */
static bool add_ranks(text_line *line, uint32_t start, uint32_t end, bool has_other_piece)
{
    grid_row *const rows = line->rows + line->row_count;
    uint32_t ranks = 0, queens = 0;
    bool is_even = true;
    for (uint32_t at = start; at < end; at = rows[ranks++].end) {
        rows[ranks] = read_rank(line, at, end);
        is_even &= rows[ranks].width == rows->width;
        queens += rows[ranks].queens;
    }
    const bool is_square = is_even && ranks == rows->width;
    const bool is_alone = start == 0 && end == line->length; /* not "Solution 2/2" */
    if (!(has_other_piece ? is_square && ranks > 2
          : queens        ? ranks > 2 || (ranks == 2 && is_even)
                          : rows->width > 1 && (ranks > 3 ? is_even : is_square && is_alone)))
        return false;
    if (line->chars[end] == ' ' && nqi_word_at(line, end + 1, U"w b ")) /* "w - - 0 1" goes too */
        for (int spaces = 0; line->chars[end] && (line->chars[end] != ' ' || ++spaces <= 5);)
            rows[ranks - 1].end = ++end;
    rows->opens_board = true;
    line->row_count += ranks;
    return true;
}

bool nqi_find_fen(nq_reader *reader, text_line *line)
{
    const uint32_t *chars = line->chars;
    line->row_count = 0;
    for (uint32_t at = 0; at < line->length; at++) {
        const uint32_t start = at, *other_piece = NULL;
        for (;; at++)
            if (is_letter(chars[at]) && is_among(U"krbnp", lower_case(chars[at])))
                other_piece = &chars[at];
            else if (!is_digit(chars[at]) && chars[at] != '/' && !is_queen_sign(chars[at]))
                break;
        if (at > start && !is_alphanumeric(chars[at]) && add_ranks(line, start, at, other_piece)) {
            if (reader && other_piece)
                nqi_refuse(reader,
                           nqi_quoting(NQ_REASON_OTHER_PIECE, line->number, other_piece, 1));
            at = line->rows[line->row_count - 1].end;
        }
        while (is_alphanumeric(chars[at]) || (at > start && chars[at] == '/'))
            at++;
    }
    return line->row_count;
}

/* ---- Rulers ---------------------------------------------------------------------------------- */

/* Counts marks that rise from the one at `at`. Past 9, a ruler may show only the last digit. */
static uint32_t count_marks(const text_line *line, uint32_t at)
{
    const uint32_t *chars = line->chars, first = lower_case(chars[at]);
    uint32_t count = 0;
    while (at < line->length) {
        const uint32_t wanted = first - '0' + count;
        uint32_t end = at;
        if (class_of(chars[at]) >= CHAR_OPEN)
            return 0;
        if (is_separator(chars[at])) {
            at++;
            continue;
        }
        if (first != 'a' && is_digit(chars[at]) && read_digits(chars, &end) == wanted && count)
            at = end;
        else if (lower_case(chars[at++]) != (first == 'a' ? 'a' + count : '0' + wanted % 10))
            return 0;
        count++;
    }
    return count;
}

uint32_t nqi_ruler_length(const text_line *line, uint32_t start)
{
    for (uint32_t at = start, corner = 0; at < line->length && corner <= LONGEST_CORNER; at++) {
        const uint32_t character = line->chars[at];
        if (character == '0' || character == '1' || lower_case(character) == 'a')
            return at == start || is_separator(line->chars[at - 1]) ? count_marks(line, at) : 0;
        if (is_digit(character) || is_queen_sign(character) || character == '.' ||
            character == ':' || class_of(character) >= CHAR_OPEN)
            return 0;
        corner += !is_separator(character);
    }
    return 0;
}
