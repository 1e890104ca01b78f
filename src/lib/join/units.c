/* Layers, axes, leads, weights and bands. Changing any of them needs a new numbering. */
#include "lib/join/units.h"
#include "lib/board/rules.h"

#include <assert.h>
#include <stdlib.h>

/* ---- Layers and their axes ---- */

static uint32_t lines_of(uint32_t size, uint32_t parity)
{
    return (size + 1 - parity) / 2;
}

/* Measured from the centre, (r - c)^2 + (r + c)^2 = 2 (r^2 + c^2). Queens of one colour have
 * diagonals at least 2 apart, which puts a floor under the left side's sum, while the outermost
 * rows and columns put a ceiling on the right's. So no colour has much over 3/4 of the queens. */
static bool fits_one_colour(uint32_t size, uint32_t queens)
{
    uint32_t ceiling = 0;
    for (uint32_t i = 0; i < queens; i++) {
        const uint32_t twice_distance = size - 1 - i / 2 * 2;
        ceiling += twice_distance * twice_distance;
    }
    return 2 * queens * (queens * queens - 1) <= 3 * ceiling;
}

/* The next larger set with as many members; for the empty set, one larger than any in use. */
static line_set next_set(line_set set)
{
    if (!set)
        return UINT32_MAX;
    const line_set carried = set + (set & -set);
    return carried | (set ^ carried) >> (__builtin_ctz(set) + 2);
}

static uint32_t choose(uint32_t lines, uint32_t members)
{
    uint32_t ways = 1;
    for (uint32_t i = 0; i < members; i++)
        ways = ways * (lines - i) / (i + 1);
    return ways;
}

/* Moves the first line to the end. */
static line_set turned(line_set set, uint32_t lines)
{
    return set >> 1 | (set & 1) << lines >> 1;
}

static line_set least_turn(line_set set, uint32_t lines)
{
    line_set least = set;
    for (line_set each = turned(set, lines); each != set; each = turned(each, lines))
        least = each < least ? each : least;
    return least;
}

/* The least set among the turns of a set and of its mirror image. */
static line_set class_of(line_set set, uint32_t lines)
{
    const line_set forwards = least_turn(set, lines);
    const line_set backwards = least_turn(reversed(set, lines), lines);
    return forwards < backwards ? forwards : backwards;
}

/* Writes the sets that a place stands for, less those that give a line a colour on which it has no
 * square, and returns their number. */
uint32_t nqi_sets_of(const axis *of, line_set first, line_set sets[LARGEST_CLASS])
{
    uint32_t count = 0;
    const line_set starts[2] = {first, reversed(first, of->lines)};
    const bool has_image = of->has_classes && least_turn(starts[1], of->lines) != first;
    for (uint32_t side = 0; side <= has_image; side++) {
        line_set set = starts[side];
        do
            if (!(set & of->never_black) && !(~set & of->never_white))
                sets[count++] = set;
        while (of->has_classes && (set = turned(set, of->lines)) != starts[side]);
    }
    return count;
}

static void append(axis *to, line_set set)
{
    if (!(to->never_black | to->never_white) || nqi_sets_of(to, set, (line_set[LARGEST_CLASS]){0}))
        to->sets[to->count++] = set;
}

/* The rows, or the columns, of a quarter that have a square to stand on. */
static line_set usable_lines(const line_set rows[MAX_SIDE], uint32_t along)
{
    line_set lines = 0;
    for (uint32_t row = 0; row < MAX_SIDE; row++)
        lines |= along == COLUMNS ? rows[row] : (line_set)(rows[row] != 0) << row;
    return lines;
}

/* Whether a queen may stand wherever a usable row meets a usable column. */
static bool is_whole(const line_set rows[MAX_SIDE])
{
    for (uint32_t row = 0; row < MAX_SIDE; row++)
        if (rows[row] && rows[row] != usable_lines(rows, COLUMNS))
            return false;
    return true;
}

/* Numberings 2 and 3: the classes. If `paired`, each is followed by its complement. A class that
 * has a symmetry of its own costs more than its share, so those come first, where they lead least.
 */
static void fill_classes(axis *to, line_set first, bool paired)
{
    const line_set all = (1U << to->lines) - 1;
    for (uint32_t round = paired ? 0 : 2; round < 4; round++)
        for (line_set set = first; set <= all >> 1 || set == first; set = next_set(set)) {
            if (set != least_turn(set, to->lines))
                continue;
            const line_set image = least_turn(reversed(set, to->lines), to->lines);
            if (set > image || (set < image) != round % 2)
                continue;
            const line_set complement = paired ? class_of(set ^ all, to->lines) : set;
            if (round < 2 ? set == complement : !paired || set < complement)
                append(to, set);
            if (round >= 2 && set < complement)
                append(to, complement);
        }
}

/* Even N, or constraints: in rising order, as seen from the first edge or the `opposite` one. If
 * `paired`, each set is followed by its complement. */
static void fill_rising(axis *to, bool opposite, line_set first, bool paired)
{
    const line_set all = (1U << to->lines) - 1;
    for (line_set set = first; set <= all >> paired; set = next_set(set)) {
        append(to, opposite ? reversed(set, to->lines) : set);
        if (paired)
            append(to, to->sets[to->count - 1] ^ all);
    }
}

/* Odd N, even lines: each set is followed by its mirror image, unless it is its own. */
static void fill_mirror_pairs(axis *to, line_set first)
{
    for (line_set set = first; set < 1U << to->lines; set = next_set(set)) {
        if (set <= reversed(set, to->lines))
            append(to, set);
        if (set < reversed(set, to->lines))
            append(to, reversed(set, to->lines));
    }
}

/* Odd N, odd lines: sets below their mirror images, then equal to them, then (rows) above them. */
static void fill_by_mirror(axis *to, uint32_t along, line_set first)
{
    for (int order = -1; order <= (along == ROWS); order++)
        for (line_set set = first; set < 1U << to->lines; set = next_set(set))
            if ((set > reversed(set, to->lines)) - (set < reversed(set, to->lines)) == order)
                append(to, set);
}

static bool make_axis(layer *in, const join_plan *plan, uint32_t along, uint32_t parity)
{
    axis *to = &in->axes[along][parity];
    const uint32_t members = in->queens[parity][parity];
    const line_set first = (1U << members) - 1;
    to->lines = lines_of(plan->size, parity);
    to->sets = calloc(choose(to->lines, members) + 1, sizeof *to->sets);
    if (!to->sets)
        return false;
    const line_set all = (1U << to->lines) - 1;
    const uint32_t seen = along ^ is_transposed(plan);
    to->never_black = all & ~usable_lines(plan->allowed[parity][parity], seen);
    to->never_white = all & ~usable_lines(plan->allowed[parity ^ seen][!(parity ^ seen)], seen);
    to->has_classes = plan->numbering > 1;
    const bool paired = plan->symmetric && 4 * members == plan->size;
    if (to->has_classes)
        fill_classes(to, first, paired);
    else if (plan->size % 2 == 0 || !plan->symmetric)
        fill_rising(to, parity && plan->symmetric, first, paired);
    else if (parity == 0)
        fill_mirror_pairs(to, first);
    else
        fill_by_mirror(to, along, first);
    return true;
}

static bool make_layers(const nq_problem *problem, join_plan *plan)
{
    const uint32_t size = plan->size = problem->size, lines = lines_of(size, 0);
    uint64_t allowed[NQ_MAX_COUNT_SIZE];
    nqi_problem_allowed(problem, allowed);
    for (uint32_t row = 0; row < size; row++)
        for (uint32_t column = 0; column < size; column++) {
            const uint64_t bits =
                is_transposed(plan) ? allowed[column] >> row : allowed[row] >> column;
            plan->allowed[row % 2][column % 2][row / 2] |= (line_set)(bits & 1) << column / 2;
        }
    for (uint32_t colour = BLACK; colour <= WHITE; colour++)
        plan->slides[colour] =
            is_whole(plan->allowed[0][colour]) && is_whole(plan->allowed[1][!colour]);

    /* Mirroring an even board swaps the colours, so black may be taken to have at least half. */
    const uint32_t least = size % 2 ? 1 : plan->symmetric ? (lines + 1) / 2 : 0;
    for (uint32_t black = least; black <= lines; black++) {
        const uint32_t white = lines - black;
        if (!fits_one_colour(size, 2 * white) || !fits_one_colour(size, size - 2 * white))
            continue;
        layer *added = &plan->layers[plan->layer_count++];
        *added = (layer){.queens = {{black, white}, {white, black - size % 2}}};
        for (uint32_t i = 0; i < 4; i++)
            if (!make_axis(added, plan, i / 2, i % 2))
                return false;
    }
    return true;
}

/* ---- Leads, bands and units ---- */

static lead whole_lead(const layer *in, uint32_t place)
{
    lead made = {.place = place, .weights = {1}};
    for (uint32_t each = 0; each < OTHER_AXES; each++)
        made.spans[each].tie = made.spans[each].end = other_axis(in, each)->count;
    return made;
}

/* Transposing and the half turn permute the four sets, so the even rows' may be taken to be the
 * latest on its axis. Every family of four boards then has weights that add up to 4, whichever of
 * the sets are equal. Mirroring swaps the colours, and doubles that. */
static lead even_lead(const join_plan *plan, const layer *in, uint32_t place)
{
    static const uint8_t in_family[1 << OTHER_AXES] = {
        [0] = 4, /* the one board of the four that is counted */
        [TIE_R1] = 2,
        [TIE_C0] = 2,
        [TIE_C1] = 2, /* two are counted */
        [TIE_C0 | TIE_C1] = 2,
        [TIE_R1 | TIE_C0] = 1,
        [TIE_R1 | TIE_C1] = 1, /* three: one each */
        [TIE_R1 | TIE_C0 | TIE_C1] = 1};
    const axis *leads = &in->axes[ROWS][0];
    const line_set set = leads->sets[place], complement = set ^ ((1U << leads->lines) - 1);
    const bool own_complement = plan->numbering > 1 && class_of(complement, leads->lines) == set;
    const bool paired = in->queens[0][0] == in->queens[0][1] && !own_complement;
    lead made = {.place = place};
    for (uint32_t each = 0; each < OTHER_AXES; each++)
        made.spans[each] = (lead_span){place, place + 1 + paired};
    for (size_t ties = 0; ties < sizeof made.weights; ties++)
        made.weights[ties] = own_complement ? in_family[ties] : (uint8_t)(2 * in_family[ties]);
    return made;
}

/* Transposing lets the even columns come no later than the even rows. In numbering 1 there are two
 * more doublings: one mirror for the even rows, and the other for the odd columns. */
static lead odd_lead(const join_plan *plan, const layer *in, uint32_t place)
{
    const axis *leads = &in->axes[ROWS][0], *odd = &in->axes[COLUMNS][1];
    const bool paired =
        plan->numbering == 1 && leads->sets[place] != reversed(leads->sets[place], leads->lines);
    lead made = whole_lead(in, place);
    made.spans[EVEN_COLUMNS] = (lead_span){place, place + 1 + paired};
    for (uint32_t *tie = &made.spans[ODD_COLUMNS].tie;
         plan->numbering == 1 && *tie &&
         odd->sets[*tie - 1] == reversed(odd->sets[*tie - 1], odd->lines);)
        --*tie;
    for (size_t ties = 0; ties < sizeof made.weights; ties++) {
        const int transposed = !(ties & TIE_C0),
                  mirrored = plan->numbering == 1 && !(ties & TIE_C1);
        made.weights[ties] = (uint8_t)(1 << (paired + transposed + mirrored));
    }
    return made;
}

/* Moves `place` on to the next lead: this one stands for its images, which follow it. */
static lead next_lead(const join_plan *plan, const layer *in, uint32_t *place)
{
    const lead made = !plan->symmetric ? whole_lead(in, *place)
                      : plan->size % 2 ? odd_lead(plan, in, *place)
                                       : even_lead(plan, in, *place);
    *place = plan->symmetric ? made.spans[EVEN_COLUMNS].end : *place + 1;
    return made;
}

static uint32_t leads_per_band(const join_plan *plan)
{
    return plan->numbering > 1 || plan->size < 22 || plan->size >= 30 ? 1 : MAX_BAND;
}

/* Numberings 2 and 3: the most places of an axis in a unit. */
static uint32_t widest_range(const join_plan *plan, const layer *in, uint32_t along)
{
    const axis *of = other_axis(in, along);
    if (plan->numbering == 3) /* each line whose colour is settled halves the classes */
        return (along == ODD_ROWS ? 1U << 12
                : plan->size < 30 ? 4U
                                  : 2U)
               << __builtin_popcount(of->never_black | of->never_white);
    const uint32_t black = in->queens[0][0], white = in->queens[0][1];
    const uint32_t queens = black > white ? black : white;
    if (along == ODD_ROWS)
        return plan->size < 22 ? 32 : plan->size < 26 ? 14 : plan->size < 29 ? 6 : 2;
    if (plan->size < 24)
        return 32;
    static const uint32_t by_queens[2][4] = {{20, 12, 6, 3}, {12, 7, 4, 2}};
    const uint32_t width = by_queens[plan->size >= 29][(queens > 8) + (queens > 9) + (queens > 10)];
    const uint32_t light = 4 * white <= plan->size ? EVEN_COLUMNS : ODD_COLUMNS;
    return plan->size >= 27 && along == light ? (width + 1) / 2 : width;
}

/* Into how many ranges a band cuts an axis. In numbering 1 that is only the odd rows, and a lead
 * that leaves out some of the columns takes more of them to make up for it. */
static uint32_t range_count(const join_plan *plan, const layer *in, const lead *last,
                            uint32_t along)
{
    uint64_t has = last->spans[along].end, most = widest_range(plan, in, along);
    if (plan->numbering == 1) {
        if (along != ODD_ROWS)
            return has > 0;
        most = plan->size < 22 ? 16 : plan->size < 30 ? 8 : 1;
        for (uint32_t each = EVEN_COLUMNS; each <= ODD_COLUMNS; each++) {
            has *= last->spans[each].end;
            most *= other_axis(in, each)->count;
        }
    }
    return has ? (uint32_t)((has + most - 1) / most) : 0;
}

static void add_bands(join_plan *plan, uint32_t layer_index)
{
    const layer *in = &plan->layers[layer_index];
    for (uint32_t place = 0; place < in->axes[ROWS][0].count;) {
        lead_band made = {plan->unit_count, layer_index, place, 0};
        lead last;
        do
            last = next_lead(plan, in, &place);
        while (++made.lead_count < leads_per_band(plan) && place < in->axes[ROWS][0].count);
        uint32_t units = 1;
        for (uint32_t each = 0; each < OTHER_AXES; each++)
            units *= range_count(plan, in, &last, each);
        if (units)
            plan->bands[plan->band_count++] = made;
        assert(plan->unit_count + units >= units);
        plan->unit_count += units;
    }
}

static bool make_bands(join_plan *plan)
{
    size_t most = 1;
    for (uint32_t i = 0; i < plan->layer_count; i++)
        most += plan->layers[i].axes[ROWS][0].count;
    plan->bands = calloc(most, sizeof *plan->bands);
    for (uint32_t i = 0; plan->bands && i < plan->layer_count; i++)
        add_bands(plan, i);
    return plan->bands;
}

join_plan *nqi_join_plan_new(const nq_problem *problem, uint32_t numbering)
{
    assert(numbering >= 1 && numbering <= JOIN_NEWEST_NUMBERING);
    join_plan *plan = calloc(1, sizeof *plan);
    if (!plan)
        return NULL;
    plan->symmetric = !nq_problem_is_constrained(problem);
    plan->numbering = numbering == 2 && !plan->symmetric ? 1 : numbering;
    if (make_layers(problem, plan) && make_bands(plan))
        return plan;
    nqi_join_plan_free(plan);
    return NULL;
}

void nqi_join_plan_free(join_plan *plan)
{
    if (!plan)
        return;
    for (uint32_t i = 0; i < 4 * plan->layer_count; i++)
        free(plan->layers[i / 4].axes[i / 2 % 2][i % 2].sets);
    free(plan->bands);
    free(plan);
}

uint32_t nqi_join_units(const join_plan *plan)
{
    return plan->unit_count ? plan->unit_count : 1;
}

join_unit nqi_unit(const join_plan *plan, uint32_t number)
{
    assert(number < plan->unit_count);
    const lead_band *band = plan->bands;
    for (uint32_t left = plan->band_count; left > 1; left -= left / 2)
        if (band[left / 2].first_unit <= number)
            band += left / 2;
    assert(band->lead_count >= 1 && band->lead_count <= MAX_BAND);
    const layer *in = &plan->layers[band->layer];
    join_unit made = {.layer = band->layer, .lead_count = band->lead_count};
    for (uint32_t i = 0, place = band->first_lead; i < band->lead_count; i++)
        made.leads[i] = next_lead(plan, in, &place);

    const lead *last = &made.leads[made.lead_count - 1];
    number -= band->first_unit;
    for (uint32_t each = OTHER_AXES; each-- > 0;) {
        const uint32_t ranges = range_count(plan, in, last, each);
        assert(ranges > 0);
        const uint32_t end = last->spans[each].end, i = number % ranges;
        number /= ranges;
        made.ranges[each] =
            plan->numbering == 1
                ? (place_range){i, ranges, (end - i + ranges - 1) / ranges}
                : (place_range){i * end / ranges, 1, (i + 1) * end / ranges - i * end / ranges};
    }
    assert(number == 0);
    return made;
}
