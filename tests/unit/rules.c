/* Under each of the rules: the rules module and every engine, against support.h's plain search. */
#include "lib/board/rules.h"
#include "lib/bitmask/bitmask.h"
#include "support.h"

#include <string.h>

#define FOR_EACH_RULES(rules) for (nq_rules rules = 0; (rules) <= NQ_RULES_REGIONS; (rules)++)

/* By N: OEIS A051906 and A051223. */
static const uint64_t TORUS[] = {0, 1,  0, 0,    0, 10, 0, 28,     0, 0,
                                 0, 88, 0, 4524, 0, 0,  0, 140692, 0, 820496};
static const uint64_t SUPER[] = {0, 1, 0,  0,   0,    0,    0,     0,      0,
                                 0, 4, 44, 156, 1876, 5180, 32516, 202900, 1330622};

/* Sizes at which those rules have solutions, and a few at which they have none. */
static uint32_t size_for(nq_rules rules, uint32_t turn)
{
    static const uint32_t sizes[][6] = {
        {1, 4, 6, 7, 8, 9}, {1, 5, 6, 7, 7, 11}, {1, 7, 10, 11, 11, 12}, {1, 4, 6, 8, 9, 10}};
    return sizes[rules][turn % 6];
}

typedef struct summary {
    uint64_t count, digest, families;
    uint64_t by_square[NQ_MAX_COUNT_SIZE * NQ_MAX_COUNT_SIZE];
} summary;

static bool note(const uint32_t *columns, uint32_t size, void *context)
{
    summary *seen = context;
    for (uint32_t row = 0; row < size; row++) {
        seen->digest = seen->digest * 1000003 + columns[row];
        seen->by_square[row * size + columns[row]]++;
    }
    seen->count++;
    seen->families += nqi_is_first_of_family(columns, size);
    return true;
}

static bool check_rows(uint32_t first_row, const uint32_t *columns, uint32_t count, void *problem)
{
    assert_int_equal(first_row, 0);
    assert_int_equal(count, nq_problem_size(problem));
    for (uint32_t row = 0; row < count; row++)
        assert_true(plain_fits(problem, columns, (nq_square){row, columns[row]}));
    return true;
}

static void test_squares_masks_and_lines_agree_with_the_manual(void **state)
{
    (void)state;
    random_source source = {1};
    FOR_EACH_RULES(rules)
    for (uint32_t size = 1; size <= (rules == NQ_RULES_REGIONS ? 32 : 64); size++) {
        nq_problem *problem = under_rules(&source, empty_board(size), rules);
        for (uint32_t i = 0; i < 300; i++) {
            const nq_square a = random_square(&source, size), b = random_square(&source, size);
            const bool attacks = plain_attack(problem, a, b);
            assert_int_equal(nq_problem_attack(problem, a, b) != NQ_LINE_NONE, attacks);
            assert_int_equal(nq_problem_attack(problem, a, b), nq_problem_attack(problem, b, a));
            assert_int_equal(rules_attacked_in_row(problem, a, b.row) >> b.column & 1, attacks);
        }
        /* Steps of three columns are often safe for a long way down. */
        uint32_t columns[NQ_MAX_LIST_SIZE], row = 0;
        for (uint32_t i = 0; i < size; i++)
            columns[i] = random_below(&source, 9) ? 3 * i % size : random_below(&source, size);
        while (row < size && plain_fits(problem, columns, (nq_square){row, columns[row]}))
            row++;
        nq_square first, second = {size, 0};
        const nq_line line = nqi_first_attack(problem, columns, (uint64_t[6]){0}, &first, &second);
        assert_int_equal(second.row, row);
        assert_true(line ? plain_attack(problem, first, second) : row == size);
        nq_problem_free(problem);
    }
}

static void test_each_attack_has_its_name(void **state)
{
    (void)state;
    nq_problem *problem = empty_board(5);
    const nq_square corner = {0, 0};
    assert_ok(nq_problem_set_rules(problem, NQ_RULES_TORUS));
    assert_int_equal(nq_problem_attack(problem, corner, (nq_square){1, 4}),
                     NQ_LINE_WRAPPED_ANTIDIAGONAL);
    assert_int_equal(nq_problem_attack(problem, (nq_square){0, 4}, (nq_square){1, 0}),
                     NQ_LINE_WRAPPED_DIAGONAL);
    assert_ok(nq_problem_set_rules(problem, NQ_RULES_SUPER));
    assert_int_equal(nq_problem_attack(problem, corner, (nq_square){2, 1}), NQ_LINE_LEAP);
    assert_int_equal(nq_problem_attack(problem, corner, (nq_square){0, 5}), NQ_LINE_NONE);
    uint8_t regions[25] = {0, 1, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 0};
    assert_ok(nq_problem_set_regions(problem, regions, NULL));
    assert_int_equal(nq_problem_attack(problem, corner, (nq_square){1, 1}), NQ_LINE_TOUCH);
    assert_int_equal(nq_problem_attack(problem, corner, (nq_square){2, 2}), NQ_LINE_NONE);
    assert_int_equal(nq_problem_attack(problem, corner, (nq_square){2, 3}), NQ_LINE_REGION);
    nq_problem_free(problem);
}

static void test_problems_keep_their_rules_and_refuse_bad_ones(void **state)
{
    (void)state;
    nq_problem *problem = empty_board(2), *copy, *unpacked;
    assert_int_equal(nq_problem_set_rules(problem, NQ_RULES_REGIONS), NQ_ERROR_ARGUMENT);
    assert_int_equal(nq_problem_set_rules(problem, 99), NQ_ERROR_ARGUMENT);
    const uint8_t halves[] = {1, 1, 0, 0};
    assert_int_equal(nq_problem_set_regions(problem, (uint8_t[]){0, 0, 0, 0}, NULL),
                     NQ_ERROR_ARGUMENT);
    assert_int_equal(nq_problem_set_regions(problem, (uint8_t[]){0, 1, 2, 0}, NULL),
                     NQ_ERROR_ARGUMENT);
    assert_int_equal(
        nq_problem_set_regions(problem, halves, (const char *[]){"a", "sixteen letters!"}),
        NQ_ERROR_ARGUMENT);
    assert_int_equal(nq_problem_rules(problem), NQ_RULES_QUEENS);
    assert_ok(nq_problem_set_regions(problem, halves, (const char *[]){"red", "蓝"}));
    assert_int_equal(nq_problem_set_rules(problem, NQ_RULES_TORUS), NQ_ERROR_ARGUMENT);

    nq_packed_problem packed;
    assert_ok(nq_problem_copy(problem, &copy));
    nq_problem_free(problem);
    assert_ok(nq_problem_pack(copy, &packed));
    assert_ok(nq_problem_unpack(&packed, &unpacked));
    assert_int_equal(nq_problem_rules(unpacked), NQ_RULES_REGIONS);
    assert_string_equal(
        nq_problem_region_name(unpacked, nq_problem_region(unpacked, (nq_square){0, 1})), "蓝");
    nq_problem_free(unpacked);
    nq_problem_free(copy);
    packed.rules = UINT64_C(1) << 32;
    assert_int_equal(nq_problem_unpack(&packed, &unpacked), NQ_ERROR_ARGUMENT);
}

static uint64_t count_by_units(const nq_problem *problem, const nq_options *options)
{
    opening_tree *tree = nqi_openings_new(problem);
    uint64_t total = 0;
    assert_non_null(tree);
    for (uint32_t unit = 0; unit < nqi_openings_units(tree); unit++) {
        nq_u128 sum;
        assert_ok(
            nqi_openings_count(tree, unit, nqi_bitmask_count, options, &sum, &(nq_count_stats){0}));
        total += sum.lo;
    }
    free(tree);
    return total;
}

/* Returns the number of solutions. */
static uint64_t compare_engines(const nq_problem *problem, uint32_t turn)
{
    const uint32_t size = nq_problem_size(problem);
    summary plain = {0};
    plain_search(problem, (uint32_t[NQ_MAX_LIST_SIZE]){0}, 0, note, &plain);
    nq_options *options;
    nq_u128 total, by_square[NQ_MAX_COUNT_SIZE * NQ_MAX_COUNT_SIZE];
    assert_ok(nq_options_new(&options));
    assert_ok(nq_options_set_threads(options, 1 + turn / 2 % 2));
    assert_ok(nq_options_set_kernel(options, turn / 6 % 2 ? NQ_KERNEL_SCALAR : NQ_KERNEL_AUTO));
    for (nq_engine engine = size > 9 ? NQ_ENGINE_BITMASK : NQ_ENGINE_RECURSIVE;
         engine <= NQ_ENGINE_BITMASK; engine++) {
        summary listed = {0};
        assert_ok(nq_options_set_engine(options, engine));
        assert_ok(nq_list(problem, options, note, &listed));
        assert_int_equal(listed.digest, plain.digest);
        assert_ok(nq_count(problem, options, &total, NULL));
        assert_int_equal(total.lo, plain.count);
    }
    assert_ok(nq_options_set_engine(options, NQ_ENGINE_AUTO));
    if (turn % 5 == 0) {
        assert_int_equal(count_by_units(problem, options), plain.count);
        assert_ok(nq_count_by_square(problem, options, by_square));
        for (uint32_t i = 0; i < size * size; i++)
            assert_int_equal(by_square[i].lo, plain.by_square[i]);
    }
    const nq_status solvable = plain.count ? NQ_OK : NQ_NO_SOLUTION;
    assert_int_equal(nq_solve(problem, options, check_rows, (void *)problem), solvable);
    nq_options_set_seed(options, turn);
    assert_int_equal(nq_solve(problem, options, check_rows, (void *)problem), solvable);
    assert_int_equal(nq_solve_uniform(problem, options, check_rows, (void *)problem), solvable);
    if (!nq_problem_is_constrained(problem)) {
        summary listed = {0};
        nq_options_set_unique(options, true);
        assert_ok(nq_list(problem, options, note, &listed));
        assert_true(listed.count == plain.families && listed.families == plain.families);
        assert_ok(nq_count(problem, options, &total, NULL));
        assert_int_equal(total.lo, plain.families);
    }
    nq_options_free(options);
    return plain.count;
}

static void test_engines_on_random_problems(void **state)
{
    (void)state;
    random_source source = {2};
    FOR_EACH_RULES(rules)
    {
        uint32_t solvable = 0;
        for (uint32_t turn = 0; turn < 72; turn++) {
            const uint32_t size = size_for(rules, turn);
            nq_problem *problem = turn < 12 ? empty_board(size) : random_problem(&source, size);
            solvable += compare_engines(under_rules(&source, problem, rules), turn) > 0 && size > 1;
            nq_problem_free(problem);
        }
        assert_true(solvable > 15);
    }
}

/* Enough rows are open for several subtrees, and fixed queens leave gaps between them. */
static void test_engines_on_larger_sparse_boards(void **state)
{
    (void)state;
    random_source source = {3};
    for (nq_rules rules = NQ_RULES_TORUS; rules <= NQ_RULES_SUPER; rules++)
        for (uint32_t turn = 1; turn < 15; turn += turn % 5 == 4 ? 2 : 1) {
            const uint32_t size = turn % 2 ? 17 : 19, slope = 3 + turn % 3, shift = turn;
            nq_problem *problem = under_rules(&source, empty_board(size), rules);
            for (uint32_t i = 0; i < size * size; i++) {
                const nq_square at = {i / size, i % size};
                const bool is_planted = at.column == (slope * at.row + shift) % size;
                if (is_planted && turn > 6 && at.row % 4 == turn % 4)
                    assert_ok(nq_problem_add_queen(problem, at));
                if (!is_planted && random_below(&source, 100) < (turn > 6 ? 60 : 72))
                    assert_ok(nq_problem_add_block(problem, at));
            }
            assert_true(compare_engines(problem, turn) > 0);
            nq_problem_free(problem);
        }
}

static void test_totals_are_those_of_the_oeis(void **state)
{
    (void)state;
    for (uint32_t i = 0; i < LENGTH(TORUS) + LENGTH(SUPER); i++) {
        const bool is_torus = i < LENGTH(TORUS);
        const uint32_t size = is_torus ? i : i - (uint32_t)LENGTH(TORUS);
        nq_problem problem = {.size = size, .rules = is_torus ? NQ_RULES_TORUS : NQ_RULES_SUPER};
        nq_u128 total = {0};
        if (size)
            assert_ok(nq_count(&problem, NULL, &total, NULL));
        assert_int_equal(total.lo, (is_torus ? TORUS : SUPER)[size]);
    }
}

/* With each row a region, the solutions are the permutations with no two neighbours adjacent: OEIS
 * A002464. There are too many for one subtree. */
static void test_regions_with_many_solutions(void **state)
{
    (void)state;
    nq_problem *problem = empty_board(9);
    uint8_t regions[81];
    for (uint32_t i = 0; i < LENGTH(regions); i++)
        regions[i] = (uint8_t)(i / 9);
    assert_ok(nq_problem_set_regions(problem, regions, NULL));
    assert_int_equal(compare_engines(problem, 2), 47622);
    nq_problem_free(problem);
}

static void test_large_boards_are_solved(void **state)
{
    (void)state;
    static const uint32_t sizes[] = {13, 25, 35, 65, 77, 211};
    random_source source = {4};
    nq_options *options;
    assert_ok(nq_options_new(&options));
    for (uint32_t i = 0; i < 6 * LENGTH(sizes); i++) {
        const nq_rules rules = i / 6 % 2 ? NQ_RULES_SUPER : NQ_RULES_TORUS;
        nq_problem *problem = under_rules(&source, empty_board(sizes[i % 6]), rules);
        nq_options_set_seed(options, i);
        if (i >= 24)
            assert_ok(nq_problem_add_queen(problem, random_square(&source, sizes[i % 6])));
        assert_ok(nq_solve(problem, i < 12 ? NULL : options, check_rows, problem));
        nq_problem_free(problem);
    }
    nq_options_free(options);
}

/* Ten regions lie in nine rows. A search would try every way to fill those rows. */
static void test_crowded_regions_are_proved_impossible(void **state)
{
    (void)state;
    enum { SIZE = 24, CROWDED = 10 };
    uint8_t regions[SIZE * SIZE];
    for (uint32_t i = 0; i < LENGTH(regions); i++)
        regions[i] = (uint8_t)(i / SIZE < CROWDED - 1 ? (i * 7 + i / SIZE) % CROWDED
                                                      : CROWDED + i % (SIZE - CROWDED));
    nq_problem *problem = empty_board(SIZE);
    nq_u128 total;
    assert_ok(nq_problem_set_regions(problem, regions, NULL));
    assert_int_equal(nq_solve(problem, NULL, check_rows, problem), NQ_NO_SOLUTION);
    assert_ok(nq_count(problem, NULL, &total, NULL));
    assert_int_equal(total.lo, 0);
    nq_problem_free(problem);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_squares_masks_and_lines_agree_with_the_manual),
        cmocka_unit_test(test_each_attack_has_its_name),
        cmocka_unit_test(test_problems_keep_their_rules_and_refuse_bad_ones),
        cmocka_unit_test(test_engines_on_random_problems),
        cmocka_unit_test(test_engines_on_larger_sparse_boards),
        cmocka_unit_test(test_totals_are_those_of_the_oeis),
        cmocka_unit_test(test_regions_with_many_solutions),
        cmocka_unit_test(test_large_boards_are_solved),
        cmocka_unit_test(test_crowded_regions_are_proved_impossible)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
