//! The pictures and pages in `tests/cases/files`, which once went wrong, each with its right value.

use lopdf::Stream;
use puzzlebook::{Assets, Book, Export, Format, Role};

use crate::cases::{built, case, refused, warning};
use crate::page_text::labels;
use crate::support::{Built, build_with, root};

const INGRAM: &str = "[page]\nsize = \"6x9in\"\n[print]\nprinter = \"ingram\"";

fn file(name: &str) -> Vec<u8> {
    std::fs::read(root().join("tests/cases/files").join(name)).unwrap()
}

/// Builds a book in colour that begins with a picture. `more` is the start of its spec.
fn with_picture(name: &str, bytes: Vec<u8>, more: &str) -> Built {
    let spec = format!(
        "{more}\n[style]\ncolour = true\n[[insert]]\npicture = \"{name}\"\nwidth = \"1.3in\"\n\
         [[section]]\ncount = 20\nsize = 5"
    );
    build_with(&spec, &Assets::default().with_file(name, bytes))
}

fn image(built: &Built) -> &Stream {
    let streams =
        built.document(Role::Book).objects.values().filter_map(|one| one.as_stream().ok());
    streams.into_iter().find(|stream| stream.dict.has(b"Width")).unwrap()
}

/// Returns an image's samples, whether it is stored as a JPEG or not.
fn samples(image: &Stream) -> Vec<u8> {
    if image.content.starts_with(&[0xff, 0xd8]) {
        return zune_jpeg::JpegDecoder::new(std::io::Cursor::new(&image.content)).decode().unwrap();
    }
    image.decompressed_content().unwrap()
}

fn mean_difference(first: &[u8], second: &[u8]) -> f64 {
    assert_eq!(first.len(), second.len());
    first.iter().zip(second).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>()
        / first.len() as f64
}

fn contains(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

#[test]
fn nothing_of_a_photo_is_published_but_its_picture() {
    let original = file("motion.jpg");
    let built = built("files/gps");
    let tail = &original[original.len() - 40..];
    for secret in [b"Exif", &b"Pat Example"[..], tail] {
        assert!(contains(&original, secret) && !contains(built.bytes(Role::Book), secret));
    }
    let decoded = zune_jpeg::JpegDecoder::new(std::io::Cursor::new(&original)).decode().unwrap();
    assert!(samples(image(&built)) == decoded);

    let (spec, assets) = case("files/gps");
    let book = Book::parse("", spec, &assets).unwrap();
    let edition = book.build(&Default::default()).unwrap();
    let mut pictures = 0;
    for page in edition.export(Export::Pages, Format::Svg) {
        let svg = String::from_utf8(page.unwrap().1).unwrap();
        for data in svg.split(";base64,").skip(1).map(|rest| rest.split('"').next().unwrap()) {
            let bytes = base64::Engine::decode(&base64::prelude::BASE64_STANDARD, data).unwrap();
            assert!(!contains(&bytes, b"Exif") && !contains(&bytes, tail));
            pictures += 1;
        }
    }
    assert_eq!(pictures, 1);
}

#[test]
fn photos_look_as_they_do_in_a_browser() {
    let reference = samples(image(&with_picture("ref.png", file("ref.png"), "")));
    for name in ["padded.jpg", "download.jfif", "exif6-stale-pointer.jpg"] {
        let shown = samples(image(&with_picture(name, file(name), "")));
        assert!(mean_difference(&shown, &reference) < 3.0, "{name}");
    }
    let shades = |name| with_picture(name, file(name), "").render(Role::Book, 1, 0.5).shades;
    assert!(mean_difference(&shades("exif.svg"), &shades("ref.png")) < 0.1);
}

#[test]
fn a_colour_profile_is_obeyed() {
    const SIDE: u16 = 400;
    let profile = moxcms::ColorProfile::new_adobe_rgb().encode().unwrap();
    let in_adobe_rgb = [93, 159, 71].repeat(usize::from(SIDE).pow(2));

    let mut jpeg = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut jpeg, 100);
    encoder.add_icc_profile(&profile).unwrap();
    encoder.encode(&in_adobe_rgb, SIDE, SIDE, jpeg_encoder::ColorType::Rgb).unwrap();

    let mut png = Vec::new();
    let mut info = png::Info::with_size(SIDE.into(), SIDE.into());
    (info.color_type, info.icc_profile) = (png::ColorType::Rgb, Some(profile.into()));
    let mut writer = png::Encoder::with_info(&mut png, info).unwrap().write_header().unwrap();
    writer.write_image_data(&in_adobe_rgb).unwrap();
    writer.finish().unwrap();

    for (name, bytes) in [("a.jpg", jpeg), ("a.png", png)] {
        let shown = samples(image(&with_picture(name, bytes, "")));
        assert!(mean_difference(&shown[..3], &[30, 160, 60]) < 4.0, "{name}: {:?}", &shown[..3]);
    }
}

#[test]
fn ingram_gets_cmyk_as_it_came() {
    const SIDE: u16 = 400;
    let inks = [60, 50, 50, 90];
    for coding in [jpeg_encoder::ColorType::Cmyk, jpeg_encoder::ColorType::CmykAsYcck] {
        let mut jpeg = Vec::new();
        let data = inks.repeat(usize::from(SIDE).pow(2));
        jpeg_encoder::Encoder::new(&mut jpeg, 100).encode(&data, SIDE, SIDE, coding).unwrap();
        let built = with_picture("a.jpg", jpeg, INGRAM);
        let shown = samples(image(&built));
        assert!(mean_difference(&shown[..4], &inks) < 1.5, "{coding:?}: {:?}", &shown[..4]);
    }
}

#[test]
fn cmyk_without_a_profile_is_said_to_shift_where_it_is_converted() {
    let warnings = |more| with_picture("cmyk.jpg", file("cmyk.jpg"), more).report.warnings;
    assert!(warnings("").iter().any(|warning| warning.code() == "no-profile"));
    assert!(warnings(INGRAM).iter().all(|warning| warning.code() != "no-profile"));
}

#[test]
fn what_a_drawing_would_lose_is_said() {
    assert!(refused("files/tiny")[0].message().contains("10 dpi"));
    assert!(refused("files/exif")[0].message().contains("dpi"));
    for (name, said) in [("cssvar", "CSS variables"), ("foreign", "without its text")] {
        let warnings = built(&format!("files/{name}")).report.warnings;
        assert!(warnings[0].message().contains(said), "{name}");
    }
    let tube = built("files/shape-outline-icon").report;
    assert!(warning(&tube, "shape-doubtful").help().unwrap().contains("use = \"silhouette\""));
}

#[test]
fn markdown_loses_nothing_and_prints_no_commands() {
    let text = |name: &str| {
        let built = built(&format!("files/{name}"));
        let pages = 1..=built.document(Role::Book).get_pages().len();
        pages.map(|page| built.text(Role::Book, page)).collect::<String>().replace(['\n', ' '], "")
    };
    assert!(text("link-suffix").contains("review(https://example.org/review)"));
    assert!(text("link-suffix").contains("books(https://example.org/books/)"));
    assert!(text("rules").contains("startattheend.") && text("rules").contains("More."));
    assert!(
        text("markdown-yaml").contains("ForGranWhotaught")
            && !text("markdown-yaml").contains("title")
    );
    assert!(
        refused("files/markdown-pandoc")[0]
            .message()
            .contains("line 1 of markdown-pandoc.md: a LaTeX")
    );
}

#[test]
fn a_qr_code_holds_its_address_in_ascii() {
    let picture = built("files/qr").render(Role::Book, 2, 2.0);
    let shade = |x, y| picture.shades[y * picture.width + x];
    let height = picture.shades.len() / picture.width;
    let mut image = rqrr::PreparedImage::prepare_from_greyscale(picture.width, height, shade);
    let address = image.detect_grids()[0].decode().unwrap().1;
    assert_eq!(address, "https://example.org/b%C3%BCcher/r%C3%A4tsel");
}

#[test]
fn a_barcode_has_the_proportions_of_the_standard() {
    const ZOOM: f64 = 4.0;
    let built = built("files/barcode");
    let labels = labels(built.document(Role::Cover), 1);
    let caption = labels.iter().find(|label| label.text.starts_with("ISBN")).unwrap();
    assert!(caption.size >= 9.0, "{}", caption.size);

    // The bars are the longest dark runs under the caption, and the guards are five modules longer.
    let page = built.render(Role::Cover, 1, ZOOM);
    let [x, y] = caption.centre().map(|side| (side * ZOOM) as usize);
    let longest_run = |x: usize| {
        let column: Vec<_> = (y..y + 310).map(|y| page.shades[y * page.width + x] < 128).collect();
        column.split(|is_dark| !is_dark).map(<[bool]>::len).max().unwrap()
    };
    let millimetres = (x + 20..x + 60).map(longest_run).max().unwrap() as f64 / ZOOM * 25.4 / 72.0;
    assert!((millimetres - 22.85).abs() < 0.15, "{millimetres}");
}

#[test]
fn a_thin_hardcover_has_no_text_on_its_spine() {
    let (spec, assets) = case("files/hardcover-spine");
    let titles = |count: &str| {
        let built = build_with(&spec.replace("count = 26", count), &assets);
        built
            .text(Role::Cover, 1)
            .replace(['\n', ' '], "")
            .to_lowercase()
            .matches("rainyday")
            .count()
    };
    assert_eq!(titles("count = 26") + 1, titles("count = 100"));
}
