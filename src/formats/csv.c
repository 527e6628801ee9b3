#include "formats/csv.h"

#include <string.h>

static bool looksLikeFormula(const char *text) {
    text += strspn(text, " ");
    return *text && strchr("=+-@\t\r\n", *text);
}

/* Semicolons and tabs are quoted too, since some spreadsheets split at them. */
static void appendText(Text *out, const char *text) {
    const char *quote = strpbrk(text, ",;\t\"\r\n") ? "\"" : "";
    textAppend(out, "%s%s", quote, looksLikeFormula(text) ? "'" : "");
    for (; *text; text++) {
        if (*text == '"') textAppendBytes(out, text, 1);
        textAppendBytes(out, text, 1);
    }
    textAppend(out, "%s", quote);
}

static void appendValue(Text *out, const cJSON *value) {
    if (cJSON_IsString(value)) {
        appendText(out, value->valuestring);
    } else if (!cJSON_IsNull(value)) {
        char *text = cJSON_PrintUnformatted(value);
        out->failed |= !text;
        if (text) textAppend(out, "%s", text);
        cJSON_free(text);
    }
}

static void appendKey(Text *out, const cJSON *value) {
    appendText(out, value->string);
}

static void appendLine(Text *out, const cJSON *object, void (*appendField)(Text *, const cJSON *)) {
    out->failed |= !object;
    for (const cJSON *value = object ? object->child : NULL; value; value = value->next) {
        appendField(out, value);
        textAppend(out, "%s", value->next ? "," : "\r\n");
    }
}

void csvAppendHeader(Text *out, const cJSON *object) {
    appendLine(out, object, appendKey);
}

void csvAppendRow(Text *out, const cJSON *object) {
    appendLine(out, object, appendValue);
}
