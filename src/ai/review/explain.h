/* Works out why one line is worse than another by comparing what each does to the position. */
#pragma once

#include "ai/bot/position.h"
#include "ai/review/reason.h"

/* Both lines must have a first move. */
Reason explainLoss(const Judge *judge, const Thought *played, const Thought *best);
