//! Reads TOML into a checked description of a book, and reports every fault with its location.

mod cover;
mod insert;
mod isbn;
mod key_types;
mod markdown;
mod matter;
mod naming;
mod notes;
mod order;
mod page;
mod places;
mod print;
mod pupil_names;
mod readership;
mod roster;
pub mod schema;
mod section;
mod series;
mod solutions;
mod term;
mod worksheet;

use std::collections::{BTreeMap, BTreeSet};

use crate::assets::{Assets, MEGABYTE};
use crate::diagnostic::{Diagnostic, Location, Noun, Source};
use crate::locale::Locale;
use crate::needs::Needs;
use crate::puzzles::words::{Vocabulary, WITHOUT};
use crate::puzzles::{KINDS, Kind, Pupil};
use crate::read::keys::{Absent, Key, Type};
use crate::read::list::{self, ListFile};
use crate::read::{Blanks, Field, Reader, Table, Taken, fill};
use crate::spec_format::SpecFormat;
use crate::style::{self, Canvas, Language, Medium, Style, Words};

pub use cover::{Cover, Headline, Layout};
pub use insert::{Insert, Place};
pub use isbn::Isbn;
pub use key_types::MAX_SEED;
use key_types::{SEED, TITLE};
pub use matter::Matter;
pub use naming::{Caption, Naming};
pub use order::{Hand, RunningOrder, Slot, chunks};
pub use page::{Margin, Margins, PageSetup};
pub use places::{MAX_PLACE_ITEMS, Reroll};
pub use print::PrintSetup;
pub use section::{MAX_PUZZLES, Section};
pub use series::Series;
pub use solutions::{SolutionPlace, Solutions};
pub use term::PrintOrder;
use term::Term;
pub use worksheet::Worksheet;

pub const SPEC_BYTES: usize = MEGABYTE;

const ROOT: &[Key] = &[
    Key::new("format", "Book format version", Type::Whole(1, i64::MAX))
        .default(Absent::Whole(SpecFormat::FIRST.0 as i64))
        .sample("2")
        .about(
            "Use version 2 for new books. Changing the version can change the puzzles, so leave \
         it as it is when you reprint a book.",
        ),
    Key::new("book", "Book", Type::Table(BOOK)).sample("[book]").about(
        "The book's title and other details, and the shuffle number that decides which \
         puzzles you get.",
    ),
    Key::new("page", "Page", Type::Table(page::KEYS))
        .sample("[page]")
        .about("Choose the size of the pages and their margins."),
    Key::new("print", "Printing", Type::Table(print::KEYS))
        .sample("[print]")
        .about("Choose who prints the book and how it is printed."),
    Key::new("style", "Look", Type::Table(style::KEYS))
        .sample("[style]")
        .about("Choose how the pages look."),
    Key::new("matter", "Extra pages", Type::Table(matter::KEYS)).sample("[matter]").about(
        "Add ready-made pages before and after the puzzles, such as a title page or a \
         certificate.",
    ),
    Key::new("insert", "Your own pages", Type::Many(&Type::Table(insert::KEYS)))
        .sample("[[insert]]")
        .about("Add pages with your own text or pictures."),
    Key::new("words", "Wording", Type::Phrases)
        .sample("[words]")
        .about("Replace any of the built-in phrases with your own words."),
    Key::new("section", "Puzzles", Type::Many(&section::TABLE)).sample("[[section]]").about(
        "Each section is a set of puzzles of one kind. The puzzle numbers carry on from one \
         section to the next.",
    ),
    Key::new("solutions", "Answer key", Type::Table(solutions::KEYS))
        .sample("[solutions]")
        .about("Choose where the answer key goes and how it looks."),
    Key::new("worksheet", "Worksheets", Type::Table(worksheet::KEYS))
        .sample("[worksheet]")
        .about("Makes worksheets instead of a book."),
    Key::new("cover", "Cover", Type::Table(cover::KEYS))
        .sample("[cover]")
        .about("Also makes a wraparound cover, with the back, spine and front in one piece."),
];

const BOOK: &[Key] = &[
    Key::new("title", "Title", TITLE).sample("\"Puzzles for Clever Kids\"").about(
        "Giving the book a title adds a title page. The title is also saved in the PDF's \
         document properties.",
    ),
    Key::new("subtitle", "Subtitle", TITLE).sample("\"From first steps to fiendish\"").about(
        "The subtitle is printed under the title. Here, in the title and on the cover, {count} \
         becomes the number of puzzles.",
    ),
    Key::new("author", "Author", TITLE).sample("\"Example Press\"").about(
        "The name of the author or publisher. It is also saved in the PDF's document \
         properties.",
    ),
    Key::new("language", "Language", Type::Word(Language::codes))
        .default(Absent::Word("en"))
        .sample("\"de\"")
        .about(
            "The language of the built-in words, headings and instructions. Plain en is American \
             English, or British in version 1.",
        ),
    readership::ADDRESS,
    WITHOUT,
    Key::new("seed", "Shuffle number", SEED)
        .default(Absent::Rule("a new random number"))
        .sample("42")
        .about(
            "This number, also called the seed, decides which puzzles you get. The same number \
         with the same settings always gives the same puzzles.",
        ),
    series::NAME,
    series::VOLUME,
    series::AVOID,
    isbn::KEY,
];

#[derive(Debug)]
pub struct Spec {
    /// The spec file as a whole.
    pub location: Location,
    pub format: SpecFormat,
    pub title: Option<String>,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub seed: Option<u64>,
    pub series: Series,
    pub isbn: Option<Isbn>,
    pub page: PageSetup,
    pub print: PrintSetup,
    pub style: Style,
    /// The styles of the pupils who have needs.
    pupil_styles: BTreeMap<Needs, Style>,
    pub matter: Matter,
    pub sections: Vec<Section>,
    /// The lists and the single words that its sections took.
    pub taken: Taken,
    pub solutions: Solutions,
    pub worksheet: Option<Worksheet>,
    pub cover: Option<Cover>,
}

/// Says which lists and words the books that a spec avoids have taken.
pub type Earlier<'a> = &'a mut dyn FnMut(&Series) -> Taken;

/// Reads a spec. Where a value is at fault its default stands in, so that planning can still
/// find the other faults; sections at fault are left out. Returns `None` for the spec if no plan
/// can be made.
pub fn read(
    name: &str,
    text: &str,
    assets: &Assets,
    earlier: Earlier<'_>,
) -> (Option<Spec>, Vec<Diagnostic>) {
    let source = Source::new(name, text);
    let reader = Reader::new(&source, assets, ROOT);
    (read_document(&reader, earlier), reader.finish())
}

/// Reads a spec only to learn how its lists are read, whatever faults it has.
pub fn list_files(name: &str, text: &str, assets: &Assets) -> Vec<ListFile> {
    let source = Source::new(name, text);
    let reader = Reader::new(&source, assets, ROOT);
    reader.list_files.replace(Some(Vec::new()));
    read_document(&reader, &mut |_| Taken::default());
    reader.list_files.take().unwrap_or_default()
}

fn read_document(reader: &Reader<'_>, earlier: Earlier<'_>) -> Option<Spec> {
    let text = reader.mended()?;
    let document = toml::de::DeTable::parse(&text).ok()?;
    read_root(&Table::root(reader, document.get_ref()), earlier)
}

/// Returns `None` if the format is too new, since none of the spec's keys can be judged then.
fn read_format(root: &Table<'_>) -> Option<SpecFormat> {
    let Some(field) = root.get("format") else { return Some(SpecFormat::FIRST) };
    let Some(number) = field.whole() else { return Some(SpecFormat::FIRST) };
    let format = SpecFormat::all().find(|format| i64::from(format.0) == number);
    if format.is_none() {
        let newest = SpecFormat::NEWEST.0;
        let cause =
            format!("this spec has format {number}, and this puzzlebook reads up to {newest}");
        field.fail("format", cause, "upgrade puzzlebook");
    }
    format
}

fn read_style(root: &Table<'_>, book: &Table<'_>) -> Style {
    let words = Words::read(book, &root.table("words"), readership::is_formal(root, book));
    let style = Style::read(&root.table("style"), words, root.has("worksheet"));
    for kind in KINDS {
        if let Err(fault) = kind.check_theme(&style.theme) {
            root.reader.report(fault);
        }
    }
    style
}

fn check_half_sheets(per_sheet: Field<'_>, print: &PrintSetup) {
    if print.service.is_some() || print.booklet.is_some() || print.bleed || print.for_screen {
        let cause = "half-sheets are for plain printing at home or at school";
        per_sheet.fail("conflict", cause, "remove `per_sheet`, or [print]");
    }
}

fn read_root(root: &Table<'_>, earlier: Earlier<'_>) -> Option<Spec> {
    let format = read_format(root)?;
    root.reader.format.set(format);
    root.check_keys();

    let book = root.table("book");
    let title = book.printed("title");
    let subtitle = book.printed("subtitle");
    let author = book.printed("author");
    let seed = book.whole("seed").map(|seed| seed as u64);
    let series = Series::read(&book);
    let isbn = book.get("isbn").and_then(Isbn::read);

    let mut style = read_style(root, &book);
    let sheet = root.table("worksheet");
    root.reader.groups.replace(list::keys::groups(&sheet));
    let has_roster = worksheet::has_names(&sheet);
    let mut worksheet = root.get("worksheet").and_then(|_| Worksheet::read(&sheet, &style.words));
    let print = PrintSetup::read(&root.table("print"), style.colour);
    let mut page = PageSetup::read(&root.table("page"), &print, &style);
    if worksheet.as_ref().is_some_and(|worksheet| worksheet.has_halves)
        && let Some(field) = sheet.get("per_sheet")
    {
        page = page.map(PageSetup::halved);
        check_half_sheets(field, &print);
    }
    if let Some(size) = page.as_ref().and_then(|page| page.large_print) {
        style.promise(size);
    }
    let matter = Matter::read(root, &book, &style, &print);
    let pupils = worksheet.as_ref().map(|worksheet| &worksheet.pupils[..]);
    let locale = Locale { language: style.words.language, is_british: style.words.is_british };
    readership::prepare_words(root, &book, locale, series.volume, earlier(&series));
    let term = Term::read(&sheet, worksheet.as_ref().map(|sheet| sheet.order));
    let sections = section::read_all(root, &style, page.as_ref(), has_roster, pupils, term);
    series.check_stock(&book, &sections);
    let word_use = root.reader.word_use.take();
    if let Some(sheet) = &mut worksheet {
        sheet.add_masters(&word_use.groups);
    }
    for warning in word_use.warnings() {
        root.reader.report(warning);
    }
    let is_class_set = worksheet.as_ref().is_some_and(|sheet| !sheet.pupils.is_empty());
    let mut solutions = Solutions::read(&root.table("solutions"), is_class_set);
    if sections.iter().all(|section| !section.kind.has_solutions() && !section.kind.is_game()) {
        solutions.place = SolutionPlace::None;
    }
    let count: usize = sections.iter().map(|section| section.hand().places.len()).sum();
    let blanks: Blanks<'_> = &[("count", &count)];
    let title = title.map(|text| fill(&text, blanks));
    let cover = root.has("cover").then(|| {
        let usual = style.words.about(common_kind(&sections).map(Kind::name), "title");
        let title = title.as_deref().unwrap_or(usual);
        Cover::read(&root.table("cover"), &print, &mut style.theme, title, blanks)
    });

    let prints_subtitle = matter.title_page || cover.is_some();
    if !prints_subtitle && let Some(field) = book.get("subtitle") {
        let cause = "a subtitle is printed only on a title page or a cover";
        field.warn("unused-key", cause, "add a title, or remove it");
    }
    let is_cmyk = print.printer().is_some_and(|printer| printer.ink_limit.is_some());
    root.reader.check_pictures(!is_cmyk && (style.colour || cover.is_some()));
    if style.has_all_fonts {
        root.reader.check_printed(&style.body);
    }
    if has_roster && worksheet.is_none() {
        return None;
    }
    Some(Spec {
        location: root.location(),
        format,
        title,
        subtitle: subtitle.map(|text| fill(&text, blanks)),
        author,
        seed,
        series,
        isbn,
        page: page?,
        print,
        pupil_styles: pupil_styles(&style, worksheet.as_ref()),
        style,
        matter,
        sections,
        taken: word_use.own,
        solutions,
        worksheet,
        cover,
    })
}

fn pupil_styles(style: &Style, worksheet: Option<&Worksheet>) -> BTreeMap<Needs, Style> {
    let mut styles = BTreeMap::new();
    for pupil in worksheet.iter().flat_map(|sheet| &sheet.pupils) {
        if pupil.needs != Needs::NONE {
            styles.entry(pupil.needs).or_insert_with(|| style.for_pupil(pupil.needs));
        }
    }
    styles
}

/// Returns the kind of these sections, if they all have the same.
pub fn common_kind<'a>(
    sections: impl IntoIterator<Item = &'a Section>,
) -> Option<&'static dyn Kind> {
    let mut kinds = sections.into_iter().map(|section| section.kind);
    let first = kinds.next()?;
    kinds.all(|kind| kind.name() == first.name()).then_some(first)
}

/// Returns each kind of these sections once, in the order of first use.
fn kinds_of(sections: &[Section]) -> Vec<&'static dyn Kind> {
    let mut kinds: Vec<&dyn Kind> = Vec::new();
    for section in sections {
        if kinds.iter().all(|kind| kind.name() != section.kind.name()) {
            kinds.push(section.kind);
        }
    }
    kinds
}

impl Spec {
    /// Returns each of the book's kinds of puzzle once, in the order of first use.
    pub fn kinds(&self) -> Vec<&'static dyn Kind> {
        kinds_of(&self.sections)
    }

    /// Returns the kind that the book's ornaments are modelled on.
    pub fn first_kind(&self) -> &'static dyn Kind {
        self.sections.first().map_or(KINDS[0], |section| section.kind)
    }

    /// Returns the first section of each kind, which speaks for it in rules and ornaments.
    pub fn leading_sections(&self) -> Vec<&Section> {
        let first = |kind: &dyn Kind| {
            self.sections.iter().find(|section| section.kind.name() == kind.name())
        };
        self.kinds().into_iter().filter_map(first).collect()
    }

    /// Returns what messages call one of the book's puzzles.
    pub fn noun(&self) -> Noun {
        common_kind(&self.sections).map_or("puzzle".into(), Kind::noun)
    }

    /// Returns a phrase, worded for the book's kind of puzzle if it has only one.
    pub fn phrase(&self, name: &str) -> &str {
        self.style.words.about(common_kind(&self.sections).map(Kind::name), name)
    }

    /// Returns the built-in instructions of a worksheet's page, which has puzzles like this section's
    /// or several kinds.
    pub fn instructions(&self, like: Option<&Section>) -> String {
        let words = &self.style.words;
        let respells = |section: &Section| {
            like.is_none_or(|like| like.kind.name() == section.kind.name())
                && section.settings.vocabulary().is_some_and(Vocabulary::respells)
        };
        let instructions = match like {
            Some(like) => like.phrase(words, "instructions").to_owned(),
            None => self.mixed_instructions(),
        };
        match words.grid_spelling(self.sections.iter().any(respells)) {
            Some(note) => format!("{instructions} {note}"),
            None => instructions,
        }
    }

    /// Names and explains each kind that shares pages with others and needs its rules told.
    fn mixed_instructions(&self) -> String {
        let words = &self.style.words;
        let mut parts = Vec::new();
        for mixed in self.sections.chunk_by(|_, next| next.is_mixed).filter(|mixed| mixed.len() > 1)
        {
            for section in mixed.iter().filter(|one| one.kind.needs_rules() && one.per_page > 1) {
                let [heading, text] =
                    ["heading", "instructions"].map(|name| section.phrase(words, name));
                let part = format!("{heading}: {text}");
                if !parts.contains(&part) {
                    parts.push(part);
                }
            }
        }
        match words.changed("instructions") {
            None if !parts.is_empty() => parts.join(" "),
            _ => words.get("instructions").to_owned(),
        }
    }

    pub fn shown_title(&self) -> &str {
        self.title.as_deref().unwrap_or_else(|| self.phrase("title"))
    }

    pub fn pupil(&self, set: usize) -> Option<&Pupil> {
        self.worksheet.as_ref()?.pupils.get(set)
    }

    pub fn needs(&self, set: usize) -> Needs {
        self.pupil(set).map_or(Needs::NONE, |pupil| pupil.needs)
    }

    /// Names the pupils of these sets, unless they are the whole class.
    pub fn names_unless_all(&self, sets: &BTreeSet<usize>) -> String {
        let class_size = self.worksheet.as_ref().map_or(0, |sheet| sheet.pupils.len());
        let pupils =
            sets.iter().filter_map(|&set| self.pupil(set)).filter(|pupil| !pupil.name.is_empty());
        let names: Vec<_> = pupils.map(|pupil| pupil.name.as_str()).collect();
        if names.len() < class_size { names.join(", ") } else { String::new() }
    }

    /// Names the pupils who have these needs, and the needs.
    pub fn names_with(&self, needs: Needs) -> String {
        let pupils = self.worksheet.iter().flat_map(|sheet| &sheet.pupils);
        let names = pupils.filter(|pupil| pupil.needs == needs).map(|pupil| pupil.name.as_str());
        let need = if needs.has_large_print { "large print" } else { "dyslexia" };
        format!("{} ({need})", Vec::from_iter(names).join(", "))
    }

    /// Lists the book's style, and then those of the pupils who have needs.
    pub fn styles(&self) -> impl Iterator<Item = &Style> {
        std::iter::once(&self.style).chain(self.pupil_styles.values())
    }

    pub fn style_for(&self, needs: Needs) -> &Style {
        self.pupil_styles.get(&needs).unwrap_or(&self.style)
    }

    pub fn has_halves(&self) -> bool {
        self.worksheet.as_ref().is_some_and(|sheet| sheet.has_halves)
    }

    /// Returns an empty page of this book.
    pub fn canvas(&self) -> Canvas<'_> {
        self.canvas_in(&self.style)
    }

    pub fn canvas_in<'a>(&self, style: &'a Style) -> Canvas<'a> {
        let limits = self.print.limits();
        let medium = Medium {
            black_text: limits.black_text,
            min_tint: limits.tint,
            for_copier: self.worksheet.is_some(),
            for_screen: self.print.for_screen,
            needs_sharp_photos: limits.resolution > 0.0,
        };
        Canvas::new(style, medium, &self.location)
    }
}
