/* The [piece L] and [kicks NAME] sections. */
#pragma once

#include "formats/rules/source.h"

/* Needs the field's size in the rules. */
bool piecesRead(const Source *source, Rules *rules);

bool isPieceLetter(char letter);
/* "0>1" and the like, cw, ccw or half. */
bool isKickKey(const char *key);
