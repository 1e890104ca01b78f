/* From a program's runs to its marks, and from those to the student's verdict. */
#include "decode/decode.h"
#include "grade/grade.h"

/* ---- One size -------------------------------------------------------------------------------- */

/* More than the solutions take in any style; they grow about fivefold with each N. */
static uint64_t ample_bytes(uint32_t size)
{
    return (uint64_t)MEGABYTE << 2 * (size < 10 ? 0 : size < 13 ? size - 9 : 4);
}

/* Room for the boards of a program that tests too little, since they show its bug. */
enum { SPARE_BYTES = 31 * MEGABYTE };

static bool keep_fault(const nq_fault *fault, void *context)
{
    mark *result = context;
    if (result->fault_count == FAULTS_KEPT)
        return true;
    nq_fault *copy = &result->faults[result->fault_count++];
    *copy = *fault;
    if (fault->columns)
        copy->columns = memcpy(kept(sizeof(uint32_t[NQ_MAX_ALL_SIZE])), fault->columns,
                               fault->wanted * sizeof *fault->columns);
    return true;
}

static void judge_output(const demands *wanted, file_text output, mark *result)
{
    nq_reader *reader;
    held_bytes source = {output.bytes, output.length};
    nq_status status =
        decoded_open_bytes(text_encoding(output, wanted->wording.encoding), &source, &reader);
    if (status == NQ_OK) {
        status = nq_check(reader, wanted->problem, wanted->flags | NQ_CHECK_RUN, wanted->options,
                          keep_fault, result, &result->verdict);
        result->refusal = *nq_reader_refusal(reader);
    }
    nq_reader_free(reader);
    result->outcome = status != NQ_OK          ? OUTCOME_UNCHECKED
                      : result->verdict.faults ? OUTCOME_WRONG
                                               : OUTCOME_RIGHT;
    if (status != NQ_OK && status != NQ_ERROR_INPUT)
        mark_obstacle(result, MACHINE_FAILED, strerror(ENOMEM));
}

static mark attempt(const homework *set, const job *task)
{
    mark result = {0};
    file_text output = {0};
    run_job(set, task, &result, &output);
    const process_result process = result.process;
    if (result.obstacle)
        result.outcome = OUTCOME_UNCHECKED;
    else if (output.bytes && !(process.code && task->program->is_interpreted))
        judge_output(&set->wanted[task->size - set->first_size], output, &result);
    else if (process.end == PROCESS_TIMED_OUT) /* a slow flood is a flood all the same */
        result.outcome =
            process.bytes > ample_bytes(task->size) ? OUTCOME_FLOODED : OUTCOME_TIMED_OUT;
    else
        result.outcome = process.end == PROCESS_FLOODED ? OUTCOME_FLOODED : OUTCOME_CRASHED;
    free(output.bytes);
    return result;
}

static bool has_answered(const mark *result)
{
    return result->verdict.boards || result->verdict.evidence.has_total;
}

/* The program asked for more after its input. It may have finished ("again?"), or only have paused,
 * or be reading to the end of the file before it starts. Another run shows which. */
static void see_what_follows(const homework *set, job task, mark *held)
{
    char ending[4000] = "0"; /* to quit, and then Enter at every pause */
    memset(ending + 1, '\n', sizeof ending - 2);
    if (held->outcome == OUTCOME_RIGHT) { /* which stands, unless a wrong list comes after it */
        task.ending = ending + 1;
        task.seconds = 4 * held->process.seconds + 1;
        task.most_bytes = 4 * held->process.bytes + MEGABYTE / 16;
        const mark whole = attempt(set, &task);
        if (whole.outcome == OUTCOME_WRONG && (whole.faults->reason < NQ_REASON_REPEATED ||
                                               whole.faults->reason == NQ_REASON_MISSING))
            *held = whole;
        return;
    }
    const uint64_t boards = held->verdict.boards;
    const bool answered = has_answered(held);
    for (int tries = 0; tries < 2; tries++) {
        task.ending = answered == !tries ? ending : "";
        const mark next = attempt(set, &task);
        const bool has_ended = next.outcome <= OUTCOME_WRONG;
        if (answered ? has_ended && (next.outcome == OUTCOME_RIGHT || next.verdict.boards > boards)
                     : has_ended || !tries)
            *held = next;
        if (has_ended)
            break;
    }
}

void mark_size(homework *set, size_t number)
{
    submission *student = &set->students[number / set->sizes];
    const uint32_t place = (uint32_t)(number % set->sizes), size = set->first_size + place;
    const uint64_t most_bytes = ample_bytes(size) + SPARE_BYTES;
    for (size_t i = 0; i < student->program_count; i++) {
        entry_point *program = &student->programs[i];
        const job task = {program, program->tools->run, size, NULL, set->seconds, most_bytes};
        mark *result = &program->runs[place];
        if (program->build.outcome != OUTCOME_RIGHT)
            continue;
        *result = attempt(set, &task);
        if (result->process.end == PROCESS_WAITING && !result->obstacle)
            see_what_follows(set, task, result);
        if (result->outcome == OUTCOME_RIGHT && has_answered(result))
            program->tools->is_proven = true;
    }
}

/* ---- A student ------------------------------------------------------------------------------- */

/* The first that fails for certain, or else the first that we cannot tell, or has a status. */
static const mark *worst_mark(const homework *set, const mark *runs)
{
    const mark *held = runs;
    for (const mark *next = runs + 1; next < runs + set->sizes; next++)
        if ((held->outcome < OUTCOME_WRONG && next->outcome > held->outcome) ||
            (held->outcome == OUTCOME_RIGHT && !held->process.code && next->process.code))
            held = next;
    return held;
}

static uint32_t sizes_marked(const homework *set, const mark *runs, outcome wanted)
{
    uint32_t count = 0;
    for (uint32_t place = 0; place < set->sizes; place++)
        count += runs[place].outcome == wanted;
    return count;
}

/* It may well run on the student's own machine. */
static void spot_what_we_lack(mark *result)
{
    static const char *const signs[] = {"No such file or directory",
                                        "Read-only file system",
                                        "' file not found",
                                        "ModuleNotFoundError",
                                        "Cannot find module",
                                        "Cannot find package",
                                        " does not exist",
                                        "Missing parentheses in call to 'print'",
                                        "name 'raw_input' is not",
                                        "name 'xrange' is not",
                                        "prompt is not defined",
                                        "document is not defined",
                                        "no $DISPLAY",
                                        "HeadlessException",
                                        "UnicodeDecodeError"};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if ((result->outcome == OUTCOME_NOT_BUILT || result->outcome == OUTCOME_CRASHED) &&
            strstr(result->cause, signs[i]))
            mark_obstacle(result, N_("it needs something that is not here: %s"), result->cause);
}

/* Small totals, such as 2, 4 and 10, are in any program; a table goes on to 92. */
static bool may_look_up_totals(const homework *set, const submission *student)
{
    uint64_t largest = 0;
    for (uint32_t place = 0; place < set->sizes; place++) {
        const nq_verdict *verdict = &student->runs[place].verdict;
        const uint64_t total = verdict->evidence.total;
        if (verdict->boards > 1 || !verdict->evidence.has_total ||
            (total > 1 && !sources_hold_number(student, total)))
            return false;
        largest = total > largest ? total : largest;
    }
    return set->wanted->flags & NQ_CHECK_TOTAL &&
           (largest >= 40 || sources_hold_number(student, 92));
}

static void diagnose(const homework *set, submission *student)
{
    nq_evidence runs[MOST_SIZES] = {0};
    for (uint32_t place = 0; place < set->sizes; place++)
        if (student->runs[place].outcome == OUTCOME_RIGHT ||
            student->runs[place].outcome == OUTCOME_WRONG)
            runs[place] = student->runs[place].verdict.evidence;
    if (nq_diagnose(set->wanted->problem, runs, set->sizes, &student->diagnosis) != NQ_OK)
        student->diagnosis = (nq_diagnosis){0};
}

/* Where nothing could run, the mark that says why stands for every size. */
static mark *for_every_size(const homework *set, const mark *result)
{
    mark *runs = kept(set->sizes * sizeof *runs);
    for (uint32_t place = 0; place < set->sizes; place++)
        runs[place] = *result;
    return runs;
}

void conclude(homework *set, size_t number)
{
    submission *student = &set->students[number];
    const entry_point *marked = NULL;
    uint32_t best = 0;
    size_t right = 0;
    for (size_t i = 0; i < student->program_count; i++) {
        entry_point *program = &student->programs[i];
        if (program->tools->trial.obstacle && !program->tools->is_proven)
            program->build = program->tools->trial;
        if (program->build.outcome != OUTCOME_RIGHT)
            program->runs = for_every_size(set, &program->build);
        for (mark *run = program->runs; run < program->runs + set->sizes; run++)
            spot_what_we_lack(run);
        const mark *worst = worst_mark(set, program->runs);
        const uint32_t merit = 1 + sizes_marked(set, program->runs, OUTCOME_RIGHT) +
                               (worst->outcome <= OUTCOME_UNCHECKED ? MOST_SIZES : 0);
        right += worst->outcome == OUTCOME_RIGHT;
        if (merit > best)
            best = merit, marked = program, student->verdict = worst;
    }
    student->runs = marked ? marked->runs : for_every_size(set, &student->doubt);
    student->has_run = marked && marked->build.outcome == OUTCOME_RIGHT;
    if (right && right < student->program_count)
        mark_obstacle(&student->doubt,
                      N_("it holds several programs: %s is right, but not all are"),
                      marked->main->name);
    else if (right && may_look_up_totals(set, student))
        mark_obstacle(
            &student->doubt,
            N_("its totals are right, but are written in its source: see whether it counts them"),
            "");
    else if (!right && marked)
        diagnose(set, student);
    /* No doubt of ours is handed back as a score. */
    student->score = student->doubt.obstacle == NO_PROGRAM ? "0" : "";
    if (!marked || student->doubt.obstacle)
        student->verdict = &student->doubt;
    else if (!sizes_marked(set, marked->runs, OUTCOME_UNCHECKED))
        student->score = new_text(
            "%u", (200 * sizes_marked(set, marked->runs, OUTCOME_RIGHT) / set->sizes + 1) / 2);
}
