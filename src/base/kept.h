/* Names, paths and lists that a program keeps until it ends, and so shares freely. Not for the
 * library: if one of these small allocations fails, so does the program. */
#ifndef NQ_KEPT_H
#define NQ_KEPT_H

#include "base/sink.h"

#include <errno.h>
#include <stdatomic.h>
#include <stddef.h>
#include <stdlib.h>

static inline void *needed(void *allocated)
{
    if (!allocated) {
        fprintf(stderr, "nqueens: %s\n", strerror(ENOMEM));
        _Exit(3);
    }
    return allocated;
}

/* Zeros, which are never freed. */
static inline void *kept(size_t size)
{
    static _Atomic(void *) latest; /* a chain, by which a leak checker finds that none is lost */
    struct {
        void *earlier;
        max_align_t room[];
    } *block = needed(calloc(1, sizeof *block + size));
    block->earlier = atomic_exchange(&latest, block);
    return block->room;
}

/* Makes room for one more item, and then for a zeroed one to end the array. */
static inline void *lengthened(void *items, size_t count, size_t item_size)
{
    if (count & (count - 1))
        return items;
    void *longer = kept(2 * (count + 1) * item_size);
    return count ? memcpy(longer, items, count * item_size) : longer;
}

PRINTF_LIKE(1) static inline char *new_text(const char *format, ...)
{
    va_list values, again;
    va_start(values, format);
    va_copy(again, values);
    const size_t room = (size_t)vsnprintf(NULL, 0, format, values) + 1;
    char *text = kept(room);
    vsnprintf(text, room, format, again);
    va_end(again);
    va_end(values);
    return text;
}

/* Texts that last as long, and then NULL. Start from zeros. */
typedef struct text_list {
    const char **items;
    size_t count;
} text_list;

static inline void list_extend(text_list *list, const char *const *texts)
{
    for (; *texts; texts++) {
        list->items = lengthened(list->items, list->count, sizeof *list->items);
        list->items[list->count++] = *texts;
    }
}

#define list_add(list, ...) list_extend(list, (const char *const[]){__VA_ARGS__, NULL})

#endif
