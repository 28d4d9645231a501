//! Every maze of a section, for every pupil, and what each aims for.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::bands::{Slot, aims};
use super::levels::{self, Leveller};
use super::{Aim, Leeway, Misfit, Params, Score, Settings, Stencil, sizes};
use crate::diagnostic::Diagnostic;
use crate::parallel;
use crate::puzzles::{Ability, Difficulty, PlanContext, Pupil, PuzzleId};
use crate::shape::{Outline, ShapeChoice};

/// A maze that had no band keeps within this many rungs of its score when it is rerolled.
const REROLL_RUNGS: i32 = 2;

#[derive(Debug)]
pub struct Schedule {
    /// A course is the section as all pupils of one ability get it.
    courses: Vec<Vec<Slot>>,
    /// These are ordered by set, and then by place.
    params: Vec<Params>,
    count: usize,
    difficulty: Difficulty,
    /// A route that draws a picture or asks questions cannot be steered.
    is_steered: bool,
    pub is_class: bool,
    pub misfit: Option<Misfit>,
}

/// The aim of each place in each course.
pub struct Aims {
    aims: Vec<Vec<Aim>>,
    difficulty: Difficulty,
}

/// Each of the section's shapes, if it holds a pupil's name, with that name filled in.
type NameShapes = Vec<Option<Arc<Stencil>>>;

fn name_shapes(
    settings: &Settings,
    pupil: Option<&Pupil>,
    proportion: f64,
) -> Result<NameShapes, Diagnostic> {
    let name_shape = |shape: &ShapeChoice| match pupil {
        Some(pupil) if shape.is_personal() => {
            Ok(shape.outline(|text| pupil.personalise(text), proportion)?.map(Stencil::new))
        }
        _ => Ok(None),
    };
    settings.shapes.iter().map(name_shape).collect()
}

fn name_shapes_by_set(
    settings: &Settings,
    context: &PlanContext,
    proportion: f64,
) -> Vec<Result<NameShapes, Diagnostic>> {
    let shapes_of = |pupil: &Option<Pupil>| name_shapes(settings, pupil.as_ref(), proportion);
    // Only names need work worth sharing out, and a book should not wait for threads to start.
    if settings.shapes.iter().any(ShapeChoice::is_personal) {
        parallel::map(&context.pupils, shapes_of)
    } else {
        context.pupils.iter().map(shapes_of).collect()
    }
}

/// Returns the hidden pictures, with the pupil's name in their blanks.
fn personalised_reveals(
    settings: &Settings,
    pupil: Option<&Pupil>,
    proportion: f64,
) -> Result<Vec<Option<Arc<Outline>>>, Diagnostic> {
    let fill = |text: &str| pupil.map_or(text.to_owned(), |pupil| pupil.personalise(text));
    settings.reveals.iter().map(|picture| picture.outline(fill, proportion)).collect()
}

/// Sizes a course for each ability. Also returns the first maze that cannot reach its level.
fn size_courses(
    settings: &Settings,
    context: &PlanContext,
    abilities: &BTreeSet<Ability>,
    proportion: f64,
) -> Result<(Vec<Vec<Slot>>, Option<Misfit>), Diagnostic> {
    let room = levels::room(settings, context);
    let mut courses = Vec::new();
    let mut misfit = None;
    for &ability in abilities {
        let mut slots = sizes::slots(settings, context.page, context.per_page, ability)?;
        if let Some(levels) = settings.levels
            && !settings.asks_questions()
        {
            let leveller = Leveller { settings, levels, proportion, room };
            let resized = leveller.resize(&mut slots, ability);
            misfit = misfit.or(resized.err());
        }
        courses.push(slots);
    }
    Ok((courses, misfit))
}

/// Returns the slots at the sizes that the user gave, if any pupil's ability changes those sizes.
fn given_slots(
    settings: &Settings,
    context: &PlanContext,
    abilities: &BTreeSet<Ability>,
) -> Result<Vec<Slot>, Diagnostic> {
    if settings.is_sized() && abilities.iter().any(|&ability| ability != Ability::Normal) {
        sizes::slots(settings, context.page, context.per_page, Ability::Normal)
    } else {
        Ok(Vec::new())
    }
}

/// What the mazes of one set have in common.
struct PupilSet<'a> {
    settings: &'a Settings,
    pupil: Option<&'a Pupil>,
    ability: Ability,
    course: usize,
    name_shapes: NameShapes,
    reveals: Vec<Option<Arc<Outline>>>,
}

impl PupilSet<'_> {
    /// `given` is the same slot at the size that the user gave.
    fn params(&self, place: usize, slot: &Slot, given: Option<&Slot>) -> Params {
        let Self { settings, pupil, ability, course, .. } = *self;
        let name = &self.name_shapes[place % self.name_shapes.len()];
        let layout = match name {
            Some(name) => sizes::personal(&slot.layout, name.clone()),
            None => slot.layout.clone(),
        };
        let leeway = match given {
            _ if name.is_some() || !settings.is_sized() => Leeway::Free,
            Some(given) if ability != Ability::Normal => Leeway::BackTo(given.layout.clone()),
            _ => Leeway::None,
        };
        let level = settings.levels.map(|levels| levels.level_at(place, settings.count));
        Params {
            course,
            place,
            layout,
            leeway,
            method: slot.method,
            level: level.map(|level| level.for_ability(ability)),
            reveal: self.reveals.get(place % self.reveals.len().max(1)).cloned().flatten(),
            is_personal: name.is_some(),
            trail_list: settings.trails[ability as usize].clone(),
            trail: settings.trail(place, ability).map(|trail| trail.personalised(pupil)),
            lexicon: settings.lexicon,
        }
    }
}

impl Schedule {
    pub fn new(settings: &Settings, context: &PlanContext) -> Result<Self, Diagnostic> {
        let abilities = context.abilities();
        let proportion = sizes::proportion(context.page, context.per_page);
        let (courses, misfit) = size_courses(settings, context, &abilities, proportion)?;
        let given = given_slots(settings, context, &abilities)?;
        let name_shapes = name_shapes_by_set(settings, context, proportion);

        let mut params = Vec::with_capacity(context.pupils.len() * settings.count);
        for (index, (pupil, name_shapes)) in context.pupils().zip(name_shapes).enumerate() {
            let ability = context.ability(index);
            let set = PupilSet {
                settings,
                pupil,
                ability,
                course: abilities.range(..ability).count(),
                name_shapes: name_shapes?,
                reveals: personalised_reveals(settings, pupil, proportion)?,
            };
            for (place, slot) in courses[set.course].iter().enumerate() {
                params.push(set.params(place, slot, given.get(place)));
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
        let of_course = |slots: &Vec<Slot>| {
            if self.is_steered {
                aims(slots, self.difficulty, self.is_class)
            } else {
                vec![Aim::default(); slots.len()]
            }
        };
        Aims { aims: parallel::map(&self.courses, of_course), difficulty: self.difficulty }
    }
}

impl Aims {
    pub fn of(&self, params: &Params) -> &Aim {
        &self.aims[params.course][params.place]
    }

    /// Returns the aim of a maze that replaces one that scored `first`.
    pub fn for_reroll(&self, params: &Params, Score(first): Score) -> Aim {
        let mut aim = self.of(params).clone();
        if self.difficulty != Difficulty::Any {
            aim.band.get_or_insert(Score(first - REROLL_RUNGS)..=Score(first + REROLL_RUNGS));
        }
        aim
    }
}
