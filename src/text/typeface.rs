//! One font made ready for shaping, and the fonts that are built in.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, LazyLock, Mutex, PoisonError, RwLock};

use harfrust::{Buffer, Direction, Feature, Script, ShapeOptions, ShapePlan, ShaperFont, Tag};

use crate::assets::{Assets, MEGABYTE, extension};
use crate::diagnostic::{Diagnostic, suggest};
use crate::draw::{Font, Glyph, Line, Run};
use crate::geometry::{Point, Rect};

const MAX_FONT_BYTES: usize = 64 * MEGABYTE;

/// The built-in fonts, in the order in which they stand in for a missing character.
const BUILT_IN: [(&str, &[u8]); 7] = [
    ("noto-sans", include_bytes!("../../fonts/NotoSans-Regular.ttf")),
    ("noto-sans-bold", include_bytes!("../../fonts/NotoSans-Bold.ttf")),
    ("andika", include_bytes!("../../fonts/Andika-Regular.ttf")),
    ("quicksand", include_bytes!("../../fonts/Quicksand-Bold.ttf")),
    ("garamond", include_bytes!("../../fonts/EBGaramond12-Regular.otf")),
    ("garamond-italic", include_bytes!("../../fonts/EBGaramond12-Italic.otf")),
    ("lilita", include_bytes!("../../fonts/LilitaOne-Regular.ttf")),
];

/// The index of `noto-sans-bold` in [`BUILT_IN`].
const BOLD: usize = 1;

/// Andika's contours overlap, which some printers' presses show as flaws. PDFs hold this merged
/// copy, which its licence says must have another name. Text shapes are cut from the original.
const PRIMER: &[u8] = include_bytes!("../../fonts/Primer-Regular.ttf");

static LOADED: LazyLock<[Arc<Typeface>; 7]> = LazyLock::new(|| {
    BUILT_IN
        .map(|(name, data)| Typeface::new(name, data.into()).expect("built-in fonts are tested"))
});

#[derive(Clone, Copy, PartialEq)]
struct PlanKey {
    script: Option<Script>,
    direction: Direction,
    manner: Manner,
}

/// Which of a font's features a face wants.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Manner {
    pub is_lining: bool,
    /// Letters that are spaced out must not be joined, as "ff" would be.
    pub is_spaced: bool,
}

pub struct Typeface {
    font: Arc<Font>,
    shaper: harfrust::Font,
    /// Plans are cached, since making one costs far more than shaping a heading with it.
    plans: Mutex<Vec<(PlanKey, Arc<ShapePlan>)>>,
    /// The cached bounds of each glyph's ink, in ems.
    inks: RwLock<HashMap<u16, Option<Rect>>>,
}

impl Typeface {
    pub fn font(&self) -> &Font {
        &self.font
    }

    fn new(file: &str, data: Cow<'static, [u8]>) -> Result<Arc<Self>, Diagnostic> {
        let mut font = Font::new(file, data)?;
        if file == "andika" {
            font.merged = Some(PRIMER);
            font.name = "Primer-Regular".to_owned();
        }
        let font = Arc::new(font);
        let bytes: Arc<dyn AsRef<[u8]> + Send + Sync> = font.clone();
        let shaper = harfrust::Font::new(bytes, 0).ok_or_else(|| {
            Diagnostic::error("bad-font", format!("the font {file} is damaged"))
                .advise("use another .ttf or .otf file")
        })?;
        Ok(Arc::new(Self { font, shaper, plans: Mutex::default(), inks: RwLock::default() }))
    }

    /// Returns the names of the built-in fonts.
    pub fn names() -> Vec<&'static str> {
        BUILT_IN.map(|(name, _)| name).into()
    }

    pub fn built_in(name: &str) -> Option<Arc<Self>> {
        let index = BUILT_IN.iter().position(|(known, _)| *known == name)?;
        Some(LOADED[index].clone())
    }

    pub(super) fn name(&self) -> &str {
        &self.font.name
    }

    /// Loads a font file if `name` has an extension, and otherwise finds a built-in font.
    pub fn load(name: &str, assets: &Assets) -> Result<Arc<Self>, Diagnostic> {
        if extension(name).is_some() {
            return Self::new(name, assets.read(name, MAX_FONT_BYTES)?.into());
        }
        let names = Self::names();
        let wanted = name.trim().to_lowercase().replace([' ', '_'], "-");
        Self::built_in(&wanted).ok_or_else(|| {
            Diagnostic::error("unknown-value", format!("there is no built-in font \"{name}\""))
                .advise(format!("{}, or a .ttf or .otf file", suggest(name, &names)))
        })
    }

    /// Returns the built-in fonts as fallbacks, with the bold one first if `bold`.
    pub fn stand_ins(bold: bool) -> impl Iterator<Item = Arc<Self>> {
        let first = if bold { Some(&LOADED[BOLD]) } else { None };
        first.into_iter().chain(&*LOADED).cloned()
    }

    pub(super) fn has(&self, letter: char) -> bool {
        ShaperFont::new(&self.shaper)
            .nominal_glyph(letter.into())
            .is_some_and(|id| id.to_u32() != 0)
    }

    /// Shapes part of the line's text and adds it at the line's right end.
    pub(super) fn extend(
        &self,
        line: &mut Line,
        part: Range<usize>,
        right_to_left: bool,
        manner: Manner,
    ) {
        let mut buffer = Buffer::new();
        buffer.push_str(&line.text[part.clone()]);
        let direction = if right_to_left { Direction::RightToLeft } else { Direction::LeftToRight };
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let plan = self.plan(PlanKey { script: buffer.script(), direction, manner });
        let options = ShapeOptions::new().plan(Some(&plan));
        let mut glyphs = Vec::new();
        if harfrust::shape(&ShaperFont::new(&self.shaper), &mut buffer, options).is_err() {
            // Glyph 0 marks a missing character, which preflight reports.
            let cluster = part.start as u32..part.end as u32;
            glyphs.push(Glyph { id: 0, position: Point::new(line.advance, 0.0), cluster });
            buffer.clear();
        }
        let mut starts: Vec<_> = buffer.glyph_infos().iter().map(|info| info.cluster).collect();
        starts.sort_unstable();
        let ems = |units: i32| f64::from(units) / self.font.units_per_em;
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            // A cluster ends where the next one in the text starts.
            let next = starts.get(starts.partition_point(|&start| start <= info.cluster));
            let end = next.map_or(part.end as u32, |next| part.start as u32 + next);
            let origin = Point::new(line.advance + ems(position.x_offset), -ems(position.y_offset));
            let id = info.glyph_id as u16;
            if let Some(ink) = self.ink(id).map(|ink| ink + origin.to_vec2()) {
                line.ink = Some(line.ink.map_or(ink, |all| all.union(ink)));
            }
            glyphs.push(Glyph {
                id,
                position: origin,
                cluster: part.start as u32 + info.cluster..end,
            });
            line.advance += ems(position.x_advance);
        }
        glyphs.shrink_to_fit();
        line.runs.push(Run { font: self.font.clone(), glyphs });
    }

    fn plan(&self, key: PlanKey) -> Arc<ShapePlan> {
        let mut plans = self.plans.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, plan)) = plans.iter().find(|(known, _)| *known == key) {
            return plan.clone();
        }
        let mut features = Vec::new();
        if key.manner.is_spaced {
            features.push(Feature::new(Tag::new(b"liga"), 0, ..));
        }
        if key.manner.is_lining {
            features.push(Feature::new(Tag::new(b"lnum"), 1, ..));
        }
        let plan =
            Arc::new(ShapePlan::new(&self.shaper, key.direction, key.script, None, &features));
        plans.push((key, plan.clone()));
        plan
    }

    fn ink(&self, glyph: u16) -> Option<Rect> {
        if let Some(ink) = self.inks.read().unwrap_or_else(PoisonError::into_inner).get(&glyph) {
            return *ink;
        }
        let outline = self.font.outline(glyph);
        let ink = (!outline.is_empty()).then(|| outline.bounds());
        self.inks.write().unwrap_or_else(PoisonError::into_inner).insert(glyph, ink);
        ink
    }
}
