/* The join against the plain counter, unit by unit, in every numbering. */
#include "support.h"

#include "base/u128.h"
#include "lib/join/tally.h"
#include "lib/options.h"
#include "lib/plain/plain.h"

#include <stdlib.h>

static const nq_numbering NUMBERINGS[] = {NQ_NUMBERING_1, NQ_NUMBERING_2, NQ_NUMBERING_3};

typedef struct both_counters {
    join_plan *plan;
    join_worker *join;
    plain_counter *plain;
    uint32_t units;
} both_counters;

static both_counters start_both(const nq_problem *problem, nq_numbering numbering)
{
    static nq_options options;
    static nq_count_stats stats;
    options = nqi_options_resolve(NULL);
    both_counters both = {.plain = nqi_plain_new(problem, numbering),
                          .plan = nqi_join_plan_new(problem, numbering)};
    both.join = nqi_join_worker_new(both.plan, &options, &stats);
    assert_true(both.plain && both.plan && both.join);
    both.units = nqi_plain_units(both.plain);
    assert_int_equal(nqi_join_units(both.plan), both.units);
    return both;
}

static void release_both(both_counters both)
{
    nqi_join_worker_free(both.join);
    nqi_join_plan_free(both.plan);
    free(both.plain);
}

static void assert_every_unit_agrees(const nq_problem *problem, uint64_t solutions)
{
    for (size_t i = 0; i < LENGTH(NUMBERINGS); i++) {
        const both_counters both = start_both(problem, NUMBERINGS[i]);
        uint64_t total = 0;
        for (uint32_t unit = 0; unit < both.units; unit++) {
            nq_u128 joined, plain;
            assert_ok(nqi_join_count_piece(both.join, unit, 0, 1, &joined));
            assert_ok(nqi_plain_count_unit(both.plain, unit, WHOLE_UNIT, NULL, &plain,
                                           &(nq_count_stats){0}));
            assert_true(u128_equal(joined, plain));
            total += plain.lo;
        }
        assert_int_equal(total, solutions);
        release_both(both);
    }
}

static void test_every_unit_of_small_boards(void **state)
{
    (void)state;
    for (uint32_t size = 1; size <= 15; size++) {
        nq_problem *problem = empty_board(size);
        assert_every_unit_agrees(problem, ALL_SOLUTIONS[size]);
        nq_problem_free(problem);
    }
}

static void test_every_unit_of_random_problems(void **state)
{
    (void)state;
    random_source source = {12};
    for (int round = 0; round < 120; round++) {
        nq_problem *problem = random_problem(&source, 1 + random_below(&source, 11));
        assert_every_unit_agrees(problem, plain_count(problem));
        nq_problem_free(problem);
    }
}

static void test_every_unit_with_a_queen_and_a_block(void **state)
{
    (void)state;
    for (uint32_t size = 13; size <= 14; size++) {
        nq_problem *problem = empty_board(size);
        assert_ok(nq_problem_add_queen(problem, (nq_square){2, 5}));
        assert_ok(nq_problem_add_block(problem, (nq_square){0, 3}));
        assert_every_unit_agrees(problem, plain_count(problem));
        nq_problem_free(problem);
    }
}

static void test_large_boards_have_as_many_units(void **state)
{
    (void)state;
    for (uint32_t size = 16; size <= NQ_MAX_COUNT_SIZE; size++) {
        nq_problem *problem = empty_board(size);
        for (size_t i = 0; i < LENGTH(NUMBERINGS); i++)
            release_both(start_both(problem, NUMBERINGS[i]));
        assert_ok(nq_problem_add_queen(problem, (nq_square){2, 5}));
        release_both(start_both(problem, NQ_NUMBERING_3));
        nq_problem_free(problem);
    }
}

typedef struct slice_case {
    uint32_t size;
    nq_numbering numbering;
    double where; /* among the units: late ones lie in lopsided layers */
    uint32_t places, thinning;
} slice_case;

static const slice_case SLICES[] = {
    {22, NQ_NUMBERING_1, 0.3, 4, 1},    {22, NQ_NUMBERING_2, 0.9, 1, 61},
    {22, NQ_NUMBERING_3, 0.3, 1, 13},   {23, NQ_NUMBERING_1, 0.5, 4, 1},
    {23, NQ_NUMBERING_2, 0.5, 1, 61},   {23, NQ_NUMBERING_3, 0.9, 1, 31},
    {26, NQ_NUMBERING_3, 0.8, 1, 307},  {27, NQ_NUMBERING_3, 0.2, 1, 401},
    {28, NQ_NUMBERING_1, 0.1, 2, 1},    {29, NQ_NUMBERING_1, 0.5, 2, 1},
    {29, NQ_NUMBERING_2, 0.5, 1, 601},  {30, NQ_NUMBERING_1, 0.5, 2, 1},
    {28, NQ_NUMBERING_3, 0.4, 1, 1601}, {29, NQ_NUMBERING_3, 0.6, 1, 2003},
    {30, NQ_NUMBERING_3, 0.7, 1, 4001},
};

static void test_a_slice_of_a_unit_of_large_boards(void **state)
{
    (void)state;
    for (const slice_case *each = SLICES; each < SLICES + LENGTH(SLICES); each++) {
        nq_problem *problem = empty_board(each->size);
        const both_counters both = start_both(problem, each->numbering);
        nq_u128 joined, plain = {0};
        uint32_t unit = (uint32_t)(each->where * both.units) - 1;
        while (!plain.lo) { /* two empty slices would prove nothing */
            assert_true(++unit < both.units);
            assert_ok(nqi_plain_count_unit(both.plain, unit,
                                           (plain_slice){each->places, each->thinning}, NULL,
                                           &plain, &(nq_count_stats){0}));
        }
        both.join->slice = (join_slice){each->places, each->thinning};
        assert_ok(nqi_join_count_piece(both.join, unit, 0, 1, &joined));
        assert_true(u128_equal(joined, plain));
        release_both(both);
        nq_problem_free(problem);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_unit_of_small_boards),
        cmocka_unit_test(test_every_unit_of_random_problems),
        cmocka_unit_test(test_every_unit_with_a_queen_and_a_block),
        cmocka_unit_test(test_large_boards_have_as_many_units),
        cmocka_unit_test(test_a_slice_of_a_unit_of_large_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
