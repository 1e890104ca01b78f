/* A part of a count: handing out its units, recording their sums, and running it to its end. */
#include "lib/count/part.h"
#include "base/u128.h"
#include "platform/clock.h"

#include <assert.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* ---- The places that are left. Units go out in order, so there is about a gap a thread. ---- */

static bool insert(gap_set *set, size_t at, gap range)
{
    if (set->count == set->room) {
        const size_t room = 2 * set->room + 16;
        gap *larger = realloc(set->gaps, room * sizeof *larger);
        if (!larger)
            return false;
        set->gaps = larger;
        set->room = room;
    }
    memmove(set->gaps + at + 1, set->gaps + at, (set->count++ - at) * sizeof range);
    set->gaps[at] = range;
    return true;
}

/* How many gaps end after `place`. The last of them is the only one that can hold it. */
static size_t ending_after(const gap_set *set, uint32_t place)
{
    size_t low = 0, high = set->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (set->gaps[middle].end > place)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

nq_status nqi_gaps_prepend(gap_set *set, gap range)
{
    assert(range.start <= range.end);
    assert(!set->count || range.end <= set->gaps[set->count - 1].start);
    if (range.start < range.end && !insert(set, set->count, range))
        return NQ_ERROR_MEMORY;
    set->places += range.end - range.start;
    return NQ_OK;
}

nq_status nqi_gaps_remove(gap_set *set, uint32_t place)
{
    const size_t after = ending_after(set, place);
    if (!after || set->gaps[after - 1].start > place)
        return NQ_ERROR_ARGUMENT;
    /* What lies before the place becomes a gap of its own, and what lies after it stays. */
    const gap old = set->gaps[after - 1];
    if (old.start < place && !insert(set, after, (gap){old.start, place}))
        return NQ_ERROR_MEMORY;
    set->gaps[after - 1].start = place + 1;
    if (place + 1 == old.end)
        memmove(set->gaps + after - 1, set->gaps + after, (set->count-- - after) * sizeof old);
    set->places--;
    return NQ_OK;
}

gap nqi_gaps_from(const gap_set *set, uint32_t place)
{
    const size_t after = ending_after(set, place);
    if (!after)
        return (gap){place, place};
    const gap found = set->gaps[after - 1];
    return (gap){found.start > place ? found.start : place, found.end};
}

/* ---- Parts ---- */

nq_status nqi_part_new(const nq_problem *problem, nq_numbering numbering, part_range range,
                       nq_part **part)
{
    *part = NULL;
    if (range.first < 1 || range.first > range.last || range.last > range.parts ||
        range.parts > NQ_MAX_PARTS)
        return NQ_ERROR_ARGUMENT;
    count_plan plan;
    nq_status status = nqi_plan_make(problem, numbering, &plan);
    nqi_plan_release(&plan); /* only its name is needed */
    nq_part *made = status == NQ_OK ? malloc(sizeof *made) : NULL;
    if (!made)
        return NQ_ERROR_MEMORY;
    const unit_order *order = &plan.name.order;
    const uint32_t first = order_part_end(order, range.first - 1, range.parts);
    const uint32_t end = order_part_end(order, range.last, range.parts);
    *made = (nq_part){.name = plan.name,
                      .key = nqi_name_key(plan.name),
                      .range = range,
                      .first_block = first,
                      .block_count = end - first,
                      .places = {order_block_start(order, first), order_block_start(order, end)},
                      .sums = calloc(end - first + 1, sizeof(nq_u128)),
                      .microseconds = calloc(end - first + 1, sizeof(uint64_t))};
    status = made->sums && made->microseconds ? nq_problem_copy(problem, &made->problem)
                                              : NQ_ERROR_MEMORY;
    if (status == NQ_OK)
        status = nqi_gaps_prepend(&made->left, made->places);
    if (status == NQ_OK)
        *part = made;
    else
        nq_part_free(made);
    return status;
}

nq_status nq_part_new(const nq_problem *problem, uint32_t first, uint32_t last, uint32_t parts,
                      const nq_options *options, nq_part **part)
{
    *part = NULL;
    /* The machine has no say in a part, and asking it takes longer than a small count. */
    nq_options job = {options ? options->engine : NQ_ENGINE_AUTO,
                      options ? options->numbering : NQ_NUMBERING_DEFAULT, NQ_KERNEL_SCALAR,
                      .threads = 1, .memory = NQ_MIN_MEMORY};
    const bool insists = job.numbering || job.engine == NQ_ENGINE_BITMASK;
    nq_status status = nqi_choose(problem, &job, true, &job);
    if (status == NQ_OK)
        status = nqi_part_new(problem, job.numbering, (part_range){first, last, parts}, part);
    if (status == NQ_OK)
        (*part)->insists = insists;
    return status;
}

void nq_part_free(nq_part *part)
{
    if (!part)
        return;
    nqi_storage_close(part->file);
    nq_part_free(part->half_turn);
    nq_problem_free(part->problem);
    for (uint32_t i = 0; i < part->credit_count; i++)
        free(part->credits[i].blocks);
    free(part->credits);
    free(part->microseconds);
    free(part->sums);
    free(part->left.gaps);
    free(part->path);
    free(part);
}

nq_part_state nq_part_describe(const nq_part *part)
{
    return (nq_part_state){.problem = part->problem,
                           .numbering = part->name.numbering,
                           .number = part->range.first,
                           .last = part->range.last,
                           .parts = part->range.parts,
                           .units = part->places.end - part->places.start,
                           .units_left = part->left.places,
                           .sum = part->total,
                           .blocks = part->name.order.blocks,
                           .first_block = part->first_block,
                           .block_count = part->block_count};
}

const nq_credit *nq_part_credit(const nq_part *part, uint32_t index)
{
    return index < part->credit_count ? &part->credits[index] : NULL;
}

bool nqi_parts_share_problem(const nq_part *a, const nq_part *b)
{
    return memcmp(&a->name.problem, &b->name.problem, sizeof a->name.problem) == 0;
}

bool nqi_part_balances(const nq_part *part)
{
    nq_u128 total = {0};
    for (uint32_t block = 0; block < part->block_count; block++)
        total = u128_add(total, part->sums[block]);
    return u128_equal(total, part->total);
}

/* ---- Credits. Names come from files and other machines, and go into terminals and JSON. ---- */

/* `to` is all zeros. A mark may not come first, where a spreadsheet would see a formula. */
static void copy_clean(char *to, const char *from, size_t size)
{
    for (size_t i = 0, used = 0; i < size && from[i]; i++) {
        const unsigned char c = (unsigned char)from[i];
        const bool is_safe = (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z') ||
                             c == '%' || (i && strchr(" ()+-._", c));
        if (used + (is_safe ? 1 : 3) >= size)
            return;
        used += (size_t)snprintf(to + used, size - used, is_safe ? "%c" : "%%%02X", c);
    }
}

nq_author nqi_author_clean(const nq_author *author)
{
    nq_author clean = {.engine = author->engine};
    copy_clean(clean.host, author->host, sizeof clean.host);
    copy_clean(clean.version, author->version, sizeof clean.version);
    copy_clean(clean.kernel, author->kernel, sizeof clean.kernel);
    return clean;
}

nq_status nqi_part_credit(nq_part *part, const nq_author *author, nq_credit **credit)
{
    const nq_author clean = nqi_author_clean(author);
    if (!author->engine || (unsigned)author->engine > NQ_ENGINE_PLAIN)
        return NQ_ERROR_ARGUMENT;
    for (uint32_t i = 0; i < part->credit_count; i++) {
        *credit = &part->credits[i];
        if (memcmp(&(*credit)->author, &clean, sizeof clean) == 0)
            return NQ_OK;
    }
    *credit = NULL;
    if (part->credit_count == MOST_CREDITS)
        return NQ_OK;
    nq_credit *larger = realloc(part->credits, (part->credit_count + 1) * sizeof *larger);
    part->credits = larger ? larger : part->credits;
    uint8_t *blocks = larger ? calloc(part->block_count / 8 + 1, 1) : NULL;
    if (!blocks)
        return NQ_ERROR_MEMORY;
    *credit = &larger[part->credit_count++];
    **credit = (nq_credit){.author = clean, .blocks = blocks};
    return NQ_OK;
}

/* ---- Counting ---- */

static nq_status record(nq_part *part, const nq_unit *unit, nq_credit *credit)
{
    if (unit->number >= part->name.order.units)
        return NQ_ERROR_ARGUMENT;
    const uint32_t place = (uint32_t)unit->number;
    const nq_status status = nqi_gaps_remove(&part->left, place);
    if (status != NQ_OK)
        return status;
    const uint32_t own = order_block_of(&part->name.order, place) - part->first_block;
    assert(own < part->block_count);
    part->sums[own] = u128_add(part->sums[own], unit->sum);
    part->total = u128_add(part->total, unit->sum);
    if (credit) {
        const uint64_t microseconds = (uint64_t)(fmin(fmax(unit->seconds, 0), 1e9) * 1e6 + 0.5);
        part->microseconds[own] += microseconds;
        credit->microseconds += microseconds;
        credit->units++;
        credit->blocks[own / 8] |= (uint8_t)(1U << own % 8);
    }
    return NQ_OK;
}

static void hand_out(nq_part *part, nq_batch *batch)
{
    const uint32_t wanted = batch->wanted < NQ_BATCH_UNITS ? batch->wanted : NQ_BATCH_UNITS;
    batch->count = batch->to_come = 0;
    for (size_t i = ending_after(&part->left, part->next); i-- > 0;) {
        const gap each = part->left.gaps[i];
        uint32_t place = each.start > part->next ? each.start : part->next;
        for (; place < each.end && batch->count < wanted; part->next = ++place)
            batch->units[batch->count++] = (nq_unit){.number = place};
        batch->to_come += each.end - place;
    }
}

nq_status nq_part_exchange(nq_part *part, nq_batch *batch)
{
    if (batch->count > NQ_BATCH_UNITS || (batch->count && batch->key != part->key))
        return NQ_ERROR_ARGUMENT;
    nq_credit *credit = NULL;
    nq_status status = batch->author.engine && batch->count
                           ? nqi_part_credit(part, &batch->author, &credit)
                           : NQ_OK;
    for (uint32_t i = 0; status == NQ_OK && i < batch->count; i++)
        status = record(part, &batch->units[i], credit);
    if (status != NQ_OK)
        return status;
    part->underway += batch->advance;
    batch->advance = 0;
    batch->key = part->key;
    hand_out(part, batch);
    return NQ_OK;
}

/* A crash loses at most a twentieth of the run, and a long run writes once a minute. */
static double seconds_between_saves(double elapsed)
{
    return fmin(fmax(elapsed / 20, 1), 60);
}

static nq_status drive(nq_part *part, nq_part *keeper, nq_pool *pool, const nq_options *options)
{
    nq_batch batch = {0};
    const double started = clock_seconds(), units = part->places.end - part->places.start;
    double next_save = started + seconds_between_saves(0), done = 0;
    uint32_t left_when_saved = part->left.places;
    for (;;) {
        nq_status status = nq_pool_exchange(pool, &batch);
        if (status == NQ_OK)
            status = nq_part_exchange(part, &batch);
        if (status != NQ_OK || !part->left.places)
            return status;

        done = fmin(fmax(done, (units - part->left.places + part->underway) / units), 1);
        if (!options_report(options, done))
            return NQ_STOPPED;

        const double now = clock_seconds();
        if (keeper->file && now >= next_save && part->left.places != left_when_saved) {
            status = nqi_checkpoint_save(keeper);
            if (status != NQ_OK)
                return status;
            left_when_saved = part->left.places;
            next_save = clock_seconds() + seconds_between_saves(now - started);
        }
    }
}

nq_status nqi_part_run(nq_part *part, nq_part *keeper, const nq_options *options,
                       nq_count_stats *stats)
{
    nq_options job = nqi_options_resolve(options);
    if (job.memory < NQ_MIN_MEMORY ||
        (job.engine == NQ_ENGINE_PLAIN && numbering_is_turn(part->name.numbering)))
        return NQ_ERROR_ARGUMENT;
    if (!part->left.places && !keeper->file) {
        if (stats)
            *stats = (nq_count_stats){.engine = numbering_is_join(part->name.numbering)
                                                    ? NQ_ENGINE_JOIN
                                                    : NQ_ENGINE_BITMASK,
                                      .kernel = job.kernel};
        return NQ_OK;
    }
    nq_pool *pool;
    job.numbering = part->name.numbering;
    nq_status status = nqi_pool_new(part->problem, job, NULL, &pool);
    if (status != NQ_OK)
        return status;
    status = drive(part, keeper, pool, options);

    /* Saving comes first, as whoever asked us to stop may not wait long. */
    if (keeper->file && status != NQ_ERROR_IO) {
        const nq_status saved = nqi_checkpoint_save(keeper);
        status = saved == NQ_OK ? status : saved;
    }
    if (status == NQ_OK && !nqi_part_balances(part))
        status = NQ_ERROR_INTERNAL;
    const int cause = errno;
    if (stats)
        *stats = nq_pool_stats(pool);
    nq_pool_free(pool);
    part->next = 0;
    part->underway = 0;
    errno = cause;
    return status;
}

nq_status nq_part_run(nq_part *part, const nq_options *options, nq_count_stats *stats)
{
    return nqi_part_run(part, part, options, stats);
}
