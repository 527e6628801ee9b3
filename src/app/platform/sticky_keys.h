/* Shift is a hold key, and five taps of it make Windows ask about Sticky Keys. Elsewhere this does nothing.
 */
#pragma once

#include <stdbool.h>

/* `suppressed` remembers whether we turned the prompt off, so that only our own change is undone. */
void stickyKeysAllowPrompt(bool allow, bool *suppressed);
