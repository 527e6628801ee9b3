/* Replay files: any one by its path, and those in the player's replays/ folder by name. */
#pragma once

#include "formats/replay.h"

enum { REPLAY_NAME_SIZE = 256 };

/* Reads the file and plays it to check it. The cursor is left at the end. NULL with a problem that names the
 * file. */
Timeline *replayLoad(const char *path, Problem *problem);
/* Writes the whole timeline safely, wherever its cursor is. */
bool replaySave(const char *path, Timeline *timeline, Problem *problem);

/* As replayLoad, for a name that a score or the history gives. `folder` is the player's folder. */
Timeline *replaysLoad(const char *folder, const char *name, Problem *problem);
/* Gives the first player a new name, in the replay and in its score. */
bool replaysRenamePlayer(const char *folder, const char *name, const char *player, Problem *problem);
/* Its score stays. */
bool replaysDelete(const char *folder, const char *name, Problem *problem);
