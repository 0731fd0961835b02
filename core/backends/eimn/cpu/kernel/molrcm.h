/* MOLRCM, EIMN's attention layer. It runs in three parts, because its filters need the query of neighbouring pixels. */

enum {
    REACH = 9,                      /* the radius of the far filter */
    CONTEXT_ROWS = 6 * FILTER_ROWS, /* a whole number of steps at dilations 1, 2 and 3 */
    LEAD = 3 * FILTER_ROWS,         /* rows by which the region filter runs ahead of a band; at least REACH */
    REGION_ROWS = 1 + LEAD + CONTEXT_ROWS + LEAD,
};

typedef struct {
    Operand stream, context;
    Span gates[TILE_OUTPUTS], values[TILE_OUTPUTS], gated[WIDTH];
} MolrcmScratch;

/* y = GELU(query(x)), for the following block, while x is still in the cache. */
static void query(const Job *job, MolrcmScratch *scratch, int picture, int offset) {
    const Block *block = job->following;
    const Channels y = y_at(job, picture, offset);
    Span *values = scratch->values;
    Upcoming upcoming = next_span(job, picture, offset);
    PREPARE(&scratch->stream, block->query, x_at(job, picture, offset));
    EACH_TILE(first, block->query) {
        MULTIPLY(block->query, first, &scratch->stream, spans(values), &upcoming);
        for (int o = 0; o < TILE_OUTPUTS; o++) ACTIVATE(gelu, values[o], AT(channel(y, first + o) + p) = activated)
    }
}

INLINE int region_pitch(const Job *job) { return (divided_up(job->pitch + REACH, CACHE_LINE) | 1) * CACHE_LINE; }

/* Filters FILTER_ROWS whole rows, and prefetches as many from `upcoming`. The last group of columns overlaps the one
   before it, so that nothing is written into the next row. */
INLINE void filter_rows(const float *filter, int side, int dilation, const float *in, int in_pitch, float *out,
                        int out_pitch, int width, const float *upcoming) {
    for (int next = 0; next < width; next += FILTER_PIXELS) {
        const int left = smaller(next, larger(0, width - FILTER_PIXELS));
        if (upcoming) fetch(upcoming + next * FILTER_ROWS, FILTER_PIXELS * FILTER_ROWS);
        depthwise(filter, side, dilation, in + left, in_pitch, out + left, out_pitch);
    }
}

INLINE void filter_band(const Job *job, const float *filter, int side, int dilation, const float *region, float *band,
                        int rows) {
    const int pitch = region_pitch(job);
    for (int top = 0; top < rows; top += dilation * FILTER_ROWS)
        for (int y = top; y < top + dilation; y++)
            filter_rows(filter, side, dilation, region + y * pitch, pitch, band + y * job->pitch, job->pitch,
                        job->width, NULL);
}

/* Applies the region filter and then the near or far one to one channel of the query, in place, a band at a time. */
static void context(const Job *job, float *region_rows, int picture, int c) {
    const Block *block = job->weights;
    const int pitch = region_pitch(job), width = job->width, height = job->height;
    const size_t row_bytes = pitch * sizeof(float);
    float *plane = channel(y_at(job, picture, 0), c), *region = region_rows + (1 + LEAD) * pitch;
    clear_margins(job, plane);
    memset(region_rows, 0, (1 + LEAD) * row_bytes);
    for (int top = 0; top < height; top += CONTEXT_ROWS) {
        float *band = plane + top * job->pitch;
        if (top) memcpy(region - LEAD * pitch, region + (CONTEXT_ROWS - LEAD) * pitch, 2 * LEAD * row_bytes);
        for (int y = top ? LEAD : 0; y < CONTEXT_ROWS + LEAD; y += FILTER_ROWS) {
            if (top + y < height)
                filter_rows(block->region[c], 5, 1, band + y * job->pitch, job->pitch, region + y * pitch, pitch, width,
                            band + (y + LEAD) * job->pitch);
            for (int row = y; row < y + FILTER_ROWS; row++) {
                const int kept = top + row < height ? width : 0;
                memset(region + row * pitch + kept, 0, (pitch - kept) * sizeof(float));
            }
        }
        const int rows = smaller(CONTEXT_ROWS, height - top);
        if (c < NEAR) filter_band(job, block->near_range[c], 5, 2, region, band, rows);
        else if (c >= WIDTH - FAR) filter_band(job, block->far_range[c - (WIDTH - FAR)], 7, 3, region, band, rows);
        else for (int y = 0; y < rows; y++) memcpy(band + y * job->pitch, region + y * pitch, width * sizeof(float));
    }
}

/* x += out(SiLU(fusion(context)) * value(x)). */
static void mix(const Job *job, MolrcmScratch *scratch, int picture, int offset) {
    const Block *block = job->weights;
    const Channels x = x_at(job, picture, offset);
    Span *gates = scratch->gates, *values = scratch->values, *gated = scratch->gated;
    Upcoming upcoming = next_span(job, picture, offset);
    PREPARE(&scratch->stream, block->value, x);
    PREPARE(&scratch->context, block->fusion, y_at(job, picture, offset));
    EACH_TILE(first, block->fusion) {
        MULTIPLY(block->fusion, first, &scratch->context, spans(gates), &upcoming);
        MULTIPLY(block->value, first, &scratch->stream, spans(values), NULL);
        for (int o = 0; o < TILE_OUTPUTS; o++)
            ACTIVATE(sigmoid, gates[o], AT(&gated[first + o][p]) = activated * AT(&gates[o][p]) * AT(&values[o][p]))
    }
    PREPARE(&scratch->stream, block->out, spans(gated));
    EACH_TILE(first, block->out) {
        MULTIPLY(block->out, first, &scratch->stream, spans(values), NULL);
        for (int o = 0; o < TILE_OUTPUTS; o++) EACH_VECTOR(p) AT(channel(x, first + o) + p) += AT(&values[o][p]);
    }
}
