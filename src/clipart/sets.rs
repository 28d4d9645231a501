//! Sets of pictures, such as `farm`, and pairs in which one picture looks for the other.

use std::sync::LazyLock;

use super::catalogue::ClipArt;
use super::text::{fields, rows, translation};
use crate::locale::Locale;

#[derive(Debug)]
pub struct PictureSet {
    pub id: &'static str,
    /// The simple pictures that are strewn around one of its own, on a page to colour.
    ornaments: &'static str,
    titles: &'static str,
}

/// What a picture looks for, as at the two ends of a maze.
#[derive(Debug)]
pub struct Quest {
    pub finish: &'static ClipArt,
    prompts: &'static str,
}

impl PictureSet {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<PictureSet>> = LazyLock::new(|| {
            let read = |(id, rest)| {
                let [ornaments, titles] = fields(rest);
                PictureSet { id, ornaments, titles }
            };
            rows("sets").map(read).collect()
        });
        &ALL
    }

    pub fn with_id(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|set| set.id == id)
    }

    pub fn ids() -> Vec<&'static str> {
        Self::all().iter().map(|set| set.id).collect()
    }

    pub fn title(&self, locale: Locale) -> &'static str {
        translation(self.titles, locale)
    }

    pub fn pictures(&self) -> impl Iterator<Item = &'static ClipArt> + use<> {
        let id = self.id;
        ClipArt::all().iter().filter(move |art| art.sets().any(|set| set == id))
    }

    /// Whether it is a holiday's, whose own pictures would be out of place in most books.
    pub fn is_holiday(&self) -> bool {
        ["christmas", "halloween", "easter", "thanksgiving", "valentines"].contains(&self.id)
    }

    /// Whether it is made up of other whole sets.
    pub fn holds_others(&self) -> bool {
        ["animals", "food"].contains(&self.id)
    }

    /// Whether its things are of less interest to a small child than animals, treats and toys.
    pub fn is_plain(&self) -> bool {
        ["home", "tools", "school", "clothes", "places", "body", "vegetables"].contains(&self.id)
    }

    /// Returns the ornaments for the upper half of a page, and for the lower.
    pub fn ornaments(&self) -> Option<[Vec<&'static ClipArt>; 2]> {
        let (upper, lower) = self.ornaments.split_once('/')?;
        Some([upper, lower].map(|ids| ids.split(' ').filter_map(ClipArt::with_id).collect()))
    }
}

impl Quest {
    pub fn starting_with(start: &ClipArt) -> Option<Self> {
        let (_, rest) = rows("pairs").find(|(id, _)| *id == start.id)?;
        let [finish, prompts] = fields(rest);
        Some(Self { finish: ClipArt::with_id(finish)?, prompts })
    }

    pub fn prompt(&self, locale: Locale) -> &'static str {
        translation(self.prompts, locale)
    }
}
