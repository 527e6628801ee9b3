/* The state that `sim` and `verify` print. */
#pragma once

#include "core/match.h"
#include "formats/json.h"

/* A new object with the first player's game. With two players it also has `wins` and `opponent`. */
cJSON *stateToJson(const Match *match);
