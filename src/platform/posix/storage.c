/* Holding and replacing a file on POSIX systems: flock on a file beside it, and rename. */
#include "platform/storage.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Names are within `folder`, so the program may change its own. */
struct storage {
    int folder, lock;
    char name[PATH_MAX];
    char lock_name[PATH_MAX + sizeof STORAGE_LOCK_ENDING];
    char draft_name[PATH_MAX + sizeof STORAGE_DRAFT_ENDING];
};

/* Closes a descriptor after a failure, keeping that failure's errno. */
static bool abandon(int descriptor)
{
    const int cause = errno;
    close(descriptor);
    errno = cause;
    return false;
}

nq_status nqi_storage_read(const char *path, FILE **file, uint64_t *size)
{
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC); /* a FIFO would block */
    if (descriptor < 0)
        return NQ_ERROR_IO;
    struct stat about = {0};
    const bool is_known = fstat(descriptor, &about) == 0;
    *size = (uint64_t)about.st_size;
    *file = S_ISREG(about.st_mode) ? fdopen(descriptor, "rb") : NULL;
    if (*file || abandon(descriptor))
        return NQ_OK;
    return is_known && !S_ISREG(about.st_mode) ? NQ_ERROR_INPUT : NQ_ERROR_IO;
}

/* Follows a link, so that it is the link's target that is held and replaced. */
static bool find_folder(storage *file, const char *path)
{
    char folder[PATH_MAX], name[PATH_MAX];
    struct stat dangling;
    if (!realpath(path, folder)) {
        if (errno != ENOENT || !*path || path[strlen(path) - 1] == '/' ||
            lstat(path, &dangling) == 0)
            return false;
        snprintf(folder, sizeof folder, "%s", path);
    }
    memcpy(name, folder, strlen(folder) + 1);
    snprintf(file->name, sizeof file->name, "%s", basename(name));
    snprintf(file->lock_name, sizeof file->lock_name, "%s" STORAGE_LOCK_ENDING, file->name);
    snprintf(file->draft_name, sizeof file->draft_name, "%s" STORAGE_DRAFT_ENDING, file->name);
    file->folder = open(dirname(folder), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return file->folder >= 0;
}

/* Its last holder may remove the file between our opening and locking it. Then we try again. */
static bool take_lock(storage *file)
{
    const int flags = O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC;
    while ((file->lock = openat(file->folder, file->lock_name, flags, 0666)) >= 0) {
        struct stat held, named = {0};
        if (flock(file->lock, LOCK_EX | LOCK_NB) != 0) {
            /* Lustre, NFS and FUSE each have their own errno for having no locks. */
            if (errno == ENOSYS || errno == EOPNOTSUPP || errno == ENOLCK) {
                unlinkat(file->folder, file->lock_name, 0);
                errno = ENOLCK;
            }
            return abandon(file->lock);
        }
        if (fstat(file->lock, &held) != 0 ||
            (fstatat(file->folder, file->lock_name, &named, 0) != 0 && errno != ENOENT))
            return abandon(file->lock);
        if (named.st_mode && named.st_ino == held.st_ino)
            return true;
        close(file->lock);
    }
    return false;
}

nq_status nqi_storage_open(const char *path, storage **file)
{
    if (!(*file = malloc(sizeof **file)))
        return NQ_ERROR_MEMORY;
    if (find_folder(*file, path) && (take_lock(*file) || abandon((*file)->folder)))
        return NQ_OK;
    free(*file);
    *file = NULL;
    return errno == EWOULDBLOCK ? NQ_ERROR_INPUT : NQ_ERROR_IO;
}

void nqi_storage_close(storage *file)
{
    if (!file)
        return;
    unlinkat(file->folder, file->lock_name, 0);
    close(file->lock);
    close(file->folder);
    free(file);
}

/* macOS's fsync leaves the bytes in the drive's cache, and not all its file systems can do more. */
static bool reach_disk(int descriptor)
{
#ifdef F_FULLFSYNC
    if (fcntl(descriptor, F_FULLFSYNC) == 0)
        return true;
#endif
    return fsync(descriptor) == 0;
}

static bool write_draft(const storage *file, const uint8_t *bytes, size_t length)
{
    unlinkat(file->folder, file->draft_name, 0); /* one that a crash left */
    const int draft =
        openat(file->folder, file->draft_name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (draft < 0)
        return false;
    struct stat old;
    if (fstatat(file->folder, file->name, &old, 0) == 0)
        fchmod(draft, old.st_mode & 0777);
    for (size_t written = 0; written < length;) {
        const ssize_t more = write(draft, bytes + written, length - written);
        if (more < 0 && errno != EINTR)
            return abandon(draft);
        written += more > 0 ? (size_t)more : 0;
    }
    return reach_disk(draft) ? close(draft) == 0 : abandon(draft);
}

nq_status nqi_storage_replace(storage *file, const uint8_t *bytes, size_t length)
{
    if (write_draft(file, bytes, length) &&
        renameat(file->folder, file->draft_name, file->folder, file->name) == 0) {
        reach_disk(file->folder); /* if this fails, a power cut only brings back the state before */
        return NQ_OK;
    }
    const int cause = errno;
    unlinkat(file->folder, file->draft_name, 0);
    errno = cause;
    return NQ_ERROR_IO;
}
