"""Reads a picture's ink from the font or from a drawing, scaled to 1000 units."""

import io
import subprocess

import numpy as np
from curves import Points, fitted, path_data
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont
from PIL import Image
from skimage import measure
from strokes import Mask

SIDE = 1000
# Tracing needs this much paper around a picture.
MARGIN = 80
CANVAS = SIDE + 2 * MARGIN
GLYPH_BOX = "0 -2000 2600 2600"


def glyph_as_svg(font: TTFont, character: int) -> str:
    glyphs = font.getGlyphSet()
    pen = SVGPathPen(glyphs)
    glyphs[font.getBestCmap()[character]].draw(pen)
    return svg_of(GLYPH_BOX, f'<path transform="scale(1 -1)" d="{pen.getCommands()}"/>')


def svg_of(view: str, body: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{body}</svg>'


def rendered(svg: str, width: int) -> Points:
    """Returns how dark each pixel is, from 0 to 1."""
    command = ["rsvg-convert", "--background-color=white", f"--width={width}"]
    png = subprocess.run(command, input=svg.encode(), capture_output=True, check=True).stdout
    return 1 - np.array(Image.open(io.BytesIO(png)).convert("L"), dtype=float) / 255


def ink_of(svg: str) -> str:
    dark = np.pad(rendered(svg, CANVAS), 2)
    contours = [contour[:, ::-1] for contour in measure.find_contours(dark, 0.5)]
    points = np.concatenate(contours)
    scale = SIDE / np.ptp(points, axis=0).max()
    placed = [(contour - points.min(axis=0)) * scale for contour in contours if len(contour) > 12]
    return "".join(path_data(fitted(contour)) + "z" for contour in placed)


def mask_of(ink: str) -> Mask:
    view = f"{-MARGIN} {-MARGIN} {CANVAS} {CANVAS}"
    return rendered(svg_of(view, f'<path d="{ink}"/>'), CANVAS) > 0.5
