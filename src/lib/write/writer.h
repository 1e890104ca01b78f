/* A writer as the formats see it. */
#ifndef NQ_WRITER_H
#define NQ_WRITER_H

#include "base/sink.h"
#include "lib/board/rules.h"

enum {
    WRITER_BUFFER = 1 << 16,
    LONGEST_SYMBOL = 4, /* bytes of UTF-8; an escape in JSON takes two */
    SHORT_NUMBERS = 999 /* those that fit four bytes with their space */
};

typedef struct symbol {
    char bytes[LONGEST_SYMBOL];
    size_t length;
} symbol;

struct nq_writer {
    nq_format format;
    nq_write_fn on_text;
    void *context;
    text_sink out; /* into the buffer, for short pieces of text */
    nq_status status;
    uint32_t size, base;
    symbol queen, empty;
    bool transpose, started, finished;
    uint32_t row;         /* the next one of the board being added */
    uint64_t boards;      /* complete ones */
    uint32_t *transposed; /* the board being gathered: each column's row, plus one */
    uint32_t batch;       /* how many rows of text are written at a time */
    nq_problem *problem;  /* for a picture: a copy */
    uint16_t *gallery;    /* for a picture: the boards so far; NULL to draw the problem alone */
    /* Ready-made text, as the formats mostly copy. */
    char squares[2 * NQ_MAX_GRID_SIZE * LONGEST_SYMBOL]; /* a queen amid empty ones, for any row */
    char numbers[SHORT_NUMBERS][4];
    uint8_t lengths[SHORT_NUMBERS]; /* of those, with their space */
    size_t used;
    char buffer[WRITER_BUFFER];
};

/* Where to write up to `length` bytes, which are then to be added to `used`. */
static inline char *writer_reserve(nq_writer *writer, size_t length)
{
    if (length > WRITER_BUFFER - writer->used)
        nq_writer_flush(writer);
    return writer->buffer + writer->used;
}

/* Both kinds of format take `count` rows from `row` on, all of one board. */
void nqi_prepare_text(nq_writer *writer);
void nqi_write_text(nq_writer *writer, uint32_t row, const uint32_t *columns, uint32_t count);
void nqi_keep_for_picture(nq_writer *writer, uint32_t row, const uint32_t *columns, uint32_t count);
void nqi_draw_picture(nq_writer *writer);

#endif
