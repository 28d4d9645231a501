"""Fits the sudoku score to people's solving times, and says how well it ranks them.

Usage: python benches/sudoku_times.py TIMES.csv
The file has the columns puzzle, mean_seconds and se. docs/difficulty.md says where it comes from.
"""

import csv
import json
import math
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

ROOT = Path(__file__).resolve().parent.parent
FOLDS = 10
Numbers = NDArray[np.float64]


def ranks(values: Numbers) -> Numbers:
    """Ties share the mean of their ranks."""
    ordered = np.sort(values)
    first = np.searchsorted(ordered, values, "left")
    last = np.searchsorted(ordered, values, "right")
    return np.array((first + last) / 2)


def spearman(one: Numbers, other: Numbers) -> float:
    return float(np.corrcoef(ranks(one), ranks(other))[0, 1])


def graded(times: Path) -> list[tuple[float, list[float]]]:
    """Each puzzle's score, and the figures that the score is made of."""
    with tempfile.TemporaryDirectory() as name:
        spec = Path(name, "times.toml")
        Path(name, "times.csv").write_bytes(times.read_bytes())
        spec.write_text('[[section]]\nkind = "sudoku"\ngiven = { file = "times.csv" }\n')
        command = ["cargo", "run", "--release", "--quiet", "--", "build", str(spec)]
        output = subprocess.check_output([*command, "--quiet", "--report", "-"], cwd=ROOT)
    found = []
    for puzzle in json.loads(output)["puzzles"]:
        givens = sum(digit > 0 for row in puzzle["givens"] for digit in row)
        figures = [1, math.log(puzzle["rating"]), math.log(1 + puzzle["open_moves"]), givens]
        found.append((puzzle["difficulty"], figures))
    return found


def main(times: Path) -> None:
    with times.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    seconds = np.log([float(row["mean_seconds"]) for row in rows])
    scores, figures = (np.array(column) for column in zip(*graded(times), strict=True))

    predicted = np.zeros(len(rows))
    folds = np.random.default_rng(1).permutation(len(rows)) % FOLDS
    for fold in range(FOLDS):
        fit = np.linalg.lstsq(figures[folds != fold], seconds[folds != fold])[0]
        predicted[folds == fold] = figures[folds == fold] @ fit

    print("coefficients:", np.linalg.lstsq(figures, seconds)[0].round(3))
    print(f"| Measure | Rank correlation with {len(rows):,} times |\n|---|---|")
    for name, measure in [
        (f"the score, cross-validated in {FOLDS} folds", predicted),
        ("the score as it is built in", scores),
        ("Sudoku Explainer's rating", np.array([float(row["se"]) for row in rows])),
        ("the count of empty cells", -figures[:, 3]),
    ]:
        print(f"| {name} | {spearman(measure, seconds):.2f} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
