/* Moving through a run, and what is kept of its past. */
#include "demo/model/playback.h"

#include <stdlib.h>
#include <string.h>

/* ---- The part of a search tree that lies along the path -------------------------------------- */

static void branches_add(branches *b, const nq_state *s)
{
    if (s->step.event == NQ_EVENT_PLACE) {
        b->placed_at[s->depth - 1] = s->steps;
        b->before[s->depth - 1] = (subtree_tally){s->cost - 1, s->solutions};
        b->explored[s->depth] = 0;
    } else if (s->step.event == NQ_EVENT_REMOVE) {
        const subtree_tally before = b->before[s->depth];
        b->finished[s->depth][s->step.square.column] =
            (subtree_tally){s->cost - before.placed, s->solutions - before.solutions};
        b->explored[s->depth] |= UINT32_C(1) << s->step.square.column;
    }
}

branch branch_at(const branches *b, const nq_state *s, uint32_t depth, uint32_t column)
{
    const uint32_t row = s->rows[depth];
    if (s->columns[row] == column)
        return BRANCH_TAKEN;
    if (b->explored[depth] >> column & 1)
        return BRANCH_FINISHED;
    if (!(s->open[row] >> column & 1) || (depth == s->depth && s->empty_row != NQ_NONE))
        return BRANCH_NONE;
    return words_of(s->method)->tests_squares ? BRANCH_UNTESTED : BRANCH_WAITING;
}

uint32_t open_calls(const nq_state *s, nq_square calls[DEMO_MOST_SIZE + 1])
{
    if (s->ending || s->method->local)
        return 0;
    for (uint32_t depth = 0; depth < s->depth; depth++)
        calls[depth] = (nq_square){s->rows[depth], s->columns[s->rows[depth]]};
    if (s->empty_row != NQ_NONE)
        return s->depth;
    const bool in_loop =
        s->steps && (s->step.event == NQ_EVENT_REJECT || s->step.event == NQ_EVENT_REMOVE);
    calls[s->depth] = (nq_square){s->depth < s->size ? s->rows[s->depth] : s->size,
                                  in_loop ? s->step.square.column : NQ_NONE};
    return s->depth + 1;
}

/* ---- The attacking pairs against time, in a fixed room --------------------------------------- */

static chart_point joined(chart_point a, chart_point b)
{
    return (chart_point){a.least < b.least ? a.least : b.least, a.most > b.most ? a.most : b.most};
}

chart_point chart_span(const chart *c, uint32_t first, uint32_t end)
{
    chart_point all = c->points[first];
    while (++first < end)
        all = joined(all, c->points[first]);
    return all;
}

/* When the points run out, each two become one. */
void chart_add(chart *c, const nq_state *s)
{
    if (s->steps >> c->shift == CHART_POINTS) {
        c->count = CHART_POINTS / 2;
        c->shift++;
        for (uint32_t i = 0; i < c->count; i++)
            c->points[i] = chart_span(c, 2 * i, 2 * i + 2);
    }
    const chart_point now = {(uint16_t)s->attacks, (uint16_t)s->attacks};
    if (s->steps >> c->shift == c->count)
        c->points[c->count++] = now;
    c->points[c->count - 1] = joined(c->points[c->count - 1], now);
    c->highest = s->attacks > c->highest ? s->attacks : c->highest;
}

/* ---- The solutions so far, in families of rotations and reflections -------------------------- */

/* Keeps the solution that the search has just reported, if it is new. */
static void gallery_add(gallery *g, const nq_state *s)
{
    if (s->solutions != g->count + 1 || g->count == GALLERY_ROOM)
        return;
    kept_solution *solution = &g->solutions[g->count];
    uint32_t first[DEMO_MOST_SIZE];
    family fresh = {.size = nq_family(s->columns, s->size, first)};
    for (uint32_t row = 0; row < s->size; row++) {
        solution->columns[row] = (uint8_t)s->columns[row];
        fresh.first[row] = (uint8_t)first[row];
    }

    uint32_t index = 0;
    while (index < g->family_count &&
           memcmp(g->families[index].first, fresh.first, sizeof fresh.first) != 0)
        index++;
    if (index == g->family_count)
        g->families[g->family_count++] = fresh;
    solution->family = index;
    solution->families = g->family_count;
    g->families[index].members[g->families[index].found++] = g->count++;
}

/* ---- Moving through a run -------------------------------------------------------------------- */

/* Level 0 saves every 4,096th step of a tree search, and more of a method whose steps are slower.
 * Each level after it saves an eighth as many. So going back any distance replays less than that
 * distance again, or one stride. */
enum { TREE_STRIDE_BITS = 12, LEVEL_BITS = 3, STRIDES_IN_A_SLICE = 8 };

/* Two moments stand before the levels: the start, and where the latest move began. */
enum { START, ORIGIN, FIRST_LEVEL };

static void save(playback *p, size_t moment)
{
    unsigned char *bytes = p->saved + moment * p->moment_bytes;
    p->moments[moment].steps = p->state->steps;
    p->moments[moment].solutions = p->state->solutions;
    memcpy(bytes, &p->past, sizeof p->past);
    nq_run_save(p->run, bytes + sizeof p->past);
}

static void restore(playback *p, size_t moment)
{
    const unsigned char *bytes = p->saved + moment * p->moment_bytes;
    memcpy(&p->past, bytes, sizeof p->past);
    nq_run_restore(p->run, bytes + sizeof p->past);
}

static uint32_t stride_bits_for(const nq_state *s)
{
    uint32_t bits = TREE_STRIDE_BITS;
    for (uint32_t work = s->size * (s->size + 4 * s->population) / 4;
         s->method->local && work > 1 && bits; work /= 2)
        bits--;
    return bits;
}

nq_status playback_new(const nq_problem *problem, const recipe *r, playback **made)
{
    playback *p = calloc(1, sizeof *p);
    nq_status status = p ? recipe_run(r, problem, &p->run) : NQ_ERROR_MEMORY;
    if (status == NQ_OK) {
        p->moment_bytes = sizeof p->past + nq_run_save(p->run, NULL);
        p->saved = malloc(MOMENTS * p->moment_bytes);
        status = p->saved ? NQ_OK : NQ_ERROR_MEMORY;
    }
    *made = status == NQ_OK ? p : NULL;
    if (status != NQ_OK) {
        playback_free(p);
        return status;
    }
    p->state = nq_run_state(p->run);
    p->stride_bits = stride_bits_for(p->state);
    p->slice = (uint64_t)STRIDES_IN_A_SLICE << p->stride_bits;
    p->arrived = true;
    chart_add(&p->past.chart, p->state);
    save(p, START);
    save(p, ORIGIN);
    return NQ_OK;
}

void playback_free(playback *p)
{
    if (p) {
        nq_run_free(p->run);
        free(p->saved);
    }
    free(p);
}

static void save_in_levels(playback *p)
{
    uint64_t count = p->state->steps >> p->stride_bits;
    for (size_t level = 0; level < SAVED_LEVELS; level++, count >>= LEVEL_BITS) {
        save(p, FIRST_LEVEL + level * SAVED_PER_LEVEL + (size_t)(count % SAVED_PER_LEVEL));
        if (count % (1U << LEVEL_BITS))
            break;
    }
}

/* Takes from 1 to `most` steps. Those passed over are refusals, which leave nothing to keep. */
static void advance(playback *p, uint64_t most)
{
    const nq_state *s = p->state;
    const uint64_t stride = UINT64_C(1) << p->stride_bits, to_save = stride - s->steps % stride;
    nq_run_advance(p->run, most < to_save ? most : to_save);
    if (at_solution(s) && !p->first_solution.step) {
        p->first_solution.step = s->steps;
        p->first_solution.cost = s->cost;
    }
    if (s->method->local)
        chart_add(&p->past.chart, s);
    else
        branches_add(&p->past.branches, s);
    if (s->step.event == NQ_EVENT_SOLUTION && !s->method->bug)
        gallery_add(&p->gallery, s);
    if (s->steps % stride == 0)
        save_in_levels(p);
    const bool backed = s->step.event == NQ_EVENT_REMOVE || s->step.event == NQ_EVENT_RESTART;
    p->arrived = s->solutions >= p->goal.solution || (backed && s->depth == p->goal.depth) ||
                 (p->goal.parting && at_parting(s));
}

void playback_aim(playback *p, goal wanted)
{
    save(p, ORIGIN);
    if (wanted.parting && wanted.step == NEVER && p->state->parted_at)
        wanted.step = p->state->parted_at;
    p->goal = wanted;
    p->arrived = false;
    if (wanted.depth != NEVER || (wanted.parting && !p->state->parted_at))
        return;
    size_t best = START;
    for (size_t i = ORIGIN; i < MOMENTS; i++)
        if (p->moments[i].steps <= wanted.step && p->moments[i].solutions < wanted.solution &&
            p->moments[i].steps > p->moments[best].steps)
            best = i;
    if (best != ORIGIN)
        restore(p, best);
}

bool playback_run(playback *p, uint64_t most_steps)
{
    const nq_state *s = p->state;
    const uint64_t last =
        most_steps < p->goal.step - s->steps ? s->steps + most_steps : p->goal.step;
    while (!p->arrived && s->steps < last && !s->ending)
        advance(p, last - s->steps);
    return p->arrived |= s->steps == p->goal.step || s->ending;
}

void playback_cancel(playback *p)
{
    restore(p, ORIGIN);
    p->arrived = true;
}
