#include "fuzz.h"

#include "formats/score_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ScoreFile file;
    ScoreFile again;
    char *text = fuzzText(data, size);
    REQUIRE(scoreFileRead(&file, text));
    char *written = scoreFileWrite(&file.list);
    REQUIRE(written && scoreFileRead(&again, written));
    REQUIRE(again.firstBadLine == 0 && again.list.count == file.list.count);
    for (int i = 0; i < file.list.count; i++)
        REQUIRE(scoreCompare(&file.list.items[i], &again.list.items[i]) == 0);
    scoreListFree(&file.list);
    scoreListFree(&again.list);
    free(written);
    free(text);
    return 0;
}
