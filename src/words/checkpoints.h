/* Parts of a count, and what can be wrong with their checkpoint files, in words. */
#ifndef NQ_WORDS_CHECKPOINTS_H
#define NQ_WORDS_CHECKPOINTS_H

#include "words/text.h"

short_text count_text(nq_u128 count);

/* Parts `first` to `last` of `parts`: "2/4" or "1-3/8". */
short_text range_text(uint32_t first, uint32_t last, uint32_t parts);
short_text shard_text(const nq_part *part);

/* Such as "part 2/4 of N = 18". */
short_text part_text(const nq_part *part);

/* "half" or "quarter"; NULL for a numbering of all the solutions. */
const char *turn_name(nq_numbering numbering);

/* How much is counted, rounded down so that unfinished work never shows 100. */
double percent_done(uint64_t units, uint64_t units_left);

/* The next author, from `*index` on, who had a hand in a block of the part; NULL after the last. */
const nq_author *next_author(const nq_part *part, uint32_t block, uint32_t *index);

/* Why a file was refused. `wanted` is the part that nq_part_keep was given, or NULL. */
short_text checkpoint_refusal(const char *path, nq_part_fault fault, const nq_part *wanted);

/* A fault that an audit of these parts, from these files, has found. */
short_text checkpoint_finding(const nq_finding *found, nq_part *const *parts,
                              const char *const *paths);

#endif
