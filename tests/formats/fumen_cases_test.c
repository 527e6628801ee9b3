/* Published codes, against what the reference implementation makes of them. */
#include "formats/fumen.h"
#include "support/test.h"

#include <stdlib.h>

static cJSON *data;

static void expectPages(const Fumen *fumen, const cJSON *expected) {
    cJSON *found = fumenToJson(fumen);
    assert_true(
        cJSON_Compare(cJSON_GetObjectItem(found, "pages"), cJSON_GetObjectItem(expected, "pages"), true));
    cJSON_Delete(found);
}

/* It frees the fumen. */
static void expectToSurviveEncoding(Fumen *fumen, const cJSON *expected) {
    expectPages(fumen, expected);
    char *code = fumenEncode(fumen, NULL);
    fumenFree(fumen);
    assert_true(code && fumenDecode(fumen, code, NULL));
    expectPages(fumen, expected);
    fumenFree(fumen);
    free(code);
}

TEST(everyCaseDecodesAndSurvivesEncoding) {
    const cJSON *cases = cJSON_GetObjectItem(data, "cases");
    assert_true(cJSON_GetArraySize(cases) >= 40);
    for (const cJSON *each = cases->child; each; each = each->next) {
        Fumen fumen = {0};
        assert_true(fumenDecode(&fumen, cJSON_GetStringValue(cJSON_GetObjectItem(each, "code")), NULL));
        expectToSurviveEncoding(&fumen, each);
        char *json = cJSON_Print(each);
        assert_true(fumenFromJson(&fumen, json, NULL));
        expectToSurviveEncoding(&fumen, each);
        cJSON_free(json);
    }
}

int main(void) {
    char *text = readSharedFile("data/fumen.json");
    if (!text) return TEST_SKIPPED;
    data = cJSON_Parse(text);
    free(text);
    const struct CMUnitTest tests[] = {cmocka_unit_test(everyCaseDecodesAndSurvivesEncoding)};
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    cJSON_Delete(data);
    return failures;
}
