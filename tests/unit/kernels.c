/* The join's units, under every kernel that this CPU has and any memory limit. */
#include "base/u128.h"
#include "lib/join/tally.h"
#include "lib/options.h"
#include "support.h"

#include <string.h>

enum { PLENTY = 1 << 30 };

/* A step so long that only the number of units is looked at. */
#define NO_UNIT UINT64_MAX

static bool carry_on(double done, void *context)
{
    (void)context;
    assert_true(done >= 0 && done < 1.001);
    return true;
}

typedef struct counter {
    nq_options options;
    nq_count_stats stats;
    join_plan *plan;
    join_worker *worker;
} counter;

static void start(counter *c, const nq_problem *problem, uint32_t numbering, nq_kernel kernel,
                  uint64_t memory)
{
    *c = (counter){.options = {.kernel = kernel, .memory = memory, .progress = carry_on},
                   .plan = nqi_join_plan_new(problem, numbering)};
    c->worker = nqi_join_worker_new(c->plan, &c->options, &c->stats);
    assert_true(c->plan && c->worker);
}

static void release(counter *c)
{
    nqi_join_worker_free(c->worker);
    nqi_join_plan_free(c->plan);
}

typedef struct tally {
    uint64_t total;
    uint64_t fingerprint; /* of every unit's sum, in order */
} tally;

/* Counts every `step`th unit. */
static tally count_units(const nq_problem *problem, nq_kernel kernel, uint64_t memory,
                         uint64_t step, uint32_t numbering)
{
    counter c;
    start(&c, problem, numbering, kernel, memory);
    tally found = {0, nqi_join_units(c.plan)};
    for (uint64_t number = step / 2; number < nqi_join_units(c.plan); number += step) {
        nq_u128 sum;
        assert_ok(nqi_join_count_piece(c.worker, (uint32_t)number, 0, 1, &sum));
        found.total += sum.lo;
        found.fingerprint = random_next(&(random_source){found.fingerprint + sum.lo});
    }
    release(&c);
    return found;
}

/* The next available kernel after `kernel`, or AUTO after the last. */
static nq_kernel next_kernel(nq_kernel kernel)
{
    while (++kernel <= NQ_KERNEL_NEON)
        if (nq_kernel_available(kernel))
            return kernel;
    return NQ_KERNEL_AUTO;
}

static void known_counts(void **state)
{
    (void)state;
    for (uint32_t size = 1; size <= 16; size++) {
        nq_problem *problem = empty_board(size);
        for (nq_kernel kernel = NQ_KERNEL_SCALAR; kernel; kernel = next_kernel(kernel))
            for (uint32_t numbering = 1; numbering <= JOIN_NEWEST_NUMBERING; numbering++)
                assert_int_equal(count_units(problem, kernel, PLENTY, 1, numbering).total,
                                 ALL_SOLUTIONS[size]);
        nq_problem_free(problem);
    }
}

static void random_problems_match_the_plain_search(void **state)
{
    (void)state;
    random_source source = {1};
    for (uint32_t round = 0; round < 300; round++) {
        nq_problem *problem = random_problem(&source, 1 + round % 11);
        const uint64_t wanted = plain_count(problem);
        const uint64_t memory = round % 2 ? PLENTY : NQ_MIN_MEMORY;
        for (nq_kernel kernel = NQ_KERNEL_SCALAR; kernel; kernel = next_kernel(kernel))
            assert_int_equal(count_units(problem, kernel, memory, 1, 1 + round / 2 % 3).total,
                             wanted);
        nq_problem_free(problem);
    }
}

/* One queen or block leaves a colour whole, which then slides as on an empty board. */
static void every_single_constraint_matches_the_plain_search(void **state)
{
    (void)state;
    for (uint32_t size = 9; size <= 10; size++)
        for (uint32_t i = 0; i < 2 * size * size; i++) {
            nq_problem *problem = empty_board(size);
            const nq_square square = {i / 2 / size, i / 2 % size};
            assert_ok((i % 2 ? nq_problem_add_queen : nq_problem_add_block)(problem, square));
            assert_int_equal(count_units(problem, nq_default_kernel(), PLENTY, 1, 1).total,
                             plain_count(problem));
            assert_int_equal(count_units(problem, nq_default_kernel(), PLENTY, 1, 3).total,
                             plain_count(problem));
            nq_problem_free(problem);
        }
}

static bool keep_rows(uint32_t first_row, const uint32_t *columns, uint32_t count, void *solution)
{
    memcpy((uint32_t *)solution + first_row, columns, count * sizeof *columns);
    return true;
}

/* Every row and column must keep the colour that it has in a random solution, whose top queens are
 * fixed. That leaves one cell in each quarter, yet uses every bit of a signature. */
static nq_problem *sparse_problem(random_source *source, uint32_t size)
{
    nq_problem *problem = empty_board(size);
    nq_options *options;
    uint32_t columns[NQ_MAX_COUNT_SIZE], white_columns = 0;
    assert_ok(nq_options_new(&options));
    nq_options_set_seed(options, random_next(source));
    assert_ok(nq_solve(problem, options, keep_rows, columns));
    nq_options_free(options);
    for (uint32_t row = 0; row < size; row++)
        white_columns |= (row + columns[row]) % 2 << columns[row];
    for (uint32_t i = 0; i < size * size; i++) {
        const nq_square square = {i / size, i % size};
        const uint32_t colour = (square.row + square.column) % 2;
        if (colour != (square.row + columns[square.row]) % 2 ||
            colour != (white_columns >> square.column & 1))
            assert_ok(nq_problem_add_block(problem, square));
    }
    for (uint32_t row = 0; row < size - 20; row++)
        assert_ok(nq_problem_add_queen(problem, (nq_square){row, columns[row]}));
    return problem;
}

static void the_largest_boards_match_the_plain_search(void **state)
{
    (void)state;
    random_source source = {2};
    for (uint32_t size = 23; size <= NQ_MAX_COUNT_SIZE; size++) {
        nq_problem *problem = sparse_problem(&source, size);
        const uint64_t wanted = plain_count(problem);
        assert_true(wanted > 0);
        for (nq_kernel kernel = NQ_KERNEL_SCALAR; kernel; kernel = next_kernel(kernel))
            assert_int_equal(count_units(problem, kernel, PLENTY, 1, 1).total, wanted);
        assert_int_equal(count_units(problem, nq_default_kernel(), NQ_MIN_MEMORY, 1, 3).total,
                         wanted);
        nq_problem_free(problem);
    }
}

/* Small limits cut a unit into many blocks. */
static void sums_depend_on_neither_kernel_nor_memory(void **state)
{
    (void)state;
    static const struct {
        uint32_t size, step, numbering;
    } samples[] = {{15, 5, 1}, {17, 41, 1}, {18, 71, 1}, {19, 397, 1}, {20, 811, 1}, {14, 1, 2},
                   {15, 3, 2}, {17, 11, 2}, {18, 9, 2},  {17, 23, 3},  {18, 13, 3},  {20, 211, 3}};
    for (size_t i = 0; i < LENGTH(samples); i++) {
        nq_problem *problem = empty_board(samples[i].size);
        const uint64_t step = samples[i].step;
        const tally wanted =
            count_units(problem, nq_default_kernel(), PLENTY, step, samples[i].numbering);
        assert_true(wanted.total > 0);
        for (nq_kernel kernel = NQ_KERNEL_SCALAR; kernel; kernel = next_kernel(kernel))
            assert_int_equal(
                count_units(problem, kernel, PLENTY, step, samples[i].numbering).fingerprint,
                wanted.fingerprint);
        for (uint64_t memory = NQ_MIN_MEMORY; memory < 8 << 20; memory *= 4)
            assert_int_equal(
                count_units(problem, nq_default_kernel(), memory, step, samples[i].numbering)
                    .fingerprint,
                wanted.fingerprint);
        nq_problem_free(problem);
    }
}

/* Saved files rely on these. If one changes, the change needs a new numbering. */
static void numbering_is_frozen(void **state)
{
    (void)state;
    static const struct {
        uint32_t numbering, size;
        bool constrained;
        uint64_t step, fingerprint;
    } frozen[] = {{1, 12, false, 1, 0xFB374E0C5CB3E05B},
                  {1, 13, false, 1, 0x35F956749A1E4B95},
                  {1, 14, false, 1, 0x4A7AC8965E020419},
                  {1, 15, false, 1, 0xCF9B5A407CDBC2A1},
                  {1, 13, true, 1, 0xA55929094034497E},
                  {1, 14, true, 1, 0x4B6A88CA1FF83576},
                  {1, 22, false, 6000, 0xC8B052FC16A02D6A},
                  {1, 23, false, 30000, 0x97F8FDDDEB354F7F},
                  {1, 28, false, NO_UNIT, 316341},
                  {1, 29, false, NO_UNIT, 1224668},
                  {1, 30, false, NO_UNIT, 19351273},
                  {1, 31, false, NO_UNIT, 75417331},
                  {1, 32, false, NO_UNIT, 75088753},
                  {2, 12, false, 1, 0x5632475231748963},
                  {2, 13, false, 1, 0xA84ACFD961384381},
                  {2, 14, false, 1, 0x962425F2389C763E},
                  {2, 16, false, 1, 0x01343330DD88EAA5},
                  {2, 17, false, 1, 0x673028E5E85F0FF8},
                  {2, 22, false, 90, 0x1EE3A354946D3D9B},
                  {2, 24, false, NO_UNIT, 625},
                  {2, 26, false, NO_UNIT, 7740},
                  {2, 28, false, NO_UNIT, 145992},
                  {2, 29, false, NO_UNIT, 18260730},
                  {2, 30, false, NO_UNIT, 13946120},
                  {2, 31, false, NO_UNIT, 314761047},
                  {2, 32, false, NO_UNIT, 253397788},
                  {2, 14, true, 1, 0x4B6A88CA1FF83576},
                  {3, 12, false, 1, 0x5632475231748963},
                  {3, 13, false, 1, 0xA84ACFD961384381},
                  {3, 14, false, 1, 0x962425F2389C763E},
                  {3, 16, false, 1, 0x3742BD2762040103},
                  {3, 17, false, 1, 0xA5CA9C570D2CE2D7},
                  {3, 22, false, 401, 0x4F8CD9672FA86D3C},
                  {3, 24, false, NO_UNIT, 3599},
                  {3, 28, false, NO_UNIT, 84152},
                  {3, 29, false, NO_UNIT, 736788},
                  {3, 30, false, NO_UNIT, 1722885},
                  {3, 31, false, NO_UNIT, 16478676},
                  {3, 32, false, NO_UNIT, 10172555},
                  {3, 14, true, 1, 0x28A05EBB3F8A9020}};
    for (size_t i = 0; i < LENGTH(frozen); i++) {
        nq_problem *problem = empty_board(frozen[i].size);
        if (frozen[i].constrained) {
            assert_ok(nq_problem_add_queen(problem, (nq_square){2, 5}));
            assert_ok(nq_problem_add_block(problem, (nq_square){0, 0}));
        }
        const tally found =
            count_units(problem, nq_default_kernel(), PLENTY, frozen[i].step, frozen[i].numbering);
        assert_int_equal(found.fingerprint, frozen[i].fingerprint);
        nq_problem_free(problem);
    }
}

static void pieces_add_up_to_their_unit(void **state)
{
    (void)state;
    for (uint32_t i = 0; i < 2 * JOIN_NEWEST_NUMBERING; i++) {
        nq_problem *problem = empty_board(15 + i % 2);
        counter c;
        start(&c, problem, 1 + i / 2, nq_default_kernel(), PLENTY);
        for (uint32_t unit = 0; unit < nqi_join_units(c.plan); unit++) {
            nq_u128 whole, part, sum = {0};
            const uint32_t pieces = 1 + unit % (nqi_join_most_pieces(c.plan, unit) + 1);
            assert_ok(nqi_join_count_piece(c.worker, unit, 0, 1, &whole));
            for (uint32_t piece = 0; piece < pieces; piece++) {
                assert_ok(nqi_join_count_piece(c.worker, unit, piece, pieces, &part));
                sum = u128_add(sum, part);
            }
            assert_true(u128_equal(sum, whole));
        }
        release(&c);
        nq_problem_free(problem);
    }
}

/* Real counts fill 16 bits only on boards far too large for a test. A low ceiling narrows the
 * tallies, and the search's counters with them. */
static void narrowed_counters_give_the_same_sums(void **state)
{
    (void)state;
    static const struct {
        uint32_t size, step;
        uint16_t ceiling;
    } cases[] = {{12, 1, 1}, {13, 1, 3}, {18, 19, 1}, {20, 97, 2}, {21, 401, 5}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        nq_problem *problem = empty_board(cases[i].size);
        counter wide, narrow;
        start(&wide, problem, 3, nq_default_kernel(), PLENTY);
        start(&narrow, problem, 3, nq_default_kernel(), PLENTY);
        narrow.worker->ceiling = cases[i].ceiling;
        wide.worker->slice = narrow.worker->slice = (join_slice){1, cases[i].size < 18 ? 1 : 13};
        for (uint32_t unit = cases[i].step / 2; unit < nqi_join_units(wide.plan);
             unit += cases[i].step) {
            nq_u128 wanted, found;
            assert_ok(nqi_join_count_piece(wide.worker, unit, 0, 1, &wanted));
            assert_ok(nqi_join_count_piece(narrow.worker, unit, 0, 1, &found));
            assert_true(u128_equal(found, wanted));
        }
        /* Counting again lists placements that nothing else needs. */
        assert_true(narrow.stats.placed > wide.stats.placed);
        release(&wide);
        release(&narrow);
        nq_problem_free(problem);
    }
}

/* Every probe fits every root here, which no real board comes near. */
static void probes_saturate_and_never_wrap(void **state)
{
    (void)state;
    enum { MOST_PROBES = 720, LISTS = 2 * MAX_LANES };
    static const probe probes[MOST_PROBES];
    static const signature roots[BYTE_ROOTS];
    static const cell_range cells[] = {{0, MOST_PROBES}, {0, 32}, {0, 31}, {0, 0}};
    for (nq_kernel kernel = NQ_KERNEL_SCALAR; kernel; kernel = next_kernel(kernel)) {
        uint16_t tallies[LISTS][SQUARE] = {{0}}, scratch[SQUARE * LISTS];
        probe_job job = {.rows = 0x3F,
                         .width = 6,
                         .probes = probes,
                         .cells = cells,
                         .cell_count = LENGTH(cells),
                         .scratch = scratch};
        for (size_t list = 0; list < LISTS; list++) {
            job.roots[list] = (root_list){.placements = roots, .count = list % (BYTE_ROOTS + 1)};
            job.tallies[list] = tallies[list];
        }
        for (size_t times = 1; times <= 24; times++) {
            nqi_kernel(kernel)->count_probes(&job);
            for (size_t list = 0; list < nqi_kernel(kernel)->bytes; list++)
                for (size_t i = 0; i < LENGTH(cells); i++)
                    assert_int_equal(
                        tallies[list][i],
                        smaller(times * job.roots[list].count * cells[i].count, UINT16_MAX));
        }
    }
}

static void products_of_the_largest_counts_never_wrap(void **state)
{
    (void)state;
    static const column_pair columns[1000];
    for (nq_kernel kernel = NQ_KERNEL_SCALAR; kernel; kernel = next_kernel(kernel))
        for (uint32_t most = 0xFF; most <= UINT16_MAX; most = 2 * most + 1) {
            uint16_t counts[SQUARE];
            uint64_t sums[SQUARE];
            for (uint32_t i = 0; i < SQUARE; i++)
                counts[i] = (uint16_t)(most - i);
            const count_table table = {{&counts, &counts}, {(uint16_t)most, (uint16_t)most}};
            nqi_kernel(kernel)->multiply(&table, columns, LENGTH(columns), sums);
            for (size_t i = 0; i < SQUARE; i++)
                assert_int_equal(sums[i], (uint64_t)counts[i] * counts[i] * LENGTH(columns));
        }
}

static void products_keep_their_high_word(void **state)
{
    (void)state;
    assert_true(u128_equal(u128_multiply(UINT64_MAX, UINT64_MAX), (nq_u128){1, UINT64_MAX - 1}));
    assert_true(u128_equal(u128_multiply(274177, 67280421310721), (nq_u128){1, 1}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_counts),
        cmocka_unit_test(random_problems_match_the_plain_search),
        cmocka_unit_test(every_single_constraint_matches_the_plain_search),
        cmocka_unit_test(the_largest_boards_match_the_plain_search),
        cmocka_unit_test(sums_depend_on_neither_kernel_nor_memory),
        cmocka_unit_test(numbering_is_frozen),
        cmocka_unit_test(pieces_add_up_to_their_unit),
        cmocka_unit_test(narrowed_counters_give_the_same_sums),
        cmocka_unit_test(probes_saturate_and_never_wrap),
        cmocka_unit_test(products_of_the_largest_counts_never_wrap),
        cmocka_unit_test(products_keep_their_high_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
