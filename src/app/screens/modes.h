/* Choosing a solo game: its mode, rules and level. */
#pragma once

#include "app/app.h"

void modesOpen(App *app);
