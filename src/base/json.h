/* Writing JSON as it comes, with the commas and the escapes. Start from {.out = sink}.
 *
 * `key` is NULL for a list's item and for the outermost value, which ends its line. */
#ifndef NQ_JSON_H
#define NQ_JSON_H

#include "base/sink.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct json_writer {
    text_sink out;
    unsigned depth;
    bool needs_comma;
} json_writer;

/* A value that is JSON already, such as "null". */
static inline void json_literal(json_writer *json, const char *key, const char *value)
{
    if (json->needs_comma)
        sink_put(json->out, ",");
    if (key) {
        sink_put(json->out, "\"");
        sink_put(json->out, key);
        sink_put(json->out, "\":");
    }
    sink_put(json->out, value);
    json->needs_comma = true;
}

/* `bracket` is "{" or "[". */
static inline void json_open(json_writer *json, const char *key, const char *bracket)
{
    json_literal(json, key, bracket);
    json->needs_comma = false;
    json->depth++;
}

static inline void json_close(json_writer *json, const char *bracket)
{
    sink_put(json->out, bracket);
    json->needs_comma = --json->depth > 0;
    if (json->depth == 0)
        sink_put(json->out, "\n");
}

/* `text` must be UTF-8. */
static inline void json_text(json_writer *json, const char *key, const char *text)
{
    json_literal(json, key, "\"");
    while (*text) {
        size_t plain = 0;
        while ((unsigned char)text[plain] >= ' ' && text[plain] != '"' && text[plain] != '\\')
            plain++;
        json->out.write(text, plain, json->out.context);
        text += plain;
        if (*text == '"' || *text == '\\')
            sink_print(json->out, "\\%c", *text++);
        else if (*text)
            sink_print(json->out, "\\u%04x", (unsigned)*text++);
    }
    sink_put(json->out, "\"");
}

static inline void json_number(json_writer *json, const char *key, uint64_t number)
{
    char digits[sizeof "18446744073709551615"] = "", *first = digits + sizeof digits - 1;
    do /* printf would be most of a trace's time */
        *--first = (char)('0' + number % 10);
    while (number /= 10);
    json_literal(json, key, first);
}

static inline void json_pair(json_writer *json, const char *key, uint32_t first, uint32_t second)
{
    json_literal(json, key, "");
    sink_print(json->out, "[%u,%u]", first, second);
}

/* A count goes in quotes, as many readers round a number past 2^53. */
static inline void json_count(json_writer *json, const char *key, uint64_t count)
{
    json_literal(json, key, "");
    sink_print(json->out, "\"%llu\"", (unsigned long long)count);
}

/* With six decimals. A negative value stands for one that is not known, and is written as null. */
static inline void json_decimal(json_writer *json, const char *key, double value)
{
    json_literal(json, key, value >= 0 ? "" : "null");
    if (value >= 0)
        sink_print(json->out, "%.6f", value);
}

static inline void json_bool(json_writer *json, const char *key, bool value)
{
    json_literal(json, key, value ? "true" : "false");
}

#endif
