//! Tests that need the list of kinds, or the display lists of finished pages.

mod every_kind;
mod overlap;
mod pages;
