/* The search tree: a small board for each node while they fit, and otherwise its column's number.
 */
#include "demo/svg/studio.h"

enum { LEFT = 96, TOP = 96, LEAST_WIDTH = 640, MOST_BOARDS_ACROSS = 16 };

typedef struct tree_node {
    struct tree_node *parent, *last_child; /* the root, which is the empty board, has no parent */
    uint32_t depth;
    nq_square square;
    bool is_dead_end, leads_to_solution;
    uint32_t solution; /* its number, if it is one */
    double place;      /* across the picture, counted in leaves */
} tree_node;

typedef struct drawing {
    const demo *demo;
    text_sink out;
    tree_node nodes[MOST_NODES + 1]; /* in the order placed, so a first child follows its parent */
    int count, leaves;
    int cell;                     /* of the small boards; 0 where the nodes are numbers */
    int side, across, down, left; /* a node's size, the steps between nodes, the first one's x */
} drawing;

/* Leaves stand side by side, and a parent midway between its first child and its last. Returns the
 * node's parent. */
static tree_node *settle(drawing *g, tree_node *node, bool finished)
{
    node->place = node->last_child ? (node[1].place + node->last_child->place) / 2 : g->leaves++;
    node->is_dead_end = finished && !node->last_child && !node->solution;
    return node->parent;
}

static void grow(drawing *g, const shoot *s)
{
    const nq_state *now = s->told.state;
    tree_node *node = &g->nodes[g->count++];
    while (shoot_step(s))
        if (now->step.event == NQ_EVENT_PLACE) {
            node->last_child = &g->nodes[g->count++];
            *node->last_child = (tree_node){node, .depth = now->depth, .square = now->step.square};
            node = node->last_child;
        } else if (now->step.event == NQ_EVENT_REMOVE) {
            node = settle(g, node, true);
        } else if (now->step.event == NQ_EVENT_SOLUTION) {
            node->solution = (uint32_t)now->solutions;
            for (tree_node *above = node; above; above = above->parent)
                above->leads_to_solution = true;
        }
    while (node)
        node = settle(g, node, now->ending);
}

static int x_of(const drawing *g, const tree_node *node)
{
    return g->left + (int)(node->place * g->across) + g->across / 2;
}

static int top_of(const drawing *g, const tree_node *node)
{
    return TOP + (int)node->depth * g->down;
}

static void draw_edge(const drawing *g, const tree_node *node)
{
    const tree_node *parent = node->parent;
    const int from = top_of(g, parent) + g->side, to = top_of(g, node), middle = (from + to) / 2;
    sink_print(g->out, "<path fill='none' %s d='M%d %dC%d %d %d %d %d %d'/>\n",
               node->leads_to_solution ? "stroke='" SVG_GOOD "' stroke-width='2.5'"
                                       : "stroke='#a3adb8' stroke-width='1.3'",
               x_of(g, parent), from, x_of(g, parent), middle, x_of(g, node), middle, x_of(g, node),
               to);
}

static void draw_small_board(const drawing *g, const tree_node *node, const char *edge)
{
    const int x = x_of(g, node) - g->side / 2, y = top_of(g, node);
    sink_print(g->out, "<g transform='translate(%d %d) scale(%d)'><use xlink:href='#board'/>", x, y,
               g->cell);
    for (nq_square at = {0, 0}; at.row < g->demo->size; at.row++)
        for (at.column = 0; at.column < g->demo->size; at.column++)
            if (nq_problem_has_queen(g->demo->problem, at))
                sink_print(g->out, "<use xlink:href='#queen' x='%u' y='%u' fill='" SVG_ACCENT "'/>",
                           at.column, at.row);
    if (node->depth)
        sink_print(g->out, "<path fill='" SVG_FOCUS "' d='M%u %uh1v1h-1z'/>", node->square.column,
                   node->square.row);
    for (const tree_node *queen = node; queen->depth; queen = queen->parent)
        sink_print(g->out, "<use xlink:href='#queen' x='%u' y='%u'/>", queen->square.column,
                   queen->square.row);
    sink_print(g->out,
               "</g><rect x='%d' y='%d' width='%d' height='%d' fill='none' stroke='%s' "
               "stroke-width='1.5'/>",
               x, y, g->side, g->side, edge);
    if (node->depth)
        svg_text(g->out, x + 6, y - 5, "font-size='12' fill='" SVG_FAINT "'",
                 worded("%d", (int)(node - g->nodes)).text);
}

static void draw_node(const drawing *g, const tree_node *node)
{
    const char *edge = node->leads_to_solution ? SVG_GOOD : node->is_dead_end ? SVG_BAD : "#a3adb8";
    const int x = x_of(g, node), y = top_of(g, node);
    if (g->cell) {
        draw_small_board(g, node, edge);
    } else {
        sink_print(
            g->out, "<circle cx='%d' cy='%d' r='%d' fill='%s' stroke='%s' stroke-width='1.5'/>", x,
            y + g->side / 2, g->side / 2, node->leads_to_solution ? "#dcf3e8" : "#fff", edge);
        const uint32_t row = node->square.row + g->demo->base,
                       column = node->square.column + g->demo->base;
        if (node->depth && words_of(g->demo->recipe.method)->picks_rows)
            svg_text(g->out, x, y + g->side / 2 + 4,
                     row > 9 || column > 9 ? "font-size='8'" : "font-size='11'",
                     worded("%u,%u", row, column).text);
        else if (node->depth)
            svg_text(g->out, x, y + g->side / 2 + 4, "font-size='12'", worded("%u", column).text);
    }
    if (node->is_dead_end)
        sink_print(g->out, "<path stroke='" SVG_BAD "' stroke-width='2' d='M%d %dl8 8m0-8l-8 8'/>",
                   x - 4, y + g->side + 7);
    if (node->solution)
        svg_text(g->out, x, y + g->side + 18,
                 "font-size='14' font-weight='bold' fill='" SVG_GOOD "'",
                 worded(g->cell ? _("solution %u") : "#%u", node->solution).text);
    sink_put(g->out, "\n");
}

nq_status tree_write(const shoot *s, text_sink out)
{
    const demo *d = s->demo;
    drawing g = {.demo = d, .out = out};
    grow(&g, s);
    const nq_state *end = s->told.state;
    const method_words *words = words_of(end->method);
    const unsigned long long placed = end->cost, solutions = end->solutions;
    const int size = (int)d->size;
    if (size <= 8 && g.leaves <= MOST_BOARDS_ACROSS)
        g.cell = size <= 4 ? 20 : size <= 6 ? 15 : 12;
    g.side = g.cell ? size * g.cell : 22;
    g.across = g.side + (g.cell ? 30 : 4);
    g.down = g.side + (g.cell ? 50 : 36);
    const int needed = LEFT + g.leaves * g.across + 24;
    const int width = needed > LEAST_WIDTH ? needed : LEAST_WIDTH;
    const int height = TOP + size * g.down + g.side + 76;
    g.left = LEFT + (width - needed) / 2;

    sheet_open(out, d, width, height);
    svg_text(out, 24, 42, "font-size='22' font-weight='bold'",
             worded(_("%s: the search tree"), title_words(d->problem).text).text);
    svg_text(out, 24, 66, "fill='" SVG_FAINT "'",
             words->tests_squares
                 ? worded(_("squares tested %llu, queens placed %llu, solutions %llu"),
                          (unsigned long long)end->tested, placed, solutions)
                       .text
                 : worded(_("%s: queens placed %llu, solutions %llu"), _(words->title), placed,
                          solutions)
                       .text);
    svg_text(out, 24, height - 20, "font-size='14' fill='" SVG_FAINT "'",
             g.cell ? _("The numbers give the order of the search. A cross marks a dead end.")
             : words->picks_rows
                 ? _("Each node is a queen's row and column. A cross marks a dead end.")
                 : _("Each number is the column of its row's queen. A cross marks a dead end."));
    for (int row = 0; row < size; row++)
        svg_text(out, 24, TOP + (row + 1) * g.down + g.side / 2 + 5, "fill='" SVG_FAINT "'",
                 words->picks_rows ? worded(_("queen %d"), row + 1).text
                                   : worded(_("row %d"), row + (int)d->base).text);
    for (int i = 1; i < g.count; i++)
        draw_edge(&g, &g.nodes[i]);
    sink_put(out, "<g text-anchor='middle'>\n");
    for (int i = 0; i < g.count; i++)
        draw_node(&g, &g.nodes[i]);
    sink_put(out, "</g>\n");
    svg_close(out);
    return NQ_OK;
}
