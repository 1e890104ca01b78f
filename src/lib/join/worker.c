/* Workers, and the blocks that a unit is made of. */
#include "base/u128.h"
#include "lib/join/tally.h"
#include "lib/options.h"
#include "platform/clock.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* ---- Workers ---- */

join_worker *nqi_join_worker_new(const join_plan *plan, const nq_options *options,
                                 nq_count_stats *stats)
{
    enum { USEFUL_MEMORY = 1 << 29 };
    assert(options->memory >= NQ_MIN_MEMORY && nqi_kernel(options->kernel));
    join_worker *w = malloc(sizeof *w);
    if (w)
        *w = (join_worker){
            .plan = plan,
            .options = options,
            .stats = stats,
            .kernel = nqi_kernel(options->kernel),
            .memory = (size_t)(options->memory < USEFUL_MEMORY ? options->memory : USEFUL_MEMORY),
            .ceiling = UINT16_MAX,
            .slice = {UINT32_MAX, 1}};
    return w;
}

void nqi_join_worker_free(join_worker *worker)
{
    for (size_t i = 0; worker && i < BUFFERS; i++)
        free(worker->buffers[i].block);
    free(worker);
}

void *nqi_reserve(join_worker *w, size_t which, size_t bytes)
{
    enum { ALIGNMENT = 64 };
    buffer *b = &w->buffers[which];
    if (w->status != NQ_OK || (b->data && bytes <= b->bytes))
        return w->status == NQ_OK ? b->data : NULL;
    char *grown = calloc(bytes + ALIGNMENT, 1);
    if (!grown) {
        w->status = NQ_ERROR_MEMORY;
        return NULL;
    }
    void *data = grown + -(uintptr_t)grown % ALIGNMENT;
    if (which == CELLS && b->data)
        memcpy(data, b->data, b->bytes);
    free(b->block);
    *b = (buffer){data, grown, bytes};
    w->stats->peak_bytes = smaller(w->buffers[CELLS].bytes + w->buffers[TALLIES].bytes, w->memory);
    return data;
}

bool nqi_after_work(join_worker *w, size_t work)
{
    enum { WORK_BETWEEN_POLLS = 1 << 19 };
    if (w->status == NQ_OK && (w->work += work) >= WORK_BETWEEN_POLLS) {
        w->work = 0;
        if (!options_report(w->options, w->done))
            w->status = NQ_STOPPED;
    }
    return w->status == NQ_OK;
}

void nqi_rescale(join_worker *w, double factor)
{
    if (!w->sampling)
        return;
    const double now = clock_core_seconds();
    w->seconds += (now - w->lap_started) * w->scale;
    w->lap_started = now;
    w->scale *= factor;
}

rounds nqi_rounds(join_worker *w, size_t count, size_t stretch)
{
    if (!w->sampling)
        return (rounds){0, count, 1};
    const size_t stretches = (count + stretch - 1) / stretch;
    const size_t first = stretch * random_below(w->sampling, (uint32_t)stretches);
    nqi_rescale(w, (double)stretches);
    return (rounds){first, smaller(first + stretch, count), stretches};
}

bool nqi_more_rounds(join_worker *w, const rounds *r)
{
    if (r->next < r->end && w->status == NQ_OK)
        return true;
    nqi_rescale(w, 1 / (double)r->stretches);
    return false;
}

/* ---- From a unit to blocks ---- */

enum { LEADS = OTHER_AXES }; /* as one more axis */

/* Which axis serves as what in a block. */
enum { AS_EVEN_ROWS, AS_ODD_ROWS, AS_FIXED, AS_FREE, ROLES };

static uint32_t axis_as(const join_plan *plan, uint32_t role)
{
    static const uint8_t axes[ROLES] = {LEADS, ODD_ROWS, EVEN_COLUMNS, ODD_COLUMNS};
    return axes[is_transposed(plan) ? role ^ AS_FIXED : role];
}

static place_range range_as(const join_plan *plan, const join_unit *unit, const lead *of,
                            uint32_t role)
{
    const uint32_t which = axis_as(plan, role);
    return which == LEADS ? (place_range){of->place, 1, 1} : unit->ranges[which];
}

typedef struct unit_part {
    join_unit unit;
    uint32_t first_pair, end_pair, thinning;
} unit_part;

/* Writes the sets at the `index`th place of a role's range, if the lead meets it. */
static size_t list_place(const join_plan *plan, const unit_part *part, const lead *of,
                         uint32_t role, uint32_t index, line_choice *choices)
{
    const join_unit *unit = &part->unit;
    const layer *in = &plan->layers[unit->layer];
    const uint32_t which = axis_as(plan, role);
    const place_range range = range_as(plan, unit, of, role);
    const uint32_t place = range.first + index * range.step;
    if (which != LEADS && place >= of->spans[which].end)
        return 0;
    line_set sets[LARGEST_CLASS];
    const axis *along = which == LEADS ? &in->axes[ROWS][0] : other_axis(in, which);
    const size_t count = nqi_sets_of(along, along->sets[place], sets);
    const uint8_t ties = (uint8_t)((which != LEADS && place >= of->spans[which].tie) << which);
    /* An odd board's mirror keeps the colours, and all the classes of the other axis of that kind.
     */
    const bool halved = plan->size % 2 && plan->numbering > 1 && plan->symmetric &&
                        (role == AS_FIXED || (role == AS_EVEN_ROWS && part->thinning == 1));
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const line_set image = halved ? reversed(sets[i], plan->size / 2 + 1) : sets[i];
        if (sets[i] <= image)
            choices[kept++] =
                (line_choice){{(uint16_t)sets[i]}, .ties = ties, .copies = sets[i] < image ? 2 : 1};
    }
    return kept;
}

/* A piece is a run of these. */
static uint32_t pairs_of_places(const join_plan *plan, const join_unit *unit)
{
    return range_as(plan, unit, unit->leads, AS_EVEN_ROWS).count *
           range_as(plan, unit, unit->leads, AS_ODD_ROWS).count;
}

static void count_lead(join_worker *w, const unit_part *part, const lead *of)
{
    const join_plan *plan = w->plan;
    const join_unit *unit = &part->unit;
    uint32_t places[ROLES];
    for (uint32_t role = 0; role < ROLES; role++)
        places[role] = range_as(plan, unit, of, role).count;
    const size_t most = plan->numbering == 1 ? 1 : LARGEST_CLASS;
    const size_t room = smaller((part->end_pair - part->first_pair) * most * most, MOST_ROWS) +
                        (places[AS_FIXED] + places[AS_FREE]) * most;
    line_choice *next = nqi_reserve(w, CHOICES, room * sizeof *next);
    if (!next)
        return;
    block b = {&plan->layers[unit->layer], of->weights, .share = 0};
    for (uint32_t role = AS_FIXED; role <= AS_FREE; role++) {
        line_choice *first = next;
        for (uint32_t i = 0; i < places[role]; i++)
            next += list_place(plan, part, of, role, i, next);
        *(role == AS_FIXED ? &b.fixed : &b.free) = (choice_list){first, (size_t)(next - first)};
    }
    b.rows.choices = next;
    for (uint32_t pair = part->first_pair; pair < part->end_pair; pair++) {
        line_choice even[LARGEST_CLASS], odd[LARGEST_CLASS];
        const size_t evens =
            list_place(plan, part, of, AS_EVEN_ROWS, pair / places[AS_ODD_ROWS], even);
        const size_t odds =
            list_place(plan, part, of, AS_ODD_ROWS, pair % places[AS_ODD_ROWS], odd);
        for (const line_choice *x = even; x < even + evens; x++)
            for (const line_choice *y = odd; y < odd + odds; y++)
                if (part->thinning == 1 || (x->sets[0] + 2U * y->sets[0]) % part->thinning == 0)
                    next[b.rows.count++] = (line_choice){
                        {x->sets[0], y->sets[0]}, (uint16_t)pair, x->ties | y->ties, x->copies};
        b.share += 1.0 / unit->lead_count / (part->end_pair - part->first_pair);
        if (pair + 1 == part->end_pair || b.rows.count + most * most > MOST_ROWS) {
            nqi_count_block(w, &b);
            b.rows.count = 0;
            b.share = 0;
        }
    }
}

nq_status nqi_join_count_piece(join_worker *w, uint32_t number, uint32_t piece, uint32_t pieces,
                               nq_u128 *sum)
{
    w->status = NQ_OK;
    w->sum = u128_from(0);
    w->done = 0;
    if (number < w->plan->unit_count) {
        unit_part part = {nqi_unit(w->plan, number), .thinning = w->slice.thinning};
        for (uint32_t which = 0; which < OTHER_AXES; which++) {
            place_range *each = &part.unit.ranges[which];
            const uint32_t kept = which == axis_as(w->plan, AS_FREE)
                                      ? each->count
                                      : (uint32_t)smaller(w->slice.places, each->count);
            *each =
                (place_range){each->first + (each->count - kept) * each->step, each->step, kept};
        }
        const uint64_t pairs = pairs_of_places(w->plan, &part.unit);
        part.first_pair = (uint32_t)(pairs * piece / pieces);
        part.end_pair = (uint32_t)(pairs * (piece + 1) / pieces);
        for (uint32_t i = 0; i < part.unit.lead_count; i++)
            count_lead(w, &part, &part.unit.leads[i]);
    }
    *sum = w->sum;
    return w->status;
}

uint32_t nqi_join_most_pieces(const join_plan *plan, uint32_t number)
{
    if (number >= plan->unit_count)
        return 1;
    const join_unit unit = nqi_unit(plan, number);
    return pairs_of_places(plan, &unit);
}

nq_status nqi_join_sample(join_worker *worker, random_source *source, double *seconds)
{
    const join_plan *plan = worker->plan;
    worker->status = NQ_OK;
    worker->sampling = source;
    worker->seconds = 0;
    worker->scale = 1;
    worker->lap_started = clock_core_seconds();
    for (uint32_t band = 0, first = 0, end; band < plan->band_count; first = end) {
        const uint32_t in = plan->bands[band].layer;
        while (band < plan->band_count && plan->bands[band].layer == in)
            band++;
        end = band < plan->band_count ? plan->bands[band].first_unit : plan->unit_count;
        for (rounds r = nqi_rounds(worker, end - first, 1); nqi_more_rounds(worker, &r); r.next++)
            nqi_join_count_piece(worker, first + (uint32_t)r.next, 0, 1, &(nq_u128){0});
    }
    worker->sampling = NULL;
    *seconds = worker->seconds;
    return worker->status;
}
