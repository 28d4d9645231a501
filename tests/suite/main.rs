//! Tests of the library through its public face, in one program so that it links once.

mod difficulty;
mod docs;
mod errors;
mod frozen;
mod layers;
mod mangle;
mod pdf;
mod pixels;
mod printers;
mod solver;
mod support;
mod worksheets;
