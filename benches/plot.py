"""Draws score and route length through the reference book, steered and unsteered.

Usage: python benches/plot.py   (writes docs/images/difficulty.svg)
"""

import json
import subprocess
import tempfile
from itertools import pairwise
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WIDTH, HEIGHT, MARGIN = 370, 230, 45
# Each line's name, colour and the keys that it adds to the reference section.
LINES = [
    ("plain backtracker", "#d9822b", 'difficulty = "any"\nalgorithm = "backtracker"\n'),
    ("steered (the default)", "#14487d", ""),
]


def puzzles(keys: str) -> list[dict[str, float]]:
    spec = (ROOT / "benches" / "reference.toml").read_text()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "book.toml")
        path.write_text(spec.replace("[[section]]\n", f"[[section]]\n{keys}"))
        command = ["cargo", "run", "--release", "-q", "--", "build", str(path), "--report", "-"]
        report = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    return list(json.loads(report)["puzzles"])


def text(x: float, y: float, words: object, anchor: str = "middle", fill: str = "#222") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{fill}">{words}</text>'


def panel(left: int, title: str, series: list[list[float]], step: int) -> list[str]:
    top = step * (int(max(map(max, series))) // step + 1)
    parts = [text(left + WIDTH / 2, 25, title)]

    def place(number: int, value: float) -> tuple[float, float]:
        return left + WIDTH * (number - 1) / 99, MARGIN + HEIGHT * (1 - value / top)

    for value in range(0, top + 1, step):
        x, y = place(1, value)
        parts += [f'<path d="M{x:.0f} {y:.0f}h{WIDTH}" stroke="#ddd"/>']
        parts += [text(x - 6, y + 4, value, "end")]
    parts += [text(place(n, 0)[0], MARGIN + HEIGHT + 18, f"maze {n}") for n in (1, 50, 100)]
    for row, ((name, colour, _), values) in enumerate(zip(LINES, series, strict=True)):
        points = " ".join("{:.1f},{:.1f}".format(*place(*at)) for at in enumerate(values, 1))
        falls = sum(after < before for before, after in pairwise(values))
        parts += [f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>']
        label = f"{name}: falls {falls} times"
        parts += [text(left + 8, MARGIN + 16 + 17 * row, label, "start", colour)]
    return parts


def main() -> None:
    books = [puzzles(keys) for _, _, keys in LINES]
    scores, routes = (
        [[puzzle[field] for puzzle in book] for book in books]
        for field in ("difficulty", "solution_cells")
    )
    parts = panel(MARGIN, "Score", scores, 100)
    parts += panel(WIDTH + 3 * MARGIN, "Route length in cells", routes, 500)
    size = f'width="{2 * WIDTH + 4 * MARGIN}" height="{HEIGHT + 2 * MARGIN}"'
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">'
    )
    lines = [head, f'<rect {size} fill="#fff"/>', *parts, "</svg>\n"]
    (ROOT / "docs" / "images" / "difficulty.svg").write_text("\n".join(lines))


if __name__ == "__main__":
    main()
