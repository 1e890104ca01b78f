/* Finding one solution (docs/solving.md). Outside this folder, only nqi_complete is called. */
#ifndef NQ_SOLVER_H
#define NQ_SOLVER_H

#include "lib/board/partial.h"

#include <assert.h>

/* Sets `columns` to a solution that keeps to the problem's rules and to `allowed`, which has a bit
 * for each square where a queen may stand, in words_for(size) words a row, up to NQ_MAX_GRID_SIZE.
 * Options, which must not be NULL: seed, progress.
 * Returns NQ_OK, NQ_NO_SOLUTION, NQ_STOPPED or NQ_ERROR_MEMORY. */
nq_status nqi_complete(const nq_problem *problem, const uint64_t *allowed,
                       const nq_options *options, uint32_t *columns);

/* A random solution of an empty board that has many, with straight diagonals. Options, which must
 * not be NULL: seed, progress. Errors: NQ_STOPPED, NQ_ERROR_MEMORY. */
nq_status nqi_scatter(const nq_problem *problem, const nq_options *options, uint32_t *columns);

static inline size_t words_for(size_t bits)
{
    return (bits + 63) / 64;
}

static inline bool bit_is_set(const uint64_t *words, size_t index)
{
    return words[index / 64] >> index % 64 & 1;
}

/* Flips the bit if `flip`, with no branch. */
static inline void bit_flip(uint64_t *words, size_t index, bool flip)
{
    words[index / 64] ^= (uint64_t)flip << index % 64;
}

/* ---- What is left once the forced queens stand: squares, and the lines through them ---------- */

/* A solution takes one square of every row and column, and at most one of every other line. Where
 * there are regions in place of diagonals, both of the last two directions stand for them. */
enum { ROW, COLUMN, DIAGONAL, ANTIDIAGONAL, DIRECTIONS };
enum { MOST_LINES = 6 * NQ_MAX_GRID_SIZE };

typedef struct open_square {
    uint16_t line[DIRECTIONS];
} open_square;

typedef struct open_board {
    uint32_t size;  /* the open rows. Lines below this are rows, and the next as many columns */
    uint32_t lines; /* the rest are diagonals */
    uint32_t square_count;
    open_square *squares; /* row by row */
    uint32_t *members; /* line l has the squares members[first[l]] to members[first[l + 1] - 1] */
    uint32_t *first;
    uint16_t *origin; /* each open row's and column's number on the whole board */
    uint32_t leaps;   /* how many the piece has from a square, in all directions */
    uint32_t *leapt;  /* by square and leap: the open square that it lands on, or its own */

    void *blocks[32]; /* all its memory, and that of the methods at work on it */
    size_t block_count;
    bool lacks_memory;
} open_board;

/* Gives the board what malloc or calloc returned, to free when it is released. */
static inline void *owned(open_board *board, void *block)
{
    assert(board->block_count < sizeof board->blocks / sizeof *board->blocks);
    board->lacks_memory |= !block;
    return board->blocks[board->block_count++] = block;
}

/* A row with just one allowed square gets it in `columns`, and is left out with all that its queen
 * attacks. Release the board whatever the result: NQ_OK, NQ_NO_SOLUTION or NQ_ERROR_MEMORY. */
nq_status nqi_open_board_init(open_board *board, const nq_problem *problem, const uint64_t *allowed,
                              uint32_t *columns);
void nqi_open_board_release(open_board *board);

/* ---- The methods that take turns at an open board -------------------------------------------- */

/* What a *_new returns belongs to the board, and is good unless that then lacks memory. Each *_run
 * carries on from its last turn for about `work` looks at a square, and returns NQ_OK with a square
 * for each row in `queens`, NQ_NO_SOLUTION, or NQ_STOPPED when the turn is over. They use integers
 * only, and never the clock, so that a seed gives the same answer everywhere.
 */

/* Backtracking. Given time, it settles any board. `dice`, unless NULL, varies its choices.
 * With `shares` it weighs the board before each choice, and keeps there every square's share from
 * before the first. */
typedef struct exact_search exact_search;
exact_search *nqi_exact_new(open_board *board, random_source *dice, uint32_t *shares);
nq_status nqi_exact_run(exact_search *search, int64_t work, uint32_t *queens);

/* Placing queens that push others off the board, which can find a solution but prove nothing. */
typedef struct repair repair;
repair *nqi_repair_new(open_board *board, random_source *dice, const uint32_t *shares);
nq_status nqi_repair_run(repair *walk, int64_t work, uint32_t *queens);

/* ---- The exact search's fast form, for when every open row and column fits 16 bits ----------- */

enum { NARROW_WIDTH = 16, NARROW_ROWS = 64 };

typedef struct narrow_search narrow_search;

/* `dice`, unless NULL, varies its choices. */
narrow_search *nqi_narrow_new(open_board *board, random_source *dice);

/* Starts on the squares that are free. They lie in at most NARROW_ROWS rows and as many columns,
 * with at most NARROW_WIDTH in each. */
void nqi_narrow_start(narrow_search *search, const uint8_t *is_free, int64_t *work);

/* As a method, taking from `work` until it is negative. Gives a queen for each of those rows. */
nq_status nqi_narrow_run(narrow_search *search, int64_t *work, uint32_t *queens);

/* ---- Weights for the lines: they prove a dead end, or tell which squares are promising ------- */

typedef struct weighing weighing;

weighing *nqi_weighing_new(open_board *board);

/* Improves the weights found last by one round. Returns NQ_NO_SOLUTION at a dead end; NQ_OK once
 * `patience` rounds have passed, or as many more would prove nothing; and until then NQ_STOPPED,
 * after which the same squares must be free in the next round. */
nq_status nqi_weighing_round(weighing *scales, const uint8_t *is_free, uint32_t patience,
                             int64_t *work);

/* A square's share of a queen, from 0 to 2^30. */
uint32_t nqi_weighing_share(const weighing *scales, uint32_t square);

#endif
