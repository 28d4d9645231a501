//! How a page is divided among its heading, its mazes and its foot.

use crate::geometry::{Rect, Size, cut_bottom, cut_top, tiles};
use crate::spec::{Header, Section, Spec};

/// No type is smaller, in points: the least that any printer here allows.
pub const LEAST_TYPE: f64 = 7.0;
/// Keeps the soft edge of rendered ink out of the margins.
const HAIR: f64 = 0.5;

/// Columns and rows.
pub fn arrangement(per_page: usize, page: Size) -> (usize, usize) {
    let (short, long) = match per_page {
        1 => (1, 1),
        2 => (1, 2),
        4 => (2, 2),
        6 => (2, 3),
        _ => (3, 3),
    };
    if page.width > page.height { (long, short) } else { (short, long) }
}

/// Sizes are given for a letter page, and scale with the room there is.
fn unit_for(room: Size, least: f64) -> f64 {
    (room.area().abs() / (540.0 * 700.0)).sqrt().clamp(least, 6.0)
}

pub struct Frames {
    /// All that is inside the margins.
    pub whole: Rect,
    /// A worksheet's heading and fields; empty in a book.
    pub head: Rect,
    pub body: Rect,
    pub foot: Rect,
    /// What lengths scale by, and what type scales by.
    pub unit: f64,
    pub type_unit: f64,
}

/// One puzzle's or solution's share of a page. A part that it lacks has no height.
pub struct Tile {
    pub header: Rect,
    pub prompt: Rect,
    /// The maze with the arrows and labels above and below it.
    pub stage: Rect,
    pub boxes: Rect,
    /// Where to find the solution, when that is not in the page's foot.
    pub note: Rect,
    pub type_unit: f64,
    pub arrow: f64,
    pub picture: f64,
    /// The height that arrows and labels need.
    band: f64,
}

/// A worksheet's fields, row by row: the first row holds two and later ones three.
pub fn field_rows(count: usize) -> Vec<std::ops::Range<usize>> {
    let starts = [0, 2, 5].into_iter().filter(|&start| start < count);
    match count {
        3 => Vec::from_iter(std::iter::once(0..3)),
        _ => {
            starts.map(|start| start..(start + if start == 0 { 2 } else { 3 }).min(count)).collect()
        }
    }
}

/// The columns and rows of circles that a tracker page can hold.
pub fn tracker_grid(frames: &Frames) -> (usize, usize) {
    let (room, pitch) = (frames.below_heading(), (44.0 * frames.unit).max(34.0));
    (((room.width() / pitch) as usize).max(1), ((room.height() / pitch) as usize).max(1))
}

impl Frames {
    pub fn new(spec: &Spec, live: Rect, for_solutions: bool) -> Self {
        let whole = live.inflate(-HAIR, -HAIR);
        let unit = unit_for(whole.size(), 0.55);
        let type_unit = unit * spec.style.theme.type_scale();
        let mut body = whole;
        let foot = cut_bottom(&mut body, 1.3 * (9.5 * type_unit).max(LEAST_TYPE));
        cut_bottom(&mut body, 7.0 * unit);
        let head = spec.worksheet.as_ref().map_or(0.0, |sheet| {
            let instructions = 18.0 * (sheet.instructions.chars().count().div_ceil(85) as f64);
            let more = 32.0 * field_rows(sheet.fields.len()).len() as f64 + instructions + 22.0;
            type_unit.max(0.62) * (34.0 + if for_solutions { 4.0 } else { more })
        });
        Self { whole, head: cut_top(&mut body, head), body, foot, unit, type_unit }
    }

    /// The room under the heading of a page that holds no maze.
    pub fn below_heading(&self) -> Rect {
        Rect { y0: self.body.y0 + 120.0 * self.unit, ..self.body }
    }

    /// The height of a row of the contents.
    pub fn row(&self) -> f64 {
        (34.0 * self.type_unit).max(20.0)
    }

    fn split(&self, per_page: usize) -> impl Iterator<Item = Rect> {
        let (columns, rows) = arrangement(per_page, self.whole.size());
        tiles(self.body, columns, rows, 18.0 * self.unit).into_iter()
    }

    /// `is_numbered` is false for a worksheet's only maze, which needs no header.
    pub fn puzzles(&self, spec: &Spec, section: &Section, is_numbered: bool) -> Vec<Tile> {
        let style = &spec.style;
        let has_prompt =
            !section.trails.is_empty() || style.pairs.iter().any(|pair| pair.prompt.is_some());
        let tile = |mut stage: Rect| {
            let unit = unit_for(stage.size(), 0.5);
            let type_unit = unit * style.theme.type_scale();
            let when = |has: bool, height: f64| if has { height } else { 0.0 };
            let tall = if style.theme.header == Header::Centred { 38.0 } else { 30.0 };
            let header =
                cut_top(&mut stage, when(is_numbered || style.stars, (tall * type_unit).max(15.0)));
            cut_top(&mut stage, 5.0 * unit);
            let prompt = cut_top(&mut stage, when(has_prompt, (22.0 * type_unit).max(19.0)));
            let has_note = section.per_page > 1 && spec.worksheet.is_none();
            let note =
                cut_bottom(&mut stage, when(has_note, 1.3 * (9.0 * type_unit).max(LEAST_TYPE)));
            let boxes =
                cut_bottom(&mut stage, when(!section.trails.is_empty(), (46.0 * unit).max(24.0)));
            let (arrow, picture) =
                ((16.0 * type_unit).max(10.0), when(!style.pairs.is_empty(), 54.0 * unit));
            Tile {
                header,
                prompt,
                stage,
                boxes,
                note,
                type_unit,
                arrow,
                picture,
                band: arrow.max(picture) + 4.0,
            }
        };
        self.split(section.per_page).map(tile).collect()
    }

    pub fn solutions(&self, spec: &Spec, per_page: usize) -> Vec<Tile> {
        let has_boxes = spec.sections.iter().any(|section| !section.trails.is_empty());
        let tile = |mut stage: Rect| {
            let type_unit = unit_for(stage.size(), 0.62) * spec.style.theme.type_scale();
            let header = cut_top(
                &mut stage,
                (22.0 * type_unit).max(if spec.worksheet.is_some() { 18.0 } else { 11.0 }),
            );
            let boxes =
                cut_bottom(&mut stage, if has_boxes { (30.0 * type_unit).max(20.0) } else { 0.0 });
            let none = Rect::ZERO;
            Tile {
                header,
                prompt: none,
                stage,
                boxes,
                note: none,
                type_unit,
                arrow: 0.0,
                picture: 0.0,
                band: 0.0,
            }
        };
        self.split(per_page).map(tile).collect()
    }
}

impl Tile {
    /// Where the maze's walls may stand.
    pub fn room(&self) -> Rect {
        self.stage.inflate(0.0, -self.band)
    }
}
