#include "fuzz.h"

#include "formats/rule_file.h"

static void checkRoundTrip(const Rules *rules) {
    Rules again;
    char *written = rulesWrite(rules);
    REQUIRE(written && rulesRead(&again, written, NULL, NULL, NULL));
    REQUIRE(rulesFingerprint(&again) == rulesFingerprint(rules));
    free(written);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Rules rules;
    Problem problem = {0};
    char *text = fuzzText(data, size);
    if (rulesRead(&rules, text, "fuzz.ini", NULL, &problem)) {
        checkRoundTrip(&rules);
        const Setup setup = setupDefault(&rules, (Mode)(size % MODE_COUNT), size);
        fuzzPlay(&rules, &setup);
    } else {
        fuzzRefused(&problem);
    }
    free(text);
    return 0;
}
