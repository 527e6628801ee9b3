/* What the screens call things, in the player's language. The texts last as uiFormat's. */
#pragma once

#include "app/ui/ui.h"
#include "core/recording.h"

/* "Sprint"; with a goal above 0, "Sprint 40". */
const char *modeTitle(Ui *ui, Mode mode, int goal);
/* One line that explains it. */
const char *modeAbout(Mode mode);
/* A built-in's title or `about` is translated; a player's own stays as written. */
const char *rulesText(const char *text);
/* For the name of a score table, such as "nes" or "mine-1a2b3c4d". */
const char *tableTitle(Ui *ui, const char *table);
/* "Sprint 40 · Guideline" */
const char *gameTitle(Ui *ui, const Rules *rules, const Setup *setup);
const char *playerTitle(Ui *ui, const Meta *meta, int player);
