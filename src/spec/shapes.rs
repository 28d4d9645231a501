//! A section's `shape`.

use std::collections::HashMap;
use std::sync::Arc;

use super::reader::{Field, plain};
use super::words::blanks;
use crate::assets::{Shelf, extension};
use crate::diagnostic::suggest;
use crate::maze::Outline;
use crate::text::{Face, Typeface};

#[derive(Clone, Debug)]
pub enum ShapeChoice {
    None,
    Fixed(Arc<Outline>),
    /// Text with blanks for a pupil's name.
    Personal(String, Arc<Face>),
}

/// Reads the shapes of one spec.
pub(super) struct Shapes {
    has_roster: bool,
    /// By the name or file that they came from, so that each is loaded once.
    loaded: HashMap<String, Option<Arc<Outline>>>,
}

impl Shapes {
    pub fn new(has_roster: bool) -> Self {
        Self { has_roster, loaded: HashMap::new() }
    }

    pub fn read(&mut self, field: Field<'_>) -> Option<ShapeChoice> {
        let mut named = |field: Field<'_>, is_file: bool| {
            let name = field.text()?;
            let outline = self.loaded.entry(name.clone()).or_insert_with(|| {
                if is_file || extension(&name).is_some() {
                    return field.load(Outline::from_file).map(Arc::new);
                }
                Outline::built_in(&plain(&name)).map(Arc::new).or_else(|| {
                    let names = suggest(&name, &Shelf::SHAPES.names());
                    let help =
                        format!("{names}, or {{ text = \"MIA\" }}, or {{ file = \"cat.svg\" }}");
                    field.fail("unknown-value", format!("unknown shape \"{name}\""), help);
                    None
                })
            });
            outline.clone().map(ShapeChoice::Fixed)
        };
        if !field.raw().is_table() {
            let is_plain = field.raw().as_str().is_some_and(|name| plain(name) == "none");
            return if is_plain { Some(ShapeChoice::None) } else { named(field, false) };
        }
        let table = field.table()?;
        match ["text", "file", "font"].map(|key| table.get(key)) {
            [None, Some(file), None] => named(file, true),
            [Some(field), None, font] => {
                let font =
                    font.map(|font| font.load(|name, assets, _| Typeface::load(name, assets)));
                let text = field.text_or_whole()?;
                let face = Face::new(
                    font.map_or(Some(None), |font| font.map(Some))?
                        .into_iter()
                        .chain(Typeface::stand_ins(true)),
                );
                let allowed: &[&str] = if self.has_roster { &["first_name", "name"] } else { &[] };
                if blanks(&text).next().is_some() {
                    return field
                        .allows_blanks(&text, allowed)
                        .then(|| ShapeChoice::Personal(text, face.into()));
                }
                field
                    .accept(Outline::from_text(&text, &face))
                    .map(|outline| ShapeChoice::Fixed(outline.into()))
            }
            _ => {
                let help =
                    "for example: shape = { text = \"MIA\" }, or shape = { file = \"cat.svg\" }";
                field.fail(
                    "bad-value",
                    "a shape is a `text`, perhaps with a `font`, or else a `file`",
                    help,
                );
                None
            }
        }
    }
}
