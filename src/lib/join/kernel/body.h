/* The kernels' algorithms, written once. A kernel's file includes this after defining:
 *
 *   KERNEL        the name to give it
 *   vector        some lanes of 16 bits, on which C's operators work
 *   least         the smaller of two numbers, in each lane
 *   add_up        the sum of two square_rows, which saturates
 *   count_bits    the set bits of each byte
 *   right_shifts  what shift_right needs to move the even and the odd lanes down by 1 to 15 bits.
 *                 One that is to move by 0 may be cleared instead
 *   word, words   the narrowest number that packs quickly, of 16 or 32 bits, and a vector of them
 *   packing_of    a `packing`, which has the `count` of the words that are not 0 (those of 32 bits
 *                 are then all ones)...
 *   pack          ...and stores those words of any vector side by side, and then anything
 */
#include <stdlib.h>
#include <string.h>

#define INLINE static inline __attribute__((always_inline))
#ifdef __clang__
#define UNROLLED /* it would unroll before it knew the lengths, and needs no telling after */
#else
#define UNROLLED _Pragma("GCC unroll 16")
#endif

INLINE vector load(const void *from)
{
    vector loaded;
    memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

INLINE void store(void *to, vector v)
{
    memcpy(to, &v, sizeof v);
}

/* ---- The search ---- */

enum {
    LANES = sizeof(vector) / 2,
    FIELDS = sizeof(word) / 2,            /* in a word, the even one low */
    NODES = LANES / FIELDS,               /* in a vector */
    MOST_WORDS = MAX_QUEENS / FIELDS + 1, /* in a node */
    BATCH_NODES = BATCH_ROOTS * FIELDS
};
typedef word word_list[2 * BATCH_NODES + 3 * MAX_LANES];
typedef uint32_t pairs __attribute__((vector_size(sizeof(vector))));
typedef int32_t signed_pairs __attribute__((vector_size(sizeof(vector))));
typedef uint64_t long_words __attribute__((vector_size(sizeof(vector))));

/* A level has a list for each word of its nodes. Gaps between levels would cost a tenth more. */
INLINE word_list *lists_of(search *s, size_t level)
{
    return (word_list *)s->nodes + level * (level + 1) / 2;
}

/* Keeps the words that have no empty field. */
INLINE packing living(vector fields, const search *s)
{
    return packing_of(FIELDS == 1 ? (words)fields : (words)((words)(fields == 0) == 0), s);
}

/* A vector of nodes that is on its way to a level, and where that level ends. */
typedef struct parcel {
    words fields[MOST_WORDS];
    packing kept;
    size_t end;
} parcel;

INLINE void deliver(search *s, size_t level, parcel *nodes)
{
    UNROLLED
    for (size_t w = 0; w <= level / FIELDS; w++)
        pack(lists_of(s, level)[w] + nodes->end, nodes->kept, nodes->fields[w]);
    nodes->end += nodes->kept.count;
}

INLINE void deliver_both(search *s, size_t level, parcel *parents, parcel *children)
{
    deliver(s, level, parents);
    if (level > 1)
        deliver(s, level - 1, children);
}

/* Gives each of a level's newest nodes a child: a queen on its next row's first free square. A
 * child that has a row with no free square is dropped, and so is a parent with no square left to
 * try. `level` is a constant wherever this is inlined, so the inner loops unroll. */
INLINE void branch(search *s, size_t level)
{
    word_list *const own = lists_of(s, level), *const hits = lists_of(s, 0);
    const size_t end = s->waiting[level], last = level / FIELDS, place = level % FIELDS * 16;
    const size_t child_words = (level - 1) / FIELDS + 1;
    const size_t first = end > BATCH_NODES ? (end - BATCH_NODES) / NODES * NODES : 0;
    vector lefts[MOST_WORDS], rights[MOST_WORDS];
    UNROLLED
    for (size_t w = 0; w < child_words; w++) {
        const int low = w ? abs(s->rows[level] - s->rows[FIELDS * w]) : 0;
        const int high = FIELDS > 1 ? abs(s->rows[level] - s->rows[FIELDS * w + 1]) : low;
        lefts[w] = (vector)((pairs){0} + (0x10001U | 1U << low | 0x10000U << high));
        rights[w] = right_shifts(low, high);
    }
    store(own[last] + end, (vector){0});
    /* Where packings come from a table, each round delivers the one before, and so never waits. */
    const bool late = FIELDS > 1;
    parcel parents = {.end = first}, children = {.end = s->waiting[level - 1]};
    for (size_t i = first; i < end; i += NODES) {
        words parent[MOST_WORDS];
        UNROLLED
        for (size_t w = 0; w <= last; w++)
            parent[w] = (words)load(own[w] + i);
        if (late)
            deliver_both(s, level, &parents, &children);
        const words open = parent[last] >> place & UINT16_MAX;
        const words rest = open & (open - 1), queen = open ^ rest;
        const vector queens = (vector)(queen | queen << (FIELDS - 1) * 16);
        vector alive = queens;
        UNROLLED
        for (size_t w = 0; w <= last; w++) {
            parents.fields[w] = parent[w] ^ (w < last ? (words){0} : queen << place);
            if (w == child_words)
                break;
            const vector attacked =
                w || FIELDS > 1 ? queens * lefts[w] | shift_right(queens, rights[w]) : queens;
            children.fields[w] = (parent[w] & ~(words)attacked) |
                                 (word)(w == last ? 0xFFFF0000 : 0); /* no field is there now */
            alive = least(alive, (vector)children.fields[w]);
        }
        parents.kept = packing_of(FIELDS == 1 ? rest : (words)((signed_pairs)rest > 0), s);
        if (level > 1)
            children.kept = living(alive, s);
        else
            store(*hits + (i - first), (vector)(((~parent[0] & UINT16_MAX) | queen) >> 1));
        if (!late)
            deliver_both(s, level, &parents, &children);
    }
    if (late)
        deliver_both(s, level, &parents, &children);
    s->tries += end - first;
    s->waiting[level] = (uint32_t)parents.end;
    s->waiting[level - 1] = (uint32_t)children.end;
    if (level == 1) { /* whose children are all hits */
        uint32_t *const counters = s->counters;
        UNROLLED
        for (size_t i = 0; i < end - first; i++)
            counters[(*hits)[i]]++;
        s->hits += end - first;
    }
}

/* Diagonals need 32 bits, so fields are made in pairs: two of one root, or one each of two. */
INLINE void add_roots(search *s, root_list roots, uint32_t first_field, size_t top)
{
    enum { AT_ONCE = sizeof(vector) / sizeof(signature), APART = NODES - 2 * AT_ONCE };
    long_words places = {0}; /* which root each lane has */
    for (uint64_t i = 0; i < AT_ONCE; i++)
        places[i] = (i + ((i + AT_ONCE) << 32)) * 0x10001 + APART * 0x1000000010000;
    uint32_t rows[MAX_QUEENS + 2], allowed[MOST_WORDS];
    UNROLLED
    for (size_t f = 0; f <= (top | 1); f++)
        rows[f] = s->rows[f];
    UNROLLED
    for (size_t f = 0; f <= top; f += FIELDS) {
        const uint32_t low = f ? s->allowed[f] : first_field;
        allowed[f / FIELDS] = low | (FIELDS == 1 ? low : f < top ? s->allowed[f + 1] : ~0U) << 16;
    }
    parcel made = {.end = s->waiting[top]};
    for (size_t first = 0; first < roots.count; first += NODES) {
        pairs down[2], up[2];
        UNROLLED
        for (size_t half = 0; half < 2; half++) {
            const signature *some = roots.placements + first + half * APART;
            const long_words a = (long_words)load(some), b = (long_words)load(some + AT_ONCE);
            down[half] = SHIFTED((pairs)((a & UINT32_MAX) | b << 32), roots.shifts[0]);
            up[half] = SHIFTED((pairs)(a >> 32 | b >> 32 << 32), roots.shifts[1]);
        }
        vector alive = (vector)((vector)places < (uint16_t)(roots.count - first));
        UNROLLED
        for (size_t w = 0; w <= top / FIELDS; w++) {
            pairs attacked = {0};
            UNROLLED
            for (size_t half = 0; half < 2; half++) {
                const size_t f = FIELDS * w + half % FIELDS;
                if (f && f <= top)
                    attacked |= ((down[half] >> (MAX_SIDE - 1 - rows[f]) | up[half] >> rows[f]) &
                                 UINT16_MAX)
                                << half * 16;
            }
            alive = least(alive, (vector)(made.fields[w] = (words)(allowed[w] & ~attacked)));
        }
        made.kept = living(alive, s);
        deliver(s, top, &made);
    }
    s->waiting[top] = (uint32_t)made.end;
}

/* Each level has its own copy of those two. */
#define EACH_LEVEL(X) X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9) X(10) X(11) X(12)
_Static_assert(MAX_QUEENS == 12, "EACH_LEVEL names every level");

/* Branches until a level has fewer than `fewest` nodes, and those below it less than a batch. */
static void work_off(search *s, uint32_t level, uint32_t fewest)
{
#define BRANCH(constant)                                                                           \
    case constant:                                                                                 \
        branch(s, constant);                                                                       \
        break;
    for (uint32_t at = level; at <= level;) {
        if (s->waiting[at] < (at == level ? fewest : BATCH_NODES)) {
            at++;
            continue;
        }
        switch (at) {
            EACH_LEVEL(BRANCH)
        }
        at -= at > 1;
    }
}

static void search_from(search *s, root_list roots, uint32_t first_field)
{
#define ADD_ROOTS(constant)                                                                        \
    case constant:                                                                                 \
        add_roots(s, roots, first_field, constant);                                                \
        break;
    switch (s->top) {
        EACH_LEVEL(ADD_ROOTS)
    }
    work_off(s, s->top, BATCH_NODES);
}

static void finish_search(search *s)
{
    for (uint32_t level = s->top; level > 0; level--)
        work_off(s, level, 1);
}

/* ---- Products ---- */

typedef uint32_t square_pairs __attribute__((vector_size(2 * SQUARE)));

/* Three perfect shuffles transpose a square. */
INLINE void transpose_square(square_row rows[SQUARE])
{
    UNROLLED
    for (size_t round = 0; round < 3; round++) {
        square_row mixed[SQUARE];
        UNROLLED
        for (size_t i = 0; i < SQUARE / 2; i++) {
            const square_row a = rows[i], b = rows[i + SQUARE / 2];
            mixed[2 * i] = (square_row){a[0], b[0], a[1], b[1], a[2], b[2], a[3], b[3]};
            mixed[2 * i + 1] = (square_row){a[4], b[4], a[5], b[5], a[6], b[6], a[7], b[7]};
        }
        UNROLLED
        for (size_t i = 0; i < SQUARE; i++)
            rows[i] = mixed[i];
    }
}

/* Entry i of every run goes to `to + i * stride`. */
INLINE square_row turn_runs(uint16_t *to, size_t stride, const uint16_t *const runs[SQUARE],
                            size_t length)
{
    square_row bits = {0};
    for (size_t first = 0; first < length; first += SQUARE) {
        square_row square[SQUARE];
        UNROLLED
        for (size_t i = 0; i < SQUARE; i++) {
            memcpy(&square[i], runs[i] + first, sizeof *square);
            bits |= square[i];
        }
        transpose_square(square);
        UNROLLED
        for (size_t i = 0; i < SQUARE; i++)
            memcpy(to + (first + i) * stride, &square[i], sizeof *square);
    }
    return bits;
}

static uint16_t interleave(uint16_t (*counts)[SQUARE], const uint16_t *const runs[SQUARE],
                           size_t length)
{
    const uint16_t *own[SQUARE]; /* which no store can change */
    memcpy(own, runs, sizeof own);
    const square_row bits = turn_runs(*counts, SQUARE, own, length);
    return bits[0] | bits[1] | bits[2] | bits[3] | bits[4] | bits[5] | bits[6] | bits[7];
}

static void multiply(const count_table *table, const column_pair *columns, size_t count,
                     uint64_t sums[SQUARE])
{
    /* So many products are sure to add up within 32 bits. */
    const size_t at_once = UINT32_MAX / ((uint32_t)table->bits[0] * table->bits[1] + 1);
    memset(sums, 0, SQUARE * sizeof *sums);
    for (size_t next = 0; next < count;) {
        square_pairs low = {0}, high = {0};
        for (const size_t end = count - next < at_once ? count : next + at_once; next < end;
             next++) {
            square_pairs black, white;
            memcpy(&black, table->counts[0][columns[next].offsets[0]], sizeof black);
            memcpy(&white, table->counts[1][columns[next].offsets[1]], sizeof white);
            low += (black & UINT16_MAX) * (white & UINT16_MAX);
            high += (black >> 16) * (white >> 16);
        }
        const bool low_first = ((square_row)(square_pairs){1})[0];
        for (size_t i = 0; i < SQUARE; i++)
            sums[i] += (i % 2 != low_first ? low : high)[i / 2];
    }
}

/* ---- Probing ---- */

enum { BYTES = sizeof(vector), WORD_BITS = 16, MOST_COUNTS = UINT8_MAX / BYTE_ROOTS };
typedef vector probe_table[MAX_SIDE * PART_STRIDE];

/* Transposes the 16 by 16 bits in each lane. */
INLINE void transpose_bits(vector rows[WORD_BITS][4], size_t part)
{
    UNROLLED
    for (uint32_t step = 0; step < 4; step++) {
        const uint32_t by = 8U >> step;
        const uint16_t low = (uint16_t)(UINT16_MAX / ((1U << by) + 1));
        UNROLLED
        for (uint32_t pair = 0; pair < WORD_BITS / 2; pair++) {
            const uint32_t at = pair + (pair & -by);
            const vector differ = (rows[at][part] >> by ^ rows[at + by][part]) & low;
            rows[at + by][part] ^= differ;
            rows[at][part] ^= differ << by;
        }
    }
}

/* Stores BYTE_ROOTS shifted signatures. Past the list's end, they take every diagonal. */
INLINE void shift_roots(uint16_t *to, const root_list *roots)
{
    enum { AT_ONCE = sizeof(vector) / sizeof(signature) };
    static const signature past_end[2 * BYTE_ROOTS] = {
        [BYTE_ROOTS] = ~0ULL, ~0ULL, ~0ULL, ~0ULL, ~0ULL, ~0ULL, ~0ULL, ~0ULL};
    UNROLLED
    for (size_t i = 0; i < BYTE_ROOTS; i += AT_ONCE) {
        const pairs own = (pairs)load(roots->placements + i);
        const long_words moved =
            ((long_words)SHIFTED(own, roots->shifts[0]) & UINT32_MAX) |
            ((long_words)SHIFTED(own, roots->shifts[1]) & ~(signature)UINT32_MAX);
        store(to + 4 * i, (vector)moved | load(past_end + BYTE_ROOTS - roots->count + i));
    }
}

/* Sets taken[d % WORD_BITS][d / WORD_BITS] to the roots that take diagonal d. The lanes' low bytes
 * have the first LANES lists. */
INLINE void slice_roots(const probe_job *job, vector taken[WORD_BITS][4])
{
    for (size_t lane = 0; lane < LANES; lane += SQUARE) {
        uint16_t parts[SQUARE][4 * WORD_BITS];
        const uint16_t *runs[SQUARE];
        for (size_t i = 0; i < SQUARE; i++) {
            shift_roots(parts[i], &job->roots[lane + i]);
            shift_roots(parts[i] + (size_t)4 * BYTE_ROOTS, &job->roots[LANES + lane + i]);
            runs[i] = parts[i];
        }
        turn_runs((uint16_t *)taken + lane, LANES, runs, sizeof *parts / sizeof **parts);
    }
    for (size_t part = 0; part < 4; part++)
        transpose_bits(taken, part);
}

/* For each part, and each two columns: the roots that attack neither of its squares. */
INLINE void fill_tables(const probe_job *job, probe_table *tables, size_t parts)
{
    vector taken[WORD_BITS][4];
    slice_roots(job, taken);
    line_set rows = job->rows;
    for (size_t part = 0; part < parts; part++) {
        vector safe[2][MAX_SIDE];
        size_t widths[2];
        for (size_t i = 0; i < 2; i++, rows &= rows - 1) {
            /* A missing row is one with a single square, which is safe from everything. */
            safe[i][0] = ~(vector){0};
            widths[i] = rows ? job->width : 1;
            for (size_t column = 0; rows && column < job->width; column++) {
                const size_t row = (size_t)__builtin_ctz(rows);
                const size_t down = column + MAX_SIDE - 1 - row, up = column + row;
                safe[i][column] = ~(taken[down % WORD_BITS][down / WORD_BITS] |
                                    taken[up % WORD_BITS][2 + up / WORD_BITS]);
            }
        }
        for (size_t second = 0; second < widths[1]; second++)
            for (size_t column = 0; column < widths[0]; column++)
                tables[part][second * PART_STRIDE + column] = safe[0][column] & safe[1][second];
    }
}

INLINE void try_probes(const probe_job *job, size_t parts)
{
    probe_table tables[PROBE_PARTS];
    fill_tables(job, tables, parts);
    const probe *const probes = job->probes;
    uint16_t *counts = job->scratch;
    for (const cell_range *cell = job->cells, *last = cell + job->cell_count; cell < last;
         cell++, counts += BYTES) {
        const probe *next = probes + cell->start, *const end = next + cell->count;
        vector low = {0}, high = {0}; /* at most BYTE_ROOTS * 6! */
        while (next < end) {
            const probe *const stop = end - next > MOST_COUNTS ? next + MOST_COUNTS : end;
            vector hits = {0};
            for (; next < stop; next++) {
                vector fit = ~(vector){0};
                UNROLLED
                for (size_t part = 0; part < parts; part++)
                    fit &= load((const char *)tables[part] +
                                next->parts[part] * (sizeof(vector) / PROBE_UNIT));
                hits += count_bits(fit);
            }
            low += hits & UINT8_MAX;
            high += hits >> 8;
        }
        store(counts, low);
        store(counts + LANES, high);
    }
}

static void count_probes(const probe_job *job)
{
    const size_t length = padded(job->cell_count);
    memset(job->scratch + (length - SQUARE) * BYTES, 0, sizeof(square_row) * BYTES);
    if (__builtin_popcount(job->rows) <= 4)
        try_probes(job, 2);
    else
        try_probes(job, PROBE_PARTS);
    for (size_t list = 0; list < BYTES; list += SQUARE) {
        uint16_t *tallies[SQUARE]; /* which no store can change */
        memcpy(tallies, job->tallies + list, sizeof tallies);
        const uint16_t *const scratch = job->scratch + list;
        for (size_t first = 0; first < length; first += SQUARE) {
            square_row square[SQUARE], had;
            UNROLLED
            for (size_t i = 0; i < SQUARE; i++)
                memcpy(&square[i], scratch + (first + i) * BYTES, sizeof *square);
            transpose_square(square);
            UNROLLED
            for (size_t i = 0; i < SQUARE; i++) {
                memcpy(&had, tallies[i] + first, sizeof had);
                had = add_up(had, square[i]);
                memcpy(tallies[i] + first, &had, sizeof had);
            }
        }
    }
}

const join_kernel KERNEL = {BYTES, search_from, finish_search, count_probes, interleave, multiply};
