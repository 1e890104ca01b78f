/* What a command line demands of a program's output: the options that check and grade share. */
#ifndef NQ_CLI_CHECK_H
#define NQ_CLI_CHECK_H

#include "cli/args/problem.h"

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
