/* A picture of one board, or a numbered gallery. Its size depends on the number of boards, so they
 * are kept until the end. */
#include "base/svg.h"
#include "lib/write/writer.h"

#include <stdlib.h>

enum { LARGEST_LABELLED = 32, LARGEST_CROWNED = 64 };

void nqi_keep_for_picture(nq_writer *writer, uint32_t row, const uint32_t *columns, uint32_t count)
{
    if (!writer->gallery)
        writer->gallery = malloc(sizeof *writer->gallery * NQ_MAX_GALLERY * writer->size);
    if (!writer->gallery || writer->boards == NQ_MAX_GALLERY)
        writer->status = writer->gallery ? NQ_ERROR_ARGUMENT : NQ_ERROR_MEMORY;
    for (uint32_t i = 0; writer->status == NQ_OK && i < count; i++)
        writer->gallery[writer->boards * writer->size + row + i] = (uint16_t)columns[i];
}

/* The picture shows the problem, so that turns with the boards. */
static void transpose_problem(nq_problem *problem)
{
    for (uint32_t row = 0, size = problem->size; problem->squares && row < size; row++)
        for (uint32_t column = 0; column < row; column++) {
            const nq_square a = {row, column}, b = {column, row};
            const uint8_t flags = problem->squares[row * size + column];
            problem->squares[row * size + column] = problem->squares[column * size + row];
            problem->squares[column * size + row] = flags;
            if (problem->regions) {
                const uint32_t region = region_at(problem, a);
                region_map_set(problem->regions, a, region_at(problem, b));
                region_map_set(problem->regions, b, region);
            }
        }
}

static void draw_queen(nq_writer *writer, nq_square at)
{
    const char *fill = nq_problem_has_queen(writer->problem, at) ? " fill=\"#b3261e\"" : "";
    if (writer->size <= LARGEST_CROWNED)
        sink_print(writer->out, "<use xlink:href=\"#queen\" x=\"%u\" y=\"%u\"%s/>\n", at.column,
                   at.row, fill);
    else /* a square is too small to see, so a larger dot marks it */
        sink_print(writer->out, "<circle cx=\"%u.5\" cy=\"%u.5\" r=\"%ue-3\"%s/>\n", at.column,
                   at.row, 3 * writer->size + 500, fill);
}

static void draw_board(nq_writer *writer, size_t number, uint32_t x, uint32_t y, uint32_t cell)
{
    const uint32_t size = writer->size;
    sink_print(writer->out, "<g transform=\"translate(%u %u) scale(%u)\">\n", x, y, cell);
    sink_put(writer->out, "<use xlink:href=\"#board\"/>\n");
    for (uint32_t row = 0; writer->gallery && row < size; row++)
        draw_queen(writer, (nq_square){row, writer->gallery[number * size + row]});
    for (uint32_t i = 0; !writer->gallery && i < size * size; i++)
        if (nq_problem_has_queen(writer->problem, (nq_square){i / size, i % size}))
            draw_queen(writer, (nq_square){i / size, i % size});
    sink_put(writer->out, "</g>\n");
}

static void open_picture(nq_writer *writer, uint32_t width, uint32_t height)
{
    char title[16];
    snprintf(title, sizeof title, "N = %u", writer->size);
    svg_begin(writer->out, width, height,
              "font-family=\"Helvetica,Arial,sans-serif\" text-anchor=\"middle\"", title,
              writer->problem, (svg_colours){"#f3e9d2", "#c9a97c", "#6b5638"});
}

static void draw_single(nq_writer *writer)
{
    const uint32_t size = writer->size;
    const uint32_t cell = size <= 10 ? 64 : size <= 100 ? 20 + 440 / size : 1 + 1000 / size;
    const uint32_t side = cell * size, font = side / 50 + 8, margin = 5 * font / 2;
    const uint32_t every = size <= LARGEST_LABELLED ? 1 : size <= 100 ? 5 : size <= 400 ? 20 : 100;
    open_picture(writer, side + margin + font, side + margin + font);
    sink_print(writer->out, "<g font-size=\"%u\" fill=\"#59606b\">\n",
               size > 20 ? 3 * font / 4 : font);
    for (uint32_t i = 0; i < size; i++) {
        const uint32_t label = i + writer->base, middle = margin + i * cell + cell / 2;
        if (label % every == 0)
            sink_print(writer->out,
                       "<text x=\"%u\" y=\"%u\">%u</text><text x=\"%u\" y=\"%u\" dy=\".35em\" "
                       "text-anchor=\"end\">%u</text>\n",
                       middle, margin - font / 2, label, margin - font / 2, middle, label);
    }
    sink_print(writer->out, "</g>\n");
    draw_board(writer, 0, margin, margin, cell);
}

/* The fewest rows that are no wider than a slide, filled as evenly as can be. */
static uint32_t boards_across(uint32_t boards)
{
    uint32_t down = 1;
    while ((boards + down - 1) / down > 2 * down + 1)
        down++;
    return (boards + down - 1) / down;
}

static void draw_gallery(nq_writer *writer)
{
    const uint32_t boards = (uint32_t)writer->boards, size = writer->size;
    const uint32_t across = boards_across(boards), down = (boards + across - 1) / across;
    const uint32_t cell = size <= 20 ? 240 / size : size <= 100 ? 12 : 1;
    const uint32_t side = cell * size, gap = side / 8, font = side / 9;
    const uint32_t wide = side + gap, tall = side + gap + font;
    open_picture(writer, across * wide + gap, down * tall + gap + font / 2);
    for (uint32_t i = 0; i < boards; i++) {
        const uint32_t x = gap + i % across * wide, y = gap + i / across * tall;
        draw_board(writer, i, x, y, cell);
        sink_print(writer->out, "<text x=\"%u\" y=\"%u\" font-size=\"%u\">%u</text>\n",
                   x + side / 2, y + side + 6 * font / 5, font, i + 1);
    }
}

void nqi_draw_picture(nq_writer *writer)
{
    if (writer->transpose)
        transpose_problem(writer->problem);
    (writer->boards == 1 ? draw_single : draw_gallery)(writer);
    svg_close(writer->out);
}
