//! How a book looks and speaks: its theme, fonts, pictures and wording, and the canvas that
//! puzzles and pages draw on.

mod book_style;
mod canvas;
mod frame;
mod header_sizes;
mod limits;
mod medium;
mod ornament;
mod pairs;
mod prose;
mod readers;
mod seasons;
mod stamps;
mod theme;
mod tile;
mod trim;
mod words;

pub use book_style::{FONT, KEYS, Style, read_font};
pub use canvas::{Canvas, TextStyle};
pub use frame::{FRAME, Frame};
pub use header_sizes::HeaderSizes;
pub use limits::{MIN_TYPE, THINNEST};
pub use medium::Medium;
pub use pairs::{PICTURES, Pair, shared_icon};
pub use prose::{Emphasis, Passage, Phrase, Row, Setter, height_of, paginate};
pub use readers::LARGE_TYPE;
pub use seasons::ArtSet;
pub use theme::{Border, CoverColours, Header, Palette, RouteStyle, Theme, Walls};
pub use tile::{Facing, ListLook, Scale, Strips, Tile};
pub use words::{Language, Words};
