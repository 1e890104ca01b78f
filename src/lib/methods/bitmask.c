/* Backtracking on bit masks (Richards, 1997). Three words hold the squares of the next row that are
 * attacked along a column or either diagonal. A row further down, each diagonal is one column
 * further over, so its mask shifts. The queens placed are those of plain backtracking, but no
 * square is tested. lib/bitmask/ is the same idea, tuned for speed. */
#include "lib/methods/method.h"

enum { COLUMNS, DIAGONALS, ANTIDIAGONALS };

static void begin(nq_run *run)
{
    if (path_used_up(run))
        run->state.ending = NQ_ENDING_EXHAUSTED;
}

static void go_down(nq_run *run)
{
    nq_state *s = &run->state;
    uint64_t *pushed = run->path.stack[s->depth];
    pushed[COLUMNS] = s->column_mask;
    pushed[DIAGONALS] = s->diagonal_mask;
    pushed[ANTIDIAGONALS] = s->antidiagonal_mask;

    const uint64_t bit = UINT64_C(1) << path_place(run).column;
    s->column_mask |= bit;
    s->diagonal_mask = (s->diagonal_mask | bit) << 1 & all_columns(run->size);
    s->antidiagonal_mask = (s->antidiagonal_mask | bit) >> 1;
    if (s->depth < run->size)
        run->path.open[s->depth] &= ~(s->column_mask | s->diagonal_mask | s->antidiagonal_mask);
}

static void go_up(nq_run *run)
{
    nq_state *s = &run->state;
    if (s->depth < run->size)
        run->path.open[s->depth] = run->path.allowed[s->depth];
    path_remove(run);

    const uint64_t *pushed = run->path.stack[s->depth];
    s->column_mask = pushed[COLUMNS];
    s->diagonal_mask = pushed[DIAGONALS];
    s->antidiagonal_mask = pushed[ANTIDIAGONALS];
}

static void step(nq_run *run)
{
    if (path_report(run))
        return;
    if (path_used_up(run))
        go_up(run);
    else
        go_down(run);
}

const method_spec nqi_bitmask_method = {TREE_SEARCH("bitmask"), .begin = begin, .step = step,
                                        .is_ordinary_only = true};
