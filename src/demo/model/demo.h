/* What a demo is asked to show. */
#ifndef NQ_DEMO_H
#define NQ_DEMO_H

#include "words/steps.h"

#define DEMO_MOST_SIZE 32

enum { RECIPE_SETTINGS = 16 };

/* A method, with all that the user has chosen for it. */
typedef struct recipe {
    const nq_method *method;
    uint64_t seed;
    const uint32_t *start; /* a column for each row; NULL for a random board */
    struct {
        const char *name; /* NULL from the first that is not used */
        double value;
    } settings[RECIPE_SETTINGS];
} recipe;

/* A run at its start. What the method has no use for is passed over, so that one recipe can serve
 * several. Errors: those of nq_run_new, nq_run_set and nq_run_set_start. */
nq_status recipe_run(const recipe *r, const nq_problem *problem, nq_run **run);

/* Reads a local search's start, such as 5,6,7,4 or 5 6 7 4, or the textbook's 5674, into at most
 * `room` numbers. Returns how many there are; 0 if it is no such list. */
uint32_t start_numbers(const char *text, uint32_t *numbers, uint32_t room);

/* The same, as a column for each of a problem's rows. Returns why it will not do, calling it
 * `what`; or nothing. */
short_text start_read(const char *what, const char *text, const nq_problem *problem, uint32_t base,
                      uint32_t *columns);

typedef enum demo_view { VIEW_CODE, VIEW_TREE, VIEW_SOLUTIONS, VIEW_CHART, VIEWS } demo_view;

/* What the command line asks for. */
typedef struct demo {
    const nq_problem *problem;
    uint32_t size, base;
    recipe recipe;
    demo_engine engine;
    code_language code;
    demo_view view;
    uint64_t step;         /* where to begin */
    uint64_t limit;        /* how many solutions to show; 0 for all */
    uint32_t delay, pause; /* milliseconds after a step, and after a solution */
    bool paused, ascii, color;
    bool trying;          /* open with the board in the user's hands */
    bool count_hidden;    /* of the solutions that remain there */
    bool language_chosen; /* by --lang, not by the environment */
} demo;

static inline bool has_view(const nq_method *method, demo_view view)
{
    /* The other views would call a faulty search's boards solutions. */
    return view == VIEW_CODE || (!method->bug && (view == VIEW_CHART) == method->local);
}

static inline bool has_engines(const nq_method *method)
{
    return words_of(method)->stack_code[CODE_PSEUDO] != NULL;
}

static inline code_language code_shown(const demo *d)
{
    return d->recipe.method->bug ? CODE_C : d->code;
}

static inline bool limit_reached(const demo *d, const nq_state *s)
{
    return d->limit && s->solutions >= d->limit;
}

/* Where a trace or a picture ends. Unless told how far to go, a faulty search ends where it parts.
 */
static inline bool is_at_limit(const demo *d, const nq_state *s)
{
    return d->limit ? limit_reached(d, s) : at_parting(s) && s->steps >= d->step;
}

static inline telling telling_of(const demo *d, const nq_run *run)
{
    return (telling){d->problem, run, nq_run_state(run), d->base};
}

/* ---- Boards, as plain values ----------------------------------------------------------------- */

static inline bool has_square(const uint64_t *rows, nq_square square)
{
    return rows[square.row] >> square.column & 1;
}

enum { TURNS = 8 };

/* A square's rotations and reflections. The page's links store their numbers. */
static inline nq_square turned(nq_square at, uint32_t size, uint32_t turn)
{
    const uint32_t up = size - 1 - at.row, back = size - 1 - at.column;
    const nq_square images[TURNS] = {at,
                                     {at.column, up},
                                     {up, back},
                                     {back, at.row},
                                     {at.row, back},
                                     {up, at.column},
                                     {at.column, at.row},
                                     {back, up}};
    return images[turn];
}

/* A problem, with a run's `columns` as further queens unless that is NULL. */
nq_packed_problem board_of(const nq_problem *problem, const uint32_t *columns);

/* Finds the topmost of `queens` who attacks a square by a problem's rules: along `line`, or along
 * any for NQ_LINE_NONE. Returns that line, or NQ_LINE_NONE. */
nq_line find_attacker(const nq_problem *problem, const uint64_t *queens, nq_square square,
                      nq_line line, nq_square *attacker);

#endif
