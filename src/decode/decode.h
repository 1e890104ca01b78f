/* Reading files in any encoding. `encoding` is a name that the user gave, or NULL to have it
 * recognised, for each file by itself. The errors are nq_reader_new's. */
#ifndef NQ_DECODE_H
#define NQ_DECODE_H

#include "nqueens.h"

nq_status decoded_open(const char *encoding, nq_read_fn on_read, void *context, nq_reader **reader);

/* Bytes in memory. Both they and this must outlive a reader of them. */
typedef struct held_bytes {
    const char *bytes;
    size_t length;
} held_bytes;

nq_status decoded_open_bytes(const char *encoding, held_bytes *source, nq_reader **reader);

/* Bytes with a NUL after them, as UTF-8 of a new `length`, for you to free; or NULL. */
char *decoded_copy(const char *encoding, const char *bytes, size_t *length);

#endif
