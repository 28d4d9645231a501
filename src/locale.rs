//! A book's language, and for English whether it is American or British.

use crate::spec_format::SpecFormat;

/// The regions whose English is nearer to British than to American.
const BRITISH_REGIONS: [&str; 7] = ["gb", "uk", "ie", "au", "nz", "za", "in"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locale {
    pub language: &'static str,
    pub is_british: bool,
}

impl Locale {
    /// `region` is in lower case. Without one, English is British in format 1 and American after it.
    pub fn new(language: &'static str, region: Option<&str>, format: SpecFormat) -> Self {
        let is_british = match region {
            Some(region) => BRITISH_REGIONS.contains(&region),
            None => format == SpecFormat::FIRST,
        };
        Self { language, is_british: language == "en" && is_british }
    }

    /// Returns a line of built-in data without its `{US}` or `{GB}`, or `None` if it is for the other
    /// region.
    pub fn line(self, line: &str) -> Option<&str> {
        let [own, other] = if self.is_british { [" {GB}", " {US}"] } else { [" {US}", " {GB}"] };
        if line.ends_with(other) {
            return None;
        }
        Some(line.strip_suffix(own).unwrap_or(line))
    }
}
