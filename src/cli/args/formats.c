/* The options that choose a format, and the writer that they make. */
#include "cli/args/boards.h"

enum { LARGEST_DRAWN_BY_DEFAULT = 100 };

/* In the order of nq_format. */
static const char *const FORMAT_NAMES[] = {"board", "columns", "json", "chess", "fen", "svg", NULL};

const option FORMAT_OPTION = {"format", N_("how to write solutions"), TAKES_CHOICE(FORMAT_NAMES)};
const option SYMBOLS_OPTION = {
    "symbols", N_("characters for a queen and an empty square, as in 10"), TAKES_TEXT("QE")};
const option TRANSPOSE_OPTION = {"transpose", N_("swap rows and columns"), TAKES_NOTHING};

nq_writer *writer_from_arguments(const arguments *args, const nq_problem *problem)
{
    const uint32_t size = nq_problem_size(problem);
    const nq_format usual = size > LARGEST_DRAWN_BY_DEFAULT ? NQ_FORMAT_COLUMNS : NQ_FORMAT_BOARD;
    const nq_format format = (nq_format)option_number(args, &FORMAT_OPTION, usual);
    nq_writer *writer;
    const nq_status made = nq_writer_new(problem, format, output_write, NULL, &writer);
    if (made == NQ_ERROR_ARGUMENT)
        refuse(_("--format %s takes N up to %d, not %u; --format columns takes any N"),
               FORMAT_NAMES[format],
               format == NQ_FORMAT_CHESS ? NQ_MAX_CHESS_SIZE : NQ_MAX_GRID_SIZE, size);
    succeed(made);

    nq_writer_set_base(writer, arguments_base(args));
    nq_writer_set_transpose(writer, option_given(args, &TRANSPOSE_OPTION) != NULL);
    const char *symbols = option_text(args, &SYMBOLS_OPTION);
    if (symbols && nq_writer_set_symbols(writer, symbols) != NQ_OK)
        refuse(_("--symbols takes two different characters, the queen's and then the empty "
                 "square's, such as 10 or Q., not '%s'"),
               printable(symbols).text);
    if (symbols && format != NQ_FORMAT_BOARD && format != NQ_FORMAT_JSON)
        say(_("--symbols changes the formats board and json, not %s"), FORMAT_NAMES[format]);
    return writer;
}

void writer_close(nq_writer *writer, nq_status search)
{
    /* A writer keeps its first failure, and gives it again here. */
    const nq_status status = search == NQ_OK ? nq_writer_finish(writer) : nq_writer_flush(writer);
    nq_writer_free(writer);
    if (status == NQ_ERROR_ARGUMENT)
        refuse(_("a picture holds up to %d boards, and there are more; choose some with "
                 "--limit and --skip"),
               NQ_MAX_GALLERY);
    succeed(status == NQ_OK ? search : status);
}
