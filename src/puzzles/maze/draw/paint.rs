//! Draws one maze. A puzzle and its solution both come from here, so they cannot disagree.

use crate::draw::{Colour, Item, Path, Shape, Stroke};
use crate::geometry::{Affine, Point, Rect, Vec2, corners, outward, scale_of};
use crate::puzzles::maze::v1::MazeDrawing;
use crate::puzzles::maze::v1::board::Crossing;
use crate::style::{Canvas, RouteStyle, THINNEST, Walls};

/// A weave's walls as a share of its corridors, and those of a hollow maze.
const WEAVE_WALL: f64 = 0.28;
const HOLLOW_WALL: f64 = 0.24;
/// A shape shows better when its outline is this much heavier than the walls inside.
const OUTLINE: f64 = 1.7;
/// The heaviest wall of a solution or a photocopy, in points, and a solution's as a share.
const LIGHT_WALL: f64 = 3.0;
const LIGHT_WEIGHT: f64 = 0.14;
/// How dark a picture is shaded.
const SHADING: f64 = 0.8;

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub wall: Colour,
    /// What is inside a hollow wall.
    pub core: Colour,
    /// Inside a weave's walls, where a tint tells them from the rails of an upper passage.
    pub weave_core: Colour,
    /// A wall's width as a share of the corridor's, and the most it may be in points.
    pub weight: f64,
    pub heaviest: f64,
    pub hollow: bool,
    /// For a solution.
    pub route: Option<RouteLook>,
}

#[derive(Clone, Copy, Debug)]
pub struct RouteLook {
    colour: Colour,
    is_dashed: bool,
}

impl Look {
    /// Solid walls of one colour.
    pub fn plain(wall: Colour, weight: f64, heaviest: f64) -> Self {
        Self { wall, core: wall, weave_core: wall, weight, heaviest, hollow: false, route: None }
    }

    pub fn of_puzzle(canvas: &Canvas<'_>) -> Self {
        let theme = &canvas.style.theme;
        let palette = &canvas.palette;
        let for_copier = canvas.medium.for_copier;
        let is_bare = palette.core == Colour::WHITE && !for_copier;
        let heaviest = theme.heaviest_wall();
        Self {
            wall: palette.wall,
            core: palette.core,
            weave_core: if is_bare { Colour::tint(0.25) } else { palette.core },
            weight: theme.wall_weight(),
            heaviest: if for_copier { heaviest.min(LIGHT_WALL) } else { heaviest },
            hollow: theme.walls == Walls::Hollow,
            route: None,
        }
    }

    pub fn of_solution(canvas: &Canvas<'_>) -> Self {
        let theme = &canvas.style.theme;
        let is_coloured = theme.solution == RouteStyle::Coloured;
        let colour = if is_coloured { canvas.palette.route } else { Colour::BLACK };
        let weight = theme.wall_weight().min(LIGHT_WEIGHT);
        let heaviest = theme.heaviest_wall().min(LIGHT_WALL);
        Self::plain(canvas.palette.solved_wall, weight, heaviest)
            .with_route(colour, theme.solution == RouteStyle::Dashed)
    }

    pub fn with_route(self, colour: Colour, is_dashed: bool) -> Self {
        Self { route: Some(RouteLook { colour, is_dashed }), ..self }
    }
}

/// Widths in points.
struct Widths {
    inner: f64,
    outer: f64,
    /// The lines on the two sides of a hollow wall.
    line: Option<f64>,
}

impl MazeDrawing {
    fn widths(&self, look: &Look, scale: f64) -> Widths {
        let corridor = self.corridor * scale;
        let solid = (corridor * look.weight).min(look.heaviest).max(THINNEST);
        let casing = match self.crossings {
            // Thinner behind a route, which heavy walls would crowd.
            Some(_) => {
                (corridor * if look.route.is_some() { 0.2 } else { WEAVE_WALL }).max(THINNEST)
            }
            None if look.hollow && corridor >= 13.0 => {
                (corridor * HOLLOW_WALL).min(2.2 * look.heaviest)
            }
            None => {
                let outer = if self.is_shaped {
                    (solid * OUTLINE).min(0.25 * corridor).max(solid)
                } else {
                    solid
                };
                return Widths { inner: solid, outer, line: None };
            }
        };
        let line = (casing * 0.2).min(solid).max(1.0);
        Widths {
            inner: casing,
            outer: casing,
            line: Some(line).filter(|line| casing >= 2.0 * line + THINNEST),
        }
    }

    /// How far the ink of a wall reaches from its centre line, in points.
    pub fn half_wall(&self, look: &Look, scale: f64) -> f64 {
        self.widths(look, scale).outer / 2.0
    }

    fn route_width(&self, scale: f64) -> f64 {
        let share = if self.crossings.is_some() { 0.2 } else { 0.27 };
        (self.corridor * scale * share).clamp(THINNEST, 4.5)
    }

    pub fn route_ends(&self) -> [Point; 2] {
        let mut points = self.route.points();
        [points.next(), points.last()].map(Option::unwrap_or_default)
    }

    /// How far the route's dot and arrowhead reach past its ends, in points.
    pub fn route_overhang(&self, scale: f64) -> f64 {
        1.7 * self.route_width(scale)
    }

    pub fn paint(&self, at: Affine, look: &Look) -> Vec<Item> {
        let scale = scale_of(at);
        let widths = self.widths(look, scale);
        let mut shapes = Vec::new();
        if let Some((cells, route)) = self.shading.as_ref().zip(look.route) {
            shapes.push(Shape::new(cells.clone()).filled(route.colour.on_white(SHADING)));
        }
        let crossings = self.crossings.as_deref().unwrap_or_default();
        let core = if self.crossings.is_some() { look.weave_core } else { look.core };
        let layers = [Some((look.wall, 0.0)), widths.line.map(|line| (core, 2.0 * line))];
        for (colour, less) in layers.into_iter().flatten() {
            shapes.push(Shape::new(self.inner_walls.clone()).stroked(colour, widths.inner - less));
            shapes.push(Shape::new(self.outer_wall.clone()).stroked(colour, widths.outer - less));
            if look.route.is_none() {
                shapes.push(
                    Shape::new(posts(crossings, (widths.inner - less) / scale)).filled(colour),
                );
            }
        }
        let line = widths.line.unwrap_or(THINNEST);
        shapes.push(
            Shape::new(rails(crossings, (widths.inner - line) / scale)).stroked(look.wall, line),
        );
        if let Some(route) = look.route.filter(|_| self.shading.is_none()) {
            shapes.extend(self.solution(scale, route));
        }
        shapes.retain(|shape| !shape.path.is_empty());
        shapes.into_iter().map(|shape| shape.placed(at).into()).collect()
    }

    /// The route from gate to gate as a solver would draw it, for an example.
    pub fn pencil_line(&self, at: Affine, colour: Colour) -> Shape {
        let mut lines = self.route.flattened(1.0);
        let mut points = lines.iter_mut().flatten();
        for (point, gate) in [(points.next(), self.start.gate), (points.last(), self.finish.gate)] {
            if let (Some(point), Some([a, b])) = (point, gate) {
                *point = a.midpoint(b);
            }
        }
        let mut path = Path::default();
        for line in lines.iter() {
            path.add_line(line);
        }
        let width = 0.7 * self.route_width(scale_of(at));
        Shape::new(path.eased(0.42 * self.corridor)).stroked(colour, width.max(THINNEST)).placed(at)
    }

    fn solution(&self, scale: f64, RouteLook { colour, is_dashed }: RouteLook) -> Vec<Shape> {
        let corridor = self.corridor * scale;
        let width = self.route_width(scale);
        // In a fine maze the pen's own round corners are as smooth as the eye can tell.
        let is_roomy = corridor >= 9.0;
        let path = if is_roomy {
            self.route.eased(0.42 * self.corridor).into()
        } else {
            self.route.clone()
        };
        // Dashes would hide where a weave's route dips under.
        let dash = (is_dashed && is_roomy && self.crossings.is_none())
            .then_some([1.1 * width, 1.9 * width]);
        let mut shapes = vec![Shape {
            stroke: Some(Stroke { dash, ..Stroke::new(colour, width) }),
            ..Shape::new(path)
        }];
        let [first, last] = self.route_ends();
        let size = width / scale;
        shapes.push(Shape::new(Path::circle(first, 0.95 * size)).filled(colour));
        let tip = match self.finish.gate.map(outward) {
            Some(out) => {
                let base = last - out * 0.4 * size;
                let side = out.turn_90() * 1.3 * size;
                Path::polygon(&[base + side, base + out * 2.0 * size, base - side])
            }
            None => Path::star(last, (3.0 * size).min(0.7 * self.finish.room), 5, 0.5),
        };
        shapes.push(Shape::new(tip).filled(colour));
        shapes
    }
}

/// Square posts at the corners of each crossing, `width` wide.
fn posts(crossings: &[Crossing], width: f64) -> Path {
    let mut path = Path::default();
    for crossing in crossings {
        for corner in [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)] {
            let post = Rect::from_center_size(crossing.centre + Vec2::from(corner), (width, width));
            path.add_polygon(&corners(post));
        }
    }
    path
}

/// The sides of each upper passage, which carry on the near lines of walls `width` wide.
fn rails(crossings: &[Crossing], width: f64) -> Path {
    let mut path = Path::default();
    for &Crossing { centre, over } in crossings {
        for side in [-1.0, 1.0] {
            let middle = centre + over.turn_90() * side * (0.5 - width / 2.0);
            path.add_line(&[middle - over * 0.5, middle + over * 0.5]);
        }
    }
    path
}
