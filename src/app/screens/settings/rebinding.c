#include "app/screens/settings/rebinding.h"

enum { DIALOG_WIDTH = 600, TITLE_HEIGHT = 44, NOTE_HEIGHT = 68 };

const char *layoutTitle(Layout layout) {
    static const char *const titles[LAYOUT_COUNT] = {N_("One player"), N_("Left player"), N_("Right player")};
    return _(titles[layout]);
}

static const char *bindingTitle(Ui *ui, Binding binding) {
    const char *action = actionTitle(binding.action);
    return binding.layout == LAYOUT_SOLO ? action
                                         : uiFormat(ui, "%s · %s", layoutTitle(binding.layout), action);
}

/* Returns the room for that many rows. */
static Box beginDialog(Ui *ui, const char *title, const char *note, int rows) {
    Box box = uiDialog(ui, DIALOG_WIDTH, (float)(TITLE_HEIGHT + NOTE_HEIGHT + rows * MENU_ROW + 2 * SPACE_L));
    uiText(ui, boxCutTop(&box, TITLE_HEIGHT),
           (Style){.size = TEXT_HEADING, .align = ALIGN_CENTRE, .bold = true}, title);
    uiParagraph(ui, boxInset(boxCutTop(&box, NOTE_HEIGHT), 0, SPACE_S),
                (Style){.size = 18, .colour = ui->theme->muted, .align = ALIGN_CENTRE}, note);
    return box;
}

static Button replaced(const Rebinding *rebinding, const Bindings *bindings) {
    const Binding binding = rebinding->binding;
    return rebinding->slot < MAX_BUTTONS ? bindings->buttons[binding.layout][binding.action][rebinding->slot]
                                         : BUTTON_NONE;
}

static void take(Rebinding *rebinding, App *app, Button button) {
    Bindings *bindings = &app->preferences.bindings;
    const int count = bindingsCount(bindings, rebinding->binding);
    /* A pad's button is not meant to replace a key, nor a key a pad's button. */
    if (count < MAX_BUTTONS && buttonIsPad(replaced(rebinding, bindings)) != buttonIsPad(button))
        rebinding->slot = count;
    rebinding->pressed = button;
    rebinding->menu = (Menu){.centred = true};
    const bool clashes = bindingsClash(bindings, rebinding->binding, button).action != ACTION_NONE;
    rebinding->step = clashes ? REBINDING_CLASHES : REBINDING_OFF;
    if (!clashes) bindingsAssign(bindings, rebinding->binding, rebinding->slot, button);
    uiSound(&app->ui, clashes ? SOUND_FAULT : SOUND_MENU_SELECT);
}

static void waitFrame(Rebinding *rebinding, App *app) {
    Ui *ui = &app->ui;
    const UiEvent event = ui->event;
    const bool solo = rebinding->binding.layout == LAYOUT_SOLO;
    ui->playing = true;
    beginDialog(ui, bindingTitle(ui, rebinding->binding),
                solo ? _("Press a key or a pad button.\nTo cancel, press Esc or Start, or click.")
                     : _("Press a key.\nTo cancel, press Esc or a pad button, or click."),
                0);
    uiHint(ui, ui->usingPad ? PAD(START) : SDL_SCANCODE_ESCAPE, _("Cancel"));
    uiTakeEvent(ui);
    const bool pressed = event.type == UI_PRESS && !event.repeat;
    if (pressed && !bindingsIsFixed(event.button) && (solo || !buttonIsPad(event.button))) {
        take(rebinding, app, event.button);
    } else if (pressed || event.type == UI_POINTER_DOWN || event.type == UI_INTERRUPTED) {
        rebinding->step = REBINDING_OFF;
        uiSound(ui, SOUND_MENU_BACK);
    }
}

static void endDialog(Rebinding *rebinding, Ui *ui, bool chosen) {
    chosen |= menuButton(&rebinding->menu, _("Cancel"), NULL);
    menuEnd(&rebinding->menu);
    if (uiBack(ui) || chosen) rebinding->step = REBINDING_OFF;
}

static void clashFrame(Rebinding *rebinding, App *app) {
    Ui *ui = &app->ui;
    Bindings *bindings = &app->preferences.bindings;
    const Binding other = bindingsClash(bindings, rebinding->binding, rebinding->pressed);
    const Button old = replaced(rebinding, bindings);
    Bindings moved = *bindings;
    bindingsAssign(&moved, rebinding->binding, rebinding->slot, rebinding->pressed);
    Bindings swapped = moved;
    const bool maySwap = old && buttonIsPad(old) == buttonIsPad(rebinding->pressed) &&
                         bindingsClash(&moved, other, old).action == ACTION_NONE &&
                         bindingsAssign(&swapped, other, MAX_BUTTONS, old);

    char name[BUTTON_NAME_SIZE];
    const Box rows =
        beginDialog(ui, uiFormat(ui, _("%s is taken"), buttonLabel(rebinding->pressed, name)),
                    uiFormat(ui, _("It is now used for: %s"), bindingTitle(ui, other)), maySwap ? 3 : 2);
    menuBegin(&rebinding->menu, ui, rows);
    const bool swaps =
        maySwap &&
        menuButton(&rebinding->menu, uiFormat(ui, _("Swap it with %s"), buttonLabel(old, name)), NULL);
    const bool moves = menuButton(&rebinding->menu, _("Use it here instead"), NULL);
    if (swaps || moves) *bindings = swaps ? swapped : moved;
    if (moves && bindingsCount(bindings, other) == 0)
        appNotice(app, _("Now without a key: %s"), bindingTitle(ui, other));
    endDialog(rebinding, ui, swaps || moves);
}

static void resetFrame(Rebinding *rebinding, App *app) {
    Ui *ui = &app->ui;
    menuBegin(&rebinding->menu, ui,
              beginDialog(ui, _("Reset the controls?"),
                          _("All keys and pad buttons go back to their defaults, for two players too."), 2));
    const bool resets = menuButton(&rebinding->menu, _("Reset"), NULL);
    if (resets) app->preferences.bindings = bindingsDefault();
    endDialog(rebinding, ui, resets);
}

void rebindingFrame(Rebinding *rebinding, App *app) {
    switch (rebinding->step) {
    case REBINDING_OFF: break;
    case REBINDING_WAITS: waitFrame(rebinding, app); break;
    case REBINDING_CLASHES: clashFrame(rebinding, app); break;
    case REBINDING_RESETS: resetFrame(rebinding, app); break;
    }
}
