/* Messages at the top of the window, one at a time. They take no key, so play goes on beneath them. */
#pragma once

#include "app/ui/ui.h"

enum { MAX_NOTICES = 8, NOTICE_SIZE = PROBLEM_TEXT_SIZE };

typedef struct Notices {
    int count;
    struct {
        char text[NOTICE_SIZE];
        bool isProblem;
    } items[MAX_NOTICES];
    uint64_t shownAt; /* of the first; 0 until it has been drawn */
} Notices;

/* Problems wait their turn; any other notice gives way to the next. */
void noticesAdd(Notices *notices, const char *text, bool isProblem);
void noticesDraw(Notices *notices, Ui *ui);
