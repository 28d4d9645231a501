"""Builds every template and example, and has other programs read the PDFs.

Usage: python check_pdfs.py PUZZLEBOOK
"""

import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops

ROOT = Path(__file__).resolve().parent.parent
DPI = "100"
# Renderers snap text and space dashes differently, so only ink far from the other's counts.
MAX_STRAY_PIXELS = 12
NEAR = 3


def run(*command: str | Path) -> str:
    """Any word on standard error is a complaint."""
    done = subprocess.run(command, capture_output=True, text=True)
    # MuPDF says this of its own build, whatever the file.
    said = done.stderr.replace("warning: ICC support is not available\n", "")
    if done.returncode != 0 or said:
        sys.exit(f"{' '.join(map(str, command))}\n{done.stdout}{said}")
    return done.stdout


def render(pdf: Path) -> list[list[Path]]:
    """Each page's picture from poppler, MuPDF and Ghostscript."""
    stem = pdf.with_suffix("")
    run("pdftoppm", "-r", DPI, "-gray", pdf, f"{stem}.poppler")
    run("mutool", "draw", "-q", "-r", DPI, "-o", f"{stem}.mupdf-%04d.pgm", pdf)
    options = ["-q", "-sDEVICE=pgmraw", f"-r{DPI}", "-dTextAlphaBits=4", "-dGraphicsAlphaBits=4"]
    if said := run("gs", *options, "-o", f"{stem}.gs-%04d.pgm", pdf):
        sys.exit(f"Ghostscript on {pdf.name}: {said}")
    names = ("poppler", "mupdf", "gs")
    return [sorted(pdf.parent.glob(f"{stem.name}.{name}-*.pgm")) for name in names]


def darkest_near(picture: Image.Image) -> Image.Image:
    """What Pillow's MinFilter gives, many times faster: down the columns, then along the rows."""
    shades = np.pad(np.asarray(picture), NEAR, mode="edge")
    for _ in range(2):
        length = len(shades) - 2 * NEAR
        shades = np.min([shades[at : at + length] for at in range(2 * NEAR + 1)], axis=0).T
    return Image.fromarray(shades)


def stray_pixels(one: Path, other: Path) -> int:
    """How many pixels are far darker in one picture than anything near them in the other."""
    first, second = Image.open(one), Image.open(other)
    box = (0, 0, min(first.width, second.width) - 1, min(first.height, second.height) - 1)
    pictures = [first.crop(box), second.crop(box)]
    spread = [darkest_near(picture) for picture in pictures]
    gaps = [ImageChops.subtract(spread[1 - at], pictures[at]) for at in (0, 1)]
    return sum(sum(gap.histogram()[150:]) for gap in gaps)


def check(pdf: Path) -> None:
    run("qpdf", "--check", pdf)
    fonts = run("pdffonts", pdf).splitlines()[2:]
    if not fonts or any(line.split()[-5:-2] != ["yes"] * 3 for line in fonts):
        sys.exit(f"{pdf.name} has fonts that are not embedded, subset and searchable: {fonts}")
    poppler, *others = render(pdf)
    for pictures in others:
        for page, (one, other) in enumerate(zip(poppler, pictures, strict=True), 1):
            if (count := stray_pixels(one, other)) > MAX_STRAY_PIXELS:
                sys.exit(f"page {page} of {pdf.name}: {count} pixels differ in {other.name}")
    if len(poppler) > 1 and stray_pixels(poppler[0], poppler[1]) <= MAX_STRAY_PIXELS:
        sys.exit(f"the comparison cannot tell two pages of {pdf.name} apart")
    print(f"{pdf.name}: {len(poppler)} pages alike in three renderers", flush=True)


def main(command: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        for spec in [*ROOT.glob("templates/books/*.toml"), *ROOT.glob("examples/*.toml")]:
            run(command, "build", spec, "--quiet", "-o", Path(name, f"{spec.stem}.pdf"))
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(check, sorted(Path(name).glob("*.pdf"))))


if __name__ == "__main__":
    main(sys.argv[1])
