//! Reads a section's `shape`.

use std::collections::HashMap;
use std::sync::Arc;

use super::sets::SETS;
use super::{Outline, Use};
use crate::assets::{Shelf, extension};
use crate::clipart::{ClipArt, Usage};
use crate::diagnostic::{Diagnostic, suggest};
use crate::locale::Locale;
use crate::random::Digest;
use crate::read::keys::{self, ANY_WHOLE, Absent, Key, Type};
use crate::read::{Field, Named, Table, blanks, name_blanks, plain, unsuitable_picture};
use crate::style::{FONT, read_font};
use crate::text::{Face, Typeface};

const NONE: &str = "none";
const SHAPE_FILE: Type = Type::File(&["svg", "png", "jpg", "jpeg", "txt"]);

const CUSTOM_SHAPE_KEYS: &[Key] = &[
    Key::new("text", "Text for the shape", Type::Either(&[Type::Text, ANY_WHOLE]))
        .sample("\"MIA\"")
        .about(
            "A name, word or number to use as the shape. With a class list, type {first_name} or \
         {name} to give each student their own.",
        ),
    Key::new("fill", "Fill the page", Type::Flag)
        .default(Absent::Rule("off, but on for a word used as a “Hidden picture”"))
        .sample("true")
        .about(
            "Stretches the letters to fill the page, which can break a long word into two or \
         more lines. The path goes through every letter.",
        ),
    Key::new("font", "Font for the shape", FONT)
        .default(Absent::Word("noto-sans-bold"))
        .sample("\"fonts/Fat.ttf\"")
        .about("The font that gives the letters their shape."),
    Key::new("file", "Your own drawing", SHAPE_FILE).sample("\"cat.svg\"").about(
        "Makes the shape from a drawing instead of from text. You can also use a text file \
         with the shape typed out in characters.",
    ),
    Key::new("use", "Part of the drawing to use", Type::Word(|| keys::names(&Use::ALL)))
        .default(Absent::Word("dark"))
        .sample("\"silhouette\"")
        .about(
            "Make the shape from the drawing's dark parts, its light parts or its silhouette. The \
         silhouette is its outer outline with small gaps closed, which suits most clip art.",
        ),
];

pub const ONE_SHAPE: Type =
    Type::Either(&[Type::Word(names), Type::ClipArt, SHAPE_FILE, Type::Table(CUSTOM_SHAPE_KEYS)]);
pub const SHAPE: Key = Key::new("shape", "Shape", Type::Many(&ONE_SHAPE))
    .default(Absent::Word(NONE))
    .sample("\"heart\"")
    .about(
        "The outline of the puzzle. Choose several, or a set such as christmas, to alternate \
         them.",
    );

fn names() -> Vec<&'static str> {
    [vec![NONE], Shelf::SHAPES.names(), keys::names(&SETS)].concat()
}

#[derive(Clone, Debug)]
pub enum ShapeChoice {
    None,
    Fixed(Arc<Outline>),
    /// Text with blanks for a pupil's name.
    Personal(String, Arc<Face>),
    /// Text that fills the page, perhaps with such blanks.
    Filling(String, Arc<Face>),
}

impl ShapeChoice {
    /// Whether it holds a pupil's name.
    pub fn is_personal(&self) -> bool {
        match self {
            Self::Personal(..) => true,
            Self::Filling(text, _) => blanks(text).next().is_some(),
            Self::None | Self::Fixed(_) => false,
        }
    }

    /// `proportion` is the room's height over its width. A pupil's name is in capitals, which are
    /// fatter and have no dots to bridge.
    pub fn outline(
        &self,
        fill: impl Fn(&str) -> String,
        proportion: f64,
    ) -> Result<Option<Arc<Outline>>, Diagnostic> {
        let filled = |text: &str| {
            if self.is_personal() { fill(text).to_uppercase() } else { text.to_owned() }
        };
        Ok(match self {
            Self::None => None,
            Self::Fixed(outline) => Some(outline.clone()),
            Self::Personal(text, face) => Some(Outline::from_text(&filled(text), face)?.into()),
            Self::Filling(text, face) => {
                Some(Outline::filling(&filled(text), face, proportion)?.into())
            }
        })
    }

    /// Mixes this choice into a seed.
    pub fn salt(&self, digest: Digest) -> Digest {
        match self {
            Self::None => digest.with(0),
            Self::Fixed(outline) => digest.with(outline.digest.0),
            Self::Personal(text, _) => digest.with_text(text),
            Self::Filling(text, _) => digest.with_text(text).with_text("fill"),
        }
    }
}

/// Reads the shapes of one spec.
pub struct Shapes {
    has_roster: bool,
    locale: Locale,
    /// The outlines by the name or file that they came from, so that each is loaded once.
    loaded: HashMap<(String, Option<Use>), Result<Arc<Outline>, Diagnostic>>,
}

impl Shapes {
    pub fn new(has_roster: bool, locale: Locale) -> Self {
        Self { has_roster, locale, loaded: HashMap::new() }
    }

    /// Reads a section's shapes. Without any, the list holds one [`ShapeChoice::None`].
    pub fn read(&mut self, section: &Table<'_>) -> Vec<ShapeChoice> {
        let given = section.get("shape").and_then(|list| self.read_list(list, false));
        given.unwrap_or_else(|| vec![ShapeChoice::None])
    }

    /// Reads a list of shapes. `fills` is the default of `fill` for its texts.
    pub fn read_list(&mut self, list: Field<'_>, fills: bool) -> Option<Vec<ShapeChoice>> {
        Some(list.each(|field| self.read_item(field, fills))?.concat())
    }

    /// Reads an item of a list, which is a shape or the name of a set of shapes.
    fn read_item(&mut self, field: Field<'_>, fills: bool) -> Option<Vec<ShapeChoice>> {
        let typed = field.raw().as_str().map(plain);
        if let Some(name) =
            typed.as_deref().filter(|name| extension(name).is_none() && !names().contains(name))
        {
            let name = field.raw().as_str().unwrap_or(name);
            return self.read_clip_art(
                field,
                field.accept(Named::find(name, self.locale).ok_or_else(|| unknown_shape(name)))?,
            );
        }
        let Some((_, members)) = SETS.iter().find(|(name, _)| Some(*name) == typed.as_deref())
        else {
            return Some(vec![self.read_shape(field, fills)?]);
        };
        let fixed = |name: &&str| Some(ShapeChoice::Fixed(Outline::built_in(name)?.into()));
        let bans = &field.reader.word_use.borrow().bans;
        let is_allowed = |name: &&&str| !name.split('-').any(|word| bans.has(word));
        let allowed: Option<Vec<_>> = members.iter().filter(is_allowed).map(fixed).collect();
        allowed.map(|shapes| if shapes.is_empty() { vec![ShapeChoice::None] } else { shapes })
    }

    fn read_clip_art(&mut self, field: Field<'_>, named: Named) -> Option<Vec<ShapeChoice>> {
        const VERB: &str = "be the shape of a puzzle";
        let bans = field.reader.word_use.borrow().bans.clone();
        let is_allowed = |art: &&ClipArt| {
            art.suits(Usage::Shape) && !art.id.split('-').any(|word| bans.has(word))
        };
        let pictures = match named {
            Named::One(art) if art.suits(Usage::Shape) => vec![art],
            Named::One(art) => field.accept(Err(unsuitable_picture(art, Usage::Shape, VERB)))?,
            Named::Set(set) => set.pictures().filter(is_allowed).collect(),
        };
        if pictures.is_empty() {
            field.fail(
                "unsuitable-picture",
                format!("no picture in this set can {VERB}"),
                "choose another set",
            );
            return None;
        }
        pictures
            .into_iter()
            .map(|art| Some(ShapeChoice::Fixed(Outline::of_clip_art(art)?.into())))
            .collect()
    }

    fn read_shape(&mut self, field: Field<'_>, fills: bool) -> Option<ShapeChoice> {
        if !field.raw().is_table() {
            let name = field.text()?;
            if plain(&name) == NONE {
                return Some(ShapeChoice::None);
            }
            return self.load(field, extension(&name).is_some(), None);
        }
        let table = field.table()?;
        match ["text", "file", "font", "use"].map(|key| table.get(key)) {
            [None, Some(file), None, _] if !table.has("fill") => {
                self.load(file, true, table.keyword("use", &Use::ALL))
            }
            [Some(text), None, font, None] => {
                self.read_text(text, font, table.flag("fill").unwrap_or(fills))
            }
            _ => {
                let cause = "a shape is a `text`, perhaps with `font` and `fill`, or else a `file`, perhaps with a `use`";
                let help =
                    "for example: shape = { text = \"MIA\" }, or shape = { file = \"cat.svg\" }";
                field.fail("bad-value", cause, help);
                None
            }
        }
    }

    fn load(&mut self, field: Field<'_>, is_file: bool, part: Option<Use>) -> Option<ShapeChoice> {
        let name = field.file_name()?;
        let outline = self.loaded.entry((name.clone(), part)).or_insert_with(|| {
            let mut warnings = Vec::new();
            let outline = if is_file {
                Outline::from_file(&name, part, field.reader.assets, &mut warnings)
            } else {
                built_in(&name)
            };
            for warning in warnings {
                field.reader.report(warning.at(&field.location()));
            }
            outline.map(Arc::new)
        });
        field.accept(outline.clone()).map(ShapeChoice::Fixed)
    }

    fn read_text(
        &self,
        field: Field<'_>,
        font: Option<Field<'_>>,
        fills: bool,
    ) -> Option<ShapeChoice> {
        let typeface = font.and_then(read_font);
        let text = field.text_or_whole()?;
        if font.is_some() && typeface.is_none() {
            return None;
        }
        let face = Face::new(typeface.into_iter().chain(Typeface::stand_ins(true)));
        let has_blanks = blanks(&text).next().is_some();
        if !fills && !has_blanks {
            let outline = field.accept(Outline::from_text(&text, &face))?;
            return Some(ShapeChoice::Fixed(outline.into()));
        }
        if !field.allows_blanks(&text, name_blanks(self.has_roster)) {
            return None;
        }
        if fills {
            Some(ShapeChoice::Filling(text, face.into()))
        } else {
            Some(ShapeChoice::Personal(text, face.into()))
        }
    }
}

fn built_in(name: &str) -> Result<Outline, Diagnostic> {
    Outline::built_in(&plain(name)).ok_or_else(|| unknown_shape(name))
}

fn unknown_shape(name: &str) -> Diagnostic {
    // The first name is "none", which is no shape to suggest.
    let suggestion = suggest(name, &names()[1..]);
    let help = format!(
        "{suggestion}, or a picture that `puzzlebook pictures --for shape` lists, or \
         {{ text = \"MIA\" }}, or {{ file = \"cat.svg\" }}"
    );
    Diagnostic::error("unknown-value", format!("unknown shape \"{name}\"")).advise(help)
}
