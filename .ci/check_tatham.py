"""Has Simon Tatham's Keen and Pattern solve our calcudoku and nonograms from their clues alone.

Usage: python check_tatham.py PUZZLEBOOK
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

Puzzle = dict[str, Any]

LEVELS = 'level = { from = "beginner", to = "expert" }'
SECTIONS = [
    f'kind = "calcudoku"\ncount = 40\n{LEVELS}',
    f'kind = "calcudoku"\ncount = 10\n{LEVELS}\nsize = 6\noperations = "+"',
    'kind = "calcudoku"\ncount = 5\nsize = 3',
    f'kind = "nonogram"\ncount = 40\n{LEVELS}',
    'kind = "nonogram"\ncount = 10\nsize = "22x17"',
]
KEEN_SIGNS = {"+": "a", "=": "a", "-": "s", "x": "m", "/": "d"}
# A 3x3 grid whose cages are its rows, and two cells that may lie on either diagonal.
PLANTED = {"keen": "3:f_6,a6a6a6", "pattern": "2x2:1/1/1/1"}


def keen_id(puzzle: Puzzle) -> str:
    """Each wall is a letter that counts the open edges before it: first along rows, then columns."""
    size, cages = (
        len(puzzle["answer"]),
        sorted(puzzle["cages"], key=lambda cage: min(cage["cells"])),
    )
    cage_of = {tuple(cell): index for index, cage in enumerate(cages) for cell in cage["cells"]}
    edges = [(line, place) for line in range(size) for place in range(size - 1)]
    is_wall = [cage_of[row, at] != cage_of[row, at + 1] for row, at in edges]
    is_wall += [cage_of[at, column] != cage_of[at + 1, column] for column, at in edges]
    gaps = "".join("|" if wall else " " for wall in is_wall).split("|")
    walls = "".join("_abcdefghijklmnopqrstuvwxy"[len(gap)] for gap in gaps)
    clues = "".join(f"{KEEN_SIGNS[cage['operation']]}{cage['target']}" for cage in cages)
    return f"{size}:{walls},{clues}"


def pattern_id(puzzle: Puzzle) -> str:
    columns, rows = puzzle["column_clues"], puzzle["row_clues"]
    clues = "/".join(".".join(map(str, clue)) for clue in columns + rows)
    return f"{len(columns)}x{len(rows)}:{clues}"


def solved(game: str, game_id: str) -> str | None:
    """Returns the game's solution row by row, unless it finds none or several."""
    with tempfile.TemporaryDirectory() as folder:
        command = [f"/usr/games/sgt-{game}", "--save", f"{folder}/game", "--with-solutions"]
        if subprocess.run(command, input=game_id + "\n", text=True, capture_output=True).returncode:
            return None
        saved = next(Path(folder).iterdir()).read_text()
    move = re.search(r"^SOLVE *:\d+:S(\d+)", saved, re.MULTILINE)
    return move[1] if move else None


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        spec = Path(folder) / "book.toml"
        sections = "".join(f"[[section]]\n{keys}\n" for keys in SECTIONS)
        spec.write_text(f"format = 2\n[book]\nseed = 1\n{sections}")
        report = subprocess.check_output([sys.argv[1], "build", spec, "--quiet", "--report", "-"])
    puzzles = json.loads(report)["puzzles"]
    for puzzle in puzzles:
        is_keen = puzzle["kind"] == "calcudoku"
        game, game_id = ("keen", keen_id(puzzle)) if is_keen else ("pattern", pattern_id(puzzle))
        # Pattern passes clues that contradict each other, so its answer must be compared.
        if solved(game, game_id) != "".join(str(cell) for row in puzzle["answer"] for cell in row):
            sys.exit(f"{game} does not find the answer of puzzle {puzzle['number']}: {game_id}")
    for game, game_id in PLANTED.items():
        if solved(game, game_id):
            sys.exit(f"{game} did not catch a planted second solution")
    print(f"Keen and Pattern confirm {len(puzzles)} puzzles")


if __name__ == "__main__":
    main()
