/* Placing queens on masks, by the rules. It is small enough to ask thousands of questions of. */
#include "lib/board/partial.h"

#include <string.h>

void nqi_partial_start(partial_board *board, const nq_problem *problem, const uint64_t *allowed)
{
    board->rows = board->columns = all_columns(problem->size);
    board->regions = problem->regions ? board->rows : 0;
    if (allowed)
        memcpy(board->free, allowed, problem->size * sizeof *allowed);
    else
        nqi_problem_allowed(problem, board->free);
}

/* Of `free` it sets only the rows that were open. */
ALWAYS_INLINE void place(const nq_problem *problem, const partial_board *from, partial_board *to,
                         nq_square queen)
{
    const uint64_t rows = from->rows & ~bit_of(queen.row);
    FOR_EACH_BIT(row, rows)
        to->free[row] = from->free[row] & ~rules_attacked_afar(problem, queen, row);
    to->free[queen.row] = bit_of(queen.column);
    to->rows = rows;
    to->columns = from->columns & ~bit_of(queen.column);
    to->regions = problem->regions ? from->regions & ~bit_of(region_at(problem, queen)) : 0;
}

void nqi_partial_place(partial_board *board, const nq_problem *problem, nq_square queen)
{
    WITH_RULES(problem, place, board, board, queen);
}

static narrowest_group region_group(const partial_board *board, const nq_problem *problem,
                                    uint32_t region, uint32_t enough)
{
    narrowest_group group = {.kind = NQ_LINE_REGION, .index = region};
    FOR_EACH_BIT(row, board->rows) {
        const uint64_t squares = board->free[row] & problem->regions->squares[region][row];
        if (!group.count) {
            group.row = row;
            group.squares = squares;
        }
        if (squares && (group.count += bits_in(squares)) >= enough)
            break;
    }
    return group;
}

narrowest_group nqi_partial_narrowest(const partial_board *board, const nq_problem *problem)
{
    narrowest_group best = {.count = UINT32_MAX};
    uint64_t once = 0, twice = 0;
    FOR_EACH_BIT(row, board->rows) {
        const uint64_t squares = board->free[row];
        const uint32_t count = bits_in(squares);
        twice |= once & squares;
        once |= squares;
        if (count < best.count)
            best = (narrowest_group){NQ_LINE_ROW, row, count, row, squares};
    }
    if (best.count && once != board->columns)
        return (narrowest_group){.kind = NQ_LINE_COLUMN,
                                 .index = (uint32_t)__builtin_ctzll(board->columns & ~once)};
    FOR_EACH_BIT(region, best.count ? board->regions : 0) {
        const narrowest_group group = region_group(board, problem, region, best.count);
        best = group.count < best.count ? group : best;
    }
    const uint64_t last = once & ~twice;
    FOR_EACH_BIT(row, best.count > 1 && last ? board->rows : 0)
        if (board->free[row] & last) {
            const uint32_t column = (uint32_t)__builtin_ctzll(board->free[row] & last);
            return (narrowest_group){NQ_LINE_COLUMN, column, 1, row, bit_of(column)};
        }
    return best;
}

static nq_status descend(partial_search *search, partial_board *board)
{
    const nq_problem *problem = search->problem;
    if (!board->rows)
        return search->on_solution &&
                       search->on_solution(search->columns, problem->size, search->context)
                   ? NQ_NO_SOLUTION
                   : NQ_OK;
    narrowest_group next;
    do { /* a region is tried a row at a time, and may leave another group narrower */
        next = nqi_partial_narrowest(board, problem);
        for (; next.squares; next.count--) {
            if (!search->patience)
                return NQ_STOPPED;
            search->patience--;
            uint64_t squares = next.squares;
            uint32_t passed = search->dice ? random_below(search->dice, bits_in(squares)) : 0;
            for (; passed; passed--)
                squares &= squares - 1;
            const nq_square queen = {next.row, (uint32_t)__builtin_ctzll(squares)};
            search->columns[queen.row] = queen.column;
            partial_board tried;
            WITH_RULES(problem, place, board, &tried, queen);
            const nq_status status = descend(search, &tried);
            if (status != NQ_NO_SOLUTION)
                return status;
            next.squares ^= bit_of(queen.column);
            board->free[queen.row] ^= bit_of(queen.column);
        }
    } while (next.count);
    return NQ_NO_SOLUTION;
}

nq_status nqi_partial_search(partial_search *search, const partial_board *board)
{
    partial_board own = *board;
    FOR_EACH_BIT(row, all_columns(search->problem->size) & ~board->rows)
        search->columns[row] = (uint32_t)__builtin_ctzll(board->free[row]);
    return descend(search, &own);
}
