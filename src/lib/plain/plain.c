/* Going through the choices of a unit, and counting each colour by backtracking. */
#include "lib/plain/plain.h"
#include "base/u128.h"
#include "lib/board/rules.h"
#include "lib/options.h"
#include "lib/plain/numbering.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = NQ_MAX_COUNT_SIZE, HALF_SETS = 1 << SIDE / 2, QUEENS_BETWEEN_REPORTS = 1 << 20 };

/* A set, and its place on its axis. */
typedef struct member {
    half_set set;
    uint16_t place;
} member;

typedef struct member_list {
    uint32_t count;
    member members[LONGEST_AXIS];
} member_list;

struct plain_counter {
    plain_board board;
    uint32_t attacked[SIDE][SIDE][SIDE]; /* by a queen's row and column: her squares in each row */
    plain_layer layer;

    /* One search counts every set C1 at once, but a unit of numbering 3 has all the sets R1. So it
     * is counted on the transposed board, where axis i serves as axis i ^ C0. */
    uint32_t transposed, allowed[SIDE];
    member_list lists[AXES];        /* what the lead at hand meets, by the axis that it serves as */
    uint64_t tallies[2][HALF_SETS]; /* each colour's placements, by their odd columns */

    const nq_options *options;
    double done;
    uint64_t placed;
    bool stopped;
};

plain_counter *nqi_plain_new(const nq_problem *problem, nq_numbering numbering)
{
    plain_counter *made = calloc(1, sizeof *made);
    if (!made)
        return NULL;
    const uint32_t size = problem->size;
    const bool is_empty = !nq_problem_is_constrained(problem);
    made->board = (plain_board){
        size, is_empty, is_empty || numbering != NQ_NUMBERING_2 ? numbering : NQ_NUMBERING_1, {0}};
    made->layer.board = &made->board;
    made->transposed = made->board.numbering == NQ_NUMBERING_3 ? C0 : 0;
    nqi_problem_allowed(problem, made->board.allowed);
    for (nq_square at = {0}; at.row < size; at.row++)
        for (at.column = 0; at.column < size; at.column++) {
            const nq_square seen = made->transposed ? (nq_square){at.column, at.row} : at;
            made->allowed[at.row] |= (uint32_t)(made->board.allowed[seen.row] >> seen.column & 1)
                                     << at.column;
            for (uint32_t row = 0; row < size; row++)
                made->attacked[at.row][at.column][row] =
                    (uint32_t)rules_attacked_in_row(problem, at, row);
        }
    return made;
}

uint32_t nqi_plain_units(plain_counter *counter)
{
    return nqi_plain_find(UINT32_MAX, &counter->layer, &(plain_unit){0});
}

/* ---- One colour ---- */

/* Gives each of `rows` a queen on one of its `open` squares. */
static void fill(plain_counter *counter, const uint32_t *rows, const uint32_t *open, uint32_t count,
                 uint32_t odd_columns, uint64_t *tally)
{
    tally[odd_columns] += count == 0;
    for (uint32_t rest = count ? *open : 0; rest && !counter->stopped; rest &= rest - 1) {
        const uint32_t column = (uint32_t)__builtin_ctz(rest);
        if (++counter->placed % QUEENS_BETWEEN_REPORTS == 0)
            counter->stopped = !options_report(counter->options, counter->done);
        uint32_t left[SIDE];
        bool all_have_some = true;
        for (uint32_t i = 1; i < count; i++) {
            left[i] = open[i] & ~counter->attacked[*rows][column][rows[i]];
            all_have_some &= left[i] != 0;
        }
        if (all_have_some)
            fill(counter, rows + 1, left + 1, count - 1, odd_columns | column % 2 << column / 2,
                 tally);
    }
}

/* The columns 0, 2, 4 and so on, for the lines 0, 1, 2 of a set. */
static uint32_t spread(uint32_t set)
{
    uint32_t columns = 0;
    for (; set; set &= set - 1)
        columns |= 1U << 2 * __builtin_ctz(set);
    return columns;
}

/* `odd_columns` are those that the colour may use. The rows whose queens stand on even columns go
 * first, as those columns are always settled. */
static void count_colour(plain_counter *counter, const member chosen[AXES], uint32_t white,
                         uint32_t odd_columns)
{
    const uint32_t columns[2] = {spread(white ? (half_set)~chosen[C0].set : chosen[C0].set),
                                 spread(odd_columns) << 1};
    uint32_t rows[SIDE], open[SIDE], count = 0;
    for (uint32_t parity = 0; parity < 2; parity++)
        for (uint32_t row = parity ^ white; row < counter->board.size; row += 2)
            if ((chosen[R0 + row % 2].set >> row / 2 & 1) != white) {
                rows[count] = row;
                open[count++] = counter->allowed[row] & columns[parity];
            }
    fill(counter, rows, open, count, 0, counter->tallies[white]);
}

/* ---- A unit ---- */

/* The sum of weight x black x white, with the chosen R0, R1 and C0 and each of the sets C1. */
static nq_u128 count_choice(plain_counter *counter, member chosen[AXES])
{
    const member_list *list = &counter->lists[C1];
    const uint32_t all = (1U << plain_lines(&counter->board, 1)) - 1;
    const bool at_once = list->count > all / 128; /* from about there, one search is the quicker */
    for (uint32_t white = 0; white < 2; white++) {
        memset(counter->tallies[white], 0, (all + 1) * sizeof **counter->tallies);
        for (uint32_t i = 0; i < (at_once ? 1 : list->count); i++)
            count_colour(counter, chosen, white,
                         at_once ? all : list->members[i].set ^ white * all);
    }
    nq_u128 sum = {0};
    for (uint32_t i = 0; i < list->count; i++) {
        chosen[C1] = list->members[i];
        uint32_t places[AXES];
        for (uint32_t axis = R0; axis < AXES; axis++)
            places[axis] = chosen[axis ^ counter->transposed].place;
        const uint64_t black = counter->tallies[0][chosen[C1].set],
                       white = counter->tallies[1][chosen[C1].set ^ all];
        sum =
            u128_add(sum, u128_multiply(nqi_plain_weight(&counter->layer, places) * black, white));
    }
    return sum;
}

/* `share` is this lead's part of the unit. */
static nq_u128 count_lead(plain_counter *counter, uint32_t thinning, double share)
{
    const member_list *lists = counter->lists;
    const uint32_t rows = lists[R0].count * lists[R1].count;
    nq_u128 sum = {0};
    for (uint32_t i = 0; i < rows; i++) {
        member chosen[AXES] = {lists[R0].members[i % lists[R0].count],
                               lists[R1].members[i / lists[R0].count]};
        const bool is_kept = (chosen[R0].set + 2U * chosen[R1].set) % thinning == 0;
        for (uint32_t j = 0; is_kept && j < lists[C0].count && !counter->stopped; j++) {
            chosen[C0] = lists[C0].members[j];
            sum = u128_add(sum, count_choice(counter, chosen));
            counter->done += share / rows / lists[C0].count;
        }
    }
    return sum;
}

/* Lists the sets of a range's `last` places, as far as they lie before `span`. */
static void list_members(plain_counter *counter, uint32_t axis, place_range range, uint32_t last,
                         uint32_t span)
{
    member_list *list = &counter->lists[axis ^ counter->transposed];
    list->count = 0;
    for (uint32_t place = range.start; place < range.end && place < span; place += range.step) {
        if (list != &counter->lists[C1] && (range.end - 1 - place) / range.step >= last)
            continue;
        half_set sets[LARGEST_CLASS];
        const uint32_t count = nqi_plain_members(&counter->layer, axis, place, sets);
        for (uint32_t i = 0; i < count; i++)
            list->members[list->count++] = (member){sets[i], (uint16_t)place};
    }
}

nq_status nqi_plain_count_unit(plain_counter *counter, uint32_t number, plain_slice slice,
                               const nq_options *options, nq_u128 *sum, nq_count_stats *stats)
{
    counter->options = options;
    counter->done = 0;
    counter->placed = 0;
    counter->stopped = false;
    plain_unit unit;
    nqi_plain_find(number, &counter->layer, &unit);
    *sum = (nq_u128){0};
    for (uint32_t i = 0; i < unit.lead_count; i++) {
        const uint32_t lead = unit.leads[i];
        list_members(counter, R0, (place_range){lead, lead + 1, 1}, 1, lead + 1);
        for (uint32_t axis = R1; axis < AXES; axis++)
            list_members(counter, axis, unit.ranges[axis], slice.places,
                         nqi_plain_span(&counter->layer, lead, axis));
        *sum = u128_add(*sum, count_lead(counter, slice.thinning, 1.0 / unit.lead_count));
    }
    stats->placed += counter->placed;
    return counter->stopped ? NQ_STOPPED : NQ_OK;
}
