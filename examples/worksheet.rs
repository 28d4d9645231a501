//! Builds a worksheet from a string and saves it.
//!
//! Run with `cargo run --example worksheet`.

use std::fs::File;

use puzzlebook::{Assets, Book, Options, Role};

const SPEC: &str = r#"
[worksheet]
heading = "Count by threes"

[[section]]
size = 9
trail = { count_by = 3 }
"#;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let book = Book::parse("worksheet.toml", SPEC, &Assets::default())?;
    let edition = book.build(&Options::default().seed(7))?;
    edition.write_pdf(Role::Book, File::create("worksheet.pdf")?)?;
    for puzzle in edition.report("worksheet.pdf").puzzles {
        println!(
            "maze {} is on page {}, and scores {}",
            puzzle.number, puzzle.puzzle.page, puzzle.difficulty
        );
    }
    Ok(())
}
