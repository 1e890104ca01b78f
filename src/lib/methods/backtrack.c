/* Plain backtracking as a method: the loop of textbook.c's stack engine, a turn at a time. */
#include "lib/methods/method.h"

#include <string.h>

static void begin(nq_run *run)
{
    memset(&run->path.lines, NOBODY, sizeof run->path.lines);
    /* It knows nothing of a square before it has tested it. */
    for (uint32_t row = 0; row < run->size; row++)
        run->path.open[row] = all_columns(run->size);
}

/* A fixed queen attacks even before the search reaches her row. */
static void blame_problem(const nq_run *run, nq_step *step)
{
    const nq_problem *problem = run->problem;
    if (nq_problem_has_block(problem, step->square)) {
        *step = (nq_step){.square = step->square, .line = NQ_LINE_BLOCKED};
        return;
    }
    for (uint32_t row = step->square.row; row < run->size && !step->line; row++)
        for (uint64_t queens = run->path.fixed[row]; queens && !step->line; queens &= queens - 1) {
            step->attacker = (nq_square){row, (uint32_t)__builtin_ctzll(queens)};
            step->line = rules_attack(problem, step->attacker, step->square);
        }
}

static void test_square(nq_run *run)
{
    nq_state *s = &run->state;
    search_path *path = &run->path;
    const uint64_t open = path->open[s->depth];
    const nq_square at = {s->depth, (uint32_t)__builtin_ctzll(open)};
    const bool is_allowed = path->allowed[at.row] >> at.column & 1;
    nq_line line;
    const uint32_t top = attacker_above(run->problem, &path->lines, run->columns, at, &line);
    s->tested++;
    if (top == NOBODY && is_allowed) {
        hold_lines(&path->lines, path_place(run), at.row);
        return;
    }
    s->step = top == NOBODY ? (nq_step){.event = NQ_EVENT_REJECT, .square = at}
                            : (nq_step){NQ_EVENT_REJECT, at, line, {top, run->columns[top]}};
    if (!is_allowed)
        blame_problem(run, &s->step);
    path->open[at.row] = open & (open - 1);
    if (at.row == 0 && !path->open[0])
        s->ending = NQ_ENDING_EXHAUSTED;
}

static void step(nq_run *run)
{
    nq_state *s = &run->state;
    if (!path_used_up(run)) {
        test_square(run);
    } else if (!path_report(run)) {
        if (s->depth < run->size)
            run->path.open[s->depth] = all_columns(run->size);
        hold_lines(&run->path.lines, path_remove(run), NOBODY);
    }
}

static uint64_t skip(nq_run *run, uint64_t most)
{
    search_path *path = &run->path;
    const uint32_t row = run->state.depth;
    if (path_used_up(run))
        return 0;
    const uint32_t first = (uint32_t)__builtin_ctzll(path->open[row]);
    const uint32_t last = most < run->size - 1 - first ? first + (uint32_t)most : run->size - 1;
    nq_square at = {row, first};
    nq_line line;
    while (at.column < last &&
           (attacker_above(run->problem, &path->lines, run->columns, at, &line) != NOBODY ||
            !(path->allowed[row] >> at.column & 1)))
        at.column++;
    path->open[row] &= UINT64_MAX << at.column;
    run->state.tested += at.column - first;
    return at.column - first;
}

const method_spec nqi_backtrack_method = {TREE_SEARCH("backtrack"), .begin = begin, .step = step,
                                          .skip = skip};
