/* How the page calls the C: with numbers and strings, for one JSON object. web/engine/calls.ts
 * lists the calls and their answers. A step's number comes as a double, which is exact up to 2^53.
 */
#ifndef NQ_WEB_ANSWER_H
#define NQ_WEB_ANSWER_H

#include "base/json.h"
#include "demo/model/playback.h"

#define EXPORTED(name) __attribute__((export_name(#name))) name
#define IMPORTED(name) __attribute__((import_module("page"), import_name(#name))) name

/* What rows and columns count from, in sentences. */
enum { BASE = 1 };
enum { MOST_SQUARES = DEMO_MOST_SIZE * DEMO_MOST_SIZE };

/* A call writes the members of this object, which is opened before it and closed after it. */
extern json_writer *const answer;

/* What a call puts here is freed for it, however it ends. It finds default options. */
typedef struct call_goods {
    nq_options *options;
    nq_problem *problem;
    nq_reader *reader;
} call_goods;
extern call_goods lent;

short_text status_words(nq_status status);

/* Ends the call with an error, by an exception that the worker throws and catches. */
_Noreturn void IMPORTED(page_refuse)(const char *why);

/* Refuses any status but NQ_OK. */
void require(nq_status status);

/* From their name, or from the letters of regions. */
nq_rules rules_read(const char *text);

/* From the text of boardText in web/board/scene.ts. The squares whose characters are among `queens`
 * have queens, and those among `blocks` are blocked. */
nq_packed_problem board_read(uint32_t size, const char *text, const char *queens,
                             const char *blocks);

/* These make `lent.problem`: of the clues with the player's own marks, or of neither. */
nq_problem *problem_read(uint32_t size, const char *text);
nq_problem *problem_empty(uint32_t size, nq_rules rules);

/* Answers with its size, its squares and its regions. */
void answer_board(const nq_packed_problem *board);

/* ---- A search that the page has opened (watch.c, watch_quiz.c) ------------------------------- */

typedef struct search {
    nq_problem *problem;
    playback *playback;
} search;

static inline telling search_telling(const search *s)
{
    return (telling){s->problem, s->playback->run, s->playback->state, BASE};
}

/* Goes all the way, however long that takes. */
void search_seek(search *s, uint64_t step);

/* The members "asked" and "question": what the last step had to be and why, and what the next is.
 */
void write_quiz(search *s);

/* Cuts `settings`, such as "a=1,b=2", into its names, which the recipe then points to. */
recipe recipe_read(const char *seed, char *settings);

#endif
