/* From --seed, --start and the settings to a recipe. */
#include "cli/args/recipe.h"
#include "words/bugs.h"

#define NAME(id, name) name,
const char *const METHOD_NAMES[] = {EACH_METHOD(NAME) NULL};

const option RUN_SEED_OPTION = {"seed", N_("of a local search's random numbers (default 1)"),
                                TAKES_NUMBER("S", 0, UINT64_MAX)};
const option START_OPTION = {"start", N_("its first board: a column for each row"),
                             TAKES_TEXT("C,C,...")};

#define TAKES_BETWEEN(whole, low, high)                                                            \
    .kind = (whole) ? OPTION_NUMBER : OPTION_REAL, (whole) ? "K" : "X", (low), (high)
#define DEFINE(id, option_name, low, high, whole, words, title)                                    \
    const option id##_option = {(option_name), (words), TAKES_BETWEEN(whole, low, high)};
EACH_SETTING(DEFINE)

static bool takes(const nq_method *method, const option *wanted)
{
    return wanted == &START_OPTION ? method->local
                                   : nq_method_setting(method, wanted->name) != NULL;
}

static void refuse_unused(const nq_method *const *methods, const option *wanted)
{
    for (; *methods; methods++)
        if (takes(*methods, wanted))
            return;
    short_text users = {{0}};
    for (size_t i = 0; nq_method_at(i); i++)
        if (takes(nq_method_at(i), wanted))
            users = worded(*users.text ? "%s, %s" : "%s%s", users.text, nq_method_at(i)->name);
    refuse(_("--%s is only for --method %s"), wanted->name, users.text);
}

void run_from_arguments(const arguments *args, const nq_method *const *methods, uint32_t most,
                        stated_run *stated)
{
    static const option *const settings[] = {EACH_SETTING(SETTING_OPTION_ADDRESS)};
    _Static_assert(sizeof settings / sizeof(option *) <= RECIPE_SETTINGS,
                   "a recipe holds them all");
    *stated = (stated_run){.recipe.seed = option_number(args, &RUN_SEED_OPTION, 1)};
    const char *start = option_text(args, &START_OPTION);
    if (start)
        refuse_unused(methods, &START_OPTION);
    for (size_t i = 0, used = 0; i < sizeof settings / sizeof(option *); i++) {
        const given_option *given = option_given(args, settings[i]);
        if (given) {
            refuse_unused(methods, settings[i]);
            stated->recipe.settings[used].name = settings[i]->name;
            stated->recipe.settings[used++].value =
                settings[i]->kind == OPTION_REAL ? given->decimal : (double)given->number;
        }
    }

    const uint32_t count = start ? start_numbers(start, stated->start, most) : 0;
    const nq_bug bug = methods[0]->bug;
    const short_text own_size = worded("%u", bug ? bug_demo_size(bug, NULL) : count);
    const char *size = args->operand_count                                    ? args->operands[0]
                       : bug || (count && !option_given(args, &BOARD_OPTION)) ? own_size.text
                                                                              : NULL;
    stated->problem = problem_from_arguments(args, size, most);
    if (!start)
        return;
    const short_text why =
        start_read("--start", start, stated->problem, arguments_base(args), stated->start);
    stated->recipe.start = stated->start;
    if (*why.text)
        refuse("%s", why.text);
}
