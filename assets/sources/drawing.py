"""Colours, SVG shapes, and the step from SVG to a small PNG."""

import subprocess


def mix(colour, other, share):
    """`colour` moved towards `other` by `share`; both are #RRGGBB."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]))
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def rect(x, y, width, height, fill, radius=0, opacity=1):
    return (f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" '
            f'fill="{fill}" opacity="{opacity}"/>')


def placed(shape, x, y, scale=1):
    return f'<g transform="translate({x} {y}) scale({scale})">{shape}</g>'


def shaded(x, y, width, height, top, bottom, radius):
    """A rounded rectangle whose colour runs from `top` to `bottom`."""
    name = f"from{top[1:]}to{bottom[1:]}"
    return (f'<linearGradient id="{name}" x2="0" y2="1"><stop stop-color="{top}"/>'
            f'<stop offset="1" stop-color="{bottom}"/></linearGradient>'
            + rect(x, y, width, height, f"url(#{name})", radius))


def document(width, height, shapes):
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{"".join(shapes)}</svg>'


def save_png(svg, path, *options):
    subprocess.run(["rsvg-convert", "--output", path, *options], input=svg.encode(), check=True)
    # -nx keeps 8-bit RGBA, which every icon reader and paint program takes.
    subprocess.run(["optipng", "-quiet", "-nx", "-strip", "all", path], check=True)
