/* Naming a bug: run each one at the student's N, and see which print the same.
 *
 * A list of boards is known by its digest, the sum of a hash of each, so order does not matter. */
#include "base/random.h"
#include "lib/board/partial.h"
#include "lib/bugs/faulty.h"

#include <assert.h>
#include <string.h>

/* A board's value is the sum of its rows' masks, each times the next power of this. */
#define ROW_FACTOR UINT64_C(0xD1342543DE82EF95)

static uint64_t hash(uint64_t value)
{
    return random_next(&(random_source){value});
}

static uint64_t value_of(const uint64_t *rows, uint32_t size)
{
    uint64_t value = 0;
    for (uint32_t row = size; row-- > 0;)
        value = (value + rows[row]) * ROW_FACTOR;
    return value;
}

void nq_evidence_add(nq_evidence *evidence, const uint64_t *rows, uint32_t size)
{
    if (evidence->boards++ == 0) {
        evidence->board_size = size;
        for (uint32_t row = 0; row < size && size <= NQ_MAX_BUG_SIZE; row++)
            evidence->first[row] = (uint32_t)rows[row];
    }
    if (size <= NQ_MAX_BUG_SIZE)
        evidence->digest += hash(value_of(rows, size));
}

/* ---- Replaying one bug ----------------------------------------------------------------------- */

/* How the same search may print its boards. A list may show an unfilled row as 0. If its columns
 * count from 1, that makes them seem to count from 0, and moves every queen one to the right. */
enum { AS_SEARCHED, TRANSPOSED, ZERO_FILLED, SHIFTED, VIEWS };

typedef struct replay {
    faulty search;
    uint64_t work; /* the calls that it may yet make */
    bool is_steady;
    uint64_t boards, enough; /* the digests take in so many; it stops past so many */
    uint64_t count, digests[VIEWS];
    uint64_t factors[WIDEST], unfilled;
    uint64_t grid[WIDEST], values[ZERO_FILLED]; /* what is printed, and its values */
} replay;

static void flip_square(replay *r, uint32_t row, uint32_t column)
{
    assert(column <= r->search.size);
    if (column == r->search.size) /* off the board, so not seen */
        return;
    r->grid[row] ^= UINT64_C(1) << column;
    const uint64_t sign = r->grid[row] >> column & 1 ? 1 : UINT64_MAX;
    r->values[AS_SEARCHED] += sign * (r->factors[row] << column);
    r->values[TRANSPOSED] += sign * (r->factors[column] << row);
}

static void print_board(replay *r)
{
    if (r->count++ >= r->boards)
        return;
    r->digests[AS_SEARCHED] += hash(r->values[AS_SEARCHED]);
    r->digests[TRANSPOSED] += hash(r->values[TRANSPOSED]);
    if (!r->unfilled)
        return;
    uint64_t shifted[WIDEST];
    for (uint32_t row = 0; row < r->search.size; row++)
        shifted[row] = r->grid[row] << 1 & all_columns(r->search.size);
    r->digests[ZERO_FILLED] += hash(r->values[AS_SEARCHED] + r->unfilled);
    r->digests[SHIFTED] += hash(value_of(shifted, r->search.size) + r->unfilled);
}

static void flip_mirror(replay *r)
{
    for (uint32_t row = 0; row < r->search.size; row++) {
        flip_square(r, row, r->search.columns[row]);
        flip_square(r, row, r->search.size - 1 - r->search.columns[row]);
    }
}

static bool report(replay *r)
{
    print_board(r);
    if (r->search.mistake->mirrors) {
        flip_mirror(r);
        print_board(r);
        flip_mirror(r);
    }
    return r->count <= r->enough && !r->search.mistake->stops;
}

static inline uint64_t safe_among(const faulty *f, uint32_t row, uint64_t columns)
{
    uint64_t safe = 0;
    for (; columns; columns &= columns - 1) {
        const uint32_t column = (uint32_t)__builtin_ctzll(columns);
        safe |= (uint64_t)!faulty_refuses(f, row, column) << column;
    }
    return safe;
}

/* False once it has stopped. Unless a bug lets a row's flags change during its loop, the row is
 * tested in one go, but for the `taken` columns, and a last row need only be counted. */
static bool place_row(replay *r, uint32_t row, uint64_t columns, uint64_t taken)
{
    faulty *f = &r->search;
    const mistake *m = f->mistake;
    if (row >= f->end_row)
        return report(r);
    if (r->work == 0 || --r->work == 0)
        return false;
    if (r->is_steady)
        columns = safe_among(f, row, f->heeded[row][0] == UINT32_MAX ? columns & ~taken : columns);
    if (r->is_steady && row + 1 == f->end_row && r->count >= r->boards) {
        r->count += (uint64_t)__builtin_popcountll(columns) << m->mirrors;
        return r->count <= r->enough;
    }
    for (; columns; columns &= columns - 1) {
        const uint32_t column = (uint32_t)__builtin_ctzll(columns);
        if (!r->is_steady && faulty_refuses(f, row, column)) {
            if (m->breaks)
                break;
            continue;
        }
        if (r->boards && !(r->grid[row] >> column & 1))
            flip_square(r, row, column);
        const uint64_t next = faulty_place(f, row, column);
        if (!place_row(r, row + 1, next, taken | UINT64_C(1) << column))
            return false;
        faulty_remove(f, row, column);
        if (r->boards && !m->keeps_grid)
            flip_square(r, row, column);
        if (m->returns)
            break;
    }
    return true;
}

/* A program keeps a fixed queen's row to her square, and leaves the rest to its usual test. */
static void begin_search(faulty *f, const nq_problem *problem, nq_bug bug)
{
    nqi_faulty_begin(f, bug, problem->size);
    for (nq_square at = {0, 0}; problem->squares && at.row < f->size; at.row++)
        for (at.column = 0; at.column < f->size; at.column++) {
            if (nq_problem_has_queen(problem, at))
                f->tried[at.row] &= UINT64_C(1) << at.column;
            if (nq_problem_has_block(problem, at))
                f->tried[at.row] &= ~(UINT64_C(1) << at.column);
        }
}

/* `r` holds the limits. Afterwards its `work` is 0 if they cut the search short. */
static void run_replay(replay *r, const nq_problem *problem, nq_bug bug)
{
    faulty *f = &r->search;
    begin_search(f, problem, bug);
    const mistake *m = f->mistake;
    r->is_steady = !(m->uncleared || m->clears_shared_flags || m->breaks || m->returns ||
                     m->stops || m->keeps_grid);
    for (uint32_t row = 0; row < f->size; row++) {
        r->factors[row] = ROW_FACTOR * (row ? r->factors[row - 1] : 1);
        r->unfilled += row < f->first_row || row >= f->end_row ? r->factors[row] : 0;
    }
    place_row(r, f->first_row, f->tried[f->first_row], 0);
}

/* ---- One bug against one run ----------------------------------------------------------------- */

typedef enum likeness {
    UNLIKE,
    UNDECIDED,    /* the replay would take too long */
    BEGINS_ALIKE, /* the run's boards are the bug's first ones */
    ALIKE
} likeness;

/* In calls. Every bug gets a glance, which covers the right search at N = 10. One that may
 * print about as many boards as the run is given enough for N! there, or the right search at 12. */
enum { GLANCE = 40000, LONG_LOOK = 7000000, LARGEST_LOOKED_AT = 12 };

/* Whether Knuth's estimate, from random paths down the tree, comes near a number of boards. It
 * holds only where a path does not depend on those before it. */
static bool may_print(const nq_problem *problem, nq_bug bug, uint64_t boards)
{
    enum { PATHS = 1000, STANDARD_ERRORS = 6 };
    random_source source = {0};
    faulty f;
    begin_search(&f, problem, bug);
    double sum = 0, squares = 0;
    for (int path = 0; path < PATHS; path++) {
        double leaves = 1 + f.mistake->mirrors;
        memset(f.holders, 0, sizeof f.holders);
        for (uint32_t row = f.first_row; row < f.end_row && leaves > 0; row++) {
            uint64_t safe = safe_among(&f, row, f.tried[row]);
            const uint32_t count = (uint32_t)__builtin_popcountll(safe);
            for (uint32_t passed = random_below(&source, count); passed; passed--)
                safe &= safe - 1;
            leaves *= count;
            faulty_place(&f, row, safe ? (uint32_t)__builtin_ctzll(safe) : 0);
        }
        sum += leaves;
        squares += leaves * leaves;
    }
    const double mean = sum / PATHS, miss = mean - (double)boards;
    const double variance = (squares / PATHS - mean * mean) / PATHS;
    return miss * miss <= STANDARD_ERRORS * STANDARD_ERRORS * variance + mean * mean / 1e4;
}

static bool is_one_solution(const nq_problem *problem, const nq_evidence *e)
{
    uint32_t columns[NQ_MAX_BUG_SIZE];
    uint64_t allowed[NQ_MAX_BUG_SIZE], scratch[NQ_MAX_BUG_SIZE];
    nqi_problem_allowed(problem, allowed);
    for (uint32_t row = 0; row < e->size; row++) {
        if (__builtin_popcount(e->first[row]) != 1 || !(e->first[row] & allowed[row]))
            return false;
        columns[row] = (uint32_t)__builtin_ctz(e->first[row]);
    }
    nq_square first, second;
    return e->boards == 1 && !nqi_first_attack(problem, columns, scratch, &first, &second);
}

static bool is_one_board_again(const nq_evidence *e)
{
    uint64_t rows[NQ_MAX_BUG_SIZE];
    for (uint32_t row = 0; row < e->size; row++)
        rows[row] = e->first[row];
    return e->digest == e->boards * hash(value_of(rows, e->size));
}

/* How many times over a run has each solution. Of totals, only a second search, an extra loop or
 * taking the rows in any order is believed. */
static uint64_t copies_in(const nq_evidence *e, uint64_t solutions)
{
    const uint64_t copies = solutions ? (e->boards ? e->boards : e->total) / solutions : 0;
    uint64_t orders = 1;
    for (uint32_t n = 2; n <= e->size; n++)
        orders *= n;
    return copies > 2 && (e->boards || copies == e->size || copies == orders) ? copies : 2;
}

/* Adds the bug to the set `transposed` if the boards are alike only in that view. */
static likeness compare(const nq_problem *problem, nq_bug bug, const nq_evidence *e,
                        uint64_t *transposed)
{
    const mistake *m = nqi_mistake(bug);
    const uint64_t count = e->has_total ? e->total : e->boards;
    if (e->boards && e->board_size != (m->size ? m->size : e->size - m->is_one_short))
        return UNLIKE;
    if (m->stops && e->boards) /* whatever its order of search */
        return count == 1 && is_one_solution(problem, e) && is_one_board_again(e) ? ALIKE : UNLIKE;
    replay r = {.work = GLANCE, .boards = e->boards, .enough = count};
    run_replay(&r, problem, bug);
    if (!r.work && e->size <= LARGEST_LOOKED_AT && count / e->size <= LONG_LOOK &&
        !m->clears_shared_flags && (m->repeats || may_print(problem, bug, count))) {
        r = (replay){.work = LONG_LOOK, .boards = e->boards, .enough = count};
        run_replay(&r, problem, bug);
    }
    const uint64_t copies = m->repeats ? copies_in(e, r.count) : 1;
    const bool is_whole = r.work && r.count * copies == count;
    if (!is_whole && (e->has_total || r.count < count || count == 0))
        return r.work ? UNLIKE : UNDECIDED;
    if (m->shares_board && e->boards)
        return is_whole && e->boards == count && count > 1 && is_one_board_again(e) ? ALIKE
                                                                                    : UNLIKE;
    int view = AS_SEARCHED;
    while (view < VIEWS && r.digests[view] * (e->boards > r.count ? copies : 1) != e->digest)
        view++;
    *transposed |= view == TRANSPOSED ? bit_of(bug) : 0;
    return view == VIEWS ? UNLIKE : is_whole ? ALIKE : BEGINS_ALIKE;
}

/* ---- All bugs against all runs --------------------------------------------------------------- */

typedef struct inquiry {
    uint64_t possible, shown; /* no run rules them out; a wrong run is what they print */
    uint64_t transposed;
    uint64_t boards; /* of the wrong runs that showed any */
    bool has_total;
    uint32_t size; /* of the first wrong run */
} inquiry;

static void weigh(inquiry *q, const nq_problem *given, const nq_evidence *e)
{
    const nq_problem empty = {.size = e->size}, *problem = given && given->squares ? given : &empty;
    const likeness right = e->is_wrong ? compare(problem, 0, e, &q->transposed) : UNLIKE;
    uint64_t sets[ALIKE + 1] = {0};
    FOR_EACH_BIT(bug, q->possible)
        sets[compare(problem, bug, e, &q->transposed)] |= bit_of(bug);
    /* The fault is of another sort if the right search prints the same: a beginning proves nothing
     * when it is the right one's too, nor when other bugs account for a whole list. */
    if (right == ALIKE)
        return;
    q->possible &= ~sets[UNLIKE];
    if (right == BEGINS_ALIKE || (sets[ALIKE] && e->boards > 1))
        q->possible &= ~sets[BEGINS_ALIKE];
    if (e->is_wrong) {
        q->shown |= sets[ALIKE] | sets[BEGINS_ALIKE];
        q->size = q->size ? q->size : e->size;
        q->boards += e->boards;
        q->has_total |= e->has_total;
    }
}

/* Into how many groups the candidates fall at this size, by their totals or by all their boards. */
static int groups_at(uint64_t candidates, uint32_t size, bool by_total)
{
    uint64_t seen[64];
    int groups = 0;
    FOR_EACH_BIT(bug, candidates) {
        replay r = {.work = GLANCE, .boards = by_total ? 0 : UINT64_MAX, .enough = UINT64_MAX};
        run_replay(&r, &(nq_problem){.size = size}, bug);
        const mistake *m = r.search.mistake;
        seen[groups] = (r.count << m->repeats) + (m->shares_board ? 0 : r.digests[AS_SEARCHED]);
        int same = 0;
        while (seen[same] != seen[groups])
            same++;
        groups += same == groups;
    }
    return groups;
}

static void find_what_would_tell(nq_diagnosis *d)
{
    int most = groups_at(d->candidates, d->size, d->by_total);
    d->boards_would_tell = groups_at(d->candidates, d->size, false) > (d->by_total ? most : 1);
    for (uint32_t size = 4; size <= 8; size++) {
        const int groups = groups_at(d->candidates, size, d->by_total);
        d->telling_size = groups > most ? size : d->telling_size;
        most = groups > most ? groups : most;
    }
}

static bool is_usable(const nq_evidence *e)
{
    return e->size >= 1 && e->size <= NQ_MAX_BUG_SIZE;
}

/* The N that a program solves whatever it is given, or 0. It shows by right boards of another size
 * than a slip by one would give, or by one answer at several sizes. */
static uint32_t fixed_size_in(const nq_evidence *runs, size_t count)
{
    const nq_evidence *first = NULL;
    uint32_t fixed = 0, sizes = 0;
    for (const nq_evidence *e = runs; e < runs + count; e++) {
        if (!is_usable(e))
            continue;
        first = first ? first : e;
        if (e->board_size != first->board_size || (!e->boards && e->total != first->total))
            return 0;
        fixed = e->boards ? e->board_size : !e->is_wrong && e->total > 1 ? e->size : fixed;
        sizes += e == first || e->size != first->size;
    }
    if (sizes != 1 || !first->boards)
        return sizes > 1 ? fixed : 0;
    nq_evidence own = *first;
    own.size = fixed;
    const nq_problem empty = {.size = fixed};
    return fixed != first->size && fixed + 1 != first->size && is_usable(&own) &&
                   (is_one_solution(&empty, &own) ||
                    compare(&empty, 0, &own, &(uint64_t){0}) >= BEGINS_ALIKE)
               ? fixed
               : 0;
}

nq_status nq_diagnose(const nq_problem *problem, const nq_evidence *runs, size_t count,
                      nq_diagnosis *diagnosis)
{
    *diagnosis = (nq_diagnosis){0};
    for (const nq_evidence *e = runs; e < runs + count; e++)
        if (e->size && problem && problem->squares && e->size != problem->size)
            return NQ_ERROR_ARGUMENT;
    inquiry q = {0};
    for (nq_bug bug = 1; nq_bug_name(bug) && (!problem || problem->rules == NQ_RULES_QUEENS); bug++)
        q.possible |= UINT64_C(1) << bug;
    const uint32_t fixed = q.possible ? fixed_size_in(runs, count) : 0;
    for (const nq_evidence *e = runs; fixed && e < runs + count; e++)
        if (e->is_wrong && is_usable(e) && e->size != fixed) {
            *diagnosis = (nq_diagnosis){.bug = NQ_BUG_FIXED_SIZE,
                                        .number = fixed,
                                        .candidates = UINT64_C(1) << NQ_BUG_FIXED_SIZE,
                                        .size = e->size,
                                        .by_total = !e->boards};
            return NQ_OK;
        }
    /* The wrong runs come first, so that right work costs nothing, and the smallest first. */
    for (uint32_t size = 1; size <= NQ_MAX_BUG_SIZE; size++)
        for (const nq_evidence *e = runs; e < runs + count && q.possible; e++)
            if (e->size == size && e->is_wrong)
                weigh(&q, problem, e);
    for (const nq_evidence *e = runs; e < runs + count && q.possible & q.shown; e++)
        if (is_usable(e) && !e->is_wrong)
            weigh(&q, problem, e);

    nq_diagnosis d = {.candidates = q.possible & q.shown, .size = q.size, .by_total = !q.boards};
    d.transposed = d.candidates && !(d.candidates & ~q.transposed);
    if (__builtin_popcountll(d.candidates) == 1) {
        const nq_bug only = (nq_bug)__builtin_ctzll(d.candidates);
        const mistake *m = nqi_mistake(only);
        /* One wrong board may be a slip, or the first of a program with more bugs than one. */
        d.boards_would_tell = q.boards == 1 && !q.has_total && !m->stops;
        d.bug = d.boards_would_tell ? NQ_BUG_NONE : nq_bug_kind(only);
        d.bug = d.transposed && d.bug == NQ_BUG_UNTRIED_ROW ? NQ_BUG_UNTRIED_COLUMN : d.bug;
        const bool is_last = d.bug >= NQ_BUG_UNTRIED_ROW && d.bug <= NQ_BUG_UNTRIED_START &&
                             (m->rows | m->columns | m->starts) != BUT_FIRST;
        d.number = is_last ? d.size - 1 : m->size;
    } else if (d.candidates) {
        find_what_would_tell(&d);
    }
    if (d.candidates)
        *diagnosis = d;
    return NQ_OK;
}
