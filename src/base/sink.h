/* Where text goes, for code that must not know whether that is a file, a buffer or a page. */
#ifndef NQ_SINK_H
#define NQ_SINK_H

#include "nqueens.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#ifdef __MINGW_PRINTF_FORMAT
#define PRINTF_LIKE(at) __attribute__((format(__MINGW_PRINTF_FORMAT, at, (at) + 1)))
#else
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#endif

enum { LONGEST_PRINT = 511 };

/* Its owner remembers any failure, so that writers need not ask after every piece. */
typedef struct text_sink {
    nq_write_fn write;
    void *context;
} text_sink;

static inline void sink_put(text_sink out, const char *text)
{
    out.write(text, strlen(text), out.context);
}

/* For markup and numbers, up to LONGEST_PRINT bytes. Text of any length goes by sink_put. */
PRINTF_LIKE(2) static inline void sink_print(text_sink out, const char *format, ...)
{
    char text[LONGEST_PRINT + 1];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    sink_put(out, text);
}

/* JSON comes in tiny pieces, and to pass on each would take most of the time. */
typedef struct gathered {
    text_sink out;
    size_t length;
    char bytes[1 << 14];
} gathered;

/* Writes to a `gathered`, which passes on a line at a time. */
static inline bool gather(const char *bytes, size_t length, void *context)
{
    gathered *line = context;
    for (const char *end = bytes + length; bytes < end; bytes++) {
        line->bytes[line->length++] = *bytes;
        if (*bytes == '\n' || line->length == sizeof line->bytes) {
            line->out.write(line->bytes, line->length, line->out.context);
            line->length = 0;
        }
    }
    return true;
}

#endif
