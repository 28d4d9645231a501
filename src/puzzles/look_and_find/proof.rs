//! Checks a finished field from the transforms that will draw it.

use super::v1::Puzzle;
use crate::geometry::{Point, Rect, bounds};
use crate::puzzles::simple::VerifyError;

/// Pictures are at least this many cells apart, and outlines are followed to within this many units.
const MIN_GAP: f64 = 0.03;
const TOLERANCE: f64 = 3.0;

/// A picture where it is drawn.
struct Drawn {
    middle: Point,
    points: Vec<Point>,
    bounds: Rect,
}

fn drawn(puzzle: &Puzzle) -> Vec<Drawn> {
    let outlines: Vec<_> =
        puzzle.entries.iter().map(|entry| entry.picture.extremes(TOLERANCE)).collect();
    let mut all = Vec::new();
    for strewn in &puzzle.strewn {
        let transform = strewn.placing(&puzzle.entries[strewn.entry].picture);
        let points: Vec<_> =
            outlines[strewn.entry].iter().map(|&point| transform * point).collect();
        all.push(Drawn { middle: strewn.middle, bounds: bounds(points.iter().copied()), points });
    }
    all
}

/// Whether a strip of paper runs between two pictures.
fn are_parted(first: &Drawn, second: &Drawn) -> bool {
    if !first.bounds.inflate(MIN_GAP, MIN_GAP).overlaps(second.bounds) {
        return true;
    }
    let across = second.middle - first.middle;
    let along = |point: &Point| point.to_vec2().dot(across);
    let front = first.points.iter().map(along).fold(f64::MIN, f64::max);
    let back = second.points.iter().map(along).fold(f64::MAX, f64::min);
    back - front > MIN_GAP * across.hypot2().sqrt()
}

pub fn verify(puzzle: &Puzzle) -> Result<(), VerifyError> {
    for (index, entry) in puzzle.entries.iter().enumerate() {
        let found = puzzle.strewn.iter().filter(|strewn| strewn.entry == index).count();
        if found != entry.count || found == 0 {
            return Err(VerifyError("a count is wrong"));
        }
        if puzzle.entries[..index].iter().any(|other| other.key == entry.key) {
            return Err(VerifyError("a picture has two boxes"));
        }
    }
    let field = puzzle.layout.field.to_rect();
    let all = drawn(puzzle);
    for (index, picture) in all.iter().enumerate() {
        if field.union(picture.bounds) != field {
            return Err(VerifyError("a picture leaves the field"));
        }
        if !all[..index].iter().all(|other| are_parted(other, picture)) {
            return Err(VerifyError("two pictures touch"));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clipart::ClipArt;
    use crate::geometry::{Size, Vec2};
    use crate::puzzles::look_and_find::v1::{Entry, Layout, Strewn};

    fn fault(middles: [(f64, f64); 2], count: usize) -> Option<&'static str> {
        let picture = ClipArt::with_id("cow").unwrap().picture().clone();
        let strewn = |middle: (f64, f64)| Strewn {
            entry: 0,
            middle: middle.into(),
            radius: 0.5,
            way: Vec2::new(0.6, 0.8),
        };
        let puzzle = Puzzle {
            entries: [Entry { key: "cow".to_owned(), name: String::new(), picture, count }].into(),
            strewn: middles.map(strewn).into(),
            layout: Layout {
                field: Size::new(4.0, 4.0),
                kinds: 1,
                pictures: 2,
                columns: 1,
                entry_height: 1.0,
            },
        };
        verify(&puzzle).err().map(|error| error.0)
    }

    #[test]
    fn planted_faults_are_caught() {
        assert_eq!(fault([(1.0, 1.0), (2.1, 1.0)], 2), None);
        assert_eq!(fault([(1.0, 1.0), (2.1, 1.0)], 3), Some("a count is wrong"));
        assert_eq!(fault([(1.0, 1.0), (1.5, 1.0)], 2), Some("two pictures touch"));
        assert_eq!(fault([(1.0, 1.0), (3.8, 1.0)], 2), Some("a picture leaves the field"));
    }
}
