"""Makes Primer-Regular.ttf from Andika. Needs fonttools and skia-pathops."""

from pathlib import Path

from fontTools.ttLib import TTFont
from fontTools.ttLib.removeOverlaps import removeOverlaps

FOLDER = Path(__file__).parent
KEPT = {
    "GlyphOrder",
    "OS/2",
    "cmap",
    "glyf",
    "head",
    "hhea",
    "hmtx",
    "loca",
    "maxp",
    "name",
    "post",
}
NAMES = {1: "Primer", 2: "Regular", 4: "Primer Regular", 6: "Primer-Regular"}
# The copyright, the licence and its address.
NOTICES = {0, 13, 14}


def main() -> None:
    """The glyphs keep their numbers, since text is still shaped with the original."""
    font = TTFont(FOLDER / "Andika-Regular.ttf", recalcTimestamp=False)
    removeOverlaps(font, removeHinting=True)
    for tag in set(font.keys()) - KEPT:
        del font[tag]
    font["post"].formatType = 3.0
    font["name"].names = [name for name in font["name"].names if name.nameID in NOTICES]
    for number, text in NAMES.items():
        font["name"].setName(text, number, 3, 1, 0x409)
    font.save(FOLDER / "Primer-Regular.ttf")


if __name__ == "__main__":
    main()
