/* The memory layout of feature maps. Each channel is a separate plane, so a vector holds neighbouring pixels and the
   layers never sum across lanes. Layers work on one span (SPAN consecutive pixels) at a time, whose channels fit in
   the L1 cache. */

enum {
    SPAN = 96,
    CACHE_LINE = 16, /* in floats */
};

typedef float Span[SPAN];

#define EACH_VECTOR(p) UNROLLED for (int p = 0; p < SPAN; p += LANES)

INLINE int smaller(int a, int b) { return a < b ? a : b; }
INLINE int larger(int a, int b) { return a > b ? a : b; }
INLINE int divided_up(int a, int b) { return (a + b - 1) / b; }

/* A view of several channels that starts at one pixel, either in a picture's planes or in scratch memory. */
typedef struct {
    float *first;
    ptrdiff_t stride;
} Channels;

INLINE float *channel(Channels channels, int c) { return channels.first + c * channels.stride; }

INLINE Channels spans(Span *span) { return (Channels){(float *)span, SPAN}; }

INLINE Channels planes(const Job *job, float *memory, int channels, int picture, int offset) {
    return (Channels){memory + picture * channels * job->plane + MARGIN * job->pitch + MARGIN + offset, job->plane};
}

INLINE Channels x_at(const Job *job, int picture, int offset) { return planes(job, job->x, WIDTH, picture, offset); }
INLINE Channels y_at(const Job *job, int picture, int offset) { return planes(job, job->y, WIDTH, picture, offset); }

/* Zeroes a plane's margins, as the filters require. Most phases treat a plane as one long row, and leave finite
   garbage there. */
static void clear_margins(const Job *job, float *plane) {
    for (int y = 0; y < job->height; y++) {
        float *row = plane + y * job->pitch;
        for (int i = 0; i < MARGIN; i++) row[job->width + i] = row[job->pitch - MARGIN + i] = 0;
    }
    memset(plane + job->height * job->pitch, 0, MARGIN * job->pitch * sizeof(float));
}

/* Copies a few whole vectors, for which memcpy's overhead is too high. */
INLINE void copy(float *to, const float *from, int floats) {
    UNROLLED for (int i = 0; i < floats; i += LANES) {
        Vector value = AT(from + i);
        KEEP_IN_REGISTER(value);
        AT(to + i) = value;
    }
}

/* Prefetches memory. Builds that target `prfchw` prefetch it for writing, because a store would otherwise wait for
   other cores to give up their copies. */
INLINE void fetch(const float *start, int floats) {
    UNROLLED for (int i = 0; i < floats; i += CACHE_LINE) __builtin_prefetch(start + i, 1, 2);
}

/* The parts of x and y that are needed next. They form more streams than the hardware prefetcher tracks, and a burst
   of prefetches would stall the processor, so the pointwise layers prefetch them a little at a time. */
typedef struct {
    const float *x, *y;
    ptrdiff_t stride;
    int length, pieces; /* `pieces` of `length` floats each, `stride` apart */
} Upcoming;

INLINE Upcoming next_span(const Job *job, int picture, int offset) {
    const Channels x = x_at(job, picture, offset + SPAN), y = y_at(job, picture, offset + SPAN);
    return (Upcoming){x.first, y.first, job->plane, SPAN, WIDTH};
}

INLINE void fetch_some(Upcoming *upcoming) {
    if (!upcoming || !upcoming->pieces) return;
    fetch(upcoming->x, upcoming->length);
    fetch(upcoming->y, upcoming->length);
    upcoming->x += upcoming->stride;
    upcoming->y += upcoming->stride;
    upcoming->pieces--;
}
