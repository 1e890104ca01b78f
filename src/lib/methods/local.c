/* Keeping count of the attacking pairs while queens move. */
#include "lib/methods/local.h"

#include <string.h>

uint32_t nqi_local_attackers(const nq_run *run, nq_square at)
{
    uint32_t count = 0;
    for (uint32_t row = 0; row < run->size; row++)
        count += row != at.row && run->columns[row] != NQ_NONE &&
                 rules_attack(run->problem, (nq_square){row, run->columns[row]}, at);
    return count;
}

static void count_queen(nq_run *run, uint32_t row, uint32_t column, int change)
{
    uint64_t lines[MOST_LINES_THROUGH];
    const nq_problem ordinary = {.size = run->size}; /* only their counts are ever read */
    for (size_t i = rules_lines_through(&ordinary, (nq_square){row, column}, lines); i-- > 0;)
        run->on_line[lines[i]] = (uint16_t)(run->on_line[lines[i]] + change);
}

static void put(nq_run *run, uint32_t row, uint32_t column)
{
    count_queen(run, row, column, 1);
    run->columns[row] = column;
    run->state.attacks += conflicts(run, row, column);
}

static void clear(nq_run *run)
{
    memset(run->on_line, 0, (size_t)rules_line_count(run->problem) * sizeof *run->on_line);
    memset(run->columns, UINT8_MAX, run->size * sizeof *run->columns); /* NQ_NONE */
    run->state.attacks = 0;
}

void nqi_local_survey(nq_run *run)
{
    const bool constrained = nq_problem_is_constrained(run->problem);
    for (nq_square at = {0, 0}; at.row < run->size; at.row++) {
        uint32_t queens = 0, unblocked = run->size;
        run->fixed[at.row] = NQ_NONE;
        for (at.column = 0; constrained && at.column < run->size; at.column++) {
            const bool blocked = nq_problem_has_block(run->problem, at);
            unblocked -= blocked;
            if (nq_problem_has_queen(run->problem, at)) {
                run->fixed[at.row] = at.column;
                queens += blocked ? 2 : 1; /* as hopeless as a second queen */
            }
        }
        run->choices[at.row] = (uint16_t)(queens ? queens == 1 : unblocked);
    }
}

static uint32_t random_column(nq_run *run, uint32_t row, uint32_t but_not)
{
    for (;;) {
        const uint32_t column = random_below(&run->random, run->size);
        if (column != but_not && may_stand(run, row, column))
            return column;
    }
}

/* Whether every row has a square, and the queens who cannot move leave each other in peace. */
static bool is_hopeful(nq_run *run)
{
    clear(run);
    for (uint32_t row = 0; row < run->size; row++) {
        if (run->choices[row] == 0)
            return false;
        for (uint32_t column = 0; run->choices[row] == 1 && column < run->size; column++)
            if (may_stand(run, row, column))
                put(run, row, column);
    }
    return run->state.attacks == 0;
}

void nqi_local_begin(nq_run *run)
{
    if (is_hopeful(run))
        nqi_local_stand(run, run->has_start ? run->start : NULL);
    else
        run->state.ending = NQ_ENDING_IMPOSSIBLE;
}

uint32_t nqi_local_stand(nq_run *run, const uint32_t *columns)
{
    clear(run);
    for (uint32_t row = 0; row < run->size; row++)
        put(run, row, columns ? columns[row] : random_column(run, row, NQ_NONE));
    return run->state.attacks;
}

void nqi_local_restart(nq_run *run)
{
    nqi_local_stand(run, NULL);
    run->state.step = (nq_step){.event = NQ_EVENT_RESTART};
    run->state.restarts++;
}

/* Some queen can move: otherwise the start was a solution, or impossible. */
nq_square nqi_local_random_move(nq_run *run, const uint32_t *columns)
{
    for (;;) {
        const uint32_t row = random_below(&run->random, run->size);
        if (run->choices[row] > 1)
            return (nq_square){row, random_column(run, row, columns[row])};
    }
}

void nqi_local_move(nq_run *run, nq_square to, nq_event event)
{
    nq_state *s = &run->state;
    s->step = (nq_step){.event = event, .square = to};
    s->from_column = run->columns[to.row];
    s->change = (int32_t)attacks_after(run, to.row, to.column) - (int32_t)s->attacks;
    s->cost++;
    if (event == NQ_EVENT_DECLINE)
        return;
    s->attacks -= conflicts(run, to.row, s->from_column);
    count_queen(run, to.row, s->from_column, -1);
    put(run, to.row, to.column);
}
