/* What a submission's sources say: which are programs, and which belong to those. */
#include "grade/grade.h"

#include <ctype.h>

const char NO_PROGRAM[] =
    N_("no program in C, C++, Python, Java or JavaScript, and no executable; see --run");

/* ---- Tokens ---------------------------------------------------------------------------------- */

static bool is_in_name(char character)
{
    return isalnum((unsigned char)character) || (unsigned char)character > 127 ||
           character == '_' || character == '$';
}

static const char *past_gaps(const char *at, dialect kind)
{
    for (;;)
        if (isspace((unsigned char)*at))
            at++;
        else if (starts(at, kind == IN_PYTHON ? "#" : "//"))
            at += strcspn(at, "\r\n");
        else if (kind != IN_PYTHON && starts(at, "/*"))
            at = strstr(at + 2, "*/") ? strstr(at + 2, "*/") + 2 : at + strlen(at);
        else
            return at;
}

/* One that is not closed ends with its line, unless it is of a kind that spans lines. */
static size_t literal_length(const char *start)
{
    const size_t quotes = start[1] == *start && start[2] == *start ? 3 : 1;
    const char *at = start + quotes;
    for (; *at && (*at != '\n' || quotes == 3 || *start == '`'); at += *at == '\\' && at[1] ? 2 : 1)
        if (strncmp(at, start, quotes) == 0)
            return (size_t)(at - start) + quotes;
    return (size_t)(at - start);
}

token token_after(token last)
{
    token next = {past_gaps(last.start + last.length, last.kind), 0, last.depth, last.kind};
    while (is_in_name(next.start[next.length]))
        next.length++;
    if (!next.length && *next.start)
        next.length = strchr("\"'`", *next.start) ? literal_length(next.start) : 1;
    next.depth +=
        (last.length && strchr("([{", *last.start)) - (next.length && strchr(")]}", *next.start));
    return next;
}

token first_token(const char *source, dialect kind)
{
    return token_after((token){source ? source : "", 0, 0, kind});
}

bool token_is(token word, const char *texts)
{
    for (const char *at = texts; word.length && (at = strchr(at, *word.start)); at++)
        if ((at == texts || at[-1] == ' ') && strcspn(at, " ") == word.length &&
            memcmp(at, word.start, word.length) == 0)
            return true;
    return false;
}

static dialect dialect_of(const char *path)
{
    static const char *const ENDINGS[] = {[IN_C] = ".c",
                                          [IN_CPP] = ".cpp .cc .cxx .c++",
                                          [IN_PYTHON] = ".py",
                                          [IN_JAVA] = ".java",
                                          [IN_JAVASCRIPT] = ".js .mjs .cjs"};
    for (size_t kind = IN_C; kind < COUNT_OF(ENDINGS); kind++)
        if (is_among(path_ending(path), ENDINGS[kind]))
            return (dialect)kind;
    return IN_OTHER;
}

static token tokens_of(const handed_file *file)
{
    return first_token(file->text.bytes, file->kind);
}

void java_names_in(const char *source, const char **public_class, const char **main_class)
{
    token type = {.start = "Main", .length = 4}, public_type = type, main_type = type,
          last = {.start = ""};
    short_text package = {""};
    bool is_public = false, main_is_public = false;
    for (token now = first_token(source, IN_JAVA); now.length; last = now, now = token_after(now))
        if (now.depth == 0 && token_is(last, "package")) {
            for (; now.length && !token_is(now, ";"); now = token_after(now))
                if (!token_is(now, "."))
                    package = worded("%s%.*s.", package.text, (int)now.length, now.start);
        } else if (now.depth == 0 && token_is(last, "class interface enum record")) {
            type = is_in_name(*now.start) ? now : type;
            public_type = is_public ? type : public_type;
        } else if (now.depth == 0) {
            is_public = token_is(now, "public") || (is_public && !token_is(now, "}"));
        } else if (now.depth == 1 && token_is(last, "void") && token_is(now, "main") &&
                   !main_is_public) {
            main_type = type;
            main_is_public = is_public;
        }
    *public_class = new_text("%.*s", (int)public_type.length, public_type.start);
    *main_class = new_text("%s%.*s", package.text, (int)main_type.length, main_type.start);
}

/* In the code or in a literal, but not in a comment. */
bool sources_hold_number(const submission *student, uint64_t number)
{
    const short_text digits = worded("%llu", (unsigned long long)number);
    const size_t length = strlen(digits.text);
    for (const handed_file *file = student->files; file->name; file++)
        for (token now = tokens_of(file); now.length; now = token_after(now))
            for (const char *at = now.start; at + length <= now.start + now.length; at++)
                if (starts(at, digits.text) &&
                    (at == now.start || !isalnum((unsigned char)at[-1])) &&
                    (!isalnum((unsigned char)at[length]) || strchr("lLuUn", at[length])))
                    return true;
    return false;
}

/* ---- Programs and their parts ---------------------------------------------------------------- */

static short_text stem_of(const char *path)
{
    return worded("%.*s", (int)(path_ending(path) - path_name(path)), path_name(path));
}

/* A script needs none. */
static bool has_main(const handed_file *file)
{
    for (token now = tokens_of(file); now.length; now = token_after(now))
        if (now.depth == (file->kind == IN_JAVA) && token_is(now, "main _tmain") &&
            token_is(token_after(now), "("))
            return true;
    return file->kind != IN_C && file->kind != IN_CPP && file->kind != IN_JAVA;
}

static bool is_for_tooling(const handed_file *file)
{
    return is_among(stem_of(file->name).text, "test_* *_test *.test *.spec tests setup conftest "
                                              "__init__ activate_this *.config") ||
           strstr(file->name, "src/test/") || strstr(file->name, "tests/") ||
           (file->text.bytes && strstr(file->text.bytes, "org.junit"));
}

/* Whether `user` includes, imports or, in Java, names the file. */
static bool takes_in(const handed_file *user, const handed_file *file)
{
    const dialect kind = user->kind;
    const short_text stem = stem_of(file->name);
    const char *line_end = NULL; /* of an import */
    for (token now = tokens_of(user); user != file && now.length; now = token_after(now)) {
        if (token_is(now, "include import from require"))
            line_end = now.start + strcspn(now.start, "\n");
        if (kind != IN_JAVA && (!line_end || now.start >= line_end))
            continue;
        const bool is_quoted = now.length > 2 && strchr("\"'", *now.start);
        const short_text word =
            worded("%.*s", (int)now.length - 2 * is_quoted, now.start + is_quoted);
        if (strcmp(path_name(word.text), path_name(file->name)) == 0 ||
            (kind >= IN_PYTHON && kind == file->kind && is_quoted == (kind == IN_JAVASCRIPT) &&
             strcmp(path_name(word.text), stem.text) == 0))
            return true;
    }
    return false;
}

static bool is_taken_in(const submission *student, const handed_file *file)
{
    for (const handed_file *user = student->files; user->name; user++)
        if (strcmp(path_name(user->name), path_name(file->name)) != 0 && !is_for_tooling(user) &&
            takes_in(user, file))
            return true;
    return false;
}

bool is_compiled_with(const submission *student, const handed_file *main, const handed_file *file)
{
    const dialect kind = file->kind;
    const bool is_java = main->kind == IN_JAVA;
    if (file == main || is_for_tooling(file) ||
        (is_java
             ? kind != IN_JAVA || (has_main(file) && !takes_in(main, file))
             : (kind != IN_C && kind != IN_CPP) || has_main(file) || is_taken_in(student, file)))
        return false;
    /* Of two with one name, as in two versions of a project, the nearer is meant. */
    for (const handed_file *twin = student->files; twin->name; twin++)
        if (twin != file && strcmp(path_name(twin->name), path_name(file->name)) == 0 &&
            path_shared(twin->name, main->name) + (twin < file || twin == main) >
                path_shared(file->name, main->name))
            return false;
    return true;
}

static bool load_sources(const homework *set, submission *student)
{
    enum { MOST_SOURCES = 200, MOST_SOURCE_BYTES = 2 * MEGABYTE };
    size_t sources = 0, bytes = 0;
    for (handed_file *file = student->files; file && file->name; file++) {
        file->kind = dialect_of(file->name);
        if (!file->kind && !is_among(path_ending(file->name), ".h .hpp .hh .hxx"))
            continue;
        errno = EFBIG;
        if (!file->path || file->size > LARGEST_FILE ||
            !file_load(file->path, LARGEST_FILE, &file->text))
            return mark_obstacle(&student->doubt, N_("cannot read it: %s"), strerror(errno));
        text_decode(&file->text, set->wanted->wording.encoding);
        if (++sources > MOST_SOURCES || (bytes += file->text.length) > MOST_SOURCE_BYTES)
            return mark_obstacle(&student->doubt,
                                 N_("refused, as it has over 200 sources, or 2 MiB of them"), "");
    }
    return true;
}

/* The higher, the surer that it is meant to be run. */
static int likelihood(homework *set, const submission *student, const handed_file *file)
{
    static const char REPORTS[] = ".pdf .doc* .md .txt .html .png .jpg .zip .exe";
    if (!file->path || file->size > MOST_DISK || !toolchain_for(set, file))
        return 0;
    if (!file->kind)
        return is_among(path_ending(file->name), REPORTS) ? 1 : 2;
    return !has_main(file)                                       ? 3
           : is_for_tooling(file)                                ? 4
           : file->kind != IN_JAVA && is_taken_in(student, file) ? 5
                                                                 : 6;
}

void find_programs(homework *set, submission *student)
{
    if (student->doubt.obstacle || !load_sources(set, student))
        return;
    size_t found = 0;
    int best = 1;
    for (const handed_file *file = student->files; file && file->name; file++) {
        const int next = likelihood(set, student, file);
        if (next > best)
            best = next, found = 0;
        if (next == best && found++ < MOST_PROGRAMS)
            student->programs[found - 1] = (entry_point){.main = file,
                                                         .tools = toolchain_for(set, file),
                                                         .runs = kept(set->sizes * sizeof(mark))};
    }
    if (!found)
        mark_obstacle(&student->doubt, NO_PROGRAM, "");
    else if (found > MOST_PROGRAMS)
        mark_obstacle(&student->doubt,
                      N_("it holds %s programs; name the one to mark, or see --class"),
                      worded("%zu", found).text);
    else
        student->program_count = found;
}
