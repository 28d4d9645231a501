"""Checks that the library's public face still has all that a release had.

Usage: check_api.py [--record FILE]

Each public item, field, variant and trait implementation (automatic ones too) becomes a line,
with its types and bounds, from rustdoc's JSON. Every line in `.ci/api/*.txt` must still be there.
That is stricter than semantic versioning: a looser bound counts as a change too.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
# What differs between builds or compilers, or is no part of a promise.
IGNORED_KEYS = {"id", "has_body", "is_c_variadic", "abi"}
UNSTABLE_TRAITS = {"Freeze", "UnsafeUnpin", "StructuralPartialEq"}


def spelled(node: Any) -> str:
    """A type, a signature or a list of bounds as short text."""
    if isinstance(node, list):
        return "[" + ", ".join(spelled(item) for item in node) + "]"
    if not isinstance(node, dict):
        return str(node)
    if "path" in node:
        return str(node["path"].split("::")[-1]) + (spelled(node["args"]) if node["args"] else "")
    if "sig" in node:
        # The names of arguments may change.
        inputs = [kind for _, kind in node["sig"]["inputs"]]
        node = {**node, "sig": {**node["sig"], "inputs": inputs}}
    parts = {key: spelled(value) for key, value in node.items() if key not in IGNORED_KEYS}
    kept = {key: text for key, text in parts.items() if text not in ("None", "False", "[]", "")}
    if len(node) == 1:
        return "".join(kept.values())
    return "(" + " ".join(f"{key}={text}" for key, text in kept.items()) + ")" if kept else ""


def members(index: dict[str, Any], item: dict[str, Any]) -> list[Any]:
    """The fields, variants and implementations of a type, or the fields of a variant."""
    inner = next(iter(item["inner"].values()))
    ids = inner.get("impls", []) + inner.get("variants", [])
    shape = inner.get("kind")
    if isinstance(shape, dict):
        fields = next(iter(shape.values()))
        ids += fields["fields"] if isinstance(fields, dict) else fields
    return [index[str(number)] for number in ids if number is not None]


def lines_of(index: dict[str, Any], item: dict[str, Any], owner: str) -> Iterator[str]:
    """The lines for an item and all that belongs to it."""
    sort, inner = next(iter(item["inner"].items()))
    name = f"{owner}::{item['name']}"
    if sort == "use":
        yield from lines_of(index, {**index[str(inner["id"])], "name": inner["name"]}, owner)
    elif sort == "impl" and inner["trait"] is None:
        for number in inner["items"]:
            yield from lines_of(index, index[str(number)], owner)
    elif sort == "impl":
        trait = spelled(inner["trait"])
        if not (inner["blanket_impl"] or inner["is_negative"] or trait in UNSTABLE_TRAITS):
            yield f"{owner} implements {trait}"
    elif sort in ("struct", "enum", "variant"):
        openness = "open" if "non_exhaustive" in item["attrs"] else "closed"
        yield f"{name} {openness} {sort} {spelled(inner.get('generics', ''))}".strip()
        for member in members(index, item):
            yield from lines_of(index, member, name)
    else:
        yield f"{name} {sort} {spelled(inner['type'] if sort == 'assoc_const' else inner)}"


def public_face() -> set[str]:
    """The lines for the crate in the current folder."""
    # The same run fails on a fault in the docs, such as a broken link.
    folder = Path(os.environ.get("CARGO_TARGET_DIR", "target")) / "doc"
    environment = {
        **os.environ,
        "RUSTDOC": str(HERE / "rustdoc-json"),
        "RUSTDOCFLAGS": f"-D warnings --out-dir {folder}",
    }
    record = folder / "puzzlebook.json"
    record.unlink(missing_ok=True)
    subprocess.run(["cargo", "test", "--locked", "--quiet", "--doc"], env=environment, check=True)
    crate = json.loads(record.read_text())
    index = crate["index"]
    items = index[str(crate["root"])]["inner"]["module"]["items"]
    return {line for number in items for line in lines_of(index, index[str(number)], "puzzlebook")}


def main() -> int:
    """Records the face, or compares it with every record."""
    now = public_face()
    if sys.argv[1:2] == ["--record"]:
        Path(sys.argv[2]).write_text("".join(f"{line}\n" for line in sorted(now)))
        return 0
    records = sorted((HERE / "api").glob("*.txt"))
    lost = [
        f"{record.stem} had: {line}"
        for record in records
        for line in record.read_text().splitlines()
        if line not in now
    ]
    print("\n".join(lost) or f"The public face holds all of {len(records)} recorded release(s).")
    return 1 if lost or not records else 0


if __name__ == "__main__":
    sys.exit(main())
