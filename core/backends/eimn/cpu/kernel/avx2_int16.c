#include "job.h"

#ifdef __x86_64__
#include <immintrin.h>

#define NAME(function) function##_avx2_int16
#define LANES 8
#define TILE_VECTORS 3
#define PAIR_VECTORS 2
/* One statement, or the compiler does all of a tile's multiplications first and runs out of registers. */
#define MULTIPLY_PAIRS(sum, a, b)                                                               \
    ({                                                                                          \
        Integers product;                                                                       \
        __asm__("vpmaddwd %3, %2, %1; vpaddd %1, %0, %0" : "+x"(sum), "=x"(product) : "x"(a), "x"(b)); \
    })
#define ROUND_TO_PAIRS(low, high) \
    (Integers) _mm256_blend_epi16(_mm256_cvtps_epi32(low), _mm256_slli_epi32(_mm256_cvtps_epi32(high), 16), 0xAA)

BEGIN_TARGET("avx2,fma")
#include "phases.h"
END_TARGET
#endif
