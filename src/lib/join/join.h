/* The join of the black and the white half of the board, as a numbered set of independent work
 * units (docs/counting.md).
 *
 * The units' sums add up to the number of solutions. A unit's number and its sum depend on the
 * problem and the numbering alone: never on the kernel, the threads or the memory.
 */
#ifndef NQ_JOIN_H
#define NQ_JOIN_H

#include "base/random.h"
#include "nqueens.h"

/* Saved files name their numbering, from 1. A change to any unit's sum needs a new one. */
enum { JOIN_NEWEST_NUMBERING = 3 };

/* The units of one problem. Any number of threads may share it. */
typedef struct join_plan join_plan;

/* For any problem up to NQ_MAX_COUNT_SIZE. NULL if memory is short. */
join_plan *nqi_join_plan_new(const nq_problem *problem, uint32_t numbering);
void nqi_join_plan_free(join_plan *plan);

/* At least 1. Some units may be empty, and neighbours have similar costs. */
uint32_t nqi_join_units(const join_plan *plan);

/* What one thread needs to count units. */
typedef struct join_worker join_worker;

/* Options, which are resolved and must outlast it: kernel, memory, and progress, which is called on
 * the worker's thread many times a second, with the rough share of its piece that is done. It keeps
 * the work and the peak in `stats` up to date. NULL if memory is short. */
join_worker *nqi_join_worker_new(const join_plan *plan, const nq_options *options,
                                 nq_count_stats *stats);
void nqi_join_worker_free(join_worker *worker);

/* Threads share a unit by counting its pieces, whose sums add up to the unit's share of the
 * solutions. It may be cut into any number, but past the most some are empty. Cutting costs a
 * little time. Errors: NQ_STOPPED, NQ_ERROR_MEMORY. */
uint32_t nqi_join_most_pieces(const join_plan *plan, uint32_t number);
nq_status nqi_join_count_piece(join_worker *worker, uint32_t number, uint32_t piece,
                               uint32_t pieces, nq_u128 *sum);

/* Times a little random work, for an unbiased estimate of the core-seconds that all the units would
 * take. Errors: NQ_STOPPED, NQ_ERROR_MEMORY. */
nq_status nqi_join_sample(join_worker *worker, random_source *source, double *seconds);

#endif
