/* Pointwise layers in 16-bit integers, of which x86 multiplies twice as many at a time as floats.

   Each pixel's channels are scaled to a length just under 2^15, and each output's weights to one under 2^16. By
   Cauchy and Schwarz no sum can then overflow 32 bits, whatever the picture. */

enum { PAIR_PIXELS = PAIR_VECTORS * LANES };

typedef struct {
    Integers pairs[SPAN / PAIR_PIXELS][HIDDEN / 2][PAIR_VECTORS];
    Span step;
} Operand;

INLINE void quantise(Operand *operand, const float *scale, const float *shift, int inputs, const float *in,
                     ptrdiff_t stride) {
    enum { TOGETHER = 6 };
    for (int p = 0; p < SPAN; p += TOGETHER * LANES) {
        Vector gain[TOGETHER] = {0}, balanced[HIDDEN][TOGETHER];
        for (int c = 0; c < inputs; c++)
            UNROLLED for (int v = 0; v < TOGETHER; v++) {
                Vector value = balanced[c][v] = AT(in + c * stride + p + v * LANES) * scale[c] + shift[c];
                gain[v] += value * value;
            }
        UNROLLED for (int v = 0; v < TOGETHER; v++) {
            gain[v] = 32700 * inverse_root(gain[v] + 1e-20f);
            AT(&operand->step[p + v * LANES]) = 1 / gain[v];
        }
        for (int c = 0; c < inputs; c += 2)
            UNROLLED for (int v = 0; v < TOGETHER; v++)
                operand->pairs[p / PAIR_PIXELS + v / PAIR_VECTORS][c / 2][v % PAIR_VECTORS] =
                    ROUND_TO_PAIRS(balanced[c][v] * gain[v], balanced[c + 1][v] * gain[v]);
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
                EACH_IN_TILE(o, v, PAIR_VECTORS)
                    MULTIPLY_PAIRS(sum[o][v], in->pairs[p / PAIR_PIXELS][i][v], rows[o * pairs + i] + (Integers){0});
            EACH_IN_TILE(o, v, PAIR_VECTORS) {
                Vector unit = step[first + o] * AT(&in->step[p + v * LANES]);
                AT(out + (first + o) * stride + p + v * LANES) =
                    __builtin_convertvector(sum[o][v], Vector) * unit + bias[first + o];
            }
        }
}

#define PREPARE(operand, layer, in, stride) \
    quantise(operand, (layer).input_scale, (layer).input_shift, INPUTS(layer), in, stride)

#define MULTIPLY(layer, first, count, operand, out, stride, upcoming)                                           \
    multiply_pairs((layer).pairs[first], (layer).step + (first), (layer).pairs_bias + (first), INPUTS(layer) / 2, \
                   count, operand, out, stride, upcoming)
