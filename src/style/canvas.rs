//! Builds a display list, using the book's type and inks.

use std::sync::Arc;

use super::{MIN_TYPE, Medium, Pair, Palette, Scale, Style, THINNEST, Tile, Words, shared_icon};
use crate::diagnostic::{Diagnostic, Location};
use crate::draw::{Colour, Item, Line, Path, Picture, Shape, Text, raster};
use crate::geometry::{Affine, Point, Rect, band, fit, tiles};
use crate::text::{Align, Block, Face};

/// How much of the paper a pale ground covers.
const WASH: f64 = 0.16;

/// A fault quotes this many characters of a text that does not fit.
const QUOTED_CHARACTERS: usize = 40;
const MAX_STARS: usize = 5;

/// How text is set. It wraps and shrinks from `size` down until it fits.
#[derive(Clone, Copy)]
pub struct TextStyle<'a> {
    pub face: &'a Face,
    pub size: f64,
    pub min_size: f64,
    pub colour: Colour,
    pub align: Align,
    /// Where it stands in its frame: 0 at the top, 1 at the bottom.
    pub drop: f64,
}

impl TextStyle<'_> {
    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn dropped(self, drop: f64) -> Self {
        Self { drop, ..self }
    }

    /// Fits a text into a frame. Returns `None` if it overflows even in the smallest type.
    pub fn set(&self, text: &str, frame: Rect) -> Option<Block> {
        Block::fit(self.face, text, self.min_size..=self.size.max(self.min_size), frame.size())
    }

    /// Returns it with a higher limit to its shrinking.
    pub fn at_least(self, min_size: f64) -> Self {
        Self { min_size: min_size.max(self.min_size), ..self }
    }
}

pub struct Canvas<'a> {
    pub style: &'a Style,
    pub words: &'a Words,
    pub palette: Palette,
    pub medium: Medium,
    /// The location in the spec that faults are reported at.
    pub blame: Location,
    /// Text is set at this size or larger, if it can be.
    pub min_type: f64,
    /// The pictures that were chosen for the puzzle in hand.
    pub pairs: &'a [Pair],
    /// The smallest type that puzzles have said they need a solver to read.
    smallest_read: f64,
    items: Vec<Item>,
    faults: Vec<Diagnostic>,
}

impl<'a> Canvas<'a> {
    pub fn new(style: &'a Style, medium: Medium, blame: &Location) -> Self {
        Self {
            style,
            words: &style.words,
            palette: style.palette,
            medium,
            blame: blame.clone(),
            min_type: style.hard_min_type(),
            pairs: style.chosen_pairs(),
            smallest_read: f64::MAX,
            items: Vec::new(),
            faults: Vec::new(),
        }
    }

    /// Returns an empty canvas with the same inks.
    pub fn blank(&self) -> Self {
        let Self { palette, min_type, pairs, .. } = *self;
        Self { palette, min_type, pairs, ..Self::new(self.style, self.medium, &self.blame) }
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// Runs `draw`, and reports its faults at `location`.
    pub fn blaming<T>(&mut self, location: &Location, draw: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.blame, location.clone());
        let drawn = draw(self);
        self.blame = before;
        drawn
    }

    pub fn finish(mut self) -> (Vec<Item>, Vec<Diagnostic>) {
        self.items.shrink_to_fit();
        (self.items, self.faults)
    }

    pub fn report(&mut self, fault: Diagnostic) {
        self.faults.push(fault.at(&self.blame));
    }

    /// Notes a size of type that the solver must read, so that too small a one gets a warning.
    pub fn note_type(&mut self, size: f64) {
        self.smallest_read = self.smallest_read.min(size);
    }

    /// Returns the smallest size that was noted since the last call.
    pub fn take_smallest_type(&mut self) -> f64 {
        std::mem::replace(&mut self.smallest_read, f64::MAX)
    }

    /// Reports the faults of `draw` as those of one pupil's page.
    pub fn for_pupil<T>(&mut self, name: &str, draw: impl FnOnce(&mut Self) -> T) -> T {
        let earlier = self.faults.len();
        let drawn = draw(self);
        let named: Vec<_> =
            self.faults.drain(earlier..).map(|fault| fault.for_pupils(name)).collect();
        self.faults.extend(named);
        drawn
    }

    pub fn add(&mut self, item: impl Into<Item>) {
        self.items.push(item.into());
    }

    pub fn extend(&mut self, items: impl IntoIterator<Item = Item>) {
        self.items.extend(items);
    }

    pub fn body(&self, size: f64) -> TextStyle<'a> {
        TextStyle {
            face: &self.style.body,
            size: size.max(self.min_type),
            min_size: self.min_type,
            colour: Colour::BLACK,
            align: Align::Centre,
            drop: 0.5,
        }
    }

    pub fn heading(&self, size: f64) -> TextStyle<'a> {
        TextStyle { face: &self.style.heading, colour: self.palette.heading, ..self.body(size) }
    }

    pub fn figures(&self, size: f64, is_bold: bool) -> TextStyle<'a> {
        TextStyle { face: &self.style.figures[usize::from(is_bold)], ..self.body(size) }
    }

    /// Sets text in `frame`, and returns the box that it took.
    pub fn text(&mut self, text: &str, style: TextStyle<'_>, frame: Rect) -> Rect {
        // Preflight names the pages whose type is smaller than was promised.
        let smaller = || TextStyle { min_size: MIN_TYPE, ..style }.set(text, frame);
        if let Some(block) = style.set(text, frame).or_else(smaller) {
            return self.block(&block, style, frame);
        }
        if !text.is_empty() {
            let start: String = text.chars().take(QUOTED_CHARACTERS).collect();
            let more = if start.len() < text.len() { "..." } else { "" };
            let cause =
                format!("the text \"{start}{more}\" does not fit its place, even at {MIN_TYPE} pt");
            let help = "shorten it, or use a larger page or fewer puzzles to a page";
            self.report(Diagnostic::error("text-too-long", cause).advise(help));
        }
        Rect::from_center_size(frame.center(), (0.0, 0.0))
    }

    /// Draws one line without fitting it. `origin` is the left end of its baseline.
    pub fn line(&mut self, line: Arc<Line>, size: f64, origin: Point, colour: Colour) {
        let transform = Affine::translate(origin.to_vec2()) * Affine::scale(size);
        self.add(Item::Text(Text { line, transform, colour: self.text_ink(colour) }));
    }

    /// Sets a text such as a running title, and cuts it short with an ellipsis if it overflows.
    pub fn shortened(&mut self, text: &str, style: TextStyle<'_>, frame: Rect) {
        self.shortened_before(text, "", style, frame);
    }

    /// Sets a text as `shortened` does, with a `tail` after it that is never cut. Returns false, with
    /// nothing drawn, if even that does not fit.
    pub fn shortened_before(
        &mut self,
        text: &str,
        tail: &str,
        style: TextStyle<'_>,
        frame: Rect,
    ) -> bool {
        let text = text.replace('\n', " ");
        if let Some(block) = style.set(&format!("{text}{tail}"), frame) {
            self.block(&block, style, frame);
            return true;
        }
        let cut = |end: usize| format!("{}…{tail}", text[..end].trim_end());
        let fits = |&end: &usize| {
            (style.face.line(&cut(end)).advance + 0.2) * style.min_size <= frame.width()
        };
        let ends: Vec<_> = text.char_indices().map(|(index, _)| index).collect();
        if let Some(&end) = ends[..ends.partition_point(fits)].last()
            && let Some(block) = style.set(&cut(end), frame)
        {
            self.block(&block, style, frame);
            return true;
        }
        false
    }

    pub fn text_ink(&self, colour: Colour) -> Colour {
        if self.medium.black_text && colour != Colour::WHITE { Colour::BLACK } else { colour }
    }

    /// The ink of digits that a solver writes in. A grey one would be hard to read, so that is black.
    pub fn answer_ink(&self) -> Colour {
        if self.palette.is_grey() { Colour::BLACK } else { self.palette.route }
    }

    /// Returns a pale ground that the medium can show, or `None` on a sheet for the photocopier.
    pub fn wash(&self, colour: Colour) -> Option<Colour> {
        let depth = WASH.max(self.medium.min_tint + 0.01);
        (!self.medium.for_copier).then(|| colour.on_white(depth / colour.coverage().max(depth)))
    }

    /// Draws text that has been set, and returns the box that it took.
    pub fn block(&mut self, block: &Block, style: TextStyle<'_>, frame: Rect) -> Rect {
        let top = frame.y0 + (frame.height() - block.height()) * style.drop;
        let colour = self.text_ink(style.colour);
        self.items.extend(block.items(Rect { y0: top, ..frame }, style.align, colour));
        let left = match style.align {
            Align::Left | Align::Start => frame.x0,
            Align::Centre => frame.center().x - block.width() / 2.0,
            Align::Right => frame.x1 - block.width(),
        };
        Rect::from_origin_size((left, top), (block.width(), block.height()))
    }

    /// Draws the line above a puzzle that says what to do.
    pub fn prompt(&mut self, text: &str, tile: &Tile) {
        self.text(text, self.body(tile.scale.prompt_type()), tile.prompt);
    }

    /// Sets a kind's rules at the top of `room`, and returns what is left for an example.
    pub fn rules(&mut self, kind: &str, paragraphs: &[&str], room: Rect, scale: Scale) -> Rect {
        let mut text = paragraphs.join("\n\n");
        if self.style.stars {
            text = format!("{text}\n\n{}", self.words.about(Some(kind), "how_to_stars"));
        }
        self.plain_rules(&text, room, scale)
    }

    /// Sets rules that say nothing of stars.
    pub fn plain_rules(&mut self, text: &str, room: Rect, scale: Scale) -> Rect {
        let style = self.body(scale.size(15.0)).dropped(0.0);
        // Type that is as small as the reader can bear takes the example's room too.
        let needed = Block::height_of(style.face, text, scale.least, room.width()) / room.height();
        let taken = self.text(text, style, band(room, 0.0, (needed + 0.01).clamp(0.52, 1.0)));
        Rect { y0: taken.y1 + 24.0 * scale.length, y1: room.y1 - 10.0 * scale.length, ..room }
    }

    /// Draws a row of boxes, with the texts of the first `filled`. An empty text leaves a gap.
    pub fn boxes(&mut self, texts: &[String], frame: Rect, filled: usize) {
        let height = 0.8 * frame.height();
        let longest = texts.iter().map(|text| text.chars().count()).max().unwrap_or(1);
        let pitch = (height * (0.5 + 0.25 * longest as f64).max(1.1))
            .min(frame.width() / texts.len() as f64);
        let gap = 0.08 * pitch.min(height);
        let line_width = if filled >= texts.len() { 0.0 } else { 1.2 };

        let row = Rect::from_center_size(
            frame.center(),
            (pitch * texts.len() as f64 - gap, height.min(1.5 * pitch).max(10.0)),
        );
        for (index, (cell, text)) in
            tiles(row, texts.len(), 1, gap).into_iter().zip(texts).enumerate()
        {
            if text.is_empty() {
                continue;
            }
            self.outline(cell, 0.1 * pitch.min(height), Colour::BLACK, line_width);
            let style = self.body(0.62 * height);
            let inner = cell.inflate(-1.0, 0.2 * cell.height());
            if index < filled {
                self.text(text, style, inner);
            }
        }
    }

    /// Draws a horizontal line whose ink runs from `x0` to `x1`.
    pub fn rule(&mut self, x0: f64, x1: f64, y: f64, colour: Colour, width: f64) {
        let width = width.max(THINNEST);
        if x1 - x0 > width {
            let ends = [Point::new(x0 + width / 2.0, y), Point::new(x1 - width / 2.0, y)];
            self.add(Shape::new(Path::line(&ends)).stroked(colour, width));
        }
    }

    /// Draws a box whose ink stays inside `rect`.
    pub fn outline(&mut self, rect: Rect, radius: f64, colour: Colour, width: f64) {
        let width = width.max(THINNEST);
        let path = Path::rounded_rect(rect.inflate(-width / 2.0, -width / 2.0), radius);
        self.add(Shape::new(path).stroked(colour, width));
    }

    /// Draws a row of five stars that fills `rect`. The first `level` of them are solid.
    pub fn stars(&mut self, level: usize, rect: Rect, colour: Colour) {
        let pitch = rect.width() / MAX_STARS as f64;
        let star = |index: usize| {
            let centre =
                Point::new(rect.x0 + pitch * (index as f64 + 0.5), rect.center().y + 0.04 * pitch);
            let shape = Shape::new(Path::star(centre, 0.47 * pitch - THINNEST / 2.0, 5, 0.48));
            Shape { fill: (index < level).then_some(colour), ..shape.stroked(colour, THINNEST) }
                .into()
        };
        self.add(Item::Group((0..MAX_STARS).map(star).collect()));
    }

    /// Draws a picture inside `frame`, with no line too thin or tint too pale for the printer.
    pub fn picture(&mut self, picture: &Picture, frame: Rect) {
        self.picture_exactly(picture, frame.inflate(-THINNEST / 2.0, -THINNEST / 2.0));
    }

    /// Draws a picture as `picture` does, but keeps no margin for lines that are thickened.
    pub fn picture_exactly(&mut self, picture: &Picture, frame: Rect) {
        if picture.stamp(false).is_some() {
            let is_grey = self.medium.for_copier;
            return self.add(self.style.stamps.placed(
                picture,
                is_grey,
                self.medium,
                fit(picture.bounds, frame),
            ));
        }
        let mut item = picture.placed(frame);
        self.medium.suit(&mut item, THINNEST);
        self.add(item);
    }

    fn has_colour(&self) -> bool {
        self.style.colour || !self.palette.is_grey()
    }

    /// Whether the library's pictures get their tints here.
    pub fn shows_tints(&self) -> bool {
        self.has_colour() && !self.medium.for_copier
    }

    /// Returns a picture that the book may show many times, in colour if the canvas is.
    pub fn small_picture(&self, picture: &Picture, transform: Affine) -> Item {
        self.style.stamps.placed(picture, !self.has_colour(), self.medium, transform)
    }

    /// Draws such a picture inside `frame`.
    pub fn clip(&mut self, picture: &Picture, frame: Rect) {
        let frame = frame.inflate(-THINNEST, -THINNEST);
        self.add(self.small_picture(picture, fit(picture.bounds, frame)));
    }

    /// Draws one of the built-in icons.
    pub fn icon(&mut self, name: &str, frame: Rect) {
        if let Some(picture) = shared_icon(name) {
            self.clip(picture, frame);
        }
    }

    /// Draws a picture on a coloured ground, which shows through where the picture is transparent.
    pub fn picture_on_ground(&mut self, picture: &Picture, frame: Rect) {
        self.picture(picture, frame);
        if let [beneath @ .., Item::Group(parts)] = self.items.as_mut_slice()
            && let [Item::Image(image)] = parts.as_mut_slice()
        {
            *image = raster::flatten_over(image, beneath);
        }
    }

    /// Makes an area link to a page, if the book is for a screen.
    pub fn link(&mut self, area: Rect, page: usize) {
        if self.medium.for_screen {
            self.add(Item::Link(area, page));
        }
    }
}
