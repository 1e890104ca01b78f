/* Solutions on stdout, as --format, --symbols, --transpose and --base ask. */
#ifndef NQ_CLI_FORMATS_H
#define NQ_CLI_FORMATS_H

#include "cli/args/options.h"

extern const option FORMAT_OPTION, SYMBOLS_OPTION, TRANSPOSE_OPTION;
#define FORMAT_OPTIONS &FORMAT_OPTION, &SYMBOLS_OPTION, &TRANSPOSE_OPTION

/* A writer to stdout, for you to free. Without --format it draws boards, up to N = 100, and lists
 * columns above that. */
nq_writer *writer_from_arguments(const arguments *args, const nq_problem *problem);

/* `succeed` for what an nq_writer function returned, such as a gallery that is too large. */
void writer_succeed(nq_status status);

#endif
