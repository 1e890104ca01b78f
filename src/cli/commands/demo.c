/* nqueens demo: watch the search, step by step. */
#include "cli/args/recipe.h"
#include "cli/commands/commands.h"
#include "cli/terminal/screen.h"
#include "demo/svg/pictures.h"
#include "platform/console.h"
#include "platform/folders.h"
#include "words/bugs.h"
#include "words/rules.h"

#include <errno.h>
#include <strings.h>

enum { MOST_WAIT = 3600000 };

static const option METHOD_OPTION = {"method", N_("how to search (default backtrack)"),
                                     TAKES_CHOICE(METHOD_NAMES)};
static const char *const BUG_NAMES[] = {
#define BUG(name, ...) #name,
#include "base/bugs.h"
    NULL};
static const option BUG_OPTION = {"bug", N_("play a usual bug; '--bug list' names them"),
                                  TAKES_TEXT("NAME"), .choices = BUG_NAMES};
static const option CODE_OPTION = {"code", N_("what the code is written in (default pseudocode)"),
                                   TAKES_CHOICE(WORDS("pseudocode", "c", "python"))};
static const option LISTING_OPTION = {"listing", N_("print that code, as a whole program"),
                                      TAKES_NOTHING};
static const option TRY_OPTION = {"try", N_("open ready for you to place the queens"),
                                  TAKES_NOTHING};
static const option HIDE_COUNT_OPTION = {
    "hide-count", N_("do not say there how many solutions remain"), TAKES_NOTHING};
static const option ENGINE_OPTION = {"engine",
                                     N_("whose steps and code to show (default recursive)"),
                                     TAKES_CHOICE(WORDS("recursive", "stack", "both"))};
static const option VIEW_OPTION = {"view", N_("the view to open with or export (default code)"),
                                   TAKES_CHOICE(WORDS("code", "tree", "solutions", "chart"))};
static const option PAUSED_OPTION = {"paused", N_("open paused"), TAKES_NOTHING};
static const option STEP_OPTION = {"step", N_("begin at step K; with --export, a still of it"),
                                   TAKES_NUMBER("K", 0, INT64_MAX)};
static const option LIMIT_OPTION = {"limit", N_("stop at the Mth solution"),
                                    TAKES_NUMBER("M", 1, INT64_MAX)};
static const option DELAY_OPTION = {"delay", N_("wait after a step (default 500; classic 100)"),
                                    TAKES_NUMBER("MS", 0, MOST_WAIT)};
static const option PAUSE_OPTION = {"pause", N_("rest at a solution (default 2000; classic 3000)"),
                                    TAKES_NUMBER("MS", 0, MOST_WAIT)};
static const option ASCII_OPTION = {"ascii", N_("draw with ASCII alone"), TAKES_NOTHING};
static const option CLASSIC_OPTION = {"classic", N_("play the plain console animation"),
                                      TAKES_NOTHING};
static const option TRACE_OPTION = {"trace", N_("print a line for each step"), TAKES_NOTHING};
static const option JSON_OPTION = {"json", N_("print the trace as JSON Lines"), TAKES_NOTHING};
static const option EXPORT_OPTION = {"export", N_("save the animation, up to the first solution"),
                                     TAKES_FILE("FILE.svg")};
static const option TREE_OPTION = {"tree", N_("save a picture of the search tree"),
                                   TAKES_FILE("FILE.svg")};

/* ---- The trace: a line for each step, in words or as JSON ------------------------------------ */

/* False once stdout has failed. */
static bool print_step(const telling *t, gathered *json)
{
    if (json)
        step_object(t, NULL, &(json_writer){.out = {gather, json}});
    else
        printf("%llu. %s\n", (unsigned long long)t->state->steps, trace_words(t).text);
    return !ferror(stdout) || output_flush();
}

static exit_status demo_trace(const demo *d, nq_run *run, bool json)
{
    const telling t = telling_of(d, run);
    const nq_state *s = t.state;
    gathered line = {.out = stream_sink(stdout)};
    if (!json && d->step == 0 && has_full_board(s))
        print_step(&t, NULL); /* the board that it starts from */
    while (!is_at_limit(d, s) && nq_run_advance(run, s->steps < d->step ? d->step - s->steps : 1)) {
        if (s->steps >= d->step && !print_step(&t, json ? &line : NULL))
            return exit_status_for(NQ_STOPPED);
        if (!json && at_parting(s)) {
            puts(lesson_words(&t).text);
            mend_write(s->method->bug, stream_sink(stdout));
        }
    }
    if (!json && s->ending && !at_parting(s))
        puts(ending_words(&t).text);
    else if (!json && limit_reached(d, s))
        printf(_("Stopped at the limit. Solutions so far: %llu.\n"),
               (unsigned long long)s->solutions);
    return exit_status_for(s->ending ? NQ_OK : NQ_STOPPED);
}

/* ---- The well-known console animation -------------------------------------------------------- */

#define CLEAR_SCREEN "\033[H\033[2J"
#define HOME "\033[H"
#define ERASE_BELOW "\033[J"

/* One write that covers the last frame, so nothing flickers. The cursor is never hidden, which
 * leaves nothing to restore however the program is stopped or suspended. */
static void print_frame(const demo *d, const nq_state *s, const char *title, bool in_place)
{
    char frame[sizeof(short_text) + (size_t)DEMO_MOST_SIZE * (2 * DEMO_MOST_SIZE + 1) + 16];
    char *end = frame + sprintf(frame, "%s%s\n", in_place ? HOME : "", title);
    for (nq_square at = {0, 0}; at.row < d->size; at.row++) {
        for (at.column = 0; at.column < d->size; at.column++) {
            const bool queen =
                s->columns[at.row] == at.column || nq_problem_has_queen(d->problem, at);
            *end++ = (char)(queen ? '#' : nq_problem_has_block(d->problem, at) ? 'x' : '.');
            *end++ = ' ';
        }
        *end++ = '\n';
    }
    if (in_place)
        end += sprintf(end, ERASE_BELOW);
    fwrite(frame, 1, (size_t)(end - frame), stdout);
}

static bool rest(bool in_place, uint32_t milliseconds)
{
    if (!in_place)
        return !ferror(stdout) || output_flush();
    if (!output_flush())
        return false;
    console_sleep(milliseconds);
    return !console_stop_status();
}

static exit_status demo_classic(const demo *d, nq_run *run)
{
    const telling t = telling_of(d, run);
    const nq_state *s = t.state;
    const bool in_place = console_is_terminal(stdout), local = s->method->local;
    const short_text title = d->size == 8 ? worded(_("Eight queens, animated:"))
                                          : worded(_("%u queens, animated:"), d->size);
    if (in_place) {
        console_defer_stops();
        fputs(CLEAR_SCREEN, stdout);
    }
    bool goes_on = true;
    do {
        if (local ? s->step.event != NQ_EVENT_DECLINE && s->ending != NQ_ENDING_IMPOSSIBLE
                  : s->step.event == NQ_EVENT_PLACE) {
            print_frame(d, s, title.text, in_place);
            goes_on = rest(in_place, d->delay);
        } else if (s->step.event == NQ_EVENT_SOLUTION) {
            printf("Case %llu.\n", (unsigned long long)s->solutions);
            goes_on = !limit_reached(d, s) && rest(in_place, d->pause);
        }
    } while (goes_on && nq_run_step(run));
    if (goes_on && local)
        puts(ending_words(&t).text);
    else if (goes_on)
        printf("The total case of %s queen problem is %llu\n",
               d->size == 8 ? "eight" : worded("%u", d->size).text,
               (unsigned long long)s->solutions);
    else if (console_stop_status())
        putchar('\n'); /* the prompt would follow the echoed ^C */
    return exit_status_for(goes_on ? NQ_OK : NQ_STOPPED);
}

/* ---- Pictures, which are checked before any file is touched ---------------------------------- */

/* `source` is the file that the board was read from, or NULL. */
static void check(const char *path, const char *source, const demo *d, demo_view view, bool still)
{
    static const char *const others[] = {"apng", "avif", "bmp", "emf",  "eps",  "gif",  "heic",
                                         "ico",  "jpeg", "jpg", "jxl",  "mp4",  "pdf",  "png",
                                         "ps",   "svgz", "tif", "tiff", "webm", "webp", "wmf"};
    if (source && strcmp(path, "-") != 0 && is_same_file(source, path))
        refuse(_("'%s' is the board that was read: save to another file"), printable(path).text);
    const char *dot = strrchr(path, '.');
    for (size_t i = 0; dot && i < sizeof others / sizeof *others; i++)
        if (strcasecmp(dot + 1, others[i]) == 0)
            refuse(
                _("'%s': only SVG can be written. Save a.svg, with --step K for a still, and convert that: 'rsvg-convert a.svg -o a.png' (add '-f pdf' for PDF), or ImageMagick's 'magick a.svg a.gif'"),
                printable(path).text);
    short_text why;
    const nq_status status = picture_check(d, view, still, &why);
    if (status == NQ_ERROR_ARGUMENT)
        refuse("%s", why.text);
    succeed(status);
}

static exit_status save(const char *path, const demo *d, demo_view view, bool still)
{
    if (strcmp(path, "-") == 0)
        return exit_status_for(picture_write(d, view, still, stream_sink(stdout)));
    saving file;
    if (save_begin(&file, path)) {
        file.incomplete = picture_write(d, view, still, stream_sink(file.stream)) != NQ_OK;
        if (save_finish(&file))
            return STATUS_DONE;
    }
    const char *cause = strerror(errno);
    return fail(STATUS_UNFINISHED, _("cannot write '%s': %s"), printable(path).text, cause);
}

static exit_status demo_export(const arguments *args, const demo *d)
{
    const char *view_path = option_text(args, &EXPORT_OPTION);
    const char *tree_path = option_text(args, &TREE_OPTION);
    const char *source = option_text(args, &BOARD_OPTION);
    const bool still = option_given(args, &STEP_OPTION);
    if (view_path && tree_path &&
        (strcmp(view_path, tree_path) == 0 || is_same_file(view_path, tree_path)))
        refuse(_("--export and --tree both name '%s'"), printable(tree_path).text);
    if (view_path)
        check(view_path, source, d, d->view, still);
    if (tree_path)
        check(tree_path, source, d, VIEW_TREE, false);
    if (view_path)
        require(save(view_path, d, d->view, still));
    return tree_path ? save(tree_path, d, VIEW_TREE, false) : STATUS_DONE;
}

/* ---- Choosing among them --------------------------------------------------------------------- */

static void refuse_mixtures(const arguments *args)
{
    /* The first of each row goes with none of the others. */
    static const option *const clashes[][9] = {
        {&CLASSIC_OPTION, &TRACE_OPTION, &JSON_OPTION, &EXPORT_OPTION, &TREE_OPTION, &STEP_OPTION,
         &PAUSED_OPTION, &VIEW_OPTION},
        {&TRACE_OPTION, &EXPORT_OPTION, &TREE_OPTION},
        {&JSON_OPTION, &EXPORT_OPTION, &TREE_OPTION},
        {&TRY_OPTION, &CLASSIC_OPTION, &TRACE_OPTION, &JSON_OPTION, &EXPORT_OPTION, &TREE_OPTION,
         &STEP_OPTION, &LISTING_OPTION},
        {&LISTING_OPTION, &CLASSIC_OPTION, &TRACE_OPTION, &JSON_OPTION, &EXPORT_OPTION,
         &TREE_OPTION},
        {&LISTING_OPTION, &QUEEN_OPTION, &BLOCK_OPTION, &BOARD_OPTION, &START_OPTION},
        {&BUG_OPTION, &METHOD_OPTION, &ENGINE_OPTION, &CODE_OPTION, &TRY_OPTION, &QUEEN_OPTION,
         &BLOCK_OPTION, &BOARD_OPTION}};
    for (size_t i = 0; i < sizeof clashes / sizeof *clashes; i++)
        for (size_t other = 1; clashes[i][other]; other++)
            options_exclude(args, clashes[i][0], clashes[i][other]);
    if (!option_given(args, &EXPORT_OPTION))
        options_exclude(args, &TREE_OPTION, &STEP_OPTION);
}

static void refuse_for_method(const arguments *args, const nq_method *method)
{
    const bool wants_tree = option_given(args, &TREE_OPTION);
    const demo_view view = wants_tree && (method->local || method->bug)
                               ? VIEW_TREE
                               : (demo_view)option_number(args, &VIEW_OPTION, VIEW_CODE);
    if (!has_view(method, view))
        refuse(method->bug ? _("%s is a faulty search, whose only view is code, not %s")
               : method->local
                   ? _("%s is a local search, whose views are code and chart, not %s")
                   : _("%s is a tree search, whose views are code, tree and solutions, not %s"),
               method->name, VIEW_OPTION.choices[view]);
    if (option_number(args, &ENGINE_OPTION, ENGINE_RECURSIVE) != ENGINE_RECURSIVE &&
        !has_engines(method))
        refuse(_("--%s is only for --method %s"), ENGINE_OPTION.name, "backtrack");
    if (option_given(args, &max_steps_option) && !method->local)
        refuse(_("--max-steps is for local searches; --limit stops %s"), method->name);
    if (option_given(args, &LISTING_OPTION) &&
        option_number(args, &ENGINE_OPTION, 0) == ENGINE_BOTH)
        refuse(_("--listing prints one program: use --engine recursive or stack"));
}

/* The forms that go once through a run, to stdout. */
static exit_status print(const arguments *args, const demo *d)
{
    nq_run *run;
    succeed(recipe_run(&d->recipe, d->problem, &run));
    exit_status status = STATUS_DONE;
    const telling t = telling_of(d, run);
    if (option_given(args, &LISTING_OPTION))
        listing_write(&t, d->engine, d->code, stream_sink(stdout));
    else if (option_given(args, &CLASSIC_OPTION))
        status = demo_classic(d, run);
    else
        status = demo_trace(d, run, option_given(args, &JSON_OPTION));
    nq_run_free(run);
    return status;
}

static exit_status show(const arguments *args, const nq_problem *problem, recipe chosen)
{
    const bool classic = option_given(args, &CLASSIC_OPTION);
    const demo d = {.problem = problem,
                    .size = nq_problem_size(problem),
                    .base = arguments_base(args),
                    .recipe = chosen,
                    .code = (code_language)option_number(args, &CODE_OPTION, CODE_PSEUDO),
                    .engine = (demo_engine)option_number(args, &ENGINE_OPTION, ENGINE_RECURSIVE),
                    .view = (demo_view)option_number(args, &VIEW_OPTION, VIEW_CODE),
                    .step = option_number(args, &STEP_OPTION, 0),
                    .limit = option_number(args, &LIMIT_OPTION, 0),
                    .delay = (uint32_t)option_number(args, &DELAY_OPTION, classic ? 100 : 500),
                    .pause = (uint32_t)option_number(args, &PAUSE_OPTION, classic ? 3000 : 2000),
                    .paused = option_given(args, &PAUSED_OPTION),
                    .ascii = option_given(args, &ASCII_OPTION),
                    .color = arguments_color(args, stdout),
                    .trying = option_given(args, &TRY_OPTION),
                    .count_hidden = option_given(args, &HIDE_COUNT_OPTION),
                    .language_chosen = option_given(args, &LANG_OPTION)};
    if (option_given(args, &EXPORT_OPTION) || option_given(args, &TREE_OPTION))
        return demo_export(args, &d);
    if (d.trying && !console_is_terminal(stdout))
        refuse(_("--try needs a terminal"));
    if (classic || option_given(args, &JSON_OPTION) || option_given(args, &TRACE_OPTION) ||
        option_given(args, &LISTING_OPTION) || !console_is_terminal(stdout))
        return print(args, &d);
    return demo_full_screen(&d);
}

static exit_status list_bugs(void)
{
    for (nq_bug bug = 1; nq_bug_name(bug); bug++)
        printf("%-25s %s\n", nq_bug_name(bug), _(words_of_bug(bug)->cause));
    return STATUS_DONE;
}

/* A name may be typed with dashes, as options are. */
static nq_bug bug_typed(const char *text)
{
    short_text name = worded("%s", text);
    for (char *dash = name.text; (dash = strchr(dash, '-'));)
        *dash = '_';
    return nq_bug_named(name.text);
}

static exit_status run_demo(const arguments *args)
{
    const char *bug_text = option_text(args, &BUG_OPTION);
    if (bug_text && strcmp(bug_text, "list") == 0)
        return list_bugs();
    const nq_method *method = bug_text
                                  ? nq_bug_method(bug_typed(bug_text))
                                  : nq_method_at((size_t)option_number(args, &METHOD_OPTION, 0));
    if (!method)
        refuse(_("no bug is called '%s'; 'nqueens demo --bug list' names them"),
               printable(bug_text).text);
    refuse_mixtures(args);
    refuse_for_method(args, method);
    stated_run stated;
    run_from_arguments(args, (const nq_method *const[]){method, NULL}, DEMO_MOST_SIZE, &stated);
    const nq_rules rules = nq_problem_rules(stated.problem);
    if (!nq_method_takes(method, stated.problem))
        refuse("%s", method_refusal(method, stated.problem).text);
    if (option_given(args, &LISTING_OPTION) && rules != NQ_RULES_QUEENS)
        refuse("%s", rules_refusal("--listing", rules).text);
    problem_say_conflict(args, stated.problem);
    stated.recipe.method = method;
    const exit_status status = show(args, stated.problem, stated.recipe);
    nq_problem_free(stated.problem);
    return status;
}

const command DEMO_COMMAND = {
    .name = "demo",
    .operands = "[N]",
    .summary = N_("watch the search, step by step"),
    .details = N_("Shows a search at work, for N from 1 to 32, and explains every step.\n"
                  "On the screen, ? lists the keys. Off a terminal it prints the trace.\n"
                  "\n"
                  "Examples:\n"
                  "  nqueens demo 4 --paused --engine both    recursion beside a stack\n"
                  "  nqueens demo --method hill --paused      hill climbing, move by move\n"
                  "  nqueens demo --bug abs_index             a usual bug, up to its first slip\n"
                  "  nqueens demo --board p.txt --try         solve a puzzle yourself\n"
                  "  nqueens demo --classic                   the plain console animation\n"
                  "  nqueens demo 4 --trace                   every step in words\n"
                  "  nqueens demo 6 --export six.svg          an animation for a slide\n"
                  "  nqueens demo 4 --tree tree.svg           the textbook's search tree"),
    .options = OPTIONS(&METHOD_OPTION, &BUG_OPTION, &ENGINE_OPTION, &CODE_OPTION, &VIEW_OPTION,
                       &TRY_OPTION, &HIDE_COUNT_OPTION, &PAUSED_OPTION, &STEP_OPTION, &LIMIT_OPTION,
                       &DELAY_OPTION, &PAUSE_OPTION, &ASCII_OPTION, &CLASSIC_OPTION, &TRACE_OPTION,
                       &JSON_OPTION, &EXPORT_OPTION, &TREE_OPTION, &LISTING_OPTION,
                       RECIPE_OPTIONS PROBLEM_OPTIONS),
    .run = run_demo,
};
