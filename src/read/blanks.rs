//! Text with blanks in braces, such as "A maze for {first_name}".

use std::fmt::Display;

use super::Field;
use crate::diagnostic::suggest;

/// The names of some blanks, each with its value.
pub type Blanks<'a> = &'a [(&'a str, &'a dyn Display)];

/// Returns the blanks that a roster fills in.
pub fn name_blanks(has_roster: bool) -> &'static [&'static str] {
    if has_roster { &["first_name", "name"] } else { &[] }
}

/// Returns the names that stand in braces in a phrase.
pub fn blanks(phrase: &str) -> impl Iterator<Item = &str> {
    phrase.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}

/// Fills the blanks in one pass, so that a value that holds braces stays as it is.
pub fn fill(phrase: &str, values: Blanks<'_>) -> String {
    let value_of = |blank: &str| {
        let entry = values.iter().find(|(name, _)| name.eq_ignore_ascii_case(blank));
        entry.map(|(_, value)| value)
    };
    let mut parts = phrase.split('{');
    let mut text = parts.next().unwrap_or("").to_owned();
    for part in parts {
        if let Some((blank, rest)) = part.split_once('}')
            && let Some(value) = value_of(blank)
        {
            text += &format!("{value}{rest}");
        } else {
            text += &format!("{{{part}");
        }
    }
    text
}

impl Field<'_> {
    /// Checks that all blanks in `text` are among `allowed`, and reports the first that is not.
    pub fn allows_blanks(&self, text: &str, allowed: &[&str]) -> bool {
        let is_unknown = |blank: &&str| !allowed.contains(&blank.to_lowercase().as_str());
        let Some(blank) = blanks(text).find(is_unknown) else { return true };
        let help = match allowed {
            _ if blank.to_lowercase().ends_with("name") && !allowed.contains(&"name") => {
                "names need a `roster` under [worksheet]".to_owned()
            }
            [] => "remove the braces".to_owned(),
            _ => suggest(blank, allowed),
        };
        self.fail("unknown-value", format!("nothing can be filled in for {{{blank}}} here"), help);
        false
    }
}
