#include "fuzz.h"

#include "formats/mistake.h"

/* By way of its text, as in the file. */
static void requireRoundTrip(const Mistake *mistake) {
    Mistake again;
    cJSON *written = mistakeToJson(mistake);
    char *line = cJSON_PrintUnformatted(written);
    cJSON *read = cJSON_Parse(line);
    REQUIRE(mistakeFromJson(&again, read) && again.id == mistake->id);
    cJSON_Delete(read);
    cJSON_free(line);
    cJSON_Delete(written);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Mistake mistake;
    char *text = fuzzText(data, size);
    cJSON *json = cJSON_Parse(text);
    if (mistakeFromJson(&mistake, json)) {
        Game game;
        const Setup setup = mistakeSetup(&mistake);
        fuzzPlay(&mistake.rules, &setup);
        mistakeGame(&mistake, &game);
        requireRoundTrip(&mistake);
    }
    cJSON_Delete(json);
    free(text);
    return 0;
}
