/* Where check draws the line between a board, nearly a board, and something else. */
#include "text_support.h"

#include <stdio.h>

#define GRID ".Q..\n...Q\nQ...\n..Q.\n"

typedef struct example {
    const char *content;
    uint32_t size, boards;
    nq_reason reason; /* of the first fault, or of the refusal */
    uint32_t line;
} example;

static void try_example(const example *wanted)
{
    text file = {.bytes = (char *)wanted->content, .length = strlen(wanted->content)};
    const outcome got = check_text(&file, NULL, NQ_CHECK_REPEATS);
    if (got.fault.reason != wanted->reason || got.fault.line != wanted->line ||
        (got.status == NQ_OK &&
         (got.verdict.size != wanted->size || got.verdict.boards != wanted->boards)))
        fail_msg("N = %u, %u boards, reason %d on line %u for %.200s", got.verdict.size,
                 (unsigned)got.verdict.boards, got.fault.reason, (unsigned)got.fault.line,
                 wanted->content);
}

static void examples_are_judged(void **state)
{
    (void)state;
    static const example examples[] = {
        {"15863724", 8, 1, NQ_REASON_NONE, 0},
        {"8\n15863724\n92\n", 8, 1, NQ_REASON_NONE, 0},
        {"1\n", 1, 1, NQ_REASON_NONE, 0},
        {"4 2\n2 4 1 3\n", 4, 1, NQ_REASON_NONE, 0},
        {"1 5 8 6 3 7 2 4\n8 92\n2024-12-25 12:19:00\nversion 1.2.3.4\n", 8, 1, NQ_REASON_NONE, 0},
        {".Q..\n\n...Q\nQ...\n..Q.\n..Q.\nQ...\n\n...Q\n.q..\n", 4, 2, NQ_REASON_NONE, 0},
        {"try (1,1)\ntry (2,3)\ntry (2,4)\ntry (3,2)\ntry (1,2)\n" GRID, 4, 1, NQ_REASON_NONE, 0},
        {"Initial board:\n....\n....\n....\n....\nSolved:\n" GRID, 4, 1, NQ_REASON_NONE, 0},
        {"Initial:\nXOOO\nXOOO\nXOOO\nXOOO\nSolved:\nOXOO\nOOOX\nXOOO\nOOXO\n", 4, 1,
         NQ_REASON_NONE, 0},
        {".Q..\n....\n....\n....\n\n.Q..\n...Q\n....\n....\n\n.Q..\n...Q\nQ...\n....\n\n" GRID, 4,
         1, NQ_REASON_NONE, 0},                                   /* a trace, with no words */
        {"2 2 1 1\n2 4 1 1\n2 4 1 3\n", 4, 1, NQ_REASON_NONE, 0}, /* a local search, likewise */
        {"Copyright 2023\n2024-01-02 03:04:05\nQ = queen, . = empty\n" GRID, 4, 1, NQ_REASON_NONE,
         0},
        {"ID: 2022\nat 1712345678901234\nmain(String[] args)\n" GRID "None\n", 4, 1, NQ_REASON_NONE,
         0},
        {"1.2 4 1 3\n2.3 1 4 2\n", 4, 2, NQ_REASON_NONE, 0},
        {"0;1;0;0\n0;0;0;1\n1;0;0;0\n0;0;1;0\n" GRID, 4, 1, NQ_REASON_NONE, 0},
        {",Q,,\n,,,Q\nQ,,,\n,,Q,\n", 4, 1, NQ_REASON_NONE, 0},
        {"1Q2/3Q/Q3/2Q1 w - - 0 1", 4, 1, NQ_REASON_NONE, 0},
        {"2,4,1,3\n3,1,4,2\n2,,,", 4, 2, NQ_REASON_NONE, 0},
        {"2,4,1,3,\n3,1,4,2,\n2,\n", 4, 2, NQ_REASON_NONE, 0},
        {"Enter N (4-12): 4\n2-4-1-3\n-------", 4, 1, NQ_REASON_NONE, 0},
        {"Enter N: Solution 1: 2 4 1 3\n0", 4, 1, NQ_REASON_NONE, 0},

        {"15863725", 8, 1, NQ_REASON_ATTACK, 1},
        {"15863724\n1586372\n", 8, 2, NQ_REASON_QUEEN_COUNT, 2},
        {"2 4 1 3\n1 3 0 2\n", 4, 2, NQ_REASON_OFF_BOARD, 1},
        {"2 4 1\n2 4 1 3\n", 4, 2, NQ_REASON_QUEEN_COUNT, 1},
        {"2 4 1 3\n1 5 8 6 3 7 2 4\n", 4, 2, NQ_REASON_QUEEN_COUNT, 2},
        {"Case #1: 3, 0, 2\n", 4, 1, NQ_REASON_QUEEN_COUNT, 1},
        {"2 4 1 3\n2 4\n", 4, 2, NQ_REASON_QUEEN_COUNT, 2},
        {"2 4 1 99999999999999999999999", 4, 1, NQ_REASON_OFF_BOARD, 1},
        {"[[-1, -1, -1, -1], [-1, -1, -1, -1]]", 4, 2, NQ_REASON_OFF_BOARD, 1},
        {"[1, 3, 0, 2]\n[2, None, None, 1]\n", 4, 2, NQ_REASON_OFF_BOARD, 2},
        {"2 4 1 3\n3 1 4.5 2\n", 4, 2, NQ_REASON_OFF_BOARD, 2},
        {"0 1 0 0\n0 0 0 7\n1 0 0 0\n0 0 1 0\n", 4, 1, NQ_REASON_ROW_LENGTH, 2},
        {"0 1 0 0\n0 0 0 0 1\n1 0 0 0\n0 0 1 0\n", 4, 1, NQ_REASON_ROW_LENGTH, 2},
        {"0 1 0 0\n", 4, 1, NQ_REASON_ROW_COUNT, 1},
        {GRID "....\n", 4, 1, NQ_REASON_ROW_COUNT, 1},
        {GRID "\n...\n...\n...\n", 4, 2, NQ_REASON_ROW_COUNT, 6},
        {GRID "\n1 3 2 4\n", 4, 1, NQ_REASON_ATTACK, 6},
        {".Q.Q\n...Q\nQ...\n..Q.\n", 4, 1, NQ_REASON_ATTACK, 1},
        {"Solution 1:\n.QQ.\n...Q\nQ...\n..Q.\nSolution 2:\n" GRID, 4, 2, NQ_REASON_ATTACK, 2},
        {"Q.\n.Q\n", 2, 1, NQ_REASON_ATTACK, 1},
        {"4/4/4/4", 4, 1, NQ_REASON_QUEEN_COUNT, 1},
        {"1Q2/3Q/Q2/2Q1", 4, 1, NQ_REASON_ROW_LENGTH, 1},
        {"b4 d3 a2 e1", 4, 1, NQ_REASON_OFF_BOARD, 1},
        {"(1,2)(1,4)(3,1)(4,3)", 4, 1, NQ_REASON_ATTACK, 1},
        {"1行1列 2行2列 3行3列 4行4列", 4, 1, NQ_REASON_ATTACK, 1},

        {"2 4 6 1 3 5\n3", 0, 0, NQ_REASON_UNJUDGED, 2},
        {"2 4 6 1 3 5\n6 3", 0, 0, NQ_REASON_UNJUDGED, 2},
        {"[[1,3,0,2],[2", 0, 0, NQ_REASON_UNJUDGED, 1},
        {"No 1: 2 4 1 3\nNo 2: 3\n", 0, 0, NQ_REASON_UNJUDGED, 2},
        {"2 -> 4 -> 1 -> 3\n3 -", 0, 0, NQ_REASON_UNJUDGED, 2},
        {"1,3,0,2\n2,", 0, 0, NQ_REASON_UNJUDGED, 2},
        {"1. 15863724\n2. 16", 0, 0, NQ_REASON_UNJUDGED, 2},
        {"Enter N: 2,4,6,1,3,5\n3", 0, 0, NQ_REASON_UNJUDGED, 2},
        {"1行2列 2行4列 3行1列 4行3列\n1行", 0, 0, NQ_REASON_UNJUDGED, 2},
        {"Enter N: Case 9: " GRID "Case 10: .\n", 0, 0, NQ_REASON_UNJUDGED, 5},
        {"Case 1: " GRID "Case 2: ..", 0, 0, NQ_REASON_UNJUDGED, 5},
        {"○●○○\n○○○●\n●○○○\n○○●○\n○○\xE2", 0, 0, NQ_REASON_NOT_TEXT, 5},
        {"Enter N: 1: 3302\n" GRID, 0, 0, NQ_REASON_UNJUDGED, 1},
        {"Enter N: 2 -> 4 -> 1\n" GRID, 0, 0, NQ_REASON_UNJUDGED, 1},
        {"Enter N: 3-0-2\n2-0-3-1\n", 0, 0, NQ_REASON_UNJUDGED, 1},
        {"b4 d3 a2 c1\nc", 0, 0, NQ_REASON_UNJUDGED, 2},
        {GRID "Next: ..\n", 0, 0, NQ_REASON_UNJUDGED, 5},
        {GRID "\n1 2 3 4\n", 4, 1, NQ_REASON_ATTACK, 6},
        {". Q . .\n. . . Q\nQ . . .\n. . Q .\n\n1 2 3 4\n", 0, 0, NQ_REASON_UNJUDGED, 6},
        {". Q . .\n. . . Q 7\nQ . . .\n. . Q .\n", 0, 0, NQ_REASON_UNJUDGED, 2},
        {GRID "1352\n", 0, 0, NQ_REASON_UNJUDGED, 5},
        {GRID "Case #1: 2313\n", 0, 0, NQ_REASON_UNJUDGED, 5},
        {GRID "Solution 2: 1111\n", 0, 0, NQ_REASON_UNJUDGED, 5},
        {GRID "Solution 2: None\n", 0, 0, NQ_REASON_UNJUDGED, 5},
        {GRID "[]\n", 0, 0, NQ_REASON_UNJUDGED, 5},
        {GRID "a c b b\n", 0, 0, NQ_REASON_UNJUDGED, 5},
        {"2 4 6 1 3 5\n100000100000100000100000100000100000", 6, 1, NQ_REASON_ATTACK, 2},

        {"0\n", 0, 0, NQ_REASON_NO_BOARD, 0},
        {"14200\n", 0, 0, NQ_REASON_NO_BOARD, 0},
        {"4\t2\n5\t10\n6\t4\n7\t40\n8\t92\n", 0, 0, NQ_REASON_NO_BOARD, 0},
        {"1 16 128 32 4 64 2 8\n", 0, 0, NQ_REASON_NO_BOARD, 0},
        {".Q..\n...Q\nQ.Z.\n..Q.\n", 0, 0, NQ_REASON_SYMBOL, 3},
        {GRID "\n#---\n-#--\n--#-\n---#\n", 4, 1, NQ_REASON_ATTACK, 6},
        {".Q..  ..Q.\n...Q  Q...\nQ...  ...Q\n..Q.  .Q..\n", 0, 0, NQ_REASON_LAYOUT, 1},
        {"1Q2/3Q/Q3/2Q1\n1Q2/3K/Q3/2Q1\n", 0, 0, NQ_REASON_OTHER_PIECE, 2},
        {"\xA1\xF5\xA1\xF6\xA1\xF5\xA1\xF5\n", 0, 0, NQ_REASON_NOT_TEXT, 1},
    };
    for (size_t i = 0; i < LENGTH(examples); i++)
        try_example(&examples[i]);
}

/* The reading is chosen on the first 64 KB that hold a board, and then keeps to the end. */
static void boards_and_faults_are_found_far_into_a_file(void **state)
{
    (void)state;
    enum { LINES = 20000 };
    static const char *const filler[] = {"Thinking hard\n", "2 4 1 3\n"};
    for (uint32_t i = 0; i < LENGTH(filler); i++) {
        text file = {0};
        for (size_t line = 0; line < LINES; line++)
            text_write(filler[i], strlen(filler[i]), &file);
        text_write("2 4 1 3\n2 4 1 0\n", 16, &file);
        try_example(&(example){file.bytes, 4, i * LINES + 2, NQ_REASON_OFF_BOARD, LINES + 2});
        free(file.bytes);
    }
}

static void a_line_may_be_any_length(void **state)
{
    (void)state;
    enum { BOARDS = 10001 };
    static const char *const boards[] = {"1 3 5 2 4 ",
                                         "[1,3,5,2,4],",
                                         "13524 ",
                                         "a1 c2 e3 b4 d5 ",
                                         "(1,1)(2,3)(3,5)(4,2)(5,4)",
                                         "Q.... ..Q.. ....Q .Q... ...Q. "};
    for (size_t i = 0; i < LENGTH(boards); i++) {
        text file = {0};
        for (size_t board = 0; board < BOARDS; board++)
            text_write(boards[i], strlen(boards[i]), &file);
        try_example(&(example){file.bytes, 5, BOARDS, NQ_REASON_NONE, 0});
        free(file.bytes);
    }
}

static void attacks_agree_with_the_plain_test(void **state)
{
    (void)state;
    random_source source = {7};
    for (int round = 0; round < 2000; round++) {
        const uint32_t size = 4 + random_below(&source, 3);
        uint32_t columns[6] = {1, 2, 3, 4, 5, 6};
        char line[16] = "";
        bool attacked = false;
        for (uint32_t row = 0; row < size; row++) {
            const uint32_t other = row + random_below(&source, size - row), column = columns[other];
            columns[other] = columns[row];
            columns[row] = round % 4 ? column : 2 + column / 2;
            snprintf(line + 2 * (size_t)row, 3, "%c ", (char)('0' + columns[row]));
            for (uint32_t above = 0; above < row; above++)
                attacked |= nq_attack((nq_square){above, columns[above]},
                                      (nq_square){row, columns[row]}) != NQ_LINE_NONE;
        }
        const outcome got = check_text(&(text){.bytes = line, .length = strlen(line)}, NULL, 0);
        assert_ok(got.status);
        assert_int_equal(got.fault.reason, attacked ? NQ_REASON_ATTACK : NQ_REASON_NONE);
        assert_int_equal(got.fault.attack, nq_attack(got.fault.first, got.fault.second));
    }
}

static void undecoded_headings_name_no_bug(void **state)
{
    (void)state;
    char content[] =
        "\xC7\xEB\xCA\xE4No. 1\n2 4 1 3\nNo. 2\n2 4 1 3\nNo. 3\n3 1 4 2\nNo. 4\n3 1 4 2\n";
    const outcome got =
        check_text(&(text){.bytes = content, .length = strlen(content)}, NULL, NQ_CHECK_ALL);
    assert_true(got.verdict.faults);
    assert_int_not_equal(got.diagnosis.bug, NQ_BUG_FIRST_ONLY);
}

static bool keep_board(const nq_fault *fault, void *context)
{
    void **reader_and_masks = context;
    const uint64_t *masks = nq_reader_board(reader_and_masks[0]);
    assert_true(!masks == (fault->reason == NQ_REASON_MISSING));
    if (masks)
        memcpy(reader_and_masks[1], masks, 4 * sizeof *masks);
    return true;
}

static void a_faulty_board_is_given_as_written(void **state)
{
    (void)state;
    static const struct {
        const char *content;
        uint64_t masks[4];
    } cases[] = {{"QQ.Q\n....\nQ...\n..Q.\n", {11, 0, 1, 4}},
                 {"(1,2)(1,4)(3,1)(4,3)", {10, 0, 1, 4}},
                 {"2 4 1 3\n3 9 4 2", {4, 0, 8, 2}},
                 {"2 4 1 3\n3 1 4", {4, 1, 8, 0}}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        text file = {.bytes = (char *)cases[i].content, .length = strlen(cases[i].content)};
        uint64_t masks[4] = {0};
        nq_reader *reader;
        nq_verdict verdict;
        assert_ok(nq_reader_new(NULL, text_read, &file, &reader));
        assert_ok(nq_check(reader, NULL, NQ_CHECK_ALL, NULL, keep_board, (void *[]){reader, masks},
                           &verdict));
        assert_memory_equal(masks, cases[i].masks, sizeof masks);
        assert_null(nq_reader_board(reader));
        nq_reader_free(reader);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(examples_are_judged),
        cmocka_unit_test(a_line_may_be_any_length),
        cmocka_unit_test(boards_and_faults_are_found_far_into_a_file),
        cmocka_unit_test(undecoded_headings_name_no_bug),
        cmocka_unit_test(attacks_agree_with_the_plain_test),
        cmocka_unit_test(a_faulty_board_is_given_as_written)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
