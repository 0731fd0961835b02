#include "job.h"

#ifdef __x86_64__
#define NAME(function) function##_avx2
#define LANES 8
#define TILE_VECTORS 3

BEGIN_TARGET("avx2,fma,prfchw")
#include "phases.h"
END_TARGET
#endif
