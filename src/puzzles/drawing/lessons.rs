//! Sets lessons, each a diagram with a title and a text, on as many pages as they need.

use std::rc::Rc;

use super::figure::with_rim;
use crate::geometry::{Rect, Size, cut_top};
use crate::style::{Canvas, Scale, Style};
use crate::text::{Align, Block};

/// A diagram takes at most this share of its lesson's width.
const DIAGRAM_SHARE: f64 = 0.42;
const LONE_DIAGRAM_SHARE: f64 = 0.66;
/// The gap between lessons on a letter page, in points.
const GAP: f64 = 20.0;
const SHRINKS: [f64; 4] = [1.0, 0.9, 0.8, 0.72];
/// Text that would be narrower than this beside its diagram goes under it.
const MIN_TEXT_EMS: f64 = 12.0;

/// Draws something in the room that it is given.
pub type Sheet = Box<dyn Fn(&mut Canvas<'_>, Rect)>;

pub struct Lesson {
    pub title: String,
    pub text: String,
    /// The room for its diagram in cells, and the smallest cell that can be read, in points.
    pub cells: Size,
    pub min_cell: f64,
    pub draw: Sheet,
}

/// A lesson with the room that it takes.
struct Placed {
    lesson: Rc<Lesson>,
    /// This is empty if the page cannot hold its diagram.
    diagram: Size,
    /// Whether its text stands under its diagram, rather than beside it.
    is_stacked: bool,
    height: f64,
}

/// Returns what draws each page, in a room as large as this one. The type is a little smaller if that
/// saves a page.
pub fn lesson_pages(lessons: Vec<Lesson>, style: &Style, room: Rect, scale: Scale) -> Vec<Sheet> {
    let lessons: Vec<_> = lessons.into_iter().map(Rc::new).collect();
    let scales =
        SHRINKS.map(|by| Scale { length: by * scale.length, text: by * scale.text, ..scale });
    let layouts = scales.map(|scale| (paged(&lessons, style, room.size(), scale), scale));
    let Some((pages, scale)) = layouts.into_iter().min_by_key(|(pages, _)| pages.len()) else {
        return Vec::new();
    };
    let sheet = |page: Vec<Placed>| -> Sheet {
        Box::new(move |canvas, room| draw_page(canvas, &page, room, scale))
    };
    pages.into_iter().map(sheet).collect()
}

fn paged(lessons: &[Rc<Lesson>], style: &Style, room: Size, scale: Scale) -> Vec<Vec<Placed>> {
    let mut pages: Vec<Vec<Placed>> = Vec::new();
    let mut room_left = 0.0;
    for lesson in lessons {
        let placed = lesson.clone().placed(style, room, scale, lessons.len() == 1);
        if placed.height > room_left + 1e-6 {
            pages.push(Vec::new());
            room_left = room.height;
        }
        room_left -= placed.height + GAP * scale.length;
        let last = pages.len() - 1;
        pages[last].push(placed);
    }
    pages
}

fn draw_page(canvas: &mut Canvas<'_>, page: &[Placed], mut room: Rect, scale: Scale) {
    let gap = GAP * scale.length;
    for Placed { lesson, diagram, is_stacked, height } in page {
        let row = cut_top(&mut room, *height);
        cut_top(&mut room, gap);
        let mut text =
            if *is_stacked { row } else { Rect { x0: row.x0 + diagram.width + gap, ..row } };
        lesson.draw_title(canvas, &mut text, scale);
        // A title under its diagram would seem to belong to the next one.
        let corner = if *is_stacked {
            (
                row.center().x - diagram.width / 2.0,
                cut_top(&mut text, diagram.height + gap / 2.0).y0,
            )
        } else {
            (row.x0, row.y0)
        };
        if diagram.width > 0.0 {
            (lesson.draw)(canvas, Rect::from_origin_size(corner, *diagram));
        }
        let [_, size] = lesson_types(scale);
        canvas.text(&lesson.text, canvas.body(size).aligned(Align::Start).dropped(0.0), text);
    }
}

/// Returns the sizes of a lesson's title and of its text.
pub fn lesson_types(scale: Scale) -> [f64; 2] {
    [scale.size(17.0).max(10.0), scale.size(14.5).max(8.5)]
}

impl Lesson {
    fn title_height(&self, style: &Style, scale: Scale, width: f64) -> f64 {
        let [size, _] = lesson_types(scale);
        Block::height_of(&style.heading, &self.title, size, width) + 0.35 * size
    }

    fn placed(self: Rc<Self>, style: &Style, room: Size, scale: Scale, is_alone: bool) -> Placed {
        let gap = GAP * scale.length;
        let [_, size] = lesson_types(scale);
        let text_height = |width: f64| {
            self.title_height(style, scale, width)
                + Block::height_of(&style.body, &self.text, size, width)
        };
        let usual_width = if is_alone {
            LONE_DIAGRAM_SHARE * room.min_side()
        } else {
            ((room.height - 2.0 * gap) / 3.0).min(DIAGRAM_SHARE * room.width)
        };
        let cells = with_rim(self.cells);
        let mut diagram = cells * (usual_width / cells.width).max(1.02 * self.min_cell);
        let beside = room.width - diagram.width - gap;
        if !is_alone && beside >= MIN_TEXT_EMS * size {
            let height = diagram.height.max(text_height(beside));
            if height <= room.height {
                return Placed { height, lesson: self, diagram, is_stacked: false };
            }
        }
        let text_height = text_height(room.width) + gap / 2.0;
        if diagram.width > room.width || diagram.height + text_height > room.height {
            diagram = Size::ZERO;
        }
        let height = (diagram.height + text_height).min(room.height);
        Placed { height, lesson: self, diagram, is_stacked: true }
    }

    /// Takes the title's room off the top of `room`.
    fn draw_title(&self, canvas: &mut Canvas<'_>, room: &mut Rect, scale: Scale) {
        let [size, _] = lesson_types(scale);
        let height = self.title_height(canvas.style, scale, room.width());
        let heading = canvas.heading(size).aligned(Align::Start).dropped(0.0);
        canvas.text(&self.title, heading, cut_top(room, height));
    }
}
