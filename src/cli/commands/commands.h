/* The commands of nqueens, each defined in the file of its name. */
#ifndef NQ_COMMANDS_H
#define NQ_COMMANDS_H

#include "cli/args/boards.h"

extern const command DEMO_COMMAND, COMPARE_COMMAND, LIST_COMMAND, COUNT_COMMAND, SOLVE_COMMAND,
    CHECK_COMMAND, GRADE_COMMAND, PUZZLE_COMMAND, MERGE_COMMAND, INSPECT_COMMAND, INFO_COMMAND;

/* What check and grade alike demand of a program's output (check.c). */
extern const option DEMAND_ALL_OPTION, DEMAND_UNIQUE_OPTION, DEMAND_TOTAL_OPTION, REPEATS_OPTION,
    NOTATION_OPTION, TRANSPOSED_OPTION;
#define DEMAND_OPTIONS                                                                             \
    &DEMAND_ALL_OPTION, &DEMAND_UNIQUE_OPTION, &DEMAND_TOTAL_OPTION, &REPEATS_OPTION,              \
        &NOTATION_OPTION, PROBLEM_OPTIONS, &TRANSPOSED_OPTION

/* Reads DEMAND_OPTIONS, --base and --threads, or refuses them. `size_text` is N as typed, or NULL.
 */
void demands_from_arguments(const arguments *args, const char *size_text, demands *wanted);
void demands_free(demands *wanted);

#endif
