// Runs fused.cu on the CPU. The test writes `kernels.cu`, which is fused.cu without its two functions of PTX.

#include <cmath>
#include <cstring>
#include <ucontext.h>

#define __device__
#define __global__
#define __expf expf
#define __fdividef(a, b) ((a) / (b))
#define rsqrtf(x) (1 / sqrtf(x))

struct float2 { float x, y; };
struct uint4 { unsigned x, y, z, w; };
static struct { unsigned x, y, z; } threadIdx, blockIdx, blockDim;

static float2 unpack(unsigned pair) {
    _Float16 halves[2];
    memcpy(halves, &pair, sizeof pair);
    return {float(halves[0]), float(halves[1])};
}

static unsigned pack(float x, float y) {
    _Float16 halves[] = {_Float16(x), _Float16(y)};
    unsigned pair;
    memcpy(&pair, halves, sizeof pair);
    return pair;
}

// The eight threads that share a pixel are coroutines, and take turns at each shuffle.
constexpr int LANES = 8;
static ucontext_t scheduler, lanes[LANES];
static bool finished[LANES];
static float offered[LANES];

static float __shfl_xor_sync(unsigned mask, float value, int distance) {
    int lane = threadIdx.x % LANES;
    bool allowed = mask >> threadIdx.x % 32 & mask >> (threadIdx.x % 32 ^ distance) & 1;
    offered[lane] = value;
    swapcontext(&lanes[lane], &scheduler);
    value = offered[lane ^ distance];
    swapcontext(&lanes[lane], &scheduler);
    return allowed ? value : NAN;
}

#include "kernels.cu"

// Every argument is a pointer or an int, so a kernel can be called with more of them than it takes.
using Kernel = void(long, long, long, long, long, long, long, long, long);
static Kernel *kernel;
static const long *given;

static void run_lane() {
    kernel(given[0], given[1], given[2], given[3], given[4], given[5], given[6], given[7], given[8]);
    finished[threadIdx.x % LANES] = true;
}

static void run_lanes(unsigned first_thread) {
    static char stacks[LANES][1 << 16];
    for (int lane = 0; lane < LANES; lane++) {
        getcontext(&lanes[lane]);
        lanes[lane].uc_stack = {.ss_sp = stacks[lane], .ss_size = sizeof stacks[lane]};
        lanes[lane].uc_link = &scheduler;
        makecontext(&lanes[lane], run_lane, 0);
        finished[lane] = false;
    }
    for (bool busy = true; busy;) {
        busy = false;
        for (int lane = 0; lane < LANES; lane++) {
            threadIdx.x = first_thread + lane;
            if (!finished[lane]) busy = true, swapcontext(&scheduler, &lanes[lane]);
        }
    }
}

extern "C" void launch(Kernel *function, unsigned x, unsigned y, unsigned z, unsigned threads, const long *arguments) {
    kernel = function, given = arguments, blockDim.x = threads;
    for (blockIdx.z = 0; blockIdx.z < z; blockIdx.z++)
        for (blockIdx.y = 0; blockIdx.y < y; blockIdx.y++)
            for (blockIdx.x = 0; blockIdx.x < x; blockIdx.x++)
                for (unsigned first = 0; first < threads; first += LANES) run_lanes(first);
}
