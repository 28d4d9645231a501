//! Font files, and lines of glyphs set from them.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};

use super::{Path, Step};
use crate::diagnostic::Diagnostic;
use crate::geometry::{Affine, Point, Rect};

/// The smallest em that OpenType allows, in font units.
const MIN_UNITS_PER_EM: u16 = 16;
/// A font's name is cut to this many characters.
const MAX_NAME_LENGTH: usize = 60;

/// A static TrueType or OpenType font that may be embedded.
pub struct Font {
    data: Cow<'static, [u8]>,
    /// The same glyphs with their overlapping contours merged, if a PDF should hold those.
    pub merged: Option<&'static [u8]>,
    /// The PostScript name, in letters, digits and hyphens.
    pub name: String,
    pub units_per_em: f64,
}

impl Font {
    pub fn new(file: &str, data: Cow<'static, [u8]>) -> Result<Self, Diagnostic> {
        let refuse = |cause: &str, help: &str| {
            Diagnostic::error("bad-font", format!("the font {file} {cause}")).advise(help)
        };
        let damaged =
            || refuse("is damaged, or is not a TTF or OTF font", "use another .ttf or .otf file");
        let font = FontRef::from_index(&data, 0).map_err(|_| damaged())?;
        let has = |tag| font.table_data(Tag::new(tag)).is_some();
        if has(b"fvar") {
            let help = "use one of its static weights; they often come in a folder named `static`";
            return Err(refuse("is a variable font, which a print PDF cannot hold", help));
        }
        if forbids_embedding(&font) {
            let help = "use a font whose licence lets a subset be embedded in a PDF";
            return Err(refuse("has licence bits that forbid embedding it", help));
        }
        let units = font.head().map_err(|_| damaged())?.units_per_em();
        let is_complete = font.table_directory.table_records().iter().all(|table| {
            u64::from(table.offset()) + u64::from(table.length()) <= data.len() as u64
        });
        let has_outlines = has(b"glyf") || has(b"CFF ");
        if units < MIN_UNITS_PER_EM || !is_complete || font.hmtx().is_err() || !has_outlines {
            return Err(damaged());
        }
        let name = postscript_name(&font);
        Ok(Self { data, merged: None, name, units_per_em: f64::from(units) })
    }

    /// Returns the font file that a PDF takes its glyphs from.
    pub fn embedded(&self) -> &[u8] {
        self.merged.unwrap_or(&self.data)
    }

    pub fn tables(&self) -> FontRef<'_> {
        FontRef::from_index(&self.data, 0).expect("the font was read when it was made")
    }

    /// Returns the glyph's advance before shaping, in ems.
    pub fn advance(&self, glyph: u16) -> f64 {
        let advance = self.tables().hmtx().ok().and_then(|table| table.advance(glyph.into()));
        f64::from(advance.unwrap_or(0)) / self.units_per_em
    }

    /// Returns the glyph's outline in ems, with y running down. It is empty if it cannot be read.
    pub fn outline(&self, glyph: u16) -> Path {
        let Some(outline) = self.tables().outline_glyphs().get(GlyphId::from(glyph)) else {
            return Path::default();
        };
        let mut pen = Pen { path: Path::default(), units_per_em: self.units_per_em };
        match outline.draw((Size::unscaled(), LocationRef::default()), &mut pen) {
            Ok(_) => pen.path,
            Err(_) => Path::default(),
        }
    }
}

/// Whether the licence bits (`fsType` in OpenType's OS/2 table) forbid embedding a subset.
fn forbids_embedding(font: &FontRef<'_>) -> bool {
    const USAGE_BITS: u16 = 0x000e;
    const RESTRICTED_LICENCE: u16 = 0x0002;
    const NO_SUBSETTING: u16 = 0x0100;
    const BITMAPS_ONLY: u16 = 0x0200;
    let rights = font.os2().map_or(0, |table| table.fs_type());
    rights & USAGE_BITS == RESTRICTED_LICENCE || rights & (NO_SUBSETTING | BITMAPS_ONLY) != 0
}

/// Returns the font's PostScript name, reduced to letters, digits and hyphens.
fn postscript_name(font: &FontRef<'_>) -> String {
    let given = font.localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
    let letters = given.iter().flat_map(|name| name.chars());
    let name: String =
        letters.filter(|c| c.is_ascii_alphanumeric() || *c == '-').take(MAX_NAME_LENGTH).collect();
    if name.is_empty() { "Font".to_owned() } else { name }
}

impl AsRef<[u8]> for Font {
    fn as_ref(&self) -> &[u8] {
        &self.data
    }
}

impl std::fmt::Debug for Font {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} ({} bytes)", self.name, self.data.len())
    }
}

/// Collects a glyph's outline, and converts it from font units to ems.
struct Pen {
    path: Path,
    units_per_em: f64,
}

impl Pen {
    fn point(&self, x: f32, y: f32) -> Point {
        Point::new(f64::from(x) / self.units_per_em, -f64::from(y) / self.units_per_em)
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.push(Step::Move(self.point(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.push(Step::Line(self.point(x, y)));
    }

    fn quad_to(&mut self, ax: f32, ay: f32, x: f32, y: f32) {
        self.path.bend(self.point(ax, ay), self.point(x, y));
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.path.push(Step::Curve(self.point(ax, ay), self.point(bx, by), self.point(x, y)));
    }

    fn close(&mut self) {
        self.path.push(Step::Close);
    }
}

#[derive(Clone, Debug)]
pub struct Glyph {
    pub id: u16,
    /// The glyph's origin, in ems.
    pub position: Point,
    /// The bytes of the line's text that it stands for, perhaps with other glyphs.
    pub cluster: Range<u32>,
}

/// Glyphs of one font, from left to right.
#[derive(Clone, Debug)]
pub struct Run {
    pub font: Arc<Font>,
    pub glyphs: Vec<Glyph>,
}

/// A shaped line, measured in ems from the left end of its baseline.
#[derive(Clone, Debug, Default)]
pub struct Line {
    pub text: String,
    pub runs: Vec<Run>,
    pub advance: f64,
    pub ink: Option<Rect>,
}

impl Line {
    /// Returns the text of the cluster that `glyph` belongs to.
    pub fn text_of(&self, glyph: &Glyph) -> &str {
        self.text.get(glyph.cluster.start as usize..glyph.cluster.end as usize).unwrap_or("")
    }

    pub fn outline(&self) -> Path {
        let mut path = Path::default();
        for run in &self.runs {
            for glyph in &run.glyphs {
                path.append(
                    &run.font.outline(glyph.id),
                    Affine::translate(glyph.position.to_vec2()),
                );
            }
        }
        path
    }
}
