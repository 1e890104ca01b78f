/* The words and the code of backtracking on bit masks. */
#include "words/methods/programs.h"

static short_text step(const telling *t)
{
    const nq_step *s = &t->state->step;
    if (s->event == NQ_EVENT_REMOVE)
        return removal_words(t);
    return worded(_("Row %u, column %u is the first free bit: place a queen."),
                  ROW_COLUMN(s->square, t->base));
}

static short_text lesson(const telling *t)
{
    const nq_state *s = t->state;
    const uint32_t row = s->depth + t->base;
    if (!s->open[s->depth])
        return worded(_("Row %u has no free bit left."), row);
    if (s->step.event == NQ_EVENT_REMOVE)
        return worded(_("The call for row %u has kept its own masks, so nothing need be undone."),
                      row);
    return worded(
        _("Her bit is set. With bit 0 on the left, << moves \\ right and >> moves / left."));
}

static short_text detail(const telling *t)
{
    const nq_state *s = t->state;
    return worded("| %s  \\ %s  / %s", mask_words(s->column_mask, s->size).text,
                  mask_words(s->diagonal_mask, s->size).text,
                  mask_words(s->antidiagonal_mask, s->size).text);
}

static void masks_json(const telling *t, json_writer *json)
{
    const nq_state *s = t->state;
    json_open(json, "masks", "{");
    json_text(json, "column", mask_words(s->column_mask, s->size).text);
    json_text(json, "diagonal", mask_words(s->diagonal_mask, s->size).text);
    json_text(json, "antidiagonal", mask_words(s->antidiagonal_mask, s->size).text);
    json_close(json, "}");
}

static short_text fact(const telling *t, int line)
{
    (void)t;
    return worded(line == 0 ? _("Bit 0 is on the left,") : _("so << moves to the right."));
}

/* clang-format off */
static const char PSEUDO[] = N_(
    "b|place(c, d, a):\n"
    "s|  if c is full: report()\n"
    "|  free = ~(c | d | a)\n"
    "|  while free:\n"
    "p|    bit = free & -free\n"
    "p|    free -= bit\n"
    "pu|    place(c | bit,\n"
    "pu|      (d | bit) << 1,\n"
    "pu|      (a | bit) >> 1)\n");

static const char C[] = C_HEAD
    "-|typedef unsigned long long mask;\n"
    "-|#define ALL ((1ULL << N) - 1)\n"
    "-|\n"
    "-|int column_of(mask bit) { return bit > 1 ? 1 + column_of(bit >> 1) : 0; }\n"
    "-|\n"
    "b|void place(int row,\n"
    "b|           mask c, mask d, mask a) {\n"
    "s|  if (c == ALL) report();\n"
    "|  mask free = ALL & ~(c | d | a);\n"
    "|  while (free) {\n"
    "p|    mask bit = free & -free;\n"
    "p|    free -= bit;\n"
    "p|    queen[row] = column_of(bit);\n"
    "pu|    place(row + 1, c | bit,\n"
    "pu|          (d | bit) << 1,\n"
    "pu|          (a | bit) >> 1);\n"
    "|  }\n"
    "|}\n"
    C_MAIN("place(0, 0, 0, 0);");

static const char PYTHON[] = PYTHON_HEAD
    "-|ALL = (1 << N) - 1\n"
    "-|\n"
    "b|def place(row, c, d, a):\n"
    "|    if c == ALL:\n"
    "s|        report()\n"
    "|    free = ALL & ~(c | d | a)\n"
    "|    while free:\n"
    "p|        bit = free & -free\n"
    "p|        free -= bit\n"
    "p|        queen[row] = bit.bit_length() - 1\n"
    "pu|        place(row + 1, c | bit,\n"
    "pu|              (d | bit) << 1,\n"
    "pu|              (a | bit) >> 1)\n"
    PYTHON_MAIN("place(0, 0, 0, 0)");
/* clang-format on */

const method_words bitmask_words = {
    .title = N_("bit masks"),
    .summary = N_("Three masks hold the attacked squares of the next row, a bit for each."),
    .step = step,
    .lesson = lesson,
    .code = {PSEUDO, C, PYTHON},
    .call = {N_("place(c,d,a)"), "place(#,c,d,a)", "place(#,c,d,a)"},
    .has_masks = true,
    .detail = detail,
    .json = masks_json,
    .fact_count = 2,
    .fact = fact,
};
