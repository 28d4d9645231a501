//! Draws mazes: on their pages, as solutions, on covers and as ornaments.

pub mod cover;
mod marks;
pub mod ornament;
pub mod page;
mod paint;
pub mod quiz;
pub mod trail;

pub use marks::ends_in;
pub use paint::Look;
