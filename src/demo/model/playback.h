/* Time, both ways. Forwards is the method running; backwards is the method running again from a
 * saved moment. A fixed number are saved: close together near the present, far apart further off.
 */
#ifndef NQ_PLAYBACK_H
#define NQ_PLAYBACK_H

#include "demo/model/demo.h"

/* ---- The part of a search tree that lies along the path -------------------------------------- */

/* A queen with all that was tried below it. */
typedef struct subtree_tally {
    uint64_t placed, solutions;
} subtree_tally;

/* For each depth on the path: the step that placed its queen, the counters before that, the columns
 * whose queens have come and gone, and what lay below those. All zeros is the start. */
typedef struct branches {
    uint64_t placed_at[DEMO_MOST_SIZE];
    subtree_tally before[DEMO_MOST_SIZE];
    uint32_t explored[DEMO_MOST_SIZE + 1];
    subtree_tally finished[DEMO_MOST_SIZE][DEMO_MOST_SIZE];
} branches;

typedef enum branch {
    BRANCH_NONE,     /* the square was refused, or ruled out */
    BRANCH_UNTESTED, /* the search does not know yet whether it is safe */
    BRANCH_WAITING,  /* it is safe, and its turn will come */
    BRANCH_TAKEN,    /* its queen is on the board */
    BRANCH_FINISHED
} branch;

/* What is known of a column in the row s->rows[depth]. The depth is at most the state's. */
branch branch_at(const branches *b, const nq_state *s, uint32_t depth, uint32_t column);

/* The open calls, outermost first, and how many there are. Each has its row, which is the size for
 * a full board, and the column that its loop has reached, or NQ_NONE. The explicit stack holds the
 * columns of all but the last. */
uint32_t open_calls(const nq_state *s, nq_square calls[DEMO_MOST_SIZE + 1]);

/* ---- The attacking pairs against time, in a fixed room --------------------------------------- */

enum { CHART_POINTS = 256 };

typedef struct chart_point {
    uint16_t least, most;
} chart_point;

/* Point i covers the 2^shift steps from i * 2^shift on. All zeros is an empty chart. */
typedef struct chart {
    uint32_t count, shift, highest;
    chart_point points[CHART_POINTS];
} chart;

/* Adds a local search's latest step. Every step must be added, from step 0 on. */
void chart_add(chart *c, const nq_state *s);

/* The points from `first` up to, but without, `end`, as one. There must be at least one. */
chart_point chart_span(const chart *c, uint32_t first, uint32_t end);

/* ---- The solutions so far, in families of rotations and reflections -------------------------- */

/* Later solutions are counted but not kept. This holds all 14,200 for N = 12. */
enum { GALLERY_ROOM = 15000, FAMILY_MOST = 8 };

typedef struct kept_solution {
    uint8_t columns[DEMO_MOST_SIZE];
    uint32_t family;
    uint32_t families; /* how many had been seen, with this one */
} kept_solution;

typedef struct family {
    uint8_t first[DEMO_MOST_SIZE]; /* as nq_family gives it */
    uint32_t size, found;
    uint32_t members[FAMILY_MOST]; /* indexes of solutions, in the order found */
} family;

/* It only grows: going back in time shows less of it. */
typedef struct gallery {
    uint32_t count, family_count;
    kept_solution solutions[GALLERY_ROOM];
    family families[GALLERY_ROOM];
} gallery;

/* ---- Moving through a run -------------------------------------------------------------------- */

/* What the views show of the past, which a run's state does not hold. */
typedef struct history {
    branches branches; /* of a tree search */
    chart chart;       /* of a local search */
} history;

#define NEVER UINT64_MAX

/* Where to stop: at whichever comes first, or at the end of the run. */
typedef struct goal {
    uint64_t step, solution; /* their numbers */
    uint64_t depth; /* the next time that a queen is taken back to leave so many, or a restart */
    bool parting;   /* where a faulty search leaves the right one */
} goal;

enum { SAVED_LEVELS = 11, SAVED_PER_LEVEL = 16, MOMENTS = 2 + SAVED_LEVELS * SAVED_PER_LEVEL };

typedef struct playback {
    nq_run *run;
    const nq_state *state; /* the run's */
    history past;
    gallery gallery;
    struct {
        uint64_t step, cost;
    } first_solution; /* zeros until the run has been that far, or if it starts solved */
    uint64_t slice;   /* about how many steps take a millisecond */

    goal goal;
    bool arrived;
    uint32_t stride_bits;
    struct {
        uint64_t steps, solutions;
    } moments[MOMENTS]; /* steps is 0 until one is saved */
    size_t moment_bytes;
    unsigned char *saved; /* for each moment, its history and then its run */
} playback;

/* At the start of a run. It copies what it needs. Errors: those of recipe_run. */
nq_status playback_new(const nq_problem *problem, const recipe *r, playback **made);
void playback_free(playback *p);

/* Begins a move, earlier or later. playback_run makes it. */
void playback_aim(playback *p, goal wanted);

/* Runs at most `most_steps` towards the goal. True once it is there. */
bool playback_run(playback *p, uint64_t most_steps);

/* Gives the move up, and returns to where it began. */
void playback_cancel(playback *p);

static inline goal goal_step(uint64_t step)
{
    return (goal){step, NEVER, NEVER, false};
}

/* The step at which a faulty search leaves the right one; or its end, if it never does. */
static inline goal goal_parting(void)
{
    return (goal){NEVER, NEVER, NEVER, true};
}

static inline goal goal_next_solution(const nq_state *now)
{
    return (goal){NEVER, now->solutions + 1, NEVER, false};
}

/* The start, if there is none before. */
static inline goal goal_previous_solution(const nq_state *now)
{
    const uint64_t earlier = now->solutions - (at_solution(now) ? 1U + now->mirrors : 0);
    return earlier ? (goal){NEVER, earlier, NEVER, false} : goal_step(0);
}

/* The end of the subtree below the last queen; on an empty board, below the next one. For a local
 * search, the next restart. */
static inline goal goal_step_over(const nq_state *now)
{
    return (goal){NEVER, NEVER, now->depth ? now->depth - 1 : 0, false};
}

#endif
