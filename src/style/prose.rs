//! Running text at one size, set as rows that a page or a cover then takes in turn.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use super::{Canvas, THINNEST, TextStyle};
use crate::draw::{Colour, Item, Line, Path, Picture, Shape, Text};
use crate::geometry::{Affine, INCH, Rect, Size, Vec2, fit, tiles};
use crate::text::{Block, Face, Typeface};

/// The distance from one line to the next, in ems.
const LEADING: f64 = 1.42;
/// The distance from the top of a row to its baseline, in ems.
const ASCENT: f64 = 1.05;
/// The gap above a paragraph, in ems.
const PARAGRAPH_GAP: f64 = 0.65;
/// The indent for each level of a list, in ems.
const INDENT: f64 = 1.7;
/// The room kept at each end of a line for letters that overhang, in ems.
const OVERHANG: f64 = 0.25;
/// The skew that imitates italics in a font that has none.
const SLANT: f64 = 0.2;
/// The shift to each side that imitates bold in a font that has none, in ems.
const THICKENING: f64 = 0.018;
/// The size of headings by their level, as multiples of the text's size.
const HEADING_SIZES: [f64; 3] = [1.7, 1.35, 1.12];

/// The greatest height of a picture with no given size, as a share of the page's height.
const MAX_PICTURE_HEIGHT: f64 = 0.45;
/// The least height of a picture that fills the rest of its page, as a share of the page's height.
const MIN_FILL: f64 = 0.3;
/// The size of a caption, and the gap above it, in ems of the text.
const CAPTION_SIZE: f64 = 0.85;
const CAPTION_GAP: f64 = 0.4;
const MAX_PICTURES_IN_ROW: usize = 4;
/// The resolution that a photo needs to print sharply.
const SHARP_DPI: f64 = 300.0;
/// A photo that is sharp only below this size cannot be what a page was meant to show, so preflight
/// is left to say how many pixels it needs.
const MIN_LONE_PHOTO: f64 = 1.5 * INCH;
/// The clear modules that a QR code needs on each side (ISO/IEC 18004).
const QUIET_ZONE: f64 = 4.0;

static GARAMOND_ITALIC: LazyLock<Face> =
    LazyLock::new(|| Face::new(Typeface::built_in("garamond-italic")));

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Emphasis {
    pub is_bold: bool,
    pub is_italic: bool,
}

/// Text, and where each emphasis in it begins.
#[derive(Clone, Debug, Default)]
pub struct Phrase {
    pub text: String,
    changes: Vec<(usize, Emphasis)>,
}

impl Phrase {
    pub fn plain(text: &str) -> Self {
        let mut phrase = Self::default();
        phrase.push(text, Emphasis::default());
        phrase
    }

    pub fn push(&mut self, text: &str, emphasis: Emphasis) {
        if self.changes.last().is_none_or(|(_, last)| *last != emphasis) {
            self.changes.push((self.text.len(), emphasis));
        }
        self.text.push_str(text);
    }

    /// Splits a range of the text into spans of one emphasis each.
    fn spans(&self, bytes: Range<usize>) -> impl Iterator<Item = (&str, Emphasis)> {
        let first = self.changes.partition_point(|(start, _)| *start <= bytes.start).max(1) - 1;
        (first..self.changes.len()).map_while(move |index| {
            let (start, emphasis) = self.changes[index];
            let end = self.changes.get(index + 1).map_or(self.text.len(), |next| next.0);
            let overlap = start.max(bytes.start)..end.min(bytes.end);
            (start < bytes.end).then(|| (&self.text[overlap], emphasis))
        })
    }
}

#[derive(Clone, Debug)]
pub enum Passage {
    /// A heading and its level, which counts from 0.
    Heading(usize, Phrase),
    Paragraph {
        phrase: Phrase,
        /// The number of lists that it is nested in.
        depth: usize,
        /// Its bullet or number.
        marker: Option<String>,
    },
    Rule,
    /// Pictures that stand side by side, each with its caption, which may be empty.
    Pictures(Vec<(Picture, String)>),
    /// A picture, its width and its caption. Without a width it takes all that is left of its page.
    Picture(Picture, Option<f64>, String),
    /// A QR code's dark modules, one unit each, and its width.
    Code(Arc<Path>, f64),
}

impl Passage {
    pub fn plain(text: &str) -> Self {
        Self::Paragraph { phrase: Phrase::plain(text), depth: 0, marker: None }
    }
}

/// A strip that cannot be split between pages. The origin of its items is its top left corner.
#[derive(Debug, Default)]
pub struct Row {
    /// The gap above the row, which is dropped at the top of a page.
    pub gap: f64,
    pub height: f64,
    /// Whether a page should not end after this row.
    pub keeps_next: bool,
    pub items: Vec<Item>,
    /// A picture that takes the rest of the page.
    pub fills: Option<Picture>,
}

pub fn height_of(rows: &[Row]) -> f64 {
    rows.iter().map(|row| row.gap + row.height).sum::<f64>()
        - rows.first().map_or(0.0, |row| row.gap)
}

/// Returns the rows of each page. There is at least one page.
pub fn paginate(rows: &[Row], first_height: f64, height: f64) -> Vec<Range<usize>> {
    let mut pages = Vec::new();
    let (mut start, mut room) = (0, first_height);
    loop {
        let fits = |&end: &usize| height_of(&rows[start..end]) <= room + 1e-6;
        // A page of full height takes a row even if it is too tall, but a shorter one may be empty.
        let min_end = if room < height { start } else { rows.len().min(start + 1) };
        let max_end = (start + 1..=rows.len()).take_while(fits).last().unwrap_or(min_end);
        let may_break = |&end: &usize| end == rows.len() || !rows[end - 1].keeps_next;
        let end = (start + 1..=max_end).rfind(may_break).unwrap_or(max_end);
        pages.push(start..end);
        if end == rows.len() {
            return pages;
        }
        (start, room) = (end, height);
    }
}

/// Typesets passages as rows.
#[derive(Clone, Copy)]
pub struct Setter<'a> {
    pub canvas: &'a Canvas<'a>,
    pub face: &'a Face,
    pub size: f64,
    /// The width of the column, and the height of a page.
    pub room: Size,
    pub is_centred: bool,
}

impl Setter<'_> {
    pub fn rows(&self, passages: &[Passage]) -> Vec<Row> {
        passages.iter().flat_map(|passage| self.passage(passage)).collect()
    }

    fn passage(&self, passage: &Passage) -> Vec<Row> {
        match passage {
            Passage::Heading(level, phrase) => self.heading(*level, phrase),
            Passage::Paragraph { phrase, depth, marker } => {
                self.paragraph(phrase, *depth, marker.as_deref())
            }
            Passage::Rule => vec![self.drawn_row(self.size, |canvas, row| {
                canvas.divider(row.center(), self.size / 14.0);
            })],
            Passage::Pictures(pictures) => {
                let row_count = pictures.len().div_ceil(MAX_PICTURES_IN_ROW);
                let columns = pictures.len().div_ceil(row_count);
                pictures.chunks(columns).map(|row| self.pictures(row, columns)).collect()
            }
            Passage::Picture(picture, width, caption) => {
                self.lone_picture(picture, *width, caption)
            }
            Passage::Code(modules, width) => vec![self.code(modules, *width)],
        }
    }

    fn lone_picture(&self, picture: &Picture, width: Option<f64>, caption: &str) -> Vec<Row> {
        let size = (CAPTION_SIZE * self.size).max(self.canvas.style.min_type);
        let mut rows = Vec::new();
        if !caption.is_empty() {
            rows = Setter { size, is_centred: true, ..*self }.lines(
                &Phrase::plain(caption),
                0.0,
                Colour::BLACK,
            );
            rows[0].gap = CAPTION_GAP * self.size;
        }
        let row = match width {
            Some(width) => {
                let height = width * picture.bounds.height() / picture.bounds.width();
                self.drawn_row(height + THINNEST, |canvas, row| {
                    let size = (width + THINNEST, row.height());
                    canvas.picture(picture, Rect::from_center_size(row.center(), size));
                })
            }
            None => Row {
                fills: Some(picture.clone()),
                ..self.drawn_row(MIN_FILL * self.room.height, |_, _| ())
            },
        };
        rows.insert(0, Row { keeps_next: !caption.is_empty(), ..row });
        rows
    }

    fn drawn_row(&self, height: f64, draw: impl FnOnce(&mut Canvas<'_>, Rect)) -> Row {
        let mut canvas = self.canvas.blank();
        draw(&mut canvas, Rect::new(0.0, 0.0, self.room.width, height));
        Row { gap: 1.2 * self.size, height, items: canvas.finish().0, ..Row::default() }
    }

    fn code(&self, modules: &Arc<Path>, width: f64) -> Row {
        let quiet = QUIET_ZONE * width / modules.bounds().width();
        self.drawn_row(width + 2.0 * quiet, |canvas, row| {
            let transform =
                fit(modules.bounds(), Rect::from_center_size(row.center(), (width, width)));
            canvas.add(Shape::new(modules.clone()).placed(transform).filled(Colour::BLACK));
        })
    }

    /// Sets pictures side by side. No photo is made larger than its pixels allow.
    fn pictures(&self, pictures: &[(Picture, String)], columns: usize) -> Row {
        let whole = Rect::new(0.0, 0.0, self.room.width, MAX_PICTURE_HEIGHT * self.room.height);
        let cells = tiles(whole, columns, 1, self.size);
        let size = |picture: &Picture| sharp_size(picture, cells[0]);
        let height = pictures.iter().map(|(picture, _)| size(picture).height).fold(0.0, f64::max);
        let to_centre = Vec2::new((whole.x1 - cells[pictures.len() - 1].x1) / 2.0, 0.0);
        let caption_size = (CAPTION_SIZE * self.size).max(self.canvas.style.min_type);
        let style = TextStyle { face: self.face, ..self.canvas.body(caption_size) }.dropped(0.0);
        let caption_height = |(_, caption): &(Picture, String)| {
            Block::height_of(self.face, caption, style.size, cells[0].width())
        };
        let captions = pictures.iter().map(caption_height).fold(0.0, f64::max).min(whole.height());
        let gap = if captions > 0.0 { CAPTION_GAP * self.size } else { 0.0 };
        self.drawn_row(height + gap + captions, |canvas, row| {
            for ((picture, caption), &cell) in pictures.iter().zip(&cells) {
                let cell = cell + to_centre;
                let size = size(picture);
                // Pictures with captions stand on one line, so that the captions do too.
                let middle = if captions > 0.0 { height - size.height / 2.0 } else { height / 2.0 };
                canvas.picture(picture, Rect::from_center_size((cell.center().x, middle), size));
                canvas.text(caption, style, Rect { y0: height + gap, y1: row.y1 + 0.01, ..cell });
            }
        })
    }

    fn heading(&self, level: usize, phrase: &Phrase) -> Vec<Row> {
        let size = self.size * HEADING_SIZES[level.min(HEADING_SIZES.len() - 1)];
        let setter = Setter { face: &self.canvas.style.heading, size, ..*self };
        let mut rows = setter.lines(phrase, 0.0, self.canvas.text_ink(self.canvas.palette.heading));
        for row in &mut rows {
            row.keeps_next = true;
        }
        rows[0].gap = 1.2 * self.size;
        rows
    }

    fn paragraph(&self, phrase: &Phrase, depth: usize, marker: Option<&str>) -> Vec<Row> {
        let indent = (INDENT * self.size * depth as f64).min(self.room.width / 2.0);
        let mut rows = self.lines(phrase, indent, Colour::BLACK);
        if let Some(line) = marker.map(|marker| self.face.line(marker)) {
            let width = line.advance * self.size;
            let mut x = (indent - width - 0.2 * self.size).max(OVERHANG * self.size);
            if Face::is_right_to_left(&phrase.text) {
                x = self.room.width - x - width;
            }
            rows[0]
                .items
                .splice(0..0, self.span_items(line, Emphasis::default(), x, Colour::BLACK));
        }
        // Neither the first line nor the last stands alone on a page.
        if let Some(before_last) = rows.len().checked_sub(2) {
            rows[0].keeps_next = true;
            rows[before_last].keeps_next = true;
        }
        rows[0].gap = self.size * PARAGRAPH_GAP * if depth > 0 { 0.4 } else { 1.0 };
        rows
    }

    /// Shapes each span, and returns it with the emphasis that its font lacks and must be imitated.
    fn shaped(&self, phrase: &Phrase, bytes: Range<usize>) -> Vec<(Arc<Line>, Emphasis)> {
        let family = self.face.name();
        let shape = |(text, mut emphasis): (&str, Emphasis)| {
            let mut face = self.face;
            if emphasis.is_italic && family.starts_with("EBGaramond") {
                (face, emphasis.is_italic) = (&GARAMOND_ITALIC, false);
            } else if emphasis.is_bold && family.starts_with("NotoSans-") {
                (face, emphasis.is_bold) = (&self.canvas.style.figures[1], false);
            }
            match face.check(text) {
                Ok(()) => (face.line(text), emphasis),
                Err(_) => (self.face.line(text), emphasis),
            }
        };
        phrase.spans(bytes).map(shape).collect()
    }

    /// Returns the byte range of each line, without the space at its end. There is at least one.
    fn wrapped(&self, phrase: &Phrase, ems: f64) -> Vec<Range<usize>> {
        let text = &phrase.text;
        let trimmed = |bytes: Range<usize>| bytes.start..bytes.start + text[bytes].trim_end().len();
        let width =
            |bytes| self.shaped(phrase, bytes).iter().map(|span| span.0.advance).sum::<f64>();
        let mut lines = Vec::new();
        let (mut line, mut used) = (0..0, 0.0);
        for (word_end, _) in unicode_linebreak::linebreaks(text) {
            let word = line.end..word_end;
            // A word that is wider than the column, such as an address, breaks anywhere.
            let mut ends = vec![word_end];
            if width(trimmed(word.clone())) > ems {
                let starts = text[word.clone()].char_indices().skip(1);
                ends.splice(0..0, starts.map(|(offset, _)| word.start + offset));
            }
            for end in ends {
                let is_full = used + width(trimmed(line.end..end)) > ems;
                if !line.is_empty() && (is_full || text[line.clone()].ends_with('\n')) {
                    lines.push(trimmed(line.clone()));
                    (line.start, used) = (line.end, 0.0);
                }
                used += width(line.end..end);
                line.end = end;
            }
        }
        lines.push(trimmed(line));
        lines
    }

    fn lines(&self, phrase: &Phrase, indent: f64, colour: Colour) -> Vec<Row> {
        let edge = OVERHANG * self.size;
        let room = self.room.width - indent - 2.0 * edge;
        let right_to_left = Face::is_right_to_left(&phrase.text);
        let row = |bytes| {
            let mut spans = self.shaped(phrase, bytes);
            let spare = room - self.size * spans.iter().map(|span| span.0.advance).sum::<f64>();
            let mut x = if self.is_centred {
                edge + spare / 2.0
            } else if right_to_left {
                edge + spare
            } else {
                edge + indent
            };
            if right_to_left {
                spans.reverse();
            }
            let mut items = Vec::new();
            for (line, emphasis) in spans {
                let advance = line.advance * self.size;
                items.extend(self.span_items(line, emphasis, x, colour));
                x += advance;
            }
            Row { height: LEADING * self.size, items, ..Row::default() }
        };
        self.wrapped(phrase, room / self.size).into_iter().map(row).collect()
    }

    /// Returns the items that draw one shaped span, with the emphasis that must be imitated.
    fn span_items(&self, line: Arc<Line>, imitated: Emphasis, x: f64, colour: Colour) -> Vec<Item> {
        if line.ink.is_none() {
            return Vec::new();
        }
        let upright = Affine::translate((x, ASCENT * self.size)) * Affine::scale(self.size);
        let slant = Affine::skew(if imitated.is_italic { -SLANT } else { 0.0 }, 0.0);
        let mut items = Vec::new();
        if imitated.is_bold {
            // A copy goes to each side, since a stroke so thin would break a printer's rule.
            let outline = Arc::new(line.outline().transformed(slant));
            for shift in [-THICKENING, THICKENING] {
                let transform = upright * Affine::translate((shift, 0.0));
                items.push(Shape::new(outline.clone()).placed(transform).filled(colour).into());
            }
        }
        items.push(Item::Text(Text { line, transform: upright * slant, colour }));
        items
    }
}

/// Returns the size of a picture that fills `frame`, or less if a photo has too few pixels for that.
fn sharp_size(picture: &Picture, frame: Rect) -> Size {
    let fitted = fit(picture.bounds, frame).transform_rect_bbox(picture.bounds).size();
    let max_width = picture.photo().map(|photo| photo.size()[0] as f64 * INCH / SHARP_DPI);
    fitted * max_width.map_or(1.0, |width| (width / fitted.width).min(1.0))
}

impl Canvas<'_> {
    /// Draws rows from the top of `room` down.
    pub fn rows(&mut self, rows: &[Row], room: Rect) {
        let mut y = room.y0 - rows.first().map_or(0.0, |row| row.gap);
        for (index, row) in rows.iter().enumerate() {
            y += row.gap;
            let moved = Affine::translate((room.x0, y));
            self.extend(row.items.iter().map(|item| item.transformed(moved)));
            if let Some(picture) = &row.fills {
                let rest: f64 = rows[index + 1..].iter().map(|row| row.gap + row.height).sum();
                let frame = Rect { y0: y, y1: room.y1 - rest, ..room };
                // At home a coarse photo may fill its page, with a warning. A printer would refuse it.
                let fitted = fit(picture.bounds, frame).transform_rect_bbox(picture.bounds).size();
                let sharp = sharp_size(picture, frame);
                let is_capped =
                    self.medium.needs_sharp_photos && sharp.max_side() >= MIN_LONE_PHOTO;
                let size = if is_capped { sharp } else { fitted };
                let placed = Rect::from_center_size(frame.center(), size);
                self.picture(picture, placed);
                // A caption stays with its picture.
                y = if row.keeps_next { placed.y1 } else { frame.y1 } - row.height;
            }
            y += row.height;
        }
    }
}
