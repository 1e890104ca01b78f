/* What all methods' steps have in common, in words and in JSON. */
#include "words/steps.h"
#include "base/methods.h"
#include "words/rules.h"

#define DECLARE(id, name) extern const method_words id##_words;
#define ADDRESS(id, name) &id##_words,
EACH_METHOD(DECLARE)
extern const method_words faulty_words;

const method_words *words_of(const nq_method *method)
{
    static const method_words *const all[] = {EACH_METHOD(ADDRESS)};
    if (method->bug)
        return &faulty_words;
    size_t index = 0;
    while (nq_method_at(index) != method)
        index++;
    return all[index];
}

#define NAME_AND_TITLE(id, name, least, most, whole, help, title) {name, title},

const char *setting_title(const nq_setting *setting)
{
    static const char *const all[][2] = {EACH_SETTING(NAME_AND_TITLE)};
    size_t index = 0;
    while (strcmp(all[index][0], setting->name) != 0)
        index++;
    return _(all[index][1]);
}

short_text method_refusal(const nq_method *method, const nq_problem *problem)
{
    const nq_rules rules = nq_problem_rules(problem);
    if (method->bug && rules == NQ_RULES_QUEENS)
        return worded(_("%s is played only on an empty board"), method->name);
    if (nq_problem_size(problem) <= NQ_MAX_LIST_SIZE)
        return rules_refusal(method->name, rules);
    return rules ? worded(_("%s goes up to N = %u under the rules '%s'"), method->name,
                          NQ_MAX_LIST_SIZE, nq_rules_name(rules))
                 : worded(_("%s takes N up to %u"), method->name, method->largest_size);
}

/* ---- Sentences ------------------------------------------------------------------------------- */

short_text title_words(const nq_problem *problem)
{
    const uint32_t size = nq_problem_size(problem);
    const nq_rules rules = nq_problem_rules(problem);
    const short_text queens = size == 1 ? worded(_("1 queen")) : worded(_("%u queens"), size);
    return rules == NQ_RULES_QUEENS    ? queens
           : rules == NQ_RULES_TORUS   ? worded(_("%s (torus)"), queens.text)
           : rules == NQ_RULES_SUPER   ? worded(_("%s (super)"), queens.text)
           : rules == NQ_RULES_REGIONS ? worded(_("%s (regions)"), queens.text)
                                       : worded("%s (%s)", queens.text, nq_rules_name(rules));
}

short_text line_words(nq_square a, nq_square b, uint32_t base)
{
    const nq_line line = nq_attack(a, b);
    if (line == NQ_LINE_DIAGONAL || line == NQ_LINE_ANTIDIAGONAL)
        return worded(line == NQ_LINE_DIAGONAL ? _("same diagonal, as %d-%d = %d-%d")
                                               : _("same antidiagonal, %d+%d = %d+%d"),
                      ROW_COLUMN(a, base), ROW_COLUMN(b, base));
    return line == NQ_LINE_COLUMN
               ? worded(_("same column, as %d = %d"), a.column + base, b.column + base)
               : worded(_("same row, as %d = %d"), a.row + base, b.row + base);
}

short_text mask_words(uint64_t mask, uint32_t size)
{
    short_text bits = {{0}};
    for (uint32_t column = 0; column < size; column++)
        bits.text[column] = mask >> column & 1 ? '1' : '0';
    return bits;
}

short_text board_words(const telling *t)
{
    return columns_text(t->state->columns, t->state->size, t->base);
}

short_text removal_words(const telling *t)
{
    const nq_square at = t->state->step.square;
    const uint32_t row = at.row + t->base, column = at.column + t->base;
    if (nq_problem_has_queen(t->problem, at))
        return worded(_("Nothing is left to try below the fixed queen at %u,%u: back to its row."),
                      row, column);
    if (t->state->depth + 1 == t->state->size)
        return worded(_("The board is full: take back the queen at %u,%u to look for more."), row,
                      column);
    return worded(_("Row %u is used up: go back to row %u and take back the queen at %u,%u."),
                  row + 1, row, row, column);
}

short_text move_words(const telling *t)
{
    const nq_state *s = t->state;
    if (s->step.event == NQ_EVENT_RESTART)
        return worded(_("Restart %u: a new random board. Attacking pairs: %u."), s->restarts,
                      s->attacks);
    return worded(_("The queen of row %u moves from column %u to %u. Attacking pairs: %u (%+d)."),
                  s->step.square.row + t->base, s->from_column + t->base,
                  s->step.square.column + t->base, s->attacks, s->change);
}

short_text step_words(const telling *t)
{
    const nq_state *s = t->state;
    if (s->steps == 0 && has_full_board(s))
        return worded(_("The start is %s. Attacking pairs: %u."), board_words(t).text, s->attacks);
    if (s->steps == 0)
        return worded("%s", rules_goal(nq_problem_rules(t->problem)));
    if (s->step.event == NQ_EVENT_SOLUTION && !s->method->bug)
        return worded(_("Solution %llu: %s"), (unsigned long long)s->solutions,
                      board_words(t).text);
    if (s->step.event == NQ_EVENT_PLACE && nq_problem_has_queen(t->problem, s->step.square))
        return worded(_("Row %u, column %u holds a fixed queen: take it as placed."),
                      ROW_COLUMN(s->step.square, t->base));
    return words_of(s->method)->step(t);
}

short_text ending_words(const telling *t)
{
    static const char *const endings[] = {
        [NQ_ENDING_MINIMUM] =
            N_("Stuck in a local minimum: each move open to it makes the board worse."),
        [NQ_ENDING_PLATEAU] =
            N_("Stuck on a plateau: no move is better, and no sideways move is left."),
        [NQ_ENDING_GAVE_UP] =
            N_("It gives up at step %llu, which does not prove that there is no solution."),
        [NQ_ENDING_IMPOSSIBLE] = N_("The fixed queens and blocked squares leave no solution.")};
    const nq_state *s = t->state;
    if (s->ending == NQ_ENDING_SOLVED)
        return worded(_("Solved: %s"), board_words(t).text);
    if (endings[s->ending])
        return worded(_(endings[s->ending]), (unsigned long long)s->steps);
    if (s->method->bug && !s->parted_at)
        return worded(_("The search is over. The bug is there, but at N = %u it does no harm."),
                      s->size);
    if (s->method->bug)
        return worded(_("The faulty search is over. Boards printed: %llu."),
                      (unsigned long long)s->solutions);
    if (s->solutions == 0)
        return worded(_("The search is over: there is no solution."));
    if (s->solutions == 1)
        return worded(_("The search is over: 1 solution."));
    return worded(_("The search is over: %llu solutions."), (unsigned long long)s->solutions);
}

short_text lesson_words(const telling *t)
{
    const nq_state *s = t->state;
    if (s->ending && !at_parting(s))
        return ending_words(t);
    if (s->steps == 0)
        return worded("%s", _(words_of(s->method)->summary));
    if (s->method->bug)
        return faulty_words.lesson(t);
    if (s->step.event == NQ_EVENT_SOLUTION)
        return worded(nq_problem_rules(t->problem) == NQ_RULES_REGIONS
                          ? _("Every row, column and region has one queen, and no two touch.")
                          : _("Every row has a queen, and no two attack each other."));
    if (s->depth == s->size)
        return worded(_("That was the last row."));
    return words_of(s->method)->lesson(t);
}

short_text trace_words(const telling *t)
{
    const method_words *words = words_of(t->state->method);
    const bool has_detail =
        words->detail && !at_solution(t->state) && t->state->ending != NQ_ENDING_IMPOSSIBLE;
    const short_text detail = has_detail ? words->detail(t) : NO_TEXT;
    return *detail.text ? worded(_("%s %s"), step_words(t).text, detail.text) : step_words(t);
}

/* ---- JSON ------------------------------------------------------------------------------------ */

void numbers_json(json_writer *json, const char *key, const uint32_t *numbers, uint32_t count,
                  uint32_t base)
{
    json_open(json, key, "[");
    for (uint32_t i = 0; i < count; i++)
        if (numbers[i] == NQ_NONE)
            json_literal(json, NULL, "null");
        else
            json_number(json, NULL, numbers[i] + base);
    json_close(json, "]");
}

void step_object(const telling *t, const char *key, json_writer *json)
{
    static const char *const events[] = {"reject",  "place",   "solution",   "remove", "move",
                                         "decline", "restart", "generation", "quit"};
    static const char *const endings[] = {"", "", "solved", "minimum", "plateau", "gave_up"};
    const nq_state *s = t->state;
    json_open(json, key, "{");
    json_number(json, "step", s->steps);
    json_text(json, "event", s->steps ? events[s->step.event] : "start");
    if (step_has_square(s)) {
        json_number(json, "row", s->step.square.row + t->base);
        json_number(json, "column", s->step.square.column + t->base);
        if (s->method->local)
            json_number(json, "from", s->from_column + t->base);
    }
    if (has_full_board(s)) {
        json_number(json, "attacks", s->attacks);
        numbers_json(json, "columns", s->columns, s->size, t->base);
        if (s->ending)
            json_text(json, "ending", endings[s->ending]);
    }
    if ((s->steps || !s->method->local) && words_of(s->method)->json)
        words_of(s->method)->json(t, json);
    json_close(json, "}");
}
