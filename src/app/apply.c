/* Carries changed preferences to the window, the sound and settings.ini. */
#include "app/app.h"

#include <string.h>

static void save(void *context) {
    App *app = context;
    app->saveFailed = !settingsSave(app->settings, &app->saveProblem);
}

void appSaveSettings(App *app) {
    app->savePending = true;
}

static void applyToView(App *app) {
    const Preferences *preferences = &app->preferences;
    Look *look = &app->ui.look;
    app->ui.theme = themeFor(false);
    look->ghost = (float)preferences->ghostStrength / 100;
    look->grid = preferences->grid;
    look->reducedMotion = preferences->reducedMotion;
    if (preferences->fullScreen != app->applied.fullScreen)
        windowSetFullScreen(&app->window, preferences->fullScreen);
}

void appSyncPreferences(App *app) {
    const Preferences *preferences = &app->preferences;
    applyToView(app);
    audioSetMix(app->ui.audio, app->music, preferences->muted ? 0 : preferences->musicVolume,
                preferences->muted ? 0 : preferences->effectsVolume);
    if (memcmp(preferences, &app->applied, sizeof *preferences) != 0) {
        preferencesStore(preferences, &app->applied, app->settings);
        app->applied = *preferences;
        appSaveSettings(app);
    }
    if (jobCollect(&app->saving) && app->saveFailed) appReport(app, &app->saveProblem);
    if (app->savePending && jobIsIdle(&app->saving)) {
        app->savePending = false;
        jobStart(&app->saving, save, app);
    }
}
