/* The lab report that courses set: each method's success, steps and time against N. */
#ifndef NQ_LAB_H
#define NQ_LAB_H

#include "base/sink.h"
#include "demo/model/demo.h"

/* What is measured: a method, or backtracking as one of the two textbook programs. */
typedef struct lab_subject {
    const char *name;
    const nq_method *method;
    nq_engine engine; /* NQ_ENGINE_AUTO but for those two */
} lab_subject;

enum { LAB_MOST_SUBJECTS = 16 };

/* "recursive", "stack", and then the methods. `name` is NULL where there is no such one. */
lab_subject lab_subject_at(size_t index);
lab_subject lab_subject_named(const char *name);

typedef struct lab_task {
    recipe recipe; /* its method is not used */
    uint64_t runs; /* of a local search, and at most of a tree search; 0 for the default */
    bool all;      /* a tree search goes on past its first solution, to its end */
    nq_progress_fn progress; /* or NULL */
    void *context;
} lab_task;

typedef struct lab_row {
    const char *name;
    uint32_t size;
    nq_tally tally;
    double seconds; /* of one run; negative if it was not timed */
} lab_row;

/* Errors: those of recipe_run, and NQ_STOPPED. */
nq_status lab_measure(const lab_task *task, lab_subject subject, const nq_problem *problem,
                      lab_row *row);

typedef enum lab_format { LAB_TABLE, LAB_CSV, LAB_JSON, LAB_SVG } lab_format;

/* A report comes row by row, but for the plot, which lab_end draws whole. Rows go by rising N. */
void lab_begin(lab_format format, text_sink out);
void lab_add(lab_format format, const lab_row *row, text_sink out);
void lab_end(lab_format format, const lab_row *rows, size_t count, text_sink out);

#endif
