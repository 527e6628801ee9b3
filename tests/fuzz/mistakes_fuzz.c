#include "fuzz.h"

#include "formats/mistake.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Mistake mistake;
    Mistake again;
    char *text = fuzzText(data, size);
    cJSON *json = cJSON_Parse(text);
    if (mistakeFromJson(&mistake, json)) {
        Game game;
        const Setup setup = mistakeSetup(&mistake);
        fuzzPlay(&mistake.rules, &setup);
        mistakeGame(&mistake, &game);
        cJSON *written = mistakeToJson(&mistake);
        REQUIRE(mistakeFromJson(&again, written) && again.id == mistake.id);
        cJSON_Delete(written);
    }
    cJSON_Delete(json);
    free(text);
    return 0;
}
