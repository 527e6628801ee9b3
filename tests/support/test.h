/* cmocka with the headers it needs, and the way a test says that it was skipped. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

/* The exit status that CTest reports as "skipped". */
enum { TEST_SKIPPED = 77 };

/* The public test data file `name`, such as "data/perft.json", for the caller to free.
 * When it is absent this says so and returns NULL; main() then returns TEST_SKIPPED. */
char *readSharedFile(const char *name);
