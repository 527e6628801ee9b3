#include "formats/replay_parts.h"
#include "formats/rule_file.h"

#include <limits.h>

enum { FLAG_RANKED = 1, FLAG_ASSISTED = 2, FLAG_FIRST_BOT = 4, ALL_FLAGS = 15, HASH_SIZE = 8 };

#define LAST_DATE INT64_C(253402300799) /* the end of the year 9999 */

_Static_assert((int)RULES_TABLE_NAME_SIZE <= (int)SUMMARY_TABLE_SIZE, "a table's name must fit");

Summary summaryOf(const Recording *recording, const Outcome *outcome) {
    const Setup *setup = &recording->setup;
    const Meta *meta = &recording->meta;
    Summary summary = {
        .mode = setup->mode,
        .goal = setup->goal,
        .startLevel = setup->level,
        .ranked = playIsRanked(setup, meta),
        .meta = *meta,
        .outcome = *outcome,
    };
    rulesTableName(&recording->rules, summary.table);
    return summary;
}

bool summaryHasResult(const Summary *summary) {
    return summary->ranked && overIsResult(summary->outcome.over, summary->mode);
}

void outcomeWrite(Text *out, const Outcome *outcome) {
    const int64_t numbers[] = {outcome->time,    outcome->finished, outcome->over,   outcome->score,
                               outcome->lines,   outcome->level,    outcome->pieces, outcome->keys,
                               outcome->wins[0], outcome->wins[1]};
    for (int i = 0; i < COUNT_OF(numbers); i++) bytesPutNumber(out, (uint64_t)numbers[i]);
    bytesPutFixed(out, outcome->hash, HASH_SIZE);
}

Outcome outcomeRead(ByteReader *in) {
    Outcome outcome = {.time = (uint32_t)bytesGetNumber(in, MAX_GAME_MS)};
    outcome.finished = bytesGetInt(in, 1);
    outcome.over = (Over)bytesGetInt(in, OVER_COUNT - 1);
    outcome.score = (int64_t)bytesGetNumber(in, INT64_MAX);
    int *counts[] = {&outcome.lines, &outcome.level,   &outcome.pieces,
                     &outcome.keys,  &outcome.wins[0], &outcome.wins[1]};
    for (int i = 0; i < COUNT_OF(counts); i++) *counts[i] = bytesGetInt(in, INT_MAX);
    outcome.hash = bytesGetFixed(in, HASH_SIZE);
    return outcome;
}

void summaryWrite(Text *out, const Summary *summary) {
    const Meta *meta = &summary->meta;
    unsigned flags = (summary->ranked ? FLAG_RANKED : 0U) | (meta->assisted ? FLAG_ASSISTED : 0U);
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (meta->bots[player]) flags |= (unsigned)FLAG_FIRST_BOT << player;
    bytesPutNumber(out, flags);
    bytesPutNumber(out, meta->date >= 0 && meta->date <= LAST_DATE ? (uint64_t)meta->date : 0);
    bytesPutString(out, summary->table);
    bytesPutNumber(out, summary->mode);
    bytesPutNumber(out, (uint64_t)summary->goal);
    bytesPutNumber(out, (uint64_t)summary->startLevel);
    for (int player = 0; player < MAX_PLAYERS; player++) bytesPutString(out, meta->names[player]);
    outcomeWrite(out, &summary->outcome);
}

bool summaryRead(ByteReader *in, Summary *summary) {
    const int flags = bytesGetInt(in, ALL_FLAGS);
    *summary = (Summary){.ranked = flags & FLAG_RANKED, .meta.assisted = flags & FLAG_ASSISTED};
    Meta *meta = &summary->meta;
    meta->date = (int64_t)bytesGetNumber(in, LAST_DATE);
    bytesGetString(in, summary->table, sizeof summary->table);
    summary->mode = (Mode)bytesGetInt(in, MODE_COUNT - 1);
    summary->goal = bytesGetInt(in, INT_MAX);
    summary->startLevel = bytesGetInt(in, INT_MAX);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        meta->bots[player] = flags & FLAG_FIRST_BOT << player;
        bytesGetString(in, meta->names[player], META_NAME_SIZE);
    }
    summary->outcome = outcomeRead(in);
    return !in->failed;
}
