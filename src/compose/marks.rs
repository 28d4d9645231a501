//! Fits a maze into its room, and marks its ends without touching a wall.

use super::canvas::{Canvas, Type};
use crate::diagnostic::Diagnostic;
use crate::draw::{Path, Picture, Shape};
use crate::geometry::{
    Affine, Point, Rect, Segment, Size, Vec2, bounds, centre, corners, direction, is_within,
    outward, scale_of, sides, surrounds,
};
use crate::maze::{Figure, Look, Terminus};
use crate::text::{Align, Block};

/// How far marks stay from walls and from each other, in points.
const GAP: f64 = 2.0;

/// The largest placing in the middle of `room` that keeps all the maze's ink inside.
pub fn fit(figure: &Figure, room: Rect, look: &Look) -> Affine {
    let (middle, half) = (figure.bounds.center(), room.size() / 2.0);
    let most = |point: Point, pad: f64| {
        let reach = point - middle;
        ((half.width - pad) / reach.x.abs()).min((half.height - pad) / reach.y.abs()).max(1e-3)
    };
    let corner = figure.bounds.origin();
    let roughly = most(corner, 0.0);
    let (ends, pad) = figure.route_ends(roughly);
    let ends = ends.into_iter().filter(|_| look.route.is_some()).map(|end| most(end, pad));
    centre(
        figure.bounds,
        room.center(),
        ends.fold(most(corner, figure.half_wall(look, roughly)), f64::min),
    )
}

/// What stands at a maze's two ends.
pub struct Marks<'a> {
    /// Where the maze and its marks may stand, and where its walls may.
    pub stage: Rect,
    pub room: Rect,
    pub arrow: f64,
    pub label: Type<'a>,
    /// The pictures, and the side of the square that each gets.
    pub pictures: Option<(&'a [Picture; 2], f64)>,
}

/// One end's arrow, and the box of its picture and word.
struct Sign {
    arrow: Vec<Point>,
    tag: Rect,
}

impl Marks<'_> {
    /// Draws the maze with its marks, and returns what put it there.
    pub fn draw(&self, canvas: &mut Canvas<'_>, figure: &Figure, look: &Look) -> Affine {
        let side = self.pictures.map_or(0.0, |(_, side)| side + 2.0 * GAP);
        let word_room =
            Rect::new(0.0, 0.0, self.stage.width() / 2.0 - self.arrow - side, self.arrow + 0.5);
        let words =
            ["start", "finish"].map(|end| self.label.set(canvas.spec.words.get(end), word_room));
        // A shape's marks often fit beside it, which leaves it more of the stage.
        let spare = (self.stage.height() - self.room.height()) / 2.0;
        let roomier = [0.7, 0.35].map(|share| self.room.inflate(0.0, share * spare));
        let tighter = (0..20).map(|shrink| self.room.size() * (1.0 - 0.025 * f64::from(shrink)));
        let tighter = tighter.map(|size| Rect::from_center_size(self.room.center(), size));
        let rooms = roomier.into_iter().filter(|_| figure.is_shaped).chain(tighter);
        let placings = rooms.map(|room| fit(figure, room, look));
        // A somewhat smaller maze is better than a label far from its arrow.
        let near = placings.clone().take(10).map(|at| (at, side.max(self.arrow) + self.arrow));
        let mut placings = near.chain(placings.map(|at| (at, self.stage.height())));
        let found = words[0].as_ref().zip(words[1].as_ref()).and_then(|(start, finish)| {
            let tags = [start, finish]
                .map(|word| Size::new(word.width() + side, word.height().max(side - 2.0 * GAP)));

            placings.find_map(|(at, lift)| {
                Some((at, self.signs(figure, at, look, tags, lift)?, [start, finish]))
            })
        });
        let Some((at, signs, words)) = found else {
            let fault = Diagnostic::error(
                "no-room",
                "there is no room for a maze with its Start and Finish",
            );
            canvas.report(fault.advise(
                "use a larger page, smaller margins, fewer mazes to a page or shorter words",
            ));
            return Affine::IDENTITY;
        };
        canvas.extend(figure.paint(at, look));
        for (end, (sign, word)) in signs.into_iter().zip(words).enumerate() {
            let picture = self.pictures.map(|(pictures, _)| &pictures[end]);
            match sign {
                Some(sign) => self.draw_sign(canvas, &sign, word, picture),
                None => self.draw_hub(canvas, figure, at, look, word, picture),
            }
        }
        at
    }

    /// `None` if a sign finds no place; an end inside the maze needs none.
    fn signs(
        &self,
        figure: &Figure,
        at: Affine,
        look: &Look,
        tags: [Size; 2],
        most_lift: f64,
    ) -> Option<[Option<Sign>; 2]> {
        let scale = scale_of(at);
        let lines = figure.outer_wall.flattened(0.2 / scale);
        let walls = lines.iter().flat_map(|line| line.windows(2)).map(|pair| [pair[0], pair[1]]);
        let gates = [figure.start.gate, figure.finish.gate].into_iter().flatten();
        let outline: Vec<Segment> =
            walls.chain(gates).map(|wall| wall.map(|point| at * point)).collect();
        let clearance = figure.half_wall(look, scale) + GAP;
        let is_clear = |polygon: &[Point]| {
            let area = bounds(polygon.iter().copied());
            let near = |wall: &&Segment| {
                Rect::from_points(wall[0], wall[1]).overlaps(area.inflate(clearance, clearance))
            };
            let touches = |&wall: &Segment| {
                area.contains(wall[0]) && polygon.len() == 4
                    || sides(polygon).any(|side| is_within(side, wall, clearance))
            };
            self.stage.contains_rect(area)
                && !outline.iter().filter(near).any(touches)
                && !surrounds(outline.iter().copied(), area.center())
        };
        let length = (0.6 * figure.corridor * scale).clamp(0.8 * self.arrow, self.arrow);
        let sign = |end: &Terminus, tag: Size, down: f64| {
            let Some(gate) = end.gate else { return Some(None) };
            let (mouth, out) = (at * gate[0].midpoint(gate[1]), outward(gate));
            // Straight out if that fits; in a notch turned aside, smaller, and then further off.
            let turns = [0.0, 0.07, -0.07, 0.14, -0.14, 0.2, -0.2].map(direction);
            let ways = [1.0, 0.6]
                .into_iter()
                .flat_map(|size| turns.map(|turn| (size, out * turn.x + out.turn_90() * turn.y)));
            let slides = [0..8, 8..24, 24..120].into_iter().flat_map(|slides| {
                ways.clone()
                    .flat_map(move |way| slides.clone().map(move |slide| (way, f64::from(slide))))
            });
            let mut arrows = slides.map(|((size, way), slide)| {
                let near = mouth + way * (clearance + 0.1 + slide);
                let far = near + way * length * size;
                if down < 0.0 { arrow(far, near) } else { arrow(near, far) }
            });
            let arrow = arrows.find(|arrow| is_clear(arrow))?;
            let beside =
                bounds(arrow.iter().copied()).inflate((0.18 * self.arrow).max(1.5 * GAP), 0.0);
            // Beside the arrow, level with it or as little further out as the outline allows.
            let top = if down < 0.0 { beside.y1 - tag.height } else { beside.y0 };
            let top = if tag.height < beside.height() {
                beside.center().y - tag.height / 2.0
            } else {
                top
            };
            let within = |left: f64| left.min(self.stage.x1 - tag.width - 0.01).max(self.stage.x0);
            let mut lefts = [beside.x1, beside.x0 - tag.width].map(within);
            if mouth.x > self.stage.center().x {
                lefts.reverse();
            }
            let lifts = (0..most_lift as u32).map(|lift| top + down * f64::from(lift));
            let mut tags =
                lifts.flat_map(|top| lefts.map(|left| Rect::from_origin_size((left, top), tag)));
            Some(Some(Sign {
                tag: tags.find(|&tag| {
                    !tag.overlaps(beside.inflate(-0.01, 1.0)) && is_clear(&corners(tag))
                })?,
                arrow,
            }))
        };
        Some([sign(&figure.start, tags[0], -1.0)?, sign(&figure.finish, tags[1], 1.0)?])
    }

    fn draw_sign(
        &self,
        canvas: &mut Canvas<'_>,
        sign: &Sign,
        word: &Block,
        picture: Option<&Picture>,
    ) {
        canvas.add(Shape::new(Path::polygon(&sign.arrow)).filled(canvas.palette.accent));
        let (tag, is_right) = (sign.tag, sign.tag.x0 > sign.arrow[0].x);
        if let Some((picture, (_, side))) = picture.zip(self.pictures) {
            let left = if is_right { tag.x0 } else { tag.x1 - side };
            canvas.picture(picture, Rect { x0: left, x1: left + side, ..tag });
        }
        canvas.block(
            word,
            self.label.aligned(if is_right { Align::Right } else { Align::Left }),
            tag,
        );
    }

    /// The finish in the middle of a round maze. If its word does not fit, it goes below.
    fn draw_hub(
        &self,
        canvas: &mut Canvas<'_>,
        figure: &Figure,
        at: Affine,
        look: &Look,
        word: &Block,
        picture: Option<&Picture>,
    ) {
        let (scale, middle) = (scale_of(at), at * figure.finish.centre);
        let radius = figure.finish.room * scale - figure.half_wall(look, scale) - 1.0;
        let inside =
            Rect::new(-0.8 * radius, 0.03 * radius, 0.8 * radius, 0.6 * radius) + middle.to_vec2();
        let picture = picture.filter(|_| radius >= 7.0);
        let mark = |canvas: &mut Canvas<'_>, centre: Point, radius: f64| match picture {
            Some(picture) => canvas
                .picture(picture, Rect::from_center_size(centre, (1.4 * radius, 1.4 * radius))),
            None => canvas.add(
                Shape::new(Path::star(centre, 0.8 * radius, 5, 0.48)).filled(canvas.palette.accent),
            ),
        };
        if let Some(word) =
            self.label.set(canvas.spec.words.get("finish"), inside).filter(|_| picture.is_none())
        {
            mark(canvas, middle - Vec2::new(0.0, 0.45 * radius), 0.48 * radius);
            canvas.block(&word, self.label.dropped(0.0), inside);
            return;
        }
        mark(canvas, middle, radius.max(0.5));
        let (below, size) = (
            at.transform_rect_bbox(figure.bounds).y1 + figure.half_wall(look, scale) + GAP,
            self.arrow,
        );
        let left = self.stage.center().x - (word.width() + size + GAP) / 2.0;
        mark(canvas, Point::new(left + size / 2.0, below + size / 2.0), 0.6 * size);
        let frame = Rect::from_origin_size((left + size + GAP, below), (word.width(), size + 0.5));
        canvas.block(word, self.label, frame);
    }
}

fn arrow(tail: Point, tip: Point) -> Vec<Point> {
    let (along, neck) = (tip - tail, tail.lerp(tip, 0.45));
    let (shaft, head) = (along.turn_90() * 0.115, along.turn_90() * 0.34);
    vec![tip, neck + head, neck + shaft, tail + shaft, tail - shaft, neck - shaft, neck - head]
}
