//! Reads `[cover]`: the cover's layout, colours and art.

use super::PrintSetup;
use super::insert::{MARKDOWN, read_markdown};
use crate::diagnostic::{Diagnostic, Location};
use crate::draw::{Colour, Picture, raster};
use crate::geometry::{Affine, INCH, Rect};
use crate::puzzles::DEFAULT_KIND;
use crate::read::keys::{Absent, Key, PICTURE_FILE, Type, names};
use crate::read::{Blanks, Field, Table, fill};
use crate::style::{CoverColours, Passage, Theme};

const MAX_SPINE_WIDTH: f64 = 4.0 * INCH;

const LAYOUTS: [(&str, Layout); 6] = [
    ("panel", Layout::Panel),
    ("bold", Layout::Bold),
    ("full", Layout::Full),
    ("quiet", Layout::Quiet),
    ("clear", Layout::Clear),
    ("modern", Layout::Modern),
];
/// A background gives the cover the colour of this share of its top. The mean of a whole scene is mud.
const BEHIND_TITLE: f64 = 0.25;
/// An accent with less contrast than this is lost on the ground.
const MIN_ACCENT_CONTRAST: f64 = 1.5;

const COLOURS: &[Key] = &[
    Key::new("ground", "Background colour", Type::Text)
        .sample("\"#b3141c\"")
        .about("The colour behind everything else on the cover, as a code like #b3141c or an English name like orange."),
    Key::new("title", "Title colour", Type::Text)
        .default(Absent::Rule(
            "the theme's colour, or black or white if that would be hard to read",
        ))
        .sample("\"#ffffff\"")
        .about(
            "The colour of the title on the cover. A colour that is hard to read against the \
         background is not accepted.",
        ),
    Key::new("accent", "Accent colour", Type::Text)
        .sample("\"#ffd23f\"")
        .about("The colour of the borders and badges on the cover."),
];

pub const KEYS: &[Key] = &[
    Key::new("layout", "Cover layout", Type::Word(|| names(&LAYOUTS)))
        .default(Absent::Rule("set by the theme, and panel in most"))
        .sample("\"bold\"")
        .about(
            "Panel shows a puzzle on a card, and bold has outlined letters on a sunburst. Full has \
         a puzzle from edge to edge, and quiet is framed like a classic. Clear is plain and \
         large, for seniors, and modern has a tilted puzzle, for adults' logic books.",
        ),
    Key::new("headline", "Words to print huge", Type::Printed(60)).sample("\"Puzzles\"").about(
        "These words of the title fill the width of the front cover, so that they can be read \
         in a shop's small picture. Type them in capitals to have them printed so.",
    ),
    Key::new("background", "Art behind the title", PICTURE_FILE).sample("\"art.jpg\"").about(
        "Your own picture fills the front cover, and the title is printed over it with an \
         outline that keeps it easy to read.",
    ),
    Key::new(
        "strip",
        "Line that counts the puzzles",
        Type::Either(&[Type::Flag, Type::Printed(100)]),
    )
    .default(Absent::Rule("the number of puzzles, and whether there are solutions"))
    .sample("\"{count} puzzles for long evenings\"")
    .about("Turn off the line at the foot of the front cover, or give your own words for it."),
    Key::new("badge", "Badge", Type::Printed(40))
        .sample("\"Ages 4-8\"")
        .about("A few words to print in a star on the front cover, such as Ages 4-8."),
    Key::new("colours", "Cover colours", Type::Table(COLOURS))
        .alias("colors")
        .default(Absent::Rule("the theme's colours"))
        .sample("{ ground = \"#b3141c\" }")
        .about("Choose your own colours for the cover."),
    Key::new("front", "Finished front cover art", PICTURE_FILE).sample("\"front.jpg\"").about(
        "Your own artwork fills the front cover from edge to edge, with nothing printed over \
         it. The spine takes its colour from the edge of the artwork.",
    ),
    Key::new("back", "Finished back cover art", PICTURE_FILE).sample("\"back.png\"").about(
        "Your own artwork fills the back cover from edge to edge. Leave its lower right \
         corner clear for the barcode.",
    ),
    Key::new("blurb", "Text on the back", MARKDOWN)
        .default(Absent::Rule("the subtitle"))
        .sample("\"Sixty puzzles, from easy to fiendish.\"")
        .about(
            "The text for the back cover. You can format it with Markdown, which marks bold words \
         with two asterisks on each side.",
        ),
    Key::flag("samples", "Sample pages on the back", true).about(
        "The back cover shows up to three of the book's puzzles. Turn this off to keep them a \
         surprise.",
    ),
    Key::new("puzzle", "Puzzle on the front", Type::Whole(1, 1_000_000))
        .alias(DEFAULT_KIND)
        .default(Absent::Rule("a puzzle that looks good on a cover"))
        .sample("12")
        .about("The number of the puzzle to show on the front cover."),
    Key::new("picture", "Picture on the front", PICTURE_FILE)
        .sample("\"front.png\"")
        .about("Shows your own picture on the front cover instead of a puzzle."),
    Key::new("spine", "Width of the spine", Type::Length)
        .default(Absent::Rule("worked out from the paper and the number of pages"))
        .sample("\"0.27in\"")
        .about(
            "How wide the spine is, such as 0.27in, up to 4 inches. For IngramSpark you need to \
         fill this in, using the figure from their calculator.",
        ),
    Key::flag("guides", "Proof with guide lines", false).about(
        "Also makes a proof copy of the cover, with lines that show where it is cut and \
         folded and where it is safe to put text.",
    ),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Panel,
    Bold,
    Full,
    Quiet,
    Clear,
    Modern,
}

/// A title, split around the words that are set huge.
#[derive(Debug)]
pub struct Headline {
    pub before: String,
    pub text: String,
    pub after: String,
}

#[derive(Debug)]
pub struct Cover {
    pub layout: Layout,
    pub headline: Option<Headline>,
    /// The user's words for the line that counts the puzzles. They are empty if it is turned off.
    pub strip: Option<String>,
    pub background: Option<(Picture, Location)>,
    pub badge: Option<String>,
    /// Finished art for the front, and where the spec names it.
    pub front: Option<(Picture, Location)>,
    pub back: Option<(Picture, Location)>,
    pub blurb: Option<Vec<Passage>>,
    pub has_samples: bool,
    pub picture: Option<Picture>,
    /// The printed number of the puzzle on the front.
    pub puzzle: Option<usize>,
    pub puzzle_location: Location,
    pub spine: Option<f64>,
    pub spine_location: Location,
    pub guides: bool,
    pub location: Location,
}

impl Cover {
    pub(super) fn read(
        table: &Table<'_>,
        print: &PrintSetup,
        theme: &mut Theme,
        title: &str,
        blanks: Blanks<'_>,
    ) -> Self {
        check_spine_is_known(table, print);
        let art =
            |name| table.get(name).and_then(|field| Some((field.picture()?, field.location())));
        let [front, back, background] = ["front", "back", "background"].map(art);
        let art_colour = match (&front, &background, &back) {
            (Some((art, _)), ..) => Some(edge_colour(art, false, 1.0)),
            (_, Some((art, _)), _) => Some(edge_colour(art, false, BEHIND_TITLE)),
            (.., Some((art, _))) => Some(edge_colour(art, true, 1.0)),
            (None, None, None) => None,
        };
        recolour(&table.table("colours"), art_colour, &mut theme.cover);
        make_printable(&table.table("colours"), print, &mut theme.cover);
        warn_of_unused_keys(table);
        Self {
            layout: table.keyword("layout", &LAYOUTS).unwrap_or_else(|| theme_layout(table, theme)),
            headline: table.get("headline").and_then(|field| read_headline(field, title, blanks)),
            strip: table.get("strip").and_then(|field| read_strip(field, blanks)),
            background,
            badge: table.printed("badge").map(|text| fill(&text, blanks)),
            front,
            back,
            blurb: table.get("blurb").and_then(|field| read_markdown(field, true, blanks)),
            has_samples: table.flag("samples").unwrap_or(true),
            picture: table.get("picture").and_then(|field| field.picture()),
            puzzle: table.whole("puzzle").map(|number| number as usize),
            puzzle_location: table.location_of(&["puzzle"]),
            spine: table.get("spine").and_then(read_spine),
            spine_location: table.location_of(&["spine"]),
            guides: table.is_on("guides"),
            location: table.location(),
        }
    }
}

fn theme_layout(table: &Table<'_>, theme: &Theme) -> Layout {
    let Some(name) = &theme.cover_layout else { return Layout::Panel };
    if let Err(fault) = theme.check_name(name, &names(&LAYOUTS)) {
        table.reader.report(fault);
    }
    LAYOUTS
        .into_iter()
        .find(|(known, _)| known == name.get_ref())
        .map_or(Layout::Panel, |(_, layout)| layout)
}

fn read_strip(field: Field<'_>, blanks: Blanks<'_>) -> Option<String> {
    match field.raw().as_bool() {
        Some(is_on) => (!is_on).then(String::new),
        None => Some(fill(&field.printed()?, blanks)),
    }
}

/// Finds the headline in the title as whole words, whatever their letter case.
fn read_headline(field: Field<'_>, title: &str, blanks: Blanks<'_>) -> Option<Headline> {
    let typed = if field.raw().is_integer() { field.text_or_whole()? } else { field.printed()? };
    let text = fill(&typed, blanks);
    if text.trim().is_empty() {
        return None;
    }
    let folded = |text: &str| text.to_uppercase().replace('\n', " ");
    let wanted = folded(&text);
    let bounds: Vec<_> =
        title.char_indices().map(|(index, _)| index).chain([title.len()]).collect();
    let is_edge = |at: usize| {
        !(title[..at].ends_with(char::is_alphanumeric)
            && title[at..].starts_with(char::is_alphanumeric))
    };
    for &start in bounds.iter().filter(|&&at| is_edge(at)) {
        if let Some(&end) = bounds
            .iter()
            .find(|&&end| end > start && is_edge(end) && folded(&title[start..end]) == wanted)
        {
            let rest = |part: &str| part.trim_matches([' ', '\n', ':', ',', '-', '–']).to_owned();
            return Some(Headline {
                before: rest(&title[..start]),
                text,
                after: rest(&title[end..]),
            });
        }
    }
    let cause = format!("\"{text}\" is not part of the title, so it is printed above it");
    field.warn(
        "headline",
        cause,
        "use whole words of the title, since shops want the cover to match it",
    );
    Some(Headline { before: String::new(), text, after: title.to_owned() })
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
        ("front", "headline"),
        ("front", "background"),
        ("front", "strip"),
        ("front", "picture"),
        ("front", "puzzle"),
        ("back", "blurb"),
        ("back", "samples"),
    ] {
        if table.has(side)
            && let Some(field) = table.get(name)
        {
            let cause = format!("`{name}` has no effect on a finished {side}");
            field.warn("unused-key", cause, "remove it");
        }
    }
}

/// Returns the mean colour of the left or right edge of a picture, from its top down to `share` of it.
fn edge_colour(picture: &Picture, is_right: bool, share: f64) -> Colour {
    const ROWS: usize = 64;
    let width = ROWS as f64 * picture.bounds.width() / picture.bounds.height();
    let left = if is_right { 1.5 - width } else { -0.5 };
    let placed = picture.placed(Rect::new(left, 0.0, left + width, ROWS as f64));
    let column = raster::render(&[placed], Affine::IDENTITY, [1, ROWS], true);
    let rows = (share * ROWS as f64) as usize;
    let sum = |channel: usize| {
        column.colours().take(rows).map(|colour| usize::from(colour.0[channel])).sum::<usize>()
    };
    Colour([0, 1, 2].map(|channel| (sum(channel) / rows) as u8))
}

/// Applies the spec's colours, and adjusts the theme's other colours to suit them.
fn recolour(table: &Table<'_>, art_colour: Option<Colour>, colours: &mut CoverColours) {
    let given = |name| {
        let field = table.get(name)?;
        let text = field.text()?;
        match text.trim().parse::<svgtypes::Color>() {
            Ok(colour) if colour.alpha == u8::MAX => {
                Some(Colour([colour.red, colour.green, colour.blue]))
            }
            _ => field.refuse(
                "bad-value",
                format!("\"{text}\" is not a colour like \"#1f6fb2\" or \"orange\""),
            ),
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

/// Replaces each colour that is too pale for the printer by the nearest that it can print.
fn make_printable(table: &Table<'_>, print: &PrintSetup, colours: &mut CoverColours) {
    let CoverColours { ground, pattern, title, accent } = colours;
    for (name, colour) in [
        (Some("ground"), ground),
        (None, pattern),
        (Some("title"), title),
        (Some("accent"), accent),
    ] {
        let printable = colour.at_least(print.limits().tint);
        if printable != *colour
            && let Some((field, printer)) =
                name.and_then(|name| table.get(name)).zip(print.printer())
        {
            let cause = format!(
                "{} is too pale for {} to print evenly, so it is printed as {}",
                colour.hex(),
                printer.name,
                printable.hex()
            );
            field.warn("pale-tint", cause, format!("write \"{}\" here", printable.hex()));
        }
        *colour = printable;
    }
}

fn read_spine(field: Field<'_>) -> Option<f64> {
    let width = field.length()?;
    if width > MAX_SPINE_WIDTH {
        return field.refuse("bad-value", "a spine can be at most 4 in wide");
    }
    Some(width)
}
