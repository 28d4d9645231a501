//! `[style]`: the theme with the spec's changes, and its fonts and pictures loaded.

use std::sync::Arc;

use super::reader::{Field, Table, plain};
use super::theme::{Palette, RouteStyle, Theme, Walls};
use super::words::Words;
use crate::assets::{Assets, MEGABYTE, Shelf, extension};
use crate::diagnostic::{Diagnostic, suggest};
use crate::draw::{Colour, Picture};
use crate::text::{Face, Typeface};

/// Each start picture and its finish. The prompt is the phrase `prompt_` + the first.
const PAIRS: [(&str, &str); 8] = [
    ("mouse", "cheese"),
    ("rocket", "planet"),
    ("bee", "flower"),
    ("dog", "bone"),
    ("rabbit", "carrot"),
    ("fish", "shell"),
    ("ship", "treasure"),
    ("bird", "nest"),
];
const MOST_PAIRS: usize = 200;

/// The pictures at a maze's two ends.
#[derive(Debug)]
pub struct Pair {
    /// In the book's inks.
    pub pictures: [Picture; 2],
    /// For the cover, which is in colour even when the book is not.
    pub in_colour: [Picture; 2],
    pub prompt: Option<String>,
}

#[derive(Debug)]
pub struct Style {
    pub theme: Theme,
    pub colour: bool,
    pub palette: Palette,
    pub heading: Face,
    pub body: Face,
    pub stars: bool,
    pub pairs: Vec<Pair>,
    /// False if a font could not be loaded, so that its characters seem to be missing.
    pub(super) has_all_fonts: bool,
}

impl Style {
    pub(super) fn read(table: &Table<'_>, words: &Words, is_worksheet: bool) -> Self {
        let errors = table.reader.errors();
        let chosen = table
            .get("theme")
            .and_then(|field| field.load(|name, assets, _| load_theme(name, assets)));
        let (mut theme, [theme_heading, theme_body]) = chosen.unwrap_or_else(|| {
            load_theme("classic", &Assets::default()).expect("built-in themes are tested")
        });
        let [font, heading_font] = ["font", "heading_font"].map(|key| {
            table
                .get(key)
                .and_then(|field| field.load(|name, assets, _| Typeface::load(name, assets)))
        });
        let has_all_fonts = table.reader.errors() == errors;
        // Both chains hold every font, so that a character that one can print, both can.
        let face = |first: [Option<&Arc<Typeface>>; 3], is_bold: bool| {
            let last = [Some(&theme_heading), Some(&theme_body), heading_font.as_ref()];
            let [first, last] = [first, last].map(|fonts| fonts.into_iter().flatten().cloned());
            Face::new(first.chain(Typeface::stand_ins(is_bold)).chain(last))
        };
        let is_bold = !theme.heading_font.starts_with("garamond");
        let heading = face([heading_font.as_ref(), font.as_ref(), Some(&theme_heading)], is_bold);
        let body = face([font.as_ref(), Some(&theme_body), None], false);

        let colour = table.flag("colour").unwrap_or(false);
        theme.walls = table.keyword("walls", &Walls::ALL).unwrap_or(theme.walls);
        let route = table.keyword("solution", &RouteStyle::ALL);
        theme.solution = route.unwrap_or(theme.solution);
        if let Some(field) =
            table.get("solution").filter(|_| route == Some(RouteStyle::Coloured) && !colour)
        {
            field.warn(
                "unused-key",
                "solutions are black in a black-and-white book",
                "set colour = true",
            );
        }
        let mut palette = if colour { theme.colour } else { theme.grey };
        if is_worksheet {
            // A photocopier loses pale tints, or makes them blotchy.
            palette.core = Colour::WHITE;
            palette.solved_wall = palette.solved_wall.at_least(0.5);
        }
        let mut pairs = read_pairs(table, words, theme.pictures);
        for picture in pairs.iter_mut().flat_map(|pair| &mut pair.pictures).filter(|_| !colour) {
            *picture = picture.to_grey();
        }
        let stars = table.flag("stars").unwrap_or(!is_worksheet);
        Self { theme, colour, palette, heading, body, stars, pairs, has_all_fonts }
    }
}

/// A theme and its two fonts.
fn load_theme(name: &str, assets: &Assets) -> Result<(Theme, [Arc<Typeface>; 2]), Diagnostic> {
    let theme = match (Shelf::THEMES.get(&plain(name)), extension(name)) {
        (Some(text), _) => Theme::parse(name, text)?,
        (None, Some(_)) => Theme::parse(name, &assets.read_text(name, MEGABYTE)?)?,
        (None, None) => {
            let help = format!("{}, or a .toml file", suggest(name, &Shelf::THEMES.names()));
            return Err(Diagnostic::error("unknown-value", format!("unknown theme \"{name}\""))
                .advise(help));
        }
    };
    let fonts =
        [Typeface::load(&theme.heading_font, assets)?, Typeface::load(&theme.body_font, assets)?];
    Ok((theme, fonts))
}

fn icon(name: &str) -> Option<Picture> {
    Shelf::ICONS.get(name).map(Picture::built_in)
}

fn read_pairs(table: &Table<'_>, words: &Words, by_default: bool) -> Vec<Pair> {
    let pair =
        |pictures: [Picture; 2], prompt| Pair { in_colour: pictures.clone(), pictures, prompt };
    let built_in = |(start, finish): (&str, &str)| {
        let prompt = Some(words.get(&format!("prompt_{start}")).to_owned());
        Some(pair([icon(start)?, icon(finish)?], prompt.filter(|text| !text.is_empty())))
    };
    let all = |wanted: bool| PAIRS.into_iter().filter(|_| wanted).filter_map(built_in).collect();
    let Some(field) = table.get("pictures") else { return all(by_default) };
    if let Some(wanted) = field.raw().as_bool() {
        return all(wanted);
    }
    if field.items().count() > MOST_PAIRS {
        field.fail(
            "limit",
            format!("a book can have at most {MOST_PAIRS} pairs of pictures"),
            "use fewer",
        );
        return Vec::new();
    }
    let one = |item: Field<'_>| {
        if !item.raw().is_table() {
            return built_in(item.keyword(&PAIRS.map(|pair| (pair.0, pair)))?);
        }
        let own = item.table()?;
        let prompt = own.printed("prompt", 200);
        let [Some(start), Some(finish)] = ["start", "finish"].map(|end| own.get(end)) else {
            let help = "for example: { start = \"cat.svg\", finish = \"fish\" }";
            item.fail("bad-value", "a pair of pictures needs a `start` and a `finish`", help);
            return None;
        };
        let [start, finish] = [start, finish].map(|end| end.load(load_icon));
        Some(pair([start?, finish?], prompt))
    };
    field.items().filter_map(one).collect()
}

fn load_icon(
    name: &str,
    assets: &Assets,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Picture, Diagnostic> {
    if extension(name).is_some() {
        return Picture::load(name, assets, warnings);
    }
    icon(&plain(name)).ok_or_else(|| {
        let help = format!("{}, or a .svg or .png file", suggest(name, &Shelf::ICONS.names()));
        Diagnostic::error("unknown-value", format!("unknown picture \"{name}\"")).advise(help)
    })
}
