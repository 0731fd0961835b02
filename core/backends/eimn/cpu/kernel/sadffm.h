/* SADFFM, EIMN's feed-forward layer. It runs in two parts, because DFFM needs the whole picture's mean.

   The first part moves down vertical strips of the picture, FILTER_ROWS rows at a time, so that its 340-channel map
   never leaves the cache. In that part a span holds SPAN_ROWS rows of a strip, with one extra pixel on each side. */

enum {
    STRIP_PITCH = 48,
    STRIP = STRIP_PITCH - 2,
    SPAN_ROWS = SPAN / STRIP_PITCH,
    STEP_SPANS = FILTER_ROWS / SPAN_ROWS,
};

_Static_assert(SPAN_ROWS == 2, "SAL looks back two rows, which are carried from step to step as one span");

typedef struct {
    Operand operands[STEP_SPANS];
    Span features[STEP_SPANS][WIDTH], hidden[STEP_SPANS][HIDDEN], carried[2 * HIDDEN], local[TILE_OUTPUTS];
    float expanded[TILE_OUTPUTS][(1 + STEP_SPANS) * SPAN], after_expanded[CACHE_LINE];
    float filtered[TILE_OUTPUTS][STEP_SPANS * SPAN];
} SadffmScratch;

/* One work item: `columns` columns starting at `left`, in the rows from `start` up to but excluding `end`. */
typedef struct {
    int picture, left, columns, start, end;
} Strip;

/* Prepares the rows of x from `top` down for their expansion. */
INLINE void gather(const Job *job, SadffmScratch *scratch, Strip strip, int top) {
    const Block *block = job->weights;
    for (int s = 0; s < STEP_SPANS; s++) {
        const Channels x = x_at(job, strip.picture, (top + s * SPAN_ROWS) * job->pitch + strip.left - 1);
        for (int c = 0; c < WIDTH; c++)
            for (int row = 0; row < SPAN_ROWS; row++)
                copy(scratch->features[s][c] + row * STRIP_PITCH, channel(x, c) + row * job->pitch, STRIP_PITCH);
        PREPARE(&scratch->operands[s], block->expand, spans(scratch->features[s]));
    }
}

/* Zeroes the expanded pixels that lie outside the picture, because SAL pads with zeros. */
static void clear_outside(const Job *job, SadffmScratch *scratch, int left, int top) {
    const int past_right = job->width - left + 1;
    for (int o = 0; o < TILE_OUTPUTS; o++)
        for (int y = 0; y < FILTER_ROWS; y++) {
            float *row = scratch->expanded[o] + SPAN + y * STRIP_PITCH;
            if (top + y < 0 || top + y >= job->height) memset(row, 0, STRIP_PITCH * sizeof(float));
            if (left == 0) row[0] = 0;
            if (past_right < STRIP_PITCH) row[past_right] = 0;
        }
}

/* Returns what to prefetch at row `top` for channel `c`: the rows that the next step reads and this step writes. */
INLINE Upcoming upcoming_rows(const Job *job, Strip strip, int top, int c) {
    const Channels x = x_at(job, strip.picture, (top + FILTER_ROWS) * job->pitch + strip.left - 1);
    const Channels y = y_at(job, strip.picture, (top - 1) * job->pitch + strip.left - 1);
    return (Upcoming){channel(x, c), channel(y, c), job->pitch, STRIP_PITCH + 1, c < WIDTH ? SPAN_ROWS : 0};
}

/* Expands the rows from `top` down, and filters and gates the rows that lie one higher into `scratch->hidden`. */
INLINE void expand(const Job *job, SadffmScratch *scratch, Strip strip, int top) {
    const Block *block = job->weights;
    const int at_side = strip.left == 0 || strip.left + STRIP >= job->width;
    const int at_edge = at_side || top < 0 || top + FILTER_ROWS > job->height;
    EACH_TILE(first, block->expand) {
        for (int o = 0; o < TILE_OUTPUTS; o++) copy(scratch->expanded[o], scratch->carried[first + o], SPAN);
        ROLLED for (int s = 0; s < STEP_SPANS; s++) {
            const Channels rows = {(float *)scratch->expanded + (1 + s) * SPAN, (1 + STEP_SPANS) * SPAN};
            Upcoming upcoming = upcoming_rows(job, strip, top + s * SPAN_ROWS, first / TILE_OUTPUTS);
            MULTIPLY(block->expand, first, &scratch->operands[s], rows, &upcoming);
        }
        if (at_edge) clear_outside(job, scratch, strip.left, top);
        for (int o = 0; o < TILE_OUTPUTS; o++) {
            copy(scratch->carried[first + o], scratch->expanded[o] + STEP_SPANS * SPAN, SPAN);
            for (int p = 0; p < STRIP_PITCH; p += FILTER_PIXELS)
                depthwise(block->sal[first + o], 3, 1, scratch->expanded[o] + STRIP_PITCH + 1 + p, STRIP_PITCH,
                          scratch->filtered[o] + p, STRIP_PITCH);
        }
        for (int o = 0; o < TILE_OUTPUTS; o += 2)
            for (int s = 0; s < STEP_SPANS; s++) {
                const float *gate = scratch->filtered[o] + s * SPAN, *value = scratch->filtered[o + 1] + s * SPAN;
                float *hidden = scratch->hidden[s][(first + o) / 2];
                ACTIVATE(gelu, gate, AT(hidden + p) = activated * AT(value + p))
            }
    }
}

/* Projects a span of the hidden map into `output`, and into the rows of y from `top` down. */
INLINE void project(const Job *job, Operand *operand, Span *hidden, Span *output, Strip strip, int top) {
    const Block *block = job->weights;
    const Channels y = y_at(job, strip.picture, top * job->pitch + strip.left);
    PREPARE(operand, block->project, spans(hidden));
    EACH_TILE(first, block->project) {
        MULTIPLY(block->project, first, operand, spans(output + first), NULL);
        for (int c = first; c < first + TILE_OUTPUTS; c++)
            for (int row = 0; row < smaller(SPAN_ROWS, strip.end - top); row++) {
                float *to = channel(y, c) + row * job->pitch, *from = output[c] + row * STRIP_PITCH;
                if (strip.columns == STRIP) memcpy(to, from, STRIP * sizeof(float)); /* a known size is inlined */
                else memcpy(to, from, strip.columns * sizeof(float));
            }
    }
}

/* Normalises a projected span, and adds the pixels that count toward DFFM's mean to `totals`. */
INLINE void add_up(const Job *job, Span *output, Strip strip, int top, Vector totals[WIDTH]) {
    const int bottom = smaller(top + SPAN_ROWS, job->height - job->rim);
    const int right = smaller(strip.left + STRIP, job->width - job->rim);
    Span counts = {0};
    for (int y = larger(top, job->rim); y < bottom; y++)
        for (int x = larger(strip.left, job->rim); x < right; x++) counts[(y - top) * STRIP_PITCH + x - strip.left] = 1;
    NORMALISE(spans(output), 1e-6f, totals[c] += normalised * AT(counts + p))
}

INLINE int bands_a_strip(const Job *job) { return divided_up(job->height, job->band_rows); }
INLINE int strips_a_picture(const Job *job) { return bands_a_strip(job) * divided_up(job->width, STRIP); }

/* Computes y from x, up to DFFM. Successive items lie one above the other, so threads seldom share a cache line. */
static void feed_forward(const Job *job, SadffmScratch *scratch, int picture, int item) {
    const int left = item / bands_a_strip(job) * STRIP, start = item % bands_a_strip(job) * job->band_rows;
    const int end = smaller(start + job->band_rows, job->height);
    const Strip strip = {picture, left, smaller(STRIP, job->width - left), start, end};
    Vector totals[WIDTH] = {0};
    for (int top = start - 1; top - 1 < end; top += FILTER_ROWS) {
        gather(job, scratch, strip, top);
        expand(job, scratch, strip, top);
        ROLLED for (int s = 0; s < STEP_SPANS; s++) {
            const int row = top - 1 + s * SPAN_ROWS;
            if (row < start || row >= end) continue;
            project(job, scratch->operands, scratch->hidden[s], scratch->features[0], strip, row);
            if (job->sums) add_up(job, scratch->features[0], strip, row, totals);
        }
    }
    if (!job->sums) return;
    /* Python adds up the items' sums, so the mean does not depend on the number of threads. */
    float *sums = job->sums + ((ptrdiff_t)picture * strips_a_picture(job) + item) * WIDTH;
    for (int c = 0; c < WIDTH; c++) {
        sums[c] = 0;
        for (int lane = 0; lane < LANES; lane++) sums[c] += totals[c][lane];
    }
}

/* Applies DFFM, the residual and the block's last LayerNorm. */
static void modulate(const Job *job, SadffmScratch *scratch, int picture, int offset) {
    const Block *block = job->weights;
    const Channels x = x_at(job, picture, offset), y = y_at(job, picture, offset);
    Span *features = scratch->features[0], *local = scratch->local, spatial;
    NORMALISE(y, 1e-6f, AT(&features[c][p]) = normalised)
    PREPARE(scratch->operands, block->local_reduce, spans(features));
    EACH_VECTOR(p) AT(spatial + p) = splat(job->gates->spatial_bias);
    EACH_TILE(first, block->local_reduce) {
        MULTIPLY(block->local_reduce, first, scratch->operands, spans(local), NULL);
        for (int o = 0; o < TILE_OUTPUTS; o++)
            ACTIVATE(gelu, local[o], AT(spatial + p) += block->spatial_expand[first + o] * activated)
    }
    ACTIVATE(sigmoid, spatial, AT(spatial + p) = activated)
    for (int c = 0; c < WIDTH; c++) {
        const float gate = job->gates->channel[c];
        EACH_VECTOR(p) AT(channel(x, c) + p) += AT(channel(y, c) + p) * gate * AT(spatial + p);
    }
    NORMALISE(x, 1e-5f, AT(channel(x, c) + p) = normalised * block->norm_weight[c] + block->norm_bias[c])
}
