//! Lengths and sizes as people type them.

use crate::geometry::{INCH, MM, Size};

const fn inches(width: f64, height: f64) -> Size {
    Size::new(width * INCH, height * INCH)
}

const fn millimetres(width: f64, height: f64) -> Size {
    Size::new(width * MM, height * MM)
}

pub const PAPERS: [(&str, Size); 14] = [
    ("letter", inches(8.5, 11.0)),
    ("half-letter", inches(5.5, 8.5)),
    ("legal", inches(8.5, 14.0)),
    ("tabloid", inches(11.0, 17.0)),
    ("square", inches(8.5, 8.5)),
    ("a0", millimetres(841.0, 1189.0)),
    ("a1", millimetres(594.0, 841.0)),
    ("a2", millimetres(420.0, 594.0)),
    ("a3", millimetres(297.0, 420.0)),
    ("a4", millimetres(210.0, 297.0)),
    ("a5", millimetres(148.0, 210.0)),
    ("a6", millimetres(105.0, 148.0)),
    ("b4", millimetres(250.0, 353.0)),
    ("b5", millimetres(176.0, 250.0)),
];

/// Splits "10x13", "10 × 13" or "10 by 13" into its two sides. Other text comes back in one piece.
pub fn sides(text: &str) -> (String, Option<String>) {
    let text = text.to_lowercase().replace("by", "x");
    match text.split_once(['x', '×', '*']) {
        Some((first, second)) => (first.trim().to_owned(), Some(second.trim().to_owned())),
        None => (text.trim().to_owned(), None),
    }
}

/// Reads a grid's columns and rows from "10x13", or from "10" for a square.
pub fn grid_size(text: &str) -> Option<[usize; 2]> {
    let (columns, rows) = sides(text);
    Some([columns.parse().ok()?, rows.as_ref().unwrap_or(&columns).parse().ok()?])
}

/// Parses a number and its unit, if it has one. The unit is given as its length in points.
fn quantity(text: &str) -> Option<(f64, Option<f64>)> {
    let text = text.trim().to_lowercase();
    let number_end =
        text.find(|c: char| !c.is_ascii_digit() && c != '.' && c != ',').unwrap_or(text.len());
    let unit = match text[number_end..].trim() {
        "" => None,
        "in" | "inch" | "inches" | "\"" | "″" => Some(INCH),
        "mm" => Some(MM),
        "cm" => Some(10.0 * MM),
        "pt" => Some(1.0),
        _ => return None,
    };
    // "1,000" may be one or a thousand; "0,375" and "1,5" cannot be mistaken.
    let number = &text[..number_end];
    if number.split_once(',').is_some_and(|(whole, part)| part.len() == 3 && whole != "0") {
        return None;
    }
    let number: f64 = number.replace(',', ".").parse().ok()?;
    number.is_finite().then_some((number, unit))
}

/// Parses a length, and returns it in points. Only zero needs no unit.
pub fn length(text: &str) -> Option<f64> {
    let (number, unit) = quantity(text)?;
    match unit {
        Some(unit) => Some(number * unit),
        None if number == 0.0 => Some(0.0),
        None => None,
    }
}

/// Parses a paper's name or its two sides. A width without a unit takes that of the height.
pub fn paper(text: &str) -> Option<Size> {
    let name = super::plain(text);
    let name = name.trim_start_matches("us-");
    if let Some((_, size)) = PAPERS.iter().find(|(known, _)| *known == name) {
        return Some(*size);
    }
    let (width, height) = sides(text);
    let (width, width_unit) = quantity(&width)?;
    let (height, height_unit) = quantity(&height?)?;
    let height_unit = height_unit?;
    Some(Size::new(width * width_unit.unwrap_or(height_unit), height * height_unit))
}

/// The age that stands for all adults.
pub const ADULT: u32 = 18;

/// Parses "6", "5-7", "5 to 7", "8+" or "adult" as a youngest and oldest age. Adults are 18 to 24.
pub fn ages(text: &str) -> Option<[u32; 2]> {
    let text = text.to_lowercase().replace("to", "-").replace(['–', '—'], "-").replace("years", "");
    let age = |part: &str| match part.trim() {
        "adult" | "adults" => Some([ADULT, ADULT + 6]),
        number => {
            let age: u32 = number.parse().ok()?;
            (2..=120).contains(&age).then_some([age; 2])
        }
    };
    let [youngest, oldest] = match (text.trim().strip_suffix('+'), text.split_once('-')) {
        (Some(from), _) => age(from).map(|[from, _]| [from, from + 4])?,
        (None, Some((from, to))) => [age(from)?[0], age(to)?[1]],
        (None, None) => age(&text)?,
    };
    (youngest <= oldest).then_some([youngest.min(ADULT), oldest.min(ADULT + 6)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_and_papers_are_read_as_typed() {
        for text in ["0.5in", " .5 IN", "0,5 inch", "12.7mm", "1,27 cm", "36pt", "0.5\""] {
            assert!((length(text).unwrap() - 36.0).abs() < 1e-9, "{text}");
        }
        for text in ["", "5", "-1in", "1,000pt", "1.2.3mm", "in", "1e3pt", "1px"] {
            assert_eq!(length(text), None, "{text}");
        }
        for text in ["Letter", "US Letter", "8.5x11in", "8,5 × 11 in", "8.5in by 792pt"] {
            assert_eq!(paper(text), Some(Size::new(612.0, 792.0)), "{text}");
        }
        assert_eq!(paper("6x9"), None);
    }

    #[test]
    fn ages_are_read_as_typed() {
        assert_eq!(["5-7", "5 – 7", "5 to 7 years"].map(ages), [Some([5, 7]); 3]);
        assert_eq!(
            ["6", "8+", "Adult", "12-99"].map(ages),
            [[6, 6], [8, 12], [18, 24], [12, 24]].map(Some)
        );
        assert_eq!(["7-5", "1", "young", ""].map(ages), [None; 4]);
    }
}
