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
        // OpenType, OS/2 table, fsType: restricted licence, no subsetting, bitmaps only.
        let rights = font.os2().map_or(0, |table| table.fs_type());
        if rights & 0x000e == 0x0002 || rights & 0x0300 != 0 {
            let help = "use a font whose licence lets a subset be embedded in a PDF";
            return Err(refuse("has licence bits that forbid embedding it", help));
        }
        let units = font.head().map_err(|_| damaged())?.units_per_em();
        let whole = font.table_directory.table_records().iter().all(|table| {
            u64::from(table.offset()) + u64::from(table.length()) <= data.len() as u64
        });
        if units < 16 || !whole || font.hmtx().is_err() || !(has(b"glyf") || has(b"CFF ")) {
            return Err(damaged());
        }
        let given = font.localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
        let letters = given.iter().flat_map(|name| name.chars());
        let name: String =
            letters.filter(|c| c.is_ascii_alphanumeric() || *c == '-').take(60).collect();
        let name = if name.is_empty() { "Font".to_owned() } else { name };
        Ok(Self { data, merged: None, name, units_per_em: f64::from(units) })
    }

    /// What a PDF takes its glyphs from.
    pub fn embedded(&self) -> &[u8] {
        self.merged.unwrap_or(&self.data)
    }

    pub fn tables(&self) -> FontRef<'_> {
        FontRef::from_index(&self.data, 0).expect("the font was read when it was made")
    }

    /// The glyph's own advance, in ems.
    pub fn advance(&self, glyph: u16) -> f64 {
        let advance = self.tables().hmtx().ok().and_then(|table| table.advance(glyph.into()));
        f64::from(advance.unwrap_or(0)) / self.units_per_em
    }

    /// The glyph's outline in ems, y down.
    pub fn outline(&self, glyph: u16) -> Path {
        let mut pen = Pen(Path::default(), self.units_per_em);
        let found = self.tables().outline_glyphs().get(GlyphId::from(glyph));
        let drawn = found.map(|one| one.draw((Size::unscaled(), LocationRef::default()), &mut pen));
        if matches!(drawn, Some(Ok(_))) { pen.0 } else { Path::default() }
    }
}

impl AsRef<[u8]> for Font {
    fn as_ref(&self) -> &[u8] {
        &self.data
    }
}

impl std::fmt::Debug for Font {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.name)
    }
}

struct Pen(Path, f64);

impl Pen {
    fn point(&self, x: f32, y: f32) -> Point {
        Point::new(f64::from(x) / self.1, -f64::from(y) / self.1)
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.push(Step::Move(self.point(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.push(Step::Line(self.point(x, y)));
    }

    fn quad_to(&mut self, ax: f32, ay: f32, x: f32, y: f32) {
        self.0.bend(self.point(ax, ay), self.point(x, y));
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.0.push(Step::Curve(self.point(ax, ay), self.point(bx, by), self.point(x, y)));
    }

    fn close(&mut self) {
        self.0.push(Step::Close);
    }
}

#[derive(Clone, Debug)]
pub struct Glyph {
    pub id: u16,
    /// Its origin in ems.
    pub at: Point,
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
    pub fn text_of(&self, glyph: &Glyph) -> &str {
        self.text.get(glyph.cluster.start as usize..glyph.cluster.end as usize).unwrap_or("")
    }

    pub fn outline(&self) -> Path {
        let mut path = Path::default();
        for run in &self.runs {
            for glyph in &run.glyphs {
                path.append(&run.font.outline(glyph.id), Affine::translate(glyph.at.to_vec2()));
            }
        }
        path
    }
}
