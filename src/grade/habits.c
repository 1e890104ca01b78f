/* What students write for Dev-C++, Visual C++ or Turbo C, and lose no marks for. */
#include "grade/grade.h"

#include <ctype.h>

/* Before every source. Output is flushed as on a console, so that it is there when the program
 * waits for input. A sandbox reports signal S as the status 128 + S, so no status may look so. */
static const char PRELUDE[] =
    "#if __GNUC__ >= 13\n#pragma GCC optimize(\"no-unreachable-traps\")\n#endif\n"
    "#include <stdio.h>\n"
    "#ifdef _WIN32\n"
    "__attribute__((constructor)) static void nq_start(void) { setvbuf(stdout, 0, _IONBF, 0); }\n"
    "#else\n"
    "#ifdef __GLIBC__\n"
    "int nq_on_exit(void (*)(int, void *), void *) __asm__(\"on_exit\");\n"
    "void nq_exit(int) __asm__(\"_exit\");\n"
    "static void nq_end(int s, void *p) { if ((s & 224) == 128) fflush(0), nq_exit(1); }\n"
    "#else\n#define nq_on_exit(f, p)\n#endif\n"
    "__attribute__((constructor)) static void nq_start(void)\n"
    "{ setvbuf(stdin, 0, _IOLBF, 0); setvbuf(stdout, 0, _IOLBF, 0); nq_on_exit(nq_end, 0); }\n"
    "#define scanf_s scanf\n#define printf_s printf\n#define sprintf_s snprintf\n"
    "#define __int64 long long\n#define _int64 long long\n#define CLK_TCK CLOCKS_PER_SEC\n"
    "#define _tmain main\n#define _TCHAR char\n#define _sleep(time) 0\n"
    "#endif\n";

/* For a source that failed without it: their headers bring in more than ours do. */
static const char LENIENCE[] =
    "#include <limits.h>\n#include <math.h>\n#include <stdbool.h>\n#include <stdlib.h>\n"
    "#include <string.h>\n#include <time.h>\n"
    "#ifdef __cplusplus\n#include <algorithm>\n#include <string>\n#endif\n"
    "#ifndef _WIN32\n"
    "#define getch getchar\n#define _getch getchar\n#define clrscr() 0\n"
    "#define gets(line) gets_s(line, 4096)\n"
    "#define gets_s(line, room) (fgets(line, room, stdin) ? strtok(line, \"\\n\"), line : 0)\n"
    "#define itoa(number, text, base) (sprintf(text, \"%d\", (int)(number)), text)\n"
    "#define _itoa itoa\n#define stricmp strcasecmp\n#define flushall() 0\n"
    "#endif\n";

/* Windows' own getch would wait for ever at a keyboard that is not there. */
static const char CONSOLE[] =
    "#define getch getchar\n#define _getch getchar\n#define getche getchar\n"
    "#define _getche getchar\n#define kbhit() 1\n#define _kbhit() 1\n#define clrscr() 0\n"
    "#define cprintf printf\n#define textcolor(color) 0\n#define textbackground(color) 0\n";

static const char WINDOWS[] =
    "#pragma once\n#ifdef _WIN32\n#include_next <windows.h>\n#else\n"
    "#include <stdlib.h>\n#include <string.h>\n#include <time.h>\n"
    "typedef int BOOL; typedef unsigned short WORD; typedef unsigned long DWORD;\n"
    "typedef unsigned UINT; typedef long LONG; typedef long long LONGLONG; typedef void *HANDLE;\n"
    "typedef struct { LONGLONG QuadPart; } LARGE_INTEGER; typedef struct { short X, Y; } COORD;\n"
    "typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;\n"
    "enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4,\n"
    "  FOREGROUND_INTENSITY = 8, BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64,\n"
    "  BACKGROUND_INTENSITY = 128, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, CP_UTF8 };\n"
    "#define TRUE 1\n#define FALSE 0\n#define GetStdHandle(which) ((HANDLE)0)\n"
    "#define Sleep(time) 0\n#define Beep(...) 1\n#define SetConsoleTitle(...) 1\n"
    "#define SetConsoleOutputCP(page) 1\n#define SetConsoleCP(page) 1\n"
    "#define SetConsoleTextAttribute(...) 1\n#define SetConsoleCursorInfo(...) 1\n"
    "#define SetConsoleCursorPosition(...) 1\n"
    "#define GetTickCount() ((DWORD)(clock() / (CLOCKS_PER_SEC / 1000)))\n"
    "#define GetTickCount64 GetTickCount\n#define timeGetTime GetTickCount\n"
    "#define QueryPerformanceCounter(count) ((count)->QuadPart = clock(), 1)\n"
    "#define QueryPerformanceFrequency(rate) ((rate)->QuadPart = CLOCKS_PER_SEC, 1)\n"
    "#endif\n";

static const char OLD_STREAMS[] = "#include <fstream>\n#include <iomanip>\n#include <iostream>\n"
                                  "using namespace std;\n";
static const char PROJECT[] = "#ifdef _WIN32\n#include <tchar.h>\n#endif\n";

/* But for the one in first/, a header is found only if the system and the student have none. */
static const struct {
    const char *name, *text;
} STAND_INS[] = {{"prelude.h", PRELUDE},
                 {"lenience.h", LENIENCE},
                 {"first/conio.h", CONSOLE},
                 {"windows.h", WINDOWS},
                 {"Windows.h", WINDOWS},
                 {"iostream.h", OLD_STREAMS},
                 {"iomanip.h", OLD_STREAMS},
                 {"fstream.h", OLD_STREAMS},
                 {"stdafx.h", PROJECT},
                 {"pch.h", PROJECT},
                 {"tchar.h", ""},
                 {"dos.h", "#define delay(time) 0\n"},
                 {"process.h", "#include <stdlib.h>\n"},
                 {"alloc.h", "#include <stdlib.h>\n"},
                 {"malloc.h", "#include <stdlib.h>\n"},
                 {"whole.cjs", "Object.assign(require('util').inspect.defaultOptions,\n"
                               "  {maxArrayLength: null, maxStringLength: null, depth: null});\n"}};

bool habits_store(const char *folder)
{
    for (size_t i = 0; i < COUNT_OF(STAND_INS); i++)
        if (!file_store(path_in(folder, STAND_INS[i].name), STAND_INS[i].text,
                        strlen(STAND_INS[i].text)))
            return false;
    return true;
}

/* Names that a student may give to a global, and that some of today's headers have taken. */
static const char TAKEN[] =
    "time clock index count next prev left right size data begin end y0 y1 yn j0 j1 jn max min "
    "rank map set array hash queue stack list link read write random remove move distance byte "
    "empty find fill search select round div pause visit ref";

/* Those of them that a source declares as global variables. */
static const char *clashes_in(const submission *student)
{
    const char *clashes = "";
    for (const handed_file *file = student->files; file->name; file++)
        for (token now = first_token(file->text.bytes, IN_C), last = {.start = ""}; now.length;
             last = now, now = token_after(now))
            if (now.depth == 0 && token_is(now, TAKEN) && !token_is(now, clashes) &&
                !token_is(last, ":") && token_is(token_after(now), "[ = , ;"))
                clashes = new_text("%s %.*s", clashes, (int)now.length, now.start);
    return clashes;
}

/* Windows tells no capitals in a file's name, and its projects look in all their folders. Returns
 * the end of the name. */
static const char *mend_include(file_text *mended, const char *quote)
{
    const char *end = quote + 1 + strcspn(quote + 1, "\">\n"), *name = quote + 1;
    for (const char *at = name; *quote == '"' && at < end; at++)
        name = *at == '/' || *at == '\\' ? at + 1 : name;
    text_append(mended, quote, 1);
    for (; name < end; name++)
        text_append(mended, &(char){(char)(*name == '\\' ? '/' : tolower((unsigned char)*name))},
                    1);
    return end;
}

void habits_mend(const submission *student, file_text *text, bool lenient)
{
    const char *source = text->bytes;
    const char *clashes = lenient ? clashes_in(student) : "";
    file_text mended = {0};
    token last = {.start = ";", .length = 1};
    for (token now = first_token(source, IN_C); now.length; last = now, now = token_after(now)) {
        if (now.start < source)
            continue;
        text_append(&mended, source, (size_t)(now.start - source));
        source = now.start;
        const token next = token_after(now);
        if (now.depth == 0 && token_is(now, "void") && token_is(next, "main")) {
            text_append(&mended, "int ", 4);
            source += now.length;
        } else if (now.depth == 0 && token_is(now, "main") && strchr(";}>\"", *last.start)) {
            text_append(&mended, "int ", 4);
        } else if (lenient && token_is(last, "include") && strchr("\"<", *now.start)) {
            source = mend_include(&mended, source);
        } else if (token_is(now, clashes) && !token_is(next, "(") &&
                   !(source - text->bytes > 4 && starts(source - 5, "std::"))) {
            text_append(&mended, "my_", 3);
        }
    }
    text_append(&mended, source, strlen(source));
    free(text->bytes);
    *text = mended;
}

/* It comes in the system's language and code page, whatever the program's are, and ahead of any
 * output that is still in the program's buffer, so even in the middle of a board. */
void habits_drop_pauses(file_text *output)
{
    static const char *const pauses[] = {
        "Press any key to continue . . . \r\n", "请按任意键继续. . . \r\n",
        "\xC7\xEB\xB0\xB4\xC8\xCE\xD2\xE2\xBC\xFC\xBC\xCC\xD0\xF8. . . \r\n", /* that, in GBK */
        "Press any key to continue... " /* Wine's */};
    for (size_t i = 0; i < COUNT_OF(pauses); i++)
        text_replace(output, pauses[i], "");
}
