//! A theme file, from `templates/themes` or the user's own.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;

use super::MIN_TYPE;
use crate::assets::Shelf;
use crate::diagnostic::{Diagnostic, Source, suggest};
use crate::draw::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Header {
    Left,
    Badge,
    #[serde(alias = "centered")]
    Centred,
    Bar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Border {
    Line,
    Dots,
    Double,
    Heavy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Walls {
    Solid,
    Hollow,
}

impl Walls {
    pub const ALL: [(&'static str, Self); 2] = [("solid", Self::Solid), ("hollow", Self::Hollow)];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RouteStyle {
    Solid,
    Dashed,
    #[serde(alias = "colored")]
    Coloured,
}

impl RouteStyle {
    pub const ALL: [(&'static str, Self); 3] =
        [("solid", Self::Solid), ("dashed", Self::Dashed), ("coloured", Self::Coloured)];
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    pub wall: Colour,
    pub core: Colour,
    pub heading: Colour,
    pub accent: Colour,
    pub route: Colour,
    pub solved_wall: Colour,
}

impl Palette {
    pub fn is_grey(&self) -> bool {
        [self.wall, self.heading, self.accent, self.route].iter().all(|ink| ink.is_grey())
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CoverColours {
    pub ground: Colour,
    pub pattern: Colour,
    pub title: Colour,
    pub accent: Colour,
}

impl CoverColours {
    /// The minimum contrast that WCAG 2 asks of large text.
    pub const LEGIBLE: f64 = 3.0;

    /// Returns the colour of the lines around the title. It is the accent, if that can be read on
    /// the ground.
    pub fn second(&self) -> Colour {
        if self.accent.contrast(self.ground) >= Self::LEGIBLE { self.accent } else { self.title }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    pub heading_font: String,
    pub body_font: String,
    type_scale: Spanned<f64>,
    least_type: Option<Spanned<f64>>,
    pub header: Header,
    pub border: Border,
    pub pictures: bool,
    pub walls: Walls,
    wall_weight: Spanned<f64>,
    heaviest_wall: Spanned<f64>,
    pub solution: RouteStyle,
    legible_corridor: Spanned<f64>,
    pub motif_grid: Spanned<String>,
    motif_shape: Option<Spanned<String>>,
    pub cover_layout: Option<Spanned<String>>,
    pub grey: Palette,
    #[serde(alias = "color")]
    pub colour: Palette,
    pub cover: CoverColours,
    #[serde(skip)]
    source: Option<Arc<Source>>,
}

impl Theme {
    pub fn parse(name: &str, text: &str) -> Result<Self, Diagnostic> {
        let source = Source::new(name, text);
        let mut theme: Self = toml::from_str(&source.text).map_err(|cause| {
            Diagnostic::error("bad-theme", cause.message())
                .advise("compare it with a fresh copy from `puzzlebook init --theme classic`")
                .at(&source.at(cause.span().unwrap_or(0..0)))
        })?;
        theme.source = Some(source);

        theme.check_number(&theme.type_scale, 0.5..=2.5)?;
        theme.check_number(&theme.wall_weight, 0.01..=0.3)?;
        theme.check_number(&theme.heaviest_wall, 0.75..=30.0)?;
        theme.check_number(&theme.legible_corridor, 2.0..=100.0)?;
        if let Some(min_type) = &theme.least_type {
            theme.check_number(min_type, MIN_TYPE..=24.0)?;
        }
        if let Some(shape) = &theme.motif_shape {
            theme.check_name(shape, &Shelf::SHAPES.names())?;
        }
        Ok(theme)
    }

    fn fault<T>(&self, value: &Spanned<T>, cause: String, help: String) -> Diagnostic {
        let fault = Diagnostic::error("bad-theme", cause).advise(help);
        match &self.source {
            Some(source) => fault.at(&source.at(value.span())),
            None => fault,
        }
    }

    fn check_number(
        &self,
        number: &Spanned<f64>,
        range: RangeInclusive<f64>,
    ) -> Result<(), Diagnostic> {
        if range.contains(number.get_ref()) {
            return Ok(());
        }
        let help = format!("use a number from {} to {}", range.start(), range.end());
        Err(self.fault(number, "this number is out of range".to_owned(), help))
    }

    /// Fails unless one of the theme's words is among `names`.
    pub fn check_name(&self, word: &Spanned<String>, names: &[&str]) -> Result<(), Diagnostic> {
        let typed = word.get_ref();
        if names.contains(&typed.as_str()) {
            return Ok(());
        }
        Err(self.fault(word, format!("unknown name \"{typed}\""), suggest(typed, names)))
    }

    pub fn type_scale(&self) -> f64 {
        *self.type_scale.get_ref()
    }

    /// Returns the smallest type for anything that a solver must read, in points.
    pub fn min_type(&self) -> f64 {
        self.least_type.as_ref().map_or(MIN_TYPE, |min_type| *min_type.get_ref())
    }

    /// Returns a wall's thickness, as a share of the corridor's width.
    pub fn wall_weight(&self) -> f64 {
        *self.wall_weight.get_ref()
    }

    /// Returns the greatest thickness of a wall, in points.
    pub fn heaviest_wall(&self) -> f64 {
        *self.heaviest_wall.get_ref()
    }

    /// Returns the narrowest corridor that is still easy to read, in points.
    pub fn legible_corridor(&self) -> f64 {
        *self.legible_corridor.get_ref()
    }

    /// Returns the shape of the puzzle on the title page.
    pub fn motif_shape(&self) -> Option<&str> {
        self.motif_shape.as_ref().map(|name| name.get_ref().as_str())
    }
}
