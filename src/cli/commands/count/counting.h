/* What count, merge and inspect share, in nqueens and in nqueens-mpi. */
#ifndef NQ_CLI_COUNTING_H
#define NQ_CLI_COUNTING_H

#include "cli/args/boards.h"
#include "words/checkpoints.h"

/* The most parts or blocks to name one by one. */
enum { LONGEST_LIST = 20 };

/* ---- Options (settings.c) -------------------------------------------------------------------- */

extern const option COUNT_UNIQUE_OPTION, COUNT_JSON_OPTION, COUNT_STATS_OPTION, COUNT_VERIFY_OPTION,
    COUNT_ESTIMATE_OPTION, COUNT_ENGINE_OPTION, COUNT_KERNEL_OPTION, COUNT_MEMORY_OPTION,
    COUNT_CHECKPOINT_OPTION, COUNT_SHARD_OPTION, COUNT_NUMBERING_OPTION, COUNT_SYMMETRY_OPTION;
#define COUNT_MACHINE_OPTIONS &THREADS_OPTION, &COUNT_MEMORY_OPTION, &COUNT_KERNEL_OPTION
#define COUNT_OPTIONS                                                                              \
    &COUNT_UNIQUE_OPTION, &COUNT_SYMMETRY_OPTION, PROBLEM_OPTIONS, &COUNT_JSON_OPTION,             \
        &COUNT_STATS_OPTION, &COUNT_VERIFY_OPTION, &COUNT_CHECKPOINT_OPTION, &COUNT_SHARD_OPTION,  \
        &COUNT_NUMBERING_OPTION, COUNT_MACHINE_OPTIONS, &COUNT_ENGINE_OPTION

/* How to count, as a value that can go to another machine. Zeros ask for the defaults. */
typedef struct count_settings {
    nq_numbering numbering; /* by --numbering or --symmetry */
    nq_engine engine;
    nq_kernel kernel;
    uint32_t threads;
    uint64_t memory;
} count_settings;

count_settings count_settings_given(const arguments *args);

/* Makes the library's options, or names a kernel that this CPU lacks. */
exit_status count_options_new(count_settings settings, nq_options **options);

/* Refuses options that do not go together, or not with the problem. */
void count_check_options(const arguments *args, bool on_cluster);
void count_check_problem(const arguments *args, const nq_problem *problem);

/* exit_status_for, for work that --memory bounds. */
exit_status count_exit_status(nq_status status);

/* The option that asks for a numbering, such as "--numbering 2". */
short_text count_numbering_text(nq_numbering numbering);

const char *count_engine_name(nq_engine engine);
const char *count_kernel_name(nq_kernel kernel);

/* ---- The count command (boards.c), and what it prints (results.c) ---------------------------- */

/* Other processes that share the units of each count. */
typedef struct count_cluster {
    /* Sets them to work, and gives this process its share of its machine in `options`. */
    void (*begin)(const nq_part *part, count_settings settings, nq_options *options);
    /* Answers the batches that have come. False once the count cannot go on. */
    bool (*serve)(nq_part *part);
    /* Stops them and adds their work to `stats`. Any failure of theirs has been worded. */
    exit_status (*end)(nq_count_stats *stats);
} count_cluster;

/* `cluster` is NULL for a count in this process alone. */
exit_status count_command_run(const arguments *args, const count_cluster *cluster);

typedef struct count_result {
    const nq_problem *problem;
    nq_part *part; /* NULL unless it is counted by way of one */
    nq_u128 count;
    nq_count_stats stats;
    double seconds;
    nq_engine verified_by; /* NQ_ENGINE_AUTO without --verify */
} count_result;

/* `in_range` puts N before the count. */
void count_print_result(const arguments *args, const count_result *result, bool in_range);
void count_print_estimate(const arguments *args, const nq_problem *problem,
                          const nq_estimate *estimate);

/* The keys "size" and, unless they are the ordinary ones, "rules". */
void count_json_problem(json_writer *json, const nq_problem *problem);

/* Begins a JSON result with the keys that count and merge both have. */
json_writer count_json_start(const arguments *args, const nq_problem *problem, nq_u128 count);

/* The keys "numbering" and, for a rotation, "symmetry". */
void count_json_numbering(json_writer *json, nq_numbering numbering);

/* For a result, which is the same in every language. */
short_text count_english_duration(double seconds);

/* ---- The files that merge and inspect are given (file_set.c) --------------------------------- */

/* Some of the parts or the blocks of a count, from 1. */
typedef struct number_set {
    bool has[NQ_MAX_PARTS + 1];
} number_set;

typedef struct number_run {
    uint32_t first, last;
} number_run;

uint32_t set_size(const number_set *numbers);

/* Finds the next unbroken run of them after `run->last`, which starts as 0. */
bool set_next_run(const number_set *numbers, number_run *run);

/* As "1-6,9", which a job array takes. */
void set_print_runs(const number_set *numbers, FILE *stream);

typedef struct file_set {
    const arguments *args;
    nq_part **parts;    /* of the files that could be read */
    const char **paths; /* of the same */
    bool *is_to_run;    /* for each: it is unfinished, or has failed a recheck */
    size_t count;
    bool all_read;

    nq_audit *audit;      /* the last that set_audit made; the rest is what that has found */
    unsigned refuses;     /* a bit for each nq_part_fault that is worded */
    nq_audit_state state; /* of the count that most of the files belong to */
    nq_part_state model;  /* which has its problem and numbering */
    number_set missing;   /* parts */
    number_set rechecked; /* blocks */
    bool is_refused;      /* a fault has been worded */
    uint32_t bad_blocks;  /* how often one has disagreed, or failed a recheck */
} file_set;

/* Reads the operands, and quits unless one is a checkpoint. It goes on past a bad file, so that one
 * attempt names everything that needs mending. */
void set_load(const arguments *args, file_set *set);
void set_free(file_set *set);

/* Audits the files, and words the faults that the command `refuses`. */
void set_audit(file_set *set, unsigned refuses);

/* Leaves only the files that the audit did not take in. */
void set_keep_others(file_set *set);

/* Only the first few bad blocks are worded. This closes their list. */
void set_say_how_many_bad(const file_set *set);

#endif
