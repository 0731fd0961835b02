/* Prints one core's float32 multiply-adds a second: twelve independent chains of the widest vectors. */
#include <stdio.h>
#include <time.h>

#ifdef __AVX512F__
enum { LANES = 16 };
#elif defined __AVX__
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif
enum { CHAINS = 12, ROUNDS = 50000000 };

typedef float Vector __attribute__((vector_size(4 * LANES)));

int main(int count, char **arguments) {
    Vector chains[CHAINS], factor = 0.5f * count + (Vector){0}, total = {0};
    for (int i = 0; i < CHAINS; i++) chains[i] = factor * (float)i;
    struct timespec start, end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    for (int round = 0; round < ROUNDS; round++)
#pragma GCC unroll 12
        for (int i = 0; i < CHAINS; i++) chains[i] = chains[i] * factor + factor;
    clock_gettime(CLOCK_MONOTONIC, &end);
    for (int i = 0; i < CHAINS; i++) total += chains[i];
    double seconds = end.tv_sec - start.tv_sec + 1e-9 * (end.tv_nsec - start.tv_nsec);
    printf("%.0f\n", (double)ROUNDS * CHAINS * LANES / seconds);
    return total[0] < 0;
}
