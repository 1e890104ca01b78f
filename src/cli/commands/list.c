/* nqueens list: every solution, in the order that backtracking finds them. */
#include "cli/commands/commands.h"

/* In the order of nq_engine, after NQ_ENGINE_AUTO. */
static const option ENGINE_OPTION = {"engine", N_("how to search (default: bitmask, the fastest)"),
                                     TAKES_CHOICE(WORDS("recursive", "stack", "bitmask"))};
static const option LIMIT_OPTION = {"limit", N_("print at most M solutions"),
                                    TAKES_NUMBER("M", 1, UINT64_MAX)};
static const option SKIP_OPTION = {"skip", N_("leave out the first K solutions"),
                                   TAKES_NUMBER("K", 0, UINT64_MAX)};
static const option UNIQUE_OPTION = {"unique", N_("leave out rotations and reflections"),
                                     TAKES_NOTHING};
static const option STATS_OPTION = {"stats", N_("run the plain search, and say what it cost"),
                                    TAKES_NOTHING};

typedef struct list_job {
    uint64_t skip, limit, to_skip, written;
    nq_writer *writer;
    progress progress;
} list_job;

static bool take_solution(const uint32_t *columns, uint32_t size, void *context)
{
    list_job *list = context;
    if (list->to_skip) { /* nq_list_measured skips none itself */
        list->to_skip--;
        return true;
    }
    return nq_writer_add(list->writer, columns, size) == NQ_OK && ++list->written < list->limit;
}

/* Solutions may be far apart, so those that wait in the writer go out with each report. */
static bool report(double searched, void *context)
{
    list_job *list = context;
    const double taken = (double)(list->skip - list->to_skip + list->written) /
                         ((double)list->skip + (double)list->limit);
    const double done = list->limit == UINT64_MAX || searched > taken ? searched : taken;
    /* The share of the whole search says nothing about the wait for a first solution. */
    const bool known = list->limit == UINT64_MAX || taken > 0;
    return nq_writer_flush(list->writer) == NQ_OK &&
           progress_report(known ? done : -1, &list->progress);
}

static void print_stats(const nq_list_stats *stats, uint32_t size)
{
    output_erase_progress();
    fprintf(stderr, _("squares tested: %llu\n"), (unsigned long long)stats->tested);
    fprintf(stderr, _("queens placed: %llu\n"), (unsigned long long)stats->placed);
    fputs(_("placements per row:"), stderr);
    for (uint32_t row = 0; row < size; row++)
        fprintf(stderr, " %llu", (unsigned long long)stats->placed_in_row[row]);
    fputc('\n', stderr);
}

static exit_status run_list(const arguments *args)
{
    output_is_all();
    nq_problem *problem = problem_from_arguments(args, args->operands[0], NQ_MAX_LIST_SIZE);
    require(problem_check_empty(args, &UNIQUE_OPTION, problem));
    list_job list = {.skip = option_number(args, &SKIP_OPTION, 0),
                     .limit = option_number(args, &LIMIT_OPTION, UINT64_MAX),
                     .writer = writer_from_arguments(args, problem),
                     .progress = arguments_progress(args, _("listing"))};
    list.to_skip = list.skip;

    nq_options *options = arguments_options(args, report, &list);
    const given_option *engine = option_given(args, &ENGINE_OPTION);
    nq_options_set_engine(options, engine ? (nq_engine)(engine->number + 1) : NQ_ENGINE_AUTO);
    nq_options_set_unique(options, option_given(args, &UNIQUE_OPTION));
    nq_list_stats stats = {0};
    const nq_status searched =
        option_given(args, &STATS_OPTION)
            ? nq_list_measured(problem, options, take_solution, &list, &stats)
            : nq_list_from(problem, options, &list.to_skip, take_solution, &list);
    nq_options_free(options);
    writer_close(list.writer, list.written < list.limit ? searched : NQ_OK);

    if (!list.written && list.to_skip < list.skip)
        say(_("--skip %llu leaves nothing: the number of solutions is %llu"),
            (unsigned long long)list.skip, (unsigned long long)(list.skip - list.to_skip));
    else if (!list.written)
        problem_say_unsolvable(args, problem);
    if (option_given(args, &STATS_OPTION))
        print_stats(&stats, nq_problem_size(problem));
    nq_problem_free(problem);
    return STATUS_DONE;
}

const command LIST_COMMAND = {
    .name = "list",
    .operands = "[N]",
    .summary = N_("print every solution"),
    .details =
        N_("Prints every solution for N from 1 to 64 (default 8), in the order that\n"
           "row-by-row backtracking finds them. Examples:\n"
           "  nqueens list 6                      the four boards for N = 6\n"
           "  nqueens list --unique               the 12 that differ in more than symmetry\n"
           "  nqueens list 12 --format columns    a solution a line\n"
           "  nqueens list 30 --limit 1           the first solution for N = 30\n"
           "  nqueens list --queen a8 --stats     with a fixed queen, and the work it takes"),
    .options = OPTIONS(FORMAT_OPTIONS, &LIMIT_OPTION, &SKIP_OPTION, &UNIQUE_OPTION, PROBLEM_OPTIONS,
                       &ENGINE_OPTION, &THREADS_OPTION, &STATS_OPTION),
    .run = run_list,
};
