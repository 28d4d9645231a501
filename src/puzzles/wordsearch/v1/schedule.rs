//! Every word search of a section, for every pupil: its level, its size and its words.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::{Direction, Frame, MAX_SIDE};
use crate::diagnostic::Diagnostic;
use crate::puzzles::nominal::{Furniture, nominal_room};
use crate::puzzles::words::{Deck, Source, Word, WordList};
use crate::puzzles::{Ability, Difficulty, Grade, Level, Levels, PlanContext, PuzzleId};
use crate::random::Digest;
use crate::shape::{Outline, ShapeChoice};

/// What a level asks, in its easiest puzzle and in its hardest.
struct Demand {
    side: [usize; 2],
    words: [usize; 2],
    /// The longest word that is taken from a topic.
    longest: usize,
    directions: usize,
}

/// These follow vendors' guides, which disagree; no study backs them.
const BY_LEVEL: [Demand; 5] = [
    Demand { side: [7, 8], words: [5, 7], longest: 6, directions: 2 },
    Demand { side: [10, 12], words: [9, 12], longest: 8, directions: 2 },
    Demand { side: [13, 15], words: [15, 18], longest: 11, directions: 4 },
    Demand { side: [16, 18], words: [20, 24], longest: 14, directions: 8 },
    Demand { side: [19, 21], words: [27, 32], longest: 18, directions: 8 },
];

/// The least and the most of a grid that words fill, when nobody gave its size.
const MIN_FILL: f64 = 0.25;
const MAX_FILL: f64 = 0.62;
/// A shape has this share of the cells that its level's square has.
const SHAPE_SHARE: f64 = 0.75;
/// A size that nobody gave keeps cells this many points wide, in a square of the room's shorter
/// side and of this share of its longer.
const MIN_CELL: f64 = 13.0;
const GRID_SHARE: f64 = 0.68;
/// A topic gives a small grid a word for every so many cells.
const CELLS_PER_WORD: usize = 10;
/// False starts for each filler cell and direction: at the lowest level, and what each level adds.
/// Letters picked at random give about 0.006.
const MIN_FALSE_START_RATE: f64 = 0.002;
const FALSE_START_RATE_PER_LEVEL: f64 = 0.0018;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub width: usize,
    pub height: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub count: usize,
    pub difficulty: Difficulty,
    pub levels: Levels,
    /// With both a level and an age, the age sets the size and the number of words.
    pub size_levels: Levels,
    pub size: Option<Size>,
    pub directions: Option<Vec<Direction>>,
    pub source: Source<Arc<Word>>,
    pub per_puzzle: Option<usize>,
    /// Its cells. Empty if there is none.
    pub message: Vec<String>,
    pub shapes: Vec<ShapeChoice>,
}

impl Settings {
    /// A message in a given size needs just so many letters around it, which a topic can give.
    pub fn fills_from(&self, list: &WordList<Arc<Word>>) -> bool {
        self.size.is_some()
            && !self.message.is_empty()
            && list.topic.is_some()
            && self.per_puzzle.is_none()
    }

    /// Adds what only word searches have.
    pub fn salt(&self, mut digest: Digest) -> Digest {
        if let Some(Size { width, height }) = self.size {
            digest =
                digest.with_text("size").with(width as u64).with(height.unwrap_or(width) as u64);
        }
        for &direction in self.directions.iter().flatten() {
            digest = digest.with(direction as u64);
        }
        self.shapes
            .iter()
            .fold(digest.with_text(&self.message.concat()), |digest, shape| shape.salt(digest))
    }
}

#[derive(Clone, Debug)]
pub struct Params {
    pub ability: Ability,
    pub grade: Grade,
    pub frame: Arc<Frame>,
    pub directions: Arc<[Direction]>,
    pub words: usize,
    /// The longest word that it takes from a topic.
    pub longest: usize,
    /// What its score counts as its size. It never falls within a section.
    pub area: usize,
    /// The false starts that each word should have, in steps of `false_start_step`.
    pub false_starts: Option<f64>,
    pub false_start_step: f64,
}

pub type Hand = Vec<Arc<Word>>;

#[derive(Debug)]
pub struct Schedule {
    /// By set, then by place.
    orders: Vec<Params>,
    count: usize,
}

/// Sizes one set's puzzles.
struct Sizer<'a> {
    settings: &'a Settings,
    ability: Ability,
    shapes: Vec<Option<Arc<Outline>>>,
    /// By shape and width.
    frames: HashMap<(usize, usize), Arc<Frame>>,
    /// The most cells across that the page holds well.
    most_side: usize,
    /// Of the puzzle before.
    area: usize,
}

/// The lengths of a list's words, shortest first.
fn lengths(list: &WordList<Arc<Word>>) -> Vec<usize> {
    let mut lengths: Vec<_> = list.words.iter().map(|word| word.cells.len()).collect();
    lengths.sort_unstable();
    lengths
}

impl Sizer<'_> {
    fn frame(&mut self, place: usize, size: Size) -> Arc<Frame> {
        let shape = place % self.shapes.len();
        let new = || Arc::new(Frame::new(size.width, size.height, self.shapes[shape].as_ref()));
        self.frames.entry((shape, size.width)).or_insert_with(new).clone()
    }

    /// The least frame with this many cells and a line this long.
    fn frame_for(
        &mut self,
        place: usize,
        cells: usize,
        longest: usize,
        directions: &[Direction],
    ) -> Arc<Frame> {
        let mut width = cells.isqrt().clamp(2, MAX_SIDE);
        loop {
            let frame = self.frame(place, Size { width, height: None });
            let is_plain = frame.shape.is_none();
            let line = || if is_plain { width } else { frame.longest_line(directions) };
            if width == MAX_SIDE || (frame.cells.len() >= cells && line() >= longest) {
                return frame;
            }
            width += 1;
        }
    }

    fn order(
        &mut self,
        place: usize,
        grade: Grade,
        size_grade: Grade,
        lengths: &[usize],
    ) -> Params {
        let settings = self.settings;
        let is_topic = settings.source.list(self.ability, place).topic.is_some();
        let demand = &BY_LEVEL[size_grade.level as usize];
        let by_level = &Direction::all()[..BY_LEVEL[grade.level as usize].directions];
        let directions = settings.directions.as_deref().unwrap_or(by_level);

        let given = settings.size.map(|size| self.frame(place, size));
        let share =
            if self.shapes[place % self.shapes.len()].is_some() { SHAPE_SHARE } else { 1.0 };
        let side = size_grade.between(demand.side).min(self.most_side);
        let cells = given
            .as_ref()
            .map_or((share * (side * side) as f64) as usize, |frame| frame.cells.len());
        let of_topic = size_grade.between(demand.words).min(cells / CELLS_PER_WORD).max(2);
        let words = settings
            .per_puzzle
            .unwrap_or(if is_topic { of_topic } else { lengths.len() })
            .min(lengths.len());

        let line = given
            .as_ref()
            .map_or(side - usize::from(share < 1.0), |frame| frame.longest_line(directions));
        let longest = if is_topic {
            demand.longest.min(line).max(lengths[words - 1])
        } else {
            lengths[lengths.len() - 1]
        };
        let taken = &lengths[..lengths.partition_point(|&length| length <= longest)];
        let letters = taken.iter().sum::<usize>() * words / taken.len();

        let frame = given.unwrap_or_else(|| {
            let needed = (letters as f64 / MAX_FILL) as usize;
            let wanted = cells.min((letters as f64 / MIN_FILL) as usize).max(needed).max(self.area);
            self.area = wanted;
            if settings.message.is_empty() {
                self.frame_for(place, wanted, longest, directions)
            } else {
                self.frame_for(place, letters + settings.message.len(), longest, directions)
            }
        });
        let area = if settings.size.is_some() { self.area.max(cells) } else { self.area };
        self.area = area;
        let fillers = frame.cells.len().saturating_sub(letters);
        let rate = MIN_FALSE_START_RATE
            + FALSE_START_RATE_PER_LEVEL * (grade.level as usize as f64 + grade.progress);
        let false_starts = Some(rate * (fillers * directions.len()) as f64)
            .filter(|_| settings.difficulty != Difficulty::Any);
        let ability = self.ability;
        Params {
            ability,
            grade,
            frame,
            directions: directions.into(),
            words,
            longest,
            area,
            false_starts,
            false_start_step: 1.0,
        }
    }

    fn orders(mut self) -> Vec<Params> {
        let settings = self.settings;
        let grades =
            |levels: Levels| levels.grades(settings.count, settings.difficulty).into_iter();
        let lengths: Vec<_> = settings.source.lists(self.ability).iter().map(lengths).collect();
        let mut orders = Vec::with_capacity(settings.count);
        for (place, (grade, size)) in
            grades(settings.levels).zip(grades(settings.size_levels)).enumerate()
        {
            let [grade, size] = [grade, size].map(|grade| grade.for_ability(self.ability));
            orders.push(self.order(place, grade, size, &lengths[place % lengths.len()]));
        }

        // No puzzle aims above a later one, and all aim at steps that each of them can hit.
        let step = 1.0 / orders.iter().map(|order| order.words).min().unwrap_or(1) as f64;
        let mut most = f64::MAX;
        for order in orders.iter_mut().rev() {
            most = most.min(order.false_starts.unwrap_or(most));
            order.false_starts = order.false_starts.map(|_| (most / step).round() * step);
            order.false_start_step = step;
        }
        orders
    }
}

impl Schedule {
    pub fn new(settings: &Settings, context: &PlanContext) -> Result<Self, Diagnostic> {
        let room = nominal_room(context.page, context.per_page, Furniture::USUAL);
        let square = room.min_side().min(GRID_SHARE * room.max_side());
        let most_side = ((square / MIN_CELL) as usize).max(BY_LEVEL[0].side[0]);
        let is_personal = settings.shapes.iter().any(ShapeChoice::is_personal);

        let mut courses = BTreeMap::<Ability, Vec<Params>>::new();
        let mut orders = Vec::new();
        for (set, pupil) in context.pupils().enumerate() {
            let ability = context.ability(set);
            if is_personal || !courses.contains_key(&ability) {
                let fill =
                    |text: &str| pupil.map_or(text.to_owned(), |pupil| pupil.personalise(text));
                let shapes = settings
                    .shapes
                    .iter()
                    .map(|shape| shape.outline(fill, 1.0))
                    .collect::<Result<_, _>>()?;
                let sizer =
                    Sizer { settings, ability, shapes, frames: HashMap::new(), most_side, area: 0 };
                courses.insert(ability, sizer.orders());
            }
            orders.extend(courses[&ability].iter().cloned());
        }
        Ok(Self { orders, count: settings.count })
    }

    pub fn order(&self, id: PuzzleId) -> &Params {
        &self.orders[id.set * self.count + id.place]
    }

    /// By ability and place. All pupils of one ability get the same words.
    pub fn deal(&self, settings: &Settings, seed: Digest) -> BTreeMap<Ability, Vec<Hand>> {
        let mut hands = BTreeMap::new();
        for course in self.orders.chunks(self.count) {
            hands.entry(course[0].ability).or_insert_with(|| deal(settings, course, seed));
        }
        hands
    }
}

fn holds(long: &[String], short: &[String]) -> bool {
    long.windows(short.len()).any(|part| part == short || part.iter().rev().eq(short))
}

fn deal(settings: &Settings, course: &[Params], seed: Digest) -> Vec<Hand> {
    let lists = settings.source.lists(course[0].ability);
    let deck = |(at, list): (u64, &WordList<_>)| Deck::new(list.words.len(), seed.with(at));
    let mut decks: Vec<_> = (0..).zip(lists).map(deck).collect();
    let mut hands = Vec::with_capacity(course.len());
    for (place, order) in course.iter().enumerate() {
        let list = &lists[place % lists.len()];
        let cells = |word: usize| &list.words[word].cells;
        let is_enough = |hand: &[usize]| match settings.fills_from(list) {
            true => {
                hand.iter().map(|&word| cells(word).len()).sum::<usize>() + settings.message.len()
                    >= order.frame.cells.len()
            }
            false => hand.len() >= order.words,
        };
        // A topic has words to spare, so it gives none that lies within another.
        let is_picky = list.topic.is_some() && settings.per_puzzle.is_none();
        let suits = |word: usize, hand: &[usize]| {
            let nests = |&other: &usize| {
                holds(cells(word), cells(other)) || holds(cells(other), cells(word))
            };
            cells(word).len() <= order.longest && !(is_picky && hand.iter().any(nests))
        };
        let mut hand = decks[place % lists.len()].deal(is_enough, suits);
        hand.sort_unstable();
        hands.push(hand.into_iter().map(|word| list.words[word].clone()).collect());
    }
    hands
}

impl Params {
    /// The share of its words that must cross another, and how keen each is to.
    pub fn crossing(&self) -> (f64, f64) {
        match self.grade.level {
            Level::Beginner => (0.0, 0.0),
            Level::Easy => (0.0, 0.25),
            Level::Medium => (0.0, 0.45),
            Level::Hard => (0.5, 0.7),
            Level::Expert => (0.9, 1.0),
        }
    }
}
