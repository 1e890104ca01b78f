/* The problem that a command line states: N, --rules, --queen, --block and --board. */
#ifndef NQ_CLI_PROBLEM_H
#define NQ_CLI_PROBLEM_H

#include "cli/args/input.h"

extern const option QUEEN_OPTION, BLOCK_OPTION, BOARD_OPTION, RULES_OPTION;
#define PROBLEM_OPTIONS &RULES_OPTION, &QUEEN_OPTION, &BLOCK_OPTION, &BOARD_OPTION, &ENCODING_OPTION

/* What --rules names, for a command that has no problem yet; or says what is wrong. */
exit_status rules_from_arguments(const arguments *args, nq_rules *rules);

/* Builds the problem, for you to free, or refuses it. `size_text` is N as typed, or NULL for the
 * size of the --board file, and 8 without one. `most` is the command's largest N. */
nq_problem *problem_from_arguments(const arguments *args, const char *size_text, uint32_t most);

/* The last part of that: applies --rules, --queen and --block, or says what is wrong. */
exit_status problem_constrain(const arguments *args, nq_problem *problem);

/* Refuses an option that turns the board, such as --unique, with a constrained problem. */
exit_status problem_check_empty(const arguments *args, const option *turn,
                                const nq_problem *problem);

/* Names fixed queens that attack each other or stand on a blocked square. False if none do. */
bool problem_say_conflict(const arguments *args, const nq_problem *problem);

/* Says that a problem has no solution, and why if the reason is a conflict. */
void problem_say_unsolvable(const arguments *args, const nq_problem *problem);

#endif
