#include "os/system.h"
#include "os/thread.h"
#include "support/test.h"

enum { TURNS = 200 };

typedef struct Rally {
    OsMutex *mutex;
    OsCondition *changed;
    int count;
} Rally;

static void takeTurns(Rally *rally, int parity) {
    osMutexLock(rally->mutex);
    for (int i = 0; i < TURNS; i++) {
        while (rally->count % 2 != parity) osConditionWait(rally->changed, rally->mutex);
        rally->count++;
        osConditionWakeAll(rally->changed);
    }
    osMutexUnlock(rally->mutex);
}

static void takeOddTurns(void *rally) {
    takeTurns(rally, 1);
}

TEST(twoThreadsTakeTurnsAndAWaitRunsOut) {
    Rally rally = {osMutexCreate(), osConditionCreate(), 0};
    OsThread *thread = osThreadStart(takeOddTurns, &rally);
    assert_non_null(thread);
    takeTurns(&rally, 0);
    osThreadJoin(thread);
    assert_int_equal(rally.count, 2 * TURNS);

    const uint64_t start = osMilliseconds();
    osMutexLock(rally.mutex);
    while (osConditionWaitFor(rally.changed, rally.mutex, 40)) continue;
    osMutexUnlock(rally.mutex);
    assert_true(osMilliseconds() - start >= 20);
    osConditionDestroy(rally.changed);
    osMutexDestroy(rally.mutex);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(twoThreadsTakeTurnsAndAWaitRunsOut)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
