/* The options that commands share, and asking what was given. */
#include "cli/args/options.h"
#include "platform/clock.h"
#include "platform/console.h"

#include <stdlib.h>
#include <string.h>

enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER };

const option HELP_OPTION = {"help", N_("show this help"), TAKES_NOTHING};
const option VERSION_OPTION = {"version", N_("show the version"), TAKES_NOTHING};
const option LANG_OPTION = {"lang", N_("the language of messages, help and screens"),
                            TAKES_CHOICE(WORDS("en", "zh"))};
const option BASE_OPTION = {"base", N_("what rows and columns count from (default 1)"),
                            TAKES_CHOICE(WORDS("0", "1"))};
const option COLOR_OPTION = {"color", N_("when to use colour"),
                             TAKES_CHOICE(WORDS("auto", "always", "never"))};
const option PROGRESS_OPTION = {"progress", N_("show progress as plain lines, even off a terminal"),
                                TAKES_NOTHING};
const option QUIET_OPTION = {"quiet", N_("show no progress"), TAKES_NOTHING};
const option *const COMMON_OPTIONS[] = {&BASE_OPTION,     &LANG_OPTION,  &COLOR_OPTION,
                                        &PROGRESS_OPTION, &QUIET_OPTION, &HELP_OPTION,
                                        &VERSION_OPTION,  NULL};

const option THREADS_OPTION = {"threads", N_("use T threads (default: every core allowed)"),
                               TAKES_NUMBER("T", 1, NQ_MAX_THREADS)};

bool command_takes_files(const command *chosen)
{
    return strstr(chosen->operands, "FILE...");
}

const given_option *option_given(const arguments *args, const option *wanted)
{
    for (size_t i = args->option_count; i-- > 0;)
        if (args->options[i].option == wanted)
            return &args->options[i];
    return NULL;
}

uint64_t option_number(const arguments *args, const option *wanted, uint64_t otherwise)
{
    const given_option *given = option_given(args, wanted);
    return given ? given->number : otherwise;
}

const char *option_text(const arguments *args, const option *wanted)
{
    const given_option *given = option_given(args, wanted);
    return given ? given->text : NULL;
}

void options_exclude(const arguments *args, const option *a, const option *b)
{
    if (option_given(args, a) && option_given(args, b))
        refuse(_("--%s and --%s cannot be used together"), a->name, b->name);
}

uint32_t arguments_base(const arguments *args)
{
    return (uint32_t)option_number(args, &BASE_OPTION, 1);
}

bool arguments_color(const arguments *args, FILE *stream)
{
    const uint64_t when = option_number(args, &COLOR_OPTION, COLOR_AUTO);
    const char *no_color = getenv("NO_COLOR"), *terminal = getenv("TERM");
    if (when != COLOR_AUTO)
        return when == COLOR_ALWAYS;
    return !(no_color && *no_color) && !(terminal && strcmp(terminal, "dumb") == 0) &&
           console_is_terminal(stream);
}

progress arguments_progress(const arguments *args, const char *label)
{
    const progress_style style = option_given(args, &QUIET_OPTION)      ? PROGRESS_NONE
                                 : option_given(args, &PROGRESS_OPTION) ? PROGRESS_LINES
                                 : console_is_terminal(stderr)          ? PROGRESS_IN_PLACE
                                                                        : PROGRESS_NONE;
    return (progress){style, worded("%s", label), .started = clock_seconds(), .first_done = -1};
}

nq_options *arguments_options(const arguments *args, nq_progress_fn report, void *context)
{
    nq_options *options;
    succeed(nq_options_new(&options));
    nq_options_set_threads(options, (uint32_t)option_number(args, &THREADS_OPTION, 0));
    nq_options_set_progress(options, report, context);
    return options;
}

uint64_t fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    /* The address tells apart processes that start within one tick of a coarse clock. */
    return ((uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec) ^ (uint64_t)(uintptr_t)&now << 16;
}
