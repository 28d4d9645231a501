//! The wraparound cover, in the theme's colours even when the book is black and white.

mod back;
mod front;
mod spine;

use super::{Composed, PageContext};
use crate::draw::{Colour, Page, Path, Shape, Stroke};
use crate::geometry::Size;
use crate::plan::CoverLayout;
use crate::spec::Cover;

/// Sizes are given for a letter-sized front.
const LETTER_AREA: f64 = 612.0 * 792.0;

const TRIM_GUIDE: Colour = Colour([255, 0, 0]);
const FOLD_GUIDE: Colour = Colour([0, 60, 255]);
const SAFE_GUIDE: Colour = Colour([0, 200, 0]);

/// All that a cover is made from.
struct CoverContext<'a> {
    book: &'a PageContext<'a>,
    cover: &'a Cover,
    layout: &'a CoverLayout,
    unit: f64,
}

impl PageContext<'_> {
    pub fn cover(&self, cover: &Cover, layout: &CoverLayout) -> Composed {
        let theme = &self.spec.style.theme;
        let mut canvas = self.spec.canvas();
        canvas.palette = theme.colour;
        canvas.medium.black_text = false;
        canvas.blame = cover.at.clone();

        let unit = (layout.front.area() / LETTER_AREA).sqrt();
        let ground = Path::rect(layout.size.to_rect().inflate(2.0, 2.0));
        canvas.add(Shape::new(ground).filled(theme.cover.ground));
        let panel = Size::new(layout.front.width(), layout.size.height);
        self.spec.first_kind().draw_pattern(&mut canvas, layout.spine, panel, unit);

        let context = CoverContext { book: self, cover, layout, unit };
        let inset = (40.0 * unit).max(layout.safe + 4.0);
        context.front(&mut canvas, layout.front.inflate(-inset, -inset));
        context.back(&mut canvas, layout.back.inflate(-inset, -inset));
        context.spine(&mut canvas);

        let (items, faults) = canvas.finish();
        let page = Page { trim: layout.back.union(layout.front), ..Page::new(layout.size, items) };
        Composed { page, placements: Vec::new(), faults }
    }
}

/// The cover with its trim in red, its folds in blue and its safe areas in green.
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
