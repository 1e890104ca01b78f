/* Folders, and what lies in them, on POSIX systems. */
#include "platform/folders.h"
#include "base/kept.h"

#include <dirent.h>
#include <ftw.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

/* Its links stay, as a tool may act by the name that it is called by. */
static const char *absolute(const char *path)
{
    char current[PATH_MAX];
    return *path == '/'                ? path
           : getcwd(current, PATH_MAX) ? new_text("%s/%s", current, path)
                                       : NULL;
}

bool folder_make(const char *path)
{
    struct stat found;
    return (stat(path, &found) == 0 && S_ISDIR(found.st_mode)) || mkdir(path, 0777) == 0;
}

const char *folder_make_scratch(void)
{
    const char *named = getenv("TMPDIR"), *temporary = absolute(named && *named ? named : "/tmp");
    return temporary ? mkdtemp(new_text("%s/nqueens-XXXXXX", temporary)) : NULL;
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place)
{
    (void)about;
    (void)kind;
    (void)place;
    remove(path);
    return 0;
}

void folder_remove(const char *path)
{
    enum { OPEN_AT_ONCE = 8 };
    nftw(path, remove_entry, OPEN_AT_ONCE, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

const char *path_resolve(const char *path)
{
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? new_text("%s", resolved) : NULL;
}

path_kind path_kind_of(const char *path, uint64_t *size)
{
    struct stat about;
    if (lstat(path, &about) != 0)
        return PATH_ABSENT;
    if (size)
        *size = (uint64_t)about.st_size;
    return S_ISREG(about.st_mode) ? PATH_FILE : S_ISDIR(about.st_mode) ? PATH_FOLDER : PATH_OTHER;
}

bool folder_list(const char *path, void (*visit)(const char *name, void *context), void *context)
{
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            visit(entry->d_name, context);
    return closedir(folder) == 0;
}

bool file_make_executable(const char *path)
{
    return chmod(path, 0700) == 0;
}

static bool is_program(const char *path)
{
    struct stat about;
    errno = EISDIR;
    return access(path, X_OK) == 0 && stat(path, &about) == 0 && S_ISREG(about.st_mode);
}

const char *program_find(const char *name)
{
    if (strchr(name, '/'))
        return is_program(name) ? absolute(name) : NULL;
    for (const char *folders = getenv("PATH"); folders && *folders; folders += *folders == ':') {
        const size_t length = strcspn(folders, ":");
        const char *path = new_text("%.*s/%s", (int)length, folders, name);
        if (*folders == '/' && is_program(path)) /* "." may be the students' */
            return path;
        folders += length;
    }
    errno = ENOENT;
    return NULL;
}

bool save_begin(saving *file, const char *path)
{
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    *file = (saving){0};
    if (exists && !S_ISREG(old.st_mode)) {
        file->stream = fopen(path, "wb");
        return file->stream != NULL;
    }
    /* A link's target is replaced, not the link; and a read-only file is not. */
    file->path = exists ? path_resolve(path) : path;
    if (exists ? !file->path || access(path, W_OK) != 0 : errno != ENOENT)
        return false;
    file->draft = new_text("%s.%ld~", file->path, (long)getpid());
    file->stream = fopen(file->draft, "wbx");
    if (file->stream && exists)
        fchmod(fileno(file->stream), old.st_mode & 0777);
    return file->stream != NULL;
}

bool save_finish(saving *file)
{
    const bool written = !ferror(file->stream) && !file->incomplete;
    if (fclose(file->stream) == 0 && written &&
        (!file->draft || rename(file->draft, file->path) == 0))
        return true;
    const int cause = errno;
    if (file->draft)
        remove(file->draft);
    errno = cause;
    return false;
}

static bool identify(const char *path, struct stat *about)
{
    return (strcmp(path, "-") ? stat(path, about) : fstat(STDIN_FILENO, about)) == 0 &&
           S_ISREG(about->st_mode);
}

bool is_same_file(const char *a, const char *b)
{
    struct stat x, y;
    return identify(a, &x) && identify(b, &y) && x.st_dev == y.st_dev && x.st_ino == y.st_ino;
}
