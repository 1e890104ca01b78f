/* Loading a set of checkpoint files, and wording its faults. */
#include "base/kept.h"
#include "cli/commands/count/counting.h"
#include "platform/storage.h"

/* A wildcard also finds the two files that come and go beside a checkpoint. */
static bool is_companion(const char *path)
{
    const char *ending = strrchr(path, '.');
    return ending &&
           (strcmp(ending, STORAGE_LOCK_ENDING) == 0 || strcmp(ending, STORAGE_DRAFT_ENDING) == 0);
}

void set_load(const arguments *args, file_set *set)
{
    const size_t room = args->operand_count + 1;
    *set = (file_set){.args = args,
                      .parts = kept(room * sizeof(nq_part *)),
                      .paths = kept(room * sizeof *set->paths),
                      .is_to_run = kept(room * sizeof(bool)),
                      .all_read = true};
    for (size_t i = 0; i < args->operand_count; i++) {
        const char *path = set->paths[set->count] = args->operands[i];
        if (is_companion(path))
            continue;
        nq_part_fault fault;
        const nq_status loaded = nq_part_load(path, &set->parts[set->count], &fault);
        set->all_read &= loaded == NQ_OK;
        if (loaded == NQ_OK)
            set->count++;
        else if (loaded == NQ_ERROR_INPUT)
            say("%s", checkpoint_refusal(path, fault, NULL).text);
        else if (loaded == NQ_ERROR_IO)
            say(_("cannot read %s: %s"), printable(path).text, strerror(errno));
        else
            succeed(loaded);
    }
    if (!set->count && set->all_read)
        say(_("%s needs the parts' checkpoint files; see 'nqueens %s --help'"), args->command->name,
            args->command->name);
    if (!set->count)
        quit(STATUS_BAD_INPUT);
}

void set_free(file_set *set)
{
    nq_audit_free(set->audit);
    for (size_t i = 0; i < set->count; i++)
        nq_part_free(set->parts[i]);
}

static void on_finding(const nq_finding *found, void *context)
{
    file_set *set = context;
    const nq_part_fault fault = found->fault;
    set->missing.has[found->number] |= fault == NQ_PART_MISSING;
    set->rechecked.has[found->block + 1] |= fault == NQ_PART_SOUND || fault == NQ_PART_WRONG;
    set->is_to_run[found->index] |= fault == NQ_PART_UNFINISHED || fault == NQ_PART_WRONG;
    if (!(set->refuses >> fault & 1))
        return;
    set->is_refused |= fault != NQ_PART_UNFINISHED;
    const bool is_bad_block = fault == NQ_PART_DISAGREES || fault == NQ_PART_WRONG;
    if (!is_bad_block || set->bad_blocks++ < LONGEST_LIST)
        say(fault == NQ_PART_REPEATED ? _("%s; --allow-overlap accepts copies that agree") : "%s",
            checkpoint_finding(found, set->parts, set->paths).text);
}

void set_audit(file_set *set, unsigned refuses)
{
    nq_audit_free(set->audit);
    set->refuses = refuses;
    set->missing = (number_set){0};
    set->is_refused = false;
    set->bad_blocks = 0;
    succeed(nq_audit_new(set->parts, set->count, on_finding, set, &set->audit));
    set_say_how_many_bad(set);
    set->state = nq_audit_describe(set->audit);
    set->model = nq_part_describe(set->parts[set->state.model]);
}

void set_keep_others(file_set *set)
{
    for (size_t i = 0; i < set->count; i++) /* before any part moves under the audit */
        if (nq_audit_includes(set->audit, i))
            set->paths[i] = NULL;
    size_t others = 0;
    for (size_t i = 0; i < set->count; i++)
        if (set->paths[i]) {
            set->parts[others] = set->parts[i];
            set->paths[others++] = set->paths[i];
        } else {
            nq_part_free(set->parts[i]);
        }
    set->count = others;
}

void set_say_how_many_bad(const file_set *set)
{
    if (set->bad_blocks > LONGEST_LIST)
        say(_("and so on: %u in all"), set->bad_blocks);
    if (set->bad_blocks)
        say(_(
            "one of those machines is faulty, or there is a bug: count such a block on a third, and set the wrong file aside"));
}

uint32_t set_size(const number_set *numbers)
{
    uint32_t size = 0;
    for (uint32_t number = 1; number <= NQ_MAX_PARTS; number++)
        size += numbers->has[number];
    return size;
}

bool set_next_run(const number_set *numbers, number_run *run)
{
    for (run->first = run->last + 1; run->first <= NQ_MAX_PARTS && !numbers->has[run->first];)
        run->first++;
    for (run->last = run->first; run->last < NQ_MAX_PARTS && numbers->has[run->last + 1];)
        run->last++;
    return run->first <= NQ_MAX_PARTS;
}

void set_print_runs(const number_set *numbers, FILE *stream)
{
    const char *separator = "";
    for (number_run run = {0}; set_next_run(numbers, &run); separator = ",") {
        fprintf(stream, "%s%u", separator, run.first);
        if (run.last > run.first)
            fprintf(stream, "-%u", run.last);
    }
}
