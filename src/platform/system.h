/* What the machine has. */
#ifndef NQ_SYSTEM_H
#define NQ_SYSTEM_H

#include "nqueens.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* The cores that this process may use: at least 1. */
uint32_t nqi_system_cores(void);

/* The bytes of memory that this process may use. */
uint64_t nqi_system_memory(void);

/* cpu_runs: whether this CPU and its operating system can run a kernel. */
#if defined(__x86_64__)
#include <cpuid.h>

/* It asks the CPU itself, as __builtin_cpu_supports knows only some makers: Debian 12's finds no
 * AVX2 on Hygon or Zhaoxin. The AVX-512 kernel needs all that the AVX2 one does. */
static inline bool cpu_runs(nq_kernel kernel)
{
    enum { YMM_STATE = 0x06, ZMM_STATE = 0xE6 };
    const unsigned basics = bit_OSXSAVE | bit_AVX | bit_POPCNT, avx2 = bit_AVX2 | bit_BMI2;
    const unsigned avx512 = bit_AVX512F | bit_AVX512BW | (unsigned)bit_AVX512VL;
    const unsigned on_bytes = bit_AVX512BITALG | bit_AVX512VBMI | bit_AVX512VBMI2;
    if (kernel != NQ_KERNEL_AVX2 && kernel != NQ_KERNEL_AVX512)
        return kernel == NQ_KERNEL_SCALAR;
    unsigned a, b, c, d, saved;
    __cpuid(1, a, b, c, d);
    if ((c & basics) != basics || !__get_cpuid_count(7, 0, &a, &b, &c, &d))
        return false;
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
    if ((saved & YMM_STATE) != YMM_STATE || (b & avx2) != avx2)
        return false;
    return kernel == NQ_KERNEL_AVX2 || ((saved & ZMM_STATE) == ZMM_STATE &&
                                        (b & avx512) == avx512 && (c & on_bytes) == on_bytes);
}
#else
static inline bool cpu_runs(nq_kernel kernel)
{
#ifdef __aarch64__
    if (kernel == NQ_KERNEL_NEON)
        return true;
#endif
    return kernel == NQ_KERNEL_SCALAR;
}
#endif

/* The machine's name, or an empty one. */
static inline void host_name(char *name, size_t size)
{
#if defined(_WIN32) || defined(__wasm__)
    const char *known = getenv("COMPUTERNAME");
    snprintf(name, size, "%s", known ? known : "");
#else
    name[gethostname(name, size) == 0 ? size - 1 : 0] = '\0';
#endif
}

#endif
