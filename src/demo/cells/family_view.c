/* The solutions view: a line for each family, and pictures of the members of one. */
#include "demo/cells/view.h"

/* A, B, ... Z, AA: letters, as the solutions have the numbers. */
static short_text family_name(uint32_t index)
{
    short_text name = {{0}};
    for (index++; index; index = (index - 1) / 26)
        name = worded("%c%s", (char)('A' + (index - 1) % 26), name.text);
    return name;
}

static uint32_t members_shown(const family *f, uint64_t solutions)
{
    uint32_t count = 0;
    while (count < f->found && f->members[count] < solutions)
        count++;
    return count;
}

/* What turns one solution into another of its family. */
static const char *relation(const uint8_t *from, const uint8_t *to, uint32_t size)
{
    static const struct {
        uint32_t turn;
        const char *name;
    } moves[TURNS] = {{0, N_("the first")},    {4, N_("mirrored |")},  {5, N_("mirrored -")},
                      {1, N_("turned right")}, {3, N_("turned left")}, {2, N_("turned twice")},
                      {6, N_("mirrored \\")},  {7, N_("mirrored /")}};
    size_t move = 0;
    for (uint32_t row = 0; row < size;) {
        const nq_square image = turned((nq_square){row, from[row]}, size, moves[move].turn);
        const bool agrees = to[image.row] == image.column;
        row = agrees ? row + 1 : 0;
        move += !agrees;
    }
    return _(moves[move].name);
}

static void draw_member(area a, const player *p, const family *f, uint32_t member)
{
    const kept_solution *solutions = p->playback->gallery.solutions;
    const uint8_t *columns = solutions[f->members[member]].columns;
    const int x = area_print(a, 0, 0, INK_STRONG, "%u", f->members[member] + 1);
    area_text(a, x + 1, 0, INK_FAINT,
              relation(solutions[f->members[0]].columns, columns, p->demo.size));
    for (int row = 0; row < (int)p->demo.size; row++)
        for (int column = 0; column < (int)p->demo.size; column++) {
            const bool queen = columns[row] == column;
            area_text(a, 2 * column, row + 1, queen ? INK_QUEEN : INK_SQUARE[(row + column) % 2],
                      queen ? QUEEN " " : ". ");
        }
}

/* How many pictures an area holds across and down. Each has a gap after it, but for the last. */
typedef struct picture_grid {
    int width, height, across, down;
} picture_grid;

static picture_grid grid_in(area a, uint32_t size)
{
    const int width = greater(2 * (int)size, size < 8 ? 15 : 16) + 2;
    const int height = (int)size + 1 + (a.height >= 2 * (int)size + 4);
    return (picture_grid){width, height, greater(0, a.width + 2) / width,
                          greater(0, a.height) / height};
}

/* The first member, and as many of the latest as there is room for. */
static void draw_members(area a, const player *p, const family *f)
{
    const picture_grid s = grid_in(a, p->demo.size);
    const int count = (int)members_shown(f, p->told.state->solutions);
    const int shown = lesser(count, s.across * s.down);
    for (int i = 0; i < shown; i++)
        draw_member(
            area_part(a, i % s.across * s.width, i / s.across * s.height, s.width, s.height), p, f,
            (uint32_t)(i || shown == 1 ? count - shown + i : 0));
}

static void draw_family(area line, const player *p, uint32_t index, int name_width, int digits)
{
    const family *f = &p->playback->gallery.families[index];
    const uint64_t solutions = p->told.state->solutions;
    const uint32_t count = members_shown(f, solutions);
    const bool picked = index == player_family(p);
    int x = area_print(line, 0, 0, picked ? INK_FOCUS : INK_ACCENT, "%c%-*s", picked ? '>' : ' ',
                       name_width, family_name(index).text);
    for (uint32_t i = 0; i < f->size && x + digits < line.width; i++) {
        if (i < count)
            x = area_print(line, x, 0, f->members[i] + 1 == solutions ? INK_GOOD : INK_PLAIN,
                           " %*u", digits, f->members[i] + 1);
        else
            x = area_print(line, x, 0, INK_FAINT, " %*s", digits, ".");
    }
}

void draw_solutions(area panel, const player *p)
{
    enum { LIST_Y = 2, LIST_LINES = 12 };
    const uint64_t solutions = p->told.state->solutions;
    const kept_solution *latest = player_latest(p);
    if (!latest) {
        area_text(panel, 1, 0, INK_ACCENT, _("No solution so far."));
        if (!p->told.state->ending)
            area_text(panel, 1, LIST_Y, INK_FAINT, _("Press n to jump to the first."));
        return;
    }
    const int digits = greater(
        2, text_width(worded("%d", (int)(latest - p->playback->gallery.solutions) + 1).text));
    const int name_width = text_width(family_name(latest->families - 1).text);
    const int list_width = 1 + name_width + FAMILY_MOST * (digits + 1);

    /* The pictures go beside the list or below it, wherever more of them fit. */
    const area beside = area_from(panel, list_width + 2, 0);
    const area below = area_from(panel, 1, LIST_Y + LIST_LINES + 3);
    const picture_grid side = grid_in(beside, p->demo.size), low = grid_in(below, p->demo.size);
    const bool is_below = low.across * low.down > side.across * side.down;
    draw_members(is_below ? below : beside, p, &p->playback->gallery.families[player_family(p)]);

    const int lines = is_below ? LIST_LINES : panel.height - LIST_Y - 4;
    const int first = (int)player_family(p) / lines * lines;
    area_print(panel, 1, 0, INK_ACCENT, _("families: %u (j k: pick)"), latest->families);
    for (int i = 0; i < lines && first + i < (int)latest->families; i++)
        draw_family(area_part(panel, 0, LIST_Y + i, panel.width, 1), p, (uint32_t)(first + i),
                    name_width, digits);
    if (solutions > GALLERY_ROOM)
        area_print(panel, 1, 1, INK_FAINT, _("of the first %d solutions"), GALLERY_ROOM);
    area_paragraph(area_part(panel, 1, LIST_Y + lines + 1, is_below ? panel.width : list_width, 2),
                   0, INK_FAINT, _("A family: one solution, turned or mirrored."));
}
