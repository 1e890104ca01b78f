/* nqueens grade: finds a class's programs, builds, runs and judges them, and reports the marks. */
#include "grade/grade.h"
#include "cli/commands/commands.h"
#include "platform/console.h"
#include "platform/folders.h"
#include "platform/threads.h"

enum { USUAL_SECONDS = 5, LONGEST_TIMEOUT = 86400, LONGEST_INPUT = 1000 };

static const option SIZE_OPTION = {"size", N_("run for each of these N, or one (default 4..10)"),
                                   TAKES_TEXT("A..B")};
static const option CLASS_OPTION = {
    "class", N_("each FILE holds a whole class, an entry a student"), TAKES_NOTHING};
static const option INPUT_OPTION = {"input", N_("type this, as in '1\\n{N}\\n' for a menu"),
                                    TAKES_TEXT("TEXT")};
static const option TIMEOUT_OPTION = {"timeout",
                                      N_("the longest that one run may take (default 5)"),
                                      TAKES_DECIMAL("SECONDS", LONGEST_TIMEOUT)};
static const option CSV_OPTION = {"csv", N_("print the table for a spreadsheet"), TAKES_NOTHING};
static const option JSON_OPTION = {"json", N_("print one JSON object for each student"),
                                   TAKES_NOTHING};
static const option FEEDBACK_OPTION = {
    "feedback", N_("write a note for each student in this folder"), TAKES_FILE("DIR")};
static const option OVERWRITE_OPTION = {"overwrite", N_("replace the notes that are there"),
                                        TAKES_NOTHING};
static const option BUILD_OPTION = {"build", N_("build so, as in \"clang {file} -o {program}\""),
                                    TAKES_TEXT("COMMAND")};
static const option RUN_OPTION = {"run", N_("run so, as in \"ruby {file}\"; N is added"),
                                  TAKES_TEXT("COMMAND")};
static const option PREFIX_OPTION = {"prefix", N_("put this, such as nice, before every command"),
                                     TAKES_TEXT("COMMAND")};
static const option UNCONFINED_OPTION = {
    "unconfined", N_("run the students' code with all your rights"), TAKES_NOTHING};

/* ---- What was set ---------------------------------------------------------------------------- */

static void read_sizes(const arguments *args, homework *set)
{
    const char *text = option_text(args, &SIZE_OPTION);
    if (!text && option_given(args, &BOARD_OPTION)) {
        demands_from_arguments(args, NULL, &set->wanted[set->sizes++]);
        set->first_size = nq_problem_size(set->wanted->problem);
        return;
    }
    uint32_t last;
    read_range(text ? text : "4..10", NQ_MAX_SIZE, &set->first_size, &last);
    if (last - set->first_size >= MOST_SIZES)
        refuse(_("--size takes up to %d sizes"), MOST_SIZES);
    for (uint32_t size = set->first_size; size <= last; size++)
        demands_from_arguments(args, worded("%u", size).text, &set->wanted[set->sizes++]);
}

static void read_homework(const arguments *args, homework *set)
{
    const given_option *timeout = option_given(args, &TIMEOUT_OPTION);
    const char *typed = option_text(args, &INPUT_OPTION);
    set->seconds = timeout ? timeout->decimal : USUAL_SECONDS;
    set->input = typed ? typed : "{N}";
    set->is_class = option_given(args, &CLASS_OPTION);
    set->is_confined = !option_given(args, &UNCONFINED_OPTION);
    if (!args->operand_count)
        refuse(_("grade needs the students' files, as in: nqueens grade download.zip"));
    if (strlen(set->input) > LONGEST_INPUT)
        refuse(_("--input takes up to %d bytes"), LONGEST_INPUT);
    for (const given_option *given = args->options; given < args->options + args->option_count;
         given++) {
        text_list *commands = given->option == &BUILD_OPTION ? &set->builds
                              : given->option == &RUN_OPTION ? &set->runs
                                                             : NULL;
        const char *fault = commands || given->option == &PREFIX_OPTION
                                ? command_fault(given->text, commands)
                                : NULL;
        if (fault)
            refuse(_(fault), given->option->name, printable(given->text).text);
        if (commands)
            list_add(commands, given->text);
    }
    options_exclude(args, &CSV_OPTION, &JSON_OPTION);
    input unread; /* to try the encoding */
    require(input_open(args, "-", &unread));
    input_close(&unread);
    read_sizes(args, set);
    for (uint32_t place = 0; place < set->sizes; place++)
        nq_options_set_threads(set->wanted[place].options, 1); /* the others have runs to mark */
}

/* All that can be refused is, before any student's code runs. */
static exit_status check_notes(const arguments *args, const text_list *notes)
{
    const char *folder = option_text(args, &FEEDBACK_OPTION);
    if (folder && !folder_make(folder))
        return fail(STATUS_BAD_INPUT, _("cannot make the folder %s: %s"), printable(folder).text,
                    strerror(errno));
    for (size_t i = 0; i < notes->count && !option_given(args, &OVERWRITE_OPTION); i++)
        if (path_kind_of(notes->items[i], NULL) != PATH_ABSENT)
            return fail(STATUS_BAD_INPUT,
                        _("%s is there already: name another folder, or add --overwrite"),
                        printable(notes->items[i]).text);
    return STATUS_DONE;
}

/* The confinement, and then the prefix, must run a command that is known to be good. */
static exit_status try_surroundings(const arguments *args, homework *set)
{
    static const char FAILED[] = N_("--prefix fails on a good command: %s");
    const char *own = path_in(set->scratch, "trial"), *real;
    const char *const secret[] = {set->scratch, ".", getenv("HOME"),
                                  option_text(args, &FEEDBACK_OPTION)};
    for (size_t i = 0; i < COUNT_OF(secret); i++)
        if (secret[i] && (real = path_resolve(secret[i])))
            list_add(&set->private_folders, real);
    entry_point nobody = {.folder = own, .file = own, .copy = own};
    mark trial = {0};
    if (set->is_confined && !process_can_be_confined())
        return fail(
            STATUS_BAD_INPUT,
            _("nothing was run, as programs can be confined only on Linux, WSL 2 included.\n"
              "--unconfined goes ahead: they can then read, change or delete whatever you can"));
    if (!folder_make(own))
        mark_obstacle(&trial, MACHINE_FAILED, strerror(errno));
    else if (set->is_confined)
        run_trial(set, &nobody, ECHO_COMMAND " 2413", N_("cannot start %s"), &trial);
    if (trial.obstacle && trial.obstacle != MACHINE_FAILED && !console_stop_status())
        return fail(
            STATUS_BAD_INPUT,
            _("nothing was run, as the programs cannot be confined: %s\n"
              "Install Bubblewrap 0.8 or later (apt install bubblewrap); it needs user namespaces.\n"
              "--unconfined goes ahead: they can then read, change or delete whatever you can"),
            mark_text(set, &trial, false));
    set->prefix = option_text(args, &PREFIX_OPTION);
    if (set->prefix && !trial.obstacle)
        run_trial(set, &nobody, ECHO_COMMAND " 2413", FAILED, &trial);
    for (size_t i = 0; trial.obstacle && i < set->student_count; i++)
        if (!set->students[i].doubt.obstacle)
            set->students[i].doubt = trial;
    return STATUS_DONE;
}

/* ---- The stages, each shared among threads --------------------------------------------------- */

typedef struct stage {
    homework *set;
    void (*work)(homework *set, size_t task);
    size_t count;
    atomic_size_t taken, finished;
} stage;

static void *take_tasks(void *context)
{
    stage *tasks = context;
    for (size_t task; !console_stop_status() && (task = tasks->taken++) < tasks->count;
         tasks->finished++)
        tasks->work(tasks->set, task);
    return NULL;
}

static void share_out(const arguments *args, stage *tasks, const char *label)
{
    enum { MOMENT_MS = 10 };
    const uint64_t wanted = option_number(args, &THREADS_OPTION, nq_default_threads());
    thread_handle threads[NQ_MAX_THREADS];
    size_t started = 0;
    while (started < wanted && started < tasks->count &&
           thread_start(&threads[started], take_tasks, tasks))
        started++;
    if (!started)
        take_tasks(tasks);
    progress shown = arguments_progress(args, label);
    while (tasks->finished < tasks->count && !console_stop_status()) {
        progress_report((double)tasks->finished / (double)tasks->count, &shown);
        console_sleep(MOMENT_MS);
    }
    while (started)
        thread_join(threads[--started]);
}

static void mark_class(const arguments *args, homework *set)
{
    const size_t students = set->student_count;
    for (size_t i = 0; i < students; i++)
        find_programs(set, &set->students[i]);
    share_out(args, &(stage){.set = set, .work = try_toolchain, .count = set->toolchain_count},
              _("building"));
    share_out(args, &(stage){.set = set, .work = build_student, .count = students}, _("building"));
    share_out(args, &(stage){.set = set, .work = mark_size, .count = students * set->sizes},
              _("marking"));
    share_out(args, &(stage){.set = set, .work = conclude, .count = students}, _("marking"));
}

/* ---- The reports ----------------------------------------------------------------------------- */

static exit_status write_notes(const homework *set, const text_list *paths)
{
    exit_status status = STATUS_DONE;
    for (size_t i = 0; i < paths->count; i++) {
        saving file;
        const bool begun = save_begin(&file, paths->items[i]);
        if (begun)
            write_note(set, &set->students[i], stream_sink(file.stream));
        if (!begun || !save_finish(&file))
            status = fail(STATUS_UNFINISHED, _("cannot write '%s': %s"),
                          printable(paths->items[i]).text, strerror(errno));
    }
    return status;
}

/* As with check, a file or a pipe gets results that change only with --lang, and JSON never does.
 */
static void print_marks(const arguments *args, const homework *set)
{
    const bool is_fixed = option_given(args, &JSON_OPTION) ||
                          !(console_is_terminal(stdout) || option_given(args, &LANG_OPTION));
    output_erase_progress();
    const language chosen = language_set(is_fixed ? LANGUAGE_ENGLISH : language_get());
    if (option_given(args, &JSON_OPTION))
        for (size_t i = 0; i < set->student_count; i++)
            write_json(set, &set->students[i], output_json());
    else if (option_given(args, &CSV_OPTION))
        print_csv(set);
    else
        print_table(set, arguments_color(args, stdout));
    language_set(chosen);
}

static exit_status sum_up(const arguments *args, const homework *set)
{
    size_t counts[OUTCOMES] = {0};
    bool machine_failed = false;
    for (size_t i = 0; i < set->student_count; i++) {
        counts[set->students[i].verdict->outcome]++;
        for (uint32_t place = 0; place < set->sizes; place++)
            machine_failed |= set->students[i].runs[place].obstacle == MACHINE_FAILED;
    }
    const size_t right = counts[OUTCOME_RIGHT], unchecked = counts[OUTCOME_UNCHECKED],
                 failed = set->student_count - right - unchecked;
    if (!option_given(args, &QUIET_OPTION)) {
        say(_("%zu right, %zu not right, %zu for you to look at"), right, failed, unchecked);
        for (const submission *student = set->students; student->file; student++)
            if (student->verdict->outcome == OUTCOME_UNCHECKED)
                fprintf(stderr, "    %s\n", printable(student->file).text);
    }
    return machine_failed ? STATUS_UNFINISHED
           : unchecked    ? STATUS_BAD_INPUT
           : failed       ? STATUS_NO
                          : STATUS_DONE;
}

static exit_status mark_and_report(const arguments *args, homework *set)
{
    if (!(set->scratch = folder_make_scratch()))
        return fail(STATUS_UNFINISHED, _("cannot make a scratch folder: %s"), strerror(errno));
    find_submissions(set, args->operands, args->operand_count);
    const char *feedback = option_text(args, &FEEDBACK_OPTION);
    const text_list notes = feedback ? note_paths(set, feedback) : (text_list){0};
    exit_status status = check_notes(args, &notes);
    if (status == STATUS_DONE)
        status = try_surroundings(args, set);
    if (status == STATUS_DONE)
        mark_class(args, set);
    folder_remove(set->scratch);
    if (console_stop_status() || status != STATUS_DONE)
        return console_stop_status() ? (exit_status)console_stop_status() : status;
    const exit_status written = write_notes(set, &notes);
    print_marks(args, set);
    status = sum_up(args, set);
    return written > status ? written : status;
}

static exit_status run_grade(const arguments *args)
{
    homework set = {0};
    read_homework(args, &set);
    console_defer_stops();
    const exit_status status = mark_and_report(args, &set);
    for (uint32_t place = 0; place < set.sizes; place++)
        demands_free(&set.wanted[place]);
    return status;
}

const command GRADE_COMMAND = {
    .name = "grade",
    .operands = "FILE...",
    .summary = N_("build, run and mark a class's programs"),
    .details = N_("A FILE is a student's source, folder or archive, or a whole download from\n"
                  "Moodle or Canvas. Each program (C, C++, Python, Java or JavaScript) is built,\n"
                  "run with each N on stdin and as its first argument, and judged as by check.\n"
                  "It is confined: it sees none of your files, and has no network.\n"
                  "Exits with 0 if all are right, 1 if one is not, 2 if it cannot tell.\n"
                  "\n"
                  "Examples:\n"
                  "  nqueens grade --all download.zip                every solution, N = 4 to 10\n"
                  "  nqueens grade --total --csv *.c > marks.csv     the count; marks for Excel\n"
                  "  nqueens grade --class hw --feedback notes       a note for each student"),
    .options =
        OPTIONS(&SIZE_OPTION, DEMAND_OPTIONS, &CLASS_OPTION, &INPUT_OPTION, &TIMEOUT_OPTION,
                &CSV_OPTION, &JSON_OPTION, &FEEDBACK_OPTION, &OVERWRITE_OPTION, &BUILD_OPTION,
                &RUN_OPTION, &PREFIX_OPTION, &UNCONFINED_OPTION, &THREADS_OPTION),
    .run = run_grade,
};
