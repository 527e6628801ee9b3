"""Plays and mixes the scores. The mix is a circle: whatever rings past the end is heard at the start."""

import functools
import subprocess
import tempfile

import numpy as np

import instruments
from audio import RATE, band, block_powers, clock, faded, filtered, frames, gain, loudness, noise, save_wav
from folders import ASSETS, SOURCES
from score import read_score

LOUDNESS = -23  # LUFS, which leaves room for several effects on top
LEAD_INS = np.arange(0.03, 0.05, 0.001)  # seconds from the loop point to the first downbeat
SEAM_LIMIT = 0.0015


def seconds_at(score, step):
    """Swing delays every second sixteenth."""
    return (step + score.swing * (step % 2)) * 15 / score.tempo


def loop_frames(score):
    """Rounded to a multiple of 1024, for fast transforms; the change of tempo is too small to hear."""
    return round(frames(seconds_at(score, score.steps)) / 1024) * 1024


def play_track(score, track):
    instrument = functools.cache(getattr(instruments, track.instrument))
    length = loop_frames(score)
    stretch = length / seconds_at(score, score.steps)
    touch = np.random.RandomState(len(track.notes))
    out = np.zeros((2, length + 8 * RATE))
    for note in track.notes:
        begin = seconds_at(score, note.start)
        held = round(seconds_at(score, note.start + note.length) - begin, 3)
        sound = instrument(note.frequency, held) if note.frequency else instrument()
        angle = (track.pan + note.side + 1) * np.pi / 4
        force = note.force * touch.uniform(0.9, 1)
        start = round(begin * stretch)
        out[:, start:start + len(sound)] += np.outer([np.cos(angle), np.sin(angle)], force * sound)
    out[:, :8 * RATE] += out[:, length:]
    return out[:, :length]


def loudness_while_playing(signal):
    powers = block_powers(signal, 0.4)
    return loudness(powers[powers > powers.max() / 30].mean())


def echoes(send, score):
    """Dotted-eighth repeats that move from side to side."""
    delay = frames(3 * 15 / score.tempo)
    source = filtered(send, band(300, 3000))
    out = np.zeros((2, len(send)))
    for repeat in range(4):
        out[repeat % 2] += 0.45 ** repeat * np.roll(source, delay * (repeat + 1))
    return out


def reverberation(send, seconds):
    """A room made of dying noise, whose highs die first."""
    t = clock(seconds)
    spectrum = np.fft.rfft(send)
    sides = []
    for seed in (2, 3):
        room = (noise(seconds, 250, 1800, seed) * gain(-60 * t / seconds)
                + 0.6 * noise(seconds, 1800, 6000, seed + 2) * gain(-120 * t / seconds))
        room = np.pad(faded(room, 0.02, 0.2), (frames(0.02), 0))
        room *= 0.35 / np.linalg.norm(room)
        sides.append(np.fft.irfft(spectrum * np.fft.rfft(room, len(send))))
    return np.array(sides)


def mix(score):
    dry = reverb_send = echo_send = 0
    for track in score.tracks:
        played = play_track(score, track)
        played *= gain(track.level - loudness_while_playing(played))
        middle = played.sum(axis=0) / np.sqrt(2)
        dry += played
        reverb_send += track.reverb * middle
        echo_send += track.echo * middle
    mixed = filtered(dry + echoes(echo_send, score) + reverberation(reverb_send, score.reverb), band(28, 13000))
    return mixed * gain(LOUDNESS - loudness_while_playing(mixed))


def save_ogg(signal, path):
    with tempfile.NamedTemporaryFile(suffix=".wav") as wav:
        save_wav(signal, wav.name)
        # A fixed serial number makes the same sources give the same file.
        subprocess.run(["oggenc", "--quiet", "--quality=2", "--serial=1", "--output", path, wav.name], check=True)


def seam_error(signal, path):
    """The step that the encoder's errors leave between the last sample and the first."""
    raw = subprocess.check_output(["oggdec", "--quiet", "--raw", "--output", "-", path])
    error = np.frombuffer(raw, "<i2").reshape(-1, 2)[[0, -1]] / 32767 - signal.T[[0, -1]]
    return np.abs(error[0] - error[1]).max()


def save_loop(signal, path):
    """Vorbis codes the two ends apart, so this moves the loop point until the music's own bends hide the step."""
    for lead_in in LEAD_INS:
        turned = np.roll(signal, frames(lead_in), axis=1)
        save_ogg(turned, path)
        around_seam = np.hstack([turned[:, -frames(0.01):], turned[:, :frames(0.01)]])
        if seam_error(turned, path) < min(SEAM_LIMIT, np.abs(np.diff(around_seam, 2)).max()):
            return
    raise ValueError(f"{path} clicks at every loop point tried")


if __name__ == "__main__":
    for source in sorted((SOURCES / "scores").glob("[0-9]*.ini")):
        save_loop(mix(read_score(source)), ASSETS / "music" / f"{source.stem}.ogg")
