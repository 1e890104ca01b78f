/* Listing a quarter's placements by backtracking, and keeping them for the tasks that follow. */
#include "lib/join/tally.h"

#include <string.h>

typedef struct cell_slot {
    uint64_t key; /* 0 if the slot is empty */
    cell_range cell;
} cell_slot;

typedef struct cell_lister {
    join_worker *worker;
    const line_set *allowed;
    bool as_probes;
    uint64_t digits[MAX_QUEENS]; /* what each queen's column counts for in a probe */
} cell_lister;

const line_set *nqi_allowed(const join_worker *w, uint32_t colour, cell_kind kind)
{
    enum { ANY = UINT16_MAX };
    static const line_set anywhere[MAX_SIDE] = {ANY, ANY, ANY, ANY, ANY, ANY, ANY, ANY,
                                                ANY, ANY, ANY, ANY, ANY, ANY, ANY, ANY};
    const uint32_t odd_columns = kind != FIXED_SIGNATURES;
    return w->plan->slides[colour] ? anywhere : w->plan->allowed[odd_columns ^ colour][odd_columns];
}

static void place(const cell_lister *l, line_set rows, line_set columns, signature taken,
                  const uint64_t *digit, uint64_t as_probe)
{
    join_worker *w = l->worker;
    if (!rows) {
        const size_t bytes = (w->listed + 1 + MAX_LANES) * sizeof(uint64_t);
        if (bytes <= w->buffers[CELLS].bytes || nqi_reserve(w, CELLS, 2 * bytes))
            ((uint64_t *)w->buffers[CELLS].data)[w->listed++] = l->as_probes ? as_probe : taken;
        return;
    }
    const uint32_t row = (uint32_t)__builtin_ctz(rows);
    const uint32_t down = MAX_SIDE - 1 - row, up = 32 + row;
    for (line_set open = columns & l->allowed[row] & ~(line_set)(taken >> down | taken >> up); open;
         open &= open - 1) {
        const signature queen = open & -open;
        place(l, rows & (rows - 1), columns ^ (line_set)queen, taken | queen << down | queen << up,
              digit + 1, as_probe + *digit * (uint64_t)__builtin_ctz(open));
    }
}

/* A board has about 2^N cells. Where neither colour slides, it has four times as many in use. */
static size_t index_slots(const join_worker *w)
{
    const bool sliding = w->plan->slides[BLACK] || w->plan->slides[WHITE];
    size_t slots = (size_t)1 << smaller(w->plan->size + (sliding ? 0U : 2U), 20);
    while (slots > 1 << 16 && slots * sizeof(cell_slot) > w->memory / 16)
        slots /= 2;
    return slots;
}

static void forget_cells(join_worker *w)
{
    memset(w->buffers[CELL_INDEX].data, 0, w->buffers[CELL_INDEX].bytes);
    w->cell_count = 0;
}

void nqi_trim_cells(join_worker *w)
{
    enum { USEFUL_BYTES = 64 << 20 };
    if (w->listed * sizeof(uint64_t) > smaller(w->memory / 8, USEFUL_BYTES)) {
        forget_cells(w);
        w->listed = 0;
    }
}

cell_range nqi_cell(join_worker *w, uint32_t colour, cell_kind kind, line_set rows,
                    line_set columns)
{
    const buffer *index = &w->buffers[CELL_INDEX];
    if (!index->data && !(nqi_reserve(w, CELLS, MAX_LANES * sizeof(uint64_t)) &&
                          nqi_reserve(w, CELL_INDEX, index_slots(w) * sizeof(cell_slot))))
        return (cell_range){0};
    cell_slot *slots = index->data;
    const size_t room = index->bytes / sizeof *slots;
    if (w->cell_count >= room * 3 / 4)
        forget_cells(w);
    /* A block asks for many rows of a few fixed columns, and for many free columns of the same
     * rows. Those lie together, and move on together if their slots are taken. Their lines are
     * equally many, and so differ in more than the first. */
    enum { ODD_STEP = 40503 };
    const uint64_t key = (uint64_t)(1 + kind + 4 * (1 + colour) * !w->plan->slides[colour]) << 32 |
                         (kind == FIXED_SIGNATURES ? columns << 16 | rows : rows << 16 | columns);
    size_t at = (size_t)(((key >> 16) * UINT64_C(0x9E3779B97F4A7C15) >> 44) + (uint16_t)key / 2) &
                (room - 1);
    for (; slots[at].key; at = (at + ODD_STEP) & (room - 1))
        if (slots[at].key == key)
            return slots[at].cell;
    if (w->status != NQ_OK)
        return (cell_range){0};

    cell_lister l = {w, nqi_allowed(w, colour, kind), kind == FREE_PROBES, {0}};
    for (size_t i = 0; i < MAX_PROBED_ROWS; i++) {
        probe digit = {{0}};
        digit.parts[i / 2] = i % 2 ? PROBE_UNIT * PART_STRIDE : PROBE_UNIT;
        l.digits[i] = digit.all;
    }
    const size_t start = w->listed;
    place(&l, rows, columns, 0, l.digits, 0);
    w->stats->placed += w->listed - start;
    if (!nqi_after_work(w, 8 * (w->listed - start + 1)))
        return (cell_range){0};
    slots[at] = (cell_slot){key, {(uint32_t)start, (uint32_t)(w->listed - start)}};
    w->cell_count++;
    return slots[at].cell;
}
