/* The words and the code of simulated annealing. */
#include "words/methods/programs.h"

static short_text step(const telling *t)
{
    const nq_state *s = t->state;
    if (s->step.event == NQ_EVENT_MOVE)
        return move_words(t);
    return worded(_("The queen of row %u tries column %u, but stays on %u. Attacking pairs: %u."),
                  ROW_COLUMN(s->step.square, t->base), s->from_column + t->base, s->attacks);
}

static short_text chance_words(const nq_state *s)
{
    return s->chance > 0 && s->chance < 0.0005 ? worded("<0.1%%")
                                               : worded("%.1f%%", 100 * s->chance);
}

static short_text lesson(const telling *t)
{
    const nq_state *s = t->state;
    if (s->steps == 0)
        return NO_TEXT;
    if (s->change <= 0)
        return worded(_("At temperature %.3f, as at any, a move that is no worse is taken."),
                      s->temperature);
    return worded(s->step.event == NQ_EVENT_MOVE
                      ? _("Worse by %d, yet taken: at temperature %.3f its chance was %s.")
                      : _("Worse by %d, and declined: at temperature %.3f its chance was %s."),
                  s->change, s->temperature, chance_words(s).text);
}

static void heat_json(const telling *t, json_writer *json)
{
    json_decimal(json, "temperature", t->state->temperature);
    json_decimal(json, "chance", t->state->chance);
}

static short_text fact(const telling *t, int line)
{
    const nq_state *s = t->state;
    const double first = nq_run_get(t->run, "temperature");
    const int heat = first > 0 ? (int)(16 * s->temperature / first + 0.5) : 0;
    if (line == 0)
        return worded(_("temperature %.3f [%-16.*s]"), s->temperature, heat, "################");
    if (s->change > 0)
        return worded(_("chance exp(-%d / %.3f) = %s"), s->change, s->temperature,
                      chance_words(s).text);
    return s->steps ? worded(_("chance 100%%: no worse")) : NO_TEXT;
}

/* clang-format off */
static const char PSEUDO[] = N_(
    "be|while attacks > 0:\n"
    "md|  m = a random move\n"
    "md|  d = its harm\n"
    "if|  if d <= 0: make(m)\n"
    "wd|  elif chance(exp(-d/T)):\n"
    "w|    make(m)\n"
    "md|  T = T * cooling\n"
    "s|report()\n");

static const char C[] = C_LOCAL_HEAD
    "-|#define MAX_STEPS @max-steps@\n"
    "-|#define TEMPERATURE @temperature@\n"
    "-|#define COOLING @cooling@\n"
    "-|\n"
    "|int search(void) {\n"
    "b|  double T = TEMPERATURE;\n"
    "b|  scatter(queen);\n"
    "|  for (long t = 0; attacks(queen); t++) {\n"
    "e|    if (t == MAX_STEPS) return 0;\n"
    "md|    int row = rand() % N, at = queen[row];\n"
    "md|    int col = other_than(at);\n"
    "md|    int d = conflicts(queen, row, col)\n"
    "md|          - conflicts(queen, row, at);\n"
    "md|    if (d <= 0 || happens(exp(-d / T)))\n"
    "m|      queen[row] = col;\n"
    "md|    T *= COOLING;\n"
    "|  }\n"
    "s|  return 1;\n"
    "|}\n"
    C_LOCAL_MAIN;

static const char PYTHON[] = PYTHON_LOCAL_HEAD
    "-|MAX_STEPS, TEMPERATURE, COOLING = @max-steps@, @temperature@, @cooling@\n"
    "-|\n"
    "|def search():\n"
    "b|    board, T = random_board(), TEMPERATURE\n"
    "e|    for _ in range(MAX_STEPS):\n"
    "|        if attacks(board) == 0:\n"
    "s|            return board\n"
    "md|        new = choice(neighbours(board))\n"
    "md|        d = attacks(new) - attacks(board)\n"
    "md|        if d <= 0 or (\n"
    "wd|            T and random() < exp(-d / T)):\n"
    "m|            board = new\n"
    "md|        T *= COOLING\n"
    PYTHON_LOCAL_MAIN;
/* clang-format on */

const method_words anneal_words = {
    .title = N_("simulated annealing"),
    .summary = N_("It tries random moves, and takes worse ones less often as it cools."),
    .step = step,
    .lesson = lesson,
    .code = {PSEUDO, C, PYTHON},
    .detail = lesson,
    .json = heat_json,
    .fact_count = 2,
    .fact = fact,
};
