/* Every stored game, newest first. */
#pragma once

#include "app/app.h"

void replayListOpen(App *app);
