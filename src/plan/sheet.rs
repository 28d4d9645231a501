//! Measures the trim, bleed and margins of a page, and the panels of a cover.

use std::cell::LazyCell;

use crate::geometry::{INCH, Point, Rect, Size, Vec2};
use crate::print::{CoverZones, Printer};
use crate::spec::{Cover, Margin, Margins, Spec};

/// This is safe on desktop printers, and no less than any service asks.
const DEFAULT_MARGIN: f64 = 0.5 * INCH;
const DEFAULT_BLEED_INCHES: f64 = 0.125;

/// Pages count from 0, and page 0 is a right-hand page.
#[derive(Debug)]
pub struct Sheet {
    pub trim: Size,
    pub margins: Margins<f64>,
    bleed: f64,
    bleed_at_binding: f64,
}

impl Sheet {
    pub fn new(spec: &Spec, pages: usize) -> Self {
        let printer = spec.print.printer();
        let given = &spec.page.margins;
        let min_margin = printer.map_or(0.0, |rules| rules.min_margin(spec.print.bleed));
        let outer = min_margin.max(DEFAULT_MARGIN);
        let gutter = printer.map_or(outer, |rules| rules.min_gutter(pages) + rules.comfort * INCH);
        let or_default =
            |given: &Option<Margin>, default| given.as_ref().map_or(default, |given| given.length);

        let bleed_inches = printer.map_or(DEFAULT_BLEED_INCHES, |rules| rules.bleed);
        let bleed = if spec.print.bleed { bleed_inches * INCH } else { 0.0 };
        let bleeds_at_binding = printer.is_some_and(|rules| rules.bleeds_at_binding);
        Self {
            trim: spec.page.size,
            margins: Margins {
                top: or_default(&given.top, outer),
                bottom: or_default(&given.bottom, outer),
                inside: or_default(&given.inside, gutter),
                outside: or_default(&given.outside, outer),
            },
            bleed,
            bleed_at_binding: if bleeds_at_binding { bleed } else { 0.0 },
        }
    }

    /// Returns the size of a page with its bleed.
    pub fn media(&self) -> Size {
        self.trim + Size::new(self.bleed + self.bleed_at_binding, 2.0 * self.bleed)
    }

    pub fn trim_box(&self, page: usize) -> Rect {
        let left = if page.is_multiple_of(2) { self.bleed_at_binding } else { self.bleed };
        Rect::from_origin_size((left, self.bleed), self.trim)
    }

    /// Returns all that is inside the margins.
    pub fn live(&self, page: usize) -> Rect {
        let trim = self.trim_box(page);
        let Margins { top, bottom, inside, outside } = self.margins;
        let (left, right) =
            if page.is_multiple_of(2) { (inside, outside) } else { (outside, inside) };
        Rect { x0: trim.x0 + left, y0: trim.y0 + top, x1: trim.x1 - right, y1: trim.y1 - bottom }
    }
}

/// A cover's back, spine and front, in one piece. Their rectangles leave out the bleed.
#[derive(Debug)]
pub struct CoverLayout {
    pub size: Size,
    pub back: Rect,
    pub spine: Rect,
    pub front: Rect,
    /// How far text stays inside a panel.
    pub safe: f64,
    hinge: f64,
    /// Where text may stand on the spine, if the book is thick enough for any.
    pub spine_text: Option<Rect>,
    pub barcode: Rect,
    /// Whether the ISBN is drawn there, since the printer adds no barcode.
    pub draws_barcode: bool,
    /// Whether it is left white, for a barcode that the printer adds.
    pub awaits_barcode: bool,
}

impl CoverLayout {
    pub fn new(spec: &Spec, cover: &Cover, pages: usize) -> Self {
        // A cover for printing at home takes KDP's figures for white paper.
        let fallback = LazyCell::new(|| {
            let kdp = Printer::named("kdp").expect("KDP is built in");
            let paper = kdp.paper("white", false).expect("KDP has white paper");
            (kdp, paper)
        });
        let (rules, paper) = spec.print.service.as_ref().unwrap_or_else(|| &fallback);
        let bleed = rules.cover.wrap.unwrap_or(rules.bleed) * INCH;
        let [wider, higher] = rules.cover.overhang;
        let spine_width = cover.spine.or(rules.spine(paper, pages)).unwrap_or(0.0);
        let back = Rect::from_origin_size(
            (bleed, bleed),
            spec.page.size + Size::new(wider, higher) * INCH,
        );
        let spine = Rect { x0: back.x1, x1: back.x1 + spine_width, ..back };
        let front = back.with_origin((spine.x1, bleed));
        let safe = rules.cover.safe * INCH;
        let [from_spine, from_foot] = rules.cover.barcode_inset;
        let corner = Point::new(back.x1 - from_spine * INCH, back.y1 - from_foot * INCH);
        let adds_barcode = spec.print.printer().is_some_and(|printer| printer.cover.adds_barcode);
        let [barcode_width, barcode_height] = rules.cover.barcode;
        Self {
            size: Size::new(front.x1 + bleed, front.y1 + bleed),
            back,
            spine,
            front,
            safe,
            hinge: rules.cover.hinge * INCH,
            draws_barcode: spec.isbn.is_some() && !adds_barcode,
            awaits_barcode: adds_barcode && cover.back.is_none(),
            spine_text: (pages >= rules.cover.spine_text_from)
                .then(|| spine.inflate(-rules.cover.fold * INCH, -safe)),
            barcode: Rect::from_points(
                corner,
                corner - Vec2::new(barcode_width, barcode_height) * INCH,
            ),
        }
    }

    pub fn front_with_bleed(&self) -> Rect {
        Rect { x0: self.front.x0, ..self.size.to_rect() }
    }

    pub fn back_with_bleed(&self) -> Rect {
        Rect { x1: self.back.x1, ..self.size.to_rect() }
    }

    /// Returns the back and the front, `inset` from their edges and clear of the hinges.
    pub fn rooms(&self, inset: f64) -> [Rect; 2] {
        let [back, front] = [self.back, self.front].map(|panel| panel.inflate(-inset, -inset));
        let hinge_inset = (self.hinge - self.safe).max(0.0);
        [Rect { x1: back.x1 - hinge_inset, ..back }, Rect { x0: front.x0 + hinge_inset, ..front }]
    }

    pub fn zones(&self) -> CoverZones {
        let panels = self.rooms(self.safe);
        CoverZones {
            text: panels.into_iter().chain(self.spine_text).collect(),
            barcode: self.barcode,
            keeps_barcode_clear: self.awaits_barcode,
        }
    }
}
