"""Divides a line drawing into the outline that a child joins, and the details that are printed."""

import numpy as np
from curves import Points, lengths, resampled
from PIL import Image, ImageDraw
from scipy import ndimage
from scipy.spatial import KDTree
from skimage import measure
from strokes import Mask, depth, grown

# The outline is traced with pixels of this many units. The next three are in those pixels.
PIXEL = 2
# Gaps in the outer line up to twice this are closed.
GAP = 8
# Limbs and notches narrower than twice this have no room for dots, unless they are short tips.
NARROW = 11
MAX_TIP = 27
# A line this near to the outline is part of it.
ON_OUTLINE = 6
MIN_DETAIL = 22


def drawn(lines: list[Points], side: int) -> Mask:
    image = Image.new("1", (side, side))
    for line in lines:
        ImageDraw.Draw(image).line([tuple(point) for point in line], fill=1, width=1)
    return np.array(image)


def largest(mask: Mask) -> Mask:
    parts = measure.label(mask)
    return np.asarray(parts == np.bincount(parts[mask]).argmax()) if mask.any() else mask


def without_limbs(mask: Mask) -> Mask:
    body = largest(grown(largest(depth(mask) > NARROW), NARROW + 1) & mask)
    rest = measure.label(mask & ~body)
    too_long = np.unique(rest[depth(~body) > MAX_TIP])
    return largest(body | ((rest > 0) & ~np.isin(rest, too_long)))


def outline_of(lines: list[Points], side: int) -> Points:
    ink = drawn([line / PIXEL + 0.5 for line in lines], side // PIXEL)
    shut = ndimage.binary_fill_holes(ink)
    closed = depth(ndimage.binary_fill_holes(grown(ink, GAP))) > GAP
    # Closing gaps also blunts notches, so it counts only where it shuts in a real area.
    gained = closed & ~shut
    whole = shut | (grown(depth(gained) > 1.2 * GAP, 2.5 * GAP) & gained)
    # A lone line has no inside.
    body = without_limbs(grown(depth(ndimage.binary_fill_holes(whole)) > 1, 1))
    body = ndimage.binary_fill_holes(~without_limbs(~body))
    contours = measure.find_contours(ndimage.gaussian_filter(body.astype(float), 1), 0.6)
    return resampled(max(contours, key=len)[:, ::-1] * PIXEL)


def details_of(lines: list[Points], outline: Points) -> list[Points]:
    near = KDTree(outline)
    details = []
    for line in lines:
        distances = near.query(line)[0]
        for (run,) in ndimage.find_objects(ndimage.label(distances > ON_OUTLINE)[0]):
            part = line[max(run.start - 2, 0) : run.stop + 2]
            is_whole = len(part) == len(line) and distances.min() > ON_OUTLINE
            is_clear = lengths(part)[-1] >= MIN_DETAIL and distances[run].max() > 2.5 * ON_OUTLINE
            if is_whole or is_clear:
                details.append(part)
    return details
