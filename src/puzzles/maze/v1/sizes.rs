//! The grid, shape and size of each maze in a section.

use std::collections::HashMap;
use std::sync::Arc;

use super::bands::Slot;
use super::trail::{Forks, MIN_CELLS_PER_FORK};
use super::{Cells, Grid, Layout, Method, Settings, Sizing, Stencil, Trail};
use crate::diagnostic::Diagnostic;
use crate::geometry::{INCH, Size};
use crate::puzzles::nominal::{Furniture, nominal_room};
use crate::puzzles::{Ability, Level, Levels, Pupil};
use crate::shape::{Outline, ShapeChoice};

/// A pupil's name maze has about as many cells as one of this name at the section's size.
const STAND_IN: &str = "MARIA";
/// Letters that are sized automatically get at least this many corridors to the em.
const EASY_EM: f64 = 7.0;
/// Letters that are stretched to fill a page get this many instead.
const FILLING_EM: f64 = 5.6;

/// The default cells across of a section's only maze.
const LONE_ACROSS: f64 = 14.0;
/// The default cells across of a section's first and last maze.
const DEFAULT_ACROSS: [f64; 2] = [8.0, 24.0];
/// The default sizes of the first and last maze in a text's shape, as multiples of its easy size.
const DEFAULT_TEXT: [f64; 2] = [1.6, 2.0];
/// The default cells across of the first and last maze whose route draws a picture.
const DEFAULT_REVEAL: [f64; 2] = [40.0, 48.0];
/// The default cells across of a maze with a rule to follow.
const FOLLOWING_ACROSS: f64 = 10.0;
/// The cells across of a beginner's maze with questions. Each level adds one.
const QUESTIONS_ACROSS: f64 = 6.0;
const MIN_QUESTIONS_ACROSS: f64 = 4.0;
/// In large print, the signs at its ends leave it about this share of its room's height.
const QUESTIONS_HEIGHT_SHARE: f64 = 0.82;
/// The smallest cell in a maze with questions, in points.
const MIN_QUESTION_CELL: f64 = 46.0;
/// The same for sums with decimals, fractions or a missing number.
const WIDE_SUM_CELL: f64 = 75.0;
/// Each question under a maze takes this many points of its room, but they leave it this share.
const QUESTION_LINE: f64 = 17.0;
const MIN_SHARE_ABOVE_QUESTIONS: f64 = 0.5;
/// The width that a cell needs for each letter of an answer, in points.
const LETTER_WIDTH: f64 = 4.8;
/// The fewest cells across of any maze.
const MIN_ACROSS: f64 = 2.0;
/// The fewest cells across of a shape that is sized automatically.
const MIN_SHAPE: f64 = 12.0;
/// The fewest cells across of a shape that must shrink to suit an age.
const MIN_SHRUNK_SHAPE: f64 = 8.0;
/// These scale a side of an easier and of a harder pupil's maze. It differs by at least one cell.
const EASIER: f64 = 0.75;
const HARDER: f64 = 1.3;

/// A section that is capped begins at this share of its cap, so that it still rises.
const CAPPED_FIRST: f64 = 0.6;

/// The cells across that suit an age.
struct Milestone {
    age: f64,
    across: f64,
}

/// The sizes up to age 9 follow publishers' advice; no study backs them.
const BY_AGE: [Milestone; 10] = [
    Milestone { age: 2.0, across: 3.0 },
    Milestone { age: 3.0, across: 4.0 },
    Milestone { age: 5.0, across: 6.0 },
    Milestone { age: 6.0, across: 8.0 },
    Milestone { age: 7.0, across: 8.0 },
    Milestone { age: 9.0, across: 10.0 },
    Milestone { age: 10.0, across: 13.0 },
    Milestone { age: 12.0, across: 18.0 },
    Milestone { age: 18.0, across: 26.0 },
    Milestone { age: 24.0, across: 44.0 },
];

/// Returns the narrowest corridor, in points, for a section whose youngest solver is this old.
pub fn min_corridor(age: u32) -> f64 {
    INCH * match age {
        0..=6 => 0.5,
        7..=9 => 0.3,
        10..=12 => 0.2,
        _ => 0.11,
    }
}

/// Interpolates the cells across between the milestones on either side of an age.
fn across_at(age: f64) -> f64 {
    let next = BY_AGE.iter().position(|known| known.age >= age).unwrap_or(BY_AGE.len() - 1).max(1);
    let younger = &BY_AGE[next - 1];
    let older = &BY_AGE[next];
    younger.across
        + (older.across - younger.across) * (age - younger.age) / (older.age - younger.age)
}

/// Returns the layout of a pupil's own text, with about as many cells as `stand_in`.
pub fn personal(stand_in: &Layout, name: Arc<Stencil>) -> Layout {
    let by_cells = (stand_in.cells() / stand_in.grid.cells_per_area() / name.area()).sqrt();
    let fills = name.lettering.as_ref().is_some_and(|text| text.fills);
    let wanted = if fills { stand_in.across.into() } else { by_cells };
    let across = wanted.max(easy_across(&name, stand_in.grid)).round() as u32;
    Layout { across, down: across, shape: Some(name), ..stand_in.clone() }
}

/// Returns the fewest cells across at which a text reads easily, or zero for any other shape.
fn easy_across(outline: &Outline, grid: Grid) -> f64 {
    let Some(text) = &outline.lettering else { return 0.0 };
    let corridors_per_em = if text.fills { FILLING_EM } else { EASY_EM };
    (text.ems * corridors_per_em * grid.corridor().max(0.9)).ceil()
}

/// Returns the fewest cells across that a level may give a maze like this one.
pub fn min_across(layout: &Layout) -> u32 {
    match (&layout.shape, layout.grid) {
        (Some(shape), grid) => easy_across(shape, grid).max(MIN_SHRUNK_SHAPE + 1.0) as u32,
        (None, Grid::Triangle | Grid::Circle) => 6,
        (None, _) => 4,
    }
}

/// Returns the height of a maze's usual room, divided by its width.
pub fn proportion(page: Size, per_page: usize) -> f64 {
    let usual = nominal_room(page, per_page, Furniture::USUAL);
    usual.height / usual.width
}

fn stencil(choice: &ShapeChoice, proportion: f64) -> Result<Option<Arc<Stencil>>, Diagnostic> {
    Ok(choice.outline(|_| STAND_IN.to_owned(), proportion)?.map(Stencil::new))
}

/// Returns a slot for each of a section's mazes, sized for pupils of one ability.
pub fn slots(
    settings: &Settings,
    page: Size,
    per_page: usize,
    ability: Ability,
) -> Result<Vec<Slot>, Diagnostic> {
    let proportion = proportion(page, per_page);
    let stencils = settings.shapes.iter().map(|shape| stencil(shape, proportion));
    let stencils = stencils.collect::<Result<Vec<_>, _>>()?;
    let name = STAND_IN.to_owned();
    let stand_in = Pupil { first_name: name.clone(), name, ability, ..Pupil::default() };
    let mut families = HashMap::new();
    let mut slots = Vec::with_capacity(settings.count);
    for place in 0..settings.count {
        let grid = settings.grids[place % settings.grids.len()];
        let algorithm = settings.algorithms[place % settings.algorithms.len()];
        let shape = place % stencils.len();
        let sizer = Sizer {
            settings,
            place,
            ability,
            grid,
            shape: stencils[shape].as_ref(),
            is_personal: settings.shapes[shape].is_personal(),
            proportion,
            tightest: nominal_room(page, per_page, Furniture::MOST),
        };
        let sides = sizer.sides();
        let trail = settings.trail(place, ability).map(|trail| trail.personalised(Some(&stand_in)));
        let next_family = families.len();
        slots.push(Slot {
            layout: sizer.layout(sides),
            method: Method {
                algorithm,
                straightness: settings.straightness,
                braid: settings.braid,
            },
            min_route: trail.map_or(0, |trail| trail.min_route(grid)),
            smooth_area: sizer.smooth_area(sides),
            by_level: None,
            family: *families.entry((grid, algorithm.name(), shape)).or_insert(next_family),
        });
    }
    Ok(slots)
}

/// A size in cells, as if cells could be split.
#[derive(Clone, Copy)]
struct Sides {
    across: f64,
    /// If this is `None`, the height follows the page's proportions.
    down: Option<f64>,
}

/// Sizes the maze at one place.
struct Sizer<'a> {
    settings: &'a Settings,
    place: usize,
    ability: Ability,
    grid: Grid,
    shape: Option<&'a Arc<Stencil>>,
    is_personal: bool,
    /// The height of a maze's usual room, divided by its width.
    proportion: f64,
    /// The smallest room that the maze may get, in points.
    tightest: Size,
}

impl Sizer<'_> {
    /// Returns whether the maze's height follows from its width alone.
    fn is_round(&self) -> bool {
        self.shape.is_some() || self.grid == Grid::Circle
    }

    fn easy_across(&self) -> f64 {
        self.shape.map_or(0.0, |shape| easy_across(shape, self.grid))
    }

    fn min_across(&self) -> f64 {
        if self.shape.is_some() { MIN_SHAPE } else { MIN_ACROSS }
    }

    /// Returns a factor for automatic sizes, which makes up for grids and shapes that have few or
    /// many cells for their width.
    fn spread(&self) -> f64 {
        match (self.shape, self.grid) {
            (Some(_), Grid::Triangle | Grid::Octagon) => 1.0,
            (Some(_), _) | (None, Grid::Triangle) => 1.45,
            (None, Grid::Circle) => 1.25,
            (None, Grid::Octagon) => 0.75,
            (None, _) => 1.0,
        }
    }

    /// Interpolates this maze's value between the section's first and its last.
    fn between(&self, [first, last]: [f64; 2]) -> f64 {
        let steps = (self.settings.count - 1).max(1);
        // Multiplying first keeps halves exact, so that they round alike everywhere.
        first + (last - first) * self.place as f64 / steps as f64
    }

    fn sides(&self) -> Sides {
        if self.settings.asks_questions() && !matches!(self.settings.sizing, Sizing::Cells(_)) {
            return self.sides_for_questions();
        }
        let asked = self.asked();
        let min_across = if self.is_personal { self.easy_across() } else { 0.0 };
        let sides = Sides {
            across: self.for_ability(asked.across).max(min_across),
            down: asked.down.map(|down| self.for_ability(down)),
        };
        self.narrowed_for_age(self.capped(sides))
    }

    fn capped(&self, sides: Sides) -> Sides {
        let Some(cap) = self.settings.cap else { return sides };
        let first = if self.settings.count > 1 { CAPPED_FIRST * cap } else { cap };
        let max_across = self.for_ability(self.between([first, cap]) * self.spread());
        let max_across = max_across.max(self.easy_across()).max(MIN_ACROSS);
        Sides { across: sides.across.min(max_across), ..sides }
    }

    /// Returns the size that the section asks for a pupil of normal ability.
    fn asked(&self) -> Sides {
        let across = match self.settings.sizing {
            Sizing::Cells(ends) => return self.between_sizes(ends),
            _ if !self.settings.reveals.is_empty() => self.between(DEFAULT_REVEAL),
            Sizing::Default => self.default_across(),
            Sizing::Ages(ages) => {
                let across = self.between(ages.map(|age| across_at(age.into())));
                (across * self.spread()).max(self.min_across()).max(self.easy_across())
            }
        };
        Sides { across, down: None }
    }

    fn default_across(&self) -> f64 {
        if self.easy_across() > 0.0 {
            self.easy_across() * self.between(DEFAULT_TEXT)
        } else if matches!(self.settings.trail(0, self.ability), Some(Trail::Follow(..))) {
            FOLLOWING_ACROSS
        } else if self.settings.count == 1 {
            LONE_ACROSS * self.spread()
        } else {
            self.between(
                DEFAULT_ACROSS.map(|across| (across * self.spread()).max(self.min_across())),
            )
        }
    }

    /// Returns the cells across of a maze with questions, whose cells must hold the answers.
    fn for_questions(&self, widening: f64) -> f64 {
        let by_age = match self.settings.sizing {
            Sizing::Ages(ages) => Levels::at_ages(ages),
            _ => Levels::only(Level::Medium),
        };
        let level =
            self.settings.levels.unwrap_or(by_age).level_at(self.place, self.settings.count);
        let levels_above_beginner = level.for_ability(self.ability) as usize;
        let trail = self.settings.trail(self.place, self.ability);
        let letters = trail.map_or(0, |trail| trail.longest_answer_word());
        let min_cell = MIN_QUESTION_CELL.max(LETTER_WIDTH * (letters + 2) as f64);
        let min_cell =
            if trail.is_some_and(Trail::has_wide_sums) { WIDE_SUM_CELL } else { min_cell };
        let max_across = (self.tightest.width * self.grid.corridor() / min_cell).floor();
        let across = ((QUESTIONS_ACROSS + levels_above_beginner as f64) * widening)
            .round()
            .min(max_across)
            .max(MIN_QUESTIONS_ACROSS);
        let Some((print, trail)) = self.settings.large_print.zip(trail) else { return across };
        let room =
            print.room.width.min(QUESTIONS_HEIGHT_SHARE * print.room.height / self.proportion);
        let fitting = room * self.grid.corridor() / (trail.question_ems() * print.type_size);
        across.min(fitting.floor()).max(MIN_QUESTIONS_ACROSS)
    }

    fn sides_for_questions(&self) -> Sides {
        let proportion = self.proportion_above_questions();
        let with_across = |across: f64| {
            let rows = |proportion| {
                f64::from(self.grid.rows(across as u32, proportion)).max(MIN_QUESTIONS_ACROSS)
            };
            Sides { across, down: proportion.map(rows) }
        };
        // A maze that is made lower gets more columns, so that it has as many cells as its level.
        let widening = proportion.map_or(1.0, |proportion| (self.proportion / proportion).sqrt());
        let mut sides = self.narrowed_for_age(with_across(self.for_questions(widening)));
        let forks = self.settings.exact_forks().unwrap_or(0);
        while (self.in_whole_cells(sides).cells() as usize) < MIN_CELLS_PER_FORK * forks {
            sides = with_across(sides.across + 1.0);
        }
        sides
    }

    /// Returns the shape of the room that a list of questions leaves. Format 1 doesn't ask this.
    fn proportion_above_questions(&self) -> Option<f64> {
        let Trail::Quiz(quiz) = self.settings.trail(self.place, self.ability)? else { return None };
        if !quiz.is_own() || quiz.forks == Forks::BySize || self.settings.large_print.is_some() {
            return None;
        }
        let Size { width, height } = self.tightest;
        let left =
            (height - QUESTION_LINE * quiz.listed() as f64).max(MIN_SHARE_ABOVE_QUESTIONS * height);
        Some((left / width).min(self.proportion))
    }

    fn between_sizes(&self, ends: [Cells; 2]) -> Sides {
        let rows = |end: Cells| end.down.unwrap_or(self.grid.rows(end.across, self.proportion));
        let has_height = ends.iter().any(|end| end.down.is_some());
        Sides {
            across: self.between(ends.map(|end| end.across.into())),
            down: has_height.then(|| self.between(ends.map(|end| rows(end).into()))),
        }
    }

    fn for_ability(&self, cells: f64) -> f64 {
        match self.ability {
            Ability::Easier => {
                let min_cells = self.min_across().max(self.easy_across()).min(cells);
                (EASIER * cells).min(cells - 1.0).max(MIN_ACROSS).max(min_cells)
            }
            Ability::Normal => cells,
            Ability::Harder => (HARDER * cells).max(cells + 1.0),
        }
    }

    /// Returns the largest extent, in cells, whose corridors are wide enough for the section's age.
    fn max_extent_for_age(&self) -> Option<Size> {
        let Sizing::Ages([youngest, _]) = self.settings.sizing else { return None };
        Some(self.tightest * (self.grid.corridor() / min_corridor(youngest)))
    }

    /// Takes off columns until the corridors are wide enough for the age, or the shape forbids it.
    fn narrowed_for_age(&self, mut sides: Sides) -> Sides {
        let Some(max_extent) = self.max_extent_for_age() else { return sides };
        let min_across = if self.shape.is_some() { MIN_SHRUNK_SHAPE } else { MIN_ACROSS };
        loop {
            let layout = self.in_whole_cells(sides);
            let extent = layout.extent();
            let is_too_large = extent.width > max_extent.width
                || (self.is_round() && extent.height > max_extent.height);
            if !is_too_large || f64::from(layout.across) <= self.easy_across().max(min_across) {
                return sides;
            }
            sides.across = f64::from(layout.across - 1);
        }
    }

    fn in_whole_cells(&self, sides: Sides) -> Layout {
        let across = sides.across.round() as u32;
        let down = match sides.down {
            _ if self.is_round() => across,
            Some(down) => down.round() as u32,
            None => self.grid.rows(across, self.proportion),
        };
        let varies = matches!(self.grid, Grid::Organic | Grid::Weave);
        let variant = if varies { self.place as u32 } else { 0 };
        Layout { grid: self.grid, across, down, shape: self.shape.cloned(), variant }
    }

    /// Returns the layout, with rows taken off until its corridors are wide enough for the age.
    fn layout(&self, sides: Sides) -> Layout {
        let mut layout = self.in_whole_cells(sides);
        if !self.is_round()
            && self.settings.exact_forks().is_none()
            && let Some(max_extent) = self.max_extent_for_age()
        {
            while layout.down > 2 && layout.extent().height > max_extent.height {
                layout.down -= 1;
            }
        }
        layout
    }

    fn smooth_area(&self, sides: Sides) -> f64 {
        match sides.down {
            Some(down) if !self.is_round() => sides.across * down,
            _ => sides.across * sides.across,
        }
    }
}
