"""Has the ipuz package read our crosswords, and compares what it reads with the book's report.

Usage: python check_ipuz.py PUZZLEBOOK
"""

import html
import json
import subprocess
import sys
import tempfile
import unicodedata
from pathlib import Path
from typing import Any

import ipuz

SPEC = """
format = 2
[book]
title = "Fish & <chips>"
seed = 1
[[section]]
kind = "crossword"
style = "american"
count = 3
hints = 4
[[section]]
kind = "crossword"
style = "british"
count = 1
words = [{ word = "ice cream", clue = "A cone's <b> & more" }]
[[section]]
kind = "crossword"
count = 3
"""
STEPS = {"Across": (0, 1), "Down": (1, 0)}


def entries(puzzle: dict[str, Any]) -> dict[tuple[int, str], str]:
    """Returns each clue by its number and the letters that follow that number in the grid."""
    letters, starts = {}, {}
    for row, cells in enumerate(puzzle["puzzle"]):
        for column, cell in enumerate(cells):
            starts[cell["cell"] if isinstance(cell, dict) else cell] = (row, column)
            if cell != puzzle["block"]:
                letters[row, column] = puzzle["solution"][row][column]
    found = {}
    for direction, (down, across) in STEPS.items():
        for number, clue in puzzle["clues"][direction]:
            (row, column), answer = starts[number], ""
            while (row, column) in letters:
                answer += letters[row, column]
                row, column = row + down, column + across
            found[number, answer] = html.unescape(clue)
    return found


def fault(text: str, words: list[dict[str, Any]]) -> str | None:
    try:
        found = entries(ipuz.read(text))
    except ipuz.IPUZException as error:
        return str(error)
    for word in words:
        answer = "".join(filter(str.isalpha, unicodedata.normalize("NFD", word["text"]))).upper()
        if not found.pop((word["number"], answer), "").startswith(word["clue"]):
            return f"{word['number']} {answer} lacks its clue"
    return f"stray clues: {found}" if found else None


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        spec = Path(name) / "book.toml"
        spec.write_text(SPEC)
        subprocess.run([sys.argv[1], "export", spec, "--format", "ipuz", "-o", name], check=True)
        report = subprocess.check_output([sys.argv[1], "build", spec, "--quiet", "--report", "-"])
        files = sorted(Path(name).glob("*.ipuz"))
        for file, puzzle in zip(files, json.loads(report)["puzzles"], strict=True):
            text = file.read_text()
            if found := fault(text, puzzle["words"]):
                sys.exit(f"{file.name}: {found}")
            # The reader must catch the first of these, and the comparison the second.
            for planted in (text.replace('"Down"', '"Up"'), text.replace('"E"', '"F"')):
                if planted != text and not fault(planted, puzzle["words"]):
                    sys.exit(f"{file.name}: a planted fault was not caught")
        print(f"{len(files)} ipuz files agree with the report")


if __name__ == "__main__":
    main()
