/* The words and the code of forward checking, and of minimum remaining values. */
#include "words/methods/programs.h"

static short_text forward_step(const telling *t)
{
    const nq_state *s = t->state;
    const uint32_t row = s->step.square.row + t->base, column = s->step.square.column + t->base;
    if (s->step.event == NQ_EVENT_REMOVE && nq_problem_has_queen(t->problem, s->step.square))
        return worded(_("Nothing is left to try after the fixed queen at %u,%u: back to its row."),
                      row, column);
    if (s->step.event == NQ_EVENT_REMOVE)
        return worded(_("Take back the queen at %u,%u. The squares that she struck out return."),
                      row, column);
    int struck = 0;
    for (uint32_t other = 0; other < s->size; other++)
        struck += __builtin_popcountll(s->struck[other]);
    return worded(_("Place a queen at %u,%u, and strike out the squares that she attacks: %d."),
                  row, column, struck);
}

static short_text forward_lesson(const telling *t)
{
    const nq_state *s = t->state;
    const uint32_t next = s->rows[s->depth];
    if (s->empty_row != NQ_NONE)
        return worded(_("Row %u has no square left, so the search turns back at once."),
                      s->empty_row + t->base);
    if (!s->open[next])
        return worded(_("That was the last square of row %u, so go back further."), next + t->base);
    if (s->step.event == NQ_EVENT_REMOVE)
        return worded(_("Row %u goes on with its next square."), next + t->base);
    return worded(_("Row %u comes next. Any square that it has left is safe, with no test."),
                  next + t->base);
}

static short_text forward_detail(const telling *t)
{
    const nq_state *s = t->state;
    if (s->empty_row != NQ_NONE)
        return forward_lesson(t);
    short_text counts = {{0}};
    for (uint32_t row = 0; row < s->size; row++)
        counts = s->columns[row] == NQ_NONE
                     ? worded("%s %d", counts.text, __builtin_popcountll(s->open[row]))
                     : worded("%s Q", counts.text);
    return worded(_("Left in each row: %s."), counts.text + 1);
}

static short_text forward_note(const telling *t, uint32_t row)
{
    const nq_state *s = t->state;
    if (s->columns[row] != NQ_NONE)
        return NO_TEXT;
    const int left = __builtin_popcountll(s->open[row]);
    const bool is_next = row == s->rows[s->depth] && s->empty_row == NQ_NONE;
    return worded("%2d %s", left, !left ? _("none!") : is_next ? _("<- next") : "");
}

static void forward_json(const telling *t, json_writer *json)
{
    const nq_state *s = t->state;
    json_open(json, "remaining", "[");
    for (uint32_t row = 0; row < s->size; row++) {
        if (s->columns[row] != NQ_NONE) {
            json_literal(json, NULL, "null");
            continue;
        }
        json_open(json, NULL, "[");
        for (uint64_t open = s->open[row]; open; open &= open - 1)
            json_number(json, NULL, (uint32_t)__builtin_ctzll(open) + t->base);
        json_close(json, "]");
    }
    json_close(json, "]");
}

#define FORWARD_CHECKING                                                                           \
    .step = forward_step, .detail = forward_detail, .json = forward_json,                          \
    .notes_title = N_("squares left"), .note = forward_note

/* clang-format off */
#define C_STRIKE                                                                                   \
    "-|typedef struct { char out[N][N]; } squares;\n"                                              \
    "-|\n"                                                                                         \
    "-|int count(const squares *left, int row) {\n"                                                \
    "-|  int count = 0;\n"                                                                         \
    "-|  for (int col = 0; col < N; col++)\n"                                                      \
    "-|    count += !left->out[row][col];\n"                                                       \
    "-|  return count;\n"                                                                          \
    "-|}\n"                                                                                        \
    "-|\n"                                                                                         \
    "-|/* Strikes out what a queen attacks. Returns 0 if that leaves a row with no square. */\n"   \
    "-|int strike(squares *left, int row, int col) {\n"                                            \
    "-|  for (int r = 0; r < N; r++) {\n"                                                          \
    "-|    if (queen[r] >= 0) continue;\n"                                                         \
    "-|    for (int c = 0; c < N; c++)\n"                                                          \
    "-|      left->out[r][c] |= c == col || abs(c - col) == abs(r - row);\n"                       \
    "-|    if (count(left, r) == 0) return 0;\n"                                                   \
    "-|  }\n"                                                                                      \
    "-|  return 1;\n"                                                                              \
    "-|}\n"                                                                                        \
    "-|\n"

#define C_PLACE(depth, choice) \
    "b|void place(int " depth ", squares left) {\n" \
    "|  if (" depth " == N) {\n" \
    "s|    report();\n" \
    "s|    return;\n" \
    "|  }\n" choice \
    "|  for (int col = 0; col < N; col++) {\n" \
    "|    if (left.out[row][col]) continue;\n" \
    "p|    queen[row] = col;\n" \
    "p|    squares rest = left;\n" \
    "p|    if (strike(&rest, row, col))\n" \
    "|      place(" depth " + 1, rest);\n" \
    "u|    queen[row] = -1;\n" \
    "|  }\n" \
    "|}\n" \
    C_MAIN("memset(queen, -1, sizeof queen);\n-|  place(0, (squares){0});")

#define PYTHON_PLACE(choice) PYTHON_HEAD \
    "-|def strike(left, row, col):\n" \
    "-|    \"\"\"The squares of the other empty rows, less those that a queen attacks.\"\"\"\n" \
    "-|    return {r: [c for c in cols if abs(c - col) not in (0, abs(r - row))]\n" \
    "-|            for r, cols in left.items() if r != row}\n" \
    "-|\n" \
    "b|def place(left):\n" \
    "|    if not left:\n" \
    "s|        report()\n" \
    "s|        return\n" choice \
    "|    for col in left[row]:\n" \
    "p|        queen[row] = col\n" \
    "p|        rest = strike(left, row, col)\n" \
    "w|        if all(rest.values()):\n" \
    "|            place(rest)\n" \
    "u|        queen[row] = None\n" \
    PYTHON_MAIN("place({row: range(N) for row in range(N)})")

static const char PSEUDO[] = N_(
    "b|place(row):\n"
    "|  if row `==`>` n:\n"
    "s|    report(); return\n"
    "|  for col in left[row]:\n"
    "p|    queen[row] = col\n"
    "p|    strike(row, col)\n"
    "w|    if no row ran out:\n"
    "|      place(row + 1)\n"
    "u|    undo(row, col)\n");

static const char C[] = C_HEAD C_STRIKE C_PLACE("row", "");
static const char PYTHON[] = PYTHON_PLACE("|    row = min(left)\n");
/* clang-format on */

const method_words forward_words = {
    .title = N_("forward checking"),
    .summary = N_("Each queen strikes out the squares that she attacks in every empty row."),
    .lesson = forward_lesson,
    .code = {PSEUDO, C, PYTHON},
    .call = {N_("place(#)"), "place(#, left)", "place(left)"},
    FORWARD_CHECKING,
};

/* ---- Minimum remaining values ---------------------------------------------------------------- */

static short_text mrv_lesson(const telling *t)
{
    const nq_state *s = t->state;
    if (s->step.event == NQ_EVENT_REMOVE || s->empty_row != NQ_NONE)
        return forward_lesson(t);
    const uint32_t next = s->rows[s->depth];
    return worded(
        _("Row %u comes next: it has the fewest squares left, %d. A tie goes to the top."),
        next + t->base, __builtin_popcountll(s->open[next]));
}

/* clang-format off */
static const char MRV_PSEUDO[] = N_(
    "b|place():\n"
    "s|  if full: return report()\n"
    "|  row = fewest(left)\n"
    "|  for col in left[row]:\n"
    "p|    queen[row] = col\n"
    "p|    strike(row, col)\n"
    "w|    if no row ran out:\n"
    "|      place()\n"
    "u|    undo(row, col)\n");

static const char MRV_C[] = C_HEAD C_STRIKE
    "-|/* The empty row with the fewest squares; the topmost on a tie. */\n"
    "-|int fewest(const squares *left) {\n"
    "-|  int best = -1;\n"
    "-|  for (int r = 0; r < N; r++)\n"
    "-|    if (queen[r] < 0 && (best < 0 || count(left, r) < count(left, best)))\n"
    "-|      best = r;\n"
    "-|  return best;\n"
    "-|}\n"
    "-|\n"
    C_PLACE("placed", "|  int row = fewest(&left);\n");

static const char MRV_PYTHON[] = PYTHON_PLACE(
    "|    row = min(left,\n"
    "|              key=lambda r: len(left[r]))\n");
/* clang-format on */

const method_words mrv_words = {
    .title = N_("minimum remaining values"),
    .summary = N_("Forward checking that always takes the row with the fewest squares left."),
    .lesson = mrv_lesson,
    .code = {MRV_PSEUDO, MRV_C, MRV_PYTHON},
    .call = {N_("place()"), "place(#, left)", "place(left)"},
    .picks_rows = true,
    FORWARD_CHECKING,
};
