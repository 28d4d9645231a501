//! Draws mazes: on their pages, as solutions, on covers and as ornaments.

pub mod cover;
mod drawing;
mod lattice;
mod marks;
pub mod ornament;
pub mod page;
mod paint;
pub mod quiz;
mod signs;
pub mod trail;
mod walls;

pub use drawing::{MazeDrawing, shading, walls};
pub use marks::EndRoom;
pub use paint::Look;

#[cfg(test)]
pub use walls::trace;
