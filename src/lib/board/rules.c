/* Who attacks whom: the questions that are not inline in rules.h. */
#include "lib/board/rules.h"

#include <string.h>

const char *nq_rules_name(nq_rules rules)
{
    return (size_t)rules < sizeof PIECES / sizeof *PIECES ? PIECES[rules].name : NULL;
}

nq_line nq_attack(nq_square a, nq_square b)
{
    return rules_attack(&(nq_problem){.rules = NQ_RULES_QUEENS}, a, b);
}

nq_line nq_problem_attack(const nq_problem *problem, nq_square a, nq_square b)
{
    const uint32_t size = problem->size;
    return a.row < size && a.column < size && b.row < size && b.column < size
               ? rules_attack(problem, a, b)
               : NQ_LINE_NONE;
}

void nqi_problem_allowed(const nq_problem *problem, uint64_t allowed[])
{
    const uint32_t size = problem->size;
    for (uint32_t row = 0; row < size; row++)
        allowed[row] = all_columns(size);
    for (uint32_t i = 0; problem->squares && i < size * size; i++) {
        const nq_square square = {i / size, i % size};
        if (problem->squares[i] & SQUARE_BLOCKED)
            allowed[square.row] &= ~(UINT64_C(1) << square.column);
        for (uint32_t row = 0; problem->squares[i] & SQUARE_QUEEN && row < size; row++)
            allowed[row] &= ~rules_attacked_in_row(problem, square, row);
    }
}

/* The size, if no queen is attacked. */
ALWAYS_INLINE uint32_t first_attacked_row(const nq_problem *problem, const uint32_t *columns,
                                          uint64_t *taken)
{
    for (uint32_t row = 0; row < problem->size; row++) {
        uint64_t lines[MOST_LINES_THROUGH], met = 0;
        const size_t count = rules_lines_through(problem, (nq_square){row, columns[row]}, lines);
        for (size_t i = 0; i < count; i++) {
            const uint64_t bit = UINT64_C(1) << lines[i] % 64;
            met |= taken[lines[i] / 64] & bit;
            taken[lines[i] / 64] |= bit;
        }
        if (met || rules_leapt_on(problem, (nq_square){row, columns[row]}, columns, row))
            return row;
    }
    return problem->size;
}

nq_line nqi_first_attack(const nq_problem *problem, const uint32_t *columns, uint64_t *scratch,
                         nq_square *first, nq_square *second)
{
    memset(scratch, 0, rules_line_words(problem) * sizeof *scratch);
    const uint32_t row = WITH_RULES(problem, first_attacked_row, columns, scratch);
    nq_line line = NQ_LINE_NONE;
    for (uint32_t above = 0; row < problem->size && line == NQ_LINE_NONE; above++) {
        *first = (nq_square){above, columns[above]};
        *second = (nq_square){row, columns[row]};
        line = rules_attack(problem, *first, *second);
    }
    return line;
}

/* ---- The eight rotations and reflections, which keep every piece's moves --------------------- */

enum { FLIP_COLUMNS = 1, FLIP_ROWS = 2, TRANSPOSE = 4, SYMMETRIES = 8 };

uint32_t nq_family(const uint32_t *columns, uint32_t size, uint32_t *first)
{
    if (size < 1 || size > NQ_MAX_LIST_SIZE)
        return 0;
    uint32_t rows[NQ_MAX_LIST_SIZE] = {0};
    uint64_t taken = 0;
    for (uint32_t row = 0; row < size; row++) {
        if (columns[row] >= size || taken >> columns[row] & 1)
            return 0;
        taken |= UINT64_C(1) << columns[row];
        rows[columns[row]] = row;
    }

    memcpy(first, columns, size * sizeof *first);
    uint32_t ties = 1; /* how many symmetries give `first` */
    for (unsigned symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
        const uint32_t *source = symmetry & TRANSPOSE ? rows : columns;
        int order = 0; /* of the image against `first`, whose place it takes once it is less */
        for (uint32_t row = 0; row < size && order <= 0; row++) {
            uint32_t column = source[symmetry & FLIP_ROWS ? size - 1 - row : row];
            column = symmetry & FLIP_COLUMNS ? size - 1 - column : column;
            order = order ? order : (int)column - (int)first[row];
            first[row] = order < 0 ? column : first[row];
        }
        ties = order < 0 ? 1 : ties + (order == 0);
    }
    return SYMMETRIES / ties;
}

bool nqi_is_first_of_family(const uint32_t *columns, uint32_t size)
{
    uint32_t first[NQ_MAX_LIST_SIZE];
    return nq_family(columns, size, first) && memcmp(first, columns, size * sizeof *first) == 0;
}
