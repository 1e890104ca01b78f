/* The same search as exact.c, on a mask of free squares for each row and column.
 *
 * Placing a queen is then one pass over short arrays, which compilers turn into vector code: clear
 * what it attacks, and look for a mask with one square or none. Taking it back copies nothing.
 */
#include "lib/solve/solver.h"

#include <stdlib.h>
#include <string.h>

enum {
    LANE_BITS = 7, /* a lane is an open row or column */
    LANES = 1 << LANE_BITS,
    GROUP = 16,     /* lanes are padded to a multiple of this */
    SINGLE = LANES, /* these three stand above a lane's number in its key */
    SEVERAL = 2 * LANES,
    FILLED = 4 * LANES,
    MOST_SQUARES = NARROW_ROWS * NARROW_WIDTH
};
_Static_assert(LANES == 2 * NARROW_ROWS, "a lane for each row and column");

typedef struct narrow_square {
    uint32_t whole; /* its number on the open board */
    uint8_t lane[2];
    uint16_t bit[2];
} narrow_square;

struct narrow_search {
    const open_board *board;
    random_source *dice;
    size_t lanes, rows, depth;
    uint16_t masks[(NARROW_ROWS + 1) * LANES]; /* by depth and lane */
    int16_t label[LANES];                      /* the lane's number, plus FILLED if it is */
    uint16_t square_at[LANES][NARROW_WIDTH];
    narrow_square squares[MOST_SQUARES];
    uint16_t *numbers;             /* of the free squares of the open board, among those */
    uint16_t queens[NARROW_ROWS];  /* by depth */
    uint16_t choices[NARROW_ROWS]; /* the depths of the queens that were not forced */
    size_t choice_count;
    uint16_t attacks[]; /* by square and lane */
};

narrow_search *nqi_narrow_new(open_board *board, random_source *dice)
{
    const size_t squares = board->square_count < MOST_SQUARES ? board->square_count : MOST_SQUARES;
    narrow_search *search =
        owned(board, malloc(sizeof *search + squares * LANES * sizeof *search->attacks));
    if (search) {
        search->board = board;
        search->dice = dice;
        search->numbers = owned(board, calloc(board->square_count, sizeof *search->numbers));
    }
    return search;
}

/* Numbers the free squares, and gives each its lanes and bits. */
static size_t number_squares(narrow_search *search, const uint8_t *is_free)
{
    const open_board *board = search->board;
    uint8_t lane_of[2 * NQ_MAX_GRID_SIZE], width[LANES] = {0};
    memset(lane_of, LANES, 2 * (size_t)board->size);
    memset(search->masks, 0, LANES * sizeof *search->masks);
    size_t count = 0, lanes = 0;
    for (uint32_t whole = 0; whole < board->square_count; whole++) {
        if (!is_free[whole])
            continue;
        narrow_square *square = &search->squares[count];
        square->whole = whole;
        search->numbers[whole] = (uint16_t)count;
        for (size_t direction = ROW; direction <= COLUMN; direction++) {
            uint8_t *lane = &lane_of[board->squares[whole].line[direction]];
            if (*lane == LANES)
                *lane = (uint8_t)lanes++;
            square->lane[direction] = *lane;
            square->bit[direction] = (uint16_t)(1U << width[*lane]);
            search->masks[*lane] |= square->bit[direction];
            search->square_at[*lane][width[*lane]++] = (uint16_t)count;
        }
        count++;
    }
    search->rows = lanes / 2;
    search->lanes = (lanes + GROUP - 1) / GROUP * GROUP;
    return count;
}

/* Lets the squares on each line in one direction attack each other, and themselves. */
static void add_attacks(narrow_search *search, size_t count, size_t direction)
{
    const open_square *whole = search->board->squares;
    uint16_t first[MOST_LINES], next[MOST_SQUARES]; /* each line's chain, from 1 */
    memset(first, 0, search->board->lines * sizeof *first);
    for (size_t i = 0; i < count; i++) {
        uint16_t *head = &first[whole[search->squares[i].whole].line[direction]];
        next[i] = *head;
        *head = (uint16_t)(i + 1);
    }
    for (size_t line = 0; line < search->board->lines; line++) {
        if (!first[line])
            continue;
        uint16_t masks[LANES] = {0};
        for (size_t i = first[line]; i; i = next[i - 1])
            for (size_t side = ROW; side <= COLUMN; side++)
                masks[search->squares[i - 1].lane[side]] |= search->squares[i - 1].bit[side];
        for (size_t i = first[line]; i; i = next[i - 1])
            for (size_t lane = 0; lane < search->lanes; lane++)
                search->attacks[(i - 1) * search->lanes + lane] |= masks[lane];
    }
}

static void add_leaps(narrow_search *search, size_t count, const uint8_t *is_free)
{
    const open_board *board = search->board;
    for (size_t i = 0; i < count; i++)
        for (size_t leap = 0; leap < board->leaps; leap++) {
            const uint32_t whole =
                board->leapt[(size_t)search->squares[i].whole * board->leaps + leap];
            for (size_t side = ROW; is_free[whole] && side <= COLUMN; side++) {
                const narrow_square *to = &search->squares[search->numbers[whole]];
                search->attacks[i * search->lanes + to->lane[side]] |= to->bit[side];
            }
        }
}

void nqi_narrow_start(narrow_search *search, const uint8_t *is_free, int64_t *work)
{
    const size_t count = number_squares(search, is_free);
    memset(search->attacks, 0, count * search->lanes * sizeof *search->attacks);
    for (size_t direction = 0; direction < DIRECTIONS; direction++)
        add_attacks(search, count, direction);
    add_leaps(search, count, is_free);
    for (size_t lane = 0; lane < search->lanes; lane++)
        search->label[lane] = (int16_t)(lane < 2 * search->rows ? lane : lane + FILLED);
    search->depth = search->choice_count = 0;
    *work -= search->board->square_count + (int64_t)(count * search->lanes);
}

/* Spelled so that the compiler sees that vector loops have no remainder. */
static size_t lanes_of(const narrow_search *search)
{
    return search->lanes / GROUP * GROUP;
}

static uint16_t count_bits(uint16_t mask)
{
    mask = (uint16_t)(mask - (mask >> 1 & 0x5555));
    mask = (uint16_t)((mask & 0x3333) + (mask >> 2 & 0x3333));
    mask = (uint16_t)(mask + (mask >> 4)) & 0x0F0F;
    return (uint16_t)(mask * 0x0101) >> 8;
}

/* A lane's label, plus SINGLE if it has a square and SEVERAL if it has more. */
static int16_t key_of(uint16_t mask, int16_t label)
{
    const uint16_t others = mask & (uint16_t)(mask - 1);
    return (int16_t)(label | (mask ? SINGLE : 0) | (others ? SEVERAL : 0));
}

/* Sets `after` to `before` without `struck`, and returns its least key. */
static int16_t strike(const narrow_search *search, const uint16_t *restrict before,
                      const uint16_t *restrict struck, uint16_t *restrict after)
{
    int16_t least = INT16_MAX;
    for (size_t lane = 0; lane < lanes_of(search); lane++) {
        after[lane] = before[lane] & (uint16_t)~struck[lane];
        const int16_t key = key_of(after[lane], search->label[lane]);
        least = (int16_t)(key < least ? key : least);
    }
    return least;
}

/* What it is worth to take a square from a lane that has this many: each fewer, the nearer it is to
 * forcing a queen. */
static uint16_t worth_of(int16_t count)
{
    return (uint16_t)(count <= 2 ? 27 : count == 3 ? 9 : count == 4 ? 4 : 2);
}

/* A guess at the size of the search below a square, which halves with each 64 of worth taken. */
static uint64_t size_below(const narrow_search *search, size_t square, const uint16_t *masks,
                           const uint16_t *worth)
{
    const uint16_t *attacks = search->attacks + square * search->lanes;
    const uint8_t *own = search->squares[square].lane;
    uint16_t taken = (uint16_t)(-worth[own[ROW]] - worth[own[COLUMN]]);
    for (size_t lane = 0; lane < lanes_of(search); lane++) {
        const bool attacked = (uint16_t)(masks[lane] & attacks[lane]);
        taken = (uint16_t)(taken + (worth[lane] & (uint16_t)-attacked));
    }
    return (uint64_t)(128 - taken % 64) << 52 >> taken / 64;
}

/* Of the lanes with the fewest squares, takes the one that promises the smallest search, and in it
 * the square that leaves the most room. */
static size_t choose_square(const narrow_search *search, const uint16_t *masks)
{
    int16_t count[LANES], least = INT16_MAX;
    uint16_t worth[LANES];
    for (size_t lane = 0; lane < lanes_of(search); lane++) {
        count[lane] = (int16_t)(count_bits(masks[lane]) | (search->label[lane] & FILLED));
        least = (int16_t)(count[lane] < least ? count[lane] : least);
        worth[lane] = worth_of(count[lane]);
    }
    uint8_t tightest[LANES];
    size_t ties = 0;
    for (size_t lane = 0; lane < lanes_of(search); lane++) {
        tightest[ties] = (uint8_t)lane;
        ties += count[lane] == least;
    }

    size_t chosen = 0;
    uint64_t smallest = UINT64_MAX;
    for (size_t i = 0; i < ties; i++) {
        size_t roomiest = 0;
        uint64_t total = 0, largest = 0;
        for (unsigned bits = masks[tightest[i]]; bits && total < smallest; bits &= bits - 1) {
            const size_t square = search->square_at[tightest[i]][__builtin_ctz(bits)];
            const uint64_t size = size_below(search, square, masks, worth);
            total += size;
            const uint64_t room = search->dice ? random_next(search->dice) | 1 : size;
            roomiest = room > largest ? square : roomiest;
            largest = room > largest ? room : largest;
        }
        chosen = total < smallest ? roomiest : chosen;
        smallest = total < smallest ? total : smallest;
    }
    return chosen;
}

static void mark_filled(narrow_search *search, size_t square)
{
    search->label[search->squares[square].lane[ROW]] ^= FILLED;
    search->label[search->squares[square].lane[COLUMN]] ^= FILLED;
}

/* Takes queens back as far as the last that was a choice, and strikes out its square. Returns the
 * least key of that square's two lanes, which had several. */
static int16_t backtrack(narrow_search *search)
{
    for (const size_t depth = search->choices[--search->choice_count]; search->depth > depth;)
        mark_filled(search, search->queens[--search->depth]);
    const narrow_square *square = &search->squares[search->queens[search->depth]];
    uint16_t *masks = search->masks + search->depth * search->lanes;
    int16_t least = INT16_MAX;
    for (size_t side = ROW; side <= COLUMN; side++) {
        const uint8_t lane = square->lane[side];
        masks[lane] ^= square->bit[side];
        const int16_t key = key_of(masks[lane], lane);
        least = (int16_t)(key < least ? key : least);
    }
    return least;
}

nq_status nqi_narrow_run(narrow_search *search, int64_t *work, uint32_t *queens)
{
    const size_t lanes = search->lanes;
    int16_t least = SEVERAL;
    while (search->depth < search->rows) {
        if (least < SINGLE) {
            if (!search->choice_count)
                return NQ_NO_SOLUTION;
            least = backtrack(search);
        }
        uint16_t *masks = search->masks + search->depth * lanes;
        size_t square;
        if (least < SEVERAL) {
            const size_t lane = (size_t)least % LANES;
            square = search->square_at[lane][__builtin_ctz(masks[lane])];
        } else {
            if (*work < 0)
                return NQ_STOPPED;
            *work -= 8 * (int64_t)lanes;
            square = choose_square(search, masks);
            search->choices[search->choice_count++] = (uint16_t)search->depth;
        }
        search->queens[search->depth++] = (uint16_t)square;
        mark_filled(search, square);
        least = strike(search, masks, search->attacks + square * lanes, masks + lanes);
    }
    for (size_t i = 0; i < search->rows; i++)
        queens[i] = search->squares[search->queens[i]].whole;
    return NQ_OK;
}
