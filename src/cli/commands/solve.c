/* nqueens solve: one solution, for any size or a half-finished board. */
#include "cli/commands/commands.h"
#include "platform/clock.h"
#include "words/rules.h"

enum { LONGEST_TIMEOUT = 1000000000 };

static const option RANDOM_OPTION = {"random", N_("pick a solution at random"), TAKES_NOTHING};
static const option UNIFORM_OPTION = {
    "uniform", N_("at random, and all equally likely (slower; N up to 32)"), TAKES_NOTHING};
static const option SEED_OPTION = {"seed", N_("like --random, but the same S gives the same one"),
                                   TAKES_NUMBER("S", 0, UINT64_MAX)};
static const option EXPLAIN_OPTION = {"explain", N_("reason it out, a step at a time (N up to 32)"),
                                      TAKES_NOTHING};
static const option TIMEOUT_OPTION = {"timeout", N_("give up after this long, with exit status 3"),
                                      TAKES_DECIMAL("SECONDS", LONGEST_TIMEOUT)};

typedef struct solving {
    const given_option *timeout; /* or NULL */
    bool timed_out;
    nq_writer *writer;
    uint32_t size;
    progress searching, printing;
} solving;

static bool report(double done, void *context)
{
    solving *job = context;
    job->timed_out =
        job->timeout && clock_seconds() - job->searching.started >= job->timeout->decimal;
    return !job->timed_out && progress_report(done, &job->searching);
}

/* An answer that was found in time is printed whole, however long that takes. */
static bool take_rows(uint32_t first_row, const uint32_t *columns, uint32_t count, void *context)
{
    solving *job = context;
    return nq_writer_add(job->writer, columns, count) == NQ_OK &&
           (first_row + count == job->size ||
            progress_report((first_row + count) / (double)job->size, &job->printing));
}

/* Prints the steps to a solution or a dead end, and then does as nq_solve. */
static nq_status explain(const arguments *args, const nq_problem *problem,
                         const nq_options *options, solving *job)
{
    const bool as_json = option_number(args, &FORMAT_OPTION, NQ_FORMAT_BOARD) == NQ_FORMAT_JSON;
    const uint32_t base = arguments_base(args);
    json_writer json = output_json();
    nq_problem *position;
    nq_deduction step;
    nq_difficulty needed = NQ_DIFFICULTY_EASY;
    uint32_t steps = 0, guesses = 0;
    nq_status status = nq_problem_copy(problem, &position);
    while (status == NQ_OK && (status = nq_deduce(position, options, &step)) == NQ_OK &&
           step.kind != NQ_DEDUCE_SOLVED) {
        output_erase_progress();
        if (as_json)
            deduction_json(&json, NULL, position, &step, base);
        else
            printf("%2u. %s\n", ++steps, deduction_text(position, &step, base).text);
        needed = step.difficulty > needed ? step.difficulty : needed;
        guesses += step.kind == NQ_DEDUCE_GUESS;
        status = step.kind == NQ_DEDUCE_DEAD_END ? NQ_NO_SOLUTION
                 : report(-1, job)               ? nq_deduction_apply(&step, position)
                                                 : NQ_STOPPED;
    }
    const short_text ending =
        guesses
            ? worded(_("Solved, but not without guessing. Guesses: %u."), guesses)
            : worded(_("Solved without guessing, so there is no other solution. Difficulty: %s."),
                     _(DIFFICULTY_NAMES[needed]));
    output_erase_progress();
    if (status == NQ_OK && !as_json)
        printf("%s\n\n", ending.text);
    if (status == NQ_OK)
        status = nq_solve(position, NULL, take_rows, job);
    nq_problem_free(position);
    return status;
}

static void check_options(const arguments *args, uint32_t size)
{
    if (option_given(args, &UNIFORM_OPTION) && size > NQ_MAX_COUNT_SIZE)
        refuse(_("--uniform takes N up to %d, not %u; --random takes any N"), NQ_MAX_COUNT_SIZE,
               size);
    if (!option_given(args, &EXPLAIN_OPTION))
        return;
    if (size > NQ_MAX_PUZZLE_SIZE)
        refuse(_("--%s takes N up to %d, not %u"), EXPLAIN_OPTION.name, NQ_MAX_PUZZLE_SIZE, size);
    if (option_number(args, &FORMAT_OPTION, NQ_FORMAT_BOARD) == NQ_FORMAT_SVG)
        refuse(_("--explain writes text or JSON, not a picture"));
    options_exclude(args, &EXPLAIN_OPTION, &UNIFORM_OPTION);
    options_exclude(args, &EXPLAIN_OPTION, &TRANSPOSE_OPTION);
}

static exit_status run_solve(const arguments *args)
{
    nq_problem *problem = problem_from_arguments(args, args->operands[0], NQ_MAX_SIZE);
    check_options(args, nq_problem_size(problem));
    solving job = {.timeout = option_given(args, &TIMEOUT_OPTION),
                   .writer = writer_from_arguments(args, problem),
                   .size = nq_problem_size(problem),
                   .searching = arguments_progress(args, _("solving")),
                   .printing = arguments_progress(args, _("writing"))};

    nq_options *options = arguments_options(args, report, &job);
    const bool uniform = option_given(args, &UNIFORM_OPTION);
    if (uniform || option_given(args, &RANDOM_OPTION) || option_given(args, &SEED_OPTION))
        nq_options_set_seed(options, option_number(args, &SEED_OPTION, fresh_seed()));
    nq_square first, second;
    const nq_status status =
        option_given(args, &EXPLAIN_OPTION) && !nq_problem_conflict(problem, &first, &second)
            ? explain(args, problem, options, &job)
            : (uniform ? nq_solve_uniform : nq_solve)(problem, options, take_rows, &job);
    nq_options_free(options);

    if (job.timed_out)
        quit(fail(STATUS_UNFINISHED, _("gave up after %s s; there may still be a solution"),
                  job.timeout->text));
    if (status == NQ_NO_SOLUTION) {
        nq_writer_finish(job.writer); /* the verdict stands, whether or not anyone reads this */
        problem_say_unsolvable(args, problem);
        quit(STATUS_NO);
    }
    writer_close(job.writer, status);
    nq_problem_free(problem);
    return STATUS_DONE;
}

const command SOLVE_COMMAND = {
    .name = "solve",
    .operands = "[N]",
    .summary = N_("one solution, for any size or a half-finished board"),
    .details =
        N_("Prints one solution for N from 1 to 1000000000 (default 8). With fixed queens\n"
           "or blocked squares, N goes up to 1000, and it finishes the board or proves that\n"
           "this cannot be done (exit status 1). Examples:\n"
           "  nqueens solve 1000000                      a million queens, at once\n"
           "  nqueens solve 20 --random                  another one each time\n"
           "  nqueens solve --queen d5 --block a1        finish a board\n"
           "  nqueens solve --board b.txt --explain      as a person would reason it out\n"
           "  nqueens solve --board b.txt --timeout 60   try for a minute at most"),
    .options = OPTIONS(FORMAT_OPTIONS, &RANDOM_OPTION, &UNIFORM_OPTION, &SEED_OPTION,
                       &EXPLAIN_OPTION, PROBLEM_OPTIONS, &TIMEOUT_OPTION, &THREADS_OPTION),
    .run = run_solve,
};
