//! Every word search of a section, for every pupil: its level and its size.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::proportions::{LargestList, max_side, shaped};
use super::{Direction, Frame, MAX_SIDE, Settings, Size};
use crate::diagnostic::Diagnostic;
use crate::geometry;
use crate::puzzles::nominal::{Furniture, nominal_room};
use crate::puzzles::words::{Origin, Word, WordList};
use crate::puzzles::{Ability, Difficulty, Grade, Level, PlanContext, PuzzleId};
use crate::shape::{Outline, ShapeChoice};
use crate::spec_format::SpecFormat;

/// What a level asks, in its easiest puzzle and in its hardest.
struct Demand {
    side: [usize; 2],
    words: [usize; 2],
    /// The length of the longest word that is taken from a topic.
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

/// Words fill between these shares of a grid whose size is automatic.
const MIN_FILL: f64 = 0.25;
const MAX_FILL: f64 = 0.62;
/// A shape has this share of the cells that its level's square has.
const SHAPE_SHARE: f64 = 0.75;
/// A topic gives a small grid a word for every so many cells, in format 1 and after it.
const CELLS_PER_WORD: usize = 10;
const CELLS_PER_NEWER_WORD: usize = 9;
/// However long its words are, a topic gives this share of those that its level asks for.
const MIN_WORD_SHARE: f64 = 0.75;
/// The lowest level has this many false starts for each filler cell and direction. Letters picked
/// at random give about 0.006.
const MIN_FALSE_START_RATE: f64 = 0.002;
const FALSE_START_RATE_PER_LEVEL: f64 = 0.0018;

/// All that one word search is made from, except for its words and its seed.
#[derive(Clone, Debug)]
pub struct Params {
    pub ability: Ability,
    pub grade: Grade,
    pub frame: Arc<Frame>,
    /// In large print, a frame that changes to hold its words stays within this width and height.
    pub max_sides: Option<[usize; 2]>,
    pub directions: Arc<[Direction]>,
    pub words: usize,
    /// The length of the longest word that it takes from a topic.
    pub longest: usize,
    /// The number of cells that its score counts. This never falls within a section.
    pub area: usize,
    /// How often the start of each word should appear and lead nowhere, if that is tuned.
    pub false_starts: Option<f64>,
    /// `false_starts` is a multiple of this.
    pub false_start_step: f64,
}

impl Params {
    /// Returns the parameters of an easy square that belongs to no section.
    pub fn example(side: usize, words: usize, directions: usize) -> Self {
        Self {
            ability: Ability::Normal,
            grade: Grade { level: Level::Easy, progress: 0.0 },
            frame: Arc::new(Frame::new(side, None, None)),
            max_sides: None,
            directions: Direction::all()[..directions].into(),
            words,
            longest: side,
            area: side * side,
            false_starts: None,
            false_start_step: 1.0,
        }
    }

    /// Returns the share of its words that must cross another, and how keen each is to cross.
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

#[derive(Debug)]
pub struct Schedule {
    /// The parameters are ordered by set, and then by place.
    params: Vec<Params>,
    count: usize,
}

/// The room that a puzzle has before its words are known.
struct Room {
    /// The frame, if the spec gives its size.
    given: Option<Arc<Frame>>,
    cells: usize,
    longest_line: usize,
}

/// What a puzzle takes from its list.
struct Share {
    words: usize,
    longest: usize,
    /// About how many letters those words have in all.
    letters: usize,
}

/// Sizes one set's puzzles.
struct Sizer<'a> {
    settings: &'a Settings,
    ability: Ability,
    shapes: Vec<Option<Arc<Outline>>>,
    /// Frames are kept by their shape's index, their width and their height.
    frames: HashMap<(usize, usize, Option<usize>), Arc<Frame>>,
    room: geometry::Size,
    /// The most cells across that the page holds well.
    max_side: usize,
    largest_list: LargestList,
    /// The area of the puzzle before.
    area: usize,
}

/// Returns the lengths of a list's words, shortest first.
fn lengths(list: &WordList<Arc<Word>>) -> Vec<usize> {
    let mut lengths: Vec<_> = list.words.iter().map(|word| word.cells.len()).collect();
    lengths.sort_unstable();
    lengths
}

/// A topic of long words gives fewer of them, so that it does not enlarge this grid and all later ones.
fn words_that_fit(wanted: usize, lengths: &[usize], longest: usize, room: &Room) -> usize {
    let longest = longest.min(room.longest_line);
    let usable = &lengths[..lengths.partition_point(|&length| length <= longest)];
    let fitting =
        MAX_FILL * (room.cells * usable.len()) as f64 / usable.iter().sum::<usize>().max(1) as f64;
    let fewest = (MIN_WORD_SHARE * wanted as f64).ceil() as usize;
    (fitting as usize).min(usable.len()).clamp(fewest, wanted)
}

impl Sizer<'_> {
    fn frame(&mut self, place: usize, size: Size) -> Arc<Frame> {
        let shape = place % self.shapes.len();
        let new_frame =
            || Arc::new(Frame::new(size.width, size.height, self.shapes[shape].as_ref()));
        self.frames.entry((shape, size.width, size.height)).or_insert_with(new_frame).clone()
    }

    /// Returns the smallest frame with this many cells and a line this long.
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
            let longest_line =
                || if frame.shape.is_none() { width } else { frame.longest_line(directions) };
            if width == MAX_SIDE || (frame.cells.len() >= cells && longest_line() >= longest) {
                return frame;
            }
            width += 1;
        }
    }

    fn room(&mut self, place: usize, grade: Grade, directions: &[Direction]) -> Room {
        if let Some(size) = self.settings.size {
            let frame = self.frame(place, size);
            let longest_line = frame.longest_line(directions);
            return Room { cells: frame.cells.len(), longest_line, given: Some(frame) };
        }
        let side = grade.between(BY_LEVEL[grade.level as usize].side).min(self.max_side);
        if self.shapes[place % self.shapes.len()].is_some() {
            let cells = (SHAPE_SHARE * (side * side) as f64) as usize;
            Room { given: None, cells, longest_line: side - 1 }
        } else {
            Room { given: None, cells: side * side, longest_line: side }
        }
    }

    /// A puzzle takes all of the user's list, but of a topic only what its level and room suit.
    fn share(&self, place: usize, grade: Grade, room: &Room, lengths: &[usize]) -> Share {
        let per_puzzle = self.settings.per_puzzle;
        let list = self.settings.source.list(self.ability, place);
        let (words, longest) = if list.topic.is_some() {
            let demand = &BY_LEVEL[grade.level as usize];
            let mut by_level = grade.between(demand.words).min(room.cells / CELLS_PER_WORD).max(2);
            if list.origin != Origin::Given {
                let wanted = grade.between(demand.words).min(room.cells / CELLS_PER_NEWER_WORD);
                by_level = words_that_fit(wanted.max(2), lengths, demand.longest, room);
            }
            let words = per_puzzle.unwrap_or(by_level).min(lengths.len());
            (words, demand.longest.min(room.longest_line).max(lengths[words - 1]))
        } else {
            (per_puzzle.unwrap_or(lengths.len()).min(lengths.len()), lengths[lengths.len() - 1])
        };
        let usable = &lengths[..lengths.partition_point(|&length| length <= longest)];
        Share { words, longest, letters: usable.iter().sum::<usize>() * words / usable.len() }
    }

    /// Settles the frame, and raises `area` to this puzzle's.
    fn settle_frame(
        &mut self,
        place: usize,
        room: Room,
        share: &Share,
        directions: &[Direction],
    ) -> Arc<Frame> {
        if let Some(frame) = room.given {
            self.area = self.area.max(room.cells);
            return frame;
        }
        let min_cells = (share.letters as f64 / MAX_FILL) as usize;
        let max_cells = (share.letters as f64 / MIN_FILL) as usize;
        self.area = room.cells.min(max_cells).max(min_cells).max(self.area);
        let message = &self.settings.message;
        let cells = if message.is_empty() { self.area } else { share.letters + message.len() };
        let square = self.frame_for(place, cells, share.longest, directions);
        if square.shape.is_some()
            || !message.is_empty()
            || self.settings.lexicon.format == SpecFormat::FIRST
        {
            return square;
        }
        let [width, height] = shaped(
            square.width,
            self.largest_list,
            share.longest,
            self.room,
            self.settings.large_print,
        );
        self.frame(place, Size { width, height: Some(height) })
    }

    /// Returns how many false starts each word should have, unless any difficulty will do.
    fn false_starts(&self, grade: Grade, fillers: usize, directions: usize) -> Option<f64> {
        if self.settings.difficulty == Difficulty::Any {
            return None;
        }
        let levels_up = f64::from(grade.level as u8) + grade.progress;
        let rate = MIN_FALSE_START_RATE + FALSE_START_RATE_PER_LEVEL * levels_up;
        Some(rate * (fillers * directions) as f64)
    }

    /// `size_grade` sets the size and the words, and `grade` sets all the rest.
    fn params(
        &mut self,
        place: usize,
        grade: Grade,
        size_grade: Grade,
        lengths: &[usize],
    ) -> Params {
        let mut by_level = Direction::all()[..BY_LEVEL[grade.level as usize].directions].to_vec();
        if by_level.len() < Direction::ALL.len()
            && self.settings.is_right_to_left(self.ability, place)
        {
            by_level = by_level.into_iter().map(Direction::mirrored).collect();
        }
        let directions = self.settings.directions.as_deref().unwrap_or(&by_level);
        let room = self.room(place, size_grade, directions);
        let share = self.share(place, size_grade, &room, lengths);
        let frame = self.settle_frame(place, room, &share, directions);
        let fillers = frame.cells.len().saturating_sub(share.letters);
        let may_change = self.settings.large_print.is_some() && self.settings.size.is_none();
        Params {
            ability: self.ability,
            grade,
            max_sides: may_change.then_some([frame.width + 1, frame.height + 1]),
            frame,
            directions: directions.into(),
            words: share.words,
            longest: share.longest,
            area: self.area,
            false_starts: self.false_starts(grade, fillers, directions.len()),
            false_start_step: 1.0,
        }
    }

    fn whole_set(mut self) -> Vec<Params> {
        let settings = self.settings;
        let grades = settings.levels.grades(settings.count, settings.difficulty);
        let size_grades = settings.size_levels.grades(settings.count, settings.difficulty);
        let lengths: Vec<_> = settings.source.lists(self.ability).iter().map(lengths).collect();
        for (place, grade) in size_grades.iter().enumerate() {
            let grade = grade.for_ability(self.ability);
            let room = self.room(place, grade, &Direction::all());
            let share = self.share(place, grade, &room, &lengths[place % lengths.len()]);
            let largest = &mut self.largest_list;
            largest.words = largest.words.max(share.words);
            if settings.source.list(self.ability, place).topic.is_none() {
                largest.letters = largest.letters.max(share.longest);
            }
        }
        let mut set = Vec::with_capacity(settings.count);
        for place in 0..settings.count {
            let grade = grades[place].for_ability(self.ability);
            let size_grade = size_grades[place].for_ability(self.ability);
            set.push(self.params(place, grade, size_grade, &lengths[place % lengths.len()]));
        }
        make_false_starts_rise(&mut set);
        set
    }
}

/// Caps each puzzle's false starts at those of the puzzles after it, and rounds them to a step
/// that even the puzzle with the fewest words can hit.
fn make_false_starts_rise(set: &mut [Params]) {
    let step = 1.0 / set.iter().map(|params| params.words).min().unwrap_or(1) as f64;
    let mut ceiling = f64::MAX;
    for params in set.iter_mut().rev() {
        if let Some(wanted) = params.false_starts {
            ceiling = ceiling.min(wanted);
            params.false_starts = Some((ceiling / step).round() * step);
        }
        params.false_start_step = step;
    }
}

impl Schedule {
    pub fn new(settings: &Settings, context: &PlanContext) -> Result<Self, Diagnostic> {
        let room = nominal_room(context.page, context.per_page, Furniture::USUAL);
        let max_side = max_side(room, settings.large_print);
        let is_personal = settings.shapes.iter().any(ShapeChoice::is_personal);

        let mut by_ability = BTreeMap::<Ability, Vec<Params>>::new();
        let mut params = Vec::new();
        for (set, pupil) in context.pupils().enumerate() {
            let ability = context.ability(set);
            if is_personal || !by_ability.contains_key(&ability) {
                let personalise =
                    |text: &str| pupil.map_or(text.to_owned(), |pupil| pupil.personalise(text));
                let outlines = settings.shapes.iter().map(|shape| shape.outline(personalise, 1.0));
                let shapes = outlines.collect::<Result<_, _>>()?;
                let sizer = Sizer {
                    settings,
                    ability,
                    shapes,
                    frames: HashMap::new(),
                    room,
                    max_side,
                    largest_list: LargestList::default(),
                    area: 0,
                };
                by_ability.insert(ability, sizer.whole_set());
            }
            params.extend(by_ability[&ability].iter().cloned());
        }
        Ok(Self { params, count: settings.count })
    }

    pub fn params(&self, id: PuzzleId) -> &Params {
        &self.params[id.set * self.count + id.place]
    }

    pub fn sets(&self) -> impl Iterator<Item = &[Params]> {
        self.params.chunks(self.count)
    }
}
