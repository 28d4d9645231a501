//! All that decides which word search comes out, and nothing else. No change here may alter one.

mod deal;
mod direction;
mod draft;
mod fill;
mod frame;
mod hide;
mod make;
mod proportions;
mod scan;
mod schedule;
mod settings;
mod spots;

pub use deal::{Dealt, word_orders};
pub use direction::Direction;
pub use draft::{Draft, Placed};
pub use frame::{Frame, MAX_SIDE};
pub use make::{DraftError, REMAKES, Task};
pub use proportions::LARGE_PRINT_LETTER;
pub use schedule::{Params, Schedule};
pub use settings::{NAME, Settings, Size};
