//! Reads which pictures a section may use: by name, by set, or from the user's files.

use std::path::Path;

use super::v1::{Pool, Subject};
use crate::assets::extension;
use crate::clipart::{ClipArt, PictureSet, Usage};
use crate::diagnostic::Diagnostic;
use crate::locale::Locale;
use crate::puzzles::CommonKeys;
use crate::puzzles::words::{bans_of, mentions};
use crate::random::Digest;
use crate::read::keys::{Key, PICTURE_FILE, Type};
use crate::read::{Bans, Field, Named, Table, unsuitable_picture};
use crate::shape::Unfit;

const PLURAL: &str = "pictures";
const MAX_LISTED: usize = 300;
const MAX_NAME: usize = 40;
/// Words in a file's name that say nothing of what it shows.
const GENERIC_WORDS: &str = "clipart copy download drawing final image img lineart outline photo \
                             picture scan scanned transparent untitled";

const OWN: &[Key] = &[
    Key::new("file", "Your own picture", PICTURE_FILE)
        .sample("\"dog.png\"")
        .about("A drawing of your own, as an SVG, PNG or JPEG file."),
    Key::new("name", "Name of the picture", Type::Printed(MAX_NAME)).sample("\"Rex\"").about(
        "What the picture is called in the book. Without this, it is called by the name of its \
         file, unless that has digits in it.",
    ),
];
pub const ONE_OR_MORE: Type =
    Type::Many(&Type::Either(&[Type::ClipArt, PICTURE_FILE, Type::Table(OWN)]));

/// What a kind does with its pictures.
#[derive(Clone, Copy)]
pub struct Purpose {
    pub key: &'static str,
    pub usage: Usage,
    /// This ends the sentence "The picture cannot …".
    pub verb: &'static str,
}

struct PoolReader {
    purpose: Purpose,
    locale: Locale,
    bans: Bans,
    subjects: Vec<Subject>,
    digest: Digest,
}

/// If the pictures are at fault, the library stands in, so that other faults can still be found.
pub fn read_pool(table: &Table<'_>, common: &CommonKeys, purpose: Purpose) -> Pool {
    let book_bans = table.reader.word_use.borrow().bans.clone();
    let bans = bans_of(table.get("without"), None, common, &book_bans);
    let locale = common.locale();
    let mut reader = PoolReader { purpose, locale, bans, subjects: Vec::new(), digest: Digest(0) };
    if let Some(list) = chosen(table, purpose)
        && list.has_at_most(MAX_LISTED, "a list", "pictures", "use fewer")
    {
        list.each(|item| reader.read_item(item));
    }
    if reader.subjects.is_empty() {
        let is_everyday = |art: &&ClipArt| {
            !art.sets().next().and_then(PictureSet::with_id).is_some_and(PictureSet::is_holiday)
        };
        reader.add_all(ClipArt::all().iter().filter(is_everyday), None);
    }
    if reader.subjects.is_empty() {
        let fault = Diagnostic::error("bad-value", "`without` leaves no pictures here");
        table.reader.report(fault.advise("ban fewer words").at(&table.location()));
        reader.bans = Bans::default();
        reader.add_all(ClipArt::all().iter(), None);
    }
    let location = table.location_of(&[purpose.key, PLURAL]);
    Pool { subjects: reader.subjects, digest: reader.digest, location }
}

/// Returns the field that chooses the pictures. Its key may be in the plural, as in other kinds.
fn chosen<'a>(table: &Table<'a>, purpose: Purpose) -> Option<Field<'a>> {
    // `true` and `false` choose nothing.
    let plural = table.get(PLURAL).filter(|field| purpose.key != PLURAL && !field.raw().is_bool());
    if let Some(field) = plural.filter(|_| table.has(purpose.key)) {
        field.warn("unused-key", "`picture` chooses the pictures here", "move these to its list");
    }
    // The key of that name that all sections have takes other tables.
    const AS_OURS: &Key =
        &Key::new(PLURAL, "Pictures", ONE_OR_MORE).sample("[\"owl\", { file = \"dog.png\" }]");
    table.get(purpose.key).or(plural.map(|field| field.read_as(AS_OURS)))
}

impl PoolReader {
    fn read_item(&mut self, item: Field<'_>) -> Option<()> {
        if item.raw().is_table() {
            let table = item.table()?;
            let file =
                table.get("file").or_else(|| item.refuse("bad-value", "this needs a `file`"))?;
            return self.read_own(file, table.get("name").and_then(|name| name.printed()));
        }
        let text = item.text()?;
        if text.contains('*') || (extension(&text).is_none() && text.contains(['/', '\\'])) {
            let help = "list each file, as in ['art/dog.png', 'art/cat.png']";
            item.fail("bad-value", "this names a folder or a pattern, and not a picture", help);
            return None;
        }
        if extension(&text).is_some() {
            return self.read_own(item, None);
        }
        match item.clipart(self.locale, &[])? {
            Named::One(art) if art.suits(self.purpose.usage) => {
                self.digest = self.digest.with_text(art.id);
                self.subjects.retain(|other| other.key != art.id || other.named_at.is_some());
                let name = art.name(self.locale);
                self.subjects.push(Subject::built_in(art, name, Some(item.location())));
            }
            Named::One(art) => {
                item.accept(Err(unsuitable_picture(art, self.purpose.usage, self.purpose.verb)))?
            }
            Named::Set(set) => {
                self.digest = self.digest.with_text(set.id);
                if self.add_all(set.pictures(), Some(set)) == 0 {
                    let cause =
                        format!("no picture in the set \"{}\" can {}", set.id, self.purpose.verb);
                    item.fail("unsuitable-picture", cause, "choose another set");
                }
            }
        }
        Some(())
    }

    /// A file's name and contents do not enter seeds, so that renaming it keeps the other puzzles.
    fn read_own(&mut self, file: Field<'_>, name: Option<String>) -> Option<()> {
        let picture = file.picture()?;
        let name = name.unwrap_or_else(|| {
            let name = name_of_file(&picture.name);
            file.reader.will_print(&name, file.location());
            name
        });
        self.digest = self.digest.with(0);
        self.subjects.push(Subject::own(picture, name, file.location()));
        Some(())
    }

    /// Adds those that suit and are not banned, and returns how many those are.
    fn add_all(
        &mut self,
        pictures: impl Iterator<Item = &'static ClipArt>,
        set: Option<&PictureSet>,
    ) -> usize {
        let mut count = 0;
        for art in pictures.filter(|art| art.suits(self.purpose.usage)) {
            let name = art.name(self.locale);
            let is_banned = !self.bans.words.is_empty()
                && (mentions(name, &self.bans) || mentions(art.id, &self.bans));
            if is_banned || art.sets().any(|set| self.bans.topics.contains(set)) {
                continue;
            }
            count += 1;
            if !self.subjects.iter().any(|other| other.key == art.id) {
                let mut subject = Subject::built_in(art, name, None);
                subject.is_guest =
                    set.is_some_and(|set| !set.holds_others() && art.sets().next() != Some(set.id));
                self.subjects.push(subject);
            }
        }
        count
    }
}

/// Returns "my dog" for "art/my_dog.png", and nothing for what a camera or a scanner named.
fn name_of_file(path: &str) -> String {
    let path = path.replace('\\', "/");
    let stem = Path::new(&path).file_stem().unwrap_or_default().to_string_lossy();
    let is_generic =
        |word: &str| GENERIC_WORDS.split(' ').any(|generic| word.eq_ignore_ascii_case(generic));
    let words = stem.split(['_', '-', ' ']).filter(|word| !word.is_empty() && !is_generic(word));
    let name = Vec::from_iter(words).join(" ");
    let is_word = |letter: char| letter.is_alphabetic() || letter == ' ' || letter == '\'';
    if name.chars().all(is_word) && name.len() <= MAX_NAME { name } else { String::new() }
}

/// Says why a user's drawing cannot be used, and what to do.
pub fn unfit_drawing(subject: &Subject, unfit: Unfit, verb: &str) -> Diagnostic {
    let (reason, help) = match unfit {
        Unfit::Empty => ("it is blank", "draw it in dark lines on a white ground"),
        Unfit::NoPlainGround => (
            "it has no plain ground around it, as a photo has none",
            "use a drawing of one thing on a white or transparent ground",
        ),
        Unfit::Thin => (
            "its lines do not enclose a shape that is wide enough to go around",
            "close the gaps in its outer line, or use a drawing of something plumper",
        ),
        Unfit::SeveralParts => (
            "it shows several separate things, and one line can go around only one",
            "crop it to one of them",
        ),
        Unfit::Faint => (
            "it has too little solid black for logic to find it without guessing",
            "use a bolder picture, crop it closer, or try another `size`",
        ),
        Unfit::Intricate => {
            ("it has too much fine detail", "use a simpler drawing, without shading")
        }
    };
    let fault =
        Diagnostic::error("unsuitable-picture", format!("{} cannot {verb}: {reason}", subject.key));
    match &subject.named_at {
        Some(location) => fault.advise(help).at(location),
        None => fault.advise(help),
    }
}
