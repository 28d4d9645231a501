//! Every maze of a section, for every pupil, and what each aims for.

use std::collections::BTreeSet;
use std::sync::Arc;

use rayon::prelude::*;

use super::bands::{Slot, aims};
use super::levels::{self, Leveller};
use super::{Aim, Leeway, Misfit, Params, Score, Settings, Stencil, sizes};
use crate::diagnostic::Diagnostic;
use crate::puzzles::{Ability, Difficulty, PlanContext, Pupil, PuzzleId};
use crate::shape::{Outline, ShapeChoice};

/// A maze that had no band keeps within this many rungs of its score when it is rerolled.
const REROLL_RUNGS: i32 = 2;

#[derive(Debug)]
pub struct Schedule {
    /// The section as all pupils of one ability get it.
    courses: Vec<Vec<Slot>>,
    /// By set, then by place.
    params: Vec<Params>,
    count: usize,
    difficulty: Difficulty,
    /// A route that draws a picture or asks questions cannot be steered.
    is_steered: bool,
    pub is_class: bool,
    pub misfit: Option<Misfit>,
}

/// By course, then by place.
pub struct Aims {
    aims: Vec<Vec<Aim>>,
    difficulty: Difficulty,
}

fn ability(pupil: Option<&Pupil>) -> Ability {
    pupil.map_or(Ability::Normal, |pupil| pupil.ability)
}

/// For each of the section's shapes, the pupil's own if it holds their name.
fn own_shapes(settings: &Settings, pupil: Option<&Pupil>, proportion: f64) -> OwnShapes {
    let own = |shape: &ShapeChoice| match pupil.filter(|_| shape.is_personal()) {
        Some(pupil) => {
            Ok(shape.outline(|text| pupil.personalise(text), proportion)?.map(Stencil::new))
        }
        None => Ok(None),
    };
    settings.shapes.iter().map(own).collect()
}

fn own_reveals(
    settings: &Settings,
    pupil: Option<&Pupil>,
    proportion: f64,
) -> Result<Vec<Option<Arc<Outline>>>, Diagnostic> {
    let fill = |text: &str| pupil.map_or(text.to_owned(), |pupil| pupil.personalise(text));
    settings.reveals.iter().map(|picture| picture.outline(fill, proportion)).collect()
}

type OwnShapes = Result<Vec<Option<Arc<Stencil>>>, Diagnostic>;

/// For each set.
fn all_own_shapes(settings: &Settings, context: &PlanContext) -> Vec<OwnShapes> {
    // Only names need work worth sharing out, and a book should not wait for threads to start.
    let proportion = sizes::proportion(context.page, context.per_page);
    let shapes_of = |pupil: &Option<Pupil>| own_shapes(settings, pupil.as_ref(), proportion);
    let has_names = settings.shapes.iter().any(ShapeChoice::is_personal);
    if has_names {
        context.pupils.par_iter().map(shapes_of).collect()
    } else {
        context.pupils.iter().map(shapes_of).collect()
    }
}

impl Schedule {
    pub fn new(settings: &Settings, context: &PlanContext) -> Result<Self, Diagnostic> {
        let abilities = BTreeSet::from_iter(context.pupils().map(ability));
        let mut courses = Vec::new();
        let mut misfit = None;
        let proportion = sizes::proportion(context.page, context.per_page);
        let room = levels::room(settings, context);
        for &ability in &abilities {
            let mut slots = sizes::slots(settings, context.page, context.per_page, ability)?;
            if let Some(levels) = settings.levels.filter(|_| !settings.asks_questions()) {
                let leveller = Leveller { settings, levels, proportion, room };
                misfit = misfit.or(leveller.resize(&mut slots, ability).err());
            }
            courses.push(slots);
        }

        let mut given = Vec::new();
        if settings.is_sized() && abilities.iter().any(|&own| own != Ability::Normal) {
            given = sizes::slots(settings, context.page, context.per_page, Ability::Normal)?;
        }
        let mut params = Vec::with_capacity(context.pupils.len() * settings.count);
        for (pupil, shapes) in context.pupils().zip(all_own_shapes(settings, context)) {
            let shapes = shapes?;
            let reveals = own_reveals(settings, pupil, proportion)?;
            let course = abilities.range(..ability(pupil)).count();
            for (place, slot) in courses[course].iter().enumerate() {
                let name = &shapes[place % shapes.len()];
                let layout = match name {
                    Some(name) => sizes::personal(&slot.layout, name.clone()),
                    None => slot.layout.clone(),
                };
                let leeway = match given.get(place) {
                    _ if name.is_some() || !settings.is_sized() => Leeway::Free,
                    Some(given) if ability(pupil) != Ability::Normal => {
                        Leeway::BackTo(given.layout.clone())
                    }
                    _ => Leeway::None,
                };
                params.push(Params {
                    course,
                    place,
                    layout,
                    leeway,
                    method: slot.method,
                    level: settings.levels.map(|levels| {
                        levels.level_at(place, settings.count).for_ability(ability(pupil))
                    }),
                    reveal: reveals.get(place % reveals.len().max(1)).cloned().flatten(),
                    is_personal: name.is_some(),
                    others: settings.trails[ability(pupil) as usize].clone(),
                    trail: settings
                        .trail(place, ability(pupil))
                        .map(|trail| trail.personalised(pupil)),
                    lexicon: settings.lexicon,
                });
            }
        }
        Ok(Self {
            courses,
            params,
            count: settings.count,
            difficulty: settings.difficulty,
            is_steered: settings.reveals.is_empty() && !settings.asks_questions(),
            misfit,
            is_class: context.pupils.iter().any(Option::is_some),
        })
    }

    pub fn all(&self) -> &[Params] {
        &self.params
    }

    pub fn params(&self, id: PuzzleId) -> &Params {
        &self.params[id.set * self.count + id.place]
    }

    /// This carves trial mazes, so it is left until the book is built.
    pub fn aims(&self) -> Aims {
        let of_course = |slots: &Vec<Slot>| match self.is_steered {
            true => aims(slots, self.difficulty, self.is_class),
            false => vec![Aim::default(); slots.len()],
        };
        Aims { aims: self.courses.par_iter().map(of_course).collect(), difficulty: self.difficulty }
    }
}

impl Aims {
    pub fn of(&self, params: &Params) -> &Aim {
        &self.aims[params.course][params.place]
    }

    /// For another maze in the place of one that scored `first`.
    pub fn for_reroll(&self, params: &Params, Score(first): Score) -> Aim {
        let mut aim = self.of(params).clone();
        if self.difficulty != Difficulty::Any {
            aim.band.get_or_insert(Score(first - REROLL_RUNGS)..=Score(first + REROLL_RUNGS));
        }
        aim
    }
}
