#include "job.h"

#ifdef __x86_64__
#include <immintrin.h>

#define NAME(function) function##_avx2_int16
#define LANES 8
#define TILE_VECTORS 3
#define PAIR_VECTORS 3
/* This is one asm statement, because otherwise the compiler does all of a tile's multiplications first and runs out
   of registers. Twelve sums leave four registers, so the third vector of pixels stays in memory, and its product
   overwrites the register that held the weights. */
#define MULTIPLY_PAIRS(sums, pixels, weights)                                                \
    ({                                                                                       \
        Integers product, factor = (weights);                                                \
        __asm__("vpmaddwd %5, %4, %3; vpaddd %3, %0, %0;"                                    \
                "vpmaddwd %6, %4, %3; vpmaddwd %7, %4, %4;"                                  \
                "vpaddd %3, %1, %1; vpaddd %4, %2, %2"                                       \
                : "+&x"(sums[0]), "+x"(sums[1]), "+x"(sums[2]), "=&x"(product), "+x"(factor) \
                : "x"((pixels)[0]), "x"((pixels)[1]), "m"((pixels)[2]));                     \
    })
#define ROUND_TO_PAIRS(low, high) \
    (Integers) _mm256_blend_epi16(_mm256_cvtps_epi32(low), _mm256_slli_epi32(_mm256_cvtps_epi32(high), 16), 0xAA)

BEGIN_TARGET("avx2,fma,prfchw")
#include "phases.h"
END_TARGET
#endif
