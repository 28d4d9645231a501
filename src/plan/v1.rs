//! Gathers what a pinned page is measured from. The built-in themes and phrases may change, so the
//! values that the second release had for them stand here, and these may not.

use std::sync::Arc;

use crate::geometry::Rect;
use crate::puzzles::pinned::{self, PinnedBook, PinnedFrame, PinnedHead, PinnedPage, PinnedTheme};
use crate::spec::{Section, Spec, Worksheet};
use crate::style::{Frame, Header, Style, Walls};
use crate::text::{Face, Typeface};

const CLASSIC: PinnedTheme = PinnedTheme {
    type_scale: 1.0,
    min_type: 7.0,
    has_centred_header: false,
    has_pictures: false,
    has_hollow_walls: false,
    wall_weight: 0.11,
    max_wall: 5.0,
};
const ELEGANT: PinnedTheme = PinnedTheme {
    type_scale: 1.1,
    has_centred_header: true,
    wall_weight: 0.055,
    max_wall: 1.5,
    ..CLASSIC
};
const KIDS: PinnedTheme = PinnedTheme {
    type_scale: 1.15,
    has_pictures: true,
    has_hollow_walls: true,
    wall_weight: 0.16,
    max_wall: 7.0,
    ..CLASSIC
};
const LARGE_PRINT: PinnedTheme =
    PinnedTheme { type_scale: 1.65, min_type: 18.0, wall_weight: 0.2, max_wall: 8.0, ..CLASSIC };
const LOGIC: PinnedTheme =
    PinnedTheme { type_scale: 0.9, wall_weight: 0.08, max_wall: 2.5, ..CLASSIC };

/// Each built-in theme has its values, and the fonts of its headings and of its other text.
const THEMES: [(&str, PinnedTheme, [&str; 2]); 6] = [
    ("classic", CLASSIC, ["noto-sans-bold", "noto-sans"]),
    ("elegant", ELEGANT, ["garamond", "garamond-italic"]),
    ("kids", KIDS, ["quicksand", "andika"]),
    ("large-print", LARGE_PRINT, ["noto-sans-bold", "noto-sans-bold"]),
    ("logic", LOGIC, ["noto-sans-bold", "noto-sans"]),
    ("seniors", PinnedTheme { type_scale: 1.25, ..LARGE_PRINT }, ["noto-sans-bold", "noto-sans"]),
];
const CHARACTERS_PER_LINE: usize = 85;

pub fn pinned_book(spec: &Spec, is_numbered: bool) -> Arc<PinnedBook> {
    let style = &spec.style;
    let (mut theme, fonts) = theme_and_fonts(style);
    if let Some(walls) = style.choices.walls {
        theme.has_hollow_walls = walls == Walls::Hollow;
    }
    let [heading_face, body_face] = faces(style, fonts);
    let frame = spec.page.frame.as_ref().map(|frame| match frame {
        Frame::Own(picture, middle) => {
            PinnedFrame::Picture { bounds: picture.bounds, middle: *middle }
        }
        _ => PinnedFrame::BuiltIn,
    });
    Arc::new(PinnedBook {
        theme,
        heading_face,
        body_face,
        end_labels: end_labels(style),
        frame,
        head: spec.worksheet.as_ref().map(|sheet| head(spec, sheet)),
        has_headers: is_numbered || style.stars,
    })
}

/// `live` is the area inside the margins.
pub fn pinned_page(
    book: &Arc<PinnedBook>,
    style: &Style,
    section: &Section,
    live: Rect,
) -> PinnedPage {
    let mut has_pictures = book.theme.has_pictures;
    let pairs = section.pairs(style);
    if section.has_pictures_key() || style.choices.has_pictures_key {
        has_pictures = !pairs.is_empty();
    }
    let has_prompts = pairs.is_empty() || pairs.iter().any(|pair| pair.prompt.is_some());
    PinnedPage {
        book: book.clone(),
        live,
        per_page: section.per_page,
        has_headings: !section.headings.is_empty(),
        has_pictures,
        has_picture_prompts: has_pictures && has_prompts,
    }
}

/// The fonts of a theme's headings and of its other text.
struct Fonts {
    typefaces: [Arc<Typeface>; 2],
    has_bold_headings: bool,
}

fn theme_and_fonts(style: &Style) -> (PinnedTheme, Fonts) {
    let is_bold = |font: &str| !font.starts_with("garamond");
    if let Some((_, theme, names)) =
        THEMES.into_iter().find(|(name, ..)| Some(*name) == style.choices.built_in_theme)
        && let [Some(heading), Some(body)] = names.map(Typeface::built_in)
    {
        return (theme, Fonts { typefaces: [heading, body], has_bold_headings: is_bold(names[0]) });
    }
    // A theme file needs no pinning, since it changes only when its user changes it.
    let file = &style.theme;
    let theme = PinnedTheme {
        type_scale: file.type_scale(),
        min_type: file.min_type(),
        has_centred_header: file.header == Header::Centred,
        has_pictures: file.pictures,
        has_hollow_walls: file.walls == Walls::Hollow,
        wall_weight: file.wall_weight(),
        max_wall: file.heaviest_wall(),
    };
    let typefaces = style.choices.theme_fonts.clone();
    (theme, Fonts { typefaces, has_bold_headings: is_bold(&file.heading_font) })
}

/// Returns the faces of the labels and of the tokens.
fn faces(style: &Style, fonts: Fonts) -> [Face; 2] {
    let [heading, body] = fonts.typefaces.map(Some);
    let font = &style.choices.font;
    let heading_font = &style.choices.heading_font;
    let face = |first: &[&Option<Arc<Typeface>>], is_bold: bool| {
        let first = first.iter().copied().flatten().cloned();
        let last = [&heading, &body, heading_font].into_iter().flatten().cloned();
        Face::new(first.chain(Typeface::stand_ins(is_bold)).chain(last)).lining()
    };
    [face(&[heading_font, font, &heading], fonts.has_bold_headings), face(&[font, &body], false)]
}

fn end_labels(style: &Style) -> [String; 2] {
    let [start, finish] = match style.words.language {
        "de" => ["Start", "Ziel"],
        "es" => ["Salida", "Meta"],
        "fr" => ["Départ", "Arrivée"],
        "it" => ["Partenza", "Arrivo"],
        "nl" => ["Start", "Einde"],
        "pt" => ["Início", "Chegada"],
        _ => ["Start", "Finish"],
    };
    [("start", start), ("finish", finish)]
        .map(|(phrase, built_in)| style.words.changed(phrase).unwrap_or(built_in).to_owned())
}

fn head(spec: &Spec, sheet: &Worksheet) -> PinnedHead {
    let words = &spec.style.words;
    let lines = |text: &str| text.chars().count().div_ceil(CHARACTERS_PER_LINE);
    let mut instruction_lines = 0;
    for kind in spec.kinds() {
        let custom =
            sheet.instructions.as_deref().or(words.changed_for(kind.name(), "instructions"));
        let built_in = pinned::instruction_lines(words.language, kind.name());
        instruction_lines = instruction_lines.max(custom.map_or(built_in, lines));
    }
    PinnedHead { fields: sheet.fields.len(), instruction_lines }
}
