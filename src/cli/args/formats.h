/* Solutions on stdout, as --format, --symbols, --transpose and --base ask. */
#ifndef NQ_CLI_FORMATS_H
#define NQ_CLI_FORMATS_H

#include "cli/args/options.h"

extern const option FORMAT_OPTION, SYMBOLS_OPTION, TRANSPOSE_OPTION;
#define FORMAT_OPTIONS &FORMAT_OPTION, &SYMBOLS_OPTION, &TRANSPOSE_OPTION

/* A writer to stdout, for you to close. Without --format it draws boards, up to N = 100, and lists
 * columns above that. */
nq_writer *writer_from_arguments(const arguments *args, const nq_problem *problem);

/* Finishes and frees it, or quits if it or the search that fed it has failed. */
void writer_close(nq_writer *writer, nq_status search);

#endif
