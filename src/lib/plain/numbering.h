/* Which choices of black lines a unit has, and what each weighs. */
#ifndef NQ_PLAIN_NUMBERING_H
#define NQ_PLAIN_NUMBERING_H

#include "nqueens.h"

/* A set of rows or columns of one parity: bit i stands for line 2i, or for line 2i + 1. */
typedef uint16_t half_set;

typedef struct plain_board {
    uint32_t size;
    bool is_empty;
    nq_numbering numbering;              /* with constraints, 2 is taken as 1 */
    uint64_t allowed[NQ_MAX_COUNT_SIZE]; /* each row's columns */
} plain_board;

/* How many rows, or columns, have this parity. */
static inline uint32_t plain_lines(const plain_board *board, uint32_t parity)
{
    return (board->size + 1 - parity) / 2;
}

enum { LONGEST_AXIS = 12870 /* 8 lines out of 16 */, MOST_LEADS = 2, LARGEST_CLASS = 32 };

/* The places of an axis, each named by a set. A pair is a place and the one, if any, that it brings
 * along. The leads are the first places of the pairs. */
typedef struct plain_axis {
    uint32_t lines, count;
    uint32_t coloured[2]; /* the lines that have an allowed square on black, and on white */
    half_set sets[LONGEST_AXIS];
    uint16_t pairs[LONGEST_AXIS]; /* where each place's pair begins */
} plain_axis;

enum { R0, R1, C0, C1, AXES };

typedef struct plain_layer {
    const plain_board *board;
    uint32_t a;
    plain_axis axes[AXES];
} plain_layer;

/* The places `start`, `start + step` and so on, before `end`. */
typedef struct place_range {
    uint32_t start, end, step;
} place_range;

typedef struct plain_unit {
    uint32_t leads[MOST_LEADS], lead_count;
    place_range ranges[AXES]; /* but for R0; each lead keeps within its own spans too */
} plain_unit;

/* Sets `found`, and leaves `layer` as that unit's. Past the last unit, `found` has no lead, and it
 * returns how many units there are. `layer` comes with its board. */
uint32_t nqi_plain_find(uint32_t number, plain_layer *layer, plain_unit *found);

/* How many places of an axis a lead meets. */
uint32_t nqi_plain_span(const plain_layer *layer, uint32_t lead, uint32_t axis);

/* Sets `found` to the sets at a place, and returns how many they are. */
uint32_t nqi_plain_members(const plain_layer *layer, uint32_t axis, uint32_t place,
                           half_set found[LARGEST_CLASS]);

uint32_t nqi_plain_weight(const plain_layer *layer, const uint32_t places[AXES]);

#endif
