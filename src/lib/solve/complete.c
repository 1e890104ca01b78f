/* Completion. The board is reduced to its open squares and lines, and three methods take turns at
 * it, as each is quick on boards that stall the others. */
#include "lib/options.h"
#include "lib/solve/solver.h"

#include <stdlib.h>
#include <string.h>

enum { UNNUMBERED = 0, TAKEN = UINT16_MAX };

/* A square's lines on the whole board, numbered below 6 * size. */
static inline open_square whole_lines(const nq_problem *problem, uint32_t row, uint32_t column)
{
    const uint32_t size = problem->size;
    uint64_t lines[MOST_LINES_THROUGH] = {0};
    if (rules_lines_through(problem, (nq_square){row, column}, lines) < DIRECTIONS - 1)
        lines[2] = lines[1] + size;
    return (open_square){{(uint16_t)row, (uint16_t)(size + lines[0]), (uint16_t)(size + lines[1]),
                          (uint16_t)(size + lines[2])}};
}

/* Marks the lines of the forced queens as taken, and counts the squares. The other rows get
 * NQ_NONE, a column too far off for any leap. */
static bool place_forced(const nq_problem *problem, const uint64_t *allowed, uint16_t *number,
                         uint32_t *columns, size_t *most_squares)
{
    const uint32_t size = problem->size;
    const size_t words = words_for(size);
    for (uint32_t row = 0; row < size; row++) {
        size_t count = 0;
        for (size_t word = 0; word < words; word++) {
            const uint64_t bits = allowed[row * words + word];
            count += (size_t)__builtin_popcountll(bits);
            if (bits)
                columns[row] = (uint32_t)word * 64 + (uint32_t)__builtin_ctzll(bits);
        }
        *most_squares += count;
        if (count != 1) {
            columns[row] = NQ_NONE;
            continue;
        }
        if (rules_leapt_on(problem, (nq_square){row, columns[row]}, columns, row))
            return false;
        const open_square queen = whole_lines(problem, row, columns[row]);
        for (size_t direction = 0; direction < DIRECTIONS; direction++) {
            if (number[queen.line[direction]] == TAKEN)
                return false;
            number[queen.line[direction]] = TAKEN;
        }
    }
    return true;
}

static inline void add_square(open_board *board, uint16_t *number, open_square square)
{
    for (size_t direction = 0; direction < DIRECTIONS; direction++)
        if (number[square.line[direction]] == TAKEN)
            return;
    for (size_t direction = 0; direction < DIRECTIONS; direction++) {
        uint16_t *line = &number[square.line[direction]];
        if (direction >= DIAGONAL && *line == UNNUMBERED)
            *line = (uint16_t)board->lines++;
        square.line[direction] = *line;
        board->first[*line]++;
    }
    board->squares[board->square_count++] = square;
}

ALWAYS_INLINE void add_squares(const nq_problem *problem, open_board *board, uint16_t *number,
                               const uint64_t *allowed, const uint32_t *columns)
{
    const uint32_t size = problem->size;
    const size_t words = words_for(size);
    for (uint32_t row = 0; row < size; row++)
        for (uint32_t word = 0; word < words; word++)
            FOR_EACH_BIT(bit, allowed[row * words + word])
                if (!rules_leapt_on(problem, (nq_square){row, word * 64 + bit}, columns, size))
                    add_square(board, number, whole_lines(problem, row, word * 64 + bit));
}

/* Turns the lines' lengths in `first` into their starts, and fills in their members. */
static void list_members(open_board *board)
{
    for (uint32_t line = 0; line < board->lines; line++)
        board->first[line + 1] += board->first[line];
    for (uint32_t square = board->square_count; square-- > 0;)
        for (size_t direction = 0; direction < DIRECTIONS; direction++)
            board->members[--board->first[board->squares[square].line[direction]]] = square;
}

static nq_square whole_square(const open_board *board, uint32_t square)
{
    const uint16_t *lines = board->squares[square].line;
    return (nq_square){board->origin[lines[ROW]], board->origin[lines[COLUMN]]};
}

static nq_status list_leaps(open_board *board, const nq_problem *problem)
{
    const uint64_t leaps = rules_piece(problem)->leaps;
    const size_t size = problem->size;
    board->leaps = 4 * bits_in(leaps);
    uint32_t *next = board->leapt =
        owned(board, calloc((size_t)board->square_count * board->leaps + 1, sizeof *next));
    uint32_t *grid = owned(board, calloc(size * size, sizeof *grid)); /* open squares, from 1 */
    if (board->lacks_memory)
        return NQ_ERROR_MEMORY;
    for (uint32_t square = 0; square < board->square_count; square++)
        grid[whole_square(board, square).row * size + whole_square(board, square).column] =
            square + 1;
    for (uint32_t square = 0; square < board->square_count; square++)
        FOR_EACH_BIT(leap, leaps)
            for (uint32_t way = 0; way < 4; way++) {
                nq_square to = whole_square(board, square);
                to.row += way & 1 ? leap / 8 : -(leap / 8);
                to.column += way & 2 ? leap % 8 : -(leap % 8);
                const uint32_t there =
                    to.row < size && to.column < size ? grid[to.row * size + to.column] : 0;
                *next++ = there ? there - 1 : square;
            }
    return NQ_OK;
}

nq_status nqi_open_board_init(open_board *board, const nq_problem *problem, const uint64_t *allowed,
                              uint32_t *columns)
{
    *board = (open_board){0};
    const uint32_t size = problem->size;
    /* From the whole board's lines to the open ones. Only a diagonal can be UNNUMBERED. */
    uint16_t number[MOST_LINES] = {0};
    size_t most_squares = 0;
    if (!place_forced(problem, allowed, number, columns, &most_squares) || !most_squares)
        return NQ_NO_SOLUTION;

    board->squares = owned(board, calloc(most_squares, sizeof *board->squares));
    board->members = owned(board, calloc(most_squares * DIRECTIONS, sizeof *board->members));
    board->first = owned(board, calloc(6 * (size_t)size, sizeof *board->first));
    board->origin = owned(board, calloc(2 * (size_t)size, sizeof *board->origin));
    if (board->lacks_memory)
        return NQ_ERROR_MEMORY;

    for (uint32_t line = 0; line < 2 * size; line++)
        if (number[line] != TAKEN) {
            board->origin[board->lines] = (uint16_t)(line < size ? line : line - size);
            number[line] = (uint16_t)board->lines++;
        }
    board->size = board->lines / 2;
    WITH_RULES(problem, add_squares, board, number, allowed, columns);
    list_members(board);
    for (uint32_t line = 0; line < 2 * board->size; line++)
        if (board->first[line] == board->first[line + 1])
            return NQ_NO_SOLUTION;
    return rules_piece(problem)->leaps ? list_leaps(board, problem) : NQ_OK;
}

void nqi_open_board_release(open_board *board)
{
    while (board->block_count)
        free(board->blocks[--board->block_count]);
}

/* ---- Taking turns ---------------------------------------------------------------------------- */

enum { TURN = 1 << 17 }; /* a few tenths of a millisecond */

static nq_status take_turns(open_board *board, const nq_options *options, random_source dice,
                            uint32_t *queens)
{
    random_source *variety = options->random ? &dice : NULL;
    exact_search *plain = nqi_exact_new(board, variety, NULL);
    /* Most small boards are over before the others could be set up. */
    nq_status status = board->lacks_memory ? NQ_ERROR_MEMORY : nqi_exact_run(plain, TURN, queens);
    if (status != NQ_STOPPED)
        return status;

    uint32_t *shares = owned(board, calloc(board->square_count, sizeof *shares));
    exact_search *weighed = nqi_exact_new(board, variety, shares);
    repair *walk = nqi_repair_new(board, &dice, shares);
    if (board->lacks_memory)
        return NQ_ERROR_MEMORY;

    /* A small, sparse board is the plain search's best case, and a large one its worst. */
    const bool is_small = board->size <= NARROW_ROWS;
    const bool is_sparse = board->square_count <= NARROW_WIDTH * board->size;
    const int64_t plain_turn = !is_small ? TURN / 4 : is_sparse ? 12 * TURN : TURN;
    while (status == NQ_STOPPED && options_report(options, -1)) {
        status = nqi_exact_run(weighed, TURN, queens);
        if (status == NQ_STOPPED)
            status = nqi_repair_run(walk, TURN / 2, queens);
        if (status == NQ_STOPPED)
            status = nqi_exact_run(plain, plain_turn, queens);
    }
    return status;
}

nq_status nqi_complete(const nq_problem *problem, const uint64_t *allowed,
                       const nq_options *options, uint32_t *columns)
{
    if (rules_are_unsolvable(problem))
        return NQ_NO_SOLUTION;
    random_source dice = {options->seed};
    /* The methods branch on rows and columns alone, so a small region is best found by masks. */
    if (problem->regions) {
        partial_board masks;
        nqi_partial_start(&masks, problem, allowed);
        partial_search search = {problem, TURN / 8, .dice = options->random ? &dice : NULL};
        const nq_status status = nqi_partial_search(&search, &masks);
        memcpy(columns, search.columns, problem->size * sizeof *columns);
        if (status != NQ_STOPPED)
            return status;
    }
    open_board board;
    uint32_t queens[NQ_MAX_GRID_SIZE];
    nq_status status = nqi_open_board_init(&board, problem, allowed, columns);
    if (status == NQ_OK && board.size)
        status = take_turns(&board, options, dice, queens);
    for (uint32_t i = 0; status == NQ_OK && i < board.size; i++) {
        const nq_square queen = whole_square(&board, queens[i]);
        columns[queen.row] = queen.column;
    }
    nqi_open_board_release(&board);
    return status;
}
