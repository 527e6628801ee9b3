/* Recorded games for the tests of the viewer and the review. */
#pragma once

#include "app/rig.h"

/* Played sensibly, with seed 1, for that many pieces or to its end. */
Timeline *recordedGame(const char *rules, Mode mode, int pieces);
/* Writes it as a file outside replays/, and frees it. */
Outcome recordedSave(const Rig *rig, Timeline *timeline, char path[OS_PATH_SIZE]);
/* Saves it, and starts the program with that file. */
Outcome recordedWatch(Rig *rig, Timeline *timeline);
/* The timeline of the topmost viewer. */
const Timeline *recordedInViewer(const Rig *rig);
