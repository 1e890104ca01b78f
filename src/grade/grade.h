/* Marking a class. Each stage fills in its part of the homework for the next:
 *
 *   submissions.c  folders and archives -> each student's files
 *   sources.c      files -> the programs among them
 *   build.c        a program -> something to run, allowing for the habits in habits.c
 *   run.c          a command -> its output, within the confinement
 *   judge.c        outputs -> marks
 *   report.c       marks -> the table, CSV, JSON and notes
 *
 * Names, paths, commands and lists are `kept` until the program ends, so they are shared freely.
 * Only a file_text, which may be large, is freed.
 */
#ifndef NQ_GRADE_H
#define NQ_GRADE_H

#include "base/kept.h"
#include "platform/process.h"
#include "words/verdict.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

enum { MOST_SIZES = 64, MOST_PROGRAMS = 4, FAULTS_KEPT = 3 };
enum { MEGABYTE = 1 << 20, LARGEST_FILE = 16 * MEGABYTE };

/* ---- files.c: texts, paths and whole files. A function that fails sets errno ----------------- */

/* Bytes to be freed, with a NUL after them. */
typedef struct file_text {
    char *bytes;
    size_t length;
} file_text;

file_text text_copy(const char *text);
void text_append(file_text *text, const char *bytes, size_t length);

/* Both replace each `old`: the first in place, so by nothing longer, and the second in a copy. */
void text_replace(file_text *text, const char *old, const char *replacement);
char *replaced(const char *text, const char *old, const char *replacement);

/* `likely`, unless the text is UTF-8 or has UTF-16's mark. NULL is to have it recognised. */
const char *text_encoding(file_text text, const char *likely);

/* Turns it into UTF-8 with no byte-order mark. */
void text_decode(file_text *text, const char *likely);

/* Reads up to `most` bytes. After a failure there is nothing to free. */
bool file_load(const char *path, size_t most, file_text *loaded);

/* Makes the folders above it too. */
bool file_store(const char *path, const char *bytes, size_t length);

const char *path_in(const char *folder, const char *name);
const char *path_folder(const char *path);

/* What follows the last separator; and from its last dot, or "". */
const char *path_name(const char *path);
const char *path_ending(const char *path);

/* The length of the folders that both begin with. */
size_t path_shared(const char *a, const char *b);

bool starts(const char *text, const char *start);
const char *next_line(const char *line);

/* Whether a word is among these, which spaces part, in either case. Each may start or end in *. */
bool is_among(const char *word, const char *words);

/* ---- The homework, and its marks ------------------------------------------------------------- */

typedef enum outcome {
    OUTCOME_RIGHT,
    OUTCOME_UNCHECKED, /* "cannot tell", which is never the student's fault for certain */
    OUTCOME_WRONG,
    OUTCOME_NOT_BUILT,
    OUTCOME_CRASHED,
    OUTCOME_TIMED_OUT,
    OUTCOME_FLOODED,
    OUTCOMES
} outcome;

/* Of a build, or of one run. Its words come afterwards, in whatever language a report wants. */
typedef struct mark {
    outcome outcome;
    const char *obstacle; /* what kept us from judging: a format for _(), with %s for the `cause` */
    const char *cause;    /* or else, of a failure: the complaint's main line, or the exit status */
    const char *complaint; /* some lines of its stderr, or NULL */
    process_result process;
    /* Once the output was judged. */
    nq_verdict verdict;
    nq_fault refusal, faults[FAULTS_KEPT];
    size_t fault_count;
} mark;

/* Obstacles that the reports tell apart. */
extern const char MACHINE_FAILED[], NO_PROGRAM[];

/* The first obstacle stands. Returns false, for the caller to pass on. */
bool mark_obstacle(mark *result, const char *obstacle, const char *cause);

typedef enum dialect { IN_OTHER, IN_C, IN_CPP, IN_PYTHON, IN_JAVA, IN_JAVASCRIPT } dialect;

/* How the files with one ending are built and run. */
typedef struct toolchain {
    const char *ending;
    dialect kind;
    const char *build, *run; /* the first may be NULL */
    bool is_ours;            /* the user did not say how to translate them */
    bool is_interpreted;     /* so a failing exit status is a crash */
    mark trial;              /* on a program that is known to be good */
    atomic_bool is_proven;   /* by a right answer, though the user's commands may fail the trial */
} toolchain;

typedef struct handed_file {
    const char *name; /* within the submission, in UTF-8, with / between folders */
    const char *path; /* where its bytes lie; NULL if there are over LARGEST_FILE */
    uint64_t size;
    file_text text; /* of a source or a header */
    dialect kind;
    bool is_executable;
} handed_file;

/* One source with a main function, and whichever of the others it needs. */
typedef struct entry_point {
    const handed_file *main;
    toolchain *tools;
    const char *folder, *file, *copy; /* of its build; of `main` there; and under a plain name */
    const char *compiler;             /* its path, or NULL */
    text_list sources;                /* that the build compiles */
    const char *main_class;
    bool is_interpreted; /* as its tools are, or by a first line of #! */
    mark build, *runs;   /* one for each size */
} entry_point;

typedef struct submission {
    const char *file; /* as the reports show it */
    short_text name, id;
    bool is_in_class;   /* it came with others in one folder or archive */
    handed_file *files; /* and then one with no name */
    entry_point programs[MOST_PROGRAMS];
    size_t file_count, program_count;
    mark doubt; /* its obstacle, if any, overrules the marks */
    /* The conclusion, of which the reports are made. */
    const mark *runs; /* of its best program; unless that `has_run`, each says why not */
    bool has_run;
    const mark *verdict; /* one of those, or the doubt */
    const char *score;   /* empty where a person must decide */
    nq_diagnosis diagnosis;
} submission;

typedef struct homework {
    uint32_t first_size, sizes;
    demands wanted[MOST_SIZES];
    double seconds;
    const char *input;      /* with \n and {N} */
    const char *prefix;     /* or NULL */
    text_list builds, runs; /* the user's commands */
    bool is_class, is_confined;
    const char *scratch;
    text_list private_folders; /* which no program may see, even among the system's */
    toolchain **toolchains;
    submission *students;
    size_t toolchain_count, student_count, unpacked;
    size_t common_length; /* of the folders that all the students' files begin with */
} homework;

/* ---- submissions.c --------------------------------------------------------------------------- */

void find_submissions(homework *set, const char *const *paths, size_t count);

/* ---- sources.c ------------------------------------------------------------------------------- */

/* A name, a number, a literal or one sign. Its length is 0 at the end. */
typedef struct token {
    const char *start;
    size_t length;
    int depth; /* of the brackets of any kind around it */
    dialect kind;
} token;

/* NULL is an empty source. */
token first_token(const char *source, dialect kind);
token token_after(token last);

/* Whether it is one of these texts, which spaces part. */
bool token_is(token word, const char *texts);

/* Fills in the `programs`, or the `doubt`. */
void find_programs(homework *set, submission *student);

/* Whether the file is to be compiled along with the program's main one. */
bool is_compiled_with(const submission *student, const handed_file *main, const handed_file *file);

/* Java ties a file's name to its public class, and students name files after themselves. */
void java_names_in(const char *source, const char **public_class, const char **main_class);

bool sources_hold_number(const submission *student, uint64_t number);

/* ---- habits.c -------------------------------------------------------------------------------- */

bool habits_store(const char *folder);

/* Makes a source of C or C++ one that today's compilers take, line for line. Being `lenient` also
 * renames what clashes with the library, and has it include headers by their bare names. */
void habits_mend(const submission *student, file_text *text, bool lenient);

/* Takes what Windows' pause prints out of a program's output. */
void habits_drop_pauses(file_text *output);

/* ---- build.c --------------------------------------------------------------------------------- */

/* By the file's ending and the user's commands. NULL if we know no way to run it. */
toolchain *toolchain_for(homework *set, const handed_file *file);

void try_toolchain(homework *set, size_t number);
void build_student(homework *set, size_t number);

/* ---- run.c ----------------------------------------------------------------------------------- */

/* What is wrong with a user's command, as a format for _() with %s for its option; or NULL. */
const char *command_fault(const char *command, bool needs_blank);

typedef struct job {
    entry_point *program;
    const char *command;
    uint32_t size;      /* 0 for a build */
    const char *ending; /* as in process_request */
    double seconds;
    uint64_t most_bytes;
} job;

/* Fills in the mark's `process`, `cause` and `complaint`, or its obstacle. If it ended by itself or
 * waits for input, `output` has what it printed, and otherwise nothing. */
void run_job(const homework *set, const job *task, mark *result, file_text *output);

/* Runs a command that should print 2413. If it does not, the mark has `obstacle`. */
void run_trial(const homework *set, entry_point *program, const char *command, const char *obstacle,
               mark *result);

/* ---- judge.c --------------------------------------------------------------------------------- */

/* Tasks are numbered by student, and then by size. */
void mark_size(homework *set, size_t number);

/* Once all the class has run: fills in a student's conclusion, and perhaps the `doubt`. */
void conclude(homework *set, size_t number);

/* ---- report.c -------------------------------------------------------------------------------- */

/* Why a mark is what it is, in one line. With `advice`, also what to look at. */
const char *mark_text(const homework *set, const mark *result, bool advice);

void print_table(const homework *set, bool colored);
void print_csv(const homework *set);
void write_json(const homework *set, const submission *student, json_writer json);

/* The paths of the students' notes in a folder, no two alike. */
text_list note_paths(const homework *set, const char *folder);
void write_note(const homework *set, const submission *student, text_sink note);

#endif
