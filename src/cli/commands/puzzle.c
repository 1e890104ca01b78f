/* nqueens puzzle: boards with exactly one solution, as grids or as a sheet to print. */
#include "base/svg.h"
#include "cli/commands/commands.h"
#include "words/rules.h"

#include <assert.h>
#include <stdlib.h>

enum { FORMAT_BOARD, FORMAT_SVG };
enum { MOST_ON_A_SHEET = 200, LARGEST_COUNTED_AT_ONCE = 13, SHORT_SEEDS = 1000000000 };

/* Both lists of choices are in the order of their enumeration. */
static const option CLUES_OPTION = {"clues",
                                    N_("give queens (the default), blocked squares or both"),
                                    TAKES_CHOICE(WORDS("queens", "blocks", "both"))};
static const option DIFFICULTY_OPTION = {"difficulty", N_("the reasoning needed (default any)"),
                                         TAKES_CHOICE(DIFFICULTY_NAMES)};
static const option COUNT_OPTION = {"count", N_("make K puzzles, with K different solutions"),
                                    TAKES_NUMBER("K", 1, UINT32_MAX)};
static const option SKIP_OPTION = {"skip", N_("leave out the seed's first K puzzles"),
                                   TAKES_NUMBER("K", 0, UINT32_MAX)};
static const option SEED_OPTION = {"seed", N_("the same S gives the same puzzles"),
                                   TAKES_NUMBER("S", 0, UINT64_MAX)};
static const option ANSWERS_OPTION = {"answers", N_("print the answers to that seed's puzzles"),
                                      TAKES_NOTHING};
static const option SHEET_FORMAT_OPTION = {"format",
                                           N_("grids for --board, or a sheet of A4 to print"),
                                           TAKES_CHOICE(WORDS("board", "svg"))};

/* A run of the puzzles that one seed gives, as the options ask for it. */
typedef struct handout {
    uint32_t size, skip, count;
    nq_rules rules;
    nq_clues clues;
    nq_difficulty difficulty;
    uint64_t seed;
    bool answers;
    const nq_puzzle *puzzles; /* from the first that is not skipped */
} handout;

static nq_problem *unpacked(const nq_packed_problem *packed)
{
    nq_problem *problem;
    succeed(nq_problem_unpack(packed, &problem));
    return problem;
}

/* ---- The sheet: the rules, numbered boards as large as will fit, and its command ------------- */

enum { WIDTH = 793, HEIGHT = 1122, MARGIN = 48, TOP = 130, BOTTOM = HEIGHT - 60 }; /* 96 an inch */

/* Each board has a plot, of which an eighth is the gap beside it and more is kept for its label. */
static unsigned plot_width(uint32_t count, unsigned across)
{
    const unsigned down = 1 + (count - 1) / across;
    assert(down > 0);
    const unsigned by_width = (WIDTH - 2 * MARGIN) * 8 / (8 * across - 1);
    const unsigned by_height = (BOTTOM - TOP) * 16 / (17 * down);
    return by_width < by_height ? by_width : by_height;
}

/* Its greys survive a photocopier, and a cross takes less ink than a filled square. */
static const svg_colours GREYS = {"#fff", "#dcdfe3", SVG_INK};

static void draw_squares(text_sink out, const nq_puzzle *puzzle, bool answers)
{
    const nq_packed_problem *clues = &puzzle->problem;
    nq_packed_problem unblocked = *clues;
    memset(unblocked.blocks, 0, sizeof unblocked.blocks);
    nq_problem *board = unpacked(&unblocked);
    svg_squares(out, board, GREYS);
    nq_problem_free(board);
    const bool is_outline = clues->rules != NQ_RULES_REGIONS; /* to tell answers from clues */
    for (unsigned row = 0; row < clues->size; row++) {
        for (unsigned column = 0; column < clues->size; column++)
            if (clues->blocks[row] >> column & 1)
                sink_print(out, "<use xlink:href='#block' x='%u' y='%u'/>\n", column, row);
        if (clues->queens[row] || answers)
            sink_print(out, "<use xlink:href='#queen' x='%u' y='%u'%s/>\n", puzzle->solution[row],
                       row,
                       is_outline && !clues->queens[row] ? " fill='#fff' stroke='" SVG_INK
                                                           "' stroke-width='3'"
                                                         : "");
    }
}

static void draw_boards(text_sink out, const handout *sheet)
{
    unsigned across = 1;
    for (unsigned more = 2; more <= sheet->count; more++)
        if (plot_width(sheet->count, more) > plot_width(sheet->count, across))
            across = more;
    assert(sheet->size > 0);
    const unsigned plot = plot_width(sheet->count, across), side = plot * 7 / 8;
    const unsigned left = (WIDTH - (across - 1) * plot - side) / 2;
    const unsigned font = plot < 150 ? plot / 10 : 15;
    const short_text label = worded("font-size='%u'", font);
    for (uint32_t i = 0; i < sheet->count; i++) {
        const nq_puzzle *puzzle = &sheet->puzzles[i];
        const unsigned x = left + i % across * plot, y = TOP + i / across * (plot * 17 / 16);
        sink_print(out, "<g transform='translate(%u %u) scale(%ue-3)'>\n", x, y,
                   1000 * side / sheet->size);
        draw_squares(out, puzzle, sheet->answers);
        sink_put(out, "</g>\n");
        svg_text(
            out, (int)x, (int)(y + side + 6 * font / 5), label.text,
            worded("%u · %s", sheet->skip + i + 1, _(DIFFICULTY_NAMES[puzzle->difficulty])).text);
    }
}

static const char *clues_sentence(const handout *sheet)
{
    if (sheet->rules == NQ_RULES_REGIONS)
        return _("Each board has one answer, and it can be found without guessing.");
    uint64_t queens = 0, blocks = 0;
    for (uint32_t i = 0; i < sheet->count; i++)
        for (size_t row = 0; row < NQ_MAX_PUZZLE_SIZE; row++) {
            queens |= sheet->puzzles[i].problem.queens[row];
            blocks |= sheet->puzzles[i].problem.blocks[row];
        }
    return !blocks ? _("The black queens stay where they are. Each board has one answer.")
           : queens
               ? _("The black queens stay, and no queen stands on a cross. Each board has one answer.")
               : _("No queen stands on a cross. Each board has one answer.");
}

static void draw_sheet(text_sink out, const handout *sheet)
{
    const short_text title =
        worded(sheet->answers ? _("%u queens: answers") : _("%u queens: puzzles"), sheet->size);
    svg_begin(out, WIDTH, HEIGHT, "font-size='14' font-family='" SVG_FONTS "'", title.text, NULL,
              GREYS);
    sink_put(out, "<defs><path id='block' d='M.22 .22L.78 .78M.78 .22L.22 .78' stroke='" SVG_INK
                  "' stroke-width='.09' stroke-linecap='round'/></defs>\n");
    svg_text(out, MARGIN, 62, "font-size='24' font-weight='bold'", title.text);
    svg_text(out, MARGIN, 88, "", rules_goal(sheet->rules));
    svg_text(out, MARGIN, 109, "", clues_sentence(sheet));
    draw_boards(out, sheet);

    short_text line = worded("nqueens puzzle %u", sheet->size);
    if (sheet->rules)
        line = worded("%s --rules %s", line.text, nq_rules_name(sheet->rules));
    if (sheet->rules != NQ_RULES_REGIONS)
        line = worded("%s --clues %s", line.text, CLUES_OPTION.choices[sheet->clues]);
    line = worded("%s --difficulty %s --seed %llu --skip %u --count %u", line.text,
                  DIFFICULTY_NAMES[sheet->difficulty], (unsigned long long)sheet->seed, sheet->skip,
                  sheet->count);
    svg_text(out, MARGIN, HEIGHT - 40, "font-size='11' fill='#59606b'", line.text);
    svg_close(out);
}

/* ---- The command ----------------------------------------------------------------------------- */

static void print_grids(const handout *sheet)
{
    for (uint32_t i = 0; i < sheet->count && !ferror(stdout); i++) {
        const nq_puzzle *puzzle = &sheet->puzzles[i];
        nq_packed_problem answer = {.size = sheet->size};
        for (uint32_t row = 0; row < answer.size; row++)
            answer.queens[row] = UINT64_C(1) << puzzle->solution[row];
        nq_problem *shown = unpacked(sheet->answers ? &answer : &puzzle->problem);
        fputs(i ? "\n" : "", stdout);
        require(exit_status_for(nq_write_problem(shown, NQ_FORMAT_BOARD, output_write, NULL)));
        nq_problem_free(shown);
    }
}

/* With regions, running out of solutions is found by making the puzzles. */
static void refuse_too_many(uint32_t size, nq_rules rules, unsigned long long wanted)
{
    nq_u128 solutions = {.lo = *rules_impossibility(rules, size) ? 0 : UINT64_MAX};
    if (size <= LARGEST_COUNTED_AT_ONCE && rules != NQ_RULES_REGIONS) {
        nq_problem *empty = unpacked(&(nq_packed_problem){.size = size, .rules = rules});
        succeed(nq_count(empty, NULL, &solutions, NULL));
        nq_problem_free(empty);
    }
    if (wanted > solutions.lo)
        refuse(_("each puzzle needs a solution of its own, and N = %u has %llu, not %llu"), size,
               (unsigned long long)solutions.lo, wanted);
    if (wanted > NQ_MAX_PUZZLES)
        refuse(_("one seed gives up to %d puzzles, not %llu"), NQ_MAX_PUZZLES, wanted);
}

static handout handout_from_arguments(const arguments *args)
{
    handout sheet = {.size = 8,
                     .skip = (uint32_t)option_number(args, &SKIP_OPTION, 0),
                     .count = (uint32_t)option_number(args, &COUNT_OPTION, 1),
                     .clues = (nq_clues)option_number(args, &CLUES_OPTION, NQ_CLUES_QUEENS),
                     .difficulty = (nq_difficulty)option_number(args, &DIFFICULTY_OPTION, 0),
                     .seed = option_number(args, &SEED_OPTION, fresh_seed() % SHORT_SEEDS),
                     .answers = option_given(args, &ANSWERS_OPTION)};
    require(rules_from_arguments(args, &sheet.rules));
    const bool has_regions = sheet.rules == NQ_RULES_REGIONS;
    const uint32_t most = has_regions ? NQ_MAX_REGION_PUZZLE_SIZE : NQ_MAX_PUZZLE_SIZE;
    if (args->operand_count)
        sheet.size = read_size(args->operands[0], most);
    refuse_too_many(sheet.size, sheet.rules, (uint64_t)sheet.skip + sheet.count);
    if (has_regions && option_given(args, &CLUES_OPTION))
        refuse("%s", rules_refusal("--clues", sheet.rules).text);
    if (sheet.answers && !option_given(args, &SEED_OPTION))
        refuse(_("--answers needs the --seed that made the puzzles"));
    if (option_number(args, &SHEET_FORMAT_OPTION, 0) == FORMAT_SVG && sheet.count > MOST_ON_A_SHEET)
        refuse(_("a sheet holds up to %d puzzles; make more sheets with --skip"), MOST_ON_A_SHEET);
    return sheet;
}

/* The skipped ones too, for you to free. */
static nq_puzzle *make_puzzles(const arguments *args, const handout *sheet)
{
    uint32_t wanted = sheet->skip + sheet->count, made;
    nq_puzzle *puzzles = calloc(wanted, sizeof *puzzles);
    succeed(puzzles ? NQ_OK : NQ_ERROR_MEMORY);
    progress shown = arguments_progress(args, _("making puzzles"));
    nq_options *options = arguments_options(args, progress_report, &shown);
    nq_options_set_seed(options, sheet->seed);
    nq_options_set_rules(options, sheet->rules);
    const nq_status status = nq_make_puzzles(sheet->size, sheet->clues, sheet->difficulty, options,
                                             puzzles, wanted, &made);
    nq_options_free(options);
    output_erase_progress();
    if (status == NQ_OK && output_go_on())
        return puzzles;
    free(puzzles);
    if (status == NQ_NO_SOLUTION)
        refuse(
            sheet->rules == NQ_RULES_REGIONS
                ? _("found %u such puzzles for N = %u, not %u; try another --difficulty or a larger N")
                : _("found %u such puzzles for N = %u, not %u; try another --difficulty, "
                    "other --clues or a larger N"),
            made, sheet->size, wanted);
    quit(exit_status_for(status));
}

static exit_status run_puzzle(const arguments *args)
{
    output_is_all();
    handout sheet = handout_from_arguments(args);
    nq_puzzle *puzzles = make_puzzles(args, &sheet);
    sheet.puzzles = puzzles + sheet.skip;
    if (option_number(args, &SHEET_FORMAT_OPTION, FORMAT_BOARD) == FORMAT_SVG)
        draw_sheet(stream_sink(stdout), &sheet);
    else
        print_grids(&sheet);
    if (!option_given(args, &SEED_OPTION))
        say(_("for the answers, add --seed %llu --answers"), (unsigned long long)sheet.seed);
    free(puzzles);
    return STATUS_DONE;
}

const command PUZZLE_COMMAND = {
    .name = "puzzle",
    .operands = "[N]",
    .summary = N_("make boards with exactly one solution, to hand out"),
    .details = N_("Prints a puzzle for N up to 32 (default 8): a grid with exactly one solution\n"
                  "and no needless clue. Q is a given queen, and x a blocked square.\n"
                  "  easy     some row or column always has just one free square\n"
                  "  medium   also cross out squares whose queen would leave one with none\n"
                  "  hard     that is not enough: a queen must be tried and followed up\n"
                  "\n"
                  "Examples:\n"
                  "  nqueens puzzle --difficulty easy > p.txt           one, for --board p.txt\n"
                  "  nqueens puzzle --rules regions                     with coloured regions\n"
                  "  nqueens puzzle --count 60 --seed 7                 one for each student\n"
                  "  nqueens puzzle --count 60 --seed 7 --answers       their answers\n"
                  "  nqueens puzzle --count 6 --format svg > sheet.svg  a sheet to print"),
    .options = OPTIONS(&RULES_OPTION, &CLUES_OPTION, &DIFFICULTY_OPTION, &COUNT_OPTION,
                       &SEED_OPTION, &SKIP_OPTION, &ANSWERS_OPTION, &SHEET_FORMAT_OPTION),
    .run = run_puzzle,
};
