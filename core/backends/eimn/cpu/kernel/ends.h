/* The 3x3 convolutions before and after the blocks. They stay in float, since no residual masks their rounding. */

enum { MOST_TAIL_OUTPUTS = 3 * LARGEST_SCALE * LARGEST_SCALE };

/* Computes TILE_OUTPUTS of the convolution's `outputs` channels, starting at channel `first`. */
INLINE void convolve(const Job *job, Channels in, int inputs, int outputs, int first, Span *out) {
    const float *weights = job->weights, *bias = weights + outputs * 9 * inputs;
    multiply_floats(weights + first * 9 * inputs, bias + first, inputs, 3, job->pitch, in, spans(out), NULL);
}

/* Computes the shallow features. HEAD writes them to x. SKIP computes them again and adds them to x after the last
   block, which is cheaper than storing them. */
static void head(const Job *job, Span *made, int picture, int offset, int adding) {
    const Channels colours = planes(job, job->colours, 3, picture, offset), x = x_at(job, picture, offset);
    for (int first = 0; first < WIDTH; first += TILE_OUTPUTS) {
        convolve(job, colours, 3, WIDTH, first, made);
        for (int o = 0; o < TILE_OUTPUTS; o++) {
            float *stream = channel(x, first + o);
            fetch(stream + SPAN, SPAN);
            if (adding) EACH_VECTOR(p) AT(stream + p) += AT(&made[o][p]);
            else copy(stream, made[o], SPAN);
        }
    }
}

/* Pixel-shuffles `pixels` pixels into the output, starting at pixel `p` of the spans. They must all lie in one row. */
INLINE void shuffle(const Job *job, Span *made, int p, int pixels, int picture, int row, int column) {
    const int scale = job->scale;
    const ptrdiff_t pitch = 3 * scale * job->width;
    float *corner = job->output + ((picture * job->height + row) * pitch + column * 3) * scale;
    for (int colour = 0, c = 0; colour < 3; colour++)
        for (int y = 0; y < scale; y++)
            for (int x = 0; x < scale; x++, c++)
                for (int i = 0; i < pixels; i++) corner[y * pitch + (i * scale + x) * 3 + colour] = made[c][p + i];
}

static void tail(const Job *job, Span *made, int picture, int offset) {
    const int outputs = divided_up(3 * job->scale * job->scale, TILE_OUTPUTS) * TILE_OUTPUTS;
    for (int first = 0; first < outputs; first += TILE_OUTPUTS)
        convolve(job, x_at(job, picture, offset), WIDTH, outputs, first, made + first);
    for (int p = 0; p < SPAN && offset + p < job->height * job->pitch;) {
        const int row = (offset + p) / job->pitch, column = (offset + p) % job->pitch;
        shuffle(job, made, p, smaller(SPAN - p, job->width - column), picture, row, column);
        p += job->pitch - column;
    }
}
