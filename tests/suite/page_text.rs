//! Reads the text off a PDF's page, with where each piece stands.

use lopdf::{Dictionary, Document, Object};

use crate::support::page_box;

/// About how far the middle of a line of capitals or figures is above its baseline, in ems.
const HALF_HEIGHT: f64 = 0.35;

/// One line of text. Lengths are points from the page's top left.
#[derive(Clone, Debug, Default)]
pub struct Label {
    pub text: String,
    pub size: f64,
    pub left: f64,
    pub width: f64,
    pub baseline: f64,
}

impl Label {
    pub fn centre(&self) -> [f64; 2] {
        [self.left + self.width / 2.0, self.baseline - HALF_HEIGHT * self.size]
    }

    pub fn is_within(&self, [x0, y0, x1, y1]: [f64; 4]) -> bool {
        let [x, y] = self.centre();
        (x0..=x1).contains(&x) && (y0..=y1).contains(&y)
    }
}

fn number(object: &Object) -> f64 {
    object.as_float().unwrap().into()
}

/// A glyph's advance, in ems.
fn advance(document: &Document, font: &Dictionary, code: usize) -> f64 {
    let inner = font.get(b"DescendantFonts").unwrap().as_array().unwrap();
    let inner = document.get_dictionary(inner[0].as_reference().unwrap()).unwrap();
    let widths = inner.get(b"W").unwrap().as_array().unwrap();
    number(&widths[1].as_array().unwrap()[code]) / 1000.0
}

fn as_one(glyphs: Vec<Label>) -> Option<Label> {
    glyphs.into_iter().reduce(|line, next| Label {
        text: line.text + &next.text,
        width: next.left + next.width - line.left,
        ..line
    })
}

/// The page's lines of text, in painting order. Pages count from 1.
pub fn labels(document: &Document, page: usize) -> Vec<Label> {
    lines(document, page).into_iter().filter_map(as_one).collect()
}

/// The glyphs in each cell of the grid that fills `bounds`, row by row.
pub fn cells(
    document: &Document,
    page: usize,
    bounds: [f64; 4],
    columns: usize,
) -> Vec<Vec<Vec<Label>>> {
    let side = (bounds[2] - bounds[0]) / columns as f64;
    let rows = ((bounds[3] - bounds[1]) / side).round() as usize;
    let mut cells = vec![vec![Vec::new(); columns]; rows];
    for glyph in lines(document, page).into_iter().flatten().filter(|one| one.is_within(bounds)) {
        let [x, y] = glyph.centre();
        cells[((y - bounds[1]) / side) as usize][((x - bounds[0]) / side) as usize].push(glyph);
    }
    cells
}

/// Each line as its glyphs.
pub fn lines(document: &Document, page: usize) -> Vec<Vec<Label>> {
    assert_eq!(page_box(document, page, "MediaBox")[..2], [0.0, 0.0]);
    let id = document.get_pages()[&(page as u32)];
    let fonts = document.get_page_fonts(id).unwrap();
    let encodings = std::collections::BTreeMap::from_iter(
        fonts.iter().map(|(name, font)| (name, font.get_font_encoding(document).unwrap())),
    );
    let mut lines = Vec::new();
    let mut line = Vec::new();
    let mut pen = Label::default();
    let mut font = Vec::new();
    for operation in document.get_and_decode_page_content(id).unwrap().operations {
        let operands = &operation.operands;
        match operation.operator.as_str() {
            "Tf" => {
                font = operands[0].as_name().unwrap().to_vec();
                pen.size = number(&operands[1]);
            }
            // The page's own matrix already makes y run down.
            "Tm" => {
                pen.left = number(&operands[4]);
                pen.baseline = number(&operands[5]);
            }
            "TJ" => {
                for part in operands[0].as_array().unwrap() {
                    let Ok(bytes) = part.as_str() else {
                        pen.left -= number(part) / 1000.0 * pen.size;
                        continue;
                    };
                    let code = usize::from(u16::from_be_bytes([bytes[0], bytes[1]]));
                    let text = Document::decode_text(&encodings[&font], bytes).unwrap();
                    let width = advance(document, fonts[&font], code) * pen.size;
                    line.push(Label { text, width, ..pen });
                    pen.left += width;
                }
            }
            "ET" => lines.push(std::mem::take(&mut line)),
            _ => {}
        }
    }
    lines
}

/// Returns the size of the smallest and of the largest type on a page.
pub fn type_range(document: &Document, page: usize) -> [f64; 2] {
    let sizes: Vec<_> = labels(document, page).iter().map(|label| label.size).collect();
    [sizes.iter().copied().fold(f64::MAX, f64::min), sizes.iter().copied().fold(0.0, f64::max)]
}

/// Returns the size of the type that most of the glyphs in an area have.
pub fn usual_type(document: &Document, page: usize, area: [f64; 4]) -> f64 {
    let glyphs = lines(document, page).into_iter().flatten().filter(|glyph| glyph.is_within(area));
    let mut sizes: Vec<_> = glyphs.map(|glyph| glyph.size).collect();
    sizes.sort_by(f64::total_cmp);
    sizes[sizes.len() / 2]
}

/// Groups pieces of text that share a baseline, from the top down and each from the left.
pub fn in_rows(mut pieces: Vec<Label>) -> Vec<Vec<Label>> {
    pieces.sort_by(|a, b| a.baseline.total_cmp(&b.baseline));
    let mut rows: Vec<_> =
        pieces.chunk_by(|a, b| b.baseline - a.baseline < 0.4 * a.size).map(<[_]>::to_vec).collect();
    for row in &mut rows {
        row.sort_by(|a, b| a.left.total_cmp(&b.left));
    }
    rows
}

pub fn joined(pieces: &[Label]) -> String {
    pieces.iter().map(|piece| piece.text.as_str()).collect()
}

/// Reads a number or a sum in an area of a page's `lines`, with any stacked fraction as "1/2".
pub fn formula(lines: &[Vec<Label>], area: [f64; 4]) -> String {
    let follows = |a: &Label, b: &Label| {
        a.baseline == b.baseline && (b.left - a.left - a.width).abs() < 0.05 * a.size
    };
    let mut parts = Vec::new();
    for line in lines {
        parts.extend(line.chunk_by(follows).filter_map(|glyphs| as_one(glyphs.to_vec())));
    }
    parts.retain(|part| {
        part.is_within(area) && part.left >= area[0] && part.left + part.width <= area[2]
    });
    parts.sort_by(|a, b| a.centre()[0].total_cmp(&b.centre()[0]));
    let stack = |parts: &[Label]| {
        Vec::from_iter(in_rows(parts.to_vec()).iter().map(|row| joined(row))).join("/")
    };
    let stacks = parts.chunk_by(|a, b| b.centre()[0] - a.centre()[0] < 0.2 * a.size);
    Vec::from_iter(stacks.map(stack)).join(" ")
}
