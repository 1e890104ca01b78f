/* CSPLib's parameter files for problems 079 and 080: `letting n = 8` with `blocks` or `init`, and
 * the excluded diagonals' `n = 8`, `numdiags = 2` and `diags = [[4, 1], [9, 0]]`.
 * The reader keeps the first refusal, and nothing is accepted after it. */
#include "lib/read/read.h"

#include <stdio.h>

/* What a file may give, as bits. */
enum { SIZE = 1, QUEENS = 2, BLOCKS = 4, DIAGONALS = 8, DIAGONAL_COUNT = 16 };

typedef struct csplib_parser {
    nq_reader *reader;
    nq_problem *problem; /* NULL while N, which may come last, is being looked for */
    uint32_t start, end; /* the present token; they are equal at the end of the file */
    uint64_t line;
    uint32_t size;
    uint32_t diagonals_left; /* a prefix of their list is an instance, so `numdiags` may be less */
    unsigned given;
} csplib_parser;

/* Whether the token is one of `words`, as nqi_word_at takes them. */
static bool is_at(const csplib_parser *p, const uint32_t *words)
{
    return p->start < p->end && nqi_word_at(&p->reader->line, p->start, words) == p->end - p->start;
}

static void advance(csplib_parser *p)
{
    const text_line *line = &p->reader->line;
    const uint32_t *chars = line->chars;
    for (bool is_comment = false;; p->end = 0) {
        p->start = skip_spaces(line, p->end);
        p->end = p->start + (p->start < line->length);
        const bool is_word = is_alphanumeric(chars[p->start]) || chars[p->start] == '-';
        while (is_word &&
               (is_alphanumeric(chars[p->end]) || chars[p->end] == '_' || chars[p->end] == '.'))
            p->end++;
        is_comment = is_comment || chars[p->start] == '$' || is_at(p, U"language ");
        if (p->start < p->end && !is_comment)
            break;
        is_comment &= line->continues;
        if (!nqi_next_line(p->reader)) {
            p->start = p->end = line->length;
            return;
        }
    }
    p->line = line->number;
}

static bool accept(csplib_parser *p, const uint32_t *words)
{
    const bool found = p->reader->status == NQ_OK && is_at(p, words);
    if (found)
        advance(p);
    return found;
}

static void refuse_token(csplib_parser *p)
{
    const uint32_t *token = p->reader->line.chars + p->start;
    nqi_refuse(p->reader, p->start < p->end && *token == NOT_A_CHARACTER
                              ? fault_of(NQ_REASON_NOT_TEXT, p->line, 0, 0)
                              : nqi_quoting(NQ_REASON_SYNTAX, p->line, token, p->end - p->start));
}

static void expect(csplib_parser *p, const uint32_t *words)
{
    if (!accept(p, words))
        refuse_token(p);
}

static uint32_t expect_number(csplib_parser *p, uint32_t least)
{
    uint32_t at = p->start;
    const uint32_t number = read_digits(p->reader->line.chars, &at);
    if (at == p->start || at != p->end || number < least || number == INT32_MAX)
        refuse_token(p);
    advance(p);
    return number;
}

/* A diagonal is a number and a kind: row + column for kind 1, and row - column + N - 1 for 0. */
static void add_pair(csplib_parser *p, unsigned list, uint32_t first, uint32_t second)
{
    const uint32_t size = nq_problem_size(p->problem), base = list == BLOCKS;
    const nq_square square = {first - base, second - base};
    if (size > NQ_MAX_GRID_SIZE) {
        nqi_refuse(p->reader, fault_of(NQ_REASON_TOO_LARGE, 0, size, NQ_MAX_GRID_SIZE));
    } else if (list == DIAGONALS ? first > 2 * size - 2 || second > 1
                                 : square.row >= size || square.column >= size) {
        nq_fault why = fault_of(NQ_REASON_OFF_BOARD, p->line, 0, size);
        snprintf(why.text, sizeof why.text, "[%u,%u]", first, second);
        nqi_refuse(p->reader, why);
    } else if (list != DIAGONALS) {
        mark_square(p->reader, p->problem, square, list == QUEENS);
    } else if (p->diagonals_left) {
        p->diagonals_left--;
        for (uint32_t row = 0; row < size; row++)
            mark_square(p->reader, p->problem,
                        (nq_square){row, second ? first - row : row + size - 1 - first}, false);
    }
}

static void read_pairs(csplib_parser *p, unsigned list)
{
    expect(p, U"[ ");
    for (bool goes_on = true; goes_on && accept(p, U"[ "); goes_on = accept(p, U", ")) {
        const uint32_t first = expect_number(p, 0);
        expect(p, U", ");
        const uint32_t second = expect_number(p, 0);
        if (p->problem)
            add_pair(p, list, first, second);
        accept(p, U", ");
        expect(p, U"] ");
    }
    expect(p, U"] ");
}

static void read_statement(csplib_parser *p)
{
    const uint64_t line = p->line;
    accept(p, U"letting ");
    const unsigned name = accept(p, U"n ")          ? SIZE
                          : accept(p, U"blocks ")   ? BLOCKS
                          : accept(p, U"init ")     ? QUEENS
                          : p->given & DIAGONALS    ? 0
                          : accept(p, U"numdiags ") ? DIAGONAL_COUNT
                          : accept(p, U"diags ")    ? DIAGONALS
                                                    : 0;
    if (!name)
        refuse_token(p);
    if (p->given & name)
        nqi_refuse(p->reader, fault_of(NQ_REASON_SECOND_BOARD, line, 0, 0));
    p->given |= name;
    expect(p, U"be = ");
    if (name == SIZE)
        p->size = expect_number(p, 1);
    else if (name == DIAGONAL_COUNT)
        p->diagonals_left = expect_number(p, 0);
    else
        read_pairs(p, name);
}

/* Returns N. With no `problem`, it reads only as far as that. */
static uint32_t read_statements(nq_reader *reader, bookmark start, nq_problem *problem)
{
    csplib_parser p = {reader, problem, .diagonals_left = UINT32_MAX};
    reader->place = start;
    reader->place.until = SIZE_MAX;
    reader->line.chars[reader->line.length = 0] = 0;
    for (advance(&p); p.start < p.end && reader->status == NQ_OK && (problem || !p.size);)
        read_statement(&p);
    if (!p.size || (problem && p.given & DIAGONAL_COUNT && p.diagonals_left))
        refuse_token(&p);
    return p.size;
}

bool nqi_read_csplib(nq_reader *reader, nq_problem **problem)
{
    text_line *line = &reader->line;
    bookmark start = {.until = NQ_MAX_PREAMBLE};
    bool is_in_title = true, is_found = false;
    for (reader->place = start; !is_found && nqi_next_line(reader);) {
        is_found = nqi_word_at(line, skip_spaces(line, 0), U"letting numdiags diags ");
        /* A title has no list, no board and no equals sign. */
        is_in_title &= nqi_nearest_mark(line, 0, 1) == '$' ||
                       (!mentions(line, U"= .. ") && nqi_numbers(line)->count < 4);
        start = is_in_title && !is_found ? reader->place : start;
    }
    if (!is_found)
        return false;
    const uint32_t size = read_statements(reader, start, NULL);
    if (size > NQ_MAX_SIZE)
        nqi_refuse(reader, fault_of(NQ_REASON_TOO_LARGE, 0, size, NQ_MAX_SIZE));
    if (reader->status == NQ_OK && (reader->status = nq_problem_new(size, problem)) == NQ_OK)
        read_statements(reader, start, *problem);
    return true;
}
