//! A cryptogram on the page: its key or an alphabet, its lines of code, and its author.

use super::layout::{
    ALPHABET_PITCH, ALPHABET_ROW, KEY_ROW, LINE_PITCH, SPACE, cell_width, prose_height, word_widths,
};
use super::v1::{Puzzle, Symbols, is_letter};
use crate::draw::{Colour, Path, Shape};
use crate::geometry::{Affine, Point, Rect, Size, scale_of};
use crate::puzzles::drawing::{Figure, Labeller, Lettering, View, common_type, wrap_words};
use crate::puzzles::simple::Drawing;
use crate::random::Digest;
use crate::style::{Canvas, Style, THINNEST};
use crate::text::Align;

// These sizes of type and lengths are all in cells, each of which holds one letter.
const LETTER_TYPE: f64 = 0.86;
const SYMBOL_TYPE: f64 = 0.72;
const NUMBER_TYPE: f64 = 0.66;
const PROSE_TYPE: f64 = 0.7;
const PICTURE_SIDE: f64 = 0.92;
/// A line of code has the room to write, the rule to write on, and then the symbols.
const WRITING_HEIGHT: f64 = 1.25;
const SYMBOL_HEIGHT: f64 = 0.95;
const RULE_WIDTH: f64 = 0.8;
const SOLUTION_WIDTH: f64 = 9.5;
/// A solution keeps an author's name on one line if it has no more characters than this.
const SHORT_NAME: usize = 20;

impl Puzzle {
    fn signature(&self) -> Option<String> {
        self.author.as_ref().map(|author| format!("—\u{a0}{author}"))
    }

    fn symbol_type(&self) -> f64 {
        self.growth()
            * if self.look.symbols == Symbols::Numbers { NUMBER_TYPE } else { SYMBOL_TYPE }
    }

    fn prose_type(text: &str, area: Rect, cell: f64, style: &Style) -> f64 {
        let wanted = style.min_type.clamp(PROSE_TYPE * cell, LETTER_TYPE * cell);
        common_type(&style.body, [text], wanted, area.size() * cell)
    }

    fn paint_prose(
        canvas: &mut Canvas<'_>,
        transform: Affine,
        text: &str,
        area: Rect,
        align: Align,
    ) {
        let cell = scale_of(transform);
        let size = Self::prose_type(text, area, cell, canvas.style);
        let to_page = transform * Affine::scale(1.0 / cell);
        Labeller { face: &canvas.style.body, size, align, to_page }.draw(
            canvas,
            text,
            area.scale_from_origin(cell),
        );
    }

    fn paint_letters(
        &self,
        canvas: &mut Canvas<'_>,
        transform: Affine,
        letters: Vec<(Point, &str)>,
    ) {
        let lettering = Lettering::new(
            &canvas.style.figures[1],
            LETTER_TYPE,
            self.look.speller.typical(),
            letters,
        );
        lettering.draw(canvas, transform, canvas.palette.heading);
    }

    fn paint_symbols(
        &self,
        canvas: &mut Canvas<'_>,
        transform: Affine,
        symbols: Vec<(Point, &str)>,
    ) {
        if self.look.symbols == Symbols::Pictures {
            let side = PICTURE_SIDE * scale_of(transform);
            for (middle, picture) in symbols {
                canvas.icon(picture, Rect::from_center_size(transform * middle, (side, side)));
            }
            return;
        }
        let like =
            if self.look.symbols == Symbols::Numbers { "0" } else { self.look.speller.typical() };
        Lettering::new(&canvas.style.figures[0], self.symbol_type(), like, symbols).draw(
            canvas,
            transform,
            Colour::BLACK,
        );
    }

    fn paint_lines(
        &self,
        canvas: &mut Canvas<'_>,
        transform: Affine,
        words: &[Vec<String>],
        area: Rect,
        view: View,
    ) {
        let (mut letters, mut symbols, mut signs) = (Vec::new(), Vec::new(), Vec::new());
        let mut rules = Path::default();
        let starts = wrap_words(&word_widths(words), SPACE, area.width());
        for (index, (word, (line, mut left))) in words.iter().zip(starts).enumerate() {
            let rule = area.y0 + LINE_PITCH * line as f64 + WRITING_HEIGHT;
            // More than the first word would give away one of the book's own texts.
            let is_solved = view == View::Showpiece && index == 0;
            for cell in word {
                let x = left + cell_width(cell) / 2.0;
                left += cell_width(cell);
                let Some(symbol) = self.code.get(cell) else {
                    signs.push((Point::new(x, rule), cell.as_str()));
                    continue;
                };
                rules.add_line(&[
                    Point::new(x - RULE_WIDTH / 2.0, rule),
                    Point::new(x + RULE_WIDTH / 2.0, rule),
                ]);
                symbols.push((Point::new(x, rule + 0.1 + SYMBOL_HEIGHT / 2.0), symbol.as_str()));
                if is_solved || (!self.look.has_key && self.given.contains(cell)) {
                    letters.push((Point::new(x, rule - 0.52), cell.as_str()));
                }
            }
        }
        let width = (0.04 * scale_of(transform)).clamp(THINNEST, 1.4);
        canvas
            .add(Shape::new(rules.shrunk()).placed(transform).stroked(canvas.palette.wall, width));
        for (point, sign) in signs {
            letters.push((point - (0.0, 0.45), sign));
            // Alone above the code, a comma would look like an apostrophe.
            if self.look.symbols == Symbols::Letters {
                symbols.push((point + (0.0, 0.1 + SYMBOL_HEIGHT / 2.0), sign));
            }
        }
        self.paint_letters(canvas, transform, letters);
        self.paint_symbols(canvas, transform, symbols);
    }

    fn paint_key(&self, canvas: &mut Canvas<'_>, transform: Affine, area: Rect) {
        let code = self.key();
        let columns = self.key_columns(area.width());
        let size = Size::new(area.width() / columns as f64, KEY_ROW);
        let (mut letters, mut symbols, mut boxes) = (Vec::new(), Vec::new(), Path::default());
        for (index, (letter, symbol)) in code.into_iter().enumerate() {
            let corner = Point::new(
                size.width * (index % columns) as f64,
                area.y0 + KEY_ROW * (index / columns) as f64,
            );
            let frame = Rect::from_origin_size(corner, size);
            boxes.append(&Path::rect(frame), Affine::IDENTITY);
            letters.push((frame.center() - (0.0, 0.53), letter.as_str()));
            symbols.push((frame.center() + (0.0, 0.55), symbol.as_str()));
        }
        canvas.add(
            Shape::new(boxes.shrunk()).placed(transform).stroked(canvas.palette.wall, THINNEST),
        );
        self.paint_letters(canvas, transform, letters);
        self.paint_symbols(canvas, transform, symbols);
    }

    /// Lists the letters that are still free, for the solver to cross off.
    fn paint_alphabet(&self, canvas: &mut Canvas<'_>, transform: Affine, area: Rect) {
        let free: Vec<_> = self.code.keys().filter(|letter| !self.given.contains(letter)).collect();
        let rows = free.len().div_ceil(self.alphabet_columns(area.width())).max(1);
        let mut placed = Vec::new();
        for (row, letters) in free.chunks(free.len().div_ceil(rows).max(1)).enumerate() {
            let left = area.center().x - ALPHABET_PITCH * (letters.len() as f64 - 1.0) / 2.0;
            let y = area.y0 + ALPHABET_ROW * (row as f64 + 0.6);
            for (index, letter) in letters.iter().enumerate() {
                placed.push((Point::new(left + ALPHABET_PITCH * index as f64, y), letter.as_str()));
            }
        }
        let size =
            (canvas.style.min_type / scale_of(transform)).clamp(0.8 * NUMBER_TYPE, SYMBOL_TYPE);
        let lettering =
            Lettering::new(&canvas.style.figures[0], size, self.look.speller.typical(), placed);
        lettering.draw(canvas, transform, Colour::BLACK);
    }

    fn solution(&self) -> String {
        // A riddle's answer means little without its question.
        let question = self.clue.clone().filter(|clue| clue.ends_with('?'));
        let unbroken = |name: String| {
            if name.chars().count() <= SHORT_NAME + 2 { name.replace(' ', "\u{a0}") } else { name }
        };
        let parts = [question, Some(self.text.clone()), self.signature().map(unbroken)];
        Vec::from_iter(parts.into_iter().flatten()).join(" ")
    }
}

impl Figure for Puzzle {
    fn size(&self, view: View) -> Size {
        if view != View::Solution {
            return self.layout(&self.words()).size();
        }
        Size::new(
            SOLUTION_WIDTH,
            prose_height(
                self.solution().chars().count().max(self.look.longest_answer),
                SOLUTION_WIDTH,
            ),
        )
    }

    fn type_size(&self, cell: f64, view: View, style: &Style) -> f64 {
        if view == View::Solution {
            return Self::prose_type(&self.solution(), self.size(view).to_rect(), cell, style);
        }
        let layout = self.layout(&self.words());
        let prose = [(self.clue.clone(), layout.clue), (self.signature(), layout.author)];
        let sizes = prose
            .into_iter()
            .filter_map(|(text, area)| Some(Self::prose_type(&text?, area, cell, style)));
        sizes.fold(self.symbol_type() * cell, f64::min)
    }

    fn paint(&self, canvas: &mut Canvas<'_>, transform: Affine, view: View) {
        if view == View::Solution {
            return Self::paint_prose(
                canvas,
                transform,
                &self.solution(),
                self.size(view).to_rect(),
                Align::Centre,
            );
        }
        let words = self.words();
        let layout = self.layout(&words);
        if self.look.has_key {
            self.paint_key(canvas, transform, layout.key);
        } else if self.has_alphabet() {
            self.paint_alphabet(canvas, transform, layout.alphabet);
        }
        if let Some(clue) = &self.clue {
            Self::paint_prose(canvas, transform, clue, layout.clue, Align::Start);
        }
        self.paint_lines(canvas, transform, &words, layout.lines, view);
        if let Some(signature) = self.signature() {
            Self::paint_prose(canvas, transform, &signature, layout.author, Align::Right);
        }
    }

    fn may_run_off_cover(&self) -> bool {
        false
    }
}

/// A puzzle that is not yet made, at the largest size that it can have.
pub struct Outline(pub Puzzle);

impl Figure for Outline {
    fn size(&self, view: View) -> Size {
        if view == View::Solution { self.0.size(view) } else { self.0.largest_size() }
    }

    fn type_size(&self, cell: f64, view: View, style: &Style) -> f64 {
        self.0.type_size(cell, view, style)
    }

    fn paint(&self, _: &mut Canvas<'_>, _: Affine, _: View) {}
}

impl Drawing for Puzzle {
    fn answer(&self) -> Option<String> {
        Some(self.solution())
    }

    fn fingerprint(&self) -> Digest {
        Digest(0).with_text(&self.text).with_text(&self.shown.to_lowercase())
    }

    /// The score is how many different letters are hidden, or with a key how many there are to look up.
    fn score(&self) -> f64 {
        let mut letters: Vec<_> =
            self.words().concat().into_iter().filter(|cell| is_letter(cell)).collect();
        if !self.look.has_key {
            letters.retain(|letter| !self.given.contains(letter));
            letters.sort();
            letters.dedup();
        }
        letters.len() as f64
    }
}
