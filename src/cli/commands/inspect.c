/* nqueens inspect: what any set of checkpoint files holds. It is a result, so in English. */
#include "cli/commands/commands.h"
#include "cli/commands/count/counting.h"

static const option JSON_OPTION = {"json", N_("print one JSON object"), TAKES_NOTHING};
static const option BLOCKS_OPTION = {
    "blocks", N_("print a tab-separated table with a row for each block"), TAKES_NOTHING};

/* ---- As text ---- */

static const double HOUR = 3600;

typedef bool (*square_test)(const nq_problem *problem, nq_square square);

static number_set blocks_left(const file_set *set)
{
    number_set left = {0};
    for (uint32_t block = 0; block < set->state.blocks; block++)
        left.has[block + 1] = nq_audit_block(set->audit, block).units_left > 0;
    return left;
}

/* Negative if work was done, but none of it was timed. */
static double seconds_spent(nq_audit_state state)
{
    return state.seconds > 0 || state.units_left == state.units ? state.seconds : -1;
}

static void print_squares(const file_set *set, const char *option_name, square_test has)
{
    const nq_problem *problem = set->model.problem;
    const uint32_t size = nq_problem_size(problem), base = arguments_base(set->args);
    uint32_t count = 0;
    for (uint32_t i = 0; i < size * size; i++)
        if (has(problem, (nq_square){i / size, i % size}) && ++count <= LONGEST_LIST)
            printf(" --%s %u,%u", option_name, i / size + base, i % size + base);
    if (count > LONGEST_LIST)
        printf(" and %u more (--json lists them)", count - LONGEST_LIST);
}

/* As a --board file has them. */
static short_text regions_in_row(const nq_problem *problem, uint32_t row)
{
    short_text line = {""};
    for (nq_square at = {row, 0}; at.column < nq_problem_size(problem); at.column++)
        line = worded("%s%s%s", line.text, at.column ? " " : "",
                      nq_problem_region_name(problem, nq_problem_region(problem, at)));
    return line;
}

static short_text hours_text(double seconds)
{
    if (seconds < HOUR)
        return worded("%.2f core-hours (%s)", seconds / HOUR, count_english_duration(seconds).text);
    return worded("%.1f core-hours", seconds / HOUR);
}

static void print_what_is_left(const file_set *set)
{
    const nq_audit_state state = set->state;
    if (state.seconds_left < 0)
        printf("left       unknown\n");
    else
        printf("left       about %s\n", hours_text(state.seconds_left).text);
    const number_set blocks = blocks_left(set);
    printf("missing    blocks ");
    set_print_runs(&blocks, stdout);
    const char *before = "\nno file    for ";
    for (number_run run = {0}; set_next_run(&set->missing, &run); before = ", ")
        printf("%s--shard %s", before, range_text(run.first, run.last, set->state.parts).text);
    printf("\n");
}

static void print_file(const char *path, const nq_part *part)
{
    const nq_part_state state = nq_part_describe(part);
    printf("file       %s: part %s, ", printable(path).text, shard_text(part).text);
    if (state.units)
        printf("%.1f%% done, sum %s\n", percent_done(state.units, state.units_left),
               count_text(state.sum).text);
    else
        printf("empty\n");
    unsigned long long unrecorded = state.units - state.units_left;
    for (uint32_t i = 0; nq_part_credit(part, i); i++) {
        const nq_credit *credit = nq_part_credit(part, i);
        printf("             %u units in %s on %s, by nqueens %s, %s (%s)\n", credit->units,
               count_english_duration((double)credit->microseconds / 1e6).text, credit->author.host,
               credit->author.version, count_engine_name(credit->author.engine),
               credit->author.kernel);
        unrecorded -= credit->units;
    }
    if (unrecorded)
        printf("             %llu units with no record of host or time\n", unrecorded);
}

static void describe_as_text(const file_set *set)
{
    const nq_audit_state state = set->state;
    const nq_numbering numbering = set->model.numbering;
    printf("problem    N = %u", nq_problem_size(set->model.problem));
    const nq_rules rules = nq_problem_rules(set->model.problem);
    if (rules != NQ_RULES_QUEENS)
        printf(" --rules %s", nq_rules_name(rules));
    print_squares(set, "queen", nq_problem_has_queen);
    print_squares(set, "block", nq_problem_has_block);
    for (uint32_t row = 0; rules == NQ_RULES_REGIONS && row < nq_problem_size(set->model.problem);
         row++)
        printf("\n           %s", regions_in_row(set->model.problem, row).text);
    printf("\nnumbering  %d", numbering);
    if (numbering >= NQ_NUMBERING_BITMASK)
        printf(" (%s)", count_numbering_text(numbering).text);
    printf("\ndone       %.1f%%: %u of %u blocks\n", percent_done(state.units, state.units_left),
           state.blocks - state.blocks_left, state.blocks);
    printf("%-11s%s\n", state.units_left ? "sum so far" : "total",
           set->is_refused ? "unknown" : count_text(state.sum).text);
    printf("spent      %s\n",
           seconds_spent(state) < 0 ? "not recorded" : hours_text(state.seconds).text);
    if (state.units_left)
        print_what_is_left(set);
    else
        printf("missing    nothing\n");
    for (size_t i = 0; i < set->count; i++)
        if (nq_audit_includes(set->audit, i))
            print_file(set->paths[i], set->parts[i]);
}

/* ---- As JSON ---- */

/* Six decimals would show an unfinished count as 1, and a short one's core-hours as 0. */
static void json_measure(json_writer *json, const char *key, double value)
{
    json_literal(json, key, value < 0 ? "null" : worded("%.12g", value).text);
}

static void json_work(json_writer *json, uint64_t units, uint64_t units_left)
{
    json_measure(json, "done", units ? (double)(units - units_left) / (double)units : 1);
    json_number(json, "units", units);
    json_number(json, "units_left", units_left);
}

static void json_squares(const file_set *set, json_writer *json, const char *key, square_test has)
{
    const nq_problem *problem = set->model.problem;
    const uint32_t size = nq_problem_size(problem), base = arguments_base(set->args);
    json_open(json, key, "[");
    for (uint32_t i = 0; i < size * size; i++)
        if (has(problem, (nq_square){i / size, i % size}))
            json_pair(json, NULL, i / size + base, i % size + base);
    json_close(json, "]");
}

static void json_file(json_writer *json, const char *path, const nq_part *part)
{
    const nq_part_state state = nq_part_describe(part);
    json_open(json, NULL, "{");
    json_text(json, "file", printable(path).text);
    json_text(json, "shard", shard_text(part).text);
    json_work(json, state.units, state.units_left);
    json_text(json, "sum", count_text(state.sum).text);
    json_open(json, "counted_by", "[");
    for (uint32_t i = 0; nq_part_credit(part, i); i++) {
        const nq_credit *credit = nq_part_credit(part, i);
        json_open(json, NULL, "{");
        json_text(json, "host", credit->author.host);
        json_text(json, "version", credit->author.version);
        json_text(json, "engine", count_engine_name(credit->author.engine));
        json_text(json, "kernel", credit->author.kernel);
        json_number(json, "units", credit->units);
        json_decimal(json, "core_seconds", (double)credit->microseconds / 1e6);
        json_close(json, "}");
    }
    json_close(json, "]");
    json_close(json, "}");
}

static void json_what_is_left(const file_set *set, json_writer *json)
{
    const number_set blocks = blocks_left(set);
    json_open(json, "missing_blocks", "[");
    for (number_run run = {0}; set_next_run(&blocks, &run);)
        json_pair(json, NULL, run.first, run.last);
    json_close(json, "]");
    json_open(json, "missing_shards", "[");
    for (number_run run = {0}; set_next_run(&set->missing, &run);)
        json_text(json, NULL, range_text(run.first, run.last, set->state.parts).text);
    json_close(json, "]");
}

static void describe_as_json(const file_set *set, json_writer *json)
{
    const nq_audit_state state = set->state;
    count_json_problem(json, set->model.problem);
    if (nq_problem_rules(set->model.problem) == NQ_RULES_REGIONS) {
        json_open(json, "regions", "[");
        for (uint32_t row = 0; row < nq_problem_size(set->model.problem); row++)
            json_text(json, NULL, regions_in_row(set->model.problem, row).text);
        json_close(json, "]");
    }
    json_squares(set, json, "queens", nq_problem_has_queen);
    json_squares(set, json, "blocked", nq_problem_has_block);
    count_json_numbering(json, set->model.numbering);
    json_work(json, state.units, state.units_left);
    json_literal(json, "sum",
                 set->is_refused ? "null" : worded("\"%s\"", count_text(state.sum).text).text);
    json_number(json, "blocks", state.blocks);
    json_number(json, "blocks_left", state.blocks_left);
    json_measure(json, "core_hours", seconds_spent(state) / HOUR);
    json_measure(json, "core_hours_left", state.seconds_left / HOUR);
    json_what_is_left(set, json);
    json_open(json, "files", "[");
    for (size_t i = 0; i < set->count; i++)
        if (nq_audit_includes(set->audit, i))
            json_file(json, set->paths[i], set->parts[i]);
    json_close(json, "]");
}

/* ---- The table of blocks, to publish ---- */

enum { AUTHOR_COLUMNS = 4 };

/* `part` is NULL if no file has the block. Several authors stand in one order in every column. */
static void print_authors(const nq_part *part, uint32_t block, int column)
{
    char before = '\t';
    uint32_t index = 0;
    for (const nq_author *author; part && (author = next_author(part, block, &index));
         before = ',') {
        const char *const texts[AUTHOR_COLUMNS] = {
            author->host, author->version, count_engine_name(author->engine), author->kernel};
        printf("%c%s", before, texts[column]);
    }
    if (before == '\t')
        printf("\tunknown");
}

/* Copies that agree and unfinished parts are no faults, but other counts are. */
static bool print_table(file_set *set)
{
    set_audit(set, 1U << NQ_PART_DISAGREES | 1U << NQ_PART_FOREIGN | 1U << NQ_PART_MIXED);
    if (set->is_refused || !set->all_read)
        return false;
    puts(
        "size\tnumbering\tblock\tunits\tunits_left\tsum\tcore_seconds\thost\tversion\tengine\tkernel");
    for (uint32_t block = 0; block < set->state.blocks; block++) {
        const nq_block_state held = nq_audit_block(set->audit, block);
        printf("%u\t%d\t%u\t%u\t%u\t%s\t%.6f", nq_problem_size(set->model.problem),
               set->model.numbering, block + 1, held.units, held.units_left,
               count_text(held.sum).text, held.seconds);
        for (int column = 0; column < AUTHOR_COLUMNS; column++)
            print_authors(held.index == SIZE_MAX ? NULL : set->parts[held.index], block, column);
        putchar('\n');
    }
    if (set->state.units_left)
        say(_("the count is unfinished, so these sums are short of its total"));
    return true;
}

/* ---- The command ---- */

/* The count that most files belong to comes first. In JSON the others are a list within it. */
static bool print_counts(file_set *set)
{
    bool is_sound = set->all_read;
    json_writer json = output_json();
    for (bool is_first = true; set->count; set_keep_others(set), is_first = false) {
        set_audit(set, 1U << NQ_PART_DISAGREES);
        is_sound &= !set->is_refused;
        if (option_given(set->args, &JSON_OPTION)) {
            json_open(&json, NULL, "{");
            describe_as_json(set, &json);
            if (is_first)
                json_open(&json, "other_counts", "[");
            else
                json_close(&json, "}");
        } else {
            fputs(is_first ? "" : "\n", stdout);
            describe_as_text(set);
        }
    }
    if (json.depth) {
        json_close(&json, "]");
        json_close(&json, "}");
    }
    return is_sound;
}

static exit_status run_inspect(const arguments *args)
{
    options_exclude(args, &JSON_OPTION, &BLOCKS_OPTION);
    file_set set;
    set_load(args, &set);
    const bool is_sound = (option_given(args, &BLOCKS_OPTION) ? print_table : print_counts)(&set);
    set_free(&set);
    return is_sound ? STATUS_DONE : STATUS_BAD_INPUT;
}

const command INSPECT_COMMAND = {
    .name = "inspect",
    .operands = "FILE...",
    .summary = N_("what checkpoints hold, and what is left to count"),
    .details =
        N_("Describes any checkpoint files, finished, unfinished or still being written:\n"
           "the share that is done, the sum so far, the cost, and what is missing. Examples:\n"
           "  nqueens inspect q24.*\n"
           "  nqueens inspect q24.* --blocks > q24.tsv    a table to publish"),
    .options = OPTIONS(&JSON_OPTION, &BLOCKS_OPTION),
    .run = run_inspect,
};
