//! How large and how plain a reader needs the type to be.

use super::{MIN_TYPE, Style};
use crate::needs::Needs;
use crate::text::{Face, Typeface};

/// What `large_print = true` promises, and what a pupil who needs large print gets, in points.
pub const LARGE_TYPE: f64 = 18.0;
/// The font of a pupil with dyslexia. It was drawn for new readers, with no two letters alike.
const PLAIN_FONT: &str = "andika";
/// The smallest type for such a pupil, in points. The British Dyslexia Association advises 12 to 14.
const DYSLEXIA_TYPE: f64 = 12.0;

impl Style {
    pub fn is_large_print(&self) -> bool {
        self.min_type > DYSLEXIA_TYPE || self.promised_type.is_some()
    }

    /// Promises that nothing a solver reads is smaller than `size`.
    pub fn promise(&mut self, size: f64) {
        self.promised_type = Some(size);
        self.min_type = self.min_type.max(size);
    }

    /// Returns the size below which a puzzle's type is an error.
    pub fn hard_min_type(&self) -> f64 {
        self.promised_type.unwrap_or(MIN_TYPE)
    }

    pub fn for_pupil(&self, needs: Needs) -> Self {
        let mut style = Self { needs, ..self.clone() };
        if needs.has_large_print {
            style.min_type = style.min_type.max(LARGE_TYPE);
        }
        if needs.has_dyslexia {
            style.min_type = style.min_type.max(DYSLEXIA_TYPE);
            // A font that the spec names may be the one that this pupil knows.
            let font = self.choices.font.is_none().then_some(PLAIN_FONT);
            style.letters = self.letters.led_by(font);
            style.body = style.letters.spaced();
            style.heading = Face::new(Typeface::stand_ins(true)).before(&self.heading);
        }
        style
    }

    /// Returns the same look without large type, which a page in large type is compared with.
    pub fn in_usual_type(&self) -> Self {
        Self { min_type: MIN_TYPE, promised_type: None, type_scale: 1.0, ..self.clone() }
    }
}
