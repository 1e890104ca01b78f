/* The bitmask engine's inner loop with AVX2, eight boards at a time. */
#include "lib/bitmask/subtree.h"

#if defined(__x86_64__)
#include <immintrin.h>

typedef uint32_t word;
typedef word lanes __attribute__((vector_size(32), aligned(4), may_alias));
#define WORDS narrow
#define TARGET __attribute__((target("avx2,popcnt")))

TARGET ALWAYS_INLINE lanes spread(uint64_t mask)
{
    return (lanes)_mm256_broadcastd_epi32(_mm_cvtsi32_si128((int)(word)mask));
}

TARGET ALWAYS_INLINE unsigned in_both(lanes a, lanes b)
{
    const lanes least = (lanes)_mm256_min_epu32((__m256i)a, (__m256i)b);
    return ~(unsigned)_mm256_movemask_ps((__m256)(least == 0));
}

/* For each set of lanes, their numbers in order, a byte each. Lane i goes to the byte that counts
 * the members below it. */
#define COUNT(set) (((set)*0x08040201U >> 3 & 0x11111111U) * 0x11111111U >> 28)
#define LANE(set, i) ((uint64_t)((set) >> (i)&1) * (i) << 8 * COUNT((set) & ((1U << (i)) - 1)))
#define SETS1(s)                                                                                   \
    (LANE(s, 1) | LANE(s, 2) | LANE(s, 3) | LANE(s, 4) | LANE(s, 5) | LANE(s, 6) | LANE(s, 7))
#define SETS4(s) SETS1(s), SETS1((s) + 1), SETS1((s) + 2), SETS1((s) + 3)
#define SETS16(s) SETS4(s), SETS4((s) + 4), SETS4((s) + 8), SETS4((s) + 12)
#define SETS64(s) SETS16(s), SETS16((s) + 16), SETS16((s) + 32), SETS16((s) + 48)
static const uint64_t PACKING[256] = {SETS64(0U), SETS64(64U), SETS64(128U), SETS64(192U)};

TARGET ALWAYS_INLINE void pack(word *to, lanes values, unsigned set)
{
    const __m256i order = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128((long long)PACKING[set]));
    *(lanes *)to = (lanes)_mm256_permutevar8x32_epi32((__m256i)values, order);
}

#include "lib/bitmask/advance.h"

const advance_fn nqi_advance_avx2 = advance;
#endif
