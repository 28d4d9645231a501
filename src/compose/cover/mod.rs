//! The wraparound cover, in the theme's colours even when the book is black and white.

mod art;
mod back;
mod backdrop;
mod barcode;
mod context;
mod front;
mod lettering;
mod showcase;
mod spine;

use super::{Composed, PageContext};
use crate::draw::{Colour, Page, Path, Shape, Stroke};
use crate::geometry::{Rect, Size};
use crate::plan::CoverLayout;
use crate::spec::{Cover, Layout};
use crate::style::{Canvas, MIN_TYPE};
use context::CoverContext;

pub use art::art_pixels;

/// The area of the letter-sized front that all sizes are given for, in square points.
const LETTER_AREA: f64 = 612.0 * 792.0;

const TRIM_GUIDE: Colour = Colour([255, 0, 0]);
const FOLD_GUIDE: Colour = Colour([0, 60, 255]);
const SAFE_GUIDE: Colour = Colour([0, 200, 0]);

impl PageContext<'_> {
    pub fn cover(&self, cover: &Cover, layout: &CoverLayout) -> Composed {
        let theme = &self.spec.style.theme;
        let mut canvas = self.spec.canvas();
        canvas.palette = theme.colour;
        canvas.medium.black_text = false;
        canvas.min_type = MIN_TYPE;
        canvas.blame = cover.location.clone();

        let unit = (layout.front.area() / LETTER_AREA).sqrt();
        let style = &self.spec.style;
        let display_font = match cover.layout {
            _ if style.has_own_font => None,
            Layout::Panel => None,
            Layout::Clear | Layout::Modern => Some("noto-sans-bold"),
            Layout::Bold | Layout::Full => Some("lilita"),
            Layout::Quiet => Some("garamond"),
        };
        let face = style.heading.led_by(display_font);
        CoverContext { book: self, cover, layout, unit, face }.draw(&mut canvas);

        let min_tint = canvas.medium.min_tint;
        let (mut items, faults) = canvas.finish();
        // Shades that are mixed from a pale ground may be too pale to print.
        for item in &mut items {
            item.restyle(&|shape| {
                shape.fill = shape.fill.map(|colour| colour.at_least(min_tint));
                if let Some(stroke) = &mut shape.stroke {
                    stroke.colour = stroke.colour.at_least(min_tint);
                }
            });
        }
        let page = Page { trim: layout.back.union(layout.front), ..Page::new(layout.size, items) };
        Composed { page, placements: Vec::new(), type_sizes: Vec::new(), faults }
    }
}

impl<'a> CoverContext<'a> {
    fn draw(&self, canvas: &mut Canvas<'a>) {
        let Self { cover, layout, unit, .. } = *self;
        let colour = canvas.style.theme.cover.ground;
        let ground = |rect: Rect| Shape::new(Path::rect(rect)).filled(colour);
        let sheet = layout.size.to_rect().inflate(2.0, 2.0);
        let [back, front] = layout.rooms((40.0 * unit).max(layout.safe + 4.0));

        canvas.add(ground(sheet));
        match (&cover.front, &cover.background) {
            (Some(art), _) => self.finished_art(canvas, art, layout.front_with_bleed()),
            (None, Some(art)) => self.background(canvas, art),
            (None, None) if cover.layout == Layout::Panel => {
                let panel = Size::new(layout.front.width(), layout.size.height);
                self.book.spec.first_kind().draw_pattern(canvas, layout.spine, panel, unit);
            }
            (None, None) => self.backdrop(canvas, front),
        }
        if [&cover.front, &cover.back, &cover.background].iter().any(|art| art.is_some())
            || cover.layout != Layout::Panel
        {
            canvas.add(ground(Rect { x1: layout.front.x0, ..sheet }));
        }
        if cover.front.is_none() {
            self.front(canvas, front);
        }
        match &cover.back {
            Some(art) => self.finished_art(canvas, art, layout.back_with_bleed()),
            None => self.back(canvas, back),
        }
        if layout.awaits_barcode || layout.draws_barcode {
            canvas.add(Shape::new(Path::rect(layout.barcode)).filled(Colour::WHITE));
        }
        if layout.draws_barcode
            && let Some(isbn) = &self.book.spec.isbn
        {
            barcode::draw(canvas, isbn, layout.barcode);
        }
        self.spine(canvas);
    }
}

/// Returns the cover with its trim in red, its folds in blue and its safe areas in green.
pub fn with_guides(cover: &Page, layout: &CoverLayout) -> Page {
    let zones = layout.zones();
    let mut guides: Vec<_> = zones.text.into_iter().map(|zone| (zone, SAFE_GUIDE)).collect();
    guides.extend([
        (zones.barcode, SAFE_GUIDE),
        (layout.spine, FOLD_GUIDE),
        (cover.trim, TRIM_GUIDE),
    ]);

    let mut proof = cover.clone();
    for (rect, colour) in guides {
        let line = Shape::new(Path::rect(rect)).stroked(Colour::WHITE, 1.0);
        let stroke = Some(Stroke { dash: Some([6.0, 4.0]), ..Stroke::new(colour, 1.0) });
        proof.items.extend([line.clone().into(), Shape { stroke, ..line }.into()]);
    }
    proof
}
