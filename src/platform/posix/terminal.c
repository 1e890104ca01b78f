/* The terminal through ncursesw, which also looks after resizing and Ctrl-Z. */
#include "platform/terminal.h"
#include "platform/console.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

enum { MOST_PAIRS = 64, ESCAPE_MILLISECONDS = 20 };

static SCREEN *screen;
static FILE *keyboard;
static terminal_style pairs[MOST_PAIRS] = {{DEFAULT_COLOR, DEFAULT_COLOR, false, false}};
static short pair_count = 1;

static bool try_utf8_locale(const char *name)
{
    return setlocale(LC_CTYPE, name) && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

/* Curses writes Chinese only under a UTF-8 locale, so one is always chosen. Returns whether the
 * user's own is UTF-8, going by its name if it is not installed. */
static bool choose_locale(void)
{
    if (try_utf8_locale(""))
        return true;
    if (!try_utf8_locale("C.UTF-8") && !try_utf8_locale("en_US.UTF-8"))
        return false;
    const char *name = console_locale("LC_CTYPE", "");
    return strcasestr(name, "utf-8") || strcasestr(name, "utf8");
}

bool terminal_open(canvas *c)
{
    c->ascii = !choose_locale();
    keyboard = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r"); /* --board - takes stdin */
    screen = keyboard ? newterm(NULL, stdout, keyboard) : NULL;
    if (!screen || !tigetstr("cup")) {
        terminal_close();
        return false;
    }
    cbreak();
    noecho();
    nonl();
    keypad(stdscr, TRUE);
    /* tmux and PuTTY send these even where TERM says xterm. */
    define_key("\033[1~", KEY_HOME);
    define_key("\033[4~", KEY_END);
    nodelay(stdscr, TRUE);
    set_escdelay(ESCAPE_MILLISECONDS);
    mouseinterval(0);
    curs_set(0);
    c->colors = 0;
    if (has_colors() && start_color() == OK && use_default_colors() == OK && COLORS >= 8)
        c->colors = COLORS == 256 ? 256 : 8; /* with more, the numbers mean other colours */
    return true;
}

void terminal_close(void)
{
    if (screen) {
        endwin();
        delscreen(screen);
    }
    if (keyboard && keyboard != stdin)
        fclose(keyboard);
}

void terminal_size(int *width, int *height)
{
    getmaxyx(stdscr, *height, *width);
}

static short pair_for(terminal_style style)
{
    for (short pair = 0; pair < pair_count; pair++)
        if (pairs[pair].foreground == style.foreground &&
            pairs[pair].background == style.background)
            return pair;
    if (pair_count == MOST_PAIRS)
        return 0;
    pairs[pair_count] = style;
    init_pair(pair_count, style.foreground, style.background);
    return pair_count++;
}

void terminal_show(const canvas *c)
{
    for (int i = 0; i < c->width * c->height; i++) {
        const terminal_style style = c->cells[i].style;
        if (!c->cells[i].character)
            continue;
        cchar_t wide;
        setcchar(&wide, (wchar_t[]){(wchar_t)c->cells[i].character, 0},
                 (style.bold ? A_BOLD : 0) | (style.reverse ? A_REVERSE : 0), pair_for(style),
                 NULL);
        mvadd_wch(i / c->width, i % c->width, &wide);
    }
    refresh();
}

void terminal_take_mouse(bool taken)
{
    mousemask(taken ? BUTTON1_PRESSED | BUTTON3_PRESSED : 0, NULL);
}

static terminal_input read_mouse(void)
{
    MEVENT event;
    if (getmouse(&event) != OK || !(event.bstate & (BUTTON1_PRESSED | BUTTON3_PRESSED)))
        return (terminal_input){0};
    return (terminal_input){event.bstate & BUTTON1_PRESSED ? INPUT_CLICK : INPUT_RIGHT_CLICK,
                            event.x, event.y};
}

static bool read_waiting(terminal_input *input)
{
    static const uint32_t names[][2] = {
        {KEY_LEFT, INPUT_LEFT},     {KEY_RIGHT, INPUT_RIGHT},    {KEY_UP, INPUT_UP},
        {KEY_DOWN, INPUT_DOWN},     {KEY_HOME, INPUT_HOME},      {KEY_END, INPUT_END},
        {KEY_BTAB, INPUT_BACK_TAB}, {KEY_ENTER, INPUT_ENTER},    {KEY_BACKSPACE, INPUT_BACKSPACE},
        {KEY_PPAGE, INPUT_PAGE_UP}, {KEY_NPAGE, INPUT_PAGE_DOWN}};
    wint_t code;
    const int kind = get_wch(&code);
    if (kind == OK)
        input->key = code == 0x7F ? INPUT_BACKSPACE : code == '\n' ? INPUT_ENTER : (uint32_t)code;
    if (kind == KEY_CODE_YES && code == KEY_MOUSE)
        *input = read_mouse();
    for (size_t i = 0; kind == KEY_CODE_YES && i < sizeof names / sizeof *names; i++)
        if (names[i][0] == (uint32_t)code)
            input->key = names[i][1];
    return kind != ERR;
}

terminal_input terminal_read(int milliseconds)
{
    /* Signals are let in only during the wait, or one that came just before it would be missed. */
    sigset_t held, usual;
    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    sigaddset(&held, SIGWINCH);
    sigprocmask(SIG_BLOCK, &held, &usual);

    terminal_input input = {0};
    if (!read_waiting(&input) && !console_stop_status()) {
        const int descriptor = fileno(keyboard);
        const struct timespec wait = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
        fd_set readable;
        FD_ZERO(&readable);
        FD_SET(descriptor, &readable);
        pselect(descriptor + 1, &readable, NULL, NULL, milliseconds < 0 ? NULL : &wait, &usual);
        if (!read_waiting(&input) && !isatty(descriptor))
            input.key = INPUT_CLOSED;
    }
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return input;
}
