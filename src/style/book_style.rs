//! Reads `[style]`: the theme, the fonts and the pictures.

use std::sync::Arc;

use super::pairs::PairReader;
use super::stamps::Stamps;
use super::{PICTURES, Pair, Palette, RouteStyle, Theme, Walls, Words};
use crate::assets::{Assets, MEGABYTE, Shelf, extension};
use crate::diagnostic::{Diagnostic, suggest};
use crate::draw::Colour;
use crate::needs::Needs;
use crate::read::keys::{Absent, FONT_FILE, Key, Type, names};
use crate::read::{Field, Table, plain};
use crate::text::{Face, Typeface};

/// A font is named as a built-in one or as a file.
pub const FONT: Type = Type::Either(&[Type::Word(Typeface::names), FONT_FILE]);
const THEME: Type = Type::Either(&[Type::Word(|| Shelf::THEMES.names()), Type::File(&["toml"])]);
const BY_THEME: Absent = Absent::Rule("set by the theme");

pub const KEYS: &[Key] = &[
    Key::new("theme", "Theme", THEME).default(Absent::Word("classic")).sample("\"kids\"").about(
        "The overall look of the pages. Choose a built-in theme, or use a theme file of your \
         own.",
    ),
    Key::flag("colour", "Print in colour", false)
        .alias("color")
        .about("Prints the pages in colour. When this is off, they use only black and grey."),
    Key::new("font", "Font", FONT)
        .default(BY_THEME)
        .sample("\"fonts/MyFont.ttf\"")
        .about("The font for all the text."),
    Key::new("heading_font", "Font for headings", FONT)
        .default(BY_THEME)
        .sample("\"quicksand\"")
        .about("Choose a different font for titles and numbers."),
    Key::new("walls", "Maze walls", Type::Word(|| names(&Walls::ALL)))
        .default(BY_THEME)
        .sample("\"hollow\"")
        .about(
            "Draw maze walls solid or hollow. Mazes with passages narrower than 13 points (about \
         4.6 mm) always get solid walls.",
        ),
    Key::new("solution", "Maze answer line", Type::Word(|| names(&RouteStyle::ALL)))
        .default(BY_THEME)
        .sample("\"dashed\"")
        .about(
            "How the path through a maze is drawn in the answer key. Dashes are not used in weave \
         mazes, or in passages narrower than 9 points (about 3.2 mm).",
        ),
    Key::new(
        "stars",
        "Stars for difficulty",
        Type::Either(&[Type::Flag, Type::Word(|| vec!["book"])]),
    )
    .default(Absent::Rule("on for books and off for worksheets"))
    .sample("false")
    .about(
        "Shows how hard each puzzle is, with one to five stars on a scale that is the same in \
         every book. Choose book to spread the stars across this book's puzzles instead.",
    ),
    Key::new("pictures", "Pictures", PICTURES)
        .default(BY_THEME)
        .sample("[\"bee\", \"rocket\"]")
        .about(
            "Pairs of small pictures that go with the puzzles, such as a mouse and its cheese. \
         Turn them on for the everyday pairs or off for none, choose a set such as christmas, \
         or list the pairs you want.",
        ),
];

#[derive(Clone, Debug)]
pub struct Style {
    pub theme: Theme,
    /// The smallest type that the reader wants, in points.
    pub min_type: f64,
    /// The smallest type that `large_print` allows.
    pub promised_type: Option<f64>,
    pub type_scale: f64,
    pub needs: Needs,
    pub words: Words,
    pub colour: bool,
    pub palette: Palette,
    pub heading: Face,
    pub body: Face,
    /// The face of the letters in grids. It is the body's face, unless that is an italic.
    pub letters: Face,
    /// The plain and the bold face of the digits in grids.
    pub figures: [Face; 2],
    /// Whether the spec chose the headings' font, which every cover then keeps.
    pub has_own_font: bool,
    pub stars: bool,
    /// Whether stars are spread over this book, rather than on a fixed scale.
    pub spreads_stars: bool,
    pub pairs: Arc<[Pair]>,
    pub(super) stamps: Stamps,
    /// This is false if a font could not be loaded, so that its characters seem to be missing.
    pub has_all_fonts: bool,
    pub choices: Choices,
}

/// What the spec itself chose, apart from what its theme supplies.
#[derive(Clone)]
pub struct Choices {
    /// The theme's name, unless it is the user's own file.
    pub built_in_theme: Option<&'static str>,
    /// The fonts of the theme's headings and of its other text.
    pub theme_fonts: [Arc<Typeface>; 2],
    pub font: Option<Arc<Typeface>>,
    pub heading_font: Option<Arc<Typeface>>,
    pub walls: Option<Walls>,
    pub has_pictures_key: bool,
}

impl std::fmt::Debug for Choices {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("Choices")
    }
}

/// A theme with its fonts loaded.
struct LoadedTheme {
    built_in: Option<&'static str>,
    theme: Theme,
    heading: Arc<Typeface>,
    body: Arc<Typeface>,
}

impl Style {
    pub fn read(table: &Table<'_>, words: Words, is_worksheet: bool) -> Self {
        let errors_before = table.reader.errors();
        let loaded = read_theme(table);
        let font = table.get("font").and_then(read_font);
        let heading_font = table.get("heading_font").and_then(read_font);
        let has_all_fonts = table.reader.errors() == errors_before;
        let choices = Choices {
            built_in_theme: loaded.built_in,
            theme_fonts: [loaded.heading.clone(), loaded.body.clone()],
            font,
            heading_font,
            walls: table.keyword("walls", &Walls::ALL),
            has_pictures_key: table.has("pictures"),
        };
        let [heading, body, letters] = faces(&choices, &loaded);

        let colour = table.is_on("colour");
        let mut theme = loaded.theme;
        theme.walls = choices.walls.unwrap_or(theme.walls);
        theme.solution = read_route(table, colour).unwrap_or(theme.solution);

        let palette = palette(&theme, colour, is_worksheet);

        let reader = PairReader { words: &words, colour };
        let pairs = match table.get("pictures") {
            Some(field) => reader.read(field),
            None if theme.pictures => reader.all(),
            None => Arc::default(),
        };
        let (stars, spreads_stars) = read_stars(table, is_worksheet);
        let figures = [false, true].map(|is_bold| Face::new(Typeface::stand_ins(is_bold)));
        Self {
            min_type: theme.min_type(),
            promised_type: None,
            type_scale: theme.type_scale(),
            needs: Needs::NONE,
            theme,
            words,
            colour,
            palette,
            heading,
            body,
            letters,
            figures,
            has_own_font: table.has("font") || table.has("heading_font"),
            stars,
            spreads_stars,
            pairs,
            stamps: Stamps::default(),
            has_all_fonts,
            choices,
        }
    }

    /// Returns the book's pictures if the spec asks for them, and not merely its theme.
    pub fn chosen_pairs(&self) -> &[Pair] {
        if self.choices.has_pictures_key { &self.pairs } else { &[] }
    }

    /// Reads the `pictures` key of a section.
    pub fn read_pairs(&self, field: Field<'_>) -> Arc<[Pair]> {
        PairReader { words: &self.words, colour: self.colour }.read(field)
    }
}

fn palette(theme: &Theme, colour: bool, is_worksheet: bool) -> Palette {
    let mut palette = if colour { theme.colour } else { theme.grey };
    if is_worksheet {
        // A photocopier loses pale tints, or makes them blotchy.
        palette.core = Colour::WHITE;
        palette.solved_wall = palette.solved_wall.at_least(0.5);
    }
    palette
}

/// Returns whether puzzles show stars, and whether those are spread over the book.
fn read_stars(table: &Table<'_>, is_worksheet: bool) -> (bool, bool) {
    match table.get("stars") {
        Some(field) if field.raw().is_str() => (true, field.listed().is_some()),
        _ => (table.flag("stars").unwrap_or(!is_worksheet), false),
    }
}

/// Falls back on the default theme if the spec names none, or one that is at fault.
fn read_theme(table: &Table<'_>) -> LoadedTheme {
    let chosen =
        table.get("theme").and_then(|field| field.load(|name, assets, _| load_theme(name, assets)));
    chosen.unwrap_or_else(|| {
        load_theme(table.default_word("theme"), &Assets::default())
            .expect("built-in themes are tested")
    })
}

fn load_theme(name: &str, assets: &Assets) -> Result<LoadedTheme, Diagnostic> {
    let theme = match (Shelf::THEMES.get(&plain(name)), extension(name)) {
        (Some(text), _) => Theme::parse(name, text)?,
        (None, Some(_)) => Theme::parse(name, &assets.read_text(name, MEGABYTE)?)?,
        (None, None) => {
            let cause = format!("unknown theme \"{name}\"");
            let help = format!("{}, or a .toml file", suggest(name, &Shelf::THEMES.names()));
            return Err(Diagnostic::error("unknown-value", cause).advise(help));
        }
    };
    let heading = Typeface::load(&theme.heading_font, assets)?;
    let body = Typeface::load(&theme.body_font, assets)?;
    let built_in = Shelf::THEMES.names().into_iter().find(|known| *known == plain(name));
    Ok(LoadedTheme { built_in, theme, heading, body })
}

pub fn read_font(field: Field<'_>) -> Option<Arc<Typeface>> {
    field.load(|name, assets, _| Typeface::load(name, assets))
}

/// Returns the faces of headings, of all other text, and of grids.
fn faces(choices: &Choices, theme: &LoadedTheme) -> [Face; 3] {
    let Choices { font, heading_font, .. } = choices;
    // Every face falls back on these fonts, so that all faces can print the same characters.
    let fallbacks = [Some(&theme.heading), Some(&theme.body), heading_font.as_ref()];
    let face = |preferred: &[Option<&Arc<Typeface>>], is_bold: bool| {
        let preferred = preferred.iter().copied().flatten().cloned();
        let fallbacks = fallbacks.into_iter().flatten().cloned();
        Face::new(preferred.chain(Typeface::stand_ins(is_bold)).chain(fallbacks)).lining()
    };
    let is_italic = theme.theme.body_font.ends_with("italic");
    let is_bold = !theme.theme.heading_font.starts_with("garamond");
    let grid_font = if is_italic { &theme.heading } else { &theme.body };
    [
        face(&[heading_font.as_ref(), font.as_ref(), Some(&theme.heading)], is_bold),
        face(&[font.as_ref(), Some(&theme.body)], false),
        face(&[font.as_ref(), Some(grid_font)], false),
    ]
}

fn read_route(table: &Table<'_>, colour: bool) -> Option<RouteStyle> {
    let field = table.get("solution")?;
    let route = field.keyword(&RouteStyle::ALL)?;
    if route == RouteStyle::Coloured && !colour {
        let cause = "solutions are black in a black-and-white book";
        field.warn("unused-key", cause, "set colour = true");
    }
    Some(route)
}
