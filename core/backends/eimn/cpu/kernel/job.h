/* The structures that Python passes to the kernel. `weights.py` and `runner.py` must use the same layout. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum {
    WIDTH = 64,
    HIDDEN = 170,
    REDUCED = 16,
    NEAR = 24,
    UNTOUCHED = 8,
    FAR = 32,
    LARGEST_SCALE = 8,
    MARGIN = 2, /* zero rows above and below each plane, and zero columns after each row */
};

/* A 1x1 convolution, stored both in float and in int16. Each word of `pairs` holds the int16 weights of two inputs,
   in units of `step`. They apply to inputs that have been balanced with `input_scale` and `input_shift`. */
#define POINTWISE(inputs, outputs)                      \
    struct {                                            \
        float weights[outputs][inputs], bias[outputs];  \
        float input_scale[inputs], input_shift[inputs]; \
        int32_t pairs[outputs][(inputs) / 2];           \
        float step[outputs], pairs_bias[outputs];       \
    }

/* One block's weights, with normalisations and layer scales folded in. A depthwise filter is its taps, then its
   bias. */
typedef struct {
    POINTWISE(WIDTH, WIDTH) query, value, fusion, out;
    float region[WIDTH][5 * 5 + 1], near_range[NEAR][5 * 5 + 1], far_range[FAR][7 * 7 + 1];
    POINTWISE(WIDTH, 2 * HIDDEN) expand; /* gate and value channels alternate, here and in `sal` */
    float sal[2 * HIDDEN][3 * 3 + 1];
    POINTWISE(HIDDEN, WIDTH) project;
    POINTWISE(WIDTH, REDUCED) local_reduce;
    float spatial_expand[REDUCED], norm_weight[WIDTH], norm_bias[WIDTH];
} Block;

/* The parts of DFFM's gates that depend only on the picture's mean. */
typedef struct {
    float channel[WIDTH], spatial_bias;
} Gates;

typedef enum { HEAD, CONTEXT, MIX, FEED_FORWARD, MODULATE, SKIP, CLEAR, TAIL } Phase;

/* One phase of the network over a batch of pictures. Threads share a job, and claim its work items through
   `next_item`. */
typedef struct {
    int32_t next_item;
    int32_t pictures, height, width, scale;
    int32_t rim;       /* pixels at each edge that `sums` leaves out */
    int32_t band_rows; /* height of one FEED_FORWARD item */
    int32_t pitch;     /* floats from one row to the next: 48 or more */
    int64_t plane;     /* floats from one channel to the next, with room for vectors to run past the last row */
    float *colours;    /* planes [picture][3]: the input */
    float *x;          /* planes [picture][WIDTH]: the residual stream */
    float *y;          /* planes [picture][WIDTH]: the query, then the feed-forward layer's output */
    float *sums;       /* [picture][FEED_FORWARD item][WIDTH]: partial sums for DFFM's mean; null if it is pinned */
    float *output;     /* [picture][height * scale][width * scale][3]; may overlap y, which TAIL does not use */
    const void *weights; /* a Block; for HEAD, SKIP and TAIL, a 3x3 convolution's weights and then its bias */
    const Gates *gates;
    const Block *following; /* the next block, if any, whose query HEAD and MODULATE compute as their last step */
} Job;

/* `run` works through the job's items until none is left. Each thread brings its own zeroed scratch memory. */
#define DECLARE_KERNEL(name)                     \
    size_t scratch_bytes_##name(const Job *job); \
    void run_##name(Job *job, Phase phase, void *scratch)

DECLARE_KERNEL(avx512);
DECLARE_KERNEL(avx512_int16);
DECLARE_KERNEL(avx2);
DECLARE_KERNEL(avx2_int16);
DECLARE_KERNEL(portable);

#define PRAGMA(text) _Pragma(#text)
#ifdef __clang__
#define BEGIN_TARGET(features) PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define END_TARGET PRAGMA(clang attribute pop)
#else
#define BEGIN_TARGET(features) PRAGMA(GCC target(features))
#define END_TARGET
#endif
