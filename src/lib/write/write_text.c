/* The formats that are text. Each ends every row with a mark, and a board's last with another. */
#include "lib/write/writer.h"

static inline char *put(char *at, int character)
{
    *at = (char)character;
    return at + 1;
}

static char *put_number(char *at, uint32_t number)
{
    size_t length = 1;
    for (uint64_t power = 10; power <= number; power *= 10)
        length++;
    for (size_t i = length; i-- > 0; number /= 10)
        at[i] = (char)('0' + number % 10);
    return at + length;
}

void nqi_prepare_text(nq_writer *writer)
{
    const uint32_t size = writer->size;
    for (uint32_t column = 0; column < SHORT_NUMBERS && column < size; column++)
        put(put_number(writer->numbers[column], column + writer->base), ' ');
    char *at = writer->squares;
    for (uint32_t i = 1; size <= NQ_MAX_GRID_SIZE && i < 2 * size; i++) {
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

static inline char *put_row(const nq_writer *writer, char *restrict at, uint32_t row,
                            uint32_t column)
{
    const uint32_t number = column + writer->base, after = writer->size - 1 - column;
    switch (writer->format) {
    case NQ_FORMAT_BOARD:
        return put(put_squares(writer, at, column), '\n');
    case NQ_FORMAT_JSON:
        at = row ? at : put(put(at, writer->boards ? ',' : '['), '[');
        return put(put(put_squares(writer, put(at, '"'), column), '"'), ',');
    case NQ_FORMAT_CHESS:
        return put(put_number(put(at, 'a' + (int)column), writer->size - row), ' ');
    case NQ_FORMAT_FEN:
        at = put(column ? put_number(at, column) : at, 'Q');
        return put(after ? put_number(at, after) : at, '/');
    default:
        if (writer->size > SHORT_NUMBERS)
            return put(put_number(at, number), ' ');
        memcpy(at, writer->numbers[column], sizeof *writer->numbers);
        return at + 2 + (number >= 10) + (number >= 100);
    }
}

void nqi_write_text(nq_writer *writer, const uint32_t *columns, uint32_t count)
{
    /* Room for any one row: its squares or its number, its marks, and what a copy overshoots. */
    const size_t room = sizeof writer->squares / 2 + SHORT_ROW;
    for (uint32_t i = 0; i < count && writer->status == NQ_OK;) {
        char *at = writer_reserve(writer, room);
        for (; i < count && at <= writer->buffer + WRITER_BUFFER - room; i++)
            at = put_row(writer, at, writer->row + i, columns[i]);
        if (writer->row + i == writer->size)
            at = put(at - (writer->format != NQ_FORMAT_BOARD),
                     writer->format == NQ_FORMAT_JSON ? ']' : '\n');
        writer->used = (size_t)(at - writer->buffer);
    }
}
