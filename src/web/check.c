/* Reading what the page feeds in: a program's output, or a board of regions. */
#include "web/answer.h"
#include "words/bugs.h"
#include "words/verdict.h"

/* Of each reason. */
enum { MOST_TOLD = 120 };

size_t IMPORTED(page_feed)(char *bytes, size_t room);

static bool feed(char *bytes, size_t room, size_t *length, void *context)
{
    (void)context;
    *length = page_feed(bytes, room);
    return true;
}

static void open_reader(bool guessed)
{
    require(nq_reader_new(NULL, feed, NULL, &lent.reader));
    if (guessed)
        nq_reader_set_guessed(lent.reader);
}

static void require_read(nq_status status, const fault_context *wording)
{
    if (status == NQ_ERROR_INPUT)
        page_refuse(placed_fault_text(nq_reader_refusal(lent.reader), wording).text);
    require(status);
}

/* With no size, ordinary queens need no problem, and other rules take the file's N. */
static nq_problem *choose_problem(uint32_t size, const char *text, const fault_context *wording)
{
    const nq_rules rules = rules_read(strchr(text, ':') + 1);
    if (rules == NQ_RULES_REGIONS)
        return problem_read(size, text);
    if (!size && rules != NQ_RULES_QUEENS)
        require_read(nq_check_size(lent.reader, &size), wording);
    return size ? problem_empty(size, rules) : NULL;
}

static void write_diagnosis(const nq_diagnosis *diagnosis)
{
    if (!diagnosis->candidates)
        return;
    json_open(answer, "diagnosis", "{");
    json_text(answer, "grounds", diagnosis_grounds(diagnosis).text);
    json_bool(answer, "named", diagnosis->bug != NQ_BUG_NONE);
    json_open(answer, "bugs", "[");
    for (nq_bug bug = 1; nq_bug_name(bug); bug++) {
        if (!(diagnosis->candidates >> bug & 1))
            continue;
        json_open(answer, NULL, "{");
        json_text(answer, "name", nq_bug_name(bug));
        json_number(answer, "size", bug_demo_size(bug, diagnosis));
        json_text(answer, "cause", bug_cause(bug, diagnosis).text);
        json_close(answer, "}");
    }
    json_close(answer, "]");
    json_close(answer, "}");
}

void EXPORTED(check_file)(bool guessed, uint32_t size, const char *text, const char *demand,
                          bool total)
{
    const bool unique = strcmp(demand, "unique") == 0;
    demands wanted = {
        .options = lent.options,
        .flags = (unique || strcmp(demand, "all") == 0 ? NQ_CHECK_ALL : 0) |
                 (strcmp(demand, "sample") == 0 ? NQ_CHECK_REPEATS : 0) |
                 (total ? NQ_CHECK_TOTAL : 0),
        .wording = {.base = BASE, .by_family = unique, .no_options = true, .for_page = true}};
    open_reader(guessed);
    wanted.problem = choose_problem(size, text, &wanted.wording);
    nq_options_set_unique(wanted.options, unique);
    nq_verdict verdict;
    const nq_status status =
        check_as_json(lent.reader, &wanted, MOST_TOLD, MOST_TOLD, answer, &verdict);
    if (status != NQ_OK && status != NQ_ERROR_INPUT)
        json_text(answer, "message", status_words(status).text);
    write_diagnosis(nq_reader_diagnosis(lent.reader));
}

void EXPORTED(board_regions)(bool guessed)
{
    const fault_context wording = {.base = BASE, .is_problem = true, .no_options = true};
    open_reader(guessed);
    require_read(nq_problem_read(lent.reader, &lent.problem), &wording);
    nq_packed_problem board;
    bool alone = nq_problem_pack(lent.problem, &board) == NQ_OK && board.rules == NQ_RULES_REGIONS;
    for (uint32_t row = 0; alone && row < board.size; row++)
        alone = !board.queens[row] && !board.blocks[row];
    if (!alone)
        page_refuse(_("Give the regions alone, with no queens or blocked squares."));
    answer_board(&board);
}
