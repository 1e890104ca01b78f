/* Running somebody else's program within limits, and leaving nothing of it running. No shell is
 * involved. It prints to files, so it never waits for us, nor we for a child that it left. */
#ifndef NQ_PROCESS_H
#define NQ_PROCESS_H

#include "platform/folders.h"

#include <stdint.h>

#ifdef _WIN32
#define PROGRAM_ENDING ".exe"
#define PYTHON_COMMAND "python"
#define ECHO_COMMAND "cmd /c echo"
#else
#define PROGRAM_ENDING ""
#define PYTHON_COMMAND "python3"
#define ECHO_COMMAND "echo"
#endif

/* For a program and all that it starts, on Linux. A thread counts as a task. */
enum { MOST_MEMORY = 1 << 30, MOST_TASKS = 256, MOST_DISK = 1 << 27 };

/* Where Bubblewrap finds the filter of system calls. */
enum { FILTER_STREAM = 3 };

enum { MOST_PROMPTS = 8 };

/* All text is UTF-8, and all paths are absolute. */
typedef struct process_request {
    const char *const *words, *const *variables; /* as NAME=VALUE; both end with NULL */
    const char *folder, *output, *errors;
    /* The lines of `input` are typed as the program asks for them, and then `ending` and the end of
     * the file: 4 KB at most of each. With no `ending`, a program that asks for more is stopped. */
    const char *input, *ending;
    double seconds;
    uint64_t most_bytes; /* of output and errors together */
    bool is_wrapped;     /* the first word runs the program, and reports a crash as a shell does */
    bool is_bubblewrap;  /* so it gets the filter, and none of our own variables */
} process_request;

typedef enum process_end {
    PROCESS_NOT_STARTED, /* `code` is an errno */
    PROCESS_EXITED,      /* `code` is its exit status */
    PROCESS_WAITING,     /* for more input */
    PROCESS_TIMED_OUT,
    PROCESS_FLOODED,
    PROCESS_STOPPED, /* by console_stop_status */
    PROCESS_OVER_MEMORY,
    PROCESS_OVER_TASKS,
    PROCESS_OVER_DISK, /* in its `folder` */
    /* Crashes. `code` is the signal or the exception. */
    PROCESS_BAD_MEMORY,
    PROCESS_BAD_DIVISION,
    PROCESS_ABORTED,
    PROCESS_KILLED
} process_end;

typedef struct process_result {
    process_end end;
    int32_t code;
    double seconds;
    uint64_t bytes;
    /* How much it had printed when it read each of its first lines, and when it asked for more; 0
     * where that is not known. */
    uint64_t prompted[MOST_PROMPTS], answered;
} process_result;

/* Waits for the end. Several threads may call it at once. */
process_result process_run(const process_request *request);

/* Whether this system has namespaces for Bubblewrap, and lets us hold a program to the limits. */
bool process_can_be_confined(void);

#endif
