//! Every key of the spec. Suggestions, examples in errors and the JSON Schema come from here.

use super::page::{FLIPS, ORIENTATIONS, printer_names};
use super::theme::{RouteStyle, Walls};
use super::{SolutionPlace, matter};
use crate::assets::Shelf;
use crate::maze::{Algorithm, Difficulty, Grid};

pub type Names = fn() -> Vec<&'static str>;

#[derive(Clone, Copy)]
pub enum Kind {
    Flag,
    Whole,
    Share,
    Text,
    Word(Names),
    /// A table with these keys.
    Table(&'static [Key]),
    /// The book's own phrases.
    Phrases,
    /// One of these, or a list of them.
    Many(&'static Kind),
    Either(&'static [Kind]),
}

pub struct Key {
    pub name: &'static str,
    pub kind: Kind,
    /// A value as it would be typed, or a table's heading.
    pub sample: &'static str,
    pub about: &'static str,
}

impl Kind {
    /// The keys of the table that this may be.
    pub fn inner(self) -> &'static [Key] {
        match self {
            Table(keys) => keys,
            Many(kind) => kind.inner(),
            Either(kinds) => {
                kinds.iter().map(|kind| kind.inner()).find(|keys| !keys.is_empty()).unwrap_or(&[])
            }
            _ => &[],
        }
    }
}

impl Key {
    fn is_heading(&self) -> bool {
        self.sample.trim_matches(['[', ']']) == self.name
    }

    pub fn example(&self) -> String {
        if self.is_heading() {
            self.sample.to_owned()
        } else {
            format!("{} = {}", self.name, self.sample)
        }
    }
}

/// The headings under which a key belongs.
pub fn home_of(plain_name: &str) -> Option<String> {
    let holds = |table: &&Key| {
        table.kind.inner().iter().any(|key| key.name.replace('_', "-") == plain_name)
    };
    let homes: Vec<_> = ROOT.iter().filter(holds).map(|table| table.sample).collect();
    (!homes.is_empty()).then(|| homes.join(" or "))
}

fn names<T>(choices: &[(&'static str, T)]) -> Vec<&'static str> {
    choices.iter().map(|(name, _)| *name).collect()
}

const fn key(name: &'static str, kind: Kind, sample: &'static str, about: &'static str) -> Key {
    Key { name, kind, sample, about }
}

use Kind::{Either, Flag, Many, Phrases, Share, Table, Text, Whole, Word};

const CELLS: Kind = Either(&[Whole, Text]);

#[rustfmt::skip]
pub const ROOT: &[Key] = &[
    key("format", Whole, "1", "The version of the spec format. Absent means 1."),
    key("book", Table(BOOK), "[book]", "What the book is called, and its seed."),
    key("page", Table(PAGE), "[page]", "The paper and its margins."),
    key("print", Table(PRINT), "[print]", "Who prints the book, and how."),
    key("style", Table(STYLE), "[style]", "How the pages look."),
    key("matter", Table(MATTER), "[matter]", "Pages before and after the mazes."),
    key("insert", Many(&Table(INSERT)), "[[insert]]", "A page of your own text or picture."),
    key("words", Phrases, "[words]", "Your own wording for any built-in phrase."),
    key("section", Many(&Table(SECTION)), "[[section]]", "A run of mazes. Numbering runs through the book."),
    key("solutions", Table(SOLUTIONS), "[solutions]", "Where the solutions go."),
    key("worksheet", Table(WORKSHEET), "[worksheet]", "Makes worksheets instead of a book."),
    key("cover", Table(COVER), "[cover]", "Also writes the wraparound cover."),
];

#[rustfmt::skip]
const BOOK: &[Key] = &[
    key("title", Text, "\"Mazes for Clever Kids\"", "With a title there is a title page."),
    key("subtitle", Text, "\"From first steps to fiendish\"", "Stands under the title."),
    key("author", Text, "\"Example Press\"", "The author or publisher."),
    key("language", Word(|| Shelf::LANGUAGES.names()), "\"en\"", "The language of the built-in wording."),
    key("seed", Whole, "42", "The same spec and seed give the same mazes. Absent, a fresh one is drawn."),
];

#[rustfmt::skip]
const PAGE: &[Key] = &[
    key("size", Text, "\"6x9in\"", "The finished page: a name such as letter, a4 or a5, or width x height in in, mm, cm or pt."),
    key("orientation", Word(|| names(&ORIENTATIONS)), "\"portrait\"", "Turns the page. Absent, it stays as `size` gives it."),
    key("margin", Either(&[Text, Table(MARGIN)]), "\"0.5in\"", "One length for all sides, or a table. The default follows the printer."),
    key("single_sided", Flag, "true", "Leaves the back of each puzzle page empty."),
    key("numbers", Flag, "false", "Whether pages are numbered."),
];

#[rustfmt::skip]
const MARGIN: &[Key] = &[
    key("top", Text, "\"0.5in\"", "The top margin."),
    key("bottom", Text, "\"0.5in\"", "The bottom margin."),
    key("inside", Text, "\"0.75in\"", "The margin at the binding."),
    key("outside", Text, "\"0.5in\"", "The margin opposite the binding."),
];

#[rustfmt::skip]
const PRINT: &[Key] = &[
    key("printer", Word(printer_names), "\"kdp\"", "Whose rules the files follow. `screen` adds links and bookmarks."),
    key("paper", Text, "\"cream\"", "The printer's paper, which sets the spine's width and the page limits."),
    key("bleed", Flag, "true", "Makes pages larger than their trim, as the printer wants for a book with bleed."),
    key("booklet", Flag, "true", "Puts two pages on each side of a sheet, in folding order."),
    key("flip", Word(|| names(&FLIPS)), "\"long\"", "The edge on which your printer turns a booklet's sheets over."),
    key("open_right", Flag, "true", "Whether parts open on a right-hand page. The default is true for a bound book."),
];

#[rustfmt::skip]
const STYLE: &[Key] = &[
    key("theme", Text, "\"kids\"", "classic, kids, elegant, large-print, or a .toml file of your own."),
    key("font", Text, "\"fonts/MyFont.ttf\"", "A built-in font's name, or a TTF or OTF file, for all text."),
    key("heading_font", Text, "\"quicksand\"", "Another font for titles and numbers."),
    key("colour", Flag, "true", "False means black and grey ink only."),
    key("stars", Flag, "false", "Whether each maze shows its level, from one star to five."),
    key("walls", Word(|| names(&Walls::ALL)), "\"hollow\"", "How walls are drawn. The default is the theme's."),
    key("solution", Word(|| names(&RouteStyle::ALL)), "\"dashed\"", "How the route is drawn. The default is the theme's."),
    key("pictures", Either(&[Flag, Many(&Either(&[Text, Table(PAIR)]))]), "[\"bee\", \"rocket\"]", "Start and finish pictures, used in turn: true for all built-in pairs, or a list."),
];

#[rustfmt::skip]
const PAIR: &[Key] = &[
    key("start", Text, "\"cat.svg\"", "The start picture: a built-in name, or an SVG or PNG file."),
    key("finish", Text, "\"fish\"", "The finish picture."),
    key("prompt", Text, "\"Help the cat find the fish\"", "One line above the maze."),
];

#[rustfmt::skip]
const MATTER: &[Key] = &[
    key("title_page", Flag, "false", "The default is true when there is a title."),
    key("copyright", Either(&[Flag, Text]), "true", "A copyright page: true, or your own text."),
    key("belongs_to", Flag, "true", "A page for the owner's name."),
    key("how_to_play", Flag, "true", "The rules, with a solved example."),
    key("contents", Flag, "true", "A list of the sections, with their pages."),
    key("section_openers", Flag, "true", "A page that opens each section."),
    key("tracker", Flag, "true", "A page on which to tick off solved mazes."),
    key("certificate", Flag, "true", "A certificate for finishing the book."),
];

#[rustfmt::skip]
const INSERT: &[Key] = &[
    key("title", Text, "\"Thank you\"", "The page's heading."),
    key("text", Text, "\"We hope you had fun.\"", "The page's text."),
    key("picture", Text, "\"logo.png\"", "An SVG or PNG file."),
    key("place", Word(|| names(&matter::PLACES)), "\"back\"", "Before the mazes, which is the default, or at the very end."),
];

#[rustfmt::skip]
const SECTION: &[Key] = &[
    key("title", Text, "\"Warm-up\"", "Shown on the section's pages and in the contents."),
    key("kind", Word(|| vec!["maze"]), "\"maze\"", "The kind of puzzle."),
    key("count", Whole, "20", "How many mazes."),
    key("size", Either(&[Whole, Text, Table(RANGE)]), "\"10x13\"", "Cells across and down, or cells across, or a range of either."),
    key("age", CELLS, "\"5-7\"", "Instead of `size`: an age, a range of ages, or adult."),
    key("grid", Many(&Word(|| names(&Grid::ALL))), "\"hex\"", "The kind of cell. A list is used in turn."),
    key("algorithm", Many(&Word(|| names(&Algorithm::ALL))), "\"prim\"", "How the maze is carved. A list is used in turn."),
    key("shape", Many(&Either(&[Text, Table(SHAPE)])), "\"heart\"", "The maze's outline: a built-in name, none, a text or a file. A list is used in turn."),
    key("per_page", Whole, "4", "Mazes on a page: 1, 2, 4 or 6."),
    key("difficulty", Word(|| names(&Difficulty::ALL)), "\"even\"", "Whether the score rises, stays within 10%, or is left to chance."),
    key("straightness", Share, "0.5", "How often digging keeps its direction, from 0 to 1."),
    key("braid", Share, "0.3", "The share of dead ends opened into loops, from 0 to 1."),
    key("reroll", Many(&Whole), "[7]", "Places in this section that get another maze. Repeat a number for the next."),
    key("trail", Table(TRAIL), "{ word = \"ELEPHANT\" }", "Letters or numbers along the route."),
];

#[rustfmt::skip]
const RANGE: &[Key] = &[
    key("from", CELLS, "\"6x8\"", "The first maze's size."),
    key("to", CELLS, "\"24x31\"", "The last maze's size."),
];

#[rustfmt::skip]
const SHAPE: &[Key] = &[
    key("text", Text, "\"MIA\"", "A name, a word or a number. In a class set, {first_name} or {name}."),
    key("font", Text, "\"fonts/Fat.ttf\"", "The font that the text is cut from."),
    key("file", Text, "\"cat.svg\"", "An SVG, a PNG or a text mask."),
];

#[rustfmt::skip]
const TRAIL: &[Key] = &[
    key("word", Text, "\"ELEPHANT\"", "What the route spells."),
    key("words", Many(&Text), "[\"because\", \"friend\"]", "A spelling list, one word to a maze."),
    key("count_by", Whole, "3", "The step that the route counts in."),
    key("start", Whole, "12", "The first number. The default is the step."),
];

#[rustfmt::skip]
const SOLUTIONS: &[Key] = &[
    key("place", Word(|| names(&SolutionPlace::ALL)), "\"separate\"", "At the back, in a file of their own, after each page of puzzles, or nowhere."),
    key("per_page", Whole, "4", "1, 2, 4, 6 or 9. The default is the most that stay legible."),
];

#[rustfmt::skip]
const WORKSHEET: &[Key] = &[
    key("heading", Text, "\"A maze for {first_name}\"", "Stands at the top of each sheet."),
    key("instructions", Text, "\"Use a pencil.\"", "Stands under the fields."),
    key("fields", Many(&Text), "[\"Name\", \"Date\"]", "Ruled lines to fill in."),
    key("roster", Text, "\"class.csv\"", "A list of pupils, who each get a set of their own."),
    key("column", Many(&CELLS), "\"Pupil\"", "The roster's column of names, by heading or number; or two, first name first."),
    key("encoding", Text, "\"windows-1252\"", "The roster's encoding, if it is not UTF-8."),
    key("copies", Whole, "28", "Instead of a roster: how many different sets."),
    key("duplex", Flag, "false", "Whether each set starts on a fresh sheet when printed on both sides."),
];

#[rustfmt::skip]
const COVER: &[Key] = &[
    key("blurb", Text, "\"Sixty mazes, from easy to fiendish.\"", "The text on the back."),
    key("picture", Text, "\"front.png\"", "Your own SVG or PNG for the front, instead of a maze."),
    key("maze", Whole, "12", "The number of the maze on the front."),
    key("spine", Text, "\"0.27in\"", "The spine's width. IngramSpark needs it; for others it is worked out."),
    key("guides", Flag, "true", "Also writes a proof copy with the trim, fold and safe lines."),
];
