/* Replacing a file by rename. */
#include "platform/save.h"
#include "base/kept.h"
#include "platform/folders.h"

#include <sys/stat.h>
#include <unistd.h>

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
