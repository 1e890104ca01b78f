/* The chequered board. Every state of a square has a symbol, so colour only repeats the meaning. */
#include "demo/cells/view.h"
#include "demo/model/scene.h"
#include "words/rules.h"

typedef struct look {
    ink ink;
    char symbol;  /* Q for a queen */
    nq_line line; /* drawn across the square, behind any symbol */
    const char *brackets;
    const scene_square *numbered; /* if a number is shown */
} look;

static bool is_between(uint32_t value, uint32_t a, uint32_t b)
{
    return (a <= value && value <= b) || (b <= value && value <= a);
}

/* The way that a line runs; NQ_LINE_NONE for an attack that passes over no square. */
static nq_line slant_of(nq_line line)
{
    return line == NQ_LINE_WRAPPED_DIAGONAL       ? NQ_LINE_DIAGONAL
           : line == NQ_LINE_WRAPPED_ANTIDIAGONAL ? NQ_LINE_ANTIDIAGONAL
           : line < NQ_LINE_BLOCKED               ? line
                                                  : NQ_LINE_NONE;
}

/* How an attack crosses a square. A faulty search may blame a queen whose lines miss the target. */
static nq_line crossing(const nq_problem *problem, const nq_step *attack, nq_square at)
{
    const nq_square queen = attack->attacker, target = attack->square;
    const nq_line slant = slant_of(attack->line);
    const bool is_on_it =
        attack->line == nq_problem_attack(problem, queen, target) &&
        slant == slant_of(nq_problem_attack(problem, queen, at)) &&
        is_between(at.row, queen.row, target.row) &&
        (slant != NQ_LINE_ROW || is_between(at.column, queen.column, target.column));
    return is_on_it ? slant : NQ_LINE_NONE;
}

/* The ink of a square that no other colour claims: its region's, or else one of a pair. Regions'
 * colours repeat on a large board, where the names tell them apart. */
static ink ground(const nq_problem *problem, const ink pair[2], nq_square at)
{
    static const int16_t rich[] = {217, 153, 229, 183, 157, 223, 252, 159, 225, 150, 180, 111};
    static const int16_t basic[] = {WHITE, CYAN, YELLOW, GREEN, MAGENTA};
    if (nq_problem_rules(problem) != NQ_RULES_REGIONS)
        return pair[(at.row + at.column) % 2];
    const uint32_t region = nq_problem_region(problem, at);
    return (ink){.rich = {235, rich[region % (sizeof rich / sizeof *rich)]},
                 .basic = {BLACK, basic[region % (sizeof basic / sizeof *basic)]}};
}

static look queen_look(const player *p, const scene *shown, nq_square at)
{
    const nq_state *s = p->told.state;
    const nq_step *attack = &shown->attack;
    const scene_square *square = &shown->squares[at.row][at.column];
    const bool watching = p->activity != TRYING, focus = watching && same_square(at, shown->focus);
    const bool solved = watching ? at_solution(s) && !s->parted_at : trial_is_solved(&p->trial);
    const bool attacked =
        square->attacked ||
        (attack->line && (same_square(at, attack->attacker) || same_square(at, attack->square)));
    look seen = {attacked ? INK_QUEEN_BAD : INK_QUEEN, 'Q',
                 .brackets = square->fixed ? "[]"
                             : attacked    ? "()"
                                           : NULL,
                 .numbered = square->number != NQ_NONE ? square : NULL};
    if (solved || (focus && s->step.event == NQ_EVENT_PLACE && !attack->line))
        seen.ink = INK_QUEEN_GOOD;
    else if (focus)
        seen.ink = INK_FOCUS;
    return seen;
}

static look look_at(const player *p, const scene *shown, nq_square at)
{
    const nq_problem *problem = p->demo.problem;
    const scene_square *square = &shown->squares[at.row][at.column];
    const square_mark mark = square->mark;
    const nq_line line = crossing(problem, &shown->attack, at);
    const ink lit = INK_LINE[(at.row + at.column) % 2], tried = ground(problem, INK_TRIED, at);
    if (mark == MARK_QUEEN)
        return queen_look(p, shown, at);
    if (square->number != NQ_NONE)
        return (look){square->best        ? INK_BEST
                      : mark == MARK_LEFT ? INK_FOCUS
                                          : tried,
                      .numbered = square};
    if (mark == MARK_REFUSED || mark == MARK_LEFT)
        return (look){INK_FOCUS, mark == MARK_LEFT ? 'o' : '?', .line = line};
    if (mark == MARK_BLOCKED)
        return (look){same_square(at, shown->focus) ? INK_FOCUS : INK_BLOCKED, .symbol = '#'};
    /* A faulty search may blame a queen who has gone, and left a flag set. */
    if (shown->attack.line && same_square(at, shown->attack.attacker))
        return (look){INK_QUEEN_BAD, 'o', .brackets = "()"};
    if (line || mark == MARK_STRUCK)
        return (look){lit, mark == MARK_STRUCK ? 'X' : '\0', .line = line};
    if (mark == MARK_CROSSED && p->activity == TRYING)
        return (look){ground(problem, INK_COVERED, at), .symbol = 'x'};
    if (mark == MARK_CROSSED)
        return (look){at.row == p->told.state->empty_row ? lit : tried, .symbol = 'x'};
    return (look){ground(problem, INK_SQUARE, at), .symbol = '.'};
}

/* A hint's squares and the cursor go over what is there. */
static look trying_look(const player *p, look seen, nq_square at)
{
    const nq_deduction *reason = p->hinting && p->hint.has_reason ? &p->hint.reason : NULL;
    if (reason && reason->squares[at.row] >> at.column & 1)
        seen = (look){INK_BEST, .symbol = '?'};
    if (reason && p->hint.kind == HINT_CROSS && reason->crossed[at.row] >> at.column & 1)
        seen = (look){INK_QUEEN_BAD, .symbol = 'X'};
    if (same_square(at, p->trial.cursor)) {
        seen.brackets = "><";
        seen.ink = seen.symbol == 'Q' ? seen.ink : INK_FOCUS;
        if (seen.symbol == '.')
            seen.symbol = ' ';
    }
    return seen;
}

static void draw_line(area cell, look seen)
{
    if (seen.line == NQ_LINE_ROW) {
        area_fill(area_part(cell, 0, (cell.height - 1) / 2, cell.width, 1), seen.ink, '-');
        return;
    }
    for (int y = 0; y < cell.height; y++) {
        const int slant = ((2 * y + 1) * cell.width - 1) / (2 * cell.height);
        if (seen.line == NQ_LINE_COLUMN)
            area_text(cell, (cell.width - 1) / 2, y, seen.ink, "|");
        else if (seen.line == NQ_LINE_DIAGONAL)
            area_text(cell, slant, y, seen.ink, "\\");
        else
            area_text(cell, slant, cell.height - 1 - y, seen.ink, "/");
    }
}

/* The best have a star, where there is room. */
static void draw_number(area cell, look seen)
{
    short_text text = worded("%u", seen.numbered->number);
    if (text_width(text.text) > cell.width)
        text = worded("++");
    const int x = area_text(cell, greater(0, (cell.width + 1) / 2 - text_width(text.text)),
                            (cell.height - 1) / 2, seen.ink, text.text);
    if (seen.numbered->best)
        area_text(cell, x, (cell.height - 1) / 2, seen.ink, "*");
}

static void draw_square(area cell, look seen)
{
    const int x = (cell.width - 1) / 2, y = (cell.height - 1) / 2;
    area_fill(cell, seen.ink, ' ');
    if (seen.numbered && !seen.symbol) {
        draw_number(cell, seen);
        return;
    }
    if (seen.symbol == 'Q' && cell.height > 2) {
        area_text(cell, x - 2, y - 1, seen.ink, "\\^^^/");
        area_text(cell, x - 2, y + 1, seen.ink, "/___\\");
    }
    if (seen.line != NQ_LINE_NONE)
        draw_line(seen.symbol && cell.height == 1 ? area_part(cell, 1, 0, 1, 1) : cell, seen);
    if (seen.brackets) { /* in the smallest squares only the second fits */
        area_text(cell, x - 1 - (x > 1), y, seen.ink, (char[]){seen.brackets[0], 0});
        area_text(cell, lesser(x + 2, cell.width - 1), y, seen.ink, seen.brackets + 1);
    }
    area_text(cell, x, y, seen.ink, seen.symbol == 'Q' ? QUEEN : (char[]){seen.symbol, 0});
    if (seen.numbered && cell.height > 1)
        draw_number(area_part(cell, 0, cell.height - 1, cell.width, 1), seen);
}

/* A region has its name on every square. */
static void draw_region_square(area cell, look seen, const nq_problem *problem, nq_square at)
{
    const short_text name = region_text(problem, at);
    if (seen.symbol == '.')
        seen.symbol = ' ';
    area_fill(cell, seen.ink, ' ');
    if (cell.height > 1) {
        draw_square(cell, seen);
        area_text(cell, cell.height == 2, cell.height == 2, seen.ink, name.text);
    } else if (seen.symbol == 'Q' || seen.numbered) {
        draw_square(cell, seen);
    } else {
        area_text(cell, 0, 0, seen.ink,
                  seen.brackets               ? ">"
                  : seen.line && !seen.symbol ? "|"
                                              : (char[]){seen.symbol, 0});
        const bool fits = text_width(name.text) < cell.width; /* or its start would mislead */
        if (fits || (seen.symbol == ' ' && !seen.brackets))
            area_text(cell, fits, 0, seen.ink, name.text);
    }
}

/* The x of a column's symbols. */
static int column_x(const layout *l, uint32_t column)
{
    return l->board_x + (int)column * l->cell_width + (l->cell_width - 1) / 2;
}

static void draw_margins(area body, const layout *l, const player *p, nq_square focus)
{
    for (uint32_t i = 0; i < p->demo.size; i++) {
        const uint32_t number = i + p->demo.base;
        const short_text label = worded("%u", number);
        area_text(body, l->board_x - 1 - text_width(label.text), layout_row_y(l, i),
                  i == focus.row ? INK_ACCENT : INK_FAINT, label.text);
        if (l->cell_width > 2 || number < 10 || number % 2 == 0) /* or they would run together */
            area_text(body, column_x(l, i), 0, i == focus.column ? INK_ACCENT : INK_FAINT,
                      label.text);
    }
}

static void draw_masks(area body, const layout *l, const scene *shown)
{
    for (uint32_t i = 0; i < shown->mask_count; i++) {
        const int y = layout_row_y(l, (uint32_t)l->size) + (int)i;
        area_text(body, l->board_x - 1 - text_width(MASK_NAMES[i]), y, INK_ACCENT, MASK_NAMES[i]);
        const ink of_set = i + 1 == shown->mask_count ? INK_GOOD : INK_BAD;
        for (uint32_t column = 0; column < (uint32_t)l->size; column++) {
            const bool set = shown->masks[i] >> column & 1;
            area_text(body, column_x(l, column), y, set ? of_set : INK_FAINT, set ? "1" : "0");
        }
    }
}

/* Where a child's two parents meet. */
static void draw_cut(area body, const layout *l, uint32_t row)
{
    const int y = (int)row * l->cell_height;
    if (l->cell_height > 1)
        area_fill(area_part(body, 0, y, l->board_x, 1), INK_ACCENT, '_');
    area_text(body, l->board_x + l->size * l->cell_width, y, INK_ACCENT, "_");
}

void draw_board(area body, const layout *l, const player *p)
{
    const bool trying = p->activity == TRYING;
    scene shown;
    if (trying)
        scene_of_trial(&p->trial, &shown);
    else
        scene_of(&p->told, &shown);
    /* A mutation is no step's square, and so has no light in the margins. */
    draw_margins(body, l, p, trying || !p->told.state->population ? shown.focus : NO_SQUARE);
    for (nq_square at = {0, 0}; at.row < p->demo.size; at.row++)
        for (at.column = 0; at.column < p->demo.size; at.column++) {
            const area cell =
                area_part(body, l->board_x + (int)at.column * l->cell_width,
                          1 + (int)at.row * l->cell_height, l->cell_width, l->cell_height);
            const look plain = look_at(p, &shown, at);
            const look seen = trying ? trying_look(p, plain, at) : plain;
            if (nq_problem_rules(p->demo.problem) == NQ_RULES_REGIONS)
                draw_region_square(cell, seen, p->demo.problem, at);
            else if (seen.symbol == '.' && !cell.canvas->colors && cell.height > 1)
                area_fill(cell, seen.ink, (at.row + at.column) % 2 ? '.' : ' '); /* hatching */
            else
                draw_square(cell, seen);
        }
    draw_masks(body, l, &shown);
    if (shown.cut != NQ_NONE)
        draw_cut(body, l, shown.cut);
}
