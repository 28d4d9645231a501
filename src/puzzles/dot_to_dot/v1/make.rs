//! How many dots a puzzle gets, and how they are laid on a picture's outline.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Serialize;

use super::choose::Chooser;
use super::labels::{Labelling, Marks};
use super::track::Track;
use crate::clipart::{ClipArt, Sketch};
use crate::geometry::{Point, Rect, Segment, Size, distance, distance_squared_to, sides};
use crate::puzzles::pictures::{Pool, Wanted};
use crate::puzzles::simple::Slot;
use crate::random::{Digest, Stream};

pub const MIN_DOTS: usize = 10;
pub const MAX_DOTS: usize = 100;
pub const SIDE: f64 = 1000.0;
/// The dots of each level's easiest puzzle and of its hardest. No study backs these figures.
const DOTS: [[usize; 2]; 5] = [[10, 18], [20, 28], [30, 48], [50, 72], [75, 100]];
/// A picture that needs more dots than its level has may get this many more.
const MAX_EXTRA_DOTS: usize = 12;
/// Counting in steps goes up to this number, unless that leaves fewer dots than the second.
const USUAL_LAST_NUMBER: usize = 100;
const MIN_DOTS_IN_STEPS: usize = 20;
/// A small page gets fewer dots, rather than labels under this size in points.
const MIN_TYPE: f64 = 9.5;
/// Where even few dots have too small a type, their labels grow by up to this factor.
const MAX_GROWTH: f64 = 1.5;
const MAX_GROWING_DOTS: usize = 26;

/// The real page may have only this share of the nominal room.
const SURE_ROOM: f64 = 0.94;
/// Dots are laid this much nearer to the outline than is promised.
const SAFETY: f64 = 0.9;
/// The line through a user's own drawing strays by at most this, as a root mean square.
const MAX_MEAN_STRAY: f64 = 11.0;
/// An awkward number of dots gives way to one that is this near, unless the user chose it.
const DOTS_SLACK: usize = 3;
/// A try moves the dots that have no room this many times.
const REPAIRS: usize = 40;
const TRIES: u64 = 6;
/// The search begins at the sharpest outer corner among this many points.
const FIRST_CANDIDATES: usize = 12;

/// What a section knows of one picture.
#[derive(Clone, Debug)]
pub struct Model {
    /// The user's own drawing. The library's are read when they are dealt.
    pub own: Option<Arc<Sketch>>,
    pub dots: RangeInclusive<usize>,
}

#[derive(Debug)]
pub struct Settings {
    pub pool: Pool,
    /// There is one for each picture of the pool.
    pub models: Vec<Model>,
    pub dots: Option<usize>,
    pub labelling: Labelling,
}

#[derive(Debug, Serialize)]
pub struct Puzzle {
    pub picture: String,
    pub labels: Vec<String>,
    #[serde(skip)]
    pub name: String,
    #[serde(skip)]
    pub clip_art: Option<&'static ClipArt>,
    #[serde(skip)]
    pub sketch: Arc<Sketch>,
    /// They run clockwise, from the first.
    #[serde(skip)]
    pub dots: Vec<Point>,
    #[serde(skip)]
    pub boxes: Vec<Rect>,
    #[serde(skip)]
    pub marks: Marks,
}

/// The dots and their labels' boxes.
type Laid = (Vec<Point>, Vec<Rect>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spacing {
    Best,
    Varied,
}

/// Returns how far the child's line may stray from the drawing's own.
pub fn tolerance(dots: usize) -> f64 {
    175.0 / (dots as f64).sqrt()
}

impl Puzzle {
    /// Whether its line keeps the drawing's small features, such as ears.
    pub fn is_faithful(&self) -> bool {
        let (mut sum, mut length) = (0.0, 0.0);
        for [from, to] in sides(&self.sketch.outline) {
            let away = sides(&self.dots).map(|line| distance_squared_to(line, from.midpoint(to)));
            sum += away.fold(f64::MAX, f64::min) * distance(from, to);
            length += distance(from, to);
        }
        sum <= MAX_MEAN_STRAY * MAX_MEAN_STRAY * length
    }
}

fn usual_marks(dots: usize) -> Marks {
    Marks { em: 125.0 / (dots as f64).sqrt() + 10.0 }
}

impl Settings {
    fn labels(&self, dots: usize) -> Vec<String> {
        (0..dots).map(|index| self.labelling.text(index)).collect()
    }

    /// Returns the room that labels take beside the picture, and above or below it.
    pub fn margin(&self, dots: usize, marks: Marks) -> Size {
        marks.margin(&self.labelling.text(dots - 1).to_uppercase())
    }

    /// Returns the labels' type in points, if a square picture fills the room.
    fn type_size(&self, dots: usize, marks: Marks, room: Size) -> f64 {
        let whole =
            Size::new(SIDE, SIDE) + 2.0 * self.margin(dots, marks) + Size::new(marks.em, marks.em);
        SURE_ROOM * marks.em * (room.width / whole.width).min(room.height / whole.height)
    }

    fn is_legible(&self, dots: usize, marks: Marks, slot: &Slot<'_>) -> bool {
        self.type_size(dots, marks, slot.room) >= slot.promised_type.unwrap_or(MIN_TYPE)
    }

    pub fn marks(&self, dots: usize, slot: &Slot<'_>) -> Marks {
        let usual = usual_marks(dots);
        // The example is printed small, beside the rules.
        if slot.is_example {
            return Marks { em: MAX_GROWTH * usual.em };
        }
        let mut marks = usual;
        // Many dots leave their labels no room to grow.
        while dots <= MAX_GROWING_DOTS
            && !self.is_legible(dots, marks, slot)
            && marks.em < MAX_GROWTH * usual.em
        {
            marks.em += 1.0;
        }
        marks
    }

    /// The most dots that its labels can name.
    pub fn max_dots(&self) -> usize {
        match self.labelling {
            Labelling::Numbers(_) => MAX_DOTS,
            Labelling::Letters { .. } => Labelling::MAX_LETTERS,
        }
    }

    /// Returns the most dots, up to `dots`, whose labels can be read in a slot's room.
    fn legible_dots(&self, dots: usize, slot: &Slot<'_>) -> usize {
        let mut fewer = (MIN_DOTS..=dots.min(self.max_dots())).rev();
        fewer.find(|&dots| self.is_legible(dots, self.marks(dots, slot), slot)).unwrap_or(MIN_DOTS)
    }

    /// Returns the dots that suit a slot's level and its room.
    fn wanted_dots(&self, slot: &Slot<'_>) -> usize {
        let mut dots = slot.grade.between(DOTS[slot.grade.level as usize]);
        match self.labelling {
            Labelling::Numbers(step) => {
                dots = dots.min((USUAL_LAST_NUMBER / step).max(MIN_DOTS_IN_STEPS))
            }
            // An alphabet that stops just short of Z looks like a mistake.
            Labelling::Letters { .. } if dots > DOTS[0][1] => dots = Labelling::MAX_LETTERS,
            Labelling::Letters { .. } => {}
        }
        self.dots.unwrap_or_else(|| self.legible_dots(dots, slot))
    }

    fn dots_of(&self, subject: usize, wanted: usize) -> usize {
        let range = &self.models[subject].dots;
        self.dots.unwrap_or(wanted.clamp(*range.start(), *range.end()))
    }

    /// A picture suits best if it needs nearly all the dots that it gets, which leaves the simple
    /// ones for the youngest.
    fn misfit(&self, subject: usize, wanted: usize, most: usize) -> Option<u8> {
        let range = &self.models[subject].dots;
        if range.contains(&wanted) {
            return Some(u8::from(5 * range.start() < 2 * wanted));
        }
        let miss = wanted.abs_diff(self.dots_of(subject, wanted));

        (self.dots.is_none() && *range.start() <= most).then_some(2 + miss as u8)
    }

    pub fn wanted(&self, slot: &Slot<'_>) -> Wanted {
        let wanted = self.wanted_dots(slot);
        let most = self.legible_dots(wanted + MAX_EXTRA_DOTS, slot);
        let subjects = 0..self.models.len();
        let mut misfits: Vec<_> =
            subjects.clone().map(|subject| self.misfit(subject, wanted, most)).collect();
        if misfits.iter().all(Option::is_none) {
            // Rather than fail, a set of intricate pictures gives its simplest.
            let fewest =
                self.models.iter().map(|model| *model.dots.start()).min().unwrap_or(wanted);
            misfits = subjects.map(|subject| self.misfit(subject, fewest, fewest)).collect();
        }
        Wanted { count: 1, look_alikes: 0, misfits: Some(misfits.into()) }
    }

    /// Lists the numbers of dots that a slot's puzzle could have, whichever picture it is dealt.
    pub fn possible_dots(&self, slot: &Slot<'_>) -> Vec<usize> {
        let wanted = self.wanted_dots(slot);
        if self.pool.is_listed() {
            return vec![self.dots_of(slot.place % self.models.len(), wanted)];
        }
        let misfits = self.wanted(slot).misfits.unwrap_or_default();
        let suitable = (0..self.models.len()).filter(|&subject| misfits[subject].is_some());
        let mut dots: Vec<_> = suitable.map(|subject| self.dots_of(subject, wanted)).collect();
        dots.sort_unstable();
        dots.dedup();
        dots
    }

    pub fn sketch(&self, subject: usize) -> Option<Arc<Sketch>> {
        let built_in = || self.pool.subjects[subject].clip_art?.sketch();
        self.models[subject].own.as_ref().or_else(built_in).cloned()
    }

    pub fn generate(&self, slot: &Slot<'_>, stream: &mut Stream) -> Option<Puzzle> {
        let dealt = *slot.pictures.first()?;
        let made = self.generate_from(dealt, slot, stream);
        if made.is_some() || self.pool.is_listed() {
            return made;
        }
        // Large or wide labels may find no room on it. Rather than fail, it gives way to another.
        let misfits = self.wanted(slot).misfits?;
        let suitable: Vec<_> =
            (0..misfits.len()).filter(|&other| misfits[other].is_some()).collect();
        self.generate_from(*stream.pick(&suitable), slot, stream)
    }

    fn generate_from(&self, index: usize, slot: &Slot<'_>, stream: &mut Stream) -> Option<Puzzle> {
        let (subject, sketch) = (&self.pool.subjects[index], self.sketch(index)?);
        let wanted = self.dots_of(index, self.wanted_dots(slot));
        let slack = if self.dots.is_some() { 0 } else { DOTS_SLACK };
        let [least, most] = [(wanted - slack).max(MIN_DOTS), (wanted + slack).min(self.max_dots())];
        let (marks, laid) = (least..=wanted).rev().chain(wanted + 1..=most).find_map(|dots| {
            let marks = self.marks(wanted, slot);
            let by_chance =
                (0..TRIES).find_map(|_| self.lay(&sketch, dots, marks, Spacing::Varied, stream));
            Some((marks, by_chance.or_else(|| self.lay_surely(&sketch, dots, marks))?))
        })?;
        let (picture, name) = (subject.key.clone(), subject.name.clone());
        Some(Puzzle {
            picture,
            name,
            clip_art: subject.clip_art,
            ..self.puzzle(&sketch, marks, laid)
        })
    }

    fn puzzle(&self, sketch: &Arc<Sketch>, marks: Marks, (dots, boxes): Laid) -> Puzzle {
        let (picture, name, labels) = (String::new(), String::new(), self.labels(dots.len()));
        Puzzle { picture, name, labels, clip_art: None, sketch: sketch.clone(), dots, boxes, marks }
    }

    /// Returns the puzzle that a drawing has with this many dots, whatever the seed.
    pub fn sure_puzzle(&self, sketch: &Arc<Sketch>, dots: usize) -> Option<Puzzle> {
        let marks = usual_marks(dots);
        Some(self.puzzle(sketch, marks, self.lay_surely(sketch, dots, marks)?))
    }

    fn lay_surely(&self, sketch: &Sketch, dots: usize, marks: Marks) -> Option<Laid> {
        (0..TRIES).find_map(|turn| {
            self.lay(sketch, dots, marks, Spacing::Best, &mut Digest(turn).stream())
        })
    }

    fn lay(
        &self,
        sketch: &Sketch,
        count: usize,
        marks: Marks,
        spacing: Spacing,
        stream: &mut Stream,
    ) -> Option<Laid> {
        let track = Track::new(sketch, count);
        let candidates = (0..FIRST_CANDIDATES).map(|_| stream.below(track.points.len()));
        let first = candidates.max_by(|&a, &b| track.bulge(a, 3).total_cmp(&track.bulge(b, 3)))?;
        let track = track.starting_at(first);
        let mut chooser = Chooser::new(&track, count, marks.min_gap(), SAFETY * tolerance(count));
        if spacing == Spacing::Varied {
            chooser.vary(stream);
        }
        let details: Vec<Segment> =
            sketch.detail_lines.iter().flat_map(|line| line.array_windows().copied()).collect();
        let labels = self.labels(count);
        let mut start = stream.below(count);
        for _ in 0..REPAIRS {
            let mut points = chooser.best()?;
            points.rotate_left(start);
            let dots: Vec<_> = points.iter().map(|&point| track.points[point]).collect();
            let blamed = match marks.crowded_dots(&dots) {
                Some([one, other]) => {
                    if points[one] == 0 {
                        other
                    } else {
                        one
                    }
                }
                None => match marks.place(&dots, &labels, &details) {
                    Ok(boxes) => return Some((dots, boxes)),
                    Err(dot) => dot,
                },
            };
            if blamed == 0 {
                // The star needs more room than a dot, and can go elsewhere.
                start = stream.below(count);
            } else {
                chooser.ban(points[blamed])?;
            }
        }
        None
    }
}
