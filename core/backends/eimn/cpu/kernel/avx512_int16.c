#include "job.h"

#ifdef __x86_64__
#include <immintrin.h>

#define NAME(function) function##_avx512_int16
#define LANES 16
#define TILE_VECTORS 6
#define PAIR_VECTORS 6
/* In assembly, because GCC's intrinsic copies the sum to another register and back. */
#define MULTIPLY_PAIRS(sums, pixels, weights)       \
    UNROLLED for (int v = 0; v < PAIR_VECTORS; v++) \
        __asm__("vpdpwssd %2, %1, %0" : "+v"(sums[v]) : "v"((pixels)[v]), "v"(weights))
#define ROUND_TO_PAIRS(low, high)                                           \
    (Integers) _mm512_mask_blend_epi16(0xAAAAAAAA, _mm512_cvtps_epi32(low), \
                                       _mm512_slli_epi32(_mm512_cvtps_epi32(high), 16))

BEGIN_TARGET("avx512f,avx512vl,avx512dq,avx512bw,avx512vnni,fma")
#include "phases.h"
END_TARGET
#endif
