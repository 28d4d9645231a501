"""Finds the centre lines of a picture's ink, with its solid parts hollowed out."""

from collections import defaultdict
from itertools import combinations

import numpy as np
from curves import Points, lengths, resampled, unit
from numpy.typing import NDArray
from scipy import ndimage
from skan import Skeleton
from skimage import measure, morphology

Mask = NDArray[np.bool_]
# A filled circle: x, y and radius.
Spot = tuple[float, float, float]

# A picture's longer side has 1000 units, and is traced with a pixel for each.
PEN = 20
# Ink that holds a circle of this radius is solid, and keeps only a rim.
SOLID_RADIUS = 1.12 * PEN
RIM = 0.45 * PEN
# The radii of the lone blobs that stay black, and the most that is left of one.
MAX_SPECK = 1.2 * PEN
MIN_EYE = 1.4 * PEN
MAX_EYE = 3.2 * PEN
MAX_SPOT = 1.05 * PEN
MIN_SPUR = 1.1 * PEN
# A skeleton bends within this many samples of a junction.
BENT_SAMPLES = 6
# Two lines run on through a junction if their cosine there is below this.
STRAIGHT_ON = -0.72


def depth(mask: Mask) -> Points:
    return np.asarray(ndimage.distance_transform_edt(mask))


def grown(mask: Mask, by: float) -> Mask:
    return depth(~mask) <= by if mask.any() else mask


def take_spots(ink: Mask, has_eyes: bool) -> list[Spot]:
    """Takes specks out of the ink, and eyes, which are the smallest round blobs above those."""
    blobs = [
        blob
        for blob in measure.regionprops(measure.label(ink))
        if blob.solidity > 0.93 and blob.axis_minor_length > 0.6 * blob.axis_major_length
    ]
    radii = [blob.axis_major_length / 2 for blob in blobs]
    limit = MAX_SPECK
    if has_eyes:
        smallest = min((radius for radius in radii if radius > MIN_EYE), default=MAX_EYE)
        limit = min(1.1 * smallest, MAX_EYE)
    spots = []
    for blob, radius in zip(blobs, radii, strict=True):
        if radius <= limit:
            ink[blob.slice] &= ~blob.image
            spots.append((blob.centroid[1], blob.centroid[0], min(0.8 * radius, MAX_SPOT)))
    return spots


def hollowed(ink: Mask) -> Mask:
    deep = depth(ink)
    cores = measure.label(deep > 0.64 * PEN)
    solid = np.isin(cores, np.unique(cores[deep > SOLID_RADIUS]))
    return ink & ~(grown(solid, 0.3 * PEN) & (deep > RIM))


def skeleton_lines(ink: Mask) -> list[Points]:
    skeleton = Skeleton(morphology.skeletonize(ink, method="lee") > 0)
    paths = (skeleton.path_coordinates(index) for index in range(skeleton.n_paths))
    return [path[:, ::-1].astype(float) for path in paths]


def junctions(lines: list[Points]) -> dict[tuple[float, ...], list[tuple[int, int]]]:
    """Lists the lines that end at each point, each with 0 for its start or -1 for its end."""
    found = defaultdict(list)
    for index, line in enumerate(lines):
        for end in (0, -1):
            found[tuple(line[end])].append((index, end))
    return found


def leaving(line: Points, end: int) -> Points:
    return line if end == 0 else line[::-1]


def without_spurs(lines: list[Points]) -> list[Points]:
    meeting = junctions(lines)

    def is_spur(line: Points) -> bool:
        fewer, more = sorted(len(meeting[tuple(line[end])]) for end in (0, -1))
        return fewer == 1 and more > 2 and bool(lengths(line)[-1] < MIN_SPUR)

    return [line for line in lines if not is_spur(line)]


def joined(lines: list[Points]) -> list[Points]:
    """Joins the lines that meet two by two."""
    while True:
        pairs = (ends for ends in junctions(lines).values() if len(ends) == 2)
        pair = next((ends for ends in pairs if ends[0][0] != ends[1][0]), None)
        if pair is None:
            return lines
        first, second = (leaving(lines[index], end) for index, end in pair)
        others = [line for index, line in enumerate(lines) if index not in dict(pair)]
        lines = [*others, np.concatenate([first[::-1], second[1:]])]


def smoothed(line: Points) -> Points:
    line = resampled(line)
    pad = min(8, len(line) - 1)
    padded = np.pad(line, ((pad, pad), (0, 0)), mode="reflect", reflect_type="odd")
    smooth = ndimage.gaussian_filter1d(padded, 1.5, axis=0)[pad:-pad]
    smooth[[0, -1]] = line[[0, -1]]
    return np.asarray(smooth)


def straightened(lines: list[Points]) -> list[Points]:
    """Takes out the dent that a skeleton has where one line meets another."""
    for ends in junctions(lines).values():
        if len(ends) < 3:
            continue
        arms = [leaving(lines[index], end) for index, end in ends]
        cuts = [min(BENT_SAMPLES, (len(arm) - 1) // 3) for arm in arms]
        ways = [unit(arm[min(3 * BENT_SAMPLES, len(arm) - 1)] - arm[0]) for arm in arms]
        a, b = min(combinations(range(len(arms)), 2), key=lambda two: ways[two[0]] @ ways[two[1]])
        if ways[a] @ ways[b] > STRAIGHT_ON:
            continue
        middle = (arms[a][cuts[a]] + arms[b][cuts[b]]) / 2
        for arm, cut in zip(arms, cuts, strict=True):
            arm[: cut + 1] = np.linspace(middle, arm[cut].copy(), cut + 1)
    return lines


def centre_lines(ink: Mask, has_eyes: bool) -> tuple[list[Points], list[Spot]]:
    ink = ink.copy()
    spots = take_spots(ink, has_eyes)
    lines = joined(without_spurs(skeleton_lines(hollowed(ink))))
    return straightened([smoothed(line) for line in lines]), spots
