/* The units that cut a count by backtracking into pieces (docs/checkpoints.md). */
#include "base/u128.h"
#include "lib/bitmask/bitmask.h"
#include "lib/options.h"
#include "lib/solve/solver.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* ---- The tree of the ways to fill the top rows, whose last level is the units ---------------- */

/* Every level but the last is smaller than FEWEST_UNITS, and the last has their children. */
enum { FEWEST_UNITS = 4096, MOST_OPENINGS = 2 * NQ_MAX_COUNT_SIZE * FEWEST_UNITS };

typedef enum opening_fate { UNTRIED, SOLVABLE, DEAD_END } opening_fate;

typedef struct opening {
    uint32_t parent;
    uint8_t column; /* of its last queen */
    atomic_uchar fate;
} opening;

struct opening_tree {
    const nq_problem *problem;
    uint32_t weight; /* N on an empty torus, which is slid until its top queen is in column 0 */
    uint64_t allowed[NQ_MAX_COUNT_SIZE];
    uint32_t depth, first, end;      /* the last level's number of queens, and its places */
    opening openings[MOST_OPENINGS]; /* level by level, from the empty board */
};

static void deepen(opening_tree *tree)
{
    for (const uint32_t end = tree->end; tree->first < end; tree->first++) {
        uint64_t squares = tree->allowed[tree->depth];
        const opening *above = &tree->openings[tree->first];
        for (uint32_t row = tree->depth; row-- > 0; above = &tree->openings[above->parent])
            squares &=
                ~rules_attacked_afar(tree->problem, (nq_square){row, above->column}, tree->depth);
        FOR_EACH_BIT(column, squares)
            tree->openings[tree->end++] = (opening){tree->first, (uint8_t)column, UNTRIED};
    }
    tree->depth++;
}

opening_tree *nqi_openings_new(const nq_problem *problem)
{
    opening_tree *tree = malloc(sizeof *tree); /* most of it is never touched */
    if (!tree)
        return NULL;
    tree->problem = problem;
    tree->depth = tree->first = 0;
    tree->weight = tree->end = 1;
    tree->openings[0] = (opening){.fate = UNTRIED};
    nqi_problem_allowed(problem, tree->allowed);
    if (rules_piece(problem)->diagonals == WRAPPED_DIAGONALS && !problem->squares) {
        tree->allowed[0] = 1;
        tree->weight = problem->size;
    }
    while (tree->end - tree->first < FEWEST_UNITS && tree->depth < problem->size)
        deepen(tree);
    return tree;
}

uint32_t nqi_openings_units(const opening_tree *tree)
{
    return tree->first < tree->end ? tree->end - tree->first : 1;
}

/* The solver is asked about each board on the way down, and its answer is kept. So a dead end near
 * the top is proved once, as in a count that is not cut up, and not once for each unit below it. */
static nq_status follow(opening_tree *tree, uint32_t depth, uint32_t place,
                        const nq_options *options, uint64_t *allowed)
{
    opening *board = &tree->openings[place];
    nq_status status = depth ? follow(tree, depth - 1, board->parent, options, allowed) : NQ_OK;
    if (depth)
        allowed[depth - 1] = bit_of(board->column);
    if (status != NQ_OK || board->fate == SOLVABLE)
        return status;
    if (board->fate == DEAD_END)
        return NQ_NO_SOLUTION;
    uint32_t solution[NQ_MAX_COUNT_SIZE];
    status = nqi_complete(tree->problem, allowed, options, solution);
    if (status == NQ_OK || status == NQ_NO_SOLUTION)
        board->fate = status == NQ_OK ? SOLVABLE : DEAD_END;
    return status;
}

nq_status nqi_openings_count(opening_tree *tree, uint32_t unit, board_counter *count,
                             const nq_options *options, nq_u128 *sum, nq_count_stats *stats)
{
    uint64_t allowed[NQ_MAX_COUNT_SIZE];
    memcpy(allowed, tree->allowed, sizeof allowed);
    nq_u128 found = {0};
    nq_status status = tree->first < tree->end
                           ? follow(tree, tree->depth, tree->first + unit, options, allowed)
                           : NQ_NO_SOLUTION;
    if (status == NQ_OK)
        status = count(tree->problem, allowed, options, &found, stats);
    *sum = u128_multiply(found.lo, tree->weight);
    sum->hi += found.hi * tree->weight;
    return status == NQ_NO_SOLUTION ? NQ_OK : status;
}

/* ---- Backtracking that places a queen together with its images under a rotation -------------- */

enum { STEPS_BETWEEN_REPORTS = 1 << 20, CHOICES = 3 };

/* The lines that hold a queen. Diagonals are numbered column - row + last, and column + row. */
typedef struct lines {
    uint64_t rows, columns, diagonals, antidiagonals;
} lines;

typedef struct turn_search {
    const nq_problem *problem;
    uint32_t columns[NQ_MAX_COUNT_SIZE]; /* of the filled rows, for other rules than the ordinary */
    uint32_t last;                       /* row or column */
    bool quarter;
    uint32_t choices[CHOICES]; /* the columns that the unit gives the first steps */
    const nq_options *options;
    double done;
    uint64_t steps;
    bool stopped;
} turn_search;

static uint64_t free_squares(const turn_search *s, lines taken, uint32_t row)
{
    return ~(taken.columns | taken.diagonals >> (s->last - row) | taken.antidiagonals >> row);
}

/* Adds a queen on a free square and the one opposite. False if that breaks other rules than the
 * ordinary: the board is symmetric, so only the first of them need be tried. */
static inline bool add_pair(turn_search *s, lines *taken, uint32_t row, uint32_t column)
{
    const uint32_t last = s->last;
    taken->rows |= bit_of(row) | bit_of(last - row);
    taken->columns |= bit_of(column) | bit_of(last - column);
    taken->diagonals |= bit_of(last + column - row) | bit_of(last + row - column);
    taken->antidiagonals |= bit_of(row + column) | bit_of(2 * last - row - column);
    s->columns[row] = column;
    s->columns[last - row] = last - column;
    FOR_EACH_BIT(other, s->problem->rules == NQ_RULES_QUEENS ? 0 : taken->rows)
        if (rules_attack(s->problem, (nq_square){row, column},
                         (nq_square){other, s->columns[other]}))
            return false;
    return true;
}

/* Fills the topmost empty row as step `depth`. `share` is this subtree's part of the work. */
static uint64_t fill(turn_search *s, lines taken, uint32_t depth, double share)
{
    const uint64_t all = all_columns(s->last + 1), empty_rows = all & ~taken.rows;
    if (!s->stopped && ++s->steps % STEPS_BETWEEN_REPORTS == 0)
        s->stopped = !options_report(s->options, s->done);
    if (!empty_rows) { /* a board that is full before its choices are used up counts once */
        while (depth < CHOICES && !s->choices[depth])
            depth++;
        return depth >= CHOICES;
    }
    const uint32_t row = (uint32_t)__builtin_ctzll(empty_rows);
    const uint64_t columns =
        free_squares(s, taken, row) & (depth < CHOICES ? bit_of(s->choices[depth]) : all);
    const double before = s->done, each = share > 1e-6 && columns ? share / bits_in(columns) : 0;
    uint64_t found = 0;
    FOR_EACH_BIT(column, s->stopped ? 0 : columns) {
        lines next = taken;
        if (add_pair(s, &next, row, column) &&
            (!s->quarter || (free_squares(s, next, column) >> (s->last - row) & 1 &&
                             add_pair(s, &next, column, s->last - row))))
            found += fill(s, next, depth + 1, each);
    }
    s->done = before + share;
    return found;
}

/* Mirroring keeps the symmetry, so the top row's queen need only try the left half. */
uint32_t nqi_turn_units(uint32_t size)
{
    return size > 1 ? size / 2 * size * size : 1;
}

nq_status nqi_turn_count(const nq_problem *problem, bool quarter, uint32_t unit,
                         const nq_options *options, nq_u128 *sum, nq_count_stats *stats)
{
    const uint32_t size = problem->size;
    turn_search s = {problem, .last = size - 1, .quarter = quarter,
                     .choices = {unit / size / size, unit / size % size, unit % size},
                     .options = options};
    /* A queen on a long diagonal would attack her image, unless she is her own: on an odd board
     * the centre must hold the middle row's. */
    const uint64_t middle = (uint64_t)(size % 2) << size / 2, longest = bit_of(size - 1);
    s.columns[size / 2] = size / 2;
    const uint64_t found = rules_are_unsolvable(problem)
                               ? 0
                               : fill(&s, (lines){middle, middle, longest, longest}, 0, 1);
    *sum = (nq_u128){.lo = size > 1 ? 2 * found : found};
    stats->placed += (s.steps - (s.steps > 0)) * (quarter ? 4 : 2);
    return s.stopped ? NQ_STOPPED : NQ_OK;
}
