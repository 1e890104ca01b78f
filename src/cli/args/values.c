/* Numbers, sizes and choices, and the nearest word to a mistyped one. */
#include "cli/args/options.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *read_number(const char *text, uint64_t *number)
{
    const char *at = text;
    for (*number = 0; *at >= '0' && *at <= '9'; at++)
        if (__builtin_mul_overflow(*number, 10U, number) ||
            __builtin_add_overflow(*number, (unsigned)(*at - '0'), number))
            return NULL;
    return at == text ? NULL : at;
}

static bool read_in_range(const char *text, uint64_t least, uint64_t most, uint64_t *number)
{
    const char *rest = read_number(text, number);
    return rest && !*rest && *number >= least && *number <= most;
}

uint32_t read_size(const char *text, uint32_t most)
{
    uint64_t number;
    if (!read_in_range(text, 1, most, &number))
        refuse(_("N must be a whole number from 1 to %u, not '%s'"), most, printable(text).text);
    return (uint32_t)number;
}

void read_range(const char *text, uint32_t most, uint32_t *first, uint32_t *last)
{
    uint64_t from, to;
    const char *rest = read_number(text, &from);
    if (!rest || !from ||
        !read_in_range(strncmp(rest, "..", 2) == 0 ? rest + 2 : text, from, most, &to))
        refuse(_("a range is A..B with 1 <= A <= B <= %d, not '%s'"), (int)most,
               printable(text).text);
    *first = (uint32_t)from;
    *last = (uint32_t)to;
}

void refuse_with_range(const arguments *args, const option *single)
{
    if (option_given(args, single) && args->operand_count && strstr(args->operands[0], ".."))
        refuse(_("--%s takes one N, not the range '%s'"), single->name,
               printable(args->operands[0]).text);
}

/* Reads digits with at most one point. strtod alone would also take signs, "inf" and hex. */
static const char *read_decimal(const char *text, double *number)
{
    char *rest;
    *number = strtod(text, &rest);
    return rest > text && rest == text + strspn(text, "0123456789.") ? rest : NULL;
}

static bool read_bytes(const char *text, uint64_t *bytes)
{
    static const char units[] = "KMGT";
    double number;
    const char *rest = read_decimal(text, &number);
    if (!rest)
        return false;
    const char *unit = *rest ? strchr(units, toupper((unsigned char)*rest)) : NULL;
    if (unit) {
        number *= (double)(UINT64_C(1) << 10 * (unit - units + 1));
        rest += rest[1] == 'i' ? 2 : 1;
        rest += *rest == 'B' || *rest == 'b';
    }
    *bytes = number < 0x1p63 ? (uint64_t)number : 0;
    return !*rest && *bytes;
}

short_text choices_text(const option *choice, const char *separator)
{
    short_text out = {""};
    for (size_t i = 0; choice->choices[i]; i++)
        out = worded("%s%s%s", out.text, i ? separator : "", choice->choices[i]);
    return out;
}

static bool read_real(const char *text, uint64_t least, uint64_t most, double *number)
{
    const char *rest = read_decimal(text, number);
    return rest && !*rest && *number >= (double)least && *number <= (double)most;
}

static bool read_choice(const char *text, const char *const *choices, uint64_t *index)
{
    for (*index = 0; choices[*index] && strcmp(choices[*index], text) != 0;)
        ++*index;
    return choices[*index];
}

void read_value(given_option *given)
{
    const option *spec = given->option;
    const char *name = spec->name, *text = given->text;
    const unsigned long long least = spec->least, most = spec->most;
    if (spec->kind == OPTION_NUMBER && !read_in_range(text, least, most, &given->number))
        refuse(_("--%s takes a whole number from %llu to %llu, not '%s'"), name, least, most,
               printable(text).text);
    if (spec->kind == OPTION_BYTES && !(read_bytes(text, &given->number) && given->number >= least))
        refuse(_("--%s takes a size of at least %lluK, such as 512M or 4G, not '%s'"), name,
               least / 1024, printable(text).text);
    if (spec->kind == OPTION_DECIMAL &&
        !(read_real(text, 0, most, &given->decimal) && given->decimal > 0))
        refuse(_("--%s takes a number above 0 and up to %llu, not '%s'"), name, most,
               printable(text).text);
    if (spec->kind == OPTION_REAL && !read_real(text, least, most, &given->decimal))
        refuse(_("--%s takes a number from %llu to %llu, not '%s'"), name, least, most,
               printable(text).text);
    if (spec->kind == OPTION_CHOICE && !read_choice(text, spec->choices, &given->number))
        refuse(_("--%s takes one of %s, not '%s'"), name, choices_text(spec, ", ").text,
               printable(text).text);
    if (spec->kind == OPTION_FILE && !*text)
        refuse(_("--%s takes a file's name, not ''"), name);
}

enum { LONGEST_WORD = 32 };

/* Edits from one word to the other, a swap of neighbours counting as one; 0 if it begins it. */
static size_t edit_distance(const char *a, const char *b)
{
    if (strncasecmp(a, b, strlen(a)) == 0)
        return 0;
    const size_t a_length = strnlen(a, LONGEST_WORD), b_length = strnlen(b, LONGEST_WORD);
    size_t edits[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= a_length; i++)
        for (size_t j = 0; j <= b_length; j++) {
            size_t best = i + j;
            if (i && j) {
                best = edits[i - 1][j - 1] + (tolower((unsigned char)a[i - 1]) != b[j - 1]);
                best = edits[i - 1][j] < best ? edits[i - 1][j] + 1 : best;
                best = edits[i][j - 1] < best ? edits[i][j - 1] + 1 : best;
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1] &&
                edits[i - 2][j - 2] < best)
                best = edits[i - 2][j - 2] + 1;
            edits[i][j] = best;
        }
    return edits[a_length][b_length];
}

const char *nearer_word(const char *typed, const char *best, const char *word)
{
    return best && edit_distance(typed, best) <= edit_distance(typed, word) ? best : word;
}
