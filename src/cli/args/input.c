/* Opening a user's file, and saying why it was refused. */
#include "cli/args/boards.h"
#include "platform/console.h"

#include <errno.h>
#include <string.h>

const option ENCODING_OPTION = {"encoding", N_("the files' encoding (default: recognised in each)"),
                                TAKES_TEXT("NAME")};

static bool read_input(char *bytes, size_t room, size_t *length, void *context)
{
    input *in = context;
    /* A terminal would wait for a second Ctrl-D. */
    *length = feof(in->file) ? 0 : fread(bytes, 1, room, in->file);
    if (ferror(in->file))
        in->error = errno ? errno : EIO;
    return !in->error;
}

static exit_status refuse_unreadable(const input *in)
{
    return fail(in->file && in->error != EISDIR ? STATUS_UNFINISHED : STATUS_BAD_INPUT,
                _("cannot read %s: %s"), in->name.text, strerror(in->error));
}

exit_status input_open(const arguments *args, const char *path, input *in)
{
    const bool is_stdin = strcmp(path, "-") == 0;
    const char *encoding = option_text(args, &ENCODING_OPTION);
    *in = (input){.name = printable(is_stdin ? "stdin" : path)};
    const nq_status status = decoded_open(encoding, read_input, in, &in->reader);
    if (status == NQ_ERROR_UNSUPPORTED)
        return fail(STATUS_BAD_INPUT,
                    _("--encoding takes a name that this system knows, such as UTF-16 or GBK, "
                      "not '%s'"),
                    printable(encoding).text);
    if (status != NQ_OK)
        return exit_status_for(status);
    in->file = is_stdin ? stdin : console_open(path, "rb");
    in->error = in->file ? 0 : errno;
    return in->file ? STATUS_DONE : refuse_unreadable(in);
}

void input_close(input *in)
{
    nq_reader_free(in->reader);
    if (in->file && in->file != stdin)
        fclose(in->file);
}

exit_status input_exit_status(const input *in, nq_status status, const fault_context *wording)
{
    if (in->error)
        return refuse_unreadable(in);
    if (status != NQ_ERROR_INPUT)
        return exit_status_for(status);
    return fail(STATUS_BAD_INPUT, "%s: %s", in->name.text,
                placed_fault_text(nq_reader_refusal(in->reader), wording).text);
}
