//! Mazes by level: the score that each is to have, and the size that reaches it on its own grid
//! and in its own shape.

use std::ops::RangeInclusive;

use super::bands::Slot;
use super::search::search;
use super::sizes::{min_across, min_corridor};
use super::{Aim, Board, Grid, Layout, Score, Settings, Sizing};
use crate::geometry::{MM, Size};
use crate::parallel;
use crate::puzzles::nominal::{Furniture, nominal_room};
use crate::puzzles::{Ability, Difficulty, Grade, Level, Levels, PlanContext};
use crate::random::Digest;
use crate::sorting::Sort;

/// The rungs at which the five levels begin, and at which the last ends. They are those of the
/// fixed stars, at scores of 8, 20, 50 and 120.
const USUAL_LADDER: Ladder = Ladder([182, 222, 268, 314, 359, 382]);
/// An age's ladder ends at what this share of its largest square maze reaches, since other grids
/// and shapes hold fewer cells.
const AGE_SHARE: f64 = 0.5;
/// An age's ladder begins this many rungs below its end, but not below `MIN_RUNG`.
const AGE_SPAN: i32 = 100;
const MIN_RUNG: i32 = 155;
const MIN_LEVEL_RUNGS: i32 = 8;
/// A square maze of n cells readily reaches a work of `WORK * n ^ GROWTH`.
const WORK: f64 = 2.1;
const GROWTH: f64 = 0.86;
/// The narrowest corridor in a section without an age, in points. A pencil needs this much.
const PENCIL: f64 = 2.0 * MM;
/// A maze without an age counts on this share of the usual room's width and height.
const USUAL_SHARE: f64 = 0.92;
/// How far above its aim a maze's size should reach, as a logarithm of work.
const HEADROOM: f64 = 0.1;
/// How near a trial must come for sizes to be worked out from it, as a logarithm of work.
const NEAR: f64 = 0.45;
const MAX_TRIALS: usize = 3;
const CARVINGS_PER_TRIAL: u64 = 3;
/// A band ends at most this many rungs above its start.
const BAND: i32 = 3;
/// A route may be this many times as long as planned.
const LONGEST_ROUTE: f64 = 1.06;

/// The rung at which each level begins, and that at which the last ends.
#[derive(Clone, Copy)]
struct Ladder([i32; 6]);

impl Ladder {
    fn for_age(max_cells: f64) -> Self {
        let top =
            Score::of(WORK * libm::pow(AGE_SHARE * max_cells, GROWTH)).0.min(USUAL_LADDER.0[5]);
        let bottom = (top - AGE_SPAN).max(MIN_RUNG);
        let step = ((top - bottom) / 5).max(MIN_LEVEL_RUNGS);
        Self(std::array::from_fn(|level| bottom + step * level as i32))
    }

    fn rungs(self, level: Level) -> RangeInclusive<i32> {
        self.0[level as usize]..=self.0[level as usize + 1] - 1
    }

    fn band_start(self, grade: &Grade) -> i32 {
        let (first, last) = self.rungs(grade.level).into_inner();
        first + (f64::from(last - BAND - first) * grade.progress).round() as i32
    }

    /// Returns the scores that each maze may have. In a rising section each band ends below the
    /// next, or is the very same rung.
    fn bands(self, grades: &[Grade], difficulty: Difficulty) -> Vec<RangeInclusive<Score>> {
        let band = |(index, grade): (usize, &Grade)| {
            let start = self.band_start(grade);
            let (first, last) = match (difficulty, grades.get(index + 1)) {
                (Difficulty::Any, _) => self.rungs(grade.level).into_inner(),
                (Difficulty::Rising, Some(next)) => {
                    (start, (self.band_start(next) - 1).clamp(start, start + BAND))
                }
                _ => (start, start + BAND),
            };
            Score(first)..=Score(last)
        };
        grades.iter().enumerate().map(band).collect()
    }

    /// Returns the hardest level that lies wholly at or below `reached`.
    fn hardest_within(self, reached: Score) -> Option<Level> {
        let levels = Level::ALL.into_iter().map(|(_, level)| level);
        levels.rev().find(|&level| *self.rungs(level).end() <= reached.0)
    }

    /// Returns the easiest level that does not begin far below `reached`.
    fn easiest_near(self, reached: Score) -> Option<Level> {
        Level::ALL.into_iter().map(|(_, level)| level).find(|&level| {
            libm::log(reached.work() / Score(*self.rungs(level).start()).work()) <= NEAR
        })
    }
}

/// A level that a maze cannot have on this page.
#[derive(Clone, Copy, Debug)]
pub struct Misfit {
    pub place: usize,
    pub level: Level,
    pub is_too_large: bool,
    /// The nearest level that the maze can have.
    pub nearest: Option<Level>,
}

/// Returns the fewest cells for a route. A shorter one is hardly more than a straight drop.
pub fn min_route(layout: &Layout) -> usize {
    (1.3 * layout.extent().height * layout.grid.cells_per_area().sqrt()) as usize + 2
}

/// What mazes of one size readily reach, as logarithms.
#[derive(Clone, Copy)]
struct Trial {
    cells: f64,
    work: f64,
    /// The work for each cell of the route.
    pace: f64,
}

impl Trial {
    /// Predicts the logarithm of the work that a layout readily reaches.
    fn work_at(self, layout: &Layout) -> f64 {
        self.work + GROWTH * (libm::log(layout.cells()) - self.cells)
    }

    /// Returns how far a layout's size is from this trial's, as a logarithm of work.
    fn distance_to(self, layout: &Layout) -> f64 {
        GROWTH * (libm::log(layout.cells()) - self.cells).abs()
    }

    /// Returns the lengths of route that should give `work`, which is a logarithm.
    fn route_lengths(self, work: f64) -> RangeInclusive<usize> {
        let planned = libm::exp(work - self.pace);
        planned.round() as usize..=(LONGEST_ROUTE * planned + 1.0).round() as usize
    }
}

/// Mazes that differ only in size.
struct Family<'a> {
    first: &'a Slot,
    /// The height of a maze's room, divided by its width.
    proportion: f64,
    /// The largest extent that the page holds, in cells.
    max_extent: Size,
    /// The fewest cells across at which the shape holds.
    min_across: u32,
}

impl Family<'_> {
    fn layout(&self, across: u32) -> Layout {
        let mut layout = Layout { across, down: across, ..self.first.layout.clone() };
        if layout.shape.is_none() && layout.grid != Grid::Circle {
            layout.down = layout.grid.rows(across, self.proportion).max(3);
            while layout.down > 3 && layout.extent().height > self.max_extent.height {
                layout.down -= 1;
            }
        }
        layout
    }

    fn fits(&self, across: u32) -> bool {
        let extent = self.layout(across).extent();
        extent.width <= self.max_extent.width && extent.height <= self.max_extent.height
    }

    /// Returns the smallest layout that reaches `work`, or else the largest that fits.
    fn size_for(&self, work: f64, trial: Trial) -> Layout {
        let mut across = self.min_across;
        while trial.work_at(&self.layout(across)) < work + HEADROOM && self.fits(across + 1) {
            across += 1;
        }
        self.layout(across)
    }

    /// Carves a few mazes from fixed seeds. A layout that is too small for its shape grows first.
    fn trial(&mut self, layout: &Layout) -> Option<Trial> {
        let (grown, board) =
            layout.growing().find_map(|grown| Board::new(&grown).map(|board| (grown, board)))?;
        if grown.across > layout.across {
            self.min_across = grown.across;
        }
        let mut trial = Trial { cells: libm::log(grown.cells()), work: 0.0, pace: 0.0 };
        for seed in 0..CARVINGS_PER_TRIAL {
            let carving =
                search(&board, self.first.method, &Aim::default(), Digest(seed), &|_| false)?;
            trial.work += libm::log(carving.score.work()) / CARVINGS_PER_TRIAL as f64;
            trial.pace += libm::log(carving.score.work() / carving.planned.max(1) as f64)
                / CARVINGS_PER_TRIAL as f64;
        }
        Some(trial)
    }

    /// Returns a trial at about the size that reaches `work`.
    fn trial_near(&mut self, work: f64, mut known: Trial) -> Option<Trial> {
        for _ in 0..MAX_TRIALS {
            known = self.trial(&self.size_for(work, known))?;
            if known.distance_to(&self.size_for(work, known)) < NEAR {
                break;
            }
        }
        Some(known)
    }

    /// Returns whether a maze can be steered down into the aim's band at this size.
    fn comes_down_to(&self, layout: &Layout, aim: &Aim) -> bool {
        let aim = Aim { min_route: min_route(layout), ..aim.clone() };
        let carving = Board::new(layout)
            .and_then(|board| search(&board, self.first.method, &aim, Digest(0), &|_| false));
        carving
            .is_none_or(|carving| aim.miss(carving.score) <= BAND || aim.is_too_easy(carving.score))
    }
}

/// Returns the room that a maze can count on. An age's corridor width is promised in every theme,
/// but a pencil's only has to hold on a usual page.
pub fn room(settings: &Settings, context: &PlanContext) -> Size {
    match settings.sizing {
        Sizing::Ages(_) => nominal_room(context.page, context.per_page, Furniture::MOST),
        _ => nominal_room(context.page, context.per_page, Furniture::USUAL) * USUAL_SHARE,
    }
}

/// Sizes a section's mazes by their levels.
pub struct Leveller<'a> {
    pub settings: &'a Settings,
    pub levels: Levels,
    pub proportion: f64,
    /// The room that a maze can count on, in points.
    pub room: Size,
}

struct SizedSlot {
    place: usize,
    layout: Layout,
    aim: Aim,
}

impl Leveller<'_> {
    /// Returns the width of the narrowest corridor allowed, in points.
    fn corridor(&self) -> f64 {
        match self.settings.sizing {
            Sizing::Ages([youngest, _]) => min_corridor(youngest),
            _ => PENCIL,
        }
    }

    fn ladder(&self) -> Ladder {
        match self.settings.sizing {
            Sizing::Ages(_) => Ladder::for_age((self.room / self.corridor()).area()),
            _ => USUAL_LADDER,
        }
    }

    /// Gives each slot its size and its aim.
    pub fn resize(&self, slots: &mut [Slot], ability: Ability) -> Result<(), Misfit> {
        let mut grades = self.levels.grades(slots.len(), self.settings.difficulty);
        for grade in &mut grades {
            *grade = grade.for_ability(ability);
        }
        let bands = self.ladder().bands(&grades, self.settings.difficulty);

        let mut places = Vec::from_iter(0..slots.len());
        places.order_by_key(|&place| slots[place].family);
        let families = Vec::from_iter(places.chunk_by(|&a, &b| slots[a].family == slots[b].family));
        let sized_families = parallel::map(&families, |members| {
            self.size_family(&slots[members[0]], members, &bands, &grades)
        });
        for family in sized_families {
            for SizedSlot { place, layout, aim } in family? {
                let slot = &mut slots[place];
                slot.layout = Layout { variant: slot.layout.variant, ..layout };
                slot.by_level = Some(aim);
            }
        }
        Ok(())
    }

    fn size_family(
        &self,
        first: &Slot,
        places: &[usize],
        bands: &[RangeInclusive<Score>],
        grades: &[Grade],
    ) -> Result<Vec<SizedSlot>, Misfit> {
        let grid = first.layout.grid;
        let mut family = Family {
            first,
            proportion: self.proportion,
            max_extent: self.room * (grid.corridor() / self.corridor()),
            min_across: min_across(&first.layout),
        };
        let mut trial = Trial { cells: 0.0, work: libm::log(WORK), pace: 0.0 };
        let mut sized = Vec::new();
        for &place in places {
            let band = &bands[place];
            let work = libm::log(band.start().work() * band.end().work()) / 2.0;
            let is_first = sized.is_empty();
            if is_first || trial.distance_to(&family.size_for(work, trial)) > NEAR {
                // A trial fails only where the maze itself will, with a better message.
                let Some(nearer) = family.trial_near(work, trial) else { return Ok(Vec::new()) };
                trial = nearer;
            }
            let layout = family.size_for(work, trial);
            let route = Some(trial.route_lengths(work));
            let aim = Aim { band: Some(band.clone()), route, ..Aim::default() };

            let level = grades[place].level;
            let spare = trial.work_at(&layout) - work;
            let reached = Score::of(libm::exp(trial.work_at(&layout)));
            if !family.fits(layout.across) {
                return Err(Misfit { place, level, is_too_large: true, nearest: None });
            }
            if spare < -HEADROOM {
                let nearest = self.ladder().hardest_within(reached);
                return Err(Misfit { place, level, is_too_large: true, nearest });
            }
            if is_first && spare > NEAR && !family.comes_down_to(&layout, &aim) {
                let nearest = self.ladder().easiest_near(reached);
                return Err(Misfit { place, level, is_too_large: false, nearest });
            }
            sized.push(SizedSlot { place, layout, aim });
        }
        Ok(sized)
    }
}
