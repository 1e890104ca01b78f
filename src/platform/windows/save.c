/* Replacing a file by MoveFileEx, as Windows' rename will not. */
#include "platform/save.h"
#include "platform/console.h"
#include "platform/windows/wide.h"

#include <io.h>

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
