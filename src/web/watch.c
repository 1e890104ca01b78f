/* Opening a search, moving it through time, and the tree around its present step. */
#include "platform/clock.h"
#include "web/answer.h"

#include <stdlib.h>

/* How long a call may keep the next one waiting, and how long the end of a run is looked for. */
#define RUN_SECONDS 0.02
#define SURVEY_SECONDS 1.0

enum { MOST_MARKED = 400, FURTHEST_PARTING = 3000000 };

/* As AIM in web/watch/frame.ts. */
typedef enum aim { AIM_STEP, AIM_SOLUTION, AIM_EARLIER_SOLUTION, AIM_OVER } aim;

recipe recipe_read(const char *seed, char *settings)
{
    recipe r = {.seed = strtoull(seed, NULL, 10)};
    for (size_t i = 0; *settings && i < RECIPE_SETTINGS; i++) {
        char *equals = strchr(settings, '=');
        *equals = '\0';
        r.settings[i].name = settings;
        r.settings[i].value = strtod(equals + 1, &settings);
        settings += *settings == ',';
    }
    return r;
}

void search_seek(search *s, uint64_t step)
{
    playback_aim(s->playback, goal_step(step));
    playback_run(s->playback, NEVER);
}

static void write_parting(playback *p)
{
    playback_aim(p, goal_parting());
    playback_run(p, FURTHEST_PARTING);
    if (p->state->parted_at)
        json_number(answer, "parting", p->state->parted_at);
    else
        json_text(answer, "parting", p->state->ending ? "never" : "far");
    playback_cancel(p);
}

void EXPORTED(watch_close)(search *s)
{
    playback_free(s->playback);
    nq_problem_free(s->problem);
    free(s);
}

void EXPORTED(watch_open)(uint32_t size, const char *board, const char *method, const char *seed,
                          const char *start, char *settings)
{
    uint32_t columns[DEMO_MOST_SIZE];
    recipe r = recipe_read(seed, settings);
    r.method = nq_bug_named(method) ? nq_bug_method(nq_bug_named(method)) : nq_method_named(method);
    r.start = start_numbers(start, columns, size) ? columns : NULL;

    nq_problem *problem = problem_read(size, board);
    if (!nq_method_takes(r.method, problem))
        page_refuse(method_refusal(r.method, problem).text);
    search *s = malloc(sizeof *s);
    const nq_status status = s ? playback_new(problem, &r, &s->playback) : NQ_ERROR_MEMORY;
    if (status != NQ_OK) {
        free(s);
        page_refuse(
            status == NQ_ERROR_ARGUMENT
                ? _("The first board must keep to the fixed queens and the blocked squares.")
                : status_words(status).text);
    }
    s->problem = problem;
    lent.problem = NULL;

    if (r.method->bug)
        write_parting(s->playback);
    json_number(answer, "search", (uintptr_t)s);
    json_open(answer, "settings", "{");
    for (const nq_setting *const *own = r.method->settings; *own; own++)
        json_decimal(answer, (*own)->name, nq_run_get(s->playback->run, (*own)->name));
    json_close(answer, "}");
}

void EXPORTED(watch_start)(uint32_t size, const char *board, const char *text)
{
    uint32_t columns[NQ_MAX_GRID_SIZE];
    const short_text refusal =
        start_read(_("The first board"), text, problem_read(size, board), BASE, columns);
    if (*refusal.text)
        page_refuse(refusal.text);
    numbers_json(answer, "columns", columns, size, 0);
}

/* AIM_SOLUTION stops at `step` too. */
void EXPORTED(watch_aim)(search *s, aim wanted, double step)
{
    const nq_state *now = s->playback->state;
    goal g = wanted == AIM_SOLUTION           ? goal_next_solution(now)
             : wanted == AIM_EARLIER_SOLUTION ? goal_previous_solution(now)
             : wanted == AIM_OVER             ? goal_step_over(now)
                                              : goal_step(0);
    if (wanted == AIM_STEP || wanted == AIM_SOLUTION)
        g.step = (uint64_t)step;
    playback_aim(s->playback, g);
}

static bool run_until(playback *p, double deadline)
{
    while (!playback_run(p, p->slice))
        if (clock_seconds() >= deadline)
            return false;
    return true;
}

void EXPORTED(watch_run)(search *s)
{
    playback *p = s->playback;
    json_bool(answer, "arrived", run_until(p, clock_seconds() + RUN_SECONDS));
    json_number(answer, "step", p->state->steps);
    json_bool(answer, "solved", at_solution(p->state));
}

/* Runs on to the end, if that is near, and notes the solutions on the way. */
void EXPORTED(watch_survey)(search *s)
{
    playback *p = s->playback;
    const double deadline = clock_seconds() + SURVEY_SECONDS;
    uint64_t found[MOST_MARKED];
    size_t count = 0;
    for (bool in_time = true; in_time && !p->state->ending;) {
        playback_aim(p, count < MOST_MARKED ? goal_next_solution(p->state) : goal_step(NEVER));
        in_time = run_until(p, deadline);
        if (count < MOST_MARKED && at_solution(p->state))
            found[count++] = p->state->steps;
    }
    if (p->state->ending)
        json_number(answer, "end", p->state->steps);
    /* Marks for only some of them would say that the rest of the run has none. */
    json_open(answer, "solutions", "[");
    for (size_t i = 0; count < MOST_MARKED && i < count; i++)
        json_number(answer, NULL, found[i]);
    json_close(answer, "]");
}

/* A part of the tree is found by running its steps again, so it takes the same room however long
 * the search has been. It spans two strides, which is all of any method's tree for N = 8. */
enum { STRIDE = 2500, STRIDE_WITH_TESTS = 10000 };

/* A queen that is taken back needs no square: she is the last that was placed. */
static void write_change(uint64_t step, const nq_square *placed)
{
    json_open(answer, NULL, "[");
    json_number(answer, NULL, step);
    if (placed)
        json_pair(answer, NULL, placed->row, placed->column);
    json_close(answer, "]");
}

/* The queens on the path now, and those that come and go up to the step `last`. */
static void write_changes(playback *p, uint64_t last)
{
    const nq_state *s = p->state;
    json_open(answer, "changes", "[");
    for (uint32_t i = 0; i < s->depth; i++)
        write_change(p->past.branches.placed_at[i],
                     &(nq_square){s->rows[i], s->columns[s->rows[i]]});
    /* A goal with a depth skips no step, and this depth is never come back to. */
    playback_aim(p, (goal){.step = last, .solution = NEVER, .depth = s->size});
    while (s->steps < last && !s->ending) {
        playback_run(p, 1);
        if (s->step.event == NQ_EVENT_PLACE || s->step.event == NQ_EVENT_REMOVE)
            write_change(s->steps, s->step.event == NQ_EVENT_PLACE ? &s->step.square : NULL);
    }
    json_close(answer, "]");
}

void EXPORTED(watch_tree)(search *s)
{
    playback *p = s->playback;
    const uint64_t now = p->state->steps;
    const uint64_t stride = words_of(p->state->method)->tests_squares ? STRIDE_WITH_TESTS : STRIDE;
    const uint64_t from = now < stride ? 0 : (now / stride - 1) * stride;
    const uint64_t last = from + 2 * stride - 1;
    search_seek(s, from);
    write_changes(p, last);
    search_seek(s, now);
    json_number(answer, "first", from ? from + stride : 0);
    json_number(answer, "last", last);
}
