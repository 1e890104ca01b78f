/* The AVX2 kernel. Only this file is compiled for AVX2. */
#include "lib/join/kernel/kernel.h"

#include <immintrin.h>

typedef uint16_t vector __attribute__((vector_size(32)));
typedef uint32_t word;
typedef word words __attribute__((vector_size(32)));

static inline vector least(vector a, vector b)
{
    return (vector)_mm256_min_epu16((__m256i)a, (__m256i)b);
}

static inline square_row add_up(square_row a, square_row b)
{
    return (square_row)_mm_adds_epu16((__m128i)a, (__m128i)b);
}

static inline vector count_bits(vector v)
{
    const __m256i in_nibble =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    return (vector)_mm256_shuffle_epi8(in_nibble, (__m256i)(v & 0x0F0F)) +
           (vector)_mm256_shuffle_epi8(in_nibble, (__m256i)(v >> 4 & 0x0F0F));
}

static inline vector right_shifts(int low, int high)
{
    return (vector)((words){0} + ((0x10000U >> low & UINT16_MAX) | 0x10000U >> high << 16));
}

static inline vector shift_right(vector v, vector by)
{
    return (vector)_mm256_mulhi_epu16((__m256i)v, (__m256i)by);
}

typedef struct packing {
    __m256i order;
    uint32_t count;
} packing;

static inline packing packing_of(words kept, const search *s)
{
    const uint32_t lanes = (uint32_t)_mm256_movemask_ps((__m256)kept);
    return (packing){_mm256_load_si256((const __m256i *)s->packings[lanes]),
                     (uint32_t)__builtin_popcount(lanes)};
}

static inline void pack(word *to, packing how, words v)
{
    _mm256_storeu_si256((__m256i *)to, _mm256_permutevar8x32_epi32((__m256i)v, how.order));
}

#define KERNEL nqi_kernel_avx2
#include "lib/join/kernel/body.h"
