//! Builds a spec that names no files, and prints the seconds at which each puzzle was done.
//!
//! Run with `cargo run --example progress -- examples/first-book.toml`.

use std::time::Instant;

use puzzlebook::{Assets, Book, Options};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("name a spec")?;
    let book = Book::parse(&path, &std::fs::read_to_string(&path)?, &Assets::default())?;
    let start = Instant::now();
    book.build(&Options::default().progress(move |done, total| {
        println!("{:.4} s: {done} of {total}", start.elapsed().as_secs_f64());
    }))?;
    Ok(())
}
