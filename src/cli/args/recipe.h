/* What a command line chooses for the methods: --seed, --start and their settings. */
#ifndef NQ_CLI_RECIPE_H
#define NQ_CLI_RECIPE_H

#include "base/methods.h"
#include "cli/args/boards.h"
#include "demo/model/demo.h"

#define DECLARE_SETTING_OPTION(id, ...) extern const option id##_option;
#define SETTING_OPTION_ADDRESS(id, ...) &id##_option,
EACH_SETTING(DECLARE_SETTING_OPTION)
extern const option RUN_SEED_OPTION, START_OPTION;

/* For a command's table. It ends with its own comma. */
#define RECIPE_OPTIONS &RUN_SEED_OPTION, &START_OPTION, EACH_SETTING(SETTING_OPTION_ADDRESS)

/* In the order of nq_method_at, and ending with NULL. */
extern const char *const METHOD_NAMES[];

/* A problem and a recipe, which has no method yet. */
typedef struct stated_run {
    nq_problem *problem;
    recipe recipe;
    uint32_t start[NQ_MAX_GRID_SIZE];
} stated_run;

/* Reads them, or refuses them; as it does if none of `methods`, which end with NULL, has a
 * use for a setting. Without N, a start gives it. The problem is yours to free. */
void run_from_arguments(const arguments *args, const nq_method *const *methods, uint32_t most,
                        stated_run *stated);

#endif
