/* The weighting bound.
 *
 * Give every line a weight, the diagonals' not negative, and let a square weigh as much as its four
 * lines. A solution uses each row and column once and a diagonal at most once, so its squares weigh
 * no more than all the lines together. If the rows' lightest squares already weigh more, there is
 * no solution.
 *
 * Iterative scaling looks for such weights. A square's share of a queen is 2^-weight, and each line
 * in turn is reweighted so that its shares add up to 1, or to at most 1 on a diagonal.
 */
#include "lib/solve/solver.h"

#include <stdlib.h>
#include <string.h>

enum {
    FRACTION_BITS = 12, /* of a weight */
    UNIT = 1 << FRACTION_BITS,
    SHARE_BITS = 30,
    HEADROOM = 12, /* on the way, a share may be as large as 2^HEADROOM */
    FINE_BITS = 10 /* sums of shares have this many more bits */
};

/* 2^(-1 / UNIT), in units of 2^-32. */
static const uint64_t POWER_STEP = 4294240540;

/* Keeps every sum of weights far from overflow. */
static const int64_t HEAVIEST = INT64_C(1) << 40;

struct weighing {
    const open_board *board;
    int64_t weight[MOST_LINES], before[MOST_LINES]; /* now, and a round ago */
    uint64_t sum[MOST_LINES];                       /* of a line's shares */
    int64_t total;                                  /* of the weights, a round ago */
    int64_t streak;                                 /* rounds since that last rose */
    uint32_t rounds;      /* on these squares; 0 when they are done with */
    uint32_t power[UNIT]; /* 2^(-i / UNIT), in units of 2^-SHARE_BITS */
    uint32_t square_count;
    open_square squares[]; /* the free ones, row by row */
};

weighing *nqi_weighing_new(open_board *board)
{
    weighing *scales =
        owned(board, calloc(1, sizeof *scales + board->square_count * sizeof *scales->squares));
    if (!scales)
        return NULL;
    scales->board = board;
    uint64_t power = UINT64_C(1) << 32;
    for (size_t i = 0; i < UNIT; i++, power = (power * POWER_STEP + (UINT64_C(1) << 31)) >> 32)
        scales->power[i] = (uint32_t)(power >> (32 - SHARE_BITS));
    return scales;
}

static void start(weighing *scales, const uint8_t *is_free, int64_t *work)
{
    const open_board *board = scales->board;
    *work -= 2 * (int64_t)board->square_count;
    scales->square_count = 0;
    for (uint32_t square = 0; square < board->square_count; square++)
        if (is_free[square])
            scales->squares[scales->square_count++] = board->squares[square];
    scales->streak = 0;
}

static int64_t weight_of(const weighing *scales, open_square square)
{
    const int64_t *weight = scales->weight;
    return weight[square.line[ROW]] + weight[square.line[COLUMN]] + weight[square.line[DIAGONAL]] +
           weight[square.line[ANTIDIAGONAL]];
}

/* 2^-weight, in units of 2^-(SHARE_BITS + FINE_BITS), and never 0. */
static uint64_t share_of(const weighing *scales, int64_t weight)
{
    const int64_t most = (int64_t)(HEADROOM + SHARE_BITS + FINE_BITS) * UNIT;
    weight += (int64_t)HEADROOM * UNIT;
    weight = weight < 0 ? 0 : weight;
    weight = weight > most ? most : weight;
    return (uint64_t)scales->power[weight & (UNIT - 1)] << (HEADROOM + FINE_BITS) >>
           (weight >> FRACTION_BITS);
}

uint32_t nqi_weighing_share(const weighing *scales, uint32_t square)
{
    const int64_t weight = weight_of(scales, scales->board->squares[square]);
    return (uint32_t)(share_of(scales, weight < 0 ? 0 : weight) >> FINE_BITS);
}

/* log2 of a sum of shares, as a weight: each squaring gives one more bit. */
static int64_t logarithm(uint64_t sum)
{
    const int zeros = __builtin_clzll(sum);
    int64_t result = 63 - zeros - SHARE_BITS - FINE_BITS;
    sum = sum << zeros >> (63 - SHARE_BITS);
    for (int bit = 0; bit < FRACTION_BITS; bit++) {
        sum = sum * sum >> SHARE_BITS;
        const uint64_t carry = sum >> (SHARE_BITS + 1);
        result = 2 * result + (int64_t)carry;
        sum >>= carry;
    }
    return result;
}

static void set_weight(weighing *scales, uint32_t line, int64_t weight)
{
    const int64_t least = line < 2 * scales->board->size ? -HEAVIEST : 0;
    scales->weight[line] = weight < least ? least : weight > HEAVIEST ? HEAVIEST : weight;
}

/* Returns the new weight of all that direction's lines that have a free square. */
static int64_t rescale(weighing *scales, size_t direction)
{
    const uint32_t lines = scales->board->lines;
    memset(scales->sum, 0, lines * sizeof *scales->sum);
    for (uint32_t i = 0, count = scales->square_count; i < count; i++)
        scales->sum[scales->squares[i].line[direction]] +=
            share_of(scales, weight_of(scales, scales->squares[i]));
    int64_t total = 0;
    for (uint32_t line = 0; line < lines; line++) {
        const uint64_t sum = scales->sum[line];
        const bool has_room = !scales->weight[line] && !(sum >> (SHARE_BITS + FINE_BITS));
        if (sum && (direction <= COLUMN || !has_room))
            set_weight(scales, line, scales->weight[line] + logarithm(sum));
        total += sum ? scales->weight[line] : 0;
    }
    return total;
}

/* Nesterov's momentum. Plain scaling crawls on boards that are only just impossible. */
static void push_on(weighing *scales)
{
    for (uint32_t line = 0; line < scales->board->lines; line++) {
        const int64_t weight = scales->weight[line], step = weight - scales->before[line];
        scales->before[line] = weight;
        set_weight(scales, line, weight + step * scales->streak / (scales->streak + 3));
    }
}

static int64_t lightest_squares(const weighing *scales)
{
    int64_t total = 0;
    for (uint32_t i = 0; i < scales->square_count;) {
        const uint16_t row = scales->squares[i].line[ROW];
        int64_t lightest = INT64_MAX;
        for (; i < scales->square_count && scales->squares[i].line[ROW] == row; i++) {
            const int64_t weight = weight_of(scales, scales->squares[i]);
            lightest = weight < lightest ? weight : lightest;
        }
        total += lightest;
    }
    return total;
}

nq_status nqi_weighing_round(weighing *scales, const uint8_t *is_free, uint32_t patience,
                             int64_t *work)
{
    if (!scales->rounds)
        start(scales, is_free, work);
    *work -= 8 * (int64_t)scales->square_count + 16 * (int64_t)scales->board->lines;
    push_on(scales);
    int64_t total = 0;
    for (size_t direction = DIRECTIONS; direction-- > 0;)
        total += rescale(scales, direction);
    /* The proof: exact, whatever the rounding that led to these weights. */
    const int64_t slack = total - lightest_squares(scales);

    const int64_t fall = scales->rounds++ ? scales->total - total : 0;
    scales->total = total;
    scales->streak = fall < 0 ? 0 : scales->streak + 1;
    const bool is_slow = scales->streak > 2 && fall <= slack / patience;
    if (slack >= 0 && !is_slow && scales->rounds <= patience)
        return NQ_STOPPED;
    scales->rounds = 0;
    return slack < 0 ? NQ_NO_SOLUTION : NQ_OK;
}
