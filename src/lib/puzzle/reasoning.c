/* A person's deductions, easiest first. They grade puzzles, and nq_deduce gives them one by one. */
#include "lib/puzzle/puzzle.h"

#include <string.h>

enum {
    MOST_ATTACKED = 3, /* by an ordinary queen, in a row or column that is not her own */
    MOST_CONFINED = 5  /* groups that a person will take in at once */
};

typedef struct reasoner {
    const nq_problem *problem;
    partial_board *board;
    nq_difficulty hardest; /* NQ_DIFFICULTY_ANY for nothing but last squares */
    bool explains;         /* so it looks for the shortest trial, and failing that a long one */
    nq_deduction *step;    /* where a deduction is left */
} reasoner;

/* The squares of one row that are free and lie in these groups. */
static inline uint64_t squares_in(const reasoner *r, nq_groups groups, uint32_t row)
{
    uint64_t squares = groups.kind == NQ_LINE_COLUMN ? groups.members : 0;
    if (groups.kind == NQ_LINE_ROW && groups.members >> row & 1)
        squares = UINT64_MAX;
    FOR_EACH_BIT(region, groups.kind == NQ_LINE_REGION ? groups.members : 0)
        squares |= r->problem->regions->squares[region][row];
    return r->board->rows >> row & 1 ? squares & r->board->free[row] : 0;
}

static nq_groups one_group(nq_line kind, uint32_t index)
{
    return (nq_groups){kind, UINT32_C(1) << index};
}

/* ---- A queen must leave every group a square ------------------------------------------------- */

/* `rows` are those where the group may have squares. */
ALWAYS_INLINE bool find_spoilers_of(const nq_problem *problem, const reasoner *r, nq_groups group,
                                    uint64_t rows)
{
    uint32_t attackers[NQ_MAX_PUZZLE_SIZE];
    uint64_t left = r->board->rows; /* the rows that still have an attacker */
    FOR_EACH_BIT(other, left)
        attackers[other] = (uint32_t)r->board->free[other];
    FOR_EACH_BIT(row, rows)
        FOR_EACH_BIT(column, left ? squares_in(r, group, row) : 0)
            FOR_EACH_BIT(other, left) {
                attackers[other] &=
                    (uint32_t)rules_attacked_in_row(problem, (nq_square){row, column}, other);
                left ^= (uint64_t)!attackers[other] << other;
            }
    if (!left)
        return false;
    *r->step = (nq_deduction){NQ_DEDUCE_SPOILERS, NQ_DIFFICULTY_MEDIUM, .groups = group};
    FOR_EACH_BIT(row, left)
        r->step->crossed[row] = attackers[row];
    return true;
}

ALWAYS_INLINE bool find_spoilers(const nq_problem *problem, const reasoner *r)
{
    const partial_board *board = r->board;
    const uint32_t most = problem->rules == NQ_RULES_QUEENS ? MOST_ATTACKED : UINT32_MAX;
    uint32_t rows_of[NQ_MAX_PUZZLE_SIZE] = {0};
    FOR_EACH_BIT(region, board->regions)
        if (find_spoilers_of(problem, r, one_group(NQ_LINE_REGION, region), board->rows))
            return true;
    FOR_EACH_BIT(row, board->rows) {
        if (bits_in(board->free[row]) <= most &&
            find_spoilers_of(problem, r, one_group(NQ_LINE_ROW, row), bit_of(row)))
            return true;
        FOR_EACH_BIT(column, board->free[row])
            rows_of[column] |= UINT32_C(1) << row;
    }
    FOR_EACH_BIT(column, board->columns)
        if (bits_in(rows_of[column]) <= most &&
            find_spoilers_of(problem, r, one_group(NQ_LINE_COLUMN, column), rows_of[column]))
            return true;
    return false;
}

/* ---- K groups that lie within K of another kind take all their queens ------------------------ */

/* For each open group of one kind, those of another kind in which it has a free square. */
typedef struct overlaps {
    nq_line kind, other_kind;
    uint64_t open;
    uint32_t with[NQ_MAX_PUZZLE_SIZE];
} overlaps;

/* Adds `more` of the `candidates` to the groups so far, keeping them within `count` others. */
static bool confine(const reasoner *r, const overlaps *o, nq_groups groups, nq_groups within,
                    uint64_t candidates, uint32_t more)
{
    const uint32_t count = bits_in(groups.members) + more;
    FOR_EACH_BIT(next, more ? candidates : 0) {
        candidates ^= bit_of(next);
        const nq_groups wider = {within.kind, within.members | o->with[next]};
        if (bits_in(wider.members) <= count &&
            confine(r, o, (nq_groups){groups.kind, groups.members | UINT32_C(1) << next}, wider,
                    candidates, more - 1))
            return true;
    }
    uint32_t intruded = 0;
    FOR_EACH_BIT(other, more ? 0 : o->open & ~(uint64_t)groups.members)
        intruded |= o->with[other] & within.members;
    if (!intruded)
        return false;
    *r->step = (nq_deduction){NQ_DEDUCE_CONFINED, .groups = groups, .within = within,
                              .difficulty = count == 1 ? NQ_DIFFICULTY_EASY : NQ_DIFFICULTY_MEDIUM};
    FOR_EACH_BIT(row, r->board->rows)
        r->step->crossed[row] =
            (uint32_t)(squares_in(r, within, row) & ~squares_in(r, groups, row));
    return true;
}

static bool find_confined(const reasoner *r, uint32_t fewest, uint32_t most)
{
    const partial_board *board = r->board;
    if (!r->problem->regions)
        return false;
    overlaps all[] = {{NQ_LINE_REGION, NQ_LINE_ROW, board->regions, {0}},
                      {NQ_LINE_REGION, NQ_LINE_COLUMN, board->regions, {0}},
                      {NQ_LINE_ROW, NQ_LINE_REGION, board->rows, {0}},
                      {NQ_LINE_COLUMN, NQ_LINE_REGION, board->columns, {0}}};
    FOR_EACH_BIT(row, board->rows)
        FOR_EACH_BIT(column, board->free[row]) {
            const uint32_t region = region_at(r->problem, (nq_square){row, column});
            all[0].with[region] |= UINT32_C(1) << row;
            all[1].with[region] |= UINT32_C(1) << column;
            all[2].with[row] |= UINT32_C(1) << region;
            all[3].with[column] |= UINT32_C(1) << region;
        }
    /* More than half is the same deduction as the rest, seen from the other kind. */
    for (uint32_t count = fewest; count <= most && 2 * count <= bits_in(board->rows); count++)
        for (const overlaps *o = all; o < all + sizeof all / sizeof *all; o++)
            if (confine(r, o, (nq_groups){o->kind, 0}, (nq_groups){o->other_kind, 0}, o->open,
                        count))
                return true;
    return false;
}

/* ---- Following up ---------------------------------------------------------------------------- */

static bool find_trial(const reasoner *r, nq_difficulty hardest);

static bool find_crosses(const reasoner *r)
{
    return (r->hardest >= NQ_DIFFICULTY_EASY && find_confined(r, 1, 1)) ||
           (r->hardest >= NQ_DIFFICULTY_MEDIUM &&
            (WITH_RULES(r->problem, find_spoilers, r) || find_confined(r, 2, MOST_CONFINED))) ||
           (r->hardest >= NQ_DIFFICULTY_HARD &&
            (find_trial(r, NQ_DIFFICULTY_ANY) ||
             (r->explains && find_trial(r, NQ_DIFFICULTY_MEDIUM))));
}

/* Deduces until the board is full or stuck. `told` gets the queens, the hardest step and any group
 * that is left with no square. */
static void follow(const reasoner *r, nq_deduction *told)
{
    while (r->board->rows) {
        const narrowest_group next = nqi_partial_narrowest(r->board, r->problem);
        if (next.count == 1) {
            const nq_square queen = {next.row, (uint32_t)__builtin_ctzll(next.squares)};
            nqi_partial_place(r->board, r->problem, told->forced[told->forced_count++] = queen);
        } else if (next.count && find_crosses(r)) {
            FOR_EACH_BIT(row, r->board->rows)
                r->board->free[row] &= ~(uint64_t)r->step->crossed[row];
            if (r->step->difficulty > told->difficulty)
                told->difficulty = r->step->difficulty;
        } else {
            told->groups = next.count ? (nq_groups){0} : one_group(next.kind, next.index);
            return;
        }
    }
}

static bool find_trial(const reasoner *r, nq_difficulty hardest)
{
    bool found = false;
    FOR_EACH_BIT(row, r->board->rows)
        FOR_EACH_BIT(column, r->board->free[row]) {
            partial_board board = *r->board;
            nq_deduction trial = {.queen = {row, column}}, unseen;
            nqi_partial_place(&board, r->problem, trial.queen);
            follow(&(reasoner){r->problem, &board, hardest, .step = &unseen}, &trial);
            if (!trial.groups.members || (found && trial.forced_count >= r->step->forced_count))
                continue;
            trial.kind = hardest ? NQ_DEDUCE_LONG_TRIAL : NQ_DEDUCE_TRIAL;
            trial.difficulty = NQ_DIFFICULTY_HARD;
            trial.crossed[row] = UINT32_C(1) << column;
            *r->step = trial;
            found = true;
            if (!r->explains)
                return true;
        }
    return found;
}

nq_difficulty nqi_grade(partial_board *board, const nq_problem *problem, nq_difficulty hardest)
{
    nq_deduction told = {.difficulty = NQ_DIFFICULTY_EASY}, unseen;
    follow(&(reasoner){problem, board, hardest, .step = &unseen}, &told);
    return board->rows ? BEYOND_REASON : told.difficulty;
}

/* ---- A step at a time ------------------------------------------------------------------------ */

static bool keep_columns(uint32_t first_row, const uint32_t *columns, uint32_t count, void *kept)
{
    memcpy((uint32_t *)kept + first_row, columns, count * sizeof *columns);
    return true;
}

static nq_status guess(const reasoner *r, const nq_options *options, narrowest_group next)
{
    uint32_t columns[NQ_MAX_PUZZLE_SIZE];
    const nq_status status = nq_solve(r->problem, options, keep_columns, columns);
    *r->step = (nq_deduction){NQ_DEDUCE_DEAD_END, .difficulty = NQ_DIFFICULTY_HARD};
    const nq_groups group = one_group(next.kind, next.index);
    FOR_EACH_BIT(row, status == NQ_OK ? r->board->rows : 0)
        if (squares_in(r, group, row) >> columns[row] & 1)
            *r->step = (nq_deduction){NQ_DEDUCE_GUESS, NQ_DIFFICULTY_HARD, .groups = group,
                                      .queen = {row, columns[row]}};
    return status == NQ_NO_SOLUTION ? NQ_OK : status;
}

nq_status nq_deduce(const nq_problem *problem, const nq_options *options, nq_deduction *step)
{
    *step = (nq_deduction){NQ_DEDUCE_SOLVED, .difficulty = NQ_DIFFICULTY_EASY};
    if (problem->size > NQ_MAX_PUZZLE_SIZE)
        return NQ_ERROR_ARGUMENT;
    partial_board board;
    nqi_partial_start(&board, problem, NULL);
    FOR_EACH_BIT(row, board.rows)
        FOR_EACH_BIT(column, board.free[row])
            if (nq_problem_has_queen(problem, (nq_square){row, column}))
                nqi_partial_place(&board, problem, (nq_square){row, column});
    if (!board.rows)
        return NQ_OK;
    const reasoner r = {problem, &board, NQ_DIFFICULTY_HARD, true, step};
    const narrowest_group next = nqi_partial_narrowest(&board, problem);
    nq_status status = NQ_OK;
    if (next.count <= 1) {
        step->kind = next.count ? NQ_DEDUCE_LAST_SQUARE : NQ_DEDUCE_DEAD_END;
        step->groups = one_group(next.kind, next.index);
        if (next.count)
            step->queen = (nq_square){next.row, (uint32_t)__builtin_ctzll(next.squares)};
    } else if (!find_crosses(&r)) {
        status = guess(&r, options, next);
    }
    FOR_EACH_BIT(row, board.rows)
        step->squares[row] = (uint32_t)squares_in(&r, step->groups, row);
    return status;
}

nq_status nq_deduction_apply(const nq_deduction *step, nq_problem *problem)
{
    nq_status status = step->kind == NQ_DEDUCE_LAST_SQUARE || step->kind == NQ_DEDUCE_GUESS
                           ? nq_problem_add_queen(problem, step->queen)
                           : NQ_OK;
    for (uint32_t row = 0; row < NQ_MAX_PUZZLE_SIZE; row++)
        FOR_EACH_BIT(column, step->crossed[row])
            if (status == NQ_OK)
                status = nq_problem_add_block(problem, (nq_square){row, column});
    return status;
}
