"""Runs puzzlebook beside its peers, as whole processes in one run, and prints the ratios.

Usage: python benches/compare.py [--all]
docs/speed.md says what to install first. `--all` adds the very large books.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
COMMAND = ROOT / "target" / "release" / "puzzlebook"
REFERENCE = (ROOT / "benches" / "reference.toml").read_text()
# The peer's own dependencies clash with the baseline's.
PEER = ROOT / "target" / "peer" / "bin" / "python"
SOLO = "/usr/games/sgt-solo"
POSTER = '[book]\nseed = 1\n[page]\nsize = "100x100in"\n[[section]]\nsize = "1000x1000"\ncount = '
WIDE_PAGE = '[book]\nseed = 1\n[page]\nsize = "14x17in"\n'
CLASS = '[book]\nseed = 1\n[worksheet]\nroster = "class.csv"\n[[section]]\ncount = 3\n'
# Each kind's keys, with first and last sizes that give it about as many cells as the square.
KINDS = {
    "square": ("", '"20x20"', '"60x60"'),
    "hex": ('grid = "hex"', '"20x20"', '"60x60"'),
    "triangle": ('grid = "triangle"', '"28x14"', '"84x43"'),
    "circle": ('grid = "circle"', "24", "72"),
    "octagon": ('grid = "octagon"', '"15x14"', '"43x43"'),
    "organic": ('grid = "organic"', '"20x20"', '"60x60"'),
    "weave": ('grid = "weave"', '"19x19"', '"56x56"'),
    "heart": ('shape = "heart"', "25", "74"),
    "cat on hex": ('shape = "cat"\ngrid = "hex"', "22", "66"),
    "star on circle": ('shape = "star"\ngrid = "circle"', "32", "96"),
    "pumpkin on organic": ('shape = "pumpkin"\ngrid = "organic"', "26", "78"),
    "text": ('shape = { text = "MAZE" }', "48", "144"),
    "text on circle": ('shape = { text = "MAZE" }\ngrid = "circle"', "52", "154"),
    "SVG file": ('shape = "heart.svg"', "25", "74"),
}
LEVELS = 'level = { from = "beginner", to = "expert" }'
WORD_SEARCHES = '[book]\nseed = 1\n[[section]]\nkind = "wordsearch"\ncount = 100\n'
MESSAGE = 'message = "Well done to you all"'
SUMS = 'trail = { sums = ["+", "-"] }'


class Run(NamedTuple):
    """One process's time, peak memory and output."""

    seconds: float
    mebibytes: float
    size: int


def run(command: list[str | Path], output: Path) -> Run:
    # A child inherits its parent's peak memory, so this script must stay small.
    with tempfile.TemporaryFile("w+") as messages:
        began = time.perf_counter()
        process = subprocess.Popen(command, stderr=messages)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        if status != 0:
            messages.seek(0)
            sys.exit(f"failed: {command}\n{messages.read()}")
    kibibytes = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
    return Run(seconds, kibibytes / 1024, output.stat().st_size)


def median(runs: list[Run]) -> Run:
    seconds = statistics.median(one.seconds for one in runs)
    return Run(seconds, max(one.mebibytes for one in runs), runs[0].size)


def build(folder: Path, spec: str, times: int, *more: str | Path) -> list[Run]:
    (folder / "book.toml").write_text(spec)
    command: list[str | Path] = [COMMAND, "build", folder / "book.toml", "--quiet", *more]
    return [run(command, folder / "book.pdf") for _ in range(times)]


def show(name: str, result: Run, note: str = "") -> None:
    figures = f"{result.seconds:.3f} s | {result.mebibytes:.0f} MiB | {result.size / 1000:,.0f} KB"
    print(f"| {name} | {figures} | {note} |", flush=True)


def compare_books(folder: Path) -> None:
    script: list[str | Path] = [sys.executable, ROOT / "benches" / "baseline.py", folder / "b.pdf"]
    theirs, ours, tens = [], [], []
    for _ in range(5):
        theirs.append(run(script, folder / "b.pdf"))
        ours += build(folder, REFERENCE, 5)
        tens += build(folder, REFERENCE.replace("count = 100", "count = 1000"), 1)
    base, own, ten = median(theirs), median(ours), median(tens)
    print("| job | time | memory | file | ratio |\n|---|---|---|---|---|")
    show("baseline.py", base)
    speed, size = base.seconds / own.seconds, own.size / base.size
    show("reference", own, f"{speed:.0f} times the baseline's speed, {size:.2f} of its size")
    show("ten times that", ten, f"{ten.seconds / own.seconds:.1f} times the reference's time")
    names = "".join(f"Pupil {number}\n" for number in range(30))
    (folder / "class.csv").write_text("Name\n" + names)
    pupils = median(build(folder, CLASS, 9))
    show("30 pupils, 3 mazes each", pupils, f"{pupils.seconds / base.seconds:.3f} of the baseline")
    sums = median(build(folder, CLASS + SUMS, 9))
    show("30 pupils, with sums", sums, f"{sums.seconds / base.seconds:.3f} of the baseline")
    levels = median(build(folder, f"[book]\nseed = 1\n[[section]]\ncount = 100\n{LEVELS}", 9))
    show("100 mazes by level", levels, f"{levels.seconds / own.seconds:.1f} times the reference")
    if "--all" in sys.argv:
        show("10,000 mazes", build(folder, REFERENCE.replace("count = 100", "count = 10000"), 1)[0])
        show("one 1000x1000 maze", build(folder, POSTER + "1", 1)[0])
        most = REFERENCE.replace("count = 100", "count = 20000").replace("60x78", "62x80")
        show("20,000 mazes, near the limit of cells", build(folder, most, 1)[0])
        show("forty 1000x1000 mazes, at that limit", build(folder, POSTER + "40", 1)[0])


def compare_kinds(folder: Path) -> None:
    (folder / "heart.svg").write_text((ROOT / "templates" / "shapes" / "heart.svg").read_text())
    print("\n| 100 growing mazes | cells | time | per cell, against square |\n|---|---|---|---|")
    square = 0.0
    for name, (keys, first, last) in KINDS.items():
        size = f"size = {{ from = {first}, to = {last} }}"
        spec = f"{WIDE_PAGE}[[section]]\ncount = 100\n{size}\n{keys}\n"
        build(folder, spec, 1, "--report", folder / "report.json")
        lines = (folder / "report.json").read_text().splitlines()
        cells = sum(int(line.split()[1].strip(",")) for line in lines if '"cells"' in line)
        seconds = median(build(folder, spec, 7)).seconds
        square = square or seconds / cells
        print(f"| {name} | {cells:,} | {seconds:.3f} s | {seconds / cells / square:.1f} |")


def compare_peers(folder: Path) -> None:
    benches = ROOT / "benches"
    output = folder / "peer.pdf"
    solo = " && ".join(f"{SOLO} --generate 100 '3x3d{level}#1'" for level in "tbiae")
    searches: list[str | Path] = [PEER, benches / "wordsearch_peer.py", output]
    # Each peer, with its command and the specs that do its job.
    peers: list[tuple[str, list[str | Path], list[str]]] = [
        ("word-search-generator", searches, ["wordsearch.toml", "topics.toml"]),
        ("Solo, text only", ["sh", "-c", f"({solo}) > {output}"], ["sudoku.toml"]),
    ]
    print("\n| job | time | memory | file | ratio |\n|---|---|---|---|---|")
    for name, command, specs in peers:
        theirs: list[Run] = []
        ours: dict[str, list[Run]] = {spec: [] for spec in specs}
        for _ in range(3):
            theirs.append(run(command, output))
            for spec in specs:
                own: list[str | Path] = [COMMAND, "build", benches / spec, "--quiet", "-o"]
                ours[spec] += [
                    run([*own, folder / "own.pdf"], folder / "own.pdf") for _ in range(3)
                ]
        show(name, median(theirs))
        for spec, runs in ours.items():
            speed = median(theirs).seconds / median(runs).seconds
            show(spec, median(runs), f"{speed:.0f} times its speed")


def compare_message(folder: Path) -> None:
    print("\n| 100 word searches | plain | with a message | ratio |\n|---|---|---|---|")
    for spec_format in (1, 2):
        spec = f"format = {spec_format}\n{WORD_SEARCHES}"
        plain, hidden = [], []
        for _ in range(3):
            plain += build(folder, spec, 5)
            hidden += build(folder, spec + MESSAGE, 5)
        without, with_message = median(plain).seconds, median(hidden).seconds
        ratio = with_message / without
        print(f"| format {spec_format} | {without:.3f} s | {with_message:.3f} s | {ratio:.1f} |")


def main() -> None:
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as name:
        compare_books(Path(name))
        compare_peers(Path(name))
        compare_message(Path(name))
        compare_kinds(Path(name))
    if "--all" in sys.argv:
        subprocess.run(["cargo", "--quiet", "study"], cwd=ROOT, check=True)


if __name__ == "__main__":
    main()
