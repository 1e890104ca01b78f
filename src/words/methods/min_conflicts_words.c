/* The words and the code of min-conflicts. */
#include "words/methods/programs.h"

static short_text step(const telling *t)
{
    const nq_state *s = t->state;
    if (s->step.event == NQ_EVENT_RESTART || s->from_column != s->step.square.column)
        return move_words(t);
    return worded(_("The queen of row %u stays on column %u. Attacking pairs: %u."),
                  s->step.square.row + t->base, s->from_column + t->base, s->attacks);
}

static short_text lesson(const telling *t)
{
    if (t->state->step.event == NQ_EVENT_RESTART)
        return worded(_("It was stuck: every other square was worse for each attacked queen."));
    return worded(_("She was picked as one under attack. The fewest conflicts in her row: %u."),
                  nq_run_conflicts(t->run, t->state->step.square));
}

static uint32_t number(const telling *t, nq_square at)
{
    return step_has_square(t->state) && at.row == t->state->step.square.row
               ? nq_run_conflicts(t->run, at)
               : NQ_NONE;
}

static short_text detail(const telling *t)
{
    short_text row = {{0}};
    for (nq_square at = {t->state->step.square.row, 0}; at.column < t->state->size; at.column++)
        row = number(t, at) == NQ_NONE ? worded("%s #", row.text)
                                       : worded("%s %u", row.text, number(t, at));
    return step_has_square(t->state) ? worded(_("Conflicts in her row: %s."), row.text + 1)
                                     : NO_TEXT;
}

static void conflicts_json(const telling *t, json_writer *json)
{
    uint32_t conflicts[NQ_MAX_GRID_SIZE];
    for (nq_square at = {t->state->step.square.row, 0}; at.column < t->state->size; at.column++)
        conflicts[at.column] = number(t, at);
    if (step_has_square(t->state))
        numbers_json(json, "conflicts", conflicts, t->state->size, 0);
}

static short_text fact(const telling *t, int line)
{
    (void)t, (void)line;
    return worded(_("numbers: the square's attackers"));
}

/* clang-format off */
static const char PSEUDO[] = N_(
    "be|while attacks > 0:\n"
    "n|  if stuck: restart\n"
    "m|  row = a random row\n"
    "m|    under attack\n"
    "m|  col = its square with\n"
    "m|    the fewest conflicts\n"
    "m|  queen[row] = col\n"
    "s|report()\n");

static const char C[] = C_LOCAL_HEAD
    "-|#define MAX_STEPS @max-steps@\n"
    "-|#define RESTARTS @restarts@\n"
    "-|\n"
    "-|int attacked(int row) { return conflicts(queen, row, queen[row]); }\n"
    "-|\n"
    "-|/* Whether every other square is worse for each attacked queen. */\n"
    "-|int stuck(void) {\n"
    "-|  for (int r = 0; r < N; r++)\n"
    "-|    for (int c = 0; attacked(r) && c < N; c++)\n"
    "-|      if (c != queen[r] && conflicts(queen, r, c) <= attacked(r)) return 0;\n"
    "-|  return 1;\n"
    "-|}\n"
    "-|\n"
    "-|/* The column of a row with the fewest conflicts, breaking ties at random. */\n"
    "-|int quietest(int row) {\n"
    "-|  int best = 0, fewest = N, ties = 0;\n"
    "-|  for (int col = 0; col < N; col++) {\n"
    "-|    int count = conflicts(queen, row, col);\n"
    "-|    if (count > fewest) continue;\n"
    "-|    ties = count < fewest ? 1 : ties + 1;\n"
    "-|    fewest = count;\n"
    "-|    if (rand() % ties == 0) best = col;\n"
    "-|  }\n"
    "-|  return best;\n"
    "-|}\n"
    "-|\n"
    "|int search(void) {\n"
    "|  int r, restarts = 0;\n"
    "b|  scatter(queen);\n"
    "|  for (long t = 0; attacks(queen); t++) {\n"
    "e|    if (t == MAX_STEPS) return 0;\n"
    "|    if (stuck()) {\n"
    "e|      if (restarts++ == RESTARTS) break;\n"
    "n|      scatter(queen);\n"
    "|      continue;\n"
    "|    }\n"
    "m|    do r = rand() % N;\n"
    "m|    while (!attacked(r));\n"
    "m|    queen[r] = quietest(r);\n"
    "|  }\n"
    "s|  return attacks(queen) == 0;\n"
    "|}\n"
    C_LOCAL_MAIN;

static const char PYTHON[] = PYTHON_LOCAL_HEAD
    "-|MAX_STEPS, RESTARTS = @max-steps@, @restarts@\n"
    "-|\n"
    "-|def stuck(q, row):\n"
    "-|    return all(conflicts(q, row, c) > conflicts(q, row, q[row]) for c in range(N) if c != q[row])\n"
    "-|\n"
    "|def search():\n"
    "b|    q, restarts = random_board(), 0\n"
    "e|    for _ in range(MAX_STEPS):\n"
    "|        rows = [r for r in range(N)\n"
    "|                if conflicts(q, r, q[r])]\n"
    "|        if not rows:\n"
    "s|            return q\n"
    "|        if all(stuck(q, r) for r in rows):\n"
    "e|            if restarts == RESTARTS: break\n"
    "n|            restarts += 1\n"
    "n|            q = random_board()\n"
    "|            continue\n"
    "m|        r = choice(rows)\n"
    "m|        q[r] = lowest(range(N),\n"
    "m|            lambda c: conflicts(q, r, c))\n"
    PYTHON_LOCAL_MAIN;
/* clang-format on */

const method_words min_conflicts_words = {
    .title = N_("min-conflicts"),
    .summary = N_("It picks an attacked queen, and moves her where the fewest others attack."),
    .step = step,
    .lesson = lesson,
    .code = {PSEUDO, C, PYTHON},
    .detail = detail,
    .json = conflicts_json,
    .number = number,
    .legend = N_("Each number: the queens of other rows that attack that square."),
    .fact_count = 1,
    .fact = fact,
};
