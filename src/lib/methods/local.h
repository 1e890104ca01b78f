/* The board that the local searches share: a queen in every row, who moves along it.
 *
 * A fixed queen never moves, and none stands on a blocked square. A seed's run depends on the order
 * in which random numbers are drawn, here and in the methods, so that order must never change. */
#ifndef NQ_LOCAL_H
#define NQ_LOCAL_H

#include "lib/methods/method.h"

/* A method's description, for a local search with these settings after "max-steps". */
#define LOCAL_SEARCH(name, ...)                                                                    \
    .about = {name, true, MOST_ROWS,                                                               \
              (const nq_setting *const[]){&nqi_max_steps_setting, __VA_ARGS__}, 0}

static inline bool may_stand(const nq_run *run, uint32_t row, uint32_t column)
{
    if (run->choices[row] == run->size)
        return true;
    return run->choices[row] && (run->fixed[row] == NQ_NONE || run->fixed[row] == column) &&
           !nq_problem_has_block(run->problem, (nq_square){row, column});
}

/* How many queens of other rows attack a square. Counts by line serve only ordinary queens: other
 * pieces leap, and two of them may share two lines. */
__attribute__((pure)) uint32_t nqi_local_attackers(const nq_run *run, nq_square at);
static inline uint32_t conflicts(const nq_run *run, uint32_t row, uint32_t column)
{
    const nq_square at = {row, column};
    if (run->problem->rules != NQ_RULES_QUEENS)
        return nqi_local_attackers(run, at);
    uint32_t count = 0;
    uint64_t lines[MOST_LINES_THROUGH];
    for (size_t i = rules_lines_through(&(nq_problem){.size = run->size}, at, lines); i-- > 0;)
        count += run->on_line[lines[i]] - (uint32_t)(run->columns[row] == column);
    return count;
}

/* The attacking pairs, if a row's queen moved to this column. */
static inline uint32_t attacks_after(const nq_run *run, uint32_t row, uint32_t column)
{
    return run->state.attacks - conflicts(run, row, run->columns[row]) +
           conflicts(run, row, column);
}

/* True with this probability. */
static inline bool happens(nq_run *run, double chance)
{
    return (double)(random_next(&run->random) >> 11) * 0x1p-53 < chance;
}

/* Reads the problem into `fixed` and `choices`. */
void nqi_local_survey(nq_run *run);

/* Sets up the start that was given, or a random board; or ends the run as impossible. */
void nqi_local_begin(nq_run *run);

/* Starts again from a random board, as this step. */
void nqi_local_restart(nq_run *run);

/* Sets the run's board up as `columns`, or at random for NULL. Returns its attacking pairs. */
uint32_t nqi_local_stand(nq_run *run, const uint32_t *columns);

/* A random square that is not the one on which `columns` has that row's queen. */
nq_square nqi_local_random_move(nq_run *run, const uint32_t *columns);

/* Makes a move this step, and counts it; a move that is declined leaves the board as it is. */
void nqi_local_move(nq_run *run, nq_square to, nq_event event);

#endif
