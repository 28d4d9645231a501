//! What the dots are called, and where each label can stand.

use crate::geometry::{
    Point, Rect, Segment, Size, Vec2, bounds, corners, crosses, direction, distance_squared_to,
    is_within, outward, sides, unit,
};

/// These are in ems of the labels' type. The sizes of characters are the largest of any built-in font.
const DIGIT: Size = Size::new(0.6, 0.78);
const LETTER: Size = Size::new(0.72, 1.06);
const WIDE_LETTER: f64 = 1.0;
const DOT_RADIUS: f64 = 0.19;
const STAR_RADIUS: f64 = 0.46;
/// A label keeps this far from its own dot and from any line, and further from another label.
const CLEARANCE: f64 = 0.14;
const BETWEEN_LABELS: f64 = 0.3;
const MIN_DOT_GAP: f64 = 1.1;
/// A dot keeps this far from every line that does not end at it.
const DOT_TO_LINE: f64 = 0.4;
/// Any other dot is this many times as far from a label's middle as its own.
const OWN_DOT_LEAD: f64 = 1.18;
const DIRECTIONS: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Labelling {
    /// Counts in steps of this size.
    Numbers(usize),
    Letters {
        is_lower: bool,
    },
}

/// The sizes of dots and labels, in the picture's units.
#[derive(Clone, Copy, Debug)]
pub struct Marks {
    pub em: f64,
}

impl Labelling {
    pub const MAX_LETTERS: usize = 26;

    pub fn text(self, index: usize) -> String {
        match self {
            Self::Numbers(step) => ((index + 1) * step).to_string(),
            Self::Letters { is_lower } => {
                char::from(if is_lower { b'a' } else { b'A' } + index as u8).to_string()
            }
        }
    }
}

impl Marks {
    /// The first dot is a star.
    pub fn radius(self, dot: usize) -> f64 {
        self.em * if dot == 0 { STAR_RADIUS } else { DOT_RADIUS }
    }

    pub fn min_gap(self) -> f64 {
        MIN_DOT_GAP * self.em
    }

    pub fn label_size(self, text: &str) -> Size {
        let in_ems = if text.starts_with(|first: char| first.is_ascii_digit()) {
            Size::new(DIGIT.width * text.len() as f64, DIGIT.height)
        } else if text
            .contains(|letter: char| !letter.is_ascii_lowercase() || "mw".contains(letter))
        {
            Size::new(WIDE_LETTER, LETTER.height)
        } else {
            LETTER
        };
        in_ems * self.em
    }

    /// Returns how far a label with this text can reach beyond a picture.
    pub fn margin(self, text: &str) -> Size {
        let beside = self.em * (STAR_RADIUS + 2.0 * CLEARANCE);
        self.label_size(text) + Size::new(beside, beside)
    }

    /// Finds a dot that is too near another, or to a line that is not its own.
    pub fn crowded_dots(self, dots: &[Point]) -> Option<[usize; 2]> {
        for (index, &dot) in dots.iter().enumerate() {
            let gap = DOT_TO_LINE * self.em + self.radius(index) - self.radius(1);
            for (other, line) in sides(dots).enumerate().filter(|&(other, _)| other != index) {
                let ends_here = (other + 1) % dots.len() == index;
                let own = [dot, dots[(index + 1) % dots.len()]];
                let follows = (index + 1) % dots.len() == other;
                if (line[0] - dot).hypot2() < self.min_gap() * self.min_gap()
                    || (!ends_here && distance_squared_to(line, dot) < gap * gap)
                    || (!ends_here && !follows && is_within(own, line, 0.0))
                {
                    return Some([index, other]);
                }
            }
        }
        None
    }

    /// Returns each label's box, or the dot that has no room for its label.
    pub fn place(
        self,
        dots: &[Point],
        texts: &[String],
        details: &[Segment],
    ) -> Result<Vec<Rect>, usize> {
        let mut boxes = Vec::with_capacity(dots.len());
        for (index, text) in texts.iter().enumerate() {
            let size = self.label_size(text);
            let around = Rect::from_center_size(dots[index], 2.0 * self.margin(text));
            let is_near = |line: &Segment| bounds(*line).overlaps(around);
            let lines: Vec<_> =
                sides(dots).chain(details.iter().copied()).filter(is_near).collect();
            let is_free = |label: &Rect| self.is_free(*label, index, dots, &lines, &boxes);
            let label = self.candidates(dots, index, size).find(is_free).ok_or(index)?;
            boxes.push(label);
        }
        Ok(boxes)
    }

    /// Lists the places beside a dot, beginning with those outside the outline.
    fn candidates(self, dots: &[Point], index: usize, size: Size) -> impl Iterator<Item = Rect> {
        let count = dots.len();
        let [before, dot, after] = [count - 1, 0, 1].map(|step| dots[(index + step) % count]);
        let out = unit(outward([before, dot]) + outward([dot, after]));
        let mut ways: Vec<_> = (0..DIRECTIONS)
            .map(|turn| direction(f64::from(turn) / f64::from(DIRECTIONS)))
            .collect();
        ways.sort_by(|a, b| b.dot(out).total_cmp(&a.dot(out)));
        let gap = self.radius(index) + CLEARANCE * self.em;
        ways.into_iter().flat_map(move |way| {
            let reach = (size.width / 2.0 / way.x.abs()).min(size.height / 2.0 / way.y.abs());
            let on_edge = way * reach;
            let is_beside = on_edge.x.abs() >= 0.499 * size.width;
            // The gap is measured at right angles to the side of the box that faces the dot.
            let aside = if is_beside {
                Vec2::new(way.x.signum(), 0.0)
            } else {
                Vec2::new(0.0, way.y.signum())
            };
            // Beside a slanting line there is room only for a box that turns a corner to the dot.
            let corner = Vec2::new(size.width.copysign(way.x), size.height.copysign(way.y)) / 2.0;
            [on_edge + aside * gap, corner + way * gap]
                .map(|by| Rect::from_center_size(dot + by, size))
        })
    }

    fn is_free(
        self,
        label: Rect,
        own: usize,
        dots: &[Point],
        lines: &[Segment],
        boxes: &[Rect],
    ) -> bool {
        let apart = label.inflate(BETWEEN_LABELS * self.em, CLEARANCE * self.em);
        let clear = label.inflate(CLEARANCE * self.em, CLEARANCE * self.em);
        let to_middle = |dot: Point| (dot - label.center()).hypot2();
        let to_edge = |dot: Point| {
            let nearest =
                Point::new(dot.x.clamp(label.x0, label.x1), dot.y.clamp(label.y0, label.y1));
            (dot - nearest).hypot2()
        };
        let lead = OWN_DOT_LEAD * OWN_DOT_LEAD;
        let is_rival = |(index, &dot): (usize, &Point)| {
            let touching = self.radius(index) + CLEARANCE * self.em;
            index != own
                && (to_middle(dot) < lead * to_middle(dots[own])
                    || to_edge(dot) < (lead * to_edge(dots[own])).max(touching * touching))
        };
        let is_crossed = |&line: &Segment| {
            clear.contains(line[0]) || sides(&corners(clear)).any(|side| crosses(side, line))
        };
        !boxes.iter().any(|other| other.overlaps(apart))
            && !dots.iter().enumerate().any(is_rival)
            && !lines.iter().any(is_crossed)
    }
}
