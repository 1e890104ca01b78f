/* From a callback's bytes to lines, within the limits on a text file; and refusals. */
#include "base/utf8.h"
#include "lib/read/read.h"
#include "platform/encoding.h"

#include <stdio.h>
#include <string.h>

enum {
    LOOKAHEAD = 64, /* bytes: enough for any character, escape or colour code */
    MOST_NULS = 64, /* a C program may print a few by mistake, but not one byte in four */
    PLAIN_LETTER = 2,
    INVISIBLE = 0,
    ESCAPED_QUOTE = U'″' /* a quote that is a square's symbol must not separate squares */
};

#define TEN(kind) kind, kind, kind, kind, kind, kind, kind, kind, kind, kind
#define ALPHABET(kind) TEN(kind), TEN(kind), kind, kind, kind, kind, kind, kind
/* clang-format off */
const uint8_t nqi_ascii_classes[128] = {
    [0] = CHAR_SPACE, [' '] = CHAR_SPACE, ['\t'] = CHAR_SPACE, [','] = CHAR_COMMA, ['|'] = CHAR_BAR,
    ['"'] = CHAR_QUOTE, ['\''] = CHAR_QUOTE, [':'] = CHAR_COLON, [';'] = CHAR_COLON,
    [TAKEN] = CHAR_COLON,
    ['('] = CHAR_OPEN, ['['] = CHAR_OPEN, ['{'] = CHAR_OPEN,
    [')'] = CHAR_CLOSE, [']'] = CHAR_CLOSE, ['}'] = CHAR_CLOSE,
    ['0'] = TEN(CHAR_DIGIT), ['A'] = ALPHABET(CHAR_LETTER), ['a'] = ALPHABET(CHAR_LETTER)};

/* What needs no care: printable ASCII, but for brackets, the double quote and the backslash. */
static const uint8_t PLAIN[256] = {
    [' '] = 1, 1, ['#'] = 1, 1, 1, 1, 1, ['*'] = TEN(1), TEN(1), 1, 1, 1, ALPHABET(PLAIN_LETTER),
    ['^'] = 1, 1, 1, ALPHABET(PLAIN_LETTER), ['|'] = 1, ['~'] = 1};
/* clang-format on */

nq_status nq_reader_new(const char *encoding, nq_read_fn on_read, void *context, nq_reader **reader)
{
    void *converter = NULL;
    const nq_status status = encoding ? nqi_converter_new(encoding, &converter) : NQ_OK;
    *reader = status == NQ_OK ? calloc(1, sizeof **reader) : NULL;
    if (!*reader) {
        nqi_converter_free(converter);
        return status == NQ_OK ? NQ_ERROR_MEMORY : status;
    }
    (*reader)->on_read = on_read;
    (*reader)->context = context;
    (*reader)->converter = converter;
    return NQ_OK;
}

void nq_reader_free(nq_reader *reader)
{
    if (reader) {
        nqi_converter_free(reader->converter);
        free(reader->bytes);
    }
    free(reader);
}

void nq_reader_set_recogniser(nq_reader *reader, nq_recognise_fn recognise)
{
    reader->recognise = reader->converter ? NULL : recognise;
}

void nq_reader_set_guessed(nq_reader *reader)
{
    reader->is_guessed = true;
}

const nq_fault *nq_reader_refusal(const nq_reader *reader)
{
    return &reader->refusal;
}

const nq_diagnosis *nq_reader_diagnosis(const nq_reader *reader)
{
    return &reader->diagnosis;
}

const uint64_t *nq_reader_board(const nq_reader *reader)
{
    return reader->board;
}

void *nqi_with_room(nq_reader *reader, void *items, size_t *capacity, size_t wanted,
                    size_t item_size)
{
    const size_t larger = wanted > *capacity / 2 * 3 ? wanted + 16 : *capacity / 2 * 3;
    void *grown = larger < SIZE_MAX / item_size ? realloc(items, larger * item_size) : NULL;
    if (grown)
        *capacity = larger;
    else
        reader->status = NQ_ERROR_MEMORY;
    return grown ? grown : items;
}

/* ---- Refusals -------------------------------------------------------------------------------- */

bool nqi_refuse(nq_reader *reader, nq_fault why)
{
    if (reader->status == NQ_OK) {
        reader->status = NQ_ERROR_INPUT;
        reader->refusal = why;
    }
    return false;
}

nq_fault nqi_boardless(const nq_reader *reader)
{
    const uint64_t line = reader->unsure_line;
    nq_fault why = {.reason = line ? NQ_REASON_NOT_TEXT : NQ_REASON_NO_BOARD, .line = line};
    snprintf(why.text, sizeof why.text, "%s", reader->kind ? reader->kind : "");
    return why;
}

nq_fault nqi_quoting(nq_reason reason, uint64_t line, const uint32_t *chars, size_t length)
{
    nq_fault fault = {.reason = reason, .line = line};
    for (size_t i = 0, used = 0; i < length && used + 4 < sizeof fault.text; i++) {
        const uint32_t value = chars[i];
        uint32_t following = value < 0x80 ? 0 : value < 0x800 ? 1 : value < 0x10000 ? 2 : 3;
        const uint32_t lead = following ? 0xFF80U >> following : 0;
        fault.text[used++] = (char)(lead | value >> 6 * following);
        while (following-- > 0)
            fault.text[used++] = (char)(0x80 | (value >> 6 * following & 0x3F));
    }
    return fault;
}

nq_fault nqi_doubt_about(const text_line *line, uint32_t start)
{
    if (line->is_unsure)
        return (nq_fault){.reason = NQ_REASON_NOT_TEXT, .line = line->number};
    uint32_t end = line->length, bytes = 0, shown[NQ_FAULT_TEXT_SIZE], count = 0;
    start = skip_spaces(line, has_tokens(line, start) ? start : 0);
    while (start < end && class_of(line->chars[end - 1]) == CHAR_SPACE)
        end--;
    for (; start < end && bytes + sizeof "..." + 8 < NQ_FAULT_TEXT_SIZE; start++) {
        const uint32_t character = line->chars[start];
        if (character == TAKEN && count && shown[count - 1] == U'…')
            continue;
        shown[count++] = character == '\t' ? ' ' : character == TAKEN ? U'…' : character;
        bytes += character < 0x80 && character != TAKEN ? 1 : character < 0x10000 ? 3 : 4;
    }
    for (int dots = start < end ? 3 : 0; dots > 0; dots--)
        shown[count++] = '.';
    return nqi_quoting(NQ_REASON_UNJUDGED, line->number, shown, count);
}

/* Files that people hand in by mistake, by how they begin or by a phrase that gives them away. An
 * error message quotes source code, so it is looked for first. */
static const struct {
    const char *kind;
    const char *signs[10]; /* ^ stands for the start */
} KINDS[] = {
    {"picture", {"PNG\r\n\x1A", "^GIF8", "<svg"}},
    {"document", {"^%PDF", "^PK\3\4", "^{\\rtf", "<html"}},
    {"program", {"^\177ELF", "^MZ"}},
    {"error",
     {"Traceback (most recent call", "Exception in thread", "Segmentation fault",
      "eError: ", "xError: ", ": error", "command not found"}},
    {"source", {"#include", "static void main", "def ", "console.log", "fn main", "func main"}},
    {"empty_lists", {"[], []", "[],[]", "[]\n[]", "[]\r\n[]"}},
    {"dimacs", {"^p cnf ", "\np cnf "}},
    {"minizinc", {"solve satisfy", "array2d("}},
    {"asp", {"#const "}}};

static const char *file_kind(const char *start, size_t length)
{
    for (size_t i = 0; i < sizeof KINDS / sizeof *KINDS; i++)
        for (const char *const *sign = KINDS[i].signs; *sign; sign++)
            if (**sign == '^' ? strstr(start, *sign + 1) == start : strstr(start, *sign) != NULL)
                return KINDS[i].kind;
    if (length > 10 && (!memcmp(start + 6, "JFIF", 4) || !memcmp(start + 6, "Exif", 4)))
        return "picture";
    if ((!strncmp(start, "n = ", 4) || !strncmp(start, "n=", 2)) && strchr(start, ';'))
        return "minizinc";
    if ((strstr(start, ").\n") || strstr(start, ").\r\n")) && !strstr(start, " ("))
        return "asp";
    if (strspn(start, " \t\r\n") == length)
        return "empty";
    return strspn(start, "0123456789 ,\t\r\n") == length ? "numbers" : NULL;
}

/* ---- Lines ----------------------------------------------------------------------------------- */

/* Adds a block of the file to the text, but for a character that the block ends within. */
static void read_block(nq_reader *reader)
{
    char *const raw = reader->raw, *const end = reader->bytes + reader->end;
    size_t length = reader->raw_length, more = 1;
    for (; more && length < SAMPLE_BYTES; length += more)
        if (!reader->on_read(raw + length, SAMPLE_BYTES - length, &more, reader->context)) {
            reader->status = NQ_STOPPED;
            length = more = 0;
        }
    raw[length] = '\0';
    reader->ended = !more;
    size_t left = reader->recognise ? length - utf8_length(raw, length) : 0;
    if (left >= (more ? LONGEST_CHARACTER : 1)) {
        char name[NQ_ENCODING_NAME_SIZE] = "";
        reader->recognise(raw, length, name);
        reader->recognise = NULL;
        reader->is_guessed |= strncmp(name, "UTF-", 4) != 0;
        if (nqi_converter_new(name, &reader->converter) == NQ_ERROR_MEMORY)
            reader->status = NQ_ERROR_MEMORY;
        left = 0;
    }
    if (reader->converter) {
        left = length;
        reader->end += (size_t)(nqi_convert(reader->converter, raw, &left, !more, end) - end);
    } else {
        memcpy(end, raw, length - left);
        reader->end += length - left;
    }
    reader->bytes[reader->end] = '\0';
    memmove(raw, raw + length - left, reader->raw_length = left);
}

void nqi_hold(nq_reader *reader, size_t length)
{
    const bool is_start = !reader->bytes;
    while (!reader->ended && reader->end < length && reader->status == NQ_OK &&
           MAKE_ROOM(reader, reader->bytes, reader->capacity,
                     reader->end + (size_t)LONGEST_CHARACTER * SAMPLE_BYTES + 1))
        read_block(reader);
    if (is_start && reader->bytes)
        reader->kind = file_kind(reader->bytes, reader->end);
}

/* How many bytes can be taken, each with LOOKAHEAD after it or the end of the file. */
static size_t bytes_ready(nq_reader *reader)
{
    bookmark *place = &reader->place;
    if (!place->until && !reader->ended && reader->end - place->at <= LOOKAHEAD) {
        reader->end -= place->at;
        memmove(reader->bytes, reader->bytes + place->at, reader->end);
        place->at = 0;
        nqi_hold(reader, SAMPLE_BYTES);
    }
    size_t end = reader->ended ? reader->end : reader->end - LOOKAHEAD;
    end = place->until && place->until < end ? place->until : end;
    return reader->status == NQ_OK && place->at < end ? end - place->at : 0;
}

static uint32_t plain_form(uint32_t character)
{
    if (character >= U'！' && character <= U'～')
        return character - U'！' + '!';
    if (character == 0x3000 || character == 0xA0 || character == 0x202F ||
        (character >= 0x2000 && character <= 0x200A) || character == '\f' || character == '\v')
        return ' ';
    if (character == 0xFEFF || character == 0xFE0E || character == 0xFE0F || character == '\a' ||
        (character >= 0x200B && character <= 0x200F) || character == 0x1A || character == TAKEN)
        return INVISIBLE;
    static const uint32_t fancy[] = U"、│┃║【】⟨⟩“”‘’−", plain[] = U",|||[]()\"\"''-";
    for (size_t i = 0; character >= 0x80 && i + 1 < sizeof fancy / sizeof *fancy; i++)
        if (character == fancy[i])
            return plain[i];
    return character;
}

/* Reads one of JSON's escapes, and returns its length, or 0 if this is none. */
static size_t read_escape(const char *text, uint32_t *character)
{
    if (text[1] == 'u' && strspn(text + 2, "0123456789abcdefABCDEF") >= 4) {
        const char digits[] = {text[2], text[3], text[4], text[5], '\0'};
        const uint32_t unit = (uint32_t)strtoul(digits, NULL, 16);
        /* The second half of a surrogate pair is enough to tell two symbols apart. */
        *character = unit >> 10 == 0x36 ? INVISIBLE : unit >> 10 == 0x37 ? unit + 0x11800 : unit;
        *character = *character < ' ' ? INVISIBLE : *character;
        return 6;
    }
    if (text[1] != '\\' && text[1] != '"' && text[1] != 'n')
        return 0;
    *character = text[1] == '"' ? ESCAPED_QUOTE : text[1] == 'n' ? ';' : '\\';
    return 2;
}

/* Takes anything but a printable character of ASCII that stands for itself. */
static uint32_t take_unusual(nq_reader *reader)
{
    bookmark *place = &reader->place;
    const char *text = reader->bytes + place->at;
    uint32_t character = INVISIBLE;
    size_t length = 0;
    if (text[0] == '\r') {
        character = text[1] == '\n' || (text[1] == '\r' && text[2] == '\n') ? INVISIBLE : '\n';
        length = 1;
    } else if (text[0] == '\033' && text[1] == '[') {
        length = 2 + strspn(text + 2, "0123456789;?");
        length += text[length] >= '@';
    } else if (text[0] == '\\' && place->quoted) {
        length = read_escape(text, &character);
    }
    if (!length && (!text[0] || !(length = utf8_decode(text, &character)))) {
        if (!text[0] && (++place->nuls > MOST_NULS || place->nuls > reader->end / 4)) {
            reader->unsure_line = place->lines + 1;
            nqi_refuse(reader, nqi_boardless(reader));
        }
        character = NOT_A_CHARACTER;
        length = 1;
    }
    place->at += length;
    /* No wrong guess at an encoding gives these words and signs, which Chinese programs print. */
    if (character >= 0x80) {
        reader->is_guessed = reader->is_guessed && !is_among(U"皇后解种个第请输□○●★☆", character);
        reader->line.is_unsure |= reader->is_guessed || character == NOT_A_CHARACTER;
        reader->line.has_words |= is_of_word(character);
    }
    return plain_form(character);
}

/* Whether the line ends inside a list in brackets, and the next begins with more of it: a number,
 * a truth value, or one character in quotes. */
static bool list_goes_on(const nq_reader *reader)
{
    const char *next = reader->bytes + reader->place.at;
    next += strspn(next, " \t");
    const unsigned char first = (unsigned char)*next;
    uint32_t square;
    if (class_of(first) == CHAR_QUOTE)
        return next[1] && next[1 + utf8_decode(next + 1, &square)] == *next;
    return is_digit(first) || first == '-' || class_of(first) == CHAR_CLOSE ||
           (lower_case(first) == 't' && strncmp(next + 1, "rue", 3) == 0) ||
           (lower_case(first) == 'f' && strncmp(next + 1, "alse", 4) == 0);
}

/* Follows the line from `at` to `end`, to know whether it is in a list that may be wrapped. */
static void follow_list(bookmark *place, const uint32_t *at, const uint32_t *end)
{
    for (const uint32_t *token = at; token < end; token = at) {
        const char_class kind = class_of(*at++);
        const uint32_t first = lower_case(*token);
        while (kind < CHAR_SPACE && at < end && !is_separator(*at))
            at++;
        if (kind > CHAR_COMMA)
            place->in_list = kind == CHAR_OPEN || (place->in_list && kind == CHAR_QUOTE);
        else if (at > token + 1)
            place->in_list &= is_digit(first) || (first == '-' && is_digit(token[1])) ||
                              (at <= token + 5 && (first == 't' || first == 'f'));
    }
}

/* Follows brackets and quotes, and returns whether the line is to be cut after this separator. */
static bool ends_piece(nq_reader *reader, const uint32_t *last, uint32_t length)
{
    bookmark *place = &reader->place;
    const char_class kind = class_of(*last);
    place->quoted |= *last == '"' && place->depth;
    place->depth -= kind == CHAR_CLOSE && place->depth;
    if (kind == CHAR_OPEN && ++place->depth > NQ_MAX_NESTING)
        return !nqi_refuse(reader, fault_of(NQ_REASON_DEEP_NESTING, place->lines + 1, 0, 0));
    if (length < CUT_AT_BRACKET || kind == CHAR_CLOSE)
        return length >= CUT_AT_BRACKET;
    return length >= (kind == CHAR_COMMA && class_of(last[-1]) == CHAR_QUOTE ? CUT_AFTER_STRING
                      : kind == CHAR_SPACE                                   ? CUT_AT_SPACE
                                                                             : CUT_ANYWHERE);
}

/* Takes plain characters while the line is too short to be cut. */
static inline void take_plain(nq_reader *reader, size_t ready)
{
    text_line *line = &reader->line;
    const unsigned char *const from = (const unsigned char *)reader->bytes + reader->place.at;
    const size_t room = line->length < CUT_AT_BRACKET ? CUT_AT_BRACKET - line->length : 0;
    const size_t most = ready < room ? ready : room;
    uint32_t *const to = line->chars + line->length;
    size_t count = 0;
    unsigned shared = 0; /* by any two neighbours */
    for (unsigned kind = PLAIN[*from], next; kind && count < most; kind = next) {
        to[count] = from[count];
        next = PLAIN[from[++count]];
        shared |= kind & next;
    }
    line->has_words |= shared >= PLAIN_LETTER;
    line->length += (uint32_t)count;
    reader->place.at += count;
}

/* Takes characters up to a newline, or up to where a long line is cut, and returns the last of
 * them; or 0 if the bytes end first. */
static uint32_t take_characters(nq_reader *reader)
{
    text_line *line = &reader->line;
    uint32_t token_start = 0; /* known only once the line is long */
    for (size_t ready; (ready = bytes_ready(reader));) {
        const size_t end = reader->place.at + ready;
        for (take_plain(reader, ready); reader->place.at < end;
             take_plain(reader, end > reader->place.at ? end - reader->place.at : 0)) {
            uint32_t character = (unsigned char)reader->bytes[reader->place.at];
            if ((character - ' ' < 0x5F && character != '\\') || character == '\n')
                reader->place.at++;
            else if ((character = take_unusual(reader)) == INVISIBLE)
                continue;
            if (character == '\n')
                return character;
            line->chars[line->length++] = character;
            if (is_separator(character)) {
                token_start = line->length;
                if (ends_piece(reader, line->chars + line->length - 1, line->length))
                    return character;
            } else if (line->length - token_start > NQ_MAX_TOKEN) {
                for (uint32_t at = token_start; at < line->length; at++)
                    token_start = is_separator(line->chars[at]) ? at + 1 : token_start;
                if (line->length - token_start > NQ_MAX_TOKEN)
                    return nqi_refuse(reader, fault_of(NQ_REASON_LONG_TOKEN, line->number, 0, 0));
            }
        }
    }
    return 0;
}

bool nqi_next_line(nq_reader *reader)
{
    text_line *line = &reader->line;
    bookmark *place = &reader->place;
    uint32_t last = ' ';
    line->number = place->lines + 1;
    line->length = line->taken_end = 0;
    line->has_words = line->is_unsure = line->has_numbers = false;
    for (bool goes_on = true; goes_on;) {
        const uint32_t start = line->length;
        last = take_characters(reader);
        place->lines += last == '\n';
        place->quoted &= last != '\n';
        if (place->depth)
            follow_list(place, line->chars + start, line->chars + line->length);
        goes_on = last == '\n' && place->depth && place->in_list && list_goes_on(reader);
        if (goes_on)
            line->chars[line->length++] = last = ' ';
        goes_on &= line->length < CUT_AT_SPACE;
    }
    line->chars[line->length] = 0;
    line->unfinished = !last;
    line->continues = last && last != '\n';
    place->in_list &= line->continues && place->depth;
    /* A label may leave a bracket open; only a run of nothing else counts on. */
    if (last == '\n' && place->depth && has_tokens(line, 0))
        place->depth = 0;
    if (line->is_unsure && !reader->unsure_line)
        reader->unsure_line = line->number;
    return reader->status == NQ_OK &&
           (last || (line->length && reader->ended && place->at == reader->end));
}
