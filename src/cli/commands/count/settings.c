/* The options of count and merge, and the library's options that they stand for. */
#include "cli/commands/count/counting.h"
#include "words/rules.h"

/* In the order of nq_engine and nq_kernel, after AUTO. */
static const char *const ENGINES[] = {"recursive", "stack", "bitmask", "join", "plain", NULL};
static const char *const KERNELS[] = {"scalar", "avx2", "avx512", "neon", NULL};

const option COUNT_UNIQUE_OPTION = {"unique", N_("count rotations and reflections as one"),
                                    TAKES_NOTHING};
const option COUNT_JSON_OPTION = {"json", N_("print each result as a JSON object"), TAKES_NOTHING};
const option COUNT_STATS_OPTION = {"stats", N_("say what was used and what it cost, on stderr"),
                                   TAKES_NOTHING};
const option COUNT_VERIFY_OPTION = {"verify", N_("count again with another engine (much slower)"),
                                    TAKES_NOTHING};
const option COUNT_ESTIMATE_OPTION = {
    "estimate", N_("predict the count, time and memory from a sample"), TAKES_NOTHING};
const option COUNT_ENGINE_OPTION = {
    "engine", N_("how to count (default: the fastest for the board)"), TAKES_CHOICE(ENGINES)};
const option COUNT_KERNEL_OPTION = {
    "kernel", N_("which instructions (default: this CPU's fastest)"), TAKES_CHOICE(KERNELS)};
const option COUNT_MEMORY_OPTION = {"memory",
                                    N_("the most for working lists (default: half of RAM)"),
                                    TAKES_BYTES("SIZE", NQ_MIN_MEMORY)};
const option COUNT_CHECKPOINT_OPTION = {"checkpoint", N_("save to FILE, or carry on from it"),
                                        TAKES_FILE("FILE")};
const option COUNT_SHARD_OPTION = {"shard", N_("count only part I of K, or the parts I-J/K"),
                                   TAKES_TEXT("I/K")};
const option COUNT_NUMBERING_OPTION = {"numbering",
                                       N_("how the join cuts up the work (default: fastest)"),
                                       TAKES_CHOICE(WORDS("1", "2", "3"))};
const option COUNT_SYMMETRY_OPTION = {"symmetry", N_("count only what this turn leaves unchanged"),
                                      TAKES_CHOICE(WORDS("half", "quarter"))};

/* A choice's place in its list, counted from 1, or 0 if it was not given. */
static unsigned choice_given(const arguments *args, const option *choice)
{
    const given_option *given = option_given(args, choice);
    return given ? (unsigned)given->number + 1 : 0;
}

count_settings count_settings_given(const arguments *args)
{
    static const nq_numbering turns[] = {NQ_NUMBERING_HALF_TURN, NQ_NUMBERING_QUARTER_TURN};
    const unsigned turn = choice_given(args, &COUNT_SYMMETRY_OPTION);
    const unsigned of_join = choice_given(args, &COUNT_NUMBERING_OPTION);
    return (count_settings){.numbering = turn ? turns[turn - 1] : (nq_numbering)of_join,
                            .engine = (nq_engine)choice_given(args, &COUNT_ENGINE_OPTION),
                            .kernel = (nq_kernel)choice_given(args, &COUNT_KERNEL_OPTION),
                            .threads = (uint32_t)option_number(args, &THREADS_OPTION, 0),
                            .memory = option_number(args, &COUNT_MEMORY_OPTION, 0)};
}

exit_status count_options_new(count_settings settings, nq_options **options)
{
    *options = NULL;
    if (!nq_kernel_available(settings.kernel))
        return fail(STATUS_BAD_INPUT, _("this CPU cannot run the %s kernel; its fastest is %s"),
                    count_kernel_name(settings.kernel), count_kernel_name(nq_default_kernel()));
    nq_status status = nq_options_new(options);
    if (status == NQ_OK)
        status = nq_options_set_numbering(*options, settings.numbering);
    if (status == NQ_OK) {
        status = nq_options_set_engine(*options, settings.engine);
        nq_options_set_kernel(*options, settings.kernel);
        nq_options_set_threads(*options, settings.threads);
        nq_options_set_memory(*options, settings.memory);
    }
    return exit_status_for(status);
}

void count_check_options(const arguments *args, bool on_cluster)
{
    static const option *const exclusive[][2] = {{&COUNT_ESTIMATE_OPTION, &COUNT_VERIFY_OPTION},
                                                 {&COUNT_ESTIMATE_OPTION, &COUNT_STATS_OPTION},
                                                 {&COUNT_ESTIMATE_OPTION, &COUNT_CHECKPOINT_OPTION},
                                                 {&COUNT_ESTIMATE_OPTION, &COUNT_SHARD_OPTION},
                                                 {&COUNT_SYMMETRY_OPTION, &COUNT_UNIQUE_OPTION},
                                                 {&COUNT_SYMMETRY_OPTION, &COUNT_VERIFY_OPTION},
                                                 {&COUNT_SYMMETRY_OPTION, &COUNT_ESTIMATE_OPTION},
                                                 {&COUNT_SYMMETRY_OPTION, &COUNT_ENGINE_OPTION},
                                                 {&COUNT_SYMMETRY_OPTION, &COUNT_NUMBERING_OPTION}};
    for (size_t i = 0; i < sizeof exclusive / sizeof *exclusive; i++)
        options_exclude(args, exclusive[i][0], exclusive[i][1]);
    const nq_engine engine = count_settings_given(args).engine;
    const bool is_textbook = engine == NQ_ENGINE_RECURSIVE || engine == NQ_ENGINE_STACK;
    if (option_given(args, &COUNT_NUMBERING_OPTION) && (is_textbook || engine == NQ_ENGINE_BITMASK))
        refuse(_("--%s needs the join, not --engine %s"), COUNT_NUMBERING_OPTION.name,
               count_engine_name(engine));
    if (is_textbook && (on_cluster || option_given(args, &COUNT_CHECKPOINT_OPTION) ||
                        option_given(args, &COUNT_SHARD_OPTION)))
        refuse(_("--engine %s cannot save or share its work; join and bitmask can"),
               count_engine_name(engine));
}

void count_check_problem(const arguments *args, const nq_problem *problem)
{
    const char *of_join = count_settings_given(args).engine == NQ_ENGINE_JOIN ? "--engine join"
                          : option_given(args, &COUNT_NUMBERING_OPTION)       ? "--numbering"
                                                                              : NULL;
    if (of_join && nq_problem_rules(problem) != NQ_RULES_QUEENS)
        refuse("%s", rules_refusal(of_join, nq_problem_rules(problem)).text);
    require(problem_check_empty(args, &COUNT_UNIQUE_OPTION, problem));
    require(problem_check_empty(args, &COUNT_SYMMETRY_OPTION, problem));
}

exit_status count_exit_status(nq_status status)
{
    if (status == NQ_ERROR_MEMORY)
        return fail(STATUS_UNFINISHED,
                    _("out of memory; try a smaller --memory, or fewer --threads"));
    return exit_status_for(status);
}

short_text count_numbering_text(nq_numbering numbering)
{
    if (turn_name(numbering))
        return worded("--symmetry %s", turn_name(numbering));
    return numbering == NQ_NUMBERING_BITMASK ? worded("--engine bitmask")
                                             : worded("--numbering %d", numbering);
}

const char *count_engine_name(nq_engine engine)
{
    return ENGINES[engine - 1];
}

const char *count_kernel_name(nq_kernel kernel)
{
    return KERNELS[kernel - 1];
}
