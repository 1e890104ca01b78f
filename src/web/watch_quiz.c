/* The quiz: what a step could be, what it is, and why. */
#include "web/answer.h"

/* What a reason needs of the moment before its step. */
typedef struct earlier {
    uint32_t attacks, empty_row;
    uint32_t row, squares; /* the row whose turn it was, and how many it had left to try */
    bool full;
} earlier;

static short_text place_reason(const telling *t, const earlier *before)
{
    const method_words *words = words_of(t->state->method);
    const nq_square at = t->state->step.square;
    const uint32_t row = at.row + t->base, column = at.column + t->base;
    if (nq_problem_has_queen(t->problem, at))
        return worded(_("It was row %u's turn, and its queen is fixed."), row);
    if (words->tests_squares)
        return worded(_("The next square to test was %u,%u, and no queen attacks it."), row,
                      column);
    const short_text why_row =
        worded(words->picks_rows ? _("Row %u was chosen for having the fewest squares left.")
                                 : _("Row %u was the first empty row."),
               row);
    return worded(before->squares == 1
                      ? _("%s Column %u was its only square left to try.")
                      : _("%s Of its squares left to try, column %u was the first."),
                  why_row.text, column);
}

static short_text tree_reason(const telling *t, const earlier *before)
{
    const nq_step *step = &t->state->step;
    const uint32_t row = step->square.row + t->base, column = step->square.column + t->base;
    if (step->event == NQ_EVENT_PLACE)
        return place_reason(t, before);
    if (step->event == NQ_EVENT_SOLUTION)
        return worded(_("Every row had its queen, so the board was a solution."));
    if (step->line == NQ_LINE_BLOCKED)
        return worded(_("The next square to test was %u,%u, which is blocked."), row, column);
    if (step->event == NQ_EVENT_REJECT)
        return worded(_("The next square to test was %u,%u, which the queen at %u,%u attacks."),
                      row, column, step->attacker.row + t->base, step->attacker.column + t->base);
    if (before->full)
        return worded(_("The solution had been reported. To find more, the last queen must go."));
    if (before->empty_row != NQ_NONE)
        return worded(_("The queen at %u,%u left row %u with no square, so she could not stay."),
                      row, column, before->empty_row + t->base);
    return worded(_("Row %u had nothing left to try, so the last queen, at %u,%u, had to go."),
                  before->row + t->base, row, column);
}

static short_text local_reason(const telling *t, const earlier *before)
{
    const nq_state *s = t->state;
    const uint32_t was = before->attacks, is = s->attacks;
    if (s->step.event == NQ_EVENT_RESTART)
        return worded(_("It was stuck, with no move that it may make, and had a restart left."));
    if (s->population)
        return worded(_("Children replace all their parents, for better or worse. The fittest "
                        "board's attacking pairs: %u before, %u now."),
                      was, is);
    if (s->change > 0)
        return worded(s->step.event == NQ_EVENT_MOVE
                          ? _("The random move was worse by %d. Chance decides such a move, and "
                              "at %.1f%% this one was taken.")
                          : _("The random move was worse by %d. Chance decides such a move, and "
                              "at %.1f%% this one was declined."),
                      s->change, 100 * s->chance);
    const char *rule =
        nq_method_setting(s->method, "temperature")
            ? _("The random move was no worse, and such a move is always taken.")
        : !nq_method_setting(s->method, "sideways")
            ? _("She takes the least attacked square of her row, which may be her own, so it "
                "never gets worse.")
        : is < was ? _("There was a better board one move away, and the best move is always taken.")
                   : _("No move was better, but one was as good, and it may still go sideways.");
    return worded(_("%s Attacking pairs: %u before, %u now."), rule, was, is);
}

static void write_choices(const telling *t)
{
    const nq_method *method = t->state->method;
    const bool local = method->local;
    const struct {
        const char *name;
        bool possible;
    } outcomes[] = {{"place", !local},
                    {"reject", words_of(method)->tests_squares},
                    {"remove", !local},
                    {"solution", !local},
                    {"better", local},
                    {"same", local},
                    {"worse", local},
                    {"decline", nq_method_setting(method, "temperature") != NULL},
                    {"restart", nq_run_get(t->run, "restarts") > 0}};
    json_open(answer, "choices", "[");
    for (size_t i = 0; i < sizeof outcomes / sizeof *outcomes; i++)
        if (outcomes[i].possible)
            json_text(answer, NULL, outcomes[i].name);
    json_close(answer, "]");
}

static const char *outcome_of(const nq_state *s, const earlier *before)
{
    static const char *const events[NQ_EVENT_QUIT + 1] = {
        [NQ_EVENT_REJECT] = "reject",   [NQ_EVENT_PLACE] = "place",
        [NQ_EVENT_REMOVE] = "remove",   [NQ_EVENT_SOLUTION] = "solution",
        [NQ_EVENT_DECLINE] = "decline", [NQ_EVENT_RESTART] = "restart"};
    if (events[s->step.event])
        return events[s->step.event];
    return s->attacks < before->attacks   ? "better"
           : s->attacks > before->attacks ? "worse"
                                          : "same";
}

/* Takes the next step, and writes the question that it answers. */
static void write_question(const char *key, search *opened)
{
    const telling t = search_telling(opened);
    const nq_state *s = t.state;
    earlier before = {s->attacks, s->empty_row, .full = s->depth == s->size};
    if (!s->method->local && !before.full) {
        before.row = s->rows[s->depth];
        before.squares = (uint32_t)__builtin_popcountll(s->open[before.row]);
    }
    search_seek(opened, s->steps + 1);
    json_open(answer, key, "{");
    write_choices(&t);
    json_text(answer, "answer", outcome_of(s, &before));
    /* Where squares are tested one by one, the place would be no question. */
    if (s->step.event == NQ_EVENT_PLACE && !words_of(s->method)->tests_squares)
        json_pair(answer, "square", s->step.square.row, s->step.square.column);
    json_text(answer, "reason", (s->method->local ? local_reason : tree_reason)(&t, &before).text);
    json_close(answer, "}");
}

void write_quiz(search *s)
{
    const nq_state *now = s->playback->state;
    if (now->steps) {
        search_seek(s, now->steps - 1);
        write_question("asked", s);
    }
    if (!now->ending) {
        write_question("question", s);
        playback_cancel(s->playback);
    }
}
