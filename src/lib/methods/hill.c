/* Hill climbing by steepest ascent: of all the moves of one queen along her row, make one that
 * leaves the fewest attacking pairs. Where none improves the board it may move sideways, a limited
 * number of times in a row, and then start again from a random board. */
#include "lib/methods/local.h"

enum { SIDEWAYS = MAX_STEPS + 1, RESTARTS };

/* What a move would leave, or NQ_NONE if it is no move. */
static uint32_t value_of(const nq_run *run, uint32_t row, uint32_t column)
{
    const bool is_move = column != run->columns[row] && may_stand(run, row, column);
    return is_move ? attacks_after(run, row, column) : NQ_NONE;
}

static bool is_stuck(const nq_run *run)
{
    const nq_state *s = &run->state;
    return s->best_attacks > s->attacks ||
           (s->best_attacks == s->attacks && s->sideways >= run->settings[SIDEWAYS]);
}

static void look_around(nq_run *run)
{
    nq_state *s = &run->state;
    uint32_t best = NQ_NONE, ties = 0;
    for (uint32_t row = 0; row < run->size; row++)
        for (uint32_t column = 0; column < run->size; column++) {
            const uint32_t value = value_of(run, row, column);
            if (value < best) {
                best = value;
                ties = 0;
            }
            ties += value == best && value != NQ_NONE;
        }
    s->best_attacks = best;
    s->best_moves = ties;
    if (is_stuck(run) && s->restarts >= run->settings[RESTARTS])
        s->ending = best > s->attacks ? NQ_ENDING_MINIMUM : NQ_ENDING_PLATEAU;
}

/* Ties are broken at random. */
static nq_square a_best_move(nq_run *run)
{
    uint32_t skip = random_below(&run->random, run->state.best_moves);
    for (uint32_t row = 0;; row++)
        for (uint32_t column = 0; column < run->size; column++)
            if (value_of(run, row, column) == run->state.best_attacks && skip-- == 0)
                return (nq_square){row, column};
}

static void step(nq_run *run)
{
    nq_state *s = &run->state;
    if (is_stuck(run)) {
        nqi_local_restart(run);
        s->sideways = 0;
    } else {
        nqi_local_move(run, a_best_move(run), NQ_EVENT_MOVE);
        s->sideways = s->change == 0 ? s->sideways + 1 : 0;
    }
}

const method_spec nqi_hill_method = {
    LOCAL_SEARCH("hill", &nqi_sideways_setting, &nqi_restarts_setting, NULL),
    .defaults = {1e7, [SIDEWAYS] = 0, [RESTARTS] = 0}, .step = step, .look = look_around};
