/* The frame of the screen: where things go, the help, the title, the explanation and the keys. */
#include "demo/cells/view.h"
#include "words/bugs.h"

/* ---- The largest squares that leave room for the panel --------------------------------------- */

enum {
    PANEL_WIDTH = 44,
    PANEL_BESIDE_NUMBERS = 33, /* enough for pseudocode and a method's facts */
    PANEL_OF_KEYS = 38,
    PANEL_MOST_WIDTH = 124,
    PANEL_HEIGHT = 19,
    OTHER_LINES = 5 /* the title, two of explanation, the figures and the keys */
};

/* Width and height: a terminal's cell is about twice as tall as it is wide. */
static const int CELLS[][2] = {{11, 5}, {9, 4}, {7, 3}, {6, 3}, {5, 2}, {4, 2}, {3, 1}, {2, 1}};

layout layout_for(const player *p, int width, int height)
{
    const demo *d = &p->demo;
    const method_words *words = words_of(d->recipe.method);
    const uint32_t size = d->size;
    layout l = {.size = (int)size, .board_x = words->has_masks ? 5 : size < 10 ? 3 : 4};
    const bool has_regions = nq_problem_rules(d->problem) == NQ_RULES_REGIONS;
    const bool can_narrow = words->number && d->code == CODE_PSEUDO && p->activity != TRYING;
    const int spare_words = d->recipe.method->bug != 0; /* a bug takes more explaining */
    int panel = PANEL_WIDTH;
    for (size_t i = 0; i < sizeof CELLS / sizeof *CELLS && !l.fits; i++) {
        if (CELLS[i][0] == 3 && !words->number && !words->has_masks &&
            !has_regions) /* only digits and names need that shape */
            continue;
        l.cell_width = CELLS[i][0];
        l.cell_height = CELLS[i][1];
        l.panel_x = l.board_x + l.size * l.cell_width + 1;
        l.height = greater(PANEL_HEIGHT - spare_words,
                           l.size * l.cell_height + (words->has_masks ? 4 : 2));
        /* In any smaller square, numbers of two digits would touch. */
        panel = can_narrow && l.cell_width == 3 ? PANEL_BESIDE_NUMBERS : PANEL_WIDTH;
        if (has_regions && p->activity == TRYING && l.cell_width == 3)
            panel = PANEL_OF_KEYS;
        /* Large squares give way, so that real code leaves room for what stands beside it. */
        const bool wider = code_shown(d) != CODE_PSEUDO && l.cell_height > 2;
        l.least_width =
            greater(80, l.panel_x + panel + (wider ? LISTING_WIDTH - PSEUDOCODE_WIDTH + 6 : 0));
        l.least_height = l.height + OTHER_LINES + spare_words;
        l.fits = width >= l.least_width && height >= l.least_height;
    }
    l.panel_x += lesser(2, (width - l.panel_x - panel) / 4);
    l.width = lesser(width, l.panel_x + PANEL_MOST_WIDTH);
    l.x = (width - l.width) / 2;
    const int spare = height - l.least_height;
    l.y = 1 + (spare + 1) / 3;
    l.words_y = l.y + l.height + (spare > 0);
    return l;
}

int layout_row_y(const layout *l, uint32_t row)
{
    return 1 + (int)row * l->cell_height + (row < (uint32_t)l->size ? (l->cell_height - 1) / 2 : 0);
}

bool layout_square_at(const layout *l, int x, int y, nq_square *square)
{
    x -= l->x + l->board_x;
    y -= l->y + 1;
    if (!l->fits || x < 0 || y < 0 || x >= l->size * l->cell_width || y >= l->size * l->cell_height)
        return false;
    *square = (nq_square){(uint32_t)(y / l->cell_height), (uint32_t)(x / l->cell_width)};
    return true;
}

/* ---- The list of keys, and what the symbols mean --------------------------------------------- */

enum { LABEL_WIDTH = 9, HALF_WIDTH = 39 };

static void draw_entry(area a, int y, const char *label, const char *meaning)
{
    area_text(a, 0, y, INK_ACCENT, label);
    area_text(a, LABEL_WIDTH, y, INK_PLAIN, meaning);
}

/* The keys of a table, from line `y` on. Returns the line after them. */
static int draw_keys(area a, int y, const binding *table)
{
    for (const binding *b = table; b->keys[0]; b++)
        if (b->label)
            draw_entry(a, y++, b->label, _(b->help));
    return y;
}

static void draw_help(area page)
{
    area_text(page, 0, 0, INK_STRONG, _("Watching"));
    draw_keys(page, 1, WATCHING_KEYS);

    const area right = area_from(page, HALF_WIDTH, 0);
    area_text(right, 0, 0, INK_STRONG, _("Trying it yourself"));
    int y = draw_keys(right, 1, TRYING_KEYS) + 1;
    area_text(right, 0, y++, INK_STRONG, _("On the board"));
    draw_entry(right, y++, QUEEN, _("a queen"));
    draw_entry(right, y++, "[" QUEEN "]", _("a fixed queen"));
    draw_entry(right, y++, "(" QUEEN ")", _("attacking, or attacked"));
    draw_entry(right, y++, "?", _("the square being refused"));
    draw_entry(right, y++, "| \\ / -", _("the line of attack"));
    draw_entry(right, y++, "x", _("tried already, or attacked"));
    draw_entry(right, y++, "X", _("struck out by this step"));
    draw_entry(right, y++, "12 12*", _("a move's score; the best"));
    draw_entry(right, y++, "o", _("a queen has just left"));
    draw_entry(right, y, "#", _("a blocked square"));
}

/* ---- The frame ------------------------------------------------------------------------------- */

static short_text activity_words(const player *p)
{
    const uint32_t delay = p->demo.delay;
    const short_text pace = delay ? worded(_("%.4g/s"), 1000.0 / delay) : worded(_("flat out"));
    if (p->activity == JUMPING)
        return worded(_("jumping"));
    if (p->activity == PLAYING)
        return worded(_("playing %s"), pace.text);
    if (p->told.state->ending)
        return worded(_("finished"));
    return worded(_("paused (%s)"), pace.text);
}

/* A label and its number, from a fixed place unless what is on its left has grown over that. */
static int draw_figure(area line, int x, int place, bool on_bar, const char *label, uint64_t number)
{
    x = area_text(line, greater(x + 2, place), 0, on_bar ? INK_BAR : INK_FAINT, label);
    return area_print(line, x + 1, 0, on_bar ? INK_BAR : INK_PLAIN, "%llu",
                      (unsigned long long)number);
}

static void draw_title(area line, const player *p)
{
    static const char *const engines[] = {N_("recursive"), N_("stack"), N_("both")};
    const nq_state *s = p->told.state;
    const short_text title = title_words(p->demo.problem);
    if (p->activity == TRYING) {
        area_print(line, 1, 0, INK_BAR, _("%s, your turn"), title.text);
        return;
    }
    int x = area_print(line, 1, 0, INK_BAR, _("%s, %s, %s"), title.text,
                       has_engines(s->method) ? _(engines[p->demo.engine]) : s->method->name,
                       activity_words(p).text);
    x = draw_figure(line, x, line.width - 36, true, _("step"), s->steps);
    draw_figure(line, x, line.width - 18, true,
                s->method->local ? _("attacks")
                : s->method->bug ? _("printed")
                                 : _("solutions"),
                s->method->local ? s->attacks : s->solutions);
}

static void draw_figures(area line, const player *p)
{
    static const char *const views[] = {N_("code"), N_("tree"), N_("solutions"), N_("chart")};
    const nq_state *s = p->told.state;
    const int shift = words_of(s->method)->tests_squares ? 15 : 0;
    int x = shift ? draw_figure(line, -2, 0, false, _("tested"), s->tested) : -2;
    if (s->method->local) {
        x = draw_figure(line, x, 0, false, _("seed"), p->demo.recipe.seed);
        x = area_text(line, x + 1, 0, INK_FAINT, _("(r: the next)"));
    } else {
        x = draw_figure(line, x, shift, false, _("placed"), s->cost);
        x = draw_figure(line, x, shift + 14, false, _("taken back"), s->removed);
    }

    int tab_x = line.width;
    for (demo_view view = 0; view < VIEWS; view++)
        tab_x -= has_view(s->method, view) ? text_width(_(views[view])) + 2 : 0;
    for (demo_view view = 0; view < VIEWS && tab_x > x; view++) {
        const bool shown = view == p->demo.view;
        if (has_view(s->method, view))
            tab_x = area_print(line, tab_x, 0, shown ? INK_ACCENT : INK_FAINT,
                               shown ? "[%s]" : " %s ", _(views[view]));
    }
}

/* In a line of hints, each key stands between < and >. */
static void draw_hints(area line, const char *hints)
{
    for (int x = 0; *hints;) {
        const int length = (int)strcspn(hints, "<>");
        x = area_print(line, x, 0, hints[length] == '>' ? INK_ACCENT : INK_FAINT, "%.*s", length,
                       hints);
        hints += length + (hints[length] != '\0');
    }
}

static const char *hints_for(const player *p)
{
    if (p->helping)
        return _("<any key> back  <L> language  <q> quit");
    if (p->activity == ASKING)
        return _("<enter> go  <esc> cancel");
    if (p->activity == JUMPING)
        return _("<esc> cancel the jump  <space> stop here  <q> quit");
    if (p->activity == PAUSED && at_parting(p->told.state))
        return _(
            "<space> play on  <h l> step  <0> restart  <a> the right search  <?> help  <q> quit");
    if (p->activity == TRYING && p->hinting && p->hint.kind == HINT_CROSS)
        return _("<i> cross out every X  <x> block  <m> back  <?> help  <q> quit");
    if (p->activity == TRYING)
        return _("<space> queen  <x> block  <i> hint  <r> run the search  <m> back  <?> help  "
                 "<q> quit");
    return _(
        "<space> play  <h l> step  <n> next  <+ -> speed  <a> method  <tab> view  <?> help  <q> quit");
}

static void draw_explanation(area a, const player *p)
{
    const nq_state *now = p->told.state;
    if (p->activity == TRYING) {
        const bool hidden = p->demo.count_hidden;
        area_text(a, 0, 0, INK_STRONG, trial_status_words(&p->trial, hidden).text);
        const hint *given = p->hinting ? &p->hint : NULL;
        area_paragraph(a, 1, INK_PLAIN,
                       p->touched_clue
                           ? _("That square is a clue, and cannot be changed.")
                           : trial_advice_words(&p->trial, given, hidden, p->demo.base).text);
    } else if (p->activity == ASKING) {
        area_print(a, area_text(a, 0, 0, INK_STRONG, _("Go to step:")) + 1, 0, INK_FOCUS, "%s_",
                   p->typed);
    } else if (at_parting(now)) {
        const int y = area_paragraph(a, area_paragraph(a, 0, INK_STRONG, step_words(&p->told).text),
                                     INK_PLAIN, parting_words(&p->told).text);
        area_paragraph(a, y, INK_BAD,
                       worded(_("The bug: %s."), _(words_of_bug(now->method->bug)->cause)).text);
    } else {
        const ink with = at_solution(now) && !now->parted_at ? INK_GOOD : INK_STRONG;
        short_text step = step_words(&p->told);
        char *reason = now->step.line != NQ_LINE_NONE ? strstr(step.text, ": ") : NULL;
        if (reason && text_width(step.text) > a.width) { /* the arithmetic stays in one piece */
            reason[1] = '\0';
            area_text(a, 0, 0, with, step.text);
            area_text(a, 0, 1, with, reason + 2);
            return;
        }
        const int y = area_paragraph(a, 0, with, step.text);
        area_text(a, 0, y, INK_PLAIN, lesson_words(&p->told).text);
    }
}

static void draw_panel(area panel, const layout *l, const player *p)
{
    if (p->activity == TRYING) {
        const area inner = area_from(panel, 2, 1);
        const int y = draw_keys(inner, 0, TRYING_KEYS) + 2;
        draw_safety(area_from(inner, 0, y), &p->told, &p->trial.board, p->trial.cursor);
    } else if (p->demo.view == VIEW_TREE) {
        draw_tree(panel, l, p);
    } else if (p->demo.view == VIEW_SOLUTIONS) {
        draw_solutions(panel, p);
    } else if (p->demo.view == VIEW_CHART) {
        draw_chart(area_part(panel, 1, 0, panel.width, panel.height - 1), p);
    } else {
        draw_code(panel, l, p);
    }
}

void view_draw(canvas *c, const layout *l, const player *p)
{
    const area screen = {c, 0, 0, c->width, c->height};
    area_fill(screen, INK_PLAIN, ' ');
    if (!l->fits) {
        area_paragraph(screen, 0, INK_STRONG,
                       worded(_("The window is too small: N = %d needs %dx%d, and this is %dx%d. "
                                "Enlarge it, or press [ for a smaller N, or q."),
                              l->size, l->least_width, l->least_height, c->width, c->height)
                           .text);
        return;
    }
    const area page = area_part(screen, l->x, 0, l->width, c->height);
    const area text = area_part(page, 1, 0, l->width - 2, c->height);
    area_fill(area_part(screen, 0, 0, c->width, 1), INK_BAR, ' ');
    draw_title(page, p);
    draw_hints(area_part(text, 0, c->height - 1, text.width, 1), hints_for(p));
    if (p->helping) {
        draw_help(area_part(text, 0, 2, text.width, c->height - 3));
        return;
    }
    const area body = area_part(page, 0, l->y, l->width, l->height);
    draw_board(body, l, p);
    draw_panel(area_part(body, l->panel_x, 0, l->width, l->height), l, p);
    /* A bug's cause, or a hint's reason, may take the line of the figures. */
    const bool has_figures = p->activity != TRYING && !at_parting(p->told.state);
    draw_explanation(
        area_part(text, 0, l->words_y, text.width, c->height - 1 - has_figures - l->words_y), p);
    if (has_figures)
        draw_figures(area_part(text, 0, c->height - 2, text.width, 1), p);
}
