/* The nqueens-mpi program. Rank 0, the leader, alone reads the arguments and the files, or prints.
 * The other ranks are members.
 *
 *   TAG_JOB     to each member, once for each count
 *   TAG_BATCH   from a member, which then waits for the same tag back
 *   TAG_STOP    to each member, at any time; it also stands for that answer
 *   TAG_REPORT  from each member, once for each count: on TAG_STOP, or on a failure
 *   TAG_EXIT    to each member
 *
 * Messages are structures as they lie in memory. A batch's key does not survive a change of byte
 * order or of numbering, so ranks that do not match are refused rather than misread.
 */
#include "base/u128.h"
#include "cli/commands/count/counting.h"
#include "cli/program.h"
#include "platform/affinity.h"
#include "platform/clock.h"
#include "platform/console.h"

#include <mpi.h>

enum { LEADER = 0 };

typedef enum message_tag { TAG_JOB, TAG_BATCH, TAG_STOP, TAG_REPORT, TAG_EXIT } message_tag;

typedef struct job_order {
    nq_packed_problem problem;
    count_settings settings;
} job_order;

typedef struct job_report {
    exit_status status;
    nq_count_stats stats;
} job_report;

typedef struct message {
    int sender;
    message_tag tag;
    union {
        job_order job;
        nq_batch batch;
        job_report report;
    } body;
} message;

/* ---- MPI. Its blocking calls spin on a core that could be counting, so waits here sleep. ---- */

enum { EAGER_POLLS = 20, LONGEST_NAP_MS = 10 };

static int ranks, ranks_here, rank_here;
static uint32_t cores_here; /* those that any rank on this machine may use */

/* Returns this process's rank. An error in MPI ends the whole job. */
static int link_start(int *argc, char ***argv)
{
    int provided, rank;
    MPI_Init_thread(argc, argv, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    MPI_Comm machine;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_size(machine, &ranks_here);
    MPI_Comm_rank(machine, &rank_here);
    const core_set own = cores_of(getpid());
    core_set all;
    MPI_Allreduce(own.has, all.has, MOST_CORES, MPI_C_BOOL, MPI_LOR, machine);
    /* Fewer threads than cores means a cgroup's quota, which the ranks share too. */
    const uint32_t quota = nq_default_threads();
    cores_here = quota < cores_in(own) ? quota : cores_in(all);
    MPI_Comm_free(&machine);
    return rank;
}

/* Fills in the defaults: the ranks on one machine divide its cores and its memory. */
static count_settings link_share_machine(count_settings settings)
{
    const uint32_t share =
        (cores_here + (uint32_t)(ranks_here - 1 - rank_here)) / (uint32_t)ranks_here;
    const uint32_t allowed = nq_default_threads();
    if (!settings.threads)
        settings.threads = !share ? 1 : share < allowed ? share : allowed;
    if (!settings.memory)
        settings.memory = nq_default_memory() / (uint64_t)ranks_here;
    return settings;
}

/* The cores of this machine that the launcher may use, but has bound no rank to. */
static uint32_t link_idle_cores(void)
{
    const uint32_t offered = cores_in(cores_of(getppid()));
    const bool bound = nq_default_threads() == cores_in(cores_of(getpid()));
    return bound && offered > cores_here ? offered - cores_here : 0;
}

/* A short wait is the common one, and a long one should cost next to nothing. */
static void nap(uint32_t *polls)
{
    if (++*polls > EAGER_POLLS)
        console_sleep(*polls < 3 * EAGER_POLLS ? 1 : LONGEST_NAP_MS);
}

/* After this, MPI_Wait returns at once. */
static void sleep_until_complete(MPI_Request request)
{
    int done;
    for (uint32_t polls = 0; MPI_Request_get_status(request, &done, MPI_STATUS_IGNORE), !done;)
        nap(&polls);
}

/* Both ends may be sending at once, when TAG_STOP crosses a batch. That cannot jam, as a message
 * with no body is delivered without waiting for its receiver. */
static void link_send(int rank, message_tag tag, const void *body, size_t size)
{
    MPI_Request request;
    MPI_Isend(body, (int)size, MPI_BYTE, rank, (int)tag, MPI_COMM_WORLD, &request);
    sleep_until_complete(request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static void link_send_batch(int rank, const nq_batch *batch)
{
    link_send(rank, TAG_BATCH, batch, offsetof(nq_batch, units) + batch->count * sizeof(nq_unit));
}

/* Receives a message if one has come. */
static bool link_poll(int rank, message *received)
{
    /* Open MPI looks at its queue before it moves messages onto it, so one look is a look late. */
    int arrived = false;
    MPI_Status about;
    for (int looks = 0; looks < 2 && !arrived; looks++)
        MPI_Iprobe(rank, MPI_ANY_TAG, MPI_COMM_WORLD, &arrived, &about);
    if (!arrived)
        return false;
    MPI_Request request;
    MPI_Irecv(&received->body, sizeof received->body, MPI_BYTE, about.MPI_SOURCE, about.MPI_TAG,
              MPI_COMM_WORLD, &request);
    sleep_until_complete(request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    received->sender = about.MPI_SOURCE;
    received->tag = (message_tag)about.MPI_TAG;
    return true;
}

static void link_wait(int rank, message *received)
{
    for (uint32_t polls = 0; !link_poll(rank, received);)
        nap(&polls);
}

/* ---- The leader runs the count command, and answers the members between its own batches ---- */

/* Of the count that is running. */
static struct {
    int reports;
    exit_status failure;
    nq_count_stats stats;
} members;

static void tell_all(message_tag tag, const void *body, size_t size)
{
    for (int rank = LEADER + 1; rank < ranks; rank++)
        link_send(rank, tag, body, size);
}

static void begin(const nq_part *part, count_settings settings, nq_options *options)
{
    settings.numbering = nq_part_describe(part).numbering;
    settings.engine = settings.engine == NQ_ENGINE_PLAIN ? NQ_ENGINE_PLAIN : NQ_ENGINE_AUTO;
    job_order job = {.settings = settings};
    nq_problem_pack(nq_part_describe(part).problem, &job.problem);
    memset(&members, 0, sizeof members);
    tell_all(TAG_JOB, &job, sizeof job);

    settings = link_share_machine(settings);
    nq_options_set_threads(options, settings.threads);
    nq_options_set_memory(options, settings.memory);
}

static void take_report(const message *received)
{
    const job_report *report = &received->body.report;
    members.reports++;
    stats_add(&members.stats, &report->stats);
    if (report->status != STATUS_DONE && members.failure == STATUS_DONE && !console_stop_status())
        members.failure =
            fail(report->status, _("rank %d has stopped, which ends the count"), received->sender);
}

static void answer_batch(nq_part *part, message *received)
{
    nq_batch *batch = &received->body.batch;
    const nq_status status = nq_part_exchange(part, batch);
    if (status == NQ_OK)
        link_send_batch(received->sender, batch);
    else if (status == NQ_ERROR_ARGUMENT)
        members.failure = fail(STATUS_UNFINISHED, _("rank %d sent units that were not its own"),
                               received->sender);
    else
        members.failure = exit_status_for(status);
}

/* One round at most, so that busy members cannot keep this rank's own threads waiting. */
static bool serve(nq_part *part)
{
    message received;
    for (int i = 1; i < ranks && members.failure == STATUS_DONE; i++) {
        if (!link_poll(MPI_ANY_SOURCE, &received))
            break;
        if (received.tag == TAG_REPORT)
            take_report(&received);
        else
            answer_batch(part, &received);
    }
    return members.failure == STATUS_DONE;
}

static exit_status end(nq_count_stats *stats)
{
    tell_all(TAG_STOP, NULL, 0);
    while (members.reports < ranks - 1) {
        message received;
        link_wait(MPI_ANY_SOURCE, &received);
        if (received.tag == TAG_REPORT)
            take_report(&received);
    }
    stats_add(stats, &members.stats);
    return members.failure;
}

/* ---- A member is a pool of threads whose batches travel to the leader and back ---- */

/* With no units to hand in, a member still tells its progress this often. */
static const double QUIET_SECONDS = 0.5;

/* Counts until the leader says to stop, or something fails. */
static exit_status count_batches(nq_pool *pool)
{
    message carried = {0};
    nq_batch *batch = &carried.body.batch;
    bool more_to_come = true;
    for (double next_word = 0; !console_stop_status();) {
        const nq_status status = nq_pool_exchange(pool, batch);
        if (status == NQ_ERROR_ARGUMENT)
            return fail(STATUS_UNFINISHED,
                        _("the ranks number their units differently: use one release on all"));
        if (status != NQ_OK)
            return count_exit_status(status);

        const uint32_t wanted = batch->wanted;
        if (batch->count || (wanted && more_to_come) || clock_seconds() >= next_word) {
            link_send_batch(LEADER, batch);
            link_wait(LEADER, &carried);
            if (carried.tag != TAG_BATCH)
                return STATUS_DONE;
            more_to_come = more_to_come && batch->count == wanted;
            next_word = clock_seconds() + QUIET_SECONDS;
        } else if (link_poll(LEADER, &carried)) {
            return STATUS_DONE;
        }
    }
    return (exit_status)console_stop_status();
}

static void do_job(const job_order *job)
{
    nq_options *options;
    nq_problem *problem = NULL;
    nq_pool *pool = NULL;
    job_report report = {.status = count_options_new(link_share_machine(job->settings), &options)};
    if (report.status == STATUS_DONE)
        report.status = exit_status_for(nq_problem_unpack(&job->problem, &problem));
    if (report.status == STATUS_DONE)
        report.status = count_exit_status(nq_pool_new(problem, options, &pool));
    if (pool) {
        report.status = count_batches(pool);
        report.stats = nq_pool_stats(pool);
    }
    link_send(LEADER, TAG_REPORT, &report, sizeof report);
    nq_pool_free(pool);
    nq_problem_free(problem);
    nq_options_free(options);
}

static void member_run(void)
{
    /* A rank that died of a signal would have mpirun kill the leader before it had saved. */
    console_defer_stops();
    message received;
    do {
        link_wait(LEADER, &received);
        if (received.tag == TAG_JOB)
            do_job(&received.body.job);
    } while (received.tag != TAG_EXIT);
}

/* ---- The program ---- */

static exit_status run_count(const arguments *args)
{
    const uint32_t idle = link_idle_cores();
    if (idle && !option_given(args, &QUIET_OPTION))
        say(_("the ranks are bound so that %u of this machine's cores stay idle; to use them, "
              "give mpirun --bind-to none"),
            idle);
    return count_command_run(args, &(count_cluster){begin, serve, end});
}

static void dismiss_members(void)
{
    tell_all(TAG_EXIT, NULL, 0);
    MPI_Finalize();
}

static const command MPI_COUNT_COMMAND = {
    .name = "count",
    .operands = "[N | A..B]",
    .summary = N_("count the solutions on all the ranks of an MPI job"),
    .details = N_("Counts as 'nqueens count' does, on every rank. --threads and --memory are for\n"
                  "each rank; by default the ranks on a machine share it. A checkpoint\n"
                  "carries on under any number of ranks, or with plain nqueens."),
    .options = OPTIONS(COUNT_OPTIONS),
    .run = run_count,
};

static const program MPI_PROGRAM = {
    .name = "nqueens-mpi",
    .commands = (const command *const[]){&MPI_COUNT_COMMAND, NULL},
    .details = N_("Examples:\n"
                  "  mpirun -n 4 --bind-to none nqueens-mpi count 20\n"
                  "  mpirun -n 4 --bind-to none nqueens-mpi count 24 --checkpoint q24"),
    .at_exit = dismiss_members,
};

int main(int argc, char **argv)
{
    if (link_start(&argc, &argv) == LEADER)
        program_run(&MPI_PROGRAM, argc, argv);
    member_run();
    MPI_Finalize();
}
