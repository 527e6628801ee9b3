/* Changing the common rules without writing a file. The result is kept as the rule file
 * rules/custom-game.ini. */
#pragma once

#include "app/app.h"

#define CUSTOM_NAME "custom-game"

void customOpen(App *app);
