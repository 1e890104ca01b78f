/* Regions for a solution. Each starts as its queen's square, and the rest of the board as blocked.
 * A blocked square joins a region beside it if the reasoning that was ordered still finishes the
 * board. Where none will have a square, or anywhere if the puzzle comes out too easy, some land is
 * cleared and grown again. */
#include "lib/options.h"
#include "lib/puzzle/puzzle.h"

#include <assert.h>
#include <string.h>

enum { SIDES = 4, CLEARINGS_PER_ROW = 4 };

typedef struct growth {
    puzzle_order *order;
    const uint32_t *solution;
    nq_problem problem; /* region r is that of row r's queen */
    region_map map;
    nq_difficulty hardest;
    uint32_t shunned;               /* the regions that lay beside the square last cleared about */
    uint64_t grown[NQ_MAX_REGIONS]; /* by row: the squares that have a region */
    uint32_t refused[NQ_MAX_REGIONS][NQ_MAX_REGIONS]; /* by square: regions that cannot have it */
} growth;

static nq_square beside(nq_square square, uint32_t side)
{
    const uint32_t step = side & 1 ? 1 : UINT32_MAX;
    return side & 2 ? (nq_square){square.row + step, square.column}
                    : (nq_square){square.row, square.column + step};
}

static bool is_grown(const growth *g, nq_square square)
{
    return square.row < g->problem.size && square.column < g->problem.size &&
           g->grown[square.row] >> square.column & 1;
}

static nq_difficulty grade(const growth *g)
{
    partial_board board;
    nqi_partial_start(&board, &g->problem, g->grown);
    return nqi_grade(&board, &g->problem, g->hardest);
}

static void try_to_join(growth *g, nq_square square, uint32_t region)
{
    region_map_set(&g->map, square, region);
    g->grown[square.row] |= bit_of(square.column);
    /* A second solution would have a queen there, and is often found before reasoning gives up. */
    partial_board board;
    nqi_partial_start(&board, &g->problem, g->grown);
    nqi_partial_place(&board, &g->problem, square);
    partial_search rival = {.problem = &g->problem, .patience = UINT64_C(4) * g->problem.size};
    if (nqi_partial_search(&rival, &board) != NQ_OK && grade(g) != BEYOND_REASON)
        return;
    g->grown[square.row] ^= bit_of(square.column);
    g->refused[square.row][square.column] |= UINT32_C(1) << region;
}

static uint32_t area_of(const growth *g, uint32_t region)
{
    uint32_t area = 0;
    for (uint32_t row = 0; row < g->problem.size; row++)
        area += bits_in(g->map.squares[region][row] & g->grown[row]);
    return area;
}

/* Offers a random square to a region beside it: first to those of a single square, which would
 * give their queens away, and last to the shunned, so that others get near. False if no offer is
 * left; `square` is then one with no region, if any.
 */
static bool offer(growth *g, nq_square *square)
{
    const uint32_t size = g->problem.size;
    uint32_t single = 0, chosen = 0;
    for (uint32_t region = 0; region < size; region++)
        single |= (uint32_t)(area_of(g, region) == 1) << region;
    uint64_t best = 0;
    FOR_EACH_BIT(row, all_columns(size))
        FOR_EACH_BIT(column, all_columns(size) & ~g->grown[row])
            for (uint32_t side = 0; side < SIDES; side++) {
                const nq_square next = beside((nq_square){row, column}, side);
                if (!is_grown(g, next))
                    continue;
                const uint32_t region = region_at(&g->problem, next);
                const uint64_t rank = g->refused[row][column] >> region & 1 ? 1
                                      : single >> region & 1                ? 4
                                                             : 3 - (g->shunned >> region & 1);
                const uint64_t lot = rank << 32 | random_next(&g->order->source) >> 32;
                if (lot > best) {
                    best = lot;
                    chosen = region;
                    *square = (nq_square){row, column};
                }
            }
    if (best >> 32 > 1)
        try_to_join(g, *square, chosen);
    return best >> 32 > 1;
}

static void keep_connected(growth *g, const uint64_t *land, nq_square square, uint32_t region)
{
    if (square.row >= g->problem.size || square.column >= g->problem.size || is_grown(g, square) ||
        !(land[square.row] >> square.column & 1) || region_at(&g->problem, square) != region)
        return;
    g->grown[square.row] |= bit_of(square.column);
    for (uint32_t side = 0; side < SIDES; side++)
        keep_connected(g, land, beside(square, side), region);
}

/* Takes from their regions the squares within `reach` of one, and all that this cuts off. */
static void clear_around(growth *g, nq_square centre, uint32_t reach)
{
    uint64_t land[NQ_MAX_REGIONS] = {0};
    g->shunned = 0;
    for (uint32_t side = 0; side < SIDES; side++)
        if (is_grown(g, beside(centre, side)))
            g->shunned |= UINT32_C(1) << region_at(&g->problem, beside(centre, side));
    for (uint32_t row = 0; row < g->problem.size; row++) {
        FOR_EACH_BIT(column, g->grown[row])
            if (distance_between(row, centre.row) + distance_between(column, centre.column) > reach)
                land[row] |= bit_of(column);
        land[row] |= bit_of(g->solution[row]);
    }
    memset(g->grown, 0, sizeof g->grown);
    memset(g->refused, 0, sizeof g->refused);
    for (uint32_t row = 0; row < g->problem.size; row++)
        keep_connected(g, land, (nq_square){row, g->solution[row]}, row);
}

nq_status nqi_grow_regions(puzzle_order *order, nq_puzzle *puzzle)
{
    const uint32_t size = order->board.size;
    assert(size > 0 && size <= NQ_MAX_REGIONS);
    growth g = {order, puzzle->solution, order->board, .shunned = 0};
    g.problem.regions = &g.map;
    const nq_difficulty hardest =
        order->difficulty ? order->difficulty
                          : (nq_difficulty)(NQ_DIFFICULTY_EASY + random_below(&order->source, 3));
    for (uint32_t row = 0; row < size; row++) {
        region_map_set(&g.map, (nq_square){row, g.solution[row]}, row);
        g.grown[row] = bit_of(g.solution[row]);
    }
    for (uint32_t clearings = 0; clearings < CLEARINGS_PER_ROW * size; clearings++) {
        /* Trials are slow, so they are kept for the last squares. */
        g.hardest = !clearings && hardest == NQ_DIFFICULTY_HARD ? NQ_DIFFICULTY_MEDIUM : hardest;
        nq_square left = {size, size};
        while (offer(&g, &left)) {
            left.row = size;
            if (!options_report(order->options, order->done))
                return NQ_STOPPED;
        }
        if (left.row == size) {
            puzzle->difficulty = grade(&g);
            if (!order->difficulty || puzzle->difficulty == order->difficulty) {
                /* The regions' own numbers would give the solution away. */
                nqi_pack_unnamed(&g.problem, &puzzle->problem);
                return NQ_OK;
            }
            left.row = random_below(&order->source, size);
            left.column = random_below(&order->source, size);
        }
        clear_around(&g, left, 1 + random_below(&order->source, 3));
    }
    return NQ_NO_SOLUTION;
}
