/* The catalogue, and its faulty searches as methods. Each runs beside the right search, to see
 * where they part. Being the students' code, this spells the diagonals out. */
#include "lib/bugs/faulty.h"
#include "lib/methods/method.h"

#include <assert.h>
#include <string.h>

static uint64_t covered(loop_range range, uint32_t size)
{
    const uint32_t counts[] = {[WHOLE] = size,
                               [BUT_FIRST] = size,
                               [BUT_LAST] = size - 1,
                               [ONE_MORE] = size + 1,
                               [FIRST] = 1,
                               [HALF] = size / 2,
                               [HALF_AND_MIDDLE] = (size + 1) / 2};
    return size ? ((UINT64_C(1) << counts[range]) - 1) & UINT64_MAX << (range == BUT_FIRST) : 0;
}

static uint32_t heeded_rows(const mistake *m, uint32_t row, int test)
{
    const uint32_t above = (UINT32_C(1) << row) >> 1;
    const uint32_t rows[] = {
        [ROWS_ABOVE] = UINT32_MAX, [ROW_ABOVE] = above,   [FIRST_ROW] = 1,
        [NOT_ROW_ABOVE] = ~above,  [NOT_FIRST_ROW] = ~1U, [OWN_ROW_TOO] = UINT32_MAX};
    return m->untested >> test & 1 ? 0 : m->near_diagonals && test ? above : rows[m->compared];
}

void nqi_faulty_begin(faulty *f, nq_bug bug, uint32_t size)
{
    const mistake *m = nqi_mistake(bug);
    const uint32_t n = m->size ? m->size : size - m->is_one_short;
    *f = (faulty){.mistake = m,
                  .size = n,
                  .first_row = m->rows == BUT_FIRST,
                  .end_row = n - (m->rows == BUT_LAST)};
    for (uint32_t row = 0; row < n; row++) {
        f->tried[row] = covered(row == 0 && m->starts ? m->starts : m->columns, n);
        for (int test = 0; test < TESTS; test++)
            f->heeded[row][test] = heeded_rows(m, row, test);
        for (uint32_t column = 0; column <= n; column++) {
            const uint32_t down = m->index == ABSOLUTE  ? distance_between(row, column)
                                  : m->index == WRAPPED ? (row + n - column) % n
                                                        : row + n - column - 1;
            uint8_t *flags = f->flag_of[row][column];
            flags[0] = (uint8_t)column;
            flags[1] = (uint8_t)(WIDEST + 1 + down);
            flags[2] = (uint8_t)((m->index == SHARED ? WIDEST + 1 : 3 * WIDEST) + row + column);
        }
    }
}

/* ---- A step at a time ------------------------------------------------------------------------ */

typedef struct stepper {
    faulty search;
    uint32_t row, reports_due;
    uint64_t left[WIDEST];    /* by row: the columns that its loop has yet to reach */
    nq_square setters[FLAGS]; /* the queen who last set each flag */
} stepper;

static void enter_row(stepper *s, uint32_t row, uint64_t columns)
{
    s->row = row;
    s->left[row] = row < s->search.end_row ? columns : 0;
    s->reports_due = row < s->search.end_row ? 0 : 1 + s->search.mistake->repeats;
}

static bool is_over(const stepper *s)
{
    return s->row == s->search.first_row && !s->left[s->row] && !s->reports_due;
}

/* The queen that a test blames may have gone, or not attack the square at all. */
static nq_step refusal(const stepper *s, nq_square at)
{
    for (int test = 0; test < TESTS; test++)
        if (faulty_blamed(&s->search, at.row, at.column, test))
            return (nq_step){NQ_EVENT_REJECT, at, (nq_line)(NQ_LINE_COLUMN + test),
                             s->setters[s->search.flag_of[at.row][at.column][test]]};
    return (nq_step){NQ_EVENT_REJECT, at, NQ_LINE_COLUMN, at};
}

static nq_step advance(stepper *s)
{
    faulty *f = &s->search;
    const nq_square last = {s->row ? s->row - 1 : 0, f->columns[s->row ? s->row - 1 : 0]};
    if (s->reports_due) {
        s->reports_due--;
        return (nq_step){.event = NQ_EVENT_SOLUTION, .square = last};
    }
    if (is_over(s) || (s->row == f->end_row && f->mistake->stops))
        return (nq_step){.event = NQ_EVENT_QUIT};
    if (!s->left[s->row]) {
        assert(s->row > f->first_row && s->row <= NQ_MAX_BUG_SIZE);
        faulty_remove(f, --s->row, last.column);
        return (nq_step){.event = NQ_EVENT_REMOVE, .square = last};
    }
    const nq_square at = {s->row, (uint32_t)__builtin_ctzll(s->left[s->row])};
    const bool refused = faulty_refuses(f, at.row, at.column);
    const bool leaves_loop = refused ? f->mistake->breaks : f->mistake->returns;
    s->left[at.row] &= leaves_loop ? 0 : s->left[at.row] - 1;
    if (refused)
        return refusal(s, at);
    for (int test = 0; test < TESTS; test++)
        s->setters[f->flag_of[at.row][at.column][test]] = at;
    enter_row(s, at.row + 1, faulty_place(f, at.row, at.column));
    return (nq_step){.event = NQ_EVENT_PLACE, .square = at};
}

/* ---- As a method ----------------------------------------------------------------------------- */

typedef struct race {
    stepper wrong, right;
} race;

static size_t extra_bytes(const double *settings, uint32_t size)
{
    (void)settings, (void)size;
    return sizeof(race);
}

static void begin_stepper(stepper *s, nq_bug bug, uint32_t size)
{
    *s = (stepper){0};
    nqi_faulty_begin(&s->search, bug, size);
    enter_row(s, s->search.first_row, s->search.tried[s->search.first_row]);
}

static void show_open(nq_run *run, const stepper *s)
{
    for (uint32_t row = 0; row < run->size; row++)
        run->path.open[row] = all_columns(run->size) & (row <= s->row ? s->left[row] : UINT64_MAX);
}

static void begin(nq_run *run)
{
    race *r = run->extra;
    begin_stepper(&r->wrong, run->state.method->bug, run->size);
    begin_stepper(&r->right, 0, run->size);
    for (uint32_t depth = 0; depth < run->size; depth++)
        run->path.rows[depth] = (depth + r->wrong.search.first_row) % run->size;
    run->state.mirrors = r->wrong.search.mistake->mirrors;
    show_open(run, &r->wrong);
}

/* Whether a step that the right search takes too does harm to what is printed. */
static bool spoils_output(const nq_state *s, const mistake *m)
{
    if (s->step.event == NQ_EVENT_REMOVE)
        return m->keeps_grid || (m->shares_board && s->solutions);
    return s->step.event == NQ_EVENT_SOLUTION && m->mirrors && 2 * s->columns[0] + 1 == s->size;
}

static void compare(nq_state *s, race *r)
{
    const nq_step right = advance(&r->right);
    if (right.event != s->step.event || right.square.row != s->step.square.row ||
        right.square.column != s->step.square.column || spoils_output(s, r->wrong.search.mistake)) {
        s->parted_at = s->steps + 1;
        s->right_step = right;
    }
}

/* Names the topmost queen who truly attacks the step's square, if any does. */
static void find_attacker(nq_state *s)
{
    for (nq_square queen = {s->step.square.row, 0}; queen.row-- > 0;) {
        queen.column = s->columns[queen.row];
        if (queen.column != NQ_NONE && nq_attack(queen, s->step.square)) {
            s->step.line = nq_attack(queen, s->step.square);
            s->step.attacker = queen;
        }
    }
}

static void step(nq_run *run)
{
    nq_state *s = &run->state;
    race *r = run->extra;
    const mistake *m = r->wrong.search.mistake;
    s->step = advance(&r->wrong);
    const nq_square at = s->step.square;
    if (at.row >= run->size || at.column >= run->size)
        s->step = (nq_step){.event = NQ_EVENT_QUIT, .square = at};
    const bool placed = s->step.event == NQ_EVENT_PLACE, removed = s->step.event == NQ_EVENT_REMOVE;
    if (placed || removed)
        run->columns[at.row] = placed ? at.column : NQ_NONE;
    if (placed || s->step.event == NQ_EVENT_REJECT) {
        find_attacker(s);
        s->tested++;
    }
    s->cost += placed;
    s->removed += removed;
    s->depth = (uint32_t)(s->cost - s->removed);
    if (s->step.event == NQ_EVENT_SOLUTION)
        s->solutions += 1U + m->mirrors;
    show_open(run, &r->wrong);
    if (!s->parted_at)
        compare(s, r);

    /* Mirroring stands in for the half that is not searched, but not for a middle column. */
    const bool owes_nothing = s->parted_at || is_over(&r->right) ||
                              (m->mirrors && (m->starts != HALF || run->size % 2 == 0));
    if (s->step.event == NQ_EVENT_QUIT || (is_over(&r->wrong) && owes_nothing))
        s->ending = NQ_ENDING_EXHAUSTED;
}

/* ---- The catalogue --------------------------------------------------------------------------- */

enum {
    NO_BUG,
#define BUG(id, ...) BUG_##id,
#include "base/bugs.h"
#undef BUG
    ENTRIES
};
_Static_assert(ENTRIES <= 64, "a set of bugs is one word");

#define LISTED(...) __VA_ARGS__

static const struct entry {
    method_spec method;
    nq_bug kind;
    mistake mistake;
} CATALOGUE[] = {
    {.kind = NQ_BUG_NONE},
#define BUG(id, key, changes, ...)                                                                 \
    {{.about = {#id, false, NQ_MAX_BUG_SIZE, nqi_path_settings, (nq_bug)BUG_##id},                 \
      .defaults = {1e7},                                                                           \
      .extra_bytes = extra_bytes,                                                                  \
      .begin = begin,                                                                              \
      .step = step,                                                                                \
      .is_ordinary_only = true},                                                                   \
     (nq_bug)BUG_##key,                                                                            \
     {LISTED changes}},
#include "base/bugs.h"
};

const mistake *nqi_mistake(nq_bug bug)
{
    return &CATALOGUE[bug].mistake;
}

const nq_method *nq_bug_method(nq_bug bug)
{
    return bug && (size_t)bug < ENTRIES ? &CATALOGUE[bug].method.about : NULL;
}

const char *nq_bug_name(nq_bug bug)
{
    return (size_t)bug < ENTRIES ? CATALOGUE[bug].method.about.name : NULL;
}

nq_bug nq_bug_named(const char *name)
{
    nq_bug bug = (nq_bug)(ENTRIES - 1);
    while (bug && strcmp(nq_bug_name(bug), name) != 0)
        bug--;
    return bug;
}

nq_bug nq_bug_kind(nq_bug bug)
{
    return (size_t)bug < ENTRIES ? CATALOGUE[bug].kind : NQ_BUG_NONE;
}
