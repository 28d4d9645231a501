//! Breaks the user's inserts into rows and pages, and reports what cannot fit.

use std::ops::Range;

use super::{Frames, Sheet};
use crate::diagnostic::{Diagnostic, counted};
use crate::geometry::{Rect, Size, inches, narrowed};
use crate::spec::{Insert, Place, Spec};
use crate::style::{Passage, Row, Setter, THINNEST, paginate};

/// The type size on a letter page, and the smallest on any page, in points.
const READING_SIZE: f64 = 14.0;
const MIN_READING_SIZE: f64 = 11.0;
/// A line that is longer than this many ems is tiring to read.
const MAX_LINE_EMS: f64 = 34.0;
/// Cropping more than this share of a picture gives a warning.
const MAX_CROPPED: f64 = 0.05;
/// A QR code may take this share of the shorter side of the page's body.
const MAX_CODE_SHARE: f64 = 0.7;

#[derive(Debug)]
pub struct Flow {
    pub rows: Vec<Row>,
    pub pages: Vec<Range<usize>>,
}

fn type_size(frames: &Frames) -> f64 {
    frames.scale.size(READING_SIZE).max(MIN_READING_SIZE)
}

/// Returns the area that holds the rows on one page of an insert.
pub fn column(frames: &Frames, insert: &Insert, page: usize) -> Rect {
    let room =
        if page == 0 && insert.title.is_some() { frames.below_heading() } else { frames.body };
    let has_text = insert.passages.iter().any(|passage| !matches!(passage, Passage::Picture(..)));
    let share =
        if has_text { (MAX_LINE_EMS * type_size(frames) / room.width()).min(1.0) } else { 1.0 };
    narrowed(room, share)
}

pub fn flow(spec: &Spec, frames: &Frames, insert: &Insert) -> Flow {
    let room = column(frames, insert, 1).size();
    let canvas = &spec.canvas();
    let setter = Setter {
        canvas,
        face: &spec.style.letters,
        size: type_size(frames),
        room,
        is_centred: insert.is_centred,
    };
    let rows = setter.rows(&insert.passages);
    Flow { pages: paginate(&rows, column(frames, insert, 0).height(), room.height), rows }
}

pub fn check(spec: &Spec, sheet: &Sheet, puzzles: usize) -> Vec<Diagnostic> {
    let room = Frames::new(spec, sheet.live(0), false).body.size() - Size::new(THINNEST, THINNEST);
    let mut found = Vec::new();
    for insert in &spec.matter.inserts {
        if let Place::After(number) = insert.place
            && number > puzzles
        {
            let cause = format!(
                "there is no {} {number}: the book has {}",
                spec.noun(),
                counted(puzzles, spec.noun())
            );
            let fault = Diagnostic::error("bad-value", cause)
                .advise("choose a lower number, or place = \"back\"");
            found.push(fault.at(&insert.place_location));
        }
        let too_wide = insert.passages.iter().filter_map(|passage| check_width(passage, room));
        for fault in too_wide.chain(check_cropping(spec, sheet, insert)) {
            found.push(fault.at(&insert.width_location));
        }
    }
    found
}

fn check_width(passage: &Passage, room: Size) -> Option<Diagnostic> {
    let (width, max_width) = match passage {
        Passage::Picture(picture, Some(width), _) => {
            (*width, room.width.min(room.height * picture.bounds.width() / picture.bounds.height()))
        }
        Passage::Code(_, width) => (*width, MAX_CODE_SHARE * room.min_side()),
        _ => return None,
    };
    (width > max_width).then(|| {
        Diagnostic::error(
            "no-room",
            format!("a width of {} does not fit inside the margins", inches(width)),
        )
        .advise(format!("use less than {}", inches(max_width)))
    })
}

fn check_cropping(spec: &Spec, sheet: &Sheet, insert: &Insert) -> Option<Diagnostic> {
    if spec.print.booklet.is_some() {
        return None;
    }
    let picture = insert.whole_page.as_ref()?;
    let page = sheet.media();
    let ratio = page.width / page.height * picture.bounds.height() / picture.bounds.width();
    let cropped = 1.0 - ratio.min(1.0 / ratio);
    (cropped > MAX_CROPPED).then(|| {
        let cause =
            format!("to fill the page, {:.0}% of {} is cut off", 100.0 * cropped, picture.name);
        let help = format!(
            "make it {} x {}, or remove `width` to show all of it",
            inches(page.width),
            inches(page.height)
        );
        Diagnostic::warning("cropped", cause).advise(help)
    })
}
