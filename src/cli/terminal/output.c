/* Stdout, messages and the progress line, which must make way for both. */
#include "cli/terminal/output.h"
#include "platform/clock.h"
#include "platform/console.h"

#include <errno.h>

static int first_error;
static bool is_all, progress_shown;

bool output_flush(void)
{
    if ((fflush(stdout) != 0 || ferror(stdout)) && !first_error)
        first_error = errno ? errno : EIO;
    return !first_error;
}

bool output_write(const char *bytes, size_t length, void *context)
{
    (void)context;
    if (console_is_terminal(stdout))
        output_erase_progress();
    if (!first_error)
        fwrite(bytes, 1, length, stdout);
    return output_flush();
}

void output_is_all(void)
{
    is_all = true;
}

static bool reader_gone(void)
{
    return first_error == EPIPE || console_output_closed();
}

bool output_go_on(void)
{
    const bool written = output_flush();
    return reader_gone() ? !is_all : written;
}

void quit(exit_status status)
{
    output_erase_progress();
    if (output_flush() || reader_gone())
        exit((int)status);
    if (console_stop_status())
        exit(console_stop_status());
    exit((int)fail(STATUS_UNFINISHED, _("cannot write the output: %s"), strerror(first_error)));
}

void require(exit_status status)
{
    if (status != STATUS_DONE)
        quit(status);
}

void succeed(nq_status status)
{
    if (status != NQ_OK)
        quit(exit_status_for(status));
}

static bool write_stream(const char *bytes, size_t length, void *stream)
{
    return fwrite(bytes, 1, length, stream) == length;
}

text_sink stream_sink(FILE *stream)
{
    return (text_sink){write_stream, stream};
}

json_writer output_json(void)
{
    return (json_writer){.out = stream_sink(stdout)};
}

void output_erase_progress(void)
{
    if (progress_shown) {
        fputs("\r\033[K", stderr);
        fflush(stderr);
    }
    progress_shown = false;
}

exit_status fail(exit_status status, const char *format, ...)
{
    output_erase_progress();
    output_flush(); /* so that a shared terminal or log has both streams in order */
    fputs("nqueens: ", stderr);
    va_list values;
    va_start(values, format);
    vfprintf(stderr, format, values); /* NOLINT(clang-diagnostic-format-nonliteral) */
    va_end(values);
    fputc('\n', stderr);
    fflush(stderr);
    return status;
}

exit_status exit_status_for(nq_status status)
{
    switch (status) {
    case NQ_OK:
        return STATUS_DONE;
    case NQ_STOPPED:
        return (exit_status)console_stop_status();
    case NQ_NO_SOLUTION:
        return fail(STATUS_NO, _("there is no solution"));
    case NQ_ERROR_ARGUMENT:
    case NQ_ERROR_INPUT:
        return fail(STATUS_BAD_INPUT, _("the input or the options cannot be used"));
    case NQ_ERROR_UNSUPPORTED:
        return fail(STATUS_BAD_INPUT, _("this CPU or this build cannot do that"));
    case NQ_ERROR_MEMORY:
        return fail(STATUS_UNFINISHED, _("out of memory"));
    case NQ_ERROR_IO:
        return fail(STATUS_UNFINISHED, _("reading or writing failed"));
    case NQ_ERROR_INTERNAL:
        break;
    }
    return fail(STATUS_UNFINISHED, _("an answer failed its check: a bug, or a faulty machine"));
}

static const double QUIET_SECONDS = 1;

static void show(const progress *p, double done, double now)
{
    const double gained = done - p->first_done;
    const int decimals = done < 0.0001 ? 6 : done < 0.01 ? 3 : 1;
    output_erase_progress();
    if (done <= 0)
        fprintf(stderr, _("%s: %s so far"), p->label.text, duration_text(now - p->started).text);
    else if (gained <= 0)
        fprintf(stderr, _("%s: %.*f%% done, %s so far"), p->label.text, decimals, 100 * done,
                duration_text(now - p->started).text);
    else
        fprintf(stderr, _("%s: %.*f%% done, about %s left"), p->label.text, decimals, 100 * done,
                duration_text((now - p->first_time) / gained * (1 - done)).text);
    if (p->style == PROGRESS_IN_PLACE)
        progress_shown = true;
    else
        fputc('\n', stderr);
    fflush(stderr);
}

bool progress_report(double done, void *context)
{
    progress *p = context;
    const double now = clock_seconds();
    /* The first moments say little about the pace: a count may open with empty units. */
    if (p->first_done < 0 || done < p->first_done || now < p->started + QUIET_SECONDS / 2) {
        p->first_done = done;
        p->first_time = now;
    }
    if (p->style != PROGRESS_NONE && now >= p->started + QUIET_SECONDS && now >= p->next_shown) {
        show(p, done, now);
        /* Lines thin out, so that a log of days stays short. */
        p->next_shown = now + (p->style == PROGRESS_LINES ? 1 + (now - p->started) / 50 : 0.25);
    }
    return !console_stop_status() && output_go_on();
}
