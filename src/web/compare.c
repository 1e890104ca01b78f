/* The rows and reports of `nqueens compare`. The page keeps the rows, so they outlast a Cancel. */
#include "demo/lab.h"
#include "web/answer.h"

#include <stdlib.h>

enum { MOST_SIZES = 64 }; /* as in web/compare/Compare.tsx */

/* It reports no progress: the page gives a measurement up by ending its worker. */
void EXPORTED(compare_row)(uint32_t size, const char *rules, const char *method, const char *seed,
                           char *settings, uint32_t runs, bool all)
{
    const lab_task task = {recipe_read(seed, settings), runs, all, NULL, NULL};
    const lab_subject subject = lab_subject_named(method);
    const nq_problem *problem = problem_empty(size, rules_read(rules));
    if (!nq_method_takes(subject.method, problem)) {
        json_text(answer, "skipped", method_refusal(subject.method, problem).text);
        return;
    }
    lab_row row;
    require(lab_measure(&task, subject, problem, &row));
    json_literal(answer, "row", "");
    lab_add(LAB_JSON, &row, answer->out);
}

/* A line of `text` has a row's members in the order of its JSON, with -1 for null. */
static lab_row row_read(char **text)
{
    lab_row row = {.name = lab_subject_named(strsep(text, " ")).name};
    row.size = strtoul(*text, text, 10);
    row.tally.runs = strtoull(*text, text, 10);
    row.tally.solved = strtoull(*text, text, 10);
    row.tally.mean_cost_solved = strtod(*text, text);
    row.tally.mean_cost_failed = strtod(*text, text);
    row.seconds = strtod(*text, text);
    *text += **text == '\n';
    return row;
}

static bool write_escaped(const char *bytes, size_t length, void *context)
{
    (void)context;
    for (const char *at = bytes; at < bytes + length; at++)
        sink_print(answer->out, strchr("\n\"\\", *at) ? "\\u%04x" : "%c", *at);
    return true;
}

void EXPORTED(compare_report)(lab_format format, char *text)
{
    static lab_row rows[MOST_SIZES * LAB_MOST_SUBJECTS];
    size_t count = 0;
    const text_sink out = {write_escaped, NULL};
    json_literal(answer, "text", "\"");
    lab_begin(format, out);
    for (; *text && count < sizeof rows / sizeof *rows; count++) {
        rows[count] = row_read(&text);
        lab_add(format, &rows[count], out);
    }
    lab_end(format, rows, count, out);
    sink_put(answer->out, "\"");
}
