/* Finding a method, and a run's life: its settings, its steps, going back, and many runs. */
#include "lib/methods/local.h"
#include "lib/options.h"

#include <stdlib.h>
#include <string.h>

#define DECLARE(id, name) extern const method_spec nqi_##id##_method;
#define ADDRESS(id, name) &nqi_##id##_method,
EACH_METHOD(DECLARE)
static const method_spec *const METHODS[] = {EACH_METHOD(ADDRESS)};

#define DEFINE_SETTING(id, name, least, most, whole, ...)                                          \
    const nq_setting nqi_##id##_setting = {name, least, most, whole};
EACH_SETTING(DEFINE_SETTING)

const nq_method *nq_method_at(size_t index)
{
    return index < sizeof METHODS / sizeof(method_spec *) ? &METHODS[index]->about : NULL;
}

const nq_method *nq_method_named(const char *name)
{
    size_t index = 0;
    while (nq_method_at(index) && strcmp(nq_method_at(index)->name, name) != 0)
        index++;
    return nq_method_at(index);
}

/* The place of the final NULL, if there is no such setting. */
static size_t setting_index(const nq_method *method, const char *name)
{
    size_t index = 0;
    while (method->settings[index] && strcmp(method->settings[index]->name, name) != 0)
        index++;
    return index;
}

const nq_setting *nq_method_setting(const nq_method *method, const char *name)
{
    return method->settings[setting_index(method, name)];
}

bool nq_method_takes(const nq_method *method, const nq_problem *problem)
{
    if (problem->rules == NQ_RULES_QUEENS)
        return problem->size <= method->largest_size && !(method->bug && problem->squares);
    return problem->size <= MOST_DEPTH && !((const method_spec *)method)->is_ordinary_only;
}

const nq_setting *const nqi_path_settings[] = {&nqi_max_steps_setting, NULL};

/* An empty board, on which every square is open that the problem allows. */
static void path_begin(nq_run *run)
{
    search_path *path = &run->path;
    memset(path, 0, sizeof *path);
    nqi_problem_allowed(run->problem, path->allowed);
    memcpy(path->open, path->allowed, sizeof path->open);
    for (uint32_t row = 0; row < run->size; row++) {
        path->rows[row] = row;
        for (uint32_t column = 0; run->problem->squares && column < run->size; column++)
            path->fixed[row] |=
                (uint64_t)nq_problem_has_queen(run->problem, (nq_square){row, column}) << column;
    }
    run->state.rows = path->rows;
    run->state.open = path->open;
}

/* The endings that all local searches have. */
static void judge(nq_run *run)
{
    nq_state *s = &run->state;
    if (!s->method->local || s->ending == NQ_ENDING_IMPOSSIBLE)
        return;
    if (run->spec->look)
        run->spec->look(run);
    if (s->attacks == 0) {
        s->ending = NQ_ENDING_SOLVED;
        s->solutions = 1;
    } else if (!s->ending && (double)s->steps >= run->settings[MAX_STEPS]) {
        s->ending = NQ_ENDING_GAVE_UP;
    }
}

void nq_run_set_seed(nq_run *run, uint64_t seed)
{
    run->seed = run->random.state = seed;
    run->state = (nq_state){.method = &run->spec->about,
                            .size = run->size,
                            .columns = run->columns,
                            .empty_row = NQ_NONE};
    for (uint32_t row = 0; row < run->size; row++)
        run->columns[row] = NQ_NONE;
    (run->spec->about.local ? nqi_local_begin : path_begin)(run);
    if (run->spec->begin)
        run->spec->begin(run);
    judge(run);
}

/* Gives the run these settings, but for one, and the memory that they need. */
static nq_status adopt(nq_run *run, const double *others, size_t index, double value)
{
    double settings[MOST_SETTINGS];
    memcpy(settings, others, sizeof settings);
    settings[index] = value;
    const size_t bytes = run->spec->extra_bytes ? run->spec->extra_bytes(settings, run->size) : 0;
    void *extra = calloc(bytes + 1, 1);
    if (!extra)
        return NQ_ERROR_MEMORY;
    free(run->extra);
    run->extra = extra;
    run->extra_bytes = bytes;
    run->edition++;
    memcpy(run->settings, settings, sizeof settings);
    nq_run_set_seed(run, run->seed);
    return NQ_OK;
}

nq_status nq_run_new(const nq_problem *problem, const nq_method *method, nq_run **run)
{
    *run = NULL;
    if (!method || !nq_method_takes(method, problem))
        return NQ_ERROR_ARGUMENT;
    nq_run *made = calloc(1, sizeof *made);
    nq_status status = made ? nq_problem_copy(problem, &made->problem) : NQ_ERROR_MEMORY;
    if (status == NQ_OK) {
        made->spec = (const method_spec *)method;
        made->size = nq_problem_size(problem);
        made->seed = 1;
        nqi_local_survey(made);
        double steps = made->spec->defaults[MAX_STEPS];
        for (int i = 0; i < made->spec->growth; i++)
            steps *= made->size;
        status = adopt(made, made->spec->defaults, MAX_STEPS, steps);
    }
    if (status == NQ_OK)
        *run = made;
    else
        nq_run_free(made);
    return status;
}

void nq_run_free(nq_run *run)
{
    if (run) {
        nq_problem_free(run->problem);
        free(run->extra);
    }
    free(run);
}

nq_status nq_run_set(nq_run *run, const char *setting, double value)
{
    const size_t index = setting_index(run->state.method, setting);
    const nq_setting *rule = run->state.method->settings[index];
    if (!rule || !(value >= rule->least && value <= rule->most) ||
        (rule->whole && value != (double)(uint64_t)value))
        return NQ_ERROR_ARGUMENT;
    return adopt(run, run->settings, index, value);
}

double nq_run_get(const nq_run *run, const char *setting)
{
    const size_t index = setting_index(run->state.method, setting);
    return run->state.method->settings[index] ? run->settings[index] : -1;
}

static bool is_possible(const nq_run *run, nq_square square)
{
    return run->state.method->local && square.row < run->size && square.column < run->size &&
           may_stand(run, square.row, square.column);
}

nq_status nq_run_set_start(nq_run *run, const uint32_t *columns)
{
    for (uint32_t row = 0; columns && row < run->size; row++)
        if (!is_possible(run, (nq_square){row, columns[row]}))
            return NQ_ERROR_ARGUMENT;
    if (columns)
        memcpy(run->start, columns, run->size * sizeof *columns);
    run->has_start = columns != NULL;
    nq_run_set_seed(run, run->seed);
    return NQ_OK;
}

bool nq_run_step(nq_run *run)
{
    if (run->state.ending)
        return false;
    run->spec->step(run);
    run->state.steps++;
    judge(run);
    return true;
}

bool nq_run_advance(nq_run *run, uint64_t most)
{
    if (most > 1 && run->spec->skip && !run->state.ending)
        run->state.steps += run->spec->skip(run, most - 1);
    return most && nq_run_step(run);
}

const nq_state *nq_run_state(const nq_run *run)
{
    return &run->state;
}

static bool has_score(const nq_run *run, nq_square square)
{
    return is_possible(run, square) && run->state.ending != NQ_ENDING_IMPOSSIBLE;
}

uint32_t nq_run_conflicts(const nq_run *run, nq_square square)
{
    return has_score(run, square) ? conflicts(run, square.row, square.column) : NQ_NONE;
}

uint32_t nq_run_attacks_after(const nq_run *run, nq_square square)
{
    return has_score(run, square) ? attacks_after(run, square.row, square.column) : NQ_NONE;
}

const nq_member *nq_run_member(const nq_run *run, uint32_t index)
{
    return index < run->state.population ? &run->members[index] : NULL;
}

size_t nq_run_save(const nq_run *run, void *bytes)
{
    if (bytes) {
        memcpy(bytes, run, sizeof *run);
        memcpy((char *)bytes + sizeof *run, run->extra, run->extra_bytes);
    }
    return sizeof *run + run->extra_bytes;
}

nq_status nq_run_restore(nq_run *run, const void *bytes)
{
    /* The copy's pointers must lead to this run, and to what it still owns. */
    nq_run head;
    memcpy(&head, bytes, offsetof(nq_run, settings));
    if (head.state.columns != run->columns || head.spec != run->spec || head.size != run->size ||
        head.problem != run->problem || head.extra != run->extra ||
        head.extra_bytes != run->extra_bytes || head.edition != run->edition)
        return NQ_ERROR_ARGUMENT;
    memcpy(run, bytes, sizeof *run);
    memcpy(run->extra, (const char *)bytes + sizeof *run, run->extra_bytes);
    return NQ_OK;
}

/* ---- The experiment that courses set: how often a method succeeds, and at what cost ---------- */

/* In squares looked at, roughly. */
enum { WORK_BETWEEN_REPORTS = 1 << 22 };

/* A board that the last queen allowed has filled is still reported. */
static bool goes_on(const nq_run *run)
{
    const nq_state *s = &run->state;
    return !s->solutions && !s->ending &&
           ((double)s->cost < run->settings[MAX_STEPS] || s->depth == run->size);
}

nq_status nq_run_tally(nq_run *run, uint64_t runs, const nq_options *options, nq_tally *tally)
{
    if (runs == 0)
        return NQ_ERROR_ARGUMENT;
    const nq_state *s = &run->state;
    const uint64_t seed = run->seed, made = s->method->local ? runs : 1;
    const uint64_t step_work = run->size * (uint64_t)(run->size + 8 * s->population);
    random_source seeds = {~seed};
    uint64_t solved = 0, costs[2] = {0}, work = 0;
    bool wanted = true;
    for (uint64_t i = 0; i < made && wanted; i++) {
        nq_run_set_seed(run, i ? random_next(&seeds) : seed);
        do {
            work += step_work;
            if (work >= WORK_BETWEEN_REPORTS) {
                wanted = options_report(options, made > 1 ? (double)i / (double)made : -1);
                work = 0;
            }
        } while (wanted && goes_on(run) && nq_run_advance(run, UINT64_MAX));
        solved += s->solutions;
        costs[s->solutions] += s->cost;
    }
    nq_run_set_seed(run, seed);
    if (!wanted)
        return NQ_STOPPED;
    *tally = (nq_tally){made, solved, solved ? (double)costs[1] / (double)solved : -1,
                        solved < made ? (double)costs[0] / (double)(made - solved) : -1};
    return NQ_OK;
}
