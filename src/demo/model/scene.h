/* What each square shows while a method or the user is at work, whoever draws it. */
#ifndef NQ_SCENE_H
#define NQ_SCENE_H

#include "demo/model/trial.h"

#define NO_SQUARE ((nq_square){NQ_NONE, NQ_NONE})

typedef enum square_mark {
    MARK_NONE,
    MARK_QUEEN,
    MARK_BLOCKED,
    MARK_CROSSED, /* tried already, or ruled out */
    MARK_STRUCK,  /* ruled out by this very step */
    MARK_REFUSED, /* tested or weighed by this step, and not taken */
    MARK_LEFT     /* a queen has just gone from here */
} square_mark;

typedef struct scene_square {
    square_mark mark;
    uint32_t number; /* or NQ_NONE */
    bool best;       /* no number on the board is lower */
    bool fixed;      /* a queen that the problem gave */
    bool attacked;   /* a queen of a local search whom another attacks */
} scene_square;

typedef struct scene {
    scene_square squares[DEMO_MOST_SIZE][DEMO_MOST_SIZE];
    nq_square focus; /* the step's square, a mutation or the cursor; else NO_SQUARE */
    nq_step attack;  /* of one queen on a square, unless its line is NQ_LINE_NONE */
    uint32_t cut;    /* the first row from a child's second parent, or NQ_NONE */
    /* The lines to put under the board: 0, or the masks |, \ and / and then the free bits. */
    uint32_t mask_count;
    uint64_t masks[4];
} scene;

void scene_of(const telling *t, scene *out);
void scene_of_trial(const own_board *t, scene *out);

/* The name that the code gives a mask, with its kind of line. */
extern const char *const MASK_NAMES[4];

#endif
