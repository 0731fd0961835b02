/* Where features lie. They are planes, one a channel, so a vector holds neighbouring pixels and nothing is ever summed
   across lanes. Layers work on a span of pixels at a time, whose channels fit in the first-level cache. */

enum {
    SPAN = 96,
    CACHE_LINE = 16, /* in floats */
};

typedef float Span[SPAN];

#define EACH_VECTOR(p) UNROLLED for (int p = 0; p < SPAN; p += LANES)

INLINE int smaller(int a, int b) { return a < b ? a : b; }
INLINE int larger(int a, int b) { return a > b ? a : b; }
INLINE int divided_up(int a, int b) { return (a + b - 1) / b; }

/* Channels from some pixel on, whether in a picture's planes or in scratch memory. */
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

/* Most phases treat a plane as one long row and leave finite rubbish in its margins. Filters need zeros there. */
static void clear_margins(const Job *job, float *plane) {
    for (int y = 0; y < job->height; y++) {
        float *row = plane + y * job->pitch;
        for (int i = 0; i < MARGIN; i++) row[job->width + i] = row[job->pitch - MARGIN + i] = 0;
    }
    memset(plane + job->height * job->pitch, 0, MARGIN * job->pitch * sizeof(float));
}

/* For a few whole vectors, where memcpy is slow to start. */
INLINE void copy(float *to, const float *from, int floats) {
    UNROLLED for (int i = 0; i < floats; i += LANES) {
        Vector value = AT(from + i);
        KEEP_IN_REGISTER(value);
        AT(to + i) = value;
    }
}

/* For writing, in builds that target `prfchw`: a store would otherwise wait for other cores to give up their copies. */
INLINE void fetch(const float *start, int floats) {
    UNROLLED for (int i = 0; i < floats; i += CACHE_LINE) __builtin_prefetch(start + i, 1, 2);
}

/* The parts of x and y that are needed next. They lie in more places than a processor follows by itself, and a burst
   of requests would stall it, so pointwise layers fetch them a little at a time. */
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
