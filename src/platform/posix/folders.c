/* Folders, and what lies in them, on POSIX systems. */
#include "platform/folders.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool make_absolute(const char *path, const char *ending, path_text *absolute)
{
    path_text current = {""};
    if (*path != '/' && !getcwd(current.text, sizeof current.text))
        return false;
    errno = ENAMETOOLONG;
    return (size_t)snprintf(absolute->text, sizeof absolute->text, "%s%s%s%s", current.text,
                            *path == '/' ? "" : "/", path, ending) < sizeof absolute->text;
}

bool folder_make(const char *path)
{
    struct stat found;
    return (stat(path, &found) == 0 && S_ISDIR(found.st_mode)) || mkdir(path, 0777) == 0;
}

bool folder_make_scratch(path_text *made)
{
    const char *temporary = getenv("TMPDIR");
    return make_absolute(temporary && *temporary ? temporary : "/tmp", "/nqueens-XXXXXX", made) &&
           mkdtemp(made->text);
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

bool path_resolve(const char *path, path_text *resolved)
{
    return realpath(path, resolved->text) != NULL;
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

bool program_find(const char *name, path_text *found)
{
    struct stat about;
    if (strchr(name, '/'))
        return make_absolute(name, "", found) && access(name, X_OK) == 0 &&
               stat(name, &about) == 0 && (errno = EISDIR, S_ISREG(about.st_mode));
    for (const char *folders = getenv("PATH"); folders && *folders; folders += *folders == ':') {
        const size_t length = strcspn(folders, ":");
        path_text path;
        snprintf(path.text, sizeof path.text, "%.*s/%s", (int)length, folders, name);
        if (*folders == '/' && program_find(path.text, found)) /* "." may be the students' */
            return true;
        folders += length;
    }
    errno = ENOENT;
    return false;
}
