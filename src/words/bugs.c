/* What is said of a bug that replaying has found, and how sure that is. */
#include "words/bugs.h"

const bug_words *words_of_bug(nq_bug bug)
{
    static const bug_words all[] = {
#define BUG(name, kind, changes, right, faulty, cause, mend) {cause, mend, faulty, right},
#include "base/bugs.h"
    };
    return &all[bug - 1];
}

/* The candidate after this one, or 0. */
static nq_bug next_candidate(const nq_diagnosis *d, nq_bug bug)
{
    const uint64_t later = d->candidates >> bug >> 1;
    return later ? bug + 1 + (nq_bug)__builtin_ctzll(later) : 0;
}

static bool parts_at(nq_bug bug, uint32_t size)
{
    nq_problem *problem = NULL;
    nq_run *run = NULL;
    if (nq_problem_new(size, &problem) == NQ_OK)
        nq_run_new(problem, nq_bug_method(bug), &run);
    while (run && !nq_run_state(run)->parted_at && nq_run_step(run))
        continue;
    const bool parts = !run || nq_run_state(run)->parted_at;
    nq_run_free(run);
    nq_problem_free(problem);
    return parts;
}

uint32_t bug_demo_size(nq_bug bug, const nq_diagnosis *d)
{
    enum { LEAST = 4, USUAL = 5, MOST = 8 }; /* every bug shows at the usual size */
    return d && d->size >= LEAST && d->size <= MOST && parts_at(bug, d->size) ? d->size : USUAL;
}

static short_text command_for(nq_bug bug, const nq_diagnosis *d)
{
    return worded("nqueens demo %u --bug %s", bug_demo_size(bug, d), nq_bug_name(bug));
}

/* A program that fills columns and leaves one out has, as its boards show it, an untried column. */
static const char *key_of(nq_bug bug, const nq_diagnosis *d)
{
    const nq_bug kind = nq_bug_kind(bug);
    return nq_bug_name(d->transposed && kind == NQ_BUG_UNTRIED_ROW ? NQ_BUG_UNTRIED_COLUMN : kind);
}

short_text bug_cause(nq_bug bug, const nq_diagnosis *d)
{
    if (d->bug == NQ_BUG_FIXED_SIZE)
        return worded(_("N is fixed at %u"), d->number);
    return worded(d->transposed ? _("%s (your program fills columns, so read column for row)")
                                : "%s",
                  _(words_of_bug(bug)->cause));
}

short_text diagnosis_summary(const nq_diagnosis *d)
{
    enum { MOST_LISTED = 3 };
    short_text names = {{0}};
    nq_bug bug = next_candidate(d, 0);
    if (d->bug || !bug)
        return bug ? bug_cause(bug, d) : names;
    for (int i = 0; bug && i < MOST_LISTED; i++, bug = next_candidate(d, bug))
        names = worded(i ? "%s, %s" : "%s%s", names.text, nq_bug_name(bug));
    return bug ? worded(_("perhaps %s or %d more"), names.text,
                        __builtin_popcountll(d->candidates) - MOST_LISTED)
               : worded(_("perhaps %s"), names.text);
}

short_text diagnosis_grounds(const nq_diagnosis *d)
{
    if (d->bug)
        return worded(
            d->by_total
                ? _("of the usual bugs only this one gives that total at N = %u; the boards would confirm it")
                : _("of the usual bugs only this one prints those boards at N = %u"),
            d->size);
    if (!next_candidate(d, next_candidate(d, 0)))
        return worded(_("one board is too little to be sure; printing every solution would tell"));
    if (d->boards_would_tell && d->telling_size)
        return worded(_("printing every board, or a run at N = %u, would narrow them down"),
                      d->telling_size);
    if (d->boards_would_tell)
        return worded(_("printing every board would narrow them down"));
    return d->telling_size ? worded(_("a run at N = %u would narrow them down"), d->telling_size)
                           : worded(_("they print the same at every small N, so look for each"));
}

void mend_write(nq_bug bug, text_sink out)
{
    const bug_words *words = words_of_bug(bug);
    sink_print(out, _("  the bug:  %s\n  textbook: %s\n  mend:     %s\n"), words->faulty_line,
               words->right_line, _(words->mend));
}

void diagnosis_write(const nq_diagnosis *d, text_sink out)
{
    const nq_bug first = next_candidate(d, 0);
    if (d->bug) {
        sink_print(out, _("likely bug: %s\n"), bug_cause(first, d).text);
        sink_print(out, _("  why:      %s\n"), diagnosis_grounds(d).text);
        mend_write(first, out);
        sink_print(out, _("  watch it: %s\n"), command_for(first, d).text);
    } else if (d->candidates) {
        sink_print(out, _("possible bugs, which give the same at N = %u:\n"), d->size);
        for (nq_bug bug = 0; (bug = next_candidate(d, bug));)
            sink_print(out, _("  %s: %s\n"), nq_bug_name(bug), bug_cause(bug, d).text);
        sink_print(out, "  %s\n", diagnosis_grounds(d).text);
        sink_print(out, _("  watch one: %s\n"), command_for(first, d).text);
    }
}

void diagnosis_json(const nq_diagnosis *d, json_writer *json)
{
    const nq_bug first = next_candidate(d, 0);
    if (!first)
        return;
    const language chosen = language_set(LANGUAGE_ENGLISH);
    json_open(json, "diagnosis", "{");
    if (d->bug)
        json_text(json, "bug", key_of(first, d));
    json_text(json, "message",
              worded("%s; %s", diagnosis_summary(d).text,
                     d->bug ? words_of_bug(first)->mend : diagnosis_grounds(d).text)
                  .text);
    json_open(json, "candidates", "[");
    uint64_t kinds = 0;
    for (nq_bug bug = 0; (bug = next_candidate(d, bug)); kinds |= UINT64_C(1) << nq_bug_kind(bug))
        if (!(kinds >> nq_bug_kind(bug) & 1))
            json_text(json, NULL, key_of(bug, d));
    json_close(json, "]");
    json_text(json, "evidence", d->by_total ? "total" : "boards");
    if (d->bug) {
        json_text(json, "line", words_of_bug(first)->faulty_line);
        json_text(json, "mend", words_of_bug(first)->right_line);
        json_text(json, "demo", command_for(first, d).text);
    }
    json_close(json, "}");
    language_set(chosen);
}
