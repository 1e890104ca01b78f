/* The pieces that sentences are made of, in English and Chinese. The translations in po/ are
 * compiled in, so no catalog or locale is needed.
 *
 * A translated format keeps its arguments in order and uses no <inttypes.h> macro: MinGW's printf
 * has no positional arguments, and the table is looked up by the exact text.
 */
#ifndef NQ_WORDS_TEXT_H
#define NQ_WORDS_TEXT_H

#include "base/sink.h"
#include "nqueens.h"

typedef enum language { LANGUAGE_ENGLISH, LANGUAGE_CHINESE } language;

/* Returns the one that it replaces. */
language language_set(language chosen);
language language_get(void);

__attribute__((format_arg(1))) const char *translate(const char *english);

/* _() translates; N_() only marks text in a table, to be given to _() later. */
#define _(english) translate(english) /* NOLINT(bugprone-reserved-identifier): gettext's name */
#define N_(english) english

/* Text returned by value, to be used within one expression: say("%s", printable(name).text). */
typedef struct short_text {
    char text[512];
} short_text;

#define NO_TEXT ((short_text){""})

/* printf into a short_text. */
PRINTF_LIKE(1) short_text worded(const char *format, ...);

/* The two values for a format's "%u,%u", as the user counts. */
#define ROW_COLUMN(square, base) (square).row + (base), (square).column + (base)

/* A user's text made safe for a terminal: control characters and bytes that are not UTF-8 are
 * written as \xNN, and what is too long is cut with "...". */
short_text printable(const char *text);

/* How many cells of a terminal a text takes. */
int text_width(const char *text);

/* Such as "2 4 - -", for a board whose last rows have NQ_NONE. */
short_text columns_text(const uint32_t *columns, uint32_t size, uint32_t base);

/* Such as "45 s", "3 h 20 min" or "12 years", in the user's language. */
short_text duration_text(double seconds);

#endif
