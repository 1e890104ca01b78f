/* The help and the bash completion, both written from the commands' tables. */
#include "cli/program.h"

enum { HELP_COLUMN = 26 };

/* Ends a line of which `used` cells are written. */
static void print_explanation(int used, const char *english)
{
    if (used + 2 > HELP_COLUMN) {
        putchar('\n');
        used = 0;
    }
    printf("%*s%s\n", HELP_COLUMN - used, "", _(english));
}

static void print_options(const char *title, const option *const *options)
{
    if (*options)
        printf("\n%s\n", title);
    for (; *options; options++) {
        const option *spec = *options;
        int used = printf("  --%s", spec->name);
        if (spec->kind == OPTION_CHOICE)
            used += printf(" %s", choices_text(spec, "|").text);
        else if (spec->kind != OPTION_FLAG)
            used += printf(" %s", spec->placeholder);
        print_explanation(used, spec->help);
    }
}

void print_command_help(const program *prog, const command *chosen)
{
    printf(_("Usage: %s %s [OPTION...]"), prog->name, chosen->name);
    printf("%s%s\n\n%s\n", *chosen->operands ? " " : "", chosen->operands, _(chosen->details));
    print_options(_("Options:"), chosen->options);
    print_options(_("Options of every command:"), COMMON_OPTIONS);
}

void print_program_help(const program *prog)
{
    printf(_("Usage: %s COMMAND [OPTION...]\n"), prog->name);
    putchar('\n');
    for (const command *const *each = prog->commands; *each; each++)
        print_explanation(printf("  %-5s %s", (*each)->name, (*each)->operands), (*each)->summary);
    printf("\n%s\n", _(prog->details));
}

/* The completion script's heart is one `case` on "command:previous word". */
static const char OPENING[] =
    "_%s() {\n"
    "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
    "    local command='' word words=''\n"
    "    # bash splits --option=value into three words.\n"
    "    if [[ $current == = ]]; then\n"
    "        current=\n"
    "    elif [[ $previous == = ]]; then\n"
    "        previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
    "    fi\n"
    "    for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n"
    "        case $word in ";

static const char CLOSING[] = "    esac\n"
                              "    COMPREPLY=()\n"
                              "    for word in $words; do\n"
                              "        [[ $word != \"$current\"* ]] || COMPREPLY+=(\"$word\")\n"
                              "    done\n"
                              "}\n"
                              "complete -F _%s %s\n";

#define FILE_NAMES "compopt -o default"

static void print_values(const char *command_pattern, const option *const *options)
{
    for (; *options; options++) {
        const option *spec = *options;
        if (spec->kind == OPTION_FLAG)
            continue;
        printf("    %s:--%s) ", command_pattern, spec->name);
        if (spec->choices)
            printf("words='%s' ", choices_text(spec, " ").text);
        puts(spec->kind == OPTION_FILE ? FILE_NAMES " ;;" : ";;");
    }
}

static void print_names(const option *const *options)
{
    for (; *options; options++)
        printf(" --%s", (*options)->name);
}

static void print_commands(const program *prog, const char *separator)
{
    for (const command *const *each = prog->commands; *each; each++)
        printf("%s%s", each == prog->commands ? "" : separator, (*each)->name);
}

void print_bash_completion(const program *prog)
{
    printf(OPENING, prog->name);
    print_commands(prog, " | ");
    puts(") command=${command:-$word} ;; esac\n    done\n    case $command:$previous in");
    print_values("*", COMMON_OPTIONS);
    for (const command *const *each = prog->commands; *each; each++) {
        print_values((*each)->name, (*each)->options);
        printf("    %s:*) %swords='", (*each)->name,
               command_takes_files(*each) ? "[[ $current != -* ]] && " FILE_NAMES " || " : "");
        print_names((*each)->options);
        print_names(COMMON_OPTIONS);
        puts("' ;;");
    }
    printf("    *) [[ $current != -* ]] && words='");
    print_commands(prog, " ");
    printf("' || words='");
    print_names(COMMON_OPTIONS);
    puts("' ;;");
    printf(CLOSING, prog->name, prog->name);
}
