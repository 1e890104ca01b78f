/* The code view: the listing, with the frames or the method's notes between it and the board. */
#include "demo/cells/view.h"
#include "words/rules.h"

enum {
    CALL_WIDTH = sizeof "place(32)",
    COLUMN_WIDTH = sizeof "col=32",
    STACK_WIDTH = sizeof "stack",
    LINES_HEIGHT = 4
};

static int code_width(const player *p)
{
    return 2 + (code_shown(&p->demo) == CODE_PSEUDO ? PSEUDOCODE_WIDTH : LISTING_WIDTH);
}

/* Where it is too long, it scrolls as far as the marked lines need. Returns the y after it. */
static int draw_listing(area a, int y, const player *p, demo_engine engine)
{
    const code_listing code = listing_of(&p->told, engine, p->demo.code);
    area_text(a, 2, y++, INK_ACCENT, code.title.text);
    const int last_ran = at_parting(p->told.state) ? code.faulty_line + 2
                         : code.ran                ? 32 - __builtin_clz(code.ran)
                                                   : 0;
    for (int i = greater(0, last_ran - (a.height - y)); i < code.count && y < a.height; i++) {
        /* A bug is pointed out only once it has shown itself. */
        const bool is_blamed = i == code.faulty_line && p->told.state->parted_at;
        const bool marked = code.ran >> i & 1 && !at_parting(p->told.state);
        const ink with = marked ? INK_FOCUS : is_blamed ? INK_QUEEN_BAD : INK_PLAIN;
        area_fill(area_part(a, 0, y, code.width + 2, 1), with, ' ');
        area_print(a, 0, y++, with, "%c %s", is_blamed ? '-' : marked ? '>' : ' ', code.lines[i]);
        if (is_blamed)
            area_print(a, 0, y++, INK_GOOD, "+ %s", code.mended);
    }
    return y;
}

static void draw_calls(area a, const layout *l, const player *p)
{
    nq_square calls[DEMO_MOST_SIZE + 1];
    const uint32_t count = open_calls(p->told.state, calls);
    area_text(a, 0, 0, INK_ACCENT, _("calls"));
    for (uint32_t i = 0; i < count; i++) {
        const int y = layout_row_y(l, calls[i].row);
        const int x = area_text(a, 0, y, i + 1 == count ? INK_FOCUS : INK_PLAIN,
                                call_words(&p->told, p->demo.code, i).text);
        if (calls[i].column == NQ_NONE || !words_of(p->told.state->method)->tests_squares)
            continue;
        const uint32_t column = calls[i].column + code_base(&p->told, p->demo.code);
        if (l->cell_height > 1)
            area_text(a, 2, y + 1, INK_FAINT, column_words(p->demo.code, column).text);
        else if (a.width > CALL_WIDTH + 2)
            area_text(a, x + 1, y, INK_FAINT,
                      a.width < CALL_WIDTH + COLUMN_WIDTH
                          ? worded("%u", column).text
                          : column_words(p->demo.code, column).text);
    }
}

static void draw_stack(area a, const layout *l, const player *p)
{
    const nq_state *s = p->told.state;
    const uint32_t base = code_base(&p->told, p->demo.code);
    area_text(a, 0, 0, INK_ACCENT, _("stack"));
    for (uint32_t row = 0; row < s->depth; row++)
        area_print(a, 0, layout_row_y(l, row), row + 1 == s->depth ? INK_FOCUS : INK_PLAIN, "[%*u]",
                   s->size < 10 ? 1 : 2, s->columns[row] + base);
    if (p->demo.engine == ENGINE_STACK) {
        const uint32_t untested =
            s->depth < s->size ? (uint32_t)__builtin_popcountll(s->open[s->depth]) : s->size;
        area_print(a, 0, layout_row_y(l, s->depth), INK_FAINT,
                   p->demo.code == CODE_PSEUDO ? _("row=%u col=%u") : "row=%u col=%u",
                   s->depth + base, s->size - untested + base);
    }
}

/* Level with the rows of the board; or a population, the fittest first. */
static void draw_notes(area a, const layout *l, const player *p)
{
    const nq_state *s = p->told.state;
    const method_words *words = words_of(s->method);
    area_text(a, 0, 0, INK_ACCENT, _(words->notes_title));
    for (uint32_t row = 0; !s->method->local && row < s->size; row++)
        area_text(a, 0, layout_row_y(l, row), s->open[row] ? INK_PLAIN : INK_BAD,
                  words->note(&p->told, row).text);
    for (int i = 0; i < lesser((int)s->population, a.height - 1); i++)
        area_text(a, 0, i + 1, i ? INK_PLAIN : INK_FOCUS, words->note(&p->told, (uint32_t)i).text);
    if ((int)s->population >= a.height)
        area_print(a, 0, a.height - 1, INK_FAINT, "%-*s", a.width, "    ...");
}

void draw_safety(area a, const telling *t, const nq_packed_problem *board, nq_square square)
{
    const int row = (int)(square.row + t->base), column = (int)(square.column + t->base);
    const struct {
        nq_line line;
        const char *name;
        int value;
    } lines[] = {{NQ_LINE_COLUMN, _("| col"), column},
                 {NQ_LINE_DIAGONAL, _("\\ row-col"), row - column},
                 {NQ_LINE_ANTIDIAGONAL, _("/ row+col"), row + column}};
    nq_square queen = square;
    const nq_line why =
        has_square(board->blocks, square)
            ? NQ_LINE_BLOCKED
            : find_attacker(t->problem, board->queens, square, NQ_LINE_NONE, &queen);
    area_text(a, area_print(a, 0, 0, INK_ACCENT, _("safe(%d, %d)? "), row, column), 0,
              why ? INK_BAD : INK_GOOD, why ? _("no") : _("yes"));
    /* The three numbers tell the whole story only of ordinary queens. */
    if (why && board->rules != NQ_RULES_QUEENS)
        area_paragraph(a, 1, INK_PLAIN,
                       attacked_text(t->problem, why, square, queen, t->base).text);
    for (int i = 0; i < 3 && board->rules == NQ_RULES_QUEENS; i++) {
        area_text(a, 0, i + 1, INK_PLAIN, lines[i].name);
        const int x = area_print(a, 10, i + 1, INK_PLAIN, "%3d  ", lines[i].value);
        if (find_attacker(t->problem, board->queens, square, lines[i].line, &queen))
            area_print(a, x, i + 1, INK_BAD, QUEEN " %u,%u", ROW_COLUMN(queen, t->base));
        else
            area_text(a, x, i + 1, INK_GOOD, _("free"));
    }
}

/* Returns the width that it takes. */
static int draw_side(area panel, const layout *l, const player *p)
{
    const demo *d = &p->demo;
    const bool has_notes = words_of(d->recipe.method)->note, local = d->recipe.method->local;
    const int room = panel.width - code_width(p);
    const int margin = l->cell_height == 1 ? 0 : lesser(2, (room - CALL_WIDTH - STACK_WIDTH) / 4);
    const int calls_width = l->cell_height == 1 ? CALL_WIDTH + COLUMN_WIDTH : CALL_WIDTH;
    const int width =
        lesser(room, local ? greater(16, l->size + 5) : calls_width + STACK_WIDTH + 2 * margin);
    if (room < CALL_WIDTH + STACK_WIDTH || (local && !has_notes) || d->recipe.method->bug)
        return 0;
    const area side = area_part(panel, 0, 0, width, panel.height);
    const int stack_x = d->engine == ENGINE_BOTH ? width - STACK_WIDTH - margin : 0;
    if (has_notes)
        draw_notes(side, l, p);
    else if (d->engine != ENGINE_STACK)
        draw_calls(area_part(side, 0, 0, stack_x ? stack_x : width, panel.height), l, p);
    if (d->engine != ENGINE_RECURSIVE)
        draw_stack(area_part(side, stack_x, 0, width, panel.height), l, p);
    return width;
}

static int draw_listings(area code, const player *p)
{
    const int width = code_width(p);
    if (p->demo.engine != ENGINE_BOTH)
        return draw_listing(code, 0, p, p->demo.engine);
    if (code.width >= 2 * width + 2) {
        draw_listing(code, 0, p, ENGINE_RECURSIVE);
        return draw_listing(area_part(code, width + 2, 0, width, code.height), 0, p, ENGINE_STACK);
    }
    const int y =
        draw_listing(area_part(code, 0, 0, width, code.height / 2), 0, p, ENGINE_RECURSIVE);
    return draw_listing(code, y + (code.height > 20), p, ENGINE_STACK);
}

void draw_code(area panel, const layout *l, const player *p)
{
    const nq_state *s = p->told.state;
    const method_words *words = words_of(s->method);
    const area code = area_from(panel, draw_side(panel, l, p), 0);
    const int y = draw_listings(code, p) + 1;
    const area below = area_from(code, 2, words->tests_squares ? greater(y, 11) : y);
    const int facts = words->fact_count;
    for (int i = 0; i < facts; i++)
        area_text(below, 0, i, INK_PLAIN, words->fact(&p->told, i).text);
    if (s->method->local)
        draw_chart(area_part(below, 0, facts + (below.height > facts + 6), below.width, 14), p);

    const bool tested = s->step.event == NQ_EVENT_REJECT || s->step.event == NQ_EVENT_PLACE;
    if (tested && s->tested && below.height >= LINES_HEIGHT) {
        const nq_packed_problem board = board_of(p->told.problem, s->columns);
        draw_safety(below, &p->told, &board, s->step.square);
    }
}

/* ---- The chart of a local search: attacking pairs against time ------------------------------- */

enum { AXIS_X = 4, MOST_STRETCH = 4, LEAST_WITH_AXIS = 9 };

/* Only 0 lies on the lowest line. */
static int line_of(const chart *c, uint32_t attacks, int lines)
{
    return attacks
               ? lines - 1 - ((int)attacks * (lines - 1) + (int)c->highest - 1) / (int)c->highest
               : lines - 1;
}

/* Returns the x of the last point. */
static int draw_points(area plot, const chart *c)
{
    const uint32_t each = (c->count + (uint32_t)plot.width - 1) / (uint32_t)plot.width;
    const int stretch = greater(1, lesser(MOST_STRETCH, plot.width / (int)c->count));
    int x = -stretch;
    for (uint32_t first = 0; first < c->count; first += each) {
        const bool last = first + each >= c->count;
        const chart_point span = chart_span(c, first, last ? c->count : first + each);
        x += stretch;
        for (int y = line_of(c, span.most, plot.height); y < plot.height; y++)
            if (y <= line_of(c, span.least, plot.height))
                area_text(plot, x, y,
                          span.least == 0 ? INK_GOOD
                          : last          ? INK_STRONG
                                          : INK_ACCENT,
                          "*");
            else
                area_text(plot, x, y, INK_FAINT, ".");
    }
    return x;
}

void draw_chart(area a, const player *p)
{
    const chart *c = &p->playback->past.chart;
    const bool has_axis = a.height >= LEAST_WITH_AXIS;
    const area plot =
        area_part(a, AXIS_X + 1, 1, a.width - AXIS_X - 2, lesser(24, a.height - 1 - 2 * has_axis));
    if (plot.height < 3 || p->told.state->ending == NQ_ENDING_IMPOSSIBLE)
        return;
    area_text(a, 0, 0, INK_ACCENT, _("attacking pairs by step"));
    area_fill(area_part(a, AXIS_X, 1, 1, plot.height), INK_FAINT, '|');
    for (uint32_t value = c->highest + 1; value-- > 0;) {
        const int y = line_of(c, value, plot.height);
        if (value == c->highest ||
            (y != line_of(c, value + 1, plot.height) && (has_axis || !value)))
            area_print(a, 0, 1 + y, INK_FAINT, "%3u", value);
    }
    const int last_x = AXIS_X + 1 + draw_points(plot, c);
    if (has_axis) {
        const short_text steps = worded("%llu", (unsigned long long)p->told.state->steps);
        area_fill(area_part(a, AXIS_X, 1 + plot.height, plot.width + 1, 1), INK_FAINT, '-');
        area_text(a, AXIS_X + 1, 2 + plot.height, INK_FAINT, "0");
        area_text(a, last_x + 1 - text_width(steps.text), 2 + plot.height, INK_FAINT, steps.text);
    }
}
