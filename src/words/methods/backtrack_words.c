/* The words and the code of plain backtracking. */
#include "words/methods/programs.h"
#include "words/rules.h"

static short_text step(const telling *t)
{
    const nq_step *s = &t->state->step;
    const uint32_t row = s->square.row + t->base, column = s->square.column + t->base;
    if (s->event == NQ_EVENT_REMOVE)
        return removal_words(t);
    if (s->event == NQ_EVENT_PLACE)
        return worded(_("Row %u, column %u is safe: place a queen."), row, column);
    if (s->line == NQ_LINE_BLOCKED)
        return worded(_("Row %u, column %u is blocked."), row, column);
    if (s->line > NQ_LINE_BLOCKED)
        return worded(_("Row %u, column %u is ruled out: %s."), row, column,
                      attacked_text(t->problem, s->line, s->square, s->attacker, t->base).text);
    return worded(_("Row %u, column %u is attacked by the queen at %u,%u: %s."), row, column,
                  ROW_COLUMN(s->attacker, t->base),
                  line_words(s->square, s->attacker, t->base).text);
}

#define WRAPS N_("On the torus, a diagonal that leaves one edge comes back at the other.")

static const char *const RULES[] = {
    [NQ_LINE_ROW] = N_("This row has its fixed queen already."),
    [NQ_LINE_COLUMN] = N_("A column holds only one queen."),
    [NQ_LINE_DIAGONAL] = N_("Along a \\ diagonal, row - column never changes."),
    [NQ_LINE_ANTIDIAGONAL] = N_("Along a / diagonal, row + column never changes."),
    [NQ_LINE_BLOCKED] = N_("No queen may stand on a blocked square."),
    [NQ_LINE_WRAPPED_DIAGONAL] = WRAPS,
    [NQ_LINE_WRAPPED_ANTIDIAGONAL] = WRAPS,
    [NQ_LINE_LEAP] = N_("This piece also leaps, as well as moving like a queen."),
    [NQ_LINE_TOUCH] = N_("No two queens may touch, even at a corner."),
    [NQ_LINE_REGION] = N_("A region holds only one queen."),
};

static short_text lesson(const telling *t)
{
    const nq_state *s = t->state;
    const uint32_t row = s->depth + t->base;
    if (!s->open[s->depth])
        return worded(_("That was the last column, so row %u is used up."), row);
    if (s->step.event == NQ_EVENT_PLACE)
        return worded(_("Go down to row %u, and start from its first column."), row);
    if (s->step.event == NQ_EVENT_REMOVE)
        return worded(_("This is backtracking: row %u carries on from column %u."), row,
                      s->step.square.column + 1 + t->base);
    return worded("%s", _(RULES[s->step.line]));
}

static void refusal_json(const telling *t, json_writer *json)
{
    const nq_step *s = &t->state->step;
    if (s->line == NQ_LINE_NONE)
        return;
    if (s->line == NQ_LINE_BLOCKED)
        json_literal(json, "attacker", "null");
    else
        numbers_json(json, "attacker", (uint32_t[]){s->attacker.row, s->attacker.column}, 2,
                     t->base);
    json_text(json, "line", line_name(s->line));
}

/* clang-format off */
#define C_SAFE  \
    "-|int safe(int row, int col) {\n" \
    "-|  for (int r = 0; r < row; r++)\n" \
    "-|    if (queen[r] == col || abs(queen[r] - col) == row - r)\n" \
    "-|      return 0;\n" \
    "-|  return 1;\n" \
    "-|}\n" \
    "-|\n"

#define PYTHON_SAFE  \
    "-|def safe(row, col):\n" \
    "-|    return all(abs(queen[r] - col) not in (0, row - r) for r in range(row))\n" \
    "-|\n"

static const char PSEUDO[] = N_(
    "b|place(row):\n"
    "|  if row `==`>` n:\n"
    "s|    report(); return\n"
    "|  for col in `0..n-1`1..n`:\n"
    "r|    if safe(row, col):\n"
    "p|      queen[row] = col\n"
    "p|      place(row + 1)\n"
    "u|      queen[row] = none\n");

static const char C[] = C_HEAD C_SAFE
    "b|void place(int row) {\n"
    "|  if (row == N) {\n"
    "s|    report();\n"
    "s|    return;\n"
    "|  }\n"
    "|  for (int col = 0; col < N; col++)\n"
    "r|    if (safe(row, col)) {\n"
    "p|      queen[row] = col;\n"
    "p|      place(row + 1);\n"
    "u|      queen[row] = -1;\n"
    "|    }\n"
    "|}\n"
    C_MAIN("place(0);");

static const char PYTHON[] = PYTHON_HEAD PYTHON_SAFE
    "b|def place(row):\n"
    "|    if row == N:\n"
    "s|        report()\n"
    "s|        return\n"
    "|    for col in range(N):\n"
    "r|        if safe(row, col):\n"
    "p|            queen[row] = col\n"
    "p|            place(row + 1)\n"
    "u|            queen[row] = None\n"
    PYTHON_MAIN("place(0)");

static const char STACK_PSEUDO[] = N_(
    "b|row = `0`1`; col = `0`1`\n"
    "|while row > `0`1` or col `<`<=` n:\n"
    "s|  if row `==`>` n: report()\n"
    "|  if row `==`>` n or col `==`>` n:\n"
    "u|    row--; col = pop() + 1\n"
    "|  elif safe(row, col):\n"
    "p|    push(col)\n"
    "p|    row++; col = `0`1`\n"
    "r|  else: col++\n");

static const char STACK_C[] = C_HEAD C_SAFE
    "|void search(void) {\n"
    C_STACK_LOOP
    C_MAIN("search();");

static const char STACK_PYTHON[] = PYTHON_HEAD PYTHON_SAFE
    "b|queen, col = [], 0\n"
    "|while queen or col < N:\n"
    "|    if len(queen) == N:\n"
    "s|        report()\n"
    "|    if len(queen) == N or col == N:\n"
    "u|        col = queen.pop() + 1\n"
    "|    elif safe(len(queen), col):\n"
    "p|        queen.append(col)\n"
    "p|        col = 0\n"
    "|    else:\n"
    "r|        col += 1\n";
/* clang-format on */

const method_words backtrack_words = {
    .title = N_("backtracking"),
    .summary = N_("The search goes down row by row, and tries each row from the left."),
    .step = step,
    .lesson = lesson,
    .code = {PSEUDO, C, PYTHON},
    .stack_code = {STACK_PSEUDO, STACK_C, STACK_PYTHON},
    .call = {N_("place(#)"), "place(#)", "place(#)"},
    .tests_squares = true,
    .json = refusal_json,
};
