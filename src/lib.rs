//! Maze books.
#![allow(dead_code, unused_imports)]
mod assets;
mod diagnostic;
mod draw;
mod geometry;
mod maze;
mod print;
mod random;
mod spec;
mod text;
