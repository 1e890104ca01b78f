/* nq_write_heat_map: the counts by square as a picture. */
#include "base/svg.h"
#include "base/u128.h"
#include "nqueens.h"

#include <math.h>

enum { CELL = 44, MARGIN = 36, LEGEND = 76, LONGEST_LABEL = 4 };

typedef struct heat_map {
    const nq_problem *problem;
    const nq_u128 *counts;
    uint32_t size, base;
    nq_u128 least, most, total; /* of the squares that have a choice; of the solutions */
    nq_write_fn on_text;
    void *context;
    bool stopped;
} heat_map;

static bool pass_on(const char *bytes, size_t length, void *context)
{
    heat_map *map = context;
    map->stopped = map->stopped || (length && !map->on_text(bytes, length, map->context));
    return !map->stopped;
}

static bool is_below(nq_u128 a, nq_u128 b)
{
    return a.hi != b.hi ? a.hi < b.hi : a.lo < b.lo;
}

/* The scale leaves out the squares that are never used and the fixed queens', which would squeeze
 * all the others into one shade. */
static void find_scale(heat_map *map)
{
    const nq_u128 zero = {0};
    for (uint32_t row = 0; row < map->size; row++)
        for (uint32_t column = 0; column < map->size; column++) {
            const nq_u128 count = map->counts[row * map->size + column];
            if (row == 0)
                map->total = u128_add(map->total, count);
            if (u128_equal(count, zero) ||
                nq_problem_has_queen(map->problem, (nq_square){row, column}))
                continue;
            if (u128_equal(map->least, zero) || is_below(count, map->least))
                map->least = count;
            if (is_below(map->most, count))
                map->most = count;
        }
}

/* From pale yellow at 0 to dark red at 1, ever darker, so that it also reads in grey. */
static unsigned shade(double heat)
{
    static const double stops[][3] = {{255, 243, 191}, {247, 148, 60}, {128, 10, 30}};
    const int from = heat > 0.5;
    unsigned colour = 0;
    for (int i = 0; i < 3; i++)
        colour = colour << 8 |
                 (unsigned)lround(stops[from][i] +
                                  (2 * heat - from) * (stops[from + 1][i] - stops[from][i]));
    return colour;
}

static void draw_square(heat_map *map, nq_square square)
{
    const text_sink out = {pass_on, map};
    const unsigned x = MARGIN + square.column * CELL, y = MARGIN + square.row * CELL;
    const nq_u128 exact = map->counts[square.row * map->size + square.column];
    const double count = u128_to_double(exact), least = u128_to_double(map->least);
    const double range = u128_to_double(map->most) - least;
    const double heat = range > 0 ? (count - least) / range : 0.5;
    const bool fixed = nq_problem_has_queen(map->problem, square);
    const bool blocked = nq_problem_has_block(map->problem, square);
    const unsigned fill = blocked ? 0x59606b : fixed || count == 0 ? 0xeceef1 : shade(heat);
    char label[NQ_U128_TEXT_SIZE];
    /* The counts are shown if they all fit a square, or else their shares of the solutions. */
    const bool shows_shares = strlen(nq_u128_format(map->most, label)) > LONGEST_LABEL;
    sink_print(out,
               "<g><title>%u,%u: %s</title><rect x='%u' y='%u' width='%d' height='%d' fill='#%06x' "
               "stroke='#fff'/>",
               square.row + map->base, square.column + map->base, nq_u128_format(exact, label), x,
               y, CELL, CELL, fill);
    if (count > 0 && shows_shares) {
        const long tenths = lround(1000 * count / u128_to_double(map->total));
        snprintf(label, sizeof label, "%ld.%ld%%", tenths / 10, tenths % 10);
    }
    if (fixed)
        sink_print(out, "<use xlink:href='#queen' transform='translate(%u %u) scale(%d)'/>", x, y,
                   CELL);
    else if (!blocked)
        svg_text(out, (int)x + CELL / 2, (int)y + CELL / 2 + 4,
                 count > 0 && heat > 0.68 ? "fill='#fff'" : "", label);
    sink_put(out, "</g>\n");
}

static void draw_legend(heat_map *map, int width, int y)
{
    const text_sink out = {pass_on, map};
    char number[NQ_U128_TEXT_SIZE];
    sink_print(out, "<text x='%d' y='%d' text-anchor='start'>Q = %s</text>\n", MARGIN, y + 22,
               nq_u128_format(map->total, number));
    if (!is_below(map->least, map->most))
        return;
    sink_print(out,
               "<linearGradient id='heat'><stop stop-color='#%06x'/><stop offset='.5' "
               "stop-color='#%06x'/><stop offset='1' stop-color='#%06x'/></linearGradient>\n"
               "<rect x='%d' y='%d' width='%d' height='12' fill='url(#heat)'/>\n",
               shade(0), shade(0.5), shade(1), MARGIN, y + 34, width);
    svg_text(out, MARGIN, y + 62, "text-anchor='start'", nq_u128_format(map->least, number));
    svg_text(out, MARGIN + width, y + 62, "text-anchor='end'", nq_u128_format(map->most, number));
}

nq_status nq_write_heat_map(const nq_problem *problem, const nq_u128 *counts, uint32_t base,
                            nq_write_fn on_text, void *context)
{
    const uint32_t size = nq_problem_size(problem), side = size * CELL;
    if (size > NQ_MAX_COUNT_SIZE || base > 1)
        return NQ_ERROR_ARGUMENT;
    heat_map map = {problem, counts, size, base, .on_text = on_text, .context = context};
    const text_sink out = {pass_on, &map};
    find_scale(&map);
    char title[16];
    snprintf(title, sizeof title, "N = %u", size);
    svg_begin(out, MARGIN + (side < 2 * CELL ? 2 * CELL : side) + MARGIN / 2,
              MARGIN + side + LEGEND,
              "font-family='Helvetica,Arial,sans-serif' font-size='12' text-anchor='middle'", title,
              NULL, (svg_colours){0});
    for (uint32_t i = 0; i < size; i++) {
        const unsigned middle = MARGIN + i * CELL + CELL / 2;
        sink_print(out, "<g fill='#59606b'><text x='%u' y='%d'>%u</text>", middle, MARGIN - 10,
                   i + base);
        sink_print(out, "<text x='%d' y='%u'>%u</text></g>\n", MARGIN - 16, middle + 4, i + base);
    }
    for (uint32_t row = 0; row < size; row++)
        for (uint32_t column = 0; column < size; column++)
            draw_square(&map, (nq_square){row, column});
    if (nq_problem_rules(problem) == NQ_RULES_REGIONS) {
        sink_print(out, "<g transform='translate(%d %d) scale(%d)'>", MARGIN, MARGIN, CELL);
        svg_region_marks(out, problem);
        sink_put(out, "</g>\n");
    }
    draw_legend(&map, (int)side, MARGIN + (int)side);
    svg_close(out);
    return map.stopped ? NQ_STOPPED : NQ_OK;
}
