/* What the join's files share. From the top: worker.c cuts a unit into blocks, block.c finds a
 * block's tasks and multiplies their tallies, tasks.c fills the tallies, and cells.c lists the
 * placements that they start from. docs/counting.md defines the terms. */
#ifndef NQ_TALLY_H
#define NQ_TALLY_H

#include "lib/join/units.h"

static inline size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* It grows with the work and never shrinks. */
typedef struct buffer {
    void *data; /* aligned for any vector */
    char *block;
    size_t bytes;
} buffer;

/* ---- Blocks ---- */

/* A choice of black lines: the even and the odd rows, or one set of columns. */
typedef struct line_choice {
    uint16_t sets[2];
    uint16_t places; /* the same for rows that come from the same two places */
    uint8_t ties;
    uint8_t copies; /* 2 if it also stands for its mirror image */
} line_choice;

typedef struct choice_list {
    line_choice *choices;
    size_t count;
} choice_list;

enum { MOST_ROWS = UINT16_MAX }; /* choices of them in a block */

/* Every choice of rows with every choice of fixed (even) and of free (odd) columns. The free ones
 * that tie come last. */
typedef struct block {
    const layer *layer;
    const uint8_t *weights; /* by the ties of all three */
    choice_list rows, fixed, free;
    double share; /* of the work whose progress is reported */
} block;

/* ---- Tasks ---- */

/* Where a colour's two quarters stand along the rows or the columns. Line i of the free quarter is
 * line 2i of the board, and line i of the fixed one is line 2i + `offset`. */
typedef struct shape {
    uint16_t free, fixed;
    int8_t offset;
} shape;

/* Some tasks of one colour: each shape of rows with each shape of the fixed columns. */
typedef struct task_sheet {
    uint32_t colour, queens, width; /* of the free quarter */
    const shape *rows;              /* those with the same free lines are together */
    shape *columns;                 /* with no free lines */
    uint16_t *entries;              /* the sets of free columns that a tally counts */
    size_t row_count, column_count, entry_count;
    bool at_edge;      /* all those sets have the first column */
    uint16_t *tallies; /* by rows, columns and entry, each tally padded... */
    size_t row_stride; /* ...with so many entries from one shape of rows to the next */
} task_sheet;

/* ---- The worker ---- */

enum {
    /* These two are kept within the memory limit... */
    CELLS,
    TALLIES,
    /* ...and the rest is scratch. */
    CELL_INDEX,
    CHOICES,
    COLUMN_PLAN,
    ROW_PLAN,
    TASK_CELLS,
    SEARCH,
    COUNTERS,
    SIDEWAYS,
    BUFFERS
};

/* A part of a unit that is small enough to be checked by plain means at any size. It has the last
 * `places` of the unit's places on the axes of R1 and C0, and those rows for which R0 + 2 R1 is a
 * multiple of `thinning`. In numbering 3, rows and columns change parts. */
typedef struct join_slice {
    uint32_t places, thinning;
} join_slice;

struct join_worker {
    const join_plan *plan;
    const join_kernel *kernel;
    nq_status status; /* once it is not NQ_OK, everything returns at once */
    size_t memory;
    buffer buffers[BUFFERS];
    size_t listed, cell_count; /* in CELLS and CELL_INDEX */

    uint16_t ceiling; /* an entry of a tally that reaches it stands for "this or more" */
    join_slice slice; /* the whole, but in tests */
    nq_u128 sum;

    const nq_options *options;
    double done;
    size_t work;           /* since the last poll */
    nq_count_stats *stats; /* `tested` has the squares searched, and probes tried on a vector */

    /* A sample does one random round of each long loop, and its time counts for them all. */
    random_source *sampling;
    double scale, lap_started, seconds;
};

/* Makes room for `bytes`. Only CELLS keeps its content. Returns NULL if anything has failed. */
void *nqi_reserve(join_worker *w, size_t which, size_t bytes);

/* Notes some work, in steps of a few nanoseconds. Returns whether to go on. */
bool nqi_after_work(join_worker *w, size_t work);

/* From now on, time counts `factor` times as much in a sample. */
void nqi_rescale(join_worker *w, double factor);

typedef struct rounds {
    size_t next, end, stretches;
} rounds;

/* Short rounds are sampled so many together, as the first finds the caches cold. */
enum { WARM_ROUNDS = 16 };

/* for (rounds r = nqi_rounds(w, count, 1); nqi_more_rounds(w, &r); r.next++) does the rounds from 0
 * to count - 1, or in a sample one stretch of them. It must run to its end. */
rounds nqi_rounds(join_worker *w, size_t count, size_t stretch);
bool nqi_more_rounds(join_worker *w, const rounds *r);

/* Adds the block's weighted products to the sum. It may reorder the rows. */
void nqi_count_block(join_worker *w, const block *b);

/* Fills the tallies, and adds `share` to what is done. */
void nqi_fill_sheet(join_worker *w, const task_sheet *sheet, double share);

/* An entry of a task's tally, slowly but to any height. */
uint64_t nqi_recount(join_worker *w, const task_sheet *sheet, size_t task, size_t entry);

/* ---- Cells ---- */

typedef enum { FIXED_SIGNATURES, FREE_SIGNATURES, FREE_PROBES } cell_kind;

/* Each row's free columns that a queen of this colour may stand on. */
const line_set *nqi_allowed(const join_worker *w, uint32_t colour, cell_kind kind);

/* Where a quarter's placements on some rows and columns are in CELLS, which lists them if need be.
 * MAX_LANES more may be read. Empty if anything has failed. */
cell_range nqi_cell(join_worker *w, uint32_t colour, cell_kind kind, line_set rows,
                    line_set columns);

/* Forgets all the cells if they are past their share of the memory. */
void nqi_trim_cells(join_worker *w);

#endif
