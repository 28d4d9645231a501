//! Reads `[[section]]`, with the keys that every kind of puzzle has.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::places::{self, Reroll, Run};
use super::term::{Schedule, Term, count_weeks};
use super::{Hand, PageSetup, RunningOrder, SEED, TITLE, notes};
use crate::diagnostic::Location;
use crate::puzzles::{
    Ability, CommonKeys, DEFAULT_KIND, Difficulty, KINDS, Kind, LargePrint, Level, Levels, Pupil,
    PuzzleId, SectionSpec, read_list_look,
};
use crate::random::Digest;
use crate::read::keys::{ANY_WHOLE, Absent, Key, TAG, Type, Variant, names};
use crate::read::{Field, Table, name_blanks, values};
use crate::shape::Shapes;
use crate::spec_format::SpecFormat;
use crate::style::{ListLook, PICTURES, Pair, Style, Words};

/// The most puzzles in a book, counting all its sets and the places that it skips.
pub const MAX_PUZZLES: usize = 20_000;
const MAX_SECTIONS: usize = 2000;

const PLACE: Type = Type::Whole(1, i64::MAX);
pub const TABLE: Type = Type::Tagged(KEYS, variants);

const LEVEL: Type = Type::Word(|| names(&Level::ALL));
const LEVELS: &[Key] = &[
    Key::new("from", "First level", LEVEL)
        .sample("\"easy\"")
        .about("How hard the first puzzle in this section is."),
    Key::new("to", "Last level", LEVEL)
        .sample("\"hard\"")
        .about("How hard the last puzzle in this section is."),
];

const OWN_REROLL: &[Key] = &[
    Key::new("place", "Puzzle to replace", PLACE)
        .sample("1")
        .about("Which of this student's puzzles to replace, counting from 1 in this section."),
    Key::new("pupil", "Student", Type::Either(&[PLACE, Type::Text])).sample("\"Ada Reed\"").about(
        "The student's name, or the sheet's number if the sheets have no names. If two \
         students are called Mia, the second is Mia #2.",
    ),
];

const KEYS: &[Key] = &[
    Key::new(TAG, "Kind of puzzle", Type::Word(|| KINDS.iter().map(|kind| kind.name()).collect()))
        .default(Absent::Word(DEFAULT_KIND))
        .about(
            "Choose the kind of puzzle for this section. Each kind has some settings of its own.",
        ),
    Key::new("title", "Section title", TITLE).sample("\"Warm-up\"").about(
        "This title is printed at the bottom of the section's pages and in the table of \
         contents.",
    ),
    Key::new("count", "Number of puzzles", Type::Whole(1, MAX_PUZZLES as i64))
        .default(Absent::Rule("20 in a book, 1 on a worksheet, or one for each item in your list"))
        .sample("20")
        .about(
            "How many puzzles this section has. Changing the number gives you different puzzles, \
         so use “Puzzles to leave out” to drop some and keep the rest.",
        ),
    Key::new("level", "Level", Type::Either(&[LEVEL, Type::Table(LEVELS)]))
        .default(Absent::Rule(
            "chosen to suit “Age”, or else the usual level for this kind of puzzle",
        ))
        .sample("\"easy\"")
        .about(
            "How hard the puzzles are. If you choose a first and a last level, the puzzles are \
         shared equally among the levels from one to the other.",
        ),
    Key::new("age", "Age", Type::Either(&[ANY_WHOLE, Type::Text]))
        .unit("years")
        .sample("\"5-7\"")
        .about("The age that the puzzles are for, such as 6, 5-7, 8+ or adult."),
    Key::new("per_page", "Puzzles on a page", Type::OneOf(&[1, 2, 4, 6]))
        .default(Absent::Whole(1))
        .sample("4")
        .about("How many puzzles are printed on each page."),
    Key::new("difficulty", "Order of difficulty", Type::Word(|| names(&Difficulty::ALL)))
        .default(Absent::Word("rising"))
        .sample("\"even\"")
        .about(
            "Choose whether the puzzles get harder through the section (rising), stay about the \
         same (even) or are left to chance (any).",
        ),
    Key::new("heading", "Heading above each puzzle", Type::Many(&Type::Printed(200)))
        .sample("\"Under the sea\"")
        .about(
            "This heading is printed above each puzzle in the section. Give several to alternate \
         them. In it, {level} becomes the puzzle's level and {title} the name of its word list.",
        ),
    notes::KEY,
    Key::new("pictures", "Pictures for this section", PICTURES)
        .default(Absent::Rule("the same pictures as the rest of the book"))
        .sample("[\"fish\"]")
        .about(
            "Uses these pictures in this section instead of the ones chosen for the whole book. \
         Choose several to alternate them.",
        ),
    Key::flag("mix", "Mix with the section before", false).about(
        "Mixes these puzzles with those of the section before, so that a short section is \
         spread evenly through a long one (in version 1 they simply take turns). The puzzles \
         stay the same, and only their numbers change.",
    ),
    Key::new("seed", "Section shuffle number", SEED)
        .sample("2")
        .about("Change this number to get different puzzles in this section only."),
    Key::new(
        "reroll",
        "Puzzles to replace",
        Type::Many(&Type::Either(&[PLACE, Type::Table(OWN_REROLL)])),
    )
    .sample("[7]")
    .about(
        "Which puzzles to replace with new ones, counting from 1 in this section and \
         including any you left out. Repeat a number to replace that puzzle again. You can \
         also replace a puzzle for just one student.",
    ),
    Key::new("skip", "Puzzles to leave out", Type::Many(&Type::Either(&[PLACE, Type::Text])))
        .sample("[7, \"15-20\"]")
        .about(
            "Which puzzles to leave out, such as 7 or 15-20, counting from 1 in this section and \
         including any already left out. All the other puzzles stay the same.",
        ),
];

fn variants() -> Vec<Variant> {
    KINDS.iter().map(|kind| Variant { name: kind.name(), keys: kind.keys() }).collect()
}

#[derive(Debug)]
pub struct Section {
    pub kind: &'static dyn Kind,
    pub settings: Arc<dyn SectionSpec>,
    pub title: Option<String>,
    pub per_page: usize,
    pub headings: Vec<String>,
    notes: Vec<String>,
    pub list: ListLook,
    /// Its own pictures, if it does not take the book's.
    pairs: Option<Arc<[Pair]>>,
    pub is_mixed: bool,
    is_spread: bool,
    seed: Option<u64>,
    /// A place is here once for every time that it is rerolled.
    pub rerolls: Vec<Reroll>,
    /// Whether each place is left out.
    is_skipped: Vec<bool>,
    /// The week of each place, if the puzzles go by weeks.
    pub weeks: Vec<usize>,
    pub count_location: Location,
    pub note_location: Location,
    pub reroll_location: Location,
}

impl Section {
    /// Returns the number of places, including those that are skipped.
    pub fn count(&self) -> usize {
        self.settings.count()
    }

    /// Digests everything in the section that enters its puzzles' seeds.
    pub fn digest(&self) -> Digest {
        let digest = self.settings.digest();
        self.seed.map_or(digest, |seed| digest.with_text("seed").with(seed))
    }

    pub fn rerolls_of(&self, id: PuzzleId) -> usize {
        let applies = |reroll: &&Reroll| {
            reroll.place == id.place && reroll.set.is_none_or(|set| set == id.set)
        };
        self.rerolls.iter().filter(applies).count()
    }

    pub fn is_skipped(&self, place: usize) -> bool {
        self.is_skipped[place]
    }

    pub fn has_pictures_key(&self) -> bool {
        self.pairs.is_some()
    }

    /// Returns the places that are printed, for dealing into the running order.
    pub fn hand(&self) -> Hand {
        let places = (0..self.count()).filter(|&place| !self.is_skipped[place]).collect();
        Hand {
            places,
            weeks: self.weeks.clone(),
            per_page: self.per_page,
            has_own_pages: self.kind.is_game(),
            is_mixed: self.is_mixed,
            is_spread: self.is_spread,
        }
    }

    fn follow(&mut self, Schedule { weeks, rests }: Schedule) {
        self.weeks = weeks;
        for (is_skipped, rests) in self.is_skipped.iter_mut().zip(rests) {
            *is_skipped |= rests;
        }
    }

    /// Whether its pages are cut into cards, one for each player.
    pub fn is_cut_apart(&self) -> bool {
        self.kind.is_game() && self.per_page > 1
    }

    /// Returns a phrase as it is said of its puzzles.
    pub fn phrase<'a>(&self, words: &'a Words, name: &str) -> &'a str {
        words.of_variant(self.kind.name(), self.settings.variant(0), name)
    }

    pub fn pairs<'a>(&'a self, style: &'a Style) -> &'a [Pair] {
        self.pairs.as_ref().unwrap_or(&style.pairs)
    }

    /// Pictures go round with the places, so no other section and no skip moves them. A puzzle that
    /// shows a `subject` takes the pair that suits it, if there is one.
    pub fn pair<'a>(
        &'a self,
        style: &'a Style,
        place: usize,
        subject: Option<&str>,
    ) -> Option<&'a Pair> {
        let pairs = self.pairs(style);
        if let Some(subject) = subject
            && let Some(suited) = pairs.iter().find(|pair| pair.suits(subject))
        {
            return Some(suited);
        }
        // Where pictures only decorate, the book's are used only if they suit.
        if !self.has_pictures_key() && !self.kind.places_pictures() {
            return None;
        }
        // Sections that share the book's pictures start at different ones.
        let first_turn = if self.has_pictures_key() { 0 } else { self.settings.digest().0 as u8 };
        let taking_turns = &pairs[..pairs.partition_point(|pair| pair.takes_turns)];
        in_turn(taking_turns, usize::from(first_turn) + place)
    }

    /// Returns the pictures that the spec asks for, and not merely its theme.
    pub fn chosen_pairs<'a>(&'a self, style: &'a Style) -> &'a [Pair] {
        self.pairs.as_deref().unwrap_or(style.chosen_pairs())
    }

    /// Returns the text under a puzzle, which is the section's or comes with its list of words.
    pub fn note(&self, ability: Ability, place: usize) -> Option<&str> {
        match in_turn(&self.notes, place) {
            Some(note) => Some(note),
            None => self.settings.vocabulary()?.note(ability, place),
        }
    }

    pub fn heading(&self, place: usize) -> Option<&str> {
        in_turn(&self.headings, place).map(String::as_str)
    }
}

/// Returns the item whose turn it is in a list that repeats, or `None` if the list is empty.
fn in_turn<T>(items: &[T], turn: usize) -> Option<&T> {
    items.get(turn.checked_rem(items.len())?)
}

/// A section whose places cannot be judged before all sections are numbered.
struct Draft<'a> {
    section: Section,
    runs: Vec<Run<'a>>,
    notes: Option<(Field<'a>, Vec<String>)>,
    is_valid: bool,
}

struct SectionReader<'a> {
    style: &'a Style,
    page: Option<&'a PageSetup>,
    shapes: Shapes,
    has_roster: bool,
    is_worksheet: bool,
    pupils: Option<&'a [Pupil]>,
    is_term: bool,
    weeks: Option<usize>,
}

/// Returns the sections that have no fault. A spec without any gets the default one.
pub fn read_all<'a>(
    root: &Table<'a>,
    style: &Style,
    page: Option<&PageSetup>,
    has_roster: bool,
    pupils: Option<&[Pupil]>,
    term: Term<'a>,
) -> Vec<Section> {
    let is_worksheet = root.has("worksheet");
    let mut reader = SectionReader {
        style,
        page,
        shapes: Shapes::new(has_roster, style.words.locale()),
        has_roster,
        is_worksheet,
        pupils,
        is_term: term.words.is_some(),
        weeks: None,
    };
    let Some(list) = root.get("section") else {
        term.warn_unless_used(false);
        term.each_week(1, 1);
        return vec![reader.read(&root.table("section"), true).section];
    };
    if !list.has_at_most(MAX_SECTIONS, "a book", "sections", "split it into two books") {
        return Vec::new();
    }
    // `each` reports a list that is empty.
    let items = list.each(Some).unwrap_or_default().into_iter().enumerate();
    let tables = items.filter_map(|(index, item)| Some((index, item.table()?)));
    // Sections with the term's words are read first, since the others must know how many weeks it has.
    let (supplied, others): (Vec<_>, Vec<_>) = tables.partition(|(_, table)| term.supplies(table));
    term.warn_unless_used(!supplied.is_empty());
    let mut drafts = BTreeMap::new();
    for (index, mut table) in supplied {
        table.inherit(term.words);
        drafts.insert(index, reader.read(&table, index == 0));
    }
    reader.weeks = count_weeks(drafts.values().map(|draft| &*draft.section.settings));
    for (index, table) in others {
        drafts.insert(index, reader.read(&table, index == 0));
    }
    let mut drafts: Vec<_> = drafts.into_values().collect();
    if term.has_weeks() {
        let schedules =
            term.schedule(&Vec::from_iter(drafts.iter().map(|draft| &*draft.section.settings)));
        for (draft, schedule) in drafts.iter_mut().zip(schedules) {
            draft.section.follow(schedule);
        }
    }
    valid_sections(drafts)
}

/// Deals the notes, checks each `skip` and `reroll` against its section, and returns the sections without errors.
fn valid_sections(mut drafts: Vec<Draft<'_>>) -> Vec<Section> {
    let total: usize = drafts.iter().map(|draft| draft.section.count()).sum();
    let order = if total <= MAX_PUZZLES {
        RunningOrder::new(&Vec::from_iter(drafts.iter().map(|draft| draft.section.hand())))
    } else {
        RunningOrder::default()
    };
    let counts: Vec<_> = drafts.iter().map(|draft| draft.section.count()).collect();
    let given: Vec<_> = drafts.iter_mut().map(|draft| draft.notes.take()).collect();
    let mut notes = notes::deal(&given, &counts, &order);
    let mut sections = Vec::new();
    for (index, Draft { mut section, runs, mut is_valid, .. }) in drafts.into_iter().enumerate() {
        section.notes = std::mem::take(&mut notes[index]);
        for run in runs {
            is_valid &= run.check_fits(section.count(), section.kind.noun(), index, &order);
        }
        if is_valid {
            sections.push(section);
        }
    }
    sections
}

impl SectionReader<'_> {
    fn read<'a>(&mut self, table: &Table<'a>, is_first: bool) -> Draft<'a> {
        let errors_before = table.reader.errors();
        let kind = *KINDS.iter().find(|kind| kind.name() == table.variant()).unwrap_or(&KINDS[0]);
        let per_page = table.whole("per_page").unwrap_or(1) as usize;
        let format = table.reader.format.get();
        let has_class = self.pupils.is_some_and(|pupils| !pupils.is_empty());
        let common = CommonKeys {
            count: table.whole("count").map(|count| count as usize),
            is_worksheet: self.is_worksheet,
            format,
            difficulty: table.choice("difficulty", &Difficulty::ALL),
            ages: table.get("age").and_then(read_ages),
            levels: table.get("level").and_then(read_levels),
            language: self.style.words.language,
            is_british: self.style.words.is_british,
            has_roster: self.has_roster,
            has_class,
            has_masters: self.is_worksheet
                && !has_class
                && !self.has_roster
                && (self.is_term || format > SpecFormat::FIRST),
            is_term: self.is_term,
            weeks: self.weeks,
            large_print: self.large_print(per_page),
        };
        let settings = kind.read(table, &common, &mut self.shapes);
        let count = settings.count();

        // Places cannot be judged against a count that is at fault.
        let has_count = common.count.is_some() || !table.has("count");
        let list = |key| if has_count { table.get(key) } else { None };
        let rerolls = list("reroll").map(|list| places::read_rerolls(list, self.pupils));
        let rerolls = rerolls.unwrap_or_default();
        let skips = list("skip").map(places::read_skips).unwrap_or_default();

        let section = Section {
            kind,
            notes: Vec::new(),
            weeks: Vec::new(),
            list: read_list_look(table, kind.keys()),
            settings,
            title: table.printed("title"),
            per_page,
            headings: table.get("heading").and_then(|list| self.headings(list)).unwrap_or_default(),
            pairs: table
                .get("pictures")
                .filter(|_| !kind.is_picture())
                .map(|field| self.style.read_pairs(field)),
            is_mixed: read_mix(table, is_first),
            is_spread: common.format > SpecFormat::FIRST,
            seed: table.whole("seed").map(|seed| seed as u64),
            rerolls: rerolls
                .iter()
                .flat_map(|&(ref run, set)| {
                    run.within(count).map(move |place| Reroll { place, set })
                })
                .collect(),
            is_skipped: skipped(table, &skips, count),
            note_location: table.location_of(&["note"]),
            count_location: table.location_of(&["count"]),
            reroll_location: table.location_of(&["reroll"]),
        };
        let runs = rerolls.into_iter().map(|(run, _)| run).chain(skips).collect();
        let notes = table.get("note").map(|field| (field, notes::read(field)));
        Draft { section, runs, notes, is_valid: table.reader.errors() == errors_before }
    }

    fn large_print(&self, per_page: usize) -> Option<LargePrint> {
        let page = self.page?;
        Some(LargePrint::new(page.large_print?, page.nominal_live(), per_page, self.is_worksheet))
    }

    fn headings(&self, list: Field<'_>) -> Option<Vec<String>> {
        let blanks = [name_blanks(self.has_roster), &["level", "title"]].concat();
        list.each(|item| item.printed().filter(|text| item.allows_blanks(text, &blanks)))
    }
}

fn read_ages(field: Field<'_>) -> Option<[u32; 2]> {
    let text = field.text_or_whole()?;
    values::ages(&text).or_else(|| {
        let cause = format!("\"{text}\" is not an age from 2 up, a range, or \"adult\"");
        field.refuse("bad-value", cause)
    })
}

fn read_levels(field: Field<'_>) -> Option<Levels> {
    if !field.raw().is_table() {
        return field.keyword(&Level::ALL).map(Levels::only);
    }
    let range = field.table()?;
    let help = "for example: level = { from = \"easy\", to = \"hard\" }";
    let [Some(from), Some(to)] =
        ["from", "to"].map(|key| range.get(key).map(|end| end.keyword(&Level::ALL)))
    else {
        field.fail("bad-value", "a range of levels needs `from` and `to`", help);
        return None;
    };
    // An end that names no level has been reported already.
    let levels = Levels { from: from?, to: to? };
    if levels.from > levels.to {
        field.fail("bad-value", "a range of levels must rise", help);
        return None;
    }
    Some(levels)
}

fn read_mix(table: &Table<'_>, is_first: bool) -> bool {
    let is_mixed = table.is_on("mix");
    if is_mixed
        && is_first
        && let Some(field) = table.get("mix")
    {
        let cause = "the first section has none before it to mix with";
        field.fail("conflict", cause, "put `mix = true` in the next section instead");
    }
    is_mixed
}

fn skipped(table: &Table<'_>, skips: &[Run<'_>], count: usize) -> Vec<bool> {
    let mut is_skipped = vec![false; count];
    for place in skips.iter().flat_map(|run| run.within(count)) {
        is_skipped[place] = true;
    }
    let skips_all = !is_skipped.contains(&false);
    if skips_all && let Some(field) = table.get("skip") {
        field.fail("conflict", "this leaves out the whole section", "remove the section instead");
    }
    is_skipped
}
