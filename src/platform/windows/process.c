/* Each program runs in a job of its own, which ends with all that it started, even if we are
 * killed. */
#include "platform/process.h"
#include "platform/clock.h"
#include "platform/console.h"
#include "platform/windows/wide.h"

enum { INPUT_FILE, OUTPUT_FILE, ERROR_FILE, STREAMS };
enum { LONGEST_LINE = 32768, MOMENT_MS = 10, CLEARING_MOMENTS = 500 };

/* So that a C runtime reads it back: a quote is escaped, and so are backslashes before a quote. */
static const char *quoted(const char *word)
{
    if (*word && !strpbrk(word, " \t\n\"*?"))
        return word;
    char *escaped = kept(2 * strlen(word) + 1);
    for (char *to = escaped; *word; *to++ = *word++)
        if (strchr("\"", word[strspn(word, "\\")])) /* or the end, where ours follows */
            *to++ = '\\';
    return new_text("\"%s\"", escaped);
}

/* A program, and all that is to be closed after it. */
typedef struct child {
    PROCESS_INFORMATION program;
    HANDLE job, streams[STREAMS];
    HANDLE keyboard; /* our end of its input */
    OVERLAPPED typing;
    bool has_offered_more;
} child;

static void type(child *run, const char *text)
{
    WriteFile(run->keyboard, text, (DWORD)strlen(text), NULL, &run->typing);
}

static bool open_streams(const process_request *request, child *run)
{
    static atomic_ulong pipes;
    const char *pipe = new_text("\\\\.\\pipe\\nqueens-%lu-%lu", GetCurrentProcessId(), pipes++);
    /* A write to a pipe with no buffer ends only when it has been read. */
    run->keyboard = CreateNamedPipeA(
        pipe, PIPE_ACCESS_OUTBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_REJECT_REMOTE_CLIENTS, 1, request->ending ? 1 << 16 : 0, 0, 0, NULL);
    const char *const paths[STREAMS] = {pipe, request->output, request->errors};
    for (size_t i = 0; i < STREAMS; i++) {
        const DWORD access = i == INPUT_FILE ? GENERIC_READ : GENERIC_READ | GENERIC_WRITE;
        const DWORD creation = i == INPUT_FILE ? OPEN_EXISTING : CREATE_ALWAYS;
        if (!(run->streams[i] = open_shared(paths[i], access, creation, FILE_ATTRIBUTE_TEMPORARY)))
            return false;
    }
    type(run, request->input);
    if (request->ending) {
        if (*request->ending)
            type(run, request->ending);
        CloseHandle(run->keyboard);
        run->keyboard = NULL;
    }
    return true;
}

/* A space ends no line and no number, so a program that takes it is still waiting. */
static bool asks_for_more(child *run)
{
    if (!run->keyboard || !HasOverlappedIoCompleted(&run->typing))
        return false;
    if (run->has_offered_more)
        return true;
    run->has_offered_more = true;
    type(run, " ");
    return false;
}

/* A program inherits our variables, and every handle that is inheritable when it starts, so one
 * thread at a time sets those. */
static bool create(const process_request *request, const HANDLE streams[STREAMS],
                   PROCESS_INFORMATION *made)
{
    static SRWLOCK starting = SRWLOCK_INIT;
    const char *joined = quoted(request->words[0]);
    for (const char *const *word = request->words + 1; *word; word++)
        joined = new_text("%s %s", joined, quoted(*word));
    WCHAR line[LONGEST_LINE];
    if (!MultiByteToWideChar(CP_UTF8, 0, joined, -1, line, LONGEST_LINE))
        return failure();
    STARTUPINFOW how = {.cb = sizeof how,
                        .dwFlags = STARTF_USESTDHANDLES,
                        .hStdInput = streams[INPUT_FILE],
                        .hStdOutput = streams[OUTPUT_FILE],
                        .hStdError = streams[ERROR_FILE]};
    AcquireSRWLockExclusive(&starting);
    for (const char *const *variable = request->variables; *variable; variable++) {
        wide_text name = widened(*variable);
        WCHAR *value = wcschr(name.text, L'=');
        *value++ = L'\0';
        SetEnvironmentVariableW(name.text, value);
    }
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); /* inherited: no dialog boxes */
    for (size_t i = 0; i < STREAMS; i++)
        SetHandleInformation(streams[i], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    const bool is_made = CreateProcessW(widened(request->words[0]).text, line, NULL, NULL, TRUE,
                                        CREATE_SUSPENDED | CREATE_NO_WINDOW, NULL,
                                        widened(request->folder).text, &how, made) ||
                         failure();
    for (size_t i = 0; i < STREAMS; i++)
        SetHandleInformation(streams[i], HANDLE_FLAG_INHERIT, 0);
    ReleaseSRWLockExclusive(&starting);
    return is_made;
}

static bool start(const process_request *request, child *run)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    if (!SetInformationJobObject(run->job, JobObjectExtendedLimitInformation, &limits,
                                 sizeof limits))
        return failure();
    if (!open_streams(request, run) || !create(request, run->streams, &run->program))
        return false;
    if (AssignProcessToJobObject(run->job, run->program.hProcess))
        return ResumeThread(run->program.hThread) != (DWORD)-1 || failure();
    failure();
    TerminateProcess(run->program.hProcess, 1);
    return false;
}

static uint64_t size_of(HANDLE stream)
{
    LARGE_INTEGER size;
    return GetFileSizeEx(stream, &size) ? (uint64_t)size.QuadPart : 0;
}

static process_end end_by_status(DWORD status, bool complained)
{
    enum { OLD_ABORT = 3 }; /* msvcrt's abort, which only its complaint tells from `return 3` */
    switch (status) {
    case STATUS_ACCESS_VIOLATION:
    case STATUS_STACK_OVERFLOW:
        return PROCESS_BAD_MEMORY;
    case STATUS_INTEGER_DIVIDE_BY_ZERO:
        return PROCESS_BAD_DIVISION;
    case STATUS_STACK_BUFFER_OVERRUN: /* the newer runtime's abort */
    case 0xE06D7363:                  /* a C++ exception, by Microsoft's compiler */
    case 0x20474343:                  /* and by gcc */
        return PROCESS_ABORTED;
    case OLD_ABORT:
        return complained ? PROCESS_ABORTED : PROCESS_EXITED;
    default:
        return status >> 12 == 0xC0000 || status == STATUS_BREAKPOINT ? PROCESS_KILLED
                                                                      : PROCESS_EXITED;
    }
}

static process_result supervise(const process_request *request, child *run)
{
    const HANDLE program = run->program.hProcess, *streams = run->streams;
    process_result result = {0};
    for (const double started = clock_seconds(); !result.end;) {
        DWORD status;
        const bool ended = WaitForSingleObject(program, MOMENT_MS) == WAIT_OBJECT_0;
        result.seconds = clock_seconds() - started;
        result.bytes = size_of(streams[OUTPUT_FILE]) + size_of(streams[ERROR_FILE]);
        if (result.bytes > request->most_bytes) {
            result.end = PROCESS_FLOODED;
        } else if (ended && GetExitCodeProcess(program, &status)) {
            result.end = end_by_status(status, size_of(streams[ERROR_FILE]) > 0);
            result.code = (int32_t)status;
        } else if (asks_for_more(run)) {
            result.end = PROCESS_WAITING;
        } else if (result.seconds > request->seconds) {
            result.end = PROCESS_TIMED_OUT;
        } else if (console_stop_status()) {
            result.end = PROCESS_STOPPED;
        }
    }
    return result;
}

static void clear_up(child *run)
{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION left;
    TerminateJobObject(run->job, 1);
    for (int moment = 0; moment < CLEARING_MOMENTS &&
                         QueryInformationJobObject(run->job, JobObjectBasicAccountingInformation,
                                                   &left, sizeof left, NULL) &&
                         left.ActiveProcesses;
         moment++)
        Sleep(MOMENT_MS);
    for (size_t i = 0; i < STREAMS; i++)
        CloseHandle(run->streams[i]);
    DWORD written;
    if (run->keyboard && CancelIo(run->keyboard)) /* a write must not outlive `typing` */
        GetOverlappedResult(run->keyboard, &run->typing, &written, TRUE);
    CloseHandle(run->keyboard);
    CloseHandle(run->program.hThread);
    CloseHandle(run->program.hProcess);
    CloseHandle(run->job);
}

process_result process_run(const process_request *request)
{
    child run = {.job = CreateJobObjectW(NULL, NULL)};
    const process_result result = start(request, &run)
                                      ? supervise(request, &run)
                                      : (process_result){.end = PROCESS_NOT_STARTED, .code = errno};
    clear_up(&run);
    return result;
}

bool process_can_be_confined(void)
{
    return false;
}
