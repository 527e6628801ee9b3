#include "formats/replay_parts.h"

/* Appends the bytes and carries the file's checksum over them. */
static void putChecked(Text *out, ReplayTail *tail, const Text *bytes) {
    if (bytes->failed) out->failed = true;
    if (out->failed) return;
    textAppendBytes(out, bytes->data, bytes->length);
    tail->checksum = bytesChecksum(tail->checksum, bytes->data, bytes->length);
    tail->size += bytes->length;
}

/* Frees the contents, and leaves them empty for the next block. */
static void putBlock(Text *out, ReplayTail *tail, BlockType type, Text *contents) {
    Text frame = {0};
    bytesPutByte(&frame, type);
    bytesPutNumber(&frame, contents->length);
    putChecked(out, tail, &frame);
    putChecked(out, tail, contents);
    bytesPutFixed(out, tail->checksum, CHECKSUM_SIZE);
    tail->size += CHECKSUM_SIZE;
    textFree(&frame);
    textFree(contents);
}

static ReplayTail putStart(Text *out, const Recording *recording, BlockType first, const Outcome *outcome) {
    ReplayTail tail = {.assisted = recording->meta.assisted};
    Text contents = {0};
    textAppendBytes(&contents, REPLAY_MAGIC, REPLAY_MAGIC_SIZE);
    bytesPutFixed(&contents, REPLAY_VERSION, REPLAY_VERSION_SIZE);
    putChecked(out, &tail, &contents);
    textFree(&contents);

    const Summary summary = summaryOf(recording, outcome);
    summaryWrite(&contents, &summary);
    putBlock(out, &tail, first, &contents);
    packedRulesWrite(&contents, &recording->rules);
    putBlock(out, &tail, BLOCK_RULES, &contents);
    setupWrite(&contents, &recording->setup, &recording->rules);
    putBlock(out, &tail, BLOCK_SETUP, &contents);
    return tail;
}

ReplayTail replayWriteStart(Text *out, const Recording *recording) {
    return putStart(out, recording, BLOCK_GROWING, &(Outcome){0});
}

void replayWriteProgress(Text *out, ReplayTail *tail, const Recording *recording, int intactInputs) {
    const int kept = minInt(intactInputs, tail->inputs);
    const bool cut = kept < tail->inputs || recording->meta.assisted != tail->assisted;
    if (!cut && kept == recording->inputs.count && recording->endTime == tail->endTime) return;
    Text contents = {0};
    if (cut) bytesPutNumber(&contents, (uint64_t)kept);
    inputsWrite(&contents, recording, kept);
    putBlock(out, tail, cut ? BLOCK_CUT : BLOCK_INPUTS, &contents);
    tail->inputs = recording->inputs.count;
    tail->endTime = recording->endTime;
    tail->assisted = recording->meta.assisted;
}

void replayWriteEnd(Text *out, ReplayTail *tail, const Outcome *outcome) {
    Text contents = {0};
    outcomeWrite(&contents, outcome);
    putBlock(out, tail, BLOCK_END, &contents);
}

void replayWrite(Text *out, const Recording *recording, const Outcome *outcome) {
    ReplayTail tail = putStart(out, recording, BLOCK_SUMMARY, outcome);
    replayWriteProgress(out, &tail, recording, 0);
    replayWriteEnd(out, &tail, outcome);
}
