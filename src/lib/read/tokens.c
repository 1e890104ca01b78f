/* Numbers and words in a line, and polls of what is frequent in a file. */
#include "lib/read/read.h"

enum { LONGEST_PHRASE = 160 };

#define NUMERALS U"零一二三四五六七八九十百千" /* they vary from label to label, as digits do */

/* Reads 3, -1, 3.0, NumPy's 1.20e+01 or a fraction. The dots of 2.4.1.3 only part numbers. */
static inline int32_t read_number(const uint32_t *chars, uint32_t *at)
{
    const uint32_t start = *at;
    const int32_t sign = chars[start] == '-' ? -1 : 1;
    *at += sign < 0;
    uint64_t value = read_digits(chars, at);
    if (chars[*at] != '.' && lower_case(chars[*at]) != 'e')
        return (int32_t)value * sign;
    const uint32_t *decimal = chars + *at + 1;
    uint32_t decimals = 0, exponent = 0;
    if (chars[*at] == '.')
        while (is_digit(decimal[decimals]))
            decimals++;
    if ((decimals && decimal[decimals] == '.' && is_digit(decimal[decimals + 1])) ||
        (start > 1 && chars[start - 1] == '.' && is_digit(chars[start - 2])))
        decimals = 0;
    uint32_t next = *at + decimals + 2; /* "1.2 4 1 3" is a serial number and a list */
    if (decimals && value && !start && decimal[decimals] == ' ' && is_digit(chars[next]) &&
        (read_digits(chars, &next), chars[next] == ' '))
        decimals = 0;
    *at += decimals ? decimals + 1 : 0;
    if (lower_case(chars[*at]) == 'e' && (chars[*at + 1] == '+' || chars[*at + 1] == '-') &&
        is_digit(chars[*at + 2])) {
        *at += 2;
        exponent = chars[*at - 1] == '-' ? INT32_MAX : 0;
        exponent |= read_digits(chars, at);
    }
    bool whole = exponent < 10;
    for (uint32_t i = 0; whole && (i < exponent || i < decimals); i++) {
        const uint32_t digit = i < decimals ? decimal[i] - '0' : 0;
        value = i < exponent ? value * 10 + digit : value;
        whole = i < exponent ? value <= INT32_MAX : digit == 0;
    }
    return whole ? (int32_t)value * sign : FRACTION;
}

const line_numbers *nqi_numbers(text_line *line)
{
    line_numbers *numbers = &line->numbers;
    if (line->has_numbers)
        return numbers;
    uint32_t count = 0, words = 0;
    text_number next = {.soft = true};
    for (uint32_t at = 0; at < line->length;) {
        const uint32_t character = line->chars[at];
        const char_class kind = class_of(character);
        if (kind == CHAR_SPACE || kind == CHAR_QUOTE) {
            at++;
            continue;
        }
        const bool may_be_void =
            kind == CHAR_LETTER && (lower_case(character) == 'n' || lower_case(character) == 'u');
        const uint32_t void_length =
            may_be_void ? nqi_word_at(line, at, U"none null nil nan undefined ") : 0;
        if (kind == CHAR_DIGIT || void_length ||
            (character == '-' && is_digit(line->chars[at + 1]) &&
             (at == 0 || is_separator(line->chars[at - 1])))) {
            next.start = at;
            next.value = void_length ? NO_NUMBER : read_number(line->chars, &at);
            next.end = at += void_length;
            numbers->at[count++] = next;
            next = (text_number){.soft = true};
            continue;
        }
        at++;
        next.joint = hash_more(next.joint, lower_case(character));
        next.soft = next.soft && (kind == CHAR_COMMA || kind == CHAR_BAR);
        if (kind == CHAR_LETTER || character == '#' ||
            (character >= 0x80 && !(is_of_word(character) && is_among(NUMERALS, character))))
            words = hash_more(words, lower_case(character));
    }
    numbers->count = count;
    numbers->end = numbers->at + count;
    numbers->words = words;
    numbers->soft_tail = next.soft;
    line->has_numbers = true;
    return numbers;
}

bool nqi_is_in_date(const text_line *line, const text_number *number)
{
    const uint32_t *start = line->chars + number->start, *end = line->chars + number->end;
    const uint32_t after = *end && is_digit(end[1]) ? *end : 0,
                   before = number->start > 1 && is_digit(start[-2]) ? start[-1] : 0;
    const bool is_clock =
        end - start == 2 &&
        (before == ':' || (after == ':' && is_digit(end[2]) && !is_digit(end[3])));
    return is_clock || after == '/' || before == '/' || after == '-' || before == '-' ||
           after == '.' || before == '.' || *end == U'年';
}

uint32_t nqi_square_start(const text_line *line, const text_number *rank, uint32_t size)
{
    const uint32_t *chars = line->chars, file = rank->start ? chars[rank->start - 1] : 0;
    uint32_t start = rank->start - 1;
    if (!is_letter(file) || rank->value < 0 ||
        ((file == 'Q' || file == 'N') && file - 'A' >= size) ||
        (is_letter(chars[rank->end]) && !is_digit(chars[rank->end + 1])))
        return rank->end;
    start -= start && is_queen_sign(chars[start - 1]);
    const uint32_t before = start ? chars[start - 1] : 0;
    return is_letter(before) || (is_digit(before) && lower_case(file) == 'x') ? rank->end : start;
}

uint32_t nqi_nearest_mark(const text_line *line, uint32_t at, int step)
{
    while (at < line->length &&
           (class_of(line->chars[at]) == CHAR_SPACE || class_of(line->chars[at]) == CHAR_QUOTE))
        at += (uint32_t)step;
    return at < line->length ? line->chars[at] : 0;
}

uint32_t nqi_word_at(const text_line *line, uint32_t at, const uint32_t *words)
{
    const uint32_t *chars = line->chars + at;
    if (at && is_letter(chars[0]) && is_letter(chars[-1]))
        return 0;
    for (const uint32_t *word = words; *word; word++) {
        uint32_t length = 0;
        for (; *word != ' ' && *word != '*' &&
               (*word == '_' ? ' ' : *word) == lower_case(chars[length]);
             word++)
            length++;
        while (*word == '*' && is_letter(chars[length]))
            length++;
        if ((*word == ' ' || *word == '*') && (!is_letter(*chars) || !is_letter(chars[length])))
            return length;
        while (*word != ' ')
            word++;
    }
    return 0;
}

bool nqi_mentions(const text_line *line, uint32_t start, uint32_t end, const uint32_t *words)
{
    for (uint32_t at = start; at < end && at < start + LONGEST_PHRASE; at++)
        if (class_of(line->chars[at]) < CHAR_DIGIT && nqi_word_at(line, at, words))
            return true;
    return false;
}

/* When the candidates are too many the last gives way, and its votes go to the newcomer, so that
 * nothing frequent can be crowded out (Metwally's Space-Saving). */
void nqi_vote(vote_poll *poll, uint32_t first, uint32_t second, uint64_t votes)
{
    struct candidate *all = poll->at;
    size_t at = 0;
    while (at < poll->count && (all[at].first != first || all[at].second != second))
        at++;
    if (at == CANDIDATES)
        at--;
    else if (at == poll->count)
        poll->count++;
    const struct candidate voted = {first, second, all[at].votes + votes};
    for (; at > 0 && all[at - 1].votes < voted.votes; at--)
        all[at] = all[at - 1];
    all[at] = voted;
}
