//! Reads a whole spec, table by table.

use std::collections::BTreeMap;

use super::model::{Spec, common_kind};
use super::root_keys::ROOT;
use super::term::Term;
use super::{
    Cover, Isbn, Matter, PageSetup, PrintSetup, Series, SolutionPlace, Solutions, Worksheet,
    readership, section, worksheet,
};
use crate::assets::Assets;
use crate::diagnostic::{Diagnostic, Source};
use crate::locale::Locale;
use crate::needs::Needs;
use crate::puzzles::{KINDS, Kind};
use crate::read::list::{self, ListFile};
use crate::read::{Blanks, Field, Reader, Table, Taken, fill};
use crate::spec_format::SpecFormat;
use crate::style::{Style, Words};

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
    let mut solutions = Solutions::read(&root.table("solutions"), is_class_set, &style);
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
