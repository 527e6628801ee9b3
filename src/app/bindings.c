#include "app/bindings.h"

#include "app/language.h"
#include "formats/text.h"

#include <stdio.h>
#include <string.h>

#define KEY(name) SDL_SCANCODE_##name

static const char *const sections[LAYOUT_COUNT] = {"keys", "left_player_keys", "right_player_keys"};

static const struct {
    const char *name, *title;
    Button defaults[LAYOUT_COUNT][MAX_BUTTONS];
} actions[ACTION_COUNT] = {
    [KEY_LEFT] = {"left",
                  N_("Move left"),
                  {{KEY(LEFT), PAD(DPAD_LEFT), PAD_AXIS(LEFTX, 0)}, {KEY(A)}, {KEY(LEFT)}}},
    [KEY_RIGHT] = {"right",
                   N_("Move right"),
                   {{KEY(RIGHT), PAD(DPAD_RIGHT), PAD_AXIS(LEFTX, 1)}, {KEY(D)}, {KEY(RIGHT)}}},
    [KEY_SOFT] = {"soft_drop",
                  N_("Soft drop"),
                  {{KEY(DOWN), PAD(DPAD_DOWN), PAD_AXIS(LEFTY, 1)}, {KEY(S)}, {KEY(DOWN)}}},
    [KEY_HARD] = {"hard_drop", N_("Hard drop"), {{KEY(SPACE), PAD(DPAD_UP)}, {KEY(SPACE)}, {KEY(RETURN)}}},
    [KEY_CW] = {"clockwise", N_("Turn right"), {{KEY(UP), KEY(X), PAD(B)}, {KEY(W)}, {KEY(UP)}}},
    [KEY_CCW] = {"anticlockwise",
                 N_("Turn left"),
                 {{KEY(Z), KEY(LCTRL), KEY(RCTRL), PAD(A)}, {KEY(Q)}, {KEY(PERIOD)}}},
    [KEY_HALF] = {"half_turn", N_("Half turn"), {{KEY(A), PAD(Y)}, {KEY(E)}, {KEY(COMMA)}}},
    [KEY_HOLD] = {"hold",
                  N_("Hold"),
                  {{KEY(C), KEY(LSHIFT), KEY(RSHIFT), PAD(LEFTSHOULDER), PAD(RIGHTSHOULDER)},
                   {KEY(LSHIFT)},
                   {KEY(RSHIFT)}}},
    [ACTION_PAUSE] = {"pause", N_("Pause"), {{KEY(ESCAPE), KEY(P), PAD(START)}}},
    [ACTION_RESTART] = {"restart", N_("Restart"), {{KEY(R), PAD(BACK)}}},
    [ACTION_UNDO] = {"undo", N_("Undo"), {{KEY(U), KEY(BACKSPACE), PAD_AXIS(TRIGGERLEFT, 1)}}},
    [ACTION_REDO] = {"redo", N_("Redo"), {{KEY(I), PAD_AXIS(TRIGGERRIGHT, 1)}}},
    [ACTION_HINT] = {"hint", N_("Hint"), {{KEY(H), PAD(X)}}},
    [ACTION_MUTE] = {"mute", N_("Mute"), {{KEY(M)}}},
    [ACTION_FULL_SCREEN] = {"full_screen", N_("Full screen"), {{KEY(F11)}}},
};

static int actionCount(int layout) {
    return layout == LAYOUT_SOLO ? ACTION_COUNT : KEY_COUNT;
}

Bindings bindingsDefault(void) {
    Bindings bindings;
    for (int layout = 0; layout < LAYOUT_COUNT; layout++)
        for (int action = 0; action < ACTION_COUNT; action++)
            memcpy(bindings.buttons[layout][action], actions[action].defaults[layout],
                   sizeof actions[action].defaults[layout]);
    return bindings;
}

static bool parseButtons(const char *text, Button buttons[MAX_BUTTONS]) {
    char list[MAX_BUTTONS * BUTTON_NAME_SIZE];
    Button parsed[MAX_BUTTONS] = {0};
    int count = 0;
    if (!utf8Copy(list, sizeof list, text)) return false;
    for (char *rest = list; *rest;) {
        char *name = rest;
        rest += strcspn(rest, ",");
        if (*rest) *rest++ = '\0';
        name = textTrim(name);
        if (!name[0]) continue;
        if (count == MAX_BUTTONS) return false;
        parsed[count] = buttonFromText(name);
        if (parsed[count++] == BUTTON_NONE) return false;
    }
    memcpy(buttons, parsed, sizeof parsed);
    return true;
}

void bindingsLoad(Bindings *bindings, Settings *settings) {
    *bindings = bindingsDefault();
    for (int layout = 0; layout < LAYOUT_COUNT; layout++) {
        for (int action = 0; action < actionCount(layout); action++) {
            const char *text = settingsGet(settings, sections[layout], actions[action].name, NULL);
            if (text && !parseButtons(text, bindings->buttons[layout][action]))
                settingsReject(settings, sections[layout], actions[action].name,
                               "up to six names of keys, with commas between them");
        }
    }
}

void bindingsStore(const Bindings *bindings, const Bindings *stored, Settings *settings) {
    for (int layout = 0; layout < LAYOUT_COUNT; layout++) {
        for (int action = 0; action < actionCount(layout); action++) {
            const Button *buttons = bindings->buttons[layout][action];
            if (stored &&
                memcmp(buttons, stored->buttons[layout][action], MAX_BUTTONS * sizeof *buttons) == 0)
                continue;
            Text text = {0};
            char name[BUTTON_NAME_SIZE];
            for (int slot = 0; slot < MAX_BUTTONS && buttons[slot]; slot++)
                textAppend(&text, "%s%s", slot ? ", " : "", buttonToText(buttons[slot], name));
            if (!text.failed)
                settingsSet(settings, sections[layout], actions[action].name, text.data ? text.data : "");
            textFree(&text);
        }
    }
}

Action bindingsFind(const Bindings *bindings, Layout layout, Button button, int *slot) {
    for (int action = 0; action < ACTION_COUNT; action++) {
        for (int i = 0; i < MAX_BUTTONS && bindings->buttons[layout][action][i]; i++) {
            if (bindings->buttons[layout][action][i] != button) continue;
            if (slot) *slot = i;
            return (Action)action;
        }
    }
    return ACTION_NONE;
}

Button bindingsFirst(const Bindings *bindings, Layout layout, Action action, bool pad) {
    const Button *buttons = bindings->buttons[layout][action];
    for (int slot = 0; slot < MAX_BUTTONS && buttons[slot]; slot++)
        if (buttonIsPad(buttons[slot]) == pad) return buttons[slot];
    return BUTTON_NONE;
}

const char *actionTitle(Action action) {
    return _(actions[action].title);
}
