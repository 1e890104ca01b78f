/* What every picture is made of: its opening, text, and the shapes #queen and #board, in which a
 * square is one unit wide. Only whole numbers are printed, as a fraction would follow the locale.
 */
#ifndef NQ_SVG_H
#define NQ_SVG_H

#include "base/sink.h"
#include "nqueens.h"

#define SVG_INK "#1f2430"
#define SVG_FONTS "Helvetica,Arial,PingFang SC,Microsoft YaHei,Noto Sans CJK SC,sans-serif"

typedef struct svg_colours {
    const char *light, *dark, *edge;
} svg_colours;

static inline void svg_escape(text_sink out, const char *text)
{
    while (*text) {
        const size_t plain = strcspn(text, "<>&");
        out.write(text, plain, out.context);
        text += plain;
        if (*text)
            sink_print(out, "&#%d;", *text++);
    }
}

/* `attributes` are written as they are; `text` is escaped. */
static inline void svg_text(text_sink out, int x, int y, const char *attributes, const char *text)
{
    sink_print(out, "<text x='%d' y='%d'%s%s>", x, y, *attributes ? " " : "", attributes);
    svg_escape(out, text);
    sink_put(out, "</text>");
}

/* A shape of our own, as a font's chess piece may be missing where it is shown. */
static inline void svg_define_queen(text_sink out)
{
    static const unsigned tips[][2] = {{16, 30}, {33, 21}, {50, 17}, {67, 21}, {84, 30}};
    sink_put(out, "<g id=\"queen\" transform=\"scale(.01)\">"
                  "<path d=\"M27 68L16 31L33 52L33 22L45 50L50 18L55 50L67 22L67 52L84 31L73 68Z"
                  "M27 71H73L71 77H29ZM25 80H75Q79 80 79 84V87H21V84Q21 80 25 80Z\"/>");
    for (size_t i = 0; i < sizeof tips / sizeof *tips; i++)
        sink_print(out, "<circle cx=\"%u\" cy=\"%u\" r=\"5\"/>", tips[i][0], tips[i][1]);
    sink_put(out, "</g>\n");
}

static inline void svg_blocks(text_sink out, const nq_problem *problem)
{
    const unsigned size = nq_problem_size(problem);
    sink_put(out, "<path stroke=\"#59606b\" stroke-opacity=\".85\" d=\"");
    for (unsigned row = 0; row < size; row++)
        for (unsigned column = 0; column < size; column++) {
            const unsigned first = column;
            while (nq_problem_has_block(problem, (nq_square){row, column}))
                column++;
            if (column > first)
                sink_print(out, "M%u %u.5h%u", first, row, column - first);
        }
    sink_put(out, "\"/>\n");
}

/* A wall between regions and a name in every square tell them apart with no colour at all, even
 * where a region is in pieces. */
static inline void svg_region_marks(text_sink out, const nq_problem *problem)
{
    const unsigned size = nq_problem_size(problem);
    sink_print(out,
               "<path fill='none' stroke='" SVG_INK "' stroke-width='.07' "
               "stroke-linecap='square' d='M0 0H%uV%uH0Z",
               size, size);
    for (unsigned i = 0; i < size * size; i++) {
        const unsigned y = i / size, x = i % size;
        const uint32_t own = nq_problem_region(problem, (nq_square){y, x});
        if (x && own != nq_problem_region(problem, (nq_square){y, x - 1}))
            sink_print(out, "M%u %uv1", x, y);
        if (y && own != nq_problem_region(problem, (nq_square){y - 1, x}))
            sink_print(out, "M%u %uh1", x, y);
    }
    sink_put(out,
             "'/>\n<g transform='scale(.01)' font-size='25' text-anchor='start' fill='#39404d'>");
    for (unsigned i = 0; i < size * size; i++) {
        const nq_square at = {i / size, i % size};
        const char *name = nq_problem_region_name(problem, nq_problem_region(problem, at));
        svg_text(out, 100 * (int)at.column + 7, 100 * (int)at.row + 27,
                 strlen(name) > 6 ? "font-size='10'" : "", name);
    }
    sink_put(out, "</g>\n");
}

static inline void svg_region_squares(text_sink out, const nq_problem *problem)
{
    /* Pale enough for ink, and by turns lighter and darker. */
    static const char *const tints[] = {"#9cc3e6", "#fbeea0", "#f0a987", "#d9f3fb",
                                        "#a5c98b", "#ffdbe3", "#b9a8dc", "#ececec",
                                        "#e3bd6a", "#bfeedd", "#dd9fbf", "#e6d9c3"};
    const unsigned size = nq_problem_size(problem);
    sink_put(out, "<g stroke='#7b828e' stroke-width='.015'>");
    for (unsigned i = 0; i < size * size; i++) {
        const uint32_t region = nq_problem_region(problem, (nq_square){i / size, i % size});
        sink_print(out, "<path d='M%u %uh1v1h-1z' fill='%s'/>", i % size, i / size,
                   tints[region % (sizeof tints / sizeof *tints)]);
    }
    sink_put(out, "</g>\n");
}

/* Dashed lines one square thick make the chequers, and stay sharp where a pattern would blur. */
static inline void svg_chequers(text_sink out, unsigned size, svg_colours colours)
{
    sink_print(out,
               "<rect width=\"%u\" height=\"%u\" fill=\"%s\"/>\n"
               "<path stroke=\"%s\" stroke-dasharray=\"1\" d=\"",
               size, size, colours.light, colours.dark);
    for (unsigned row = 0; row < size; row++)
        sink_print(out, "M%u %u.5H%u", (row + 1) % 2, row, size);
    sink_put(out, "\"/>\n");
}

/* A problem's chequers or regions, and its blocked squares; not its queens. */
static inline void svg_squares(text_sink out, const nq_problem *problem, svg_colours colours)
{
    const unsigned size = nq_problem_size(problem);
    const bool has_regions = nq_problem_rules(problem) == NQ_RULES_REGIONS;
    if (has_regions)
        svg_region_squares(out, problem);
    else
        svg_chequers(out, size, colours);
    if (nq_problem_is_constrained(problem))
        svg_blocks(out, problem);
    if (has_regions)
        svg_region_marks(out, problem);
    else
        sink_print(out,
                   "<rect width=\"%u\" height=\"%u\" fill=\"none\" stroke=\"%s\" "
                   "stroke-width=\"%ue-3\"/>",
                   size, size, colours.edge, 5 * size);
}

/* Opens a picture on white. `attributes` choose its font. With no `problem` it has no #board. */
static inline void svg_begin(text_sink out, unsigned width, unsigned height, const char *attributes,
                             const char *title, const nq_problem *problem, svg_colours colours)
{
    sink_print(out,
               "<svg xmlns=\"http://www.w3.org/2000/svg\" "
               "xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"%u\" height=\"%u\" "
               "viewBox=\"0 0 %u %u\" %s fill=\"" SVG_INK "\">\n<title>",
               width, height, width, height, attributes);
    svg_escape(out, title);
    sink_put(out, "</title>\n<defs>\n");
    svg_define_queen(out);
    if (problem) {
        sink_put(out, "<g id=\"board\">");
        svg_squares(out, problem, colours);
        sink_put(out, "</g>\n");
    }
    sink_print(out, "</defs>\n<rect width=\"%u\" height=\"%u\" fill=\"#fff\"/>\n", width, height);
}

static inline void svg_close(text_sink out)
{
    sink_put(out, "</svg>\n");
}

#endif
