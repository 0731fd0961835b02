/* EIMN as a sequence of phases, each made of independent items. Included once for each instruction set.

   Features are planes, one a channel, so a vector holds neighbouring pixels and nothing is ever summed across
   lanes. Only the two 64-channel maps `x` and `y` are whole; the 340-channel hidden map exists a few rows at a
   time, in the cache. Pointwise phases treat a plane as one long row and leave finite rubbish in its margins;
   whoever filters a plane clears them first. */

#include "vector.h"

#include "layers.h"

enum {
    STRIP_PITCH = SPAN / FILTER_ROWS, /* FEED_FORWARD's span is a few rows of a strip, with a pixel at each side */
    STRIP = STRIP_PITCH - 2,
    CHUNK = 20,                    /* hidden channels that are expanded and filtered together */
    REACH = 9,                     /* of the far filter */
    CONTEXT_ROWS = 6 * FILTER_ROWS, /* a whole number of steps at dilations 1, 2 and 3 */
    SPANS_AN_ITEM = 8,
};

typedef struct {
    Span a[9 * WIDTH], b[WIDTH], c[WIDTH];
    float chunk[CHUNK][2 * STRIP_PITCH + SPAN], after_chunk[16], carried[2 * HIDDEN][2 * STRIP_PITCH];
    Operand operand;
    float rows[]; /* CONTEXT's */
} Scratch;

INLINE int smaller(int a, int b) { return a < b ? a : b; }
INLINE int divided_up(int a, int b) { return (a + b - 1) / b; }

INLINE float *pixel_zero(const Job *job, float *planes, int channels, int picture) {
    return planes + (picture * channels) * job->plane + MARGIN * job->pitch + MARGIN;
}

INLINE void copy(float *to, const float *from, int floats) {
    for (int i = 0; i < floats; i += LANES) {
        Vector value = AT(from + i);
        KEEP_IN_REGISTER(value); /* or the compiler calls memcpy, which is slow to start */
        AT(to + i) = value;
    }
}

INLINE void load_span(const Job *job, Span *span, const float *planes) {
    for (int c = 0; c < WIDTH; c++) copy(span[c], planes + c * job->plane, SPAN);
}

INLINE Upcoming next_span(const Job *job, const float *planes) {
    return (Upcoming){planes + SPAN, job->plane, WIDTH, SPAN};
}

/* A whole pointwise layer, into spans. */
#define APPLY_STRIDED(layer, in, stride, out, upcoming) \
    (PREPARE(&scratch->operand, layer, in, stride),     \
     MULTIPLY(layer, 0, OUTPUTS(layer), &scratch->operand, (out)[0], SPAN, upcoming))
#define APPLY(layer, in, out, upcoming) APPLY_STRIDED(layer, (in)[0], SPAN, out, upcoming)
#define APPLY_TO_PLANES(layer, in, out, upcoming) APPLY_STRIDED(layer, in, job->plane, out, upcoming)

static void clear_margins(const Job *job, float *plane) {
    for (int y = 0; y < job->height; y++)
        for (int i = 0; i < MARGIN; i++) plane[y * job->pitch + job->width + i] = 0;
    memset(plane + job->height * job->pitch, 0, MARGIN * job->pitch * sizeof(float));
}

/* A full 3x3 convolution is a pointwise one over nine shifted copies of each channel. */
INLINE void convolve(const Job *job, Scratch *scratch, const float *in, int inputs, int outputs, int start) {
    const float *weights = job->weights;
    for (int tap = 0; tap < 9 * inputs; tap++)
        copy(scratch->a[tap], in + tap / 9 * job->plane + (tap % 9 / 3 - 1) * job->pitch + tap % 3 - 1, SPAN);
    multiply_floats(weights + start * 9 * inputs, weights + outputs * 9 * inputs + start, 9 * inputs,
                    smaller(WIDTH, outputs - start), scratch->a[0], SPAN, scratch->b[0], SPAN, &(Upcoming){0});
}

/* HEAD starts the stream with the shallow features. SKIP adds them at its end: cheaper than keeping them. */
static void head(const Job *job, Scratch *scratch, int picture, int offset, int adding) {
    float *x = pixel_zero(job, job->x, WIDTH, picture) + offset;
    convolve(job, scratch, pixel_zero(job, job->colours, 3, picture) + offset, 3, WIDTH, 0);
    for (int c = 0; c < WIDTH; c++, x += job->plane)
        EACH_VECTOR(p) AT(x + p) = AT(&scratch->b[c][p]) + (float)adding * AT(x + p);
}

static void query(const Job *job, Scratch *scratch, int picture, int offset) {
    const Block *block = job->weights;
    float *x = pixel_zero(job, job->x, WIDTH, picture) + offset, *y = pixel_zero(job, job->y, WIDTH, picture) + offset;
    Upcoming upcoming = next_span(job, x);
    APPLY_TO_PLANES(block->query, x, scratch->b, &upcoming);
    for (int c = 0; c < WIDTH; c++) ACTIVATE(gelu, scratch->b[c], AT(y + c * job->plane + p) = activated)
}

INLINE int context_pitch(const Job *job) { return divided_up(job->width + REACH, FILTER_PIXELS) * FILTER_PIXELS + 16; }

INLINE void filter_band(const float *filter, int side, int dilation, const float *in, float *out, int pitch, int width) {
    for (int top = 0; top < CONTEXT_ROWS; top += dilation * FILTER_ROWS)
        for (int y = top; y < top + dilation; y++)
            depthwise(filter, side, dilation, in + y * pitch, pitch, out + y * pitch, pitch, width);
}

/* The region filter and then the near or far one, on one channel of the query, in place, a band at a time. */
static void context(const Job *job, Scratch *scratch, int picture, int channel) {
    enum { LEAD = 3 * FILTER_ROWS }; /* the region map is this many rows ahead, which covers REACH */
    const Block *block = job->weights;
    const int pitch = context_pitch(job), width = job->width, height = job->height;
    float *plane = pixel_zero(job, job->y, WIDTH, picture) + channel * job->plane;
    float *region = scratch->rows + (LEAD + 1) * pitch, *band = region + (CONTEXT_ROWS + LEAD) * pitch;
    clear_margins(job, plane);
    memset(scratch->rows, 0, (LEAD + 1) * pitch * sizeof(float));
    for (int top = 0; top < height; top += CONTEXT_ROWS) {
        if (top) memcpy(region - LEAD * pitch, region + (CONTEXT_ROWS - LEAD) * pitch, 2 * LEAD * pitch * sizeof(float));
        for (int y = top ? LEAD : 0; y < CONTEXT_ROWS + LEAD; y += FILTER_ROWS) {
            if (top + y < height)
                depthwise(block->region[channel], 5, 1, plane + (top + y) * job->pitch, job->pitch, region + y * pitch,
                          pitch, width);
            for (int row = y; row < y + FILTER_ROWS; row++) {
                int kept = top + row < height ? width : 0;
                memset(region + row * pitch + kept, 0, (pitch - kept) * sizeof(float));
            }
        }
        const float *result = band;
        if (channel < NEAR) filter_band(block->near_range[channel], 5, 2, region, band, pitch, width);
        else if (channel < NEAR + UNTOUCHED) result = region;
        else filter_band(block->far_range[channel - NEAR - UNTOUCHED], 7, 3, region, band, pitch, width);
        for (int y = 0; y < smaller(CONTEXT_ROWS, height - top); y++)
            memcpy(plane + (top + y) * job->pitch, result + y * pitch, width * sizeof(float));
    }
}

/* The rest of MOLRCM: x += out(SiLU(fusion(context)) * value(x)). */
static void mix(const Job *job, Scratch *scratch, int picture, int offset) {
    const Block *block = job->weights;
    float *x = pixel_zero(job, job->x, WIDTH, picture) + offset, *y = pixel_zero(job, job->y, WIDTH, picture) + offset;
    Span *a = scratch->a, *b = scratch->b, *values = scratch->c;
    Upcoming next_x = next_span(job, x), next_y = next_span(job, y);
    APPLY_TO_PLANES(block->value, x, values, &next_x);
    APPLY_TO_PLANES(block->fusion, y, b, &next_x);
    for (int c = 0; c < WIDTH; c++) ACTIVATE(sigmoid, b[c], AT(&b[c][p]) *= activated * AT(&values[c][p]))
    APPLY(block->out, b, a, &next_y);
    for (int c = 0; c < WIDTH; c++) EACH_VECTOR(p) AT(x + c * job->plane + p) += AT(&a[c][p]);
}

/* Expands the rows from `top` down, and filters and gates the rows that lie one higher into `scratch->a`. */
INLINE void hidden_rows(const Job *job, Scratch *scratch, int left, int top, Upcoming upcoming[FILTER_ROWS]) {
    const Block *block = job->weights;
    const int past_right = job->width - left + 1;
    for (int first = 0; first < 2 * HIDDEN; first += CHUNK) {
        MULTIPLY(block->expand, first, CHUNK, &scratch->operand, scratch->chunk[0] + 2 * STRIP_PITCH,
                       2 * STRIP_PITCH + SPAN, &upcoming[first / CHUNK % FILTER_ROWS]);
        for (int c = 0; c < CHUNK; c++) {
            float *rows = scratch->chunk[c];
            for (int y = 0; y < FILTER_ROWS; y++) { /* SAL's padding is zeros, not the bias */
                float *row = rows + (2 + y) * STRIP_PITCH;
                if (top + y < 0 || top + y >= job->height) memset(row, 0, STRIP_PITCH * sizeof(float));
                if (left == 0) row[0] = 0;
                if (past_right < STRIP_PITCH) row[past_right] = 0;
            }
            copy(rows, scratch->carried[first + c], 2 * STRIP_PITCH);
            copy(scratch->carried[first + c], rows + SPAN, 2 * STRIP_PITCH);
        }
        for (int c = 0; c < CHUNK; c += 2) {
            float *hidden = scratch->a[(first + c) / 2], *value = scratch->c[0];
            depthwise(block->sal[first + c], 3, 1, scratch->chunk[c] + STRIP_PITCH + 1, STRIP_PITCH, hidden,
                      STRIP_PITCH, STRIP_PITCH);
            depthwise(block->sal[first + c + 1], 3, 1, scratch->chunk[c + 1] + STRIP_PITCH + 1, STRIP_PITCH, value,
                      STRIP_PITCH, STRIP_PITCH);
            ACTIVATE(gelu, hidden, AT(hidden + p) = activated * AT(value + p))
        }
    }
}

/* SADFFM up to DFFM, from x to y, down one strip of one band. */
static void feed_forward(const Job *job, Scratch *scratch, int picture, int item) {
    const Block *block = job->weights;
    const int strips = divided_up(job->width, STRIP), left = item % strips * STRIP;
    const int start = item / strips * job->band_rows, end = smaller(start + job->band_rows, job->height);
    const int columns = smaller(STRIP, job->width - left);
    const float *x = pixel_zero(job, job->x, WIDTH, picture) + left - 1;
    float *y = pixel_zero(job, job->y, WIDTH, picture) + left;
    for (int top = start - 1; top - 1 < end; top += FILTER_ROWS) {
        Upcoming next_x[FILTER_ROWS];
        for (int row = 0; row < FILTER_ROWS; row++) {
            const float *source = x + (top + row) * job->pitch;
            next_x[row] = (Upcoming){source + FILTER_ROWS * job->pitch, job->plane, WIDTH, STRIP_PITCH};
            for (int c = 0; c < WIDTH; c++) copy(scratch->b[c] + row * STRIP_PITCH, source + c * job->plane, STRIP_PITCH);
        }
        PREPARE(&scratch->operand, block->expand, scratch->b[0], SPAN);
        hidden_rows(job, scratch, left, top, next_x);
        APPLY(block->project, scratch->a, scratch->b, &(Upcoming){0});
        for (int row = top - 1 < start ? 2 : 0; row < smaller(FILTER_ROWS, end - top + 1); row++)
            for (int c = 0; c < WIDTH; c++)
                memcpy(y + c * job->plane + (top - 1 + row) * job->pitch, scratch->b[c] + row * STRIP_PITCH,
                       columns * sizeof(float));
    }
}

/* One row's share of DFFM's mean. Python adds the rows, so the result does not depend on the threads. */
static void sum_row(const Job *job, Scratch *scratch, int picture, int row) {
    const float *y = pixel_zero(job, job->y, WIDTH, picture) + row * job->pitch;
    Vector totals[WIDTH] = {0};
    for (int left = job->rim; left < job->width - job->rim; left += SPAN) {
        const int counted = smaller(SPAN, job->width - job->rim - left);
        load_span(job, scratch->a, y + left);
        normalise(scratch->a, scratch->a, 1e-6f);
        for (int c = 0; c < WIDTH; c++) {
            for (int p = counted; p % LANES; p++) scratch->a[c][p] = 0;
            for (int p = 0; p < counted; p += LANES) totals[c] += AT(&scratch->a[c][p]);
        }
    }
    float *sums = job->sums + ((ptrdiff_t)picture * job->height + row) * WIDTH;
    for (int c = 0; c < WIDTH; c++) {
        sums[c] = 0;
        for (int lane = 0; lane < LANES; lane++) sums[c] += totals[c][lane];
    }
}

/* DFFM, the residual and the block's closing LayerNorm. */
static void modulate(const Job *job, Scratch *scratch, int picture, int offset) {
    const Block *block = job->weights;
    float *x = pixel_zero(job, job->x, WIDTH, picture) + offset, *y = pixel_zero(job, job->y, WIDTH, picture) + offset;
    Span *a = scratch->a, *b = scratch->b, *local = scratch->c;
    Upcoming this_x = {x, job->plane, WIDTH, SPAN};
    load_span(job, a, y);
    normalise(a, b, 1e-6f);
    APPLY(block->local_reduce, b, local, &this_x);
    float *spatial = local[REDUCED];
    EACH_VECTOR(p) AT(spatial + p) = splat(job->gates->spatial_bias);
    for (int c = 0; c < REDUCED; c++) ACTIVATE(gelu, local[c], AT(spatial + p) += block->spatial_expand[c] * activated)
    ACTIVATE(sigmoid, spatial, AT(spatial + p) = activated)
    for (int c = 0; c < WIDTH; c++) {
        const float gate = job->gates->channel[c];
        EACH_VECTOR(p) AT(&a[c][p]) = AT(x + c * job->plane + p) + AT(&a[c][p]) * gate * AT(spatial + p);
    }
    normalise(a, a, 1e-5f);
    for (int c = 0; c < WIDTH; c++) {
        const float weight = block->norm_weight[c], bias = block->norm_bias[c];
        EACH_VECTOR(p) AT(x + c * job->plane + p) = AT(&a[c][p]) * weight + bias;
    }
}

/* The last convolution and the pixel shuffle. */
static void tail(const Job *job, Scratch *scratch, int picture, int offset) {
    const int scale = job->scale, used = 3 * scale * scale, outputs = divided_up(used, TILE_OUTPUTS) * TILE_OUTPUTS;
    const ptrdiff_t output_pitch = 3 * scale * job->width;
    float *output = job->output + picture * output_pitch * scale * job->height;
    for (int start = 0; start < used; start += WIDTH) {
        ptrdiff_t places[WIDTH];
        const int count = smaller(WIDTH, used - start);
        for (int c = 0; c < count; c++) {
            const int colour = (start + c) / (scale * scale), cell = (start + c) % (scale * scale);
            places[c] = cell / scale * output_pitch + cell % scale * 3 + colour;
        }
        convolve(job, scratch, pixel_zero(job, job->x, WIDTH, picture) + offset, WIDTH, outputs, start);
        for (int p = 0; p < SPAN; p++) {
            const int row = (offset + p) / job->pitch, column = (offset + p) % job->pitch;
            if (row >= job->height || column >= job->width) continue;
            for (int c = 0; c < count; c++) output[(row * output_pitch + column * 3) * scale + places[c]] = scratch->b[c][p];
        }
    }
}

static int items_a_picture(const Job *job, Phase phase) {
    switch (phase) {
    case CONTEXT:
    case CLEAR: return WIDTH;
    case FEED_FORWARD: return divided_up(job->width, STRIP) * divided_up(job->height, job->band_rows);
    case SUM: return job->height;
    default: return divided_up(job->height * job->pitch, SPANS_AN_ITEM * SPAN);
    }
}

static void run_item(const Job *job, Scratch *scratch, Phase phase, int picture, int item) {
    if (phase == CONTEXT) context(job, scratch, picture, item);
    else if (phase == CLEAR) clear_margins(job, pixel_zero(job, job->x, WIDTH, picture) + item * job->plane);
    else if (phase == FEED_FORWARD) feed_forward(job, scratch, picture, item);
    else if (phase == SUM) sum_row(job, scratch, picture, item);
    else {
        const int end = smaller((item + 1) * SPANS_AN_ITEM * SPAN, job->height * job->pitch);
        for (int offset = item * SPANS_AN_ITEM * SPAN; offset < end; offset += SPAN) {
            if (phase == QUERY) query(job, scratch, picture, offset);
            else if (phase == MIX) mix(job, scratch, picture, offset);
            else if (phase == MODULATE) modulate(job, scratch, picture, offset);
            else if (phase == TAIL) tail(job, scratch, picture, offset);
            else head(job, scratch, picture, offset, phase == SKIP);
        }
    }
}

size_t NAME(scratch_bytes)(const Job *job) {
    return sizeof(Scratch) + (size_t)context_pitch(job) * 4 * CONTEXT_ROWS * sizeof(float);
}

void NAME(run)(Job *job, Phase phase, void *scratch) {
    const int items = items_a_picture(job, phase);
    for (int item; (item = __atomic_fetch_add(&job->next_item, 1, __ATOMIC_RELAXED)) < job->pictures * items;)
        run_item(job, scratch, phase, item / items, item % items);
}
