/* The NEON kernel, for 64-bit Arm. */
#include "lib/join/kernel/kernel.h"

#include <arm_neon.h>

typedef uint16_t vector __attribute__((vector_size(16)));
typedef uint32_t word;
typedef word words __attribute__((vector_size(16)));

static inline vector least(vector a, vector b)
{
    return vminq_u16(a, b);
}

static inline square_row add_up(square_row a, square_row b)
{
    return vqaddq_u16(a, b);
}

static inline vector count_bits(vector v)
{
    return (vector)vcntq_u8((uint8x16_t)v);
}

static inline vector right_shifts(int low, int high)
{
    return (vector)((words){0} + (uint32_t)(low | high << 16));
}

static inline vector shift_right(vector v, vector by)
{
    return v >> by;
}

typedef struct packing {
    uint8x16_t order;
    uint32_t count;
} packing;

static inline packing packing_of(words kept, const search *s)
{
    const uint32_t lanes = vaddvq_u32((uint32x4_t)(kept & (words){1, 2, 4, 8}));
    const words order = (words)vld1q_u32(s->packings[lanes]);
    return (packing){(uint8x16_t)(order * 0x04040404 + 0x03020100), -vaddvq_u32((uint32x4_t)kept)};
}

static inline void pack(word *to, packing how, words v)
{
    vst1q_u8((uint8_t *)to, vqtbl1q_u8((uint8x16_t)v, how.order));
}

#define KERNEL nqi_kernel_neon
#include "lib/join/kernel/body.h"
