#include "fuzz.h"

#include "formats/catalogue.h"

#include <stdio.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Catalogue catalogue;
    Problem problem = {0};
    if (!catalogueRead(&catalogue, (const char *)data, size, "fuzz.mo", &problem)) fuzzRefused(&problem);
    char text[256];
    REQUIRE(snprintf(text, sizeof text, catalogueFind(&catalogue, "%s at level %d"), "name", 1) >= 0);
    REQUIRE(utf8IsValid(catalogueFind(&catalogue, "Play")));
    return 0;
}
