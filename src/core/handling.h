/* The player's own timings. Only CLOCK_MILLISECONDS rules read them. Replays store the order. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum HandlingField {
    HANDLING_DAS,        /* ms */
    HANDLING_ARR,        /* ms; 0 slides to the wall */
    HANDLING_SDF,        /* a factor, or SDF_INFINITE */
    HANDLING_DAS_CUT,    /* ms */
    HANDLING_CANCEL_DAS, /* 1: a change of direction restarts the older key's charge */
    HANDLING_IRS,        /* an InitialAction */
    HANDLING_IHS,        /* an InitialAction */
    HANDLING_DROP_GUARD, /* ms of ignoring hard drop after a piece locks by itself */
    HANDLING_FIELD_COUNT,
} HandlingField;

enum { SDF_INFINITE = 0 };

typedef enum InitialAction { INITIAL_OFF, INITIAL_HELD, INITIAL_TAPPED } InitialAction;

typedef struct Handling {
    uint16_t values[HANDLING_FIELD_COUNT];
} Handling;

Handling handlingDefault(void);
/* Every field runs from 0 to this. */
int handlingMax(HandlingField field);
