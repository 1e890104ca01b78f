/* All that the page shows of one moment of a search. */
#include "demo/model/scene.h"
#include "web/answer.h"
#include "words/rules.h"

enum { MOST_MEMBERS_SHOWN = 30 };

static void write_step(const telling *t)
{
    const nq_state *s = t->state;
    step_object(&(telling){t->problem, t->run, s, 0}, "last", answer);
    json_number(answer, "step", s->steps);
    json_bool(answer, "ended", s->ending != NQ_ENDING_NONE);
    json_bool(answer, "solved", at_solution(s));
    json_text(answer, "sentence", step_words(t).text);
    json_text(answer, "lesson", lesson_words(t).text);
    numbers_json(answer, "columns", s->columns, s->size, 0);
}

/* The figure that a method's cost is. */
static const char *cost_name(const nq_state *s)
{
    return !s->method->local ? "placed" : s->population ? "generation" : "moves";
}

static void write_result(const playback *p)
{
    const nq_state *s = p->state;
    const bool goes_on = s->solutions && !s->method->local;
    if (!goes_on && !s->ending)
        return;
    json_open(answer, "result", "{");
    json_text(answer, "kind",
              goes_on || s->ending == NQ_ENDING_SOLVED                           ? "solved"
              : s->ending == NQ_ENDING_GAVE_UP                                   ? "gave_up"
              : s->ending == NQ_ENDING_MINIMUM || s->ending == NQ_ENDING_PLATEAU ? "stuck"
                                                                                 : "none");
    json_number(answer, "step", goes_on ? p->first_solution.step : s->steps);
    json_number(answer, "cost", goes_on ? p->first_solution.cost : s->cost);
    json_text(answer, "unit", cost_name(s));
    json_close(answer, "}");
}

static void write_figures(const telling *t)
{
    const nq_state *s = t->state;
    json_open(answer, "figures", "{");
    if (words_of(s->method)->tests_squares)
        json_number(answer, "tested", s->tested);
    if (s->method->local)
        json_number(answer, "attacks", s->attacks);
    json_number(answer, cost_name(s), s->cost);
    if (!s->method->local) {
        json_number(answer, "removed", s->removed);
        json_number(answer, "solutions", s->solutions);
    }
    if (nq_run_get(t->run, "restarts") > 0)
        json_number(answer, "restarts", s->restarts);
    if (nq_method_setting(s->method, "temperature")) {
        json_decimal(answer, "temperature", s->temperature);
        json_decimal(answer, "chance", s->steps ? s->chance : -1);
    }
    json_close(answer, "}");
}

static void write_code(const code_listing *listing)
{
    json_open(answer, "code", "{");
    json_open(answer, "lines", "[");
    for (int i = 0; i < listing->count; i++)
        json_text(answer, NULL, listing->lines[i]);
    json_close(answer, "]");
    json_number(answer, "ran", listing->ran);
    if (listing->faulty_line >= 0)
        json_number(answer, "faulty", (uint64_t)listing->faulty_line);
    json_close(answer, "}");
}

static void write_scene(const telling *t)
{
    static scene shown;
    const nq_state *s = t->state;
    char marks[MOST_SQUARES + 1] = "";
    uint32_t numbers[MOST_SQUARES], best = NQ_NONE;
    scene_of(t, &shown);
    for (uint32_t i = 0; i < s->size * s->size; i++) {
        const scene_square *square = &shown.squares[i / s->size][i % s->size];
        marks[i] = (char)(square->mark == MARK_CROSSED  ? 'x'
                          : square->mark == MARK_STRUCK ? 's'
                                                        : '.');
        numbers[i] = square->number;
        best = square->best ? square->number : best;
    }
    json_text(answer, "marks", marks);
    if (shown.mask_count)
        json_text(answer, "legend",
                  _("Under the board: the next row's attacked and free squares."));
    else if (s->struck)
        json_text(answer, "legend", _("Beside each row: the squares that it has left to try."));
    else if (words_of(s->method)->legend)
        json_text(answer, "legend", best == NQ_NONE ? "" : _(words_of(s->method)->legend));
    if (best != NQ_NONE) {
        numbers_json(answer, "numbers", numbers, s->size * s->size, 0);
        json_number(answer, "best", best);
    }
    if (!shown.mask_count)
        return;
    json_open(answer, "masks", "[");
    for (uint32_t i = 0; i < shown.mask_count; i++) {
        json_open(answer, NULL, "{");
        json_text(answer, "name", MASK_NAMES[i]);
        json_text(answer, "bits", mask_words(shown.masks[i], s->size).text);
        json_close(answer, "}");
    }
    json_close(answer, "]");
}

static void write_path(const telling *t, const playback *p, bool stack, code_language language)
{
    const nq_state *s = p->state;
    nq_square calls[DEMO_MOST_SIZE + 1];
    const uint32_t count = open_calls(s, calls), base = code_base(t, language);
    json_open(answer, "calls", "[");
    for (uint32_t depth = 0; depth < count; depth++) {
        json_open(answer, NULL, "{");
        json_text(answer, "call", stack ? "" : call_words(t, language, depth).text);
        json_number(answer, "row", calls[depth].row + base);
        if (calls[depth].column != NQ_NONE) {
            json_number(answer, "column", calls[depth].column + base);
            json_text(answer, "loop", column_words(language, calls[depth].column + base).text);
        }
        if (depth < s->depth)
            json_number(answer, "placedAt", p->past.branches.placed_at[depth]);
        json_close(answer, "}");
    }
    json_close(answer, "]");
    if (s->empty_row != NQ_NONE || (s->depth < s->size && !s->ending))
        json_number(answer, "row", s->empty_row != NQ_NONE ? s->empty_row : s->rows[s->depth]);
    json_bool(answer, "rowIsEmpty", s->empty_row != NQ_NONE);
}

static void write_attacks(const telling *t, const chart *c)
{
    const nq_state *s = t->state;
    json_open(answer, "pairs", "[");
    for (uint32_t upper = 0; upper < s->size; upper++)
        for (uint32_t lower = upper + 1; lower < s->size; lower++) {
            const nq_square a = {upper, s->columns[upper]}, b = {lower, s->columns[lower]};
            if (a.column != NQ_NONE && b.column != NQ_NONE && nq_problem_attack(t->problem, a, b))
                attack_json(answer, NULL, a, b, nq_problem_attack(t->problem, a, b));
        }
    json_close(answer, "]");
    json_open(answer, "chart", "{");
    json_number(answer, "stride", UINT64_C(1) << c->shift);
    json_open(answer, "ranges", "[");
    for (uint32_t i = 0; i < c->count; i++)
        json_pair(answer, NULL, c->points[i].least, c->points[i].most);
    json_close(answer, "]");
    json_close(answer, "}");
}

static void write_member(const nq_member *member, uint32_t size)
{
    json_open(answer, NULL, "{");
    numbers_json(answer, "columns", member->columns, size, 0);
    json_number(answer, "fitness", member->fitness);
    json_close(answer, "}");
}

static void write_population(const telling *t)
{
    const uint32_t size = t->state->size;
    const nq_member *child = nq_run_member(t->run, 0);
    json_open(answer, "population", "[");
    for (uint32_t i = 0; i < t->state->population && i < MOST_MEMBERS_SHOWN; i++)
        write_member(nq_run_member(t->run, i), size);
    json_close(answer, "]");
    json_open(answer, "parents", "[");
    for (int i = 0; i < 2 && child->parents[i]; i++)
        write_member(child->parents[i], size);
    json_close(answer, "]");
}

void EXPORTED(watch_frame)(search *s, code_language code, bool stack, bool quiz)
{
    const telling t = search_telling(s);
    const code_listing listing = listing_of(&t, stack ? ENGINE_STACK : ENGINE_RECURSIVE, code);
    write_step(&t);
    write_result(s->playback);
    write_figures(&t);
    write_code(&listing);
    write_scene(&t);
    if (t.state->method->local)
        write_attacks(&t, &s->playback->past.chart);
    else
        write_path(&t, s->playback, stack && has_engines(t.state->method), code);
    if (nq_run_member(t.run, 0))
        write_population(&t);
    if (quiz)
        write_quiz(s);
}
