/* How a file is written. The styles that a sample suggests are each tried by parsing it, and the
 * one with the most merit leads. Others join it while they account for what it leaves in doubt. */
#include "base/u128.h"
#include "lib/check/passes.h"

#include <math.h>
#include <string.h>

#define HUGE_SIZE UINT32_MAX /* the sample ends inside the board, so only the file can tell N */

/* A right board is strong evidence for a style, and a well-formed wrong one is weaker. */
enum { RIGHT_MERIT = 16, FORMED_MERIT = 4, TELLING_ROWS = 8, COUNTED_COLUMNS = 1024 };
enum { MOST_CANDIDATES = 16, MOST_SIZES = 4, MOST_PAIRS = 5, MOST_JOINTS = 4 };
enum { SHORTEST_WRAPPED = 6, TELLING_STEPS = 3 };

/* How one style fared. */
typedef struct style_tally {
    uint64_t boards, right, faults, right_line;
    uint64_t formed;     /* right, or with one queen a row and most columns used */
    uint64_t plausible;  /* mostly on the board */
    uint64_t blocks;     /* grids of N by N squares, whatever they hold */
    uint64_t miscounted; /* with too few rows or queens, or too many */
    uint64_t merit, fitting, split, serial_steps, serial_stalls, additions, moves;
    uint32_t dress;         /* of a right board */
    uint32_t reach, spread; /* the largest; the last board's */
    bool has_zero;
    written_board first, last; /* but not what they point to */
} style_tally;

typedef struct trial_result {
    style_tally tallies[MOST_STYLES];
    uint64_t right;                        /* in all of them */
    uint64_t last_masks[NQ_MAX_LIST_SIZE]; /* they tell something only if there is one style */
    file_pass pass;
} trial_result;

typedef struct candidate_style {
    board_style style;
    uint32_t size;
    bool is_plain;  /* usual enough to be believed with no well-formed board */
    uint64_t score; /* 0 if it is not believed */
    style_tally tally;
    uint64_t skipped, doubts;
    nq_fault obstacle; /* why the file cannot be judged in this style, if it cannot */
} candidate_style;

typedef struct style_search {
    nq_reader *reader;
    bookmark start;     /* of the sample */
    file_reading blank; /* what is given, with no style */
    uint32_t base;
    nq_notation notation;                     /* if it is declared */
    candidate_style entries[MOST_CANDIDATES]; /* the best first; the rest have no score */
    bool is_settled;                          /* the first entry accounts for all of the sample */
    nq_fault obstacle;                        /* of any grids, to blame if there is no good entry */
    uint64_t binary_rows;                     /* of 0s and 1s as characters */
    bool is_framed; /* some grid's empty squares are blanks with bars all round */
} style_search;

/* The sample's line after `line`, or with NULL its first. */
static text_line *line_after(const style_search *search, const text_line *line)
{
    if (!line)
        search->reader->place = search->start;
    return nqi_next_redrawn(search->reader, search->blank.problem);
}

/* ---- Trials ---------------------------------------------------------------------------------- */

/* How many columns have a queen. */
static uint32_t spread_of(const written_board *board)
{
    bool used[COUNTED_COLUMNS] = {false};
    uint32_t spread = 0;
    for (const uint32_t *at = board->columns; at < board->columns + board->rows; at++) {
        spread += *at < COUNTED_COLUMNS ? !used[*at] : *at != NO_COLUMN;
        if (*at < COUNTED_COLUMNS)
            used[*at] = true;
    }
    return spread;
}

/* A trace adds a queen to the board before. A local search moves one, or swaps two. */
static void compare_with_last(style_tally *seen, const written_board *board, uint64_t *last_masks)
{
    const uint32_t queens = board->queens;
    uint32_t changed = 0;
    for (uint32_t row = 0; row < board->size; row++) {
        changed += board->masks[row] != last_masks[row];
        last_masks[row] = board->masks[row];
    }
    seen->additions +=
        changed == 1 && queens == seen->last.queens + 1 && queens > 1 && queens < board->size;
    seen->moves += seen->boards && changed && changed <= 2 && queens == board->size;
}

static void tally_board(const written_board *board, void *context)
{
    trial_result *result = context;
    style_tally *seen = &result->tallies[board->style];
    const nq_reason reason = board->fault.reason;
    const uint32_t size = board->size, spread = reason ? spread_of(board) : size;
    const bool is_ruler = reason && spread == size && counts_up(board);
    const bool is_spread =
        spread > 2 && !is_ruler && (2 * spread > size || (board->is_cut && spread >= TELLING_ROWS));
    seen->has_zero |= board->has_zero;
    if (board->is_cut && seen->boards)
        return;
    seen->faults += reason != NQ_REASON_NONE;
    seen->miscounted += board->count != size;
    if (board->is_surplus)
        return;
    if (size <= NQ_MAX_LIST_SIZE)
        compare_with_last(seen, board, result->last_masks);
    seen->split += board->is_split;
    seen->reach = board->reach > seen->reach ? board->reach : seen->reach;
    seen->right_line = seen->right ? seen->right_line : board->line;
    seen->right += !reason;
    result->right += !reason;
    seen->dress = !reason && seen->right <= 2 ? board->dress : seen->dress; /* past any prompt */
    seen->formed += !reason || (is_spread && (!board->is_flawed || board->is_cut));
    seen->plausible += 2 * board->fitting > board->count;
    seen->blocks += board->count == size && reason != NQ_REASON_ROW_LENGTH;
    const bool is_whole = is_spread && (board->count == size || board->is_cut);
    seen->merit += (uint64_t)spread * (!reason                 ? RIGHT_MERIT
                                       : is_whole              ? FORMED_MERIT
                                       : is_spread || is_ruler ? FORMED_MERIT / 2
                                                               : 0);
    seen->fitting += board->fitting;
    seen->spread = spread;
    const int32_t serial = board->serial, before = seen->last.serial;
    seen->serial_steps += seen->boards && board->count == size && serial == before + INT64_C(1);
    seen->serial_stalls += seen->boards && serial == before && (serial == 0 || serial == -1);
    if (!seen->boards++)
        seen->first = *board;
    seen->last = *board;
}

static trial_result try_reading(const style_search *search, file_reading reading, bool boards_only)
{
    trial_result result = {
        .pass = {search->reader, &reading, tally_board, &result, .boards_only = boards_only}};
    search->reader->place = search->start;
    nqi_parse(&result.pass);
    return result;
}

static file_reading reading_of(const style_search *search, const candidate_style *entry)
{
    file_reading reading = search->blank;
    reading.size = entry->size;
    reading.styles[reading.count++] = entry->style;
    return reading;
}

/* A first number that never moves may be the unused first place of an array that counts from 1. */
static bool has_serials(const style_search *search, const style_tally *seen, bool is_expected)
{
    const bool is_needed = is_expected || 2 * search->entries->tally.right < seen->boards;
    return (seen->first.is_set_off && (uint32_t)seen->first.serial <= 1) ||
           (seen->serial_steps && 2 * seen->serial_steps + 1 >= seen->boards) ||
           (seen->serial_stalls && seen->serial_stalls + 1 == seen->boards && is_needed);
}

/* Whether boards were meant, or the style only makes some out of other text. */
static bool is_believed(const style_search *search, const candidate_style *entry)
{
    const board_style *style = &entry->style;
    const style_tally *seen = &entry->tally;
    const uint32_t size = entry->size, queen = style->grid.queen;
    const bool is_expected = size == search->blank.size || search->blank.declared;
    const bool is_formed = 2 * seen->formed > seen->boards;
    const bool is_plausible = 2 * seen->plausible >= seen->boards;
    if (style->notation == NQ_NOTATION_COLUMNS && style->serial &&
        !has_serials(search, seen, is_expected))
        return false;
    if (seen->split > 2 * seen->right) /* any numbers can be cut into lengths of N */
        return false;
    if (style->notation == NQ_NOTATION_COLUMNS && seen->spread > 2 && 2 * seen->reach <= size)
        return false; /* several numbers for each queen */
    if (style->notation == NQ_NOTATION_DIGITS &&
        seen->boards == 1) /* 14200 is a count, and 2023 a year */
        return search->blank.declared ||
               (seen->fitting == size && (seen->right || size > 5 || !style->dress) &&
                (is_expected || (seen->spread + 1 >= size && (size > 5 || !search->blank.size))));
    if (style->notation == NQ_NOTATION_DIGITS)
        return 2 * seen->formed >= seen->boards || (is_plausible && !seen->miscounted);
    if (seen->right || style->wrapped || style->grid.cells >= CELLS_PLACES)
        return seen->right;
    if (is_formed || !entry->is_plain || style->notation == NQ_NOTATION_FEN)
        return is_formed || entry->is_plain;
    if (style->notation != NQ_NOTATION_GRID)
        return is_plausible && (is_expected || size > (style->dress ? 3U : 2U));
    const bool is_binary = queen == '1' && size > 2 && (style->grid.spaced || seen->fitting > 1);
    return (seen->blocks && size > 2) || (seen->merit && size > 3) ||
           (seen->fitting && (is_queen_sign(queen) || is_binary));
}

static candidate_style scored(const style_search *search, candidate_style entry, uint32_t row_base,
                              uint32_t base)
{
    entry.style.row_base = row_base;
    entry.style.base = base;
    trial_result result = try_reading(search, reading_of(search, &entry), true);
    if (result.tallies->right && result.tallies->dress != entry.style.dress) {
        entry.style.dress = result.tallies->dress;
        result = try_reading(search, reading_of(search, &entry), true);
    }
    entry.tally = *result.tallies;
    entry.skipped = result.pass.skipped;
    entry.doubts = result.pass.doubts.count;
    const int signs = (entry.tally.serial_steps > 1) + (entry.size == search->blank.size);
    const bool counts = entry.tally.boards && is_believed(search, &entry);
    entry.score = counts ? (entry.tally.merit + 1) << signs : 0;
    return entry;
}

static bool is_better(const candidate_style *a, const candidate_style *b)
{
    if (a->score != b->score)
        return a->score > b->score;
    return a->tally.miscounted * b->tally.boards < b->tally.miscounted * a->tally.boards;
}

/* Numbers count from 0 if there is a 0, unless several more boards are good from 1. */
static candidate_style fit_bases(const style_search *search, candidate_style entry)
{
    candidate_style best = scored(search, entry, 1, 1);
    if (best.tally.has_zero) {
        candidate_style next = scored(search, entry, 0, 0);
        if (next.tally.right ? next.tally.right + 1 >= best.tally.right
                             : !best.tally.right && next.tally.formed + 1 >= best.tally.formed)
            best = next;
        /* Where words name the two numbers, as in x[0] = 1, they may count differently. */
        const bool is_worded = entry.style.notation == NQ_NOTATION_PAIRS && entry.style.joint > ',';
        for (uint32_t base = 0; is_worded && base < 2; base++)
            if ((next = scored(search, entry, !base, base)).tally.right > best.tally.right)
                best = next;
    }
    if (search->base != BASE_UNKNOWN)
        best.style.base = best.style.row_base = search->base;
    return best;
}

/* N is the given one if it has a right board; or that of the most right boards, or of the first. */
static candidate_style fit_size(const style_search *search, candidate_style entry, vote_poll sizes)
{
    const uint32_t given = search->blank.size;
    candidate_style best = entry, rival = entry;
    nqi_vote(&sizes, given, sizes.at->second, given ? UINT32_MAX : 0);
    for (const struct candidate *size = sizes.at; size < sizes.at + MOST_SIZES; size++) {
        entry.size = size->first;
        entry.style.dress = size->second;
        if (entry.size < 2 || entry.size > NQ_MAX_SIZE)
            continue;
        const candidate_style next = fit_bases(search, entry);
        const style_tally *own = &next.tally, *other = &best.tally;
        if (!own->right || !next.score || !other->right || !best.score || next.size == best.size) {
            best = is_better(&next, &best) ? next : best;
        } else if (best.size != given) {
            const bool wins = own->right != other->right ? own->right > other->right
                                                         : own->right_line < other->right_line;
            /* One list that was cut short may be a solution by chance. */
            if (entry.style.notation <= NQ_NOTATION_GRID ||
                size->votes > 2 * (uint64_t)next.size + 2)
                rival = wins ? best : next;
            best = wins ? next : best;
        }
    }
    if (!given && rival.tally.right)
        best.obstacle =
            fault_of(NQ_REASON_TWO_SIZES, rival.tally.right_line, rival.size, best.size);
    return best;
}

static void enter(style_search *search, const candidate_style *entry)
{
    if (!entry->score)
        return;
    size_t at = 0;
    while (at + 1 < MOST_CANDIDATES && search->entries[at].score)
        at++;
    for (; at && is_better(entry, &search->entries[at - 1]); at--)
        search->entries[at] = search->entries[at - 1];
    search->entries[at] = *entry;
    if (!at && entry->tally.right && !entry->tally.faults &&
        entry->skipped < entry->tally.right * entry->size)
        search->is_settled =
            !try_reading(search, reading_of(search, entry), false).pass.doubts.count;
}

static bool is_open_to(const style_search *search, nq_notation notation)
{
    return !search->is_settled && (!search->blank.declared || search->notation == notation);
}

/* ---- Styles of numbers and letters ----------------------------------------------------------- */

/* The largest number may tell N, if boards run together or have lost a queen or two. */
static void vote_for_size(const written_board *board, void *poll)
{
    if (board->is_cut && board->count > NQ_MAX_GRID_SIZE && board->reach > NQ_MAX_GRID_SIZE)
        nqi_vote(poll, HUGE_SIZE, board->dress, board->count + 1);
    else if (board->fitting || board->reach == board->count)
        nqi_vote(poll, (uint32_t)board->count, board->dress, board->fitting + 1);
    if (board->reach >= SMALLEST_SOLVABLE && board->reach <= board->count + 2)
        nqi_vote(poll, board->reach, board->dress, 1);
}

static void try_style(style_search *search, board_style style, bool is_plain)
{
    if (!is_open_to(search, style.notation))
        return;
    const file_reading reading = reading_of(search, &(candidate_style){.style = style});
    vote_poll sizes = {0};
    search->reader->place = search->start;
    nqi_parse(&(file_pass){search->reader, &reading, vote_for_size, &sizes, .boards_only = true});
    candidate_style entry = {.style = style, .size = search->blank.size, .is_plain = is_plain};
    if (sizes.at->first == HUGE_SIZE && !style.wrapped) {
        entry.style.base = entry.style.row_base = search->base;
        entry.style.dress = sizes.at->second;
        entry.score = UINT64_MAX;
        search->is_settled = true;
    } else if (sizes.count) {
        entry = fit_size(search, entry, sizes);
    }
    if (!style.wrapped || entry.size >= SHORTEST_WRAPPED || entry.size == search->blank.size)
        enter(search, &entry);
}

/* What stands between numbers, with whether it names a row or a column. Also notes any steps. */
static vote_poll poll_joints(style_search *search)
{
    vote_poll poll = {0};
    uint64_t steps = 0, placings = 0;
    for (text_line *line = NULL; (line = line_after(search, line));) {
        const line_numbers *numbers = nqi_numbers(line);
        for (const text_number *at = numbers->at + 1; at < numbers->end; at++)
            nqi_vote(&poll, at->joint,
                     line->has_words &&
                         nqi_mentions(line, at[-1].end, at->start, COLUMN_WORDS U"行 "),
                     1);
        if (steps < TELLING_STEPS && numbers->count > 1 && line->has_words) {
            steps += mentions(line, STEP_WORDS);
            placings += mentions(line, PLACING_WORDS);
        }
    }
    search->blank.has_steps = steps >= TELLING_STEPS || (steps && placings >= TELLING_STEPS);
    return poll;
}

/* Unless N is given, only a file of one line can be the board of one square. */
static void try_lone_square(style_search *search)
{
    candidate_style lone = {.style.notation = NQ_NOTATION_COLUMNS, .size = 1};
    lone = scored(search, lone, 0, search->base);
    const bool is_alone =
        lone.tally.boards == 1 && lone.tally.fitting && !lone.skipped && search->reader->ended;
    lone.score = search->blank.size ? lone.tally.boards * (search->blank.size == 1) : is_alone;
    enter(search, &lone);
}

/* ---- Styles of grids ------------------------------------------------------------------------- */

/* A line or a JSON string of two characters, one of them only once, is a row even if they usually
 * part squares. */
static void vote_for_row(vote_poll *poll, const uint32_t *chars, uint32_t length)
{
    if (length < SMALLEST_SOLVABLE)
        return;
    const uint32_t usual = chars[chars[0] == chars[1] ? 0 : 2];
    uint32_t odd = 0, count = 0;
    for (uint32_t at = 0; at < length && count < 2; at++)
        if (chars[at] != usual) {
            odd = chars[at];
            count++;
        }
    if (count == 1 && class_of(odd) != CHAR_SPACE)
        nqi_vote(poll, usual, odd, 1);
}

static void vote_for_cells(vote_poll *poll, const text_line *line)
{
    const text_cell *const all = line->cells, *const last = all + line->cell_count;
    uint32_t signs = 0, changes = 0;
    for (const text_cell *at = all; at < last; at++) {
        signs += is_rule_sign(at->symbol);
        changes += at > all && at->symbol != at[-1].symbol;
    }
    if (line->cell_count > 2 && !changes && all->symbol != NOT_A_CHARACTER)
        nqi_vote(poll, all->symbol, 0, 1); /* a board with no queens, or a rule */
    for (const text_cell *at = all; at + 2 < last && (signs < line->cell_count || changes <= 2);
         at++) {
        const uint32_t a = at[0].symbol, b = at[1].symbol, c = at[2].symbol;
        const uint32_t usual = b == c ? b : a, odd = a ^ b ^ c;
        if (at[1].parting != PARTED_BY_GROUP && at[2].parting != PARTED_BY_GROUP &&
            (a == b || b == c || a == c) && usual != odd && usual != NOT_A_CHARACTER &&
            odd != NOT_A_CHARACTER)
            nqi_vote(poll, usual, odd, 1);
    }
}

/* Pairs of symbols: the empty square's, and then the queen's or 0. */
static vote_poll poll_symbols(const style_search *search, cell_kind kind)
{
    vote_poll poll = {0};
    for (text_line *line = NULL; (line = line_after(search, line));) {
        nqi_split_cells(line, &(grid_style){.cells = kind, .queen = 'Q', .empty = BLANK});
        vote_for_cells(&poll, line);
        for (uint32_t start = 0, end = 0; kind == CELLS_CHARACTERS && end <= line->length; end++)
            if (line->chars[end] == '"' || end == line->length) {
                vote_for_row(&poll, line->chars + start, end - start);
                start = end + 1;
            }
    }
    return poll;
}

/* How the sample's squares are laid out. Rows are those with a queen, and runs are any. */
typedef struct grid_layout {
    vote_poll sizes, blank_sizes;
    uint64_t rows, spaced, uneven, numbered, with_empty, with_other, unframed, runs, spaced_runs;
    /* Of the lines that have only squares. */
    uint64_t squares, queens, abreast, first_line;
    uint32_t widest, narrowest;
} grid_layout;

static uint32_t square_root(uint32_t square)
{
    const uint32_t root = (uint32_t)sqrt(square);
    return root * root == square && root >= SMALLEST_SOLVABLE ? root : square;
}

static void count_row(grid_layout *seen, const grid_style *style, const text_line *line,
                      grid_row row)
{
    const uint32_t width = row.width;
    seen->runs += width > 2;
    seen->spaced_runs += width > 2 && row.words == width;
    if (row.is_uniform && width > 2) {
        nqi_vote(&seen->blank_sizes, width, 0, 2);
        nqi_vote(&seen->blank_sizes, square_root(width), 0, 1);
    }
    if (row.is_uniform || width < (row.is_digits || width < line->cell_count ? 3U : 2U))
        return;
    const uint32_t each = row.queens > 2 && width % row.queens == 0 && width / row.queens > 2
                              ? width / row.queens
                              : width;
    nqi_vote(&seen->sizes, each, 0, width / each);
    if (each == width && square_root(width) < width && row.queens > 1)
        nqi_vote(&seen->sizes, square_root(width), 0, 1);
    uint32_t others = 0;
    for (uint32_t i = 0; i < width; i++)
        others += row.cells[i].symbol == style->other_empty;
    seen->rows++;
    seen->spaced += row.words == width;
    seen->uneven += row.words > 1 && row.words < width && row.queens < 2;
    seen->numbered += row.cells > line->cells && is_digit(row.cells[-1].symbol) &&
                      row.cells->parting == PARTED_BY_GAP;
    seen->with_empty += others + row.queens < width;
    seen->with_other += others > 0;
}

static void count_line(grid_layout *seen, const grid_style *style, const text_line *line)
{
    const uint32_t count = line->cell_count, queens = line->queen_count;
    if (!count || line->square_count < count)
        return;
    seen->first_line = seen->first_line ? seen->first_line : line->number;
    seen->squares += count;
    seen->queens += queens;
    seen->widest = count > seen->widest ? count : seen->widest;
    seen->narrowest = seen->narrowest && seen->narrowest < count ? seen->narrowest : count;
    seen->abreast += queens > 1 && count % queens == 0 && count / queens >= SMALLEST_SOLVABLE &&
                     queens % (count / queens) && !line->continues;
    seen->unframed += style->empty == BLANK && line->cells->role == QUEEN_SQUARE &&
                      !mark_before(line, line->cells->start) &&
                      nqi_nearest_mark(line, line->cells->end, 1) == '|';
}

/* Why the grids cannot be read, if it seems so: squares for each queen tell N, however the lines
 * are broken. `wanted` is set if that holds even though some boards come out right. */
static nq_fault find_obstacle(const grid_layout *seen, uint32_t given)
{
    const uint64_t queens = seen->queens;
    const uint64_t size = queens && seen->squares % queens == 0 ? seen->squares / queens : 0;
    const bool is_abreast =
        size && seen->abreast >= size && 2 * seen->abreast > seen->rows && seen->widest % size == 0;
    if (is_abreast || seen->unframed || (2 * seen->uneven > seen->rows && seen->uneven > 1))
        return fault_of(NQ_REASON_LAYOUT, seen->first_line, 0, is_abreast);
    const bool is_wrapped =
        size >= SMALLEST_SOLVABLE && queens % size == 0 && seen->widest < size &&
        (queens == size || size == given || seen->widest == 1 || seen->narrowest < seen->widest);
    return is_wrapped ? fault_of(NQ_REASON_LAYOUT, seen->first_line, seen->widest, 0)
                      : (nq_fault){0};
}

/* The queens' places give the squares' places. They are believed if most rows have a blank one. */
static void try_places(style_search *search, grid_style grid)
{
    uint32_t least = UINT32_MAX, most = 0, stride = 0;
    uint64_t rows = 0, gapped = 0;
    grid_row row;
    if (!is_open_to(search, NQ_NOTATION_GRID))
        return;
    for (text_line *line = NULL; (line = line_after(search, line));) {
        const uint32_t queens = nqi_find_places(line, &grid, &row) ? row.queens : 0;
        for (uint32_t i = 0; i < queens; i++) {
            const uint32_t place = row.columns[i];
            stride = rows++ ? common_divisor(stride, distance_between(place, least)) : 0;
            least = place < least ? place : least;
            most = place > most ? place : most;
        }
    }
    grid.origin = least;
    grid.stride = stride;
    for (text_line *line = NULL; stride && (line = line_after(search, line));)
        gapped += nqi_find_places(line, &grid, &row) && row.words < row.width;
    if (2 * gapped <= rows || rows < SMALLEST_SOLVABLE)
        return;
    vote_poll sizes = {0};
    nqi_vote(&sizes, (most - least) / stride + 1, 0, 1);
    const candidate_style entry =
        fit_size(search, (candidate_style){.style = {NQ_NOTATION_GRID, .grid = grid}}, sizes);
    if (!search->obstacle.reason && is_queen_sign(grid.queen))
        search->obstacle.reason = NQ_REASON_LAYOUT;
    enter(search, &entry);
}

/* A rule of dashes may look just like a row of empty squares, if there is one to every board. */
static candidate_style fit_rules(const style_search *search, candidate_style plain)
{
    candidate_style ruled = plain;
    ruled.style.ruled = true;
    if (plain.score && !is_alphanumeric(plain.style.grid.empty))
        ruled = scored(search, ruled, plain.style.row_base, plain.style.base);
    const uint64_t rules = ruled.skipped - plain.skipped;
    const bool is_regular =
        rules > (plain.style.grid.empty == '.') && rules + 1 >= ruled.tally.boards;
    const bool is_sound = ruled.score >= plain.score && ruled.doubts <= plain.doubts &&
                          ruled.tally.miscounted <= plain.tally.miscounted;
    return is_regular && is_sound ? ruled : plain;
}

static void try_grid(style_search *search, cell_kind cells, uint32_t queen, uint32_t empty,
                     uint32_t other_empty)
{
    if (!is_open_to(search, NQ_NOTATION_GRID) || queen == BLANK)
        return;
    grid_style grid = {cells, queen ? queen : NO_SYMBOL, empty, .other_empty = other_empty};
    grid_layout seen = {0};
    for (text_line *line = NULL; (line = line_after(search, line));) {
        nqi_split_cells(line, &grid);
        count_line(&seen, &grid, line);
        for (grid_row run = {0}; nqi_next_run(line, &run);)
            count_row(&seen, &grid, line, run);
    }
    if (other_empty && (2 * seen.with_empty < seen.rows || 2 * seen.with_other < seen.rows))
        return;
    const uint64_t rows = seen.rows ? seen.rows : seen.runs;
    const nq_fault obstacle = find_obstacle(&seen, search->blank.size);
    const bool is_binary = empty == '0' && queen <= '1' && !other_empty;
    grid.spaced = 2 * (seen.rows ? seen.spaced : seen.spaced_runs) > rows;
    grid.numbered = is_digit(empty) && 3 * seen.numbered > seen.rows;
    search->is_framed |= (empty == BLANK || other_empty == BLANK) &&
                         seen.rows >= SMALLEST_SOLVABLE - 1 && !seen.unframed;
    if (!search->obstacle.reason && (obstacle.found || !is_digit(empty)))
        search->obstacle = obstacle;
    /* As words, all numbers but 0 are queens. Among mostly 1s, a 7 is a mistake and not a queen. */
    if (rows <= (cells == CELLS_WORDS && is_binary ? 2 * search->binary_rows : 0))
        return;
    search->binary_rows = is_binary && queen == '1' ? rows : search->binary_rows;
    const bool is_reversed = is_queen_sign(empty) || queen == '.' || (empty == '1' && queen == '0');
    const bool is_list = is_digit(empty) && (!queen || is_digit(queen)) && !is_binary;
    candidate_style entry = {.style = {NQ_NOTATION_GRID, .grid = grid},
                             .is_plain = !other_empty && !is_list && !is_reversed};
    entry = fit_rules(search, fit_size(search, entry, seen.rows ? seen.sizes : seen.blank_sizes));
    if (obstacle.reason && (obstacle.wanted || !entry.tally.right))
        entry.obstacle = obstacle;
    enter(search, &entry);
}

/* Tries the commonest pairs of symbols; and three together, for boards that are chequered or that
 * mark the attacked squares. Returns those pairs. */
static vote_poll try_symbols(style_search *search, cell_kind cells)
{
    vote_poll pairs = {0}, singles = {0};
    if (is_open_to(search, NQ_NOTATION_GRID))
        pairs = poll_symbols(search, cells);
    for (const struct candidate *pair = pairs.at; pair < pairs.at + MOST_PAIRS && pair->votes;
         pair++) {
        if (cells == CELLS_WORDS ? pair->first != '1' : pair->first != '0' || pair->second != '1')
            try_grid(search, cells, pair->second, pair->first, 0);
        nqi_vote(&singles, pair->first, 0, pair->second ? pair->votes : 0);
        nqi_vote(&singles, pair->second, 0, pair->second ? pair->votes : 0);
    }
    const struct candidate *all = singles.at;
    for (size_t i = 0; i < MOST_PAIRS && all[i].votes && all[2].votes; i++)
        try_grid(search, cells, all[i].first, all[i == 0].first, all[i < 2 ? 2 : 1].first);
    return pairs;
}

static void try_grids(style_search *search)
{
    try_grid(search, CELLS_CHARACTERS, '1', '0', 0);
    vote_poll pairs = try_symbols(search, CELLS_CHARACTERS);
    try_symbols(search, CELLS_WORDS);
    if (pairs.at->first != '.' || pairs.at->second != 'Q')
        try_grid(search, CELLS_CHARACTERS, 'Q', '.', 0);
    /* Places cannot show a short row, so they are not for blanks that have bars all round. */
    nqi_vote(&pairs, BLANK, 'Q', UINT32_MAX);
    for (const struct candidate *pair = pairs.at;
         pair <= pairs.at + MOST_PAIRS && !search->is_framed; pair++) {
        if (pair->second)
            try_places(search, (grid_style){CELLS_PLACES, pair->second, .empty = pair->first});
        if (pair->second >= 0x80)
            try_places(search, (grid_style){CELLS_WIDE_PLACES, pair->second, .empty = pair->first});
    }
}

/* ---- The reading ----------------------------------------------------------------------------- */

/* The usual styles come first, since one that accounts for everything ends the search. */
static void try_styles(style_search *search)
{
    const vote_poll joints = poll_joints(search);
    try_style(search, (board_style){.notation = NQ_NOTATION_COLUMNS}, true);
    try_style(search, (board_style){.notation = NQ_NOTATION_FEN}, true);
    try_style(search, (board_style){.notation = NQ_NOTATION_CHESS}, true);
    try_style(search, (board_style){.notation = NQ_NOTATION_PAIRS, .bracketed = true}, true);
    try_style(search, (board_style){.notation = NQ_NOTATION_DIGITS}, true);
    try_grids(search);
    try_style(search, (board_style){.notation = NQ_NOTATION_COLUMNS, .serial = true}, true);
    try_style(search, (board_style){.notation = NQ_NOTATION_CHESS, .worded = true}, false);
    for (const struct candidate *at = joints.at; at < joints.at + MOST_JOINTS && at->votes; at++) {
        board_style style = {.notation = NQ_NOTATION_PAIRS, .joint = at->first};
        try_style(search, style, style.joint == ',' || at->second);
        style.notation = NQ_NOTATION_COLUMNS;
        if (style.joint && style.joint != ',')
            try_style(search, style, false);
    }
    if (!search->entries->tally.right)
        try_style(search, (board_style){.notation = NQ_NOTATION_COLUMNS, .wrapped = true}, false);
    if (!search->entries->score)
        try_lone_square(search);
}

static size_t add_style(file_reading *reading, board_style style)
{
    size_t at = reading->count++;
    for (; at && reading->styles[at - 1].notation > style.notation; at--)
        reading->styles[at] = reading->styles[at - 1];
    reading->styles[at] = style;
    return at;
}

static bool has_columns(const file_reading *reading)
{
    return reading->styles[reading->count - 1].notation == NQ_NOTATION_COLUMNS;
}

/* Whether a second style's boards were meant as such. One that comes but once, above the leader's,
 * is a header unless it could be the leader's only board again. A number with words is a name's. */
static bool is_meant(const candidate_style *entry, const style_tally *own,
                     const style_tally *leader)
{
    const nq_notation notation = entry->style.notation;
    const bool is_whole = entry->is_plain && 2 * own->miscounted < own->boards + own->right &&
                          (notation == NQ_NOTATION_GRID || own->plausible == own->boards);
    if (own->boards == 1 && !own->right && notation > NQ_NOTATION_GRID) {
        const bool is_above = own->first.line < leader->first.line;
        if (notation == NQ_NOTATION_DIGITS ? is_above || entry->style.dress
                                           : is_above && (leader->boards > 1 || own->spread < 2))
            return false;
    }
    return notation == NQ_NOTATION_FEN || is_whole || 2 * own->formed > own->boards;
}

/* Programs often show each solution twice, as a list and as a grid, and both must be right. */
static trial_result add_companions(const style_search *search, file_reading *reading)
{
    trial_result now = try_reading(search, *reading, false);
    for (size_t i = 1; i < MOST_CANDIDATES && reading->count + 1 < MOST_STYLES; i++) {
        const candidate_style *entry = &search->entries[i];
        if (!entry->score || (entry->style.notation == NQ_NOTATION_COLUMNS && has_columns(reading)))
            continue;
        file_reading next = *reading;
        const size_t index = add_style(&next, entry->style);
        const trial_result result = try_reading(search, next, false);
        const style_tally *own = &result.tallies[index];
        const bool helps =
            result.pass.doubts.count < now.pass.doubts.count || own->right > own->faults;
        if (helps && result.right - own->right >= now.right &&
            is_meant(entry, own, &search->entries->tally)) {
            *reading = next;
            now = result;
        }
    }
    return now;
}

/* Only the last board is right, and a move leads to each, or it alone is called a solution. */
static bool converges(const style_tally *seen)
{
    return seen->right == 1 && !seen->last.fault.reason && seen->boards > 1 &&
           ((seen->boards > 2 && seen->moves + 1 == seen->boards) ||
            (seen->last.label.says & SAYS_SOLUTION &&
             !(seen->first.label.says & (SAYS_SOLUTION | SAYS_ONE))));
}

static file_reading read_sample(style_search *search)
{
    nq_reader *reader = search->reader;
    try_styles(search);
    const candidate_style *leader = search->entries;
    /* A file that shows itself to be something else needs well-formed boards to be believed. */
    if (reader->kind && strstr("source error program document picture dimacs", reader->kind) &&
        (!leader->tally.formed || !strcmp(reader->kind, "picture")))
        nqi_refuse(reader, nqi_boardless(reader));
    const bool is_blocked = !leader->score || (!leader->tally.formed && search->obstacle.found);
    if (leader->obstacle.reason || (is_blocked && search->obstacle.reason))
        nqi_refuse(reader, reader->unsure_line       ? nqi_boardless(reader)
                           : leader->obstacle.reason ? leader->obstacle
                                                     : search->obstacle);
    if (!leader->score)
        return search->blank;
    file_reading reading = reading_of(search, leader);
    reading.builds_up = leader->tally.additions > 1;
    reading.converges = converges(&leader->tally);
    if (!search->is_settled && reading.size > 1) {
        /* With nothing right and most of it unread, the faults may be the reading's own. */
        const trial_result result = add_companions(search, &reading);
        if (!result.right && result.pass.doubts.count > 2 * leader->tally.boards &&
            !leader->tally.formed)
            nqi_refuse(reader, result.pass.doubts.first);
    }
    /* A whole list of columns is a board wherever it turns up. */
    if (!reading.declared && reading.size > 1 && !has_columns(&reading))
        add_style(&reading, (board_style){NQ_NOTATION_COLUMNS, search->base, .dress = NO_DRESS});
    return reading;
}

file_reading nqi_find_reading(nq_reader *reader, const nq_problem *problem, uint32_t flags,
                              uint32_t most)
{
    const uint32_t notation = flags / NQ_CHECK_NOTATION(0);
    const uint32_t base = flags & NQ_CHECK_FROM_0 ? 0 : flags & NQ_CHECK_FROM_1 ? 1 : BASE_UNKNOWN;
    const file_reading blank = {problem, problem ? problem->size : 0, .declared = notation > 0};
    file_reading reading = blank;
    for (bookmark start = {0}; blank.size <= most; start = reader->place) {
        start.until = start.at + SAMPLE_BYTES;
        nqi_hold(reader, start.until + SAMPLE_BYTES / 2);
        if (start.at > NQ_MAX_PREAMBLE)
            nqi_refuse(reader, fault_of(NQ_REASON_NO_BOARD, 0, 0, NQ_MAX_PREAMBLE));
        if (reader->status != NQ_OK)
            break;
        reading = read_sample(
            &(style_search){reader, start, blank, base, .notation = (nq_notation)(notation - 1)});
        if (reading.count || (reader->ended && reader->end <= start.until))
            break;
        /* A board may begin in the second half of a sample, so only the first is left behind. */
        reader->place = start;
        while (nqi_next_line(reader) && reader->place.at < start.at + SAMPLE_BYTES / 2)
            continue;
    }
    const uint32_t size = problem ? problem->size : reading.size;
    if (!reading.count && !size)
        nqi_refuse(reader, nqi_boardless(reader));
    else if (size > most || (!size && most < NQ_MAX_SIZE))
        nqi_refuse(reader, fault_of(NQ_REASON_TOO_LARGE, 0, size, most));
    return reading;
}
