//! Borders, dividers and the small mazes that decorate pages.

use super::canvas::Canvas;
use super::marks::fit;
use crate::draw::{Path, Shape};
use crate::geometry::{Point, Rect, corners, distance, sides};
use crate::maze::{Aim, Algorithm, Board, Grid, Layout, Maze, Method, Outline};
use crate::random::Key;
use crate::spec::{Border, Spec};

/// A maze for decoration, the same in every book.
pub fn maze(grid: Grid, shape: Option<&str>, across: u32, down: u32) -> Option<Maze> {
    let shape = shape.and_then(Outline::built_in).map(Into::into);
    let board = Board::new(&Layout { grid, across, down, shape, variant: 0 })?;
    let method = Method { algorithm: Algorithm::Auto, straightness: None, braid: 0.0 };
    Maze::new(&board, method, &Aim::default(), None, Key(7), &|_| false).ok()
}

/// The theme's own maze.
pub fn motif(spec: &Spec) -> Option<Maze> {
    let (grid, shape) = spec.style.theme.motif();
    // A theme with larger type has a simpler maze.
    let across = match (grid, shape) {
        (_, Some(_)) => 13,
        (Grid::Circle, None) => 19,
        (_, None) => (13.0 / spec.style.theme.type_scale()) as u32,
    };
    maze(grid, shape, across, grid.rows(across, 1.0))
}

impl Canvas<'_> {
    /// A maze without marks in the largest square of `frame`, perhaps with its route.
    pub fn vignette(&mut self, maze: &Maze, frame: Rect, solved: bool) {
        let side = frame.width().min(frame.height());
        let (palette, mut look) = (&self.palette, self.puzzle_look());
        look.route = solved.then_some((palette.route, false));
        if solved && palette.route == palette.wall && !look.hollow {
            look.wall = palette.solved_wall;
        }
        let at = fit(&maze.figure, Rect::from_center_size(frame.center(), (side, side)), &look);
        self.extend(maze.figure.paint(at, &look));
    }

    /// Draws the theme's border just inside `frame`, and returns the room within.
    pub fn border(&mut self, frame: Rect, unit: f64) -> Rect {
        let (colour, inset) =
            (self.palette.accent, |by: f64| frame.inflate(-by * unit, -by * unit));
        match self.spec.style.theme.border {
            Border::Line => self.outline(frame, 0.0, colour, 2.5 * unit),
            Border::Heavy => self.outline(frame, 14.0 * unit, colour, 9.0 * unit),
            Border::Double => {
                self.outline(frame, 0.0, colour, 1.6 * unit);
                self.outline(inset(6.0), 0.0, colour, 0.0);
            }
            Border::Dots => {
                let mut dots = Path::default();
                for [from, to] in sides(&corners(inset(7.0))) {
                    let count = 2 * (distance(from, to) / (44.0 * unit)).ceil() as u32;
                    for at in 0..count {
                        let centre = from.lerp(to, f64::from(at) / f64::from(count));
                        let dot = match at % 2 {
                            0 => Path::star(centre, 7.0 * unit, 5, 0.52),
                            _ => Path::circle(centre, 2.4 * unit),
                        };
                        dots.append(&dot, Default::default());
                    }
                }
                self.add(Shape::new(dots).filled(colour));
            }
        }
        inset(36.0)
    }

    /// A short line with a diamond in it.
    pub fn divider(&mut self, centre: Point, unit: f64) {
        let colour = self.palette.accent;
        for (from, to) in [(-62.0, -10.0), (10.0, 62.0)] {
            self.rule(centre.x + from * unit, centre.x + to * unit, centre.y, colour, unit);
        }
        self.add(Shape::new(Path::star(centre, 5.5 * unit, 4, 0.5)).filled(colour));
    }
}
