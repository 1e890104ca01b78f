/* Text on its way to boards: lines.c cuts a file into lines, tokens.c a line into numbers and
 * words, and grid.c into the rows of a drawn board. nq_check and nq_problem_read share all three.
 */
#ifndef NQ_READ_H
#define NQ_READ_H

#include "nqueens.h"

#include <stdlib.h>

/* ---- Characters ------------------------------------------------------------------------------ */

enum {
    BLANK = ' ',             /* the symbol of an empty box, or of a spreadsheet's empty field */
    TAKEN = 0x1F,            /* stands for what a board has taken out of a line */
    NO_SYMBOL = 0x110000,    /* the queen of grids that show none */
    NOT_A_CHARACTER = 0xFFFD /* stands for a NUL, or a byte that was not decoded */
};

typedef enum char_class {
    CHAR_SYMBOL, /* all that is none of the others */
    CHAR_LETTER, /* of ASCII */
    CHAR_DIGIT,
    CHAR_SPACE, /* from here on they separate tokens */
    CHAR_COMMA,
    CHAR_BAR,
    CHAR_QUOTE,
    CHAR_COLON, /* or a semicolon */
    CHAR_OPEN,
    CHAR_CLOSE
} char_class;

extern const uint8_t nqi_ascii_classes[128];

static inline char_class class_of(uint32_t character)
{
    return character < 128 ? (char_class)nqi_ascii_classes[character] : CHAR_SYMBOL;
}

static inline bool is_separator(uint32_t character)
{
    return class_of(character) >= CHAR_SPACE;
}

static inline bool is_digit(uint32_t character)
{
    return character - '0' < 10;
}

static inline bool is_letter(uint32_t character)
{
    return (character | 0x20) - 'a' < 26;
}

static inline bool is_alphanumeric(uint32_t character)
{
    return is_letter(character) || is_digit(character);
}

/* A letter, a Chinese character, or what may have been one. */
static inline bool is_of_word(uint32_t character)
{
    return is_letter(character) || (character >= 0x3400 && character < 0xA000) ||
           character == NOT_A_CHARACTER;
}

static inline uint32_t lower_case(uint32_t character)
{
    return character - 'A' < 26 ? character + ('a' - 'A') : character;
}

static inline bool is_among(const uint32_t *text, uint32_t character)
{
    while (*text && *text != character)
        text++;
    return *text;
}

static inline bool is_queen_sign(uint32_t character)
{
    return lower_case(character) == 'q' || character == U'♛' || character == U'♕';
}

/* What lines and frames are drawn with. */
static inline bool is_rule_sign(uint32_t character)
{
    return character == '-' || character == '+' || character == '=' || character == '~' ||
           character == U'—' || (character >= U'─' && character <= U'╿');
}

/* FNV-1a, but that an empty text is 0 and a text of one character is that character. */
static inline uint32_t hash_more(uint32_t hash, uint32_t character)
{
    return hash ? ((hash ^ character) * 16777619U + hash) | 1U << 31 : character;
}

/* ---- Lines ----------------------------------------------------------------------------------- */

enum {
    SAMPLE_BYTES = 1 << 16,
    /* A long line comes in pieces, cut after a bracket if it can be, so that no row is split. */
    CUT_AT_BRACKET = 8192,
    CUT_AFTER_STRING = 14336,
    CUT_AT_SPACE = 16384,
    CUT_ANYWHERE = 20000,
    LONGEST_LINE = CUT_ANYWHERE + NQ_MAX_TOKEN + 2,
    SMALLEST_SOLVABLE = 4
};

enum { NO_NUMBER = INT32_MIN, FRACTION }; /* the values of None or null, and of 0.25 */

typedef struct text_number {
    int32_t value;
    uint32_t start, end;
    uint32_t joint; /* the hash of what stands before it, spaces and quotes aside */
    bool soft;      /* that is only commas and bars */
} text_number;

typedef struct line_numbers {
    uint32_t count;
    uint32_t words; /* the hash of the line's words, or 0 */
    bool soft_tail; /* only spaces and commas follow the last number */
    text_number *end, at[LONGEST_LINE / 2 + 1];
} line_numbers;

/* A group is what brackets, quotes or colons set apart. */
typedef enum cell_parting { PARTED_NOT, PARTED_BY_GAP, PARTED_BY_GROUP } cell_parting;
typedef enum cell_role { NO_SQUARE, EMPTY_SQUARE, QUEEN_SQUARE } cell_role;

/* A character or a word that may be a square. */
typedef struct text_cell {
    uint32_t symbol, start, end;
    uint8_t role;
    uint8_t parting; /* from the cell before */
    bool enclosed;   /* it opens a group in brackets or quotes */
} text_cell;

/* Squares that follow one another in a line. */
typedef struct grid_row {
    const text_cell *cells; /* with a queen in the style, NULL unless `is_uniform` */
    uint32_t *columns;      /* of its queens */
    uint32_t width, words, queens;
    uint32_t start, end; /* in the line, with its number and its frame */
    uint8_t margin;      /* how many marks stand beside it */
    bool has_label;      /* or they, or words, may be a label for the board that it begins */
    bool is_uniform, is_digits;
    bool is_even;     /* all its squares are parted, or none */
    bool opens_board; /* FEN shows where one begins */
} grid_row;

/* Full-width forms are made ASCII, colour codes and invisible marks are left out, and a list that
 * is wrapped inside its brackets is joined. */
typedef struct text_line {
    uint64_t number;
    uint32_t length, cell_count, square_count, queen_count, row_count;
    uint32_t taken_end;               /* of the last part that a board has taken, or 0 */
    bool continues;                   /* the next piece is of the same line */
    bool unfinished;                  /* the file ends here, with no newline */
    bool has_words;                   /* two letters together, or more than ASCII */
    bool is_unsure;                   /* it has bytes that may not have been understood */
    bool has_numbers;                 /* `numbers` are up to date */
    uint32_t chars[LONGEST_LINE + 1]; /* with a 0 after the last */
    line_numbers numbers;
    text_cell cells[LONGEST_LINE + 1];
    grid_row rows[LONGEST_LINE + 1];
    uint32_t columns[LONGEST_LINE + 1]; /* room for those of the rows */
} text_line;

static inline uint32_t skip_spaces(const text_line *line, uint32_t at)
{
    while (at < line->length && class_of(line->chars[at]) == CHAR_SPACE)
        at++;
    return at;
}

static inline bool has_tokens(const text_line *line, uint32_t start)
{
    for (const uint32_t *at = line->chars + start; *at; at++)
        if (*at != TAKEN && *at != ' ' && !is_separator(*at))
            return true;
    return false;
}

static inline void overwrite(text_line *line, uint32_t start, uint32_t end, uint32_t character)
{
    line->has_numbers = false;
    for (uint32_t *at = line->chars + start, *last = line->chars + end; at < last; at++)
        *at = character;
}

/* A place in the file, between two lines. The reader can be put back to any that it holds. */
typedef struct bookmark {
    size_t at, until; /* where a sample ends; with 0, the file is read on for the last time */
    uint64_t lines;
    uint32_t depth, nuls;
    bool quoted;  /* the line has had a double quote in brackets, so JSON's escapes apply */
    bool in_list; /* it is inside brackets that hold only numbers or squares so far */
} bookmark;

struct nq_reader {
    nq_read_fn on_read;
    void *context;
    nq_status status;
    nq_fault refusal;
    nq_diagnosis diagnosis;
    const uint64_t *board;  /* the one whose fault is being told of */
    const char *kind;       /* what the file seems to be, as NQ_REASON_NO_BOARD names it, or NULL */
    bool ended, is_guessed; /* the encoding is, and has yet to give a word that we know */
    uint64_t unsure_line;   /* the first, or 0 */
    bookmark place;
    char *bytes; /* with a NUL after the last */
    size_t end, capacity;
    nq_recognise_fn recognise; /* NULL once the encoding is settled */
    void *converter;
    size_t raw_length;
    char raw[SAMPLE_BYTES + 1]; /* read, and not yet converted */
    text_line line;
};

/* Holds the file's first `length` bytes, or all if it has fewer, to be read any number of times. */
void nqi_hold(nq_reader *reader, size_t length);

/* Reads into `line`. False at the end of the file or the sample, or with `status` set. */
bool nqi_next_line(nq_reader *reader);

/* Keeps the first refusal. Returns false, for the caller to pass on. */
bool nqi_refuse(nq_reader *reader, nq_fault why);

/* Why there is no board: the file's kind, or its encoding if there were signs of another. */
nq_fault nqi_boardless(const nq_reader *reader);

static inline nq_fault fault_of(nq_reason reason, uint64_t line, uint64_t found, uint64_t wanted)
{
    return (nq_fault){.reason = reason, .line = line, .found = found, .wanted = wanted};
}

static inline void keep_first(nq_fault *first, nq_fault another)
{
    if (!first->reason)
        *first = another;
}

/* A fault whose `text` is as many of these characters as fit. */
nq_fault nqi_quoting(nq_reason reason, uint64_t line, const uint32_t *chars, size_t length);

/* NQ_REASON_UNJUDGED, quoting the line from `start` on; or NQ_REASON_NOT_TEXT if it is unsure. */
nq_fault nqi_doubt_about(const text_line *line, uint32_t start);

/* Returns `items` with room for `wanted` of them. If memory fails it sets the reader's status, and
 * they stay as they were. */
void *nqi_with_room(nq_reader *reader, void *items, size_t *capacity, size_t wanted,
                    size_t item_size);

/* Grows the array `items` if need be, and tells whether it has room for `wanted`. */
#define MAKE_ROOM(reader, items, capacity, wanted)                                                 \
    ((wanted) <= (capacity) ||                                                                     \
     ((items) = nqi_with_room(reader, items, &(capacity), wanted, sizeof *(items)),                \
      (wanted) <= (capacity)))

/* ---- Tokens ---------------------------------------------------------------------------------- */

/* Reads the digits at `*at`, and moves past them. Stops growing at INT32_MAX. */
static inline uint32_t read_digits(const uint32_t *chars, uint32_t *at)
{
    uint64_t value = 0;
    for (; is_digit(chars[*at]); ++*at)
        if ((value = value * 10 + (chars[*at] - '0')) > INT32_MAX)
            value = INT32_MAX;
    return (uint32_t)value;
}

const line_numbers *nqi_numbers(text_line *line);

/* Whether a number is part of a date or a time of day. */
bool nqi_is_in_date(const text_line *line, const text_number *number);

/* Where the chess square begins whose rank this is, as in b4 or Qb4; or else the number's end. Q1
 * and N8 are squares only on a board of `size` that has those files. */
uint32_t nqi_square_start(const text_line *line, const text_number *rank, uint32_t size);

/* The nearest character from `at`, going by `step`, that is neither a space nor a quote; or 0. */
uint32_t nqi_nearest_mark(const text_line *line, uint32_t at, int step);

static inline uint32_t mark_before(const text_line *line, uint32_t at)
{
    return nqi_nearest_mark(line, at - 1, -1);
}

/* `words` are in lower case with a space after each; _ stands for a space, and a final * for
 * any ending. Returns the length of the first of them that stands at `at`, or 0. */
uint32_t nqi_word_at(const text_line *line, uint32_t at, const uint32_t *words);

/* Whether one of `words` begins from `start` to before `end`, within a sentence's length. */
bool nqi_mentions(const text_line *line, uint32_t start, uint32_t end, const uint32_t *words);

static inline bool mentions(const text_line *line, const uint32_t *words)
{
    return nqi_mentions(line, 0, line->length, words);
}

#define COLUMN_WORDS U"col cols column* 列 "

enum { CANDIDATES = 32 };

/* What is frequent, the commonest first. */
typedef struct vote_poll {
    struct candidate {
        uint32_t first, second;
        uint64_t votes;
    } at[CANDIDATES];
    size_t count;
} vote_poll;

void nqi_vote(vote_poll *poll, uint32_t first, uint32_t second, uint64_t votes);

/* ---- Grids ----------------------------------------------------------------------------------- */

typedef enum cell_kind {
    CELLS_CHARACTERS, /* .Q.. or . Q . . */
    CELLS_WORDS,      /* False True False False */
    CELLS_PLACES, /* some squares are spaces, so only where the queen stands in its line tells */
    CELLS_WIDE_PLACES /* the same, where a symbol is as wide as two spaces */
} cell_kind;

/* How a grid is drawn. A word is held as its hash. */
typedef struct grid_style {
    cell_kind cells;
    uint32_t queen, empty, other_empty; /* with no queen, every cell is a square */
    bool spaced;                        /* there is a gap after each square */
    bool numbered;           /* a row begins with its number, which may look like squares */
    uint32_t origin, stride; /* of the squares in a line, where places tell */
} grid_style;

/* Sets the line's rows, for a board of `size`. Doubtful ones are taken only `within` a board that
 * has begun. */
void nqi_find_rows(text_line *line, const grid_style *style, uint32_t size, bool within);

/* The same for FEN, and returns whether there is any. A piece that is no queen refuses the file,
 * unless `reader` is NULL. */
bool nqi_find_fen(nq_reader *reader, text_line *line);

/* Sets the line's cells. Blank ones are found only if BLANK is one of the style's symbols. */
void nqi_split_cells(text_line *line, const grid_style *style);

/* Moves `run`, which starts as zeros, to the next squares that stand together in one group. */
bool nqi_next_run(text_line *line, grid_row *run);

/* Where places tell: the row's queens by their distance from the line's start, and how many other
 * squares show. False if the line has more than squares, a frame and a row's number. */
bool nqi_find_places(text_line *line, const grid_style *style, grid_row *row);

/* How many columns the line numbers from `start` on, as 1 2 3 4, 0123 or a b c d do after a short
 * word or none in the corner; 0 if it is no ruler. */
uint32_t nqi_ruler_length(const text_line *line, uint32_t start);

/* ---- Problems -------------------------------------------------------------------------------- */

/* Fixes a queen or blocks a square, if it is on the board and nothing has failed yet. */
static inline void mark_square(nq_reader *reader, nq_problem *problem, nq_square at, bool is_queen)
{
    const uint32_t size = nq_problem_size(problem);
    if (reader->status == NQ_OK && at.row < size && at.column < size)
        reader->status = (is_queen ? nq_problem_add_queen : nq_problem_add_block)(problem, at);
}

/* False if the file is not one of CSPLib's. On failure sets the reader's status. */
bool nqi_read_csplib(nq_reader *reader, nq_problem **problem);

#endif
