/* A page's comment: its escaped form, and the quiz that it may hold. Results are the caller's to free, and
 * NULL when memory runs out. */
#pragma once

#include "formats/fumen.h"

/* As JavaScript's escape() and unescape(), by UTF-16 unit. */
char *commentEscape(const char *text);
char *commentUnescape(const char *escaped);

/* "#Q=[H](C)NEXT;REST" */
typedef struct Quiz {
    char hold, current; /* upper-case letters, or 0 */
    const char *next;   /* within `text`: the queue's letters, and whatever follows them */
    char text[MAX_FUMEN_COMMENT + 1];
} Quiz;

bool quizRead(Quiz *quiz, const char *comment);
/* Takes the queue's first letter; 0 when there is none. */
char quizTake(Quiz *quiz);

/* What the next page shows unless it has a comment of its own. */
char *commentAfter(const FumenPage *page);
