/* Running a program that is a table of commands. */
#ifndef NQ_PROGRAM_H
#define NQ_PROGRAM_H

#include "cli/args/options.h"

/* Parses the arguments, then shows the help or the version, or runs the command. */
_Noreturn void program_run(const program *prog, int argc, char **argv);

/* All three write to stdout. */
void print_program_help(const program *prog);
void print_command_help(const program *prog, const command *chosen);
void print_bash_completion(const program *prog);

#endif
