/* The words and the code of the faulty searches. */
#include "words/bugs.h"
#include "words/methods/programs.h"

static short_text step(const telling *t)
{
    const nq_state *s = t->state;
    const nq_square at = s->step.square, queen = s->step.attacker;
    const uint32_t row = at.row + t->base, column = at.column + t->base;
    switch (s->step.event) {
    case NQ_EVENT_QUIT:
        return at.row < s->size && at.column < s->size
                   ? worded(_("The search stops."))
                   : worded(_("It goes on to row %u, column %u, which is off the board."), row,
                            column);
    case NQ_EVENT_SOLUTION:
        return worded(s->mirrors ? _("It prints %s and its mirror image. Boards so far: %llu.")
                                 : _("It prints %s. Boards so far: %llu."),
                      board_words(t).text, (unsigned long long)s->solutions);
    case NQ_EVENT_REMOVE:
        return worded(_("It goes back to row %u, and takes back the queen at %u,%u."), row, row,
                      column);
    case NQ_EVENT_PLACE:
        if (s->step.line)
            return worded(_("It places a queen at %u,%u, though the queen at %u,%u attacks her."),
                          row, column, ROW_COLUMN(queen, t->base));
        break;
    default:
        if (same_square(queen, at) && at.row == 0)
            return worded(_("It refuses %u,%u, though no queen stands on the board."), row, column);
        if (s->columns[queen.row] != queen.column)
            return worded(_("It refuses %u,%u because of the queen at %u,%u, who has gone."), row,
                          column, ROW_COLUMN(queen, t->base));
        if (!nq_attack(queen, at))
            return worded(
                _("It refuses %u,%u because of the queen at %u,%u, who does not attack it."), row,
                column, ROW_COLUMN(queen, t->base));
    }
    return words_of(nq_method_at(0))->step(t);
}

short_text parting_words(const telling *t)
{
    const nq_step *own = &t->state->step, *right = &t->state->right_step;
    const uint32_t row = right->square.row + t->base, column = right->square.column + t->base;
    const bool same = same_square(own->square, right->square);
    if (same && own->event == right->event)
        return worded(_("The right search takes this step too, but here the output goes wrong."));
    switch (right->event) {
    case NQ_EVENT_REJECT:
        return worded(same ? _("Here it leaves the right search, which refuses %u,%u.")
                           : _("Here it leaves the right search, which tries %u,%u next."),
                      row, column);
    case NQ_EVENT_PLACE:
        return worded(_("Here it leaves the right search, which places a queen at %u,%u."), row,
                      column);
    case NQ_EVENT_REMOVE:
        return worded(_("Here it leaves the right search, which takes back the queen at %u,%u."),
                      row, column);
    case NQ_EVENT_SOLUTION:
        return worded(_("Here it leaves the right search, which prints a solution."));
    default:
        return worded(_("Here it leaves the right search, which has ended."));
    }
}

static short_text lesson(const telling *t)
{
    const nq_state *s = t->state;
    if (at_parting(s))
        return worded(_("%s The bug: %s."), parting_words(t).text,
                      _(words_of_bug(s->method->bug)->cause));
    return s->parted_at ? worded(_("It left the right search at step %llu."),
                                 (unsigned long long)s->parted_at)
                        : worded(_("So far the right search does the same."));
}

static void parting_json(const telling *t, json_writer *json)
{
    words_of(nq_method_at(0))->json(t, json);
    if (at_parting(t->state))
        json_text(json, "bug", t->state->method->name);
}

const method_words faulty_words = {
    .title = N_("backtracking with a bug"),
    .summary = N_("This search has a bug. Watch for the first step that is wrong."),
    .step = step,
    .lesson = lesson,
    .tests_squares = true,
    .json = parting_json,
};

/* clang-format off */
#define HEAD \
    "-|#include <stdio.h>\n" \
    "-|#include <stdlib.h>\n" \
    "-|#include <string.h>\n" \
    "-|\n" \
    "-|#define MOST 34\n" \
    "-|#define max(a, b) ((a) > (b) ? (a) : (b))\n" \
    "-|int asked = @n@, N = @n@, queen[MOST]; /* each row's column, from 0 */\n" \
    "-|\n" \
    "-|void print(const int *board, int mirrored) {\n" \
    "-|  for (int row = 0; row < N; row++)\n" \
    "-|    printf(\"%d%c\", (mirrored ? N - 1 - board[row] : board[row]) + `0`1`,\n" \
    "-|           row < N - 1 ? ' ' : '\\n');\n" \
    "-|}\n"

#define REPORT "-|void report(void) { print(queen, 0); }\n"

#define SAFE(tag) \
    tag "|int safe(int row, int col) {\n" \
    tag "|  for (int r = 0; r < row; r++) {\n" \
    tag "|    int c = queen[r];\n" \
    tag "|    if (c == col) return 0;\n" \
    tag "|    if (abs(c - col) == row - r) return 0;\n" \
    tag "|  }\n" \
    tag "|  return 1;\n" \
    tag "|}\n"

#define PLACE \
    "b|void place(int row) {\n" \
    "s|  if (row == N) report();\n" \
    "|  else for (int col = 0; col < N; col++) {\n" \
    "|    queen[row] = col;\n" \
    "r|    if (!safe(row, col)) continue;\n" \
    "pu|    place(row + 1);\n" \
    "|  }\n" \
    "|}\n"

#define MAIN "-|int main(void) { place(0); }\n"

/* A bug changes the first of these that shows its line. */
static const char *const PROGRAMS[] = {
    HEAD REPORT SAFE("") PLACE MAIN,

    HEAD REPORT SAFE("-") PLACE
    "|int main(void) {\n"
    "|  N = asked;\n"
    "|  place(0);\n"
    "|}\n",

    HEAD REPORT SAFE("-") PLACE
    "|int main(void) {\n"
    "|  int first;\n"
    "|  for (first = 0; first < N; first++) {\n"
    "|    queen[0] = first;\n"
    "|    place(1);\n"
    "|  }\n"
    "|}\n",

    HEAD
    "-|enum { ALONE, MIRRORED } way;\n"
    "-|void report(void) { print(queen, 0); if (way == MIRRORED) print(queen, 1); }\n"
    SAFE("-") PLACE
    "-|void start(int col, int how) { queen[0] = col; way = how; place(1); }\n"
    "|int main(void) {\n"
    "|  for (int col = 0; col < N / 2; col++)\n"
    "|    start(col, MIRRORED);\n"
    "|  if (N % 2) start(N / 2, ALONE);\n"
    "|}\n",

    HEAD
    "-|int *saved[1 << 20], count;\n"
    "-|int *copy(int *board) { return memcpy(malloc(sizeof queen), board, sizeof queen); }\n"
    "|void report(void) {\n"
    "s|  saved[count++] = copy(queen);\n"
    "|}\n"
    SAFE("-") PLACE
    "-|int main(void) { place(0); for (int i = 0; i < count; i++) print(saved[i], 0); }\n",

    HEAD
    "-|int grid[MOST][MOST], used[MOST];\n"
    "-|void report(void) {\n"
    "-|  for (int i = 0; i < N * N; i++)\n"
    "-|    printf(i % N < N - 1 ? \"%c\" : \"%c\\n\", grid[i / N][i % N] ? 'Q' : '.');\n"
    "-|  puts(\"\");\n"
    "-|}\n"
    "|int down[2 * MOST], up[2 * MOST];\n"
    "b|void place(int row) {\n"
    "s|  if (row == N) report();\n"
    "|  else for (int col = 0; col < N; col++) {\n"
    "|    int d = row - col + N - 1;\n"
    "|    int a = row + col;\n"
    "r|    if (used[col]) continue;\n"
    "r|    if (down[d] || up[a]) continue;\n"
    "p|    used[col] = down[d] = up[a] = 1;\n"
    "p|    grid[row][col] = 1;\n"
    "p|    place(row + 1);\n"
    "u|    grid[row][col] = 0;\n"
    "u|    used[col] = down[d] = up[a] = 0;\n"
    "|  }\n"
    "|}\n"
    "|int main(void) { place(0); }\n",

    HEAD REPORT
    "|int safe(int row, int col) {\n"
    "|  int down = 0, up = 0;\n"
    "|  for (int r = 0; r < row; r++) {\n"
    "|    if (queen[r] == col) return 0;\n"
    "|    down |= r - queen[r] == row - col;\n"
    "|    up |= r + queen[r] == row + col;\n"
    "|  }\n"
    "|  return !(down || up);\n"
    "|}\n"
    PLACE MAIN,

    HEAD REPORT SAFE("-")
    "|int main(void) {\n"
    C_STACK_LOOP,
};
/* clang-format on */

const char *bug_program(nq_bug bug, const char **line)
{
    for (const char *const *program = PROGRAMS;; program++)
        for (*line = *program; **line; *line = strchr(*line, '\n') + 1) {
            const char *piece = strstr(*line, words_of_bug(bug)->right_line);
            if (**line != '-' && piece && piece < strchr(*line, '\n'))
                return *program;
        }
}
