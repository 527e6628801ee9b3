/* Turns what a search reached into placements, and tells their spins apart. */
#include "ai/moves/reach.h"

#include "core/util.h"

enum { UPGRADING_KICK = 4 };

typedef struct Arrivals {
    uint32_t upgraded; /* by the kick that makes a mini spin a full one */
    uint32_t ordinary; /* by any other kick */
} Arrivals;

static uint32_t restingAt(const Reach *reach, int state, int y) {
    return reach->reached[state][y] & reach->fits[state][y] & ~reachFits(reach, state, y - 1);
}

static uint32_t steeredAt(const Reach *reach, int state, int y) {
    return y >= 0 && y < reach->rows ? reach->reached[state][y] & reachSteerable(reach, state, y) : 0;
}

/* The anchors of row y that the piece can come to by some other move than a turn. */
static uint32_t arrivingUnturned(const Reach *reach, int state, int y) {
    const uint32_t beside = steeredAt(reach, state, y);
    uint32_t anchors = beside << 1 | beside >> 1;
    if (y + 1 < reach->rows)
        anchors |= reach->reached[state][y + 1];
    else if (!reach->start.kind)
        anchors = UINT32_MAX;
    if (reach->start.kind && reach->start.state == state) {
        const Cell start = geometryAnchor(reach->geometry, reach->field->ceiling, reach->start);
        if (start.y == y && start.x >= 0) anchors |= 1U << start.x;
    }
    return anchors;
}

/* Those of the anchors in row y that the turn comes to by its test number `index`. */
static uint32_t arrivingByKick(const Reach *reach, int from, const TurnGeometry *turn, int index, int y,
                               uint32_t anchors) {
    const Offset kick = turn->kicks[index];
    const int sourceY = y - kick.y;
    uint32_t sources = steeredAt(reach, from, sourceY) & movedRight(anchors, -kick.x);
    if (sources && turn->centreColumnRule) sources &= ~reachBarred(reach, from, turn, sourceY);
    for (int i = 0; i < index && sources; i++)
        sources &= ~movedRight(reachFits(reach, turn->to, sourceY + turn->kicks[i].y), -turn->kicks[i].x);
    return movedRight(sources, kick.x);
}

static Arrivals arrivingTurned(const Reach *reach, int state, int y, uint32_t anchors) {
    Arrivals arrivals = {0};
    for (int i = 0; i < reach->geometry->turnCount; i++) {
        const int from = geometrySource(reach->geometry, state, i);
        const TurnGeometry *turn = &reach->geometry->states[from].turns[i];
        for (int index = 0; index < turn->kickCount; index++) {
            const bool upgrades = index == UPGRADING_KICK && turn->turn != TURN_HALF;
            *(upgrades ? &arrivals.upgraded : &arrivals.ordinary) |=
                arrivingByKick(reach, from, turn, index, y, anchors);
        }
    }
    return arrivals;
}

/* Splits resting anchors by the spins that they can be locked with: pieceSpin for a row at once. */
static void judgeSpins(const Reach *reach, int state, int y, uint32_t bySpin[SPIN_KINDS]) {
    const Offset box = reach->geometry->states[state].box;
    const uint32_t filled[CORNERS] = {
        ~reachOpenAt(reach, y, box.x, box.y), ~reachOpenAt(reach, y, box.x + 2, box.y),
        ~reachOpenAt(reach, y, box.x, box.y - 2), ~reachOpenAt(reach, y, box.x + 2, box.y - 2)};
    const uint32_t cornered = bySpin[SPIN_NONE] & ((filled[0] & filled[1] & (filled[2] | filled[3])) |
                                                   (filled[2] & filled[3] & (filled[0] | filled[1])));
    if (!cornered) return;
    uint32_t faced = UINT32_MAX;
    for (int i = 0; i < CORNERS; i++)
        if (reach->geometry->states[state].frontCorners >> i & 1) faced &= filled[i];
    const Arrivals arrivals = arrivingTurned(reach, state, y, cornered);
    bySpin[SPIN_NONE] &= ~cornered | arrivingUnturned(reach, state, y);
    bySpin[SPIN_MINI] = arrivals.ordinary & ~faced;
    bySpin[SPIN_FULL] = arrivals.upgraded | (arrivals.ordinary & faced);
}

static Placement *listRow(Placement *next, Piece leftmost, uint32_t anchors, Spin spin) {
    for (; anchors; anchors &= anchors - 1) {
        *next = (Placement){leftmost, (uint8_t)spin};
        next++->piece.column = (int8_t)(leftmost.column + __builtin_ctz(anchors));
    }
    return next;
}

/* Lists a state together with its twins. */
static Placement *listShape(const Reach *reach, int first, Placement *next) {
    const Geometry *geometry = reach->geometry;
    const int rows = minInt(reach->rows, reach->field->height + 1);
    for (int y = 0; y < rows; y++) {
        uint32_t all[SPIN_KINDS] = {0};
        for (int state = first; state < geometry->stateCount; state++) {
            if (geometry->states[state].twin != first) continue;
            uint32_t bySpin[SPIN_KINDS] = {restingAt(reach, state, y)};
            if (geometry->spins && bySpin[SPIN_NONE]) judgeSpins(reach, state, y, bySpin);
            for (int spin = 0; spin < SPIN_KINDS; spin++) all[spin] |= bySpin[spin];
        }
        const Piece leftmost = geometryPiece(geometry, reach->field->ceiling, first, (Cell){0, y});
        for (int spin = 0; spin < SPIN_KINDS; spin++) next = listRow(next, leftmost, all[spin], (Spin)spin);
    }
    return next;
}

void reachList(const Reach *reach, Placements *found) {
    Placement *next = found->items;
    for (int state = 0; state < reach->geometry->stateCount; state++)
        if (reach->geometry->states[state].twin == state) next = listShape(reach, state, next);
    found->count = (int)(next - found->items);
}
