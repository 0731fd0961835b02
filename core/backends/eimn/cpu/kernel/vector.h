/* Arithmetic on LANES neighbouring pixels of one channel, in GCC's and Clang's vector extensions. */

typedef float Vector __attribute__((vector_size(4 * LANES)));
typedef int32_t Integers __attribute__((vector_size(4 * LANES)));
typedef float Unaligned __attribute__((vector_size(4 * LANES), aligned(4)));

#define INLINE static inline __attribute__((always_inline))
#ifdef __clang__
#define UNROLLED PRAGMA(clang loop unroll(full))
#define ROLLED PRAGMA(clang loop unroll(disable))
#else
#define UNROLLED PRAGMA(GCC unroll 16)
#define ROLLED PRAGMA(GCC unroll 1)
#endif
#define AT(address) (*(Unaligned *)(address))

/* Stops the compiler from reloading a value at each use, and from reordering the operations around it. */
#if defined(__x86_64__) && !defined(EMULATED_LANES)
#define KEEP_IN_REGISTER(vector) __asm__ volatile("" : "+v"(vector))
#else
#define KEEP_IN_REGISTER(vector)
#endif

INLINE Vector splat(float value) { return value - (Vector){0}; }

INLINE Vector absolute(Vector x) { return (Vector)((Integers)x & INT32_MAX); }

INLINE Vector positive_part(Vector x) { return (Vector)((Integers)x & ~((Integers)x >> 31)); }

INLINE Vector inverse_root(Vector x) {
    for (int lane = 0; lane < LANES; lane++) x[lane] = __builtin_sqrtf(x[lane]);
    return 1 / x;
}

/* Activations and sums are long chains of dependent steps, so several vectors go through each step together. */
enum { CHAINS = 6 };
#define EACH_CHAIN(v) UNROLLED for (int v = 0; v < CHAINS; v++)

INLINE void quintic_to_the_16th(const float terms[6], const Vector x[CHAINS], Vector result[CHAINS]) {
    EACH_CHAIN(v) result[v] = splat(terms[5]);
    UNROLLED for (int step = 4; step >= -4; step--)
        EACH_CHAIN(v) {
            result[v] = step >= 0 ? result[v] * x[v] + terms[step] : result[v] * result[v];
            KEEP_IN_REGISTER(result[v]);
        }
}

/* GELU, within 2e-6 of the exact function. The normal distribution's tail is approximated by a fitted polynomial to
   the power -16. This needs no clamp, because an overflow gives a tail of zero. */
INLINE void gelu(const float *in, Vector out[CHAINS]) {
    static const float FIT[] = {1.04427378f,    5.20923113e-2f,  2.19833875e-2f,
                                3.59032552e-3f, -9.00605865e-5f, 9.58352986e-5f};
    Vector size[CHAINS];
    EACH_CHAIN(v) size[v] = absolute(AT(in + v * LANES));
    quintic_to_the_16th(FIT, size, out);
    EACH_CHAIN(v) out[v] = positive_part(AT(in + v * LANES)) - size[v] / out[v];
}

/* The sigmoid. exp(|x|) is the 16th power of a short series, which is inexact only where the sigmoid has saturated. */
INLINE void sigmoid(const float *in, Vector out[CHAINS]) {
    static const float SERIES[] = {1, 1, 1.f / 2, 1.f / 6, 1.f / 24, 1.f / 120};
    Vector size[CHAINS];
    EACH_CHAIN(v) size[v] = absolute(AT(in + v * LANES)) * (1.f / 16);
    quintic_to_the_16th(SERIES, size, out);
    EACH_CHAIN(v) {
        Vector from_middle = 0.5f - 1 / (1 + out[v]), x = AT(in + v * LANES);
        out[v] = 0.5f + (Vector)((Integers)from_middle | ((Integers)x & INT32_MIN));
    }
}
