/* The programs' surroundings on Windows. */
#include "platform/console.h"
#include "platform/windows/wide.h"

#include <fcntl.h>
#include <io.h>
#include <limits.h>
#include <winternl.h>

/* The C runtime's own reading of the command line, which no header of MinGW's declares. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
int __wgetmainargs(int *argc, WCHAR ***argv, WCHAR ***environment, int expand, int *start_mode);

enum { INTERRUPTED = 130, TERMINATED = 143, CHUNK = 8192 };

static atomic_int stop_status;
static atomic_bool stops_deferred;
HANDLE console_stop_event;

static BOOL WINAPI on_stop(DWORD event)
{
    const bool by_key = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    stop_status = by_key ? INTERRUPTED : TERMINATED;
    if (!stops_deferred)
        TerminateProcess(GetCurrentProcess(), (UINT)stop_status);
    SetEvent(console_stop_event);
    /* A closed window ends the process when this returns, so leave the command time to save. */
    if (!by_key)
        Sleep(INFINITE);
    return TRUE;
}

/* Windows' shells leave wildcards to the program, so they are expanded here. */
static void read_arguments(int *argc, char ***argv)
{
    WCHAR **wide, **environment;
    int start_mode = 0;
    __wgetmainargs(argc, &wide, &environment, TRUE, &start_mode);
    *argv = kept(((size_t)*argc + 1) * sizeof **argv);
    for (int i = 0; i < *argc; i++)
        (*argv)[i] = narrowed(wide[i]);
}

/* The console's code page and mode belong to every program of a pipeline, and one that ends would
 * put them back under the others. So stdout and stderr go through a pipe to a thread, which writes
 * UTF-16, and turns escape codes on only while it does. */
static HANDLE console, relay_thread;
static int pipe_ends[2];
static bool carries_stdout, carries_stderr;

/* The length of `text` without a last character that is cut short. */
static size_t whole_characters(const char *text, size_t length)
{
    for (size_t back = 1; back <= 3 && back <= length; back++) {
        const unsigned char byte = (unsigned char)text[length - back];
        if (byte >= 0xC0)
            return back < (byte < 0xE0 ? 2U : byte < 0xF0 ? 3U : 4U) ? length - back : length;
    }
    return length;
}

static DWORD WINAPI relay(void *unused)
{
    (void)unused;
    char text[CHUNK];
    size_t length = 0;
    for (int got; (got = _read(pipe_ends[0], text + length, (unsigned)(CHUNK - length))) > 0;) {
        length += (size_t)got;
        const size_t whole = whole_characters(text, length);
        WCHAR wide[CHUNK];
        DWORD mode = 0,
              count = (DWORD)MultiByteToWideChar(CP_UTF8, 0, text, (int)whole, wide, CHUNK);
        GetConsoleMode(console, &mode);
        SetConsoleMode(console,
                       mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        WriteConsoleW(console, wide, count, &count, NULL);
        SetConsoleMode(console, mode);
        length -= whole;
        memmove(text, text + whole, length);
    }
    return 0;
}

/* Closing the pipe ends the thread, once it has drawn everything. */
static void relay_finish(void)
{
    if (carries_stdout)
        fclose(stdout);
    if (carries_stderr)
        fclose(stderr);
    WaitForSingleObject(relay_thread, INFINITE);
}

static bool take_over(FILE *stream, DWORD standard_handle)
{
    DWORD mode;
    const HANDLE original = GetStdHandle(standard_handle), self = GetCurrentProcess();
    if (!GetConsoleMode(original, &mode))
        return false;
    if (!relay_thread) {
        if (!DuplicateHandle(self, original, self, &console, 0, FALSE, DUPLICATE_SAME_ACCESS) ||
            _pipe(pipe_ends, CHUNK, _O_BINARY | _O_NOINHERIT) != 0 ||
            !(relay_thread = CreateThread(NULL, 0, relay, NULL, 0, NULL)))
            return false;
    }
    return _dup2(pipe_ends[1], _fileno(stream)) == 0;
}

static void relay_start(void)
{
    carries_stdout = take_over(stdout, STD_OUTPUT_HANDLE);
    carries_stderr = take_over(stderr, STD_ERROR_HANDLE);
    if (carries_stdout)
        SetStdHandle(STD_OUTPUT_HANDLE, console);
    if (carries_stderr)
        SetStdHandle(STD_ERROR_HANDLE, console);
    if (relay_thread) {
        _close(pipe_ends[1]);
        atexit(relay_finish);
    }
}

void console_start(int *argc, char ***argv)
{
    read_arguments(argc, argv);
    if (!console_is_terminal(stdin))
        _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    _fmode = _O_BINARY;
    relay_start();
    console_stop_event = CreateEventW(NULL, TRUE, FALSE, NULL);
    SetConsoleCtrlHandler(on_stop, TRUE);
}

void console_defer_stops(void)
{
    stops_deferred = true;
}

int console_stop_status(void)
{
    return stop_status;
}

bool console_is_terminal(FILE *stream)
{
    DWORD mode;
    return stream == stdin    ? GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode)
           : stream == stdout ? carries_stdout
                              : carries_stderr;
}

int console_columns(void)
{
    CONSOLE_SCREEN_BUFFER_INFO about;
    return GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &about) ? about.dwSize.X
                                                                               : INT_MAX;
}

bool console_output_closed(void)
{
    enum { PIPE_CLOSING = 4 };
    const HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    if (GetFileType(output) != FILE_TYPE_PIPE)
        return false;
    /* A write to a closed pipe sets EINVAL here, and a pipe has no other way to fail. */
    if (ferror(stdout))
        return true;
    IO_STATUS_BLOCK result;
    FILE_PIPE_LOCAL_INFORMATION pipe;
    return !NtQueryInformationFile(output, &result, &pipe, sizeof pipe, FilePipeLocalInformation) &&
           pipe.NamedPipeState == PIPE_CLOSING;
}

const char *console_display_language(void)
{
    return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_CHINESE ? "zh" : "en";
}

void console_sleep(uint32_t milliseconds)
{
    WaitForSingleObject(console_stop_event, milliseconds);
}

FILE *console_open(const char *path, const char *mode)
{
    const wide_text wide = widened(path);
    if (*wide.text || !*path)
        return _wfopen(wide.text, widened(mode).text);
    errno = ENAMETOOLONG;
    return NULL;
}
