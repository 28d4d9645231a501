"""Times a class's week of activities beside the baseline, and picture puzzles.

Usage: python benches/activities.py
docs/speed.md says what to install first.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from compare import LEVELS, ROOT, build, median, run, show

HEAD = "format = 2\n[book]\nseed = 1\n"
CLASS = HEAD + '[worksheet]\nroster = "class.csv"\nwords = { file = "words.csv" }\n'
WEEKS = [
    ["match", "scramble", "cryptogram", "bingo", "missing-letters"],
    ["match", "wordsearch", "scramble", "missing-letters", "crossword"],
]
PICTURE_KINDS = ["dot-to-dot", "look-and-find", "colouring"]


def compare_weeks(folder: Path) -> None:
    (folder / "class.csv").write_text("Name\n" + "".join(f"Pupil {n}\n" for n in range(30)))
    shutil.copy(ROOT / "templates" / "books" / "words.csv", folder)
    script: list[str | Path] = [sys.executable, ROOT / "benches" / "baseline.py", folder / "b.pdf"]
    base = median([run(script, folder / "b.pdf") for _ in range(5)])
    print("| job | time | memory | file | ratio |\n|---|---|---|---|---|")
    show("baseline.py", base)
    for kinds in WEEKS:
        sections = "".join(f'[[section]]\nkind = "{kind}"\n' for kind in kinds)
        week = median(build(folder, CLASS + sections, 9))
        show(", ".join(kinds), week, f"{week.seconds / base.seconds:.2f} of the baseline")


def compare_pictures(folder: Path) -> None:
    reference = median(build(folder, (ROOT / "benches" / "reference.toml").read_text(), 9))
    print("\n| job | time | memory | file | ratio |\n|---|---|---|---|---|")
    show("reference", reference)
    for kind in PICTURE_KINDS:
        for name, levels in [("every level", LEVELS), ("expert", 'level = "expert"')]:
            spec = f'{HEAD}[[section]]\nkind = "{kind}"\ncount = 100\n{levels}'
            pages = median(build(folder, spec, 5))
            ratio = f"{pages.seconds / reference.seconds:.1f} times the reference"
            show(f"100 of {kind}, {name}", pages, ratio)


def main() -> None:
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as folder:
        compare_weeks(Path(folder))
        compare_pictures(Path(folder))


if __name__ == "__main__":
    main()
