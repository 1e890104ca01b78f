/* A method's steps in words, in JSON and in code, for every front end alike. */
#ifndef NQ_WORDS_STEPS_H
#define NQ_WORDS_STEPS_H

#include "base/json.h"
#include "words/text.h"

/* A run, and what it takes to speak of it. */
typedef struct telling {
    const nq_problem *problem;
    const nq_run *run;
    const nq_state *state; /* the run's */
    uint32_t base;
} telling;

typedef enum code_language { CODE_PSEUDO, CODE_C, CODE_PYTHON, CODE_LANGUAGES } code_language;

/* All that is said of one method. Each has its file in methods/. */
typedef struct method_words {
    const char *title, *summary; /* for _() */
    /* What the last step did, and what to learn from it. steps.c speaks for step 0, for a tree
     * search's solutions, and in place of the last lesson. */
    short_text (*step)(const telling *t);
    short_text (*lesson)(const telling *t);
    const char *code[CODE_LANGUAGES]; /* as listing.c describes */

    /* The rest may be left out. */
    const char *stack_code[CODE_LANGUAGES];
    const char *call[CODE_LANGUAGES]; /* how the code writes an open call; any # is its depth */
    bool tests_squares;               /* it knows nothing of a square until then */
    bool picks_rows;                  /* it does not take them from the top down */
    bool has_masks;
    short_text (*detail)(const telling *t);             /* what a trace adds to the step */
    void (*json)(const telling *t, json_writer *json);  /* the step's further keys */
    uint32_t (*number)(const telling *t, nq_square at); /* shown there, or NQ_NONE; low is good */
    const char *legend;                                 /* what those numbers mean; for _() */
    /* A list beside the board: a note for each row, or for each member of a population. */
    const char *notes_title;
    short_text (*note)(const telling *t, uint32_t index);
    /* Lines under the code, in a font of fixed width. Any may be empty. */
    int fact_count;
    short_text (*fact)(const telling *t, int line);
} method_words;

const method_words *words_of(const nq_method *method);

/* Such as "Restarts when stuck". */
const char *setting_title(const nq_setting *setting);

/* Why nq_method_takes is false. */
short_text method_refusal(const nq_method *method, const nq_problem *problem);

/* ---- Sentences ------------------------------------------------------------------------------- */

static inline bool same_square(nq_square a, nq_square b)
{
    return a.row == b.row && a.column == b.column;
}

/* Whether the last step reported a solution, or reached one. */
static inline bool at_solution(const nq_state *s)
{
    return s->step.event == NQ_EVENT_SOLUTION || s->ending == NQ_ENDING_SOLVED;
}

/* Whether the last step is the one at which a faulty search has left the right one. */
static inline bool at_parting(const nq_state *s)
{
    return s->parted_at && s->parted_at == s->steps;
}

/* Whether the last step was about one square of the board. */
static inline bool step_has_square(const nq_state *s)
{
    return s->steps && s->step.event < NQ_EVENT_RESTART;
}

/* Whether it is a local search that could set its queens up. */
static inline bool has_full_board(const nq_state *s)
{
    return s->method->local && s->ending != NQ_ENDING_IMPOSSIBLE;
}

/* Such as "8 queens". */
short_text title_words(const nq_problem *problem);

/* What the last step did, and why. At the start, the puzzle. */
short_text step_words(const telling *t);

/* What to learn from it, or what comes next. */
short_text lesson_words(const telling *t);

/* The step, with the figures that a screen would show beside it. */
short_text trace_words(const telling *t);

/* Why the run has ended. */
short_text ending_words(const telling *t);

/* Such as "same diagonal, as 5-6 = 2-3". */
short_text line_words(nq_square a, nq_square b, uint32_t base);

/* A mask in binary, with the first column's bit on the left. */
short_text mask_words(uint64_t mask, uint32_t size);

/* Parts of sentences that several methods share. */
short_text board_words(const telling *t);
short_text removal_words(const telling *t);
short_text move_words(const telling *t);

/* ---- JSON, whose keys are kept for good ------------------------------------------------------ */

/* The last step, as one object. At step 0 its event is "start". */
void step_object(const telling *t, const char *key, json_writer *json);

/* A list of numbers, each raised by `base`, with null for NQ_NONE. */
void numbers_json(json_writer *json, const char *key, const uint32_t *numbers, uint32_t count,
                  uint32_t base);

/* ---- Code ------------------------------------------------------------------------------------ */

/* Only plain backtracking has a second form, with a stack. */
typedef enum demo_engine { ENGINE_RECURSIVE, ENGINE_STACK, ENGINE_BOTH, ENGINES } demo_engine;

enum { PSEUDOCODE_WIDTH = 26, LISTING_WIDTH = 42, LISTING_LINES = 24 };

/* The heart of the program: the lines that fit beside a board. */
typedef struct code_listing {
    short_text title;
    int count, width;
    char lines[LISTING_LINES][LISTING_WIDTH + 1]; /* `width` counts cells, and Chinese takes two */
    uint32_t ran;                                 /* bit i is set if the last step ran line i */
    char mended[LISTING_WIDTH + 1];               /* what the faulty line should be */
    int faulty_line; /* that of a faulty search, whose code is always C; or -1 */
} code_listing;

code_listing listing_of(const telling *t, demo_engine engine, code_language written_in);

/* What the code's rows and columns count from: only pseudocode follows the board. */
static inline uint32_t code_base(const telling *t, code_language written_in)
{
    return written_in == CODE_PSEUDO ? t->base : 0;
}

/* The open call at a depth, as that code writes it; empty if it has none. */
short_text call_words(const telling *t, code_language written_in, uint32_t depth);

/* Such as "col=3", for the loop in such a call. */
short_text column_words(code_language written_in, uint32_t column);

/* The whole program, for this size and these settings. It knows no fixed queen or blocked square.
 */
void listing_write(const telling *t, demo_engine engine, code_language written_in, text_sink out);

#endif
