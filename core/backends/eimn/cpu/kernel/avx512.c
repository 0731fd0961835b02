#include "job.h"

#ifdef __x86_64__
#define NAME(function) function##_avx512
#define LANES 16
#define TILE_VECTORS 6

BEGIN_TARGET("avx512f,avx512vl,avx512dq,fma")
#include "phases.h"
END_TARGET
#endif
