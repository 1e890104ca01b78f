/* Commands and their options, as tables. Parsing, help and completion all come from them. */
#ifndef NQ_CLI_OPTIONS_H
#define NQ_CLI_OPTIONS_H

#include "cli/terminal/output.h"

typedef enum option_kind {
    OPTION_FLAG,    /* takes no value */
    OPTION_NUMBER,  /* a whole number from `least` to `most` */
    OPTION_BYTES,   /* a size such as 512M, of at least `least` bytes */
    OPTION_DECIMAL, /* a number such as 0.5, above 0 and up to `most` */
    OPTION_REAL,    /* such a number from `least` to `most` */
    OPTION_CHOICE,  /* one of `choices` */
    OPTION_FILE,    /* a path */
    OPTION_TEXT     /* anything: the command reads it */
} option_kind;

/* Written as {name, help, TAKES_...}, which asks for just what the kind needs. */
typedef struct option_spec {
    const char *name; /* without the dashes */
    const char *help; /* marked with N_ */
    option_kind kind;
    const char *placeholder; /* the value's name in the help; a choice lists its words instead */
    uint64_t least, most;
    const char *const *choices; /* ends with NULL; for text, what completion offers */
} option;

#define TAKES_NOTHING .kind = OPTION_FLAG
#define TAKES_NUMBER(shown, least, most) .kind = OPTION_NUMBER, (shown), (least), (most)
#define TAKES_BYTES(shown, least) .kind = OPTION_BYTES, (shown), (least)
#define TAKES_DECIMAL(shown, most) .kind = OPTION_DECIMAL, (shown), 0, (most)
#define TAKES_CHOICE(words) .kind = OPTION_CHOICE, .choices = (words)
#define TAKES_FILE(shown) .kind = OPTION_FILE, (shown)
#define TAKES_TEXT(shown) .kind = OPTION_TEXT, (shown)

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define OPTIONS(...) ((const option *const[]){__VA_ARGS__, NULL})

/* What every command takes. */
extern const option HELP_OPTION, VERSION_OPTION, LANG_OPTION, BASE_OPTION, COLOR_OPTION,
    PROGRESS_OPTION, QUIET_OPTION;
extern const option *const COMMON_OPTIONS[];

/* What several commands take. */
extern const option THREADS_OPTION;

typedef struct arguments arguments;

typedef struct command {
    const char *name;
    const char *operands; /* as the help shows them: none, one such as "[N]", or "FILE..." */
    const char *summary;  /* one line, marked with N_ */
    const char *details;  /* the rest of the help with examples, marked with N_ */
    const option *const *options; /* ends with NULL */
    exit_status (*run)(const arguments *args);
} command;

bool command_takes_files(const command *chosen);

typedef struct program {
    const char *name;
    const char *details;            /* examples for the short help, marked with N_ */
    const command *const *commands; /* ends with NULL */
    void (*at_exit)(void);          /* or NULL */
} program;

/* One option on the command line, with its value already checked against its kind. */
typedef struct given_option {
    const option *option;
    const char *text;
    uint64_t number; /* a number, a size in bytes, or the index of a choice */
    double decimal;
} given_option;

struct arguments {
    const program *program;
    const command *command; /* NULL if none was named */
    given_option *options;  /* in the order given, repeats included; then one of zeros */
    size_t option_count;
    const char **operands; /* ends with NULL */
    size_t operand_count;
};

/* An option's last appearance, or NULL. */
const given_option *option_given(const arguments *args, const option *wanted);

/* Its `number`, or `otherwise` if it was not given. */
uint64_t option_number(const arguments *args, const option *wanted, uint64_t otherwise);

/* Its text, or NULL. */
const char *option_text(const arguments *args, const option *wanted);

/* Refuses two options that were both given. */
void options_exclude(const arguments *args, const option *a, const option *b);

/* What rows and columns count from: 0 or 1. */
uint32_t arguments_base(const arguments *args);

/* Whether to colour what goes to `stream`, by --color, NO_COLOR and the stream itself. */
bool arguments_color(const arguments *args, FILE *stream);

/* Starts the progress that --quiet, --progress and stderr itself ask for. */
progress arguments_progress(const arguments *args, const char *label);

/* The library's options, with --threads, for you to free. */
nq_options *arguments_options(const arguments *args, nq_progress_fn report, void *context);

/* A seed for a run that was given none. */
uint64_t fresh_seed(void);

/* ---- Reading the values that users type (values.c) ---- */

/* Reads the digits at the start of `text` and returns what follows them, or NULL if there are none
 * or they overflow. */
const char *read_number(const char *text, uint64_t *number);

/* Reads N, from 1 to `most`, or refuses it. */
uint32_t read_size(const char *text, uint32_t most);

/* Reads A..B, or one N as both, or refuses it. */
void read_range(const char *text, uint32_t most, uint32_t *first, uint32_t *last);

/* Refuses an option that takes one N, if it is given and the operand is a range. */
void refuse_with_range(const arguments *args, const option *single);

/* Fills in `number` or `decimal` from `text` by the option's kind, or refuses it. */
void read_value(given_option *given);

/* A choice's words, with `separator` between them. */
short_text choices_text(const option *choice, const char *separator);

/* Of `best`, which may be NULL, and `word`, the one that `typed` was more likely meant to be. */
const char *nearer_word(const char *typed, const char *best, const char *word);

#endif
