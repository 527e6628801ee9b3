"""The icon's PNG sizes and its Windows .ico, from icons/bitfall.svg."""

import struct

from drawing import save_png
from folders import ASSETS

SIZES = (16, 32, 48, 64, 128, 256)


def ico(pictures):
    """An .ico is a directory of sizes followed by the PNG files; a width of 0 stands for 256."""
    directory = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(directory) + 16 * len(pictures)
    for size, png in pictures.items():
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(png), offset)
        offset += len(png)
    return directory + b"".join(pictures.values())


def main():
    folder = ASSETS / "icons"
    pictures = {}
    for size in SIZES:
        path = folder / f"bitfall-{size}.png"
        save_png((folder / "bitfall.svg").read_text(), path, f"--width={size}", f"--height={size}")
        pictures[size] = path.read_bytes()
    (folder / "bitfall.ico").write_bytes(ico(pictures))


if __name__ == "__main__":
    main()
