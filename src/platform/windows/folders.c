/* Folders, and what lies in them, on Windows. */
#include "platform/folders.h"
#include "platform/windows/wide.h"

#include <stdio.h>
#include <string.h>

bool folder_make(const char *path)
{
    const wide_text wide = widened(path);
    const DWORD kind = GetFileAttributesW(wide.text);
    return (kind != INVALID_FILE_ATTRIBUTES && kind & FILE_ATTRIBUTE_DIRECTORY) ||
           CreateDirectoryW(wide.text, NULL) || failure();
}

bool folder_make_scratch(path_text *made)
{
    wide_text wide;
    const DWORD length = GetTempPathW(MAX_PATH + 1, wide.text);
    if (!length || length > MAX_PATH)
        return failure();
    for (DWORD number = GetCurrentProcessId();; number++) {
        swprintf(wide.text + length, MAX_PATH, L"nqueens-%lu", number);
        if (CreateDirectoryW(wide.text, NULL))
            return narrow(wide.text, made);
        if (GetLastError() != ERROR_ALREADY_EXISTS)
            return failure();
    }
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
    path_text name;
    snprintf(name.text, sizeof name.text, "%s\\*", path);
    const HANDLE search = FindFirstFileW(widened(name.text).text, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return failure();
    do
        if (narrow(entry.cFileName, &name) && strcmp(name.text, ".") != 0 &&
            strcmp(name.text, "..") != 0)
            visit(name.text, context);
    while (FindNextFileW(search, &entry));
    return FindClose(search);
}

static void remove_entry(const char *name, void *folder)
{
    path_text path;
    if ((size_t)snprintf(path.text, sizeof path.text, "%s\\%s", (char *)folder, name) >=
        sizeof path.text)
        return;
    if (path_kind_of(path.text, NULL) == PATH_FOLDER)
        folder_list(path.text, remove_entry, path.text);
    const wide_text wide = widened(path.text);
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

bool path_resolve(const char *path, path_text *resolved)
{
    wide_text wide;
    return full_path(path, L"", &wide) && narrow(wide.text, resolved) &&
           path_kind_of(resolved->text, NULL) != PATH_ABSENT;
}

bool file_make_executable(const char *path)
{
    (void)path; /* its ending does that */
    return true;
}

/* Windows would look in the current folder first, which may be the students'; and it would hand a
 * batch file's arguments to a shell. */
bool program_find(const char *name, path_text *found)
{
    WCHAR folders[1 << 15] = L"";
    wide_text wide;
    GetEnvironmentVariableW(L"PATH", folders, ARRAYSIZE(folders));
    const DWORD length =
        SearchPathW(folders, widened(name).text, L".exe", ARRAYSIZE(wide.text), wide.text, NULL);
    const bool is_there = length > 4 && length < ARRAYSIZE(wide.text);
    errno = is_there ? ENOEXEC : ENOENT;
    return is_there && _wcsicmp(wide.text + length - 4, L".exe") == 0 && narrow(wide.text, found);
}
