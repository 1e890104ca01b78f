/* What nqueens/problem.h declares: statuses and counts in words, and a problem: its size, rules,
 * regions, fixed queens and blocked squares. */
#include "lib/board/partial.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *nq_version(void)
{
    return NQ_VERSION;
}

const char *nq_status_text(nq_status status)
{
    static const char *const texts[] = {
        [NQ_OK] = "done",
        [NQ_STOPPED] = "stopped by a callback",
        [NQ_NO_SOLUTION] = "no solution",
        [NQ_ERROR_ARGUMENT] = "invalid argument",
        [NQ_ERROR_MEMORY] = "out of memory",
        [NQ_ERROR_UNSUPPORTED] = "not supported by this CPU or build",
        [NQ_ERROR_INPUT] = "invalid input",
        [NQ_ERROR_IO] = "input or output failed",
        [NQ_ERROR_INTERNAL] = "an answer failed its check",
    };
    return (size_t)status < sizeof texts / sizeof *texts ? texts[status] : "unknown status";
}

char *nq_u128_format(nq_u128 value, char text[NQ_U128_TEXT_SIZE])
{
    char digits[NQ_U128_TEXT_SIZE] = "", *first = digits + sizeof digits - 1;
    do {
        /* Long division by ten, 32 bits at a time below the high word. */
        const uint64_t middle = (value.hi % 10) << 32 | value.lo >> 32;
        const uint64_t low = (middle % 10) << 32 | (value.lo & UINT32_MAX);
        value = (nq_u128){.lo = (middle / 10) << 32 | low / 10, .hi = value.hi / 10};
        *--first = (char)('0' + low % 10);
    } while (value.lo || value.hi);
    return memcpy(text, first, strlen(first) + 1);
}

/* ---- Problems -------------------------------------------------------------------------------- */

nq_status nq_problem_new(uint32_t size, nq_problem **problem)
{
    *problem = NULL;
    if (size < 1 || size > NQ_MAX_SIZE)
        return NQ_ERROR_ARGUMENT;
    *problem = calloc(1, sizeof **problem);
    if (!*problem)
        return NQ_ERROR_MEMORY;
    (*problem)->size = size;
    return NQ_OK;
}

void nq_problem_free(nq_problem *problem)
{
    if (!problem)
        return;
    free(problem->squares);
    free(problem->regions);
    free(problem);
}

static void *duplicate(const void *from, size_t size)
{
    void *copy = from ? malloc(size) : NULL;
    return copy ? memcpy(copy, from, size) : NULL;
}

nq_status nq_problem_copy(const nq_problem *problem, nq_problem **copy)
{
    nq_problem *made = *copy = duplicate(problem, sizeof *problem);
    if (!made)
        return NQ_ERROR_MEMORY;
    made->squares = duplicate(problem->squares, (size_t)problem->size * problem->size);
    made->regions = duplicate(problem->regions, sizeof *problem->regions);
    if (!made->squares == !problem->squares && !made->regions == !problem->regions)
        return NQ_OK;
    nq_problem_free(made);
    *copy = NULL;
    return NQ_ERROR_MEMORY;
}

uint32_t nq_problem_size(const nq_problem *problem)
{
    return problem->size;
}

bool nq_problem_is_constrained(const nq_problem *problem)
{
    return problem->squares != NULL;
}

static bool on_board(const nq_problem *problem, nq_square square)
{
    return square.row < problem->size && square.column < problem->size;
}

nq_status nq_problem_set_rules(nq_problem *problem, nq_rules rules)
{
    if (!nq_rules_name(rules) || (rules == NQ_RULES_REGIONS) != (problem->regions != NULL))
        return NQ_ERROR_ARGUMENT;
    problem->rules = rules;
    return NQ_OK;
}

nq_rules nq_problem_rules(const nq_problem *problem)
{
    return problem->rules;
}

static nq_status mark(nq_problem *problem, nq_square square, uint8_t flag)
{
    if (!on_board(problem, square) || problem->size > NQ_MAX_GRID_SIZE)
        return NQ_ERROR_ARGUMENT;
    if (!problem->squares)
        problem->squares = calloc(problem->size, problem->size);
    if (!problem->squares)
        return NQ_ERROR_MEMORY;
    problem->squares[square.row * problem->size + square.column] |= flag;
    return NQ_OK;
}

static bool name_region(region_map *map, uint32_t size, uint32_t region, const char *name)
{
    char *own = map->names[region];
    const int length = name         ? snprintf(own, NQ_REGION_NAME_SIZE, "%s", name)
                       : size <= 26 ? snprintf(own, NQ_REGION_NAME_SIZE, "%c", 'A' + (int)region)
                                    : snprintf(own, NQ_REGION_NAME_SIZE, "%d", 1 + (int)region);
    return length > 0 && length < NQ_REGION_NAME_SIZE;
}

nq_status nq_problem_set_regions(nq_problem *problem, const uint8_t *regions,
                                 const char *const *names)
{
    const uint32_t size = problem->size;
    if (size > NQ_MAX_REGIONS)
        return NQ_ERROR_ARGUMENT;
    region_map map = {0};
    uint64_t used = 0;
    for (uint32_t i = 0; i < size * size; i++) {
        if (regions[i] >= size)
            return NQ_ERROR_ARGUMENT;
        region_map_set(&map, (nq_square){i / size, i % size}, regions[i]);
        used |= UINT64_C(1) << regions[i];
    }
    for (uint32_t region = 0; region < size; region++)
        if (!(used >> region & 1) || !name_region(&map, size, region, names ? names[region] : NULL))
            return NQ_ERROR_ARGUMENT;
    region_map *own = duplicate(&map, sizeof map);
    if (!own || mark(problem, (nq_square){0, 0}, 0) != NQ_OK) {
        free(own);
        return NQ_ERROR_MEMORY;
    }
    free(problem->regions);
    problem->regions = own;
    problem->rules = NQ_RULES_REGIONS;
    return NQ_OK;
}

uint32_t nq_problem_region(const nq_problem *problem, nq_square square)
{
    return problem->regions && on_board(problem, square) ? region_at(problem, square) : 0;
}

const char *nq_problem_region_name(const nq_problem *problem, uint32_t region)
{
    return problem->regions && region < problem->size ? problem->regions->names[region] : "";
}

static bool is_marked(const nq_problem *problem, nq_square square, uint8_t flag)
{
    return problem->squares && on_board(problem, square) &&
           problem->squares[square.row * problem->size + square.column] & flag;
}

nq_status nq_problem_add_queen(nq_problem *problem, nq_square square)
{
    return mark(problem, square, SQUARE_QUEEN);
}

nq_status nq_problem_add_block(nq_problem *problem, nq_square square)
{
    return mark(problem, square, SQUARE_BLOCKED);
}

bool nq_problem_has_queen(const nq_problem *problem, nq_square square)
{
    return is_marked(problem, square, SQUARE_QUEEN);
}

bool nq_problem_has_block(const nq_problem *problem, nq_square square)
{
    return is_marked(problem, square, SQUARE_BLOCKED);
}

nq_line nq_problem_conflict(const nq_problem *problem, nq_square *first, nq_square *second)
{
    if (!problem->squares)
        return NQ_LINE_NONE;
    nq_square seen[NQ_MAX_GRID_SIZE]; /* enough: a second queen in a row ends the search */
    size_t count = 0;
    for (uint32_t i = 0; i < problem->size * problem->size; i++) {
        if (!(problem->squares[i] & SQUARE_QUEEN))
            continue;
        const nq_square queen = {i / problem->size, i % problem->size};
        if (problem->squares[i] & SQUARE_BLOCKED) {
            *first = *second = queen;
            return NQ_LINE_BLOCKED;
        }
        for (size_t other = 0; other < count; other++) {
            const nq_line line = rules_attack(problem, seen[other], queen);
            if (line != NQ_LINE_NONE) {
                *first = seen[other];
                *second = queen;
                return line;
            }
        }
        seen[count++] = queen;
    }
    return NQ_LINE_NONE;
}

nq_status nq_problem_pack(const nq_problem *problem, nq_packed_problem *packed)
{
    const uint32_t size = problem->size;
    *packed = (nq_packed_problem){.size = size, .rules = problem->rules};
    if (size > NQ_MAX_LIST_SIZE)
        return NQ_ERROR_ARGUMENT;
    for (uint32_t i = 0; problem->squares && i < size * size; i++) {
        packed->queens[i / size] |= (uint64_t) !!(problem->squares[i] & SQUARE_QUEEN) << i % size;
        packed->blocks[i / size] |= (uint64_t) !!(problem->squares[i] & SQUARE_BLOCKED) << i % size;
    }
    if (problem->regions) {
        memcpy(packed->regions, problem->regions->at, sizeof packed->regions);
        memcpy(packed->region_names, problem->regions->names, sizeof packed->region_names);
    }
    return NQ_OK;
}

void nqi_pack_unnamed(const nq_problem *problem, nq_packed_problem *packed)
{
    nq_problem_pack(problem, packed);
    memset(packed->region_names, 0, sizeof packed->region_names);
    uint8_t numbers[NQ_MAX_REGIONS] = {0}, seen = 0; /* from 1 */
    for (uint32_t i = 0; problem->regions && i < problem->size * problem->size; i++) {
        uint8_t *region = &packed->regions[i / problem->size][i % problem->size];
        if (!numbers[*region])
            numbers[*region] = ++seen;
        *region = (uint8_t)(numbers[*region] - 1);
    }
}

static nq_status unpack_rules(const nq_packed_problem *packed, nq_problem *problem)
{
    const uint32_t size = problem->size;
    if (packed->rules != NQ_RULES_REGIONS || size > NQ_MAX_REGIONS)
        return packed->rules > UINT8_MAX ? NQ_ERROR_ARGUMENT
                                         : nq_problem_set_rules(problem, (nq_rules)packed->rules);
    uint8_t regions[NQ_MAX_REGIONS * NQ_MAX_REGIONS];
    const char *names[NQ_MAX_REGIONS];
    for (uint32_t i = 0; i < size; i++) {
        memcpy(regions + (size_t)i * size, packed->regions[i], size);
        names[i] = packed->region_names[i];
        if (names[i][NQ_REGION_NAME_SIZE - 1])
            return NQ_ERROR_ARGUMENT;
    }
    return nq_problem_set_regions(problem, regions, *packed->region_names[0] ? names : NULL);
}

nq_status nq_problem_unpack(const nq_packed_problem *packed, nq_problem **problem)
{
    nq_status status =
        nq_problem_new(packed->size <= NQ_MAX_LIST_SIZE ? (uint32_t)packed->size : 0, problem);
    if (status == NQ_OK)
        status = unpack_rules(packed, *problem);
    for (uint32_t row = 0; row < NQ_MAX_LIST_SIZE; row++)
        FOR_EACH_BIT(column, packed->queens[row] | packed->blocks[row]) {
            const uint64_t flags = (packed->queens[row] >> column & 1) * SQUARE_QUEEN |
                                   (packed->blocks[row] >> column & 1) * SQUARE_BLOCKED;
            if (status == NQ_OK)
                status = mark(*problem, (nq_square){row, column}, (uint8_t)flags);
        }
    if (status != NQ_OK) {
        nq_problem_free(*problem);
        *problem = NULL;
    }
    return status;
}
