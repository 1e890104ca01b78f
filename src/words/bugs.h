/* The words for the usual bugs, and for what replaying them has shown. */
#ifndef NQ_WORDS_BUGS_H
#define NQ_WORDS_BUGS_H

#include "words/steps.h"

typedef struct bug_words {
    const char *cause, *mend;             /* for _(); each a clause with no full stop */
    const char *faulty_line, *right_line; /* of the textbook's C, without the indent */
} bug_words;

const bug_words *words_of_bug(nq_bug bug);

/* A candidate's cause, as it applies to that program. */
short_text bug_cause(nq_bug bug, const nq_diagnosis *diagnosis);

/* In one line: the named bug's cause, or the candidates' names. Empty if there is no candidate. */
short_text diagnosis_summary(const nq_diagnosis *diagnosis);

/* How sure that is, and what would tell several candidates apart. It names no option. */
short_text diagnosis_grounds(const nq_diagnosis *diagnosis);

/* A small N at which a bug leaves the right search: the student's, if that will do. `diagnosis` may
 * be NULL. */
uint32_t bug_demo_size(nq_bug bug, const nq_diagnosis *diagnosis);

/* All of it for a terminal or a note, in whole lines: "likely bug: ...", the grounds, the line that
 * differs, the mend, and the command that plays it. Nothing if there is no candidate. */
void diagnosis_write(const nq_diagnosis *diagnosis, text_sink out);

/* The member "diagnosis", in English. Nothing if there is no candidate. */
void diagnosis_json(const nq_diagnosis *diagnosis, json_writer *json);

/* What the right search does at the step where a faulty one leaves it. */
short_text parting_words(const telling *t);

/* The line that differs and the mend, in whole lines. */
void mend_write(nq_bug bug, text_sink out);

/* For listing.c: the right program that a bug changes, and where that line of it begins. */
const char *bug_program(nq_bug bug, const char **line);

#endif
