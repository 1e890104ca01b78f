/* Measuring the methods, and reporting them as a table, CSV, JSON or a plot. */
#include "demo/lab.h"
#include "base/json.h"
#include "base/svg.h"
#include "platform/clock.h"
#include "words/text.h"

#include <math.h>

/* Twenty ticks of the coarsest clock that a browser gives. */
static const double ENOUGH_SECONDS = 0.02;
enum { STEPS_BETWEEN_REPORTS = 1 << 16 };

lab_subject lab_subject_at(size_t index)
{
    if (index < 2)
        return (lab_subject){index ? "stack" : "recursive", nq_method_named("backtrack"),
                             index ? NQ_ENGINE_STACK : NQ_ENGINE_RECURSIVE};
    const nq_method *method = nq_method_at(index - 2);
    return (lab_subject){method ? method->name : NULL, method, NQ_ENGINE_AUTO};
}

lab_subject lab_subject_named(const char *name)
{
    for (size_t i = 0;; i++) {
        const lab_subject subject = lab_subject_at(i);
        if (!subject.name || strcmp(subject.name, name) == 0)
            return subject;
    }
}

/* One tree search, which gives up at "max-steps" queens unless the last has filled the board. */
static nq_status step_through(const lab_task *task, nq_run *run)
{
    const nq_state *s = nq_run_state(run);
    const uint64_t most = (uint64_t)nq_run_get(run, "max-steps");
    nq_run_set_seed(run, 0); /* back to the start */
    while ((task->all || !s->solutions) && (s->cost < most || s->depth == s->size) &&
           nq_run_step(run))
        if (s->steps % STEPS_BETWEEN_REPORTS == 0 && task->progress &&
            !task->progress(-1, task->context))
            return NQ_STOPPED;
    return NQ_OK;
}

static bool wants_more(const uint32_t *columns, uint32_t size, void *all)
{
    (void)columns, (void)size;
    return *(bool *)all;
}

static nq_status run_textbook(bool all, const nq_problem *problem, const nq_options *options)
{
    const nq_status status = nq_list(problem, options, wants_more, &all);
    return status == NQ_STOPPED && !all ? NQ_OK : status;
}

/* Every run is the same, so more are made only until the clock can tell their time. The textbook
 * programs cannot give up, and so are run only where stepping has shown that they end. */
static nq_status measure_tree(const lab_task *task, nq_engine engine, const nq_problem *problem,
                              nq_run *run, nq_options *options, lab_row *row)
{
    double started = clock_seconds();
    nq_status status = step_through(task, run);
    const nq_state *s = nq_run_state(run);
    const bool ended = s->ending || (s->solutions && !task->all), solved = ended && s->solutions;
    const double cost = (double)s->cost;
    uint64_t runs = 1;
    if (engine && ended) {
        nq_options_set_engine(options, engine);
        nq_options_set_progress(options, task->all ? task->progress : NULL, task->context);
        started = clock_seconds();
        runs = 0;
    }
    const bool timed = ended || !engine;
    const uint64_t most = !timed ? 1 : task->runs ? task->runs : UINT64_MAX;
    while (status == NQ_OK && runs < most && (!runs || clock_seconds() - started < ENOUGH_SECONDS))
        for (const uint64_t batch = runs + 1 + runs / 2;
             status == NQ_OK && runs < batch && runs < most; runs++)
            status = engine ? run_textbook(task->all, problem, options) : step_through(task, run);
    row->seconds = timed ? (clock_seconds() - started) / (double)runs : -1;
    row->tally = (nq_tally){.runs = runs,
                            .solved = solved ? runs : 0,
                            .mean_cost_solved = solved ? cost : -1,
                            .mean_cost_failed = solved ? -1 : cost};
    return status;
}

static nq_status measure_local(const lab_task *task, nq_run *run, nq_options *options, lab_row *row)
{
    const uint64_t usual = row->size <= 10 ? 1000 : row->size <= 20 ? 100 : 10;
    const uint64_t runs = task->runs ? task->runs : usual;
    nq_options_set_progress(options, task->progress, task->context);
    const double started = clock_seconds();
    const nq_status status = nq_run_tally(run, runs, options, &row->tally);
    row->seconds = (clock_seconds() - started) / (double)runs;
    return status;
}

nq_status lab_measure(const lab_task *task, lab_subject subject, const nq_problem *problem,
                      lab_row *row)
{
    *row = (lab_row){.name = subject.name, .size = nq_problem_size(problem)};
    recipe chosen = task->recipe;
    chosen.method = subject.method;
    nq_options *options = NULL;
    nq_run *run;
    nq_status status = recipe_run(&chosen, problem, &run);
    if (status == NQ_OK)
        status = nq_options_new(&options);
    if (status == NQ_OK) {
        /* Given here, the library need not ask the system for them within each timed run. */
        nq_options_set_threads(options, 1);
        nq_options_set_memory(options, NQ_MIN_MEMORY);
        nq_options_set_kernel(options, NQ_KERNEL_SCALAR);
        status = subject.method->local
                     ? measure_local(task, run, options, row)
                     : measure_tree(task, subject.engine, problem, run, options, row);
    }
    nq_options_free(options);
    nq_run_free(run);
    return status;
}

/* ---- The plot: steps and time side by side, each on a scale of powers of ten ----------------- */

enum {
    WIDTH = 1000,
    HEIGHT = 500,
    TOP = 60,
    PANEL_WIDTH = 390,
    PANEL_HEIGHT = 320,
    KEY_WIDTH = 180
};

/* Okabe and Ito's colours. With the marks, lines can be told apart in grey too. */
static const char *const COLOURS[] = {"#000",    "#d55e00", "#0072b2",
                                      "#009e73", "#cc79a7", "#e69f00"};
static const char *const MARKS[] = {"m-5 -5h10v10h-10z", "m0 -5l5 9h-10z", "m0 -5l5 5l-5 5l-5 -5z",
                                    "m-4 -4l8 8m0 -8l-8 8", "m0 5l5 -9h-10z"};

static void draw_line(text_sink out, size_t subject, int x1, int y1, int x2, int y2)
{
    const char *colour = COLOURS[subject % (sizeof COLOURS / sizeof *COLOURS)];
    sink_print(out,
               "<g stroke='%s' stroke-width='1.5' fill='none'><path d='M%d %dL%d %d'%s/>"
               "<path d='M%d %d%s'/></g>\n",
               colour, x1, y1, x2, y2,
               lab_subject_at(subject).method->local ? " stroke-dasharray='5 3'" : "", x2, y2,
               MARKS[subject % (sizeof MARKS / sizeof *MARKS)]);
}

/* The mean over all runs, solved or not. */
static double steps_of(const lab_row *row)
{
    const nq_tally *t = &row->tally;
    return (t->mean_cost_solved * (double)t->solved +
            t->mean_cost_failed * (double)(t->runs - t->solved)) /
           (double)t->runs;
}

static double milliseconds_of(const lab_row *row)
{
    return 1000 * row->seconds;
}

static void draw_panel(text_sink out, const lab_row *rows, size_t count, int left,
                       const char *title, double (*value_of)(const lab_row *))
{
    int low = 0, high = 1;
    for (size_t i = 0; i < count; i++)
        if (value_of(&rows[i]) > 0) {
            low = (int)fmin(low, floor(log10(value_of(&rows[i]))));
            high = (int)fmax(high, ceil(log10(value_of(&rows[i]))));
        }
    const int first = (int)rows[0].size, sizes = (int)rows[count - 1].size - first + 1;
    const int bottom = TOP + PANEL_HEIGHT;
    svg_text(out, left, TOP - 22, "font-size='17' font-weight='bold'", title);
    for (int power = low; power <= high; power++) {
        const int y = bottom - (power - low) * PANEL_HEIGHT / (high - low);
        sink_print(out, "<path stroke='#d5dbe1' d='M%d %dh%d'/>", left, y, PANEL_WIDTH);
        svg_text(out, left - 6, y + 4, "text-anchor='end'",
                 worded("%.*f", power < 0 ? -power : 0, pow(10, power)).text);
    }
    for (int at = 0; at < sizes; at += 1 + sizes / 13)
        svg_text(out, left + (2 * at + 1) * PANEL_WIDTH / (2 * sizes), bottom + 20,
                 "text-anchor='middle'", worded("%d", first + at).text);
    svg_text(out, left + PANEL_WIDTH + 8, bottom + 20, "font-style='italic'", "N");
    for (size_t subject = 0; lab_subject_at(subject).name; subject++) {
        int last_x = 0, last_y = 0;
        for (const lab_row *row = rows; row < rows + count; row++) {
            if (row->name != lab_subject_at(subject).name || value_of(row) <= 0)
                continue;
            const int x = left + (2 * ((int)row->size - first) + 1) * PANEL_WIDTH / (2 * sizes);
            const int y =
                bottom - (int)((log10(value_of(row)) - low) * PANEL_HEIGHT / (high - low));
            draw_line(out, subject, last_x ? last_x : x, last_x ? last_y : y, x, y);
            last_x = x, last_y = y;
        }
    }
}

static void draw_plot(const lab_row *rows, size_t count, text_sink out)
{
    svg_begin(out, WIDTH, HEIGHT, "font-size='13' font-family='" SVG_FONTS "'",
              _("Steps and time against N"), NULL, (svg_colours){0});
    if (count) {
        draw_panel(out, rows, count, 90, _("Steps in a run"), steps_of);
        draw_panel(out, rows, count, 90 + WIDTH / 2 - 20, _("Milliseconds a run"), milliseconds_of);
    }
    int keys = 0;
    for (size_t subject = 0; lab_subject_at(subject).name; subject++) {
        const lab_row *row = rows;
        while (row < rows + count && row->name != lab_subject_at(subject).name)
            row++;
        if (row == rows + count)
            continue;
        const int x = 90 + keys % 5 * KEY_WIDTH, y = TOP + PANEL_HEIGHT + 52 + keys / 5 * 22;
        draw_line(out, subject, x, y, x + 28, y);
        svg_text(out, x + 42, y + 4, "", row->name);
        keys++;
    }
    svg_text(out, 90, HEIGHT - 14, "fill='#667085'",
             _("Steps are means: of queens placed, moves tried, or generations."));
    svg_close(out);
}

/* ---- The table ------------------------------------------------------------------------------- */

static void write_cells(text_sink out, const char *const cells[8])
{
    static const int widths[] = {13, 5, 7, 7, 7, 16, 13, 11};
    sink_print(out, "%s%*s", cells[0], widths[0] - text_width(cells[0]), "");
    for (size_t i = 1; i < 8; i++) {
        const int gap = widths[i] - text_width(cells[i]);
        sink_print(out, "%*s%s", gap > 0 ? gap : 1, "", cells[i]);
    }
    sink_put(out, "\n");
}

static short_text decimal(double value, int digits, const char *none)
{
    return value < 0 ? worded("%s", none) : worded("%.*f", digits, value);
}

void lab_begin(lab_format format, text_sink out)
{
    if (format == LAB_CSV)
        sink_put(out, "method,size,runs,solved,mean_steps_solved,mean_steps_failed,seconds\n");
    if (format == LAB_TABLE)
        write_cells(out, (const char *[]){_("method"), "N", _("runs"), _("solved"), _("share"),
                                          _("steps if solved"), _("steps if not"), _("ms a run")});
}

void lab_add(lab_format format, const lab_row *row, text_sink out)
{
    const nq_tally *t = &row->tally;
    const unsigned long long runs = t->runs, solved = t->solved;
    if (format == LAB_JSON) {
        json_writer json = {.out = out};
        json_open(&json, NULL, "{");
        json_text(&json, "method", row->name);
        json_number(&json, "size", row->size);
        json_number(&json, "runs", runs);
        json_number(&json, "solved", solved);
        json_decimal(&json, "mean_steps_solved", t->mean_cost_solved);
        json_decimal(&json, "mean_steps_failed", t->mean_cost_failed);
        json_literal(&json, "seconds", decimal(row->seconds, 9, "null").text);
        json_close(&json, "}");
    }
    if (format == LAB_CSV)
        sink_print(out, "%s,%u,%llu,%llu,%s,%s,%s\n", row->name, row->size, runs, solved,
                   decimal(t->mean_cost_solved, 2, "").text,
                   decimal(t->mean_cost_failed, 2, "").text, decimal(row->seconds, 9, "").text);
    if (format == LAB_TABLE)
        write_cells(out,
                    (const char *[]){row->name, worded("%u", row->size).text,
                                     worded("%llu", runs).text, worded("%llu", solved).text,
                                     worded("%.1f%%", 100.0 * (double)solved / (double)runs).text,
                                     decimal(t->mean_cost_solved, 2, "-").text,
                                     decimal(t->mean_cost_failed, 2, "-").text,
                                     decimal(milliseconds_of(row), 4, "-").text});
}

void lab_end(lab_format format, const lab_row *rows, size_t count, text_sink out)
{
    if (format == LAB_SVG)
        draw_plot(rows, count, out);
    if (format == LAB_TABLE)
        sink_print(out, "\n%s\n%s\n",
                   _("Steps are means: of queens placed, moves tried, or generations."),
                   _("A tree search is the same in every run, and is repeated only to time it."));
}
