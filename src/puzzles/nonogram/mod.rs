//! Nonograms: a picture that is found from the lengths of the blocks in each row and column.

mod draw;
mod lessons;
mod proof;
#[cfg(test)]
mod tests;
mod v1;

use std::sync::Arc;

use super::drawing::Sheet;
use super::logic::{check_levels, lesson_sheets, read_size};
use super::pictures::{
    Memo, ONE_OR_MORE, Pool, Purpose, Subject, Wanted, read_pool, unfit_drawing,
};
use super::simple::{Extent, Info, SimpleKind, Slot, VerifyError};
use super::words::keys;
use super::{CommonKeys, Level, RulesPage};
use crate::clipart::Usage;
use crate::diagnostic::{Diagnostic, Noun};
use crate::geometry::MM;
use crate::parallel;
use crate::random::{Digest, Stream};
use crate::read::Table;
use crate::read::keys::{Absent, Key, Type};
use crate::shape::{Mosaic, Unfit};
use crate::style::Style;
use v1::{Bitmap, LADDER, OWN_SIDES, Puzzle, SIDES, Settings, Strictness, Version, levels_of};

const PURPOSE: Purpose =
    Purpose { key: "picture", usage: Usage::Nonogram, verb: "make a nonogram" };
/// A grid may be this many times as long as it is wide.
const MAX_ASPECT: usize = 2;
/// The most characters in a picture's name.
const NAME_LENGTH: usize = 24;
/// The example among the rules is a letter, which is in no book's puzzles.
const EXAMPLE: &str = "##### #...# ##### #...# #...#";

const KEYS: &[Key] = &[
    Key::new(PURPOSE.key, "Pictures", ONE_OR_MORE)
        .default(Absent::Rule("a new built-in picture for each puzzle"))
        .sample("[\"owl\", \"rocket\"]")
        .about(
            "Choose built-in pictures, a set of them such as farm, or drawings and photos of your own. \
             A bold shape on a plain ground works best.",
        ),
    Key::new("size", "Grid size", Type::Either(&[Type::Whole(5, 30), Type::Text]))
        .default(Absent::Rule("from 5×5 to 30×30, to suit the age or the level, the picture and the page"))
        .unit("cells")
        .sample("15")
        .about("The number of cells across and down, from 5×5 to 30×30."),
    keys::WITHOUT.about("Built-in pictures whose names have these words in them are left out."),
];

/// The user's own picture at each size.
#[derive(Clone, Default)]
struct Own {
    versions: Vec<([usize; 2], Arc<Version>)>,
    /// Why it may be hard to recognise, and what would help.
    doubt: Option<[&'static str; 2]>,
}

#[derive(Debug)]
pub struct Nonograms {
    settings: Settings,
    count: usize,
}

impl SimpleKind for Nonograms {
    const INFO: Info = Info {
        name: "nonogram",
        noun: Noun::new("nonogram", "nonograms"),
        keys: KEYS,
        is_english_only: false,
    };
    const ROOMY_CELL: f64 = 3.5 * MM;
    const LARGEST_CELL: f64 = 60.0;
    const MAX_SOLUTIONS: usize = 12;
    const HAS_POOL: bool = true;
    const NEEDS_RULES: bool = true;
    type Puzzle = Puzzle;

    fn read(table: &Table<'_>, common: &CommonKeys) -> Self {
        let errors = table.reader.errors();
        let sizes = "a nonogram is from 5×5 to 30×30, and at most twice as long as it is wide";
        let size = read_size(table, is_allowed, sizes);
        let pool = read_pool(table, common, PURPOSE);
        let is_chosen = size.is_some() || pool.digest != Digest(0);
        let strictness = match (common.levels, common.ages) {
            (None, Some(_)) => Strictness::Near,
            (None, None) if is_chosen => Strictness::Any,
            _ => Strictness::Exact,
        };
        let own = read_own(&pool, size, table).into_iter().map(|own| own.versions).collect();
        let age = common.ages.map(|[youngest, _]| youngest);
        let settings = Settings { pool, own, size, age, strictness, misfits: Memo::new(100) };
        if let Some(size @ [columns, rows]) = size.filter(|_| table.reader.errors() == errors) {
            check_levels(
                table,
                common,
                &format!("a nonogram of {columns}×{rows}"),
                levels_of(size),
            );
            check_size(&settings, size, table);
        }
        Self { count: settings.pool.count(common), settings }
    }

    fn count(&self) -> Option<usize> {
        Some(self.count)
    }

    fn salt(&self, digest: Digest) -> Digest {
        digest.with(Digest::of_all(self.settings.size.unwrap_or_default()).0)
    }

    fn pool(&self) -> Option<&Pool> {
        Some(&self.settings.pool)
    }

    fn wanted(&self, slot: &Slot<'_>) -> Wanted {
        self.settings.wanted(slot)
    }

    fn less(&self) -> Option<&'static str> {
        Some("use a smaller `size`")
    }

    fn size(&self, slot: &Slot<'_>) -> Extent {
        let figure = Box::new(draw::Frame::largest(self.settings.largest(slot)));
        Extent { figure, answer_length: Some(NAME_LENGTH) }
    }

    fn top_level(&self, slot: &Slot<'_>) -> Level {
        self.settings.top_level(slot)
    }

    fn example(&self) -> Option<Puzzle> {
        let version = Version::of(Bitmap::parse(EXAMPLE), 0)?;
        Some(Puzzle { picture: String::new(), title: String::new(), version })
    }

    fn more_rules(&self, style: &Style, page: RulesPage<'_>) -> Vec<Sheet> {
        lesson_sheets(Self::INFO.name, LADDER, lessons::EXAMPLES, style, page)
    }

    fn generate(&self, slot: &Slot<'_>, stream: &mut Stream) -> Option<Puzzle> {
        self.settings.generate(slot, stream)
    }

    fn verify(&self, _: &Slot<'_>, puzzle: &Puzzle) -> Result<(), VerifyError> {
        proof::verify(&puzzle.version)
    }
}

fn is_allowed([columns, rows]: [usize; 2]) -> bool {
    SIDES.contains(&columns)
        && SIDES.contains(&rows)
        && columns.max(rows) <= MAX_ASPECT * columns.min(rows)
}

fn read_own(pool: &Pool, size: Option<[usize; 2]>, table: &Table<'_>) -> Vec<Own> {
    let outcomes = parallel::map(&pool.subjects, |subject| own(subject, size));
    for (subject, outcome) in pool.subjects.iter().zip(&outcomes) {
        match (outcome, &subject.named_at) {
            (Err(unfit), _) => table.reader.report(unfit_drawing(subject, *unfit, PURPOSE.verb)),
            (Ok(Own { doubt: Some([reason, help]), .. }), Some(location)) => {
                let cause =
                    format!("{} {reason}, so its nonogram may be hard to recognise", subject.key);
                let help = format!("look at its solution; it helps to {help}");
                table.reader.report(
                    Diagnostic::warning("picture-doubtful", cause).advise(help).at(location),
                );
            }
            _ => {}
        }
    }
    outcomes.into_iter().map(Result::unwrap_or_default).collect()
}

/// Makes the user's own picture at the size that is given, or else at each that it may need.
fn own(subject: &Subject, size: Option<[usize; 2]>) -> Result<Own, Unfit> {
    if subject.clip_art.is_some() {
        return Ok(Own::default());
    }
    static KNOWN: Memo<Result<Own, Unfit>> = Memo::new(400);
    KNOWN.get(subject.picture().contents.with(Digest::of_all(size.unwrap_or_default()).0), || {
        let mosaic = Mosaic::of(subject.picture())?;
        let sizes = size.map_or_else(|| OWN_SIDES.map(|side| [side; 2]).into(), |size| vec![size]);
        let version = |&size: &[usize; 2]| Some((size, Version::own(&mosaic, size)?));
        let made: Vec<_> = parallel::map(&sizes, version).into_iter().flatten().collect();
        let (_, (best, is_rough)) = made.first().ok_or(Unfit::Faint)?;
        let [columns, rows] = best.bitmap.size();
        let doubt = if matches!(mosaic, Mosaic::Photo { .. }) {
            Some(["has no plain ground", "crop the photo close, or to remove its background"])
        } else if *is_rough {
            Some([
                "has more fine detail than the grid can hold",
                "use bolder lines, or a larger `size`",
            ])
        } else if columns.max(rows) > MAX_ASPECT * columns.min(rows) {
            Some(["is long and narrow", "use a picture that is nearer to a square"])
        } else {
            None
        };
        let versions = made.into_iter().map(|(size, (version, _))| (size, Arc::new(version)));
        Ok(Own { versions: versions.collect(), doubt })
    })
}

/// Refuses a picture, or a whole set, that was not drawn at about the size that is asked for.
fn check_size(settings: &Settings, size @ [columns, rows]: [usize; 2], table: &Table<'_>) {
    let subjects = &settings.pool.subjects;
    let fits = |subject: usize| settings.version(subject, size).is_some();
    for (index, subject) in subjects.iter().enumerate() {
        if let (Some(art), Some(location)) = (subject.clip_art, &subject.named_at)
            && !fits(index)
        {
            let sides = Vec::from_iter(art.pixels().map(|(side, _)| side.to_string())).join(", ");
            let cause =
                format!("the picture \"{}\" cannot make a nonogram of {columns}×{rows}", art.id);
            let help = format!("remove `size`, or choose one of its sizes: {sides}");
            table
                .reader
                .report(Diagnostic::error("unsuitable-picture", cause).advise(help).at(location));
        }
    }
    if !settings.pool.is_listed() && !(0..subjects.len()).any(fits) {
        let cause = format!("none of these pictures can make a nonogram of {columns}×{rows}");
        let fault = Diagnostic::error("unsuitable-picture", cause)
            .advise("use a larger size, or another set");
        table.reader.report(fault.at(&settings.pool.location));
    }
}
