/* Setting a run up, and looking at its board. */
#include "demo/model/demo.h"
#include "base/utf8.h"

nq_status recipe_run(const recipe *r, const nq_problem *problem, nq_run **run)
{
    nq_status status = nq_run_new(problem, r->method, run);
    for (size_t i = 0; status == NQ_OK && i < RECIPE_SETTINGS && r->settings[i].name; i++)
        if (nq_method_setting(r->method, r->settings[i].name))
            status = nq_run_set(*run, r->settings[i].name, r->settings[i].value);
    if (status == NQ_OK && r->method->local) {
        nq_run_set_seed(*run, r->seed);
        status = nq_run_set_start(*run, r->start);
    }
    if (status != NQ_OK) {
        nq_run_free(*run);
        *run = NULL;
    }
    return status;
}

/* A phone's number pad has no comma or space, and a Chinese keyboard has marks of its own. */
static bool is_separator(uint32_t character, bool follows_digit)
{
    return character == 0xFF0C || character == 0xFF1B || character == 0x3001 ||
           character == 0x3000 || (character == '-' && follows_digit) ||
           (character < 0x80 && strchr(" \t\r\n,.;[]()", (int)character));
}

uint32_t start_numbers(const char *text, uint32_t *numbers, uint32_t room)
{
    const bool bare_digits = strspn(text, "0123456789") == strlen(text) && strlen(text) <= 10;
    uint32_t count = 0, character;
    bool in_number = false;
    for (size_t length; *text; text += length) {
        length = utf8_decode(text, &character);
        const bool is_digit = length && character >= '0' && character <= '9';
        if (is_digit && (!in_number || bare_digits)) {
            if (count == room)
                return 0;
            numbers[count++] = 0;
        }
        if (is_digit ? numbers[count - 1] > NQ_MAX_SIZE / 10
                     : !length || !is_separator(character, in_number))
            return 0;
        if (is_digit)
            numbers[count - 1] = 10 * numbers[count - 1] + character - '0';
        in_number = is_digit;
    }
    return count;
}

short_text start_read(const char *what, const char *text, const nq_problem *problem, uint32_t base,
                      uint32_t *columns)
{
    uint32_t typed[NQ_MAX_GRID_SIZE];
    const uint32_t size = nq_problem_size(problem);
    const uint32_t count = start_numbers(text, typed, NQ_MAX_GRID_SIZE);
    if (count == 0)
        return worded(_("%s takes a column for each row, such as 5,6,7,4,5,6,7,6, not '%s'"), what,
                      printable(text).text);
    if (count != size)
        return worded(_("%s needs a column for each of the %u rows, and has %u"), what, size,
                      count);
    for (uint32_t row = 0; row < size; row++) {
        const uint32_t column = columns[row] = typed[row] - base;
        if (column >= size)
            return worded(_("%s has column %u, but columns go from %u to %u"), what, typed[row],
                          base, size - 1 + base);
        if (nq_problem_has_block(problem, (nq_square){row, column}))
            return worded(_("%s puts a queen on %u,%u, which is blocked"), what, row + base,
                          typed[row]);
        for (uint32_t other = 0; other < size; other++)
            if (other != column && nq_problem_has_queen(problem, (nq_square){row, other}))
                return worded(_("%s puts a queen on %u,%u, but that row's is fixed at %u,%u"), what,
                              row + base, typed[row], row + base, other + base);
    }
    return NO_TEXT;
}

nq_packed_problem board_of(const nq_problem *problem, const uint32_t *columns)
{
    nq_packed_problem board;
    nq_problem_pack(problem, &board);
    for (uint32_t row = 0; columns && row < board.size; row++)
        board.queens[row] |= columns[row] == NQ_NONE ? 0 : UINT64_C(1) << columns[row];
    return board;
}

nq_line find_attacker(const nq_problem *problem, const uint64_t *queens, nq_square square,
                      nq_line line, nq_square *attacker)
{
    for (uint32_t row = 0; row < nq_problem_size(problem); row++)
        for (uint64_t rest = queens[row]; rest; rest &= rest - 1) {
            *attacker = (nq_square){row, (uint32_t)__builtin_ctzll(rest)};
            const nq_line found = nq_problem_attack(problem, *attacker, square);
            if (found != NQ_LINE_NONE && (line == NQ_LINE_NONE || line == found))
                return found;
        }
    return NQ_LINE_NONE;
}
