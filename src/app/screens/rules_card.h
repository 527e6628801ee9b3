/* A rule set at a glance: its size and its pieces. */
#pragma once

#include "app/ui/ui.h"

void rulesCardDraw(Ui *ui, Box box, const Rules *rules);
