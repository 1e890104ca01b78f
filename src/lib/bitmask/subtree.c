/* Searching a subtree in batches, and putting what that finds back in order. */
#include "lib/bitmask/subtree.h"
#include "base/sort.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SOLUTIONS = 1 << 15, MOST_PLACEMENTS = 1 << 26, MOST_WITHOUT_LANES = 1 << 21 };

/* ---- The inner loop in portable C: one lane, for any size ------------------------------------ */

typedef uint64_t word, lanes;
#define WORDS wide
#define TARGET
#define spread(mask) ((lanes)(mask))
#define in_both(a, b) ((unsigned)((a) != 0) & ((b) != 0))
#define pack(to, values, set) (*(to) = (values))
#include "lib/bitmask/advance.h"

/* ---- Searching in lanes ---------------------------------------------------------------------- */

struct searcher {
    subtree_job job;
    advance_fn advance;
    bool is_narrow;
    subtree *tree; /* the one at hand */
    descent ways[SUBTREE_ROWS];
    waiting_row levels[SUBTREE_ROWS];
    uint64_t paths[]; /* when listing, twice MOST_SOLUTIONS: sorting needs a second half */
};

searcher *nqi_searcher_new(subtree_job job)
{
    const size_t paths = job.lists ? 2 * MOST_SOLUTIONS : 0;
    searcher *self = calloc(1, sizeof *self + paths * sizeof *self->paths);
    if (!self)
        return NULL;
    self->job = job;
    self->advance = advance;
#if defined(__x86_64__)
    self->is_narrow = job.kernel == NQ_KERNEL_AVX2 && job.problem->size <= 32;
    if (self->is_narrow)
        self->advance = nqi_advance_avx2;
#endif
    return self;
}

static unsigned path_shift(size_t depth)
{
    return (unsigned)(60 - 4 * depth);
}

static uint32_t leap_over(const nq_problem *problem, uint32_t rows)
{
    const uint32_t aside = piece_leaps(rules_piece(problem), rows);
    return aside ? (uint32_t)__builtin_ctz(aside) : 0;
}

static void plant(searcher *self, const subtree *tree)
{
    const partial_board *board = &tree->root.board;
    const nq_problem *problem = self->job.problem;
    const uint8_t *rows = tree->rows;
    for (size_t i = 0, last = tree->depth - 1; i <= last; i++) {
        /* Looking ahead from the last row sees that row again. */
        const uint32_t next = rows[i < last ? i + 1 : last], gap = next - rows[i];
        const uint32_t after = rows[i + 1 < last ? i + 2 : last];
        self->ways[i] =
            (descent){.allowed = board->free[next],
                      .gap = gap,
                      .leap = {leap_over(problem, gap), leap_over(problem, after - rows[i])},
                      .size = problem->size,
                      .path_step = (uint64_t)self->job.lists << path_shift(i)};
        self->levels[i].count = i == 0;
    }
    waiting_row *root = &self->levels[0];
    for (size_t field = 0; field < FIELDS; field++) {
        const uint64_t value = field == OPEN ? board->free[rows[0]] : 0;
        if (self->is_narrow)
            root->narrow[field][0] = (uint32_t)value;
        else if (field != PATH_HIGH)
            root->wide[field][0] = value;
    }
}

/* A board that reaches the last row has one column left, and it is open: a solution. */
static bool harvest(searcher *self, subtree *tree)
{
    waiting_row *last = &self->levels[tree->depth - 1];
    if (self->job.lists && tree->found + last->count > MOST_SOLUTIONS)
        return false;
    for (size_t i = 0; self->job.lists && i < last->count; i++)
        self->paths[tree->found + i] =
            self->is_narrow ? (uint64_t)last->narrow[PATH_HIGH][i] << 32 | last->narrow[PATH][i]
                            : last->wide[PATH][i];
    tree->found += last->count;
    tree->placements += last->count;
    last->count = 0;
    return true;
}

/* Works at the deepest level that has a full batch, or else at the topmost that has anything. */
static bool search_levels(searcher *self, subtree *tree)
{
    plant(self, tree);
    waiting_row *levels = self->levels;
    const size_t last = tree->depth - 1;
    for (size_t top = 0, at = 0; top < last;) {
        if (at > top && levels[at].count < BATCH) {
            at--;
        } else if (!levels[at].count) {
            at = ++top;
        } else {
            const size_t count = levels[at].count < BATCH ? levels[at].count : BATCH;
            self->advance(self->job.problem->rules, &levels[at], &levels[at + 1], count,
                          &self->ways[at]);
            tree->placements += count;
            if (tree->placements > MOST_PLACEMENTS || (at + 1 == last && !harvest(self, tree)))
                return false;
            at += levels[at + 1].count >= BATCH;
        }
    }
    return true;
}

/* Turns paths into columns by walking them again, from where each leaves the one before. */
ALWAYS_INLINE void retrace(nq_rules rules, searcher *self, subtree *tree)
{
    boards above[SUBTREE_ROWS];
    above[0] = (boards){{[OPEN] = tree->root.board.free[tree->rows[0]]}};
    uint8_t solution[SUBTREE_ROWS] = {0};
    const size_t count = (size_t)tree->found, depth = tree->depth;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const uint64_t path = self->paths[i];
        size_t at = i ? (size_t)__builtin_clzll(path ^ self->paths[i - 1]) / 4 : 0;
        for (boards now = above[at]; at < depth; at++) {
            above[at] = now;
            uint64_t open = now.field[OPEN];
            /* The first two are passed without a branch: there are seldom more. */
            const uint64_t passed = path >> path_shift(at) & 15;
            open &= open - (passed > 0);
            open &= open - (passed > 1);
            for (uint64_t more = 2; more < passed; more++)
                open &= open - 1;
            now = step_down(rules, now, open & -open, &self->ways[at]);
            tree->columns[tree->rows[at]] = solution[at] = (uint8_t)__builtin_ctzll(open);
        }
        if (!self->job.unique || nqi_is_first_of_family(tree->columns, self->job.problem->size))
            memcpy(tree->solutions[kept++], solution, sizeof solution);
    }
    tree->found = kept;
}

static bool make_room(subtree *tree, size_t count)
{
    if (count > tree->room) {
        free(tree->solutions);
        tree->solutions = malloc(count * sizeof *tree->solutions);
        tree->room = tree->solutions ? count : 0;
    }
    return count <= tree->room;
}

static nq_status search_in_lanes(searcher *self, subtree *tree)
{
    tree->found = !tree->depth;
    if (tree->depth && !search_levels(self, tree))
        return NQ_STOPPED;
    if (!self->job.lists)
        return NQ_OK;
    if (!make_room(tree, (size_t)tree->found))
        return NQ_ERROR_MEMORY;
    sort_keys(self->paths, (size_t)tree->found, 0);
    WITH_LANE_RULES(self->job.problem->rules, retrace, self, tree);
    return NQ_OK;
}

/* ---- Under rules that the lanes do not know -------------------------------------------------- */

static bool gather(const uint32_t *columns, uint32_t size, void *context)
{
    const searcher *self = context;
    subtree *tree = self->tree;
    if (self->job.unique && !nqi_is_first_of_family(columns, size))
        return true;
    if (self->job.lists && tree->found == MOST_SOLUTIONS)
        return false;
    for (size_t i = 0; self->job.lists && i < SUBTREE_ROWS; i++)
        tree->solutions[tree->found][i] = (uint8_t)(i < tree->depth ? columns[tree->rows[i]] : 0);
    tree->found++;
    return true;
}

static int compare_solutions(const void *a, const void *b)
{
    return memcmp(a, b, SUBTREE_ROWS);
}

static nq_status search_by_groups(searcher *self, subtree *tree)
{
    if (self->job.lists && !make_room(tree, MOST_SOLUTIONS))
        return NQ_ERROR_MEMORY;
    partial_search search = {self->job.problem, MOST_WITHOUT_LANES, .on_solution = gather,
                             .context = self};
    if (nqi_partial_search(&search, &tree->root.board) != NQ_NO_SOLUTION)
        return NQ_STOPPED;
    tree->placements = MOST_WITHOUT_LANES - search.patience;
    if (self->job.lists)
        qsort(tree->solutions, (size_t)tree->found, sizeof *tree->solutions, compare_solutions);
    return NQ_OK;
}

void nqi_search_subtree(searcher *self, subtree *tree)
{
    const nq_problem *problem = self->job.problem;
    tree->depth = 0;
    FOR_EACH_BIT(row, tree->root.board.rows)
        tree->rows[tree->depth++] = (uint8_t)row;
    for (uint32_t row = 0; self->job.lists && row < problem->size; row++)
        tree->columns[row] = (uint32_t)__builtin_ctzll(tree->root.board.free[row]);
    self->tree = tree;
    tree->found = tree->placements = 0;
    tree->status = rules_fit_lanes(problem->rules) ? search_in_lanes(self, tree)
                                                   : search_by_groups(self, tree);
}
