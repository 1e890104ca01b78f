/* A screen as a grid of cells, and the keys and clicks that come from it. */
#ifndef NQ_BASE_CELLS_H
#define NQ_BASE_CELLS_H

#include <stdbool.h>
#include <stdint.h>

enum { DEFAULT_COLOR = -1 };

typedef struct terminal_style {
    int16_t foreground, background; /* xterm's numbers, below the terminal's count of colours */
    bool bold, reverse;
} terminal_style;

typedef struct terminal_cell {
    uint32_t character; /* 0 in the cell that a wide character on its left covers */
    terminal_style style;
} terminal_cell;

typedef struct canvas {
    terminal_cell *cells; /* row by row */
    int width, height;
    int colors; /* 0, 8 or 256 */
    bool ascii;
} canvas;

/* Keys that are no character are numbered after the last one. */
enum {
    INPUT_NONE = 0,
    INPUT_BACKSPACE = '\b',
    INPUT_TAB = '\t',
    INPUT_ENTER = '\r',
    INPUT_ESCAPE = 0x1B,
    INPUT_LEFT = 0x110000,
    INPUT_RIGHT,
    INPUT_UP,
    INPUT_DOWN,
    INPUT_HOME,
    INPUT_END,
    INPUT_PAGE_UP,
    INPUT_PAGE_DOWN,
    INPUT_BACK_TAB,
    INPUT_CLICK,
    INPUT_RIGHT_CLICK,
    INPUT_CLOSED /* the terminal has gone */
};

#endif
