//! The wraparound cover, in the theme's colours even when the book is black and white.

mod back;
mod barcode;
mod context;
mod front;
mod showcase;
mod spine;

use super::{Composed, PageContext};
use crate::diagnostic::{Diagnostic, Location};
use crate::draw::{Colour, Page, Path, Picture, Shape, Stroke};
use crate::geometry::{INCH, Rect, Size, covering, size_in_inches};
use crate::plan::CoverLayout;
use crate::spec::{Cover, Layout};
use crate::style::Canvas;
use context::CoverContext;

/// The area of the letter-sized front that all sizes are given for, in square points.
const LETTER_AREA: f64 = 612.0 * 792.0;
/// Finished art may differ by this share from its panel's proportions: enough for art that was
/// made with no bleed, or with bleed on all four sides.
const PROPORTION_SLACK: f64 = 0.025;
/// The least resolution of finished art, in dpi.
const ART_RESOLUTION: f64 = 300.0;

const TRIM_GUIDE: Colour = Colour([255, 0, 0]);
const FOLD_GUIDE: Colour = Colour([0, 60, 255]);
const SAFE_GUIDE: Colour = Colour([0, 200, 0]);

impl PageContext<'_> {
    pub fn cover(&self, cover: &Cover, layout: &CoverLayout) -> Composed {
        let theme = &self.spec.style.theme;
        let mut canvas = self.spec.canvas();
        canvas.palette = theme.colour;
        canvas.medium.black_text = false;
        canvas.blame = cover.location.clone();

        let unit = (layout.front.area() / LETTER_AREA).sqrt();
        let style = &self.spec.style;
        let display_font = match cover.layout {
            _ if style.has_own_font => None,
            Layout::Panel => None,
            Layout::Bold | Layout::Full => Some("lilita"),
            Layout::Quiet => Some("garamond"),
        };
        let face = style.heading.led_by(display_font);
        CoverContext { book: self, cover, layout, unit, face }.draw(&mut canvas);

        let (items, faults) = canvas.finish();
        let page = Page { trim: layout.back.union(layout.front), ..Page::new(layout.size, items) };
        Composed { page, placements: Vec::new(), faults }
    }
}

impl CoverContext<'_> {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let Self { cover, layout, unit, .. } = *self;
        let colour = canvas.style.theme.cover.ground;
        let ground = |rect: Rect| Shape::new(Path::rect(rect)).filled(colour);
        let sheet = layout.size.to_rect().inflate(2.0, 2.0);
        let [back, front] = layout.rooms((40.0 * unit).max(layout.safe + 4.0));

        canvas.add(ground(sheet));
        match &cover.front {
            Some(art) => finished_art(canvas, art, layout.front_with_bleed()),
            None if cover.layout == Layout::Panel => {
                let panel = Size::new(layout.front.width(), layout.size.height);
                self.book.spec.first_kind().draw_pattern(canvas, layout.spine, panel, unit);
            }
            None => self.backdrop(canvas),
        }
        if cover.front.is_some() || cover.back.is_some() || cover.layout != Layout::Panel {
            canvas.add(ground(Rect { x1: layout.front.x0, ..sheet }));
        }
        if cover.front.is_none() {
            self.front(canvas, front);
        }
        match &cover.back {
            Some(art) => finished_art(canvas, art, layout.back_with_bleed()),
            None => self.back(canvas, back),
        }
        if cover.back.is_none() || layout.draws_barcode {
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

/// Returns how many pixels finished art needs for a panel with its bleed.
pub fn art_pixels(panel: Rect) -> Size {
    (panel.size() * (ART_RESOLUTION / INCH) - Size::new(1e-6, 1e-6)).ceil()
}

/// Fills a panel and its bleed with the user's art, or reports why the art will not do. Any excess
/// hangs over the outer edges, and not over the spine.
fn finished_art(canvas: &mut Canvas<'_>, (picture, location): &(Picture, Location), panel: Rect) {
    let frame = covering(picture.bounds, panel);
    let pixels = picture.photo().map(|photo| photo.size());
    let is_coarse =
        |[across, _]: [usize; 2]| (across as f64 * INCH / frame.width()).round() < ART_RESOLUTION;
    let (code, problem) = if frame.area() > (1.0 + PROPORTION_SLACK) * panel.area() {
        ("proportions", "has other proportions than")
    } else if pixels.is_some_and(is_coarse) {
        ("low-resolution", "has too few pixels for")
    } else {
        let left = if panel.x0 > 0.0 { panel.x0 } else { panel.x1 - frame.width() };
        return canvas.picture_exactly(picture, frame.with_origin((left, frame.y0)));
    };
    let needed = art_pixels(panel);
    let actual =
        pixels.map(|[width, height]| format!("; this has {width} x {height}")).unwrap_or_default();
    let cause = format!(
        "{} {problem} this side of the cover, which is {} with its bleed",
        picture.name,
        size_in_inches(panel.size())
    );
    let help = format!("make it {} x {} pixels{actual}", needed.width, needed.height);
    canvas.blaming(location, |canvas| canvas.report(Diagnostic::error(code, cause).advise(help)));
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
