/* The boards of a command line: the files that it names, the problem that it states, and the form
 * that it asks of solutions. */
#ifndef NQ_CLI_BOARDS_H
#define NQ_CLI_BOARDS_H

#include "cli/args/options.h"
#include "decode/decode.h"
#include "words/verdict.h"

/* ---- A user's file, or stdin, behind an nq_reader (input.c) ---------------------------------- */

extern const option ENCODING_OPTION;

typedef struct input {
    short_text name; /* for messages */
    FILE *file;
    int error; /* errno, once opening or reading has failed */
    nq_reader *reader;
} input;

/* Opens `path`, where "-" is stdin, or says what is wrong. Close it whatever the result. */
exit_status input_open(const arguments *args, const char *path, input *in);
void input_close(input *in);

/* Words what a call that read from it returned. */
exit_status input_exit_status(const input *in, nq_status status, const fault_context *wording);

/* ---- N, --rules, --queen, --block and --board (problem.c) ------------------------------------ */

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

/* ---- --format, --symbols, --transpose and --base (formats.c) --------------------------------- */

extern const option FORMAT_OPTION, SYMBOLS_OPTION, TRANSPOSE_OPTION;
#define FORMAT_OPTIONS &FORMAT_OPTION, &SYMBOLS_OPTION, &TRANSPOSE_OPTION

/* A writer to stdout, for you to close. Without --format it draws boards, up to N = 100, and lists
 * columns above that. */
nq_writer *writer_from_arguments(const arguments *args, const nq_problem *problem);

/* Finishes and frees it, or quits if it or the search that fed it has failed. */
void writer_close(nq_writer *writer, nq_status search);

#endif
