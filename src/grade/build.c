/* How each language is built and run. A program's folder has the submission in files/, its main
 * source under a plain name beside that, and whatever the build makes. */
#include "grade/grade.h"

#include <ctype.h>
#include <limits.h>
#include <strings.h>

enum { BUILD_SECONDS = 60 };

/* Unoptimised, as students' own tools build: a missing return then does no harm. What gcc 14 and
 * clang made errors of is allowed again. */
#define C_FAMILY                                                                                      \
    " -w -fpermissive -fcommon -Wno-return-type -Wno-narrowing -iquote {folder} "                     \
    "-iquote {build}/flat -I {build}/habits/first -idirafter {build}/flat -idirafter {build}/habits " \
    "-include {build}/habits/prelude.h {sources} -o {program} -lm -pthread"
#define C_SAMPLE "int main(void) { return puts(\"2413\") < 0; }\n"

static const struct {
    const char *ending, *build, *run, *sample;
} LANGUAGES[] = {
    [IN_C] = {".c",
              "gcc|clang -x c -std=gnu17 -Wno-implicit-int -Wno-implicit-function-declaration "
              "-Wno-int-conversion -Wno-incompatible-function-pointer-types" C_FAMILY,
              "{program}", "#include <stdio.h>\n" C_SAMPLE},
    [IN_CPP] =
        {".cpp",
         "g++|clang++ -x c++ -std=gnu++17 -Wno-register -Wno-reserved-user-defined-literal" C_FAMILY,
         "{program}", "#include <cstdio>\n" C_SAMPLE},
    [IN_PYTHON] = {".py", NULL, PYTHON_COMMAND " {copy}", "print(2413)\n"},
    [IN_JAVA] =
        {".java",
         "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-Xmx640m "
         "-J-Duser.language=en -proc:none -nowarn -encoding UTF-8 -d {build} {sources}",
         "java -XX:+UseSerialGC -XX:-UsePerfData -Xmx768m -Dfile.encoding=UTF-8 "
         "-Dstdout.encoding=UTF-8 -cp {build} {class}",
         "class Main { public static void main(String[] a) { System.out.println(2413); } }\n"},
    [IN_JAVASCRIPT] = {NULL, NULL, "node --require {build}/habits/whole.cjs {copy}",
                       "console.log('2413')\n"}};

/* The last that starts with this ending, as in ".c=", or else the last that is for any. */
static const char *command_for(const text_list *commands, const char *ending)
{
    const char *for_any = NULL, *for_ending = NULL;
    for (size_t i = 0; i < commands->count; i++) {
        const char *text = commands->items[i];
        const size_t length = strcspn(text, "= /\\{"); /* a blank is part of the command */
        if (*text != '.' || text[length] != '=')
            for_any = text;
        else if (length == strlen(ending) && strncasecmp(text, ending, length) == 0)
            for_ending = text + length + 1;
    }
    return for_ending ? for_ending : for_any;
}

toolchain *toolchain_for(homework *set, const handed_file *file)
{
    const char *ending = path_ending(file->name);
    const char *build = command_for(&set->builds, ending), *run = command_for(&set->runs, ending);
    const dialect kind = file->kind;
    if (!kind && !build && !run && !file->is_executable)
        return NULL;
    for (size_t i = 0; i < set->toolchain_count; i++)
        if (strcasecmp(set->toolchains[i]->ending, ending) == 0)
            return set->toolchains[i];
    const char *usual = kind ? LANGUAGES[kind].run : build ? "{program}" : "{file}";
    toolchain *tools = kept(sizeof *tools);
    *tools = (toolchain){.ending = ending,
                         .kind = kind,
                         .build = build ? build : LANGUAGES[kind].build,
                         .run = run ? run : usual,
                         .is_ours = kind && !build && (!run || LANGUAGES[kind].build),
                         .is_interpreted = kind ? kind >= IN_PYTHON : run && *run != '{'};
    set->toolchains = lengthened(set->toolchains, set->toolchain_count, sizeof(toolchain *));
    return set->toolchains[set->toolchain_count++] = tools;
}

/* ---- Laying out the files -------------------------------------------------------------------- */

/* The ways to build that are tried in turn, until one works. */
typedef struct attempt {
    bool is_lenient, is_cpp, is_alone;
} attempt;

/* C keeps its bytes while it can, as an array may have just the room for a character of GBK; and
 * Python does if it names their encoding. A few names in Chinese are too little to recognise GBK
 * by, so that is the second try. */
static void prepare_source(const homework *set, const submission *student, dialect kind,
                           attempt how, file_text *text)
{
    const char *encoding = set->wanted->wording.encoding;
    const char *coding = strstr(text->bytes, "coding"), *line = strchr(text->bytes, '\n');
    const bool is_c = kind <= IN_CPP, has_mark = (unsigned char)*text->bytes >= 0xEF;
    const bool names_encoding =
        kind == IN_PYTHON && coding && (!line || coding < line + 1 + strcspn(line + 1, "\n"));
    if (how.is_lenient || has_mark || !(is_c || names_encoding))
        text_decode(text, encoding || !how.is_lenient ? encoding : "GB18030");
    if (is_c)
        habits_mend(student, text, how.is_lenient);
}

/* Where a source goes so that its compiler takes it, and no module's import finds it by mistake. */
static const char *plain_name(entry_point *program, const handed_file *file, file_text text)
{
    const char *ending = LANGUAGES[file->kind].ending, *name = "Main", *main_class = name;
    if (file->kind == IN_JAVA)
        java_names_in(text.bytes, &name, &main_class);
    if (file != program->main)
        return new_text("java/%zu/%s.java", program->sources.count, name);
    program->main_class = main_class;
    return new_text("%s%s", name, ending ? ending : path_ending(file->name));
}

/* Where a mended #include finds it. */
static const char *flat_name(const handed_file *file)
{
    char *name = new_text("flat/%s", path_name(file->name));
    for (char *at = name; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return name;
}

/* Returns its path, or NULL. */
static const char *lay(const entry_point *program, const char *name, file_text text)
{
    const char *path = path_in(program->folder, name);
    return file_store(path, text.bytes, text.length) ? path : NULL;
}

static bool lay_out_file(const homework *set, const submission *student, entry_point *program,
                         const handed_file *file, attempt how)
{
    file_text text;
    if (!file_load(file->path, MOST_DISK, &text))
        return false;
    const toolchain *tools = program->tools;
    if (file->text.bytes && tools->is_ours)
        prepare_source(set, student, file->kind, how, &text);
    const bool is_compiled =
        file == program->main || (!how.is_alone && is_compiled_with(student, program->main, file));
    const char *path = lay(program, path_in("files", file->name), text), *copy = path;
    if (path && is_compiled && (tools->kind == IN_JAVA || student->file_count == 1))
        copy = lay(program, plain_name(program, file, text), text);
    if (is_compiled)
        list_add(&program->sources, copy);
    if (file == program->main) {
        program->file = path;
        program->copy = copy;
        program->is_interpreted =
            tools->is_interpreted || (!tools->build && starts(text.bytes, "#!"));
    }
    const bool is_laid =
        copy && (!file->is_executable || file_make_executable(path)) &&
        (!how.is_lenient || !file->text.bytes || lay(program, flat_name(file), text));
    free(text.bytes);
    return is_laid;
}

/* ---- Building -------------------------------------------------------------------------------- */

static mark try_build(const homework *set, const submission *student, entry_point *program,
                      attempt how)
{
    mark result = {0};
    program->sources = (text_list){0};
    folder_remove(program->folder);
    bool is_laid_out = !program->tools->kind || habits_store(path_in(program->folder, "habits"));
    for (const handed_file *file = student->files; file->name && is_laid_out; file++)
        if (file == program->main || file->text.bytes)
            is_laid_out = lay_out_file(set, student, program, file, how);
        else if (file->path && file->size <= MEGABYTE)
            lay_out_file(set, student, program, file, how);
    const char *build = how.is_cpp ? LANGUAGES[IN_CPP].build : program->tools->build;
    if (!is_laid_out)
        mark_obstacle(&result, MACHINE_FAILED, strerror(errno));
    if (!is_laid_out || !build)
        return result;
    if (how.is_lenient && program->tools->kind != IN_JAVA)
        build = new_text("%s -include {build}/habits/lenience.h", build);
    const double seconds = set->seconds > BUILD_SECONDS ? set->seconds : BUILD_SECONDS;
    run_job(set, &(job){program, build, 0, "", seconds, MOST_DISK}, &result, NULL);
    if (!result.obstacle && (result.process.end != PROCESS_EXITED || result.process.code))
        result.outcome = OUTCOME_NOT_BUILT;
    return result;
}

/* As in "queens.c:12:5: error"; a linker's complaint comes after every line. */
static unsigned long error_line(const mark *result)
{
    const char *colon = result->complaint ? strchr(result->cause, ':') : NULL;
    return colon && isdigit((unsigned char)colon[1]) ? strtoul(colon + 1, NULL, 10) : ULONG_MAX;
}

/* A .c file may have been built as C++, and a project may hold a stray source. If all fail, the
 * complaint is that of the attempt that got furthest, by the line of its first error. */
static mark build_program(const homework *set, const submission *student, entry_point *program)
{
    static const attempt FALLBACKS[] = {{true, false, false},
                                        {true, true, false},
                                        {false, false, true},
                                        {true, false, true},
                                        {true, true, true}};
    const toolchain *tools = program->tools;
    if (tools->is_ours && tools->run == LANGUAGES[tools->kind].run && tools->trial.obstacle)
        return tools->trial;
    mark held = try_build(set, student, program, (attempt){0});
    const bool has_others = program->sources.count > 1;
    for (size_t i = 0; i < COUNT_OF(FALLBACKS) && tools->is_ours &&
                       held.outcome == OUTCOME_NOT_BUILT && held.process.end == PROCESS_EXITED;
         i++) {
        const attempt how = FALLBACKS[i];
        if ((how.is_alone && !has_others) || (how.is_cpp && tools->kind != IN_C))
            continue;
        const mark next = try_build(set, student, program, how);
        if (next.outcome != OUTCOME_NOT_BUILT || (i == 0 && error_line(&next) > error_line(&held)))
            held = next;
    }
    return held;
}

void build_student(homework *set, size_t number)
{
    submission *student = &set->students[number];
    for (size_t i = 0; i < student->program_count; i++) {
        entry_point *program = &student->programs[i];
        program->folder = path_in(set->scratch, new_text("%zu-%zu", number, i));
        program->build = build_program(set, student, program);
    }
}

void try_toolchain(homework *set, size_t number)
{
    static const char FAILED[] = N_("the tools fail on a good program: %s");
    toolchain *tools = set->toolchains[number];
    const char *text = LANGUAGES[tools->kind].sample;
    if (!text)
        return;
    const char *name = new_text("sample%s", tools->ending), *path = path_in(set->scratch, name);
    const size_t size = strlen(text);
    handed_file files[2] = {{name, path, size, {(char *)text, size}, tools->kind, false}};
    const submission author = {.files = files, .file_count = 1};
    entry_point program = {.main = files, .tools = tools, .folder = new_text("%s.d", path)};
    if (file_store(path, text, size))
        tools->trial = try_build(set, &author, &program, (attempt){0});
    else
        mark_obstacle(&tools->trial, MACHINE_FAILED, strerror(errno));
    if (tools->trial.outcome == OUTCOME_RIGHT)
        run_trial(set, &program, tools->run, FAILED, &tools->trial);
    else
        mark_obstacle(&tools->trial, FAILED, tools->trial.cause);
}
