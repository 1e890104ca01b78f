/* The formats that are text. Each ends every row with a mark, and a board's last with another. */
#include "lib/write/writer.h"

enum { BATCH_BYTES = 1 << 13, PUNCTUATION = 8 }; /* the most bytes around a row */
enum { SHORT_ROW = 32 };                         /* a copy of so many bytes is two instructions */

static inline char *put(char *at, int character)
{
    *at = (char)character;
    return at + 1;
}

static char *put_number(char *at, uint32_t number)
{
    if (number < 10)
        return put(at, '0' + (int)number);
    size_t length = 2;
    for (uint64_t power = 100; power <= number; power *= 10)
        length++;
    for (size_t i = length; i-- > 0; number /= 10)
        at[i] = (char)('0' + number % 10);
    return at + length;
}

void nqi_prepare_text(nq_writer *writer)
{
    const uint32_t size = writer->size;
    const bool is_grid = writer->format == NQ_FORMAT_BOARD || writer->format == NQ_FORMAT_JSON;
    writer->batch = BATCH_BYTES / ((is_grid ? size : 1) * LONGEST_SYMBOL + PUNCTUATION);
    for (uint32_t column = 0; column < SHORT_NUMBERS && column < size; column++) {
        char *text = writer->numbers[column];
        writer->lengths[column] =
            (uint8_t)(put(put_number(text, column + writer->base), ' ') - text);
    }
    char *at = writer->squares;
    for (uint32_t i = 1; is_grid && i < 2 * size; i++) {
        symbol *text = i == size ? &writer->queen : &writer->empty;
        if (writer->format == NQ_FORMAT_JSON && text->length == 1 && strchr("\"\\", *text->bytes))
            *text = (symbol){{'\\', *text->bytes}, 2};
        at = (char *)memcpy(at, text->bytes, text->length) + text->length;
    }
}

static inline char *put_squares(const nq_writer *writer, char *restrict at, uint32_t column)
{
    const size_t others = writer->size - 1, width = writer->empty.length;
    const size_t length = others * width + writer->queen.length;
    const char *row = writer->squares + (others - column) * width;
    return (char *)(length <= SHORT_ROW ? memcpy(at, row, SHORT_ROW) : memcpy(at, row, length)) +
           length;
}

static char *put_rows(const nq_writer *writer, char *restrict at, uint32_t row,
                      const uint32_t *column, const uint32_t *end)
{
    const uint32_t size = writer->size, base = writer->base;
    const nq_format format = writer->format;
    if (format == NQ_FORMAT_BOARD) {
        for (; column < end; column++)
            at = put(put_squares(writer, at, *column), '\n');
    } else if (format == NQ_FORMAT_JSON) {
        at = row ? at : put(put(at, writer->boards ? ',' : '['), '[');
        for (; column < end; column++)
            at = put(put(put_squares(writer, put(at, '"'), *column), '"'), ',');
    } else if (format == NQ_FORMAT_CHESS) {
        for (; column < end; column++)
            at = put(put_number(put(at, 'a' + (int)*column), size - row++), ' ');
    } else if (format == NQ_FORMAT_FEN) {
        for (; column < end; column++) {
            at = put(*column ? put_number(at, *column) : at, 'Q');
            at = put(*column + 1 < size ? put_number(at, size - 1 - *column) : at, '/');
        }
    } else if (size > SHORT_NUMBERS) {
        for (; column < end; column++)
            at = put(put_number(at, *column + base), ' ');
    } else {
        for (; column < end; column++) {
            memcpy(at, writer->numbers[*column], sizeof *writer->numbers);
            at += writer->lengths[*column];
        }
    }
    return at;
}

void nqi_write_text(nq_writer *writer, uint32_t row, const uint32_t *columns, uint32_t count)
{
    for (uint32_t first = 0, end; first < count && writer->status == NQ_OK; first = end) {
        end = count - first < writer->batch ? count : first + writer->batch;
        char *at = writer_reserve(writer, BATCH_BYTES + SHORT_ROW);
        at = put_rows(writer, at, row + first, columns + first, columns + end);
        if (row + end == writer->size)
            at = put(at - (writer->format != NQ_FORMAT_BOARD),
                     writer->format == NQ_FORMAT_JSON ? ']' : '\n');
        writer->used = (size_t)(at - writer->buffer);
    }
}
