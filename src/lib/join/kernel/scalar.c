/* The portable kernel, which leaves it to the compiler to find instructions for eight lanes. */
#include "lib/join/kernel/kernel.h"

typedef uint16_t vector __attribute__((vector_size(16)));
typedef uint32_t word;
typedef word words __attribute__((vector_size(16)));
typedef uint64_t two_words __attribute__((vector_size(16)));
enum { WORDS = 4 };

/* Only whether it is 0 matters. */
static inline vector least(vector a, vector b)
{
    return a & (vector)(b != 0);
}

static inline square_row add_up(square_row a, square_row b)
{
    return (a + b) | (square_row)(a + b < a);
}

static inline vector count_bits(vector lanes)
{
    two_words v = (two_words)lanes;
    v -= v >> 1 & 0x5555555555555555;
    v = (v & 0x3333333333333333) + (v >> 2 & 0x3333333333333333);
    return (vector)((v + (v >> 4)) & 0x0F0F0F0F0F0F0F0F);
}

static inline vector right_shifts(int low, int high)
{
    return (vector){(uint16_t)low, (uint16_t)high};
}

static inline vector shift_right(vector v, vector by)
{
    return (vector)(((words)v & UINT16_MAX) >> by[0] | (words)v >> 16 >> by[1] << 16);
}

typedef struct packing {
    size_t places[WORDS];
    uint32_t count;
} packing;

static inline packing packing_of(words kept, const search *s)
{
    (void)s;
    packing how = {.count = 0};
    for (size_t lane = 0; lane < WORDS; lane++) {
        how.places[lane] = how.count;
        how.count -= kept[lane];
    }
    return how;
}

static inline void pack(word *to, packing how, words v)
{
    for (size_t lane = 0; lane < WORDS; lane++)
        to[how.places[lane]] = v[lane];
}

#define KERNEL nqi_kernel_scalar
#include "lib/join/kernel/body.h"
