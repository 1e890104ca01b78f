/* Text on a grid of cells. */
#include "base/utf8.h"
#include "demo/cells/view.h"

static void put(area a, int x, int y, ink with, uint32_t character)
{
    const canvas *c = a.canvas;
    const int16_t *colors = c->colors == 256 ? with.rich : c->colors ? with.basic : INK_PLAIN.basic;
    const terminal_style style = {colors[0], colors[1], with.bold, with.stands_out && !c->colors};
    c->cells[(a.y + y) * c->width + a.x + x] = (terminal_cell){character, style};
}

area area_part(area whole, int x, int y, int width, int height)
{
    return (area){whole.canvas, whole.x + x, whole.y + y, lesser(width, whole.width - x),
                  lesser(height, whole.height - y)};
}

area area_from(area whole, int x, int y)
{
    return area_part(whole, x, y, whole.width, whole.height);
}

void area_fill(area a, ink with, char character)
{
    for (int y = 0; y < a.height; y++)
        for (int x = 0; x < a.width; x++)
            put(a, x, y, with, (uint32_t)character);
}

int area_text(area a, int x, int y, ink with, const char *text)
{
    uint32_t character;
    for (size_t length; *text && (length = utf8_decode(text, &character)); text += length) {
        const int width = (int)character_width(character);
        if (a.canvas->ascii && strncmp(text, QUEEN, length) == 0)
            character = 'Q';
        for (int i = 0; i < width && x >= 0 && x + width <= a.width && y >= 0 && y < a.height; i++)
            put(a, x + i, y, with, i ? 0 : character);
        x += width;
    }
    return x;
}

/* The bytes of a text that go on one line: it may break after a space or a Chinese character. */
static size_t line_length(const char *text, int room)
{
    size_t used = 0, last_break = 0;
    uint32_t character;
    for (size_t length; text[used] && (length = utf8_decode(text + used, &character));) {
        room -= (int)character_width(character);
        if (room < 0 && character != ' ')
            return last_break ? last_break : used ? used : length;
        used += length;
        if (character == ' ' || character_width(character) == 2)
            last_break = used;
    }
    return strlen(text);
}

int area_paragraph(area a, int y, ink with, const char *text)
{
    for (size_t length; *text; text += length) {
        length = line_length(text, a.width);
        area_print(a, 0, y++, with, "%.*s", (int)length, text);
    }
    return y;
}
