/* The bitmask engine's top rows: cutting the search into subtrees, in order, and taking in their
 * results. All of this file runs on the caller's thread. */
#include "lib/bitmask/bitmask.h"
#include "base/u128.h"
#include "lib/bitmask/subtree.h"
#include "lib/options.h"
#include "lib/solve/solver.h"
#include "platform/clock.h"

#include <stdlib.h>

enum { MOST_LISTING_THREADS = 32 }; /* more would only wait for the one that takes the solutions */

static const double REPORT_SECONDS = 0.02;

typedef struct traversal {
    subtree_job job;
    const nq_options *options;
    nq_solution_fn on_solution;
    void *context;
    subtree_queue *queue;
    searcher *searcher;
    nq_status status;
    nq_u128 total;
    uint64_t placements;
    double done, next_report;
    bool has_pushed; /* since the last report */
} traversal;

static void descend(traversal *walk, branch *node, const uint32_t *witness);

static void give_solutions(traversal *walk, subtree *tree)
{
    for (size_t i = 0; i < tree->found && walk->status == NQ_OK; i++) {
        for (size_t each = 0; each < tree->depth; each++)
            tree->columns[tree->rows[each]] = tree->solutions[i][each];
        if (!walk->on_solution(tree->columns, walk->job.problem->size, walk->context))
            walk->status = NQ_STOPPED;
    }
}

static void report(traversal *walk)
{
    if (walk->status != NQ_OK || clock_seconds() < walk->next_report)
        return;
    if (!options_report(walk->options, walk->done < 1 ? walk->done : 1))
        walk->status = NQ_STOPPED;
    walk->next_report = clock_seconds() + REPORT_SECONDS;
}

static void take_results(traversal *walk, subtree *tree)
{
    if (tree->status == NQ_STOPPED) {
        branch again = tree->root;
        again.subtree_rows = bits_in(again.board.rows) - 1;
        again.skips_queue = true;
        descend(walk, &again, NULL);
        return;
    }
    walk->status = tree->status;
    walk->total = u128_add(walk->total, u128_from(tree->found * tree->root.weight));
    walk->placements += tree->placements;
    walk->done = tree->root.start + tree->root.share;
    if (walk->job.lists)
        give_solutions(walk, tree);
    report(walk);
}

/* False if there was none to take, or the search is to stop. */
static bool take_oldest(traversal *walk, bool wait)
{
    subtree *tree =
        walk->status == NQ_OK ? nqi_queue_pop(walk->queue, wait ? walk->searcher : NULL) : NULL;
    if (tree)
        take_results(walk, tree);
    return tree && walk->status == NQ_OK;
}

static void search_subtree(traversal *walk, const branch *node)
{
    if (node->skips_queue) {
        subtree own = {.root = *node};
        nqi_search_subtree(walk->searcher, &own);
        take_results(walk, &own);
        free(own.solutions);
        return;
    }
    while (!nqi_queue_push(walk->queue, node) && take_oldest(walk, true))
        continue;
    walk->has_pushed = true;
}

/* An nq_progress_fn for the time between subtrees, so that no solution waits for a full queue. */
static bool keep_up(double unknown, void *context)
{
    (void)unknown;
    traversal *walk = context;
    if (clock_seconds() >= walk->next_report) {
        while (take_oldest(walk, !walk->has_pushed))
            continue;
        walk->has_pushed = false;
        report(walk);
    }
    return walk->status == NQ_OK;
}

/* The solver picks its own order of rows, so it sees a dead end long before this search would. */
static bool has_solution(traversal *walk, const partial_board *board, uint32_t *solution)
{
    const nq_options options = {.progress = keep_up, .progress_context = walk};
    const nq_status status = nqi_complete(walk->job.problem, board->free, &options, solution);
    if (status == NQ_ERROR_MEMORY)
        walk->status = status;
    return keep_up(-1, walk) && status == NQ_OK;
}

/* Puts a queen in every open row that has one square. False if some row has none. */
static bool place_forced(partial_board *board, const nq_problem *problem)
{
    FOR_EACH_BIT(row, board->rows) {
        const uint64_t queen = board->free[row];
        if (!queen)
            return false;
        if (!(queen & (queen - 1))) {
            nqi_partial_place(board, problem, (nq_square){row, (uint32_t)__builtin_ctzll(queen)});
            return place_forced(board, problem);
        }
    }
    return true;
}

/* `witness` is one of the board's solutions, or NULL. */
static void descend(traversal *walk, branch *node, const uint32_t *witness)
{
    if (walk->status != NQ_OK || !place_forced(&node->board, walk->job.problem))
        return;
    if (bits_in(node->board.rows) <= (node->is_mirrored ? 0 : node->subtree_rows)) {
        search_subtree(walk, node);
        return;
    }
    uint32_t solution[NQ_MAX_LIST_SIZE];
    if (!witness && !node->skips_queue) {
        if (!has_solution(walk, &node->board, solution))
            return;
        witness = solution;
    }

    const uint32_t row = (uint32_t)__builtin_ctzll(node->board.rows);
    const uint32_t size = walk->job.problem->size;
    const uint64_t squares =
        node->board.free[row] & all_columns(node->is_mirrored ? (size + 1) / 2 : size);
    FOR_EACH_BIT(column, squares) {
        branch child = *node;
        child.board.free[row] = bit_of(column);
        child.share = node->share / bits_in(squares);
        child.start += child.share * bits_in(squares & (bit_of(column) - 1));
        child.is_mirrored = node->is_mirrored && 2 * column + 1 == size;
        child.weight *= node->is_mirrored && !child.is_mirrored ? 2 : 1;
        walk->placements++;
        descend(walk, &child, witness && witness[row] == column ? witness : NULL);
    }
}

/* Counts a board whose top queen, in column `first`, is at least as near a corner as any queen on
 * an edge. The ties are her three images under rotation: each way to hold them stands for as many
 * solutions as it has images, and ways that are rotations of those listed are left out. */
static void descend_by_ties(traversal *walk, const branch *node, uint32_t first)
{
    static const struct {
        uint8_t held, weight;
    } ways[] = {{0, 8}, {1, 8}, {2, 4}, {3, 8}, {7, 2}};
    const uint32_t last = walk->job.problem->size - 1;
    const nq_square ties[] = {{first, last}, {last, last - first}, {last - first, 0}};
    for (size_t way = 0; way < sizeof ways / sizeof *ways; way++) {
        branch part = *node;
        for (size_t i = 0; i < sizeof ties / sizeof *ties; i++)
            part.board.free[ties[i].row] &=
                ways[way].held >> i & 1 ? bit_of(ties[i].column) : ~bit_of(ties[i].column);
        part.weight = ways[way].weight;
        part.start += way ? part.share : 0; /* the first way is most of the work */
        part.share = way ? 0 : part.share;
        descend(walk, &part, NULL);
    }
}

/* The first of a family has its top queen at least as near a corner as any queen on an edge. If
 * it is in the corner, the second row's column is below the second column's row. */
static void descend_families(traversal *walk, const branch *root)
{
    const uint32_t size = walk->job.problem->size, last = size - 1;
    const uint64_t all = root->board.free[0], sides = 1 | UINT64_C(1) << last;
    for (uint32_t second = 2; second < size; second++) {
        branch part = *root;
        part.board.free[0] = 1;
        part.board.free[1] = UINT64_C(1) << second;
        for (uint32_t row = 2; row < second; row++)
            part.board.free[row] &= ~UINT64_C(2);
        part.share = 1.0 / size / (size - 2);
        part.start = (second - 2) * part.share;
        part.weight = walk->job.lists ? 1 : 8;
        descend(walk, &part, NULL);
    }
    for (uint32_t first = 1; 2 * first < last; first++) {
        branch part = *root;
        for (uint32_t row = 0; row < first; row++) {
            part.board.free[row] &= ~sides;
            part.board.free[last - row] &= ~sides;
        }
        part.board.free[last] &= all >> first & all << first;
        part.board.free[0] = UINT64_C(1) << first;
        part.share = 2.0 / size;
        part.start = (2.0 * first - 1) / size;
        if (walk->job.lists)
            descend(walk, &part, NULL);
        else
            descend_by_ties(walk, &part, first);
    }
}

static bool equals_mirror_image(const partial_board *board, uint32_t size)
{
    for (uint32_t row = 0; row < size; row++)
        for (uint32_t column = 0; column < size / 2; column++)
            if ((board->free[row] >> column ^ board->free[row] >> (size - 1 - column)) & 1)
                return false;
    return true;
}

static bool is_empty(const partial_board *board, const nq_problem *problem)
{
    FOR_EACH_BIT(row, board->rows)
        if (board->free[row] != board->columns)
            return false;
    return !problem->regions && problem->size > 1;
}

/* Searches no more of the board than its symmetries need. The count of ordinary queens is there to
 * verify the join, so it keeps to the plainest of them, the mirror. */
static void descend_from_root(traversal *walk, branch *root)
{
    const nq_problem *problem = walk->job.problem;
    const bool counts_empty = !walk->job.lists && is_empty(&root->board, problem);
    if (counts_empty && rules_piece(problem)->diagonals == WRAPPED_DIAGONALS) {
        /* Slide the top queen to column 0, and mirror about that column. */
        root->board.free[0] = 1;
        root->board.free[1] = all_columns(problem->size / 2 + 1);
        root->weight = UINT64_C(2) * problem->size;
        descend(walk, root, NULL);
    } else if (counts_empty ? problem->rules != NQ_RULES_QUEENS
                            : walk->job.unique && problem->size > 1) {
        descend_families(walk, root);
    } else {
        root->is_mirrored = !walk->job.lists && !problem->regions &&
                            equals_mirror_image(&root->board, problem->size);
        descend(walk, root, NULL);
    }
}

/* On a larger board more queens stand above, so as many rows hold less work; and so they do under
 * stricter rules. Without lanes a queen costs far more. */
static uint32_t rows_of_subtree(const subtree_job *job)
{
    const uint32_t size = job->problem->size;
    if (!rules_fit_lanes(job->problem->rules))
        return 9;
    const uint32_t rows = (job->lists ? 12 : 13) + (size > 14 ? (size - 14) / 4 : 0) +
                          (job->problem->rules == NQ_RULES_QUEENS ? 0 : 2);
    return rows < SUBTREE_ROWS ? rows : SUBTREE_ROWS;
}

static nq_status traverse(traversal *walk, const uint64_t *allowed, uint32_t threads)
{
    if (rules_are_unsolvable(walk->job.problem))
        return NQ_OK;
    walk->searcher = nqi_searcher_new(walk->job);
    walk->queue = walk->searcher ? nqi_queue_new(walk->job, threads) : NULL;
    walk->status = walk->queue ? NQ_OK : NQ_ERROR_MEMORY;
    if (walk->queue) {
        branch root = {.share = 1, .weight = 1, .subtree_rows = rows_of_subtree(&walk->job)};
        nqi_partial_start(&root.board, walk->job.problem, allowed);
        descend_from_root(walk, &root);
        while (take_oldest(walk, true))
            continue;
        nqi_queue_free(walk->queue);
    }
    free(walk->searcher);
    return walk->status;
}

nq_kernel nqi_bitmask_kernel(const nq_problem *problem, nq_kernel asked)
{
    const bool has_avx2 = asked == NQ_KERNEL_AVX2 || asked == NQ_KERNEL_AVX512;
    return has_avx2 && rules_fit_lanes(problem->rules) ? NQ_KERNEL_AVX2 : NQ_KERNEL_SCALAR;
}

nq_status nqi_bitmask_list(const nq_problem *problem, const nq_options *options,
                           nq_solution_fn on_solution, void *context)
{
    const subtree_job job = {problem, nqi_bitmask_kernel(problem, options->kernel), true,
                             options->unique};
    traversal walk = {job, options, on_solution, .context = context};
    const uint32_t threads = options->threads;
    return traverse(&walk, NULL, threads < MOST_LISTING_THREADS ? threads : MOST_LISTING_THREADS);
}

nq_status nqi_bitmask_count(const nq_problem *problem, const uint64_t *allowed,
                            const nq_options *options, nq_u128 *total, nq_count_stats *stats)
{
    stats->kernel = nqi_bitmask_kernel(problem, options->kernel);
    traversal walk = {.job = {problem, .kernel = stats->kernel}, .options = options};
    const nq_status status = traverse(&walk, allowed, options->threads);
    *total = walk.total;
    stats->placed += walk.placements;
    return status;
}
