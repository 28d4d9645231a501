//! Lines of lettered cells that break only between words.

/// Returns the line of each word and its distance from the left. A word that is wider than the line
/// has one to itself.
pub fn wrap_words(widths: &[f64], space: f64, line_width: f64) -> Vec<(usize, f64)> {
    let mut starts = Vec::with_capacity(widths.len());
    let (mut line, mut left) = (0, 0.0);
    for &width in widths {
        if left > 0.0 && left + width > line_width + 1e-9 {
            (line, left) = (line + 1, 0.0);
        }
        starts.push((line, left));
        left += width + space;
    }
    starts
}
