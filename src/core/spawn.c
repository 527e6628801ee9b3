/* The queue, hold, and a piece's entry. */
#include "core/play.h"

#include <string.h>

static const unsigned turnKeys = 1U << KEY_CW | 1U << KEY_CCW | 1U << KEY_HALF;

/* 0 when a finite queue has run out. */
static uint8_t deal(Game *game) {
    if (game->presetUsed < game->presetLength) return game->preset[game->presetUsed++];
    return game->presetIsAll ? 0 : (uint8_t)randomizerDeal(&game->randomizer, game->rules);
}

void playFillPreviews(Game *game) {
    for (int i = 0; i < game->rules->previews; i++) game->next[i] = deal(game);
}

static uint8_t takeNext(Game *game) {
    const int previews = game->rules->previews;
    if (previews == 0) return deal(game);
    const uint8_t kind = game->next[0];
    memmove(game->next, game->next + 1, MAX_PREVIEWS - 1);
    game->next[previews - 1] = deal(game);
    return kind;
}

/* The keys that count for an initial turn or hold. */
static unsigned initialKeys(const Game *game, HandlingField field) {
    const Controls *controls = &game->controls;
    switch (game->rules->timing.clock) {
    case CLOCK_CONSOLE: return 0;
    case CLOCK_ARCADE: return controls->held | controls->pressed;
    case CLOCK_MILLISECONDS: break;
    }
    const int mode = game->handling.values[field];
    return mode == INITIAL_HELD ? controls->held : mode == INITIAL_TAPPED ? controls->pressed : 0;
}

/* The arcade turns a piece in place before it asks for room; the others ask first, and then may kick. */
static bool findEntry(const Game *game, Piece *piece, int turn) {
    const Rules *rules = game->rules;
    const Bitboard *bits = &game->board.bits;
    if (rules->timing.clock == CLOCK_ARCADE) {
        Piece turned = *piece;
        turned.state = (uint8_t)turn;
        if ((turn != TURN_HALF || rules->halfTurn) && pieceFits(rules, bits, turned)) *piece = turned;
        return pieceFits(rules, bits, *piece);
    }
    if (!pieceFits(rules, bits, *piece)) return false;
    if (turn) pieceTurn(rules, bits, piece, (Turn)turn);
    return true;
}

static void enter(Play play, int kind, bool byHold, bool mayTurn) {
    Game *game = play.game;
    const Rules *rules = game->rules;
    Piece piece = pieceAtSpawn(rules, kind);
    const int turn = mayTurn ? turnOfKeys(initialKeys(game, HANDLING_IRS)) : 0;
    if (mayTurn && (turn || !byHold)) game->controls.pressed &= ~turnKeys;
    if (!findEntry(game, &piece, turn) && !rules->spawnMayOverlap) {
        playEnd(play, OVER_BLOCK_OUT);
        return;
    }
    if (rules->dropAtSpawn) pieceMove(rules, &game->board.bits, &piece, 0, 1);
    game->falling =
        (Falling){.resetsLeft = rules->timing.lockResets, .lowestRow = piece.row, .keys = turn != 0};
    game->controls.softPhase = 0;
    playPlace(play, piece);
    playEmit(play, EVENT_SPAWNED, byHold);
}

static bool canHold(const Game *game) {
    const bool hasNext = game->rules->previews > 0
                             ? game->next[0] != 0
                             : game->presetUsed < game->presetLength || !game->presetIsAll;
    return game->rules->hold && !game->holdUsed && (game->hold || hasNext);
}

void playHold(Play play) {
    Game *game = play.game;
    if (!hasPiece(game) || !canHold(game)) return;
    const int incoming = game->hold ? game->hold : takeNext(game);
    game->hold = game->falling.piece.kind;
    game->holdUsed = true;
    game->stats.holds++;
    playEmit(play, EVENT_HELD, 0);
    enter(play, incoming, true, true);
}

void playSpawnNext(Play play) {
    Game *game = play.game;
    int kind = takeNext(game);
    if (!kind) {
        kind = game->hold;
        game->hold = 0;
    }
    if (!kind) {
        playEnd(play, OVER_NO_PIECES);
        return;
    }
    game->holdUsed = false;
    game->delayLeft = game->clearDelayLeft = 0;
    game->stats.drought = kind == game->rules->droughtKind ? 0 : game->stats.drought + 1;
    if (game->stats.pieces > 0) levelsCountPiece(play);

    const bool holdsAtOnce = (initialKeys(game, HANDLING_IHS) & keyBit(KEY_HOLD)) && canHold(game);
    game->controls.pressed &= ~keyBit(KEY_HOLD);
    enter(play, kind, false, !holdsAtOnce);
    if (holdsAtOnce) playHold(play);
}
