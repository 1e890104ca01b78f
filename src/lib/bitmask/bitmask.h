/* Listing and counting by backtracking on bit masks (docs/listing.md). It shares no counting code
 * with the join. */
#ifndef NQ_BITMASK_H
#define NQ_BITMASK_H

#include "nqueens.h"

/* nq_list for this engine, once the arguments are checked and the options resolved. */
nq_status nqi_bitmask_list(const nq_problem *problem, const nq_options *options,
                           nq_solution_fn on_solution, void *context);

/* Counts the solutions on the `allowed` squares, which may be NULL for those of the problem, up to
 * NQ_MAX_COUNT_SIZE. In `stats` it only sets the kernel, and adds to the queens placed.
 * Options, resolved: kernel, threads, progress. Errors: NQ_STOPPED, NQ_ERROR_MEMORY. */
nq_status nqi_bitmask_count(const nq_problem *problem, const uint64_t *allowed,
                            const nq_options *options, nq_u128 *total, nq_count_stats *stats);

/* The inner loop that runs, up to N = 32, when an available kernel is asked for. */
nq_kernel nqi_bitmask_kernel(const nq_problem *problem, nq_kernel asked);

/* ---- NQ_NUMBERING_BITMASK: a unit is a way to fill the top rows ------------------------------ */

/* Any number of threads may share it. */
typedef struct opening_tree opening_tree;

/* For a size up to NQ_MAX_COUNT_SIZE. The problem must outlast it. Release it with free.
 * NULL if memory is short. */
opening_tree *nqi_openings_new(const nq_problem *problem);

/* At least 1. */
uint32_t nqi_openings_units(const opening_tree *tree);

/* How a unit's board is counted: nqi_bitmask_count, or a plainer way. */
typedef nq_status board_counter(const nq_problem *problem, const uint64_t *allowed,
                                const nq_options *options, nq_u128 *total, nq_count_stats *stats);

/* Options: those of `count`. Errors: NQ_STOPPED, NQ_ERROR_MEMORY. */
nq_status nqi_openings_count(opening_tree *tree, uint32_t unit, board_counter *count,
                             const nq_options *options, nq_u128 *sum, nq_count_stats *stats);

/* ---- The solutions of an empty board that a rotation leaves unchanged, as units -------------- */

/* For a size up to NQ_MAX_COUNT_SIZE. At least 1. */
uint32_t nqi_turn_units(uint32_t size);

/* Adds the queens that it placed to `stats`. Options: progress. Errors: NQ_STOPPED. */
nq_status nqi_turn_count(const nq_problem *problem, bool quarter, uint32_t unit,
                         const nq_options *options, nq_u128 *sum, nq_count_stats *stats);

#endif
