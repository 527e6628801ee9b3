/* The review's last page: the count of each verdict, and the habits that cost most. */
#pragma once

#include "app/screens/review/analysis.h"

/* `focus` is the chosen habit. Adds the page's hints. Returns the piece to show as an example, or -1. */
int summaryPageFrame(Ui *ui, Box box, const Analysis *analysis, int *focus);
