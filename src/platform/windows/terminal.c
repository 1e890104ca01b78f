/* The terminal through the Windows console's own calls, which every version of it has. The demo
 * draws on a screen buffer of its own, so the user's is found as it was left. */
#include "platform/terminal.h"
#include "platform/console.h"

#include <limits.h>
#include <windows.h>

static HANDLE keyboard, first_screen, screen;
static DWORD first_mode;
static WORD first_colors;
static uint64_t shown[SHRT_MAX + 1]; /* a digest of each line, which is drawn when that changes */
static uint32_t resizes;             /* after each, the console may have wrapped the lines anew */

static HANDLE open_console(const WCHAR *name)
{
    return CreateFileW(name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                       OPEN_EXISTING, 0, NULL);
}

bool terminal_open(canvas *c)
{
    CONSOLE_SCREEN_BUFFER_INFO info;
    keyboard = open_console(L"CONIN$");
    first_screen = open_console(L"CONOUT$");
    if (!GetConsoleMode(keyboard, &first_mode) || !GetConsoleScreenBufferInfo(first_screen, &info))
        return false;
    first_colors = info.wAttributes & 0xFF;
    screen = CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE, 0, NULL,
                                       CONSOLE_TEXTMODE_BUFFER, NULL);
    if (!SetConsoleActiveScreenBuffer(screen))
        return false;
    SetConsoleMode(screen, 0); /* or writing the last cell would scroll */
    SetConsoleCursorInfo(screen, &(CONSOLE_CURSOR_INFO){.dwSize = 1, .bVisible = FALSE});
    terminal_take_mouse(false);
    *c = (canvas){.colors = 8};
    return true;
}

void terminal_close(void)
{
    SetConsoleActiveScreenBuffer(first_screen);
    SetConsoleMode(keyboard, first_mode);
    CloseHandle(screen);
}

static SMALL_RECT window(void)
{
    CONSOLE_SCREEN_BUFFER_INFO info = {0};
    GetConsoleScreenBufferInfo(screen, &info);
    return info.srWindow;
}

void terminal_size(int *width, int *height)
{
    const SMALL_RECT seen = window();
    *width = seen.Right - seen.Left + 1;
    *height = seen.Bottom - seen.Top + 1;
}

static WORD attributes_of(terminal_style style)
{
    static const WORD colors[] = {0, 4, 2, 6, 1, 5, 3, 7}; /* red and blue change places */
    WORD front = style.foreground < 0 ? first_colors & 0xF : colors[style.foreground];
    const WORD back = style.background < 0 ? first_colors >> 4 : colors[style.background];
    /* Bold is a brighter colour here, which helps only against a dark one. */
    if (style.bold && !style.reverse && front && back != 3 && back < 7)
        front |= FOREGROUND_INTENSITY;
    /* Wine takes light grey text to mean the default background too. */
    if (front == 7 && back)
        front |= FOREGROUND_INTENSITY;
    return (WORD)(style.reverse ? front << 4 | back : back << 4 | front);
}

/* A line is written as text from its left end, so the console itself makes room for Chinese. */
static void show_line(const terminal_cell *cells, int width, COORD start)
{
    SetConsoleCursorPosition(screen, start);
    for (int x = 0; x < width;) {
        const WORD attributes = attributes_of(cells[x].style);
        WCHAR run[256];
        DWORD length = 0;
        for (; x < width && length < ARRAYSIZE(run) && attributes_of(cells[x].style) == attributes;
             x++)
            if (cells[x].character)
                run[length++] = (WCHAR)cells[x].character;
        SetConsoleTextAttribute(screen, attributes);
        WriteConsoleW(screen, run, length, &length, NULL);
    }
}

void terminal_show(const canvas *c)
{
    const SMALL_RECT seen = window();
    const terminal_cell *cells = c->cells;
    for (int y = 0; y < c->height; y++, cells += c->width) {
        uint64_t digest = (uint64_t)resizes << 32 | (uint64_t)c->height;
        for (int x = 0; x < c->width; x++)
            digest = digest * UINT64_C(0x9E3779B97F4A7C15) +
                     ((uint64_t)cells[x].character << 16 | attributes_of(cells[x].style));
        if (digest != shown[y])
            show_line(cells, c->width, (COORD){seen.Left, (SHORT)(seen.Top + y)});
        shown[y] = digest;
    }
}

void terminal_take_mouse(bool taken)
{
    SetConsoleMode(keyboard,
                   ENABLE_PROCESSED_INPUT | ENABLE_WINDOW_INPUT | ENABLE_EXTENDED_FLAGS |
                       (taken ? ENABLE_MOUSE_INPUT : first_mode & ENABLE_QUICK_EDIT_MODE));
}

static uint32_t key_of(const KEY_EVENT_RECORD *event)
{
    static const uint32_t names[][2] = {
        {VK_LEFT, INPUT_LEFT},     {VK_RIGHT, INPUT_RIGHT},    {VK_UP, INPUT_UP},
        {VK_DOWN, INPUT_DOWN},     {VK_HOME, INPUT_HOME},      {VK_END, INPUT_END},
        {VK_PRIOR, INPUT_PAGE_UP}, {VK_NEXT, INPUT_PAGE_DOWN}, {VK_ESCAPE, INPUT_ESCAPE}};
    for (size_t i = 0; i < ARRAYSIZE(names); i++)
        if (names[i][0] == event->wVirtualKeyCode)
            return names[i][1];
    if (event->wVirtualKeyCode == VK_TAB && event->dwControlKeyState & SHIFT_PRESSED)
        return INPUT_BACK_TAB;
    return event->uChar.UnicodeChar;
}

static terminal_input click_of(const MOUSE_EVENT_RECORD *event)
{
    const SMALL_RECT seen = window();
    const bool pressed = event->dwEventFlags == 0 || event->dwEventFlags == DOUBLE_CLICK;
    terminal_input input = {INPUT_NONE, event->dwMousePosition.X - seen.Left,
                            event->dwMousePosition.Y - seen.Top};
    if (pressed && event->dwButtonState & FROM_LEFT_1ST_BUTTON_PRESSED)
        input.key = INPUT_CLICK;
    else if (pressed && event->dwButtonState & RIGHTMOST_BUTTON_PRESSED)
        input.key = INPUT_RIGHT_CLICK;
    return input;
}

terminal_input terminal_read(int milliseconds)
{
    const DWORD woken = WaitForMultipleObjects(2, (HANDLE[]){console_stop_event, keyboard}, FALSE,
                                               milliseconds < 0 ? INFINITE : (DWORD)milliseconds);
    if (woken == WAIT_OBJECT_0 || woken == WAIT_TIMEOUT)
        return (terminal_input){0};

    INPUT_RECORD record;
    DWORD count;
    if (!ReadConsoleInputW(keyboard, &record, 1, &count))
        return (terminal_input){.key = INPUT_CLOSED};
    if (record.EventType == KEY_EVENT && record.Event.KeyEvent.bKeyDown)
        return (terminal_input){.key = key_of(&record.Event.KeyEvent)};
    if (record.EventType == MOUSE_EVENT)
        return click_of(&record.Event.MouseEvent);
    if (record.EventType == WINDOW_BUFFER_SIZE_EVENT)
        resizes++;
    return (terminal_input){0};
}
