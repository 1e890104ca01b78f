/* The insides of a count (docs/checkpoints.md).
 *
 * A plan cuts a problem into units. A part keeps the books of some of them, and hands them out. A
 * pool's threads count them, each with a worker, and cut a unit into pieces when they must share.
 */
#ifndef NQ_COUNT_PART_H
#define NQ_COUNT_PART_H

#include "lib/bitmask/bitmask.h"
#include "lib/count/job.h"
#include "lib/join/join.h"
#include "platform/storage.h"

/* ---- Plans and workers (engines.c) ----------------------------------------------------------- */

/* A unit's cost varies smoothly with its number, so units are counted in an order that leaps about
 * by the golden ratio: any stretch of it is a fair sample. Blocks, parts, batches and files speak
 * only of places in this order, which is therefore a part of the file format. */
typedef struct unit_order {
    uint32_t units, stride, blocks;
} unit_order;

/* `units` is at least 1. */
unit_order nqi_order(uint32_t units);

static inline uint32_t order_unit(const unit_order *order, uint32_t place)
{
    return (uint32_t)((uint64_t)place * order->stride % order->units);
}

/* A block's first place, or the number of units for the block after the last. */
static inline uint32_t order_block_start(const unit_order *order, uint32_t block)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): every order has a block. */
    return (uint32_t)((uint64_t)block * order->units / order->blocks);
}

static inline uint32_t order_block_of(const unit_order *order, uint32_t place)
{
    return (uint32_t)((((uint64_t)place + 1) * order->blocks - 1) / order->units);
}

/* The first block after part `number` of `parts`, which count from 1. */
static inline uint32_t order_part_end(const unit_order *order, uint32_t number, uint32_t parts)
{
    return (uint32_t)((uint64_t)number * order->blocks / parts);
}

/* Which count a file or a batch belongs to. Regions are numbered as they appear, and unnamed. */
typedef struct count_name {
    nq_packed_problem problem;
    nq_numbering numbering;
    unit_order order;
} count_name;

/* Quick to make. Any number of threads may share it. */
typedef struct count_plan {
    count_name name;
    nq_problem *problem;
    join_plan *join;        /* in the join's numberings */
    opening_tree *openings; /* in the bitmask engine's */
} count_plan;

/* Resolves the options into `job`, and settles its engine and numbering by the problem alone.
 * Unless `in_units`, backtracking gets no numbering, and searches the board as one. Errors:
 * NQ_ERROR_ARGUMENT. */
nq_status nqi_choose(const nq_problem *problem, const nq_options *options, bool in_units,
                     nq_options *job);

/* Whether a known numbering can count a problem. */
bool nqi_numbering_fits(const nq_problem *problem, nq_numbering numbering);

/* For a numbering that fits. Release it whatever the result. Errors: NQ_ERROR_MEMORY. */
nq_status nqi_plan_make(const nq_problem *problem, nq_numbering numbering, count_plan *plan);
void nqi_plan_release(count_plan *plan);

/* What one thread counts with. */
typedef struct unit_worker {
    const count_plan *plan;
    nq_options options; /* resolved, for this thread alone; the progress is that of one call */
    join_worker *join;
    struct plain_counter *plain;
    nq_count_stats stats;
} unit_worker;

/* Starts from the first two fields, and zeros. It must be released whatever the result.
 * Errors: NQ_ERROR_MEMORY, NQ_ERROR_INTERNAL. */
nq_status nqi_worker_start(unit_worker *worker);
void nqi_worker_release(unit_worker *worker);

/* Only the join can cut a unit into more than one piece. */
uint32_t nqi_most_pieces(const count_plan *plan, const nq_options *job, uint32_t unit);

/* Counts one of a unit's `pieces`. Errors: NQ_STOPPED, NQ_ERROR_MEMORY, NQ_ERROR_INTERNAL. */
nq_status nqi_worker_count(unit_worker *worker, uint32_t unit, uint32_t piece, uint32_t pieces,
                           nq_u128 *sum);

/* The plain check of a backtracking unit (tree.c): the solutions within `allowed`. */
nq_status nqi_tree_count(const nq_problem *problem, const uint64_t *allowed,
                         const nq_options *options, nq_u128 *sum, nq_count_stats *stats);

/* What a pool's threads may do in place of counting a unit: it sets the unit's seconds. */
typedef nq_status unit_sampler(unit_worker *worker, double *seconds);

/* nq_pool_new for options that are settled (pool.c). `sampler` may be NULL. */
nq_status nqi_pool_new(const nq_problem *problem, nq_options job, unit_sampler *sampler,
                       nq_pool **pool);

/* ---- Parts (part.c, checkpoint.c) ------------------------------------------------------------ */

typedef struct gap {
    uint32_t start, end; /* `end` is not in it */
} gap;

/* The places still to be counted. A sum is recorded only by taking its place out of this set, so
 * nothing is counted twice. All zeros is the empty set; free `gaps` to release it. */
typedef struct gap_set {
    gap *gaps; /* the last places first, so that the busy end of the array is the cheap one */
    size_t count, room;
    uint32_t places;
} gap_set;

/* Adds a range, perhaps empty, that lies before all the others. Errors: NQ_ERROR_MEMORY. */
nq_status nqi_gaps_prepend(gap_set *set, gap range);

/* Errors: NQ_ERROR_ARGUMENT if the place is not in the set, NQ_ERROR_MEMORY. */
nq_status nqi_gaps_remove(gap_set *set, uint32_t place);

/* The first range of the set from `place` on, which is empty if there is none. */
gap nqi_gaps_from(const gap_set *set, uint32_t place);

/* With 8 KiB of blocks each, they keep a file within its limit. Any more go unrecorded. */
enum { MOST_CREDITS = 4096 };

/* Parts `first` to `last` of `parts`. */
typedef struct part_range {
    uint32_t first, last, parts;
} part_range;

#define WHOLE_COUNT ((part_range){1, 1, 1})

struct nq_part {
    nq_problem *problem;
    count_name name;
    uint64_t key; /* of the name */
    part_range range;
    uint32_t first_block, block_count;
    gap places;

    nq_u128 *sums; /* for each of its blocks, the sum of the units that are not in `left` */
    nq_u128 total; /* of `sums`, kept apart so that a flipped bit in either one shows */
    gap_set left;
    uint64_t *microseconds; /* for each block */
    nq_credit *credits;
    uint32_t credit_count;
    nq_part *half_turn; /* the search that follows an empty board's count, once it has begun */

    bool insists;    /* its options named the numbering */
    uint32_t next;   /* the places left before this one are handed out */
    double underway; /* how much of those is done, in units */
    char *path;      /* of its file, if that was finished already and so is not held */
    storage *file;   /* NULL unless it holds one */
};

/* nq_part_new in a numbering that fits. */
nq_status nqi_part_new(const nq_problem *problem, nq_numbering numbering, part_range range,
                       nq_part **part);

/* nq_part_run, but it is `keeper` that is saved, if that holds a file. */
nq_status nqi_part_run(nq_part *part, nq_part *keeper, const nq_options *options,
                       nq_count_stats *stats);

/* Whether two parts are of one problem, in any numbering. */
bool nqi_parts_share_problem(const nq_part *a, const nq_part *b);

/* Whether the sums add up to the total. */
bool nqi_part_balances(const nq_part *part);

/* Finds or adds an author's credit, or sets NULL if there is no room for another.
 * Errors: NQ_ERROR_ARGUMENT for its engine, NQ_ERROR_MEMORY. */
nq_status nqi_part_credit(nq_part *part, const nq_author *author, nq_credit **credit);

/* The same author with its texts as nq_author promises them, and zeros after them. */
nq_author nqi_author_clean(const nq_author *author);

/* CRC-64/XZ, of bytes and of a name's. */
uint64_t nqi_checksum(const uint8_t *bytes, size_t length);
uint64_t nqi_name_key(count_name name);

/* The caller frees `bytes`. Errors: NQ_ERROR_MEMORY; NQ_ERROR_INTERNAL if the books are unsound. */
nq_status nqi_checkpoint_encode(nq_part *part, uint8_t **bytes, size_t *length);

/* Errors: NQ_ERROR_INPUT, with `fault` set; NQ_ERROR_MEMORY. */
nq_status nqi_checkpoint_decode(const uint8_t *bytes, size_t length, nq_part **part,
                                nq_part_fault *fault);

/* Replaces the file. Errors: NQ_ERROR_IO, NQ_ERROR_MEMORY, NQ_ERROR_INTERNAL. */
nq_status nqi_checkpoint_save(nq_part *part);

/* Takes hold of the finished file that nq_part_keep found, if there was one and it can: a file in a
 * read-only folder is still good to read. */
void nqi_checkpoint_reopen(nq_part *part);

/* Finishes `half_turn`, which is saved in `keeper`, and applies Burnside's lemma to `total`
 * (total.c). Options: threads, progress. Errors: as for nq_audit_symmetry. */
nq_status nqi_symmetry(nq_u128 total, nq_part *half_turn, nq_part *keeper,
                       const nq_options *options, nq_symmetry *symmetry);

#endif
