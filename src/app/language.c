#include "app/language.h"

const char *translate(const char *text) {
    return text;
}
