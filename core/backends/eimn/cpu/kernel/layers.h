/* The layers, on a span of pixels that is small enough to stay in the cache. */

enum {
    SPAN = 192,       /* pixels handled at a time */
    TILE_OUTPUTS = 4, /* a pointwise layer holds this many outputs of TILE_VECTORS vectors in registers */
    TILE_PIXELS = TILE_VECTORS * LANES,
    FILTER_ROWS = 4, /* a depthwise layer makes this many rows at a time, to use each load several times */
    FILTER_VECTORS = LANES == 16 ? 3 : 2,
    FILTER_PIXELS = FILTER_VECTORS * LANES,
};

#define EACH_VECTOR(p) for (int p = 0; p < SPAN; p += LANES)
#define EACH_IN_TILE(o, v, vectors) \
    UNROLLED for (int o = 0; o < TILE_OUTPUTS; o++) UNROLLED for (int v = 0; v < (vectors); v++)

/* Runs `statement` at each vector `p` of a span, with `activated` being the activation of `in` there. */
#define ACTIVATE(activation, in, statement)                      \
    for (int first = 0; first < SPAN; first += CHAINS * LANES) { \
        Vector results[CHAINS];                                  \
        activation((in) + first, results);                       \
        EACH_CHAIN(v) {                                          \
            const int p = first + v * LANES;                     \
            const Vector activated = results[v];                 \
            statement;                                           \
        }                                                        \
    }

typedef float Span[SPAN];

/* Memory that will be needed soon, and is fetched a little at a time during arithmetic. */
typedef struct {
    const float *next;
    ptrdiff_t stride;
    int runs, length; /* `runs` pieces of `length` floats, `stride` apart */
} Upcoming;

INLINE void fetch_some(Upcoming *upcoming) {
    if (upcoming->runs <= 0) return;
    for (int i = 0; i <= upcoming->length; i += 16) __builtin_prefetch(upcoming->next + i, 0, 2);
    upcoming->next += upcoming->stride;
    upcoming->runs--;
}

INLINE void multiply_floats(const float *weights, const float *bias, int inputs, int outputs, const float *in,
                            ptrdiff_t in_stride, float *out, ptrdiff_t stride, Upcoming *upcoming) {
    for (int p = 0; p < SPAN; p += TILE_PIXELS)
        for (int first = 0; first < outputs; first += TILE_OUTPUTS) {
            Vector sum[TILE_OUTPUTS][TILE_VECTORS];
            const float *rows = weights + first * inputs;
            fetch_some(upcoming);
            EACH_IN_TILE(o, v, TILE_VECTORS) sum[o][v] = splat(bias[first + o]);
            PRAGMA(GCC unroll 2) for (int i = 0; i < inputs; i++)
                EACH_IN_TILE(o, v, TILE_VECTORS)
                    sum[o][v] += rows[o * inputs + i] * AT(in + i * in_stride + p + v * LANES);
            EACH_IN_TILE(o, v, TILE_VECTORS) AT(out + (first + o) * stride + p + v * LANES) = sum[o][v];
        }
}

#define INPUTS(layer) (int)(sizeof(layer).weights[0] / sizeof(float))
#define OUTPUTS(layer) (int)(sizeof(layer).bias / sizeof(float))

#ifdef MULTIPLY_PAIRS
#include "pairs.h"
#else
typedef struct {
    const float *channels;
    ptrdiff_t stride;
} Operand;

#define PREPARE(operand, layer, in, stride) (*(operand) = (Operand){in, stride})

/* `count` outputs of a Block's layer, from the `first`, on a prepared operand. */
#define MULTIPLY(layer, first, count, operand, out, out_stride, upcoming)                                        \
    multiply_floats((layer).weights[first], (layer).bias + (first), INPUTS(layer), count, (operand)->channels, \
                    (operand)->stride, out, out_stride, upcoming)
#endif

/* Filters FILTER_ROWS rows of one channel, which lie `dilation` rows apart. */
INLINE void depthwise(const float *filter, int side, int dilation, const float *in, ptrdiff_t in_pitch, float *out,
                      ptrdiff_t out_pitch, int width) {
    in -= side / 2 * dilation * (in_pitch + 1);
    for (int x = 0; x < width; x += FILTER_PIXELS) {
        Vector sum[FILTER_ROWS][FILTER_VECTORS];
        UNROLLED for (int y = 0; y < FILTER_ROWS; y++)
            UNROLLED for (int v = 0; v < FILTER_VECTORS; v++) sum[y][v] = splat(filter[side * side]);
        PRAGMA(GCC unroll 1) for (int column = 0; column < side; column++)
            UNROLLED for (int row = 0; row < side + FILTER_ROWS - 1; row++)
                UNROLLED for (int v = 0; v < FILTER_VECTORS; v++) {
                    Vector pixels = AT(in + (row * in_pitch + column) * dilation + x + v * LANES);
                    KEEP_IN_REGISTER(pixels);
                    UNROLLED for (int y = 0; y < FILTER_ROWS; y++)
                        if (row >= y && row - y < side) sum[y][v] += filter[(row - y) * side + column] * pixels;
                }
        UNROLLED for (int y = 0; y < FILTER_ROWS; y++)
            UNROLLED for (int v = 0; v < FILTER_VECTORS; v++)
                AT(out + y * dilation * out_pitch + x + v * LANES) = sum[y][v];
    }
}

/* LayerNorm over each pixel's channels, without its weights. */
static void normalise(Span *in, Span *out, float epsilon) {
    enum { TOGETHER = 4 }; /* independent sums, to hide the latency of adding */
    for (int p = 0; p < SPAN; p += TOGETHER * LANES) {
        Vector mean[TOGETHER] = {0}, spread[TOGETHER] = {0};
#define EACH_VALUE for (int c = 0; c < WIDTH; c++) UNROLLED for (int v = 0; v < TOGETHER; v++)
        EACH_VALUE mean[v] += AT(&in[c][p + v * LANES]) * (1.f / WIDTH);
        EACH_VALUE {
            Vector deviation = AT(&in[c][p + v * LANES]) - mean[v];
            spread[v] += deviation * deviation;
        }
        UNROLLED for (int v = 0; v < TOGETHER; v++) spread[v] = inverse_root(spread[v] * (1.f / WIDTH) + epsilon);
        EACH_VALUE AT(&out[c][p + v * LANES]) = (AT(&in[c][p + v * LANES]) - mean[v]) * spread[v];
#undef EACH_VALUE
    }
}
