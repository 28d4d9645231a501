"""Builds every template and example, and has other programs read the PDFs.

Usage: python check_pdfs.py PUZZLEBOOK [--every-page]

Every file is checked whole for its structure and its fonts. Three renderers then draw a sample of
its pages, or every page if that is asked for.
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
# The sample has the front matter, the last page, and some between. An odd step meets both sides.
FIRST_PAGES = 7
STEP = 13


def run(*command: str | Path) -> str:
    """Any word on standard error is a complaint."""
    done = subprocess.run(command, capture_output=True, text=True)
    # MuPDF says this of its own build, whatever the file.
    said = done.stderr.replace("warning: ICC support is not available\n", "")
    if done.returncode != 0 or said:
        sys.exit(f"{' '.join(map(str, command))}\n{done.stdout}{said}")
    return done.stdout


def sample(count: int) -> list[int]:
    """The numbers of the pages to draw."""
    numbers = range(1, count + 1)
    return [page for page in numbers if page <= FIRST_PAGES or (count - page) % STEP == 0]


def render(pdf: Path, pages: list[int]) -> list[list[Path]]:
    """The pictures of these pages from poppler, MuPDF and Ghostscript."""
    stem = pdf.with_suffix("")
    listed = ",".join(map(str, pages))
    for page in pages:
        only = ["-f", str(page), "-l", str(page)]
        run("pdftoppm", "-r", DPI, "-gray", *only, pdf, f"{stem}.poppler")
    run("mutool", "draw", "-q", "-r", DPI, "-o", f"{stem}.mupdf-%04d.pgm", pdf, listed)
    options = ["-q", "-sDEVICE=pgmraw", f"-r{DPI}", "-dTextAlphaBits=4", "-dGraphicsAlphaBits=4"]
    if said := run("gs", *options, f"-sPageList={listed}", "-o", f"{stem}.gs-%04d.pgm", pdf):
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


def check(pdf: Path, every_page: bool) -> None:
    run("qpdf", "--check", pdf)
    fonts = run("pdffonts", pdf).splitlines()[2:]
    if not fonts or any(line.split()[-5:-2] != ["yes"] * 3 for line in fonts):
        sys.exit(f"{pdf.name} has fonts that are not embedded, subset and searchable: {fonts}")
    count = int(run("qpdf", "--show-npages", pdf))
    pages = list(range(1, count + 1)) if every_page else sample(count)
    poppler, *others = render(pdf, pages)
    for pictures in others:
        for page, one, other in zip(pages, poppler, pictures, strict=True):
            if (strays := stray_pixels(one, other)) > MAX_STRAY_PIXELS:
                sys.exit(f"page {page} of {pdf.name}: {strays} pixels differ in {other.name}")
    if len(poppler) > 1 and stray_pixels(poppler[0], poppler[1]) <= MAX_STRAY_PIXELS:
        sys.exit(f"the comparison cannot tell two pages of {pdf.name} apart")
    print(f"{pdf.name}: {len(pages)} of {count} pages alike in three renderers", flush=True)


def main(command: str, every_page: bool) -> None:
    with tempfile.TemporaryDirectory() as name:
        for spec in [*ROOT.glob("templates/books/*.toml"), *ROOT.glob("examples/*.toml")]:
            run(command, "build", spec, "--quiet", "-o", Path(name, f"{spec.stem}.pdf"))
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda pdf: check(pdf, every_page), sorted(Path(name).glob("*.pdf"))))


if __name__ == "__main__":
    main(sys.argv[1], "--every-page" in sys.argv[2:])
