#include "app/platform/sticky_keys.h"

#ifdef _WIN32
#include <windows.h>

static bool setShortcut(bool active) {
    STICKYKEYS keys = {.cbSize = sizeof keys};
    if (!SystemParametersInfoW(SPI_GETSTICKYKEYS, sizeof keys, &keys, 0)) return false;
    /* Someone who uses Sticky Keys keeps the way to turn it off. */
    if (!active && (keys.dwFlags & SKF_STICKYKEYSON || !(keys.dwFlags & SKF_HOTKEYACTIVE))) return false;
    keys.dwFlags = active ? keys.dwFlags | SKF_HOTKEYACTIVE : keys.dwFlags & ~(DWORD)SKF_HOTKEYACTIVE;
    return SystemParametersInfoW(SPI_SETSTICKYKEYS, sizeof keys, &keys, 0);
}
#else
static bool setShortcut(bool active) {
    return active;
}
#endif

void stickyKeysAllowPrompt(bool allow, bool *suppressed) {
    if (allow == *suppressed && setShortcut(allow)) *suppressed = !allow;
}
