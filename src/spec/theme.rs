//! A theme file, from `templates/themes` or the user's own.

use std::ops::RangeInclusive;

use serde::Deserialize;
use toml::Spanned;

use crate::assets::Shelf;
use crate::diagnostic::{Diagnostic, Source, suggest};
use crate::draw::Colour;
use crate::maze::Grid;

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

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CoverColours {
    pub ground: Colour,
    pub pattern: Colour,
    pub title: Colour,
    pub accent: Colour,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    pub heading_font: String,
    pub body_font: String,
    type_scale: Spanned<f64>,
    pub header: Header,
    pub border: Border,
    pub pictures: bool,
    pub walls: Walls,
    wall_weight: Spanned<f64>,
    heaviest_wall: Spanned<f64>,
    pub solution: RouteStyle,
    legible_corridor: Spanned<f64>,
    motif_grid: Spanned<String>,
    motif_shape: Option<Spanned<String>>,
    pub grey: Palette,
    #[serde(alias = "color")]
    pub colour: Palette,
    pub cover: CoverColours,
}

impl Theme {
    pub fn parse(name: &str, text: &str) -> Result<Self, Diagnostic> {
        let source = Source::new(name, text);
        let fault =
            |cause: String, span| Diagnostic::error("bad-theme", cause).at(&source.place(span));
        let theme: Self = toml::from_str(&source.text).map_err(|cause| {
            fault(cause.message().to_owned(), cause.span().unwrap_or(0..0))
                .advise("compare it with a fresh copy from `puzzlebook init --theme classic`")
        })?;
        let ranges: [(_, RangeInclusive<f64>); 4] = [
            (&theme.type_scale, 0.5..=2.5),
            (&theme.wall_weight, 0.01..=0.3),
            (&theme.heaviest_wall, 0.75..=30.0),
            (&theme.legible_corridor, 2.0..=100.0),
        ];
        if let Some((number, range)) =
            ranges.iter().find(|(number, range)| !range.contains(number.get_ref()))
        {
            let help = format!("use a number from {} to {}", range.start(), range.end());
            return Err(fault("this number is out of range".to_owned(), number.span()).advise(help));
        }
        let grids = Grid::ALL.map(|(name, _)| name).to_vec();
        for (word, names) in
            [(Some(&theme.motif_grid), grids), (theme.motif_shape.as_ref(), Shelf::SHAPES.names())]
        {
            if let Some(word) = word.filter(|word| !names.contains(&word.get_ref().as_str())) {
                let cause = format!("unknown name \"{}\"", word.get_ref());
                return Err(fault(cause, word.span()).advise(suggest(word.get_ref(), &names)));
            }
        }
        Ok(theme)
    }

    pub fn type_scale(&self) -> f64 {
        *self.type_scale.get_ref()
    }

    /// As a share of the corridor, and at most in points.
    pub fn wall_weight(&self) -> (f64, f64) {
        (*self.wall_weight.get_ref(), *self.heaviest_wall.get_ref())
    }

    pub fn legible_corridor(&self) -> f64 {
        *self.legible_corridor.get_ref()
    }

    /// The grid and the shape of the maze on the title page.
    pub fn motif(&self) -> (Grid, Option<&str>) {
        let grid = Grid::ALL.into_iter().find(|(name, _)| name == self.motif_grid.get_ref());
        (
            grid.map_or(Grid::Square, |(_, grid)| grid),
            self.motif_shape.as_ref().map(|name| name.get_ref().as_str()),
        )
    }
}
