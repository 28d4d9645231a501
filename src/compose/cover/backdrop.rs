//! What lies under the words of a front. It may spill over the back, which is painted later.

use super::context::CoverContext;
use super::lettering::as_shapes;
use crate::draw::{Colour, Path, Shape};
use crate::geometry::{Affine, Point, Rect, Vec2, band, covering, direction, narrowed, squares};
use crate::spec::Layout;
use crate::style::Canvas;

const RAYS: u32 = 14;
/// The share of the front that a title without a headline takes above a puzzle from edge to edge.
const BANNER: f64 = 0.33;
/// How far a modern front's puzzle and a pencil lean, in turns.
const CARD_TILT: f64 = -0.025;
/// Words on that card keep this share of its side from the cover's edges, which allows for the tilt.
const TILTED_MARGIN: f64 = 0.12;
const PENCIL_TILT: f64 = 0.018;
const PENCIL_PAINT: Colour = Colour([255, 196, 40]);
const PENCIL_WOOD: Colour = Colour([240, 214, 170]);
const PENCIL_RUBBER: Colour = Colour([240, 130, 140]);

/// Returns the transform that turns about `centre`.
fn tilt(turns: f64, centre: Point) -> Affine {
    let Vec2 { x: cos, y: sin } = direction(turns);
    Affine::new([cos, sin, -sin, cos, centre.x, centre.y]) * Affine::translate(-centre.to_vec2())
}

fn enlarged(rect: Rect, by: f64) -> Rect {
    Rect::from_center_size(rect.center(), rect.size() * by)
}

impl<'a> CoverContext<'a> {
    /// `room` is the part of the front that holds its words.
    pub(super) fn backdrop(&self, canvas: &mut Canvas<'a>, room: Rect) {
        match self.cover.layout {
            Layout::Bold => self.sunburst(canvas),
            Layout::Full => self.edge_to_edge(canvas, room),
            Layout::Modern => self.leaning_card(canvas, room),
            Layout::Panel | Layout::Quiet | Layout::Clear => {}
        }
    }

    pub(super) fn banner_share(&self, room: Rect) -> f64 {
        self.title_share(room, BANNER - 0.01) + 0.01
    }

    fn sunburst(&self, canvas: &mut Canvas<'_>) {
        let front = self.layout.front;
        let centre = band(front, 0.62, 0.62).center();
        let reach = 2.0 * front.size().max_side();
        let mut rays = Path::default();
        for ray in 0..RAYS {
            let edge =
                |half: f64| centre + direction((f64::from(ray) + half) / f64::from(RAYS)) * reach;
            rays.add_polygon(&[centre, edge(0.25), edge(0.75)]);
        }
        let colours = canvas.style.theme.cover;
        let lighter = colours.ground.mixed(colours.title.ink(), 0.16);
        canvas.add(Shape::new(rays).filled(lighter));
    }

    /// Draws the user's picture, a puzzle so large that it runs off the edges, or one of each kind.
    fn edge_to_edge(&self, canvas: &mut Canvas<'a>, room: Rect) {
        let top = band(room, 0.0, self.banner_share(room)).y1;
        let sheet = Rect { y0: top, ..self.layout.front_with_bleed() };
        let jobs = self.shown_jobs();
        let mut large = canvas.blank();
        large.add(Shape::new(Path::rect(sheet.inflate(2.0, 2.0))).filled(Colour::WHITE));
        if let Some(picture) = &self.cover.picture {
            large.picture_exactly(picture, covering(picture.bounds, sheet));
        } else if let [job] = jobs[..] {
            let puzzle = &self.book.puzzles[job];
            let frame = if puzzle.may_run_off_cover() {
                covering(puzzle.bounds(false), enlarged(sheet, 1.1))
            } else {
                Rect { y0: top + 0.03 * room.height(), ..narrowed(band(room, 0.0, 0.86), 0.95) }
            };
            self.vignette(&mut large, job, frame);
        } else {
            let block = covering(Rect::new(0.0, 0.0, 1.0, 1.0), enlarged(sheet, 1.05));
            for (index, square) in squares(4, block, 14.0 * self.unit).into_iter().enumerate() {
                // With two kinds, the second row is the first reversed.
                let shift = if jobs.len() == 2 { index / 2 } else { 0 };
                self.vignette(&mut large, jobs[(index + shift) % jobs.len()], square);
            }
        }
        // Text becomes shapes, since a printer allows no text to be cut.
        canvas.extend(as_shapes(large.items()));
    }

    /// Draws the puzzles, or the user's picture, large and askew in the lower right corner.
    fn leaning_card(&self, canvas: &mut Canvas<'a>, room: Rect) {
        let top = band(room, 0.0, self.title_share(room, 0.36) + 0.185).y1;
        if self.cover.picture.is_some() {
            return self.showcase(canvas, Rect { y0: top, ..room });
        }
        let front = self.layout.front;
        let share = if self.has_stickers() { 0.7 } else { 0.84 };
        let side = (share * front.width()).min(1.35 * (front.y1 - top));
        let card = Rect::from_origin_size((front.x1 - 0.93 * side, top), (side, side));
        let accent = canvas.style.theme.cover.accent;
        let behind =
            Affine::translate((-0.05 * side, 0.06 * side)) * tilt(-CARD_TILT / 2.0, card.center());
        canvas.add(Shape::new(Path::rect(card)).placed(behind).filled(accent));
        let mut upright = canvas.blank();
        upright.add(Shape::new(Path::rect(card)).filled(Colour::WHITE));
        let jobs = self.shown_jobs();
        let mut stage = enlarged(card, 0.92);
        if !jobs.iter().all(|&job| self.book.puzzles[job].may_run_off_cover()) {
            stage = stage.intersect(front.inflate(-TILTED_MARGIN * side, -TILTED_MARGIN * side));
        }
        for (&job, square) in jobs.iter().zip(squares(jobs.len(), stage, 12.0 * self.unit)) {
            self.vignette(&mut upright, job, square);
        }
        let turn = tilt(CARD_TILT, card.center());
        canvas.extend(as_shapes(upright.items()).iter().map(|item| item.transformed(turn)));
    }

    /// Draws a pencil that stands on its point in `frame`.
    pub(super) fn pencil(&self, canvas: &mut Canvas<'_>, frame: Rect) {
        let width = (26.0 * self.unit).min(0.4 * frame.width());
        let whole =
            Rect::from_center_size(frame.center(), (width, frame.height().min(11.0 * width)));
        let shaft = Rect { y0: whole.y0 + width, y1: whole.y1 - 1.7 * width, ..whole };
        let tip = Point::new(whole.center().x, whole.y1);
        let cone = |share: f64| {
            Path::polygon(&[
                tip,
                tip.lerp(Point::new(shaft.x0, shaft.y1), share),
                tip.lerp(Point::new(shaft.x1, shaft.y1), share),
            ])
        };
        let parts = [
            (
                Path::rounded_rect(Rect { y1: shaft.y0 + width, ..whole }, 0.3 * width),
                PENCIL_RUBBER,
            ),
            (Path::rect(shaft), PENCIL_PAINT),
            (Path::rect(narrowed(shaft, 0.34)), PENCIL_PAINT),
            (cone(1.0), PENCIL_WOOD),
            (cone(0.35), Colour::BLACK),
        ];
        for (path, colour) in parts {
            let shape = Shape::new(path).placed(tilt(PENCIL_TILT, whole.center())).filled(colour);
            canvas.add(shape.stroked(Colour::BLACK, (1.6 * self.unit).max(1.0)));
        }
    }
}
