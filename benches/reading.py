"""Times lists of each kind at a tenth of their limits and at the limits, as whole processes.

Usage: python benches/reading.py
"""

import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from compare import ROOT, build, median
from openpyxl import Workbook

Rows = list[list[str]]
WORDS = 'kind = "wordsearch"\nwords_per_puzzle = 5\nwords = {{ file = "{}", lists = 1 }}'
ROSTER = 'size = 5\n[worksheet]\nonly = "Ada Reed"\nroster = "{}"'
LETTERS = "bdhlmrvw"


def word(number: int) -> str:
    return "s" + "".join(LETTERS[number // 8**place % 8] for place in range(6))


def bare(count: int) -> Rows:
    """Words come again, since a section may have only 20,000 different ones."""
    return [[word(number % (count // 10))] for number in range(count)]


def table(count: int) -> Rows:
    rows = [[str(number // 20), word(number), "A made-up word"] for number in range(count)]
    return [["Week", "Word", "Clue"], *rows]


def under_headings(count: int) -> Rows:
    return [[word(number) if number % 20 else f"Topic {word(number)}:"] for number in range(count)]


def one_list_each(count: int) -> Rows:
    return [[f"{word(row).title()}:", *map(word, range(row, row + 8))] for row in range(count)]


def pupils(count: int) -> Rows:
    teachers = [[word(number).title(), "Teacher"] for number in range(count)]
    return [["Name", "Role"], ["Ada Reed", "Student"], *teachers]


# Each job has its file, its keys, its rows and how many of those come near a limit.
JOBS: dict[str, tuple[str, str, Callable[[int], Rows], int]] = {
    "a word on each line": ("a.txt", WORDS, bare, 199_000),
    "weeks, words and clues": ("a.csv", WORDS, table, 130_000),
    "the same in a workbook": ("a.xlsx", WORDS, table, 100_000),
    "lists under headings": ("a.txt", WORDS, under_headings, 199_000),
    "a row for each list": ("a.csv", WORDS, one_list_each, 50_000),
    "a school's list with one pupil": ("a.csv", ROSTER, pupils, 199_000),
}


def save(rows: Rows, path: Path) -> None:
    if path.suffix != ".xlsx":
        path.write_text("".join(",".join(row) + "\n" for row in rows))
        return
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(path)


def main() -> None:
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=ROOT, check=True)
    print("| list | rows | a tenth | all | step |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder_name:
        folder = Path(folder_name)
        for name, (file, keys, rows, count) in JOBS.items():
            runs = []
            for size in (count // 10, count):
                save(rows(size), folder / file)
                spec = f"[book]\nseed = 1\n[[section]]\ncount = 1\n{keys.format(file)}"
                runs.append(median(build(folder, spec, 5)))
            small, large = runs
            times = f"{small.seconds:.3f} s | {large.seconds:.3f} s"
            step = large.seconds / small.seconds
            print(f"| {name} | {count:,} | {times} | {step:.1f} |")


if __name__ == "__main__":
    main()
