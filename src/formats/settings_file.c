#include "formats/settings_file.h"

#include "formats/ini.h"

#include <string.h>

/* A file that has the first of these without the second was cut off. One written by hand needs neither. */
#define OPENING "# Bitfall settings. Edit them freely, but keep the closing line."
#define CLOSING "# End of the settings."

enum { SECTION_SIZE = 64 };

static bool isCutOff(const char *text) {
    return strstr(text, OPENING) && !strstr(text, CLOSING);
}

static int lineAt(const char *text, const char *place) {
    int line = 1;
    for (const char *at = text; at < place; at++) line += *at == '\n';
    return line;
}

static bool isPrintable(const char *text) {
    for (uint32_t code; (code = utf8Next(&text)) != 0;)
        if ((code < ' ' && code != '\t') || code == 0x7F || code == UTF8_REPLACEMENT) return false;
    return true;
}

typedef struct Reader {
    SettingVisitor *visit;
    void *context;
    int cutLine; /* whose value may be half of what it was; or 0 */
    char section[SECTION_SIZE];
} Reader;

/* The keys below a mistyped heading such as "[sound" must not fall to the section above. */
static void readBrokenHeading(Reader *reader, char *line) {
    line[strcspn(line, "]")] = '\0';
    utf8Copy(reader->section, sizeof reader->section, textTrim(line + (line[0] == '[')));
    for (char *at = reader->section; *at; at++) *at = textLower(*at);
}

static bool readEntry(void *context, const IniEntry *entry) {
    Reader *reader = context;
    SettingLine line = {SETTING_BAD, entry->line, reader->section, entry->key, entry->value};
    if (entry->kind == INI_SECTION) {
        utf8Copy(reader->section, sizeof reader->section, entry->section);
        if (isPrintable(entry->section)) line.kind = SETTING_HEADING;
    } else if (entry->kind == INI_BARE) {
        if (strpbrk(entry->value, "[]") && isPrintable(entry->value)) readBrokenHeading(reader, entry->value);
    } else if (entry->line != reader->cutLine && isPrintable(entry->key) && isPrintable(entry->value)) {
        line.kind = SETTING_VALUE;
    }
    reader->visit(reader->context, &line);
    return true;
}

bool settingsFileRead(const char *text, SettingVisitor *visit, void *context) {
    Reader reader = {visit, context, isCutOff(text) ? lineAt(text, text + strlen(text)) : 0, ""};
    return iniRead(text, readEntry, &reader);
}

static bool isVersion(const SettingLine *line) {
    return line->kind == SETTING_VALUE && !line->section[0] && strcmp(line->key, "version") == 0;
}

typedef struct Tally {
    int version, values, bad;
} Tally;

static void tallyLine(void *context, const SettingLine *line) {
    Tally *tally = context;
    tally->values += line->kind == SETTING_VALUE;
    tally->bad += line->kind == SETTING_BAD;
    /* "2.0" and "2-beta" are newer too. */
    char digits[10] = "";
    const size_t length = strspn(line->value, "0123456789");
    memcpy(digits, line->value, length < sizeof digits ? length : sizeof digits - 1);
    int version;
    if (isVersion(line) && textToInt(digits, 0, INT32_MAX, &version))
        tally->version = maxInt(tally->version, version);
}

bool settingsFileCheck(const char *text, SettingsCheck *check) {
    Tally tally = {.version = SETTINGS_FORMAT_VERSION};
    if (!settingsFileRead(text, tallyLine, &tally)) return false;
    *check = (SettingsCheck){tally.version, SETTINGS_WHOLE};
    if (isCutOff(text))
        check->damage = SETTINGS_CUT_OFF;
    else if (tally.bad > tally.values)
        check->damage = SETTINGS_JUNK;
    else if (tally.values == 0)
        check->damage = SETTINGS_EMPTY;
    return true;
}

typedef struct Mender {
    Text text;
    char section[SECTION_SIZE];
} Mender;

static void appendSetting(Text *text, const char *key, const char *value) {
    textAppend(text, "%s =%s", key, value[0] ? " " : "");
    iniAppendValue(text, value);
}

static void mendLine(void *context, const SettingLine *line) {
    Mender *mender = context;
    if (line->kind != SETTING_VALUE || isVersion(line) || !isPrintable(line->section)) return;
    if (strcmp(line->section, mender->section) != 0) textAppend(&mender->text, "\n[%s]\n", line->section);
    utf8Copy(mender->section, sizeof mender->section, line->section);
    appendSetting(&mender->text, line->key, line->value);
    textAppend(&mender->text, "\n");
}

char *settingsFileMend(const char *text) {
    Mender mender = {0};
    textAppend(&mender.text, OPENING "\nversion = %d\n", SETTINGS_FORMAT_VERSION);
    if (!settingsFileRead(text, mendLine, &mender)) mender.text.failed = true;
    textAppend(&mender.text, "\n" CLOSING "\n");
    return textTake(&mender.text);
}

/* Copies the text as it is visited, changing every line that has the key. */
typedef struct Editor {
    const char *section, *key, *value;
    const char *rest;
    int restLine;
    Text text;
    bool found;
    size_t sectionEnd; /* in `text`, after the section's last line; 0 if it has none */
} Editor;

static size_t lineLength(const char *line) {
    return strcspn(line, "\n");
}

static void skipLine(Editor *editor) {
    editor->rest += lineLength(editor->rest);
    editor->rest += *editor->rest == '\n';
    editor->restLine++;
}

static void copyLine(Editor *editor) {
    textAppendBytes(&editor->text, editor->rest, lineLength(editor->rest));
    textAppend(&editor->text, "\n");
    skipLine(editor);
}

/* Where the value that starts at `raw`, and reads as `value`, ends. */
static const char *skipValue(const char *raw, const char *value) {
    const char *end = raw + lineLength(raw);
    if (raw[0] == '"' || raw[0] == '\'') {
        const char *at = raw + 1;
        while (at < end && *at != raw[0]) at += *at == '\\' && raw[0] == '"' ? 2 : 1;
        if (at < end) return at + 1;
    }
    return strncmp(raw, value, strlen(value)) == 0 ? raw + strlen(value) : end;
}

static void replaceValue(Editor *editor, const char *oldValue) {
    const char *start = editor->rest + strcspn(editor->rest, "=:") + 1;
    textAppendBytes(&editor->text, editor->rest, (size_t)(start - editor->rest));
    const size_t blanks = strspn(start, " \t");
    if (editor->value[0] && (blanks > 0 || start[-2] == ' ')) textAppend(&editor->text, " ");
    iniAppendValue(&editor->text, editor->value);
    editor->rest = skipValue(start + blanks, oldValue);
    const char next = editor->rest[strspn(editor->rest, " \t")];
    if (next != ';' && next != '#') editor->rest += lineLength(editor->rest);
    if (*editor->rest == ';' || *editor->rest == '#') textAppend(&editor->text, " ");
    copyLine(editor);
}

static void editLine(void *context, const SettingLine *line) {
    Editor *editor = context;
    while (editor->restLine < line->line) copyLine(editor);
    const bool inSection = strcmp(line->section, editor->section) == 0;
    const bool isKey = inSection && line->kind == SETTING_VALUE && strcmp(line->key, editor->key) == 0;
    if (!isKey)
        copyLine(editor);
    else if (editor->value)
        replaceValue(editor, line->value);
    else
        skipLine(editor);
    editor->found |= isKey;
    if (inSection) editor->sectionEnd = editor->text.length;
}

static char *withNewKey(const Editor *editor, const char *text) {
    const bool opensSection = editor->sectionEnd == 0 && editor->section[0];
    size_t place = editor->sectionEnd;
    if (opensSection) {
        const char *closing = strstr(text, "\n" CLOSING "\n");
        const bool closingIsLast = closing && strlen(closing) == strlen("\n" CLOSING "\n");
        place = closingIsLast ? (size_t)(closing - text) + 1 : strlen(text);
    }
    Text result = {0};
    textAppendBytes(&result, text, place);
    if (opensSection && place >= 2 && text[place - 2] != '\n') textAppend(&result, "\n");
    if (opensSection) textAppend(&result, "[%s]\n", editor->section);
    appendSetting(&result, editor->key, editor->value);
    textAppend(&result, "\n%s%s", opensSection && text[place] ? "\n" : "", text + place);
    return textTake(&result);
}

char *settingsFileSet(const char *text, const char *section, const char *key, const char *value) {
    Editor editor = {.section = section, .key = key, .value = value, .rest = text, .restLine = 1};
    if (!settingsFileRead(text, editLine, &editor)) editor.text.failed = true;
    while (*editor.rest) copyLine(&editor);
    if (editor.found || !value || editor.text.failed) return textTake(&editor.text);
    char *result = withNewKey(&editor, editor.text.data ? editor.text.data : "");
    textFree(&editor.text);
    return result;
}
