//! The short way for a grid, tried with the least kind that could take it. Missing letters is the
//! test for rows of text.

use serde::Serialize;

use super::{Drawing, Extent, Info, Simple, SimpleKind, Slot, VerifyError};
use crate::diagnostic::Noun;
use crate::draw::Colour;
use crate::geometry::{Affine, Size};
use crate::puzzles::CommonKeys;
use crate::puzzles::drawing::{CellGrid, Figure, Lettering, View};
use crate::puzzles::test_support::{TestSection, tile};
use crate::random::{Digest, Stream};
use crate::read::Table;
use crate::read::keys::Key;
use crate::style::Canvas;

const GRID: CellGrid = CellGrid { columns: 3, rows: 2 };

/// Its puzzle is six digits, whose sum must be even.
#[derive(Debug)]
struct EvenSums {
    is_faulty: bool,
}

#[derive(Debug, Serialize)]
struct Digits {
    digits: Vec<usize>,
}

impl SimpleKind for EvenSums {
    const INFO: Info = Info {
        name: "even-sum",
        noun: Noun::new("even sum", "even sums"),
        keys: &[Key::flag("faulty", "", false)],
        is_english_only: false,
    };
    type Puzzle = Digits;

    fn read(table: &Table<'_>, _: &CommonKeys) -> Self {
        Self { is_faulty: table.is_on("faulty") }
    }

    fn salt(&self, digest: Digest) -> Digest {
        digest
    }

    fn size(&self, _: &Slot<'_>) -> Extent {
        Extent { figure: Box::new(GRID), answer_length: None }
    }

    fn generate(&self, _: &Slot<'_>, stream: &mut Stream) -> Option<Digits> {
        let digits: Vec<_> = (0..6).map(|_| stream.below(10)).collect();
        let is_even = digits.iter().sum::<usize>().is_multiple_of(2);
        (is_even != self.is_faulty).then_some(Digits { digits })
    }

    fn verify(&self, _: &Slot<'_>, puzzle: &Digits) -> Result<(), VerifyError> {
        let odd_digits = puzzle.digits.iter().filter(|digit| *digit % 2 == 1).count();
        if odd_digits % 2 == 0 { Ok(()) } else { Err(VerifyError("the sum is odd")) }
    }
}

impl Figure for Digits {
    fn size(&self, _: View) -> Size {
        GRID.extent()
    }

    fn paint(&self, canvas: &mut Canvas<'_>, transform: Affine, _: View) {
        GRID.draw_lines(canvas, transform, |cell| cell / GRID.columns);
        let texts: Vec<_> = self.digits.iter().map(usize::to_string).collect();
        let texts = GRID.centred(texts.iter().map(String::as_str));
        Lettering::new(&canvas.style.figures[0], 0.66, "1", texts).draw(
            canvas,
            transform,
            Colour::BLACK,
        );
    }
}

impl Drawing for Digits {
    fn answer(&self) -> Option<String> {
        None
    }

    fn fingerprint(&self) -> Digest {
        Digest::of_all(self.digits.clone())
    }

    fn score(&self) -> f64 {
        self.digits.iter().sum::<usize>() as f64
    }
}

const KIND: Simple<EvenSums> = Simple::KIND;

#[test]
fn a_grid_is_retried_sorted_and_drawn_within_its_stage() {
    let section = TestSection::new("count = 30");
    let outcomes = section.outcomes(&KIND, &CommonKeys::unset("en"), 1);
    let puzzles: Vec<_> = outcomes.into_iter().map(Result::unwrap).collect();
    assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.difficulty()));
    assert!(puzzles[0].difficulty() < puzzles[29].difficulty());

    let mut canvas = section.canvas();
    let transform = puzzles[0].draw_puzzle(&mut canvas, &tile(), None);
    let area = transform.transform_rect_bbox(puzzles[0].bounds(false));
    assert!(tile().stage.contains_rect(area) && area.width() > 100.0);
    assert!(!canvas.items().is_empty());
}

#[test]
fn a_puzzle_that_fails_its_proof_is_never_handed_on() {
    let section = TestSection::new("count = 3\nfaulty = true");
    for outcome in section.outcomes(&KIND, &CommonKeys::unset("en"), 1) {
        assert_eq!(outcome.unwrap_err().code, "unproven");
    }
}
