/* A board that stands still: who attacks whom, what to do next, and new puzzles. */
#include "demo/model/trial.h"
#include "web/answer.h"
#include "words/rules.h"

enum { MOST_PAIRS = 300, PROBE_WORK = 150000, COUNT_SLICE = 1 << 20 };

static uint32_t list_queens(const nq_problem *board, nq_square queens[MOST_SQUARES])
{
    const uint32_t size = nq_problem_size(board);
    uint32_t count = 0;
    for (uint32_t i = 0; i < size * size; i++)
        if (nq_problem_has_queen(board, queens[count] = (nq_square){i / size, i % size}))
            count++;
    return count;
}

void EXPORTED(board_explain)(uint32_t size, const char *text, uint32_t row, uint32_t column)
{
    const nq_problem *board = problem_read(size, text);
    const nq_square at = {row, column};
    nq_square queens[MOST_SQUARES];
    const uint32_t count = list_queens(board, queens);
    short_text why = {""};
    if (nq_problem_has_block(board, at))
        why = attacked_text(board, NQ_LINE_BLOCKED, at, at, BASE);
    json_open(answer, "arrows", "[");
    for (uint32_t i = 0; i < count; i++) {
        const nq_line line = nq_problem_attack(board, queens[i], at);
        if (line)
            attack_json(answer, NULL, queens[i], at, line);
        if (line && !*why.text)
            why = attacked_text(board, line, at, queens[i], BASE);
    }
    json_close(answer, "]");
    json_text(answer, "sentence",
              worded(*why.text ? _("Row %u, column %u is ruled out: %s.")
                               : _("No queen attacks row %u, column %u."),
                     row + BASE, column + BASE, why.text)
                  .text);
}

/* Writes the first of them, and returns how many there are. */
static uint32_t write_pairs(const nq_problem *board, const nq_square *queens, uint32_t count)
{
    uint32_t pairs = 0;
    json_open(answer, "pairs", "[");
    for (const nq_square *a = queens; a < queens + count; a++)
        for (const nq_square *b = a + 1; b < queens + count; b++) {
            const nq_line line = nq_problem_attack(board, *a, *b);
            if (!line || ++pairs > MOST_PAIRS)
                continue;
            json_open(answer, NULL, "{");
            attack_json(answer, "pair", *a, *b, line);
            json_text(answer, "sentence", conflict_text(board, line, *a, *b, BASE).text);
            json_close(answer, "}");
        }
    json_close(answer, "]");
    return pairs;
}

void EXPORTED(board_look)(uint32_t size, const char *text)
{
    const nq_problem *board = problem_read(size, text);
    nq_square queens[MOST_SQUARES];
    const uint32_t count = list_queens(board, queens);
    char marks[MOST_SQUARES + 1] = "";
    for (uint32_t i = 0; i < size * size; i++) {
        marks[i] = '.';
        for (uint32_t queen = 0; queen < count && text[i] == '.'; queen++)
            if (nq_problem_attack(board, queens[queen], (nq_square){i / size, i % size}))
                marks[i] = 'x';
    }
    const uint32_t pairs = write_pairs(board, queens, count);
    const bool solved = count == size && pairs == 0;
    short_text sentence = worded(_("Queens on the board: %u of %u."), count, size);
    if (solved)
        sentence = worded(_("Solved! Every row has a queen, and no two attack each other."));
    else if (pairs)
        sentence =
            worded(_("Queens on the board: %u of %u. Attacking pairs: %u."), count, size, pairs);
    json_number(answer, "pairCount", pairs);
    json_text(answer, "marks", marks);
    json_bool(answer, "solved", solved);
    json_text(answer, "sentence", sentence.text);
    json_text(answer, "goal", rules_goal(nq_problem_rules(board)));
}

void EXPORTED(board_advise)(uint32_t size, const char *text)
{
    static own_board trial;
    require(
        trial_set(&trial, board_read(size, text, "Q", "x"), board_read(size, text, "Qq", "xb")));
    while (!trial_count(&trial, COUNT_SLICE))
        continue;
    const hint given = hint_for(&trial);
    json_text(answer, "outlook", trial_status_words(&trial, false).text);
    json_text(answer, "hint", trial_advice_words(&trial, &given, true, BASE).text);
    json_bool(answer, "lift", given.kind == HINT_LIFT || given.kind == HINT_UNBLOCK);
    if (given.kind == HINT_CROSS)
        deduction_json(answer, "reason", trial.problem, &given.reason, 0);
    else if (given.kind != HINT_NONE)
        json_pair(answer, "square", given.square.row, given.square.column);
}

static bool is_patient(double done, void *context)
{
    (void)done;
    return (*(uint64_t *)context)-- > 0;
}

/* `patience` counts reports of progress, and not seconds, so every device gives up alike. */
static nq_status make_puzzle(uint32_t size, nq_rules rules, nq_clues clues,
                             nq_difficulty difficulty, uint32_t seed, uint64_t patience,
                             nq_puzzle *puzzle)
{
    uint32_t made;
    nq_options_set_seed(lent.options, seed);
    nq_options_set_rules(lent.options, rules);
    nq_options_set_progress(lent.options, is_patient, &patience);
    return nq_make_puzzles(size, clues, difficulty, lent.options, puzzle, 1, &made);
}

/* A board with few solutions lacks some kinds, and only trying tells which. A larger one has all,
 * or none. */
void EXPORTED(board_puzzle_kinds)(uint32_t size, const char *name)
{
    const nq_rules rules = rules_read(name);
    const bool is_small = size <= (rules == NQ_RULES_QUEENS || rules == NQ_RULES_REGIONS ? 6 : 13);
    nq_puzzle puzzle;
    json_open(answer, "clues", "[");
    for (nq_difficulty level = NQ_DIFFICULTY_EASY; level <= NQ_DIFFICULTY_HARD; level++) {
        json_open(answer, NULL, "[");
        for (nq_clues clues = 0; clues <= (rules == NQ_RULES_REGIONS ? 0 : NQ_CLUES_BOTH);
             clues++) {
            const nq_status status = make_puzzle(
                size, rules, clues, level, 0, is_small ? PROBE_WORK / (size * size) : 0, &puzzle);
            if (status == NQ_OK || (status == NQ_STOPPED && !is_small))
                json_number(answer, NULL, clues);
        }
        json_close(answer, "]");
    }
    json_close(answer, "]");
}

void EXPORTED(board_puzzle)(uint32_t size, const char *rules, nq_clues clues,
                            nq_difficulty difficulty, uint32_t seed)
{
    nq_puzzle puzzle;
    const nq_status status =
        make_puzzle(size, rules_read(rules), clues, difficulty, seed, UINT64_MAX, &puzzle);
    if (status == NQ_NO_SOLUTION)
        page_refuse(_("No such puzzle was found for this N. Try another."));
    require(status);
    answer_board(&puzzle.problem);
}
