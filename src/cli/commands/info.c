/* nqueens info: the version, this CPU's kernels and the optional parts. */
#include "cli/commands/commands.h"
#include "cli/commands/count/counting.h"
#include "cli/program.h"

#ifndef NQ_FULL_SCREEN
#define NQ_FULL_SCREEN "not built; install ncursesw's headers and build again"
#endif

#ifdef NQ_WITH_MPI
#define MPI_PROGRAM "nqueens-mpi"
#else
#define MPI_PROGRAM "not built; install Open MPI's headers and build again"
#endif

#ifdef NQ_WITH_UCHARDET
#define ENCODINGS "uchardet"
#elif defined(_WIN32)
#define ENCODINGS "the system's code page"
#else
#define ENCODINGS "not built; install uchardet's headers and build again"
#endif

#ifdef NQ_WITH_ARCHIVES
#define ARCHIVES "libarchive"
#else
#define ARCHIVES "not built; unpack them before marking"
#endif

static const option COMPLETION_OPTION = {
    "completion", N_("print a shell's completion script instead"), TAKES_CHOICE(WORDS("bash"))};

static exit_status run_info(const arguments *args)
{
    if (option_given(args, &COMPLETION_OPTION)) {
        print_bash_completion(args->program);
        return STATUS_DONE;
    }
    printf("version: %s\nkernels:", nq_version());
    for (nq_kernel kernel = NQ_KERNEL_SCALAR; COUNT_KERNEL_OPTION.choices[kernel - 1]; kernel++)
        if (nq_kernel_available(kernel))
            printf(" %s", count_kernel_name(kernel));
    printf("\ndefault kernel: %s\n", count_kernel_name(nq_default_kernel()));
    printf("default threads: %u\n", nq_default_threads());
    printf("default memory: %lluM\n", (unsigned long long)(nq_default_memory() >> 20));
    printf("full-screen demo: %s\nMPI: %s\n", NQ_FULL_SCREEN, MPI_PROGRAM);
    printf("guessing encodings: %s\narchives: %s\n", ENCODINGS, ARCHIVES);
    return STATUS_DONE;
}

const command INFO_COMMAND = {
    .name = "info",
    .operands = "",
    .summary = N_("version, this CPU's kernels, optional parts built in"),
    .details = N_("Prints the version, the counting kernels that this CPU can run, the defaults\n"
                  "of --kernel, --threads and --memory here, and the optional parts built in."),
    .options = OPTIONS(&COMPLETION_OPTION),
    .run = run_info,
};
