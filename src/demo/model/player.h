/* The state of the full-screen demo, and how keys and time change it. It draws nothing. */
#ifndef NQ_PLAYER_H
#define NQ_PLAYER_H

#include "demo/model/playback.h"
#include "demo/model/trial.h"

typedef struct binding {
    uint32_t keys[3];         /* the usual key, and any others that do the same */
    const char *label, *help; /* NULL where the line above speaks for both; `help` is for _() */
} binding;

/* Each ends with a binding that has no key. */
extern const binding WATCHING_KEYS[], TRYING_KEYS[];

typedef enum activity {
    PAUSED,
    PLAYING,
    JUMPING,
    ASKING, /* for a step's number */
    TRYING
} activity;

typedef struct player {
    demo demo;
    nq_packed_problem clues;        /* the problem that it was opened with */
    nq_problem *own_problem;        /* set once that has been changed */
    uint32_t start[DEMO_MOST_SIZE]; /* a local search's, if it was set up by hand */
    activity activity;
    bool plays_after_jump, helping, hinting, quitting;
    nq_status failure;
    double due;     /* when the next step is to be played */
    char typed[16]; /* the digits of a step's number */
    int64_t family; /* the one picked, or -1 to follow the latest solution */
    own_board trial;
    hint hint; /* while hinting */
    bool touched_clue;
    playback *playback;
    telling told; /* of its run */
} player;

/* NULL if there is no memory. */
player *player_new(const demo *d, double now);
void player_free(player *p);

void player_press(player *p, uint32_t key, double now);

/* Does a millisecond or so of what is due. Returns the seconds until there is more to do: 0 if
 * there is already, and a negative number if only a key can bring any. */
double player_work(player *p, double now);

/* The last of the solutions so far that is kept, or NULL if there is none. */
const kept_solution *player_latest(const player *p);

/* The family that the solutions view shows. There must be a solution. */
uint32_t player_family(const player *p);

#endif
