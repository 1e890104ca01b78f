/* Reading the values that users type. */
#ifndef NQ_VALUES_H
#define NQ_VALUES_H

#include "cli/args/options.h"

/* Reads the digits at the start of `text` and returns what follows them, or NULL if there are none
 * or they overflow. */
const char *read_number(const char *text, uint64_t *number);

/* Reads N, from 1 to `most`, or refuses it. */
uint32_t read_size(const char *text, uint32_t most);

/* Reads A..B, or one N as both, or says what is wrong with it. */
exit_status read_range(const char *text, uint32_t most, uint32_t *first, uint32_t *last);

/* Refuses an option that takes one N, if it is given and the operand is a range. */
void refuse_with_range(const arguments *args, const option *single);

/* Fills in `number` or `decimal` from `text` by the option's kind, or refuses it. */
void read_value(given_option *given);

/* A choice's words, with `separator` between them. */
short_text choices_text(const option *choice, const char *separator);

/* Of `best`, which may be NULL, and `word`, the one that `typed` was more likely meant to be. */
const char *nearer_word(const char *typed, const char *best, const char *word);

#endif
