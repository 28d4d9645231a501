//! Proves that exactly one pairing is right, by trying each on the left with each on the right.

use super::v1::Columns;
use crate::puzzles::simple::VerifyError;

/// `fits` says whether a text on the right is a partner of one on the left.
pub fn verify(columns: &Columns, fits: impl Fn(&str, &str) -> bool) -> Result<(), VerifyError> {
    let Columns { left, right, pairs, .. } = columns;
    for (row, text) in left.iter().enumerate() {
        let partners = (0..right.len()).filter(|&place| fits(text, &right[place]));
        if !partners.eq([pairs[row]]) || pairs[..row].contains(&pairs[row]) {
            return Err(VerifyError("a row has not exactly one partner of its own"));
        }
        if pairs[row] == row {
            return Err(VerifyError("a pair stands side by side"));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Size;
    use crate::puzzles::questions::answers_sum;

    fn is_proven(left: [&str; 3], right: [&str; 3], pairs: [usize; 3]) -> bool {
        let [left, right] = [left, right].map(|texts| texts.map(str::to_owned).into());
        verify(
            &Columns {
                left,
                right,
                pairs: pairs.into(),
                rivals: Vec::new(),
                room: Size::ZERO,
                promised_type: None,
            },
            answers_sum,
        )
        .is_ok()
    }

    #[test]
    fn planted_faults_are_caught() {
        let left = ["1 + 1", "1 + 2", "1/4 + 1/4"];
        assert!(is_proven(left, ["1/2", "2", "3"], [1, 2, 0]));
        assert!(!is_proven(left, ["1/2", "2", "3"], [2, 1, 0]));
        assert!(!is_proven(left, ["2", "1/2", "3"], [0, 2, 1]));
        assert!(!is_proven(["1 + 1", "4 ÷ 2", "1 + 2"], ["3", "2", "2.0"], [1, 2, 0]));
    }
}
