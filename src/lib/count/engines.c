/* The one place that knows the engines: choosing one, cutting its units, and counting a unit. */
#include "base/u128.h"
#include "lib/board/rules.h"
#include "lib/count/part.h"
#include "lib/plain/plain.h"

#include <stdlib.h>

/* ---- Choosing ---- */

bool nqi_numbering_fits(const nq_problem *problem, nq_numbering numbering)
{
    if (numbering_is_join(numbering))
        return problem->rules == NQ_RULES_QUEENS;
    return !numbering_is_turn(numbering) || !nq_problem_is_constrained(problem);
}

bool nqi_count_accepts(const nq_problem *problem, const nq_options *options)
{
    const nq_numbering numbering = options->numbering;
    const nq_engine engine = options->engine;
    const bool engine_fits =
        !numbering || !engine || (engine == NQ_ENGINE_PLAIN && !numbering_is_turn(numbering)) ||
        engine == (numbering_is_join(numbering) ? NQ_ENGINE_JOIN : NQ_ENGINE_BITMASK);
    return problem->size <= NQ_MAX_COUNT_SIZE && options->memory >= NQ_MIN_MEMORY && engine_fits &&
           nqi_numbering_fits(problem, engine == NQ_ENGINE_JOIN ? NQ_NUMBERING_1 : numbering) &&
           !(options->unique &&
             (nq_problem_is_constrained(problem) || numbering_is_turn(numbering)));
}

/* Whether the join should beat backtracking that takes so long for each queen placed. Nothing is
 * timed, so the machines that count the parts of one problem all answer alike. */
static bool join_is_faster(const nq_problem *problem, double seconds_a_queen)
{
    if (problem->rules != NQ_RULES_QUEENS || !nq_problem_is_constrained(problem))
        return problem->rules == NQ_RULES_QUEENS;
    uint64_t allowed[NQ_MAX_COUNT_SIZE];
    nqi_problem_allowed(problem, allowed);
    /* The join visits every set of columns, however few boards the constraints leave. */
    double join_seconds = 0.02;
    for (uint32_t row = 0, open = 0; row < problem->size; row++)
        join_seconds *= allowed[row] & (allowed[row] - 1) ? (++open > 15 ? 5 : 1) : 2;
    return join_seconds <
           seconds_a_queen * nqi_tree_sample(problem, &(random_source){0}).placements;
}

static const double BITMASK_SECONDS_A_QUEEN = 1e-9, STACK_SECONDS_A_QUEEN = 3e-7;

nq_status nq_count_engine(const nq_problem *problem, const nq_options *options,
                          nq_engine other_than, nq_engine *engine)
{
    (void)options;
    if (problem->size > NQ_MAX_COUNT_SIZE || (unsigned)other_than > NQ_ENGINE_PLAIN)
        return NQ_ERROR_ARGUMENT;
    const bool by_stack = other_than == NQ_ENGINE_BITMASK;
    *engine = by_stack ? NQ_ENGINE_STACK : NQ_ENGINE_BITMASK;
    if (other_than != NQ_ENGINE_JOIN &&
        join_is_faster(problem, by_stack ? STACK_SECONDS_A_QUEEN : BITMASK_SECONDS_A_QUEEN))
        *engine = NQ_ENGINE_JOIN;
    return NQ_OK;
}

nq_status nqi_choose(const nq_problem *problem, const nq_options *options, bool in_units,
                     nq_options *job)
{
    *job = nqi_options_resolve(options);
    const bool is_textbook = job->engine == NQ_ENGINE_RECURSIVE || job->engine == NQ_ENGINE_STACK;
    if (!nqi_count_accepts(problem, job) || (is_textbook && in_units))
        return NQ_ERROR_ARGUMENT;
    const bool is_plain = job->engine == NQ_ENGINE_PLAIN; /* which counts another engine's units */
    nq_engine cutter = job->engine;
    if (job->numbering)
        cutter = numbering_is_join(job->numbering) ? NQ_ENGINE_JOIN : NQ_ENGINE_BITMASK;
    else if (is_plain || !cutter)
        nq_count_engine(problem, NULL, NQ_ENGINE_AUTO, &cutter);
    if (!job->numbering && cutter == NQ_ENGINE_JOIN)
        job->numbering = (nq_numbering)JOIN_NEWEST_NUMBERING;
    if (!job->numbering && (in_units || is_plain))
        job->numbering = NQ_NUMBERING_BITMASK;
    job->engine = is_plain ? NQ_ENGINE_PLAIN : cutter;
    return NQ_OK;
}

/* ---- Plans ---- */

unit_order nqi_order(uint32_t units)
{
    /* A stride that shares no factor with their number reaches every unit once. */
    uint32_t stride = (uint32_t)(units * UINT64_C(0x9E3779B9) >> 32);
    while (common_divisor(units, stride) != 1)
        stride++;
    return (unit_order){units, stride, units < NQ_MAX_PARTS ? units : NQ_MAX_PARTS};
}

nq_status nqi_plan_make(const nq_problem *problem, nq_numbering numbering, count_plan *plan)
{
    *plan = (count_plan){.name.numbering = numbering};
    if (nq_problem_copy(problem, &plan->problem) != NQ_OK)
        return NQ_ERROR_MEMORY;
    plan->join = numbering_is_join(numbering) ? nqi_join_plan_new(problem, numbering) : NULL;
    plan->openings = numbering == NQ_NUMBERING_BITMASK ? nqi_openings_new(plan->problem) : NULL;
    nqi_pack_unnamed(problem, &plan->name.problem);
    plan->name.order = nqi_order(plan->join       ? nqi_join_units(plan->join)
                                 : plan->openings ? nqi_openings_units(plan->openings)
                                                  : nqi_turn_units(problem->size));
    return plan->join || plan->openings || numbering_is_turn(numbering) ? NQ_OK : NQ_ERROR_MEMORY;
}

void nqi_plan_release(count_plan *plan)
{
    nqi_join_plan_free(plan->join);
    free(plan->openings);
    nq_problem_free(plan->problem);
}

/* ---- Workers ---- */

uint32_t nqi_most_pieces(const count_plan *plan, const nq_options *job, uint32_t unit)
{
    return plan->join && job->engine != NQ_ENGINE_PLAIN ? nqi_join_most_pieces(plan->join, unit)
                                                        : 1;
}

nq_status nqi_worker_start(unit_worker *worker)
{
    const count_plan *plan = worker->plan;
    const nq_options *job = &worker->options;
    const bool is_plain = job->engine == NQ_ENGINE_PLAIN;
    worker->stats = (nq_count_stats){is_plain ? NQ_ENGINE_PLAIN : NQ_ENGINE_BITMASK,
                                     NQ_KERNEL_SCALAR, .threads = 1};
    if (plan->openings && !is_plain)
        worker->stats.kernel = nqi_bitmask_kernel(plan->problem, job->kernel);
    if (!plan->join)
        return NQ_OK;
    if (!is_plain) {
        worker->stats = (nq_count_stats){NQ_ENGINE_JOIN, job->kernel, .threads = 1};
        worker->join = nqi_join_worker_new(plan->join, job, &worker->stats);
        return worker->join ? NQ_OK : NQ_ERROR_MEMORY;
    }
    worker->plain = nqi_plain_new(plan->problem, plan->name.numbering);
    if (!worker->plain)
        return NQ_ERROR_MEMORY;
    return nqi_plain_units(worker->plain) == plan->name.order.units ? NQ_OK : NQ_ERROR_INTERNAL;
}

void nqi_worker_release(unit_worker *worker)
{
    nqi_join_worker_free(worker->join);
    free(worker->plain);
}

nq_status nqi_worker_count(unit_worker *worker, uint32_t unit, uint32_t piece, uint32_t pieces,
                           nq_u128 *sum)
{
    const count_plan *plan = worker->plan;
    if (plan->openings)
        return nqi_openings_count(plan->openings, unit,
                                  worker->options.engine == NQ_ENGINE_PLAIN ? nqi_tree_count
                                                                            : nqi_bitmask_count,
                                  &worker->options, sum, &worker->stats);
    if (worker->plain)
        return nqi_plain_count_unit(worker->plain, unit, WHOLE_UNIT, &worker->options, sum,
                                    &worker->stats);
    if (worker->join)
        return nqi_join_count_piece(worker->join, unit, piece, pieces, sum);
    return nqi_turn_count(plan->problem, plan->name.numbering == NQ_NUMBERING_QUARTER_TURN, unit,
                          &worker->options, sum, &worker->stats);
}
