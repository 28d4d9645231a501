//! Draws one maze. A puzzle and its solution both come from here, so they cannot disagree.

use crate::draw::{Colour, Item, Path, Shape, Stroke};
use crate::geometry::{Affine, Point, Rect, Vec2, corners, outward, scale_of};
use crate::puzzles::maze::v1::MazeDrawing;
use crate::puzzles::maze::v1::board::Crossing;
use crate::style::{Canvas, RouteStyle, THINNEST, Walls};

/// The width of a weave's walls, as a share of a corridor. They are thinner in a solution, where
/// heavy walls would crowd the route.
const WEAVE_WALL: f64 = 0.28;
const SOLVED_WEAVE_WALL: f64 = 0.2;
/// The width of a hollow wall, as a share of a corridor.
const HOLLOW_WALL: f64 = 0.24;
/// A hollow wall may be this many times as wide as the widest solid one.
const MAX_HOLLOW_FACTOR: f64 = 2.2;
/// Narrower corridors than this, in points, get solid walls in any theme.
const MIN_HOLLOW_CORRIDOR: f64 = 13.0;
/// The line on each side of a hollow wall takes this share of the wall's width.
const HOLLOW_LINE: f64 = 0.2;
/// A shape shows better when its outline is this much heavier than the walls inside.
const OUTLINE_FACTOR: f64 = 1.7;
/// The widest outline, as a share of a corridor.
const MAX_OUTLINE: f64 = 0.25;
/// The widest wall of a solution or a photocopy, in points.
const MAX_LIGHT_WALL: f64 = 3.0;
/// The widest wall of a solution, as a share of a corridor.
const MAX_SOLUTION_WEIGHT: f64 = 0.14;
/// The width of a route, as a share of a corridor.
const ROUTE: f64 = 0.27;
const WEAVE_ROUTE: f64 = 0.2;
/// The widest route, in points.
const MAX_ROUTE: f64 = 4.5;
/// A route's turns are rounded over this share of a corridor.
const TURN_REACH: f64 = 0.42;
/// In narrower corridors than this, in points, the pen's round corners look smooth enough.
const ROOMY_CORRIDOR: f64 = 9.0;
/// How dark a picture is shaded.
const SHADING: f64 = 0.8;

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub wall: Colour,
    /// The colour inside a hollow wall.
    pub core: Colour,
    /// The colour inside a weave's walls. A tint tells them from the rails of an upper passage.
    pub weave_core: Colour,
    /// A wall's width as a share of the corridor's.
    pub weight: f64,
    /// The widest that a wall may be, in points.
    pub max_wall: f64,
    pub is_hollow: bool,
    /// Only a solution has a route.
    pub route: Option<RouteLook>,
}

#[derive(Clone, Copy, Debug)]
pub struct RouteLook {
    colour: Colour,
    is_dashed: bool,
}

impl Look {
    /// Returns a look with solid walls of one colour.
    pub fn plain(wall: Colour, weight: f64, max_wall: f64) -> Self {
        Self { wall, core: wall, weave_core: wall, weight, max_wall, is_hollow: false, route: None }
    }

    pub fn of_puzzle(canvas: &Canvas<'_>) -> Self {
        let theme = &canvas.style.theme;
        let palette = &canvas.palette;
        let for_copier = canvas.medium.for_copier;
        let is_bare = palette.core == Colour::WHITE && !for_copier;
        let max_wall = theme.heaviest_wall();
        Self {
            wall: palette.wall,
            core: palette.core,
            weave_core: if is_bare { Colour::tint(0.25) } else { palette.core },
            weight: theme.wall_weight(),
            max_wall: if for_copier { max_wall.min(MAX_LIGHT_WALL) } else { max_wall },
            is_hollow: theme.walls == Walls::Hollow,
            route: None,
        }
    }

    pub fn of_solution(canvas: &Canvas<'_>) -> Self {
        let theme = &canvas.style.theme;
        let is_coloured = theme.solution == RouteStyle::Coloured;
        let colour = if is_coloured { canvas.palette.route } else { Colour::BLACK };
        let weight = theme.wall_weight().min(MAX_SOLUTION_WEIGHT);
        let max_wall = theme.heaviest_wall().min(MAX_LIGHT_WALL);
        Self::plain(canvas.palette.solved_wall, weight, max_wall)
            .with_route(colour, theme.solution == RouteStyle::Dashed)
    }

    pub fn with_route(self, colour: Colour, is_dashed: bool) -> Self {
        Self { route: Some(RouteLook { colour, is_dashed }), ..self }
    }
}

/// The widths of a maze's walls, in points.
struct Widths {
    inner: f64,
    outer: f64,
    /// The width of the line on each side of a hollow wall. A solid wall has none.
    line: Option<f64>,
}

impl Widths {
    /// Returns hollow walls, or solid ones if their core would be too thin to print.
    fn hollow(width: f64, max_line: f64) -> Self {
        let line = (width * HOLLOW_LINE).min(max_line).max(1.0);
        let has_core = width >= 2.0 * line + THINNEST;
        Self { inner: width, outer: width, line: has_core.then_some(line) }
    }
}

impl MazeDrawing {
    fn widths(&self, look: &Look, scale: f64) -> Widths {
        let corridor = self.corridor * scale;
        let solid = (corridor * look.weight).min(look.max_wall).max(THINNEST);
        if self.crossings.is_some() {
            let share = if look.route.is_some() { SOLVED_WEAVE_WALL } else { WEAVE_WALL };
            Widths::hollow((corridor * share).max(THINNEST), solid)
        } else if look.is_hollow && corridor >= MIN_HOLLOW_CORRIDOR {
            Widths::hollow((corridor * HOLLOW_WALL).min(MAX_HOLLOW_FACTOR * look.max_wall), solid)
        } else if self.is_shaped {
            let outer = (solid * OUTLINE_FACTOR).min(MAX_OUTLINE * corridor).max(solid);
            Widths { inner: solid, outer, line: None }
        } else {
            Widths { inner: solid, outer: solid, line: None }
        }
    }

    /// Returns how far the ink of a wall reaches from its centre line, in points.
    pub fn half_wall(&self, look: &Look, scale: f64) -> f64 {
        self.widths(look, scale).outer / 2.0
    }

    fn route_width(&self, scale: f64) -> f64 {
        let share = if self.crossings.is_some() { WEAVE_ROUTE } else { ROUTE };
        (self.corridor * scale * share).clamp(THINNEST, MAX_ROUTE)
    }

    pub fn route_ends(&self) -> [Point; 2] {
        let mut points = self.route.points();
        [points.next(), points.last()].map(Option::unwrap_or_default)
    }

    /// Returns how far the route's dot and arrowhead reach past its ends, in points.
    pub fn route_overhang(&self, scale: f64) -> f64 {
        1.7 * self.route_width(scale)
    }

    pub fn paint(&self, transform: Affine, look: &Look) -> Vec<Item> {
        let scale = scale_of(transform);
        let mut shapes = Vec::new();
        if let (Some(cells), Some(route)) = (&self.shading, look.route) {
            shapes.push(Shape::new(cells.clone()).filled(route.colour.on_white(SHADING)));
        }
        self.add_walls(&mut shapes, look, scale);
        if let (None, Some(route)) = (&self.shading, look.route) {
            shapes.extend(self.solution(scale, route));
        }
        shapes.retain(|shape| !shape.path.is_empty());
        shapes.into_iter().map(|shape| shape.placed(transform).into()).collect()
    }

    fn add_walls(&self, shapes: &mut Vec<Shape>, look: &Look, scale: f64) {
        let Widths { inner, outer, line } = self.widths(look, scale);
        let crossings = self.crossings.as_deref().unwrap_or_default();
        let mut add_layer = |colour: Colour, inner: f64, outer: f64| {
            shapes.push(Shape::new(self.inner_walls.clone()).stroked(colour, inner));
            shapes.push(Shape::new(self.outer_wall.clone()).stroked(colour, outer));
            if look.route.is_none() {
                shapes.push(Shape::new(posts(crossings, inner / scale)).filled(colour));
            }
        };
        add_layer(look.wall, inner, outer);
        // A hollow wall is a solid one with a narrower core painted over it.
        if let Some(line) = line {
            let core = if self.crossings.is_some() { look.weave_core } else { look.core };
            add_layer(core, inner - 2.0 * line, outer - 2.0 * line);
        }
        let rail = line.unwrap_or(THINNEST);
        shapes.push(Shape::new(rails(crossings, (inner - rail) / scale)).stroked(look.wall, rail));
    }

    /// Returns the route from gate to gate as a solver would draw it, for use in an example.
    pub fn pencil_line(&self, transform: Affine, colour: Colour) -> Shape {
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
        let width = 0.7 * self.route_width(scale_of(transform));
        Shape::new(path.eased(TURN_REACH * self.corridor))
            .stroked(colour, width.max(THINNEST))
            .placed(transform)
    }

    fn solution(&self, scale: f64, RouteLook { colour, is_dashed }: RouteLook) -> Vec<Shape> {
        let corridor = self.corridor * scale;
        let width = self.route_width(scale);
        let is_roomy = corridor >= ROOMY_CORRIDOR;
        let path = if is_roomy {
            self.route.eased(TURN_REACH * self.corridor).into()
        } else {
            self.route.clone()
        };
        // Dashes would hide where a weave's route dips under.
        let dash = (is_dashed && is_roomy && self.crossings.is_none())
            .then_some([1.1 * width, 1.9 * width]);
        let stroke = Stroke { dash, ..Stroke::new(colour, width) };
        let [first, last] = self.route_ends();
        let size = width / scale;
        vec![
            Shape { stroke: Some(stroke), ..Shape::new(path) },
            Shape::new(Path::circle(first, 0.95 * size)).filled(colour),
            Shape::new(self.route_tip(last, size)).filled(colour),
        ]
    }

    /// Returns an arrowhead for a route that leaves by a gate, or a star for one that ends inside.
    /// `size` is the route's width in cells.
    fn route_tip(&self, last: Point, size: f64) -> Path {
        match self.finish.gate.map(outward) {
            Some(out) => {
                let base = last - out * 0.4 * size;
                let side = out.turn_90() * 1.3 * size;
                Path::polygon(&[base + side, base + out * 2.0 * size, base - side])
            }
            None => Path::star(last, (3.0 * size).min(0.7 * self.finish.room), 5, 0.5),
        }
    }
}

/// Returns square posts, `width` wide, at the corners of each crossing.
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

/// Returns the sides of each upper passage. They continue the near edges of walls `width` wide.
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
