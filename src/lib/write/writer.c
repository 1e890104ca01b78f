/* What the formats share: the settings, the buffer, and cutting rows into boards. */
#include "lib/write/writer.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

static bool append(const char *bytes, size_t length, void *context)
{
    nq_writer *writer = context;
    memcpy(writer_reserve(writer, length), bytes, length);
    writer->used += length;
    return true;
}

nq_status nq_writer_new(const nq_problem *problem, nq_format format, nq_write_fn on_text,
                        void *context, nq_writer **writer)
{
    *writer = NULL;
    const uint32_t most = format == NQ_FORMAT_COLUMNS ? NQ_MAX_SIZE
                          : format == NQ_FORMAT_CHESS ? NQ_MAX_CHESS_SIZE
                                                      : NQ_MAX_GRID_SIZE;
    if ((unsigned)format > NQ_FORMAT_SVG || problem->size > most)
        return NQ_ERROR_ARGUMENT;
    nq_writer *made = calloc(1, sizeof *made);
    if (!made || (format == NQ_FORMAT_SVG && nq_problem_copy(problem, &made->problem) != NQ_OK)) {
        free(made);
        return NQ_ERROR_MEMORY;
    }
    made->format = format;
    made->on_text = on_text;
    made->context = context;
    made->out = (text_sink){append, made};
    made->size = problem->size;
    made->base = 1;
    made->queen = (symbol){"Q", 1};
    made->empty = (symbol){".", 1};
    *writer = made;
    return NQ_OK;
}

void nq_writer_free(nq_writer *writer)
{
    if (writer) {
        free(writer->transposed);
        nq_problem_free(writer->problem);
        free(writer->gallery);
    }
    free(writer);
}

nq_status nq_writer_set_base(nq_writer *writer, uint32_t base)
{
    if (writer->started || base > 1)
        return NQ_ERROR_ARGUMENT;
    writer->base = base;
    return NQ_OK;
}

/* Takes one printable character off the front of `text`. */
static bool take_symbol(const char **text, symbol *taken)
{
    uint32_t character;
    *taken = (symbol){.length = utf8_decode(*text, &character)};
    memcpy(taken->bytes, *text, taken->length);
    *text += taken->length;
    return taken->length && character >= 0x20 && (character < 0x7F || character >= 0xA0);
}

nq_status nq_writer_set_symbols(nq_writer *writer, const char *symbols)
{
    symbol queen, empty;
    if (writer->started || !take_symbol(&symbols, &queen) || !take_symbol(&symbols, &empty) ||
        *symbols || memcmp(queen.bytes, empty.bytes, LONGEST_SYMBOL) == 0)
        return NQ_ERROR_ARGUMENT;
    writer->queen = queen;
    writer->empty = empty;
    return NQ_OK;
}

nq_status nq_writer_set_transpose(nq_writer *writer, bool transpose)
{
    if (writer->started)
        return NQ_ERROR_ARGUMENT;
    writer->transpose = transpose;
    return NQ_OK;
}

static void write_rows(nq_writer *writer, uint32_t row, const uint32_t *columns, uint32_t count)
{
    (writer->problem ? nqi_keep_for_picture : nqi_write_text)(writer, row, columns, count);
}

/* A transposed board can be written only when all its rows have come. */
static void gather_rows(nq_writer *writer, uint32_t row, const uint32_t *columns, uint32_t count)
{
    if (!writer->transposed)
        writer->transposed = calloc(writer->size, sizeof *writer->transposed);
    uint32_t *const rows = writer->transposed;
    for (uint32_t i = 0; i < count; i++) {
        if (!rows || rows[columns[i]]) {
            writer->status = rows ? NQ_ERROR_ARGUMENT : NQ_ERROR_MEMORY;
            return;
        }
        rows[columns[i]] = ++row;
    }
    if (row < writer->size)
        return;
    for (uint32_t column = 0; column < writer->size; column++)
        rows[column]--;
    write_rows(writer, 0, rows, writer->size);
    memset(rows, 0, writer->size * sizeof *rows);
}

nq_status nq_writer_add(nq_writer *writer, const uint32_t *columns, size_t count)
{
    if (!writer->started)
        nqi_prepare_text(writer);
    writer->started = true;
    uint32_t off_board = writer->finished;
    for (size_t i = 0; i < count; i++)
        off_board |= columns[i] >= writer->size;
    if (off_board && writer->status == NQ_OK)
        writer->status = NQ_ERROR_ARGUMENT;
    while (count && writer->status == NQ_OK) {
        const uint32_t wanted = writer->size - writer->row;
        const uint32_t taken = count < wanted ? (uint32_t)count : wanted;
        (writer->transpose ? gather_rows : write_rows)(writer, writer->row, columns, taken);
        writer->row = taken < wanted ? writer->row + taken : 0;
        writer->boards += taken == wanted;
        columns += taken;
        count -= taken;
    }
    return writer->status;
}

nq_status nq_writer_flush(nq_writer *writer)
{
    if (writer->status == NQ_OK && writer->used &&
        !writer->on_text(writer->buffer, writer->used, writer->context))
        writer->status = NQ_STOPPED;
    writer->used = 0;
    return writer->status;
}

nq_status nq_writer_finish(nq_writer *writer)
{
    if (writer->status == NQ_OK && (writer->row || writer->finished))
        writer->status = NQ_ERROR_ARGUMENT;
    writer->finished = true;
    if (writer->status == NQ_OK && writer->format == NQ_FORMAT_JSON)
        sink_put(writer->out, writer->boards ? "]\n" : "[]\n");
    if (writer->status == NQ_OK && writer->format == NQ_FORMAT_SVG && writer->boards)
        nqi_draw_picture(writer);
    return nq_writer_flush(writer);
}

/* The grid of the regions' names, or of the queens and blocks. Returns whether it has left any of
 * those out. */
static bool write_squares(nq_writer *writer, const nq_problem *problem, const region_map *regions)
{
    const uint32_t size = problem->size;
    bool has_commas = false, has_marks = false;
    for (uint32_t region = 0; regions && region < size; region++)
        has_commas |= strlen(regions->names[region]) > 1;
    for (uint32_t row = 0; row < size; row++)
        for (uint32_t column = 0; column < size; column++) {
            const uint8_t flags = problem->squares ? problem->squares[row * size + column] : 0;
            has_marks |= flags != 0;
            if (regions)
                sink_put(writer->out, regions->names[regions->at[row][column]]);
            else
                append(&".QxQ"[flags], 1, writer);
            if (has_commas || column + 1 == size)
                append(column + 1 == size ? "\n" : ",", 1, writer);
        }
    return regions && has_marks;
}

nq_status nq_write_problem(const nq_problem *problem, nq_format format, nq_write_fn on_text,
                           void *context)
{
    nq_writer *writer;
    nq_status status = format == NQ_FORMAT_SVG || format == NQ_FORMAT_BOARD
                           ? nq_writer_new(problem, format, on_text, context, &writer)
                           : NQ_ERROR_ARGUMENT;
    if (status != NQ_OK)
        return status;
    writer->boards = 1;
    if (format == NQ_FORMAT_BOARD && write_squares(writer, problem, problem->regions)) {
        append("\n", 1, writer);
        write_squares(writer, problem, NULL);
    }
    status = nq_writer_finish(writer);
    nq_writer_free(writer);
    return status;
}
