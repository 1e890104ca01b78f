/* A problem as the library sees it, and the one place that says who attacks whom (docs/rules.md).
 */
#ifndef NQ_BOARD_RULES_H
#define NQ_BOARD_RULES_H

#include "nqueens.h"

#include <stdlib.h>

enum { SQUARE_QUEEN = 1, SQUARE_BLOCKED = 2 };

typedef struct region_map {
    uint8_t at[NQ_MAX_REGIONS][NQ_MAX_REGIONS];       /* by row and column */
    uint32_t squares[NQ_MAX_REGIONS][NQ_MAX_REGIONS]; /* by region and row, a bit for each column */
    char names[NQ_MAX_REGIONS][NQ_REGION_NAME_SIZE];
} region_map;

/* {.size = n, .rules = r} is an empty board, which needs no freeing. */
struct nq_problem {
    uint32_t size;
    nq_rules rules;
    uint8_t *squares;    /* SQUARE_ flags, row by row; NULL until there is a constraint */
    region_map *regions; /* NULL but for NQ_RULES_REGIONS */
};

static inline uint32_t region_at(const nq_problem *problem, nq_square square)
{
    return problem->regions->at[square.row][square.column];
}

static inline void region_map_set(region_map *map, nq_square square, uint32_t region)
{
    uint8_t *own = &map->at[square.row][square.column];
    map->squares[*own][square.row] &= ~(UINT32_C(1) << square.column);
    map->squares[region][square.row] |= UINT32_C(1) << square.column;
    *own = (uint8_t)region;
}

/* nq_problem_pack, with the regions numbered as they appear in reading order, and no names. */
void nqi_pack_unnamed(const nq_problem *problem, nq_packed_problem *packed);

#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* Calls function(problem, ...), which should be ALWAYS_INLINE. For ordinary queens the compiler
 * makes a copy that reads no table; its problem has only the size. */
#define WITH_RULES(problem, function, ...)                                                         \
    ((problem)->rules == NQ_RULES_QUEENS                                                           \
         ? function(&(const nq_problem){.size = (problem)->size}, __VA_ARGS__)                     \
         : function(problem, __VA_ARGS__))

/* ---- Pieces ---------------------------------------------------------------------------------- */

typedef enum piece_diagonals {
    NO_DIAGONALS,
    STRAIGHT_DIAGONALS,
    WRAPPED_DIAGONALS
} piece_diagonals;

enum { LONGEST_LEAP = 4 };

/* A jump of `a` squares one way and `b` the other, in all eight directions. */
#define LEAP(a, b) (UINT64_C(1) << (8 * (a) + (b)) | UINT64_C(1) << (8 * (b) + (a)))

/* What a piece attacks besides its row, its column and any region. */
typedef struct piece_moves {
    const char *name;
    piece_diagonals diagonals; /* only regions do without */
    uint64_t leaps;            /* LEAPs of 1 to LONGEST_LEAP; none if the diagonals wrap */
} piece_moves;

/* A new piece is a new line at the end. Checkpoints and links hold the names, so keep them.
 * It is in the header so that the compiler can fold it into a loop whose rules are constant. */
static const piece_moves PIECES[] = {
    [NQ_RULES_QUEENS] = {"queens", STRAIGHT_DIAGONALS, 0},
    [NQ_RULES_TORUS] = {"torus", WRAPPED_DIAGONALS, 0},
    [NQ_RULES_SUPER] = {"super", STRAIGHT_DIAGONALS, LEAP(1, 2)},
    [NQ_RULES_REGIONS] = {"regions", NO_DIAGONALS, LEAP(1, 1)},
};

static inline const piece_moves *rules_piece(const nq_problem *problem)
{
    return &PIECES[problem->rules];
}

/* Bit d is set if the piece leaps d columns when it leaps `rows` rows. */
static inline uint32_t piece_leaps(const piece_moves *piece, uint32_t rows)
{
    return rows <= LONGEST_LEAP ? piece->leaps >> 8 * rows & 0xFF : 0;
}

/* Pólya (1918): a torus has no solution if 2 or 3 divides its size. */
static inline bool rules_are_unsolvable(const nq_problem *problem)
{
    return rules_piece(problem)->diagonals == WRAPPED_DIAGONALS &&
           (problem->size % 2 == 0 || problem->size % 3 == 0);
}

/* Whether a solution is the one of its rotations and reflections that the option `unique` keeps. */
bool nqi_is_first_of_family(const uint32_t *columns, uint32_t size);

/* ---- Squares --------------------------------------------------------------------------------- */

static inline uint32_t distance_between(uint32_t a, uint32_t b)
{
    return a > b ? a - b : b - a;
}

static inline bool rules_leap(const nq_problem *problem, nq_square a, nq_square b)
{
    const uint32_t columns = distance_between(a.column, b.column);
    return columns <= LONGEST_LEAP &&
           piece_leaps(rules_piece(problem), distance_between(a.row, b.row)) >> columns & 1;
}

/* Whether a queen is a leap from one of the rows above `end`, which have theirs in `columns`. */
static inline bool rules_leapt_on(const nq_problem *problem, nq_square queen,
                                  const uint32_t *columns, uint32_t end)
{
    uint32_t row = queen.row > LONGEST_LEAP ? queen.row - LONGEST_LEAP : 0;
    for (; rules_piece(problem)->leaps && row < end && row <= queen.row + LONGEST_LEAP; row++)
        if (rules_leap(problem, queen, (nq_square){row, columns[row]}))
            return true;
    return false;
}

/* nq_problem_attack for squares that are on the board. */
static inline nq_line rules_attack(const nq_problem *problem, nq_square a, nq_square b)
{
    const uint32_t rows = distance_between(a.row, b.row);
    const uint32_t columns = distance_between(a.column, b.column);
    if (!rows || !columns)
        return rows ? NQ_LINE_COLUMN : columns ? NQ_LINE_ROW : NQ_LINE_NONE;
    if (problem->rules == NQ_RULES_QUEENS && rows != columns)
        return NQ_LINE_NONE; /* the usual answer, before any table is read */
    const piece_moves *piece = rules_piece(problem);
    const bool falls = (a.row < b.row) == (a.column < b.column);
    if (piece->diagonals != NO_DIAGONALS && rows == columns)
        return falls ? NQ_LINE_DIAGONAL : NQ_LINE_ANTIDIAGONAL;
    if (piece->diagonals == WRAPPED_DIAGONALS && rows + columns == problem->size)
        return falls ? NQ_LINE_WRAPPED_ANTIDIAGONAL : NQ_LINE_WRAPPED_DIAGONAL;
    if (rules_leap(problem, a, b))
        return rows + columns == 2 ? NQ_LINE_TOUCH : NQ_LINE_LEAP;
    return problem->regions && region_at(problem, a) == region_at(problem, b) ? NQ_LINE_REGION
                                                                              : NQ_LINE_NONE;
}

/* ---- Masks, for a size up to 64: bit c of a row's mask stands for column c ------------------- */

static inline uint64_t all_columns(uint32_t size)
{
    return UINT64_MAX >> (64 - size) % 64;
}

/* The squares that a queen attacks in another row than her own, and perhaps bits past the edge. */
static inline uint64_t rules_attacked_afar(const nq_problem *problem, nq_square queen, uint32_t row)
{
    const uint64_t own = UINT64_C(1) << queen.column;
    const uint32_t rows = (uint32_t)abs((int)row - (int)queen.row);
    if (problem->rules == NQ_RULES_QUEENS)
        return own | own << rows | own >> rows;
    const piece_moves *piece = rules_piece(problem);
    uint64_t attacked = own, aside = piece_leaps(piece, rows);
    if (piece->diagonals != NO_DIAGONALS)
        aside |= UINT64_C(1) << rows;
    if (piece->diagonals == WRAPPED_DIAGONALS)
        aside |= UINT64_C(1) << (problem->size - rows);
    for (; aside; aside &= aside - 1)
        attacked |= own << __builtin_ctzll(aside) | own >> __builtin_ctzll(aside);
    if (problem->regions)
        attacked |= problem->regions->squares[region_at(problem, queen)][row];
    return attacked;
}

/* The squares of any row that a queen attacks: in her own, all but her own. */
static inline uint64_t rules_attacked_in_row(const nq_problem *problem, nq_square queen,
                                             uint32_t row)
{
    return all_columns(problem->size) &
           (row == queen.row ? ~(UINT64_C(1) << queen.column)
                             : rules_attacked_afar(problem, queen, row));
}

/* Sets each row's squares that are neither blocked nor attacked by a fixed queen. A fixed queen's
 * row allows her square at most, so these masks and the rules are the whole problem. */
void nqi_problem_allowed(const nq_problem *problem, uint64_t allowed[]);

/* ---- Lines, for any size --------------------------------------------------------------------- */

enum { MOST_LINES_THROUGH = 4 };

/* Lines are the columns, diagonals and regions: each holds one queen at most. They are numbered
 * below this. Two queens of different rows attack each other if they share a line or by a leap. */
static inline uint64_t rules_line_count(const nq_problem *problem)
{
    return UINT64_C(5) * problem->size;
}

/* Sets `lines` to those through a square, its column first, and returns how many there are. */
static inline size_t rules_lines_through(const nq_problem *problem, nq_square square,
                                         uint64_t lines[MOST_LINES_THROUGH])
{
    const uint64_t size = problem->size;
    const piece_diagonals diagonals = rules_piece(problem)->diagonals;
    uint64_t sum = (uint64_t)square.row + square.column;
    uint64_t difference = size - 1 + square.row - square.column;
    if (diagonals == WRAPPED_DIAGONALS) {
        sum -= sum >= size ? size : 0;
        difference -= difference >= size ? size : 0;
    }
    size_t count = 0;
    lines[count++] = square.column;
    if (diagonals != NO_DIAGONALS) {
        lines[count++] = size + difference;
        lines[count++] = 3 * size + sum;
    }
    if (problem->regions)
        lines[count++] = size + region_at(problem, square);
    return count;
}

static inline size_t rules_line_words(const nq_problem *problem)
{
    return (size_t)(rules_line_count(problem) / 64 + 1);
}

/* Judges a queen in each row, in linear time, with rules_line_words of `scratch`. Unless it returns
 * NQ_LINE_NONE, `second` is the topmost queen attacked from above, and `first` her topmost
 * attacker.
 */
nq_line nqi_first_attack(const nq_problem *problem, const uint32_t *columns, uint64_t *scratch,
                         nq_square *first, nq_square *second);

#endif
