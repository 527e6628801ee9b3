"""The sound effects. Their notes come from D major pentatonic, which fits all three pieces of music."""

import numpy as np

from audio import RATE, band, block_powers, faded, filtered, frames, gain, hertz, loudness, save_wav
from folders import ASSETS
from instruments import burst, glide, struck

# The loudness of an effect's loudest 100 ms, in LUFS. The more often it plays, the quieter it is.
FAINT, TICK, SOFT, FIRM, CALL, FANFARE = -41, -35, -31, -27.5, -24.5, -23


def layers(*parts):
    """Mixes parts given as (start in seconds, level, signal)."""
    mixed = np.zeros(max(frames(start) + len(signal) for start, _, signal in parts))
    for start, level, signal in parts:
        mixed[frames(start):frames(start) + len(signal)] += level * signal
    return mixed


def wood(note, seconds):
    modes = [(1, 1, seconds / 4), (2.76, 0.25, seconds / 9), (5.4, 0.07, seconds / 16)]
    return struck(hertz(note), seconds, modes, 0.0015)


def glass(note, seconds):
    modes = [(1, 1, seconds / 3.5), (1.004, 0.3, seconds / 3), (2, 0.25, seconds / 5), (4, 0.1, seconds / 12)]
    return struck(hertz(note), seconds, modes)


def reed(note, seconds):
    modes = [(n, level, seconds / (1 + n / 2)) for n, level in ((1, 1), (2, 0.25), (3, 0.3), (5, 0.08))]
    return struck(hertz(note), seconds, modes, 0.005)


def run(voice, notes, step, ring):
    """Plays `notes` in turn, a chord written with "+". The last rings longest."""
    steps = notes.split()
    return layers(*((i * step + j * 0.006, (1 + chord.count("+")) ** -0.5,
                     voice(note, ring if i == len(steps) - 1 else ring * 0.7))
                    for i, chord in enumerate(steps) for j, note in enumerate(chord.split("+"))))


def thud(start, end, seconds):
    """A low knock, with enough middle to be heard on a laptop."""
    return layers((0, 1, glide(start, end, seconds, seconds / 4)),
                  (0, 0.4, glide(start * 2.3, end * 2.7, seconds / 2, seconds / 9)),
                  (0, 0.12, burst(400, 2200, 0.04, 0.008)))


def clear(notes, ring, weight):
    return layers((0, 1, run(glass, notes, 0.042, ring)), (0, weight, reed("D3", ring * 0.7)),
                  (0, 0.035, burst(2500, 6000, ring, ring / 4, attack=0.03)))


EFFECTS = {
    "move": (TICK, wood("A4", 0.035)),
    "turn": (TICK + 2, layers((0, 1, glide(560, 780, 0.06, 0.016)), (0, 0.3, wood("E6", 0.025)))),
    "soft_drop": (FAINT, wood("D4", 0.03)),
    "land": (TICK, thud(210, 147, 0.06)),
    "hard_drop": (FIRM, layers((0, 1, thud(200, 68, 0.19)), (0, 0.07, burst(700, 3000, 0.12, 0.03)))),
    "lock": (SOFT - 1, layers((0, 1, wood("D4", 0.08)), (0.012, 0.45, wood("A5", 0.03)))),
    "hold": (SOFT, layers((0, 1, run(wood, "E5 B4", 0.045, 0.11)), (0, 0.08, burst(900, 3000, 0.1, 0.04, 0.02)))),
    "clear1": (CALL - 2, clear("A4 D5", 0.3, 0)),
    "clear2": (CALL - 1, clear("A4 D5 F#5", 0.34, 0.1)),
    "clear3": (CALL, clear("A4 D5 F#5 A5", 0.4, 0.25)),
    "clear4": (FANFARE, clear("D4+A4 D5 F#5 A5 D6+E5", 0.6, 0.7)),
    "spin": (FIRM, layers((0, 0.8, glide(330, 988, 0.16, 0.06)), (0.04, 0.7, run(glass, "B5 E5 B5", 0.035, 0.2)))),
    "back_to_back": (FIRM, run(glass, "A5+E6 A5+F#6", 0.1, 0.28)),
    **{f"combo{count}": (FIRM - 1 + count / 2, layers((0, 1, wood(note, 0.14)), (0, 0.6, reed(note, 0.17))))
       for count, note in enumerate("E5 F#5 A5 B5 D6 E6".split(), 1)},
    "perfect": (FANFARE, run(glass, "D5 A5 E5 B5 F#5 D6 A5+E6+F#6", 0.06, 0.55)),
    "level_up": (CALL, run(reed, "A4 B4 E5 D5+A5", 0.075, 0.28)),
    "warning": (FIRM, run(reed, "B3+F#4 B3+E4", 0.17, 0.2)),
    "garbage_queued": (SOFT + 1, run(wood, "F#4 F#4 B3", 0.045, 0.1)),
    "garbage_rise": (FIRM, layers((0, 1, thud(75, 165, 0.22)), (0, 0.22, burst(150, 700, 0.22, 0.07, 0.01)))),
    "game_over": (CALL, layers((0, 1, run(glass, "F#5 D5 E5 A4", 0.15, 0.45)),
                               (0.6, 0.9, run(reed, "B2+F#3+D4+B4", 0, 0.6)))),
    "win": (FANFARE, layers((0, 1, run(reed, "A4 D5 E5 B4 E5", 0.09, 0.16)),
                            (0.48, 1.2, run(glass, "D4+A4+F#5+A5", 0, 0.6)))),
    "record": (FANFARE, run(glass, "F#5 A5 B5 F#5 B5 D5+A5+D6", 0.08, 0.5)),
    "countdown": (FIRM, reed("A4", 0.14)),
    "go": (CALL, run(reed, "D5+A5", 0, 0.3)),
    "pause": (SOFT + 1, run(glass, "A4 D4", 0.07, 0.18)),
    "undo": (SOFT, layers((0, 1, glide(880, 440, 0.1, 0.04)), (0.05, 0.6, glide(660, 370, 0.09, 0.03)))),
    "fault": (SOFT + 1, run(reed, "F#3 E3", 0.065, 0.09)),
    "menu_move": (TICK, wood("E5", 0.045)),
    "menu_select": (SOFT + 1, run(glass, "D5 A5", 0.045, 0.15)),
    "menu_back": (SOFT, run(glass, "D5 A4", 0.045, 0.13)),
}


def finished(signal, level):
    """Takes out rumble, hiss and any offset, then sets the loudness."""
    clean = filtered(np.pad(signal, (0, RATE)), band(30, 9000))[:len(signal)]
    clean = faded(clean, 0.001, 0.008)
    hump = np.hanning(len(clean))
    clean -= hump * clean.sum() / hump.sum()
    return clean * gain(level - loudness(block_powers(clean, 0.1).max()))


if __name__ == "__main__":
    for name, (target, sound) in EFFECTS.items():
        save_wav(finished(sound, target), ASSETS / "sounds" / f"{name}.wav")
