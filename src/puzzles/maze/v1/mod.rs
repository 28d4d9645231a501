//! All that decides which maze comes out, and nothing else.
//!
//! A maze is a pure function of its settings, its page's size and its seed. Released specs must
//! keep their mazes, so no change here may alter one; `tests/frozen` holds that.

mod arrange;
mod bands;
pub(super) mod board;
mod bridges;
mod carve;
mod fitting;
pub(super) mod graph;
mod grid;
mod levels;
pub(super) mod lines;
pub(super) mod mesh;
mod params;
pub(super) mod paths;
mod reveal;
mod room;
mod schedule;
mod score;
pub(super) mod search;
mod settings;
mod signs;
mod sizes;
mod stage;
mod stencil;
mod trail;

pub use arrange::{Arrangement, Arranger, EndRoom, max_scale};
pub use board::{Board, Layout};
pub use carve::Algorithm;
pub use fitting::{FINEST_CORRIDOR, PENCIL_CORRIDOR};
pub use grid::Grid;
pub use levels::Misfit;
pub use lines::MazeDrawing;
pub use params::{Draft, DraftError, Leeway, Params, SizedDraft, Terms};
pub use room::{OUTER_WALL, PinnedRoom, corridor_in};
pub use schedule::{Aims, Schedule};
pub use score::Score;
pub use search::{Aim, Carving, Method};
pub use settings::{Cells, Settings, Sizing};
pub use signs::{GAP, Sign};
pub use sizes::min_corridor;
pub use stencil::Stencil;
pub use trail::{
    Asked, Exercise, Fork, Forks, Quiz, Rule, Token, Trail, sources, spelled_blocked_word,
};
