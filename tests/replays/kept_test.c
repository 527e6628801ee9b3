/* The replays here must give the results beside them in every release. */
#include "formats/rule_file.h"
#include "os/folder.h"
#include "store/replays.h"
#include "support/cli.h"
#include "support/scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define KEPT SOURCE_DIR "/tests/replays"

static bool expectResult(void *context, const char *name) {
    if (!replayHasExtension(name)) return true;
    char path[OS_PATH_SIZE], resultName[REPLAY_NAME_SIZE];
    snprintf(resultName, sizeof resultName, "%.*s.json", (int)(strrchr(name, '.') - name), name);
    char *text = scratchRead(KEPT, resultName);
    cJSON *expected = cJSON_Parse(text);
    assert_true(cJSON_GetArraySize(expected) > 0);
    CliRun run = CLI(NULL, "verify", scratchPath(path, KEPT, name));
    if (run.status != 0) fail_msg("%s", run.err);
    for (const cJSON *value = expected->child; value; value = value->next)
        if (!cJSON_Compare(value, cliValue(&run, 0, value->string), true))
            fail_msg("%s: %s differs", name, value->string);
    cliFree(&run);
    cJSON_Delete(expected);
    free(text);
    ++*(int *)context;
    return true;
}

TEST(eachKeptReplayGivesItsResult) {
    int count = 0;
    assert_int_equal(osListFolder(KEPT, expectResult, &count, NULL), OS_OK);
    assert_true(count >= rulesBuiltInCount());
}

TEST(eachRuleSetHasOne) {
    for (int i = 0; i < rulesBuiltInCount(); i++) {
        char path[OS_PATH_SIZE];
        snprintf(path, sizeof path, KEPT "/%s-marathon.bfr", rulesBuiltInName(i));
        if (!osExists(path)) fail_msg("%s is missing: see replay_make.c", path);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eachKeptReplayGivesItsResult),
        cmocka_unit_test(eachRuleSetHasOne),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
