/* Pointwise layers in 16-bit integers, of which x86 multiplies twice as many at a time as floats.

   Each pixel's channels are scaled to a Euclidean norm just under 2^15, and each output's weights to a norm just
   under 2^16. By the Cauchy-Schwarz inequality no sum can then overflow 32 bits, whatever the picture. */

enum { PAIR_PIXELS = PAIR_VECTORS * LANES };

typedef struct {
    Span step;
    Integers pairs[HIDDEN / 2][SPAN / LANES];
} Operand;

INLINE void quantise(Operand *operand, const float *scale, const float *shift, int inputs, Channels in) {
#define BALANCED(c) (AT(channel(in, c) + p + v * LANES) * scale[c] + shift[c])
    for (int p = 0; p < SPAN; p += CHAINS * LANES) {
        Vector gain[CHAINS] = {0};
        for (int c = 0; c < inputs; c++) EACH_CHAIN(v) gain[v] += BALANCED(c) * BALANCED(c);
        EACH_CHAIN(v) {
            gain[v] = 32700 * inverse_root(gain[v] + 1e-20f);
            AT(&operand->step[p + v * LANES]) = 1 / gain[v];
        }
        for (int c = 0; c < inputs; c += 2)
            EACH_CHAIN(v) {
                const Vector low = BALANCED(c) * gain[v], high = BALANCED(c + 1) * gain[v];
                operand->pairs[c / 2][p / LANES + v] = ROUND_TO_PAIRS(low, high);
            }
    }
#undef BALANCED
}

INLINE void multiply_pairs(const int32_t *weights, const float *step, const float *bias, int pairs, const Operand *in,
                           Channels out, Upcoming *upcoming) {
    _Static_assert(WIDTH % INPUTS_A_FETCH == 0 && HIDDEN / 2 % 5 == 0, "a layer's pairs are whole runs");
    const int run = pairs == WIDTH / 2 ? INPUTS_A_FETCH / 2 : 5;
    ROLLED for (int p = 0; p < SPAN; p += PAIR_PIXELS) {
        Integers sum[TILE_OUTPUTS][PAIR_VECTORS] = {0};
        ROLLED for (int start = 0; start < pairs; start += run) {
            if (p == 0) fetch_some(upcoming);
            UNROLLED for (int i = start; i < start + run; i++)
                UNROLLED for (int o = 0; o < TILE_OUTPUTS; o++)
                    MULTIPLY_PAIRS(sum[o], &in->pairs[i][p / LANES], weights[o * pairs + i] + (Integers){0});
        }
        UNROLLED for (int o = 0; o < TILE_OUTPUTS; o++) {
            const float own_step = step[o], own_bias = bias[o]; /* or they are loaded again after each store */
            UNROLLED for (int v = 0; v < PAIR_VECTORS; v++) {
                const Vector unit = own_step * AT(&in->step[p + v * LANES]);
                AT(channel(out, o) + p + v * LANES) = __builtin_convertvector(sum[o][v], Vector) * unit + own_bias;
            }
        }
    }
}

#define PREPARE(operand, layer, in) quantise(operand, (layer).input_scale, (layer).input_shift, INPUTS(layer), in)

#define MULTIPLY(layer, first, operand, out, upcoming)                                                            \
    multiply_pairs((layer).pairs[first], (layer).step + (first), (layer).pairs_bias + (first), INPUTS(layer) / 2, \
                   operand, out, upcoming)
