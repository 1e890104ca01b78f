/* From a run's state, or a trial, to the marks on its board. */
#include "demo/model/scene.h"

const char *const MASK_NAMES[4] = {"c |", "d \\", "a /", "free"};

static bool is_crossed(const nq_state *s, nq_square at)
{
    const nq_step *step = &s->step;
    if (s->method->local || at_solution(s))
        return false;
    if (words_of(s->method)->tests_squares)
        return !s->parted_at && /* a bug may skip squares */
               ((step->event == NQ_EVENT_REMOVE && at.row == step->square.row + 1) ||
                (at.row == step->square.row && at.column < step->square.column));
    const bool is_known = s->struck ? s->columns[at.row] == NQ_NONE : at.row == s->depth;
    return is_known && !(s->open[at.row] >> at.column & 1);
}

static square_mark mark_at(const telling *t, nq_square at, bool focus)
{
    const nq_state *s = t->state;
    if (s->columns[at.row] == at.column || nq_problem_has_queen(t->problem, at))
        return MARK_QUEEN;
    if (nq_problem_has_block(t->problem, at))
        return MARK_BLOCKED;
    if (focus)
        return s->step.event == NQ_EVENT_REMOVE ? MARK_LEFT : MARK_REFUSED;
    if (s->step.event == NQ_EVENT_MOVE && at.row == s->step.square.row &&
        at.column == s->from_column)
        return MARK_LEFT;
    if (s->struck && s->struck[at.row] >> at.column & 1)
        return MARK_STRUCK;
    return is_crossed(s, at) ? MARK_CROSSED : MARK_NONE;
}

void scene_of(const telling *t, scene *out)
{
    const nq_state *s = t->state;
    const method_words *words = words_of(s->method);
    const nq_member *child = nq_run_member(t->run, 0);
    out->focus =
        step_has_square(s) && s->step.event != NQ_EVENT_SOLUTION ? s->step.square : NO_SQUARE;
    if (child && child->mutated_row != NQ_NONE)
        out->focus = (nq_square){child->mutated_row, child->columns[child->mutated_row]};
    out->attack = s->step.line == NQ_LINE_BLOCKED ? (nq_step){0} : s->step;
    out->cut = child && child->parents[0] ? child->cut : NQ_NONE;
    out->mask_count = words->has_masks ? 4 : 0;
    out->masks[0] = s->column_mask;
    out->masks[1] = s->diagonal_mask;
    out->masks[2] = s->antidiagonal_mask;
    out->masks[3] = words->has_masks && s->depth < s->size ? s->open[s->depth] : 0;

    uint32_t lowest = NQ_NONE;
    for (nq_square at = {0, 0}; at.row < s->size; at.row++)
        for (at.column = 0; at.column < s->size; at.column++) {
            scene_square *square = &out->squares[at.row][at.column];
            const uint32_t attackers = nq_run_conflicts(t->run, at);
            square->mark = mark_at(t, at, same_square(at, out->focus));
            square->number = words->number && !at_solution(s) ? words->number(t, at) : NQ_NONE;
            square->fixed = nq_problem_has_queen(t->problem, at);
            square->attacked = square->mark == MARK_QUEEN && attackers && attackers != NQ_NONE;
            lowest = square->number < lowest ? square->number : lowest;
        }
    for (uint32_t row = 0; row < s->size; row++)
        for (scene_square *each = out->squares[row]; each < out->squares[row] + s->size; each++)
            each->best = each->number == lowest && lowest != NQ_NONE;
}

void scene_of_trial(const own_board *t, scene *out)
{
    nq_step attack = {0};
    attack.line = nq_problem_conflict(t->problem, &attack.attacker, &attack.square);
    *out = (scene){.focus = t->cursor,
                   .attack = attack.line == NQ_LINE_BLOCKED ? (nq_step){0} : attack,
                   .cut = NQ_NONE};
    for (nq_square at = {0, 0}, queen; at.row < t->board.size; at.row++)
        for (at.column = 0; at.column < t->board.size; at.column++) {
            const bool covered =
                find_attacker(t->problem, t->board.queens, at, NQ_LINE_NONE, &queen);
            const square_mark mark = has_square(t->board.queens, at)   ? MARK_QUEEN
                                     : has_square(t->board.blocks, at) ? MARK_BLOCKED
                                     : covered                         ? MARK_CROSSED
                                                                       : MARK_NONE;
            out->squares[at.row][at.column] =
                (scene_square){mark, NQ_NONE, .fixed = has_square(t->clues.queens, at)};
        }
}
