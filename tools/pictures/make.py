"""Draws the built-in pictures into templates/pictures, as the catalogue there asks.

Usage: make.py NotoEmoji_300Light.ttf NotoEmoji_400Regular.ttf [ID ...]

Without ids it draws all that are missing. It needs rsvg-convert and requirements.txt.
"""

import sys
from functools import cache
from multiprocessing import Pool
from pathlib import Path

import numpy as np
from curves import Points, fitted, path_data
from fontTools.ttLib import TTFont
from inks import CANVAS, MARGIN, glyph_as_svg, ink_of, mask_of
from outlines import details_of, drawn, outline_of
from skimage import measure
from strokes import MAX_SPOT, Spot, centre_lines

HERE = Path(__file__).parent
DATA = HERE.parent.parent / "templates" / "pictures"
# Each file, with the uses that need a line in it, and what its lines hold.
FILES = {
    "ink": ([], "id, and the filled outline of its ink"),
    "lines": (["colouring"], "id, its centre lines, and its spots"),
    "sketches": (["dots", "shape"], "id, its outline, its other lines, and its spots"),
}
# A drawing of our own gets this pen as a small picture, to match the font's regular weight.
SMALL_PEN = 'stroke-width="3.1"'
NEAR_SPOT = 45


def rows(file: Path) -> dict[str, list[str]]:
    lines = file.read_text().splitlines() if file.exists() else []
    split = [line.split("|") for line in lines if not line.startswith("#")]
    return {fields[0]: fields[1:] for fields in split}


SOURCES = rows(HERE / "sources.txt")
USES = {name: fields[3].split() for name, fields in rows(DATA / "catalogue.txt").items()}


def files_of(name: str) -> list[str]:
    return [file for file, (uses, _) in FILES.items() if not uses or set(uses) & set(USES[name])]


@cache
def font(is_bold: bool) -> TTFont:
    return TTFont(sys.argv[2 if is_bold else 1])


def ink(name: str, is_bold: bool) -> str:
    if character := SOURCES[name][0]:
        return ink_of(glyph_as_svg(font(is_bold), int(character, 16)))
    svg = (HERE / "drawings" / f"{name}.svg").read_text()
    return ink_of(svg.replace('stroke-width="2"', SMALL_PEN) if is_bold else svg)


def touched(spots: list[Spot], lines: list[Points], touches: str) -> list[Spot]:
    for touch in touches.split():
        x, y = (int(part) + MARGIN for part in touch[1:].split(","))
        if touch[0] == "-":
            spots = [spot for spot in spots if np.hypot(spot[0] - x, spot[1] - y) > NEAR_SPOT]
            continue
        areas = measure.label(~drawn(lines, CANVAS), connectivity=1)
        eye = measure.regionprops(areas)[areas[y, x] - 1]
        radius = min(0.3 * eye.axis_minor_length, 1.2 * MAX_SPOT)
        spots = [*spots, (eye.centroid[1], eye.centroid[0], radius)]
    return spots


def written(lines: list[Points]) -> str:
    return "".join(path_data(fitted(line - MARGIN)) for line in lines)


def draw(name: str) -> dict[str, list[str]]:
    drawings = {"ink": [ink(name, is_bold=True)]}
    if files_of(name) == ["ink"]:
        return drawings
    _, eyes, touches = SOURCES[name]
    lines, spots = centre_lines(mask_of(ink(name, is_bold=False)), bool(eyes))
    spots = touched(spots, lines, touches)
    circles = " ".join(f"{x - MARGIN:.0f} {y - MARGIN:.0f} {size:.0f}" for x, y, size in spots)
    drawings["lines"] = [written(lines), circles]
    if "sketches" in files_of(name):
        outline = outline_of(lines, CANVAS)
        details = written(details_of(lines, outline))
        # A child would take any spot but an eye for a dot to join.
        drawings["sketches"] = [written([outline]), details, circles if eyes else ""]
    return drawings


def main() -> None:
    kept = {file: rows(DATA / f"{file}.txt") for file in FILES}
    missing = [name for name in USES if any(name not in kept[file] for file in files_of(name))]
    names = sys.argv[3:] or missing
    with Pool() as pool:
        for name, drawings in zip(names, pool.map(draw, names, chunksize=4), strict=True):
            for file, fields in drawings.items():
                kept[file][name] = fields
    for file, (_, about) in FILES.items():
        head = f"# Drawn by tools/pictures/make.py, under the SIL Open Font License: {about}.\n"
        lines = ["|".join([name, *kept[file][name]]) for name in USES if file in files_of(name)]
        (DATA / f"{file}.txt").write_text(head + "\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
