/* Listing, and the questions that it and counting answer (docs/listing.md). */
#include "lib/bitmask/bitmask.h"
#include "lib/board/partial.h"
#include "lib/count/job.h"
#include "lib/methods/textbook.h"

#include <string.h>

/* ---- nq_list: by the bitmask engine, or by one of the two textbook ones ---------------------- */

typedef struct plain_listing {
    uint32_t size;
    const nq_options *options;
    nq_solution_fn on_solution;
    void *context;
} plain_listing;

static bool listen_to_search(const textbook_tally *so_far, bool is_solution, void *context)
{
    const plain_listing *list = context;
    if (is_solution)
        return (list->options->unique && !nqi_is_first_of_family(so_far->columns, list->size)) ||
               list->on_solution(so_far->columns, list->size, list->context);
    /* The queens' columns are the digits of a fraction in base N. */
    double done = 0;
    for (uint32_t row = so_far->rows; row-- > 0;)
        done = (so_far->columns[row] + done) / list->size;
    return options_report(list->options, done);
}

static bool can_list(const nq_problem *problem, const nq_options *options)
{
    return problem->size <= NQ_MAX_LIST_SIZE && options->engine <= NQ_ENGINE_BITMASK &&
           !(options->unique && nq_problem_is_constrained(problem));
}

nq_status nq_list_measured(const nq_problem *problem, const nq_options *options,
                           nq_solution_fn on_solution, void *context, nq_list_stats *stats)
{
    *stats = (nq_list_stats){0};
    const nq_options job = options ? *options : (nq_options){0};
    if (!can_list(problem, &job))
        return NQ_ERROR_ARGUMENT;
    plain_listing list = {problem->size, &job, on_solution, context};
    textbook_tally tally;
    const nq_status status =
        nqi_textbook_search(problem, job.engine, listen_to_search, &list, &tally);
    *stats = tally.work;
    return status;
}

nq_status nq_list(const nq_problem *problem, const nq_options *options, nq_solution_fn on_solution,
                  void *context)
{
    const nq_options job = nqi_options_resolve(options);
    if (job.engine == NQ_ENGINE_RECURSIVE || job.engine == NQ_ENGINE_STACK)
        return nq_list_measured(problem, &job, on_solution, context, &(nq_list_stats){0});
    return can_list(problem, &job) ? nqi_bitmask_list(problem, &job, on_solution, context)
                                   : NQ_ERROR_ARGUMENT;
}

/* ---- nq_count_by_square: a count for each square with a queen fixed there, or one listing ---- */

/* About where one listing comes to cost as much as a count by the join for every square. */
static const double MOST_LISTED = 1e9;

static bool tally(const uint32_t *columns, uint32_t size, void *context)
{
    nq_u128 *counts = context;
    for (uint32_t row = 0; row < size; row++)
        counts[row * size + columns[row]].lo++;
    return true;
}

static nq_status count_with_queen(const nq_problem *problem, nq_square square, stage share,
                                  nq_u128 *count)
{
    nq_problem *with_queen;
    const nq_options staged = nqi_stage_options(&share);
    nq_status status = nq_problem_copy(problem, &with_queen);
    if (status == NQ_OK)
        status = nq_problem_add_queen(with_queen, square);
    if (status == NQ_OK)
        status = nq_count(with_queen, &staged, count, NULL);
    nq_problem_free(with_queen);
    return status == NQ_OK && !options_report(&staged, 1) ? NQ_STOPPED : status;
}

/* The first, in reading order, of a square's rotations, reflections and slides. */
static uint32_t first_image(const nq_problem *problem, nq_square square)
{
    const uint32_t size = problem->size;
    if (rules_piece(problem)->diagonals == WRAPPED_DIAGONALS)
        return 0;
    const uint32_t down = 2 * square.row < size ? square.row : size - 1 - square.row;
    const uint32_t across = 2 * square.column < size ? square.column : size - 1 - square.column;
    return down < across ? down * size + across : across * size + down;
}

static nq_status count_each(const nq_problem *problem, const nq_options *job, nq_u128 *counts)
{
    const uint32_t size = nq_problem_size(problem), half = (size + 1) / 2;
    const bool symmetric = !nq_problem_is_constrained(problem);
    const double total = symmetric ? half * (half + 1) / 2.0 : size * size;
    nq_status status = NQ_OK;
    for (uint32_t i = 0, done = 0; i < size * size && status == NQ_OK; i++) {
        const nq_square square = {i / size, i % size};
        if (symmetric && first_image(problem, square) < i) {
            counts[i] = counts[first_image(problem, square)];
            continue;
        }
        const stage share = {job, done / total, (done + 1) / total};
        status = count_with_queen(problem, square, share, &counts[i]);
        done++;
    }
    return status;
}

static bool listing_is_quicker(const nq_problem *problem, nq_engine engine)
{
    if (engine != NQ_ENGINE_AUTO)
        return engine <= NQ_ENGINE_BITMASK;
    return nq_problem_is_constrained(problem) &&
           nqi_tree_sample(problem, &(random_source){0}).solutions < MOST_LISTED;
}

nq_status nq_count_by_square(const nq_problem *problem, const nq_options *options, nq_u128 *counts)
{
    nq_options job = nqi_options_resolve(options);
    job.unique = false;
    if (!nqi_count_accepts(problem, &job))
        return NQ_ERROR_ARGUMENT;
    const size_t bytes = sizeof *counts * nq_problem_size(problem) * nq_problem_size(problem);
    memset(counts, 0, bytes);
    const nq_status status = listing_is_quicker(problem, job.engine)
                                 ? nq_list(problem, &job, tally, counts)
                                 : count_each(problem, &job, counts);
    if (status != NQ_OK)
        memset(counts, 0, bytes);
    return status;
}

/* ---- nq_list_from: passing over solutions by counting them ----------------------------------- */

/* The listing is halved again and again, by the squares of the topmost row that still has a choice.
 * A stretch is counted if a sample of its tree says that all of it will be skipped. The sample only
 * steers: whatever it says, the same solutions come out. */

/* So few solutions are listed in a hundredth of a second. */
enum { NOT_WORTH_COUNTING = 100000 };

/* Room for the sample's error, as a count that passes the mark is wasted. */
static const double CAUTION = 1.5;

typedef struct skipping {
    uint64_t *skip;
    nq_solution_fn on_solution;
    void *context;
} skipping;

static bool skip_or_give(const uint32_t *columns, uint32_t size, void *context)
{
    const skipping *list = context;
    if (*list->skip == 0)
        return list->on_solution(columns, size, list->context);
    --*list->skip;
    return true;
}

static nq_status visit(skipping *list, const nq_problem *stretch, stage share);

/* The solutions of a stretch that have one of `columns` in this row. */
static nq_status visit_half(skipping *list, const nq_problem *stretch, uint32_t row,
                            uint64_t columns, stage share)
{
    nq_packed_problem packed;
    nq_problem_pack(stretch, &packed);
    if (columns & (columns - 1))
        packed.blocks[row] |= ~columns & all_columns(stretch->size);
    else /* the join gains from what a fixed queen attacks */
        packed.queens[row] |= columns;
    nq_problem *half;
    nq_status status = nq_problem_unpack(&packed, &half);
    if (status == NQ_OK)
        status = visit(list, half, share);
    nq_problem_free(half);
    return status;
}

/* The stretch has many solutions, so some row has a choice. */
static nq_status visit_halves(skipping *list, const nq_problem *stretch, stage share)
{
    uint64_t allowed[NQ_MAX_COUNT_SIZE];
    nqi_problem_allowed(stretch, allowed);
    uint32_t row = 0;
    while (__builtin_popcountll(allowed[row]) < 2)
        row++;
    const int squares = __builtin_popcountll(allowed[row]), on_left = squares / 2;
    uint64_t right = allowed[row];
    for (int i = 0; i < on_left; i++)
        right &= right - 1;
    stage first = share, second = share;
    first.to = second.from = share.from + (share.to - share.from) * on_left / squares;
    const nq_status status = visit_half(list, stretch, row, allowed[row] ^ right, first);
    return status == NQ_OK ? visit_half(list, stretch, row, right, second) : status;
}

static nq_status visit(skipping *list, const nq_problem *stretch, stage share)
{
    const nq_options staged = nqi_stage_options(&share);
    const double expected = *list->skip < NOT_WORTH_COUNTING
                                ? 0
                                : nqi_tree_sample(stretch, &(random_source){0}).solutions;
    if (expected < NOT_WORTH_COUNTING)
        return nq_list(stretch, &staged, skip_or_give, list);
    if (expected * CAUTION < (double)*list->skip) {
        nq_u128 count;
        const nq_status status = nq_count(stretch, &staged, &count, NULL);
        if (status != NQ_OK)
            return status;
        if (count.hi == 0 && count.lo <= *list->skip) {
            *list->skip -= count.lo;
            return NQ_OK;
        }
    }
    return visit_halves(list, stretch, share);
}

nq_status nq_list_from(const nq_problem *problem, const nq_options *options, uint64_t *skip,
                       nq_solution_fn on_solution, void *context)
{
    nq_options job = nqi_options_resolve(options);
    skipping list = {.on_solution = on_solution, .context = context};
    list.skip = skip;
    if (job.engine == NQ_ENGINE_BITMASK) /* which lists, and leaves counting to the quickest */
        job.engine = NQ_ENGINE_AUTO;
    if (job.engine != NQ_ENGINE_AUTO || job.unique || !nqi_count_accepts(problem, &job))
        return nq_list(problem, &job, skip_or_give, &list);
    return visit(&list, problem, (stage){&job, 0, 1});
}

/* ---- nq_solve_uniform: two ways to give every solution the same chance ----------------------- */

/* The choice between them depends on the problem alone, so a seed gives one answer everywhere. */

enum { DEALS_BETWEEN_REPORTS = 1 << 18 };

/* A deal costs about as much as this many queens placed by a count. */
static const double QUEENS_A_DEAL = 32;

typedef struct dealer {
    const nq_problem *problem;
    uint32_t size;
    uint64_t allowed[NQ_MAX_COUNT_SIZE];
    uint32_t open;                                             /* the rows with a choice */
    uint32_t rows[NQ_MAX_COUNT_SIZE], pack[NQ_MAX_COUNT_SIZE]; /* those, and the columns left */
    uint32_t columns[NQ_MAX_COUNT_SIZE];
} dealer;

/* Returns the number of different deals. */
static double prepare(dealer *d, const nq_problem *problem)
{
    *d = (dealer){.problem = problem, .size = problem->size};
    nqi_problem_allowed(problem, d->allowed);
    uint64_t left = UINT64_MAX;
    double deals = 1;
    for (uint32_t row = 0; row < d->size; row++) {
        if (__builtin_popcountll(d->allowed[row]) == 1) {
            d->columns[row] = (uint32_t)__builtin_ctzll(d->allowed[row]);
            left &= ~d->allowed[row];
        } else {
            d->rows[d->open++] = row;
            deals *= d->open;
        }
    }
    for (uint32_t i = 0; i < d->open; i++, left &= left - 1)
        d->pack[i] = (uint32_t)__builtin_ctzll(left);
    return deals;
}

static bool is_attacked(const dealer *d, uint32_t row)
{
    for (uint32_t above = 0; above < row; above++)
        if (rules_attack(d->problem, (nq_square){above, d->columns[above]},
                         (nq_square){row, d->columns[row]}))
            return true;
    return false;
}

/* Shuffles the columns into the rows, and gives up at the first queen that may not stand. */
ALWAYS_INLINE bool deal(const nq_problem *problem, dealer *d, random_source *source)
{
    const bool is_ordinary = problem->rules == NQ_RULES_QUEENS;
    uint64_t diagonals = 0, antidiagonals = 0; /* billions of deals need them for speed */
    for (uint32_t row = 0, dealt = 0; row < d->size; row++) {
        if (dealt < d->open && d->rows[dealt] == row) {
            const uint32_t picked = dealt + random_below(source, d->open - dealt);
            d->columns[row] = d->pack[picked];
            d->pack[picked] = d->pack[dealt];
            d->pack[dealt++] = d->columns[row];
        }
        const uint64_t queen = UINT64_C(1) << d->columns[row];
        if (is_ordinary ? queen & (diagonals | antidiagonals | ~d->allowed[row])
                        : queen & ~d->allowed[row] || is_attacked(d, row))
            return false;
        diagonals = (diagonals | queen) << 1;
        antidiagonals = (antidiagonals | queen) >> 1;
    }
    return true;
}

static nq_status deal_until_solved(dealer *d, const nq_options *job, random_source source)
{
    for (uint64_t deals = 1; !WITH_RULES(d->problem, deal, d, &source); deals++)
        if (deals % DEALS_BETWEEN_REPORTS == 0 && !options_report(job, -1))
            return NQ_STOPPED;
    return NQ_OK;
}

static bool keep_first(const uint32_t *columns, uint32_t size, void *kept)
{
    memcpy(kept, columns, size * sizeof *columns);
    return false;
}

/* Counts the solutions, draws a place in their listing, and goes there. */
static nq_status draw_a_place(const nq_problem *problem, const nq_options *job,
                              random_source source, uint32_t *columns)
{
    stage counting = {job, 0, 0.5}, passing = {job, 0.5, 1};
    nq_options staged = nqi_stage_options(&counting);
    nq_u128 count;
    nq_status status = nq_count(problem, &staged, &count, NULL);
    if (status != NQ_OK || !(count.lo | count.hi))
        return status == NQ_OK ? NQ_NO_SOLUTION : status;
    if (count.hi) /* so many are dealt */
        return NQ_ERROR_INTERNAL;
    uint64_t place;
    do
        place = random_next(&source) >> __builtin_clzll(count.lo);
    while (place >= count.lo);
    staged = nqi_stage_options(&passing);
    columns[0] = NQ_NONE;
    status = nq_list_from(problem, &staged, &place, keep_first, columns);
    return columns[0] != NQ_NONE ? NQ_OK : status == NQ_OK ? NQ_ERROR_INTERNAL : status;
}

nq_status nq_solve_uniform(const nq_problem *problem, const nq_options *options, nq_rows_fn on_rows,
                           void *context)
{
    nq_options job = nqi_options_resolve(options);
    job.unique = false;
    job.engine = NQ_ENGINE_AUTO;
    if (!nqi_count_accepts(problem, &job))
        return NQ_ERROR_ARGUMENT;
    dealer d;
    const double deals = prepare(&d, problem);
    /* A sample that has a solution proves that dealing will end. */
    const tree_size tree = nqi_tree_sample(problem, &(random_source){0});
    const double affordable = tree.placements / QUEENS_A_DEAL + DEALS_BETWEEN_REPORTS / 8.0;
    const random_source source = nqi_count_random(&job);
    const nq_status status = deals < affordable * tree.solutions
                                 ? deal_until_solved(&d, &job, source)
                                 : draw_a_place(problem, &job, source, d.columns);
    return status == NQ_OK && !on_rows(0, d.columns, d.size, context) ? NQ_STOPPED : status;
}
