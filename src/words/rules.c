/* The rules in words. */
#include "words/rules.h"

#include <stdlib.h>

const char *line_name(nq_line line)
{
    static const char *const names[] = {[NQ_LINE_NONE] = "",
                                        [NQ_LINE_ROW] = "row",
                                        [NQ_LINE_COLUMN] = "column",
                                        [NQ_LINE_DIAGONAL] = "diagonal",
                                        [NQ_LINE_ANTIDIAGONAL] = "antidiagonal",
                                        [NQ_LINE_BLOCKED] = "blocked",
                                        [NQ_LINE_WRAPPED_DIAGONAL] = "wrapped_diagonal",
                                        [NQ_LINE_WRAPPED_ANTIDIAGONAL] = "wrapped_antidiagonal",
                                        [NQ_LINE_LEAP] = "leap",
                                        [NQ_LINE_TOUCH] = "touch",
                                        [NQ_LINE_REGION] = "region"};
    return names[line];
}

short_text region_text(const nq_problem *problem, nq_square square)
{
    return printable(nq_problem_region_name(problem, nq_problem_region(problem, square)));
}

static short_text leap_text(nq_square a, nq_square b)
{
    const int rows = abs((int)a.row - (int)b.row), columns = abs((int)a.column - (int)b.column);
    return rows * columns == 2 ? worded(_("a knight's move"))
                               : worded(_("a leap of %d by %d"), rows, columns);
}

short_text conflict_text(const nq_problem *problem, nq_line line, nq_square first, nq_square second,
                         uint32_t base)
{
    const uint32_t row = first.row + base, column = first.column + base;
    const uint32_t other_row = second.row + base, other_column = second.column + base;
    if (line == NQ_LINE_BLOCKED)
        return worded(_("the queen at %u,%u stands on a blocked square"), row, column);
    if (line == NQ_LINE_REGION)
        return worded(_("region %s already has a queen at %u,%u, and another stands at %u,%u"),
                      region_text(problem, first).text, row, column, other_row, other_column);
    if (line == NQ_LINE_LEAP)
        return worded(_("the queens at %u,%u and %u,%u are %s apart"), row, column, other_row,
                      other_column, leap_text(first, second).text);
    return worded(line == NQ_LINE_ROW      ? _("the queens at %u,%u and %u,%u share a row")
                  : line == NQ_LINE_COLUMN ? _("the queens at %u,%u and %u,%u share a column")
                  : line == NQ_LINE_TOUCH  ? _("the queens at %u,%u and %u,%u touch at a corner")
                  : line == NQ_LINE_DIAGONAL || line == NQ_LINE_ANTIDIAGONAL
                      ? _("the queens at %u,%u and %u,%u share a diagonal")
                      : _("the queens at %u,%u and %u,%u share a diagonal that wraps round"),
                  row, column, other_row, other_column);
}

short_text attacked_text(const nq_problem *problem, nq_line line, nq_square square,
                         nq_square attacker, uint32_t base)
{
    const uint32_t row = attacker.row + base, column = attacker.column + base;
    switch (line) {
    case NQ_LINE_BLOCKED:
        return worded(_("the square is blocked"));
    case NQ_LINE_ROW:
        return worded(_("row %u already has a queen"), row);
    case NQ_LINE_COLUMN:
        return worded(_("column %u already has a queen"), column);
    case NQ_LINE_REGION:
        return worded(_("region %s already has a queen"), region_text(problem, square).text);
    case NQ_LINE_TOUCH:
        return worded(_("it touches the queen at %u,%u"), row, column);
    case NQ_LINE_LEAP:
        return worded(_("it is %s from the queen at %u,%u"), leap_text(square, attacker).text, row,
                      column);
    case NQ_LINE_WRAPPED_DIAGONAL:
    case NQ_LINE_WRAPPED_ANTIDIAGONAL:
        return worded(_("a diagonal wraps round to it from the queen at %u,%u"), row, column);
    default:
        return worded(_("it shares a diagonal with the queen at %u,%u"), row, column);
    }
}

const char *rules_goal(nq_rules rules)
{
    static const char *const goals[] = {
        [NQ_RULES_QUEENS] = N_("Put a queen in every row, with no two on one column or diagonal."),
        [NQ_RULES_TORUS] = N_("Put a queen in every row, with no two on one column or diagonal. "
                              "Diagonals wrap round the edges."),
        [NQ_RULES_SUPER] = N_("Put a queen in every row, with no two on one column or diagonal, "
                              "or a knight's move apart."),
        [NQ_RULES_REGIONS] = N_("Put a queen in every row, column and region. "
                                "No two may touch, even at a corner.")};
    return rules < sizeof goals / sizeof *goals
               ? _(goals[rules])
               : _("Put a queen in every row, so that no two attack each other.");
}

const char *rules_impossibility(nq_rules rules, uint32_t size)
{
    return rules == NQ_RULES_TORUS && (size % 2 == 0 || size % 3 == 0)
               ? _("a torus has none if 2 or 3 divides N")
               : "";
}

short_text rules_refusal(const char *what, nq_rules rules)
{
    return worded(_("%s does not apply to the rules '%s'"), what, nq_rules_name(rules));
}

/* ---- Reasoning ------------------------------------------------------------------------------- */

enum { MOST_NAMED = 8 }; /* squares in one sentence */

const char *const DIFFICULTY_NAMES[] = {"any", N_("easy"), N_("medium"), N_("hard"), NULL};

/* "a", "a and b", "a, b and c" */
static short_text joined(short_text list, const char *item, bool is_last)
{
    return worded("%s%s%s", list.text, !*list.text ? "" : is_last ? _(" and ") : _(", "), item);
}

static short_text member_text(const nq_problem *problem, nq_line kind, uint32_t index,
                              uint32_t base)
{
    return kind == NQ_LINE_REGION ? printable(nq_problem_region_name(problem, index))
                                  : worded("%u", index + base);
}

static short_text groups_text(const nq_problem *problem, nq_groups groups, uint32_t base)
{
    static const char *const forms[][2] = {{N_("row %s"), N_("rows %s")},
                                           {N_("column %s"), N_("columns %s")},
                                           {N_("region %s"), N_("regions %s")}};
    short_text list = {""};
    for (uint32_t left = groups.members; left; left &= left - 1)
        list = joined(list,
                      member_text(problem, groups.kind, (uint32_t)__builtin_ctz(left), base).text,
                      !(left & (left - 1)));
    const int kind = groups.kind == NQ_LINE_ROW ? 0 : groups.kind == NQ_LINE_COLUMN ? 1 : 2;
    return worded(_(forms[kind][__builtin_popcount(groups.members) > 1]), list.text);
}

typedef struct square_list {
    uint32_t count;
    nq_square at[NQ_MAX_PUZZLE_SIZE * NQ_MAX_PUZZLE_SIZE];
} square_list;

static square_list list_of(const uint32_t *masks)
{
    square_list list = {0};
    for (uint32_t row = 0; row < NQ_MAX_PUZZLE_SIZE; row++)
        for (uint32_t left = masks[row]; left; left &= left - 1)
            list.at[list.count++] = (nq_square){row, (uint32_t)__builtin_ctz(left)};
    return list;
}

/* The brackets keep a square's comma apart from the list's. */
static short_text squares_text(const nq_square *squares, uint32_t count, uint32_t base)
{
    short_text list = {""};
    const uint32_t named = count > MOST_NAMED ? MOST_NAMED - 1 : count;
    for (uint32_t i = 0; i < named; i++)
        list = joined(list, worded("(%u,%u)", ROW_COLUMN(squares[i], base)).text, i + 1 == count);
    return named < count ? worded(_("%s and %u more"), list.text, count - named) : list;
}

short_text deduction_text(const nq_problem *problem, const nq_deduction *step, uint32_t base)
{
    const short_text groups = groups_text(problem, step->groups, base);
    const short_text queen = squares_text(&step->queen, 1, base);
    const square_list list = list_of(step->crossed);
    const short_text crossed = squares_text(list.at, list.count, base);
    switch (step->kind) {
    case NQ_DEDUCE_DEAD_END:
        return step->groups.members
                   ? worded(_("No square of %s is free, so the board cannot be finished."),
                            groups.text)
                   : worded(_("A search shows that the board cannot be finished."));
    case NQ_DEDUCE_LAST_SQUARE:
        return worded(_("The only free square of %s is %s: put a queen there."), groups.text,
                      queen.text);
    case NQ_DEDUCE_CONFINED:
        return worded(step->difficulty == NQ_DIFFICULTY_EASY
                          ? _("The queen of %s must stand in %s, so no other can: cross out %s.")
                          : _("The queens of %s must stand in %s, so no others can: cross out %s."),
                      groups.text, groups_text(problem, step->within, base).text, crossed.text);
    case NQ_DEDUCE_SPOILERS:
        return worded(
            list.count == 1
                ? _("Cross out %s: a queen there would leave %s no free square.")
                : _("Cross out %s: a queen on any of them would leave %s no free square."),
            crossed.text, groups.text);
    case NQ_DEDUCE_TRIAL:
        return worded(
            _("Try a queen at %s. It forces %s, and then %s has no free square: cross it out."),
            queen.text, squares_text(step->forced, step->forced_count, base).text, groups.text);
    case NQ_DEDUCE_LONG_TRIAL:
        return worded(
            _("Try a queen at %s, and reason on from it. In the end %s has no free square: "
              "cross it out."),
            queen.text, groups.text);
    case NQ_DEDUCE_GUESS:
        return worded(_("Nothing more follows, so guess in %s: a search shows that a queen at %s "
                        "leads to a solution."),
                      groups.text, queen.text);
    default:
        return worded(_("Every row has a queen, and no two attack each other."));
    }
}

static void groups_json(json_writer *json, const char *key, const nq_problem *problem,
                        nq_groups groups, uint32_t base)
{
    json_open(json, key, "[");
    for (uint32_t left = groups.members; left; left &= left - 1) {
        const uint32_t index = (uint32_t)__builtin_ctz(left);
        json_open(json, NULL, "{");
        if (groups.kind == NQ_LINE_REGION)
            json_text(json, "region", member_text(problem, groups.kind, index, base).text);
        else
            json_number(json, line_name(groups.kind), index + base);
        json_close(json, "}");
    }
    json_close(json, "]");
}

void attack_json(json_writer *json, const char *key, nq_square a, nq_square b, nq_line line)
{
    json_open(json, key, "[");
    json_pair(json, NULL, a.row, a.column);
    json_pair(json, NULL, b.row, b.column);
    json_text(json, NULL, line_name(line));
    json_close(json, "]");
}

static void squares_json(json_writer *json, const char *key, const nq_square *squares,
                         uint32_t count, uint32_t base)
{
    json_open(json, key, "[");
    for (uint32_t i = 0; i < count; i++)
        json_pair(json, NULL, ROW_COLUMN(squares[i], base));
    json_close(json, "]");
}

void deduction_json(json_writer *json, const char *key, const nq_problem *problem,
                    const nq_deduction *step, uint32_t base)
{
    static const char *const kinds[] = {"solved",   "dead_end", "last_square", "confined",
                                        "spoilers", "trial",    "long_trial",  "guess"};
    const bool places = step->kind == NQ_DEDUCE_LAST_SQUARE || step->kind == NQ_DEDUCE_GUESS;
    const square_list squares = list_of(step->squares), crossed = list_of(step->crossed);
    json_open(json, key, "{");
    json_text(json, "kind", kinds[step->kind]);
    json_text(json, "difficulty", DIFFICULTY_NAMES[step->difficulty]);
    groups_json(json, "groups", problem, step->groups, base);
    groups_json(json, "within", problem, step->within, base);
    squares_json(json, "squares", squares.at, squares.count, base);
    squares_json(json, "queens", &step->queen, places, base);
    squares_json(json, "crossed", crossed.at, crossed.count, base);
    squares_json(json, "forced", step->forced, step->forced_count, base);
    json_text(json, "text", deduction_text(problem, step, base).text);
    json_close(json, "}");
}
