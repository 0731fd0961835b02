/* The basic layers. Each works on just enough data to fill the registers, so that results stay in the cache from one
   layer to the next. */

enum {
    TILE_OUTPUTS = 4, /* a pointwise layer holds this many outputs of TILE_VECTORS vectors in registers */
    TILE_PIXELS = TILE_VECTORS * LANES,
    FILTER_ROWS = 4, /* a depthwise layer makes this many rows at a time, to use each load several times */
    FILTER_VECTORS = LANES == 16 ? 3 : 2,
    FILTER_PIXELS = FILTER_VECTORS * LANES,
    LARGEST_SIDE = 7,
    INPUTS_A_FETCH = 16, /* at this rate, a 64 by 64 layer prefetches exactly one span, evenly */
};

#define EACH_IN_TILE(o, v, vectors) \
    UNROLLED for (int o = 0; o < TILE_OUTPUTS; o++) UNROLLED for (int v = 0; v < (vectors); v++)

/* Runs `statement` at each vector `p` of a span, with `activated` being the activation of `in` there. */
#define ACTIVATE(activation, in, statement)                      \
    for (int chain = 0; chain < SPAN; chain += CHAINS * LANES) { \
        Vector results[CHAINS];                                  \
        activation((in) + chain, results);                       \
        EACH_CHAIN(v) {                                          \
            const int p = chain + v * LANES;                     \
            const Vector activated = results[v];                 \
            statement;                                           \
        }                                                        \
    }

/* Computes TILE_OUTPUTS output channels of a 1x1 convolution, or of a 3x3 one on rows that are `pitch` apart. */
INLINE void multiply_floats(const float *weights, const float *bias, int inputs, int side, ptrdiff_t pitch, Channels in,
                            Channels out, Upcoming *upcoming) {
    for (int p = 0; p < SPAN; p += TILE_PIXELS) {
        Vector sum[TILE_OUTPUTS][TILE_VECTORS];
        EACH_IN_TILE(o, v, TILE_VECTORS) sum[o][v] = splat(bias[o]);
        ROLLED for (int i = 0; i < inputs; i++) {
            if (p == 0 && i % INPUTS_A_FETCH == 0) fetch_some(upcoming);
            ROLLED for (int y = 0; y < side; y++)
                ROLLED for (int x = 0; x < side; x++) {
                    const float *pixels = channel(in, i) + (y - side / 2) * pitch + x - side / 2 + p;
                    EACH_IN_TILE(o, v, TILE_VECTORS)
                        sum[o][v] += weights[((o * inputs + i) * side + y) * side + x] * AT(pixels + v * LANES);
                }
        }
        EACH_IN_TILE(o, v, TILE_VECTORS) AT(channel(out, o) + p + v * LANES) = sum[o][v];
    }
}

#define INPUTS(layer) (int)(sizeof(layer).weights[0] / sizeof(float))
#define OUTPUTS(layer) (int)(sizeof(layer).bias / sizeof(float))

/* PREPARE turns channels into an operand for one of a Block's layers. MULTIPLY then computes TILE_OUTPUTS output
   channels of that layer, starting at channel `first`. */
#ifdef MULTIPLY_PAIRS
#include "pairs.h"
#else
typedef struct {
    _Alignas(4 * CACHE_LINE) Channels channels; /* so that the scratch memory after it stays aligned */
} Operand;

#define PREPARE(operand, layer, in) ((void)(layer), (operand)->channels = (in))
#define MULTIPLY(layer, first, operand, out, upcoming)                                                             \
    multiply_floats((layer).weights[first], (layer).bias + (first), INPUTS(layer), 1, 0, (operand)->channels, out, \
                    upcoming)
#endif

#define EACH_TILE(first, layer) for (int first = 0; first < OUTPUTS(layer); first += TILE_OUTPUTS)

/* Filters FILTER_PIXELS columns of FILTER_ROWS rows of one channel. The rows lie `dilation` rows apart. */
INLINE void depthwise(const float *filter, int side, int dilation, const float *in, ptrdiff_t in_pitch, float *out,
                      ptrdiff_t out_pitch) {
    Vector sum[FILTER_ROWS][FILTER_VECTORS];
    in -= side / 2 * dilation * (in_pitch + 1);
    UNROLLED for (int y = 0; y < FILTER_ROWS; y++)
        UNROLLED for (int v = 0; v < FILTER_VECTORS; v++) sum[y][v] = splat(filter[side * side]);
    ROLLED for (int column = 0; column < side; column++) {
        Vector taps[LARGEST_SIDE];
        UNROLLED for (int row = 0; row < side; row++) {
            taps[row] = splat(filter[row * side + column]);
            KEEP_IN_REGISTER(taps[row]);
        }
        UNROLLED for (int row = 0; row < side + FILTER_ROWS - 1; row++)
            UNROLLED for (int v = 0; v < FILTER_VECTORS; v++) {
                Vector pixels = AT(in + (row * in_pitch + column) * dilation + v * LANES);
                KEEP_IN_REGISTER(pixels);
                UNROLLED for (int y = 0; y < FILTER_ROWS; y++)
                    if (row >= y && row - y < side) sum[y][v] += taps[row - y] * pixels;
            }
    }
    UNROLLED for (int y = 0; y < FILTER_ROWS; y++)
        UNROLLED for (int v = 0; v < FILTER_VECTORS; v++) AT(out + y * dilation * out_pitch + v * LANES) = sum[y][v];
}

/* Computes LayerNorm's mean and inverse standard deviation for CHAINS vectors, starting at pixel `p`. */
INLINE void moments(Channels in, int p, float epsilon, Vector mean[CHAINS], Vector gain[CHAINS]) {
    EACH_CHAIN(v) mean[v] = gain[v] = splat(0);
    for (int c = 0; c < WIDTH; c++) EACH_CHAIN(v) mean[v] += AT(channel(in, c) + p + v * LANES);
    EACH_CHAIN(v) mean[v] *= 1.f / WIDTH;
    for (int c = 0; c < WIDTH; c++) EACH_CHAIN(v) {
        const Vector deviation = AT(channel(in, c) + p + v * LANES) - mean[v];
        gain[v] += deviation * deviation;
    }
    EACH_CHAIN(v) gain[v] = inverse_root(gain[v] * (1.f / WIDTH) + epsilon);
}

/* Runs `statement` at each vector `p` of each channel `c`, with `normalised` being LayerNorm without its weights. */
#define NORMALISE(in, epsilon, statement)                                           \
    for (int chain = 0; chain < SPAN; chain += CHAINS * LANES) {                    \
        Vector mean[CHAINS], gain[CHAINS];                                          \
        moments(in, chain, epsilon, mean, gain);                                    \
        for (int c = 0; c < WIDTH; c++) EACH_CHAIN(v) {                             \
            const int p = chain + v * LANES;                                        \
            const Vector normalised = (AT(channel(in, c) + p) - mean[v]) * gain[v]; \
            statement;                                                              \
        }                                                                           \
    }
