/* A set of puzzles: drawing different solutions, and finding clues for each. */
#include "lib/puzzle/puzzle.h"
#include "base/sort.h"
#include "lib/options.h"

#include <stdlib.h>
#include <string.h>

/* A small board's solutions are dealt from a deck, so that we know when they run out, and each is
 * worth many starts. A larger board has more solutions than may be asked for. */
enum { LARGEST_DEALT = 14, STARTS_IF_DEALT = 100 };

typedef struct deck {
    uint32_t count;
    uint64_t cards[2 * NQ_MAX_PUZZLES]; /* four bits a row, first on top; and room to sort */
} deck;

static uint32_t largest_dealt(nq_rules rules)
{
    return rules == NQ_RULES_REGIONS ? 8 : rules == NQ_RULES_QUEENS ? 11 : LARGEST_DEALT;
}

static bool add_card(const uint32_t *columns, uint32_t size, void *context)
{
    deck *all = context;
    for (uint32_t row = 0; row < size; row++)
        all->cards[all->count] |= (uint64_t)columns[row] << (60 - 4 * row);
    return ++all->count < NQ_MAX_PUZZLES;
}

static bool deal(deck *left, random_source *source, uint32_t *solution)
{
    if (left->count == 0)
        return false;
    uint64_t *card = &left->cards[random_below(source, left->count)];
    for (uint32_t row = 0; row < LARGEST_DEALT; row++)
        solution[row] = *card >> (60 - 4 * row) & 15;
    *card = left->cards[--left->count];
    return true;
}

/* Gives puzzles[made] a solution that none before it has. False if it was stopped. */
static bool draw(puzzle_order *order, const partial_board *empty, nq_puzzle *puzzles, uint32_t made)
{
    do {
        partial_search search = {&order->board, SHORT_SEARCH, .dice = &order->source};
        if (nqi_partial_search(&search, empty) != NQ_OK)
            continue;
        uint32_t *solution = puzzles[made].solution, same = 0;
        memcpy(solution, search.columns, sizeof puzzles->solution);
        while (memcmp(puzzles[same].solution, solution, sizeof puzzles->solution) != 0)
            same++;
        if (same == made)
            return true;
    } while (options_report(order->options, order->done));
    return false;
}

nq_status nq_make_puzzles(uint32_t size, nq_clues clues, nq_difficulty difficulty,
                          const nq_options *options, nq_puzzle *puzzles, uint32_t count,
                          uint32_t *made)
{
    *made = 0;
    /* Until it has regions, such a board has only the rule against touching. */
    const nq_problem board = {.size = size, .rules = options ? options->rules : NQ_RULES_QUEENS};
    const bool has_regions = board.rules == NQ_RULES_REGIONS;
    if (size < 1 || size > (has_regions ? NQ_MAX_REGION_PUZZLE_SIZE : NQ_MAX_PUZZLE_SIZE) ||
        count > NQ_MAX_PUZZLES || (unsigned)clues > NQ_CLUES_BOTH ||
        (unsigned)difficulty > NQ_DIFFICULTY_HARD)
        return NQ_ERROR_ARGUMENT;
    if (count && rules_are_unsolvable(&board))
        return NQ_NO_SOLUTION;
    partial_board empty;
    nqi_partial_start(&empty, &board, NULL);
    deck *left = NULL;
    if (size <= largest_dealt(board.rules)) {
        if (!(left = calloc(1, sizeof *left)))
            return NQ_ERROR_MEMORY;
        partial_search all = {&board, UINT64_MAX, .on_solution = add_card, .context = left};
        nqi_partial_search(&all, &empty);
        sort_keys(left->cards, left->count, 0); /* a seed deals from the listing's order */
    }
    puzzle_order order = {board, clues, difficulty, {options ? options->seed : 0}, options, 0};
    nq_status status = NQ_OK;
    while (*made < count && status != NQ_STOPPED) {
        nq_puzzle *next = memset(&puzzles[*made], 0, sizeof *next);
        order.done = (double)*made / count;
        if (left && !deal(left, &order.source, next->solution))
            break;
        status = left || draw(&order, &empty, puzzles, *made) ? NQ_NO_SOLUTION : NQ_STOPPED;
        for (int starts = left ? STARTS_IF_DEALT : 1; starts && status == NQ_NO_SOLUTION; starts--)
            status = (has_regions ? nqi_grow_regions : nqi_choose_clues)(&order, next);
        *made += status == NQ_OK;
    }
    free(left);
    return *made == count ? NQ_OK : status == NQ_STOPPED ? NQ_STOPPED : NQ_NO_SOLUTION;
}
