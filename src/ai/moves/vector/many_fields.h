/* The search of a Batch, with a field in each lane. A row of anchors is one vector, so moving up or down
 * is only another index. */
#pragma once

#include "ai/moves/vector/vector.h"

enum { LAYER_ROWS = TUNED_HEIGHT + 3 * TUNED_MARGIN };

/* One state's anchors. Row y is at TUNED_MARGIN + y, over rows in which nothing fits. */
typedef struct Layer {
    Vector fits[LAYER_ROWS], reached[LAYER_ROWS];
    int missingRows; /* from this row up, all that fits is reached, in every lane */
} Layer;

/* Drops the piece straight down from the sky. */
INLINE void startLayer(Layer *layer, const Vector *blocks, const StateGeometry *shape,
                       const BatchTask *task) {
    Vector *fits = layer->fits + TUNED_MARGIN, *reached = layer->reached + TUNED_MARGIN;
    const Vector inside = betweenWalls(shape, task->width);
    for (int i = 0; i < TUNED_MARGIN; i++) layer->fits[i] = layer->reached[i] = (Vector){0};
    for (int y = task->height; y < task->height - 1 + 2 * TUNED_MARGIN; y++) fits[y] = reached[y] = inside;
    Offset cells[TUNED_CELLS];
    memcpy(cells, shape->cells, sizeof cells);
    Vector above = inside;
    for (int y = task->height - 1; y >= 0; y--) {
        Vector blocked = {0};
        for (int i = 0; i < TUNED_CELLS; i++) blocked |= blocks[y + cells[i].y] >> cells[i].x;
        fits[y] = inside & ~blocked;
        reached[y] = above &= fits[y];
    }
    layer->missingRows = task->height > 0 ? task->height - 1 : 0;
}

INLINE void slideAndFallLayer(Layer *layer) {
    Vector *fits = layer->fits + TUNED_MARGIN, *reached = layer->reached + TUNED_MARGIN;
    Vector above = reached[layer->missingRows], missing = {0};
    int completeRows = 0;
    for (int y = layer->missingRows - 1; y >= 0; y--) {
        reached[y] = above = slide(reached[y] | (above & fits[y]), fits[y]);
        missing |= above ^ fits[y];
        completeRows += !anySet(missing);
    }
    layer->missingRows -= completeRows;
}

/* Each anchor takes the first test that fits. Returns whether any came to a new place. */
INLINE bool turnLayer(const Vector *anchors, const TurnGeometry *turn, Layer *to) {
    const int rows = to->missingRows + turn->sink;
    Vector waiting[LAYER_ROWS], gained = {0};
    for (int k = 0, x = 0; k < turn->kickCount; x = turn->kicks[k++].x) {
        const Vector *fits = to->fits + TUNED_MARGIN + turn->kicks[k].y;
        Vector *reached = to->reached + TUNED_MARGIN + turn->kicks[k].y;
        const int columns = turn->kicks[k].x - x;
        for (int y = 0; y < rows; y++) {
            const Vector moved = shiftedRight(anchors[y], columns), arrived = moved & fits[y];
            gained |= arrived & ~reached[y];
            reached[y] |= arrived;
            waiting[y] = moved ^ arrived;
        }
        anchors = waiting;
    }
    return anySet(gained);
}

INLINE void turnLayersUntilSettled(Layer layers[STATES], const Geometry *geometry) {
    for (unsigned grown = (1U << STATES) - 1, state = 0; grown; state = (state + 1) % STATES) {
        if (!(grown >> state & 1)) continue;
        grown &= ~(1U << state);
        for (int i = 0; i < geometry->turnCount; i++) {
            const TurnGeometry *turn = &geometry->states[state].turns[i];
            Layer *to = &layers[turn->to];
            if (!to->missingRows || !turnLayer(layers[state].reached + TUNED_MARGIN, turn, to)) continue;
            slideAndFallLayer(to);
            grown |= 1U << turn->to;
        }
    }
}

/* The set bits in each byte. */
INLINE Vector countBits(Vector bits) {
    bits -= bits >> 1 & 0x5555;
    bits = (bits & 0x3333) + (bits >> 2 & 0x3333);
    return (bits + (bits >> 4)) & 0x0F0F;
}

/* Returns how many resting anchors a state and its twins have in each lane. */
INLINE Vector collectRests(Layer layers[STATES], int state, const BatchTask *task, int firstField) {
    const Vector *fits = layers[state].fits + TUNED_MARGIN;
    Vector *reached = layers[state].reached + TUNED_MARGIN;
    for (int twin = state + 1; twin < task->geometry->stateCount; twin++)
        if (task->geometry->states[twin].twin == state)
            for (int y = 0; y < layers[state].missingRows; y++)
                reached[y] |= layers[twin].reached[TUNED_MARGIN + y];
    Vector counts = {0};
    for (int y = 0; y <= task->height; y++) {
        const Vector resting = reached[y] & ~fits[y - 1];
        if (task->rests) store(&task->rests->anchors[state][y][firstField], resting >> TUNED_MARGIN);
        counts += countBits(resting);
    }
    return (counts & 0xFF) + (counts >> 8);
}

/* Returns the number of placements in each lane. */
INLINE Vector searchLanes(const BatchTask *task, int firstField) {
    const Geometry *geometry = task->geometry;
    Vector blocks[TUNED_HEIGHT + TUNED_BOX], counts = {0};
    for (int y = 0; y < task->height; y++)
        blocks[y] = load(&task->batch->rows[y][firstField]) << TUNED_MARGIN;
    for (int i = 0; i < TUNED_BOX; i++) blocks[task->height + i] = (Vector){0};
    Layer layers[STATES];
    for (int state = 0; state < geometry->stateCount; state++) {
        startLayer(&layers[state], blocks, &geometry->states[state], task);
        slideAndFallLayer(&layers[state]);
    }
    turnLayersUntilSettled(layers, geometry);
    for (int state = 0; state < geometry->stateCount; state++)
        if (geometry->states[state].twin == state) counts += collectRests(layers, state, task, firstField);
    return counts;
}

INLINE int searchManyFields(const BatchTask *task) {
    uint16_t counts[BATCH_SIZE];
    int total = 0;
    for (int first = 0; first < task->batch->count; first += LANES)
        store(&counts[first], searchLanes(task, first));
    for (int i = 0; i < task->batch->count; i++) total += counts[i];
    return total;
}
