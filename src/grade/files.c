/* Texts, paths and whole files. */
#include "base/utf8.h"
#include "decode/decode.h"
#include "grade/grade.h"
#include "platform/console.h"

#include <strings.h>

file_text text_copy(const char *text)
{
    return (file_text){needed(strdup(text)), strlen(text)};
}

void text_append(file_text *text, const char *bytes, size_t length)
{
    size_t room = 64;
    while (room <= text->length + length)
        room *= 2;
    text->bytes = needed(realloc(text->bytes, room));
    memcpy(text->bytes + text->length, bytes, length);
    text->bytes[text->length += length] = '\0';
}

static size_t copy_replacing(char *copy, const char *from, size_t length, const char *old,
                             const char *replacement)
{
    const size_t old_length = strlen(old);
    char *to = copy;
    for (const char *end = from + length; from < end;)
        if (*from == *old && strncmp(from, old, old_length) == 0) {
            for (const char *next = replacement; *next;)
                *to++ = *next++;
            from += old_length;
        } else {
            *to++ = *from++;
        }
    *to = '\0';
    return (size_t)(to - copy);
}

void text_replace(file_text *text, const char *old, const char *replacement)
{
    text->length = copy_replacing(text->bytes, text->bytes, text->length, old, replacement);
}

char *replaced(const char *text, const char *old, const char *replacement)
{
    char *copy = kept(strlen(text) * (1 + strlen(replacement)) + 1);
    copy_replacing(copy, text, strlen(text), old, replacement);
    return copy;
}

const char *text_encoding(file_text text, const char *likely)
{
    return !likely || utf8_length(text.bytes, text.length) == text.length ||
                   (unsigned char)*text.bytes >= 0xFE
               ? NULL
               : likely;
}

void text_decode(file_text *text, const char *likely)
{
    char *decoded = decoded_copy(text_encoding(*text, likely), text->bytes, &text->length);
    if (!decoded)
        return;
    free(text->bytes);
    text->bytes = decoded;
    text_replace(text, "\xEF\xBB\xBF", "");
}

bool file_load(const char *path, size_t most, file_text *loaded)
{
    *loaded = (file_text){0};
    uint64_t size = 0;
    FILE *file = path_kind_of(path, &size) == PATH_FILE ? console_open(path, "rb") : NULL;
    if (!file)
        return false;
    most = size < most ? (size_t)size : most;
    char *bytes = calloc(most + 1, 1);
    const size_t length = bytes ? fread(bytes, 1, most, file) : 0;
    const int cause = errno;
    if (bytes && !ferror(file))
        *loaded = (file_text){bytes, length};
    else
        free(bytes);
    fclose(file);
    errno = cause;
    return loaded->bytes != NULL;
}

static bool make_folders(const char *path)
{
    return folder_make(path) || (errno == ENOENT && path_name(path) > path + 1 &&
                                 make_folders(path_folder(path)) && folder_make(path));
}

bool file_store(const char *path, const char *bytes, size_t length)
{
    FILE *file = make_folders(path_folder(path)) ? console_open(path, "wb") : NULL;
    if (!file)
        return false;
    const bool written = fwrite(bytes, 1, length, file) == length;
    return fclose(file) == 0 && written;
}

const char *path_in(const char *folder, const char *name)
{
    return new_text("%s%c%s", folder, *PATH_SEPARATORS, name);
}

const char *path_folder(const char *path)
{
    const int length = (int)(path_name(path) - path);
    return new_text("%.*s", length ? length - 1 : 0, path);
}

const char *path_name(const char *path)
{
    for (const char *separator; (separator = strpbrk(path, PATH_SEPARATORS));)
        path = separator + 1;
    return path;
}

const char *path_ending(const char *path)
{
    const char *name = path_name(path), *dot = strrchr(name, '.');
    return dot ? dot : name + strlen(name);
}

size_t path_shared(const char *a, const char *b)
{
    size_t length = 0;
    for (size_t i = 0; a[i] && a[i] == b[i]; i++)
        length = strchr(PATH_SEPARATORS, a[i]) ? i + 1 : length;
    return length;
}

bool starts(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line != '\0');
}

bool is_among(const char *word, const char *words)
{
    for (size_t next; (next = strcspn(words, " ")); words += next + (words[next] == ' ')) {
        const bool is_end = *words == '*', is_start = words[next - 1] == '*';
        const size_t fixed = next - is_end - is_start, length = strlen(word);
        if ((fixed < next ? length >= fixed : length == fixed) &&
            strncasecmp(word + (is_end ? length - fixed : 0), words + is_end, fixed) == 0)
            return true;
    }
    return false;
}
