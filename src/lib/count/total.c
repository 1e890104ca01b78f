/* Counting by any engine, and from all solutions to the distinct ones. */
#include "base/u128.h"
#include "lib/count/part.h"
#include "lib/methods/textbook.h"
#include "platform/clock.h"

#include <math.h>

static bool report_stage(double done, void *context)
{
    const stage *s = context;
    return options_report(s->job, done < 0 ? done : s->from + done * (s->to - s->from));
}

nq_options nqi_stage_options(stage *stretch)
{
    nq_options options = *stretch->job;
    nq_options_set_progress(&options, report_stage, stretch);
    return options;
}

random_source nqi_count_random(const nq_options *options)
{
    return (random_source){options->random ? options->seed : (uint64_t)(clock_seconds() * 1e9)};
}

typedef struct textbook_run {
    const nq_problem *problem;
    const nq_options *options;
    double expected_placements; /* 0 until the run has lasted long enough to need it */
} textbook_run;

static bool on_tally(const textbook_tally *so_far, bool is_solution, void *context)
{
    if (is_solution)
        return true;
    textbook_run *run = context;
    if (run->expected_placements == 0)
        run->expected_placements = nqi_tree_sample(run->problem, &(random_source){0}).placements;
    return options_report(run->options,
                          fmin((double)so_far->work.placed / run->expected_placements, 0.999));
}

static nq_status count_by_textbook(const nq_problem *problem, const nq_options *options,
                                   nq_u128 *count, nq_count_stats *stats)
{
    textbook_tally tally = {0};
    textbook_run run = {.problem = problem, .options = options};
    const nq_status status = nqi_textbook_search(problem, options->engine, on_tally, &run, &tally);
    *count = u128_from(tally.solutions);
    *stats = (nq_count_stats){.engine = options->engine,
                              .kernel = NQ_KERNEL_SCALAR,
                              .threads = 1,
                              .placed = tally.work.placed,
                              .tested = tally.work.tested};
    return status;
}

/* A quarter of the queens decide the rest, so this takes under a second at any size. */
static uint64_t count_quarter_turns(const nq_problem *problem)
{
    uint64_t total = 0;
    for (uint32_t unit = 0; unit < nqi_turn_units(nq_problem_size(problem)); unit++) {
        nq_u128 sum;
        nqi_turn_count(problem, true, unit, NULL, &sum, &(nq_count_stats){0});
        total += sum.lo;
    }
    return total;
}

/* Burnside's lemma: the families are the mean number of solutions that a symmetry leaves as they
 * are. Past N = 1, no reflection leaves any. */
nq_status nqi_symmetry(nq_u128 total, nq_part *half_turn, nq_part *keeper,
                       const nq_options *options, nq_symmetry *symmetry)
{
    nq_options search = options ? *options : (nq_options){0};
    search.engine = NQ_ENGINE_BITMASK;
    const nq_status status =
        half_turn->left.places ? nqi_part_run(half_turn, keeper, &search, NULL) : NQ_OK;
    if (status != NQ_OK)
        return status;
    const uint32_t size = nq_problem_size(half_turn->problem);
    *symmetry = (nq_symmetry){.half_turn = half_turn->total.lo,
                              .quarter_turn = count_quarter_turns(half_turn->problem),
                              .reflections = size == 1 ? 4 : 0};
    const nq_u128 sum = symmetry->unchanged = u128_add(
        total, u128_from(symmetry->half_turn + 2 * symmetry->quarter_turn + symmetry->reflections));
    symmetry->families = (nq_u128){.lo = sum.lo >> 3 | sum.hi << 61, .hi = sum.hi >> 3};
    return sum.lo % 8 ? NQ_ERROR_INTERNAL : NQ_OK;
}

static nq_status count_families(const nq_problem *problem, const nq_options *job, nq_u128 *count)
{
    nq_part *half_turn;
    nq_symmetry symmetry = {0};
    nq_status status = nqi_part_new(problem, NQ_NUMBERING_HALF_TURN, WHOLE_COUNT, &half_turn);
    if (status == NQ_OK)
        status = nqi_symmetry(*count, half_turn, half_turn, job, &symmetry);
    *count = symmetry.families;
    nq_part_free(half_turn);
    return status;
}

nq_status nq_count(const nq_problem *problem, const nq_options *options, nq_u128 *count,
                   nq_count_stats *stats)
{
    *count = u128_from(0);
    nq_options job;
    nq_status status = nqi_choose(problem, options, false, &job);
    if (status != NQ_OK)
        return status;

    stage all = {&job, 0, job.unique ? 0.98 : 1}, symmetric = {&job, all.to, 1};
    const nq_options first = nqi_stage_options(&all), last = nqi_stage_options(&symmetric);
    nq_count_stats measured = {.engine = job.engine, .kernel = job.kernel, .threads = job.threads};
    nq_u128 found = {0};
    if (job.numbering) {
        nq_part *whole;
        status = nqi_part_new(problem, job.numbering, WHOLE_COUNT, &whole);
        if (status == NQ_OK) {
            status = nq_part_run(whole, &first, &measured);
            found = whole->total;
        }
        nq_part_free(whole);
    } else if (job.engine == NQ_ENGINE_BITMASK) {
        status = nqi_bitmask_count(problem, NULL, &first, &found, &measured);
    } else {
        status = count_by_textbook(problem, &first, &found, &measured);
    }
    if (status == NQ_OK && job.unique)
        status = count_families(problem, &last, &found);
    if (status == NQ_OK) /* a part of the sum must never pass for the count */
        *count = found;
    if (stats)
        *stats = measured;
    return status;
}
