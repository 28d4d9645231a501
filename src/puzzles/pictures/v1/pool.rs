//! The pictures that one section may use.

use crate::clipart::{ClipArt, PictureSet};
use crate::diagnostic::Location;
use crate::draw::Picture;
use crate::puzzles::CommonKeys;
use crate::random::Digest;

/// The id of an animal's face is the animal's with this ending.
const FACE: &str = "-face";

/// A picture from the library, or the user's own.
#[derive(Debug)]
pub struct Subject {
    /// Its id or its file's name, as the report gives it.
    pub key: String,
    /// What a child calls it. This is empty if the user's own has no name.
    pub name: String,
    pub clip_art: Option<&'static ClipArt>,
    own: Option<Picture>,
    /// It enters its luck, so that banning one picture leaves most others where they were.
    pub salt: u64,
    /// Where the spec names it, unless it came with a set.
    pub named_at: Option<Location>,
    /// The set that it is most at home in.
    pub theme: Option<&'static PictureSet>,
    /// Whether it came with another set than that.
    pub is_guest: bool,
}

#[derive(Debug)]
pub struct Pool {
    pub subjects: Vec<Subject>,
    /// What the spec asks for, by name. Sets enter seeds by their own names.
    pub digest: Digest,
    pub location: Location,
}

impl Subject {
    pub fn built_in(art: &'static ClipArt, name: &str, named_at: Option<Location>) -> Self {
        Self {
            key: art.id.to_owned(),
            name: name.to_owned(),
            clip_art: Some(art),
            own: None,
            salt: Digest(0).with_text(art.id).0,
            is_guest: false,
            named_at,
            theme: art.sets().next().and_then(PictureSet::with_id),
        }
    }

    pub fn own(picture: Picture, name: String, location: Location) -> Self {
        let key = picture.name.clone();
        Self {
            key,
            name,
            clip_art: None,
            own: Some(picture),
            salt: 0,
            named_at: Some(location),
            theme: None,
            is_guest: false,
        }
    }

    pub fn picture(&self) -> &Picture {
        let built_in = || self.clip_art.map(ClipArt::picture);
        self.own.as_ref().or_else(built_in).expect("a subject is built in or the user's own")
    }

    /// Whether a child could take the two for one sort, as a tiger and a tiger's face.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_namesake = self.clip_art.zip(other.clip_art).is_some_and(|(one, other)| {
            one.id.strip_suffix(FACE).unwrap_or(one.id)
                == other.id.strip_suffix(FACE).unwrap_or(other.id)
        });
        is_namesake || (self.family().is_some() && self.family() == other.family())
    }

    /// Pictures that share this are easily taken for each other.
    pub fn family(&self) -> Option<&'static str> {
        self.clip_art.map(|art| art.family).filter(|family| !family.is_empty())
    }
}

impl Pool {
    /// Whether the spec names every picture, so that they come in its order.
    pub fn is_listed(&self) -> bool {
        self.subjects.iter().all(|subject| subject.named_at.is_some())
    }

    /// Returns how many puzzles of one picture each a section has. Unless the spec says, each
    /// picture that it names makes one, and none comes twice.
    pub fn count(&self, common: &CommonKeys) -> usize {
        match common.count.or(common.weeks) {
            Some(count) => count,
            None if self.is_listed() => self.subjects.len(),
            None => common.count_or_default().min(self.subjects.len()),
        }
    }
}
