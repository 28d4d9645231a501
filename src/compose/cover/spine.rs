//! The spine's text, from top to bottom.

use super::context::CoverContext;
use crate::diagnostic::Diagnostic;
use crate::draw::{Item, Text};
use crate::geometry::{Affine, INCH, Rect};
use crate::style::{Canvas, MIN_TYPE};

const MAX_TYPE: f64 = 0.3 * INCH;

impl CoverContext<'_> {
    /// Draws the title and the volume, and the author if there is room.
    pub(super) fn spine(&self, canvas: &mut Canvas<'_>) {
        let Some(zone) = self.layout.spine_text else { return };
        let spec = self.book.spec;
        let volume = spec.series.volume.map(|volume| format!("  ·  {volume}")).unwrap_or_default();
        let title = &format!("{}{volume}", spec.shown_title());
        let with_author = spec.author.as_ref().map(|author| format!("{title}  ·  {author}"));
        let fitting = with_author.and_then(|text| self.turned(&text, zone));
        match fitting.or_else(|| self.turned(title, zone)) {
            Some(text) => canvas.add(Item::Text(text)),
            None => {
                let cause =
                    format!("the spine is left plain: the title does not fit it at {MIN_TYPE} pt");
                let warning = Diagnostic::warning("no-spine-text", cause);
                let is_thick_enough = self.turned("Ty", zone).is_some();
                let help = if is_thick_enough {
                    "add pages, or shorten the title"
                } else {
                    "add pages, for a wider spine"
                };
                canvas.report(warning.advise(help));
            }
        }
    }

    /// Sets text to run down the spine. Returns `None` if it would be too small.
    fn turned(&self, text: &str, zone: Rect) -> Option<Text> {
        let style = &self.book.spec.style;
        let line = self.face.line(&text.replace('\n', " "));
        let ink = line.ink?;
        let size = (zone.width() / ink.height()).min(0.85 * zone.height() / ink.width());
        let size = size.min(MAX_TYPE);
        let turn = Affine::new([0.0, size, -size, 0.0, zone.center().x, zone.center().y]);
        let transform = turn * Affine::translate(-ink.center().to_vec2());
        (size >= MIN_TYPE).then_some(Text { line, transform, colour: style.theme.cover.title })
    }
}
