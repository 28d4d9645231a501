"""Checks the spelling of every built-in topic and clue against Debian's dictionaries.

Usage: check_spelling.py [EDITION ...], such as `en-GB` or `de`. Without any, it checks them all.
`tests/spelling/LANGUAGE.txt` lists the names and phrases that the dictionaries lack.
"""

import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOKEN = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")
MARK = re.compile(r" \{[^}]*\}")


@dataclass(frozen=True)
class Edition:
    language: str
    word_list: str
    hunspell: str
    # A mistake that the check must catch. For English it is the other region's spelling.
    planted: str
    # Lines with this mark are for the other region.
    skipped: str = "{GB}"


EDITIONS = {
    "en-US": Edition("en", "american-english-huge", "en_US", "neighbourhood"),
    "en-GB": Edition("en", "british-english-huge", "en_GB", "neighborhood", "{US}"),
    "de": Edition("de", "ngerman", "de_DE_frami", "Fahrat"),
    "es": Edition("es", "spanish", "es_ES,es_MX", "cavallo"),
    "fr": Edition("fr", "french", "fr_FR", "chapau"),
    "it": Edition("it", "italian", "it_IT", "aqua"),
    "nl": Edition("nl", "dutch", "nl", "fietz"),
    "pt": Edition("pt", "brazilian", "pt_BR", "caxorro"),
}


def tokens(edition: Edition) -> dict[str, str]:
    """Returns each word of the titles, words and clues, with a place where it stands."""
    places: dict[str, str] = {}
    for path in sorted((ROOT / "templates/topics" / edition.language).glob("*/*.txt")):
        is_skipped = False
        for number, line in enumerate(path.read_text().splitlines(), 1):
            if line.startswith("["):
                is_skipped = edition.skipped in line
                is_retitled = f"{line}\ntitle: " in path.read_text()
                line = "" if is_retitled and edition.skipped == "{US}" else line.partition("]")[2]
            if is_skipped or line.startswith("#") or edition.skipped in line:
                continue
            text = MARK.sub("", line.removeprefix("title: ")).replace("\u2019", "'")
            for token in TOKEN.findall(text):
                places.setdefault(token, f"{path.relative_to(ROOT)}:{number}")
    return places


def bank_tokens(edition: Edition) -> dict[str, str]:
    """Returns the same for the crosswords' clues, without the words that have capitals."""
    places: dict[str, str] = {}
    for path in sorted((ROOT / "templates/clues").glob("*.txt")):
        for number, line in enumerate(path.read_text().splitlines(), 1):
            if edition.skipped in line:
                continue
            clues = " ".join(MARK.sub("", line).replace("\u2019", "'").split("|")[2:])
            for token in filter(str.islower, TOKEN.findall(clues)):
                places.setdefault(token, f"{path.relative_to(ROOT)}:{number}")
    return places


def unknown(words: list[str], edition: Edition) -> list[str]:
    """Returns the words that neither the word list nor Hunspell knows, whole or by their parts."""
    listed = set((Path("/usr/share/dict") / edition.word_list).read_text(errors="replace").split())

    def is_listed(word: str) -> bool:
        return word in listed or word.lower() in listed

    def refused(candidates: list[str]) -> set[str]:
        command = ["hunspell", "-i", "utf-8", "-d", edition.hunspell, "-L"]
        text = "\n".join(word for word in candidates if not is_listed(word)) + "\n"
        result = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
        return set(result.stdout.split())

    doubtful = {word: re.split("-", word.removesuffix("'s")) for word in refused(words)}
    wrong_parts = refused([part for parts in doubtful.values() for part in parts])
    return sorted(word for word, parts in doubtful.items() if wrong_parts.intersection(parts))


def exceptions(language: str) -> set[str]:
    lines = (ROOT / "tests/spelling" / f"{language}.txt").read_text().splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def check(name: str) -> list[str]:
    edition = EDITIONS[name]
    places = tokens(edition)
    if edition.language == "en":
        places |= bank_tokens(edition)
    wrong = unknown([*places, edition.planted], edition)
    if edition.planted not in wrong:
        return [f"{name}: the planted mistake {edition.planted} was not caught"]
    allowed = exceptions(edition.language)
    print(f"{name}: {len(places)} words, {len(allowed.intersection(wrong))} of them exceptions")
    faults = [word for word in wrong if word in places and word not in allowed]
    return [f"{places[word]}: {name} dictionaries lack {word}" for word in faults]


def main() -> int:
    faults = [fault for name in sys.argv[1:] or EDITIONS for fault in check(name)]
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
