/* Folders, and what lies in them, on Windows. */
#include "platform/folders.h"
#include "platform/console.h"
#include "platform/windows/wide.h"

#include <io.h>

bool folder_make(const char *path)
{
    const wide_text wide = widened(path);
    const DWORD kind = GetFileAttributesW(wide.text);
    return (kind != INVALID_FILE_ATTRIBUTES && kind & FILE_ATTRIBUTE_DIRECTORY) ||
           CreateDirectoryW(wide.text, NULL) || failure();
}

const char *folder_make_scratch(void)
{
    WCHAR temporary[MAX_PATH + 1] = L"";
    const DWORD length = GetTempPathW(ARRAYSIZE(temporary), temporary);
    errno = ENOENT;
    for (DWORD number = GetCurrentProcessId(); length && length <= MAX_PATH; number++) {
        const char *path = new_text("%snqueens-%lu", narrowed(temporary), number);
        if (CreateDirectoryW(widened(path).text, NULL) || failure())
            return path;
        if (errno != EEXIST)
            break;
    }
    return NULL;
}

path_kind path_kind_of(const char *path, uint64_t *size)
{
    WIN32_FILE_ATTRIBUTE_DATA about;
    if (!GetFileAttributesExW(widened(path).text, GetFileExInfoStandard, &about)) {
        failure();
        return PATH_ABSENT;
    }
    if (size)
        *size = (uint64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow;
    /* OneDrive's files are reparse points too, but stand for no other path. */
    WIN32_FIND_DATAW entry = {0};
    if (about.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT)
        FindClose(FindFirstFileW(widened(path).text, &entry));
    return IsReparseTagNameSurrogate(entry.dwReserved0)        ? PATH_OTHER
           : about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER
                                                               : PATH_FILE;
}

bool folder_list(const char *path, void (*visit)(const char *name, void *context), void *context)
{
    WIN32_FIND_DATAW entry;
    const HANDLE search = FindFirstFileW(widened(new_text("%s\\*", path)).text, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return failure();
    do
        if (wcscmp(entry.cFileName, L".") != 0 && wcscmp(entry.cFileName, L"..") != 0)
            visit(narrowed(entry.cFileName), context);
    while (FindNextFileW(search, &entry));
    return FindClose(search);
}

static void remove_entry(const char *name, void *folder)
{
    char *path = new_text("%s\\%s", (char *)folder, name);
    if (path_kind_of(path, NULL) == PATH_FOLDER)
        folder_list(path, remove_entry, path);
    const wide_text wide = widened(path);
    SetFileAttributesW(wide.text, FILE_ATTRIBUTE_NORMAL); /* if it was read-only */
    if (!DeleteFileW(wide.text))
        RemoveDirectoryW(wide.text);
}

/* A program that has just ended, or a virus scanner, may hold a file for a moment longer. */
void folder_remove(const char *path)
{
    enum { TRIES = 10, PAUSE_MS = 20 };
    for (DWORD tried = 0; tried < TRIES && path_kind_of(path, NULL) == PATH_FOLDER; tried++) {
        Sleep(tried * PAUSE_MS);
        folder_list(path, remove_entry, (void *)path);
        RemoveDirectoryW(widened(path).text);
    }
}

const char *path_resolve(const char *path)
{
    wide_text wide;
    const char *full = full_path(path, L"", &wide) ? narrowed(wide.text) : NULL;
    return full && path_kind_of(full, NULL) != PATH_ABSENT ? full : NULL;
}

bool file_make_executable(const char *path)
{
    (void)path; /* its ending does that */
    return true;
}

/* Windows would look in the current folder first, which may be the students'; and it would hand a
 * batch file's arguments to a shell. */
const char *program_find(const char *name)
{
    WCHAR folders[1 << 15] = L"";
    wide_text wide;
    GetEnvironmentVariableW(L"PATH", folders, ARRAYSIZE(folders));
    const DWORD length =
        SearchPathW(folders, widened(name).text, L".exe", ARRAYSIZE(wide.text), wide.text, NULL);
    const bool is_there = length > 4 && length < ARRAYSIZE(wide.text);
    errno = is_there ? ENOEXEC : ENOENT;
    return is_there && _wcsicmp(wide.text + length - 4, L".exe") == 0 ? narrowed(wide.text) : NULL;
}

static HANDLE handle_of(FILE *stream)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C runtime gives handles as integers. */
    return stream ? (HANDLE)_get_osfhandle(fileno(stream)) : INVALID_HANDLE_VALUE;
}

bool save_begin(saving *file, const char *path)
{
    *file = (saving){.stream = console_open(path, "rb+")};
    if (file->stream ? GetFileType(handle_of(file->stream)) != FILE_TYPE_DISK : errno != ENOENT)
        return file->stream != NULL;
    if (file->stream)
        fclose(file->stream);
    *file = (saving){.path = path, .draft = new_text("%s.%lu~", path, GetCurrentProcessId())};
    file->stream = console_open(file->draft, "wb");
    return file->stream != NULL;
}

/* By MoveFileEx, as Windows' rename replaces nothing. */
bool save_finish(saving *file)
{
    const bool written = !ferror(file->stream) && !file->incomplete;
    const bool is_whole = fclose(file->stream) == 0 && written;
    if (!file->draft)
        return is_whole;
    const wide_text draft = widened(file->draft), path = widened(file->path);
    if (is_whole && (MoveFileExW(draft.text, path.text, MOVEFILE_REPLACE_EXISTING) || failure()))
        return true;
    DeleteFileW(draft.text);
    return false;
}

static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *about)
{
    FILE *stream = strcmp(path, "-") ? console_open(path, "rb") : stdin;
    const HANDLE handle = handle_of(stream);
    const bool known =
        GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, about);
    if (stream && stream != stdin)
        fclose(stream);
    return known;
}

bool is_same_file(const char *a, const char *b)
{
    BY_HANDLE_FILE_INFORMATION x, y;
    return identify(a, &x) && identify(b, &y) && x.dwVolumeSerialNumber == y.dwVolumeSerialNumber &&
           x.nFileIndexHigh == y.nFileIndexHigh && x.nFileIndexLow == y.nFileIndexLow;
}
