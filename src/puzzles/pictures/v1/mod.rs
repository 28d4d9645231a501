//! All that decides which pictures a puzzle gets. No change here may alter a released puzzle.

mod dealer;
mod pool;

pub use dealer::{Draw, PictureHands, PictureOrder, SectionOrders, Wanted, deal};
pub use pool::{Pool, Subject};
