/* A script's set-up lines. They are gathered first, so that their order does not matter. */
#pragma once

#include "formats/script.h"

enum { MAX_SETUP_LINES = 500 };

typedef struct ScriptLine {
    int number;
    const char *verb;
    char *rest;
} ScriptLine;

bool isSetupVerb(const char *verb);
/* Fills the script's rules and set-up. The problem gets its line, but no file. */
bool scriptSetUp(Script *script, const ScriptLine *lines, int count, const RulesLoader *loader,
                 Problem *problem);
