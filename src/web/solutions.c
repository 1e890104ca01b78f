/* Solutions in their families, and counts. */
#include "platform/clock.h"
#include "web/answer.h"

enum { PAGE = 12 /* as in web/solutions */ };

bool IMPORTED(page_report)(double done, void *context);

typedef struct page_of_families {
    uint32_t skip, count;
    bool symmetric;
} page_of_families;

static const char *const TURN_WORDS[TURNS] = {N_("as first found"),
                                              N_("turned a quarter clockwise"),
                                              N_("turned half way round"),
                                              N_("turned a quarter anticlockwise"),
                                              N_("mirrored left to right"),
                                              N_("mirrored top to bottom"),
                                              N_("mirrored in the \\ diagonal"),
                                              N_("mirrored in the / diagonal")};

static void write_family(const uint32_t *first, uint32_t size, unsigned long long number,
                         bool symmetric)
{
    uint32_t members[TURNS][DEMO_MOST_SIZE] = {{0}};
    const uint32_t different = nq_family(first, size, members[0]);
    json_open(answer, NULL, "[");
    for (uint32_t turn = 0; turn < (symmetric ? TURNS : 1); turn++) {
        json_open(answer, NULL, "{");
        json_open(answer, "squares", "[");
        for (uint32_t row = 0; row < size; row++) {
            const nq_square at = turned((nq_square){row, first[row]}, size, turn);
            members[turn][at.row] = at.column;
            json_pair(answer, NULL, at.row, at.column);
        }
        json_close(answer, "]");
        uint32_t twin = 0;
        while (memcmp(members[twin], members[turn], sizeof *members) != 0)
            twin++;
        const short_text lesson =
            twin == turn
                ? worded(_("Its columns are %s."), columns_text(members[turn], size, BASE).text)
            : twin
                ? worded(_("That is the same as the first board %s, so this family has only %u."),
                         _(TURN_WORDS[twin]), different)
                : worded(_("That is the first board again, so this family has only %u."),
                         different);
        json_bool(answer, "repeats", twin < turn);
        json_text(answer, "sentence",
                  worded(symmetric ? _("Family %llu, %s.") : _("Solution %llu."), number,
                         _(TURN_WORDS[turn]))
                      .text);
        json_text(answer, "lesson", lesson.text);
        json_close(answer, "}");
    }
    json_close(answer, "]");
}

/* It waits for one too many, to learn whether there are more. */
static bool add_family(const uint32_t *columns, uint32_t size, void *context)
{
    page_of_families *page = context;
    if (++page->count <= PAGE)
        write_family(columns, size, page->skip + page->count, page->symmetric);
    return page->count <= PAGE;
}

static const nq_problem *set_up(uint32_t size, const char *board, bool unique)
{
    nq_options_set_progress(lent.options, page_report, NULL);
    nq_options_set_unique(lent.options, unique);
    return problem_read(size, board);
}

void EXPORTED(solutions_families)(uint32_t size, const char *board, bool symmetric, uint32_t skip)
{
    page_of_families page = {skip, 0, symmetric};
    json_open(answer, "families", "[");
    const nq_status status = nq_list_from(set_up(size, board, symmetric), lent.options,
                                          &(uint64_t){skip}, add_family, &page);
    require(status == NQ_STOPPED ? NQ_OK : status);
    json_close(answer, "]");
    json_number(answer, "skip", skip);
    json_bool(answer, "more", page.count > PAGE);
}

void EXPORTED(solutions_count)(uint32_t size, const char *board, bool plain, bool unique)
{
    const double began = clock_seconds();
    nq_u128 count = {0};
    if (plain)
        require(nq_options_set_engine(lent.options, NQ_ENGINE_RECURSIVE));
    require(nq_count(set_up(size, board, unique), lent.options, &count, NULL));
    json_text(answer, "count", nq_u128_format(count, (char[NQ_U128_TEXT_SIZE]){0}));
    json_decimal(answer, "seconds", clock_seconds() - began);
}
