/* A board of up to 64 rows with some of its queens placed, and a search on it under any rules.
 *
 * A *group* is a row, a column or a region: squares among which just one queen must stand. */
#ifndef NQ_BOARD_PARTIAL_H
#define NQ_BOARD_PARTIAL_H

#include "base/random.h"
#include "lib/board/rules.h"

/* Runs what follows for the number of each bit that was set in `mask` at the start. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `index` is a name to declare. */
#define FOR_EACH_BIT(index, mask)                                                                  \
    for (uint64_t index##_left = (mask), index##_once = 1; index##_once; index##_once = 0)         \
        for (uint32_t index = 0;                                                                   \
             index##_left && ((index) = (uint32_t)__builtin_ctzll(index##_left), true);            \
             index##_left &= index##_left - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline uint64_t bit_of(uint32_t index)
{
    return UINT64_C(1) << index;
}

/* Without the instruction, __builtin_popcountll is a call. */
static inline uint32_t bits_in(uint64_t mask)
{
    mask -= mask >> 1 & 0x5555555555555555;
    mask = (mask & 0x3333333333333333) + (mask >> 2 & 0x3333333333333333);
    return (uint32_t)(((mask + (mask >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

typedef struct partial_board {
    uint64_t rows, columns, regions; /* a bit for each that is open: it has no queen yet */
    uint64_t free[NQ_MAX_LIST_SIZE]; /* an open row's free squares; a filled row's queen */
} partial_board;

/* Every group is open, on the squares of `allowed`, or if that is NULL of nqi_problem_allowed. */
void nqi_partial_start(partial_board *board, const nq_problem *problem, const uint64_t *allowed);

/* Her square must be free. */
void nqi_partial_place(partial_board *board, const nq_problem *problem, nq_square queen);

typedef struct narrowest_group {
    nq_line kind; /* NQ_LINE_ROW, _COLUMN or _REGION */
    uint32_t index, count;
    uint32_t row;     /* the topmost that has any of its `count` free squares */
    uint64_t squares; /* those of that row */
} narrowest_group;

/* The open row or region with the fewest free squares, or a column that has one or none. */
narrowest_group nqi_partial_narrowest(const partial_board *board, const nq_problem *problem);

typedef struct partial_search {
    const nq_problem *problem;
    uint64_t patience;          /* how many more queens it may place */
    random_source *dice;        /* unless NULL, orders each group's squares */
    nq_solution_fn on_solution; /* NULL to stop at the first */
    void *context;
    uint32_t columns[NQ_MAX_LIST_SIZE];
} partial_search;

/* Backtracks on the narrowest group. Returns NQ_OK if it stopped at the solution in `columns`,
 * NQ_NO_SOLUTION once there are no more, or NQ_STOPPED when its patience runs out. */
nq_status nqi_partial_search(partial_search *search, const partial_board *board);

#endif
