/* EIMN as a sequence of phases, each made of independent items. Included once for each instruction set.

   Only the two 64-channel maps `x` and `y` are stored for the whole picture. A block passes over them four times:

       CONTEXT       y = filters(y)
       MIX           x += the rest of MOLRCM(x, y)
       FEED_FORWARD  y = SADFFM(x) up to DFFM, and its mean
       MODULATE      x = LayerNorm(x + DFFM(y)), and y = the following block's query(x) */

#include "vector.h"

#include "planes.h"

#include "layers.h"

#include "ends.h"
#include "molrcm.h"
#include "sadffm.h"

enum { SPANS_AN_ITEM = 16 };

typedef struct {
    MolrcmScratch molrcm;
    SadffmScratch sadffm;
    Span ends[MOST_TAIL_OUTPUTS];
    float region_rows[];
} Scratch;

static int items_a_picture(const Job *job, Phase phase) {
    switch (phase) {
    case CONTEXT:
    case CLEAR: return WIDTH;
    case FEED_FORWARD: return strips_a_picture(job);
    default: return divided_up(job->height * job->pitch, SPANS_AN_ITEM * SPAN);
    }
}

static void run_item(const Job *job, Scratch *scratch, Phase phase, int picture, int item) {
    if (phase == CONTEXT) context(job, scratch->region_rows, picture, item);
    else if (phase == CLEAR) clear_margins(job, channel(x_at(job, picture, 0), item));
    else if (phase == FEED_FORWARD) feed_forward(job, &scratch->sadffm, picture, item);
    else {
        const int end = smaller((item + 1) * SPANS_AN_ITEM * SPAN, job->height * job->pitch);
        for (int offset = item * SPANS_AN_ITEM * SPAN; offset < end; offset += SPAN) {
            if (phase == MIX) mix(job, &scratch->molrcm, picture, offset);
            else if (phase == MODULATE) modulate(job, &scratch->sadffm, picture, offset);
            else if (phase == TAIL) tail(job, scratch->ends, picture, offset);
            else head(job, scratch->ends, picture, offset, phase == SKIP);
            if (job->following) query(job, &scratch->molrcm, picture, offset);
        }
    }
}

size_t NAME(scratch_bytes)(const Job *job) {
    return sizeof(Scratch) + (size_t)region_pitch(job) * REGION_ROWS * sizeof(float);
}

void NAME(run)(Job *job, Phase phase, void *scratch) {
    const int items = items_a_picture(job, phase);
    for (int item; (item = __atomic_fetch_add(&job->next_item, 1, __ATOMIC_RELAXED)) < job->pictures * items;)
        run_item(job, scratch, phase, item / items, item % items);
}
