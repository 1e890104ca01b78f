/* Holding and replacing a file on Windows: an unshared file beside it, and MoveFileEx. */
#include "platform/storage.h"
#include "platform/windows/wide.h"

#include <fcntl.h>
#include <io.h>

/* The paths are absolute, so the program may change its folder. */
struct storage {
    HANDLE lock;
    wide_text path, draft;
};

nq_status nqi_storage_read(const char *path, FILE **file, uint64_t *size)
{
    const DWORD attributes = GetFileAttributesW(widened(path).text);
    if (attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY)
        return NQ_ERROR_INPUT;
    const HANDLE handle = open_shared(path, GENERIC_READ, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL);
    if (!handle)
        return NQ_ERROR_IO;
    LARGE_INTEGER bytes = {0};
    const bool is_plain = GetFileType(handle) == FILE_TYPE_DISK && GetFileSizeEx(handle, &bytes);
    const int descriptor = is_plain ? _open_osfhandle((intptr_t)handle, _O_RDONLY | _O_BINARY) : -1;
    *size = (uint64_t)bytes.QuadPart;
    *file = descriptor < 0 ? NULL : _fdopen(descriptor, "rb");
    if (descriptor < 0)
        CloseHandle(handle);
    else if (!*file)
        _close(descriptor);
    return *file ? NQ_OK : is_plain ? NQ_ERROR_IO : NQ_ERROR_INPUT;
}

nq_status nqi_storage_open(const char *path, storage **file)
{
    storage *made = *file = malloc(sizeof *made);
    if (!made)
        return NQ_ERROR_MEMORY;
    wide_text lock;
    if (full_path(path, L"", &made->path) &&
        full_path(path, L"" STORAGE_DRAFT_ENDING, &made->draft) &&
        full_path(path, L"" STORAGE_LOCK_ENDING, &lock)) {
        made->lock = CreateFileW(lock.text, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS,
                                 FILE_FLAG_DELETE_ON_CLOSE, NULL);
        if (made->lock != INVALID_HANDLE_VALUE || failure())
            return NQ_OK;
    }
    const bool is_held = GetLastError() == ERROR_SHARING_VIOLATION;
    free(made);
    *file = NULL;
    return is_held ? NQ_ERROR_INPUT : NQ_ERROR_IO;
}

void nqi_storage_close(storage *file)
{
    if (file)
        CloseHandle(file->lock);
    free(file);
}

static bool write_draft(const storage *file, const uint8_t *bytes, size_t length)
{
    const HANDLE draft = CreateFileW(file->draft.text, GENERIC_WRITE, 0, NULL, CREATE_ALWAYS,
                                     FILE_ATTRIBUTE_NORMAL, NULL);
    if (draft == INVALID_HANDLE_VALUE)
        return failure();
    DWORD written = 0;
    errno = ENOSPC; /* if it is only cut short */
    const bool is_on_disk =
        (WriteFile(draft, bytes, (DWORD)length, &written, NULL) && FlushFileBuffers(draft)) ||
        failure();
    CloseHandle(draft);
    return is_on_disk && written == length;
}

/* A file cannot be replaced while it is open, as it often is for a moment to a virus scanner. */
static bool move_draft(const storage *file)
{
    enum { TRIES = 100, PAUSE_MS = 50 };
    const DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    for (int tries = 1; !MoveFileExW(file->draft.text, file->path.text, flags); tries++) {
        failure();
        if (tries == TRIES || errno != EACCES)
            return false;
        Sleep(PAUSE_MS);
    }
    return true;
}

nq_status nqi_storage_replace(storage *file, const uint8_t *bytes, size_t length)
{
    if (write_draft(file, bytes, length) && move_draft(file))
        return NQ_OK;
    DeleteFileW(file->draft.text);
    return NQ_ERROR_IO;
}
