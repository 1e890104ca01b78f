/* The words and the code of hill climbing. */
#include "words/methods/programs.h"

static short_text lesson(const telling *t)
{
    const nq_state *s = t->state;
    if (s->ending)
        return NO_TEXT;
    if (s->best_attacks > s->attacks)
        return worded(_("A local minimum: every move is worse, so the search must start again."));
    if (s->best_attacks == s->attacks && s->sideways >= nq_run_get(t->run, "sideways"))
        return worded(
            _("A plateau, and no sideways move is left, so the search must start again."));
    if (s->best_attacks == s->attacks)
        return worded(_("A plateau: no move is better, so the next one goes sideways."));
    if (s->best_moves == 1)
        return worded(_("The best move leaves %u."), s->best_attacks);
    return worded(_("The %u best moves each leave %u. One is picked at random."), s->best_moves,
                  s->best_attacks);
}

static uint32_t number(const telling *t, nq_square at)
{
    return t->state->columns[at.row] == at.column ? NQ_NONE : nq_run_attacks_after(t->run, at);
}

static void best_json(const telling *t, json_writer *json)
{
    json_number(json, "best_attacks", t->state->best_attacks);
    json_number(json, "best_moves", t->state->best_moves);
}

static short_text fact(const telling *t, int line)
{
    const nq_state *s = t->state;
    if (line == 1)
        return worded(_("sideways %u/%.0f, restarts %u/%.0f"), s->sideways,
                      nq_run_get(t->run, "sideways"), s->restarts, nq_run_get(t->run, "restarts"));
    return s->best_moves ? worded(_("best moves: %u, leaving %u"), s->best_moves, s->best_attacks)
                         : NO_TEXT;
}

/* clang-format off */
static const char PSEUDO[] = N_(
    "b|while attacks > 0:\n"
    "m|  m = the best move\n"
    "i|  if m is better: make(m)\n"
    "f|  elif equal and sideways:\n"
    "f|    make(m)\n"
    "n|  elif restarts:\n"
    "n|    board = random()\n"
    "e|  else: give up\n"
    "s|report()\n");

static const char C[] = C_LOCAL_HEAD
    "-|#define SIDEWAYS @sideways@\n"
    "-|#define RESTARTS @restarts@\n"
    "-|\n"
    "-|/* Finds a best move, breaking ties at random. Returns its change in the attacking pairs. */\n"
    "-|int best_move(int *row, int *col) {\n"
    "-|  int best = N, ties = 0;\n"
    "-|  for (int r = 0; r < N; r++)\n"
    "-|    for (int c = 0; c < N; c++) {\n"
    "-|      int change = conflicts(queen, r, c) - conflicts(queen, r, queen[r]);\n"
    "-|      if (c == queen[r] || change > best) continue;\n"
    "-|      ties = change < best ? 1 : ties + 1;\n"
    "-|      best = change;\n"
    "-|      if (rand() % ties == 0) *row = r, *col = c;\n"
    "-|    }\n"
    "-|  return best;\n"
    "-|}\n"
    "-|\n"
    "|int search(void) {\n"
    "|  int row = 0, col = 0;\n"
    "|  int flat = 0, restarts = 0;\n"
    "b|  scatter(queen);\n"
    "|  while (attacks(queen) > 0) {\n"
    "m|    int change = best_move(&row, &col);\n"
    "f|    flat = change == 0 ? flat + 1 : 0;\n"
    "|    if (change <= 0 && flat <= SIDEWAYS)\n"
    "m|      queen[row] = col;\n"
    "|    else if (restarts++ < RESTARTS) {\n"
    "n|      scatter(queen);\n"
    "n|      flat = 0;\n"
    "e|    } else return 0;\n"
    "|  }\n"
    "s|  return 1;\n"
    "|}\n"
    C_LOCAL_MAIN;

static const char PYTHON[] = PYTHON_LOCAL_HEAD
    "-|SIDEWAYS, RESTARTS = @sideways@, @restarts@\n"
    "-|\n"
    "-|def best_neighbour(board):\n"
    "-|    return lowest(neighbours(board), attacks)\n"
    "-|\n"
    "|def climb():\n"
    "bn|    board, flat = random_board(), 0\n"
    "|    while attacks(board) > 0:\n"
    "m|        best = best_neighbour(board)\n"
    "m|        d = attacks(best) - attacks(board)\n"
    "f|        flat = flat + 1 if d == 0 else 0\n"
    "|        if d > 0 or flat > SIDEWAYS:\n"
    "e|            return None\n"
    "m|        board = best\n"
    "s|    return board\n"
    "|\n"
    "|def search():\n"
    "n|    for _ in range(1 + RESTARTS):\n"
    "|        if board := climb():\n"
    "|            return board\n"
    PYTHON_LOCAL_MAIN;
/* clang-format on */

const method_words hill_words = {
    .title = N_("hill climbing"),
    .summary = N_("Each number: the attacking pairs if that row's queen moved there."),
    .step = move_words,
    .lesson = lesson,
    .code = {PSEUDO, C, PYTHON},
    .detail = lesson,
    .json = best_json,
    .number = number,
    .legend = N_("Each number: the attacking pairs if that row's queen moved there."),
    .fact_count = 2,
    .fact = fact,
};
