#include "formats/ini.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>

/* inih finds the headings and keys. It has a short line buffer, and reports neither headings nor more than
 * one bad line, so it is fed a line at a time, and values are taken from the whole line. */
typedef struct Feed {
    char *rest, *line;
    int number;
    bool unanswered; /* inih has not reported the line that it was given */
    bool probing;    /* it was given an empty key, to make it report the heading before */
    bool stopped;
    char section[64];
    IniVisitor visit;
    void *context;
} Feed;

static bool isBlank(char letter) {
    return letter == ' ' || letter == '\t';
}

/* A value may itself start with '#', as a colour does. */
static void cutComment(char *text) {
    for (char *at = text; *at; at++) {
        bool opens = at == text ? *at == ';' || (*at == '#' && (isBlank(at[1]) || !at[1]))
                                : (*at == ';' || *at == '#') && isBlank(at[-1]);
        if (!opens) continue;
        *at = '\0';
        return;
    }
}

static bool isEscape(const char *at, char quote) {
    return quote == '"' && at[0] == '\\' && (at[1] == '"' || at[1] == '\\');
}

/* Takes off the quotes if they enclose all of the value. */
static bool unquote(char *value) {
    char quote = value[0];
    if (quote != '"' && quote != '\'') return false;
    const char *end = value + 1;
    while (*end && *end != quote) end += isEscape(end, quote) ? 2 : 1;
    if (!*end) return false;
    char after = end[1 + strspn(end + 1, " \t")];
    if (after && after != ';' && after != '#') return false;
    char *target = value;
    for (const char *at = value + 1; at < end; at++) {
        if (isEscape(at, quote)) at++;
        *target++ = *at;
    }
    *target = '\0';
    return true;
}

static char *cleanValue(char *value) {
    value = textTrim(value);
    if (unquote(value)) return value;
    cutComment(value);
    return textTrim(value);
}

static void copyName(char *target, size_t size, const char *name) {
    utf8Copy(target, size, name);
    const char *trimmed = textTrim(target);
    while (*trimmed) *target++ = textLower(*trimmed++);
    *target = '\0';
}

static void report(Feed *feed, IniKind kind, const char *key, char *value) {
    IniEntry entry = {kind, feed->number, feed->section, key, cleanValue(value)};
    feed->unanswered = false;
    feed->stopped = !feed->visit(feed->context, &entry);
}

static int hearKey(void *user, const char *section, const char *name, const char *value) {
    (void)value;
    Feed *feed = user;
    if (feed->probing) {
        copyName(feed->section, sizeof feed->section, section);
        report(feed, INI_SECTION, "", feed->line + strlen(feed->line));
        return 1;
    }
    char key[INI_MAX_LINE];
    copyName(key, sizeof key, name);
    if (key[0]) report(feed, INI_VALUE, key, feed->line + strcspn(feed->line, "=:") + 1);
    return 1;
}

/* "[name]" with at most a comment after it, and short enough for inih to keep whole. */
static bool isHeading(const char *line) {
    enum { MAX_NAME = 48 };
    size_t end = strcspn(line, "];");
    if (line[0] != '[' || line[end] != ']' || end > MAX_NAME + 1) return false;
    char after = line[end + 1 + strspn(line + end + 1, " \t")];
    return !after || after == ';' || after == '#';
}

static bool nextLine(Feed *feed) {
    while (!feed->stopped && (feed->line = textNextLine(&feed->rest))) {
        feed->number++;
        feed->line = textTrim(feed->line);
        if (!feed->line[0] || feed->line[0] == ';' || feed->line[0] == '#') continue;
        if (feed->line[0] != '[' || isHeading(feed->line)) return true;
        report(feed, INI_BARE, "", feed->line);
    }
    return false;
}

static char *feedLine(char *buffer, int size, void *stream) {
    Feed *feed = stream;
    feed->probing = feed->unanswered && !feed->probing && feed->line[0] == '[';
    if (feed->probing) return memcpy(buffer, "=", sizeof "=");
    if (feed->unanswered) report(feed, INI_BARE, "", feed->line);
    if (!nextLine(feed)) return NULL;
    feed->unanswered = true;
    utf8Copy(buffer, (size_t)size - 2, feed->line);
    cutComment(buffer);
    return buffer;
}

bool iniRead(const char *text, IniVisitor visit, void *context) {
    char *copy = textCopy(text);
    if (!copy) return false;
    Feed feed = {.rest = copy, .visit = visit, .context = context};
    int status = ini_parse_stream(feedLine, &feed, hearKey, &feed);
    free(copy);
    return status >= 0 && !feed.stopped;
}

static bool needsQuotes(const char *value) {
    size_t length = strlen(value);
    if (length == 0) return false;
    /* Blanks beyond ASCII are trimmed too, so any such character at either end gets quotes. */
    unsigned char first = (unsigned char)value[0];
    unsigned char last = (unsigned char)value[length - 1];
    return first <= ' ' || first >= 0x80 || last <= ' ' || last >= 0x80 || first == '\'' ||
           strpbrk(value, ";#\"");
}

void iniAppendValue(Text *text, const char *value) {
    bool quoted = needsQuotes(value);
    textAppendBytes(text, "\"", quoted);
    for (const char *at = value; *at; at++) {
        if (quoted && (*at == '"' || *at == '\\')) textAppendBytes(text, "\\", 1);
        textAppendBytes(text, *at == '\n' || *at == '\r' ? " " : at, 1);
    }
    textAppendBytes(text, "\"", quoted);
}
