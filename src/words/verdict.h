/* What nq_check made of a file, in words and in its one JSON form. */
#ifndef NQ_WORDS_VERDICT_H
#define NQ_WORDS_VERDICT_H

#include "base/json.h"
#include "words/text.h"

/* How faults are worded. */
typedef struct fault_context {
    uint32_t base;
    bool is_problem;      /* the file is a --board, and not work to be checked */
    bool by_family;       /* --unique */
    bool no_options;      /* there is no command line, so no sentence names an option */
    bool for_page;        /* JSON is in the user's language, and has each faulty board's queens */
    const char *notation; /* --notation, or NULL */
    const char *encoding; /* as the user named it, or NULL */
    const nq_problem *problem; /* for its regions' names, or NULL */
} fault_context;

/* The arguments of nq_check, and of the words for what it finds. */
typedef struct demands {
    nq_problem *problem; /* NULL if each file's own N decides */
    nq_options *options;
    uint32_t flags;
    fault_context wording;
} demands;

/* Such as "the queens at 1,4 and 2,3 share a diagonal". */
short_text fault_text(const nq_fault *fault, const fault_context *wording);

/* The same after its place, as in "line 3: ...". */
short_text placed_fault_text(const nq_fault *fault, const fault_context *wording);

/* Such as "right, 1 of the 92 solutions: 1 board of N = 8, read as FEN; 0 lines skipped".
 * `refusal` is the reader's, or NULL; with a reason, the sentence says why it cannot tell. */
short_text summary_text(const nq_verdict *verdict, const nq_fault *refusal, const demands *wanted);

/* An object with `line`, `reason` and `message`. */
void json_fault(json_writer *json, const char *key, const nq_fault *fault,
                const fault_context *wording);

/* Runs nq_check, and writes the members from `faults` to `verdict` into an open object. It lists
 * `most` faults of a reason, or `most_missing` missing solutions, and counts the rest in `more`.
 * A NULL reader stands for a file that could not be opened. */
nq_status check_as_json(nq_reader *reader, const demands *wanted, uint64_t most,
                        uint64_t most_missing, json_writer *json, nq_verdict *verdict);

extern const char *const NOTATION_NAMES[]; /* by nq_notation, and then NULL */

#endif
