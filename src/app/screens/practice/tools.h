/* Free practice: a game with the hint, the perfect-clear finder and the finesse trainer. */
#pragma once

#include "app/play/session.h"

/* Without memory the extension is empty, and the game is played without tools. */
Extension practiceTools(App *app, bool findsPerfect);
/* Practises a prepared position. It is not saved, so an unfinished game stays as it is. */
void practicePlayFrom(App *app, const Rules *rules, const Setup *setup, bool findsPerfect);
/* The same start with the player's handling and a fresh seed, for a game with other tools. */
void practicePlayWith(App *app, const Rules *rules, const Setup *setup, Extension extension);
