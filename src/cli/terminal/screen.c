/* The loop of the full-screen demo: work, draw, wait for a key. */
#include "cli/terminal/screen.h"
#include "demo/cells/view.h"
#include "platform/clock.h"
#include "platform/console.h"
#include "platform/terminal.h"

#include <stdlib.h>

#ifndef NQ_FULL_SCREEN
exit_status demo_full_screen(const demo *d)
{
    (void)d;
    return fail(STATUS_BAD_INPUT,
                _("this build has no full-screen demo. Use 'nqueens demo --classic', or install "
                  "ncursesw (libncurses-dev on Debian) and build again with -DNQ_CURSES=ON"));
}
#else
/* How long to work before looking at the keyboard, and between pictures of a running search. */
#define WORK_SECONDS 0.005
#define FRAME_SECONDS 0.033

static double work(player *p)
{
    double now = clock_seconds(), wait;
    const double until = now + WORK_SECONDS;
    while ((wait = player_work(p, now)) == 0 && now < until)
        now = clock_seconds();
    return wait > 0 && wait < FRAME_SECONDS ? FRAME_SECONDS : wait;
}

static bool fit_canvas(canvas *c)
{
    terminal_size(&c->width, &c->height);
    free(c->cells);
    c->cells = calloc((size_t)c->width * (size_t)c->height + 1, sizeof *c->cells);
    return c->cells != NULL;
}

static nq_status run(player *p, canvas *c)
{
    double next_frame = 0;
    bool has_mouse = false;
    while (!p->quitting && !p->failure && !console_stop_status()) {
        if (!fit_canvas(c))
            return NQ_ERROR_MEMORY;
        const layout places = layout_for(p, c->width, c->height);
        /* While the board cannot be seen, the search waits. */
        const double wait = places.fits ? work(p) : -1;
        if (wait != 0 || clock_seconds() >= next_frame) {
            view_draw(c, &places, p);
            terminal_show(c);
            next_frame = clock_seconds() + FRAME_SECONDS;
        }
        if (has_mouse != (p->activity == TRYING))
            terminal_take_mouse(has_mouse = !has_mouse);

        const terminal_input input = terminal_read(wait < 0 ? -1 : (int)(wait * 1000 + 0.999));
        const bool clicked = input.key == INPUT_CLICK || input.key == INPUT_RIGHT_CLICK;
        if (input.key == INPUT_NONE ||
            (clicked && !layout_square_at(&places, input.x, input.y, &p->trial.cursor)))
            continue;
        player_press(p, input.key, clock_seconds());
        next_frame = 0;
    }
    return p->failure ? p->failure : NQ_STOPPED;
}

exit_status demo_full_screen(const demo *d)
{
    console_defer_stops();
    canvas c = {0};
    if (!terminal_open(&c))
        return fail(STATUS_BAD_INPUT, _("this terminal cannot show the full-screen demo: check "
                                        "TERM, or use --classic or --trace"));
    c.colors = d->color ? c.colors : 0;
    c.ascii |= d->ascii;
    if (c.ascii && !d->language_chosen)
        language_set(LANGUAGE_ENGLISH);
    player *p = player_new(d, clock_seconds());
    const nq_status status = p ? run(p, &c) : NQ_ERROR_MEMORY;
    terminal_close();
    player_free(p);
    free(c.cells);
    return exit_status_for(status);
}
#endif
