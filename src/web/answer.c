/* What all the calls share. */
#include "web/answer.h"

bool IMPORTED(page_hear)(const char *bytes, size_t length, void *context);

static gathered unsent = {.out.write = page_hear};
static json_writer writer;
json_writer *const answer = &writer;
call_goods lent;

/* Comes before every call. The last may have been cut short in mid answer. */
void EXPORTED(prepare)(bool chinese)
{
    nq_reader_free(lent.reader);
    nq_options_free(lent.options);
    nq_problem_free(lent.problem);
    lent = (call_goods){0};
    language_set(chinese ? LANGUAGE_CHINESE : LANGUAGE_ENGLISH);
    unsent.length = 0;
    writer = (json_writer){.out = {gather, &unsent}};
    json_open(answer, NULL, "{");
    require(nq_options_new(&lent.options));
}

void EXPORTED(finish)(void)
{
    json_close(answer, "}");
}

short_text status_words(nq_status status)
{
    return worded("%s", status == NQ_ERROR_MEMORY
                            ? _("This needs more memory than the page may use.")
                            : nq_status_text(status));
}

void require(nq_status status)
{
    if (status != NQ_OK)
        page_refuse(status_words(status).text);
}

nq_rules rules_read(const char *text)
{
    for (nq_rules rules = 0; nq_rules_name(rules); rules++)
        if (strcmp(text, nq_rules_name(rules)) == 0)
            return rules;
    return NQ_RULES_REGIONS;
}

nq_packed_problem board_read(uint32_t size, const char *text, const char *queens,
                             const char *blocks)
{
    const char *rules = strchr(text, ':') + 1;
    nq_packed_problem board = {.size = size, .rules = rules_read(rules)};
    for (uint32_t i = 0; text[i] != ':'; i++) {
        board.queens[i / size] |= (uint64_t)(strchr(queens, text[i]) != NULL) << i % size;
        board.blocks[i / size] |= (uint64_t)(strchr(blocks, text[i]) != NULL) << i % size;
    }
    for (uint32_t i = 0; board.rules == NQ_RULES_REGIONS && rules[i]; i++) {
        uint8_t region = 0;
        while (*board.region_names[region] && *board.region_names[region] != rules[i])
            region++;
        *board.region_names[region] = rules[i];
        board.regions[i / size][i % size] = region;
    }
    return board;
}

nq_problem *problem_read(uint32_t size, const char *text)
{
    const nq_packed_problem board = board_read(size, text, "Qq", "xb");
    require(nq_problem_unpack(&board, &lent.problem));
    return lent.problem;
}

nq_problem *problem_empty(uint32_t size, nq_rules rules)
{
    require(nq_problem_new(size, &lent.problem));
    require(nq_problem_set_rules(lent.problem, rules));
    return lent.problem;
}

void answer_board(const nq_packed_problem *board)
{
    static const char letters[NQ_MAX_REGIONS + 1] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";
    const uint32_t size = (uint32_t)board->size;
    char squares[MOST_SQUARES + 1] = "", regions[MOST_SQUARES + 1] = "";
    /* Names that are all capitals stay, so that the page speaks of them as their author does. */
    bool lettered = true;
    for (uint32_t region = 0; region < size; region++) {
        const char *name = board->region_names[region];
        lettered &= *name >= 'A' && *name <= 'Z' && !name[1];
    }
    for (uint32_t i = 0; i < size * size; i++) {
        const uint32_t row = i / size, column = i % size, region = board->regions[row][column];
        squares[i] = (char)(board->queens[row] >> column & 1   ? 'Q'
                            : board->blocks[row] >> column & 1 ? 'x'
                                                               : '.');
        regions[i] = *(lettered ? board->region_names[region] : &letters[region]);
    }
    json_number(answer, "n", size);
    json_text(answer, "squares", squares);
    json_text(answer, "regions", board->rules == NQ_RULES_REGIONS ? regions : "");
}
