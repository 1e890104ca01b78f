/* Working out what a set of parts holds between them, and what is wrong with the set. */
#include "base/u128.h"
#include "lib/count/part.h"

#include <stdlib.h>

#define NO_PART SIZE_MAX

struct nq_audit {
    nq_part *const *parts;
    size_t part_count;
    nq_finding_fn on_finding;
    void *context;
    nq_audit_state state;
    const nq_part *model;    /* parts[state.model] */
    nq_block_state blocks[]; /* each as in the part that has most of it */
};

/* Fills in which part a finding is about, unless `parts` is set. */
static void tell(nq_audit *audit, nq_finding finding)
{
    if (!finding.parts) {
        finding.number = audit->parts[finding.index]->range.first;
        finding.parts = audit->parts[finding.index]->range.parts;
    }
    audit->state.faults += finding.fault != NQ_PART_SOUND;
    if (audit->on_finding)
        audit->on_finding(&finding, audit->context);
}

/* A part of the count that most belong to, so that a stray file is the one named even when it
 * comes first (Boyer and Moore's vote). The count of a rotation has a vote only among its like. */
static size_t find_model(nq_part *const *parts, size_t count)
{
    size_t first = 0;
    while (first < count && numbering_is_turn(parts[first]->name.numbering))
        first++;
    const bool turns = first == count;
    size_t model = 0, lead = 0, voters = 0, votes = 0;
    for (size_t i = 0; i < count; i++) {
        if (numbering_is_turn(parts[i]->name.numbering) != turns)
            continue;
        model = lead ? model : i;
        lead = parts[model]->key == parts[i]->key ? lead + 1 : lead - 1;
        voters++;
    }
    for (size_t i = 0; i < count; i++)
        votes += parts[model]->key == parts[i]->key;
    return 2 * votes > voters ? model : turns ? 0 : first;
}

bool nq_audit_includes(const nq_audit *audit, size_t index)
{
    return index < audit->part_count && audit->parts[index]->key == audit->model->key;
}

/* Whether a part is the whole count of a rotation on the audit's board, beside its own count. */
static bool sets_aside(const nq_audit *audit, size_t index)
{
    const nq_part *part = audit->parts[index], *model = audit->model;
    return numbering_is_turn(part->name.numbering) && !numbering_is_turn(model->name.numbering) &&
           part->range.parts == 1 && nqi_parts_share_problem(part, model);
}

/* One of a part's own blocks, numbered as in the whole count. */
static nq_block_state block_of(const nq_audit *audit, size_t index, uint32_t block)
{
    const nq_part *part = audit->parts[index];
    const uint32_t own = block - part->first_block;
    const uint32_t start = order_block_start(&part->name.order, block);
    const uint32_t end = order_block_start(&part->name.order, block + 1);
    nq_block_state state = {index, end - start, 0, part->sums[own],
                            (double)part->microseconds[own] / 1e6};
    for (gap open = nqi_gaps_from(&part->left, start); open.start < open.end && open.start < end;
         open = nqi_gaps_from(&part->left, open.end))
        state.units_left += (open.end < end ? open.end : end) - open.start;
    return state;
}

nq_block_state nq_audit_block(const nq_audit *audit, uint32_t block)
{
    return block < audit->state.blocks ? audit->blocks[block] : (nq_block_state){.index = NO_PART};
}

static void take_blocks(nq_audit *audit, size_t index)
{
    const nq_part *part = audit->parts[index];
    bool repeats = false;
    for (uint32_t i = 0, block = part->first_block; i < part->block_count; i++, block++) {
        const nq_block_state ours = block_of(audit, index, block), held = audit->blocks[block];
        if (held.index == NO_PART || ours.units_left < held.units_left)
            audit->blocks[block] = ours;
        if (ours.units_left || held.units_left)
            continue;
        nq_finding twice = {NQ_PART_REPEATED, index,           .other = held.index,
                            .block = block,   .sum = ours.sum, .other_sum = held.sum};
        if (!repeats)
            tell(audit, twice);
        repeats = true;
        twice.fault = NQ_PART_DISAGREES;
        if (!u128_equal(ours.sum, held.sum))
            tell(audit, twice);
    }
}

static void take_part(nq_audit *audit, size_t index)
{
    const nq_part *part = audit->parts[index], *model = audit->model;
    const bool is_mixed =
        nqi_parts_share_problem(part, model) && !numbering_is_turn(part->name.numbering);
    if (nq_audit_includes(audit, index))
        take_blocks(audit, index);
    else if (!sets_aside(audit, index))
        tell(audit, (nq_finding){is_mixed ? NQ_PART_MIXED : NQ_PART_FOREIGN, index,
                                 .other = audit->state.model});
}

/* An unfinished part is no fault if others have finished what it has not. */
static bool is_needed(const nq_audit *audit, const nq_part *part)
{
    for (uint32_t i = 0; part->left.places && i < part->block_count; i++)
        if (audit->blocks[part->first_block + i].units_left)
            return true;
    return false;
}

static void add_up(nq_audit *audit)
{
    nq_audit_state *state = &audit->state;
    for (uint32_t block = 0; block < state->blocks; block++) {
        const nq_block_state held = audit->blocks[block];
        state->blocks_left += held.units_left > 0;
        state->units_left += held.units_left;
        state->sum = u128_add(state->sum, held.sum);
    }
    double timed_units = 0;
    for (size_t i = 0; i < audit->part_count; i++) {
        if (!nq_audit_includes(audit, i))
            continue;
        const nq_part *part = audit->parts[i];
        for (uint32_t each = 0; each < part->credit_count; each++) {
            state->seconds += (double)part->credits[each].microseconds / 1e6;
            timed_units += part->credits[each].units;
        }
        if (is_needed(audit, part))
            tell(audit, (nq_finding){NQ_PART_UNFINISHED, .index = i});
    }
    if (state->units_left)
        state->seconds_left =
            timed_units > 0 ? state->seconds / timed_units * (double)state->units_left : -1;
}

/* Whether what no part has is a set of whole parts, when the count is cut into so many. */
static bool cuts_cleanly(const nq_audit *audit, uint32_t parts)
{
    const unit_order *order = &audit->model->name.order;
    for (uint32_t number = 1; number <= parts; number++) {
        const uint32_t first = order_part_end(order, number - 1, parts);
        for (uint32_t block = first + 1; block < order_part_end(order, number, parts); block++)
            if ((audit->blocks[block].index == NO_PART) != (audit->blocks[first].index == NO_PART))
                return false;
    }
    return true;
}

/* The fewest parts that the files' own cuts offer, or else a part for each block. */
static uint32_t choose_cut(const nq_audit *audit)
{
    bool offered[NQ_MAX_PARTS + 1] = {0};
    for (size_t i = 0; i < audit->part_count; i++)
        offered[audit->parts[i]->range.parts] |= nq_audit_includes(audit, i);
    for (uint32_t parts = 1; parts <= NQ_MAX_PARTS; parts++)
        if (offered[parts] && cuts_cleanly(audit, parts))
            return parts;
    return audit->state.blocks;
}

/* Empty parts are never needed. They are named with the rest, as that makes the ranges short. */
static void tell_missing(nq_audit *audit)
{
    bool given[NQ_MAX_PARTS + 1] = {0}, lacks = false, one_cut = true;
    const unit_order *order = &audit->model->name.order;
    const uint32_t parts = audit->state.parts;
    for (uint32_t block = 0; block < order->blocks; block++)
        lacks |= audit->blocks[block].index == NO_PART;
    for (size_t i = 0; i < audit->part_count; i++) {
        const part_range range = audit->parts[i]->range;
        for (uint32_t number = range.first; nq_audit_includes(audit, i) && number <= range.last;
             number++) {
            given[number] = true;
            one_cut &= range.parts == parts;
        }
    }
    for (uint32_t number = 1; lacks && number <= parts; number++) {
        const uint32_t first = order_part_end(order, number - 1, parts);
        const bool is_empty = first == order_part_end(order, number, parts);
        if (is_empty ? one_cut && !given[number] : audit->blocks[first].index == NO_PART)
            tell(audit, (nq_finding){NQ_PART_MISSING, audit->state.model, .number = number,
                                     .parts = parts});
    }
}

nq_status nq_audit_new(nq_part *const *parts, size_t part_count, nq_finding_fn on_finding,
                       void *context, nq_audit **audit)
{
    *audit = NULL;
    if (!part_count)
        return NQ_ERROR_ARGUMENT;
    const size_t model = find_model(parts, part_count);
    const unit_order order = parts[model]->name.order;
    nq_audit *made = *audit = malloc(sizeof *made + order.blocks * sizeof *made->blocks);
    if (!made)
        return NQ_ERROR_MEMORY;
    *made = (nq_audit){parts, part_count, on_finding, context, .model = parts[model]};
    made->state = (nq_audit_state){.model = model, .blocks = order.blocks, .units = order.units};
    for (uint32_t block = 0; block < order.blocks; block++) {
        const uint32_t units =
            order_block_start(&order, block + 1) - order_block_start(&order, block);
        made->blocks[block] = (nq_block_state){NO_PART, units, .units_left = units};
    }
    for (size_t i = 0; i < part_count; i++)
        take_part(made, i);
    add_up(made);
    made->state.parts = choose_cut(made);
    tell_missing(made);
    return NQ_OK;
}

void nq_audit_free(nq_audit *audit)
{
    free(audit);
}

nq_audit_state nq_audit_describe(const nq_audit *audit)
{
    return audit->state;
}

/* ---- Testing the sums: by counting blocks again, and against the symmetric solutions ---- */

/* Takes one from each of `samples` equal stretches of the finished blocks, so that no part is
 * passed over by bad luck. They end up at the front of `blocks`, in order. */
static void choose_blocks(const nq_audit *audit, uint32_t samples, random_source source,
                          uint32_t *blocks)
{
    uint64_t finished = 0;
    for (uint32_t block = 0; block < audit->state.blocks; block++)
        if (!audit->blocks[block].units_left)
            blocks[finished++] = block;
    for (uint32_t i = 0; i < samples; i++) {
        const uint32_t first = (uint32_t)(i * finished / samples),
                       end = (uint32_t)((i + 1) * finished / samples);
        blocks[i] = blocks[first + random_below(&source, end - first)];
    }
}

static nq_status recount(nq_audit *audit, nq_part *again, const uint32_t *blocks, uint32_t count,
                         const nq_options *job)
{
    const unit_order *order = &again->name.order;
    again->left.count = again->left.places = 0;
    for (uint32_t i = count; i-- > 0;)
        if (nqi_gaps_prepend(&again->left, (gap){order_block_start(order, blocks[i]),
                                                 order_block_start(order, blocks[i] + 1)}) != NQ_OK)
            return NQ_ERROR_MEMORY;
    /* The progress of a part counts what was never left to do as done. */
    stage chosen = {job, 1 - (double)order->units / again->left.places, 1};
    const nq_options staged = nqi_stage_options(&chosen);
    const nq_status status = nq_part_run(again, &staged, NULL);
    const uint32_t faults = audit->state.faults;
    for (uint32_t i = 0; status == NQ_OK && i < count; i++) {
        const nq_block_state held = audit->blocks[blocks[i]];
        const nq_u128 sum = again->sums[blocks[i]];
        tell(audit,
             (nq_finding){u128_equal(held.sum, sum) ? NQ_PART_SOUND : NQ_PART_WRONG, held.index,
                          .block = blocks[i], .sum = held.sum, .other_sum = sum});
    }
    return audit->state.faults > faults ? NQ_ERROR_INTERNAL : status;
}

nq_status nq_audit_recheck(nq_audit *audit, uint32_t blocks, const nq_options *options)
{
    const uint32_t finished = audit->state.blocks - audit->state.blocks_left;
    const uint32_t samples = blocks < finished ? blocks : finished;
    if (!samples)
        return NQ_OK;
    uint32_t *chosen = calloc(finished, sizeof *chosen);
    if (!chosen)
        return NQ_ERROR_MEMORY;
    const nq_options job = nqi_options_resolve(options);
    choose_blocks(audit, samples, nqi_count_random(&job), chosen);
    nq_part *again;
    nq_status status =
        nqi_part_new(audit->model->problem, audit->model->name.numbering, WHOLE_COUNT, &again);
    if (status == NQ_OK)
        status = recount(audit, again, chosen, samples, &job);
    nq_part_free(again);
    free(chosen);
    return status;
}

/* The search of the half turns that has got furthest, and the part that it is saved with. */
static nq_part *find_search(const nq_audit *audit, nq_part **keeper)
{
    nq_part *best = NULL;
    *keeper = audit->parts[audit->state.model];
    for (size_t i = 0; i < audit->part_count; i++) {
        nq_part *part = audit->parts[i],
                *search = nq_audit_includes(audit, i) ? part->half_turn : NULL;
        if (sets_aside(audit, i) && part->name.numbering == NQ_NUMBERING_HALF_TURN)
            search = part;
        if (search && (!best || search->left.places < best->left.places)) {
            best = search;
            *keeper = part;
        }
    }
    return best;
}

nq_status nq_audit_symmetry(nq_audit *audit, const nq_options *options, nq_symmetry *symmetry)
{
    *symmetry = (nq_symmetry){0};
    if (audit->state.units_left || nq_problem_is_constrained(audit->model->problem) ||
        numbering_is_turn(audit->model->name.numbering))
        return NQ_ERROR_ARGUMENT;
    nq_part *keeper, *search = find_search(audit, &keeper);
    if (!search || search->left.places) {
        nqi_checkpoint_reopen(keeper);
        search = find_search(audit, &keeper);
    }
    if (!search && nqi_part_new(keeper->problem, NQ_NUMBERING_HALF_TURN, WHOLE_COUNT,
                                &keeper->half_turn) != NQ_OK)
        return NQ_ERROR_MEMORY;
    return nqi_symmetry(audit->state.sum, search ? search : keeper->half_turn, keeper, options,
                        symmetry);
}
