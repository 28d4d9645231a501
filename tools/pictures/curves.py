"""Fits cubic curves to traced lines, and writes them as SVG path data in whole units."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]

# Lines are sampled this far apart, and a curve may stray this far from them.
STEP = 2.0
TOLERANCE = 1.6
# A corner turns by this many degrees within this many samples on each side.
CORNER_TURN = 48
CORNER_REACH = 6
TANGENT_REACH = 4
MIN_STRAIGHT = 65


def lengths(line: Points) -> Points:
    """Returns the distance along the line of each of its points."""
    return np.concatenate([[0.0], np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1))])


def resampled(line: Points) -> Points:
    along = lengths(line)
    wanted = np.linspace(0, along[-1], max(2, int(along[-1] / STEP) + 1))
    return np.stack([np.interp(wanted, along, line[:, axis]) for axis in (0, 1)], axis=1)


def unit(vector: Points) -> Points:
    return vector / max(float(np.linalg.norm(vector)), 1e-9)


def corners(line: Points) -> list[int]:
    turns = np.zeros(len(line))
    legs = line[CORNER_REACH:] - line[:-CORNER_REACH]
    bends = np.angle((legs[CORNER_REACH:] @ [1, 1j]) * (legs[:-CORNER_REACH] @ [1, -1j]), deg=True)
    turns[CORNER_REACH : CORNER_REACH + len(bends)] = np.abs(bends)
    found: list[int] = []
    for index in map(int, np.argsort(-turns, kind="stable")):
        if turns[index] < CORNER_TURN:
            break
        if all(abs(index - other) > CORNER_REACH for other in found):
            found.append(index)
    return sorted(found)


def one_curve(line: Points, start: Points, end: Points) -> tuple[Points, Points]:
    """Fits a curve with these tangents by Schneider's method. Returns it and each point's error."""
    along = lengths(line)
    t = (along / max(along[-1], 1e-9))[:, None]
    for _ in range(4):
        weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3]
        rest = line - (weights[0] + weights[1]) * line[0] - (weights[2] + weights[3]) * line[-1]
        terms = np.stack([(weights[1] * start).ravel(), (weights[2] * end).ravel()], axis=1)
        reach = np.linalg.lstsq(terms, rest.ravel(), rcond=None)[0]
        if reach.min() < 0.02 * along[-1] or reach.max() > along[-1]:
            reach[:] = along[-1] / 3
        curve = np.array([line[0], line[0] + reach[0] * start, line[-1] + reach[1] * end, line[-1]])
        miss = sum(weight * point for weight, point in zip(weights, curve, strict=True)) - line
        legs = np.diff(curve, axis=0)
        speed = 3 * ((1 - t) ** 2 * legs[0] + 2 * t * (1 - t) * legs[1] + t**2 * legs[2])
        step = (miss * speed).sum(axis=1) / ((speed**2).sum(axis=1) + 1e-9)
        t = np.clip(t - step[:, None], 0, 1)
    return curve, np.linalg.norm(miss, axis=1)


def smooth_curves(line: Points, start: Points, end: Points) -> list[Points]:
    curve, errors = one_curve(line, start, end)
    if errors.max() <= TOLERANCE or len(line) < 7:
        return [curve]
    worst = int(np.clip(errors.argmax(), 3, len(line) - 4))
    ahead = min(worst + TANGENT_REACH, len(line) - 1)
    tangent = unit(line[ahead] - line[max(worst - TANGENT_REACH, 0)])
    before = smooth_curves(line[: worst + 1], start, -tangent)
    return before + smooth_curves(line[worst:], tangent, end)


def is_straight(line: Points, tolerance: float) -> bool:
    chord = line[-1] - line[0]
    x, y = unit(chord)
    is_open = STEP * (len(line) - 1) < 1.1 * np.linalg.norm(chord)
    return bool(is_open and np.abs((line - line[0]) @ [y, -x]).max() <= tolerance)


def ends_of_straights(line: Points) -> list[int]:
    """Finds long straight runs, which a curve through their rounded corners would bow."""
    ends = []
    first = 0
    while first + MIN_STRAIGHT < len(line):
        last = first + MIN_STRAIGHT
        if not is_straight(line[first : last + 1], TOLERANCE / 2):
            first += 2
            continue
        while last + 1 < len(line) and is_straight(line[first : last + 2], 0.7 * TOLERANCE):
            last += 1
        ends += [first, last]
        first = last
    return ends


def fitted(line: Points) -> list[Points]:
    """Returns straight pieces of two points, and curves of four."""
    line = resampled(line)
    ends = [0, *corners(line), len(line) - 1]
    ends += [end for end in ends_of_straights(line) if min(abs(np.subtract(ends, end))) > 3]
    pieces = []
    for first, last in pairwise(sorted(set(ends))):
        part = line[first : last + 1]
        reach = min(TANGENT_REACH, len(part) - 1)
        start, end = unit(part[reach] - part[0]), unit(part[-1 - reach] - part[-1])
        is_line = is_straight(part, TOLERANCE)
        pieces += [part[[0, -1]]] if is_line else smooth_curves(part, start, end)
    return pieces


def numbers(points: Points) -> str:
    return " ".join(str(int(value)) for value in points.ravel()).replace(" -", "-")


def path_data(pieces: list[Points]) -> str:
    whole = [np.rint(piece) for piece in pieces]
    steps = (("l" if len(piece) == 2 else "c") + numbers(piece[1:] - piece[0]) for piece in whole)
    return "M" + numbers(whole[0][0]) + "".join(steps)
