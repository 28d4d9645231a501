//! Draws the small mazes that decorate pages and covers, and the example under the rules.

use std::collections::HashSet;

use super::Look;
use super::marks::{LABEL_TYPE, Marks, arrow_length, fit};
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
/// Rules that leave less room than this, in points, have no example.
const MIN_EXAMPLE_HEIGHT: f64 = 30.0;
/// How many cells across a motif is. A round one has more.
const MOTIF_CELLS: u32 = 13;
const ROUND_MOTIF_CELLS: u32 = 19;
/// The side of a cell of a cover's pattern, in the cover's units.
const PATTERN_CELL: f64 = 34.0;
/// The width of the pattern's walls, as a share of a cell.
const PATTERN_WEIGHT: f64 = 0.26;
/// The pattern has this many more cells than fit a panel, so that it runs off the edges.
const PATTERN_OVERRUN: u32 = 3;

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

/// Makes the maze that a theme uses as its motif.
pub fn motif(theme: &Theme) -> Option<Maze> {
    let named = Grid::ALL.into_iter().find(|(name, _)| name == theme.motif_grid.get_ref());
    let grid = named.map_or(Grid::Square, |(_, grid)| grid);
    let shape = theme.motif_shape();
    let across = match (grid, shape) {
        (_, Some(_)) => MOTIF_CELLS,
        (Grid::Circle, None) => ROUND_MOTIF_CELLS,
        // A theme with larger type has a simpler maze.
        (_, None) => (f64::from(MOTIF_CELLS) / theme.type_scale()) as u32,
    };
    ornament(grid, shape, across, grid.rows(across, 1.0))
}

/// Draws a maze without marks in the largest square of `frame`, perhaps with its route.
pub fn vignette(canvas: &mut Canvas<'_>, drawing: &MazeDrawing, frame: Rect, is_solved: bool) {
    let palette = canvas.palette;
    let mut look = Look::of_puzzle(canvas);
    if is_solved {
        look = look.with_route(palette.route, false);
        if palette.route == palette.wall && !look.is_hollow {
            look.wall = palette.solved_wall;
        }
    }
    let side = frame.size().min_side();
    let transform = fit(drawing, Rect::from_center_size(frame.center(), (side, side)), &look);
    canvas.extend(drawing.paint(transform, &look));
}

/// Draws a maze on each panel of a cover. It runs off the outer edges and stays clear of the folds.
pub fn pattern(canvas: &mut Canvas<'_>, spine: Rect, panel: Size, unit: f64) {
    let cell = PATTERN_CELL * unit;
    let cells = |length: f64| (length / cell) as u32 + PATTERN_OVERRUN;
    let Some(Maze { drawing, .. }) =
        ornament(Grid::Square, None, cells(panel.width), cells(panel.height))
    else {
        return;
    };
    let look = Look::plain(canvas.style.theme.cover.pattern, PATTERN_WEIGHT, cell);
    let reach = drawing.bounds.width() * cell / 2.0 + cell;
    for x in [spine.x0 - reach, spine.x1 + reach] {
        let transform = centre(drawing.bounds, Point::new(x, spine.center().y), cell);
        let inner_walls = drawing.paint(transform, &look).into_iter().take(1);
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
    let ends = EndRoom { arrow: arrow_length(scale), picture: 0.0 };
    let marks = Marks {
        stage,
        room: ends.walls_within(narrowed(stage, 0.75)),
        ends,
        label: canvas.heading(scale.size(LABEL_TYPE)),
        pictures: None,
        is_hub_taken: false,
    };
    if marks.room.height() < MIN_EXAMPLE_HEIGHT {
        return;
    }
    let transform = marks.draw(canvas, &example.drawing, &Look::of_puzzle(canvas));
    canvas.add(example.drawing.pencil_line(transform, canvas.palette.route));
}
