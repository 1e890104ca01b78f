/* Arithmetic on counts, without relying on a compiler's 128-bit type. */
#ifndef NQ_U128_H
#define NQ_U128_H

#include "nqueens.h"

static inline nq_u128 u128_from(uint64_t value)
{
    return (nq_u128){.lo = value};
}

static inline nq_u128 u128_add(nq_u128 a, nq_u128 b)
{
    const uint64_t lo = a.lo + b.lo;
    return (nq_u128){.lo = lo, .hi = a.hi + b.hi + (lo < a.lo)};
}

static inline nq_u128 u128_multiply(uint64_t a, uint64_t b)
{
    const uint64_t a_low = a & UINT32_MAX, b_low = b & UINT32_MAX;
    const uint64_t first = (a >> 32) * b_low + (a_low * b_low >> 32);
    const uint64_t second = a_low * (b >> 32) + (first & UINT32_MAX);
    return (nq_u128){.lo = a * b, .hi = (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32)};
}

static inline bool u128_equal(nq_u128 a, nq_u128 b)
{
    return a.lo == b.lo && a.hi == b.hi;
}

static inline double u128_to_double(nq_u128 value)
{
    return (double)value.hi * 0x1p64 + (double)value.lo;
}

static inline uint32_t common_divisor(uint32_t a, uint32_t b)
{
    return b ? common_divisor(b, a % b) : a;
}

/* Adds the work of more threads. */
static inline void stats_add(nq_count_stats *to, const nq_count_stats *more)
{
    to->threads += more->threads;
    to->peak_bytes += more->peak_bytes;
    to->placed += more->placed;
    to->tested += more->tested;
}

#endif
