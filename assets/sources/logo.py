"""The wordmark: BIT in the accent colour, FALL in white, and its last block still on the way down."""

from drawing import document, mix, placed, rect, save_png, shaded
from folders import ASSETS

ACCENT, TEXT, NIGHT = "#4FD6BE", "#E8EDF4", "#14304A"
CELL, LEFT, TOP, LETTER_GAP = 42, 33, 15, 28
WORD = """
    aaa. aaa aaa www .ww. w.. w..
    a..a .a. .a. w.. w..w w.. w..
    aaa. .a. .a. ww. wwww w.. w..
    a..a .a. .a. w.. w..w w.. w..
    aaa. aaa .a. w.. w..w www ww*"""


def block(colour):
    return (rect(1, 1, 40, 40, mix(colour, NIGHT, 0.42), 6)
            + shaded(1, 1, 40, 37, mix(colour, "#FFFFFF", 0.16), mix(colour, NIGHT, 0.06), 6))


def falling_block():
    """Drawn from the cell it will land in: its ghost, its trail and the block."""
    trail = (f'<linearGradient id="trail" x2="0" y2="1"><stop stop-color="{ACCENT}" stop-opacity="0"/>'
             f'<stop offset="1" stop-color="{ACCENT}" stop-opacity=".42"/></linearGradient>')
    ghost = (f'<rect x="2.5" y="2.5" width="37" height="37" rx="5" fill="{ACCENT}" fill-opacity=".16" '
             f'stroke="{ACCENT}" stroke-opacity=".7" stroke-width="3"/>')
    return trail + rect(1, -4 * CELL, 40, 2.5 * CELL, "url(#trail)") + placed(block(ACCENT), 0, -72) + ghost


def wordmark():
    drawings = {"a": block(ACCENT), "w": block(TEXT), "*": falling_block()}
    for row, line in enumerate(WORD.strip().splitlines()):
        x = LEFT
        for cell in line.strip():
            if cell in drawings:
                yield placed(drawings[cell], x, TOP + row * CELL)
            x += LETTER_GAP if cell == " " else CELL


if __name__ == "__main__":
    save_png(document(1200, 240, wordmark()), ASSETS / "logo.png")
