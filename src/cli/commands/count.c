/* nqueens count: how many solutions there are. Totals are in count/, for nqueens-mpi too; here are
 * the counts by square, as lines of numbers, JSON or a heat map. */
#include "base/u128.h"
#include "cli/commands/commands.h"
#include "cli/commands/count/counting.h"

enum { AS_TEXT, AS_JSON, AS_SVG };

static const option BY_SQUARE_OPTION = {
    "by-square", N_("for each square, the solutions with a queen there"), TAKES_NOTHING};
static const option MAP_FORMAT_OPTION = {"format",
                                         N_("how to write --by-square; svg is a heat map"),
                                         TAKES_CHOICE(WORDS("text", "json", "svg"))};

static bool is_among(const option *wanted, const option *const *options)
{
    while (*options && *options != wanted)
        options++;
    return *options;
}

static void check_options(const arguments *args)
{
    const option *const *taken =
        OPTIONS(&BY_SQUARE_OPTION, &MAP_FORMAT_OPTION, PROBLEM_OPTIONS, COUNT_MACHINE_OPTIONS,
                &COUNT_ENGINE_OPTION, &COUNT_JSON_OPTION);
    if (!option_given(args, &BY_SQUARE_OPTION))
        refuse(_("count takes --format only with --by-square; for JSON, use --json"));
    for (const given_option *given = args->options; given->option; given++)
        if (!is_among(given->option, taken) && !is_among(given->option, COMMON_OPTIONS))
            options_exclude(args, &BY_SQUARE_OPTION, given->option);
    refuse_with_range(args, &BY_SQUARE_OPTION);
    if (option_number(args, &MAP_FORMAT_OPTION, AS_JSON) != AS_JSON)
        options_exclude(args, &COUNT_JSON_OPTION, &MAP_FORMAT_OPTION);
}

static void print_json(const nq_u128 *counts, uint32_t size)
{
    nq_u128 total = {0};
    for (uint32_t column = 0; column < size; column++)
        total = u128_add(total, counts[column]);
    json_writer json = output_json();
    json_open(&json, NULL, "{");
    json_number(&json, "size", size);
    json_text(&json, "count", count_text(total).text);
    json_open(&json, "by_square", "[");
    for (uint32_t row = 0; row < size; row++) {
        json_open(&json, NULL, "[");
        for (uint32_t column = 0; column < size; column++)
            json_text(&json, NULL, count_text(counts[row * size + column]).text);
        json_close(&json, "]");
    }
    json_close(&json, "]");
    json_close(&json, "}");
}

static exit_status count_by_square(const arguments *args)
{
    output_is_all();
    check_options(args);
    nq_options *options;
    nq_problem *problem = problem_from_arguments(args, args->operands[0], NQ_MAX_COUNT_SIZE);
    count_check_problem(args, problem);
    require(count_options_new(count_settings_given(args), &options));
    problem_say_conflict(args, problem);

    const uint32_t size = nq_problem_size(problem);
    progress shown = arguments_progress(args, worded(_("counting N = %u"), size).text);
    nq_options_set_progress(options, progress_report, &shown);
    nq_u128 counts[NQ_MAX_COUNT_SIZE * NQ_MAX_COUNT_SIZE];
    succeed(nq_count_by_square(problem, options, counts));
    output_erase_progress();

    const uint64_t format = option_number(args, &MAP_FORMAT_OPTION, AS_TEXT);
    if (format == AS_SVG)
        succeed(nq_write_heat_map(problem, counts, arguments_base(args), output_write, NULL));
    else if (format == AS_JSON || option_given(args, &COUNT_JSON_OPTION))
        print_json(counts, size);
    else
        for (uint32_t i = 0; i < size * size; i++)
            printf("%s%c", count_text(counts[i]).text, (i + 1) % size ? ' ' : '\n');
    nq_options_free(options);
    nq_problem_free(problem);
    return STATUS_DONE;
}

static exit_status run_count(const arguments *args)
{
    if (option_given(args, &BY_SQUARE_OPTION) || option_given(args, &MAP_FORMAT_OPTION))
        return count_by_square(args);
    return count_command_run(args, NULL);
}

const command COUNT_COMMAND = {
    .name = "count",
    .operands = "[N | A..B]",
    .summary = N_("count the solutions"),
    .details = N_("Prints the number of solutions for N from 1 to 32 (default 8). Examples:\n"
                  "  nqueens count 16                      the number alone\n"
                  "  nqueens count 4..16 --unique          a line for each N, up to symmetry\n"
                  "  nqueens count 12 --queen 1,1          with a fixed queen\n"
                  "  nqueens count 24 --estimate           how long would it take?\n"
                  "  nqueens count 22 --checkpoint q22     stop at any time, and carry on later"),
    .options =
        OPTIONS(COUNT_OPTIONS, &COUNT_ESTIMATE_OPTION, &BY_SQUARE_OPTION, &MAP_FORMAT_OPTION),
    .run = run_count,
};
