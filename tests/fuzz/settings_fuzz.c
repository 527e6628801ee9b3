#include "fuzz.h"

#include "formats/settings_file.h"

static void findVolume(void *found, const SettingLine *line) {
    if (line->kind == SETTING_VALUE && strcmp(line->section, "sound") == 0 && strcmp(line->key, "music") == 0)
        *(bool *)found = strcmp(line->value, "a; #b") == 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SettingsCheck check;
    char *text = fuzzText(data, size);
    REQUIRE(settingsFileCheck(text, &check));
    char *whole = check.damage == SETTINGS_WHOLE ? textCopy(text) : settingsFileMend(text);
    REQUIRE(whole && settingsFileCheck(whole, &check) && check.damage == SETTINGS_WHOLE);

    bool found = false;
    char *changed = settingsFileSet(whole, "sound", "music", "a; #b");
    REQUIRE(changed && settingsFileRead(changed, findVolume, &found) && found);
    free(changed);
    free(whole);
    free(text);
    return 0;
}
