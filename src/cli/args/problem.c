/* From N, --rules, --queen, --block and --board to a problem, and the words for one with no
 * solution. */
#include "cli/args/boards.h"
#include "words/rules.h"

#include <ctype.h>
#include <string.h>

enum { USUAL_SIZE = 8 };

const option QUEEN_OPTION = {"queen", N_("fix a queen on a square, such as 4,5 or e5; repeats"),
                             TAKES_TEXT("R,C")};
const option BLOCK_OPTION = {"block", N_("forbid a square; repeats"), TAKES_TEXT("R,C")};
const option BOARD_OPTION = {"board", N_("read N, queens and blocks, or regions, from a file"),
                             TAKES_FILE("FILE")};
/* Text, not a choice, so that the library alone says which rules there are. */
const option RULES_OPTION = {"rules", N_("queens (the default), torus, super or regions"),
                             TAKES_TEXT("NAME"),
                             .choices = WORDS("queens", "torus", "super", "regions")};

exit_status rules_from_arguments(const arguments *args, nq_rules *rules)
{
    const char *typed = option_text(args, &RULES_OPTION), *name;
    short_text known = {""};
    for (*rules = NQ_RULES_QUEENS; (name = nq_rules_name(*rules)); ++*rules) {
        if (!typed || strcmp(typed, name) == 0)
            return STATUS_DONE;
        known = worded(*known.text ? "%s, %s" : "%s%s", known.text, name);
    }
    return fail(STATUS_BAD_INPUT, _("--rules takes %s, not '%s'"), known.text,
                printable(typed).text);
}

static exit_status set_rules(const arguments *args, nq_problem *problem)
{
    nq_rules rules;
    const exit_status status = rules_from_arguments(args, &rules);
    if (status != STATUS_DONE || nq_problem_set_rules(problem, rules) == NQ_OK)
        return status;
    if (rules == NQ_RULES_REGIONS)
        return fail(STATUS_BAD_INPUT, _("--rules regions needs a --board file: N rows of N "
                                        "letters or numbers, one for each region"));
    return fail(STATUS_BAD_INPUT, _("the board has regions, so --rules %s does not apply"),
                nq_rules_name(rules));
}

/* Steps over spaces and one of two spellings of a mark, if it is there. */
static bool skip_mark(const char **text, const char *plain, const char *full_width)
{
    *text += strspn(*text, " ");
    const char *mark = **text == *plain ? plain : full_width;
    const bool found = strncmp(*text, mark, strlen(mark)) == 0;
    *text += found ? strlen(mark) : 0;
    *text += strspn(*text, " ");
    return found;
}

/* Reads R,C or a chess square. A number below the first row or column wraps round, off the board.
 */
static bool read_square(const char *text, uint32_t size, uint32_t base, uint64_t *row,
                        uint64_t *column)
{
    const bool bracketed = skip_mark(&text, "(", "（");
    const int letter = tolower((unsigned char)*text);
    const bool is_chess = letter >= 'a' && letter <= 'z';
    text = read_number(text + is_chess, row);
    if (text && is_chess) {
        *row = *row <= size ? size - *row : UINT64_MAX;
        *column = (uint64_t)(letter - 'a');
    } else if (text && skip_mark(&text, ",", "，") && (text = read_number(text, column))) {
        *row -= base;
        *column -= base;
    } else {
        return false;
    }
    return skip_mark(&text, ")", "）") == bracketed && !*text;
}

static exit_status add_square(const given_option *given, uint32_t base, nq_problem *problem)
{
    const uint32_t size = nq_problem_size(problem);
    const char *name = given->option->name;
    uint64_t row, column;
    if (!read_square(given->text, size, base, &row, &column))
        return fail(STATUS_BAD_INPUT,
                    _("--%s takes a row and a column such as 4,5, or a chess square such as e5, "
                      "not '%s'"),
                    name, printable(given->text).text);
    if (size > NQ_MAX_GRID_SIZE)
        return fail(STATUS_BAD_INPUT, _("--%s takes N up to %d, not %u"), name, NQ_MAX_GRID_SIZE,
                    size);
    if (row >= size || column >= size)
        return fail(STATUS_BAD_INPUT,
                    _("--%s %s is off the board: for N = %u, rows and columns go from %u to %u"),
                    name, printable(given->text).text, size, base, size - 1 + base);
    const nq_square square = {(uint32_t)row, (uint32_t)column};
    return exit_status_for(given->option == &QUEEN_OPTION ? nq_problem_add_queen(problem, square)
                                                          : nq_problem_add_block(problem, square));
}

static void say_what_was_read(const input *in, const nq_problem *problem)
{
    const uint32_t size = nq_problem_size(problem);
    const uint32_t squares = nq_problem_is_constrained(problem) ? size * size : 0;
    uint32_t queens = 0, blocks = 0;
    for (uint32_t i = 0; i < squares; i++) {
        queens += nq_problem_has_queen(problem, (nq_square){i / size, i % size});
        blocks += nq_problem_has_block(problem, (nq_square){i / size, i % size});
    }
    const bool has_regions = nq_problem_rules(problem) == NQ_RULES_REGIONS;
    if (has_regions)
        say(_("%s: read N = %u, with %u regions"), in->name.text, size, size);
    if (!has_regions || queens || blocks)
        say(_("%s: read N = %u, %u queen%s and %u blocked square%s"), in->name.text, size, queens,
            queens == 1 ? "" : "s", blocks, blocks == 1 ? "" : "s");
}

/* `size` is N as typed, or 0. */
static nq_problem *read_board(const arguments *args, uint32_t size, uint32_t most)
{
    const given_option *board = option_given(args, &BOARD_OPTION);
    for (const given_option *other = args->options; other < board; other++)
        if (other->option == &BOARD_OPTION)
            refuse(_("--board takes one file, and '%s' is a second board"),
                   printable(board->text).text);
    const fault_context wording = {
        .base = 1, .is_problem = true, .encoding = option_text(args, &ENCODING_OPTION)};
    input in;
    nq_problem *problem;
    require(input_open(args, board->text, &in));
    require(input_exit_status(&in, nq_problem_read(in.reader, &problem), &wording));
    input_close(&in);
    const uint32_t found = nq_problem_size(problem);
    if (size && size != found)
        refuse(_("%s: the board has N = %u, but N = %u was given"), in.name.text, found, size);
    if (found > most)
        refuse(_("%s: the board has N = %u, and %s takes N up to %u"), in.name.text, found,
               args->command->name, most);
    if (!option_given(args, &QUIET_OPTION))
        say_what_was_read(&in, problem);
    return problem;
}

exit_status problem_constrain(const arguments *args, nq_problem *problem)
{
    exit_status status = option_given(args, &RULES_OPTION) ? set_rules(args, problem) : STATUS_DONE;
    for (const given_option *given = args->options; status == STATUS_DONE && given->option; given++)
        if (given->option == &QUEEN_OPTION || given->option == &BLOCK_OPTION)
            status = add_square(given, arguments_base(args), problem);
    return status;
}

nq_problem *problem_from_arguments(const arguments *args, const char *size_text, uint32_t most)
{
    const uint32_t size = size_text ? read_size(size_text, most) : 0;
    nq_problem *problem;
    if (option_given(args, &BOARD_OPTION))
        problem = read_board(args, size, most);
    else
        succeed(nq_problem_new(size ? size : USUAL_SIZE, &problem));
    require(problem_constrain(args, problem));
    return problem;
}

bool problem_say_conflict(const arguments *args, const nq_problem *problem)
{
    nq_square first, second;
    const nq_line line = nq_problem_conflict(problem, &first, &second);
    if (line != NQ_LINE_NONE)
        say(_("there is no solution: %s"),
            conflict_text(problem, line, first, second, arguments_base(args)).text);
    return line != NQ_LINE_NONE;
}

void problem_say_unsolvable(const arguments *args, const nq_problem *problem)
{
    if (problem_say_conflict(args, problem))
        return;
    const uint32_t size = nq_problem_size(problem);
    const nq_rules rules = nq_problem_rules(problem);
    if (rules == NQ_RULES_REGIONS)
        say(option_given(args, &QUEEN_OPTION) || option_given(args, &BLOCK_OPTION)
                ? _("there is no solution for N = %u with these regions, fixed queens and blocked "
                    "squares")
                : _("there is no solution for N = %u with these regions"),
            size);
    else if (*rules_impossibility(rules, size))
        say(_("there is no solution: %s"), rules_impossibility(rules, size));
    else if (nq_problem_is_constrained(problem))
        say(_("there is no solution for N = %u with these fixed queens and blocked squares"), size);
    else if (rules != NQ_RULES_QUEENS)
        say(_("there is no solution for N = %u under the rules '%s'"), size, nq_rules_name(rules));
    else
        say(_("there is no solution for N = %u: that many queens always attack each other"), size);
}

exit_status problem_check_empty(const arguments *args, const option *turn,
                                const nq_problem *problem)
{
    if (option_given(args, turn) && nq_problem_rules(problem) == NQ_RULES_REGIONS)
        return fail(STATUS_BAD_INPUT, "%s",
                    rules_refusal(worded("--%s", turn->name).text, NQ_RULES_REGIONS).text);
    if (option_given(args, turn) && nq_problem_is_constrained(problem))
        return fail(
            STATUS_BAD_INPUT,
            _("--%s needs an empty board, as a turn would move fixed queens and blocked squares"),
            turn->name);
    return STATUS_DONE;
}
