/* Pointwise layers in 16-bit integers, of which x86 multiplies twice as many at a time as floats.

   Each pixel's channels are scaled to a length just under 2^15, and each output's weights to one under 2^16. By
   Cauchy and Schwarz no sum can then overflow 32 bits, and rounding errors stay some 80 dB below the signal. */

enum { PAIR_VECTORS = 2, PAIR_PIXELS = PAIR_VECTORS * LANES };

typedef struct {
    Integers pairs[SPAN / PAIR_PIXELS][HIDDEN / 2][PAIR_VECTORS];
    Span step;
} Operand;

INLINE void prepare(Operand *operand, Span *channels, int count) {
    enum { TOGETHER = 6 };
    for (int p = 0; p < SPAN; p += TOGETHER * LANES) {
        Vector scale[TOGETHER] = {0};
        for (int c = 0; c < count; c++)
            UNROLLED for (int v = 0; v < TOGETHER; v++) {
                Vector value = AT(&channels[c][p + v * LANES]);
                scale[v] += value * value;
            }
        UNROLLED for (int v = 0; v < TOGETHER; v++) {
            scale[v] = 32700 * inverse_root(scale[v] + 1e-20f);
            AT(&operand->step[p + v * LANES]) = 1 / scale[v];
        }
        for (int c = 0; c < count; c += 2)
            UNROLLED for (int v = 0; v < TOGETHER; v++)
                operand->pairs[p / PAIR_PIXELS + v / PAIR_VECTORS][c / 2][v % PAIR_VECTORS] = ROUND_TO_PAIRS(
                    AT(&channels[c][p + v * LANES]) * scale[v], AT(&channels[c + 1][p + v * LANES]) * scale[v]);
    }
}

INLINE void multiply_pairs(const int32_t *weights, const float *step, const float *bias, int pairs, int outputs,
                           const Operand *in, float *out, ptrdiff_t stride, Upcoming *upcoming) {
    for (int p = 0; p < SPAN; p += PAIR_PIXELS)
        for (int first = 0; first < outputs; first += TILE_OUTPUTS) {
            Integers sum[TILE_OUTPUTS][PAIR_VECTORS] = {0};
            const int32_t *rows = weights + first * pairs;
            fetch_some(upcoming);
            PRAGMA(GCC unroll 8) for (int i = 0; i < pairs; i++)
                EACH_IN_TILE(o, v, PAIR_VECTORS) {
                    sum[o][v] += MULTIPLY_PAIRS(in->pairs[p / PAIR_PIXELS][i][v], rows[o * pairs + i] + (Integers){0});
                    KEEP_IN_REGISTER(sum[o][v]);
                }
            EACH_IN_TILE(o, v, PAIR_VECTORS) {
                Vector unit = step[first + o] * AT(&in->step[p + v * LANES]);
                AT(out + (first + o) * stride + p + v * LANES) =
                    __builtin_convertvector(sum[o][v], Vector) * unit + bias[first + o];
            }
        }
}

#define POINTWISE_PART(layer, first, count, operand, out, stride, upcoming) \
    multiply_pairs((layer).pairs[first], (layer).step + (first), (layer).bias + (first), INPUTS(layer) / 2, count, \
                   operand, out, stride, upcoming)
