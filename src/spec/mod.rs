//! Reads TOML into a checked description of a book, and reports every fault with its location.

mod class;
mod cover;
mod insert;
mod instructions;
mod isbn;
mod key_types;
mod markdown;
mod matter;
mod model;
mod naming;
mod notes;
mod order;
mod page;
mod places;
mod print;
mod pupil_names;
mod readership;
mod reading;
mod root_keys;
mod roster;
pub mod schema;
mod section;
mod series;
mod solutions;
mod term;
mod worksheet;

use crate::assets::MEGABYTE;

pub use cover::{Cover, Headline, Layout};
pub use insert::{Insert, Place};
pub use isbn::Isbn;
pub use key_types::MAX_SEED;
pub use matter::Matter;
pub use model::{Spec, common_kind};
pub use naming::{Caption, Naming};
pub use order::{Hand, RunningOrder, Slot, chunks};
pub use page::{Margin, Margins, PageSetup};
pub use places::{MAX_PLACE_ITEMS, Reroll};
pub use print::PrintSetup;
pub use reading::{list_files, read};
pub use section::{MAX_PUZZLES, Section};
pub use series::Series;
pub use solutions::{SolutionPlace, Solutions};
pub use term::PrintOrder;
pub use worksheet::Worksheet;

pub const SPEC_BYTES: usize = MEGABYTE;
