/* The animation and its stills: the board, the frames, the code and the words. */
#include "demo/model/scene.h"
#include "demo/svg/studio.h"

#include <stdlib.h>

enum {
    HEIGHT = 600,
    BOARD_ROOM = 400,
    CODE_X = 640,
    FORM_HEIGHT = 40,
    CHART_BOTTOM = 496,
    SHEET_COLUMNS = 128 /* of captions: in one strip they would pass browsers' largest coordinate */
};

/* Real code is set smaller than pseudocode, and needs a wider picture. */
static const struct code_style {
    int font, line, room;
} CODE_STYLES[] = {{14, 20, 236}, {12, 16, 320}};

static const struct code_style *code_style(const demo *d)
{
    return &CODE_STYLES[code_shown(d) != CODE_PSEUDO];
}

#define HEADING "font-weight='bold' fill='" SVG_ACCENT "'"
#define SQUARE(colour) "<path fill='" colour "' d='M0 0h1v1H0z'/>"
#define GHOST "<use xlink:href='#queen' opacity='.25'/>"

/* ---- SMIL animations that jump from place to place ------------------------------------------- */

/* Each thing that moves has a track. Some have one for each row, line of code or event. */
enum {
    QUEEN_TRACK,
    CALL_TRACK = QUEEN_TRACK + DEMO_MOST_SIZE,
    STACK_TRACK = CALL_TRACK + DEMO_MOST_SIZE + 1,
    LINE_TRACK = STACK_TRACK + DEMO_MOST_SIZE + 1, /* the bar behind a line that the step has run */
    EVENT_TRACK = LINE_TRACK + ENGINE_BOTH * LISTING_LINES,
    BLAME_TRACK = EVENT_TRACK + NQ_EVENT_QUIT + 1,
    COVER_TRACK,
    SHEET_TRACK,
    TRACKS
};

/* Where they all stand after one step. */
typedef struct shot {
    point at[TRACKS];
    bool rests;
} shot;

static const point OUT_OF_SIGHT = {-999, 0}, IN_SIGHT = {0, 0};

static void take_shot(studio *s, const telling *t)
{
    const nq_state *now = t->state;
    const nq_step *step = &now->step;
    const int index = (int)s->count++;
    point *at = s->shots[index].at;
    for (size_t track = 0; track < TRACKS; track++)
        at[track] = OUT_OF_SIGHT;
    for (uint32_t row = 0; row < now->size; row++)
        if (now->columns[row] != NQ_NONE)
            at[QUEEN_TRACK + row] = (point){(int)now->columns[row], (int)row};
    nq_square calls[DEMO_MOST_SIZE + 1];
    for (uint32_t row = 0, count = open_calls(now, calls); row < count; row++) {
        const int form = calls[row].column == NQ_NONE ? 0 : (int)calls[row].column + 1;
        at[CALL_TRACK + row] = (point){0, -FORM_HEIGHT * form};
        at[STACK_TRACK + row] = row + 1 < count ? at[CALL_TRACK + row] : OUT_OF_SIGHT;
    }
    for (demo_engine engine = 0; engine < ENGINE_BOTH && !at_parting(now); engine++)
        for (uint32_t ran = listing_of(t, engine, s->demo->code).ran; ran; ran &= ran - 1)
            at[LINE_TRACK + engine * LISTING_LINES + (uint32_t)__builtin_ctz(ran)] = IN_SIGHT;
    if (step_has_square(now))
        at[EVENT_TRACK + (step->line ? NQ_EVENT_REJECT : step->event)] =
            (point){(int)step->square.column, (int)step->square.row};
    const bool solved = at_solution(now) && !now->parted_at;
    at[EVENT_TRACK + NQ_EVENT_SOLUTION] = solved ? IN_SIGHT : OUT_OF_SIGHT;
    at[BLAME_TRACK] = now->parted_at ? IN_SIGHT : OUT_OF_SIGHT;
    at[SHEET_TRACK] =
        (point){-(index % SHEET_COLUMNS) * s->width, -(index / SHEET_COLUMNS) * HEIGHT};
    s->shots[index].rests = solved;
}

static double seconds_of(const studio *s, size_t index)
{
    const bool rests = s->shots[index].rests || index + 1 == s->count;
    return ((s->demo->delay ? s->demo->delay : 1) + (rests ? s->demo->pause : 0)) / 1000.0;
}

static bool is_ever_seen(const studio *s, uint32_t track)
{
    for (size_t i = 0; i < s->count; i++)
        if (s->shots[i].at[track].x != OUT_OF_SIGHT.x)
            return true;
    return false;
}

/* Opens a group that follows a track. False, opening nothing, if it is never in sight. */
static bool begin_track(const studio *s, uint32_t track)
{
    if (!is_ever_seen(s, track))
        return false;
    const point last = s->shots[s->count - 1].at[track];
    sink_print(s->out, "<g transform='translate(%d %d)'>", last.x, last.y);
    if (s->still)
        return true;
    double total = 0;
    for (size_t i = 0; i < s->count; i++)
        total += seconds_of(s, i);
    sink_print(s->out,
               "<animateTransform attributeName='transform' type='translate' calcMode='discrete' "
               "repeatCount='indefinite' dur='%.3fs'",
               total);
    for (int times = 0; times < 2; times++) {
        sink_put(s->out, times ? " keyTimes='" : " values='");
        double time = 0;
        point before = {0};
        for (size_t i = 0; i < s->count; time += seconds_of(s, i++)) {
            const point at = s->shots[i].at[track];
            if (i && at.x == before.x && at.y == before.y)
                continue;
            if (times)
                sink_print(s->out, i ? ";%.7f" : "%.0f", time / total);
            else
                sink_print(s->out, i ? ";%d %d" : "%d %d", at.x, at.y);
            before = at;
        }
        sink_put(s->out, "'");
    }
    sink_put(s->out, "/>");
    return true;
}

static void end_group(const studio *s)
{
    sink_put(s->out, "</g>\n");
}

static void draw_on_track(const studio *s, uint32_t track, const char *drawing)
{
    if (begin_track(s, track)) {
        sink_put(s->out, drawing);
        end_group(s);
    }
}

/* Opens a rectangle, with coordinates of its own, that hides what moves outside it. It is not an
 * inner svg element, which would keep a clock of its own. */
static void begin_window(const studio *s, int x, int y, int width, int height)
{
    sink_print(s->out, "<g transform='translate(%d %d)'", x, y);
    if (!s->still)
        sink_print(
            s->out,
            " clip-path='url(#w%d-%d)'><clipPath id='w%d-%d'><rect width='%d' height='%d'/></clipPath",
            x, y, x, y, width, height);
    sink_put(s->out, ">");
}

/* ---- The parts of the film ------------------------------------------------------------------- */

static void draw_numbers(const studio *s)
{
    text_sink out = s->out;
    const int font = s->cell < 12 ? 7 : s->cell < 20 ? 9 : 14;
    sink_print(out, "<g text-anchor='middle' font-size='%d' fill='" SVG_FAINT "'>", font);
    for (int i = 0; i < s->size; i++) {
        const short_text number = worded("%d", i + (int)s->demo->base);
        const int middle = i * s->cell + s->cell / 2;
        svg_text(out, BOARD_X + middle, BOARD_Y - 9, "", number.text);
        svg_text(out, BOARD_X - 15, BOARD_Y + middle + font / 3, "", number.text);
    }
    sink_put(out, "</g>\n");
    for (uint32_t i = 0; words_of(s->demo->recipe.method)->has_masks && i < 4; i++)
        svg_text(out, BOARD_X - 6, mask_y(s, i), "text-anchor='end' font-size='14' " HEADING,
                 MASK_NAMES[i]);
}

static void draw_board(const studio *s)
{
    text_sink out = s->out;
    begin_window(s, BOARD_X, BOARD_Y, s->size * s->cell, s->size * s->cell);
    sink_print(out, "<g transform='scale(%d)'><use xlink:href='#board'/>\n", s->cell);
    draw_on_track(s, EVENT_TRACK + NQ_EVENT_REJECT, SQUARE(SVG_FOCUS));
    draw_on_track(s, EVENT_TRACK + NQ_EVENT_PLACE, SQUARE("#8fd6b4"));
    draw_on_track(s, EVENT_TRACK + NQ_EVENT_MOVE, SQUARE(SVG_FOCUS));
    draw_on_track(s, EVENT_TRACK + NQ_EVENT_DECLINE, GHOST);
    draw_on_track(s, EVENT_TRACK + NQ_EVENT_REMOVE, SQUARE(SVG_FOCUS) GHOST);
    draw_on_track(
        s, EVENT_TRACK + NQ_EVENT_SOLUTION,
        worded("<path fill='#35c48a' opacity='.25' d='M0 0h%dv%dH0z'/>", s->size, s->size).text);
    for (uint32_t row = 0; row < s->demo->size; row++) {
        draw_on_track(s, QUEEN_TRACK + row, "<use xlink:href='#queen'/>");
        for (uint32_t column = 0; column < s->demo->size; column++)
            if (nq_problem_has_queen(s->demo->problem, (nq_square){row, column}))
                sink_print(out,
                           "<path fill='" SVG_ACCENT "' d='M%u %uh1v1h-1z'/>"
                           "<use xlink:href='#queen' x='%u' y='%u' fill='#fff'/>\n",
                           column, row, column, row);
    }
    sink_put(out, "</g>");
    end_group(s);
}

static short_text frame_words(const studio *s, const telling *t, bool calls, uint32_t row,
                              uint32_t form)
{
    const code_language code = s->demo->code;
    const uint32_t column = form - 1 + code_base(t, code);
    const short_text call = call_words(t, code, row), number = worded("%u", column);
    if (!calls || form == 0 || !words_of(t->state->method)->tests_squares)
        return calls ? call : number;
    return worded("%s %s", call.text,
                  s->demo->engine == ENGINE_BOTH ? number.text : column_words(code, column).text);
}

/* Each row's frame is a strip of all its forms, seen through a window: with no column yet, and
 * then with each column. */
static void draw_frames(const studio *s, const telling *t, demo_engine engine, int x)
{
    const bool calls = engine == ENGINE_RECURSIVE;
    const uint32_t first_track = calls ? CALL_TRACK : STACK_TRACK;
    const int width = !calls ? 40 : s->demo->engine == ENGINE_BOTH ? 108 : 144;
    const int height = s->cell < 32 ? s->cell - 2 : 30, font = height < 18 ? 9 : 13;
    svg_text(s->out, x, BOARD_Y - 9, HEADING, calls ? _("calls") : _("stack"));
    sink_print(s->out, "<g font-size='%d' " MONOSPACE ">", font);
    for (uint32_t row = 0; row <= s->demo->size; row++) {
        const int y = (int)row * s->cell + (row < s->demo->size ? (s->cell - height) / 2 : 1);
        begin_window(s, x, BOARD_Y + y, width, height);
        if (begin_track(s, first_track + row)) {
            for (uint32_t form = !calls; form <= (row < s->demo->size ? s->demo->size : 0);
                 form++) {
                const int top = FORM_HEIGHT * (int)form;
                if (s->still && s->shots->at[first_track + row].y != -top)
                    continue;
                sink_print(s->out, "<rect y='%d' width='%d' height='%d' rx='4' fill='#e6eef3'/>",
                           top, width, height);
                svg_text(s->out, calls ? 8 : 14, top + height / 2 + font / 3, "",
                         frame_words(s, t, calls, row, form).text);
            }
            end_group(s);
        }
        end_group(s);
    }
    sink_put(s->out, "</g>\n");
}

/* Returns the y of what comes next. */
static int draw_code(const studio *s, const telling *t, demo_engine engine, int y)
{
    const struct code_style *style = code_style(s->demo);
    const code_listing code = listing_of(t, engine, s->demo->code);
    svg_text(s->out, s->code_x + 8, y, HEADING, code.title.text);
    y += 10;
    sink_print(s->out, "<g font-size='%d' " MONOSPACE ">", style->font);
    for (int i = 0; i < code.count; i++, y += style->line) {
        const short_text bar =
            worded("M%d %dh%dv%dH%dz", s->code_x, y, style->room, style->line, s->code_x);
        draw_on_track(s, LINE_TRACK + engine * LISTING_LINES + (uint32_t)i,
                      worded("<path fill='" SVG_FOCUS "' d='%s'/>", bar.text).text);
        if (i == code.faulty_line && begin_track(s, BLAME_TRACK)) {
            sink_print(s->out, "<path fill='#f6bcb7' d='%s'/>", bar.text);
            svg_text(s->out, s->code_x + 8, y + (code.count - i + 2) * style->line,
                     "font-weight='bold' fill='" SVG_GOOD "'",
                     worded(_("It should be: %s"), code.mended + strspn(code.mended, " ")).text);
            end_group(s);
        }
        const int indent = (int)strspn(code.lines[i], " ");
        svg_text(s->out, s->code_x + 8 + indent * style->font * 3 / 5, y + style->line * 3 / 4, "",
                 code.lines[i] + indent);
    }
    sink_put(s->out, "</g>\n");
    return y + 26;
}

static void draw_panel(studio *s, const telling *t)
{
    const method_words *words = words_of(t->state->method);
    const demo_engine engine = s->demo->engine;
    if (words->note)
        svg_text(s->out, FRAMES_X, BOARD_Y - 9, HEADING, _(words->notes_title));
    else if (words->call[0] && engine != ENGINE_STACK)
        draw_frames(s, t, ENGINE_RECURSIVE, FRAMES_X);
    s->facts_y = BOARD_Y - 9;
    if (engine != ENGINE_STACK)
        s->facts_y = draw_code(s, t, ENGINE_RECURSIVE, s->facts_y);
    if (engine != ENGINE_RECURSIVE) {
        draw_frames(s, t, ENGINE_STACK, FRAMES_X + (engine == ENGINE_BOTH ? 116 : 0));
        draw_code(s, t, ENGINE_STACK, s->facts_y);
    }
}

static void draw_chart(const studio *s, const chart *c, uint64_t steps)
{
    const int top = s->facts_y + words_of(s->demo->recipe.method)->fact_count * FACT_LINE + 26;
    const box at = {s->code_x + 30, top, s->width - s->code_x - 54, CHART_BOTTOM - top};
    if (at.height < 30)
        return;
    chart_draw(s->out, c, steps, at);
    if (s->count == 1)
        return;
    /* A white cover slides off the chart, so that it shows nothing of what is to come. */
    for (size_t i = 0; i < s->count; i++)
        s->shots[i].at[COVER_TRACK] = (point){(int)(i * (size_t)at.width / (s->count - 1)) + 2, 0};
    begin_window(s, at.x, at.y - 2, at.width + 2, at.height + 4);
    draw_on_track(
        s, COVER_TRACK,
        worded("<rect width='%d' height='%d' fill='#fff'/>", at.width, at.height + 4).text);
    end_group(s);
}

/* What differs at every step is laid out on one sheet, a picture's size apart. */
static void draw_sheet(const studio *s, const shoot *from)
{
    if (!s->still)
        nq_run_set_seed(from->run, s->demo->recipe.seed); /* back to the start */
    captions_style(s);
    begin_track(s, SHEET_TRACK);
    for (size_t i = 0; i < s->count; i++, shoot_step(from)) {
        const point shift = s->shots[i].at[SHEET_TRACK];
        sink_print(s->out, "\n<g transform='translate(%d %d)'>", -shift.x, -shift.y);
        captions_draw(s, &from->told);
        sink_put(s->out, "</g>");
    }
    end_group(s);
}

nq_status film_write(const shoot *from, text_sink out)
{
    const demo *d = from->demo;
    const nq_state *now = from->told.state;
    const method_words *words = words_of(now->method);
    shot *shots = calloc(from->still ? 1 : MOST_STEPS + 1, sizeof *shots);
    if (!shots)
        return NQ_ERROR_MEMORY;
    studio s = {.demo = d,
                .out = out,
                .shots = shots,
                .still = from->still,
                .size = (int)d->size,
                .cell = (BOARD_ROOM - (words->has_masks ? 4 * MASK_LINE - 16 : 0)) / (int)d->size,
                .width = CODE_X + code_style(d)->room + 24,
                .code_x = words->call[0] || words->note ? CODE_X : FRAMES_X + 20};
    chart c = {0};
    do {
        chart_add(&c, now);
        if (!from->still || now->steps == d->step)
            take_shot(&s, &from->told);
    } while (shoot_step(from));

    sheet_open(out, d, s.width, HEIGHT);
    /* A page of another shape shows more than the viewBox. */
    begin_window(&s, 0, 0, s.width, HEIGHT);
    sheet_title(out, d);
    draw_numbers(&s);
    draw_board(&s);
    draw_panel(&s, &from->told);
    if (has_full_board(now))
        draw_chart(&s, &c, now->steps);
    draw_sheet(&s, from);
    end_group(&s);
    svg_close(out);
    free(shots);
    return NQ_OK;
}
