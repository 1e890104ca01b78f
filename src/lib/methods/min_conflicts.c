/* Min-conflicts (Minton, Johnston, Philips and Laird, 1992): pick an attacked queen at random, and
 * put her on the square of her row that the fewest others attack. Ties are broken at random, and
 * her own square may win. When it would win outright for every attacked queen, nothing can change
 * any more, so the search starts again from a random board. */
#include "lib/methods/local.h"

enum { RESTARTS = MAX_STEPS + 1 };

static bool is_stuck(const nq_run *run)
{
    for (uint32_t row = 0; row < run->size; row++) {
        const uint32_t attackers = conflicts(run, row, run->columns[row]);
        for (uint32_t column = 0; attackers && column < run->size; column++)
            if (column != run->columns[row] && may_stand(run, row, column) &&
                conflicts(run, row, column) <= attackers)
                return false;
    }
    return true;
}

static uint32_t an_attacked_row(nq_run *run)
{
    uint32_t rows[MOST_ROWS] = {0}, count = 0;
    for (uint32_t row = 0; row < run->size; row++)
        if (run->choices[row] > 1 && conflicts(run, row, run->columns[row]) > 0)
            rows[count++] = row;
    return rows[random_below(&run->random, count)];
}

static uint32_t a_quietest_column(nq_run *run, uint32_t row)
{
    uint32_t columns[MOST_ROWS] = {0}, count = 0, fewest = NQ_NONE;
    for (uint32_t column = 0; column < run->size; column++) {
        if (!may_stand(run, row, column))
            continue;
        const uint32_t attackers = conflicts(run, row, column);
        if (attackers < fewest) {
            fewest = attackers;
            count = 0;
        }
        if (attackers == fewest)
            columns[count++] = column;
    }
    return columns[random_below(&run->random, count)];
}

static void end_if_stuck(nq_run *run)
{
    if (run->state.restarts >= run->settings[RESTARTS] && is_stuck(run))
        run->state.ending = NQ_ENDING_MINIMUM;
}

static void step(nq_run *run)
{
    if (is_stuck(run)) {
        nqi_local_restart(run);
    } else {
        const uint32_t row = an_attacked_row(run);
        nqi_local_move(run, (nq_square){row, a_quietest_column(run, row)}, NQ_EVENT_MOVE);
    }
}

const method_spec nqi_min_conflicts_method = {
    LOCAL_SEARCH("min-conflicts", &nqi_restarts_setting, NULL), .defaults = {100, [RESTARTS] = 10},
    .growth = 1, .step = step, .look = end_if_stuck};
