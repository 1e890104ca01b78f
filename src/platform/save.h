/* Writing a user's file so that a failure leaves the old one as it was: the new one is made beside
 * it, and takes its name at the end. A device or a pipe is written directly. */
#ifndef NQ_SAVE_H
#define NQ_SAVE_H

#include <stdbool.h>
#include <stdio.h>

typedef struct saving {
    FILE *stream;
    bool incomplete;          /* set this, and errno, to make save_finish fail */
    const char *path, *draft; /* NULL when writing directly */
} saving;

/* Both set errno when they fail, and leave nothing behind. The path is UTF-8, and must
 * last until the finish. */
bool save_begin(saving *file, const char *path);
bool save_finish(saving *file);

/* Whether two paths lead to one regular file, by any link or spelling. "-" is standard input. */
bool is_same_file(const char *a, const char *b);

#endif
