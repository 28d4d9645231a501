//! Reads `[cover]`: the cover's layout, colours and art.

use super::PrintSetup;
use super::insert::{MARKDOWN, read_markdown};
use crate::diagnostic::{Diagnostic, Location};
use crate::draw::{Colour, Picture, raster};
use crate::geometry::{Affine, INCH, Rect};
use crate::puzzles::DEFAULT_KIND;
use crate::read::keys::{Absent, Key, PICTURE_FILE, Type, names};
use crate::read::{Field, Table};
use crate::style::{CoverColours, Passage};

const MAX_SPINE_WIDTH: f64 = 4.0 * INCH;

const LAYOUTS: [(&str, Layout); 4] = [
    ("panel", Layout::Panel),
    ("bold", Layout::Bold),
    ("full", Layout::Full),
    ("quiet", Layout::Quiet),
];
/// An accent with less contrast than this is lost on the ground.
const MIN_ACCENT_CONTRAST: f64 = 1.5;

const COLOURS: &[Key] = &[
    Key::new("ground", "Ground", Type::Text)
        .sample("\"#b3141c\"")
        .about("The colour behind everything."),
    Key::new("title", "Lettering", Type::Text)
        .default(Absent::Rule("the theme's, or black or white if that is hard to read"))
        .sample("\"#ffffff\"")
        .about("The title's colour. One that is hard to read on the ground is refused."),
    Key::new("accent", "Accent", Type::Text)
        .sample("\"#ffd23f\"")
        .about("The colour of rims and badges."),
];

pub const KEYS: &[Key] = &[
    Key::new("layout", "Layout", Type::Word(|| names(&LAYOUTS)))
        .default(Absent::Word("panel"))
        .sample("\"bold\"")
        .about("A puzzle on a card; large letters and characters; a puzzle from edge to edge; or mostly type."),
    Key::new("badge", "Badge", Type::Printed(40)).sample("\"Ages 4-8\"").about("A few words in a star on the front."),
    Key::new("colours", "Colours", Type::Table(COLOURS))
        .alias("colors")
        .default(Absent::Rule("the theme's"))
        .sample("{ ground = \"#b3141c\" }")
        .about("Your own colours."),
    Key::new("front", "Finished front", PICTURE_FILE)
        .sample("\"front.jpg\"")
        .about("Art from edge to edge, with nothing drawn over it. The spine takes the colour of its edge."),
    Key::new("back", "Finished back", PICTURE_FILE)
        .sample("\"back.png\"")
        .about("The same for the back. Leave its lower right corner free for the barcode."),
    Key::new("blurb", "Text on the back", MARKDOWN)
        .default(Absent::Rule("the subtitle"))
        .sample("\"Sixty puzzles, from easy to fiendish.\"")
        .about("The text on the back, in Markdown."),
    Key::new("puzzle", "Puzzle on the front", Type::Whole(1, 1_000_000))
        .alias(DEFAULT_KIND)
        .default(Absent::Rule("one that shows well"))
        .sample("12")
        .about("The number of the puzzle on the front."),
    Key::new("picture", "Picture on the front", PICTURE_FILE)
        .sample("\"front.png\"")
        .about("Your own picture for the front, instead of a puzzle."),
    Key::new("spine", "Width of the spine", Type::Length)
        .default(Absent::Rule("from the paper and the page count"))
        .sample("\"0.27in\"")
        .about("The spine's width, up to 4 in. IngramSpark needs it."),
    Key::flag("guides", "Proof with guide lines", false)
        .about("Also writes `OUT-cover-proof.pdf`, with trim, fold and safe lines."),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Panel,
    Bold,
    Full,
    Quiet,
}

#[derive(Debug)]
pub struct Cover {
    pub layout: Layout,
    pub badge: Option<String>,
    /// Finished art for the front, and where the spec names it.
    pub front: Option<(Picture, Location)>,
    pub back: Option<(Picture, Location)>,
    pub blurb: Option<Vec<Passage>>,
    pub picture: Option<Picture>,
    /// The printed number of the puzzle on the front.
    pub puzzle: Option<usize>,
    pub puzzle_location: Location,
    pub spine: Option<f64>,
    pub guides: bool,
    pub location: Location,
}

impl Cover {
    pub(super) fn read(table: &Table<'_>, print: &PrintSetup, colours: &mut CoverColours) -> Self {
        check_spine_is_known(table, print);
        let art =
            |name| table.get(name).and_then(|field| Some((field.picture()?, field.location())));
        let (front, back) = (art("front"), art("back"));
        let art_colour = match (&front, &back) {
            (Some((art, _)), _) => Some(edge_colour(art, false)),
            (None, Some((art, _))) => Some(edge_colour(art, true)),
            (None, None) => None,
        };
        recolour(&table.table("colours"), art_colour, colours);
        warn_of_unused_keys(table);
        Self {
            layout: table.choice("layout", &LAYOUTS),
            badge: table.printed("badge"),
            front,
            back,
            blurb: table.get("blurb").and_then(|field| read_markdown(field, true)),
            picture: table.get("picture").and_then(|field| field.picture()),
            puzzle: table.whole("puzzle").map(|number| number as usize),
            puzzle_location: table.location_of(&["puzzle"]),
            spine: table.get("spine").and_then(read_spine),
            guides: table.is_on("guides"),
            location: table.location(),
        }
    }
}

/// Reports an error if neither the printer's rules nor the spec give the spine's width.
fn check_spine_is_known(table: &Table<'_>, print: &PrintSetup) {
    if let Some((printer, paper)) = &print.service
        && printer.spine(paper, 0).is_none()
        && !table.has("spine")
    {
        let cause = format!("{} publishes no formula for the spine's width", printer.name);
        let help = "get it from the printer's spine calculator and add it: spine = \"0.27in\". \
                    For the page count, run `puzzlebook check` without [cover]";
        table.reader.report(Diagnostic::error("spine", cause).advise(help).at(&table.location()));
    }
}

/// Warns of each key that has no effect because its side of the cover is finished art.
fn warn_of_unused_keys(table: &Table<'_>) {
    for (side, name) in [
        ("front", "layout"),
        ("front", "badge"),
        ("front", "picture"),
        ("front", "puzzle"),
        ("back", "blurb"),
    ] {
        if table.has(side)
            && let Some(field) = table.get(name)
        {
            let cause = format!("`{name}` has no effect on a finished {side}");
            field.warn("unused-key", cause, "remove it");
        }
    }
}

/// Returns the mean colour down the left or right edge of a picture.
fn edge_colour(picture: &Picture, is_right: bool) -> Colour {
    const ROWS: usize = 64;
    let width = ROWS as f64 * picture.bounds.width() / picture.bounds.height();
    let left = if is_right { 1.5 - width } else { -0.5 };
    let placed = picture.placed(Rect::new(left, 0.0, left + width, ROWS as f64));
    let column = raster::render(&[placed], Affine::IDENTITY, [1, ROWS], true);
    let sum = |channel: usize| {
        column.colours().map(|colour| usize::from(colour.0[channel])).sum::<usize>()
    };
    Colour([0, 1, 2].map(|channel| (sum(channel) / ROWS) as u8))
}

/// Applies the spec's colours, and adjusts the theme's other colours to suit them.
fn recolour(table: &Table<'_>, art_colour: Option<Colour>, colours: &mut CoverColours) {
    let given = |name| {
        let field = table.get(name)?;
        match Colour::try_from(field.text()?) {
            Ok(colour) => Some(colour),
            Err(cause) => field.refuse("bad-value", cause),
        }
    };
    if let Some(ground) = given("ground").or(art_colour) {
        colours.ground = ground;
        colours.pattern = ground.mixed(ground.ink(), 0.08);
        if colours.title.contrast(ground) < CoverColours::LEGIBLE {
            colours.title = ground.ink();
        }
        if colours.accent.contrast(ground) < MIN_ACCENT_CONTRAST {
            colours.accent = ground.mixed(ground.ink(), 0.7);
        }
    }
    colours.accent = given("accent").unwrap_or(colours.accent);
    let Some((title, field)) = given("title").zip(table.get("title")) else { return };
    let contrast = title.contrast(colours.ground);
    if contrast < CoverColours::LEGIBLE {
        let cause = format!(
            "{} is hard to read on {}: their contrast is {contrast:.1} to 1, and a title needs 3",
            title.hex(),
            colours.ground.hex()
        );
        field.fail(
            "contrast",
            cause,
            format!("use a colour nearer \"{}\", or remove it", colours.ground.ink().hex()),
        );
    }
    colours.title = title;
}

fn read_spine(field: Field<'_>) -> Option<f64> {
    let width = field.length()?;
    if width > MAX_SPINE_WIDTH {
        return field.refuse("bad-value", "a spine can be at most 4 in wide");
    }
    Some(width)
}
