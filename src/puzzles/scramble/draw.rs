//! A scramble on the page: its rows, and the boxes of its message.

use std::collections::BTreeSet;

use super::v1::{GAP, Item, Puzzle, is_letter};
use crate::geometry::{Affine, Point, Rect, Size, scale_of};
use crate::puzzles::drawing::{
    Figure, Labeller, MARKED_PITCH, PlacedCell, TextCell, TextRow, TextRows, View, common_type,
    mark_type, numbered_answers, paint_cells, paint_marks, wrap_words,
};
use crate::puzzles::simple::Drawing;
use crate::puzzles::words::characters;
use crate::random::Digest;
use crate::style::{Canvas, Style};
use crate::text::Align;

/// The shares of the room's height that a word bank and a message leave to the rows.
const ABOVE_BANK: f64 = 0.78;
const ABOVE_MESSAGE: f64 = 0.8;
/// These are in cells: the line that introduces a message, and the message's least width.
const CAPTION_HEIGHT: f64 = 1.7;
const MIN_MESSAGE_WIDTH: f64 = 12.0;
const SPACE: f64 = 0.8;
/// A solution has no numbers under its message, and so closer lines.
const SOLVED_PITCH: f64 = 1.5;

/// A puzzle's parts, arranged for its room.
struct Layout {
    rows: TextRows,
    /// The cells of each word of the message.
    message: Vec<Vec<TextCell>>,
}

impl Puzzle {
    fn printed_cells(&self, text: &str) -> Vec<String> {
        self.speller.cells(text).iter().map(|cell| self.speller.shown(cell)).collect()
    }

    fn row(&self, item: &Item) -> TextRow {
        let given = characters(item.given.as_deref().unwrap_or(""));
        let cell = |(position, text): (usize, String)| {
            let is_given = given.get(position).is_some_and(|given| given != GAP)
                || (self.gives_first && position == 0);
            let is_boxed = is_letter(&text);
            TextCell { is_blank: is_boxed && !is_given, is_boxed, text, mark: None }
        };
        TextRow {
            lead: characters(&item.shown),
            cells: self.printed_cells(&item.text).into_iter().enumerate().map(cell).collect(),
            note: item.hint.clone().filter(|_| item.has_clue),
        }
    }

    fn layout(&self) -> Layout {
        let mut rows: Vec<_> = self.items.iter().map(|item| self.row(item)).collect();
        // Marks are numbered down the page, so that their order says nothing of the message.
        let marked = Vec::from_iter(BTreeSet::from_iter(self.marks.iter().flatten()));
        for (number, &&[item, position]) in (1..).zip(&marked) {
            rows[item].cells[position].mark = Some(number);
        }
        let letters = self.printed_cells(self.message.as_deref().unwrap_or(""));
        let cell = |(index, text): (usize, String)| {
            let source = self.marks.get(index).copied().flatten();
            let mark = source.and_then(|[item, position]| rows[item].cells[position].mark);
            TextCell { is_blank: mark.is_some(), is_boxed: is_letter(&text), text, mark }
        };
        let cells: Vec<_> = letters.into_iter().enumerate().map(cell).collect();
        let words = cells.split(|cell| cell.text == " ").filter(|word| !word.is_empty());
        let message: Vec<_> = words.map(<[_]>::to_vec).collect();

        let mut room = self.room;
        room.height *= if self.word_bank { ABOVE_BANK } else { 1.0 };
        room.height *= if message.is_empty() { 1.0 } else { ABOVE_MESSAGE };
        let rivals = self.rivals.iter().map(|item| self.row(item)).collect();
        Layout { rows: TextRows::new(rows, rivals, room, !message.is_empty()), message }
    }
}

impl Layout {
    fn word_widths(&self) -> Vec<f64> {
        self.message.iter().map(|word| word.len() as f64).collect()
    }

    fn width(&self, view: View) -> f64 {
        let rows = self.rows.size(view).width;
        if self.message.is_empty() {
            rows
        } else {
            self.word_widths().into_iter().fold(rows.max(MIN_MESSAGE_WIDTH), f64::max)
        }
    }

    /// Returns the top of the message's first line, and the height of each.
    fn message_lines(&self, view: View) -> (f64, f64) {
        let below_rows = self.rows.size(view).height;
        if view == View::Solution {
            (below_rows + 0.4, SOLVED_PITCH)
        } else {
            (below_rows + CAPTION_HEIGHT + 0.3, MARKED_PITCH)
        }
    }

    fn message_cells(&self, view: View) -> Vec<PlacedCell<'_>> {
        let (top, pitch) = self.message_lines(view);
        let (widths, width) = (self.word_widths(), self.width(view));
        let starts = wrap_words(&widths, SPACE, width);
        let mut cells = Vec::new();
        for (word, &(line, left)) in self.message.iter().zip(&starts) {
            let last = starts.partition_point(|start| start.0 <= line) - 1;
            let indent = (width - starts[last].1 - widths[last]) / 2.0;
            for (position, cell) in word.iter().enumerate() {
                let middle = Point::new(
                    indent + left + position as f64 + 0.5,
                    top + pitch * line as f64 + 0.75,
                );
                cells.push(PlacedCell { middle, cell, is_solved: view == View::Solution });
            }
        }
        cells
    }

    fn caption_area(&self) -> Rect {
        let top = self.rows.size(View::Puzzle).height + 0.2;
        Rect::new(0.0, top, self.width(View::Puzzle), top + CAPTION_HEIGHT)
    }

    fn caption_type(&self, cell: f64, style: &Style) -> f64 {
        let caption = style.words.of_kind("scramble", "message");
        common_type(
            &style.body,
            [caption],
            mark_type(cell, style.min_type),
            self.caption_area().size() * cell,
        )
    }

    fn size(&self, view: View) -> Size {
        let Some(&(last_line, _)) = wrap_words(&self.word_widths(), SPACE, self.width(view)).last()
        else {
            return self.rows.size(view);
        };
        let (top, pitch) = self.message_lines(view);
        Size::new(self.width(view), top + pitch * (last_line + 1) as f64)
    }
}

impl Figure for Puzzle {
    fn size(&self, view: View) -> Size {
        self.layout().size(view)
    }

    fn paint(&self, canvas: &mut Canvas<'_>, transform: Affine, view: View) {
        let layout = self.layout();
        let indent = (layout.width(view) - layout.rows.size(view).width) / 2.0;
        layout.rows.paint(canvas, transform * Affine::translate((indent, 0.0)), view);
        let cells = layout.message_cells(view);
        paint_cells(canvas, transform, &cells);
        if view != View::Solution && !cells.is_empty() {
            paint_marks(canvas, transform, &cells);
            let cell = scale_of(transform);
            let labeller = Labeller {
                face: &canvas.style.body,
                size: layout.caption_type(cell, canvas.style),
                align: Align::Centre,
                to_page: transform * Affine::scale(1.0 / cell),
            };
            let caption = canvas.words.of_kind("scramble", "message");
            labeller.draw(canvas, caption, layout.caption_area().scale_from_origin(cell));
        }
    }

    fn type_size(&self, cell: f64, view: View, style: &Style) -> f64 {
        let layout = self.layout();
        let size = layout.rows.type_size(cell, view, style);
        let has_caption = view != View::Solution && self.message.is_some();
        if has_caption { size.min(layout.caption_type(cell, style)) } else { size }
    }

    fn may_run_off_cover(&self) -> bool {
        false
    }
}

impl Drawing for Puzzle {
    fn answer(&self) -> Option<String> {
        let words = numbered_answers(self.items.iter().map(|item| &item.text));
        Some(self.message.as_ref().map_or(words.clone(), |message| format!("{words}. {message}")))
    }

    fn fingerprint(&self) -> Digest {
        self.items
            .iter()
            .fold(Digest(0), |digest, item| digest.with_text(&item.shown.to_lowercase()))
    }

    /// The score is the number of letters to put in order.
    fn score(&self) -> f64 {
        self.items
            .iter()
            .flat_map(|item| item.text.chars())
            .filter(|letter| letter.is_alphanumeric())
            .count() as f64
    }
}
