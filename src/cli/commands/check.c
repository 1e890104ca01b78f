/* nqueens check: a verdict for each file, in words or as JSON. */
#include "cli/commands/commands.h"
#include "platform/console.h"
#include "words/bugs.h"

#include <string.h>

enum {
    SHOWN_OF_A_KIND = 3,
    MISSING_IN_JSON = 100,
    KINDS = NQ_REASON_NO_BOARD + NQ_LINE_REGION + 1
};

const option DEMAND_ALL_OPTION = {"all", N_("demand every solution, exactly once"), TAKES_NOTHING};
const option DEMAND_UNIQUE_OPTION = {"unique", N_("like --all, but one of each family"),
                                     TAKES_NOTHING};
const option DEMAND_TOTAL_OPTION = {"total", N_("demand that the true count is stated"),
                                    TAKES_NOTHING};
const option REPEATS_OPTION = {"allow-repeats", N_("let a board come again, as in a random sample"),
                               TAKES_NOTHING};
const option NOTATION_OPTION = {"notation", N_("read boards in this notation alone"),
                                TAKES_CHOICE(NOTATION_NAMES)};
const option TRANSPOSED_OPTION = {"transpose", N_("the files' rows are the problem's columns"),
                                  TAKES_NOTHING};
static const option SIZE_OPTION = {"size", N_("the boards' size (default: the boards' own)"),
                                   TAKES_NUMBER("N", 1, NQ_MAX_SIZE)};
static const option FAULTS_OPTION = {"every-fault", N_("show every fault, not a few of each kind"),
                                     TAKES_NOTHING};
static const option JSON_OPTION = {"json", N_("print one JSON object for each file"),
                                   TAKES_NOTHING};

static uint32_t demand_flags(const arguments *args, const fault_context *wording)
{
    uint32_t flags =
        option_given(args, &DEMAND_ALL_OPTION) || wording->by_family ? NQ_CHECK_ALL : 0;
    flags |= option_given(args, &DEMAND_TOTAL_OPTION) ? NQ_CHECK_TOTAL : 0;
    flags |= option_given(args, &TRANSPOSED_OPTION) ? NQ_CHECK_TRANSPOSED : 0;
    flags |= option_given(args, &REPEATS_OPTION) ? NQ_CHECK_REPEATS : 0;
    flags |= wording->notation ? NQ_CHECK_NOTATION(option_number(args, &NOTATION_OPTION, 0)) : 0;
    if (option_given(args, &BASE_OPTION))
        flags |= wording->base ? NQ_CHECK_FROM_1 : NQ_CHECK_FROM_0;
    return flags;
}

void demands_from_arguments(const arguments *args, const char *size_text, demands *wanted)
{
    const given_option *notation = option_given(args, &NOTATION_OPTION);
    *wanted = (demands){.wording = {.base = arguments_base(args),
                                    .by_family = option_given(args, &DEMAND_UNIQUE_OPTION) != NULL,
                                    .notation = notation ? NOTATION_NAMES[notation->number] : NULL,
                                    .encoding = option_text(args, &ENCODING_OPTION)}};
    wanted->flags = demand_flags(args, &wanted->wording);
    if (wanted->flags & NQ_CHECK_ALL && wanted->flags & NQ_CHECK_REPEATS)
        refuse(_("--allow-repeats cannot be used with --all or --unique"));
    wanted->options = arguments_options(args, NULL, NULL);
    nq_options_set_unique(wanted->options, wanted->wording.by_family);
    if (!size_text && !option_given(args, &BOARD_OPTION))
        return;
    wanted->wording.problem = wanted->problem =
        problem_from_arguments(args, size_text, NQ_MAX_SIZE);
    require(problem_check_empty(args, &DEMAND_UNIQUE_OPTION, wanted->problem));
    const nq_fault why = {.reason = NQ_REASON_TOO_LARGE,
                          .found = nq_problem_size(wanted->problem),
                          .wanted = NQ_MAX_ALL_SIZE};
    if (wanted->flags & (NQ_CHECK_ALL | NQ_CHECK_TOTAL) && why.found > why.wanted)
        refuse("%s", fault_text(&why, &wanted->wording).text);
}

void demands_free(demands *wanted)
{
    nq_options_free(wanted->options);
    nq_problem_free(wanted->problem);
}

typedef struct check_job {
    const arguments *args;
    demands wanted;
    input in;
    nq_verdict verdict;
    uint64_t counts[KINDS];
    nq_fault unshown[KINDS];            /* the first of each kind */
    uint32_t repeated[NQ_MAX_ALL_SIZE]; /* the columns of one of those */
} check_job;

static size_t kind_of(const nq_fault *fault)
{
    return fault->reason == NQ_REASON_ATTACK ? NQ_REASON_NO_BOARD + fault->attack : fault->reason;
}

/* Writes whole lines, each after the file's name. */
typedef struct named_lines {
    const check_job *work;
    FILE *stream;
    const char *color;
    bool is_within;
} named_lines;

static bool write_named(const char *bytes, size_t length, void *context)
{
    named_lines *out = context;
    for (const char *at = bytes; at < bytes + length; at++) {
        if (!out->is_within)
            fprintf(out->stream, "%s%s: %s", out->stream == stderr ? "nqueens: " : "",
                    out->work->in.name.text, out->color);
        out->is_within = *at != '\n';
        fputs(out->is_within || !*out->color ? "" : "\033[0m", out->stream);
        fputc(*at, out->stream);
    }
    return true;
}

static void put_line(named_lines *out, short_text line)
{
    write_named(line.text, strlen(line.text), out);
    write_named("\n", 1, out);
}

static void put_fault(named_lines *out, const nq_fault *fault)
{
    put_line(out, placed_fault_text(fault, &out->work->wanted.wording));
}

/* What was not shown, the likely bug, and the summary. `refusal` is NULL if there is a verdict. */
static void put_verdict(named_lines *out, const nq_fault *refusal)
{
    const check_job *work = out->work;
    const nq_verdict *verdict = &work->verdict;
    for (const nq_fault *fault = work->unshown; fault < work->unshown + KINDS; fault++) {
        const unsigned long long more = work->counts[kind_of(fault)] - SHOWN_OF_A_KIND;
        if (fault->reason == NQ_REASON_MISSING)
            put_line(out, worded(_("missing: %llu more (--every-fault shows them)"), more));
        else if (fault->reason && more == 1)
            put_fault(out, fault);
        else if (fault->reason)
            put_line(out, worded(_("%s, and %llu more of this kind (--every-fault shows them)"),
                                 placed_fault_text(fault, &work->wanted.wording).text, more - 1));
    }
    const bool is_colored = out->stream == stdout && arguments_color(work->args, stdout);
    const bool is_whole = !verdict->boards || verdict->distinct == verdict->solutions;
    out->color = is_colored ? "\033[1m" : "";
    diagnosis_write(nq_reader_diagnosis(work->in.reader), (text_sink){write_named, out});
    out->color = !is_colored       ? ""
                 : refusal         ? "\033[33m"
                 : verdict->faults ? "\033[31m"
                 : is_whole        ? "\033[32m"
                                   : "";
    if (!refusal || (refusal->reason == NQ_REASON_UNJUDGED && verdict->boards))
        put_line(out, summary_text(verdict, refusal, &work->wanted));
}

/* A terminal gets the user's language. A file or a pipe gets results that change only with --lang,
 * and the translation otherwise goes to stderr. */
static void tell(const check_job *work, void (*put)(named_lines *, const nq_fault *),
                 const nq_fault *fault)
{
    const bool translated = console_is_terminal(stdout) || option_given(work->args, &LANG_OPTION);
    output_erase_progress();
    if (!translated && language_get() != LANGUAGE_ENGLISH)
        put(&(named_lines){work, stderr, .color = ""}, fault);
    const language chosen = language_set(translated ? language_get() : LANGUAGE_ENGLISH);
    put(&(named_lines){work, stdout, .color = ""}, fault);
    language_set(chosen);
}

static bool show_fault(const nq_fault *fault, void *context)
{
    check_job *work = context;
    const uint64_t count = ++work->counts[kind_of(fault)];
    if (count <= SHOWN_OF_A_KIND || option_given(work->args, &FAULTS_OPTION)) {
        tell(work, put_fault, fault);
    } else if (count == SHOWN_OF_A_KIND + 1) {
        work->unshown[kind_of(fault)] = *fault;
        if (fault->reason == NQ_REASON_REPEATED && fault->columns)
            work->unshown[kind_of(fault)].columns =
                memcpy(work->repeated, fault->columns, fault->wanted * sizeof *fault->columns);
    }
    return !ferror(stdout);
}

/* --rules, --queen and --block with no N are a problem of the file's own size. A file that has no
 * size is left for nq_check to refuse. */
static exit_status make_own_problem(check_job *work)
{
    const arguments *args = work->args;
    demands *wanted = &work->wanted;
    const bool is_stated = option_given(args, &RULES_OPTION) || option_given(args, &QUEEN_OPTION) ||
                           option_given(args, &BLOCK_OPTION);
    uint32_t size;
    if (wanted->problem || !is_stated || nq_check_size(work->in.reader, &size) != NQ_OK)
        return STATUS_DONE;
    exit_status status = exit_status_for(nq_problem_new(size, &wanted->problem));
    wanted->wording.problem = wanted->problem;
    if (status == STATUS_DONE)
        status = problem_constrain(args, wanted->problem);
    return status == STATUS_DONE ? problem_check_empty(args, &DEMAND_UNIQUE_OPTION, wanted->problem)
                                 : status;
}

static nq_status print_json(check_job *work, nq_reader *reader)
{
    const uint64_t missing =
        option_given(work->args, &FAULTS_OPTION) ? UINT64_MAX : MISSING_IN_JSON;
    json_writer json = output_json();
    json_open(&json, NULL, "{");
    json_text(&json, "file", work->in.name.text);
    const nq_status status =
        check_as_json(reader, &work->wanted, UINT64_MAX, missing, &json, &work->verdict);
    json_close(&json, "}");
    return status;
}

static exit_status check_input(check_job *work, bool as_json)
{
    const demands *wanted = &work->wanted;
    const nq_status checked = as_json ? print_json(work, work->in.reader)
                                      : nq_check(work->in.reader, wanted->problem, wanted->flags,
                                                 wanted->options, show_fault, work, &work->verdict);
    if (checked == NQ_STOPPED && !work->in.error) /* nobody reads on, but the verdict may be in */
        return work->verdict.faults ? STATUS_NO : STATUS_UNFINISHED;
    const exit_status status = input_exit_status(&work->in, checked, &wanted->wording);
    if (!as_json)
        tell(work, put_verdict, checked == NQ_OK ? NULL : nq_reader_refusal(work->in.reader));
    return status == STATUS_DONE && work->verdict.faults ? STATUS_NO : status;
}

static exit_status check_file(const arguments *args, const demands *wanted, const char *path)
{
    const bool as_json = option_given(args, &JSON_OPTION) != NULL;
    check_job work = {.args = args, .wanted = *wanted};
    progress shown = arguments_progress(args, _("checking"));
    nq_options_set_progress(wanted->options, progress_report, &shown);
    exit_status status = input_open(args, path, &work.in);
    if (status == STATUS_DONE)
        status = make_own_problem(&work);
    if (status == STATUS_DONE)
        status = check_input(&work, as_json);
    else if (as_json)
        print_json(&work, NULL);
    if (!wanted->problem)
        nq_problem_free(work.wanted.problem);
    input_close(&work.in);
    return status;
}

static exit_status run_check(const arguments *args)
{
    const char *board = option_text(args, &BOARD_OPTION);
    const char *const *paths = args->operand_count ? args->operands : (const char *[]){"-", NULL};
    for (size_t i = 0; board && strcmp(board, "-") == 0 && paths[i]; i++)
        if (strcmp(paths[i], "-") == 0)
            refuse(_("stdin cannot give both --board and the boards to check"));

    demands wanted;
    demands_from_arguments(args, option_text(args, &SIZE_OPTION), &wanted);
    exit_status worst = STATUS_DONE;
    for (; *paths && output_go_on(); paths++) {
        const exit_status status = check_file(args, &wanted, *paths);
        worst = status > worst ? status : worst;
    }
    demands_free(&wanted);
    return worst;
}

const command CHECK_COMMAND = {
    .name = "check",
    .operands = "[FILE...]",
    .summary = N_("are these boards right, and are they all there?"),
    .details = N_("Checks the boards in each FILE, or in stdin, as a program printed them: grids,\n"
                  "FEN, or lists of columns, (row, column) pairs or chess squares, and names the\n"
                  "likely bug. Exits with 0 if all is right, 1 on a fault, 2 if it cannot tell.\n"
                  "\n"
                  "Examples:\n"
                  "  ./my-queens | nqueens check --all           all 92, each once?\n"
                  "  nqueens check --queen 1,1 answer.txt        does it keep the fixed queen?\n"
                  "  nqueens check --size 8 --all --json *.txt   grade a class"),
    .options = OPTIONS(&SIZE_OPTION, DEMAND_OPTIONS, &FAULTS_OPTION, &JSON_OPTION, &THREADS_OPTION),
    .run = run_check,
};
