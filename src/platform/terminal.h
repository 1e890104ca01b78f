/* The whole terminal as a grid of cells, with its keyboard and mouse. */
#ifndef NQ_TERMINAL_H
#define NQ_TERMINAL_H

#include "base/cells.h"

typedef struct terminal_input {
    uint32_t key;
    int x, y; /* of a click */
} terminal_input;

/* Takes over the terminal on stdout, until terminal_close puts it back as it was, and sets `colors`
 * and `ascii` to what it can show. False if there is no keyboard, or the cursor cannot be moved. */
bool terminal_open(canvas *c);
void terminal_close(void);

void terminal_size(int *width, int *height);
void terminal_show(const canvas *c);

/* While the mouse is taken, the user cannot select text with it. */
void terminal_take_mouse(bool taken);

/* Waits for input: for ever if `milliseconds` is negative. Gives INPUT_NONE when the time is up,
 * the size has changed, or a deferred stop has come. */
terminal_input terminal_read(int milliseconds);

#endif
