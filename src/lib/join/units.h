/* How the layers are cut into work units, and what each part weighs under symmetry. Saved files
 * rely on all of it: docs/counting.md states the numberings in full. */
#ifndef NQ_UNITS_H
#define NQ_UNITS_H

#include "lib/join/join.h"
#include "lib/join/kernel/kernel.h"

enum { BLACK, WHITE };
enum { ROWS, COLUMNS };

/* The ways to choose the lines of one kind that have black queens. */
typedef struct axis {
    line_set *sets; /* one for each place: see nqi_sets_of */
    uint32_t count, lines;
    line_set never_black, never_white; /* the lines that have no square of a colour */
    bool has_classes;
} axis;

/* The solutions that have the same number of queens in each quarter. */
typedef struct layer {
    uint32_t queens[2][2]; /* by the parity of the row and of the column */
    axis axes[2][2];       /* by ROWS or COLUMNS, and parity */
} layer;

/* The most leads in one unit. */
enum { MAX_BAND = 2 };

/* The axes along which a lead meets the other three sets. */
enum { ODD_ROWS, EVEN_COLUMNS, ODD_COLUMNS, OTHER_AXES };
enum { TIE_R1 = 1 << ODD_ROWS, TIE_C0 = 1 << EVEN_COLUMNS, TIE_C1 = 1 << ODD_COLUMNS };

/* On an axis, the places before `end` are counted, those from `tie` on with another weight. */
typedef struct lead_span {
    uint32_t tie, end;
} lead_span;

/* A place on the axis of the even rows, with what it must be joined with. */
typedef struct lead {
    uint32_t place;
    lead_span spans[OTHER_AXES];
    uint8_t weights[1 << OTHER_AXES]; /* by the TIE flags */
} lead;

/* The places `first`, `first + step` and so on. */
typedef struct place_range {
    uint32_t first, step, count;
} place_range;

/* Each lead meets the places in the ranges that are within its spans. */
typedef struct join_unit {
    uint32_t layer;
    lead leads[MAX_BAND];
    uint32_t lead_count;
    place_range ranges[OTHER_AXES];
} join_unit;

/* A few neighbouring leads, whose units share the other three axes out between them. */
typedef struct lead_band {
    uint32_t first_unit, layer, first_lead, lead_count;
} lead_band;

struct join_plan {
    uint32_t size, numbering;         /* with constraints, 2 is taken as 1 */
    bool symmetric;                   /* there are no constraints */
    bool slides[2];                   /* by colour: they take no square from its lines */
    line_set allowed[2][2][MAX_SIDE]; /* each quarter's rows, by the parity of row and column */
    layer layers[MAX_SIDE + 1];
    uint32_t layer_count;
    lead_band *bands;
    uint32_t band_count, unit_count;
};

/* Numbering 3 has all of R1 in a unit, so it is counted on the transposed board, as `allowed` is.
 */
static inline bool is_transposed(const join_plan *plan)
{
    return plan->numbering == 3;
}

static inline const axis *other_axis(const layer *in, uint32_t which)
{
    return &in->axes[which != ODD_ROWS][which != EVEN_COLUMNS];
}

static inline line_set reversed(line_set set, uint32_t lines)
{
    set = (set & 0x5555) << 1 | (set >> 1 & 0x5555);
    set = (set & 0x3333) << 2 | (set >> 2 & 0x3333);
    set = (set & 0x0F0F) << 4 | (set >> 4 & 0x0F0F);
    return ((set & 0xFF) << 8 | set >> 8) >> (MAX_SIDE - lines);
}

/* `number` is below the plan's unit_count. */
join_unit nqi_unit(const join_plan *plan, uint32_t number);

enum { LARGEST_CLASS = 2 * MAX_SIDE };

uint32_t nqi_sets_of(const axis *of, line_set first, line_set sets[LARGEST_CLASS]);

#endif
