/* The nqueens program: its table of commands. */
#include "cli/commands/commands.h"
#include "cli/program.h"

static const program NQUEENS_PROGRAM = {
    .name = "nqueens",
    .commands =
        (const command *const[]){&DEMO_COMMAND, &COMPARE_COMMAND, &LIST_COMMAND, &COUNT_COMMAND,
                                 &SOLVE_COMMAND, &CHECK_COMMAND, &GRADE_COMMAND, &PUZZLE_COMMAND,
                                 &MERGE_COMMAND, &INSPECT_COMMAND, &INFO_COMMAND, NULL},
    .details = N_("N is 8 unless given. Examples:\n"
                  "  nqueens demo                    watch eight queens being solved\n"
                  "  nqueens list 6                  print the four solutions for N = 6\n"
                  "  nqueens count 4..16             count the solutions for each N\n"
                  "  nqueens solve 30 --queen 1,1    finish a board\n"
                  "  nqueens check --all out.txt     check what your own program printed\n"
                  "\n"
                  "'nqueens COMMAND --help' lists a command's options. --lang zh speaks Chinese."),
};

int main(int argc, char **argv)
{
    program_run(&NQUEENS_PROGRAM, argc, argv);
}
