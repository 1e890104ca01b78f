/* From argv to an exit status, by getopt_long and the commands' tables. */
#include "cli/program.h"
#include "base/kept.h"
#include "platform/console.h"

#include <getopt.h>

enum { MOST_OPTIONS = 63, OPERAND = 1, FIRST_OPTION = 256 };

/* The mistakes that need more than the mistyped word to be told. */
static const char UNKNOWN_COMMAND[] =
    N_("unknown command '%s'; did you mean '%s'? See '%s --help'");
static const char UNKNOWN_OPTION[] = N_("unknown option '%s'; did you mean '--%s'?");

typedef struct argv_scan {
    arguments *args;
    const option *known[MOST_OPTIONS];
    struct option table[MOST_OPTIONS + 1];
    size_t known_count;
    /* The first mistake waits until the end, as a later --lang chooses its language. */
    const char *mistake, *mistyped;
} argv_scan;

static void add_options(argv_scan *p, const option *const *options)
{
    for (; *options && p->known_count < MOST_OPTIONS; options++, p->known_count++) {
        const int has_value = (*options)->kind == OPTION_FLAG ? no_argument : required_argument;
        p->known[p->known_count] = *options;
        p->table[p->known_count] =
            (struct option){(*options)->name, has_value, NULL, FIRST_OPTION + (int)p->known_count};
    }
}

static void note_mistake(argv_scan *p, const char *mistake, const char *word)
{
    if (!p->mistake) {
        p->mistake = mistake;
        p->mistyped = word;
    }
}

static void add_given(arguments *args, const option *spec, const char *text)
{
    args->options[args->option_count++] = (given_option){.option = spec, .text = text};
}

/* The first word names the command, which brings its own options; the rest are its operands. */
static void add_word(argv_scan *p, const char *word)
{
    arguments *args = p->args;
    if (args->command) {
        args->operands[args->operand_count++] = word;
        return;
    }
    for (const command *const *each = p->args->program->commands; *each; each++)
        if (strcmp((*each)->name, word) == 0) {
            args->command = *each;
            add_options(p, (*each)->options);
            return;
        }
    if (strcmp(word, "help") == 0)
        add_given(args, &HELP_OPTION, NULL);
    else
        note_mistake(p, UNKNOWN_COMMAND, word);
}

static void scan(argv_scan *p, int argc, char **argv)
{
    opterr = 0;
    while (optind < argc) {
        const char *word = argv[optind];
        /* We have no clusters of short options, so -1 is a bad N and -x is one mistake. */
        if (word[0] == '-' && word[1] && word[1] != '-') {
            optind++;
            if (word[1] >= '0' && word[1] <= '9')
                add_word(p, word);
            else if (strcmp(word, "-h") == 0)
                add_given(p->args, &HELP_OPTION, NULL);
            else
                note_mistake(p, UNKNOWN_OPTION, word);
            continue;
        }
        const int found = getopt_long(argc, argv, "-:", p->table, NULL);
        if (found == -1)
            break;
        if (found == OPERAND)
            add_word(p, optarg);
        else if (found >= FIRST_OPTION)
            add_given(p->args, p->known[found - FIRST_OPTION], optarg);
        else if (found == ':' && !strchr(word, '='))
            note_mistake(p, N_("'%s' needs a value"), word);
        else if (optopt >= FIRST_OPTION)
            note_mistake(p, N_("'%s': this option takes no value"), word);
        else
            note_mistake(p, UNKNOWN_OPTION, word);
    }
    while (optind < argc) /* after "--" */
        add_word(p, argv[optind++]);
}

static _Noreturn void refuse_command(const program *prog, const char *typed)
{
    const char *nearest = NULL;
    for (const command *const *each = prog->commands; *each; each++)
        nearest = nearer_word(typed, nearest, (*each)->name);
    refuse(_(UNKNOWN_COMMAND), printable(typed).text, nearest, prog->name);
}

/* The first command that takes an option of this name, or NULL. */
static const command *command_with_option(const program *prog, const char *name)
{
    for (const command *const *each = prog->commands; *each; each++)
        for (const option *const *spec = (*each)->options; *spec; spec++)
            if (strcmp((*spec)->name, name) == 0)
                return *each;
    return NULL;
}

static _Noreturn void refuse_option(const argv_scan *p)
{
    short_text typed = printable(p->mistyped);
    typed.text[strcspn(typed.text, "=")] = '\0';
    const char *name = typed.text + strspn(typed.text, "-"), *nearest = NULL;
    for (size_t i = 0; i < p->known_count; i++)
        nearest = nearer_word(name, nearest, p->known[i]->name);

    const bool is_known = nearest && strcmp(nearest, name) == 0;
    const command *owner = command_with_option(p->args->program, name);
    if (typed.text[1] != '-' || !owner)
        refuse(_(UNKNOWN_OPTION), typed.text, nearest);
    if (is_known || !p->args->command)
        refuse(_("'%s' must come after the command's name"), typed.text);
    refuse(_("'%s' is an option of '%s', not of '%s'"), typed.text, owner->name,
           p->args->command->name);
}

static void choose_language(const char *name)
{
    language_set(strncmp(name, "zh", 2) == 0 ? LANGUAGE_CHINESE : LANGUAGE_ENGLISH);
}

/* Reads the command line and sets the language. */
static void arguments_parse(const program *prog, int argc, char **argv, arguments *args)
{
    choose_language(console_locale("LC_MESSAGES", console_display_language()));
    *args = (arguments){.program = prog,
                        .options = kept(((size_t)argc + 1) * sizeof *args->options),
                        .operands = kept(((size_t)argc + 1) * sizeof *args->operands)};

    argv_scan p = {.args = args};
    add_options(&p, COMMON_OPTIONS);
    scan(&p, argc, argv);
    if (option_given(args, &LANG_OPTION))
        choose_language(option_text(args, &LANG_OPTION));

    if (p.mistake == UNKNOWN_COMMAND)
        refuse_command(prog, p.mistyped);
    if (p.mistake == UNKNOWN_OPTION)
        refuse_option(&p);
    if (p.mistake)
        refuse(_(p.mistake), printable(p.mistyped).text);
    for (size_t i = 0; i < args->option_count; i++)
        read_value(&args->options[i]);
    const command *chosen = args->command;
    const char *extra = chosen ? args->operands[*chosen->operands ? 1 : 0] : NULL;
    if (extra && !command_takes_files(chosen))
        refuse(_("unexpected '%s'; see '%s %s --help'"), printable(extra).text, prog->name,
               chosen->name);
}

void program_run(const program *prog, int argc, char **argv)
{
    console_start(&argc, &argv);
    if (prog->at_exit) /* after the console's own, and so called before it */
        atexit(prog->at_exit);
    arguments args;
    arguments_parse(prog, argc, argv, &args);
    if (option_given(&args, &VERSION_OPTION))
        printf("%s %s\n", prog->name, nq_version());
    else if (!args.command)
        print_program_help(prog);
    else if (option_given(&args, &HELP_OPTION))
        print_command_help(prog, args.command);
    else
        require(args.command->run(&args));
    quit(STATUS_DONE);
}
