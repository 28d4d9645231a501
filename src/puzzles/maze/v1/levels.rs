//! Mazes by level: the score that each is to have, and the size that reaches it on its own grid
//! and in its own shape.

use std::ops::RangeInclusive;

use rayon::prelude::*;

use super::bands::Slot;
use super::search::search;
use super::sizes::{least_across, least_corridor};
use super::{Aim, Board, Grid, Layout, Score, Settings, Sizing};
use crate::geometry::{MM, Size};
use crate::puzzles::nominal::{Furniture, nominal_room};
use crate::puzzles::{Ability, Difficulty, Grade, Level, Levels, PlanContext};
use crate::random::Digest;

/// The rungs at which the five levels begin, and at which the last ends. They are those of the
/// fixed stars, at scores of 8, 20, 50 and 120.
const USUAL_LADDER: Ladder = Ladder([182, 222, 268, 314, 359, 382]);
/// An age's ladder ends at what this share of its largest square maze reaches, since other grids
/// and shapes hold fewer cells. It begins this many rungs lower, but not under the least.
const AGE_SHARE: f64 = 0.5;
const AGE_SPAN: i32 = 100;
const MIN_RUNG: i32 = 155;
const MIN_LEVEL_RUNGS: i32 = 8;
/// A square maze of n cells readily reaches `WORK * n ^ GROWTH`.
const WORK: f64 = 2.1;
const GROWTH: f64 = 0.86;
/// Without an age, no corridor is narrower than a pencil needs.
const PENCIL: f64 = 2.0 * MM;
const USUAL_SHARE: f64 = 0.92;
/// As logarithms: how far above its aim a maze's size should reach, and how near a trial must come
/// for sizes to be worked out from it.
const HEADROOM: f64 = 0.1;
const NEAR: f64 = 0.45;
const TRIALS: usize = 3;
const CARVINGS: u64 = 3;
/// The most rungs in a band, and how much longer than planned a route may be.
const BAND: i32 = 3;
const LONGEST_ROUTE: f64 = 1.06;

#[derive(Clone, Copy)]
struct Ladder([i32; 6]);

impl Ladder {
    fn for_age(most_cells: f64) -> Self {
        let top =
            Score::of(WORK * libm::pow(AGE_SHARE * most_cells, GROWTH)).0.min(USUAL_LADDER.0[5]);
        let bottom = (top - AGE_SPAN).max(MIN_RUNG);
        let step = ((top - bottom) / 5).max(MIN_LEVEL_RUNGS);
        Self(std::array::from_fn(|level| bottom + step * level as i32))
    }

    fn rungs(self, level: Level) -> RangeInclusive<i32> {
        self.0[level as usize]..=self.0[level as usize + 1] - 1
    }

    /// Each ends below the next, or is the very same rung.
    fn bands(self, grades: &[Grade], difficulty: Difficulty) -> Vec<RangeInclusive<Score>> {
        let lowest = |grade: &Grade| {
            let (first, last) = self.rungs(grade.level).into_inner();
            first + (f64::from(last - BAND - first) * grade.progress).round() as i32
        };
        let band = |(at, grade): (usize, &Grade)| {
            let next = grades.get(at + 1).filter(|_| difficulty == Difficulty::Rising);
            let top = next
                .map_or(i32::MAX, |next| lowest(next) - 1)
                .clamp(lowest(grade), lowest(grade) + BAND);
            match difficulty {
                Difficulty::Any => {
                    Score(*self.rungs(grade.level).start())..=Score(*self.rungs(grade.level).end())
                }
                _ => Score(lowest(grade))..=Score(top),
            }
        };
        grades.iter().enumerate().map(band).collect()
    }
}

/// A level that a maze cannot have on this page.
#[derive(Clone, Copy, Debug)]
pub struct Misfit {
    pub place: usize,
    pub level: Level,
    pub is_too_large: bool,
    /// The nearest that it can have.
    pub nearest: Option<Level>,
}

/// A route that is shorter than this is hardly more than a straight drop.
pub fn least_route(layout: &Layout) -> usize {
    (1.3 * layout.extent().height * layout.grid.cells_per_area().sqrt()) as usize + 2
}

/// What mazes of one size readily reach, as logarithms.
#[derive(Clone, Copy)]
struct Trial {
    cells: f64,
    work: f64,
    /// Work for each cell of the route.
    pace: f64,
}

impl Trial {
    fn work_at(self, layout: &Layout) -> f64 {
        self.work + GROWTH * (libm::log(layout.cells()) - self.cells)
    }
}

/// Mazes that differ only in size.
struct Family<'a> {
    first: &'a Slot,
    /// The height of a maze's room over its width.
    proportion: f64,
    /// The largest extent that the page holds, in cells.
    most: Size,
    /// The fewest cells across at which the shape holds.
    least: u32,
}

impl Family<'_> {
    fn layout(&self, across: u32) -> Layout {
        let mut layout = Layout { across, down: across, ..self.first.layout.clone() };
        if layout.shape.is_none() && layout.grid != Grid::Circle {
            layout.down = layout.grid.rows(across, self.proportion).max(3);
            while layout.down > 3 && layout.extent().height > self.most.height {
                layout.down -= 1;
            }
        }
        layout
    }

    fn fits(&self, across: u32) -> bool {
        let extent = self.layout(across).extent();
        extent.width <= self.most.width && extent.height <= self.most.height
    }

    /// The least size that reaches `work`, or else the largest that fits.
    fn size_for(&self, work: f64, trial: Trial) -> Layout {
        let mut across = self.least;
        while trial.work_at(&self.layout(across)) < work + HEADROOM && self.fits(across + 1) {
            across += 1;
        }
        self.layout(across)
    }

    /// Carves a few mazes from fixed seeds. A shape that is lost grows first.
    fn trial(&mut self, layout: &Layout) -> Option<Trial> {
        let (grown, board) =
            layout.growing().find_map(|one| Board::new(&one).map(|board| (one, board)))?;
        if grown.across > layout.across {
            self.least = grown.across;
        }
        let mut trial = Trial { cells: libm::log(grown.cells()), work: 0.0, pace: 0.0 };
        for seed in 0..CARVINGS {
            let carving =
                search(&board, self.first.method, &Aim::default(), Digest(seed), &|_| false)?;
            trial.work += libm::log(carving.score.work()) / CARVINGS as f64;
            trial.pace +=
                libm::log(carving.score.work() / carving.planned.max(1) as f64) / CARVINGS as f64;
        }
        Some(trial)
    }

    /// A trial at about the size that reaches `work`.
    fn trial_near(&mut self, work: f64, mut known: Trial) -> Option<Trial> {
        for _ in 0..TRIALS {
            known = self.trial(&self.size_for(work, known))?;
            if GROWTH * (libm::log(self.size_for(work, known).cells()) - known.cells).abs() < NEAR {
                break;
            }
        }
        Some(known)
    }

    /// Whether a maze can be steered down into a band at this size.
    fn comes_down_to(&self, layout: &Layout, aim: &Aim) -> bool {
        let aim = Aim { least_route: least_route(layout), ..aim.clone() };
        let carving = Board::new(layout)
            .and_then(|board| search(&board, self.first.method, &aim, Digest(0), &|_| false));
        carving.is_none_or(|found| aim.miss(found.score) <= BAND || aim.is_too_easy(found.score))
    }
}

/// An age's corridors are promised in every theme. A pencil's need hold only on a usual page.
pub fn room(settings: &Settings, context: &PlanContext) -> Size {
    match settings.sizing {
        Sizing::Ages(_) => nominal_room(context.page, context.per_page, Furniture::MOST),
        _ => nominal_room(context.page, context.per_page, Furniture::USUAL) * USUAL_SHARE,
    }
}

pub struct Leveller<'a> {
    pub settings: &'a Settings,
    pub levels: Levels,
    pub proportion: f64,
    /// The room that a maze can count on, in points.
    pub room: Size,
}

struct Sized {
    place: usize,
    layout: Layout,
    aim: Aim,
}

impl Leveller<'_> {
    fn corridor(&self) -> f64 {
        match self.settings.sizing {
            Sizing::Ages([youngest, _]) => least_corridor(youngest),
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
        grades.iter_mut().for_each(|grade| *grade = grade.for_ability(ability));
        let bands = self.ladder().bands(&grades, self.settings.difficulty);

        let mut places = Vec::from_iter(0..slots.len());
        places.sort_by_key(|&place| slots[place].family);
        let families = places.par_chunk_by(|&a, &b| slots[a].family == slots[b].family);
        let found: Vec<_> =
            families.map(|own| self.size_family(&slots[own[0]], own, &bands, &grades)).collect();
        for family in found {
            for Sized { place, layout, aim } in family? {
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
    ) -> Result<Vec<Sized>, Misfit> {
        let grid = first.layout.grid;
        let most = self.room * (grid.corridor() / self.corridor());
        let mut family =
            Family { first, proportion: self.proportion, most, least: least_across(&first.layout) };
        let mut trial = Trial { cells: 0.0, work: libm::log(WORK), pace: 0.0 };
        let mut sized = Vec::new();
        for &place in places {
            let band = &bands[place];
            let work = libm::log(band.start().work() * band.end().work()) / 2.0;
            let is_new = sized.is_empty()
                || GROWTH * (libm::log(family.size_for(work, trial).cells()) - trial.cells).abs()
                    > NEAR;
            if is_new {
                // A trial fails only where the maze itself will, with a better message.
                let Some(nearer) = family.trial_near(work, trial) else { return Ok(Vec::new()) };
                trial = nearer;
            }
            let layout = family.size_for(work, trial);
            let route = libm::exp(work - trial.pace);
            let route =
                Some(route.round() as usize..=(LONGEST_ROUTE * route + 1.0).round() as usize);
            let aim = Aim { band: Some(band.clone()), route, ..Aim::default() };

            let level = grades[place].level;
            let spare = trial.work_at(&layout) - work;
            let reached = Score::of(libm::exp(trial.work_at(&layout)));
            let levels = Level::ALL.into_iter().map(|level| level.1);
            if !family.fits(layout.across) || spare < -HEADROOM {
                let nearest = levels.rev().find(|&own| {
                    *self.ladder().rungs(own).end() <= reached.0 && family.fits(layout.across)
                });
                return Err(Misfit { place, level, is_too_large: true, nearest });
            }
            if sized.is_empty() && spare > NEAR && !family.comes_down_to(&layout, &aim) {
                let is_near = |own: &Level| {
                    libm::log(reached.work() / Score(*self.ladder().rungs(*own).start()).work())
                        <= NEAR
                };
                return Err(Misfit {
                    place,
                    level,
                    is_too_large: false,
                    nearest: levels.into_iter().find(is_near),
                });
            }
            sized.push(Sized { place, layout, aim });
        }
        Ok(sized)
    }
}
