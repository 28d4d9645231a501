"""Times clean builds of the last release and of this tree, and then the books that both can make.

Usage: python benches/release.py
"""

import os
import subprocess
import tempfile
import time
from pathlib import Path

from compare import LEVELS, REFERENCE, ROOT, SUMS, Run, median, run

RELEASE = "5ab6c76"
COMMANDS = ["test --no-run", "build --release"]
HUNDRED = "[book]\nseed = 1\n[[section]]\ncount = 100\n"
# Each book's spec, and how often it is timed.
BOOKS = {
    "the reference job": (REFERENCE, 100),
    "100 word searches": ((ROOT / "benches" / "wordsearch.toml").read_text(), 40),
    "500 sudoku": ((ROOT / "benches" / "sudoku.toml").read_text(), 10),
    "100 criss-crosses": (f'{HUNDRED}kind = "crossword"\n{LEVELS}', 10),
    "100 question mazes": (HUNDRED + SUMS, 20),
}


def compile_seconds(source: Path, command: str, target: Path) -> float:
    subprocess.run(["cargo", "fetch", "--quiet", "--locked"], cwd=source, check=True)
    settings = {**os.environ, "CARGO_TARGET_DIR": str(target)}
    began = time.perf_counter()
    subprocess.run(["cargo", *command.split(), "--quiet"], cwd=source, env=settings, check=True)
    return time.perf_counter() - began


def compare_compiling(released: Path, folder: Path) -> None:
    print(f"| clean build | {RELEASE} | this tree | ratio |\n|---|---|---|---|")
    for command in COMMANDS:
        then = compile_seconds(released, command, folder / "then")
        now = compile_seconds(ROOT, command, folder / "now")
        print(f"| `cargo {command}` | {then:.0f} s | {now:.0f} s | {now / then:.2f} |", flush=True)


def compare_books(folder: Path) -> None:
    (folder / "lists").symlink_to(ROOT / "benches" / "lists")
    print(f"\n| book | {RELEASE} | this tree | times as fast |\n|---|---|---|---|")
    for name, (spec, times) in BOOKS.items():
        (folder / "book.toml").write_text(spec)
        runs: dict[str, list[Run]] = {"then": [], "now": []}
        # In turn, since a shared machine's speed drifts.
        for _ in range(times):
            for version, results in runs.items():
                command = folder / version / "release" / "puzzlebook"
                arguments: list[str | Path] = [command, "build", folder / "book.toml", "--quiet"]
                results.append(run(arguments, folder / "book.pdf"))
        then, now = median(runs["then"]).seconds, median(runs["now"]).seconds
        print(f"| {name} | {then:.3f} s | {now:.3f} s | {then / now:.2f} |", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as released, tempfile.TemporaryDirectory() as folder:
        files = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", released], input=files, check=True)
        del files
        compare_compiling(Path(released), Path(folder))
        compare_books(Path(folder))


if __name__ == "__main__":
    main()
