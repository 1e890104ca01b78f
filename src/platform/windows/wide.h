/* Between our UTF-8 and errno, and Windows' own text and errors. */
#ifndef NQ_WINDOWS_WIDE_H
#define NQ_WINDOWS_WIDE_H

#include "base/kept.h"

#include <stdbool.h>
#include <windows.h>

typedef struct wide_text {
    WCHAR text[4096];
} wide_text;

/* Empty if it is too long. */
static inline wide_text widened(const char *text)
{
    wide_text wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, ARRAYSIZE(wide.text)))
        wide.text[0] = L'\0';
    return wide;
}

/* Sets errno from the call that has just failed. */
static inline bool failure(void)
{
    static const int causes[][2] = {{ERROR_FILE_NOT_FOUND, ENOENT},
                                    {ERROR_PATH_NOT_FOUND, ENOENT},
                                    {ERROR_ACCESS_DENIED, EACCES},
                                    {ERROR_SHARING_VIOLATION, EACCES},
                                    {ERROR_WRITE_PROTECT, EACCES},
                                    {ERROR_ALREADY_EXISTS, EEXIST},
                                    {ERROR_DISK_FULL, ENOSPC},
                                    {ERROR_HANDLE_DISK_FULL, ENOSPC},
                                    {ERROR_INVALID_NAME, EINVAL},
                                    {ERROR_INSUFFICIENT_BUFFER, EINVAL},
                                    {ERROR_BAD_EXE_FORMAT, ENOEXEC},
                                    {ERROR_BAD_FORMAT, ENOEXEC},
                                    {ERROR_EXE_MACHINE_TYPE_MISMATCH, ENOEXEC}};
    const int error = (int)GetLastError();
    errno = EIO;
    for (size_t i = 0; i < ARRAYSIZE(causes); i++)
        if (causes[i][0] == error)
            errno = causes[i][1];
    return false;
}

static inline char *narrowed(const WCHAR *wide)
{
    const int room = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = kept((size_t)room + 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, room, NULL, NULL);
    return text;
}

/* The absolute path, with an ending added. */
static inline bool full_path(const char *path, const WCHAR *ending, wide_text *full)
{
    const DWORD room = (DWORD)(ARRAYSIZE(full->text) - wcslen(ending));
    const DWORD length = GetFullPathNameW(widened(path).text, room, full->text, NULL);
    if (length >= room)
        SetLastError(ERROR_INSUFFICIENT_BUFFER);
    return length && length < room ? wcscat(full->text, ending) != NULL : failure();
}

/* Others may read, write or delete the file meanwhile. NULL, with errno, if it fails. */
static inline HANDLE open_shared(const char *path, DWORD access, DWORD creation, DWORD flags)
{
    const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    const HANDLE file =
        CreateFileW(widened(path).text, access, sharing, NULL, creation, flags, NULL);
    return file != INVALID_HANDLE_VALUE || failure() ? file : NULL;
}

#endif
