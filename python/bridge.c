/* What the package needs beyond nqueens.h: its macros, and the sentences and pictures that the
 * front ends share. Each function gives its text to `on_text`; if it fails, that is the cause.
 * Python remembers a failure of `on_text` itself. */
#include "decode/decode.h"
#include "demo/svg/pictures.h"
#include "words/checkpoints.h"
#include "words/rules.h"
#include "words/steps.h"
#include "words/verdict.h"

#include <errno.h>
#include <stdlib.h>

#define LIMIT(name) NQ_API const uint64_t nqpy_##name = NQ_##name
LIMIT(MAX_SIZE);
LIMIT(MAX_GRID_SIZE);
LIMIT(MAX_LIST_SIZE);
LIMIT(MAX_COUNT_SIZE);
LIMIT(MAX_PUZZLE_SIZE);
LIMIT(MAX_PUZZLES);
LIMIT(MAX_THREADS);
LIMIT(MIN_MEMORY);
LIMIT(MAX_PARTS);
NQ_API const uint64_t nqpy_PACKED_WORDS = sizeof(nq_packed_problem) / sizeof(uint64_t);
NQ_API const uint64_t nqpy_MAX_FILM_SIZE = DEMO_MOST_SIZE;

/* Writes nothing unless two fixed queens clash. */
NQ_API nq_status nqpy_write_conflict(const nq_problem *problem, nq_write_fn on_text)
{
    nq_square first, second;
    const nq_line line = nq_problem_conflict(problem, &first, &second);
    if (line != NQ_LINE_NONE)
        sink_put((text_sink){on_text, NULL}, conflict_text(problem, line, first, second, 0).text);
    return NQ_OK;
}

/* ---- Reading a problem, or work to be checked, from bytes in memory ---- */

enum { MOST_FAULTS = 1000 };

NQ_API nq_status nqpy_read_problem(const char *bytes, size_t length, nq_problem **problem,
                                   nq_write_fn on_text)
{
    const fault_context wording = {.is_problem = true, .no_options = true};
    nq_reader *reader;
    held_bytes source = {bytes, length};
    nq_status status = decoded_open_bytes(NULL, &source, &reader);
    if (status == NQ_OK)
        status = nq_problem_read(reader, problem);
    if (status == NQ_ERROR_INPUT)
        sink_put((text_sink){on_text, NULL},
                 placed_fault_text(nq_reader_refusal(reader), &wording).text);
    nq_reader_free(reader);
    return status;
}

/* The N of a file's boards, or 0 if it has none. */
NQ_API uint32_t nqpy_size_of(const char *bytes, size_t length, const char *encoding)
{
    nq_reader *reader;
    held_bytes source = {bytes, length};
    uint32_t size = 0;
    const bool is_known = decoded_open_bytes(encoding, &source, &reader) == NQ_OK &&
                          nq_check_size(reader, &size) == NQ_OK;
    nq_reader_free(reader);
    return is_known ? size : 0;
}

/* The object of `check --json`. `encoding` is NULL to have it recognised, and `notation` negative
 * for any. */
NQ_API nq_status nqpy_check(const char *bytes, size_t length, const char *encoding,
                            nq_problem *problem, uint32_t flags, int notation, bool unique,
                            nq_options *options, nq_write_fn on_text)
{
    nq_reader *reader;
    held_bytes source = {bytes, length};
    nq_status status = decoded_open_bytes(encoding, &source, &reader);
    if (status != NQ_OK)
        return status;
    demands wanted = {
        problem, options, flags, {.by_family = unique, .no_options = true, .problem = problem}};
    if (notation >= 0) {
        wanted.wording.notation = NOTATION_NAMES[notation];
        wanted.flags |= NQ_CHECK_NOTATION(notation);
    }
    json_writer json = {.out = (text_sink){on_text, NULL}};
    json_open(&json, NULL, "{");
    status = check_as_json(reader, &wanted, MOST_FAULTS, MOST_FAULTS, &json, &(nq_verdict){0});
    json_close(&json, "}");
    nq_reader_free(reader);
    return status;
}

/* ---- Counting with a checkpoint or as a shard, and adding up the files ---- */

typedef struct files {
    nq_part **parts;
    const char *const *paths;
    text_sink out;
} files;

/* `error` is read by Python, as ctypes keeps errno only for the thread that made the call. */
static nq_status explain(nq_status status, const char *path, nq_part_fault fault,
                         const nq_part *wanted, text_sink out, int *error)
{
    *error = errno;
    if (status == NQ_ERROR_INPUT)
        sink_put(out, checkpoint_refusal(path, fault, wanted).text);
    if (status == NQ_ERROR_IO && path)
        sink_put(out, path);
    return status;
}

static void tell_finding(const nq_finding *found, void *context)
{
    const files *set = context;
    sink_put(set->out, checkpoint_finding(found, set->parts, set->paths).text);
    sink_put(set->out, "\n");
}

static nq_status add_up(files *set, size_t count, bool unique, const nq_options *options,
                        nq_u128 *total)
{
    nq_audit *audit;
    nq_status status = nq_audit_new(set->parts, count, tell_finding, set, &audit);
    if (status == NQ_OK) {
        *total = nq_audit_describe(audit).sum;
        status = nq_audit_describe(audit).faults ? NQ_ERROR_INPUT : NQ_OK;
    }
    if (status == NQ_OK && unique) {
        nq_symmetry symmetry = {0};
        status = nq_audit_symmetry(audit, options, &symmetry);
        *total = symmetry.families;
        if (status == NQ_ERROR_ARGUMENT)
            sink_put(set->out, "unique=True takes the whole count of an empty board");
    }
    nq_audit_free(audit);
    return status;
}

/* `shard` is the first, the last and the number of parts. `path` may be NULL. */
NQ_API nq_status nqpy_count_part(const nq_problem *problem, const uint32_t shard[3],
                                 const char *path, bool unique, const nq_options *options,
                                 nq_u128 *total, int *error, nq_write_fn on_text)
{
    nq_part *part;
    nq_part_fault fault = NQ_PART_SOUND;
    files set = {&part, &path, (text_sink){on_text, NULL}};
    nq_status status = nq_part_new(problem, shard[0], shard[1], shard[2], options, &part);
    if (status == NQ_OK && path)
        status = nq_part_keep(part, path, &fault);
    if (status == NQ_OK)
        status = nq_part_run(part, options, NULL);
    if (status == NQ_OK)
        *total = nq_part_describe(part).sum;
    if (status == NQ_OK && unique)
        status = add_up(&set, 1, true, options, total);
    explain(status, path, fault, part, set.out, error);
    nq_part_free(part);
    return status;
}

NQ_API nq_status nqpy_merge(const char *const *paths, size_t count, bool unique,
                            const nq_options *options, nq_u128 *total, int *error,
                            nq_write_fn on_text)
{
    files set = {calloc(count, sizeof(nq_part *)), paths, (text_sink){on_text, NULL}};
    nq_status status = set.parts ? NQ_OK : NQ_ERROR_MEMORY;
    for (size_t i = 0; status == NQ_OK && i < count; i++) {
        nq_part_fault fault = NQ_PART_SOUND;
        status = nq_part_load(paths[i], &set.parts[i], &fault);
        explain(status, paths[i], fault, NULL, set.out, error);
    }
    if (status == NQ_OK)
        status = add_up(&set, count, unique, options, total);
    for (size_t i = 0; set.parts && i < count; i++)
        nq_part_free(set.parts[i]);
    free(set.parts);
    return status;
}

/* ---- The steps of a method, as JSON and as pictures ---- */

typedef struct page {
    char *bytes;
    size_t room, length;
} page;

static bool append(const char *bytes, size_t length, void *context)
{
    page *out = context;
    if (out->length + length <= out->room)
        memcpy(out->bytes + out->length, bytes, length);
    out->length += length;
    return true;
}

/* Fails, saying why, unless the method takes the problem. */
NQ_API nq_status nqpy_admit(const nq_method *method, const nq_problem *problem, nq_write_fn on_text)
{
    if (nq_method_takes(method, problem))
        return NQ_OK;
    sink_put((text_sink){on_text, NULL}, method_refusal(method, problem).text);
    return NQ_ERROR_ARGUMENT;
}

/* The last step, as [its object, the board, its sentence]. Returns the length that this needs. It
 * takes no callback, as it is called for every step. */
NQ_API size_t nqpy_tell_step(const nq_problem *problem, const nq_run *run, char *bytes, size_t room)
{
    const telling t = {problem, run, nq_run_state(run), 0};
    page out = {.room = room};
    out.bytes = bytes;
    json_writer json = {.out = {append, &out}};
    json_open(&json, NULL, "[");
    step_object(&t, NULL, &json);
    numbers_json(&json, NULL, t.state->columns, t.state->size, 0);
    json_text(&json, NULL, step_words(&t).text);
    json_close(&json, "]");
    return out.length;
}

/* `names` ends with NULL, and has a value for each. `step` is NULL but for a still. */
NQ_API nq_status nqpy_draw_search(const nq_problem *problem, const nq_method *method, uint64_t seed,
                                  const uint32_t *start, const char *const *names,
                                  const double *values, demo_view view, const uint64_t *step,
                                  uint64_t limit, nq_write_fn on_text)
{
    demo d = {.problem = problem,
              .size = nq_problem_size(problem),
              .recipe = {.method = method, .seed = seed, .start = start},
              .step = step ? *step : 0,
              .limit = limit,
              .delay = 500,
              .pause = 2000};
    for (size_t i = 0; i < RECIPE_SETTINGS && names[i]; i++) {
        d.recipe.settings[i].name = names[i];
        d.recipe.settings[i].value = values[i];
    }
    short_text why = worded("%s has no such view", method->name);
    const nq_status status =
        has_view(method, view) ? picture_check(&d, view, step, &why) : NQ_ERROR_ARGUMENT;
    if (status == NQ_OK)
        return picture_write(&d, view, step, (text_sink){on_text, NULL});
    sink_put((text_sink){on_text, NULL}, why.text);
    return status;
}
