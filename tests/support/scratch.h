/* A folder for one test's files. */
#pragma once

#include "os/path.h"
#include "support/test.h"

/* Lists a TEST whose `*state` is the path of a new empty folder, which is removed afterwards. */
#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, scratchSetUp, scratchTearDown)

int scratchSetUp(void **state);
int scratchTearDown(void **state);

/* Removes all that is in the folder. */
void scratchClear(const char *folder);
/* Returns `path`. */
const char *scratchPath(char path[OS_PATH_SIZE], const char *folder, const char *name);
/* Writes the file without flushing it, making the folders above it. */
void scratchWrite(const char *folder, const char *name, const char *text);
/* In seconds since 1970. */
void scratchSetModified(const char *folder, const char *name, int modified);
/* The file's text for the caller to free, or NULL when it is missing. */
char *scratchRead(const char *folder, const char *name);
/* Asserts that the file holds this text or, with NULL, that it is missing. */
void scratchExpect(const char *folder, const char *name, const char *text);
