#include "fuzz.h"

#include "formats/mistake.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Mistake mistake;
    char *text = fuzzText(data, size);
    cJSON *json = cJSON_Parse(text);
    if (json && mistakeFromJson(&mistake, json)) {
        const Setup setup = mistakeSetup(&mistake);
        Game game;
        mistakeGame(&mistake, &game);
        fuzzPlay(&mistake.rules, &setup);
        cJSON_Delete(mistakeToJson(&mistake));
    }
    cJSON_Delete(json);
    free(text);
    return 0;
}
