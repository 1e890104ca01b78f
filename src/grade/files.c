/* Texts, lists of them, paths and whole files. */
#include "base/utf8.h"
#include "decode/decode.h"
#include "grade/grade.h"
#include "platform/console.h"

#include <errno.h>
#include <stddef.h>
#include <stdlib.h>
#include <strings.h>

void *needed(void *allocated)
{
    if (!allocated) {
        fprintf(stderr, "nqueens: %s\n", strerror(ENOMEM));
        _Exit(3);
    }
    return allocated;
}

void *kept(size_t size)
{
    static _Atomic(void *) latest; /* a chain, by which a leak checker finds that none is lost */
    struct {
        void *earlier;
        max_align_t room[];
    } *block = needed(calloc(1, sizeof *block + size));
    block->earlier = atomic_exchange(&latest, block);
    return block->room;
}

void *lengthened(void *items, size_t count, size_t item_size)
{
    if (count & (count - 1))
        return items;
    void *longer = kept(2 * (count + 1) * item_size);
    return count ? memcpy(longer, items, count * item_size) : longer;
}

char *new_text(const char *format, ...)
{
    va_list values, again;
    va_start(values, format);
    va_copy(again, values);
    const size_t room = (size_t)vsnprintf(NULL, 0, format, values) + 1;
    char *text = kept(room);
    vsnprintf(text, room, format, again);
    va_end(again);
    va_end(values);
    return text;
}

void list_add(text_list *list, const char *text)
{
    list->items = lengthened(list->items, list->count, sizeof *list->items);
    list->items[list->count++] = new_text("%s", text);
}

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

void text_replace(file_text *text, const char *old, const char *replacement)
{
    const size_t length = strlen(old);
    char *to = text->bytes;
    for (const char *from = to, *end = from + text->length; from < end;)
        if (*from == *old && strncmp(from, old, length) == 0) {
            for (const char *next = replacement; *next;)
                *to++ = *next++;
            from += length;
        } else {
            *to++ = *from++;
        }
    *to = '\0';
    text->length = (size_t)(to - text->bytes);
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
    file_text decoded;
    if (decoded_copy(text_encoding(*text, likely), text->bytes, text->length, &decoded.bytes,
                     &decoded.length) != NQ_OK)
        return;
    free(text->bytes);
    *text = decoded;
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
                                 make_folders(path_folder(path).text) && folder_make(path));
}

bool file_store(const char *path, const char *bytes, size_t length)
{
    FILE *file = make_folders(path_folder(path).text) ? console_open(path, "wb") : NULL;
    if (!file)
        return false;
    const bool written = fwrite(bytes, 1, length, file) == length;
    return fclose(file) == 0 && written;
}

path_text path_in(const char *folder, const char *name)
{
    path_text path;
    if ((size_t)snprintf(path.text, sizeof path.text, "%s%c%s", folder, *PATH_SEPARATORS, name) >=
        sizeof path.text)
        path.text[0] = '\0';
    return path;
}

path_text path_folder(const char *path)
{
    const int length = (int)(path_name(path) - path);
    path_text folder;
    snprintf(folder.text, sizeof folder.text, "%.*s", length ? length - 1 : 0, path);
    return folder;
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
