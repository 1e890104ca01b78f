/* A pass over a file under one reading. Each style takes its part of a line in turn, and what is
 * left is a remark: a label for the next board, and perhaps a doubt. */
#include "lib/check/passes.h"

/* How strongly a line parts what is above it from what is below; its end adds 1. */
enum { RULE_DISTANCE = 2, LABEL_DISTANCE = 6, DOUBT_DISTANCE = 40 };
enum { CHARACTERS_PER_REPORT = 1 << 20, MOST_NUMBERS_IN_STEP = 4 };
enum { SHORTEST_RULER = 3, LONGEST_CORNER = 16, KNOWN_LABELS = 16 };

typedef struct file_parser {
    file_pass *pass;
    remark_trail trail;
    struct known_label {
        uint32_t words, says;
    } known[KNOWN_LABELS]; /* labels come again and again, so their meanings are kept */
    /* Rulers. */
    uint64_t rulers;
    bool is_near_row, has_ruler_first, has_odd_ruler, has_loose_ruler;
    nq_fault ruler;
} file_parser;

/* ---- Labels ---------------------------------------------------------------------------------- */

/* Whether the line's words are only squares, as in .QQ. or OXOO, below a label with a meaning. */
static bool is_labelled_row(const file_pass *pass, text_line *line)
{
    for (size_t i = 0; i < pass->reading->count; i++)
        if (pass->tracks[i].style.notation == NQ_NOTATION_GRID && pass->tracks[i].label.says) {
            nqi_split_cells(line, &pass->tracks[i].style.grid);
            return line->square_count == line->cell_count;
        }
    return false;
}

/* Returns what the line says. A heading holds until the next board. The last words before a board
 * say whether it is a draft, unless they are figures such as "conflicts: 3", or its first row. */
static uint32_t read_label(file_parser *parser, text_line *line)
{
    file_pass *pass = parser->pass;
    const line_numbers *numbers = nqi_numbers(line);
    const uint32_t words = numbers->words, key = hash_more(words, numbers->count > 0);
    struct known_label *known = &parser->known[key / 2 % KNOWN_LABELS];
    if (known->words != key)
        *known = (struct known_label){key, nqi_what_it_says(line)};
    const uint32_t says = known->says, of_answer = SAYS_METHOD | SAYS_EXCERPT;
    const bool is_heading = says & of_answer || !(says & (SAYS_ONE | SAYS_TOTAL));
    const bool is_figure = numbers->count ? !(says & (SAYS_SOLUTION | SAYS_START | SAYS_DRAFT))
                                          : !says && is_labelled_row(pass, line);
    for (size_t i = 0; i < pass->reading->count; i++) {
        board_label *label = &pass->tracks[i].label;
        label->says = says | (label->says & (is_figure ? UINT32_MAX : of_answer));
        label->headings |= is_heading ? 1U << words % 31 | 1U << words / 31 % 32 : 0;
        if (says & SAYS_PROMPT && !pass->board_lines) /* it hides the first label */
            label->headings = UINT32_MAX;
    }
    return says;
}

/* "Trying (2,3)" names a square, but no board. */
static bool is_step(const text_line *line)
{
    for (const text_number *at = line->numbers.at + 2; at < line->numbers.end; at++)
        if (at->soft && at[-1].soft)
            return false;
    return line->numbers.count <= MOST_NUMBERS_IN_STEP && !mentions(line, U"q ");
}

/* ---- Rulers ---------------------------------------------------------------------------------- */

/* "c1,c2,c3,c4" above the boards names their columns, unless they are chess squares. */
static bool is_header(const file_pass *pass, text_line *line)
{
    if (pass->board_lines || pass->reading->styles->notation == NQ_NOTATION_CHESS)
        return false;
    const line_numbers *numbers = nqi_numbers(line);
    const text_number *all = numbers->at;
    uint32_t count = 0;
    while (count < numbers->count && all[count].value == all->value + (int64_t)count &&
           is_of_word(mark_before(line, all[count].start)) &&
           (count < 2 || all[count].joint == all[1].joint))
        count++;
    return count >= SHORTEST_RULER && count == numbers->count;
}

/* 1 2 3 4 numbers a grid's columns, or is a wrong board. Where it may be either, it is set aside,
 * and must prove regular in the end. */
static bool take_ruler(file_parser *parser, text_line *line)
{
    const file_reading *reading = parser->pass->reading;
    uint32_t start = 0;
    while (line->has_words && start < line->length && start < LONGEST_CORNER &&
           !is_digit(line->chars[start]) && line->chars[start] != '.')
        start++;
    const bool is_labelled = (line->has_words || nqi_nearest_mark(line, 0, 1) == '#') &&
                             nqi_ruler_length(line, start) >= SHORTEST_RULER &&
                             nqi_mentions(line, 0, start + 1 + 8U * !start,
                                          COLUMN_WORDS U"row* index i j x y # 行 下标 ");
    const uint32_t marks = nqi_ruler_length(line, is_labelled ? start : 0);
    if (marks < SHORTEST_RULER || !nqi_numbers(line)->count)
        return marks >= SHORTEST_RULER;
    bool has_grid = false, has_lists = false;
    for (const board_style *style = reading->styles; style < reading->styles + reading->count;
         style++) {
        const bool is_list = style->notation >= NQ_NOTATION_DIGITS;
        const bool is_too_narrow = !style->grid.spaced && style->grid.cells == CELLS_CHARACTERS &&
                                   style->grid.queen < 0x80 && line->numbers.count > 1;
        if (is_list && style->dress && style->dress == line->numbers.words)
            return false;
        has_lists |= is_list && style->dress != NO_DRESS;
        has_grid |= style->notation == NQ_NOTATION_GRID && !is_too_narrow;
    }
    if (!has_grid && !(is_labelled && has_lists))
        return false;
    parser->has_ruler_first = !parser->rulers++ && !parser->pass->board_lines;
    parser->has_odd_ruler |= marks < reading->size;
    parser->has_loose_ruler = has_grid && !parser->is_near_row;
    parser->ruler = nqi_doubt_about(line, 0);
    return true;
}

/* One heads the file, or every board has as many; and no list is lacking that one could be. */
static bool are_rulers_regular(const file_parser *parser, uint64_t boards, uint64_t lists)
{
    if (parser->has_odd_ruler || parser->has_loose_ruler)
        return false;
    if (parser->has_ruler_first)
        return !lists || lists == boards * (boards == 1);
    return boards && parser->rulers % boards == 0 && lists % boards == 0 &&
           (boards > 1 || lists < 2);
}

/* ---- Lines ----------------------------------------------------------------------------------- */

static uint32_t distance_across(const text_line *line)
{
    uint32_t distance = 0;
    for (const uint32_t *at = line->chars; *at && distance < LABEL_DISTANCE; at++)
        if (class_of(*at) != CHAR_SPACE)
            distance = is_of_word(*at) || is_digit(*at) ? LABEL_DISTANCE : RULE_DISTANCE;
    return distance;
}

/* Returns whether anything is left. */
static bool offer_line(file_parser *parser, text_line *line)
{
    style_track *const all = parser->pass->tracks, *const last = all + parser->pass->reading->count;
    bool has_rest = true;
    for (style_track *track = all; track < last && has_rest; track++) {
        const uint64_t parts = track->parts;
        nqi_take_parts(track, line);
        if (track->parts == parts)
            continue;
        has_rest = has_tokens(line, 0);
        track->label = (board_label){0};
        for (style_track *other = all; other < last; other++)
            other->label =
                (board_label){0, other->label.says & ~(uint32_t)(SAYS_METHOD | SAYS_EXCERPT)};
        parser->is_near_row = track->style.notation == NQ_NOTATION_GRID;
        parser->has_loose_ruler &= !parser->is_near_row;
    }
    return has_rest;
}

/* Returns whether it was skipped, and not blank. */
static bool parse_line(file_parser *parser, text_line *line)
{
    file_pass *pass = parser->pass;
    const uint32_t says = line->has_words ? read_label(parser, line) : 0;
    if ((pass->reading->has_steps && says & (SAYS_STEP | SAYS_PLACING) && !(says & SAYS_TOTAL) &&
         is_step(line)) ||
        is_header(pass, line) || take_ruler(parser, line)) {
        pass->distance += LABEL_DISTANCE;
        return true;
    }
    const bool has_rest = offer_line(parser, line);
    const uint32_t distance = line->taken_end ? 0 : distance_across(line);
    if (line->taken_end)
        pass->cut_off.reason = NQ_REASON_NONE;
    else
        parser->is_near_row &= distance == RULE_DISTANCE;
    pass->distance += distance;
    if (!pass->boards_only && has_rest && (distance || line->taken_end) &&
        nqi_take_remark(pass, line, &parser->trail, says))
        pass->distance += DOUBT_DISTANCE;
    return distance;
}

static void finish(file_parser *parser)
{
    file_pass *pass = parser->pass;
    uint64_t boards = 0, lists = 0;
    for (size_t i = 0; i < pass->reading->count; i++) {
        style_track *track = &pass->tracks[i];
        const bool is_list = track->style.notation >= NQ_NOTATION_DIGITS;
        if (pass->reader->status == NQ_OK)
            (is_list ? nqi_close_last_list : nqi_gather_finish)(track);
        lists += is_list && boards ? track->boards : 0;
        boards = boards ? boards : track->boards;
        free(track->items);
        free(track->values);
    }
    free(pass->scratch);
    if (parser->rulers && !are_rulers_regular(parser, boards, lists) && (!pass->is_cut || !boards))
        add_doubt(&pass->doubts, parser->ruler);
    /* Above one board, such a line may show it too; above many, it is a header. */
    const doubts *headers = &parser->trail.headers;
    if (headers->count && (boards < 2 || headers->count >= SMALLEST_SOLVABLE - 1))
        add_doubt(&pass->doubts, headers->first);
}

void nqi_parse(file_pass *pass)
{
    nq_reader *reader = pass->reader;
    const file_reading *reading = pass->reading;
    file_parser parser = {.pass = pass};
    pass->size = reading->size;
    for (size_t i = 0; i < reading->count; i++)
        pass->tracks[i] = (style_track){.pass = pass, .style = reading->styles[i]};
    uint64_t characters = 0, board_lines = 0;
    for (text_line *line; (line = nqi_next_redrawn(reader, reading->problem));) {
        const bool is_skipped = parse_line(&parser, line);
        if (!line->continues) {
            pass->skipped += is_skipped && pass->board_lines == board_lines;
            board_lines = pass->board_lines;
            pass->distance++;
        }
        characters += line->length + 1;
        if (characters % CHARACTERS_PER_REPORT <= line->length &&
            !options_report(pass->options, -1))
            reader->status = NQ_STOPPED;
    }
    pass->is_cut = reader->place.until && (!reader->ended || reader->place.until < reader->end);
    finish(&parser);
}
