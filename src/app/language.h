/* The player's language. Every text on screen passes through _(); N_() marks one that does so later. */
#pragma once

#define _(text) translate(text)
#ifndef N_
#define N_(text) text
#endif

const char *translate(const char *text) __attribute__((format_arg(1)));
