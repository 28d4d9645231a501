//! Missing letters on the page, and in a key.

use super::v1::{GAP, Item, Puzzle};
use crate::geometry::{Affine, Size};
use crate::puzzles::drawing::{Figure, TextCell, TextRow, TextRows, View, numbered_answers};
use crate::puzzles::simple::Drawing;
use crate::puzzles::words::characters;
use crate::random::Digest;
use crate::style::{Canvas, Style};

/// The share of the room's height that a word bank leaves to the rows.
const ABOVE_BANK: f64 = 0.78;

fn row(item: &Item) -> TextRow {
    let cell = |(text, shown): (String, String)| TextCell {
        is_blank: shown == GAP,
        text,
        ..TextCell::default()
    };
    let cells = characters(&item.text).into_iter().zip(characters(&item.shown)).map(cell);
    TextRow { cells: cells.collect(), note: item.hint.clone(), ..TextRow::default() }
}

impl Puzzle {
    fn rows(&self) -> TextRows {
        let height = self.room.height * if self.has_bank { ABOVE_BANK } else { 1.0 };
        let rivals = self.rivals.iter().map(row).collect();
        TextRows::new(
            self.items.iter().map(row).collect(),
            rivals,
            Size { height, ..self.room },
            false,
        )
    }
}

impl Figure for Puzzle {
    fn size(&self, view: View) -> Size {
        self.rows().size(view)
    }

    fn paint(&self, canvas: &mut Canvas<'_>, transform: Affine, view: View) {
        let mut rows = self.rows();
        if self.gives_first {
            rows.give_first_letters();
        }
        rows.paint(canvas, transform, view);
    }

    fn type_size(&self, cell: f64, view: View, style: &Style) -> f64 {
        self.rows().type_size(cell, view, style)
    }

    fn may_run_off_cover(&self) -> bool {
        self.rows().may_run_off_cover()
    }
}

impl Drawing for Puzzle {
    fn answer(&self) -> Option<String> {
        Some(numbered_answers(self.items.iter().map(|item| &item.text)))
    }

    fn fingerprint(&self) -> Digest {
        self.items
            .iter()
            .fold(Digest(0), |digest, item| digest.with_text(&item.text).with_text(&item.shown))
    }

    fn score(&self) -> f64 {
        self.score
    }
}
