//! The small mazes that decorate pages and covers, and the one that shows the rules.

use std::collections::HashSet;

use super::Look;
use super::marks::{Marks, fit};
use crate::geometry::{Point, Rect, Size, centre, narrowed};
use crate::puzzles::maze::puzzle::Maze;
use crate::puzzles::maze::spec::NAME;
use crate::puzzles::maze::v1::{
    Aim, Algorithm, EndRoom, Grid, Layout, MazeDrawing, Method, Params, SizedDraft, Stencil, Terms,
};
use crate::random::Digest;
use crate::shape::Outline;
use crate::style::{Canvas, Scale, Theme};

/// Ornaments are the same in every book.
const SEED: Digest = Digest(7);

fn ornament(grid: Grid, shape: Option<&str>, across: u32, down: u32) -> Option<Maze> {
    let shape = shape.and_then(Outline::built_in).map(Stencil::new);
    let method = Method { algorithm: Algorithm::Auto, straightness: None, braid: 0.0 };
    let params = Params::plain(Layout { grid, across, down, shape, variant: 0 }, method);
    let terms = Terms {
        aim: &Aim::default(),
        seed: SEED,
        taken: &HashSet::new(),
        token_room: &|_, _, _| 0.0,
    };
    let SizedDraft { layout, board, draft } = params.draft(terms).ok()?;
    Maze::new(&params, &layout, &board, draft).ok()
}

/// The theme's own maze.
pub fn motif(theme: &Theme) -> Option<Maze> {
    let named = Grid::ALL.into_iter().find(|(name, _)| name == theme.motif_grid.get_ref());
    let grid = named.map_or(Grid::Square, |(_, grid)| grid);
    let shape = theme.motif_shape();
    let across = match (grid, shape) {
        (_, Some(_)) => 13,
        (Grid::Circle, None) => 19,
        // A theme with larger type has a simpler maze.
        (_, None) => (13.0 / theme.type_scale()) as u32,
    };
    ornament(grid, shape, across, grid.rows(across, 1.0))
}

/// A maze without marks in the largest square of `frame`, perhaps with its route.
pub fn vignette(canvas: &mut Canvas<'_>, drawing: &MazeDrawing, frame: Rect, is_solved: bool) {
    let palette = canvas.palette;
    let mut look = Look::of_puzzle(canvas);
    if is_solved {
        look = look.with_route(palette.route, false);
        if palette.route == palette.wall && !look.hollow {
            look.wall = palette.solved_wall;
        }
    }
    let side = frame.size().min_side();
    let at = fit(drawing, Rect::from_center_size(frame.center(), (side, side)), &look);
    canvas.extend(drawing.paint(at, &look));
}

/// A maze on each panel, off the outer edges and clear of the folds.
pub fn pattern(canvas: &mut Canvas<'_>, spine: Rect, panel: Size, unit: f64) {
    let cell = 34.0 * unit;
    let cells = |length: f64| (length / cell) as u32 + 3;
    let Some(Maze { drawing, .. }) =
        ornament(Grid::Square, None, cells(panel.width), cells(panel.height))
    else {
        return;
    };
    let look = Look::plain(canvas.style.theme.cover.pattern, 0.26, cell);
    let reach = drawing.bounds.width() * cell / 2.0 + cell;
    for x in [spine.x0 - reach, spine.x1 + reach] {
        let at = centre(drawing.bounds, Point::new(x, spine.center().y), cell);
        let inner_walls = drawing.paint(at, &look).into_iter().take(1);
        canvas.extend(inner_walls);
    }
}

pub fn rules(canvas: &mut Canvas<'_>, room: Rect, scale: Scale, has_weaves: bool) {
    let words = canvas.words;
    let mut paragraphs = vec![words.get("how_to_play_text")];
    if has_weaves {
        paragraphs.push(words.get("how_to_weave"));
    }
    let stage = canvas.rules(NAME, &paragraphs, room, scale);

    let grid = if has_weaves { Grid::Weave } else { Grid::Square };
    let Some(example) = ornament(grid, None, 7, 5) else { return };
    let ends = EndRoom { arrow: (16.0 * scale.text).max(10.0), picture: 0.0 };
    let marks = Marks {
        stage,
        room: ends.walls_within(narrowed(stage, 0.75)),
        ends,
        label: canvas.heading(12.0 * scale.text),
        pictures: None,
    };
    let at = marks.draw(canvas, &example.drawing, &Look::of_puzzle(canvas));
    canvas.add(example.drawing.pencil_line(at, canvas.palette.route));
}
