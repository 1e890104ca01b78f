/* Forward checking (Haralick and Elliott, 1980). Each queen strikes the squares that she attacks
 * out of every row that has no queen yet. So a square that is left needs no test, and a row with
 * none left shows a dead end before the search gets there. "mrv" also chooses the next row. */
#include "lib/methods/method.h"

#include <string.h>

extern const method_spec nqi_mrv_method;

static void strike_out(nq_run *run, nq_square queen)
{
    for (uint32_t row = 0; row < run->size; row++) {
        if (run->columns[row] != NQ_NONE)
            continue;
        run->path.struck[row] =
            run->path.open[row] & rules_attacked_in_row(run->problem, queen, row);
        run->path.open[row] &= ~run->path.struck[row];
    }
}

/* Minimum remaining values: always take the row with the fewest squares left. That row is the
 * likeliest to fail, and a failure is cheapest when it comes early. */
static uint32_t tightest_row(const nq_state *s)
{
    uint32_t best = NQ_NONE;
    int fewest = MOST_DEPTH + 1;
    for (uint32_t row = 0; row < s->size; row++) {
        const int squares = __builtin_popcountll(s->open[row]);
        if (s->columns[row] == NQ_NONE && squares < fewest) { /* the topmost wins a tie */
            best = row;
            fewest = squares;
        }
    }
    return best;
}

static inline void look_ahead(nq_run *run)
{
    nq_state *s = &run->state;
    for (uint32_t row = run->size; row-- > 0;)
        if (!s->open[row] && s->columns[row] == NQ_NONE)
            s->empty_row = row;
    if (run->spec == &nqi_mrv_method && s->depth < run->size)
        run->path.rows[s->depth] = tightest_row(s);
}

static void begin(nq_run *run)
{
    run->state.struck = run->path.struck;
    look_ahead(run);
    if (run->state.empty_row != NQ_NONE)
        run->state.ending = NQ_ENDING_EXHAUSTED;
}

static void step(nq_run *run)
{
    nq_state *s = &run->state;
    search_path *path = &run->path;
    const size_t bytes = run->size * sizeof *path->open;
    memset(path->struck, 0, bytes);
    if (path_report(run))
        return;

    if (s->empty_row != NQ_NONE || path_used_up(run)) {
        memcpy(path->open, path->stack[s->depth - 1], bytes); /* her squares come back */
        s->empty_row = NQ_NONE;
        path_remove(run);
    } else {
        const nq_square queen = path_place(run);
        memcpy(path->stack[s->depth - 1], path->open, bytes);
        strike_out(run, queen);
        look_ahead(run);
    }
}

const method_spec nqi_forward_method = {TREE_SEARCH("forward"), .begin = begin, .step = step};
const method_spec nqi_mrv_method = {TREE_SEARCH("mrv"), .begin = begin, .step = step};
