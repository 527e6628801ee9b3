#include "app/screens/review/verdicts.h"

static const struct {
    const char *title, *sign;
} verdicts[VERDICT_COUNT] = {
    [VERDICT_BEST] = {N_("Best move"), "!"},         [VERDICT_GOOD] = {N_("Good move"), NULL},
    [VERDICT_INACCURACY] = {N_("Inaccuracy"), "?!"}, [VERDICT_MISTAKE] = {N_("Mistake"), "?"},
    [VERDICT_BLUNDER] = {N_("Blunder"), "??"},
};

const char *verdictTitle(Verdict verdict) {
    return _(verdicts[verdict].title);
}

Colour verdictColour(const Theme *theme, Verdict verdict) {
    switch (verdict) {
    case VERDICT_BEST: return theme->accent;
    case VERDICT_GOOD: return theme->muted;
    case VERDICT_INACCURACY: return theme->warning;
    case VERDICT_MISTAKE: return colourMixed(theme->warning, theme->danger, 0.5F);
    default: return theme->danger;
    }
}

void verdictDraw(Ui *ui, Box box, float radius, Verdict verdict) {
    static const SDL_FPoint tick[] = {{0, 0.55F}, {0.35F, 0.9F}, {1, 0.1F}};
    const Colour ink = ui->theme->background;
    drawDot(ui->canvas, box.x + box.w / 2, box.y + box.h / 2, radius, verdictColour(ui->theme, verdict));
    if (verdicts[verdict].sign)
        uiText(ui, boxCentred(box, 3 * radius, 2 * radius),
               (Style){.size = radius * 1.3F, .colour = ink, .align = ALIGN_CENTRE, .bold = true},
               verdicts[verdict].sign);
    else
        drawPolyline(ui->canvas, boxCentred(box, radius * 0.9F, radius * 0.8F), tick, COUNT_OF(tick),
                     radius / 4.5F, ink);
}

const char *verdictReason(Ui *ui, Reason reason) {
    const char *text = _(reasonText(reason));
    return text[0] >= 'a' && text[0] <= 'z' ? uiFormat(ui, "%c%s", text[0] - 'a' + 'A', text + 1) : text;
}

const char *verdictCost(Ui *ui, int loss) {
    const int tenths = loss / 10 + (loss % 10 >= 5);
    return uiFormat(ui, "%d.%d", tenths / 10, tenths % 10);
}
