//! Reads `[[insert]]`: the user's own pages.

use std::sync::Arc;

use qrcode::{Color, QrCode};
use unicode_normalization::UnicodeNormalization;

use super::key_types::TITLE;
use super::{MAX_PUZZLES, PrintSetup, markdown};
use crate::assets::MEGABYTE;
use crate::diagnostic::Location;
use crate::draw::{Path, Picture};
use crate::geometry::{INCH, MM, Rect, corners, inches};
use crate::read::keys::{Absent, Key, PICTURE_FILE, Type, names};
use crate::read::{Blanks, Field, Table, fill, plain};
use crate::style::{Passage, Style};

const PLACES: [(&str, Place); 2] = [("front", Place::Front), ("back", Place::Back)];
const MAX_INSERTS: usize = 500;
const MAX_CHARACTERS: usize = 100_000;
/// A longer text is set flush, like a paragraph, and not centred.
const MAX_CENTRED_CHARACTERS: usize = 300;
const SUPPORTED: &str = "use only headings, bold, italics, lists, quotations and pictures";
const WHOLE_PAGE: &str = "page";
/// The default width of a QR code, in points.
const CODE_WIDTH: f64 = 1.4 * INCH;
/// A code of the default width grows until its modules are this wide, in points.
const USUAL_MODULE: f64 = 0.6 * MM;
/// The narrowest module that is allowed, in points.
const MIN_MODULE: f64 = 0.33 * MM;

const FILE: &[Key] = &[Key::new("file", "Markdown file", Type::File(&["md", "markdown", "txt"]))
    .sample("\"intro.md\"")
    .about(
        "A text file formatted with Markdown. Any pictures it mentions are looked for \
         starting from the folder that the file is in.",
    )];
pub(super) const MARKDOWN: Type = Type::Either(&[Type::Printed(MAX_CHARACTERS), Type::Table(FILE)]);

const AFTER: &[Key] =
    &[Key::new("after", "After puzzle number", Type::Whole(1, MAX_PUZZLES as i64))
        .sample("10")
        .about("Your page comes right after the page that has this puzzle on it.")];

pub const KEYS: &[Key] = &[
    Key::new("title", "Heading", TITLE)
        .default(Absent::Rule("the opening heading of your formatted text, if it has one"))
        .sample("\"Thank you\"")
        .about("The heading at the top of your page. It is also listed in the table of contents."),
    Key::new("text", "Plain text", Type::Printed(MAX_CHARACTERS))
        .sample("\"We hope you had fun.\"")
        .about("This text is printed just as you type it, on as many pages as it needs."),
    Key::new("markdown", "Text with headings and lists", MARKDOWN).sample("\"# Welcome\"").about(
        "Format this text with Markdown: start a line with # for a heading or - for a list, \
         and put two asterisks on each side of bold words or one for italics. To add a \
         picture, type an exclamation mark, its caption in square brackets and then its file \
         name in round brackets.",
    ),
    Key::new("picture", "Picture", PICTURE_FILE)
        .sample("\"logo.png\"")
        .about("A picture to print under the text."),
    Key::new("caption", "Caption under the picture", TITLE)
        .sample("\"Our first garden, 1974\"")
        .about("A line to print under the picture."),
    Key::new("qr", "QR code", Type::Text)
        .sample("\"https://example.org/review\"")
        .about("Type a web address to print it as a QR code, below everything else on the page."),
    Key::new(
        "width",
        "Width of picture or QR code",
        Type::Either(&[Type::Word(|| vec![WHOLE_PAGE]), Type::Length]),
    )
    .default(Absent::Rule("the room that is left for a picture, or 1.4 inches for a QR code"))
    .sample("\"2in\"")
    .about(
        "How wide the picture is, such as 2in, or how wide the QR code is if there is no \
         picture. Choose page to fill the whole page with the picture, including the bleed.",
    ),
    Key::new(
        "place",
        "Where this page goes",
        Type::Either(&[Type::Word(|| names(&PLACES)), Type::Table(AFTER)]),
    )
    .default(Absent::Word("front"))
    .sample("\"back\"")
    .about(
        "Put your page at the front before the puzzles, at the very back, or after a puzzle \
         that you choose.",
    ),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Front,
    /// The insert follows the puzzle with this printed number.
    After(usize),
    Back,
}

#[derive(Debug)]
pub struct Insert {
    pub title: Option<String>,
    pub passages: Vec<Passage>,
    pub is_centred: bool,
    /// A picture that is the whole page.
    pub whole_page: Option<Picture>,
    pub place: Place,
    pub location: Location,
    pub place_location: Location,
    pub width_location: Location,
}

pub(super) fn read_all(list: Field<'_>, style: &Style, print: &PrintSetup) -> Vec<Insert> {
    if !list.has_at_most(MAX_INSERTS, "a book", "inserts", "use fewer") {
        return Vec::new();
    }
    list.items().filter_map(|item| Some(Insert::read(&item.table()?, style, print))).collect()
}

/// Reads Markdown that is typed into the spec, or is in the file that the field names.
pub(super) fn read_markdown(
    field: Field<'_>,
    in_colour: bool,
    blanks: Blanks<'_>,
) -> Option<Vec<Passage>> {
    let (text, file) = if field.raw().is_table() {
        let Some(file) = field.table()?.get("file") else {
            return field
                .refuse("missing-key", "this names no file: write { file = \"intro.md\" }");
        };
        (file.load(|name, assets, _| assets.read_text(name, MEGABYTE))?, file.file_name())
    } else {
        match field.raw().as_str() {
            // `Field::text` would trim the indent, which has a meaning in Markdown.
            Some(text) => (text.to_owned(), None),
            None => (field.text()?, None),
        }
    };
    if text.chars().count() > MAX_CHARACTERS {
        let cause = format!("a text can have at most {MAX_CHARACTERS} characters");
        field.fail("limit", cause, "split it into several inserts");
        return None;
    }
    let text: String = fill(&text, blanks).nfc().collect();
    let passages = match markdown::read(field, &text, file.as_deref(), in_colour) {
        Ok(passages) => passages,
        Err(cause) if markdown::is_typed_blurb(field) => {
            field.warn(
                "markdown",
                format!("{cause}, so the blurb is printed as it is typed"),
                SUPPORTED,
            );
            vec![Passage::plain(&fill(&field.text()?, blanks))]
        }
        Err(cause) => {
            field.fail("markdown", cause, SUPPORTED);
            return None;
        }
    };
    for passage in &passages {
        let will_print = |text: &str| field.reader.will_print(text, field.location());
        match passage {
            Passage::Heading(_, phrase) | Passage::Paragraph { phrase, .. } => {
                will_print(&phrase.text)
            }
            Passage::Pictures(pictures) => {
                pictures.iter().for_each(|(_, caption)| will_print(caption))
            }
            _ => {}
        }
    }
    Some(passages)
}

impl Insert {
    fn read(table: &Table<'_>, style: &Style, print: &PrintSetup) -> Self {
        let mut title = table.printed("title");
        let text = table.printed("text");
        let from_markdown =
            table.get("markdown").and_then(|field| read_markdown(field, style.colour, &[]));
        let mut passages = from_markdown.unwrap_or_default();
        if let (None, Some(Passage::Heading(0, phrase))) = (&title, passages.first()) {
            title = Some(phrase.text.clone());
            passages.remove(0);
        }
        let is_short = |text: &String| text.chars().count() <= MAX_CENTRED_CHARACTERS;
        let is_centred = passages.is_empty() && text.as_ref().is_none_or(is_short);
        let paragraphs = text.iter().flat_map(|text| text.split("\n\n"));
        passages.splice(0..0, paragraphs.map(Passage::plain));

        let picture = table.get("picture").and_then(|field| field.picture());
        let picture = picture.map(|picture| if style.colour { picture } else { picture.to_grey() });
        let (whole_page, picture) =
            if fills_page(table) { (picture, None) } else { (None, picture) };
        let caption = table.printed("caption").unwrap_or_default();
        let mut width = read_width(table, print);
        if let Some(picture) = picture {
            // The width applies to the code only if there is no picture.
            passages.push(Passage::Picture(picture, width.take(), caption));
        } else if let Some(field) = table.get("caption").filter(|_| !caption.is_empty()) {
            field.warn(
                "unused-key",
                "a caption is printed only under a `picture` that does not fill its page",
                "remove it",
            );
        }
        passages.extend(table.get("qr").and_then(|field| read_code(field, width)));
        Self {
            title,
            passages,
            is_centred,
            whole_page,
            place: table.get("place").and_then(read_place).unwrap_or(Place::Front),
            location: table.location(),
            place_location: table.location_of(&["place"]),
            width_location: table.location_of(&["width"]),
        }
    }
}

fn fills_page(table: &Table<'_>) -> bool {
    table
        .get("width")
        .and_then(|field| field.raw().as_str())
        .is_some_and(|typed| plain(typed) == WHOLE_PAGE)
}

/// Reads `width` as a length. Returns `None` if it is absent, at fault or "page".
fn read_width(table: &Table<'_>, print: &PrintSetup) -> Option<f64> {
    let field = table.get("width")?;
    if fills_page(table) {
        check_whole_page(field, table, print);
        return None;
    }
    if !table.has("picture") && !table.has("qr") {
        field.warn("unused-key", "`width` has no effect without a picture or a code", "remove it");
    }
    let width = field.length()?;
    if width < 1.0 {
        return field.refuse("bad-value", "this width is too small to see");
    }
    Some(width)
}

/// Reports at `field` whatever keeps the insert's picture from filling its page.
fn check_whole_page(field: Field<'_>, table: &Table<'_>, print: &PrintSetup) {
    if !table.has("picture") || ["text", "markdown", "qr"].iter().any(|key| table.has(key)) {
        let cause = "width = \"page\" is for a picture that has its page to itself";
        field.fail(
            "conflict",
            cause,
            "give the insert a `picture`, and put any text or code in another",
        );
    } else if !print.bleed
        && let Some(printer) = print.printer()
    {
        let cause = format!("{} prints to a page's edge only with bleed", printer.name);
        field.fail(
            "conflict",
            cause,
            "set bleed = true under [print], or remove `width` to keep the margins",
        );
    }
}

fn read_place(field: Field<'_>) -> Option<Place> {
    if !field.raw().is_table() {
        return field.keyword(&PLACES);
    }
    match field.table()?.get("after") {
        Some(number) => Some(Place::After(number.whole()? as usize)),
        None => field.refuse("missing-key", "this names no puzzle: write { after = 10 }"),
    }
}

/// Writes a web address in ASCII, since scanners guess differently at any other bytes.
fn percent_encoded(text: String) -> String {
    if !text.contains("://") && !text.starts_with("www.") && !text.starts_with("mailto:") {
        return text;
    }
    let encode = |byte: u8| {
        if byte.is_ascii_graphic() { char::from(byte).to_string() } else { format!("%{byte:02X}") }
    };
    text.bytes().map(encode).collect()
}

fn read_code(field: Field<'_>, width: Option<f64>) -> Option<Passage> {
    let address = percent_encoded(field.text()?);
    let code = match QrCode::new(&address) {
        Ok(code) if !address.is_empty() => code,
        _ => {
            let cause = "a QR code holds from 1 to about 2,300 characters";
            field.fail("limit", cause, "give a short address");
            return None;
        }
    };
    let modules_across = code.width() as f64;
    let width = width.unwrap_or(CODE_WIDTH.max(modules_across * USUAL_MODULE));
    if width < modules_across * MIN_MODULE {
        let help = format!(
            "make `width` {} or more, or use a shorter address",
            inches(modules_across * USUAL_MODULE)
        );
        field.fail("too-fine", format!("at {} this code is too fine to scan", inches(width)), help);
        return None;
    }
    let mut modules = Path::default();
    for (index, &colour) in code.to_colors().iter().enumerate() {
        if colour == Color::Dark {
            let corner = ((index % code.width()) as f64, (index / code.width()) as f64);
            modules.add_polygon(&corners(Rect::from_origin_size(corner, (1.0, 1.0))));
        }
    }
    Some(Passage::Code(Arc::new(modules), width))
}
