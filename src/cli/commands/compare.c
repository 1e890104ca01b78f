/* nqueens compare: how often each method succeeds, and at what cost, at one N or several. */
#include "cli/args/recipe.h"
#include "cli/commands/commands.h"
#include "demo/lab.h"
#include "words/steps.h"

#define NAME(id, name) name,
static const char *const SUBJECT_NAMES[] = {"recursive", "stack", EACH_METHOD(NAME) NULL};

static const option METHOD_OPTION = {"method", N_("which to run (default: all that take this N)"),
                                     TAKES_TEXT("NAME,..."), .choices = SUBJECT_NAMES};
static const option RUNS_OPTION = {"runs",
                                   N_("of a local search (default 1000; fewer past N = 10)"),
                                   TAKES_NUMBER("R", 1, 1000000000)};
static const option ALL_OPTION = {"all", N_("let tree searches find every solution"),
                                  TAKES_NOTHING};
static const option SVG_OPTION = {"svg", N_("print a plot of steps and time"), TAKES_NOTHING};
static const option CSV_OPTION = {"csv", N_("print the table as CSV"), TAKES_NOTHING};
static const option JSON_OPTION = {"json", N_("print a line of JSON for each method"),
                                   TAKES_NOTHING};

typedef struct report {
    lab_subject subjects[LAB_MOST_SUBJECTS + 1]; /* they end with one that has no name */
    lab_format format;
    lab_row rows[NQ_MAX_GRID_SIZE * LAB_MOST_SUBJECTS];
    size_t count;
} report;

/* Adds those of one --method. One named twice is run once. */
static void read_subjects(const char *list, lab_subject *subjects)
{
    do {
        list += strspn(list, " ");
        const size_t length = strcspn(list, ", ");
        const short_text name = worded("%.*s", (int)length, list);
        const lab_subject subject = lab_subject_named(name.text);
        if (!subject.name)
            refuse(_("--%s takes one of %s, not '%s'"), METHOD_OPTION.name,
                   choices_text(&METHOD_OPTION, ", ").text, printable(name.text).text);
        size_t place = 0;
        while (subjects[place].name && subjects[place].name != subject.name)
            place++;
        subjects[place] = subject;
        list += length + strspn(list + length, ", ");
    } while (*list);
}

/* Measures every subject on one board, adding to the report. */
static void compare_on(const arguments *args, const stated_run *stated, report *r)
{
    for (const lab_subject *each = r->subjects; each->name; each++) {
        if (!nq_method_takes(each->method, stated->problem))
            continue;
        progress shown = arguments_progress(args, each->name);
        const lab_task task = {stated->recipe, option_number(args, &RUNS_OPTION, 0),
                               option_given(args, &ALL_OPTION), progress_report, &shown};
        succeed(lab_measure(&task, *each, stated->problem, &r->rows[r->count]));
        output_erase_progress();
        lab_add(r->format, &r->rows[r->count++], stream_sink(stdout));
        succeed(output_go_on() ? NQ_OK : NQ_STOPPED);
    }
}

/* `size` is 0 where the command line gives no range. A method that was named must take it. */
static void state_run(const arguments *args, const report *r, uint32_t size, stated_run *stated)
{
    const nq_method *methods[LAB_MOST_SUBJECTS + 1] = {0};
    for (size_t i = 0; r->subjects[i].name; i++)
        methods[i] = r->subjects[i].method;
    const short_text size_text = worded("%u", size);
    arguments one = *args;
    one.operands = size ? (const char *[]){size_text.text, NULL} : args->operands;
    run_from_arguments(&one, methods, NQ_MAX_GRID_SIZE, stated);
    for (size_t i = 0; methods[i] && option_given(args, &METHOD_OPTION); i++)
        if (!nq_method_takes(methods[i], stated->problem))
            refuse("%s", method_refusal(methods[i], stated->problem).text);
}

static void plan_report(const arguments *args, report *r)
{
    const option *const flags[] = {[LAB_CSV] = &CSV_OPTION, &JSON_OPTION, &SVG_OPTION};
    for (lab_format each = LAB_CSV; each <= LAB_SVG; each++) {
        if (r->format != LAB_TABLE)
            options_exclude(args, flags[r->format], flags[each]);
        r->format = option_given(args, flags[each]) ? each : r->format;
    }
    for (size_t i = 0; i < args->option_count; i++)
        if (args->options[i].option == &METHOD_OPTION)
            read_subjects(args->options[i].text, r->subjects);
    for (size_t i = 0, used = 0; !option_given(args, &METHOD_OPTION) && lab_subject_at(i).name; i++)
        if (!option_given(args, &ALL_OPTION) || !lab_subject_at(i).method->local)
            r->subjects[used++] = lab_subject_at(i);
}

static exit_status run_compare(const arguments *args)
{
    output_is_all();
    static report r; /* too large for the stack */
    plan_report(args, &r);
    uint32_t first = 0, last = 0;
    if (args->operand_count && strstr(args->operands[0], ".."))
        read_range(args->operands[0], NQ_MAX_GRID_SIZE, &first, &last);
    stated_run stated;
    if (first < last) {
        refuse_with_range(args, &BOARD_OPTION);
        refuse_with_range(args, &START_OPTION);
        state_run(args, &r, last, &stated); /* so that nothing is refused half way */
        nq_problem_free(stated.problem);
    }
    for (uint32_t size = first; size <= last; size++) {
        state_run(args, &r, size, &stated);
        if (size == first) {
            problem_say_conflict(args, stated.problem);
            lab_begin(r.format, stream_sink(stdout));
        }
        compare_on(args, &stated, &r);
        nq_problem_free(stated.problem);
    }
    lab_end(r.format, r.rows, r.count, stream_sink(stdout));
    return STATUS_DONE;
}

const command COMPARE_COMMAND = {
    .name = "compare",
    .operands = "[N | A..B]",
    .summary = N_("measure the methods, for a table or a plot"),
    .details = N_("Shows how often each method finds a solution, in how many steps, and how soon.\n"
                  "Tree searches take N up to 64, and local searches up to 1000. recursive and\n"
                  "stack are backtracking as the two textbook programs.\n"
                  "\n"
                  "Examples:\n"
                  "  nqueens compare                                 all, on eight queens\n"
                  "  nqueens compare 4..10 --all --svg > plot.svg    for a lab report\n"
                  "  nqueens compare --method hill --sideways 100    the textbook's experiment\n"
                  "  nqueens compare 20 --method forward,mrv --csv   for a spreadsheet"),
    .options = OPTIONS(&METHOD_OPTION, &RUNS_OPTION, &ALL_OPTION, &CSV_OPTION, &JSON_OPTION,
                       &SVG_OPTION, RECIPE_OPTIONS PROBLEM_OPTIONS),
    .run = run_compare,
};
