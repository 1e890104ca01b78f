/* Which kernels this build has and this CPU can run. */
#include "lib/join/kernel/kernel.h"
#include "platform/system.h"

const join_kernel *nqi_kernel(nq_kernel which)
{
    static const join_kernel *const built[NQ_KERNEL_NEON + 1] = {
        [NQ_KERNEL_SCALAR] = &nqi_kernel_scalar,
#ifdef NQ_KERNELS_X86
        [NQ_KERNEL_AVX2] = &nqi_kernel_avx2,
        [NQ_KERNEL_AVX512] = &nqi_kernel_avx512,
#endif
#ifdef NQ_KERNELS_ARM
        [NQ_KERNEL_NEON] = &nqi_kernel_neon,
#endif
    };
    nq_kernel needed = which;
#ifdef NQ_SIMDE
    needed = which == NQ_KERNEL_AVX512 ? NQ_KERNEL_AVX2 : which;
#endif
    return (unsigned)which <= NQ_KERNEL_NEON && built[which] && cpu_runs(needed) ? built[which]
                                                                                 : NULL;
}

bool nq_kernel_available(nq_kernel kernel)
{
    return kernel == NQ_KERNEL_AUTO || nqi_kernel(kernel);
}

nq_kernel nq_default_kernel(void)
{
    static const nq_kernel fastest_first[] = {NQ_KERNEL_AVX512, NQ_KERNEL_AVX2, NQ_KERNEL_NEON};
    for (size_t i = 0; i < sizeof fastest_first / sizeof *fastest_first; i++)
        if (nqi_kernel(fastest_first[i]))
            return fastest_first[i];
    return NQ_KERNEL_SCALAR;
}
