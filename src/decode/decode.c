/* uchardet recognises an encoding. Without it, a file opens as it does in Notepad. */
#include "decode/decode.h"
#include "base/utf8.h"
#include "platform/encoding.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef NQ_WITH_UCHARDET
#include <uchardet.h>
#endif

static void recognise(const char *bytes, size_t length, char name[NQ_ENCODING_NAME_SIZE])
{
#ifdef NQ_WITH_UCHARDET
    uchardet_t detector = uchardet_new();
    uchardet_handle_data(detector, bytes, length);
    uchardet_data_end(detector);
    snprintf(name, NQ_ENCODING_NAME_SIZE, "%s", uchardet_get_charset(detector));
    uchardet_delete(detector);
#else
    snprintf(name, NQ_ENCODING_NAME_SIZE, "%s",
             length > 1 && !memcmp(bytes, "\xFF\xFE", 2)   ? "UTF-16LE"
             : length > 1 && !memcmp(bytes, "\xFE\xFF", 2) ? "UTF-16BE"
                                                           : "ANSI");
#endif
}

nq_status decoded_open(const char *encoding, nq_read_fn on_read, void *context, nq_reader **reader)
{
    const nq_status status = nq_reader_new(encoding, on_read, context, reader);
    if (status == NQ_OK && !encoding)
        nq_reader_set_recogniser(*reader, recognise);
    return status;
}

static bool give(char *bytes, size_t room, size_t *length, void *context)
{
    held_bytes *from = context;
    *length = from->length < room ? from->length : room;
    if (*length)
        memcpy(bytes, from->bytes, *length);
    *from = (held_bytes){*length ? from->bytes + *length : NULL, from->length - *length};
    return true;
}

nq_status decoded_open_bytes(const char *encoding, held_bytes *source, nq_reader **reader)
{
    return decoded_open(encoding, give, source, reader);
}

char *decoded_copy(const char *encoding, const char *bytes, size_t *length)
{
    char name[NQ_ENCODING_NAME_SIZE] = "UTF-8", *text = NULL;
    void *converter = NULL;
    size_t left = *length;
    if (!encoding && utf8_length(bytes, left) < left)
        recognise(bytes, left, name);
    if (nqi_converter_new(encoding ? encoding : name, &converter) == NQ_OK &&
        (text = calloc(left + 1, LONGEST_CHARACTER)))
        *length = (size_t)(nqi_convert(converter, bytes, &left, true, text) - text);
    nqi_converter_free(converter);
    return text;
}
