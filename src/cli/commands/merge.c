/* nqueens merge: the total of a count, from the checkpoint files of its parts. */
#include "cli/commands/commands.h"
#include "cli/commands/count/counting.h"

#include <math.h>

static const option RECHECK_OPTION = {"recheck", N_("count a random sample of the blocks again"),
                                      TAKES_DECIMAL("PERCENT", 100)};
static const option SEED_OPTION = {"seed", N_("the same S rechecks the same blocks"),
                                   TAKES_NUMBER("S", 0, UINT64_MAX)};
static const option ENGINE_OPTION = {"engine", N_("recheck with other code (much slower)"),
                                     TAKES_CHOICE(WORDS("plain"))};
static const option VERIFY_OPTION = {
    "verify", N_("test the total modulo 8 by the symmetric counts"), TAKES_NOTHING};
static const option OVERLAP_OPTION = {"allow-overlap",
                                      N_("accept copies of a block, if they agree"), TAKES_NOTHING};

/* A few are written as --shard takes them, and many as ranges, as a job array takes them. */
static void print_parts(const number_set *listed, uint32_t parts)
{
    const uint32_t count = set_size(listed);
    for (uint32_t number = 1; count <= LONGEST_LIST && number <= parts; number++)
        if (listed->has[number])
            fprintf(stderr, " %u/%u", number, parts);
    if (count > LONGEST_LIST) {
        fputc(' ', stderr);
        set_print_runs(listed, stderr);
        fprintf(stderr, _(" (of %u)"), parts);
    }
}

static void say_what_to_run(const file_set *set)
{
    const uint32_t parts = set->state.parts;
    number_set to_run = set->missing;
    const bool any_missing = set_size(&set->missing);
    if (any_missing) {
        fprintf(stderr, "nqueens: %s", _("missing parts:"));
        print_parts(&set->missing, parts);
        fputc('\n', stderr);
    }
    fprintf(stderr, "nqueens: %s", _("parts to run again:"));
    for (size_t i = 0; i < set->count; i++) {
        const nq_part_state shard = nq_part_describe(set->parts[i]);
        if (set->is_to_run[i] && shard.parts == parts && shard.number == shard.last)
            to_run.has[shard.number] = true;
        else if (set->is_to_run[i])
            fprintf(stderr, " %s", shard_text(set->parts[i]).text);
    }
    print_parts(&to_run, parts);
    fputc('\n', stderr);
    if (any_missing)
        say(_("give the missing parts %s, as the others had"),
            count_numbering_text(set->model.numbering).text);
}

static nq_status recheck(file_set *set, nq_options *options, double percent, uint64_t seed)
{
    const arguments *args = set->args;
    const uint32_t finished = set->state.blocks - set->state.blocks_left;
    progress shown = arguments_progress(args, _("rechecking"));
    nq_options_set_seed(options, seed);
    nq_options_set_engine(options,
                          option_given(args, &ENGINE_OPTION) ? NQ_ENGINE_PLAIN : NQ_ENGINE_AUTO);
    nq_options_set_progress(options, progress_report, &shown);
    const nq_status status =
        nq_audit_recheck(set->audit, (uint32_t)ceil(percent * finished / 100), options);
    set_say_how_many_bad(set);
    if (!finished)
        say(_("no block is finished yet, so none was rechecked"));
    const uint32_t rechecked = set_size(&set->rechecked);
    if (!rechecked || (status == NQ_OK && option_given(args, &QUIET_OPTION)))
        return status;
    say(status == NQ_OK
            ? _("rechecked %u of the %u finished blocks, with --seed %llu: all agree")
            : _("rechecked %u of the %u finished blocks, with --seed %llu: not all agree"),
        rechecked, finished, (unsigned long long)seed);
    fprintf(stderr, "nqueens: %s ", _("blocks rechecked:"));
    set_print_runs(&set->rechecked, stderr);
    fputc('\n', stderr);
    return status;
}

static nq_symmetry test_symmetry(const file_set *set, nq_options *options)
{
    progress shown = arguments_progress(set->args, _("counting the symmetric solutions"));
    nq_options_set_progress(options, progress_report, &shown);
    nq_symmetry found = {0};
    const nq_status status = nq_audit_symmetry(set->audit, options, &found);
    const unsigned remainder = found.unchanged.lo % 8;
    if (!remainder)
        succeed(status);
    if (remainder || option_given(set->args, &VERIFY_OPTION))
        say(_("total %s + half turn %llu + 2 * quarter turn %llu%s = %s = 8 * %s + %u"),
            count_text(set->state.sum).text, (unsigned long long)found.half_turn,
            (unsigned long long)found.quarter_turn,
            found.reflections ? worded(_(" + reflections %u"), (unsigned)found.reflections).text
                              : "",
            count_text(found.unchanged).text, count_text(found.families).text, remainder);
    if (remainder)
        quit(fail(
            STATUS_UNFINISHED,
            _("the total fails the test modulo 8: a bug, or a faulty machine. --recheck may find the block")));
    if (option_given(set->args, &VERIFY_OPTION))
        say(_("the total passes the test modulo 8"));
    return found;
}

static void print_json(const file_set *set, nq_u128 total, uint64_t seed, nq_symmetry symmetry)
{
    const nq_audit_state state = set->state;
    json_writer json = count_json_start(set->args, set->model.problem, total);
    json_number(&json, "parts", state.parts);
    json_number(&json, "blocks", state.blocks);
    json_number(&json, "rechecked_blocks", set_size(&set->rechecked));
    count_json_numbering(&json, set->model.numbering);
    if (set_size(&set->rechecked)) {
        json_count(&json, "seed", seed);
        json_open(&json, "rechecked", "[");
        for (uint32_t block = 1; block <= state.blocks; block++)
            if (set->rechecked.has[block])
                json_number(&json, NULL, block);
        json_close(&json, "]");
    }
    if (option_given(set->args, &VERIFY_OPTION)) {
        json_count(&json, "half_turn", symmetry.half_turn);
        json_count(&json, "quarter_turn", symmetry.quarter_turn);
        json_text(&json, "families", count_text(symmetry.families).text);
    }
    json_close(&json, "}");
}

/* Refuses an option that the files' count cannot take, before any long work. */
static void check_fits(const file_set *set)
{
    const option *const *of_all = OPTIONS(&COUNT_UNIQUE_OPTION, &VERIFY_OPTION, &ENGINE_OPTION);
    for (; turn_name(set->model.numbering) && *of_all; of_all++)
        if (option_given(set->args, *of_all))
            refuse(_("--%s and --%s cannot be used together"), COUNT_SYMMETRY_OPTION.name,
                   (*of_all)->name);
    require(problem_check_empty(set->args, &VERIFY_OPTION, set->model.problem));
    require(problem_check_empty(set->args, &COUNT_UNIQUE_OPTION, set->model.problem));
}

/* Quits unless the files cover the work exactly once, and pass any recheck. */
static void demand_total(file_set *set, nq_options *options, uint64_t seed)
{
    /* Missing parts are named together, at the end. */
    const unsigned accepts =
        1U << NQ_PART_SOUND | 1U << NQ_PART_MISSING |
        (option_given(set->args, &OVERLAP_OPTION) ? 1U << NQ_PART_REPEATED : 0);
    set_audit(set, ~accepts);
    const bool is_sound = set->all_read && !set->is_refused;
    if (is_sound)
        check_fits(set);
    const given_option *percent = option_given(set->args, &RECHECK_OPTION);
    const nq_status rechecked =
        is_sound && percent ? recheck(set, options, percent->decimal, seed) : NQ_OK;
    const bool is_wrong = is_sound && set->is_refused;
    if (set->state.units_left || is_wrong)
        say_what_to_run(set);
    if (rechecked != NQ_OK)
        quit(is_wrong ? STATUS_UNFINISHED : count_exit_status(rechecked));
    if (!is_sound || set->state.units_left)
        refuse(_("no total: the files must cover the work exactly once"));
}

static exit_status run_merge(const arguments *args)
{
    const option *of_recheck = option_given(args, &SEED_OPTION) ? &SEED_OPTION : &ENGINE_OPTION;
    if (option_given(args, of_recheck) && !option_given(args, &RECHECK_OPTION))
        refuse(_("--%s is for --recheck, which is not given"), of_recheck->name);
    const uint64_t seed = option_number(args, &SEED_OPTION, (uint32_t)fresh_seed());
    file_set set;
    nq_options *options;
    set_load(args, &set);
    require(count_options_new(count_settings_given(args), &options));
    demand_total(&set, options, seed);

    const bool is_unique = option_given(args, &COUNT_UNIQUE_OPTION);
    nq_symmetry symmetry = {0};
    if (is_unique || option_given(args, &VERIFY_OPTION))
        symmetry = test_symmetry(&set, options);
    const nq_u128 total = is_unique ? symmetry.families : set.state.sum;
    output_erase_progress();
    if (option_given(args, &COUNT_JSON_OPTION))
        print_json(&set, total, seed, symmetry);
    else
        puts(count_text(total).text);
    nq_options_free(options);
    set_free(&set);
    return STATUS_DONE;
}

const command MERGE_COMMAND = {
    .name = "merge",
    .operands = "FILE...",
    .summary = N_("add up the parts of a count"),
    .details =
        N_("Prints the total of a count from its parts' checkpoint files. Unless they cover\n"
           "the work exactly once, it names the parts to run again instead. Example:\n"
           "  nqueens count 18 --shard 1/2 --checkpoint part1\n"
           "  nqueens count 18 --shard 2/2 --checkpoint part2\n"
           "  nqueens merge part1 part2 --verify --recheck 5"),
    .options = OPTIONS(&COUNT_UNIQUE_OPTION, &VERIFY_OPTION, &RECHECK_OPTION, &SEED_OPTION,
                       &ENGINE_OPTION, &OVERLAP_OPTION, &COUNT_JSON_OPTION, COUNT_MACHINE_OPTIONS),
    .run = run_merge,
};
