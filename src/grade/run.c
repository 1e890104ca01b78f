/* Running one command of a program's, in Bubblewrap. It sees the system's tools, the tools that the
 * command names, and the program's own folder, which only a build may change. Each has the same
 * path inside as outside. */
#include "grade/grade.h"

const char MACHINE_FAILED[] = N_("this machine could not mark it: %s");
static const char CANNOT_START[] = N_("cannot start %s");

bool mark_obstacle(mark *result, const char *obstacle, const char *cause)
{
    if (!result->obstacle) {
        result->outcome = OUTCOME_UNCHECKED;
        result->obstacle = obstacle;
        result->cause = new_text("%s", printable(cause).text);
    }
    return false;
}

/* ---- Commands -------------------------------------------------------------------------------- */

static const char *const BLANKS[] = {"{sources}", "{file}",    "{folder}", "{copy}",
                                     "{build}",   "{program}", "{class}",  "{encoding}"};

/* Spaces part words and quotes join them. A blank is filled in afterwards, so a file's name is one
 * word whatever it holds. Returns as command_fault does. */
static const char *add_words(text_list *words, const char *at, const char *const *values,
                             const text_list *sources)
{
    static const char SPACES[] = " \t\r\n";
    const char *fault = NULL;
    while (!fault && *(at += strspn(at, SPACES))) {
        file_text word = text_copy("");
        char quote = '\0';
        for (size_t step; *at && (quote || !strchr(SPACES, *at)); at += step) {
            const size_t letters = *at == '{' ? strspn(at + 1, "abcdefghijklmnopqrstuvwxyz") : 0;
            size_t blank = 0;
            step = letters && at[letters + 1] == '}' ? letters + 2 : 1;
            while (step > 1 && blank < COUNT_OF(BLANKS) && strncmp(at, BLANKS[blank], step) != 0)
                blank++;
            if (blank == COUNT_OF(BLANKS))
                fault = N_(
                    "--%s takes a command with {file}, {folder}, {copy}, {sources}, {build}, {program}, {class} or {encoding}, not '%s'");
            else if (step > 1 && values)
                text_append(&word, values[blank], strlen(values[blank]));
            else if (quote ? *at == quote : *at == '"' || *at == '\'')
                quote = (char)(quote ? '\0' : *at);
            else
                text_append(&word, at, 1);
            for (size_t i = 1; step > 1 && blank == 0 && sources && i < sources->count; i++)
                list_add(words, sources->items[i]);
        }
        list_add(words, new_text("%s", word.bytes));
        free(word.bytes);
        if (quote)
            fault = N_("--%s has a quote that is not closed: %s");
    }
    return fault;
}

const char *command_fault(const char *command, bool needs_blank)
{
    for (size_t i = 0; i < COUNT_OF(BLANKS); i++)
        needs_blank = needs_blank && !strstr(command, BLANKS[i]);
    return add_words(&(text_list){0}, needs_blank ? "{none}" : command, NULL, NULL);
}

static bool lies_in(const char *path, const char *folder)
{
    const size_t length = strlen(folder);
    return starts(path, folder) &&
           (length == 1 || !path[length] || strchr(PATH_SEPARATORS, path[length]));
}

/* Makes the word a tool's whole path. Of "gcc|clang", it takes the first that is installed. */
static bool find_tool(const homework *set, const char **word)
{
    if (lies_in(*word, set->scratch))
        return true;
    const char *found;
    for (const char *name = *word;
         !(found = program_find(new_text("%.*s", (int)strcspn(name, "|"), name))); name++)
        if (!(name = strchr(name, '|')))
            return false;
    *word = found;
    return true;
}

static bool cannot_start(mark *result, const char *tool, int error)
{
    return mark_obstacle(result, CANNOT_START,
                         new_text("%.*s: %s", (int)strcspn(tool, "|"), tool, strerror(error)));
}

static bool compose(const homework *set, const job *task, text_list *words, mark *result)
{
    entry_point *program = task->program;
    const char *encoding = set->wanted->wording.encoding;
    const text_list *sources = task->size ? NULL : &program->sources;
    const char *const values[COUNT_OF(BLANKS)] = {
        sources ? sources->items[0] : program->copy,
        program->file,
        path_folder(program->file),
        program->copy,
        program->folder,
        path_in(program->folder, "program" PROGRAM_ENDING),
        program->main_class ? program->main_class : "",
        encoding ? encoding : "UTF-8"};
    add_words(words, set->prefix ? set->prefix : "", values, sources);
    const size_t first = words->count;
    add_words(words, task->command, values, sources);
    if (task->size)
        list_add(words, new_text("%u", task->size));
    if (!find_tool(set, words->items))
        return cannot_start(result, *words->items, errno);
    /* Under a prefix such as `wine` or `ssh`, the tool need not be one of this system's. */
    if ((!first || find_tool(set, words->items + first)) && !task->size)
        program->compiler = words->items[first];
    return true;
}

/* ---- The confinement ------------------------------------------------------------------------- */

/* Of /etc, only what compilers and their runtimes read. */
static const char *const SYSTEM[] = {"/usr",   "/bin",    "/sbin",      "/lib",      "/lib32",
                                     "/lib64", "/libx32", "/nix/store", "/gnu/store"};
static const char SETTINGS[] =
    "alternatives ld.so.cache ld-musl* java* jvm* crypto-policies localtime";

/* Of an installation such as pyenv's, conda's or nvm's, the parts that hold tools and no keys. */
static const char INSTALLED[] =
    "bin sbin lib lib32 lib64 libexec include conf shims version versions "
    "plugins pyenv.d rbenv.d pyvenv.cfg Cellar opt x86_64-* aarch64-*";

typedef struct view {
    const homework *set;
    text_list words, shown, hidden;
    const char *folder, *wanted; /* being listed; and the names of the entries to show */
} view;

/* The length of the innermost of the folders that the path lies in, or 0. */
static size_t depth_in(const char *path, const text_list *folders)
{
    size_t depth = 0;
    for (size_t i = 0; i < folders->count; i++)
        if (lies_in(path, folders->items[i]) && strlen(folders->items[i]) > depth)
            depth = strlen(folders->items[i]);
    return depth;
}

static bool is_seen(const view *inside, const char *path)
{
    return depth_in(path, &inside->shown) > depth_in(path, &inside->hidden);
}

/* The class, or the home, may lie in what is shown: in /usr/src, say. */
static void show(view *inside, const char *path)
{
    const char *real = is_seen(inside, path) ? NULL : path_resolve(path);
    if (!real)
        return;
    if (path_kind_of(path, NULL) == PATH_OTHER && is_seen(inside, real))
        list_add(&inside->words, "--symlink", real, path); /* which costs less than a mount */
    else
        list_add(&inside->words, "--ro-bind", path, path);
    list_add(&inside->shown, path);
    for (const char **secret = inside->set->private_folders.items; *secret; secret++)
        if (lies_in(*secret, path) && is_seen(inside, *secret) &&
            !is_among(path_name(*secret), "usr bin sbin lib lib64")) {
            list_add(&inside->words, "--size", "4096", "--tmpfs", *secret);
            list_add(&inside->hidden, *secret);
        }
}

static void show_if_wanted(const char *name, void *context)
{
    view *inside = context;
    if (is_among(name, inside->wanted))
        show(inside, path_in(inside->folder, name));
}

static void show_entries(view *inside, const char *folder, const char *wanted)
{
    inside->folder = folder;
    inside->wanted = wanted;
    folder_list(folder, show_if_wanted, inside);
}

/* A file or folder that the user's command names is meant to be seen, unless it holds the class or
 * the home. With a program comes its installation, and that of what it links to. */
static void show_named(view *inside, const char *path)
{
    const char *real = path_resolve(path), *home = getenv("HOME");
    if (!real || lies_in(real, inside->set->scratch) || lies_in(path, "/dev") ||
        lies_in(path, "/proc") || path_kind_of(real, NULL) == PATH_OTHER)
        return;
    for (const char **secret = inside->set->private_folders.items; *secret; secret++)
        if (lies_in(*secret, real))
            return;
    const char *const both[] = {real, path};
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        const char *bin = path_folder(both[i]), *root = path_folder(bin);
        if (is_among(path_name(bin), "bin shims") && !is_seen(inside, bin) &&
            !(home && lies_in(home, root)))
            show_entries(inside, root, INSTALLED);
        show(inside, both[i]);
    }
}

static text_list confined(const homework *set, const job *task, const text_list *command)
{
    const char *folder = task->program->folder;
    const char *opening = new_text(
        "bwrap --unshare-all --unshare-user --cap-drop ALL --die-with-parent --new-session "
        "--uid 1000 --gid 1000 --hostname nqueens --seccomp %d --proc /proc --dev /dev "
        "--size %d --tmpfs /dev/shm --size %d --tmpfs /tmp --dir /tmp/work",
        FILTER_STREAM, MOST_DISK, MOST_DISK);
    view inside = {.set = set};
    add_words(&inside.words, opening, NULL, NULL);
    if (strcmp(path_name(command->items[0]), "bwrap") != 0) /* unless the user nests their own */
        list_add(&inside.words, "--disable-userns");
    for (size_t i = 0; i < COUNT_OF(SYSTEM); i++)
        show(&inside, SYSTEM[i]);
    show_entries(&inside, "/etc", SETTINGS);
    for (const char **word = command->items; *word; word++)
        if (**word == '/' || (**word == '-' && strchr(*word, '/'))) /* as in -I/opt/course */
            show_named(&inside, strchr(*word, '/'));
    if (task->program->compiler) /* whose libraries the program may need */
        show_named(&inside, task->program->compiler);

    list_add(&inside.words, task->size ? "--ro-bind" : "--bind", folder, folder, "--chdir",
             task->size ? "/tmp/work" : folder, "--remount-ro", "/dev", "--remount-ro", "/", "--");
    list_extend(&inside.words, command->items);
    return inside.words;
}

static text_list variables_for(const homework *set, const char *temporary)
{
    static const char *const PASSED[] = {"PATH", "PYENV_VERSION"};
    static const char *const PLACES[] = {"TMPDIR", "TMP", "TEMP", "HOME"};
    text_list variables = {0};
    /* With a dumb terminal, clearing the screen prints nothing. clang alone reads the last, and
     * would otherwise trap where a function of C++ lacks its return. */
    list_add(&variables, "LC_ALL=C.UTF-8", "LANGUAGE=en", "TERM=dumb", "PYTHONIOENCODING=UTF-8",
             "PYTHONUNBUFFERED=1", "CCC_OVERRIDE_OPTIONS=# +-fno-strict-return");
    for (size_t i = 0; set->is_confined && i < COUNT_OF(PASSED); i++)
        if (getenv(PASSED[i]))
            list_add(&variables, new_text("%s=%s", PASSED[i], getenv(PASSED[i])));
    for (size_t i = 0; i < COUNT_OF(PLACES) - !set->is_confined; i++)
        list_add(&variables, new_text("%s=%s", PLACES[i], temporary));
    return variables;
}

/* ---- What it left ---------------------------------------------------------------------------- */

/* Compilers, linkers and interpreters all name the trouble on a line that is not indented. */
static bool names_the_trouble(const char *line)
{
    static const char *const signs[] = {
        "error:", "error ", "Error:", "Error\n", "错误：", "Exception", "undefined reference"};
    if (*line == ' ' || *line == '\t')
        return false;
    for (const char *at = line, *end = next_line(line); at < end; at++)
        for (size_t i = 0; i < COUNT_OF(signs); i++)
            if (*at == *signs[i] && starts(at, signs[i]))
                return true;
    return false;
}

/* Keeps the lines around the one that best says what went wrong, without our folders' names. */
static void keep_complaint(const entry_point *program, const char *path, mark *result)
{
    enum { LINES_BEFORE = 6, LINES_FROM = 6, LONGEST_PART = 1000 };
    file_text errors;
    if (!file_load(path, MEGABYTE, &errors))
        return;
    text_decode(&errors, NULL);
    text_replace(&errors, "\r", "");
    const char *name = path_name(program->file), *point = NULL;
    if (strlen(name) <= strlen(program->copy))
        text_replace(&errors, program->copy, name);
    text_replace(&errors, path_in(path_in(program->folder, "files"), ""), "");
    text_replace(&errors, path_in(program->folder, ""), "");
    for (const char *line = errors.bytes; *line; line = next_line(line)) {
        if (line + strspn(line, " \t\n") < next_line(line))
            point = line;
        if (names_the_trouble(line))
            break;
    }
    const char *start = point, *end = point;
    for (int lines = 0; point && start > errors.bytes && point - start < LONGEST_PART; start--)
        if (start[-1] == '\n' && lines++ == LINES_BEFORE)
            break;
    for (int lines = 0; point && lines < LINES_FROM; lines++)
        end = next_line(end);
    if (point) {
        end = end - point < LONGEST_PART ? end : point + LONGEST_PART;
        result->complaint = new_text("%.*s", (int)(end - start), start);
        const char *line = result->complaint + (point - start);
        result->cause = new_text("%.*s", (int)strcspn(line, "\n"), line);
    }
    free(errors.bytes);
}

/* On a console, the Enter after N would have ended the prompt's line. */
static bool load_output(const char *path, const process_result *process, file_text *output)
{
    const bool is_cut = process->end == PROCESS_WAITING && process->answered;
    if (!file_load(path, (size_t)(is_cut ? process->answered : process->bytes), output))
        return false;
    for (size_t line = MOST_PROMPTS; line--;) {
        const size_t at = (size_t)process->prompted[line];
        if (!at || at > output->length || output->bytes[at - 1] == '\n')
            continue;
        output->bytes = needed(realloc(output->bytes, ++output->length + 1));
        memmove(output->bytes + at + 1, output->bytes + at, output->length - at);
        output->bytes[at] = '\n';
    }
    habits_drop_pauses(output);
    return true;
}

/* A full disk cuts the output short, and no program notices. */
static bool has_space(const char *folder)
{
    static const char some[1 << 13];
    return file_store(path_in(folder, "spare"), some, sizeof some);
}

static const char *typed_input(const char *pattern, uint32_t size)
{
    const char *input = replaced(replaced(pattern, "{N}", new_text("%u", size)), "\\n", "\n");
    return *input && input[strlen(input) - 1] != '\n' ? new_text("%s\n", input) : input;
}

static bool execute(const homework *set, const job *task, const char *folder, text_list words,
                    mark *result, file_text *output)
{
    static const char NO_EXEC[] = "bwrap: execvp ";
    const char *work = path_in(folder, "work"), *out = path_in(folder, "out"),
               *err = path_in(folder, "err"),
               *temporary = set->is_confined ? "/tmp" : path_in(folder, "tmp");
    if (set->is_confined && !find_tool(set, words.items))
        return cannot_start(result, *words.items, errno);
    if (!folder_make(folder) || !folder_make(work) || !(set->is_confined || folder_make(temporary)))
        return mark_obstacle(result, MACHINE_FAILED, strerror(errno));
    const process_result process = result->process = process_run(
        &(process_request){.words = words.items,
                           .variables = variables_for(set, temporary).items,
                           .folder = task->size ? work : task->program->folder,
                           .output = out,
                           .errors = err,
                           .input = task->size ? typed_input(set->input, task->size) : "",
                           .ending = task->ending,
                           .seconds = task->seconds,
                           .most_bytes = task->most_bytes,
                           .is_wrapped = set->is_confined || set->prefix || *task->command != '{',
                           .is_bubblewrap = set->is_confined});
    if (process.end == PROCESS_NOT_STARTED)
        return cannot_start(result, path_name(*words.items), process.code);
    result->cause = process.end == PROCESS_TIMED_OUT ? new_text("%s", strerror(ETIMEDOUT))
                                                     : new_text("exit %d", process.code);
    if (process.end != PROCESS_EXITED || process.code)
        keep_complaint(task->program, err, result);
    if (!task->size && process.code && !result->complaint)
        keep_complaint(task->program, out, result);
    if (set->is_confined && starts(result->cause, "bwrap: "))
        return mark_obstacle(result, CANNOT_START,
                             result->cause +
                                 (starts(result->cause, NO_EXEC) ? strlen(NO_EXEC) : 0));
    const bool has_ended = process.end == PROCESS_EXITED || process.end == PROCESS_WAITING;
    if (!has_space(folder) || (output && has_ended && !load_output(out, &process, output)))
        return mark_obstacle(result, MACHINE_FAILED, strerror(errno));
    if (!task->size && strstr(result->cause, strerror(ENOSPC)))
        return mark_obstacle(result, MACHINE_FAILED, strerror(ENOSPC));
    return true;
}

void run_job(const homework *set, const job *task, mark *result, file_text *output)
{
    const char *folder = new_text("%s.%u", task->program->folder, task->size);
    text_list words = {0};
    if (compose(set, task, &words, result))
        execute(set, task, folder, set->is_confined ? confined(set, task, &words) : words, result,
                output);
    folder_remove(folder);
}

void run_trial(const homework *set, entry_point *program, const char *command, const char *obstacle,
               mark *result)
{
    enum { TRIAL_SECONDS = 30 };
    file_text output = {0};
    *result = (mark){0};
    run_job(set, &(job){program, command, set->first_size, "", TRIAL_SECONDS, MEGABYTE}, result,
            &output);
    if (!output.bytes || !strstr(output.bytes, "2413") || result->process.code)
        mark_obstacle(result, obstacle, result->cause);
    free(output.bytes);
}
