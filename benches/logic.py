"""Times calcudoku beside Simon Tatham's Keen, and the slowest logic puzzles.

Usage: python benches/logic.py
docs/speed.md says what to install first.
"""

import subprocess
import tempfile
from pathlib import Path

from compare import ROOT, build, median, run

HEAD = "format = 2\n[book]\nseed = 1\n[[section]]\n"
# Keen's name for a size and a level, and ours.
KEEN_JOBS = [
    ("6de", 6, "easy"),
    ("6dn", 6, "medium"),
    ("6dh", 6, "hard"),
    ("9dn", 9, "medium"),
    ("9dh", 9, "hard"),
]


def compare_keen(folder: Path) -> None:
    print("| 100 calcudoku | Keen, text only | ours, with the PDF | ratio |\n|---|---|---|---|")
    for name, size, level in KEEN_JOBS:
        command = f"/usr/games/sgt-keen --generate 100 '{name}#1' > {folder}/keen.txt"
        keen = median([run(["sh", "-c", command], folder / "keen.txt") for _ in range(3)])
        spec = f'{HEAD}kind = "calcudoku"\ncount = 100\nsize = {size}\nlevel = "{level}"'
        ours = median(build(folder, spec, 15))
        times = f"{keen.seconds:.3f} s | {ours.seconds:.3f} s"
        print(
            f"| {size}x{size} {level} | {times} | {keen.seconds / ours.seconds:.1f} |", flush=True
        )


def slowest_puzzles(folder: Path) -> None:
    print("\n| one puzzle and its PDF, on 200 seeds | median | slowest |\n|---|---|---|")
    for kind, size in [("calcudoku", "9x9"), ("nonogram", "30x30"), ("kakuro", "13x17")]:
        spec = f'{HEAD}kind = "{kind}"\ncount = 1\nsize = "{size}"\nlevel = "expert"'
        seeds = (spec.replace("seed = 1", f"seed = {seed}") for seed in range(200))
        runs = [build(folder, seeded, 1)[0] for seeded in seeds]
        slowest = max(one.seconds for one in runs)
        print(f"| expert {kind}, {size} | {median(runs).seconds:.2f} s | {slowest:.2f} s |")


def main() -> None:
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as folder:
        compare_keen(Path(folder))
        slowest_puzzles(Path(folder))


if __name__ == "__main__":
    main()
