/* Arithmetic on LANES neighbouring pixels of one channel, in GCC's and Clang's vector extensions. */

typedef float Vector __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
typedef int32_t Integers __attribute__((vector_size(4 * LANES), aligned(4), may_alias));

#define INLINE static inline __attribute__((always_inline))
#define UNROLLED PRAGMA(GCC unroll 16)
#define AT(address) (*(Vector *)(address))

/* Stops the compiler from loading a value again at each use, or from reordering sums until they spill. */
#if defined(__x86_64__) && !defined(EMULATED_LANES)
#define KEEP_IN_REGISTER(vector) __asm__("" : "+v"(vector))
#else
#define KEEP_IN_REGISTER(vector)
#endif

INLINE Vector splat(float value) { return value - (Vector){0}; }

INLINE Vector absolute(Vector x) { return (Vector)((Integers)x & INT32_MAX); }

INLINE Vector power16(Vector x) {
    UNROLLED for (int i = 0; i < 4; i++) x *= x;
    return x;
}

INLINE Vector inverse_root(Vector x) {
    for (int lane = 0; lane < LANES; lane++) x[lane] = __builtin_sqrtf(x[lane]);
    return 1 / x;
}

/* The exact GELU within 2e-6. The normal distribution's tail is a fitted polynomial to the power -16, which needs
   no clamp: it overflows to a tail of zero. */
INLINE Vector gelu(Vector x) {
    Vector a = absolute(x);
    Vector p = ((((9.58352986e-5f * a - 9.00605865e-5f) * a + 3.59032552e-3f) * a + 2.19833875e-2f) * a
                + 5.20923113e-2f) * a + 1.04427378f;
    return 0.5f * (x + a) - a / power16(p);
}

/* exp(|x|) is the 16th power of a short series, which is inexact only where the sigmoid no longer cares. */
INLINE Vector sigmoid(Vector x) {
    Vector a = absolute(x) * (1.f / 16);
    Vector series = ((((a * (1.f / 120) + 1.f / 24) * a + 1.f / 6) * a + 0.5f) * a + 1) * a + 1;
    Vector from_middle = 0.5f - 1 / (1 + power16(series));
    return 0.5f + (Vector)((Integers)from_middle | ((Integers)x & INT32_MIN));
}
