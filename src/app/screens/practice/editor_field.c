#include "app/screens/practice/editor_field.h"

#include "app/ui/menu.h"

#include <stdlib.h>

static int kindOfBrush(int brush) {
    return brush ? brush : BF_GARBAGE;
}

/* A quick mouse skips cells, so the stroke takes all on the way. */
static void moveCursor(Painter *painter, Setup *setup, Cell to) {
    const Cell from = painter->cursor;
    const int steps = maxInt(abs(to.x - from.x), abs(to.y - from.y));
    for (int i = 1; painter->stroking && i <= steps; i++)
        setup->stack[from.y + (to.y - from.y) * i / steps][from.x + (to.x - from.x) * i / steps] =
            painter->ink;
    painter->cursor = to;
}

static void steer(Painter *painter, Ui *ui, const Rules *rules, Setup *setup) {
    const int right = uiHintPair(ui, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, _("Column"));
    const int down = uiHintPair(ui, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, _("Row"));
    moveCursor(painter, setup,
               (Cell){clampInt(painter->cursor.x + right, 0, rules->width - 1),
                      clampInt(painter->cursor.y - down, 0, rules->height - 1)});
}

static void drawCursor(Ui *ui, const FieldView *view, Cell cell) {
    const Box box = {view->box.x + (float)cell.x * view->cell,
                     view->box.y + view->box.h - (float)(cell.y + 1) * view->cell, view->cell, view->cell};
    Box inside = box;
    canvasFill(ui->canvas, boxCutTop(&inside, 2), ui->theme->text);
    canvasFill(ui->canvas, boxCutBottom(&inside, 2), ui->theme->text);
    canvasFill(ui->canvas, boxCutLeft(&inside, 2), ui->theme->text);
    canvasFill(ui->canvas, boxCutRight(&inside, 2), ui->theme->text);
}

bool painterField(Painter *painter, Ui *ui, const FieldView *view, bool byKeys, Setup *setup, Setup *before) {
    const UiEvent event = ui->event;
    Cell cell;
    const bool pointed = (event.type == UI_POINTER_DOWN || event.type == UI_POINTER_MOVE) &&
                         fieldCellAt(view, event.x, event.y, &cell);
    if (event.type == UI_POINTER_UP || event.type == UI_POINTER_DOWN || event.type == UI_INTERRUPTED ||
        (event.type == UI_RELEASE && buttonNav(event.button) == NAV_ACCEPT))
        painter->stroking = false;
    if (pointed) moveCursor(painter, setup, cell);
    if (byKeys) steer(painter, ui, view->rules, setup);
    const bool clicked = pointed && event.type == UI_POINTER_DOWN;
    const bool begins = (byKeys && uiHint(ui, SDL_SCANCODE_RETURN, _("Paint, erase"))) || clicked;
    if (begins) {
        uint8_t *kind = &setup->stack[painter->cursor.y][painter->cursor.x];
        const int brush = kindOfBrush(painter->brush);
        *before = *setup;
        *kind = painter->ink = (uint8_t)(event.secondary || *kind == brush ? BF_EMPTY : brush);
        /* A click on the hint is a press that no release follows. */
        painter->stroking = clicked || !ui->pointerDown;
        uiTakeEvent(ui);
        uiSound(ui, SOUND_MOVE);
    }
    if (byKeys || fieldCellAt(view, ui->pointerX, ui->pointerY, &cell)) drawCursor(ui, view, painter->cursor);
    return begins;
}

void painterPalette(Painter *painter, Ui *ui, Box *box, const Rules *rules) {
    const int count = rules->kindCount + 1;
    const int columns = count <= 8 ? 8 : 18;
    const float size = SDL_min(44, box->w / (float)columns);
    const Tiles tiles = tilesFor(ui->canvas, &ui->look, rules, (int)(size * 0.7F * ui->canvas->scale));
    const int step = uiHintPair(ui, SDL_SCANCODE_Q, SDL_SCANCODE_E, _("Colour"));
    painter->brush = wrapAround(painter->brush + step, count);
    Box line = {0};
    for (int brush = 0; brush < count; brush++) {
        if (brush % columns == 0) line = boxCutTop(box, size);
        const Box swatch = boxCentred(boxCutLeft(&line, box->w / (float)columns), size, size);
        if (uiClicked(ui, swatch)) painter->brush = brush;
        if (brush == painter->brush)
            drawOutlined(ui->canvas, swatch, RADIUS_SMALL, ui->theme->raised, ui->theme->accent);
        const SDL_Rect pixels = canvasPixels(ui->canvas, swatch);
        tilesDraw(&tiles, kindOfBrush(brush), pixels.x + (pixels.w - tiles.size) / 2,
                  pixels.y + (pixels.h - tiles.size) / 2, WHITE);
    }
}
