//! Checks that a page's drawings stay in their room, and that none runs into another.

use super::v1::Page;
use crate::geometry::{Point, bounds};
use crate::puzzles::simple::VerifyError;

/// Whether two sets of points lie on either side of a strip that is `width` wide.
fn are_parted(first: &[Point], second: &[Point], width: f64) -> bool {
    // Each step of Gilbert's method finds a way across that is nearer to the shortest.
    const STEPS: usize = 200;
    let mut across = second[0] - first[0];
    for _ in 0..STEPS {
        let along = |point: &&Point| point.to_vec2().dot(across);
        let front = first.iter().max_by(|a, b| along(a).total_cmp(&along(b)));
        let back = second.iter().min_by(|a, b| along(a).total_cmp(&along(b)));
        let Some(nearest) = back.zip(front).map(|(back, front)| *back - *front) else { break };
        if nearest.dot(across) > width * across.hypot2().sqrt() {
            return true;
        }
        let step = nearest - across;
        across += step * (-across.dot(step) / step.hypot2().max(1e-12)).clamp(0.0, 1.0);
    }
    false
}

pub fn verify(page: &Page) -> Result<(), VerifyError> {
    let room = page.layout.picture_room();
    let mut earlier: Vec<(_, Vec<Point>)> = Vec::new();
    for placed in &page.placed {
        let points: Vec<_> =
            placed.art.points().into_iter().map(|point| placed.transform * point).collect();
        let area = bounds(points.iter().copied());
        if points.is_empty() || room.union(area) != room {
            return Err(VerifyError("a drawing leaves its room"));
        }
        let mut near =
            earlier.iter().filter(|(other, _)| area.inflate(page.pen, page.pen).overlaps(*other));
        if near.any(|(_, other)| !are_parted(other, &points, page.pen)) {
            return Err(VerifyError("two drawings run into each other"));
        }
        earlier.push((area, points));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clipart::ClipArt;
    use crate::geometry::{Affine, Size};
    use crate::puzzles::colouring::v1::{Art, Layout, Placed};

    fn fault(second: (f64, f64)) -> Option<&'static str> {
        let lines = ClipArt::with_id("heart").unwrap().line_art().unwrap();
        let heart = |corner: (f64, f64)| Placed {
            art: Art::Lines(lines.clone()),
            clip_art: None,
            transform: Affine::translate(corner) * Affine::scale(0.004),
        };
        let page = Page {
            picture: String::new(),
            name: String::new(),
            layout: Layout { size: Size::new(12.0, 12.0), name_height: 2.0 },
            placed: vec![heart((1.0, 1.0)), heart(second)],
            has_border: false,
            pen: 0.1,
            serial: 0,
        };
        verify(&page).err().map(|error| error.0)
    }

    #[test]
    fn planted_faults_are_caught() {
        assert_eq!(fault((4.5, 4.0)), None);
        assert_eq!(fault((4.0, 1.0)), Some("two drawings run into each other"));
        assert_eq!(fault((6.0, 7.0)), Some("a drawing leaves its room"));
    }
}
