//! All that decides which word search comes out, and nothing else. No change here may alter one.

mod direction;
mod fill;
mod frame;
mod hide;
mod make;
mod scan;
mod schedule;

pub use direction::Direction;
pub use frame::{Frame, MAX_SIDE};
pub use make::{Draft, DraftError, Placed, Task};
pub use schedule::{Hand, Params, Schedule, Settings, Size};
