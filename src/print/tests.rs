//! Breaks each rule of preflight in turn.

use std::sync::Arc;

use super::*;
use crate::assets::Shelf;
use crate::draw::{Bitmap, BitmapSource, Colour, Image, Item, Page, Path, Pixels, Shape, Text};
use crate::geometry::{Affine, Rect, Size};
use crate::text::{Face, Typeface};

const LIVE: Rect = Rect::new(36.0, 36.0, 396.0, 612.0);
const INSIDE: Rect = Rect::new(100.0, 100.0, 172.0, 172.0);

fn page(items: Vec<Item>) -> Page {
    Page::new(Size::new(432.0, 648.0), items)
}

fn square(rect: Rect) -> Shape {
    Shape::new(Path::rect(rect)).filled(Colour::BLACK)
}

fn text(text: &str, x: f64, size: f64, colour: Colour) -> Item {
    let line = Face::new(Typeface::stand_ins(false)).line(text);
    Item::Text(Text {
        line,
        transform: Affine::translate((x, 150.0)) * Affine::scale(size),
        colour,
    })
}

fn picture(side: usize, pixel: [u8; 4]) -> Item {
    image(side, vec![pixel; side * side])
}

fn image(side: usize, rgba: Vec<[u8; 4]>) -> Item {
    let pixels = Pixels { width: side, height: side, rgba };
    let is_grey = pixels.is_grey();
    let source = BitmapSource::Pixels(pixels.into());
    let bitmap = Arc::new(Bitmap {
        name: "a.png".to_owned(),
        size: [side; 2],
        is_grey,
        source,
        detail: 1.0,
    });
    Item::Image(Image { transform: crate::geometry::fit(bitmap.bounds(), INSIDE), bitmap })
}

fn preflight(printer: &str) -> Preflight<'_> {
    Preflight {
        printer,
        limits: Printer::named(printer).unwrap().limits,
        grey_only: true,
        interactive: false,
    }
}

fn codes(printer: &str, pages: &[Page]) -> Vec<String> {
    preflight(printer)
        .interior("book", pages, |_| LIVE)
        .iter()
        .map(|fault| fault.code().to_owned())
        .collect()
}

#[test]
fn each_rule_passes_at_its_limit_and_fails_past_it() {
    let line = |width| Item::from(square(INSIDE).stroked(Colour::BLACK, width));
    let tint = |share| Item::from(square(INSIDE).filled(Colour::tint(share)));
    let cases = [
        (
            "kdp",
            "ink-in-margin",
            square(LIVE).into(),
            square(LIVE).stroked(Colour::BLACK, 1.0).into(),
        ),
        // The j hangs out to the left of where it is set.
        (
            "kdp",
            "ink-in-margin",
            text("H", LIVE.x0, 40.0, Colour::BLACK),
            text("j", LIVE.x0, 40.0, Colour::BLACK),
        ),
        ("kdp", "thin-line", line(0.75), line(0.74)),
        ("ingram", "thin-line", line(0.125), line(0.12)),
        (
            "kdp",
            "small-type",
            text("a", 99.0, 7.0, Colour::BLACK),
            text("a", 99.0, 6.9, Colour::BLACK),
        ),
        ("kdp", "pale-tint", tint(0.1), tint(0.09)),
        ("lulu", "pale-tint", tint(0.2), tint(0.19)),
        ("kdp", "colour-ink", tint(0.5), square(INSIDE).filled(Colour([90, 90, 99])).into()),
        ("kdp", "colour-ink", picture(300, [9, 9, 9, 255]), picture(300, [9, 9, 99, 255])),
        ("kdp", "enlarged", picture(300, [0; 4]), picture(285, [0; 4])),
        ("kdp", "low-resolution", picture(300, [0; 4]), picture(284, [0; 4])),
        (
            "ingram",
            "tinted-text",
            text("a", 99.0, 9.0, Colour::BLACK),
            text("a", 99.0, 9.0, Colour::tint(0.8)),
        ),
        (
            "kdp",
            "missing-character",
            text("a", 99.0, 9.0, Colour::BLACK),
            text("迷", 99.0, 9.0, Colour::BLACK),
        ),
        ("kdp", "interactive", tint(1.0), Item::Link(INSIDE, 0)),
    ];
    for (printer, code, good, bad) in cases {
        assert_eq!(codes(printer, &[page(vec![good]), page(vec![])]), [""; 0], "{code}");
        assert_eq!(codes(printer, &[page(vec![bad]), page(vec![])]), [code]);
    }
}

#[test]
fn blank_pages_and_bookmarks_are_counted() {
    let book = |pattern: &str| {
        let inked = |mark| if mark == 'x' { vec![square(INSIDE).into()] } else { Vec::new() };
        Vec::from_iter(pattern.chars().map(inked).map(page))
    };
    assert_eq!(codes("kdp", &book("x..x..........")), [""; 0]);
    assert_eq!(codes("kdp", &book("x...x")), ["blank-pages"]);
    assert_eq!(codes("kdp", &book("x...........")), ["blank-pages"]);
    assert_eq!(codes("ingram", &book("xx")), ["last-page"]);
    assert_eq!(
        codes("kdp", &[Page { bookmark: Some("One".into()), ..page(vec![]) }]),
        ["interactive"]
    );
}

#[test]
fn all_violations_are_listed_by_page() {
    let thin = page(vec![square(INSIDE).stroked(Colour::BLACK, 0.5).into()]);
    let both = page(vec![square(LIVE).stroked(Colour::BLACK, 0.6).into()]);
    let diagnostics =
        preflight("kdp").interior("book", &[thin.clone(), both, page(vec![]), thin], |_| LIVE);
    let messages: Vec<_> = diagnostics.iter().map(|fault| fault.message()).collect();
    assert_eq!(
        messages,
        [
            "page 2 of the book: ink reaches 0.3 pt into the margin",
            "pages 1-2, 4 of the book: a line is 0.5 pt, and kdp needs at least 0.75 pt",
        ]
    );
}

#[test]
fn a_cover_keeps_its_text_safe_and_its_barcode_clear() {
    let zones = CoverZones { keeps_barcode_clear: true, text: vec![LIVE], barcode: INSIDE };
    let check = |items| {
        Vec::from_iter(
            preflight("kdp")
                .cover(&page(items), &zones)
                .iter()
                .map(|fault| fault.code().to_owned()),
        )
    };
    let background = || Item::from(square(LIVE));
    assert_eq!(check(vec![background(), text("a", 300.0, 9.0, Colour::WHITE)]), [""; 0]);
    assert_eq!(check(vec![background(), text("a", 395.0, 9.0, Colour::WHITE)]), ["cover-text"]);
    assert_eq!(check(vec![background(), square(INSIDE.inflate(-9.0, -9.0)).into()]), ["barcode"]);
    assert_eq!(check(vec![text("a", 120.0, 9.0, Colour::BLACK), background()]), ["barcode"]);
}

#[test]
fn every_printer_is_dated_and_offers_six_by_nine() {
    for name in Shelf::PRINTERS.names() {
        let printer = Printer::named(name).unwrap();
        assert!(printer.dated.starts_with("20"));
        assert!(
            printer
                .max_pages(Size::new(432.0, 648.0), &printer.paper("white", false).unwrap())
                .unwrap()
                >= 800
        );
    }
}

#[test]
fn a_file_that_is_too_large_is_refused() {
    let mut stream = crate::random::Digest(1).stream();
    let noise =
        (0..640_000).map(|_| [0, 0, 0, 255].map(|min: u8| min.max(stream.below(256) as u8)));
    let pages = [page(vec![image(800, noise.collect())])];
    let write = |max_megabytes| {
        let settings = crate::output::pdf::Settings {
            title: None,
            author: None,
            language: "en",
            date: 0,
            ink_limit: None,
            max_megabytes: Some(max_megabytes),
        };
        crate::output::pdf::write(&pages, &settings, std::io::sink(), &|_, _| ())
            .map_err(|fault| fault.code().to_owned())
    };
    assert_eq!((write(1), write(2)), (Err("file-size".into()), Ok(())));
}
