/* The count command: each board that was asked for is counted, verified and printed. */
#include "base/u128.h"
#include "cli/commands/count/counting.h"
#include "platform/clock.h"
#include "platform/console.h"

#include <errno.h>
#include <string.h>

/* A unit may cost next to nothing, or many times the mean, so fewer say little about the pace. */
enum { FAIR_SAMPLE = 12 };

typedef struct count_job {
    const arguments *args;
    const count_cluster *cluster;
    count_settings settings;
    const char *path;            /* NULL without --checkpoint */
    uint32_t first, last, parts; /* of --shard */
    bool is_whole;
    nq_options *options;

    count_result result;
    progress progress;
    uint64_t left_at_first; /* of the part's units */
    uint32_t wrong_blocks;
} count_job;

static double percent_of(const nq_part *part)
{
    return percent_done(nq_part_describe(part).units, nq_part_describe(part).units_left);
}

static void begin_step(count_job *job, const char *label, nq_progress_fn report, void *context)
{
    job->progress = arguments_progress(job->args, label);
    nq_options_set_progress(job->options, report, context);
}

/* Words how a step ended. It is STATUS_DONE too when nobody reads stdout any more. */
static exit_status step_status(const count_job *job, nq_status outcome)
{
    if (outcome == NQ_STOPPED && job->path && console_stop_status())
        say(_("stopped, and saved at %.1f%% in '%s'; the same command carries on"),
            percent_of(job->result.part), printable(job->path).text);
    if (outcome == NQ_ERROR_IO && job->path)
        return fail(STATUS_UNFINISHED,
                    _("cannot save the checkpoint '%s': %s. It keeps its last good state"),
                    printable(job->path).text, strerror(errno));
    return count_exit_status(outcome);
}

/* The way to quit once there is a part, which must let go of its file. */
static _Noreturn void give_up(const count_job *job, exit_status status)
{
    nq_part_free(job->result.part);
    quit(status);
}

static void end_step(const count_job *job, nq_status outcome)
{
    if (outcome != NQ_OK)
        give_up(job, step_status(job, outcome));
}

/* ---- Counting by way of a part: for a checkpoint, a shard, a cluster, or the time left ---- */

static bool on_part_progress(double done, void *context)
{
    count_job *job = context;
    const nq_part_state state = nq_part_describe(job->result.part);
    const uint64_t counted = job->left_at_first - state.units_left;
    const bool is_fair = counted >= FAIR_SAMPLE || 4 * counted >= job->left_at_first;
    job->progress.first_done = is_fair ? 1 - (double)job->left_at_first / (double)state.units : -1;
    job->progress.first_time = job->progress.started;
    return (!job->cluster || job->cluster->serve(job->result.part)) &&
           progress_report(done, &job->progress);
}

static exit_status open_checkpoint(const count_job *job)
{
    const short_text name = printable(job->path);
    nq_part_fault fault;
    console_defer_stops();
    const nq_status status = nq_part_keep(job->result.part, job->path, &fault);
    if (status == NQ_ERROR_IO && errno == ENOLCK)
        return fail(
            STATUS_UNFINISHED,
            _("cannot keep the checkpoint '%s': its file system has no locks, so two counts could overwrite each other. Use a local disk, or mount it with locks (Lustre: -o flock)"),
            name.text);
    if (status == NQ_ERROR_IO)
        return fail(STATUS_UNFINISHED, _("cannot keep the checkpoint '%s': %s"), name.text,
                    strerror(errno));
    if (status == NQ_ERROR_INPUT)
        return fail(STATUS_BAD_INPUT, "%s",
                    checkpoint_refusal(job->path, fault, job->result.part).text);
    return exit_status_for(status);
}

/* `chosen` is the numbering that the part had before it met its file. */
static void introduce_part(const count_job *job, nq_numbering chosen)
{
    const nq_part_state state = nq_part_describe(job->result.part);
    const short_text numbering = count_numbering_text(state.numbering);
    if (!state.units)
        say(_("part %s is empty: this count cannot be cut into more than %u"),
            shard_text(job->result.part).text, state.blocks);
    if (option_given(job->args, &QUIET_OPTION))
        return;
    if (state.units_left && state.units_left < state.units)
        say(_("carrying on from '%s', which is %.1f%% done"), printable(job->path).text,
            percent_of(job->result.part));
    if (state.numbering != chosen && (state.units_left || !job->is_whole))
        say(_("'%s' was begun with %s, and keeps to that"), printable(job->path).text,
            numbering.text);
    else if (!job->is_whole && !job->settings.numbering)
        say(_("counting with %s, which every part of this count must have"), numbering.text);
}

static void run_part(count_job *job)
{
    count_result *result = &job->result;
    const uint32_t size = nq_problem_size(result->problem);
    const short_text label = job->is_whole ? worded(_("counting N = %u"), size)
                                           : worded(_("counting part %s of N = %u"),
                                                    shard_text(result->part).text, size);
    begin_step(job, label.text, on_part_progress, job);
    /* A launcher puts a pipe on stderr, so nobody can tell whether it is watched. */
    if (job->cluster && !option_given(job->args, &QUIET_OPTION))
        job->progress.style = PROGRESS_LINES;
    job->left_at_first = nq_part_describe(result->part).units_left;
    const count_cluster *cluster = job->left_at_first ? job->cluster : NULL;
    if (cluster)
        cluster->begin(result->part, job->settings, job->options);
    const nq_status outcome = nq_part_run(result->part, job->options, &result->stats);
    const exit_status own = step_status(job, outcome);
    const exit_status others = cluster ? cluster->end(&result->stats) : STATUS_DONE;
    if (outcome != NQ_OK)
        give_up(job, own != STATUS_DONE ? own : others);
    result->count = nq_part_describe(result->part).sum;
}

static void count_families(count_job *job)
{
    begin_step(job, _("counting the symmetric solutions"), progress_report, &job->progress);
    nq_audit *audit;
    nq_symmetry symmetry;
    end_step(job, nq_audit_new(&job->result.part, 1, NULL, NULL, &audit));
    end_step(job, nq_audit_symmetry(audit, job->options, &symmetry));
    job->result.count = symmetry.families;
    nq_audit_free(audit);
}

static void count_once(count_job *job)
{
    count_result *result = &job->result;
    nq_engine engine = job->settings.engine;
    if (!engine)
        nq_count_engine(result->problem, NULL, NQ_ENGINE_AUTO, &engine);
    if (engine != NQ_ENGINE_JOIN && !job->cluster && !job->path &&
        !option_given(job->args, &COUNT_SHARD_OPTION) && !job->settings.numbering) {
        begin_step(job, worded(_("counting N = %u"), nq_problem_size(result->problem)).text,
                   progress_report, &job->progress);
        nq_options_set_engine(job->options, engine);
        end_step(job, nq_count(result->problem, job->options, &result->count, &result->stats));
        return;
    }
    end_step(job, nq_part_new(result->problem, job->first, job->last, job->parts, job->options,
                              &result->part));
    const nq_numbering chosen = nq_part_describe(result->part).numbering;
    const exit_status opened = job->path ? open_checkpoint(job) : STATUS_DONE;
    if (opened != STATUS_DONE)
        give_up(job, opened);
    introduce_part(job, chosen);
    run_part(job);
    if (option_given(job->args, &COUNT_UNIQUE_OPTION))
        count_families(job);
}

/* ---- Verifying: the same answer by other code ---- */

static bool on_verify_progress(double done, void *context)
{
    count_job *job = context;
    const count_result *first = &job->result;
    const char *name = count_engine_name(first->verified_by);
    const double slower =
        done > 0 ? (clock_seconds() - job->progress.started) / done / first->seconds : 0;
    /* A count that came from a finished checkpoint has no time to compare with. */
    job->progress.label = slower >= 2 && first->stats.threads
                              ? worded(_("verifying by %s, %.0f times slower"), name, slower)
                              : worded(_("verifying by %s"), name);
    return progress_report(done, &job->progress);
}

static bool count_one(const uint32_t *columns, uint32_t size, void *context)
{
    (void)columns;
    (void)size;
    return ++*(uint64_t *)context;
}

/* Every engine's distinct count rests on the same symmetric counts, so the families are listed. */
static nq_status verify_whole(count_job *job)
{
    count_result *result = &job->result;
    const nq_engine first = result->stats.engine;
    const bool lists = option_given(job->args, &COUNT_UNIQUE_OPTION);
    result->verified_by = first == NQ_ENGINE_BITMASK ? NQ_ENGINE_STACK : NQ_ENGINE_BITMASK;
    if (!lists)
        nq_count_engine(result->problem, NULL, first, &result->verified_by);
    nq_options_set_engine(job->options, result->verified_by);
    nq_options_set_numbering(job->options, NQ_NUMBERING_DEFAULT);
    nq_u128 second = {0};
    const nq_status outcome = lists ? nq_list(result->problem, job->options, count_one, &second.lo)
                                    : nq_count(result->problem, job->options, &second, NULL);
    job->wrong_blocks = outcome == NQ_OK && !u128_equal(second, result->count);
    if (job->wrong_blocks)
        say(_("the counts for N = %u differ: %s by %s, but %s by %s. That is a bug, or "
              "a faulty machine"),
            nq_problem_size(result->problem), count_text(result->count).text,
            count_engine_name(first), count_text(second).text,
            count_engine_name(result->verified_by));
    return outcome;
}

static void on_finding(const nq_finding *found, void *context)
{
    count_job *job = context;
    if (found->fault == NQ_PART_WRONG && job->wrong_blocks++ < LONGEST_LIST)
        say(_("the sums of block %u differ: %s by %s, but %s by %s. That is a bug, or a faulty machine"),
            found->block + 1, count_text(found->sum).text,
            count_engine_name(job->result.stats.engine), count_text(found->other_sum).text,
            count_engine_name(job->result.verified_by));
}

/* Only the plain counter knows the same units. */
static nq_status verify_shard(count_job *job)
{
    count_result *result = &job->result;
    const bool is_join = nq_part_describe(result->part).numbering != NQ_NUMBERING_BITMASK;
    result->verified_by = result->stats.engine != NQ_ENGINE_PLAIN ? NQ_ENGINE_PLAIN
                          : is_join                               ? NQ_ENGINE_JOIN
                                                                  : NQ_ENGINE_BITMASK;
    nq_options_set_engine(job->options, result->verified_by);
    nq_audit *audit;
    nq_status outcome = nq_audit_new(&result->part, 1, on_finding, job, &audit);
    if (outcome == NQ_OK)
        outcome = nq_audit_recheck(audit, UINT32_MAX, job->options);
    nq_audit_free(audit);
    return outcome;
}

static void verify(count_job *job)
{
    const count_result *result = &job->result;
    begin_step(job, "", on_verify_progress, job);
    const nq_status outcome = job->is_whole ? verify_whole(job) : verify_shard(job);
    if (job->wrong_blocks || outcome != NQ_OK)
        give_up(job, job->wrong_blocks ? STATUS_UNFINISHED : count_exit_status(outcome));
    if (!option_given(job->args, &QUIET_OPTION))
        say(_("%s is verified: %s and %s agree"),
            job->is_whole ? worded("N = %u", nq_problem_size(result->problem)).text
                          : part_text(result->part).text,
            count_engine_name(result->stats.engine), count_engine_name(result->verified_by));
}

/* ---- The boards ---- */

static void estimate(count_job *job)
{
    const nq_problem *problem = job->result.problem;
    begin_step(job, worded(_("sampling N = %u"), nq_problem_size(problem)).text, progress_report,
               &job->progress);
    console_defer_stops();
    nq_estimate found;
    const nq_status outcome = nq_count_estimate(problem, job->options, &found);
    if (outcome == NQ_OK || outcome == NQ_STOPPED)
        count_print_estimate(job->args, problem, &found);
    end_step(job, outcome);
}

static void count_and_print(count_job *job, bool in_range)
{
    const double started = clock_seconds();
    count_once(job);
    job->result.seconds = clock_seconds() - started;
    if (option_given(job->args, &COUNT_VERIFY_OPTION))
        verify(job);
    count_print_result(job->args, &job->result, in_range);
    if (!job->is_whole)
        say(job->path
                ? _("this is the sum of part %s only; 'nqueens merge' adds up the parts' files")
                : _("this is the sum of part %s only; with --checkpoint, 'nqueens merge' can "
                    "add up the parts"),
            shard_text(job->result.part).text);
}

static void answer(count_job *job, const char *size_text, bool in_range)
{
    nq_problem *problem = problem_from_arguments(job->args, size_text, NQ_MAX_COUNT_SIZE);
    count_check_problem(job->args, problem);
    problem_say_conflict(job->args, problem);
    job->result = (count_result){.problem = problem};
    nq_options_set_engine(job->options, job->settings.engine);
    nq_options_set_numbering(job->options, job->settings.numbering);
    if (option_given(job->args, &COUNT_ESTIMATE_OPTION))
        estimate(job);
    else
        count_and_print(job, in_range);
    nq_part_free(job->result.part);
    nq_problem_free(problem);
}

static void read_shard(count_job *job)
{
    const char *shard = option_text(job->args, &COUNT_SHARD_OPTION);
    uint64_t first = 0, last = 0, parts = 0;
    const char *rest = read_number(shard ? shard : "1/1", &first);
    last = first;
    if (rest && *rest == '-')
        rest = read_number(rest + 1, &last);
    rest = rest && *rest == '/' ? read_number(rest + 1, &parts) : NULL;
    if (!rest || *rest || !first || first > last || last > parts || parts > NQ_MAX_PARTS)
        refuse(_("--shard takes I/K or I-J/K with 1 <= I <= J <= K <= %d, not '%s'"), NQ_MAX_PARTS,
               printable(shard).text);
    job->first = (uint32_t)first, job->last = (uint32_t)last, job->parts = (uint32_t)parts;
    job->is_whole = first == 1 && last == parts;
    if (!job->is_whole && option_given(job->args, &COUNT_UNIQUE_OPTION))
        refuse(_("--unique needs the whole count, not a --shard: count the "
                 "parts without it, then use 'nqueens merge --unique'"));
}

exit_status count_command_run(const arguments *args, const count_cluster *cluster)
{
    count_job job = {args, cluster, count_settings_given(args),
                     .path = option_text(args, &COUNT_CHECKPOINT_OPTION)};
    read_shard(&job);
    count_check_options(args, cluster != NULL);
    require(count_options_new(job.settings, &job.options));
    nq_options_set_unique(job.options, option_given(args, &COUNT_UNIQUE_OPTION));
    if (!job.path && !option_given(args, &COUNT_VERIFY_OPTION))
        output_is_all();

    if (args->operand_count && strstr(args->operands[0], "..")) {
        uint32_t size, last;
        read_range(args->operands[0], NQ_MAX_COUNT_SIZE, &size, &last);
        refuse_with_range(args, &BOARD_OPTION);
        refuse_with_range(args, &COUNT_CHECKPOINT_OPTION);
        refuse_with_range(args, &COUNT_SHARD_OPTION);
        do
            answer(&job, worded("%u", size).text, true);
        while (output_go_on() && size++ < last);
    } else {
        answer(&job, args->operands[0], false);
    }
    nq_options_free(job.options);
    return STATUS_DONE;
}
