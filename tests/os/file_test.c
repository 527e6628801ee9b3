#include "os/file.h"
#include "os/folder.h"
#include "os/system.h"
#include "os/thread.h"
#include "os/whole_file.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <string.h>

TEST(pathsJoinAndSplit) {
    char path[OS_PATH_SIZE];
    assert_true(osJoinPath(path, "a/", "b") && osJoinPath(path, path, "c.ini"));
    assert_string_equal(path, "a/b/c.ini");
    assert_string_equal(osFileName(path), "c.ini");
    osParentFolder(path, path);
    assert_string_equal(path, "a/b");
    osParentFolder(path, "/a");
    assert_string_equal(path, "/");
    osParentFolder(path, "a");
    assert_string_equal(path, ".");
}

TEST(aPathThatIsTooLongNamesNothing) {
    char name[OS_PATH_SIZE] = "", path[OS_PATH_SIZE];
    memset(name, 'n', sizeof name - 1);
    assert_false(osJoinPath(path, "folder", name));
    assert_false(osJoinPath(path, path, "scores.txt"));
    assert_string_equal(path, "");
}

TEST(readingKeepsToTheLimit) {
    char path[OS_PATH_SIZE];
    OsBytes bytes;
    Problem problem;
    assert_int_equal(osReadFile(scratchPath(path, *state, "file"), 5, &bytes, &problem), OS_MISSING);
    assert_true(osWriteFile(path, "a\r\n\0b", 5, &problem));
    assert_int_equal(osReadFile(path, 4, &bytes, &problem), OS_TOO_BIG);
    assert_null(bytes.data);
    assert_string_equal(problem.file, path);
    assert_int_equal(osReadInput(path, 5, &bytes, &problem), OS_OK);
    assert_int_equal(bytes.size, 5);
    assert_memory_equal(bytes.data, "a\r\n\0b", 6);
    free(bytes.data);
    assert_int_equal(osReadFile(*state, 5, &bytes, &problem), OS_FAILED);
    assert_non_null(strstr(problem.cause, "folder"));
}

TEST(onlyAskedReplacementsHappen) {
    char first[OS_PATH_SIZE], second[OS_PATH_SIZE];
    assert_int_equal(osWriteNewFile(scratchPath(first, *state, "first"), "one", 3, NULL), OS_OK);
    assert_int_equal(osWriteNewFile(first, "two", 3, NULL), OS_EXISTS);
    scratchWrite(*state, "second.tmp", "what a kill left behind");
    assert_true(osWriteFile(scratchPath(second, *state, "second"), "two", 3, NULL));
    assert_int_equal(osRename(first, second, NULL), OS_EXISTS);
    scratchExpect(*state, "first", "one");
    scratchExpect(*state, "second", "two");
    scratchExpect(*state, "first.tmp", NULL);
    assert_true(osWriteFile(second, "2", 1, NULL));
    scratchExpect(*state, "second", "2");
    assert_int_equal(osRemove(second, NULL), OS_OK);
    assert_int_equal(osRemove(second, NULL), OS_MISSING);
    assert_int_equal(osRename(first, second, NULL), OS_OK);
    scratchExpect(*state, "second", "one");
}

TEST(anOpenFileGrowsAndShrinks) {
    char path[OS_PATH_SIZE], text[8] = "";
    OsFile *file, *again;
    assert_int_equal(osFileOpen(&file, scratchPath(path, *state, "log"), OS_OPEN_EXISTING, NULL), OS_MISSING);
    assert_int_equal(osFileOpen(&file, path, OS_OPEN_NEW, NULL), OS_OK);
    assert_int_equal(osFileOpen(&again, path, OS_OPEN_NEW, NULL), OS_EXISTS);
    size_t got;
    assert_true(osFileAppend(file, "abcdef", 6, NULL) && osFileTruncate(file, 3, NULL));
    assert_true(osFileRead(file, 0, text, 1, &got, NULL) && osFileAppend(file, "XY", 2, NULL));
    assert_true(osFileFlush(file, NULL) && osFileRead(file, 1, text, 7, &got, NULL));
    assert_int_equal(got, 4);
    assert_string_equal(text, "bcXY");
    osFileClose(file);
    OsFileInfo info;
    assert_true(osFileInfo(path, &info) && info.isFile);
    assert_int_equal(info.size, 5);
    assert_in_range(info.modified, osUnixTime() - 600, osUnixTime() + 2);
}

static void closeSoon(void *file) {
    osSleep(20);
    osFileClose(file);
}

TEST(aLockBarsOnlyOtherLocks) {
    char path[OS_PATH_SIZE], moved[OS_PATH_SIZE];
    scratchWrite(*state, "held", "text");
    OsFile *holder = osFileOpenLocked(scratchPath(path, *state, "held"), 0, NULL), *other;
    assert_non_null(holder);
    assert_int_equal(osFileOpen(&other, path, OS_OPEN_EXISTING, NULL), OS_OK);
    assert_int_equal(osFileLock(other, 5, NULL), OS_BUSY);
    assert_null(osFileOpenLocked(path, 0, NULL));
    scratchExpect(*state, "held", "text");

    OsThread *thread = osThreadStart(closeSoon, holder);
    assert_int_equal(osFileLock(other, 60000, NULL), OS_OK);
    osThreadJoin(thread);

    OsFile *late;
    assert_int_equal(osFileOpen(&late, path, OS_OPEN_EXISTING, NULL), OS_OK);
    assert_int_equal(osRename(path, scratchPath(moved, *state, "moved"), NULL), OS_OK);
    osFileClose(other);
    assert_int_equal(osFileLock(late, 0, NULL), OS_MISSING);
    osFileClose(late);
}

static bool sumFirstLetters(void *sum, const char *name) {
    *(int *)sum += name[0];
    return true;
}

TEST(foldersAreMadeAndListed) {
    char path[OS_PATH_SIZE];
    int sum = 0;
    assert_int_equal(osListFolder(scratchPath(path, *state, "a/b/c/"), sumFirstLetters, &sum, NULL),
                     OS_MISSING);
    assert_true(osMakeFolders(path, NULL) && osMakeFolders(path, NULL));
    scratchWrite(*state, "a/file", "");
    assert_int_equal(osListFolder(scratchPath(path, *state, "a"), sumFirstLetters, &sum, NULL), OS_OK);
    assert_int_equal(sum, 'b' + 'f');
    assert_false(osMakeFolders(scratchPath(path, *state, "a/file"), NULL));
    assert_false(osMakeFolders(scratchPath(path, *state, "a/file/below"), NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pathsJoinAndSplit),     cmocka_unit_test(aPathThatIsTooLongNamesNothing),
        SCRATCH_TEST(readingKeepsToTheLimit),    SCRATCH_TEST(onlyAskedReplacementsHappen),
        SCRATCH_TEST(anOpenFileGrowsAndShrinks), SCRATCH_TEST(aLockBarsOnlyOtherLocks),
        SCRATCH_TEST(foldersAreMadeAndListed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
