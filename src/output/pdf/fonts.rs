//! Subsets of fonts, embedded so that text can be searched and copied.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::Arc;

use lopdf::{Dictionary, Document, Object, ObjectId, dictionary};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider, Tag};
use subsetter::GlyphRemapper;

use super::compress::deflated;
use crate::diagnostic::Diagnostic;
use crate::draw::{Font, Glyph, Line};
use crate::random::Digest;

/// A glyph that the document uses.
struct UsedGlyph<'a> {
    /// The glyph's number in the subset.
    code: u16,
    advance: f64,
    /// The text that it stood for when it was first a cluster by itself. Until then, this is its
    /// part of the first cluster that it was in.
    text: &'a str,
    has_stood_alone: bool,
}

pub struct Subset<'a> {
    font: &'a Arc<Font>,
    codes: GlyphRemapper,
    glyphs: BTreeMap<u16, UsedGlyph<'a>>,
}

#[derive(Default)]
pub struct Fonts<'a>(Vec<Subset<'a>>);

impl<'a> Fonts<'a> {
    /// Records the fonts and glyphs that a line uses.
    pub fn note(&mut self, line: &'a Line) {
        for run in &line.runs {
            let index = self.position(&run.font).unwrap_or(self.0.len());
            if index == self.0.len() {
                let codes = GlyphRemapper::new();
                self.0.push(Subset { font: &run.font, codes, glyphs: BTreeMap::new() });
            }
            for cluster in run.glyphs.chunk_by(|a, b| a.cluster == b.cluster) {
                self.0[index].note(cluster, line.text_of(&cluster[0]));
            }
        }
    }

    fn position(&self, font: &Arc<Font>) -> Option<usize> {
        self.0.iter().position(|subset| Arc::ptr_eq(subset.font, font))
    }

    /// Returns the number and the subset of a font that was noted.
    pub fn subset(&self, font: &Arc<Font>) -> (usize, &Subset<'a>) {
        let index = self.position(font).unwrap_or(0);
        (index, &self.0[index])
    }

    /// Adds the fonts, and returns the dictionary that names them.
    pub fn embed(&self, document: &mut Document) -> Result<ObjectId, Diagnostic> {
        let mut names = Dictionary::new();
        for (number, subset) in self.0.iter().enumerate() {
            let font = subset.embed(document).ok_or_else(|| {
                Diagnostic::error(
                    "bad-font",
                    format!("the font {} is damaged and cannot be embedded", subset.font.name),
                )
                .advise("use another .ttf or .otf file")
            })?;
            names.set(format!("F{number}"), document.add_object(font));
        }
        Ok(document.add_object(names))
    }
}

/// Encodes text as a PDF's hexadecimal strings hold it.
pub fn utf16_hex(text: &str) -> String {
    text.encode_utf16().map(|unit| format!("{unit:04X}")).collect()
}

/// Guesses the part of a cluster's text for one of its `count` glyphs: the character at `index`,
/// and for the last glyph all the rest. Readers that know ActualText never need this guess.
fn part_of(text: &str, index: usize, count: usize) -> &str {
    let Some((start, letter)) = text.char_indices().take(index + 1).last() else { return text };
    if index + 1 == count { &text[start..] } else { &text[start..start + letter.len_utf8()] }
}

/// Returns six capitals that differ between subsets, as the PDF standard asks.
fn subset_tag(file: &[u8]) -> String {
    let digest = Digest(0).with_bytes(file);
    (0..6).map(|index| char::from(b'A' + (digest.with(index).0 % 26) as u8)).collect()
}

impl<'a> Subset<'a> {
    fn note(&mut self, cluster: &[Glyph], text: &'a str) {
        for (index, glyph) in cluster.iter().enumerate() {
            let used = self.glyphs.entry(glyph.id).or_insert_with(|| UsedGlyph {
                code: self.codes.remap(glyph.id),
                advance: self.font.advance(glyph.id),
                text: part_of(text, index, cluster.len()),
                has_stood_alone: false,
            });
            if cluster.len() == 1 && !used.has_stood_alone {
                used.text = text;
                used.has_stood_alone = true;
            }
        }
    }

    pub fn text_of(&self, glyph: u16) -> &str {
        self.glyphs[&glyph].text
    }

    pub fn code_and_advance(&self, glyph: u16) -> (u16, f64) {
        (self.glyphs[&glyph].code, self.glyphs[&glyph].advance)
    }

    fn embed(&self, document: &mut Document) -> Option<Dictionary> {
        let file = subsetter::subset(self.font.embedded(), 0, &self.codes).ok()?;
        let cff_table = FontRef::new(&file).ok()?.table_data(Tag::new(b"CFF "));
        let tag = subset_tag(&file);
        let name = Object::Name(format!("{tag}+{}", self.font.name).into());
        let mut descriptor = self.descriptor(name.clone());
        let width = |glyph: u16| Object::Real((1000.0 * self.font.advance(glyph)) as f32);
        let widths: Vec<_> = self.codes.remapped_gids().map(width).collect();
        let mut font = dictionary! {
            "Type" => "Font", "BaseFont" => name.clone(), "W" => vec![0.into(), widths.into()],
            "CIDSystemInfo" => dictionary! {
                "Registry" => Object::string_literal("Adobe"),
                "Ordering" => Object::string_literal("Identity"),
                "Supplement" => 0,
            },
        };
        if let Some(table) = cff_table {
            // Only the bare table is embedded, since a whole OpenType file needs PDF 1.6.
            let stream = deflated(dictionary! { "Subtype" => "CIDFontType0C" }, table.as_bytes());
            descriptor.set("FontFile3", document.add_object(stream));
            font.set("Subtype", "CIDFontType0");
        } else {
            let stream = deflated(dictionary! { "Length1" => file.len() as i64 }, &file);
            descriptor.set("FontFile2", document.add_object(stream));
            font.set("Subtype", "CIDFontType2");
            font.set("CIDToGIDMap", "Identity");
        }
        font.set("FontDescriptor", document.add_object(descriptor));
        let to_unicode =
            document.add_object(deflated(Dictionary::new(), self.character_map().as_bytes()));
        Some(dictionary! {
            "Type" => "Font", "Subtype" => "Type0", "BaseFont" => name, "Encoding" => "Identity-H",
            "DescendantFonts" => vec![document.add_object(font).into()], "ToUnicode" => to_unicode,
        })
    }

    fn descriptor(&self, name: Object) -> Dictionary {
        let metrics = self.font.tables().metrics(Size::new(1000.0), LocationRef::default());
        let area = metrics
            .bounds
            .map_or([0.0, -200.0, 1000.0, 800.0], |b| [b.x_min, b.y_min, b.x_max, b.y_max]);
        dictionary! {
            "Type" => "FontDescriptor", "FontName" => name, "Flags" => 4, "StemV" => 80,
            "FontBBox" => area.map(Object::Real).to_vec(), "ItalicAngle" => metrics.italic_angle,
            "Ascent" => metrics.ascent, "Descent" => metrics.descent,
            "CapHeight" => metrics.cap_height.unwrap_or(metrics.ascent),
        }
    }

    /// Returns the ToUnicode map, which tells readers the text of each glyph.
    fn character_map(&self) -> String {
        let mut map = String::from(
            "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n\
             /CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n\
             /CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n\
             1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n",
        );
        let known: Vec<_> = self.glyphs.values().filter(|used| !used.text.is_empty()).collect();
        // A block may have at most 100 entries.
        for block in known.chunks(100) {
            _ = writeln!(map, "{} beginbfchar", block.len());
            for used in block {
                _ = writeln!(map, "<{:04X}> <{}>", used.code, utf16_hex(used.text));
            }
            map += "endbfchar\n";
        }
        map + "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n"
    }
}
