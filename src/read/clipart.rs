//! Reads the name of a built-in picture or of a set, and says what to do if there is none.

use super::{Field, plain};
use crate::clipart::{ClipArt, PictureSet, Usage};
use crate::diagnostic::{Diagnostic, nearest};
use crate::locale::Locale;
use crate::sorting::Sort;

/// A message names this many pictures that could stand in.
const SUGGESTIONS: usize = 6;

#[derive(Clone, Copy, Debug)]
pub enum Named {
    One(&'static ClipArt),
    Set(&'static PictureSet),
}

impl Named {
    /// A picture may be called by its name in the book's language, and in the plural.
    pub fn find(typed: &str, locale: Locale) -> Option<Self> {
        let name = plain(typed).replace(['\'', '’'], "");
        let singular = name.strip_suffix('s').unwrap_or(&name);
        let is_called =
            |set: &&PictureSet| set.id == name || plain(set.title(locale)) == plain(typed);
        let set = PictureSet::all().iter().find(is_called).map(Self::Set);
        let one = |name: &str| ClipArt::find(name, locale, plain).map(Self::One);
        ClipArt::with_id(&name)
            .map(Self::One)
            .or(set)
            .or_else(|| one(typed))
            .or_else(|| one(singular))
    }
}

/// `others` are the key's own words, which may have been meant as well.
fn unknown_picture(typed: &str, others: &[&'static str]) -> Diagnostic {
    let ids = ClipArt::all().iter().map(|art| art.id);
    let known: Vec<_> = others.iter().copied().chain(PictureSet::ids()).chain(ids).collect();
    let guess = nearest(typed, &known).map_or(String::new(), |id| format!("did you mean `{id}`? "));
    let help = format!(
        "{guess}`puzzlebook pictures` lists the built-in pictures and their sets; a picture of your \
         own is a .svg, .png or .jpg file"
    );
    Diagnostic::error("unknown-value", format!("there is no picture called \"{typed}\""))
        .advise(help)
}

/// `purpose` ends the sentence, as in "to make a dot-to-dot".
pub fn unsuitable_picture(art: &ClipArt, usage: Usage, purpose: &str) -> Diagnostic {
    let is_relative = |other: &&ClipArt| !art.family.is_empty() && other.family == art.family;
    let is_neighbour = |other: &&ClipArt| other.sets().next() == art.sets().next();
    let mut others: Vec<_> = ClipArt::all().iter().filter(|other| other.suits(usage)).collect();
    others.order_by_key(|other| (!is_relative(other), !is_neighbour(other)));
    let ids: Vec<_> = others.iter().take(SUGGESTIONS).map(|other| other.id).collect();
    Diagnostic::error("unsuitable-picture", format!("the picture \"{}\" cannot {purpose}", art.id))
        .advise(format!("choose another, such as {}", ids.join(", ")))
}

impl Field<'_> {
    /// Reads the name of a picture or of a set. `others` are the words that the key takes besides.
    pub fn clipart(&self, locale: Locale, others: &[&'static str]) -> Option<Named> {
        let typed = self.text()?;
        self.accept(Named::find(&typed, locale).ok_or_else(|| unknown_picture(&typed, others)))
    }
}
