//! The keys that every kind of puzzle has.

use crate::puzzles::{DEFAULT_KIND, Difficulty, KINDS, Level};
use crate::read::keys::{ANY_WHOLE, Absent, Key, TAG, Type, Variant, names};
use crate::spec::key_types::{SEED, TITLE};
use crate::spec::notes;
use crate::style::PICTURES;

/// The most puzzles in a book, counting all its sets and the places that it skips.
pub const MAX_PUZZLES: usize = 20_000;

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
