/* What the programs give: results on stdout, messages and progress on stderr, and an exit status.
 * Commands write with stdio, a sink or output_write, and stop when that fails; quit reports
 * the failure once. */
#ifndef NQ_TERMINAL_OUTPUT_H
#define NQ_TERMINAL_OUTPUT_H

#include "base/json.h"
#include "nqueens.h"
#include "words/text.h"

typedef enum exit_status {
    STATUS_DONE = 0,
    STATUS_NO = 1,         /* no solution, or a fault found */
    STATUS_BAD_INPUT = 2,  /* bad usage too */
    STATUS_UNFINISHED = 3, /* I/O, memory, a time-out */
    STATUS_HUNG_UP = 129,
    STATUS_INTERRUPTED = 130,
    STATUS_TERMINATED = 143
} exit_status;

/* Writes "nqueens: ", the message and a newline, and returns `status`. */
PRINTF_LIKE(2) exit_status fail(exit_status status, const char *format, ...);
#define say(...) (void)fail(STATUS_DONE, __VA_ARGS__)

/* Words a library status that the command has nothing more to say about, and gives its exit
 * status. NQ_STOPPED is silent: it gives a signal's status if one came, and is otherwise done. */
exit_status exit_status_for(nq_status status);

/* Flushes, and ends the program: a full disk is a failure, and a reader that has seen enough is
 * not. Not for a library's callback, nor while a file or the terminal is held. */
_Noreturn void quit(exit_status status);

/* These quit: over a mistake of the user's, unless a step was done, and unless a call was NQ_OK. */
#define refuse(...) quit(fail(STATUS_BAD_INPUT, __VA_ARGS__))
void require(exit_status status);
void succeed(nq_status status);

/* Writes and flushes. False if that, or any write before it, failed. `context` is not used. */
bool output_write(const char *bytes, size_t length, void *context);

/* Flushes what stdio holds. False if that, or any write before it, failed. */
bool output_flush(void);

/* For a command whose output is all that it gives, such as a list: it ends, quietly and with 0,
 * when its reader goes. Any other must go on, as its exit status is a verdict or it has a file to
 * finish. */
void output_is_all(void);

/* Flushes, and tells whether to go on working: not after a failed write, but after the reader has
 * gone unless output_is_all was called. */
bool output_go_on(void);

/* Both write by stdio, so ferror tells of a failure. */
text_sink stream_sink(FILE *stream);
json_writer output_json(void);

/* Takes the progress line off the terminal, if it is there. Messages do so by themselves. */
void output_erase_progress(void);

typedef enum progress_style { PROGRESS_NONE, PROGRESS_IN_PLACE, PROGRESS_LINES } progress_style;

typedef struct progress {
    progress_style style;
    short_text label; /* names the work, in the user's language */
    double started, next_shown;
    /* The pace is measured from here, as a count may be resumed. `first_done` is -1 until known. */
    double first_done, first_time;
} progress;

/* An nq_progress_fn whose context is a progress. It stops the work after a deferred signal, or
 * where output_go_on says so. */
bool progress_report(double done, void *context);

#endif
