/* Counting what is left of a board that the user has set up, and finding a hint. */
#include "demo/model/trial.h"
#include "platform/clock.h"
#include "words/rules.h"

/* "A moment", in steps so that the answer is the same on every machine. It covers N = 13. */
#define MOST_STEPS 6000000

/* The solver cannot be resumed, so it gets no longer than a key may wait. */
#define SOLVER_SECONDS 0.025

nq_status trial_set(own_board *t, nq_packed_problem clues, nq_packed_problem board)
{
    trial_release(t);
    *t = (own_board){.board = board, .clues = clues, .cursor = t->cursor};
    const nq_status status = nq_problem_unpack(&board, &t->problem);
    return status == NQ_OK ? nq_run_new(t->problem, nq_method_named("mrv"), &t->counter) : status;
}

/* A square holds a queen or a block, not both. */
nq_status trial_toggle(own_board *t, bool queen)
{
    const uint64_t bit = UINT64_C(1) << t->cursor.column;
    (queen ? t->board.queens : t->board.blocks)[t->cursor.row] ^= bit;
    (queen ? t->board.blocks : t->board.queens)[t->cursor.row] &= ~bit;
    return trial_set(t, t->clues, t->board);
}

void trial_release(own_board *t)
{
    nq_problem_free(t->problem);
    nq_run_free(t->counter);
    t->problem = NULL;
    t->counter = NULL;
}

static void note_solution(own_board *t, const uint32_t *columns)
{
    t->solutions++;
    for (uint32_t row = 0; row < t->board.size; row++)
        t->through[row][columns[row]]++;
}

static bool copy_rows(uint32_t first_row, const uint32_t *columns, uint32_t count, void *context)
{
    memcpy((uint32_t *)context + first_row, columns, count * sizeof *columns);
    return true;
}

static bool before_deadline(double done, void *context)
{
    (void)done;
    return clock_seconds() < *(const double *)context;
}

/* As nq_solve, but it gives up with NQ_STOPPED when clock_seconds reaches `deadline`. */
static nq_status solve_by(double deadline, nq_packed_problem board, uint32_t *columns)
{
    nq_problem *problem;
    nq_options *options = NULL;
    nq_status status = nq_problem_unpack(&board, &problem);
    if (status == NQ_OK)
        status = nq_options_new(&options);
    if (status == NQ_OK) {
        nq_options_set_progress(options, before_deadline, &deadline);
        status = nq_solve(problem, options, copy_rows, columns);
    }
    nq_options_free(options);
    nq_problem_free(problem);
    return status;
}

/* Where backtracking would take hours to find a first solution, or to run out, the solver usually
 * answers at once. */
static void ask_solver(own_board *t)
{
    uint32_t columns[DEMO_MOST_SIZE];
    const nq_status status = solve_by(clock_seconds() + SOLVER_SECONDS, t->board, columns);
    if (status == NQ_OK)
        note_solution(t, columns);
    if (status == NQ_NO_SOLUTION)
        t->state = TRIAL_COUNTED;
}

static bool is_dead_end(const own_board *t)
{
    return t->solutions == 0 && t->state == TRIAL_COUNTED;
}

bool trial_count(own_board *t, uint64_t most_steps)
{
    const nq_state *s = nq_run_state(t->counter);
    const bool first_call = s->steps == 0;
    while (most_steps-- && nq_run_step(t->counter)) {
        if (s->step.event != NQ_EVENT_SOLUTION)
            continue;
        if (s->solutions == 1) { /* the solver's may be found again */
            t->solutions = 0;
            memset(t->through, 0, sizeof t->through);
        }
        note_solution(t, s->columns);
    }
    if (s->ending)
        t->state = TRIAL_COUNTED;
    else if (s->steps >= MOST_STEPS)
        t->state = TRIAL_GAVE_UP;
    else if (first_call && t->solutions == 0)
        ask_solver(t);
    if (is_dead_end(t))
        t->is_hopeless = memcmp(&t->board, &t->clues, sizeof t->board) == 0 ||
                         solve_by(clock_seconds() + SOLVER_SECONDS, t->clues,
                                  (uint32_t[DEMO_MOST_SIZE]){0}) == NQ_NO_SOLUTION;
    return t->state != TRIAL_COUNTING;
}

bool trial_is_clue(const own_board *t, nq_square square)
{
    return has_square(t->clues.queens, square) || has_square(t->clues.blocks, square);
}

static uint32_t queens_standing(const own_board *t)
{
    uint32_t count = 0;
    for (uint32_t row = 0; row < t->board.size; row++)
        count += (uint32_t)__builtin_popcountll(t->board.queens[row]);
    return count;
}

bool trial_is_solved(const own_board *t)
{
    return t->solutions && queens_standing(t) == t->board.size;
}

/* ---- Hints ----------------------------------------------------------------------------------- */

#define DEAD_END_SECONDS 0.25

typedef struct own_mark {
    hint_kind kind;
    nq_square square;
} own_mark;

/* The user's queens, the lowest first, as backtracking would lift them; and then the blocks. */
static size_t own_marks(const own_board *t, own_mark *marks)
{
    const uint32_t size = (uint32_t)t->board.size;
    size_t count = 0;
    for (hint_kind kind = HINT_LIFT; kind <= HINT_UNBLOCK; kind++)
        for (uint32_t i = size * size; i-- > 0;) {
            const nq_square at = {i / size, i % size};
            if (has_square(kind == HINT_LIFT ? t->board.queens : t->board.blocks, at) &&
                !trial_is_clue(t, at))
                marks[count++] = (own_mark){kind, at};
        }
    return count;
}

static nq_packed_problem toggled(nq_packed_problem board, own_mark mark)
{
    (mark.kind == HINT_LIFT ? board.queens : board.blocks)[mark.square.row] ^=
        UINT64_C(1) << mark.square.column;
    return board;
}

static hint way_out(const own_board *t)
{
    own_mark marks[DEMO_MOST_SIZE * DEMO_MOST_SIZE];
    const size_t count = own_marks(t, marks);
    uint32_t columns[DEMO_MOST_SIZE];
    double deadline = clock_seconds() + DEAD_END_SECONDS / 2;
    for (size_t i = 0; i < count && clock_seconds() < deadline; i++)
        if (solve_by(deadline, toggled(t->board, marks[i]), columns) == NQ_OK)
            return (hint){.kind = marks[i].kind, .square = marks[i].square, .enough = true};

    /* No one change is enough. So put them back one by one, and name the first that does harm. */
    deadline += DEAD_END_SECONDS / 2;
    nq_packed_problem board = t->clues;
    nq_status status = solve_by(deadline, board, columns);
    for (size_t i = count; status == NQ_OK && i-- > 0;) {
        board = toggled(board, marks[i]);
        status = solve_by(deadline, board, columns);
        if (status == NQ_NO_SOLUTION)
            return (hint){.kind = marks[i].kind, .square = marks[i].square};
    }
    return (hint){0};
}

static bool is_puzzle(const own_board *t)
{
    uint64_t clues = 0;
    for (uint32_t row = 0; row < t->board.size; row++)
        clues |= t->clues.queens[row] | t->clues.blocks[row];
    return t->board.rules == NQ_RULES_REGIONS
               ? t->solutions > 0
               : clues && t->solutions == 1 && t->state == TRIAL_COUNTED;
}

/* Nothing, if only a guess would help: the count makes a better one. */
static hint reasoned(const own_board *t)
{
    hint h = {.kind = HINT_PLACE, .has_reason = true};
    nq_options *options;
    double deadline = clock_seconds() + SOLVER_SECONDS;
    if (nq_options_new(&options) != NQ_OK)
        return (hint){0};
    nq_options_set_progress(options, before_deadline, &deadline);
    const nq_status status = nq_deduce(t->problem, options, &h.reason);
    nq_options_free(options);
    if (status != NQ_OK || h.reason.kind < NQ_DEDUCE_LAST_SQUARE ||
        h.reason.kind == NQ_DEDUCE_GUESS)
        return (hint){0};
    h.square = h.reason.queen;
    for (uint32_t row = 0; row < t->board.size && h.kind == HINT_PLACE; row++)
        if (h.reason.crossed[row] && h.reason.kind != NQ_DEDUCE_LAST_SQUARE) {
            h.kind = HINT_CROSS;
            h.square = (nq_square){row, (uint32_t)__builtin_ctz(h.reason.crossed[row])};
        }
    return h;
}

hint hint_for(const own_board *t)
{
    if (is_dead_end(t))
        return way_out(t);
    const hint step = is_puzzle(t) ? reasoned(t) : (hint){0};
    if (step.kind)
        return step;
    uint32_t row = 0, best = 0;
    while (row < t->board.size && t->board.queens[row])
        row++;
    if (row == t->board.size || t->solutions == 0)
        return (hint){0};
    for (uint32_t column = 1; column < t->board.size; column++)
        if (t->through[row][column] > t->through[row][best])
            best = column;
    return (hint){.kind = HINT_PLACE, .square = {row, best}};
}

nq_status trial_cross(own_board *t, const hint *given)
{
    for (uint32_t row = 0; row < t->board.size; row++)
        t->board.blocks[row] |= given->reason.crossed[row];
    return trial_set(t, t->clues, t->board);
}

short_text trial_status_words(const own_board *t, bool count_hidden)
{
    const unsigned long long count = t->solutions;
    if (trial_is_solved(t))
        return worded(_("Solved! Every row has a queen, and no two attack each other."));
    if (count_hidden)
        return worded(_("Queens on the board: %u of %u."), queens_standing(t),
                      nq_problem_size(t->problem));
    if (t->state == TRIAL_COUNTING)
        return worded(_("Counting the solutions that remain: %llu so far."), count);
    if (t->state == TRIAL_GAVE_UP && count == 0)
        return worded(_("No solution was found in a moment's search. There may still be some."));
    if (t->state == TRIAL_GAVE_UP)
        return count == 1 ? worded(_("At least 1 solution remains."))
                          : worded(_("At least %llu solutions remain."), count);
    if (count == 0)
        return worded(_("No solution remains."));
    return count == 1 ? worded(_("1 solution remains."))
                      : worded(_("%llu solutions remain."), count);
}

static short_text hint_words(const own_board *t, hint h, bool count_hidden, uint32_t base)
{
    const uint32_t row = h.square.row + base, column = h.square.column + base;
    if (h.has_reason)
        return deduction_text(t->problem, &h.reason, base);
    if (h.kind == HINT_PLACE && count_hidden)
        return worded(_("Hint: put a queen at %u,%u."), row, column);
    if (h.kind == HINT_PLACE)
        return worded(_("Hint: a queen at %u,%u keeps %llu of them."), row, column,
                      (unsigned long long)t->through[h.square.row][h.square.column]);
    if (h.kind == HINT_UNBLOCK)
        return worded(_("Hint: this is a dead end. Free the square at %u,%u."), row, column);
    return worded(h.enough
                      ? _("Hint: this is a dead end. Lift the queen at %u,%u.")
                      : _("Hint: this is a dead end. Lift the queen at %u,%u, and more after her."),
                  row, column);
}

short_text trial_advice_words(const own_board *t, const hint *given, bool count_hidden,
                              uint32_t base)
{
    if (given && given->kind)
        return hint_words(t, *given, count_hidden, base);
    if (t->is_hopeless && (given || !count_hidden))
        return worded(_("This board has no solution, wherever the queens go."));
    nq_square a, b;
    const nq_line conflict = nq_problem_conflict(t->problem, &a, &b);
    if (conflict == NQ_LINE_BLOCKED)
        return worded(_("The queen at %u,%u is on a blocked square."), ROW_COLUMN(a, base));
    if (conflict > NQ_LINE_BLOCKED)
        return worded(_("Not allowed: %s."), conflict_text(t->problem, conflict, a, b, base).text);
    if (conflict != NQ_LINE_NONE)
        return worded(_("The queens at %u,%u and %u,%u attack each other: %s."),
                      ROW_COLUMN(a, base), ROW_COLUMN(b, base), line_words(a, b, base).text);
    if (t->solutions || t->state == TRIAL_COUNTING || (count_hidden && !given))
        return NO_TEXT;
    return is_dead_end(t)
               ? worded(_("A dead end: lift a queen or free a square. That is backtracking."))
               : worded(_("Place another queen, and there will be less to search for a hint."));
}
