/* The words and the code of the genetic algorithm. */
#include "words/methods/programs.h"

static short_text step(const telling *t)
{
    const nq_member *best = nq_run_member(t->run, 0);
    return worded(
        _("Generation %llu: the fittest child has fitness %u of %u. Attacking pairs: %u."),
        (unsigned long long)t->state->cost, best->fitness, best->fitness + best->attacks,
        best->attacks);
}

static short_text lesson(const telling *t)
{
    const nq_member *best = nq_run_member(t->run, 0);
    if (!best->parents[0])
        return NO_TEXT;
    const uint32_t last = best->cut - 1 + t->base;
    if (best->mutated_row == NQ_NONE)
        return worded(
            _("One parent gave the rows down to %u, and the other the rest. No mutation."), last);
    return worded(_("One parent gave the rows down to %u, and the other the rest. Row %u mutated."),
                  last, best->mutated_row + t->base);
}

/* A character for each row's column, with letters after 9, and a bar before the row `cut`. */
static short_text genes(const telling *t, const nq_member *member, uint32_t cut)
{
    short_text text = {{0}};
    for (uint32_t row = 0, used = 0; row < t->state->size; row++) {
        const uint32_t column = member->columns[row] + t->base;
        if (row == cut)
            text.text[used++] = '|';
        text.text[used++] = (char)(column < 10 ? '0' + column : 'a' + (column - 10) % 26);
    }
    return text;
}

static short_text note(const telling *t, uint32_t index)
{
    const nq_member *member = nq_run_member(t->run, index);
    return worded("%3u %s", member->fitness, genes(t, member, NQ_NONE).text);
}

static short_text fact(const telling *t, int line)
{
    const nq_member *child = nq_run_member(t->run, 0);
    if (!child || !child->parents[0] || (line == 3 && child->mutated_row == NQ_NONE))
        return NO_TEXT;
    if (line == 3)
        return worded(_("%*s^ mutation"),
                      (int)child->mutated_row + (child->mutated_row >= child->cut), "");
    const nq_member *shown = line < 2 ? child->parents[line] : child;
    return worded(line < 2 ? _("%s %u parent") : _("%s %u child"), genes(t, shown, child->cut).text,
                  shown->fitness);
}

static void family_json(const telling *t, json_writer *json)
{
    const nq_member *best = nq_run_member(t->run, 0);
    json_open(json, "fitness", "[");
    for (uint32_t i = 0; i < t->state->population; i++)
        json_number(json, NULL, nq_run_member(t->run, i)->fitness);
    json_close(json, "]");
    json_open(json, "parents", "[");
    for (int i = 0; i < 2; i++)
        numbers_json(json, NULL, best->parents[i]->columns, t->state->size, t->base);
    json_close(json, "]");
    json_number(json, "cut", best->cut);
    json_literal(json, "mutated_row",
                 best->mutated_row == NQ_NONE ? "null"
                                              : worded("%u", best->mutated_row + t->base).text);
}

/* clang-format off */
static const char PSEUDO[] = N_(
    "b|boards = random boards\n"
    "e|while none is a solution:\n"
    "g|  for each new child:\n"
    "g|    a, b = fit parents\n"
    "g|    child = cross(a, b)\n"
    "g|    maybe mutate(child)\n"
    "g|  boards = the children\n"
    "s|report()\n");

static const char C[] = C_LOCAL_HEAD
    "-|#define MAX_STEPS @max-steps@\n"
    "-|#define SIZE @population@\n"
    "-|#define MUTATION @mutation@\n"
    "-|\n"
    "-|int boards[SIZE][N], next[SIZE][N];\n"
    "-|\n"
    "-|/* The fittest of three, picked at random. */\n"
    "-|int *parent(void) {\n"
    "-|  int *best = boards[rand() % SIZE];\n"
    "-|  for (int i = 0; i < 2; i++) {\n"
    "-|    int *other = boards[rand() % SIZE];\n"
    "-|    if (attacks(other) < attacks(best)) best = other;\n"
    "-|  }\n"
    "-|  return best;\n"
    "-|}\n"
    "-|\n"
    "-|void populate(void) {\n"
    "-|  for (int i = 0; i < SIZE; i++)\n"
    "-|    scatter(boards[i]);\n"
    "-|}\n"
    "-|\n"
    "-|int solved(void) {\n"
    "-|  for (int i = 0; i < SIZE; i++)\n"
    "-|    if (attacks(memcpy(queen, boards[i], sizeof queen)) == 0) return 1;\n"
    "-|  return 0;\n"
    "-|}\n"
    "-|\n"
    "|void breed(int *child) {\n"
    "g|  int *a = parent(), *b = parent();\n"
    "g|  int cut = other_than(0), m = rand() % N;\n"
    "g|  for (int r = 0; r < N; r++)\n"
    "g|    child[r] = r < cut ? a[r] : b[r];\n"
    "g|  if (happens(MUTATION))\n"
    "g|    child[m] = other_than(child[m]);\n"
    "|}\n"
    "|int search(void) {\n"
    "b|  populate();\n"
    "|  for (long t = 0; !solved(); t++) {\n"
    "e|    if (t == MAX_STEPS) return 0;\n"
    "|    for (int i = 0; i < SIZE; i++)\n"
    "|      breed(next[i]);\n"
    "|    memcpy(boards, next, sizeof next);\n"
    "|  }\n"
    "s|  return 1;\n"
    "|}\n"
    C_LOCAL_MAIN;

static const char PYTHON[] = PYTHON_LOCAL_HEAD
    "-|MAX_STEPS, SIZE, MUTATION = @max-steps@, @population@, @mutation@\n"
    "-|\n"
    "-|def parent(boards):\n"
    "-|    \"\"\"The fittest of three, picked at random.\"\"\"\n"
    "-|    return min(choices(boards, k=3), key=attacks)\n"
    "-|\n"
    "|def breed(boards):\n"
    "g|    a, b = parent(boards), parent(boards)\n"
    "g|    cut = randrange(1, N)\n"
    "g|    child = a[:cut] + b[cut:]\n"
    "g|    if random() < MUTATION:\n"
    "g|        child = choice(neighbours(child))\n"
    "|    return child\n"
    "|\n"
    "|def search():\n"
    "b|    boards = [random_board()\n"
    "b|              for _ in range(SIZE)]\n"
    "e|    for _ in range(MAX_STEPS):\n"
    "|        best = min(boards, key=attacks)\n"
    "|        if attacks(best) == 0:\n"
    "s|            return best\n"
    "|        boards = [breed(boards)\n"
    "|                  for _ in boards]\n"
    PYTHON_LOCAL_MAIN;
/* clang-format on */

const method_words genetic_words = {
    .title = N_("a genetic algorithm"),
    .summary = N_("Fit boards breed. Fitness is the number of pairs that do not attack."),
    .step = step,
    .lesson = lesson,
    .code = {PSEUDO, C, PYTHON},
    .detail = lesson,
    .json = family_json,
    .notes_title = N_("fitness, board"),
    .note = note,
    .fact_count = 4,
    .fact = fact,
};
