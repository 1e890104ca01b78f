/* nq_check is four passes, each of which hands small values to the next (docs/check.md):
 *
 *   style.c   a sample             -> a file_reading, by trying candidates with the parser
 *   parse.c   the file, read so    -> boards (notations.c, gather.c), remarks (remarks.c, totals.c)
 *   judge.c   those boards         -> each one's fault, and each answer's repeats and gaps
 *   check.c   those and the totals -> the verdict */
#ifndef NQ_CHECK_PASSES_H
#define NQ_CHECK_PASSES_H

#include "lib/board/partial.h"
#include "lib/options.h"
#include "lib/read/read.h"

#define NO_COLUMN UINT32_MAX

enum { MOST_STYLES = 6, BASE_UNKNOWN = 2, NO_DRESS = 1, USUAL_SIZE = 8, LABEL_MARGIN = UINT8_MAX };
enum { LONGEST_OPENING = 64 };

/* ---- How a file is written ------------------------------------------------------------------- */

/* One way in which a file writes boards. Texts are held as hashes. */
typedef struct board_style {
    nq_notation notation;
    uint32_t base, row_base; /* BASE_UNKNOWN leaves it to the first board */
    grid_style grid;
    bool ruled;     /* between grids, a row with no queen is a rule */
    uint32_t joint; /* between a pair's numbers; for a list, besides spaces and commas */
    uint32_t dress; /* the words and the bracket that go with a list, or NO_DRESS */
    bool serial;    /* a list begins with its own number */
    bool bracketed; /* a pair is in brackets, with any joint of spaces and commas */
    bool wrapped;   /* a list goes on over several lines */
    bool worded;    /* any words may go with a chess square */
} board_style;

typedef struct file_reading {
    const nq_problem *problem; /* the one that was set, or NULL */
    uint32_t size;  /* with 0, boards come as long as they look, and the first huge one sets N */
    bool declared;  /* the notation was given, so nothing in it is taken for another */
    bool has_steps; /* lines such as "Trying (2,3)" tell of the search */
    bool builds_up; /* boards show it, with one queen more each time */
    bool converges; /* boards show a local search, and only the last is right */
    size_t count;
    board_style styles[MOST_STYLES]; /* by notation; the earlier takes its part of a line first */
} file_reading;

/* Finds the reading of the first sample that has a board; it has no style if none does. Refuses a
 * file that cannot be judged, has no N, or has one past `most`. `flags` are nq_check's. */
file_reading nqi_find_reading(nq_reader *reader, const nq_problem *problem, uint32_t flags,
                              uint32_t most);

/* ---- Boards ---------------------------------------------------------------------------------- */

/* What words say of the board after them. */
enum {
    SAYS_SOLUTION = 1,
    SAYS_START = 2,    /* "Initial board" */
    SAYS_DRAFT = 4,    /* "Step 3" */
    SAYS_STEP = 8,     /* "Trying" */
    SAYS_METHOD = 16,  /* "Recursive" */
    SAYS_EXCERPT = 32, /* "For example" */
    SAYS_ONE = 64,     /* "Solution", and not "Solutions" */
    SAYS_TOTAL = 128,
    SAYS_PROMPT = 256,
    SAYS_PLACING = 512
};

/* The text since the last board in the same style. */
typedef struct board_label {
    uint32_t headings; /* two bits for each line that may be one, chosen by its words */
    uint32_t says;
} board_label;

typedef struct written_board {
    size_t style; /* which of the reading's */
    uint64_t line;
    board_label label;
    uint32_t size, queens;   /* past NQ_MAX_LIST_SIZE those are not counted, and taken to be N */
    nq_fault fault;          /* its first, by the piece's moves alone */
    bool is_flawed;          /* it is not even one queen in each of `size` rows */
    const uint32_t *columns; /* of `rows` rows; NO_COLUMN where there is no one queen */
    uint32_t rows;
    const uint64_t *masks; /* as nq_reader_board gives them, up to NQ_MAX_LIST_SIZE */
    bool is_surplus;       /* it is only what the board before had too much */
    bool is_unsure;        /* it has bytes that may not have been understood */
    bool is_stray;         /* a list that is not dressed like the file's own */
    bool is_split;         /* a list that only its length parts from the next */
    bool is_fields;        /* a list with only commas, as a spreadsheet saves it */
    /* For telling how well a style fits. */
    size_t count, fitting; /* rows, numbers or squares; and those that are plausible */
    uint32_t reach;        /* the smallest N that would hold them */
    uint32_t dress;
    int32_t serial;
    bool has_zero, is_set_off, is_cut;
} written_board;

/* Whether its columns only count up, as rulers and serial numbers do. */
static inline bool counts_up(const written_board *board)
{
    uint32_t row = 1;
    while (row < board->rows && board->columns[row] == board->columns[row - 1] + 1)
        row++;
    return row == board->size;
}

/* ---- The parser ------------------------------------------------------------------------------ */

/* Lines that may be part of a board, but are not judged. Any one of them rules out "right". */
typedef struct doubts {
    nq_fault first;
    uint64_t count, last_line;
} doubts;

/* Returns true, for the caller to pass on. */
static inline bool add_doubt(doubts *all, nq_fault doubt)
{
    if (!all->count || doubt.line < all->first.line)
        all->first = doubt;
    all->count += doubt.line != all->last_line;
    all->last_line = doubt.line;
    return true;
}

static inline void doubt_line(doubts *all, uint64_t line)
{
    add_doubt(all, fault_of(NQ_REASON_UNJUDGED, line, 0, 0));
}

/* A grid's row, a pair or a chess square. */
typedef struct placement {
    uint64_t line;
    uint64_t queens;     /* a row's first 64 squares */
    int32_t row, column; /* as written; of a row, its width and its first queen's column */
    uint32_t second;     /* a row's second queen's column */
    board_label label;
    uint8_t gap;    /* how strongly it is parted from the one before */
    uint8_t margin; /* as in grid_row, or LABEL_MARGIN */
    bool is_weak;   /* it may as well be a rule or an ellipsis */
    bool is_unsure;
} placement;

/* How the line looks on which one of a style's boards begins. */
typedef struct board_opening {
    uint32_t label;                      /* the hash of its shape */
    uint32_t chars[LONGEST_OPENING + 1]; /* what follows the label, with 0 for any digit */
    bool ends_in_comma;
} board_opening;

/* One style's progress through a file. */
typedef struct style_track {
    struct file_pass *pass;
    board_style style; /* with its bases settled by the first board */
    uint64_t parts, boards;
    board_label label; /* for the next part */
    board_opening opening;
    /* The placements that wait for their board to be complete. */
    placement *items;
    size_t count, capacity;
    uint64_t distance;  /* the pass's at the last item, less the brackets closed after it */
    uint32_t cursor;    /* how far into the line those are counted */
    uint64_t last_line; /* of the board before, if it was complete */
    uint32_t last_gap;  /* the widest inside that board */
    uint32_t rules;     /* skipped one after another */
    /* A board's columns; or `count` numbers of a list that is still open, and how it began. */
    uint32_t *values;
    size_t values_capacity;
    written_board list;
} style_track;

/* One reading of a file or a sample. To stop it, `on_board` sets the reader's status. */
typedef struct file_pass {
    nq_reader *reader;
    const file_reading *reading;
    void (*on_board)(const written_board *board, void *context);
    void *context;
    struct stated_totals *totals; /* gets the remarks that are no doubts; may be NULL */
    const nq_options *options;    /* for progress; may be NULL */
    bool boards_only;             /* remarks are not looked at */
    /* What it has found so far. */
    uint32_t size;
    uint64_t board_lines, skipped; /* lines with part of a board; the others that are not blank */
    bool is_cut;                   /* the sample has ended before the file */
    doubts doubts;
    nq_fault cut_off; /* the last line, if it could begin a board; `found` if it may be a count */
    /* Its styles, and what they share. */
    style_track tracks[MOST_STYLES];
    uint64_t distance; /* grows with each line, and more with a rule, a label or a doubt */
    uint64_t masks[NQ_MAX_LIST_SIZE], *scratch; /* for one board */
    size_t scratch_capacity;
} file_pass;

/* Reads from the reader's place. Every character ends up in a board, a ruler or a *remark*, which
 * is what is left of a line once its boards are taken out. */
void nqi_parse(file_pass *pass);

/* notations.c: a style takes its parts out of the line, and leaves whatever it is not sure of. */
void nqi_take_parts(style_track *track, text_line *line);
void nqi_close_last_list(style_track *track);

/* The reader's next line, or NULL. A row of the problem's regions, with a mark on its queen, is
 * redrawn as a row of Q and dots. */
text_line *nqi_next_redrawn(nq_reader *reader, const nq_problem *problem);

/* gather.c: the text from `start` to `end` leaves the line, as a placement or as part of a list. */
void nqi_gather(style_track *track, placement item, uint32_t start, uint32_t end);
void nqi_take_out(style_track *track, uint32_t start, uint32_t end);
void nqi_count_closers(style_track *track, uint32_t end);
void nqi_gather_finish(style_track *track);

/* Passes on a list of `board->count` numbers, which become its columns. */
void nqi_emit_list(style_track *track, written_board *board, uint32_t *values);

/* ---- Remarks --------------------------------------------------------------------------------- */

#define STEP_WORDS                                                                                 \
    U"try* tried remov* backtrack* conflict* attack* safe unsafe undo* check* reject* fail* 试 回溯 冲突 撤 移除 攻击 安全 "
#define MEASURE_WORDS                                                                                                   \
    U"time* took elapsed runtime duration cost* clock* tick* ms us ns s sec secs second* milli* "                       \
    U"micro* nano* min* node* call* step* tries attempt* iteration* iters backtracks recursion recursions comparison* " \
    U"checks moves swaps restarts conflicts states memory kb mb byte* thread* seed "                                    \
    U"code value id student 耗时 用时 时间 时长 秒 次 步 节点 结点 内存 线程 学号 "
#define PLACING_WORDS U"place placed placing put* 放 "
#define PROMPT_WORDS U"enter input how_many 输入 "

/* The SAYS_ flags of a line. */
uint32_t nqi_what_it_says(text_line *line);

board_opening nqi_opening(const text_line *line, uint32_t board_start);

/* What one remark leaves for the next. It starts as zeros. */
typedef struct remark_trail {
    doubts headers;       /* lines before the first board that are like one in another notation */
    struct serial_label { /* the last with one number */
        uint32_t words, length;
        int32_t number;
        uint64_t board_lines;
    } serial;
    struct remark_streak { /* of one pattern, one below another */
        uint64_t board_lines;
        uint32_t pattern, length;
        nq_fault first;
    } streak;
} remark_trail;

/* Adds a remark to the pass's doubts and returns true, or else to its totals. */
bool nqi_take_remark(file_pass *pass, text_line *line, remark_trail *trail, uint32_t says);

enum { MOST_TOTALS = 8 };

typedef enum number_role { ROLE_OTHER, ROLE_SIZE, ROLE_VAGUE, ROLE_BARE, ROLE_TOTAL } number_role;

typedef struct stated_total {
    uint64_t value, line, board_lines;
    uint32_t words;
    number_role rank; /* how surely words call it the total */
    bool is_distinct; /* they may mean the number of families */
    bool is_rising;   /* it is one more than before the last board */
    bool is_heading;  /* it, or the first of those that it rose from, came before any board */
    bool is_unsure, names_method;
} stated_total;

/* What the remarks say of the whole. */
typedef struct stated_totals {
    uint32_t flags; /* nq_check's */
    stated_total at[MOST_TOTALS];
    size_t count;
    bool says_none;    /* one of them has been 0 */
    uint64_t left_out; /* boards, as Node's "... 252 more items" counts them */
    nq_fault elision;  /* that line */
    uint64_t material; /* symbols and numbers that boards could be made of */
} stated_totals;

/* totals.c. Numbers that belong to another N than `size` are left out. */
void nqi_totals_add(stated_totals *totals, text_line *line, uint64_t board_lines, uint32_t size);

/* Once the file has ended, leaves only the best candidates. */
void nqi_totals_finish(stated_totals *totals, uint64_t last_board_line, uint32_t size);

/* ---- The judge ------------------------------------------------------------------------------- */

/* A solution, and where and how it was shown. */
typedef struct sighting {
    uint64_t key;   /* four bits a row, so that keys rise in listing order; past N = 16, a hash */
    uint64_t place; /* the line, times MOST_STYLES, plus the style */
} sighting;

/* A board whose fault waits on what follows. */
typedef struct held_board {
    written_board board;
    uint64_t masks[NQ_MAX_LIST_SIZE];
    bool is_partial, is_doubtful;
} held_board;

/* What one style has shown of the present answer. */
typedef struct style_record {
    uint64_t boards, faults, first_key, last_key;
    uint32_t headings; /* of the last board's label */
    nq_evidence evidence;
    bool is_misshapen; /* a board had a row too many or of the wrong length, which masks hide */
} style_record;

typedef struct file_judge {
    nq_reader *reader;
    const file_reading *reading;
    nq_problem problem; /* lent; or an empty board, of size 0 while N is unknown */
    uint32_t flags;
    nq_options options;
    nq_fault_fn on_fault;
    void *context;
    nq_verdict *verdict;
    file_pass pass;
    stated_totals totals;
    uint64_t counts[2]; /* of solutions, and of families */
    bool is_counted[2];
    nq_square fixed[NQ_MAX_GRID_SIZE + 1]; /* enough: a board cannot have them all */
    uint32_t fixed_count;
    size_t chief; /* the style with the most boards */
    uint64_t chief_boards, last_line, last_right_line, unproven_missing;
    held_board opening, draft;
    uint32_t headings_tried;
    bool has_board, has_drafts, has_emptied, has_whole_answer, has_left_out;
    /* The present answer. */
    style_record records[MOST_STYLES];
    sighting *sightings;
    size_t count, capacity, boards; /* the last in all styles, right or wrong */
    bool is_excerpt;
} file_judge;

/* Parses the whole file, and reports the faults of its boards and of each answer. */
void nqi_judge_boards(file_judge *judge);

/* Tells the caller of a fault, and returns whether to go on. */
bool nqi_report(file_judge *judge, const nq_fault *fault);

/* The number of solutions or of families, counted once; and whether that is demanded or quick. */
uint64_t nqi_true_count(file_judge *judge, bool unique);
bool nqi_can_count(const file_judge *judge);

#endif
