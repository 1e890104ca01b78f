/* nq_solve: the formulas for an empty board, and checking what the searches find. */
#include "base/u128.h"
#include "lib/options.h"
#include "lib/solve/solver.h"
#include "platform/system.h"

#include <stdlib.h>

enum { SURELY_SCATTERS = 64, LARGEST_SEARCHED_TORUS = 25 };
enum { PIECE = 4096, REPORT_ROWS = 1 << 22, SURELY_FITS = 1 << 20 };
_Static_assert(PIECE >= NQ_MAX_GRID_SIZE, "a board that can be drawn comes in one piece");

/* Counting from 1: the even columns and then the odd ones, with a few moved where those would
 * share a diagonal. */
static uint32_t formula_column(uint32_t size, uint32_t row)
{
    const uint32_t evens = size / 2, odds = size - evens;
    if (row < evens) /* 4, 6, ..., 2 for a remainder of 3 */
        return size % 6 != 3 ? 2 * row + 1 : row + 1 < evens ? 2 * row + 3 : 1;
    const uint32_t place = row - evens;
    if (size % 6 == 2) /* 3, 1, 7, 9, ..., 5 */
        return place < 2 ? 2 - 2 * place : place + 1 < odds ? 2 * place + 2 : 4;
    if (size % 6 == 3) /* 5, 7, ..., 1, 3 */
        return place + 2 < odds ? 2 * place + 4 : 2 * (place + 2 - odds);
    return 2 * place;
}

/* Row r has column (slope * r + offset) mod N. That solves a torus if none of slope - 1, slope and
 * slope + 1 has a factor in common with N. */
typedef struct progression {
    uint64_t slope, offset;
} progression;

static uint32_t progression_column(progression line, uint32_t size, uint32_t row)
{
    return (uint32_t)((line.slope * row + line.offset) % size);
}

static bool solves_torus(uint64_t slope, uint32_t size)
{
    return common_divisor(size,
                          (uint32_t)((slope + size - 1) * slope % size * (slope + 1) % size)) == 1;
}

/* Gives `columns` in pieces; if that is NULL, those of `line`, or failing that of the formula. */
static nq_status deliver(uint32_t size, const uint32_t *columns, const progression *line,
                         nq_rows_fn on_rows, void *context)
{
    uint32_t piece[PIECE];
    for (uint32_t first = 0; first < size; first += PIECE) {
        const uint32_t count = size - first < PIECE ? size - first : PIECE;
        for (uint32_t i = 0; !columns && !line && i < count; i++)
            piece[i] = formula_column(size, first + i);
        for (uint32_t i = 0; line && i < count; i++)
            piece[i] = progression_column(*line, size, first + i);
        if (!on_rows(first, columns ? columns + first : piece, count, context))
            return NQ_STOPPED;
    }
    return NQ_OK;
}

/* The squares that the rows' own fixed queens and blocks leave, as nqi_complete takes them. */
static uint64_t *allowed_squares(const nq_problem *problem)
{
    const uint32_t size = problem->size;
    const size_t words = words_for(size);
    uint64_t *allowed = calloc(size * words, sizeof *allowed);
    for (size_t row = 0; allowed && row < size; row++) {
        static const uint8_t empty[NQ_MAX_GRID_SIZE];
        const uint8_t *squares = problem->squares ? problem->squares + row * size : empty;
        uint8_t wanted = 0; /* a free square, unless the row has a fixed queen */
        for (uint32_t column = 0; column < size; column++)
            wanted |= squares[column] & SQUARE_QUEEN;
        for (uint32_t column = 0; column < size; column++)
            bit_flip(allowed + row * words, column, squares[column] == wanted);
    }
    return allowed;
}

/* Tries every progression, as a search seldom finishes a large torus. `allowed` may be NULL. */
static bool find_progression(const nq_problem *problem, const uint64_t *allowed,
                             const nq_options *options, progression *line)
{
    const uint32_t size = problem->size;
    if (rules_piece(problem)->diagonals != WRAPPED_DIAGONALS ||
        (options->random && size <= LARGEST_SEARCHED_TORUS))
        return false;
    random_source dice = {options->seed};
    const uint64_t slope = options->random ? random_below(&dice, size) : 0;
    const uint64_t offset = options->random ? random_below(&dice, size) : 0;
    for (uint32_t i = 0; i < size; i++) {
        line->slope = (slope + i) % size;
        for (uint32_t j = solves_torus(line->slope, size) ? 0 : size; j < size; j++) {
            line->offset = offset + j;
            uint32_t row = allowed ? 0 : size;
            while (row < size && bit_is_set(allowed + row * words_for(size),
                                            progression_column(*line, size, row)))
                row++;
            if (row == size)
                return true;
        }
    }
    return false;
}

static nq_status complete(const nq_problem *problem, const nq_options *options, uint32_t *columns)
{
    nq_square first, second;
    if (nq_problem_conflict(problem, &first, &second) != NQ_LINE_NONE)
        return NQ_NO_SOLUTION;
    uint64_t *allowed = allowed_squares(problem);
    if (!allowed)
        return NQ_ERROR_MEMORY;
    nq_status status = NQ_OK;
    progression line;
    if (find_progression(problem, allowed, options, &line))
        for (uint32_t row = 0; row < problem->size; row++)
            columns[row] = progression_column(line, problem->size, row);
    else
        status = nqi_complete(problem, allowed, options, columns);
    free(allowed);
    return status;
}

static bool keeps_to_constraints(const nq_problem *problem, const uint32_t *columns)
{
    for (uint32_t i = 0; problem->squares && i < problem->size * problem->size; i++) {
        const bool has_queen = columns[i / problem->size] == i % problem->size;
        if (problem->squares[i] & (has_queen ? SQUARE_BLOCKED : SQUARE_QUEEN))
            return false;
    }
    return true;
}

/* Trusts nothing that the searches worked out. One direction at a time keeps the memory small. */
ALWAYS_INLINE nq_status check(const nq_problem *problem, const nq_options *options,
                              const uint32_t *columns)
{
    const uint32_t size = problem->size;
    bool right = true;
    uint64_t lines[MOST_LINES_THROUGH] = {0};
    const size_t directions = rules_lines_through(problem, (nq_square){0, 0}, lines);
    for (size_t direction = 0; direction < directions && right; direction++) {
        /* Each direction touches a part of it, and the system lends only that. */
        uint64_t *seen = calloc(rules_line_words(problem), sizeof *seen);
        if (!seen)
            return NQ_ERROR_MEMORY;
        bool going = true;
        for (uint32_t row = 0; row < size && right && going;) {
            const uint32_t end = size - row > REPORT_ROWS ? row + REPORT_ROWS : size;
            for (; row < end && columns[row] < size; row++) {
                const nq_square queen = {row, columns[row]};
                rules_lines_through(problem, queen, lines);
                right &= !rules_leapt_on(problem, queen, columns, row) &&
                         !bit_is_set(seen, (size_t)lines[direction]);
                bit_flip(seen, (size_t)lines[direction], true);
            }
            right &= row == end;
            going = row % REPORT_ROWS || options_report(options, 1);
        }
        free(seen);
        if (!going)
            return NQ_STOPPED;
    }
    return right ? NQ_OK : NQ_ERROR_INTERNAL;
}

nq_status nq_solve(const nq_problem *problem, const nq_options *options, nq_rows_fn on_rows,
                   void *context)
{
    const nq_options chosen = options ? *options : (nq_options){0};
    const uint32_t size = problem->size;
    const bool constrained = nq_problem_is_constrained(problem);
    const bool ordinary = problem->rules == NQ_RULES_QUEENS;
    if (rules_are_unsolvable(problem) || size == 2 || size == 3)
        return NQ_NO_SOLUTION;
    if (!constrained && ordinary && !chosen.random)
        return deliver(size, NULL, NULL, on_rows, context);
    progression line;
    if (!constrained && find_progression(problem, NULL, &chosen, &line))
        return deliver(size, NULL, &line, on_rows, context);

    /* A system may promise memory that it lacks, and kill the process when that is used. */
    if (size > SURELY_FITS && UINT64_C(9) * size / 2 > nqi_system_memory())
        return NQ_ERROR_MEMORY;
    uint32_t *columns = calloc(size, sizeof *columns);
    if (!columns)
        return NQ_ERROR_MEMORY;
    nq_status status = !constrained && (ordinary || size > SURELY_SCATTERS)
                           ? nqi_scatter(problem, &chosen, columns)
                           : complete(problem, &chosen, columns);
    if (status == NQ_OK)
        status = keeps_to_constraints(problem, columns)
                     ? WITH_RULES(problem, check, &chosen, columns)
                     : NQ_ERROR_INTERNAL;
    if (status == NQ_OK)
        status = deliver(size, columns, NULL, on_rows, context);
    free(columns);
    return status;
}
