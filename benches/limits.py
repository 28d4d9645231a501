"""Builds a book at each limit and just past it, with a cap on time and memory.

Usage: python benches/limits.py [COMMAND]
At a limit the book must be built whole. Past it, an error or a warning must name the limit.
The older limits of sizes and files are tried in tests/suite/limits.rs.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from compare import COMMAND, ROOT

MAX_CPU_SECONDS = 240
MAX_BYTES = 2 << 30
CONSONANTS = "bdhlmrvw"
GREEK_AND_CYRILLIC = "αβγδεζηθικλμνξοπρστυφχψω" + "бгджзилпфцчшщыэюя" + "abcdefghijklmnopqrstuvwxyz"
ANIMALS = "cat dog hen owl fox bee ant elk yak emu eel ape bat cod pig ram rat cow gnu jay koi"
PICTURES = [path.read_text() for path in sorted((ROOT / "templates" / "icons").glob("*.svg"))]
LARGE_PAGE = '\n[page]\nsize = "a2"'


class Case(NamedTuple):
    """A section's keys and the tables after them, with the text of the file `a.csv`."""

    keys: str
    file: str = ""


class Limit(NamedTuple):
    name: str
    size: int
    case: Callable[[int], Case]
    may_not_fit: bool = False
    """Whether the limit only bounds a search, which may end in a clear refusal."""


class Outcome(NamedTuple):
    is_built: bool
    messages: str
    seconds: float
    mebibytes: float


def word(number: int) -> str:
    """Returns one of 32,768 different words that are neither real nor rude."""
    return "".join(CONSONANTS[number // 8**place % 8] for place in range(5))


def rows(count: int, row: Callable[[int], str]) -> str:
    return "".join(row(number) + "\n" for number in range(count))


def prose(length: int) -> str:
    return ("the horse ran home and had a meal " * 30)[: length - 1] + "s"


def alphabet(count: int) -> str:
    """Returns words of four letters that have so many different ones."""
    letters = GREEK_AND_CYRILLIC[-count:]
    return " ".join(letters[start : start + 4] for start in range(0, count, 4))


def listed(count: int, item: Callable[[int], object]) -> str:
    return json.dumps([item(number) for number in range(count)], ensure_ascii=False)


def cryptogram(text: str, keys: str = "") -> Case:
    return Case(f'kind = "cryptogram"\nkey = true\ntexts = "{text}"\n{keys}{LARGE_PAGE}')


def many_texts(count: int) -> Case:
    keys = 'kind = "cryptogram"\nkey = true\nper_page = 4\ntexts.file = "a.csv"'
    return Case(keys, rows(count, lambda n: f"The old {word(n)} is at home today."))


def many_notes(count: int) -> Case:
    keys = 'size = 9\ncount = 20000\nper_page = 4\nnote.file = "a.csv"'
    return Case(keys, rows(count, lambda n: f"The old {word(n)} is at home today."))


def own_pictures(kind: str) -> Callable[[int], Case]:
    key = "pictures" if kind == "look-and-find" else "picture"
    return lambda size: Case(
        f'kind = "{kind}"\ncount = 40\n{key} = {listed(size, "{}.svg".format)}'
    )


def pairs(kind: str) -> Callable[[int], Case]:
    keys = f'kind = "{kind}"\nwords.file = "a.csv"{LARGE_PAGE}'
    return lambda count: Case(keys, "Word,Clue\n" + rows(count, lambda n: f"{word(n)},Thing {n}"))


def own_answers(count: int) -> Case:
    keys = 'kind = "crossword"\nstyle = "british"\nsize = 15\nwords.file = "a.csv"'
    animals = ANIMALS.split()[:count]
    return Case(keys, "Word,Clue\n" + rows(count, lambda n: f"{animals[n]},Creature {n}"))


def large_bank(count: int) -> Case:
    real = (ROOT / "templates" / "clues" / "words.txt").read_text().splitlines()
    words = [line.split("|")[0] for line in real if "|1|" in line]
    return Case(
        'kind = "codeword"\ncount = 1\nbank.file = "a.csv"',
        rows(count, lambda n: words[n % len(words)]),
    )


def easier_pupils(count: int) -> Case:
    names = listed(count, lambda n: f"Ada {word(n % 2000)}")
    sheet = f'[worksheet]\nroster = "a.csv"\neasier_for = {names}'
    return Case(f"count = 1\n{sheet}", "Name\n" + rows(2000, lambda n: f"Ada {word(n)}"))


def term(count: int) -> Case:
    sections = '[[section]]\nkind = "scramble"\n' * count
    sheet = f'[worksheet]\nwords.file = "a.csv"\nactivities = {count}'
    weeks = rows(200, lambda n: f"{n // 5 + 1},{ANIMALS.split()[n % 21]}s")
    return Case(f'kind = "wordsearch"\n{sections}{sheet}', "Week,Word\n" + weeks)


LIMITS = [
    Limit("texts of cryptograms", 20_000, many_texts),
    Limit("characters in a text", 400, lambda size: cryptogram(prose(size))),
    Limit("letters in a text's word", 30, lambda size: cryptogram((CONSONANTS * 4)[:size])),
    Limit("different letters in a code", 44, lambda size: cryptogram(alphabet(size))),
    Limit(
        "different letters in a code of pictures",
        32,
        lambda size: cryptogram(alphabet(size), 'symbols = "pictures"'),
    ),
    Limit("notes", 20_000, many_notes),
    Limit("characters in a note", 600, lambda size: Case(f'count = 1\nnote = "{prose(size)}"')),
    Limit("own pictures to colour", 300, own_pictures("colouring")),
    Limit("own pictures to find", 300, own_pictures("look-and-find")),
    Limit("own pictures for nonograms", 300, own_pictures("nonogram")),
    Limit("dots", 100, lambda size: Case(f'kind = "dot-to-dot"\ndots = {size}')),
    Limit("pairs to match", 26, pairs("match")),
    Limit("calls in a game", 100, pairs("bingo")),
    Limit("cards in a game", 500, lambda size: Case(f'kind = "bingo"\ncards = {size}')),
    Limit("own words in a British grid", 20, own_answers, may_not_fit=True),
    Limit("rows in a bank", 200_000, large_bank),
    Limit(
        "a crossword's side",
        15,
        lambda size: Case(f'kind = "crossword"\nstyle = "american"\nsize = {size}'),
    ),
    Limit("a codeword's side", 15, lambda size: Case(f'kind = "codeword"\nsize = {size}')),
    Limit("a nonogram's side", 30, lambda size: Case(f'kind = "nonogram"\nsize = {size}')),
    Limit("a kakuro's height", 17, lambda size: Case(f'kind = "kakuro"\nsize = "13x{size}"')),
    Limit("a calcudoku's side", 9, lambda size: Case(f'kind = "calcudoku"\nsize = {size}')),
    Limit(
        "questions on a route", 15, lambda size: Case(f"trail = {{ times = 7, forks = {size} }}")
    ),
    Limit(
        "words to leave out",
        5000,
        lambda size: Case(f'kind = "wordsearch"\nwithout = {listed(size, word)}'),
    ),
    Limit(
        "puzzles to skip",
        1000,
        lambda size: Case(f"size = 9\ncount = 2000\nskip = {listed(size, lambda n: n + 1)}"),
    ),
    Limit("pupils named for easier puzzles", 2000, easier_pupils),
    Limit("activities in a week", 50, term),
]


def cap() -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (MAX_CPU_SECONDS, MAX_CPU_SECONDS))
    resource.setrlimit(resource.RLIMIT_DATA, (MAX_BYTES, MAX_BYTES))


def attempt(command: Path, folder: Path, case: Case) -> Outcome:
    (folder / "book.toml").write_text(f"format = 2\n[book]\nseed = 1\n[[section]]\n{case.keys}\n")
    (folder / "a.csv").write_text(case.file)
    with tempfile.TemporaryFile("w+") as messages:
        began = time.perf_counter()
        process = subprocess.Popen(
            [command, "build", "book.toml"],
            cwd=folder,
            stdout=messages,
            stderr=messages,
            preexec_fn=cap,
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        messages.seek(0)
        return Outcome(status == 0, messages.read(), seconds, usage.ru_maxrss / 1024)


def names_limit(outcome: Outcome, size: int) -> bool:
    """Looks in the causes alone, since the quoted lines of the spec have numbers too."""
    lines = outcome.messages.replace(",", "").splitlines()
    return any(line.startswith(("error", "warning")) and f"{size}" in line for line in lines)


def main() -> None:
    command = Path(sys.argv[1]).resolve() if sys.argv[1:] else COMMAND
    if command == COMMAND:
        subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=ROOT, check=True)
    faults = []
    print("| limit | size | at it | memory | past it |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for number in range(301):
            (folder / f"{number}.svg").write_text(PICTURES[number % len(PICTURES)])
        for limit in LIMITS:
            at = attempt(command, folder, limit.case(limit.size))
            past = attempt(command, folder, limit.case(limit.size + 1))
            figures = f"{at.seconds:.2f} s | {at.mebibytes:.0f} MiB | {past.seconds:.2f} s"
            print(f"| {limit.name} | {limit.size:,} | {figures} |", flush=True)
            is_refused = limit.may_not_fit and "will not fit" in at.messages
            if not (at.is_built or is_refused) or "row-skipped" in at.messages:
                faults.append(f"{limit.name}, at the limit:\n{at.messages[:1000]}")
            if not names_limit(past, limit.size):
                faults.append(f"{limit.name}, past the limit:\n{past.messages[:1000]}")
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
