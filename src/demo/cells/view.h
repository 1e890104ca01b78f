/* From the player's state to a grid of cells. Nothing here changes the state.
 *
 * Only ASCII, Chinese and the queen are ever drawn. Box-drawing characters, arrows and dots are
 * one cell wide in some terminals and two in others.
 */
#ifndef NQ_VIEW_H
#define NQ_VIEW_H

#include "base/cells.h"
#include "demo/model/player.h"

typedef struct ink {
    int16_t rich[2], basic[2]; /* foreground and background, of 256 colours and of 8 */
    bool bold;
    bool stands_out; /* is reversed where there is no colour */
} ink;

enum { OWN = DEFAULT_COLOR, BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/* Text on the terminal's own background is in middle tones, which read on light and dark alike.
 * Whatever has a background sets both colours. */
static const ink INK_PLAIN = {{OWN, OWN}, {OWN, OWN}, false, false};
static const ink INK_STRONG = {{OWN, OWN}, {OWN, OWN}, true, false};
static const ink INK_FAINT = {{244, OWN}, {OWN, OWN}, false, false};
static const ink INK_ACCENT = {{32, OWN}, {CYAN, OWN}, true, false};
static const ink INK_GOOD = {{29, OWN}, {GREEN, OWN}, true, false};
static const ink INK_BAD = {{167, OWN}, {RED, OWN}, false, false};
static const ink INK_BAR = {{231, 24}, {WHITE, BLUE}, true, true};
static const ink INK_FOCUS = {{16, 222}, {BLACK, YELLOW}, false, true};
static const ink INK_BLOCKED = {{250, 241}, {WHITE, BLACK}, false, false};
static const ink INK_BEST = {{16, 114}, {BLACK, GREEN}, true, false};
static const ink INK_QUEEN = {{231, 24}, {WHITE, BLUE}, true, true};
static const ink INK_QUEEN_GOOD = {{231, 29}, {WHITE, GREEN}, true, true};
static const ink INK_QUEEN_BAD = {{231, 131}, {WHITE, RED}, true, true};

/* For a light square, and for a dark one. */
static const ink INK_SQUARE[] = {{{254, 255}, {WHITE, WHITE}, false, false},
                                 {{151, 152}, {CYAN, CYAN}, false, false}};
static const ink INK_TRIED[] = {{{241, 255}, {BLACK, WHITE}, false, false},
                                {{240, 152}, {BLACK, CYAN}, false, false}};
static const ink INK_COVERED[] = {{{95, 252}, {RED, WHITE}, false, false},
                                  {{95, 249}, {RED, CYAN}, false, false}};
static const ink INK_LINE[] = {{{124, 224}, {RED, WHITE}, true, false},
                               {{124, 217}, {RED, CYAN}, true, false}};

#define QUEEN "♛" /* which an ASCII canvas shows as Q */

/* A rectangle of a canvas. Drawing counts from its corner, and is cut at its edges. */
typedef struct area {
    canvas *canvas;
    int x, y, width, height;
} area;

static inline int lesser(int a, int b)
{
    return a < b ? a : b;
}

static inline int greater(int a, int b)
{
    return a > b ? a : b;
}

area area_part(area whole, int x, int y, int width, int height);
area area_from(area whole, int x, int y); /* all that lies right of and below there */
void area_fill(area a, ink with, char character);

/* Both return the x after the text. */
int area_text(area a, int x, int y, ink with, const char *text);
#define area_print(a, x, y, with, ...) area_text(a, x, y, with, worded(__VA_ARGS__).text)

/* Breaks a text into lines from `y` on, and returns the y after them. */
int area_paragraph(area a, int y, ink with, const char *text);

/* ---- Where things go. It does not depend on the step, so nothing moves ----------------------- */

typedef struct layout {
    bool fits;
    int least_width, least_height;
    int size, cell_width, cell_height;
    /* The body holds the board, under its column numbers, and then the panel. */
    int x, y, width, height;
    int board_x, panel_x; /* within the body */
    int words_y;          /* of the explanation */
} layout;

layout layout_for(const player *p, int width, int height);

/* The line of the body on which a row's symbols stand. Panels line up with it. */
int layout_row_y(const layout *l, uint32_t row);

/* The square under a cell of the screen; false, leaving `square` alone, if there is none. */
bool layout_square_at(const layout *l, int x, int y, nq_square *square);

/* ---- The screen, and its parts --------------------------------------------------------------- */

void view_draw(canvas *c, const layout *l, const player *p);

void draw_board(area body, const layout *l, const player *p);
void draw_code(area panel, const layout *l, const player *p);
void draw_tree(area panel, const layout *l, const player *p);
void draw_solutions(area panel, const player *p);
void draw_chart(area a, const player *p);

/* Whether a square is safe from a board's queens, and why. */
void draw_safety(area a, const telling *t, const nq_packed_problem *board, nq_square square);

#endif
