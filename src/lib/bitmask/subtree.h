/* Inside the bitmask engine. A subtree is its unit of work: every way to finish a board that has
 * few rows left. */
#ifndef NQ_SUBTREE_H
#define NQ_SUBTREE_H

#include "lib/board/partial.h"

enum { SUBTREE_ROWS = 16 };

/* A board on the way down to the subtrees. */
typedef struct branch {
    partial_board board;
    uint64_t weight;       /* how many boards each solution stands for */
    double start, share;   /* its place in the whole search, for the progress */
    uint32_t subtree_rows; /* it is cut until no more rows than this are open */
    bool is_mirrored;      /* it equals its mirror image, and only a count is wanted */
    bool skips_queue;      /* it is part of a subtree that was too large, whose turn has come */
} branch;

typedef struct subtree {
    branch root; /* with two squares or more in each of at most SUBTREE_ROWS open rows */
    bool is_searched;

    /* NQ_OK, NQ_ERROR_MEMORY, or NQ_STOPPED if it is too large and must be split. */
    nq_status status;
    uint64_t found, placements;
    size_t depth;                       /* how many rows are open */
    uint8_t rows[SUBTREE_ROWS];         /* which they are */
    uint32_t columns[NQ_MAX_LIST_SIZE]; /* the other rows' queens, and room for theirs */
    uint8_t (*solutions)[SUBTREE_ROWS]; /* when listing: the open rows' columns, in order */
    size_t room;
} subtree;

/* What is the same for all the subtrees of a search. */
typedef struct subtree_job {
    const nq_problem *problem;
    nq_kernel kernel; /* as nqi_bitmask_kernel gives it */
    bool lists, unique;
} subtree_job;

/* One thread's working memory. */
typedef struct searcher searcher;

/* NULL if memory is short. Release it with free. */
searcher *nqi_searcher_new(subtree_job job);

/* Fills in the results, in a fraction of a second. The owner of `tree` frees its `solutions`. */
void nqi_search_subtree(searcher *self, subtree *tree);

/* ---- The queue ------------------------------------------------------------------------------- */

/* Threads search its subtrees in any order, and they come out in the order that they went in. One
 * thread, its owner, makes every call. */
typedef struct subtree_queue subtree_queue;

/* `threads` includes the owner. NULL if memory is short. */
subtree_queue *nqi_queue_new(subtree_job job, uint32_t threads);

/* Drops what is waiting, and ends the threads. */
void nqi_queue_free(subtree_queue *queue);

/* False, doing nothing, if the queue is full. */
bool nqi_queue_push(subtree_queue *queue, const branch *root);

/* Takes out the oldest subtree, which is good until the next push; NULL if the queue is empty. If
 * that one is not yet searched, the owner helps until it is, or without a searcher gets NULL. */
subtree *nqi_queue_pop(subtree_queue *queue, searcher *owners);

/* ---- What the inner loop works on (advance.h) ------------------------------------------------ */

enum {
    BATCH = 128,
    LEVEL_ROOM = 2 * BATCH + 16 /* a vector store may pass the end of what it keeps */
};

/* What a partial board knows about its next row. */
enum {
    TAKEN, /* the columns that have a queen */
    LEFT,  /* those attacked along a diagonal that runs down to the left */
    RIGHT,
    OPEN,      /* those that it has yet to try; never 0 */
    LEAPT,     /* for superqueens, those of the row after that which a leap attacks */
    PATH,      /* four bits a row, first on top: how many squares were tried before its queen's */
    PATH_HIGH, /* in 32-bit lanes, the upper half of that */
    FIELDS
};

/* The partial boards that wait at one row. */
typedef struct waiting_row {
    size_t count;
    union {
        uint64_t wide[FIELDS - 1][LEVEL_ROOM];
        uint32_t narrow[FIELDS][LEVEL_ROOM];
    };
} waiting_row;

/* The rules that the inner loop spells out. Any others are searched by nqi_partial_search. */
static inline bool rules_fit_lanes(nq_rules rules)
{
    return rules == NQ_RULES_QUEENS || rules == NQ_RULES_TORUS || rules == NQ_RULES_SUPER;
}

/* Calls an inline function with the rules as a constant, so that each gets a loop of its own. */
#define WITH_LANE_RULES(rules, function, ...)                                                      \
    ((rules) == NQ_RULES_QUEENS  ? function(NQ_RULES_QUEENS, __VA_ARGS__)                          \
     : (rules) == NQ_RULES_TORUS ? function(NQ_RULES_TORUS, __VA_ARGS__)                           \
                                 : function(NQ_RULES_SUPER, __VA_ARGS__))

/* The way from one row to the next that lacks a queen. */
typedef struct descent {
    uint64_t allowed; /* in that row */
    uint32_t gap;     /* how far down it is */
    uint32_t leap[2]; /* how far aside a leap from this row lands in it, and in the next, or 0 */
    uint32_t size;
    uint64_t path_step; /* 1 in this row's four bits, or 0 to keep no path */
} descent;

/* The last `count` boards of `from`, at most BATCH, each put a queen on their first open square.
 * The results join `to`, which holds fewer than BATCH, unless either of the next two rows is left
 * with no square. Boards with nothing more to try leave `from`. Nothing branches on the data, so it
 * costs the same however the search twists, and vectors can do several boards at once. */
typedef void (*advance_fn)(nq_rules rules, waiting_row *from, waiting_row *to, size_t count,
                           const descent *ways);

/* On `narrow`, for a size up to 32. Only x86-64 has it. */
extern const advance_fn nqi_advance_avx2;

#endif
