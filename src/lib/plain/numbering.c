/* The numberings, as docs/counting.md states them. */
#include "lib/plain/numbering.h"

static uint32_t mirrored(uint32_t set, uint32_t lines)
{
    uint32_t image = 0;
    for (uint32_t line = 0; line < lines; line++)
        image = image << 1 | (set >> line & 1);
    return image;
}

static void add_pair(plain_axis *axis, uint32_t set, uint32_t partner)
{
    const uint16_t pair = (uint16_t)axis->count;
    axis->pairs[axis->count] = pair;
    axis->sets[axis->count++] = (half_set)set;
    if (partner != set) {
        axis->pairs[axis->count] = pair;
        axis->sets[axis->count++] = (half_set)partner;
    }
}

/* Whether the place on an axis is in the lead's pair. */
static bool is_tied(const plain_layer *layer, const uint32_t places[AXES], uint32_t axis)
{
    return layer->axes[axis].pairs[places[axis]] == places[R0];
}

static uint32_t even_weight(const plain_layer *layer, const uint32_t places[AXES])
{
    const bool r1_ties = is_tied(layer, places, R1);
    const int ties = r1_ties + is_tied(layer, places, C0) + is_tied(layer, places, C1);
    return ties == 0 ? 8 : ties == 1 || !r1_ties ? 4 : 2;
}

/* Whether each line has an allowed square of the colour that the set gives it. */
static bool is_possible(const plain_axis *axis, uint32_t set)
{
    return ((set & axis->coloured[0]) | (~set & axis->coloured[1])) == (1U << axis->lines) - 1;
}

/* ---- Numbering 1: a place on an axis is one set ---- */

static void place_set(const plain_layer *layer, uint32_t axis, uint32_t set, uint32_t pass,
                      plain_axis *to)
{
    const uint32_t size = layer->board->size, image = mirrored(set, to->lines);
    const bool is_odd_axis = axis == R1 || axis == C1;
    if (size % 2 && is_odd_axis) {
        if (pass == (set < image ? 0 : set == image ? 1 : 2) && (pass < 2 || axis == R1))
            add_pair(to, set, set);
        return;
    }
    if (pass > 0)
        return;
    const uint32_t seen = is_odd_axis ? image : set;
    if (size % 2) {
        if (set <= image)
            add_pair(to, set, image);
    } else if (4 * layer->a > size) {
        add_pair(to, seen, seen);
    } else if (!(set >> (to->lines - 1))) {
        add_pair(to, seen, seen ^ ((1U << to->lines) - 1));
    }
}

static bool is_own_image(const plain_axis *axis, uint32_t at)
{
    return axis->sets[at] == mirrored(axis->sets[at], axis->lines);
}

static uint32_t weight_of_sets(const plain_layer *layer, const uint32_t places[AXES])
{
    if (layer->board->size % 2 == 0)
        return even_weight(layer, places);
    return 8U >> (is_own_image(&layer->axes[R0], places[R0]) +
                  is_own_image(&layer->axes[C1], places[C1]) + is_tied(layer, places, C0));
}

static uint32_t deal_rows(const plain_layer *layer, uint32_t index, place_range ranges[AXES])
{
    const uint32_t size = layer->board->size;
    const uint64_t per_unit = size <= 21 ? 16 : size <= 29 ? 8 : 1;
    const uint64_t met = (uint64_t)ranges[R1].end * ranges[C0].end * ranges[C1].end;
    const uint64_t full = per_unit * layer->axes[C0].count * layer->axes[C1].count;
    const uint32_t units = full ? (uint32_t)((met + full - 1) / full) : 0;
    ranges[R1].start = index;
    ranges[R1].step = units;
    return units;
}

/* ---- Numberings 2 and 3: a place is all that a set becomes by turns and reversal ---- */

static uint32_t members_of(const plain_axis *axis, uint32_t set, half_set found[LARGEST_CLASS])
{
    const uint32_t lines = axis->lines;
    uint32_t count = 0;
    for (int side = 0; side < 2; side++, set = mirrored(set, lines))
        for (uint32_t turn = 0; turn == 0 || turn < lines; turn++) {
            found[count] = (half_set)((set << turn | set >> (lines - turn)) & ((1U << lines) - 1));
            uint32_t first = 0;
            while (found[first] != found[count])
                first++;
            count += first == count && is_possible(axis, found[count]);
        }
    return count;
}

uint32_t nqi_plain_members(const plain_layer *layer, uint32_t axis, uint32_t place,
                           half_set found[LARGEST_CLASS])
{
    const plain_axis *of = &layer->axes[axis];
    found[0] = of->sets[place];
    return layer->board->numbering == NQ_NUMBERING_1 ? 1 : members_of(of, found[0], found);
}

static uint32_t class_name(uint32_t set, uint32_t lines)
{
    uint32_t least = set;
    for (int side = 0; side < 2; side++, set = mirrored(set, lines))
        for (uint32_t turn = 0; turn < lines; turn++) {
            const uint32_t turned = (set << turn | set >> (lines - turn)) & ((1U << lines) - 1);
            least = turned < least ? turned : least;
        }
    return least;
}

/* The complement's class where the colours have equal shares, and otherwise the class itself. */
static uint32_t partner_of(const plain_layer *layer, uint32_t name, uint32_t lines)
{
    const bool are_equal = layer->board->is_empty && 4 * layer->a == layer->board->size;
    return are_equal ? class_name(name ^ ((1U << lines) - 1), lines) : name;
}

static bool is_palindrome(uint32_t set, uint32_t lines)
{
    const uint32_t twice = set << lines | set;
    bool found = false;
    for (uint32_t turn = 0; turn <= lines; turn++)
        found |= (twice >> turn & ((1U << lines) - 1)) == mirrored(set, lines);
    return found;
}

static void place_class(const plain_layer *layer, uint32_t set, uint32_t pass, plain_axis *to)
{
    if (pass % 2 == is_palindrome(set, to->lines) || set != class_name(set, to->lines))
        return;
    const uint32_t partner = partner_of(layer, set, to->lines);
    if ((pass < 2 ? set == partner : set < partner) &&
        members_of(to, set, (half_set[LARGEST_CLASS]){0}))
        add_pair(to, set, partner);
}

static uint32_t weight_of_classes(const plain_layer *layer, const uint32_t places[AXES])
{
    if (layer->board->size % 2)
        return is_tied(layer, places, C0) ? 1 : 2;
    const plain_axis *leads = &layer->axes[R0];
    const uint32_t lead = leads->sets[places[R0]];
    const bool is_own_complement =
        4 * layer->a == layer->board->size && lead == partner_of(layer, lead, leads->lines);
    return even_weight(layer, places) >> is_own_complement;
}

static uint32_t width_of(const plain_layer *layer, uint32_t axis)
{
    const uint32_t size = layer->board->size, white = plain_lines(layer->board, 0) - layer->a;
    const uint32_t queens = layer->a > white ? layer->a : white;
    const plain_axis *of = &layer->axes[axis];
    const int settled = __builtin_popcount(of->coloured[0] ^ of->coloured[1]);
    if (layer->board->numbering == NQ_NUMBERING_3)
        return axis == R1 ? LONGEST_AXIS : (size <= 29 ? 4U : 2U) << settled;
    if (axis == R1)
        return size <= 21 ? 32 : size <= 25 ? 14 : size <= 28 ? 6 : 2;
    uint32_t width = size <= 23 ? 32 : queens <= 8 ? 20 : queens == 9 ? 12 : queens == 10 ? 6 : 3;
    if (size > 28)
        width = queens <= 8 ? 12 : queens == 9 ? 7 : queens == 10 ? 4 : 2;
    const bool mostly_white = 2 * white > size - 2 * white;
    return size > 26 && axis == (mostly_white ? C1 : C0) ? width - width / 2 : width;
}

static uint32_t cut_ranges(const plain_layer *layer, uint32_t index, place_range ranges[AXES])
{
    uint32_t units = 1;
    for (uint32_t axis = C1; axis >= R1; axis--) {
        const uint32_t span = ranges[axis].end, width = width_of(layer, axis);
        const uint32_t pieces = (span + width - 1) / width;
        if (!pieces)
            return 0;
        const uint32_t piece = index / units % pieces;
        ranges[axis] = (place_range){piece * span / pieces, (piece + 1) * span / pieces, 1};
        units *= pieces;
    }
    return units;
}

uint32_t nqi_plain_weight(const plain_layer *layer, const uint32_t places[AXES])
{
    if (!layer->board->is_empty)
        return 1;
    return (layer->board->numbering == NQ_NUMBERING_1 ? weight_of_sets : weight_of_classes)(layer,
                                                                                            places);
}

/* ---- Layers, their axes, and their bands ---- */

static bool has_room(int size, int queens)
{
    int outermost = 0;
    for (int i = 0; i < queens; i++) {
        const int row = i % 2 ? size - 1 - i / 2 : i / 2;
        outermost += (2 * row - size + 1) * (2 * row - size + 1);
    }
    return 2 * queens * (queens * queens - 1) <= 3 * outermost;
}

static bool has_layer(const plain_board *board, uint32_t a)
{
    const int size = (int)board->size, black = 2 * (int)a - size % 2;
    const bool is_mirror_image = board->is_empty && size % 2 == 0 && 2 * black < size;
    return black >= 0 && !is_mirror_image && has_room(size, black) && has_room(size, size - black);
}

static void make_axis(plain_layer *layer, uint32_t axis)
{
    const plain_board *board = layer->board;
    const uint32_t members = layer->a - (board->size & axis & 1);
    plain_axis *to = &layer->axes[axis];
    to->lines = plain_lines(board, axis % 2);
    to->count = 0;
    to->coloured[0] = to->coloured[1] = 0;
    for (uint32_t line = axis % 2; line < board->size; line += 2)
        for (uint32_t across = 0; across < board->size; across++)
            if ((axis >= C0 ? board->allowed[across] >> line : board->allowed[line] >> across) & 1)
                to->coloured[(line + across) % 2] |= 1U << line / 2;
    for (uint32_t pass = 0; pass < 4; pass++)
        for (uint32_t set = 0; set < 1U << to->lines; set++) {
            if ((uint32_t)__builtin_popcount(set) != members)
                continue;
            if (board->numbering != NQ_NUMBERING_1)
                place_class(layer, set, pass, to);
            else if (board->is_empty)
                place_set(layer, axis, set, pass, to);
            else if (!pass && is_possible(to, set))
                add_pair(to, set, set);
        }
}

static uint32_t after_pair(const plain_axis *axis, uint32_t place)
{
    return place + 1 < axis->count && axis->pairs[place + 1] == place ? place + 2 : place + 1;
}

uint32_t nqi_plain_span(const plain_layer *layer, uint32_t lead, uint32_t axis)
{
    const bool is_no_later = layer->board->is_empty && (layer->board->size % 2 == 0 || axis == C0);
    return is_no_later ? after_pair(&layer->axes[R0], lead) : layer->axes[axis].count;
}

uint32_t nqi_plain_find(uint32_t number, plain_layer *layer, plain_unit *found)
{
    const plain_board *board = layer->board;
    const plain_axis *leads = &layer->axes[R0];
    const bool by_sets = board->numbering == NQ_NUMBERING_1;
    const uint32_t leads_in_band = by_sets && board->size >= 22 && board->size <= 29 ? 2 : 1;
    uint32_t before = 0;
    for (layer->a = 0; layer->a <= plain_lines(board, 0); layer->a++) {
        if (!has_layer(board, layer->a))
            continue;
        for (uint32_t axis = R0; axis < AXES; axis++)
            make_axis(layer, axis);
        for (uint32_t lead = 0; lead < leads->count;) {
            *found = (plain_unit){0};
            do {
                found->leads[found->lead_count++] = lead;
                for (uint32_t axis = R1; axis < AXES; axis++)
                    found->ranges[axis] = (place_range){0, nqi_plain_span(layer, lead, axis), 1};
                lead = after_pair(leads, lead);
            } while (found->lead_count < leads_in_band && lead < leads->count);
            before += (by_sets ? deal_rows : cut_ranges)(layer, number - before, found->ranges);
            if (number < before)
                return before;
        }
    }
    *found = (plain_unit){0};
    return before ? before : 1;
}
