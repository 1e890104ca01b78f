/* The rules in words: what they ask, why two queens may not both stand, and what follows. */
#ifndef NQ_WORDS_RULES_H
#define NQ_WORDS_RULES_H

#include "base/json.h"
#include "words/text.h"

/* For JSON: "column", "wrapped_diagonal", "region" and so on; "" for NQ_LINE_NONE. */
const char *line_name(nq_line line);

/* For the page: two squares, from 0, and that name. */
void attack_json(json_writer *json, const char *key, nq_square a, nq_square b, nq_line line);

/* The name of a square's region, made safe for a terminal. */
short_text region_text(const nq_problem *problem, nq_square square);

/* Two queens on a board: "the queens at 1,2 and 3,4 share a diagonal". For NQ_LINE_BLOCKED only
 * `first` counts. Only NQ_LINE_REGION needs the problem; it may be NULL for the others. */
short_text conflict_text(const nq_problem *problem, nq_line line, nq_square first, nq_square second,
                         uint32_t base);

/* Why a queen cannot be added on `square`: "region C already has a queen". */
short_text attacked_text(const nq_problem *problem, nq_line line, nq_square square,
                         nq_square attacker, uint32_t base);

/* The task as a sentence: "Put a queen in every row, with no two on one column or diagonal." */
const char *rules_goal(nq_rules rules);

/* Why no board of this size has a solution under these rules; "" if no theorem says so. */
const char *rules_impossibility(nq_rules rules, uint32_t size);

/* "--engine join does not apply to the rules 'torus'" */
short_text rules_refusal(const char *what, nq_rules rules);

/* "easy", "medium" or "hard", for options and JSON; translate it for people. NULL ends the list. */
extern const char *const DIFFICULTY_NAMES[];

/* A step of reasoning in a sentence or two. */
short_text deduction_text(const nq_problem *problem, const nq_deduction *step, uint32_t base);

/* The same as an object, with that text (docs/puzzles.md). Squares count from `base`. */
void deduction_json(json_writer *json, const char *key, const nq_problem *problem,
                    const nq_deduction *step, uint32_t base);

#endif
