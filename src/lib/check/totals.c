/* A number is told by the words around it: a total, something else, or a bare number, which counts
 * only before or after all the boards and if no words name a better one. */
#include "lib/check/passes.h"

#define SOLUTION_WORDS                                                                             \
    U"solutions sols ways answers results arrangements configurations boards cases possibilit* 解 方案 摆法 放法 方法 结果 种 "
#define TOTAL_WORDS U"total* count cnt found sum ans number 共 总 找到 "
#define SIZE_WORDS U"n size queen* 皇后 大小 规模 阶 "
#define DISTINCT_WORDS U"unique distinct fundamental essential* famil* 本质 独立 不同 "

/* Whether the last word before `end`, spaces and `marks` aside, is one of `words`. */
static bool follows(const text_line *line, uint32_t end, const uint32_t *marks,
                    const uint32_t *words)
{
    while (end && (line->chars[end - 1] == ' ' || nqi_word_at(line, end - 1, marks)))
        end--;
    for (uint32_t length = 1;
         length <= end && is_of_word(line->chars[end - length]) + (length == 1); length++)
        if (nqi_word_at(line, end - length, words) == length)
            return true;
    return false;
}

static bool is_clause_end(const uint32_t *at)
{
    return *at == TAKEN || is_among(U",;。", *at) || (*at == '(' && is_digit(at[1]));
}

/* Whether one of `words` stands at `at`, and is no label for a later number. */
static bool is_unit(const text_line *line, uint32_t at, const uint32_t *words)
{
    const uint32_t length = nqi_word_at(line, at, words),
                   mark = nqi_nearest_mark(line, at + length, 1);
    return length && mark != ':' && mark != '=';
}

/* The number stands from `start` to `end` in a clause that begins at `clause`, or at `own` if only
 * what follows the number before is counted. */
static number_role role_of(const text_line *line, uint32_t clause, uint32_t own, uint32_t start,
                           uint32_t end, bool is_run)
{
    const uint32_t *chars = line->chars;
    uint32_t next = skip_spaces(line, end);
    const bool is_counted = chars[next] == U'个' || chars[next] == U'组';
    next += is_counted || chars[next] == '-';
    const bool is_side = (chars[end] == '*' && is_digit(chars[end + 1])) ||
                         (start > 1 && chars[start - 1] == '*' && is_digit(chars[start - 2]));
    /* In a run nobody typed, so what follows a prompt such as "N = " is the answer. */
    const bool may_be_size = !is_run || class_of(chars[next]) > CHAR_SPACE || is_digit(chars[next]);
    if (is_side || nqi_word_at(line, next, U"queen* 皇后 阶 x × ") ||
        follows(line, start, U"", U"x × ") ||
        (may_be_size && follows(line, start, U"= ( ", U"n size 皇后数 q f ")))
        return ROLE_SIZE;
    const bool is_serial =
        follows(line, start, U"", U"第 之 ") ||
        (start > own && follows(line, start, U"", U"# . ") &&
         !nqi_mentions(line, own, start, U".. ") && !nqi_word_at(line, next, U"solutions ")) ||
        nqi_word_at(line, end, U"st nd rd th ") ||
        (follows(line, start, U". - ",
                 U"no nr case solution board row 解 方案 解法 " COLUMN_WORDS) &&
         !is_counted && !nqi_mentions(line, own, start, TOTAL_WORDS));
    if (is_serial || is_unit(line, next, U"% m h " MEASURE_WORDS))
        return ROLE_OTHER;
    if (is_unit(line, next, DISTINCT_WORDS U"different possible valid total ") ||
        nqi_word_at(line, next, SOLUTION_WORDS U"solution way 中解 ") ||
        (is_counted && !is_of_word(chars[next])) || follows(line, start, U": = ", U"solutions "))
        return ROLE_TOTAL;
    if (nqi_mentions(line, own, start, MEASURE_WORDS))
        return ROLE_OTHER;
    /* They may be solutions, or queens put down on the way. */
    if (is_unit(line, next, U"placements ") || nqi_mentions(line, own, start, U"placements "))
        return ROLE_VAGUE;
    if (nqi_mentions(line, clause, start, SOLUTION_WORDS U"solution "))
        return ROLE_TOTAL;
    /* After a prompt for N, and after "8 queens", comes the answer. */
    if (nqi_mentions(line, own, start, SIZE_WORDS) &&
        !nqi_mentions(line, own, start, U"problem puzzle 问题 "))
        return own > clause || !may_be_size || nqi_mentions(line, own, start, PROMPT_WORDS)
                   ? ROLE_BARE
                   : ROLE_SIZE;
    return nqi_mentions(line, clause, start, TOTAL_WORDS) ? ROLE_TOTAL : ROLE_BARE;
}

static void add_total(stated_totals *totals, stated_total total)
{
    total.is_heading = !total.board_lines;
    totals->says_none |= !total.value;
    size_t kept = 0;
    for (const stated_total *old = totals->at; old < totals->at + totals->count; old++) {
        const bool is_passed = old->board_lines < total.board_lines;
        if (is_passed && (old->words == total.words || !old->board_lines) &&
            old->value + 1 == total.value && (old->is_rising || old->value <= 1)) {
            total.is_rising = true;
            total.is_heading = old->is_heading;
        } else if (!(is_passed &&
                     (old->is_rising || (old->rank < ROLE_TOTAL && old->board_lines))) &&
                   !(old->value == total.value && old->rank <= total.rank && !is_passed)) {
            totals->at[kept++] = *old;
        }
    }
    totals->count = kept < MOST_TOTALS ? kept : MOST_TOTALS - 1;
    totals->at[totals->count++] = total;
}

/* Reads 14,200 as one number, and moves `at` to its last group. */
static uint64_t grouped_value(const text_line *line, const text_number **at)
{
    uint64_t value = (uint32_t)(*at)->value;
    for (const text_number *next = *at + 1;
         next < line->numbers.end && next->start == next[-1].end + 1 &&
         next->end == next->start + 3 && next->value >= 0 && line->chars[next[-1].end] == ',' &&
         value < UINT32_MAX;
         *at = next++)
        value = value * 1000 + (uint32_t)next->value;
    return value;
}

/* A board that we cannot read would still leave symbols, or numbers that fit it. */
static uint32_t material_in(text_line *line, uint32_t size)
{
    const line_numbers *numbers = nqi_numbers(line);
    uint32_t count = 0, first = 0;
    bool is_uniform = true;
    for (const uint32_t *at = line->chars; !line->has_words && *at; at++)
        if (!is_separator(*at)) {
            first = count++ ? first : *at;
            is_uniform &= *at == first;
        }
    if (!line->has_words && numbers->count != 1)
        return is_uniform && count > 2 && is_rule_sign(first) ? 0 : count;
    count = 0;
    for (const uint32_t *at = line->chars; *at; at++)
        count += *at == '[';
    for (const text_number *at = numbers->at; at < numbers->end; at++)
        count += at->value && at->value != FRACTION && (uint32_t)at->value != size &&
                 !nqi_is_in_date(line, at);
    return count;
}

void nqi_totals_add(stated_totals *totals, text_line *line, uint64_t board_lines, uint32_t size)
{
    const line_numbers *numbers = nqi_numbers(line);
    const text_number *const last = numbers->end;
    totals->material += board_lines ? 0 : material_in(line, size);
    if (numbers->count == 1 && numbers->at->value > 0 && mentions(line, U"more_item* ")) {
        totals->left_out += (uint32_t)numbers->at->value;
        totals->elision = nqi_doubt_about(line, 0);
        return;
    }
    stated_totals found = *totals;
    stated_total total = {.line = line->number,
                          .board_lines = board_lines,
                          .words = numbers->words,
                          .rank = ROLE_TOTAL,
                          .is_unsure = line->is_unsure,
                          .names_method = mentions(line, U"recursi* stack iterative* 递归 栈 ")};
    if (mentions(line, U"no_solution* no_valid not_exist* 无解 没有解 不存在 "))
        add_total(&found, total);
    uint32_t clause = 0, own = 0;
    for (const text_number *at = numbers->at; at < last; own = at++->end) {
        const text_number *first = at;
        for (uint32_t i = own; i < first->start; i++)
            if (is_clause_end(line->chars + i) ||
                (i && line->chars[i - 1] == '.' && line->chars[i] == ' ' && i > own + 4))
                clause = own = i + 1;
        total.value = grouped_value(line, &at);
        if (first->value < 0 || nqi_is_in_date(line, first))
            continue;
        number_role role =
            role_of(line, clause, own, first->start, at->end, totals->flags & NQ_CHECK_RUN);
        const bool heads_pair = role == ROLE_BARE && !numbers->words && first == numbers->at &&
                                at + 2 == last && !line->taken_end;
        /* The limits in a prompt, as in "Enter N (up to 12):", are neither N nor a count. */
        if (role < ROLE_TOTAL && nqi_mentions(line, 0, first->start, PROMPT_WORDS) &&
            at + 1 < last && class_of(nqi_nearest_mark(line, at->end, 1)) >= CHAR_COLON)
            continue;
        if ((role == ROLE_SIZE || heads_pair) && total.value != size && numbers->count > 1)
            return;
        if (role == ROLE_TOTAL && total.value == size &&
            (follows(line, first->start, U"", U"for of ") ||
             (at + 1 < last && nqi_mentions(line, own, first->start, U"for of 当 " SIZE_WORDS))))
            role = ROLE_SIZE;
        total.rank = role;
        total.is_distinct = nqi_mentions(
            line, own, at + 1 < last && role != ROLE_TOTAL ? at->end : at->end + 3, DISTINCT_WORDS);
        if (role == ROLE_TOTAL ||
            (role >= ROLE_VAGUE && !heads_pair && first->start >= line->taken_end &&
             (at + 1 == last || total.value != size)))
            add_total(&found, total);
    }
    *totals = found;
}

void nqi_totals_finish(stated_totals *totals, uint64_t last_board_line, uint32_t size)
{
    int best = 1;
    size_t kept = 0;
    for (const stated_total *at = totals->at; at < totals->at + totals->count; at++) {
        const bool is_last = at->line >= last_board_line;
        const bool is_serial =
            at->is_rising && (!is_last || (!at->is_heading && at->rank < ROLE_TOTAL));
        /* A bare N is the input's echo, and a 1 before the boards a serial number. */
        const bool is_weak = at->value == size || (!is_last && at->value <= 1);
        const int rank = is_serial                                  ? 0
                         : at->rank == ROLE_TOTAL                   ? 3
                         : !is_last && (at->board_lines || is_weak) ? 0
                         : is_weak || at->rank == ROLE_VAGUE        ? 1
                                                                    : 2;
        kept = rank > best ? 0 : kept;
        best = rank > best ? rank : best;
        if (rank == best)
            totals->at[kept++] = *at;
    }
    totals->count = kept;
}
