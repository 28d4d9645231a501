"""Times books of newspaper crosswords and codewords beside ingrid_core, in one run.

Usage: python benches/crosswords.py
docs/speed.md says what to install first.
"""

import itertools
import json
import os
import re
import subprocess
import tempfile
import unicodedata
from pathlib import Path

from compare import ROOT, build, median

PEER = ROOT / "target" / "peer-ingrid" / "bin" / "ingrid_core"
PROGRESS = ROOT / "target" / "release" / "examples" / "progress"
# A grid that the peer has not filled after this many seconds counts as filled then.
MAX_PEER_SECONDS = 2
UNITS = {"s": 1, "ms": 1e-3, "µs": 1e-6}
# Each book's keys, and the files of the bank that it draws on.
BOOKS = {
    "British 13x13": ('kind = "crossword"\nstyle = "british"\nsize = 13', "words names"),
    "British 15x15": ('kind = "crossword"\nstyle = "british"\nsize = 15', "words names"),
    "American 11x11": ('kind = "crossword"\nstyle = "american"\nsize = 11', "words names glue"),
    "American 15x15": ('kind = "crossword"\nstyle = "american"\nsize = 15', "words names glue"),
    "codewords 13x13": ('kind = "codeword"\nsize = 13', "words"),
}


def spec(keys: str, count: int) -> str:
    return f"format = 2\n[book]\nseed = 1\n[[section]]\n{keys}\ncount = {count}\n"


def word_list(files: str) -> str:
    """Returns the American answers of our bank, as the peer reads them."""
    words = []
    for file in files.split():
        for line in (ROOT / "templates" / "clues" / f"{file}.txt").read_text().splitlines():
            if "|" in line and not line.endswith("{GB}"):
                answer = unicodedata.normalize("NFD", line.split("|")[0].lower())
                words.append(re.sub("[^a-z]", "", answer) + ";50\n")
    return "".join(words)


def peer_seconds(folder: Path, rows: list[list[str]]) -> float:
    """Returns the peer's own figure for one fill, which leaves out starting and reading words."""
    lines = ("".join("." if cell else "#" for cell in row) for row in rows)
    (folder / "grid.txt").write_text("\n".join(lines))
    command: list[str | Path] = [PEER, "--time", "--wordlist", "words.txt", "grid.txt"]
    try:
        done = subprocess.run(
            command, cwd=folder, capture_output=True, text=True, timeout=MAX_PEER_SECONDS + 0.2
        )
    except subprocess.TimeoutExpired:
        return MAX_PEER_SECONDS
    found = re.search(r"([\d.]+)(\w+) finding fill", done.stderr)
    if not found:
        raise SystemExit(f"the peer failed: {done.stderr}")
    return min(MAX_PEER_SECONDS, float(found[1]) * UNITS[found[2]])


def slowest_puzzle(folder: Path) -> float:
    """On one thread, a puzzle's time is the gap between two reports of progress."""
    alone = os.environ | {"RAYON_NUM_THREADS": "1"}
    said = subprocess.check_output([PROGRESS, folder / "book.toml"], env=alone, text=True)
    times = [0.0] + [float(line.split()[0]) for line in said.splitlines()]
    return max(later - earlier for earlier, later in itertools.pairwise(times))


def compare(folder: Path, name: str, keys: str, files: str) -> None:
    build(folder, spec(keys, 100), 1, "--report", folder / "report.json")
    grids = [one["rows"] for one in json.loads((folder / "report.json").read_text())["puzzles"]]
    (folder / "words.txt").write_text(word_list(files))
    fills = [peer_seconds(folder, rows) for rows in grids]
    ours = median(build(folder, spec(keys, 100), 5)).seconds
    theirs = f"{sum(fills):.2f} s | {fills.count(MAX_PEER_SECONDS)} | {sum(fills) / ours:.1f}"
    many = build(folder, spec(keys, 1000), 1)[0]
    large = f"{many.seconds:.1f} s | {many.mebibytes:.0f} MiB | {slowest_puzzle(folder):.2f} s"
    print(f"| {name} | {ours:.2f} s | {theirs} | {large} |", flush=True)


def main() -> None:
    targets = ["--bins", "--example", "progress"]
    subprocess.run(["cargo", "build", "--release", "--quiet", *targets], cwd=ROOT, check=True)
    print("| book | 100 | the peer | unfilled | ratio | 1,000 | memory | slowest of those |")
    print("|---" * 8 + "|")
    with tempfile.TemporaryDirectory() as folder:
        for name, (keys, files) in BOOKS.items():
            compare(Path(folder), name, keys, files)


if __name__ == "__main__":
    main()
