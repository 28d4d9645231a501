//! Tests of the library through its public face, in one program so that it links once.

mod cases;
mod crosswords;
mod decency;
mod difficulty;
mod docs;
mod errors;
mod frozen;
mod layers;
mod mangle;
mod page_text;
mod pdf;
mod pictures;
mod pixels;
mod printers;
mod public_face;
mod reference;
mod sections;
mod solver;
mod sudoku;
mod support;
mod word_files;
mod word_searches;
mod worksheets;
