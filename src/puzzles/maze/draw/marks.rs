//! Fits a maze into its room, and marks its two ends.

use super::Look;
use crate::diagnostic::Diagnostic;
use crate::draw::{Path, Picture, Shape, Stroke};
use crate::geometry::{Affine, Point, Rect, Vec2, centre, scale_of};
use crate::puzzles::maze::v1::{Arrangement, Arranger, EndRoom, GAP, MazeDrawing, Sign, max_scale};
use crate::style::{Canvas, MIN_TYPE, Scale, TextStyle, Tile, Words};
use crate::text::{Align, Block};

/// A hub with a smaller radius, in points, gets a star instead of a picture.
const MIN_HUB_PICTURE: f64 = 7.0;
/// A picture may grow until it is as wide as this many corridors.
const PICTURE_CORRIDORS: f64 = 1.4;
const MAX_PICTURE_GROWTH: f64 = 1.75;
/// A corridor of this many points is wider than any age needs.
const ROOMY_CORRIDOR: f64 = 40.0;
/// The length of an arrow, the side of a picture and the type of a label, in points before scaling.
const ARROW: f64 = 16.0;
const PICTURE: f64 = 54.0;
pub const LABEL_TYPE: f64 = 12.0;
/// The shortest that scaling makes an arrow, in points.
pub const MIN_ARROW: f64 = 10.0;

/// Returns the transform that centres a maze in `room`, as large as keeps all its ink inside.
pub fn fit(drawing: &MazeDrawing, room: Rect, look: &Look) -> Affine {
    let corner = drawing.bounds.origin();
    let rough_scale = max_scale(drawing, room, corner, 0.0);
    let mut scale = max_scale(drawing, room, corner, drawing.half_wall(look, rough_scale));
    if look.route.is_some() {
        for end in drawing.route_ends() {
            scale = scale.min(max_scale(drawing, room, end, drawing.route_overhang(rough_scale)));
        }
    }
    centre(drawing.bounds, room.center(), scale)
}

pub fn arrow_length(scale: Scale) -> f64 {
    (ARROW * scale.text).max(MIN_ARROW).max(1.3 * scale.least)
}

/// Returns the size of the marks at a maze's ends in this tile.
pub fn ends_in(tile: &Tile) -> EndRoom {
    EndRoom {
        arrow: arrow_length(tile.scale),
        picture: if tile.has_pictures { PICTURE * tile.scale.length } else { 0.0 },
    }
}

/// What stands at a maze's two ends.
pub struct Marks<'a> {
    /// The area where the maze and its marks may stand.
    pub stage: Rect,
    /// The part of the stage where the walls may stand.
    pub room: Rect,
    pub ends: EndRoom,
    pub label: TextStyle<'a>,
    pub pictures: Option<&'a [Picture; 2]>,
    /// Whether a letter or a number stands in the middle of a round maze.
    pub is_hub_taken: bool,
}

impl<'a> Marks<'a> {
    pub fn in_tile(canvas: &Canvas<'a>, tile: &Tile, pictures: Option<&'a [Picture; 2]>) -> Self {
        let ends = ends_in(tile);
        let label = canvas.heading(tile.scale.size(LABEL_TYPE));
        Self {
            stage: tile.stage,
            room: ends.walls_within(tile.stage),
            ends,
            label,
            pictures,
            is_hub_taken: false,
        }
    }

    /// Where corridors are wide enough to spare the room, pictures grow with them.
    pub fn enlarge_pictures(&mut self, drawing: &MazeDrawing, look: &Look) {
        let corridor = |room: Rect| drawing.corridor * scale_of(fit(drawing, room, look));
        let picture =
            (PICTURE_CORRIDORS * corridor(self.room)).min(MAX_PICTURE_GROWTH * self.ends.picture);
        let larger = EndRoom { picture, ..self.ends };
        if picture > self.ends.picture
            && corridor(larger.walls_within(self.stage)) >= ROOMY_CORRIDOR
        {
            self.room = larger.walls_within(self.stage);
            self.ends = larger;
        }
    }

    /// Sets "Start" and "Finish" in type, and finds places for them and the maze.
    fn lay_out(
        &self,
        words: &Words,
        drawing: &MazeDrawing,
        look: &Look,
    ) -> Option<([Block; 2], Arrangement)> {
        let Self { stage, room, ends, .. } = *self;
        let label_room = ends.label_room(stage).to_rect();
        let smaller = TextStyle { min_size: MIN_TYPE, ..self.label };
        let [start, finish] =
            ["start", "finish"].map(|end| smaller.set(words.get(end), label_room));
        let labels = [start?, finish?];
        let half_wall = &|scale| drawing.half_wall(look, scale);
        let arrangement = Arranger { drawing, half_wall, stage, room, ends }.arrange(&labels)?;
        Some((labels, arrangement))
    }

    /// Draws the maze with its marks, and returns its transform.
    pub fn draw(&self, canvas: &mut Canvas<'_>, drawing: &MazeDrawing, look: &Look) -> Affine {
        let Some((labels, Arrangement { transform, signs })) =
            self.lay_out(canvas.words, drawing, look)
        else {
            return no_room(canvas);
        };

        canvas.extend(drawing.paint(transform, look));
        for (end, sign) in signs.iter().enumerate() {
            let picture = self.pictures.map(|pictures| &pictures[end]);
            match sign {
                Some(sign) => self.draw_sign(canvas, sign, &labels[end], picture),
                None => self.draw_hub(
                    canvas,
                    &Hub::new(drawing, transform, look),
                    &labels[end],
                    picture,
                ),
            }
        }
        transform
    }

    fn draw_sign(
        &self,
        canvas: &mut Canvas<'_>,
        sign: &Sign,
        word: &Block,
        picture: Option<&Picture>,
    ) {
        canvas.add(Shape::new(Path::polygon(&sign.arrow)).filled(canvas.palette.accent));
        // The picture stands next to the arrow, and the word beyond it.
        let tag = sign.tag;
        let is_right = tag.x0 > sign.arrow[0].x;
        if let Some(picture) = picture {
            let left = if is_right { tag.x0 } else { tag.x1 - self.ends.picture };
            canvas.picture(picture, Rect { x0: left, x1: left + self.ends.picture, ..tag });
        }
        let align = if is_right { Align::Right } else { Align::Left };
        canvas.block(word, self.label.aligned(align), tag);
    }

    /// Marks the finish in the middle of a round maze. If the word does not fit there, it goes
    /// below the maze.
    fn draw_hub(
        &self,
        canvas: &mut Canvas<'_>,
        hub: &Hub,
        word: &Block,
        picture: Option<&Picture>,
    ) {
        let Hub { middle, radius, foot } = *hub;
        let picture = if radius >= MIN_HUB_PICTURE { picture } else { None };
        let lower_half = Rect::new(-0.8 * radius, 0.03 * radius, 0.8 * radius, 0.6 * radius);
        let inside = lower_half + middle.to_vec2();
        if picture.is_none()
            && !self.is_hub_taken
            && let Some(word) = self.label.set(canvas.words.get("finish"), inside)
        {
            draw_goal(canvas, None, middle - Vec2::new(0.0, 0.45 * radius), 0.48 * radius);
            canvas.block(&word, self.label.dropped(0.0), inside);
            return;
        }

        let picture = if self.is_hub_taken { None } else { picture };
        if self.is_hub_taken {
            draw_ring(canvas, middle, radius);
        } else {
            draw_goal(canvas, picture, middle, radius.max(0.5));
        }
        // A legend below the maze repeats the goal, with the word beside it.
        let size = self.ends.arrow;
        let left = self.stage.center().x - (word.width() + size + GAP) / 2.0;
        let centre = Point::new(left + size / 2.0, foot + size / 2.0);
        if self.is_hub_taken {
            draw_ring(canvas, centre, 0.45 * size);
        } else {
            draw_goal(canvas, picture, centre, 0.6 * size);
        }
        let frame = Rect::from_origin_size((left + size + GAP, foot), (word.width(), size + 0.5));
        canvas.block(word, self.label, frame);
    }
}

/// The middle cell of a round maze, on the page.
#[derive(Clone, Copy)]
struct Hub {
    middle: Point,
    radius: f64,
    /// Where the room below the maze begins.
    foot: f64,
}

impl Hub {
    fn new(drawing: &MazeDrawing, transform: Affine, look: &Look) -> Self {
        let scale = scale_of(transform);
        let half_wall = drawing.half_wall(look, scale);
        Self {
            middle: transform * drawing.finish.centre,
            radius: drawing.finish.room * scale - half_wall - 1.0,
            foot: transform.transform_rect_bbox(drawing.bounds).y1 + half_wall + GAP,
        }
    }
}

/// Marks a finish that holds a letter with a ring of dots around it.
fn draw_ring(canvas: &mut Canvas<'_>, centre: Point, radius: f64) {
    const DOT: f64 = 1.4;
    let dots = Stroke::dotted(canvas.palette.accent, DOT, 2.2 * DOT);
    canvas.add(Shape {
        stroke: Some(dots),
        ..Shape::new(Path::circle(centre, (radius - DOT / 2.0).max(DOT)))
    });
}

/// Draws the finish picture, or a star if there is none.
fn draw_goal(canvas: &mut Canvas<'_>, picture: Option<&Picture>, centre: Point, radius: f64) {
    match picture {
        Some(picture) => {
            canvas.picture(picture, Rect::from_center_size(centre, (1.4 * radius, 1.4 * radius)));
        }
        None => {
            let star = Path::star(centre, 0.8 * radius, 5, 0.48);
            canvas.add(Shape::new(star).filled(canvas.palette.accent));
        }
    }
}

fn no_room(canvas: &mut Canvas<'_>) -> Affine {
    let cause = "there is no room for a maze with its Start and Finish";
    let help = "use a larger page, smaller margins, fewer mazes to a page or shorter words";
    canvas.report(Diagnostic::error("no-room", cause).advise(help));
    Affine::IDENTITY
}
