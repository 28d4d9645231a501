//! What an answer is worth, so that 0.5 is never offered as the wrong answer where 1/2 is right.

use unicode_normalization::UnicodeNormalization;

const NUMBER_WORDS: &str = "zero one two three four five six seven eight nine ten eleven twelve \
    thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";
const FRACTION_WORDS: [(&str, f64); 4] =
    [("half", 0.5), ("one half", 0.5), ("quarter", 0.25), ("three quarters", 0.75)];
const ARTICLES: [&str; 3] = ["the ", "a ", "an "];
const CURRENCIES: [char; 4] = ['$', '£', '€', '¥'];
/// Each unit, with the unit that it is compared in and how many of those it is.
const UNITS: [(&str, &str, f64); 24] = [
    ("%", "", 0.01),
    ("percent", "", 0.01),
    ("p", "", 0.01),
    ("¢", "", 0.01),
    ("cents", "", 0.01),
    ("c", "", 0.01),
    ("pence", "", 0.01),
    ("pound", "", 1.0),
    ("pounds", "", 1.0),
    ("dollar", "", 1.0),
    ("dollars", "", 1.0),
    ("euros", "", 1.0),
    ("mm", "m", 0.001),
    ("cm", "m", 0.01),
    ("km", "m", 1000.0),
    ("kg", "g", 1000.0),
    ("ml", "l", 0.001),
    ("cl", "l", 0.01),
    ("minute", "min", 1.0),
    ("minutes", "min", 1.0),
    ("h", "min", 60.0),
    ("hour", "min", 60.0),
    ("hours", "min", 60.0),
    ("degrees", "°", 1.0),
];

/// An answer in every form that it may have been meant in.
pub struct Value(Vec<String>);

impl Value {
    pub fn of(answer: &str) -> Self {
        // Decomposing would join the whole and the fraction of "1½".
        let spaced: String = answer.chars().flat_map(apart_if_fraction).collect();
        let text =
            spaced.nfkc().collect::<String>().to_lowercase().replace('⁄', "/").replace('−', "-");
        let text = text.trim().trim_end_matches(['.', '!']);
        let text = ARTICLES.iter().find_map(|article| text.strip_prefix(article)).unwrap_or(text);
        let mut forms = vec![text.replace(' ', "")];
        forms.extend(amounts(text.rsplit('=').next().unwrap_or(text).trim()));
        Self(forms)
    }

    /// Two answers are equal if they share a form.
    pub fn forms(&self) -> &[String] {
        &self.0
    }

    pub fn equals(&self, other: &Self) -> bool {
        self.0.iter().any(|form| other.0.contains(form))
    }
}

fn apart_if_fraction(character: char) -> Vec<char> {
    if matches!(character, '¼'..='¾' | '⅐'..='⅞') {
        vec![' ', character]
    } else {
        vec![character]
    }
}

/// Writes the amounts that a text may stand for. "1,500" stands for two.
fn amounts(text: &str) -> Vec<String> {
    let written = |amount: f64, unit: &str| format!("{:.9e} {unit}", amount + 0.0);
    let counted = NUMBER_WORDS.split(' ').position(|word| word == text).map(|number| number as f64);
    let named = FRACTION_WORDS.iter().find(|(name, _)| *name == text).map(|(_, amount)| *amount);
    if let Some(amount) = counted.or(named) {
        return vec![written(amount, "")];
    }
    let text = text.replace(CURRENCIES, "");
    let is_of_number = |mark: char| mark.is_ascii_digit() || " .,/+-".contains(mark);
    let (number, unit) = text.split_at(text.find(|mark| !is_of_number(mark)).unwrap_or(text.len()));
    let (unit, factor) = match UNITS.iter().find(|(name, ..)| *name == unit) {
        Some(&(_, base, factor)) => (base, factor),
        None => (unit, 1.0),
    };
    let spellings = [number.replace(',', "."), without_thousands(number.trim())];
    spellings
        .iter()
        .filter_map(|number| parse(number.trim()))
        .map(|amount| written(amount * factor, unit))
        .collect()
}

fn without_thousands(number: &str) -> String {
    let whole = number.split('.').next().unwrap_or(number);
    let is_grouped =
        whole.split([',', ' ']).skip(1).all(|group| group.len() == 3 && !group.contains('/'));
    if is_grouped { number.replace([',', ' '], "") } else { String::new() }
}

/// Reads "0.5", "1/2" or "1 1/2".
fn parse(number: &str) -> Option<f64> {
    let Some((above, below)) = number.split_once('/') else { return number.parse().ok() };
    let (whole, above) = above.trim().rsplit_once(' ').unwrap_or(("0", above.trim()));
    let fraction = above.parse::<f64>().ok()? / below.trim().parse::<f64>().ok()?;
    let whole: f64 = whole.trim().parse().ok()?;
    Some(whole + fraction * whole.signum())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_are_equal_by_what_they_are_worth() {
        let kinds: [&[&str]; 9] = [
            &["1/2", "4/8", "0.5", "0,50", ".5", "50%", "½", "half", "50p", "50 pence", "£0.50"],
            &["1 1/2", "3/2", "1½", "1.5"],
            &["1,000", "1000", "1 000"],
            &["six", "6", "6.0", "x = 6", "Six."],
            &["-6", "−6"],
            &["50 cm", "0.5 m", "500mm"],
            &["03:30", "3:30"],
            &["The Pacific", "pacific"],
            &["<"],
        ];
        for (index, kind) in kinds.iter().enumerate() {
            for (other_index, other_kind) in kinds.iter().enumerate() {
                for (a, b) in kind.iter().flat_map(|a| other_kind.iter().map(move |b| (a, b))) {
                    assert_eq!(
                        Value::of(a).equals(&Value::of(b)),
                        index == other_index,
                        "{a}, {b}"
                    );
                }
            }
        }
        assert!(
            !Value::of("it's").equals(&Value::of("its")) && !Value::of("<").equals(&Value::of(">"))
        );
    }
}
