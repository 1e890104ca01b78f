/* nq_list and the bitmask count: every engine, kernel and number of threads against the plain
 * search. */
#include "lib/bitmask/bitmask.h"
#include "lib/options.h"
#include "support.h"

#include <pthread.h>
#include <string.h>

static const nq_kernel KERNELS[] = {NQ_KERNEL_SCALAR, NQ_KERNEL_AUTO};

typedef struct record {
    uint64_t limit, count, digest;
    uint32_t last[NQ_MAX_LIST_SIZE];
    pthread_t caller;
} record;

static bool note(const uint32_t *columns, uint32_t size, void *context)
{
    record *seen = context;
    assert_true(pthread_equal(seen->caller, pthread_self()));
    uint32_t same = 0;
    while (same < size && columns[same] == seen->last[same])
        same++;
    if (seen->count && (same == size || columns[same] < seen->last[same]))
        fail_msg("out of order");
    for (uint32_t row = 0; row < size; row++) {
        seen->last[row] = columns[row];
        seen->digest = seen->digest * 1000003 + columns[row];
    }
    return ++seen->count != seen->limit;
}

typedef struct setting {
    nq_engine engine;
    nq_kernel kernel;
    uint32_t threads;
    bool unique;
    uint64_t limit; /* 0 for none */
} setting;

static nq_options *options_for(setting how)
{
    nq_options *options;
    assert_ok(nq_options_new(&options));
    assert_ok(nq_options_set_engine(options, how.engine));
    assert_ok(nq_options_set_kernel(options, how.kernel));
    assert_ok(nq_options_set_threads(options, how.threads));
    nq_options_set_unique(options, how.unique);
    return options;
}

static record list(const nq_problem *problem, setting how)
{
    nq_options *options = options_for(how);
    record seen = {.limit = how.limit, .caller = pthread_self()};
    const nq_status status = nq_list(problem, options, note, &seen);
    assert_int_equal(status, how.limit && seen.count == how.limit ? NQ_STOPPED : NQ_OK);
    nq_options_free(options);
    return seen;
}

static nq_status count_on_masks(const nq_problem *problem, const nq_options *options,
                                nq_u128 *total)
{
    const nq_options job = nqi_options_resolve(options);
    return nqi_bitmask_count(problem, NULL, &job, total, &(nq_count_stats){0});
}

static uint64_t count(const nq_problem *problem, setting how)
{
    nq_options *options = options_for(how);
    nq_u128 total;
    assert_ok(count_on_masks(problem, options, &total));
    assert_int_equal(total.hi, 0);
    nq_options_free(options);
    return total.lo;
}

/* Returns the number of solutions. */
static uint64_t compare_with_plain(const nq_problem *problem, bool unique, uint64_t limit)
{
    const record plain =
        list(problem, (setting){.engine = NQ_ENGINE_RECURSIVE, .unique = unique, .limit = limit});
    for (size_t i = 0; i < LENGTH(KERNELS); i++)
        for (uint32_t threads = 1; threads <= 3; threads += 2) {
            const setting how = {NQ_ENGINE_BITMASK, KERNELS[i], threads, unique, limit};
            const record fast = list(problem, how);
            assert_int_equal(fast.count, plain.count);
            assert_int_equal(fast.digest, plain.digest);
            if (!unique && !limit && nq_problem_size(problem) <= NQ_MAX_COUNT_SIZE)
                assert_int_equal(count(problem, how), plain.count);
        }
    return plain.count;
}

static void small_empty_boards(void **state)
{
    (void)state;
    for (uint32_t size = 1; size <= 10; size++) {
        nq_problem *problem = empty_board(size);
        assert_int_equal(compare_with_plain(problem, false, 0), ALL_SOLUTIONS[size]);
        assert_int_equal(compare_with_plain(problem, true, 0), DISTINCT_SOLUTIONS[size]);
        assert_int_equal(list(problem, (setting){.engine = NQ_ENGINE_STACK}).digest,
                         list(problem, (setting){0}).digest);
        nq_problem_free(problem);
    }
}

static void boards_of_many_subtrees(void **state)
{
    (void)state;
    for (uint32_t size = 11; size <= 14; size++) {
        nq_problem *problem = empty_board(size);
        const record alone = list(problem, (setting){.kernel = NQ_KERNEL_SCALAR, .threads = 1});
        assert_int_equal(alone.count, ALL_SOLUTIONS[size]);
        assert_int_equal(list(problem, (setting){.threads = 4}).digest, alone.digest);
        assert_int_equal(list(problem, (setting){.threads = 4, .unique = true}).count,
                         DISTINCT_SOLUTIONS[size]);
        assert_int_equal(count(problem, (setting){.threads = NQ_MAX_THREADS}), alone.count);
        nq_problem_free(problem);
    }
}

static void first_solutions_of_larger_boards(void **state)
{
    (void)state;
    for (uint32_t size = 13; size <= 19; size += 2) {
        nq_problem *problem = empty_board(size);
        assert_int_equal(compare_with_plain(problem, size % 4 == 1, 20), 20);
        nq_problem_free(problem);
    }
    /* As the plain search finds it, after 56 million placements. */
    static const uint32_t first[30] = {0,  2,  4,  1,  3,  8,  10, 12, 14, 6,  22, 25, 27, 24, 21,
                                       23, 29, 26, 28, 15, 11, 9,  7,  5,  17, 19, 16, 13, 20, 18};
    nq_problem *problem = empty_board(30);
    assert_memory_equal(list(problem, (setting){.limit = 1}).last, first, sizeof first);
    nq_problem_free(problem);
}

static void random_problems(void **state)
{
    (void)state;
    random_source source = {1};
    uint64_t solutions = 0;
    for (uint32_t i = 0; i < 300; i++) {
        nq_problem *problem = random_problem(&source, 1 + i % 10);
        solutions += compare_with_plain(problem, false, 0);
        nq_problem_free(problem);
    }
    assert_true(solutions > 1000);
}

/* Half of them are their own mirror image, which a count makes use of. */
static void sparse_boards(void **state)
{
    (void)state;
    random_source source = {2};
    uint64_t solutions = 0;
    for (uint32_t i = 0; i < 12; i++) {
        const uint32_t size = 13 + i % 3;
        nq_problem *problem = empty_board(size);
        for (uint32_t blocks = size * size * 4 / (5 + 5 * (i % 2)); blocks > 0; blocks--) {
            const nq_square square = random_square(&source, size);
            assert_ok(nq_problem_add_block(problem, square));
            if (i % 2)
                assert_ok(nq_problem_add_block(problem,
                                               (nq_square){square.row, size - 1 - square.column}));
        }
        solutions += compare_with_plain(problem, false, 0);
        nq_problem_free(problem);
    }
    assert_true(solutions > 20);
}

static bool keep_rows(uint32_t first_row, const uint32_t *columns, uint32_t rows, void *context)
{
    memcpy((uint32_t *)context + first_row, columns, rows * sizeof *columns);
    return true;
}

/* The sizes are those at which a mask fills a lane, or just does not fit. */
static void nearly_full_boards(void **state)
{
    (void)state;
    static const uint32_t sizes[] = {31, 32, 33, 63, 64};
    random_source source = {3};
    for (uint32_t i = 0; i < 2 * LENGTH(sizes); i++) {
        const uint32_t size = sizes[i % LENGTH(sizes)];
        uint32_t columns[NQ_MAX_LIST_SIZE];
        nq_problem *problem = empty_board(size);
        nq_options *options = options_for((setting){0});
        nq_options_set_seed(options, i);
        assert_ok(nq_solve(problem, options, keep_rows, columns));
        for (uint32_t row = 0; row < size; row++)
            if (random_below(&source, size) >= 8)
                assert_ok(nq_problem_add_queen(problem, (nq_square){row, columns[row]}));
        assert_true(compare_with_plain(problem, false, 0) >= 1);
        nq_options_free(options);
        nq_problem_free(problem);
    }
}

/* Four interleaved solutions for N = 12 leave every fifth row and column of a board of 61
 * unattacked: an empty board of 13, with more solutions than one subtree may hold. */
static void a_subtree_that_must_be_split(void **state)
{
    (void)state;
    nq_problem *problem = empty_board(61), *twelve = empty_board(12);
    const record inner = list(twelve, (setting){.limit = 1});
    for (uint32_t row = 0; row < 60; row++)
        if (row % 5)
            assert_ok(nq_problem_add_queen(
                problem, (nq_square){row, 5 * inner.last[row / 5] + 2 * row % 5}));
    assert_int_equal(list(problem, (setting){.threads = 2}).count, ALL_SOLUTIONS[13]);
    assert_int_equal(list(problem, (setting){.limit = 40000}).count, 40000);
    nq_problem_free(twelve);
    nq_problem_free(problem);
}

static bool stop_at_second(double done, void *context)
{
    assert_true(done >= 0 && done <= 1);
    return ++*(int *)context < 2;
}

static void progress_can_stop_it(void **state)
{
    (void)state;
    nq_problem *largest = empty_board(NQ_MAX_LIST_SIZE), *counted = empty_board(NQ_MAX_COUNT_SIZE);
    for (nq_engine engine = NQ_ENGINE_AUTO; engine <= NQ_ENGINE_BITMASK; engine++) {
        nq_options *options = options_for((setting){.engine = engine, .threads = 2});
        int calls = 0;
        nq_options_set_progress(options, stop_at_second, &calls);
        record seen = {.caller = pthread_self()};
        assert_int_equal(nq_list(largest, options, note, &seen), NQ_STOPPED);
        assert_int_equal(calls, 2);
        calls = 0;
        nq_u128 total;
        assert_int_equal(count_on_masks(counted, options, &total), NQ_STOPPED);
        assert_int_equal(calls, 2);
        nq_options_free(options);
    }
    nq_problem_free(counted);
    nq_problem_free(largest);
}

static void refusals(void **state)
{
    (void)state;
    nq_problem *large = empty_board(NQ_MAX_LIST_SIZE + 1), *problem = empty_board(8);
    nq_options *join = options_for((setting){.engine = NQ_ENGINE_JOIN});
    nq_options *unique = options_for((setting){.unique = true});
    assert_int_equal(nq_list(large, NULL, note, NULL), NQ_ERROR_ARGUMENT);
    assert_int_equal(nq_list(problem, join, note, NULL), NQ_ERROR_ARGUMENT);
    assert_ok(nq_problem_add_block(problem, (nq_square){0, 0}));
    assert_int_equal(nq_list(problem, unique, note, NULL), NQ_ERROR_ARGUMENT);
    nq_options_free(unique);
    nq_options_free(join);
    nq_problem_free(problem);
    nq_problem_free(large);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(small_empty_boards),
                                       cmocka_unit_test(boards_of_many_subtrees),
                                       cmocka_unit_test(first_solutions_of_larger_boards),
                                       cmocka_unit_test(random_problems),
                                       cmocka_unit_test(sparse_boards),
                                       cmocka_unit_test(nearly_full_boards),
                                       cmocka_unit_test(a_subtree_that_must_be_split),
                                       cmocka_unit_test(progress_can_stop_it),
                                       cmocka_unit_test(refusals)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
