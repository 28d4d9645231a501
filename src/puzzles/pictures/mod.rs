//! What the kinds that are made of pictures share: their keys, and the book's deck of pictures.

mod draw;
mod memo;
mod read;
mod v1;

pub use draw::{Pen, cover_score, draw_lines};
pub use memo::Memo;
pub use read::{ONE_OR_MORE, Purpose, read_pool, unfit_drawing};
pub use v1::{Draw, PictureHands, PictureOrder, Pool, SectionOrders, Subject, Wanted, deal};
