#include "formats/rules/field.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool slotExpect(Slot *slot, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(slot->expected, sizeof slot->expected, format, arguments);
    va_end(arguments);
    return false;
}

/* The file's own key that made the value of its base unfit, if there is one. */
static const Entry *findSpoiler(const Source *source, const Entry *entry, const Field *field) {
    const Entry *spoiler = field->type == &startsType ? sourceFind(source, "levels", "rise") : NULL;
    return entry && spoiler && spoiler->depth < entry->depth ? spoiler : NULL;
}

static bool refuse(const Source *source, const Entry *entry, const Slot *slot, const char *value) {
    char shown[48];
    const char *key = entry ? entry->key : slot->field->key;
    const Entry *spoiler = findSpoiler(source, entry, slot->field);
    if (spoiler)
        return sourceFail(source, spoiler, "the base's %s must be %s: set it here", key, slot->expected);
    const char *prefix = slot->field->type == &gravityType ? "gravity at level " : "";
    if (!utf8Copy(shown, sizeof shown, value) || strchr(value, '\n') || !value[0])
        return sourceFail(source, entry, "%s%s must be %s", prefix, key, slot->expected);
    return sourceFail(source, entry, "%s%s must be %s, not \"%s\"", prefix, key, slot->expected, shown);
}

bool fieldRead(const Field *field, const Source *source, const Entry *entry, Rules *rules, void *owner) {
    if (entry && field->condition && !field->condition->holds(rules)) {
        if (entry->depth == 0)
            return sourceFail(source, entry, "%s has an effect only %s", field->key,
                              field->condition->wording);
        entry = NULL;
    }
    const char *value = entry ? sourceValue(source, entry) : field->fallback;
    Slot slot = {field, rules, (char *)owner + field->offset, entry && entry->depth > 0, ""};
    Text copy = {0};
    textAppendBytes(&copy, value, strlen(value));
    if (copy.failed) return sourceFail(source, NULL, "out of memory");
    bool read = field->type->read(&slot, field->type == &stringType ? copy.data : textTrim(copy.data));
    textFree(&copy);
    return read || refuse(source, entry, &slot, value);
}

bool fieldWrite(const Field *field, const Rules *rules, const void *owner, Text *out) {
    if (field->condition && !field->condition->holds(rules)) return false;
    size_t start = out->length;
    textAppend(out, "%s = ", field->key);
    size_t value = out->length;
    field->type->write(out, field, rules, (const char *)owner + field->offset);
    if (out->failed) return false;
    bool wanted = strcmp(out->data + value, field->fallback) != 0;
    if (!wanted) out->length = start;
    textAppendBytes(out, "\n", wanted);
    return wanted;
}
