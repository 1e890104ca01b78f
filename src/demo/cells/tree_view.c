/* The tree view: for each row of the board, the choices that the search has found there. */
#include "demo/cells/view.h"

typedef struct node {
    short_text label;
    ink ink;
    int x; /* of its first cell; negative if there is no room for it */
    branch kind;
} node;

typedef struct tree_level {
    node nodes[DEMO_MOST_SIZE];
    int count;
} tree_level;

/* At most four cells. */
static short_text brief_number(uint64_t number)
{
    const char *unit = " kMGTPE";
    for (; number >= 1000; number /= 1000)
        unit++;
    return worded("%u%.*s", (unsigned)number, *unit != ' ', unit);
}

static node describe(const player *p, uint32_t depth, uint32_t column, bool wide)
{
    const nq_state *s = p->told.state;
    const branches *b = &p->playback->past.branches;
    const subtree_tally *done = &b->finished[depth][column];
    const branch kind = branch_at(b, s, depth, column);
    if (kind == BRANCH_TAKEN)
        return (node){{QUEEN " "}, at_solution(s) ? INK_QUEEN_GOOD : INK_QUEEN, 0, kind};
    if (kind != BRANCH_FINISHED)
        return (node){worded(kind == BRANCH_UNTESTED ? "?" : "o"), INK_FAINT, 0, kind};
    if (done->solutions == 0)
        return (node){worded("x%s", brief_number(done->placed).text), INK_BAD, 0, kind};
    return (node){worded(wide ? "*%s(%s)" : "*%s", brief_number(done->placed).text,
                         brief_number(done->solutions).text),
                  INK_GOOD, 0, kind};
}

/* Where the columns do not fit, the nodes stand side by side, each with its column's number. The
 * earliest give way until the one on the path, or else the last finished, is in sight. */
static void pack(tree_level *v, int focus, int width)
{
    int first = focus;
    for (int used = 0; first >= 0; first--) {
        used += text_width(v->nodes[first].label.text) + 1;
        if (used > width - 6)
            break;
    }
    for (int i = 0, x = first < 0 ? 0 : 3; i < v->count; i++) {
        const int end = x + text_width(v->nodes[i].label.text);
        v->nodes[i].x = i > first && end <= width - 3 ? x : -1;
        if (i > first)
            x = end + 1;
    }
}

/* Up to N = 8 no subtree has 1,000 queens or 100 solutions. */
static bool shows_solutions(const player *p, int slot)
{
    return slot > (int)(p->demo.size < 9 ? strlen("*999(99)") : strlen("*999k(999k)"));
}

static void find_level(tree_level *v, area a, const player *p, uint32_t depth, int slot)
{
    int focus = 0;
    v->count = 0;
    for (uint32_t column = 0; column < p->demo.size; column++) {
        node *n = &v->nodes[v->count];
        *n = describe(p, depth, column, shows_solutions(p, slot));
        if (n->kind == BRANCH_NONE)
            continue;
        n->x = (int)column * slot;
        if (!slot)
            n->label = worded("%u:%s", column + p->demo.base, n->label.text);
        if (n->kind >= BRANCH_TAKEN)
            focus = v->count;
        v->count++;
    }
    if (!slot && v->count)
        pack(v, focus, a.width);
}

/* Joins a level to its parent, through the `gap` lines above `y`. */
static void draw_branches(area a, const tree_level *v, int parent_x, int y, int gap)
{
    const int bar_y = y - 1 - (gap - 1) / 2;
    int left = parent_x, right = parent_x;
    for (const node *n = v->nodes; n < v->nodes + v->count; n++)
        if (n->x >= 0) {
            left = lesser(left, n->x);
            right = greater(right, n->x);
        }
    area_fill(area_part(a, left, bar_y, right - left, 1), INK_FAINT, '-');
    area_fill(area_part(a, parent_x, y - gap, 1, bar_y - (y - gap)), INK_FAINT, '|');
    area_text(a, parent_x, bar_y, INK_FAINT, "+");
    for (const node *n = v->nodes; n < v->nodes + v->count; n++)
        if (n->x >= 0) {
            area_text(a, n->x, bar_y, INK_FAINT, "+");
            area_fill(area_part(a, n->x, bar_y + 1, 1, y - bar_y - 1), INK_FAINT, '|');
        }
}

static void draw_legend(area a, bool untested)
{
    const int y = a.height - 1;
    int x = area_text(a, 0, y, INK_BAD, "x ");
    x = area_text(a, x, y, INK_FAINT, _("dead end"));
    x = area_text(a, x + 2, y, INK_GOOD, "* ");
    x = area_text(a, x, y, INK_FAINT, _("has solutions"));
    x = area_text(a, x + 2, y, INK_FAINT, untested ? "? " : "o ");
    area_text(a, x, y, INK_FAINT, untested ? _("untested") : _("to come"));
}

void draw_tree(area panel, const layout *l, const player *p)
{
    const nq_state *s = p->told.state;
    /* Where rows are not taken in order, each level says which is its own. */
    const int margin = words_of(s->method)->picks_rows ? 4 : 1;
    const area a = area_part(panel, margin, 0, panel.width - margin - (margin == 1), panel.height);
    int slot = lesser(12, a.width / l->size); /* each column's width, or 0 if they do not fit */
    if (slot < (l->size < 9 ? 5 : 6))
        slot = 0;
    for (int i = 0; slot && i < l->size; i++)
        area_print(a, i * slot, 0, INK_FAINT, "%u", (unsigned)i + p->demo.base);
    if (!slot)
        area_text(a, 0, 0, INK_FAINT, _("column:subtree"));

    tree_level v;
    int parent_x = 0;
    for (uint32_t depth = 0; depth <= s->depth && depth < s->size; depth++) {
        const int y = layout_row_y(l, depth);
        const bool emptied = depth == s->depth && s->empty_row != NQ_NONE;
        const short_text none = emptied
                                    ? worded(_("row %u has no square"), s->empty_row + p->demo.base)
                                    : worded(_("no safe square"));
        find_level(&v, a, p, depth, slot);
        if (v.count == 0)
            area_text(a, lesser(parent_x, a.width - text_width(none.text)), y, INK_BAD, none.text);
        else if (margin > 1)
            area_print(panel, 0, y, INK_ACCENT, "r%u", s->rows[depth] + p->demo.base);
        if (depth && l->cell_height > 1)
            draw_branches(a, &v, parent_x, y, l->cell_height - 1);
        for (const node *n = v.nodes; n < v.nodes + v.count; n++) {
            if (n->x >= 0)
                area_text(a, n->x, y, n->ink, n->label.text);
            else
                area_text(a, n->kind < BRANCH_TAKEN ? a.width - 2 : 0, y, INK_FAINT, "..");
            if (n->kind == BRANCH_TAKEN)
                parent_x = l->cell_height > 1 ? n->x : 0;
        }
    }
    draw_legend(area_from(panel, 1, 0), words_of(s->method)->tests_squares);
    if (layout_row_y(l, p->demo.size - 1) < a.height - 2)
        area_text(a, 0, a.height - 2, INK_FAINT,
                  shows_solutions(p, slot) ? _("numbers: queens placed (solutions)")
                                           : _("numbers: queens placed in the subtree"));
}
