//! A word in dashed strokes between writing lines, for a child to trace.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use crate::clipart::{path_of, rows};
use crate::draw::{Colour, Path, Shape, Stroke};
use crate::geometry::{Affine, Point, Rect, centre, scale_of};
use crate::style::{Canvas, THINNEST};

/// Letters stand on 0, and y runs down. Small ones are half as high as capitals.
const CAPITAL: f64 = 100.0;
const HIGHEST: f64 = -128.0;
const LOWEST: f64 = 48.0;
const SPACING: f64 = 22.0;
/// An accent is drawn for a small letter, and is lifted by this much over a capital.
const CAPITAL_LIFT: f64 = 46.0;
const PEN: f64 = 3.6;
const DASH: [f64; 2] = [4.0, 8.5];
const GUIDE_TINT: f64 = 0.55;
/// A short word is repeated up to this many times, with this much room between.
const MAX_COPIES: usize = 3;
const BETWEEN_COPIES: f64 = 70.0;

/// Each letter or accent, with its width.
static LETTERS: LazyLock<HashMap<char, (f64, Path)>> = LazyLock::new(|| {
    let read = |(code, rest): (&str, &str)| {
        let (width, strokes) = rest.split_once('|')?;
        Some((code.chars().next_back()?, (width.parse().ok()?, path_of(strokes))))
    };
    rows("letters").filter_map(read).collect()
});

/// Returns the strokes of a word and its width, unless it has a letter that we cannot write.
pub fn written(word: &str) -> Option<(Path, f64)> {
    let mut strokes = Path::default();
    let mut right = -SPACING;
    for letter in word.nfc() {
        let mut parts: Vec<_> = letter.nfd().collect();
        if let [base @ 'i', _, ..] = &mut parts[..] {
            *base = 'ı';
        }
        let (width, base) = LETTERS.get(&parts[0])?;
        let left = right + SPACING;
        strokes.append(base, Affine::translate((left, 0.0)));
        for accent in &parts[1..] {
            let (_, accent) = LETTERS.get(accent)?;
            let is_lifted = letter.is_uppercase() && accent.bounds().y0 < -CAPITAL / 2.0;
            let lift = if is_lifted { CAPITAL_LIFT } else { 0.0 };
            strokes.append(accent, Affine::translate((left + width / 2.0, -lift)));
        }
        right = left + width;
    }
    Some((strokes, right))
}

/// Draws the word in `frame`, which is on the page.
pub fn draw(canvas: &mut Canvas<'_>, word: &str, frame: Rect) {
    let tint = Colour::tint(GUIDE_TINT);
    let Some((strokes, width)) = written(word) else {
        // Other scripts are traced over grey type.
        canvas.text(word, canvas.body(0.7 * frame.height()).coloured(tint), frame);
        return;
    };
    let scale = (frame.height() / (LOWEST - HIGHEST)).min(frame.width() / (width + 2.0 * SPACING));
    let pitch = width + BETWEEN_COPIES;
    let copies = ((frame.width() / scale / pitch) as usize).clamp(1, MAX_COPIES);
    let row = Rect::new(0.0, HIGHEST, pitch * copies as f64 - BETWEEN_COPIES, LOWEST);
    let transform = centre(row, frame.center(), scale);

    let rule = |height: f64| {
        let y = (transform * Point::new(0.0, -height)).y;
        Shape::new(Path::line(&[Point::new(frame.x0, y), Point::new(frame.x1, y)]))
            .stroked(tint, THINNEST)
    };
    canvas.add(rule(CAPITAL));
    canvas.add(Shape { stroke: Some(Stroke::dotted(tint, THINNEST, 4.0)), ..rule(CAPITAL / 2.0) });
    canvas.add(rule(0.0));

    let pen = (PEN * scale_of(transform)).max(THINNEST);
    let dashed =
        Stroke { dash: Some(DASH.map(|part| part * pen / PEN)), ..Stroke::new(Colour::BLACK, pen) };
    let mut all = Path::default();
    for copy in 0..copies {
        all.append(&strokes, Affine::translate((pitch * copy as f64, 0.0)));
    }
    canvas.add(Shape { stroke: Some(dashed), ..Shape::new(all).placed(transform) });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::Shelf;
    use crate::clipart::ClipArt;
    use crate::locale::Locale;

    #[test]
    fn every_built_in_name_can_be_written_within_its_lines() {
        for language in Shelf::LANGUAGES.names() {
            for art in ClipArt::all() {
                let name = art.name(Locale { language, is_british: false });
                for word in [name.to_owned(), name.to_uppercase()] {
                    let (strokes, _) = written(&word).unwrap_or_else(|| panic!("{word}"));
                    let area = strokes.bounds();
                    assert!(area.y0 >= HIGHEST && area.y1 <= LOWEST, "{word}");
                }
            }
        }
        assert!(written("кот").is_none());
    }
}
