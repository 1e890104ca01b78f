/* A genetic algorithm (Holland, 1975). Each generation replaces the whole population. A child takes
 * the rows above a random cut from one parent and the rest from another, and may then have one
 * queen moved at random. Each parent is the fittest of a few members picked at random. */
#include "lib/methods/local.h"

#include <stdlib.h>
#include <string.h>

enum { POPULATION = MAX_STEPS + 1, MUTATION };
enum { TOURNAMENT = 3 };

/* Two generations, which take turns: their members, and then all their columns. */
static size_t extra_bytes(const double *settings, uint32_t size)
{
    return 2 * (size_t)settings[POPULATION] * (sizeof(nq_member) + size * sizeof(uint32_t));
}

static nq_member *newest_generation(const nq_run *run)
{
    return (nq_member *)run->extra + run->state.cost % 2 * run->state.population;
}

static uint32_t *columns_for(const nq_run *run, const nq_member *member)
{
    nq_member *first = run->extra;
    return (uint32_t *)(first + 2 * (size_t)run->state.population) +
           (size_t)(member - first) * run->size;
}

/* On a tie the elder comes first, so that every system's qsort gives one order. */
static int by_fitness(const void *a, const void *b)
{
    const nq_member *x = a, *y = b;
    if (x->attacks != y->attacks)
        return x->attacks < y->attacks ? -1 : 1;
    return (x->columns > y->columns) - (x->columns < y->columns);
}

static void rank(nq_run *run, nq_member *members)
{
    for (uint32_t i = 0; i < run->state.population; i++)
        members[i].fitness = run->size * (run->size - 1) / 2 - members[i].attacks;
    qsort(members, run->state.population, sizeof *members, by_fitness);
    run->members = members;
    nqi_local_stand(run, members[0].columns);
}

static const nq_member *a_parent(nq_run *run)
{
    uint32_t best = NQ_NONE;
    for (int i = 0; i < TOURNAMENT; i++) {
        const uint32_t place = random_below(&run->random, run->state.population);
        best = place < best ? place : best;
    }
    return &run->members[best];
}

static void breed(nq_run *run, nq_member *child)
{
    uint32_t *columns = columns_for(run, child);
    *child = (nq_member){.columns = columns, .mutated_row = NQ_NONE};
    child->parents[0] = a_parent(run);
    child->parents[1] = a_parent(run);
    child->cut = 1 + random_below(&run->random, run->size - 1);
    for (uint32_t row = 0; row < run->size; row++)
        columns[row] = child->parents[row >= child->cut]->columns[row];
    if (happens(run, run->settings[MUTATION])) {
        const nq_square to = nqi_local_random_move(run, columns);
        columns[to.row] = to.column;
        child->mutated_row = to.row;
    }
    child->attacks = nqi_local_stand(run, columns);
}

static void begin(nq_run *run)
{
    if (run->state.ending)
        return;
    run->state.population = (uint32_t)run->settings[POPULATION];
    nq_member *members = newest_generation(run);
    for (uint32_t i = 0; i < run->state.population; i++) {
        uint32_t *columns = columns_for(run, &members[i]);
        const uint32_t attacks = i ? nqi_local_stand(run, NULL) : run->state.attacks;
        memcpy(columns, run->columns, run->size * sizeof *columns);
        members[i] = (nq_member){columns, attacks, .mutated_row = NQ_NONE};
    }
    rank(run, members);
}

static void step(nq_run *run)
{
    run->state.step.event = NQ_EVENT_GENERATION;
    run->state.cost++;
    nq_member *children = newest_generation(run);
    for (uint32_t i = 0; i < run->state.population; i++)
        breed(run, &children[i]);
    rank(run, children);
}

const method_spec nqi_genetic_method = {
    LOCAL_SEARCH("genetic", &nqi_population_setting, &nqi_mutation_setting, NULL),
    .defaults = {500, [POPULATION] = 15, [MUTATION] = 0.6},
    .growth = 1,
    .extra_bytes = extra_bytes,
    .begin = begin,
    .step = step};
