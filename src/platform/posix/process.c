/* Each program has a warden: a fork of ours that starts it, holds it to its limits and clears up
 * after it, even if we are suspended or killed meanwhile. As we have threads, the warden may not
 * allocate or lock. */
#include "platform/process.h"
#include "base/kept.h"
#include "platform/clock.h"
#include "platform/console.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <dirent.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#else
extern char **environ;
#endif

/* In memory that we and the warden share. */
typedef struct watch {
    pid_t owner, program;
    atomic_bool stop;
    process_result result;
} watch;

/* Most programs end within milliseconds, so the first waits are short. */
static void wait_a_little(double started)
{
    const struct timespec moment = {.tv_nsec =
                                        clock_seconds() - started < 0.1 ? 1000000 : 10000000};
    nanosleep(&moment, NULL);
}

/* What the warden's descendants use. Looking every few milliseconds holds them as a whole, and
 * holds root, as the kernel's limits for each process and user do not. */
typedef struct usage {
    pid_t processes[MOST_TASKS + 1]; /* the warden first */
    size_t process_count, tasks, depth;
    uint64_t memory, own_memory, disk;
    bool is_awake;
} usage;

#ifdef __linux__
typedef void entry_fn(int folder, const char *name, usage *used);

static bool for_each_entry(int parent, const char *path, entry_fn *visit, usage *used)
{
    _Alignas(struct dirent64) char entries[2048];
    const int folder = openat(parent, path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    for (long length; (length = syscall(SYS_getdents64, folder, entries, sizeof entries)) > 0;)
        for (long at = 0; at < length; at += ((struct dirent64 *)(entries + at))->d_reclen) {
            const char *name = ((struct dirent64 *)(entries + at))->d_name;
            if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
                visit(folder, name, used);
        }
    return close(folder) == 0;
}

static const char *read_about(int tasks, const char *task, const char *what, char text[4096])
{
    snprintf(text, 4096, "%s/%s", task, what);
    const int file = openat(tasks, text, O_RDONLY);
    const ssize_t length = read(file, text, 4095);
    close(file);
    text[length > 0 ? length : 0] = '\0';
    return text;
}

static void add_task(int tasks, const char *task, usage *used)
{
    static const char *const kinds[] = {"\nRssAnon:", "\nRssShmem:", "\nVmSwap:", "\nVmPTE:"};
    char text[4096], *end;
    const char *child = read_about(tasks, task, "children", text);
    for (long number; used->process_count <= MOST_TASKS && (number = strtol(child, &end, 10));) {
        used->processes[used->process_count++] = (pid_t)number;
        child = end;
    }
    if (strtol(task, NULL, 10) == used->processes[0])
        return;
    const char *status = read_about(tasks, task, "status", text), *line;
    uint64_t memory = 0;
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if ((line = strstr(status, kinds[i])))
            memory += 1024 * strtoull(line + strlen(kinds[i]), NULL, 10);
    used->own_memory = memory > used->own_memory ? memory : used->own_memory;
    used->is_awake |= !strstr(status, "\nState:\tS") && !strstr(status, "\nState:\tZ");
    used->tasks++;
}

static void add_file(int folder, const char *name, usage *used)
{
    enum { DEEPEST = 64, ENTRY_BYTES = 4096 };
    struct stat about;
    if (used->disk > MOST_DISK || fstatat(folder, name, &about, AT_SYMLINK_NOFOLLOW) != 0)
        return;
    used->disk += ENTRY_BYTES + 512 * (uint64_t)about.st_blocks;
    used->depth++;
    if (S_ISDIR(about.st_mode) &&
        (used->depth > DEEPEST || !(about.st_mode & S_IRUSR) || !(about.st_mode & S_IXUSR)))
        used->disk += MOST_DISK; /* as it could hide any amount */
    else if (S_ISDIR(about.st_mode))
        for_each_entry(folder, name, add_file, used);
    used->depth--;
}

static usage survey(void)
{
    usage used = {.processes = {getpid()}, .process_count = 1};
    for (size_t i = 0; i < used.process_count; i++, used.memory += used.own_memory) {
        char tasks[32];
        snprintf(tasks, sizeof tasks, "/proc/%d/task", used.processes[i]);
        used.own_memory = 0;
        for_each_entry(AT_FDCWD, tasks, add_task, &used);
    }
    add_file(AT_FDCWD, ".", &used);
    used.tasks += used.process_count > MOST_TASKS;
    used.is_awake |= !used.tasks;
    return used;
}

static void close_other(int streams, const char *name, usage *unused)
{
    (void)unused;
    const int stream = (int)strtol(name, NULL, 10);
    if (stream > STDERR_FILENO && stream != streams)
        close(stream);
}

/* The files that we have open, a classmate's among them, are none of the program's business. And
 * those that leave the program's group become the warden's children once their parents have gone.
 */
static void stand_apart(void)
{
    for_each_entry(AT_FDCWD, "/proc/self/fd", close_other, NULL);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

#define LOAD(member) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, member))
#define REFUSE_IF(test, value, then, otherwise)                                                    \
    BPF_JUMP(BPF_JMP | (test) | BPF_K, value, then, otherwise),                                    \
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS)
#define REFUSE(call) REFUSE_IF(BPF_JEQ, call, 0, 1)

/* What namespaces leave open: the user's keyrings, sockets to a virtual machine's host, and memory
 * that belongs to no process. */
static const struct sock_filter FILTER[] = {
#if defined __x86_64__ || defined __aarch64__
    LOAD(arch),
#ifdef __x86_64__
    REFUSE_IF(BPF_JEQ, AUDIT_ARCH_X86_64, 1, 0),
#else
    REFUSE_IF(BPF_JEQ, AUDIT_ARCH_AARCH64, 1, 0),
#endif
#endif
    LOAD(nr),
    REFUSE_IF(BPF_JGE, 1 << 30, 0, 1), /* x32's numbers for the same calls */
    REFUSE(SYS_keyctl),
    REFUSE(SYS_add_key),
    REFUSE(SYS_request_key),
    REFUSE(SYS_memfd_create),
    REFUSE(SYS_shmget),
    REFUSE(SYS_msgget),
    REFUSE(SYS_io_uring_setup),
    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_socket, 0, 3),
    LOAD(args[0]),
    REFUSE(AF_VSOCK),
    BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
#else
static usage survey(void)
{
    return (usage){.is_awake = true};
}

static void stand_apart(void)
{
}

static const char FILTER[1];
#endif

bool process_can_be_confined(void)
{
    return access("/proc/thread-self/children", R_OK) == 0;
}

static void clear_up(pid_t program)
{
    enum { PATIENCE_SECONDS = 5 }; /* for one that we have no right to kill */
    const double started = clock_seconds();
    kill(-program, SIGKILL);
    for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) != -1;)
        if (!ended) {
            if (clock_seconds() - started > PATIENCE_SECONDS)
                return;
            const usage left = survey();
            for (size_t i = 1; i < left.process_count; i++)
                kill(left.processes[i], SIGKILL);
            wait_a_little(started);
        }
}

static bool redirect(int stream, const char *path)
{
    const int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND, 0600);
    return file != -1 && (file == stream || (dup2(file, stream) != -1 && close(file) == 0));
}

/* Makes `stream` the reading end of a pipe. Returns the other, or -1. */
static int pipe_into(int stream)
{
    int ends[2];
    if (pipe(ends) != 0)
        return -1;
    const int writing = fcntl(ends[1], F_DUPFD_CLOEXEC, FILTER_STREAM + 1);
    close(ends[1]);
    return ends[0] == stream || (dup2(ends[0], stream) != -1 && close(ends[0]) == 0) ? writing : -1;
}

/* The program's input, of which the warden keeps both ends. */
typedef struct keyboard {
    int pipe;
    const char *unsent;
    size_t lines;
    bool has_offered_more;
    double typed_at;
} keyboard;

/* The program inherits what the warden sets for itself. Returns an errno. */
static int start(const process_request *request, char **variables, keyboard *keys, pid_t *program)
{
    if (!redirect(STDOUT_FILENO, request->output) || !redirect(STDERR_FILENO, request->errors) ||
        (keys->pipe = pipe_into(STDIN_FILENO)) == -1 || chdir(request->folder) != 0)
        return errno;
    if (request->is_bubblewrap) {
        const int filter = pipe_into(FILTER_STREAM);
        if (write(filter, FILTER, sizeof FILTER) != sizeof FILTER || close(filter) != 0)
            return errno;
    }
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){request->most_bytes + 1, request->most_bytes + 1});

    sigset_t all, none;
    sigfillset(&all);
    sigemptyset(&none);
    posix_spawnattr_t how;
    posix_spawnattr_init(&how);
    posix_spawnattr_setsigdefault(&how, &all);
    posix_spawnattr_setsigmask(&how, &none);
    posix_spawnattr_setflags(&how, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF |
                                       POSIX_SPAWN_SETSIGMASK);
    return posix_spawn(program, request->words[0], NULL, &how, (char **)request->words, variables);
}

static uint64_t size_of(int stream)
{
    struct stat about;
    return fstat(stream, &about) == 0 ? (uint64_t)about.st_size : 0;
}

static process_end end_by_signal(int number)
{
    return number == SIGSEGV || number == SIGBUS ? PROCESS_BAD_MEMORY
           : number == SIGFPE                    ? PROCESS_BAD_DIVISION
           : number == SIGABRT                   ? PROCESS_ABORTED
           : number == SIGXFSZ                   ? PROCESS_FLOODED
                                                 : PROCESS_KILLED;
}

static void note_end(const process_request *request, const siginfo_t *end, process_result *result)
{
    enum { SHELL_SIGNALS = 128 };
    const bool passed_on = request->is_wrapped && end->si_status > SHELL_SIGNALS &&
                           end->si_status <= SHELL_SIGNALS + SIGXFSZ;
    result->code = end->si_status - (passed_on ? SHELL_SIGNALS : 0);
    result->end =
        end->si_code == CLD_EXITED && !passed_on ? PROCESS_EXITED : end_by_signal(result->code);
}

static int unread_input(void)
{
    int unread = 0;
    ioctl(STDIN_FILENO, FIONREAD, &unread);
    return unread;
}

/* Types the next line once the program has fallen still, so that its prompt is known. After the
 * last it offers a space, which ends no line and no number: whoever takes that is asking for more,
 * and is still waiting. Then it returns true. */
static bool type_on(const process_request *request, keyboard *keys, bool is_still,
                    process_result *result)
{
    const bool is_late = !process_can_be_confined() || /* so we cannot see it fall still */
                         result->seconds - keys->typed_at > request->seconds / 4;
    if (keys->pipe == -1 || unread_input()) {
        result->answered = is_still ? 0 : result->answered; /* it only sleeps */
        return false;
    }
    if (keys->has_offered_more || !(is_still || is_late || (!*keys->unsent && request->ending)))
        return keys->has_offered_more;
    const char *line = *keys->unsent ? keys->unsent : request->ending ? request->ending : " ";
    size_t length = strlen(line);
    const uint64_t printed = is_still ? size_of(STDOUT_FILENO) : 0;
    if (*keys->unsent) {
        length = strchr(line, '\n') ? strcspn(line, "\n") + 1 : length;
        keys->unsent += length;
        if (keys->lines++ < MOST_PROMPTS)
            result->prompted[keys->lines - 1] = printed;
    } else if (!request->ending) {
        keys->has_offered_more = true;
        result->answered = printed;
    }
    (void)!write(keys->pipe, line, length);
    if (line == request->ending) {
        close(keys->pipe);
        keys->pipe = -1;
    }
    keys->typed_at = result->seconds;
    return false;
}

static process_result supervise(const process_request *request, keyboard *keys, const watch *shared)
{
    process_result result = {0};
    bool was_asleep = false;
    for (const double started = clock_seconds(); !result.end;) {
        wait_a_little(started);
        /* Left unreaped, the program keeps its group's number from being used again. */
        siginfo_t end = {0};
        waitid(P_PID, (id_t)shared->program, &end, WEXITED | WNOHANG | WNOWAIT);
        const usage used = survey();
        const uint64_t bytes = size_of(STDOUT_FILENO) + size_of(STDERR_FILENO);
        const bool is_still = was_asleep && !used.is_awake && bytes == result.bytes;
        was_asleep = !used.is_awake;
        result.seconds = clock_seconds() - started;
        result.bytes = bytes;
        if (bytes > request->most_bytes)
            result.end = PROCESS_FLOODED;
        else if (used.memory > MOST_MEMORY)
            result.end = PROCESS_OVER_MEMORY;
        else if (used.tasks > MOST_TASKS)
            result.end = PROCESS_OVER_TASKS;
        else if (used.disk > MOST_DISK)
            result.end = PROCESS_OVER_DISK;
        else if (end.si_pid)
            note_end(request, &end, &result);
        else if (type_on(request, keys, is_still, &result))
            result.end = PROCESS_WAITING;
        else if (result.seconds > request->seconds)
            result.end = PROCESS_TIMED_OUT;
        else if (shared->stop || getppid() != shared->owner)
            result.end = PROCESS_STOPPED;
    }
    if (keys->pipe != -1 && !keys->has_offered_more && unread_input() && keys->lines &&
        keys->lines <= MOST_PROMPTS)
        result.prompted[keys->lines - 1] = 0;
    return result;
}

static _Noreturn void be_warden(const process_request *request, char **variables, watch *shared)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    setsid(); /* away from the user's terminal */
    stand_apart();
    keyboard keys = {.unsent = request->input};
    const int error = start(request, variables, &keys, &shared->program);
    if (error) {
        shared->result = (process_result){.end = PROCESS_NOT_STARTED, .code = error};
    } else {
        shared->result = supervise(request, &keys, shared);
        clear_up(shared->program);
    }
    _exit(0);
}

/* The request's, and then those of ours that it does not set. */
static char **all_variables(const process_request *request)
{
    text_list all = {0};
    list_extend(&all, request->variables);
    for (char **ours = environ; !request->is_bubblewrap && *ours; ours++) {
        bool is_set = false;
        for (const char *const *given = request->variables; *given; given++)
            is_set |= strncmp(*given, *ours, strcspn(*ours, "=") + 1) == 0;
        if (!is_set)
            list_add(&all, *ours);
    }
    return (char **)all.items;
}

process_result process_run(const process_request *request)
{
    watch *shared =
        mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        return (process_result){.end = PROCESS_NOT_STARTED, .code = errno};
    shared->owner = getpid();
    signal(SIGCHLD, SIG_DFL); /* if it came to us ignored, no exit status would be kept */
    char **variables = all_variables(request);
    const pid_t warden = fork();
    if (warden == 0)
        be_warden(request, variables, shared);

    process_result result = {.end = PROCESS_NOT_STARTED, .code = errno};
    if (warden > 0) {
        int status = 0;
        for (const double started = clock_seconds(); waitpid(warden, &status, WNOHANG) == 0;) {
            shared->stop = console_stop_status() != 0;
            wait_a_little(started);
        }
        result = shared->result;
        if (WIFSIGNALED(status)) {
            result = (process_result){.end = PROCESS_KILLED, .code = WTERMSIG(status)};
            if (shared->program > 0)
                kill(-shared->program, SIGKILL);
        }
    }
    munmap(shared, sizeof *shared);
    return result;
}
