/* One step's share of a film. It is drawn over the board, and over the queens. */
#include "demo/model/scene.h"
#include "demo/svg/studio.h"
#include "words/bugs.h"

enum { MOST_NOTES = 16, NOTE_LINE = 25, NOTES_ROOM = 156, WORDS_Y = 550, MOST_CELLS = 88 };

/* The largest font, up to 14, in which so many characters fit. */
static int font_for(int room, int characters)
{
    return room * 5 / (3 * characters) < 14 ? room * 5 / (3 * characters) : 14;
}

void captions_style(const studio *s)
{
    sink_print(s->out,
               "<style>.a{fill:none;stroke:" SVG_BAD ";stroke-width:%d;stroke-linecap:round}"
               ".r{fill:" SVG_BAD "}.w{font-size:19px}.f{fill:" SVG_FAINT "}.n{fill:" SVG_FAINT
               ";text-anchor:end}"
               ".x{fill:none;stroke:#7d8894;stroke-width:%d;stroke-linecap:round}"
               ".t{fill:none;stroke:" SVG_ACCENT ";stroke-width:2}"
               ".d{font-size:%dpx;text-anchor:middle}.b{fill:#8fd6b4}.e{fill:" SVG_BAD
               ";opacity:.18}"
               "</style>\n",
               s->cell < 25 ? 2 : 3, s->cell < 25 ? 1 : 2,
               s->cell > 50   ? 20
               : s->cell < 15 ? 7
                              : s->cell * 2 / 5 + 1);
}

static point centre_of(const studio *s, nq_square square)
{
    return (point){BOARD_X + (int)square.column * s->cell + s->cell / 2,
                   BOARD_Y + (int)square.row * s->cell + s->cell / 2};
}

static void trace_cross(const studio *s, nq_square square, int arm)
{
    const point at = centre_of(s, square);
    sink_print(s->out, "M%d %dl%d %dm0 -%dl-%d %d", at.x - arm, at.y - arm, 2 * arm, 2 * arm,
               2 * arm, 2 * arm, 2 * arm);
}

/* From a ring round the attacker to a cross on the square. */
static void draw_refusal(const studio *s, const nq_step *step)
{
    const point to = centre_of(s, step->square);
    const int radius = s->cell * 9 / 20, reach = radius * 71 / 100;
    sink_put(s->out, "<path class='a' d='");
    trace_cross(s, step->square, s->cell / 6);
    if (step->line != NQ_LINE_BLOCKED) {
        const point from = centre_of(s, step->attacker);
        const point way = {(to.x > from.x) - (to.x < from.x), (to.y > from.y) - (to.y < from.y)};
        const int gap = way.x && way.y ? reach : radius;
        if (step->line == nq_attack(step->attacker, step->square)) /* it is a straight line */
            sink_print(s->out, "M%d %dL%d %d", from.x + way.x * gap, from.y + way.y * gap,
                       to.x - way.x * gap, to.y - way.y * gap);
        sink_print(s->out, "'/><circle class='a' cx='%d' cy='%d' r='%d", from.x, from.y, radius);
    }
    sink_put(s->out, "'/>");
}

static void draw_crosses(const studio *s, const scene *shown, square_mark mark)
{
    sink_print(s->out, "<path class='%c' d='", mark == MARK_STRUCK ? 'a' : 'x');
    for (nq_square at = {0, 0}; at.row < s->demo->size; at.row++)
        for (at.column = 0; at.column < s->demo->size; at.column++)
            if (shown->squares[at.row][at.column].mark == mark)
                trace_cross(s, at, s->cell / (mark == MARK_STRUCK ? 6 : 10));
    sink_put(s->out, "'/>");
}

static void draw_score(const studio *s, const scene_square *square, nq_square at)
{
    const point middle = centre_of(s, at);
    const int half = s->cell / 2;
    if (square->attacked)
        sink_print(s->out, "<circle class='e' cx='%d' cy='%d' r='%d'/>", middle.x, middle.y,
                   half - 1);
    if (square->number == NQ_NONE)
        return;
    if (square->mark == MARK_QUEEN) { /* hers goes in the corner */
        svg_text(s->out, middle.x - half + 1, middle.y - half + s->cell / 4,
                 worded("font-weight='bold' font-size='%d'", s->cell * 3 / 10).text,
                 worded("%u", square->number).text);
        return;
    }
    if (square->best)
        sink_print(s->out, "<path class='b' d='M%d %dh%dv%dh-%dz'/>", middle.x - half,
                   middle.y - half, s->cell, s->cell, s->cell);
    svg_text(s->out, middle.x, middle.y + (s->cell > 50 ? 7 : s->cell / 7),
             square->best ? "class='d' font-weight='bold'" : "class='d'",
             worded("%u", square->number).text);
}

/* An arrow along the foot of the row. */
static void draw_move(const studio *s, const nq_state *now)
{
    const point to = centre_of(s, now->step.square);
    const int from = centre_of(s, (nq_square){0, now->from_column}).x, head = s->cell / 10 + 1;
    const int back = from < to.x ? -2 * head : 2 * head;
    if (from != to.x)
        sink_print(s->out, "<path class='t'%s d='M%d %dH%dm%d -%dl%d %dl%d %d'/>",
                   now->step.event == NQ_EVENT_DECLINE ? " stroke-dasharray='4'" : "", from,
                   to.y + s->cell * 43 / 100, to.x, back, head, -back, head, back, head);
}

static void draw_masks(const studio *s, const scene *shown)
{
    for (uint32_t i = 0; i < shown->mask_count; i++)
        for (uint32_t column = 0; column < s->demo->size; column++) {
            const bool set = shown->masks[i] >> column & 1;
            svg_text(s->out, centre_of(s, (nq_square){0, column}).x, mask_y(s, i),
                     !set ? "class='d f'"
                     : i + 1 == shown->mask_count
                         ? "class='d' font-weight='bold' fill='" SVG_GOOD "'"
                         : "class='d' font-weight='bold' fill='" SVG_BAD "'",
                     set ? "1" : "0");
        }
}

static void draw_scene(const studio *s, const telling *t)
{
    const nq_state *now = t->state;
    const int side = s->size * s->cell;
    scene shown;
    scene_of(t, &shown);
    if (now->empty_row != NQ_NONE)
        sink_print(s->out, "<rect class='e' x='%d' y='%d' width='%d' height='%d'/>", BOARD_X,
                   BOARD_Y + (int)now->empty_row * s->cell, side, s->cell);
    if (!now->method->local)
        draw_crosses(s, &shown, MARK_CROSSED);
    if (now->struck)
        draw_crosses(s, &shown, MARK_STRUCK);
    for (nq_square at = {0, 0}; at.row < now->size; at.row++)
        for (at.column = 0; at.column < now->size; at.column++)
            draw_score(s, &shown.squares[at.row][at.column], at);
    if (now->method->local && step_has_square(now))
        draw_move(s, now);
    if (now->population && shown.focus.row != NQ_NONE) { /* a mutation */
        const point at = centre_of(s, shown.focus);
        sink_print(s->out, "<circle class='t' cx='%d' cy='%d' r='%d'/>", at.x, at.y, s->cell / 2);
    }
    if (shown.cut != NQ_NONE)
        sink_print(s->out, "<path class='t' stroke-dasharray='8 4' d='M%d %dh%d'/>", BOARD_X - 6,
                   BOARD_Y + (int)shown.cut * s->cell, side + 12);
    draw_masks(s, &shown);
}

/* Browsers heed this only on the text itself. */
#define SPACED "xml:space='preserve'"

static void draw_notes_and_facts(const studio *s, const telling *t)
{
    const nq_state *now = t->state;
    const method_words *words = words_of(now->method);
    const int row_font = s->cell < 18 ? 9 : 14;
    sink_print(s->out, "<g " MONOSPACE " font-size='%d'>",
               now->population ? font_for(NOTES_ROOM, s->size + 4) : row_font);
    for (uint32_t row = 0; words->note && !now->method->local && row < now->size; row++)
        svg_text(s->out, FRAMES_X, centre_of(s, (nq_square){row, 0}).y + row_font / 3,
                 now->open[row] ? SPACED : SPACED " fill='" SVG_BAD "'", words->note(t, row).text);
    for (uint32_t i = 0; words->note && i < now->population && i <= MOST_NOTES; i++)
        svg_text(s->out, FRAMES_X, BOARD_Y + 18 + (int)i * NOTE_LINE,
                 i ? SPACED : SPACED " font-weight='bold'",
                 i < MOST_NOTES ? words->note(t, i).text : "...");
    sink_print(s->out, "<g font-size='%d'>",
               now->population ? font_for(s->width - s->code_x - 24, s->size + 13) : 14);
    for (int i = 0; i < words->fact_count; i++)
        svg_text(s->out, s->code_x + 8, s->facts_y + i * FACT_LINE, SPACED, words->fact(t, i).text);
    sink_put(s->out, "</g></g>");
}

/* A sentence that lists a large board is set smaller. */
static void draw_sentence(const studio *s, int y, char kind, short_text words)
{
    const int cells = text_width(words.text);
    svg_text(s->out, 30, y,
             cells > MOST_CELLS
                 ? worded("class='%c' style='font-size:%dpx'", kind, 18 * MOST_CELLS / cells).text
                 : worded("class='%c'", kind).text,
             words.text);
}

void captions_draw(const studio *s, const telling *t)
{
    const nq_state *now = t->state;
    const unsigned long long steps = now->steps;
    if (now->step.line != NQ_LINE_NONE)
        draw_refusal(s, &now->step);
    draw_scene(s, t);
    if (!words_of(now->method)->tests_squares)
        draw_notes_and_facts(s, t);
    svg_text(s->out, s->width - 24, 42, "class='n'",
             now->method->bug ? worded(_("step %llu"), steps).text
             : now->method->local
                 ? worded(_("step %llu, attacks %u"), steps, now->attacks).text
                 : worded(_("step %llu, solutions %llu"), steps, (unsigned long long)now->solutions)
                       .text);
    const int y = now->method->bug ? WORDS_Y - 24 : WORDS_Y;
    draw_sentence(s, y, 'w', step_words(t));
    draw_sentence(s, y + 26, 'f', at_parting(now) ? parting_words(t) : lesson_words(t));
    if (at_parting(now))
        draw_sentence(s, y + 50, 'r',
                      worded(_("The bug: %s."), _(words_of_bug(now->method->bug)->cause)));
}
