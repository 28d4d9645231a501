"""Times books of 100, 1,000 and 10,000 puzzles of every kind.

Usage: python benches/scaling.py [NAME ...]
With names, only the books whose names contain one of them are timed.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from compare import LEVELS, ROOT, SUMS, Run, build, median

HEAD = "format = 2\n[book]\nseed = 1\n[[section]]\n"
# A book that takes longer than this is timed only once.
SLOW_SECONDS = 20
BOOKS = {
    "mazes": LEVELS,
    "question mazes": SUMS,
    "word searches": f'kind = "wordsearch"\n{LEVELS}',
    "missing letters": f'kind = "missing-letters"\n{LEVELS}',
    "scrambles": f'kind = "scramble"\n{LEVELS}',
    "cryptograms": f'kind = "cryptogram"\n{LEVELS}',
    "codes of pictures": f'kind = "cryptogram"\nsymbols = "pictures"\n{LEVELS}',
    "matching words": f'kind = "match"\n{LEVELS}',
    "matching fractions": 'kind = "match"\nquestions = { sums = "+", numbers = "fractions" }',
    "bingo cards": f'kind = "bingo"\n{LEVELS}',
    "criss-crosses": f'kind = "crossword"\n{LEVELS}',
    "British crosswords": f'kind = "crossword"\nstyle = "british"\n{LEVELS}',
    "American crosswords": f'kind = "crossword"\nstyle = "american"\n{LEVELS}',
    "codewords": f'kind = "codeword"\n{LEVELS}',
    "sudoku": f'kind = "sudoku"\n{LEVELS}',
    # The library has too few small pictures for thousands of the easiest nonograms.
    "nonograms from medium": f'kind = "nonogram"\n{LEVELS.replace("beginner", "medium")}',
    "kakuro": f'kind = "kakuro"\n{LEVELS}',
    "calcudoku": f'kind = "calcudoku"\n{LEVELS}',
    "dot-to-dots": f'kind = "dot-to-dot"\n{LEVELS}',
    "look-and-finds": f'kind = "look-and-find"\n{LEVELS}',
    "colouring pages": f'kind = "colouring"\n{LEVELS}',
}


def time_book(folder: Path, keys: str) -> list[Run]:
    spec = f"{HEAD}{keys}\ncount = "
    hundreds: list[Run] = []
    thousands: list[Run] = []
    ten_thousands: list[Run] = []
    # In turn, since a shared machine's speed drifts.
    for _ in range(3):
        hundreds += build(folder, spec + "100", 3)
        thousands += build(folder, spec + "1000", 1)
        if not ten_thousands or ten_thousands[0].seconds < SLOW_SECONDS:
            ten_thousands += build(folder, spec + "10000", 1)
    return [median(hundreds), median(thousands), median(ten_thousands)]


def main() -> None:
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=ROOT, check=True)
    print("| book | 100 | 1,000 | 10,000 | each step | memory |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name, keys in BOOKS.items():
            if sys.argv[1:] and not any(wanted in name for wanted in sys.argv[1:]):
                continue
            small, middle, large = time_book(Path(folder), keys)
            times = " | ".join(f"{one.seconds:.2f} s" for one in (small, middle, large))
            steps = f"{middle.seconds / small.seconds:.1f}, {large.seconds / middle.seconds:.1f}"
            print(f"| {name} | {times} | {steps} | {large.mebibytes:.0f} MiB |", flush=True)


if __name__ == "__main__":
    main()
