/* A page has no files. It never opens one, so only what a count would do to an open one is linked.
 */
#include "platform/storage.h"

void nqi_storage_close(storage *file)
{
    (void)file;
}

nq_status nqi_storage_replace(storage *file, const uint8_t *bytes, size_t length)
{
    (void)file, (void)bytes, (void)length;
    return NQ_ERROR_IO;
}
