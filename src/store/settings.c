#include "store/settings.h"

#include "formats/settings_file.h"
#include "os/thread.h"
#include "store/stored_file.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_NOTICES = 16, NOTICE_VALUE_SIZE = 48 };

typedef struct Entry {
    char *section, *key, *value; /* a NULL value: removed */
    int line;
    uint64_t change; /* the count of changes when it was last set; 0 if it never was */
} Entry;

/* The mutex guards all that follows it. The owner's thread, the only one to change entries, reads them
 * freely. */
struct Settings {
    char folder[OS_PATH_SIZE], path[OS_PATH_SIZE];
    OsMutex *mutex;
    Entry *entries;
    int count;
    uint64_t changes, changesSaved;
    bool outOfMemory;
    Problem notices[MAX_NOTICES];
    int noticeCount;
};

static void addNotice(Settings *settings, const Problem *notice) {
    osMutexLock(settings->mutex);
    if (settings->noticeCount < MAX_NOTICES) settings->notices[settings->noticeCount++] = *notice;
    osMutexUnlock(settings->mutex);
}

bool settingsTakeNotice(Settings *settings, Problem *notice) {
    osMutexLock(settings->mutex);
    const bool any = settings->noticeCount > 0;
    if (any) {
        *notice = settings->notices[0];
        memmove(settings->notices, settings->notices + 1, (size_t)--settings->noticeCount * sizeof *notice);
    }
    osMutexUnlock(settings->mutex);
    return any;
}

static Entry *findEntry(const Settings *settings, const char *section, const char *key) {
    for (int i = 0; i < settings->count; i++) {
        Entry *entry = &settings->entries[i];
        if (strcmp(entry->key, key) == 0 && strcmp(entry->section, section) == 0) return entry;
    }
    return NULL;
}

static Entry *addEntry(Settings *settings, const char *section, const char *key) {
    Entry *grown = realloc(settings->entries, (size_t)(settings->count + 1) * sizeof *grown);
    if (!grown) return NULL;
    settings->entries = grown;
    Entry entry = {.section = textCopy(section), .key = textCopy(key)};
    if (entry.section && entry.key) {
        grown[settings->count] = entry;
        return &grown[settings->count++];
    }
    free(entry.section);
    free(entry.key);
    return NULL;
}

static Entry *putValue(Settings *settings, const char *section, const char *key, const char *value) {
    Entry *entry = findEntry(settings, section, key);
    if (!entry) entry = addEntry(settings, section, key);
    char *copy = entry && value ? textCopy(value) : NULL;
    if (!entry || (value && !copy)) return NULL;
    free(entry->value);
    entry->value = copy;
    return entry;
}

static void keepValue(void *context, const SettingLine *line) {
    Settings *settings = context;
    if (line->kind != SETTING_VALUE) return;
    Entry *entry = putValue(settings, line->section, line->key, line->value);
    if (entry)
        entry->line = line->line;
    else
        settings->outOfMemory = true;
}

static void noteBadLine(void *context, const SettingLine *line) {
    Settings *settings = context;
    Problem notice;
    if (line->kind != SETTING_BAD) return;
    problemSet(&notice, settings->path, line->line, "this line is neither 'key = value' nor a [section]");
    addNotice(settings, &notice);
}

/* False for a file that we must not write. `damage` has no cause unless the file needs mending. */
static bool examine(const StoredFile *stored, Problem *damage, Problem *problem) {
    static const char *const causes[] = {
        [SETTINGS_WHOLE] = "",
        [SETTINGS_EMPTY] = "holds no settings, so the defaults apply",
        [SETTINGS_CUT_OFF] = "is cut off, so the defaults apply to what is missing",
        [SETTINGS_JUNK] = "is damaged, so the defaults apply to what cannot be read",
    };
    *damage = (Problem){0};
    SettingsCheck check;
    if (!settingsFileCheck(stored->text, &check))
        return problemSet(problem, stored->path, 0, "out of memory");
    if (check.version > SETTINGS_FORMAT_VERSION)
        return problemSet(
            problem, stored->path, 0,
            "is from a newer Bitfall (format %d), so it is left untouched and changes are not saved",
            check.version);
    if (stored->tooBig)
        storedFileNoteSize(stored, damage);
    else if (stored->exists)
        problemSet(damage, stored->path, 0, "%s", causes[check.damage]);
    return true;
}

/* Takes the text over, and returns it with the unsaved changes, which `*changes` then counts. */
static char *applyChanges(Settings *settings, char *text, uint64_t *changes) {
    osMutexLock(settings->mutex);
    *changes = settings->changes;
    for (int i = 0; text && i < settings->count; i++) {
        const Entry *entry = &settings->entries[i];
        if (entry->change <= settings->changesSaved) continue;
        char *changed = settingsFileSet(text, entry->section, entry->key, entry->value);
        free(text);
        text = changed;
    }
    osMutexUnlock(settings->mutex);
    return text;
}

static bool mergeInto(Settings *settings, const StoredFile *stored, Problem *damage, Problem *problem) {
    if (!examine(stored, damage, problem)) return false;
    const bool damaged = damage->cause[0] != '\0';
    if (damaged && !storedFileSetAside(stored, damage, problem)) return false;
    uint64_t changes;
    char *text = applyChanges(
        settings, damaged || !stored->exists ? settingsFileMend(stored->text) : textCopy(stored->text),
        &changes);
    const bool written = storedFileWrite(stored, text, problem);
    free(text);
    osMutexLock(settings->mutex);
    if (written) settings->changesSaved = changes;
    osMutexUnlock(settings->mutex);
    return written;
}

static bool rewrite(Settings *settings, Problem *damage, Problem *problem) {
    StoredFile stored;
    const bool written =
        storedFileLockAndRead(&stored, settings->folder, SETTINGS_FILE, MAX_SETTINGS_BYTES, problem) &&
        mergeInto(settings, &stored, damage, problem);
    storedFileClose(&stored);
    if (damage->cause[0]) addNotice(settings, damage);
    return written;
}

static bool load(Settings *settings, const StoredFile *stored, Problem *problem) {
    Problem damage;
    const bool writable = examine(stored, &damage, problem);
    if (!damage.cause[0]) {
        if (!settingsFileRead(stored->text, keepValue, settings)) settings->outOfMemory = true;
        if (writable) settingsFileRead(stored->text, noteBadLine, settings);
        return writable;
    }
    /* The values come from the mended text, so that later notices name the lines that the player will find.
     */
    char *mended = settingsFileMend(stored->text);
    if (!mended || !settingsFileRead(mended, keepValue, settings)) settings->outOfMemory = true;
    free(mended);
    return rewrite(settings, &damage, problem);
}

Settings *settingsOpen(const char *folder) {
    Settings *settings = calloc(1, sizeof *settings);
    if (!settings) return NULL;
    osSuffixPath(settings->folder, folder, "");
    osJoinPath(settings->path, folder, SETTINGS_FILE);
    settings->mutex = osMutexCreate();
    if (settings->mutex) {
        StoredFile stored;
        Problem problem;
        if (!storedFileRead(&stored, folder, SETTINGS_FILE, MAX_SETTINGS_BYTES, &problem) ||
            !load(settings, &stored, &problem))
            addNotice(settings, &problem);
        storedFileClose(&stored);
    }
    if (settings->mutex && !settings->outOfMemory) return settings;
    settingsClose(settings);
    return NULL;
}

void settingsClose(Settings *settings) {
    if (!settings) return;
    for (int i = 0; i < settings->count; i++) {
        free(settings->entries[i].section);
        free(settings->entries[i].key);
        free(settings->entries[i].value);
    }
    free(settings->entries);
    osMutexDestroy(settings->mutex);
    free(settings);
}

const char *settingsGet(const Settings *settings, const char *section, const char *key, int *line) {
    const Entry *entry = findEntry(settings, section, key);
    if (line) *line = entry ? entry->line : 0;
    return entry ? entry->value : NULL;
}

void settingsNote(Settings *settings, const char *section, const char *key, const char *cause) {
    int line;
    settingsGet(settings, section, key, &line);
    Problem notice;
    problemSet(&notice, settings->path, line, "%s", cause);
    addNotice(settings, &notice);
}

void settingsReject(Settings *settings, const char *section, const char *key, const char *expected) {
    int line;
    const char *value = settingsGet(settings, section, key, &line);
    char shown[NOTICE_VALUE_SIZE];
    const bool whole = utf8Copy(shown, sizeof shown, value ? value : "");
    Problem notice;
    problemSet(&notice, settings->path, line, "%s must be %s, not '%s%s'; the default applies", key, expected,
               shown, whole ? "" : "...");
    addNotice(settings, &notice);
}

bool settingsSet(Settings *settings, const char *section, const char *key, const char *value) {
    const char *old = settingsGet(settings, section, key, NULL);
    if (old && value ? strcmp(old, value) == 0 : old == value) return true;
    osMutexLock(settings->mutex);
    Entry *entry = putValue(settings, section, key, value);
    if (entry) entry->change = ++settings->changes;
    osMutexUnlock(settings->mutex);
    return entry != NULL;
}

bool settingsHasChanges(Settings *settings) {
    osMutexLock(settings->mutex);
    const bool any = settings->changes > settings->changesSaved;
    osMutexUnlock(settings->mutex);
    return any;
}

bool settingsSave(Settings *settings, Problem *problem) {
    Problem damage = {0};
    return !settingsHasChanges(settings) || rewrite(settings, &damage, problem);
}
