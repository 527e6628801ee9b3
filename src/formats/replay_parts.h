/* What the replay reader and writer share: the framing, and each block's contents both ways. */
#pragma once

#include "formats/replay.h"

#define REPLAY_MAGIC "\211BFR\r\n\032\n"

enum { REPLAY_MAGIC_SIZE = 8, REPLAY_VERSION = 1, REPLAY_VERSION_SIZE = 2, CHECKSUM_SIZE = 4 };

typedef enum BlockType {
    BLOCK_SUMMARY = 'S',
    BLOCK_GROWING = 'G', /* in place of the summary, while the outcome is not known */
    BLOCK_RULES = 'R',
    BLOCK_SETUP = 'U',
    BLOCK_INPUTS = 'I',
    BLOCK_CUT = 'C',
    BLOCK_END = 'E',
} BlockType;

void outcomeWrite(Text *out, const Outcome *outcome);
Outcome outcomeRead(ByteReader *in);

void packedRulesWrite(Text *out, const Rules *rules);
bool packedRulesRead(ByteReader *in, Rules *rules, Problem *problem);

void setupWrite(Text *out, const Setup *setup, const Rules *rules);
bool setupRead(ByteReader *in, Setup *setup, const Rules *rules, Problem *problem);

/* The recording's inputs from `first` on, and its end time. */
void inputsWrite(Text *out, const Recording *recording, int first);
/* Appends to the recording. */
bool inputsRead(ByteReader *in, Recording *recording, Problem *problem);
