/* The bitmask engine's inner loop, written once for any number of lanes. Whoever includes it has
 * defined:
 *
 *     word, lanes            one board's mask; and several side by side, aligned as one
 *     WORDS                  the member of a waiting_row that holds such words
 *     TARGET                 the attributes of a function on lanes
 *     spread(mask)           the same in every lane
 *     in_both(a, b)          the set of lanes, a bit each, in which neither is 0
 *     pack(to, values, set)  stores the lanes of a set together, and perhaps others after them
 */

/* NOLINTNEXTLINE(bugprone-sizeof-expression): with one lane, the types are the same. */
enum { WIDTH = sizeof(lanes) / sizeof(word), PATH_END = PATH + sizeof(uint64_t) / sizeof(word) };

/* A partial board in each lane. */
typedef struct boards {
    lanes field[FIELDS];
} boards;

/* Each board puts a queen on the square in `queen`, if any, and goes on to its next open row. */
TARGET ALWAYS_INLINE boards step_down(nq_rules rules, boards from, lanes queen, const descent *way)
{
    const lanes taken = from.field[TAKEN] | queen, gap = spread(way->gap);
    const lanes left = from.field[LEFT] | queen, right = from.field[RIGHT] | queen;
    boards to = from;
    to.field[TAKEN] = taken;
    to.field[LEFT] = left >> gap;
    to.field[RIGHT] = right << gap;
    if (rules == NQ_RULES_TORUS) { /* what leaves by one edge comes in by the other */
        const lanes back = spread(way->size - way->gap), all = spread(all_columns(way->size));
        to.field[LEFT] = all & (to.field[LEFT] | left << back);
        to.field[RIGHT] = all & (to.field[RIGHT] | right >> back);
    }
    to.field[OPEN] = spread(way->allowed) & ~(taken | to.field[LEFT] | to.field[RIGHT]);
    if (rules == NQ_RULES_SUPER) {
        const lanes leap = spread(way->leap[0]), ahead = spread(way->leap[1]);
        to.field[OPEN] &= ~(from.field[LEAPT] | queen << leap | queen >> leap);
        to.field[LEAPT] = queen << ahead | queen >> ahead;
    }
    return to;
}

/* Stores the boards in a set of lanes, from place `at` on, and returns how many they are. */
TARGET ALWAYS_INLINE size_t store(nq_rules rules, size_t fields, waiting_row *row, size_t at,
                                  boards all, unsigned set)
{
#pragma GCC unroll 8 /* so that the fields stay in registers, below -O3 too */
    for (size_t f = 0; f < fields; f++)
        if (f != LEAPT || rules == NQ_RULES_SUPER)
            pack(&row->WORDS[f][at], all.field[f], set);
    return WIDTH > 1 ? (size_t)__builtin_popcount(set) : set;
}

/* Only the first so many fields are kept, as a count needs no path. */
TARGET ALWAYS_INLINE void advance_by(nq_rules rules, size_t fields, waiting_row *restrict from,
                                     waiting_row *restrict to, size_t count, const descent *ways)
{
    const descent way = ways[0], way_after = ways[1];
    const size_t end = from->count;
    size_t kept = end - count, added = to->count;
    for (size_t i = kept; i < end; i += WIDTH) {
        boards old = {{spread(0)}};
#pragma GCC unroll 8
        for (size_t f = 0; f < fields; f++)
            old.field[f] = *(const lanes *)&from->WORDS[f][i];
        const lanes queen = old.field[OPEN] & -old.field[OPEN];
        const boards next = step_down(rules, old, queen, &way);
        const boards after = step_down(rules, next, spread(0), &way_after);
        old.field[OPEN] ^= queen;
        for (size_t f = PATH; f < fields; f++)
            old.field[f] += spread(way.path_step >> 32 * (f - PATH));

        const unsigned in_use = end - i < WIDTH ? (1U << (end - i)) - 1 : (1U << WIDTH) - 1;
        kept += store(rules, fields, from, kept, old,
                      in_use & in_both(old.field[OPEN], old.field[OPEN]));
        added += store(rules, fields, to, added, next,
                       in_use & in_both(next.field[OPEN], after.field[OPEN]));
    }
    from->count = kept;
    to->count = added;
}

/* An advance_fn. */
TARGET static void advance(nq_rules rules, waiting_row *from, waiting_row *to, size_t count,
                           const descent *ways)
{
    if (ways->path_step)
        WITH_LANE_RULES(rules, advance_by, PATH_END, from, to, count, ways);
    else
        WITH_LANE_RULES(rules, advance_by, PATH, from, to, count, ways);
}
