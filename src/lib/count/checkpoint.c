/* A part as bytes, and keeping those in a file. Every format is read for good. */
#include "base/u128.h"
#include "lib/count/part.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const uint8_t MAGIC[] = {0x89, 'N', 'Q', 'C', 'K', 'P', 'T', '\n'};

enum {
    FORMAT_WITH_CREDITS = 2,
    FORMAT_WITH_RULES = 3,
    TEXTS_SIZE = offsetof(nq_author, engine),
    /* Far above a real file, which has 1.5 MiB of blocks and 8 KiB for each author. */
    LARGEST_CHECKPOINT = 64 << 20,
    /* No true sum comes near 2^112, and 2^16 sums below it cannot overflow a total. */
    SUM_HIGH_BITS = 112 - 64
};

uint64_t nqi_checksum(const uint8_t *bytes, size_t length)
{
    uint64_t table[256] = {0}, crc = UINT64_C(0xC96C5795D7870F42);
    for (size_t bit = 128; bit; bit >>= 1) {
        for (size_t i = 0; i < 256; i += 2 * bit)
            table[i + bit] = table[i] ^ crc;
        crc = crc >> 1 ^ (crc & 1) * table[128];
    }
    crc = UINT64_MAX;
    for (size_t i = 0; i < length; i++)
        crc = crc >> 8 ^ table[(crc ^ bytes[i]) & 0xFF];
    return ~crc;
}

/* ---- The layout, stated once for reading and writing. Numbers are little-endian. ---- */

#define SENSELESS NQ_ERROR_ARGUMENT /* the values make no sense together */
#define NEWER NQ_ERROR_UNSUPPORTED  /* they are a later release's */

typedef struct codec {
    const uint8_t *in; /* NULL when writing */
    uint8_t *out;      /* NULL when reading, or only measuring */
    size_t at, end;
    uint32_t format;
    nq_status status; /* the first failure: one of those two, or NQ_ERROR_MEMORY */
} codec;

/* Both return whether nothing has failed so far. */
static bool note(codec *c, nq_status status)
{
    c->status = c->status == NQ_OK ? status : c->status;
    return c->status == NQ_OK;
}

static bool require(codec *c, bool holds, nq_status otherwise)
{
    return note(c, holds ? NQ_OK : otherwise);
}

static void code_bytes(codec *c, void *field, size_t length)
{
    if (c->in && require(c, c->at + length <= c->end, SENSELESS))
        memcpy(field, c->in + c->at, length);
    else if (c->out)
        memcpy(c->out + c->at, field, length);
    c->at += length;
}

/* Returns the value that was written, or the one that was read in its place. */
static uint32_t code32(codec *c, uint64_t value)
{
    uint8_t bytes[4];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (uint8_t)(value >> 8 * i);
    code_bytes(c, bytes, sizeof bytes);
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static void code64(codec *c, uint64_t *field)
{
    const uint64_t low = code32(c, *field);
    *field = low | (uint64_t)code32(c, *field >> 32) << 32;
}

static void code_name(codec *c, count_name *name)
{
    nq_packed_problem *problem = &name->problem;
    name->numbering = (nq_numbering)code32(c, name->numbering);
    problem->size = code32(c, problem->size);
    name->order.units = code32(c, name->order.units);
    name->order.stride = code32(c, name->order.stride);
    name->order.blocks = code32(c, name->order.blocks);
    for (uint32_t row = 0; row < NQ_MAX_COUNT_SIZE; row++)
        problem->queens[row] = code32(c, problem->queens[row]);
    for (uint32_t row = 0; row < NQ_MAX_COUNT_SIZE; row++)
        problem->blocks[row] = code32(c, problem->blocks[row]);
    if (c->format >= FORMAT_WITH_RULES) {
        problem->rules = code32(c, problem->rules);
        code_bytes(c, problem->regions, sizeof problem->regions);
    }
}

static void code_sums(codec *c, nq_part *part)
{
    const uint32_t gaps = code32(c, part->left.count);
    for (uint32_t i = 0; i <= part->block_count; i++) {
        nq_u128 *sum = i ? &part->sums[i - 1] : &part->total;
        code64(c, &sum->lo);
        code64(c, &sum->hi);
        require(c, !c->in || !i || !(sum->hi >> SUM_HIGH_BITS), SENSELESS);
    }
    require(c, nqi_part_balances(part), SENSELESS);
    for (uint32_t i = 0, limit = part->places.end; c->status == NQ_OK && i < gaps; i++) {
        gap each = c->in ? (gap){0} : part->left.gaps[i];
        each.start = code32(c, each.start);
        each.end = code32(c, each.end);
        const bool fits =
            part->places.start <= each.start && each.start < each.end && each.end <= limit;
        if (require(c, fits, SENSELESS) && c->in)
            note(c, nqi_gaps_prepend(&part->left, each));
        limit = each.start;
    }
}

static void code_credit(codec *c, nq_part *part, uint32_t index)
{
    nq_credit *credit = c->in ? NULL : &part->credits[index];
    nq_author author = credit ? credit->author : (nq_author){0};
    code_bytes(c, &author, TEXTS_SIZE);
    author.engine = (nq_engine)code32(c, author.engine);
    if (require(c, (unsigned)author.engine <= NQ_ENGINE_PLAIN, NEWER) && c->in)
        note(c, nqi_part_credit(part, &author, &credit));
    if (!require(c, credit && memcmp(&credit->author, &author, sizeof author) == 0, SENSELESS))
        return;
    credit->units = code32(c, credit->units);
    code64(c, &credit->microseconds);
    code_bytes(c, credit->blocks, (part->block_count + 7) / 8);
}

/* Makes the part that a record names, with no place left to count. */
static void make_part(codec *c, const count_name *name, part_range range, nq_part **part)
{
    const nq_numbering numbering = name->numbering;
    const bool is_known =
        c->format == 1 ? numbering == NQ_NUMBERING_1 : numbering_is_known(numbering);
    nq_problem *problem = NULL;
    if (require(c, is_known && nq_rules_name((nq_rules)name->problem.rules), NEWER) &&
        require(c, name->problem.size <= NQ_MAX_COUNT_SIZE, SENSELESS) &&
        note(c, nq_problem_unpack(&name->problem, &problem)) &&
        require(c, nqi_numbering_fits(problem, numbering), SENSELESS) &&
        note(c, nqi_part_new(problem, numbering, range, part))) {
        (*part)->left.count = (*part)->left.places = 0;
        require(c, memcmp(&(*part)->name.order, &name->order, sizeof name->order) == 0, NEWER);
    }
    nq_problem_free(problem);
}

/* Reading makes the part, which is NULL until then. */
static bool code_record(codec *c, nq_part **part)
{
    count_name name = *part ? (*part)->name : (count_name){0};
    part_range range = *part ? (*part)->range : (part_range){0};
    code_name(c, &name);
    range.first = code32(c, range.first);
    range.parts = code32(c, range.parts);
    range.last = c->format == 1 ? range.first : code32(c, range.last);
    if (!*part)
        make_part(c, &name, range, part);
    if (!*part)
        return false;
    code_sums(c, *part);
    if (c->format >= FORMAT_WITH_CREDITS) {
        for (uint32_t block = 0; block < (*part)->block_count; block++)
            code64(c, &(*part)->microseconds[block]);
        const uint32_t credits = code32(c, (*part)->credit_count);
        for (uint32_t i = 0; c->status == NQ_OK && i < credits; i++)
            code_credit(c, *part, i);
    }
    return c->status == NQ_OK;
}

/* All that lies between the magic and the checksum. */
static void code_records(codec *c, nq_part **part)
{
    c->format = code32(c, c->format);
    if (!require(c, c->format && c->format <= FORMAT_WITH_RULES, NEWER) || !code_record(c, part))
        return;
    nq_part **search = &(*part)->half_turn;
    if ((c->in ? c->format > 1 && c->at < c->end : *search != NULL) && code_record(c, search))
        require(c,
                (*search)->name.numbering == NQ_NUMBERING_HALF_TURN &&
                    (*search)->range.parts == 1 && nqi_parts_share_problem(*part, *search),
                SENSELESS);
}

uint64_t nqi_name_key(count_name name)
{
    uint8_t bytes[sizeof name];
    codec c = {.out = bytes, .format = FORMAT_WITH_RULES};
    code_name(&c, &name);
    return nqi_checksum(bytes, c.at);
}

/* Only other rules take the newest format: an older release must refuse those, and no more. */
nq_status nqi_checkpoint_encode(nq_part *part, uint8_t **bytes, size_t *length)
{
    codec c = {.at = sizeof MAGIC,
               .format = part->name.problem.rules ? FORMAT_WITH_RULES : FORMAT_WITH_CREDITS};
    *bytes = NULL;
    code_records(&c, &part);
    if (c.status != NQ_OK)
        return NQ_ERROR_INTERNAL;
    *length = c.at + 8;
    c = (codec){.out = *bytes = malloc(*length), .at = sizeof MAGIC, .format = c.format};
    if (!c.out)
        return NQ_ERROR_MEMORY;
    memcpy(c.out, MAGIC, sizeof MAGIC);
    code_records(&c, &part);
    code64(&c, &(uint64_t){nqi_checksum(c.out, c.at)});
    return NQ_OK;
}

static bool has_magic(const uint8_t *bytes, size_t length)
{
    return length && memcmp(bytes, MAGIC, length < sizeof MAGIC ? length : sizeof MAGIC) == 0;
}

/* Every format keeps the magic, its number and the final checksum where they are, so damage is
 * never taken for a newer format. */
nq_status nqi_checkpoint_decode(const uint8_t *bytes, size_t length, nq_part **part,
                                nq_part_fault *fault)
{
    *part = NULL;
    *fault = has_magic(bytes, length) ? NQ_PART_DAMAGED : NQ_PART_NOT_CHECKPOINT;
    if (*fault == NQ_PART_NOT_CHECKPOINT || length < sizeof MAGIC + 4 + 8)
        return NQ_ERROR_INPUT;
    uint64_t checksum = 0;
    code64(&(codec){.in = bytes, .at = length - 8, .end = length}, &checksum);
    codec c = {.in = bytes, .at = sizeof MAGIC, .end = length - 8};
    if (require(&c, checksum == nqi_checksum(bytes, c.end), SENSELESS))
        code_records(&c, part);
    if (!require(&c, c.at == c.end, SENSELESS)) {
        nq_part_free(*part);
        *part = NULL;
    }
    *fault = c.status == SENSELESS ? NQ_PART_DAMAGED
             : c.status == NEWER   ? NQ_PART_NEWER
                                   : NQ_PART_SOUND;
    return *fault ? NQ_ERROR_INPUT : c.status;
}

/* ---- The file ---- */

nq_status nq_part_load(const char *path, nq_part **part, nq_part_fault *fault)
{
    fault = fault ? fault : &(nq_part_fault){NQ_PART_SOUND};
    *fault = NQ_PART_SOUND;
    *part = NULL;
    FILE *file;
    uint64_t size;
    nq_status status = nqi_storage_read(path, &file, &size);
    if (status == NQ_ERROR_INPUT)
        *fault = NQ_PART_NOT_CHECKPOINT;
    if (status != NQ_OK)
        return status;

    /* Of a file that is no checkpoint, only the first bytes are read. */
    const size_t room = size <= LARGEST_CHECKPOINT ? (size_t)size : 0;
    uint8_t *bytes = malloc(sizeof MAGIC + room);
    size_t length = bytes ? fread(bytes, 1, sizeof MAGIC, file) : 0;
    if (has_magic(bytes, length))
        length += fread(bytes + length, 1, room, file);
    status = !bytes ? NQ_ERROR_MEMORY : ferror(file) ? NQ_ERROR_IO : NQ_OK;
    const int cause = errno;
    fclose(file);
    if (status == NQ_OK)
        status = nqi_checkpoint_decode(bytes, length, part, fault);
    free(bytes);
    errno = cause;
    return status;
}

nq_status nqi_checkpoint_save(nq_part *part)
{
    assert(part->file);
    uint8_t *bytes;
    size_t length;
    nq_status status = nqi_checkpoint_encode(part, &bytes, &length);
    if (status == NQ_OK)
        status = nqi_storage_replace(part->file, bytes, length);
    const int cause = errno;
    free(bytes);
    errno = cause;
    return status;
}

static void swap_books(nq_part *part, nq_part *saved)
{
    /* The caller may be holding the part's problem. */
    const nq_part old = *part;
    *part = *saved;
    *saved = old;
    saved->problem = part->problem;
    saved->file = NULL;
    part->problem = old.problem;
    part->file = old.file;
    part->insists = old.insists;
}

/* Takes over the file's state, if there is a file. */
static nq_status adopt(nq_part *part, const char *path, bool *exists, nq_part_fault *fault)
{
    nq_part *saved;
    const nq_status status = nq_part_load(path, &saved, fault);
    *exists = status != NQ_ERROR_IO || errno != ENOENT;
    if (!saved)
        return *exists ? status : NQ_OK;
    const nq_numbering ours = part->name.numbering, theirs = saved->name.numbering;
    const bool is_whole = part->range.first == 1 && part->range.last == part->range.parts;
    if (!nqi_parts_share_problem(part, saved) ||
        memcmp(&part->range, &saved->range, sizeof part->range) != 0 ||
        (ours != theirs && (numbering_is_turn(ours) || numbering_is_turn(theirs))))
        *fault = NQ_PART_FOREIGN;
    else if (ours != theirs && part->insists && !is_whole)
        *fault = NQ_PART_MIXED; /* its sum would spoil a script's total */
    else
        swap_books(part, saved);
    nq_part_free(saved);
    return *fault ? NQ_ERROR_INPUT : NQ_OK;
}

static nq_status hold(nq_part *part, const char *path, nq_part_fault *fault)
{
    nq_status status = nqi_storage_open(path, &part->file);
    if (status == NQ_ERROR_INPUT)
        *fault = NQ_PART_IN_USE;
    if (status != NQ_OK)
        return status;

    /* Its last holder may have saved meanwhile. Saving now shows a full disk before any work. */
    bool exists;
    status = adopt(part, path, &exists, fault);
    if (status == NQ_OK)
        status = nqi_checkpoint_save(part);
    if (status != NQ_OK) {
        const int cause = errno;
        nqi_storage_close(part->file);
        part->file = NULL;
        errno = cause;
    }
    return status;
}

nq_status nq_part_keep(nq_part *part, const char *path, nq_part_fault *fault)
{
    fault = fault ? fault : &(nq_part_fault){NQ_PART_SOUND};
    *fault = NQ_PART_SOUND;
    if (part->file)
        return NQ_ERROR_ARGUMENT;
    free(part->path);
    part->path = NULL;

    /* A first look needs no lock, so a refused or finished file may lie in a read-only folder. */
    bool exists;
    const nq_status status = adopt(part, path, &exists, fault);
    if (status != NQ_OK)
        return status;
    if (!exists || part->left.places)
        return hold(part, path, fault);
    part->path = malloc(strlen(path) + 1);
    if (part->path)
        memcpy(part->path, path, strlen(path) + 1);
    return part->path ? NQ_OK : NQ_ERROR_MEMORY;
}

void nqi_checkpoint_reopen(nq_part *part)
{
    char *path = part->path;
    part->path = NULL;
    nq_part *there = NULL;
    /* A path may have come to mean another file, or none. */
    if (path && nq_part_load(path, &there, NULL) == NQ_OK && there && there->key == part->key &&
        !there->left.places && u128_equal(there->total, part->total))
        hold(part, path, &(nq_part_fault){NQ_PART_SOUND});
    nq_part_free(there);
    free(path);
}
