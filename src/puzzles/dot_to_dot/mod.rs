//! Dot-to-dot: a picture whose details are printed, and whose outline the child draws.

mod draw;
mod proof;
#[cfg(test)]
mod tests;
mod v1;

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::CommonKeys;
use super::pictures::{
    Memo, ONE_OR_MORE, Pool, Purpose, Subject, Wanted, read_pool, unfit_drawing,
};
use super::simple::{Extent, Info, SimpleKind, Slot, VerifyError};
use super::words::keys;
use crate::clipart::ClipArt;
use crate::clipart::{Sketch, Usage};
use crate::diagnostic::{Diagnostic, Noun};
use crate::geometry::Size;
use crate::parallel;
use crate::random::{Digest, Stream};
use crate::read::Table;
use crate::read::keys::{Absent, Key, Type, names};
use crate::shape::{Scan, Unfit};
use v1::{Labelling, MAX_DOTS, MIN_DOTS, Model, Puzzle, SIDE, Settings, tolerance};

const PURPOSE: Purpose = Purpose { key: "picture", usage: Usage::Dots, verb: "make a dot-to-dot" };
const LABELS: [(&str, bool); 2] = [("numbers", false), ("letters", true)];
/// The user's own drawing is tried with these numbers of dots.
const TRIAL_DOTS: [usize; 14] = [10, 12, 15, 18, 22, 26, 30, 36, 42, 50, 60, 72, 86, 100];
/// The most characters in a picture's name.
const NAME_LENGTH: usize = 24;

const KEYS: &[Key] = &[
    Key::new(PURPOSE.key, "Pictures", ONE_OR_MORE)
        .default(Absent::Rule("a new built-in picture for each puzzle"))
        .sample("[\"turtle\", \"rocket\"]")
        .about(
            "Choose built-in pictures, a set of them such as farm, or drawings of your own. Your \
             drawing should show one thing on a plain ground.",
        ),
    Key::new("dots", "Number of dots", Type::Whole(MIN_DOTS as i64, MAX_DOTS as i64))
        .default(Absent::Rule("from 10 to 100, to suit the age or the level, the picture and the page"))
        .sample("30")
        .about("How many dots each puzzle has. Only pictures that can be known from this many are used."),
    Key::new("labels", "Numbers or letters", Type::Word(|| names(&LABELS)))
        .default(Absent::Word("numbers"))
        .sample("\"letters\"")
        .about("Label the dots with numbers, or with the letters from A to Z."),
    Key::new("count_by", "Count in steps of", Type::Whole(1, 100))
        .default(Absent::Whole(1))
        .sample("5")
        .about("The numbers go up by this much from dot to dot, as in 5, 10, 15."),
    keys::LETTERS.about("Choose whether dots that are labelled with letters get capitals or small letters."),
    keys::WITHOUT.about("Built-in pictures whose names have these words in them are left out."),
];

/// Anyone sees this at a glance, so the rules give nothing away with it.
const EXAMPLE_PICTURE: &str = "heart";

#[derive(Debug)]
pub struct DotToDot {
    settings: Settings,
    count: usize,
}

impl SimpleKind for DotToDot {
    const INFO: Info = Info {
        name: "dot-to-dot",
        noun: Noun::new("dot-to-dot", "dot-to-dots"),
        keys: KEYS,
        is_english_only: false,
    };
    const ROOMY_CELL: f64 = 0.0;
    const IS_PICTURE: bool = true;
    const MAX_SOLUTIONS: usize = 12;
    type Puzzle = Puzzle;

    fn read(table: &Table<'_>, common: &CommonKeys) -> Self {
        let errors = table.reader.errors();
        let mut settings = Settings {
            pool: read_pool(table, common, PURPOSE),
            models: Vec::new(),
            dots: table.whole("dots").map(|dots| dots as usize),
            labelling: read_labelling(table, common),
        };
        settings.dots = settings.dots.map(|dots| dots.min(settings.max_dots()));
        for model in parallel::map(&settings.pool.subjects, |subject| model_of(subject, &settings))
        {
            let model = model.unwrap_or_else(|fault| {
                table.reader.report(fault);
                Model { own: None, dots: MIN_DOTS..=MAX_DOTS }
            });
            settings.models.push(model);
        }
        if table.reader.errors() == errors {
            check_dots(&settings, table);
        }
        Self { count: settings.pool.count(common), settings }
    }

    fn count(&self) -> Option<usize> {
        Some(self.count)
    }

    fn salt(&self, digest: Digest) -> Digest {
        let Settings { dots, labelling, .. } = self.settings;
        let step = if let Labelling::Numbers(step) = labelling { step } else { 0 };
        digest.with(dots.unwrap_or(0) as u64).with(step as u64)
    }

    fn pool(&self) -> Option<&Pool> {
        Some(&self.settings.pool)
    }

    fn example_settings(&self) -> Option<Self> {
        let subject = Subject::built_in(ClipArt::with_id(EXAMPLE_PICTURE)?, "", None);
        let models = vec![model_of(&subject, &self.settings).ok()?];
        let location = self.settings.pool.location.clone();
        let pool = Pool { subjects: vec![subject], digest: Digest(0), location };
        let settings = Settings { pool, models, dots: None, labelling: self.settings.labelling };
        Some(Self { settings, count: 1 })
    }

    fn wanted(&self, slot: &Slot<'_>) -> Wanted {
        self.settings.wanted(slot)
    }

    fn variant(&self) -> Option<&'static str> {
        match self.settings.labelling {
            Labelling::Numbers(1) => None,
            Labelling::Numbers(_) => Some("steps"),
            Labelling::Letters { .. } => Some("letters"),
        }
    }

    fn less(&self) -> Option<&'static str> {
        Some("use fewer `dots`, or simpler pictures")
    }

    fn size(&self, slot: &Slot<'_>) -> Extent {
        let outline = |dots: usize| {
            let marks = self.settings.marks(dots, slot);
            let size = Size::new(SIDE, SIDE) + 2.0 * self.settings.margin(dots, marks);
            draw::Outline { marks, size }
        };
        let outlines = self.settings.possible_dots(slot).into_iter().map(outline);
        let finest = outlines.min_by(|a, b| a.marks.em.total_cmp(&b.marks.em));
        let figure = Box::new(finest.unwrap_or_else(|| outline(MIN_DOTS)));
        Extent { figure, answer_length: Some(NAME_LENGTH) }
    }

    fn generate(&self, slot: &Slot<'_>, stream: &mut Stream) -> Option<Puzzle> {
        self.settings.generate(slot, stream)
    }

    fn verify(&self, _: &Slot<'_>, puzzle: &Puzzle) -> Result<(), VerifyError> {
        proof::verify(puzzle, tolerance(puzzle.dots.len()))
    }
}

fn read_labelling(table: &Table<'_>, common: &CommonKeys) -> Labelling {
    let is_lower = keys::has_small_letters(table, common);
    if !table.choice("labels", &LABELS) {
        if let Some(field) = table.get("letters") {
            field.warn(
                "unused-key",
                "these dots have numbers",
                "add labels = \"letters\", or remove this",
            );
        }
        return Labelling::Numbers(table.whole("count_by").unwrap_or(1) as usize);
    }
    if let Some(field) = table.get("count_by") {
        field.fail("conflict", "letters cannot be counted in steps", "remove `count_by`");
    }
    if table.whole("dots") > Some(Labelling::MAX_LETTERS as i64)
        && let Some(field) = table.get("dots")
    {
        field.fail("conflict", "the letters from A to Z can label only 26 dots", "write dots = 26");
    }
    Labelling::Letters { is_lower }
}

fn model_of(subject: &Subject, settings: &Settings) -> Result<Model, Diagnostic> {
    if let Some(dots) = subject.clip_art.and_then(|art| art.dots()) {
        return Ok(Model { own: None, dots });
    }
    static MODELS: Memo<Result<Model, Unfit>> = Memo::new(400);
    let key = subject.picture().contents.with_text(&settings.labelling.text(0));
    let model = MODELS.get(key, || {
        let sketch = Arc::new(Scan::of(subject.picture())?.sketch()?);
        let dots = possible_dots(&sketch, settings).ok_or(Unfit::Intricate)?;
        Ok(Model { own: Some(sketch), dots })
    });
    model.map_err(|unfit| unfit_drawing(subject, unfit, PURPOSE.verb))
}

/// Finds the longest run of numbers of dots that a drawing can have.
fn possible_dots(sketch: &Arc<Sketch>, settings: &Settings) -> Option<RangeInclusive<usize>> {
    let trials = TRIAL_DOTS.into_iter().filter(|&dots| dots <= settings.max_dots());
    let fits = |dots| settings.sure_puzzle(sketch, dots).is_some_and(|puzzle| puzzle.is_faithful());
    let tried: Vec<_> = trials.map(|dots| (dots, fits(dots))).collect();
    let run = tried.split(|&(_, fits)| !fits).max_by_key(|run| run.len())?;
    Some(run.first()?.0..=run.last()?.0)
}

/// Refuses a picture, or a whole set, that cannot have the dots that are asked for.
fn check_dots(settings: &Settings, table: &Table<'_>) {
    let fits = |model: &Model| match settings.dots {
        Some(dots) => model.dots.contains(&dots),
        None => *model.dots.start() <= settings.max_dots(),
    };
    let help = match (settings.dots, settings.labelling) {
        (Some(_), _) => "change `dots`, or remove it to let each picture have what it needs",
        (None, _) => "choose a simpler picture, such as \"whale\", or label the dots with numbers",
    };
    let refuse = |what: String, dots: RangeInclusive<usize>| {
        let cause =
            format!("{what} from {} to {} dots to look like itself", dots.start(), dots.end());
        Diagnostic::error("unsuitable-picture", cause).advise(help)
    };
    for (subject, model) in settings.pool.subjects.iter().zip(&settings.models) {
        if let Some(location) = subject.named_at.as_ref().filter(|_| !fits(model)) {
            let what = format!("\"{}\" needs", subject.key);
            table.reader.report(refuse(what, model.dots.clone()).at(location));
        }
    }
    if !settings.pool.is_listed()
        && !settings.models.iter().any(fits)
        && let Some(simplest) = settings.models.iter().min_by_key(|model| model.dots.start())
    {
        let what = "none of these pictures fits; the simplest needs".to_owned();
        table.reader.report(refuse(what, simplest.dots.clone()).at(&settings.pool.location));
    }
}
