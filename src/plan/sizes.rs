//! The grid, shape and size of each maze in a section.
//!
//! Mazes depend on all of this, so it may use the page's size but never its margins, theme or
//! printer, and none of its figures may change.

use std::sync::Arc;

use super::frames::arrangement;
use crate::diagnostic::Diagnostic;
use crate::geometry::{INCH, Size};
use crate::maze::{Grid, Layout, Method, Outline, Slot};
use crate::spec::{Cells, Level, Section, ShapeChoice, Sizing};

/// A pupil's name maze has about as many cells as one of this name at the section's size.
const STAND_IN: &str = "MARIA";
/// Letters that nobody sized get at least this many corridors to the em.
const EASY_EM: f64 = 7.0;

/// Cells across at each age. Those up to 9 follow publishers' advice; no study backs them.
const BY_AGE: [(f64, f64); 10] = [
    (2.0, 3.0),
    (3.0, 4.0),
    (5.0, 6.0),
    (6.0, 8.0),
    (7.0, 8.0),
    (9.0, 10.0),
    (10.0, 13.0),
    (12.0, 18.0),
    (18.0, 26.0),
    (24.0, 44.0),
];

/// The least corridor, in points, for a section whose youngest solver is this old.
pub fn least_corridor(age: u32) -> f64 {
    INCH * match age {
        0..=6 => 0.5,
        7..=9 => 0.3,
        10..=12 => 0.2,
        _ => 0.11,
    }
}

fn across_at(age: f64) -> f64 {
    let next = BY_AGE.iter().position(|known| known.0 >= age).unwrap_or(BY_AGE.len() - 1).max(1);
    let ((younger, fewer), (older, more)) = (BY_AGE[next - 1], BY_AGE[next]);
    fewer + (more - fewer) * (age - younger) / (older - younger)
}

/// The room for one maze with usual margins and headings, and with the most that a built-in
/// theme and a printer's gutter take.
fn nominal_rooms(page: Size, per_page: usize) -> [Size; 2] {
    let (columns, rows) = arrangement(per_page, page);
    [(1.0, 0.0, 85.0), (1.9, 0.45, 215.0)].map(|(sides, more, furniture)| {
        let width = ((page.width - sides * INCH + 18.0) / columns as f64 - 18.0).max(20.0);
        let height = ((page.height - (1.0 + more) * INCH) / rows as f64 - 18.0).max(20.0);
        let unit = (width * height / (540.0 * 690.0)).sqrt().clamp(0.55, 3.0);
        Size::new(width, (height - furniture * unit).max(height / 3.0))
    })
}

/// The layout of a pupil's own text, with about as many cells as `stand_in`.
pub fn personal(stand_in: &Layout, outline: Arc<Outline>) -> Layout {
    let by_cells = (stand_in.cells() / stand_in.grid.cells_per_area() / outline.area()).sqrt();
    let across = by_cells.max(easy_across(&outline, stand_in.grid)).round() as u32;
    Layout { across, down: across, shape: Some(outline), ..stand_in.clone() }
}

fn easy_across(outline: &Outline, grid: Grid) -> f64 {
    outline
        .lettering
        .as_ref()
        .map_or(0.0, |text| (text.ems * EASY_EM * grid.corridor().max(0.9)).ceil())
}

pub fn slots(section: &Section, page: Size, level: Level) -> Result<Vec<Slot>, Diagnostic> {
    let outline = |choice: &ShapeChoice| match choice {
        ShapeChoice::None => Ok(None),
        ShapeChoice::Fixed(outline) => Ok(Some(outline.clone())),
        ShapeChoice::Personal(_, face) => {
            Outline::from_text(STAND_IN, face).map(|one| Some(one.into()))
        }
    };
    let outlines = section.shapes.iter().map(outline).collect::<Result<Vec<_>, _>>()?;
    let rooms = nominal_rooms(page, section.per_page);
    let mut kinds = std::collections::HashMap::new();
    let slot = |place: usize| {
        let picks = [section.grids.len(), section.algorithms.len(), outlines.len()]
            .map(|count| place % count);
        let (grid, shape) = (section.grids[picks[0]], outlines[picks[2]].clone());
        let sizer = Sizer {
            section,
            grid,
            shape,
            rooms,
            level,
            is_personal: matches!(section.shapes[picks[2]], ShapeChoice::Personal(..)),
        };
        let (layout, smooth_area) = sizer.layout(place);
        let trail = section.trails.get(place % section.trails.len().max(1));
        let (algorithm, known) = (section.algorithms[picks[1]], kinds.len());
        Slot {
            layout,
            method: Method { algorithm, straightness: section.straightness, braid: section.braid },
            least_route: trail.map_or(0, |trail| trail.least_route(grid)),
            smooth_area,
            kind: *kinds.entry((grid, algorithm.name(), picks[2])).or_insert(known),
        }
    };
    Ok((0..section.count).map(slot).collect())
}

struct Sizer<'a> {
    section: &'a Section,
    grid: Grid,
    shape: Option<Arc<Outline>>,
    is_personal: bool,
    rooms: [Size; 2],
    level: Level,
}

impl Sizer<'_> {
    /// The layout at a place, and its area as if cells could be split.
    fn layout(&self, place: usize) -> (Layout, f64) {
        let last = self.section.count - 1;
        // Multiplying first keeps halves exact, so that they round alike everywhere.
        let between = |[from, to]: [f64; 2]| from + (to - from) * place as f64 / last.max(1) as f64;
        let proportion = self.rooms[0].height / self.rooms[0].width;
        let is_round = self.shape.is_some() || self.grid == Grid::Circle;
        let easy = self.shape.as_ref().map_or(0.0, |shape| easy_across(shape, self.grid));
        // Sizes that nobody chose make up for grids and shapes with few cells to their width.
        let spread = match (&self.shape, self.grid) {
            (Some(_), Grid::Triangle | Grid::Octagon) => 1.0,
            (Some(_), _) | (None, Grid::Triangle) => 1.45,
            (None, Grid::Circle) => 1.25,
            (None, Grid::Octagon) => 0.75,
            (None, _) => 1.0,
        };
        let least = if self.shape.is_some() { 12.0 } else { 2.0 };
        let (across, down) = match self.section.sizing {
            Sizing::Cells(ends) => {
                let down = |end: Cells| {
                    end.down.unwrap_or_else(|| self.grid.rows(end.across, proportion)).into()
                };
                let has_height = ends.iter().any(|end| end.down.is_some());
                (
                    between(ends.map(|end| end.across.into())),
                    has_height.then(|| between(ends.map(down))),
                )
            }
            Sizing::Default if easy > 0.0 => (easy * between([1.6, 2.0]), None),
            Sizing::Default if last == 0 => (14.0 * spread, None),
            Sizing::Default => {
                (between([8.0, 24.0].map(|across: f64| (across * spread).max(least))), None)
            }
            Sizing::Ages(ages) => (
                (between(ages.map(|age| across_at(age.into()))) * spread).max(least).max(easy),
                None,
            ),
        };
        let shift = |cells: f64| match self.level {
            Level::Easier => {
                (0.75 * cells).min(cells - 1.0).max(2.0).max(least.max(easy).min(cells))
            }
            Level::Normal => cells,
            Level::Harder => (1.3 * cells).max(cells + 1.0),
        };
        let (mut across, down) =
            (shift(across).max(if self.is_personal { easy } else { 0.0 }), down.map(shift));
        let make = |across: f64, down: Option<f64>| {
            let across = across.round() as u32;
            let down =
                down.map_or_else(|| self.grid.rows(across, proportion), |down| down.round() as u32);
            let varies = matches!(self.grid, Grid::Organic | Grid::Weave);
            let (shape, variant) = (self.shape.clone(), if varies { place as u32 } else { 0 });
            Layout {
                grid: self.grid,
                across,
                down: if is_round { across } else { down },
                shape,
                variant,
            }
        };
        let mut layout = make(across, down);
        if let Sizing::Ages([youngest, _]) = self.section.sizing {
            let most = self.rooms[1] * (self.grid.corridor() / least_corridor(youngest));
            let is_too_tall = |layout: &Layout| layout.extent().height > most.height;
            while layout.extent().width > most.width || (is_round && is_too_tall(&layout)) {
                if f64::from(layout.across)
                    <= easy.max(if self.shape.is_some() { 8.0 } else { 2.0 })
                {
                    break;
                }
                across = f64::from(layout.across - 1);
                layout = make(across, None);
            }
            while !is_round && layout.down > 2 && is_too_tall(&layout) {
                layout.down -= 1;
            }
        }
        (layout, across * down.filter(|_| !is_round).unwrap_or(across))
    }
}
