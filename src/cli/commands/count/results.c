/* Counts and estimates as text or JSON, and the statistics. */
#include "cli/commands/count/counting.h"

#include <math.h>

static short_text bytes_text(uint64_t bytes)
{
    static const char *const units[] = {"bytes", "KiB", "MiB", "GiB", "TiB"};
    size_t unit = 0;
    double amount = (double)bytes;
    for (; amount >= 1024 && unit < 4; unit++)
        amount /= 1024;
    return worded("%.*f %s", unit > 0, amount, units[unit]);
}

short_text count_english_duration(double seconds)
{
    const language spoken = language_set(LANGUAGE_ENGLISH);
    const short_text text = duration_text(seconds);
    language_set(spoken);
    return text;
}

void count_json_numbering(json_writer *json, nq_numbering numbering)
{
    json_number(json, "numbering", numbering);
    if (turn_name(numbering))
        json_text(json, "symmetry", turn_name(numbering));
}

void count_json_problem(json_writer *json, const nq_problem *problem)
{
    json_number(json, "size", nq_problem_size(problem));
    if (nq_problem_rules(problem) != NQ_RULES_QUEENS)
        json_text(json, "rules", nq_rules_name(nq_problem_rules(problem)));
}

json_writer count_json_start(const arguments *args, const nq_problem *problem, nq_u128 count)
{
    json_writer json = output_json();
    json_open(&json, NULL, "{");
    count_json_problem(&json, problem);
    json_text(&json, "count", count_text(count).text);
    json_bool(&json, "unique", option_given(args, &COUNT_UNIQUE_OPTION));
    return json;
}

static void end_json(json_writer *json, const nq_count_stats *stats, double seconds)
{
    json_text(json, "engine", count_engine_name(stats->engine));
    json_text(json, "kernel", count_kernel_name(stats->kernel));
    json_number(json, "threads", stats->threads);
    json_decimal(json, "seconds", seconds);
    json_number(json, "peak_bytes", stats->peak_bytes);
    json_close(json, "}");
}

static void print_stats(const nq_count_stats *stats, double seconds)
{
    const unsigned long long placed = stats->placed, tested = stats->tested;
    fflush(stdout);
    fprintf(stderr, _("engine: %s\nkernel: %s\nthreads: %u\ntime: %.3f s\n"),
            count_engine_name(stats->engine), count_kernel_name(stats->kernel), stats->threads,
            seconds);
    if (stats->engine == NQ_ENGINE_JOIN) {
        fprintf(stderr, _("partial boards listed: %llu\nprobes: %llu\npeak memory: %s\n"), placed,
                tested, bytes_text(stats->peak_bytes).text);
        return;
    }
    if (stats->engine == NQ_ENGINE_RECURSIVE || stats->engine == NQ_ENGINE_STACK)
        fprintf(stderr, _("squares tested: %llu\n"), tested);
    fprintf(stderr, _("queens placed: %llu\n"), placed);
}

void count_print_result(const arguments *args, const count_result *result, bool in_range)
{
    output_erase_progress();
    if (option_given(args, &COUNT_JSON_OPTION)) {
        json_writer json = count_json_start(args, result->problem, result->count);
        if (option_given(args, &COUNT_SHARD_OPTION)) {
            const nq_part_state part = nq_part_describe(result->part);
            json_number(&json, "part", part.number);
            json_number(&json, "parts", part.parts);
            json_number(&json, "last_part", part.last);
        }
        if (option_given(args, &COUNT_SHARD_OPTION) || option_given(args, &COUNT_SYMMETRY_OPTION))
            count_json_numbering(&json, nq_part_describe(result->part).numbering);
        if (result->verified_by != NQ_ENGINE_AUTO)
            json_text(&json, "verified_by", count_engine_name(result->verified_by));
        end_json(&json, &result->stats, result->seconds);
    } else {
        if (in_range)
            printf("%u\t", nq_problem_size(result->problem));
        puts(count_text(result->count).text);
    }
    if (option_given(args, &COUNT_STATS_OPTION))
        print_stats(&result->stats, result->seconds);
}

/* A whole number, without the digits that its error makes meaningless. */
static short_text rough_count(double value, double error)
{
    const int power = (int)floor(log10(fmax(error > 0 ? error : value / 100, 10))) - 1;
    const int zeros = error == 0 || value == 0 ? 0 : power;
    return worded("%.0f%.*s", value / pow(10, zeros), zeros, "000000000000000000000000000000");
}

static void print_error_share(double value, double error)
{
    if (error > 0)
        printf(" +/- %.*f%%", error < 0.1 * value, 100 * error / value);
}

static void print_estimate_text(const nq_problem *problem, const nq_estimate *estimate)
{
    const nq_count_stats *stats = &estimate->stats;
    const nq_rules rules = nq_problem_rules(problem);
    printf("N = %u%s%s, estimated for %s (%s) on %u thread%s\n", nq_problem_size(problem),
           rules ? " --rules " : "", rules ? nq_rules_name(rules) : "",
           count_engine_name(stats->engine), count_kernel_name(stats->kernel), stats->threads,
           stats->threads == 1 ? "" : "s");
    if (estimate->count_error < 0)
        printf("count   unknown: the sample had no solution");
    else
        printf("count   %s %s", estimate->count_error > 0 ? "about" : "exactly",
               rough_count(estimate->count, estimate->count_error).text);
    print_error_share(estimate->count, estimate->count_error);

    if (estimate->seconds < 0) {
        printf("\ntime    unknown: stopped too soon\n");
        return;
    }
    printf("\ntime    about %s", count_english_duration(estimate->seconds).text);
    print_error_share(estimate->seconds, estimate->seconds_error);
    const double core_hours = estimate->seconds * stats->threads / 3600;
    if (core_hours >= 1)
        printf(" (%.*f core-hours)", core_hours < 100, core_hours);
    if (stats->engine == NQ_ENGINE_JOIN)
        printf("\nmemory  about %s\n", bytes_text(stats->peak_bytes).text);
    else
        printf("\nmemory  no working lists\n");
}

/* The count has a key of its own, so that no script takes it for the true one. */
static void print_estimate_json(const arguments *args, const nq_problem *problem,
                                const nq_estimate *estimate)
{
    const double error = estimate->count_error;
    json_writer json = output_json();
    json_open(&json, NULL, "{");
    count_json_problem(&json, problem);
    json_text(&json, "estimated_count", rough_count(estimate->count, error).text);
    if (error < 0)
        json_literal(&json, "count_error", "null");
    else
        json_text(&json, "count_error", rough_count(ceil(error), error).text);
    json_decimal(&json, "seconds_error", estimate->seconds_error);
    json_bool(&json, "unique", option_given(args, &COUNT_UNIQUE_OPTION));
    end_json(&json, &estimate->stats, estimate->seconds);
}

void count_print_estimate(const arguments *args, const nq_problem *problem,
                          const nq_estimate *estimate)
{
    output_erase_progress();
    if (option_given(args, &COUNT_JSON_OPTION))
        print_estimate_json(args, problem, estimate);
    else
        print_estimate_text(problem, estimate);
}
