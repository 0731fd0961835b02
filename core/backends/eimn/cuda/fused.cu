// The parts of an EIMN block that lie between its matrix products, fused. Features are half precision and
// channels-last; arithmetic is float32. There are no includes, because users have NVRTC but no CUDA toolkit.

constexpr int WIDTH = 64, REDUCED = 16;
constexpr int HIDDEN = 176;  // 170, padded for the tensor cores
constexpr int RUN = 8;       // pixels of a column that one thread filters

using Pair = unsigned;  // two neighbouring channels

__device__ float2 unpack(Pair pair) {
    float2 v;
    asm("{.reg .f16 a, b; mov.b32 {a, b}, %2; cvt.f32.f16 %0, a; cvt.f32.f16 %1, b;}" : "=f"(v.x), "=f"(v.y) : "r"(pair));
    return v;
}

__device__ Pair pack(float x, float y) {
    Pair pair;
    asm("{.reg .f16 a, b; cvt.rn.f16.f32 a, %1; cvt.rn.f16.f32 b, %2; mov.b32 %0, {a, b};}" : "=r"(pair) : "f"(x), "f"(y));
    return pair;
}

__device__ float gelu(float x) { return 0.5f * x * (1 + erff(x * 0.70710678f)); }
__device__ float sigmoid(float x) { return __fdividef(1, 1 + __expf(-x)); }

// The pixels that one thread filters: a pair of channels in one column, from row `top` down in steps of `dilation`.
struct Place {
    int pair, column, top, height, width;
    long long picture;  // the offset of this picture in the batch, in pixels

    __device__ Place(int pairs, int dilation, int height, int width) : height(height), width(width) {
        int index = blockIdx.x * blockDim.x + threadIdx.x;
        pair = index % pairs, column = index / pairs;
        top = blockIdx.y / dilation * dilation * RUN + blockIdx.y % dilation;
        picture = (long long)blockIdx.z * height * width;
    }
    __device__ long long pixel(int row, int x) const { return picture + (long long)row * width + x; }
};

// `filter` is [tap][pair], with the bias as a last tap. `in` and `filter` already point at the thread's pair.
template <int SIDE, int DILATION>
__device__ void depthwise(const Place &at, const Pair *in, int pitch, const Pair *filter, int pairs, float2 (&sum)[RUN]) {
#pragma unroll
    for (int y = 0; y < RUN; y++) sum[y] = unpack(filter[SIDE * SIDE * pairs]);
    for (int column = 0; column < SIDE; column++) {
        int x = at.column + (column - SIDE / 2) * DILATION;
        if (x < 0 || x >= at.width) continue;
        float2 taps[SIDE];
#pragma unroll
        for (int k = 0; k < SIDE; k++) taps[k] = unpack(filter[(k * SIDE + column) * pairs]);
#pragma unroll
        for (int step = 0; step < RUN + SIDE - 1; step++) {
            int row = at.top + (step - SIDE / 2) * DILATION;
            float2 v = unpack(row >= 0 && row < at.height ? in[at.pixel(row, x) * pitch] : 0);
#pragma unroll
            for (int k = 0; k < SIDE; k++)
                if (step >= k && step - k < RUN) sum[step - k].x += taps[k].x * v.x, sum[step - k].y += taps[k].y * v.y;
        }
    }
}

template <int SIDE, int DILATION, int FIRST, int PAIRS>
__device__ void filter_channels(const Pair *in, const Pair *filter, Pair *out, int height, int width) {
    Place at(PAIRS, DILATION, height, width);
    if (at.column >= width) return;
    float2 sum[RUN];
    depthwise<SIDE, DILATION>(at, in + FIRST + at.pair, WIDTH / 2, filter + at.pair, PAIRS, sum);
#pragma unroll
    for (int y = 0; y < RUN; y++)
        if (at.top + y * DILATION < height)
            out[at.pixel(at.top + y * DILATION, at.column) * (WIDTH / 2) + FIRST + at.pair] = pack(sum[y].x, sum[y].y);
}

#define FILTER(name, ...) \
    extern "C" __global__ void name(const Pair *in, const Pair *filter, Pair *out, int height, int width) { \
        filter_channels<__VA_ARGS__>(in, filter, out, height, width); \
    }
FILTER(region, 5, 1, 0, 32)
FILTER(near_range, 5, 2, 0, 16)  // includes the untouched channels, which get an identity filter
FILTER(far_range, 7, 3, 16, 16)

// SAL and the gate: GELU(first half) * second half.
extern "C" __global__ void gated_sal(const Pair *in, const Pair *filter, Pair *out, int height, int width) {
    Place at(HIDDEN / 2, 1, height, width);
    if (at.column >= width) return;
    float2 gate[RUN], value[RUN];
    depthwise<3, 1>(at, in + at.pair, HIDDEN, filter + at.pair, HIDDEN, gate);
    depthwise<3, 1>(at, in + HIDDEN / 2 + at.pair, HIDDEN, filter + HIDDEN / 2 + at.pair, HIDDEN, value);
#pragma unroll
    for (int y = 0; y < RUN; y++)
        if (at.top + y < height)
            out[at.pixel(at.top + y, at.column) * (HIDDEN / 2) + at.pair] =
                pack(gelu(gate[y].x) * value[y].x, gelu(gate[y].y) * value[y].y);
}

// In the pointwise kernels, eight neighbouring threads share a pixel and hold eight channels each.
struct Eight {
    float v[8];

    __device__ Eight(uint4 packed) {
        Pair pairs[] = {packed.x, packed.y, packed.z, packed.w};
        for (int i = 0; i < 4; i++) v[2 * i] = unpack(pairs[i]).x, v[2 * i + 1] = unpack(pairs[i]).y;
    }
    __device__ uint4 packed() const { return {pack(v[0], v[1]), pack(v[2], v[3]), pack(v[4], v[5]), pack(v[6], v[7])}; }
};

__device__ float pixel_sum(float value) {
    unsigned pixel_lanes = 0xFFu << (threadIdx.x & 24);
    for (int distance = 1; distance < 8; distance *= 2) value += __shfl_xor_sync(pixel_lanes, value, distance);
    return value;
}

__device__ uint4 layer_norm(Eight x, Eight weight, Eight bias, float epsilon) {
    float sum = 0, squares = 0;
    for (int i = 0; i < 8; i++) sum += x.v[i];
    float mean = pixel_sum(sum) / WIDTH;
    for (int i = 0; i < 8; i++) x.v[i] -= mean, squares += x.v[i] * x.v[i];
    float scale = rsqrtf(pixel_sum(squares) / WIDTH + epsilon);
    for (int i = 0; i < 8; i++) x.v[i] = x.v[i] * scale * weight.v[i] + bias.v[i];
    return x.packed();
}

extern "C" __global__ void normalise(const uint4 *y, const uint4 *weight, const uint4 *bias, uint4 *out, int pixels) {
    int index = blockIdx.x * blockDim.x + threadIdx.x, part = index % 8;
    if (index / 8 < pixels) out[index] = layer_norm(y[index], weight[part], bias[part], 1e-6f);
}

// DFFM's gates, the residual and the block's closing LayerNorm.
extern "C" __global__ void modulate(const uint4 *x, const uint4 *y, const Pair *local, const Pair *spatial_weights,
                                    const float *gates, const uint4 *weight, const uint4 *bias, uint4 *out, int pixels) {
    static_assert(REDUCED == 2 * 8, "each of a pixel's threads takes one pair");
    int index = blockIdx.x * blockDim.x + threadIdx.x, part = index % 8;
    if (index / 8 >= pixels) return;
    float2 l = unpack(local[index]), w = unpack(spatial_weights[part]);
    float spatial = sigmoid(pixel_sum(gelu(l.x) * w.x + gelu(l.y) * w.y) + gates[WIDTH]);
    Eight sum(x[index]), update(y[index]);
    for (int i = 0; i < 8; i++) sum.v[i] += update.v[i] * gates[part * 8 + i] * spatial;
    out[index] = layer_norm(sum, weight[part], bias[part], 1e-5f);
}
