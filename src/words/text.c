/* Translations, formatted text, a user's text made safe, and lengths of time. */
#include "words/text.h"
#include "base/utf8.h"

static const struct {
    const char *english, *chinese;
} translations[] = {
#include "zh_CN.inc"
};

static language current = LANGUAGE_ENGLISH;

language language_set(language chosen)
{
    const language before = current;
    current = chosen;
    return before;
}

language language_get(void)
{
    return current;
}

const char *translate(const char *english)
{
    if (current == LANGUAGE_ENGLISH)
        return english;
    for (size_t i = 0; i < sizeof translations / sizeof *translations; i++)
        if (translations[i].english[0] == english[0] && translations[i].chinese[0] &&
            strcmp(translations[i].english, english) == 0)
            return translations[i].chinese;
    return english;
}

short_text worded(const char *format, ...)
{
    short_text out;
    va_list values;
    va_start(values, format);
    vsnprintf(out.text, sizeof out.text, format, values);
    va_end(values);
    return out;
}

/* C0 and C1 controls, and the marks that reorder the text around them. */
static bool is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
           (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

short_text printable(const char *text)
{
    short_text safe = {{0}};
    size_t used = 0;
    while (*text && used + sizeof "\\xNN..." <= sizeof safe.text) {
        uint32_t character;
        const size_t length = utf8_decode(text, &character);
        if (length && !is_control(character)) {
            memcpy(safe.text + used, text, length);
            used += length;
            text += length;
        } else {
            used += (size_t)sprintf(safe.text + used, "\\x%02X", (unsigned char)*text++);
        }
    }
    if (*text)
        memcpy(safe.text + used, "...", sizeof "...");
    return safe;
}

int text_width(const char *text)
{
    int width = 0;
    uint32_t character;
    for (size_t length; *text && (length = utf8_decode(text, &character)); text += length)
        width += (int)character_width(character);
    return width;
}

short_text columns_text(const uint32_t *columns, uint32_t size, uint32_t base)
{
    short_text list = {""};
    for (uint32_t row = 0; row < size; row++)
        list = worded(columns[row] == NQ_NONE ? "%s%s-" : "%s%s%u", list.text, row ? " " : "",
                      columns[row] + base);
    return list;
}

short_text duration_text(double seconds)
{
    enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, YEAR = 365 * DAY + 6 * HOUR };
    const unsigned whole = seconds < 2.0 * DAY ? (unsigned)(seconds + 0.5) : 2 * DAY;
    if (seconds < 10)
        return worded(_("%.2g s"), seconds);
    if (whole < MINUTE)
        return worded(_("%u s"), whole);
    if (whole < HOUR)
        return worded(_("%u min %u s"), whole / MINUTE, whole % MINUTE);
    if (whole < 2 * DAY)
        return worded(_("%u h %u min"), whole / HOUR, whole % HOUR / MINUTE);
    if (seconds < 2.0 * YEAR)
        return worded(_("%.1f days"), seconds / DAY);
    return worded(_("%.1f years"), seconds / YEAR);
}
