/* The portable build, which uses NEON on Arm and SSE2 on x86. The tests also compile it with other vector widths, to
   run code that their processor has no instructions for. */
#include "job.h"

#define NAME(function) function##_portable
#ifdef EMULATED_LANES
#define LANES EMULATED_LANES
#else
#define LANES 4
#endif
#if defined(__aarch64__) || LANES == 16
#define TILE_VECTORS 6
#else
#define TILE_VECTORS 2
#endif

#include "phases.h"
