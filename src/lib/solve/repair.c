/* Random repair: an empty row or column gets a queen, and the queens that it attacks leave.
 *
 * Squares that push fewer queens off are far likelier, so the empty lines wander about until they
 * meet and are filled. Among equals, squares go by their shares.
 */
#include "lib/solve/solver.h"

#include <stdlib.h>

enum { PUSH_BITS = 11 }; /* each queen pushed off makes a square 2^PUSH_BITS times less likely */

static const uint32_t NO_QUEEN = UINT32_MAX;

struct repair {
    const open_board *board;
    const uint32_t *shares;
    random_source *dice;
    uint32_t queen[MOST_LINES];              /* by line: the square of its queen */
    uint32_t empty[2 * NQ_MAX_GRID_SIZE];    /* the rows and columns without a queen */
    uint32_t position[2 * NQ_MAX_GRID_SIZE]; /* of each of them in `empty` */
    uint32_t empty_count;
    int64_t work;
};

repair *nqi_repair_new(open_board *board, random_source *dice, const uint32_t *shares)
{
    repair *walk = owned(board, malloc(sizeof *walk));
    if (!walk)
        return NULL;
    walk->board = board;
    walk->shares = shares;
    walk->dice = dice;
    walk->empty_count = 2 * board->size;
    walk->work = 0;
    for (uint32_t line = 0; line < board->lines; line++)
        walk->queen[line] = NO_QUEEN;
    for (uint32_t line = 0; line < walk->empty_count; line++)
        walk->empty[line] = walk->position[line] = line;
    return walk;
}

static void lift(repair *walk, uint32_t square)
{
    const uint16_t *lines = walk->board->squares[square].line;
    for (size_t direction = 0; direction < DIRECTIONS; direction++)
        walk->queen[lines[direction]] = NO_QUEEN;
    for (size_t direction = ROW; direction <= COLUMN; direction++) {
        walk->position[lines[direction]] = walk->empty_count;
        walk->empty[walk->empty_count++] = lines[direction];
    }
}

/* The square of the queen that a leap lands on, or NO_QUEEN. */
static uint32_t queen_leapt_to(const repair *walk, uint32_t square, size_t leap)
{
    const uint32_t to = walk->board->leapt[(size_t)square * walk->board->leaps + leap];
    return walk->queen[walk->board->squares[to].line[ROW]] == to ? to : NO_QUEEN;
}

static void place(repair *walk, uint32_t square)
{
    const uint16_t *lines = walk->board->squares[square].line;
    for (size_t leap = 0; leap < walk->board->leaps; leap++)
        if (queen_leapt_to(walk, square, leap) != NO_QUEEN)
            lift(walk, queen_leapt_to(walk, square, leap));
    for (size_t direction = 0; direction < DIRECTIONS; direction++) {
        if (walk->queen[lines[direction]] != NO_QUEEN)
            lift(walk, walk->queen[lines[direction]]);
        walk->queen[lines[direction]] = square;
    }
    for (size_t direction = ROW; direction <= COLUMN; direction++) {
        const uint32_t hole = walk->position[lines[direction]];
        walk->empty[hole] = walk->empty[--walk->empty_count];
        walk->position[walk->empty[hole]] = hole;
    }
}

static uint32_t choose_square(repair *walk, uint32_t line)
{
    const open_board *board = walk->board;
    const uint32_t *members = board->members + board->first[line];
    const uint32_t count = board->first[line + 1] - board->first[line];
    uint64_t odds[NQ_MAX_GRID_SIZE], total = 0; /* running sums */
    for (uint32_t i = 0; i < count; i++) {
        const uint16_t *lines = board->squares[members[i]].line;
        unsigned pushed = 0; /* five at most: any more are as unlikely */
        for (size_t direction = 0; direction < DIRECTIONS; direction++)
            pushed += walk->queen[lines[direction]] != NO_QUEEN;
        for (size_t leap = 0; leap < board->leaps && pushed < 5; leap++)
            pushed += queen_leapt_to(walk, members[i], leap) != NO_QUEEN;
        total += ((uint64_t)walk->shares[members[i]] << 2 * PUSH_BITS >> pushed * PUSH_BITS) + 1;
        odds[i] = total;
    }
    walk->work -= 4 * count + 20;
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): every open line has a square. */
    const uint64_t drawn = random_next(walk->dice) % total;
    uint32_t chosen = 0;
    while (odds[chosen] <= drawn)
        chosen++;
    return members[chosen];
}

nq_status nqi_repair_run(repair *walk, int64_t work, uint32_t *queens)
{
    for (walk->work += work; walk->empty_count;) {
        if (walk->work < 0)
            return NQ_STOPPED;
        const uint32_t line = walk->empty[random_below(walk->dice, walk->empty_count)];
        place(walk, choose_square(walk, line));
    }
    for (uint32_t row = 0; row < walk->board->size; row++)
        queens[row] = walk->queen[row];
    return NQ_OK;
}
