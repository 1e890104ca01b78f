/* The opening of every picture, the simple ones, and the limits of all. */
#include "demo/svg/pictures.h"
#include "demo/svg/studio.h"

void sheet_open(text_sink out, const demo *d, int width, int height)
{
    const short_text font = worded("xml:lang='%s' font-size='15' font-family='" SVG_FONTS "'",
                                   language_get() == LANGUAGE_CHINESE ? "zh-CN" : "en");
    svg_begin(out, (unsigned)width, (unsigned)height, font.text, title_words(d->problem).text,
              d->problem, (svg_colours){"#f4f6f8", "#c3d7e0", "none"});
    sink_print(
        out, "<rect x='.5' y='.5' width='%d' height='%d' rx='10' fill='none' stroke='#d5dbe1'/>\n",
        width - 1, height - 1);
}

void sheet_title(text_sink out, const demo *d)
{
    svg_text(
        out, 30, 44, "font-size='22' font-weight='bold'",
        worded(_("%s, by %s"), title_words(d->problem).text, _(words_of(d->recipe.method)->title))
            .text);
}

/* ---- A local search's attacking pairs against time ------------------------------------------- */

enum { WIDTH = 900, HEIGHT = 480 };

void chart_draw(text_sink out, const chart *c, uint64_t steps, box at)
{
    const int bottom = at.y + at.height, highest = c->highest ? (int)c->highest : 1;
    const int tick = 1 + highest * 28 / at.height;
    sink_put(out, "<g font-size='13' text-anchor='end' fill='" SVG_FAINT "'>");
    for (int value = 0; value <= highest; value += tick) {
        const int y = bottom - value * at.height / highest;
        svg_text(out, at.x - 6, y + 4, "", worded("%d", value).text);
        sink_print(out, "<path stroke='#e1e6eb' d='M%d %dh%d'/>", at.x, y, at.width);
    }
    svg_text(out, at.x + at.width, bottom + 18, "",
             worded(_("step %llu"), (unsigned long long)steps).text);
    sink_put(out, "</g>");
    svg_text(out, at.x, at.y - 10, "font-weight='bold' fill='" SVG_ACCENT "'",
             _("attacking pairs by step"));
    sink_put(out, "<path fill='none' stroke='" SVG_ACCENT
                  "' stroke-width='2' stroke-linecap='round' stroke-linejoin='round' d='");
    for (uint32_t i = 0; i < c->count; i++)
        sink_print(out, "%c%d %dV%d", i ? 'L' : 'M',
                   at.x + (c->count > 1 ? (int)i * at.width / ((int)c->count - 1) : 0),
                   bottom - c->points[i].most * at.height / highest,
                   bottom - c->points[i].least * at.height / highest);
    sink_put(out, "'/>\n");
}

static nq_status chart_write(const shoot *s, text_sink out)
{
    chart c = {0};
    do
        chart_add(&c, s->told.state);
    while (shoot_step(s));
    sheet_open(out, s->demo, WIDTH, HEIGHT);
    sheet_title(out, s->demo);
    chart_draw(out, &c, s->told.state->steps, (box){60, 96, WIDTH - 100, HEIGHT - 176});
    svg_text(out, 30, HEIGHT - 24, "",
             (s->told.state->ending ? ending_words : step_words)(&s->told).text);
    svg_close(out);
    return NQ_OK;
}

/* ---- How far a picture's run goes, and whether that is within the limits --------------------- */

/* A second's search, or so. */
enum { MOST_UNSEEN_STEPS = 20000000 };

static nq_status begin(shoot *s)
{
    const nq_status status = recipe_run(&s->demo->recipe, s->demo->problem, &s->run);
    if (status == NQ_OK)
        s->told = telling_of(s->demo, s->run);
    return status;
}

/* Why the run has gone too far for its picture, or nothing. `solutions` had been found in time. */
static short_text excess(const shoot *s, unsigned long long solutions)
{
    const nq_state *now = s->told.state;
    if (s->view == VIEW_CODE && s->still)
        return worded(_("--export stops at step %d: lower --step"), MOST_STEPS);
    if (s->still)
        return worded(_("the picture would be too large: lower --step to %llu"),
                      (unsigned long long)now->steps - 1);
    if (now->method->local)
        return worded(
            _("the picture would pass %llu steps: lower --max-steps, or try another --seed"),
            (unsigned long long)now->steps - 1);
    if (s->view == VIEW_CODE)
        return solutions
                   ? worded(
                         _("the animation would pass %d steps: lower --limit to %llu, or lower N"),
                         MOST_STEPS, solutions)
                   : worded(_("the animation would pass %d steps before any solution: lower N"),
                            MOST_STEPS);
    if (s->view == VIEW_TREE)
        return solutions
                   ? worded(_("the tree would pass %d nodes: lower --limit to %llu, or lower N"),
                            MOST_NODES, solutions)
                   : worded(_("the tree would pass %d nodes before any solution: lower N"),
                            MOST_NODES);
    return solutions
               ? worded(_("the picture would be too large: lower --limit to %llu, or lower N"),
                        solutions)
               : worded(_("no solution comes within %d steps: lower N"), MOST_UNSEEN_STEPS);
}

static bool is_too_far(const shoot *s)
{
    const nq_state *now = s->told.state;
    return now->steps > (s->view == VIEW_CODE ? MOST_STEPS : MOST_UNSEEN_STEPS) ||
           (s->view == VIEW_TREE && now->cost > MOST_NODES) ||
           (s->view == VIEW_SOLUTIONS && now->solutions > NQ_MAX_GALLERY);
}

nq_status picture_check(const demo *d, demo_view view, bool still, short_text *why)
{
    shoot s = {.demo = d, .view = view, .still = still};
    const nq_status status = begin(&s);
    *why = !nq_method_takes(d->recipe.method, d->problem)
               ? method_refusal(d->recipe.method, d->problem)
               : worded("%s", status == NQ_OK ? "" : nq_status_text(status));
    if (status != NQ_OK)
        return status;
    const nq_state *now = s.told.state;
    for (uint64_t solutions = 0; !*why->text && shoot_step(&s); solutions = now->solutions)
        if (is_too_far(&s))
            *why = excess(&s, solutions);
    if (!*why->text && still && now->steps < d->step)
        *why = worded(_("--step %llu is past the end: this search has %llu steps"),
                      (unsigned long long)d->step, (unsigned long long)now->steps);
    if (!*why->text && view == VIEW_SOLUTIONS && !now->solutions)
        *why = worded(_("there is no solution to draw"));
    nq_run_free(s.run);
    return *why->text ? NQ_ERROR_ARGUMENT : NQ_OK;
}

static nq_status solutions_write(const shoot *s, text_sink out)
{
    const nq_state *now = s->told.state;
    nq_writer *writer;
    nq_status status =
        nq_writer_new(s->demo->problem, NQ_FORMAT_SVG, out.write, out.context, &writer);
    if (status == NQ_OK)
        status = nq_writer_set_base(writer, s->demo->base);
    while (status == NQ_OK && shoot_step(s))
        if (at_solution(now))
            status = nq_writer_add(writer, now->columns, now->size);
    if (status == NQ_OK)
        status = nq_writer_finish(writer);
    nq_writer_free(writer);
    return status;
}

nq_status picture_write(const demo *d, demo_view view, bool still, text_sink out)
{
    static nq_status (*const writers[VIEWS])(const shoot *, text_sink) = {
        film_write, tree_write, solutions_write, chart_write};
    shoot s = {.demo = d, .view = view, .still = still};
    nq_status status = begin(&s);
    if (status == NQ_OK)
        status = writers[view](&s, out);
    nq_run_free(s.run);
    return status;
}
