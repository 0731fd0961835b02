#include "job.h"

#ifdef __x86_64__
#include <immintrin.h>

#define NAME(function) function##_avx2_int16
#define LANES 8
#define TILE_VECTORS 3
#define MULTIPLY_PAIRS(a, b) (Integers) _mm256_madd_epi16((__m256i)(a), (__m256i)(b))
#define ROUND_TO_PAIRS(low, high) \
    (Integers) _mm256_blend_epi16(_mm256_cvtps_epi32(low), _mm256_slli_epi32(_mm256_cvtps_epi32(high), 16), 0xAA)

BEGIN_TARGET("avx2,fma")
#include "phases.h"
END_TARGET
#endif
