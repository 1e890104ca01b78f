/* What a method is, and the run that it works on. */
#ifndef NQ_METHOD_H
#define NQ_METHOD_H

#include "base/methods.h"
#include "base/random.h"
#include "lib/methods/textbook.h"

enum { MOST_SETTINGS = 4, MOST_ROWS = NQ_MAX_GRID_SIZE, MOST_DEPTH = NQ_MAX_LIST_SIZE };

typedef struct method_spec {
    nq_method about;
    /* The settings, in the order of `about`. A seed's run depends on them: keep them. */
    double defaults[MOST_SETTINGS];
    int growth; /* that of "max-steps" is multiplied by N to this power */
    /* The bytes of `extra` that these settings need. May be NULL. */
    size_t (*extra_bytes)(const double *settings, uint32_t size);
    /* Each leaves the state whole, with its ending if there is no further step. `begin` finds an
     * empty board, or a local search's first, and may be NULL. */
    void (*begin)(nq_run *run);
    void (*step)(nq_run *run);
    void (*look)(nq_run *run); /* follows either in a local search that has hope; may be NULL */
    /* Passes over at most so many refusals, short of a row's last, without telling of them. Returns
     * how many. May be NULL. */
    uint64_t (*skip)(nq_run *run, uint64_t most);
    bool is_ordinary_only; /* it knows the moves of no other piece */
} method_spec;

#define DECLARE_SETTING(id, ...) extern const nq_setting nqi_##id##_setting;
EACH_SETTING(DECLARE_SETTING)

/* Every method's first setting. */
enum { MAX_STEPS };

/* The queens of a tree search, and what it will need when it takes them back. */
typedef struct search_path {
    uint32_t rows[MOST_DEPTH];
    uint64_t open[MOST_DEPTH], struck[MOST_DEPTH];
    uint64_t allowed[MOST_DEPTH];           /* as nqi_problem_allowed gives them */
    uint64_t stack[MOST_DEPTH][MOST_DEPTH]; /* by depth: whatever the method pushes */
    uint64_t fixed[MOST_DEPTH];             /* each row's fixed queens */
    line_holders lines;
} search_path;

/* Its pointers lead only into itself and to what it owns, so a copy of it and of `extra` is all
 * that going back takes. */
struct nq_run {
    nq_state state;
    const method_spec *spec;
    nq_problem *problem;
    void *extra;
    size_t extra_bytes;
    uint64_t edition; /* counts the changes of settings, each of which moves `extra` */
    uint32_t size;
    double settings[MOST_SETTINGS];
    uint64_t seed;
    random_source random;
    bool has_start;
    uint32_t start[MOST_ROWS];
    uint16_t choices[MOST_ROWS]; /* by row: on how many squares its queen may stand */
    uint32_t fixed[MOST_ROWS];   /* by row: the column of its fixed queen, or NQ_NONE */
    uint32_t columns[MOST_ROWS];
    union {
        search_path path;
        uint16_t on_line[5 * MOST_ROWS]; /* a local search's queens, by rules_lines_through */
    };
    const nq_member *members;
};

/* ---- The steps that the tree searches share -------------------------------------------------- */

/* A method's description, for a tree search. */
#define TREE_SEARCH(name)                                                                          \
    .about = {name, false, MOST_DEPTH, nqi_path_settings, 0}, .defaults = {1e7}
extern const nq_setting *const nqi_path_settings[];

/* Puts a queen on the leftmost open square of the next row, and returns that square. */
static inline nq_square path_place(nq_run *run)
{
    nq_state *s = &run->state;
    const uint32_t row = s->rows[s->depth++];
    const nq_square square = {row, (uint32_t)__builtin_ctzll(s->open[row])};
    run->path.open[row] &= s->open[row] - 1;
    run->columns[row] = square.column;
    s->step = (nq_step){.event = NQ_EVENT_PLACE, .square = square};
    s->cost++;
    return square;
}

/* Reports a board that has just been filled. False, doing nothing, if that is not the case. */
static inline bool path_report(nq_run *run)
{
    nq_state *s = &run->state;
    if (s->depth < run->size || s->step.event != NQ_EVENT_PLACE)
        return false;
    s->step.event = NQ_EVENT_SOLUTION;
    s->solutions++;
    return true;
}

/* Takes the last queen back, which makes her row the next again, and returns her square. */
static inline nq_square path_remove(nq_run *run)
{
    nq_state *s = &run->state;
    const uint32_t row = s->rows[--s->depth];
    s->step = (nq_step){.event = NQ_EVENT_REMOVE, .square = {row, run->columns[row]}};
    run->columns[row] = NQ_NONE;
    s->removed++;
    if (s->depth == 0 && !s->open[row])
        s->ending = NQ_ENDING_EXHAUSTED;
    return s->step.square;
}

/* Whether the board is full, or the next row has no open square. */
static inline bool path_used_up(const nq_run *run)
{
    const nq_state *s = &run->state;
    return s->depth == run->size || !s->open[s->rows[s->depth]];
}

#endif
