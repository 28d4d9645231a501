//! Divides a puzzle's area among its headings, its stage and what stands under it.

use std::collections::{BTreeSet, HashSet};

use super::frames::{Frames, LINE_HEIGHT, MIN_PUZZLE_SCALE, height_if, length_scale, tile_scale};
use crate::geometry::{Rect, Vec2, cut_bottom, cut_top};
use crate::puzzles::{Level, PuzzleId};
use crate::spec::{Caption, Naming, Section, Spec};
use crate::style::{Facing, Header, HeaderSizes, Scale, Strips, Style, Tile};
use crate::text::Block;

/// Only this many of a section's longest notes are measured.
const MEASURED_NOTES: usize = 5;
/// The gap under a header on a letter page, in points.
const HEADER_GAP: f64 = 5.0;
/// The height of a card's line for a name, in ems.
const NAME_LINES: f64 = 3.0;
/// Text under a puzzle takes at most this share of its tile, and shrinks beyond that.
const MAX_NOTE_SHARE: f64 = 0.4;

/// Cuts the first tile of one section, for the readers of one style.
#[derive(Clone)]
pub struct TileCutter<'a> {
    spec: &'a Spec,
    pub style: &'a Style,
    pub section: &'a Section,
    live: Rect,
    is_numbered: bool,
    pub strips: Strips,
    /// The captions of the puzzles that have titles, each with the book's highest number.
    captions: Vec<Caption>,
    longest_notes: Vec<&'a str>,
    /// Whether the note goes with the list, when that has a page of its own.
    is_note_facing: bool,
}

impl<'a> TileCutter<'a> {
    /// `count` is the number of puzzles in each set, and `live` is the area inside the margins.
    pub fn new(
        spec: &'a Spec,
        style: &'a Style,
        section: &'a Section,
        ids: &[PuzzleId],
        count: usize,
        live: Rect,
    ) -> Self {
        let mut titles = HashSet::new();
        let mut captions = Vec::new();
        let mut notes = BTreeSet::new();
        for id in ids {
            let pupil = spec.pupil(id.set);
            let naming =
                Naming { place: id.place, number: count, pupil, level: Some(Level::Beginner) };
            let title = section.title_of(style, naming);
            if !title.is_empty() && titles.insert(title) {
                captions.push(section.caption(style, naming));
            }
            let note = section.note(pupil.map(|pupil| pupil.ability).unwrap_or_default(), id.place);
            notes.extend(note.map(|note| (note.len() + 60 * note.matches('\n').count(), note)));
        }
        Self {
            spec,
            style,
            section,
            live,
            is_numbered: spec.worksheet.is_none() || count > 1,
            strips: section.settings.strips(style, section.pairs(style)),
            captions,
            is_note_facing: false,
            longest_notes: notes
                .into_iter()
                .rev()
                .take(MEASURED_NOTES)
                .map(|(_, note)| note)
                .collect(),
        }
    }

    fn area(&self, style: &Style, is_facing: bool) -> Rect {
        Frames::in_style(self.spec, style, self.live, is_facing).puzzle_area(
            self.spec,
            self.section,
            0,
        )
    }

    /// Returns a cutter that puts the notes on the facing page, if there are any.
    pub fn with_notes_facing(&self) -> Option<Self> {
        (!self.longest_notes.is_empty()).then(|| Self { is_note_facing: true, ..self.clone() })
    }

    pub fn shares_page(&self) -> bool {
        self.section.per_page > 1 && !self.style.needs.has_large_print
    }

    /// Returns the tile, with its list on so many other pages.
    pub fn cut(&self, facing_pages: usize) -> Tile {
        let Self { spec, style, section, .. } = *self;
        let mut stage = self.area(style, false);
        // A pupil's larger head must not make anything else on their sheet smaller.
        let lengths = [stage, self.area(&spec.style, false)]
            .map(|area| length_scale(area.size(), MIN_PUZZLE_SCALE));
        let scale = tile_scale(style, lengths[0].max(lengths[1]));
        let max_note = MAX_NOTE_SHARE * stage.height();

        let [header, heading] = self.cut_headings(&mut stage, scale);
        // A card that is cut out has a line for its player's name where a prompt would be.
        let is_card = Frames::in_style(spec, style, self.live, false).is_cut_apart(spec, section);
        let name_height = height_if(is_card, NAME_LINES * scale.prompt_type());
        let prompt =
            cut_top(&mut stage, self.prompt_height(scale, header.width()).max(name_height));
        // Large type fills its line, so it moves into the gap above to stay clear of the grid.
        let has_gap = style.is_large_print() && header.height() > 0.0 && heading.height() == 0.0;
        let prompt = prompt - Vec2::new(0.0, height_if(has_gap, 0.8 * HEADER_GAP * scale.length));
        let reference_lines = match spec.worksheet {
            Some(_) => height_if(facing_pages > 0, 1.3),
            None => height_if(section.per_page > 1, 1.0),
        };
        let reference = cut_bottom(&mut stage, reference_lines * LINE_HEIGHT * scale.size(9.0));
        let note_height = self.note_height(scale, header.width()).min(max_note);
        let note = cut_bottom(&mut stage, height_if(!self.is_note_facing, note_height));
        let boxes_height = (46.0 * scale.length).max(24.0).max(1.8 * scale.least);
        let boxes = cut_bottom(&mut stage, height_if(self.strips.boxes, boxes_height));
        let has_aside = facing_pages == 0 || !self.strips.may_aside_face;
        let aside =
            cut_bottom(&mut stage, height_if(has_aside, self.aside_height(scale, header.width())));
        let facing = (facing_pages > 0).then(|| self.facing(facing_pages, scale));
        let has_pictures = !section.pairs(style).is_empty();
        Tile {
            header,
            heading,
            prompt,
            stage,
            aside,
            boxes,
            note,
            reference,
            facing,
            scale,
            list: section.list,
            has_pictures,
        }
    }

    /// Cuts off the header, and a second line if the titles do not fit it.
    fn cut_headings(&self, stage: &mut Rect, scale: Scale) -> [Rect; 2] {
        let style = self.style;
        let has_titles = self.captions.iter().any(|caption| !caption.title.is_empty());
        let has_pictures =
            !self.section.pairs(style).is_empty() && !self.section.kind.places_pictures();
        let has_header =
            self.is_numbered || style.stars || has_titles || self.section.is_cut_apart();
        let height = header_height(style, scale, has_titles && has_pictures);
        let header = cut_top(stage, height_if(has_header, height));
        cut_top(stage, height_if(has_header, HEADER_GAP * scale.length));

        let sizes = HeaderSizes::new(style, scale, header);
        let is_too_long = |caption: &&Caption| {
            let label = if self.is_numbered { caption.label.as_str() } else { "" };
            let label = sizes.label_beside(label, &caption.title);
            !caption.title.is_empty() && sizes.fitting(label, &caption.title, 0.0).is_none()
        };
        let height = |caption: &Caption| {
            Block::height_of(&style.heading, &caption.title, sizes.min_type, header.width())
        };
        let tallest = self.captions.iter().filter(is_too_long).map(height).reduce(f64::max);
        let heading =
            cut_top(stage, tallest.map_or(0.0, |height| height.max(1.4 * sizes.max_type)));
        [header, heading]
    }

    fn prompt_height(&self, scale: Scale, width: f64) -> f64 {
        let line = (20.0 * scale.text).max(LINE_HEIGHT * scale.least).max(13.0);
        let height = |prompt: &String| {
            let needed = Block::height_of(&self.style.body, prompt, scale.least, width);
            // Small type that is short of room takes a second line.
            if prompt.is_empty() { line } else { line.max(needed).max(19.0) }
        };
        self.strips.prompts.iter().map(height).fold(0.0, f64::max)
    }

    /// Returns the height of the longest note, with a line free around it.
    fn note_height(&self, scale: Scale, width: f64) -> f64 {
        let size = scale.aside_type();
        let height = |note: &&str| Block::height_of(&self.style.body, note, size, width) + size;
        self.longest_notes.iter().map(height).fold(0.0, f64::max)
    }

    fn aside_height(&self, scale: Scale, width: f64) -> f64 {
        let usual = 1.35 * scale.aside_type() * self.strips.aside_lines as f64;
        usual.max(Block::height_of(&self.style.body, &self.strips.aside, scale.least, width))
    }

    fn facing(&self, pages: usize, scale: Scale) -> Facing {
        let mut room = self.area(self.style, true);
        let header = cut_top(
            &mut room,
            height_if(self.is_numbered, header_height(self.style, scale, false)),
        );
        cut_top(&mut room, 14.0 * scale.length);
        let note_height = self.note_height(scale, room.width());
        let note = cut_bottom(&mut room, height_if(self.is_note_facing, note_height));
        Facing { header, room, note, pages, is_before: self.spec.worksheet.is_none() }
    }
}

/// Returns the height of the line that holds a puzzle's number, title and stars.
fn header_height(style: &Style, scale: Scale, has_pictures: bool) -> f64 {
    let is_centred = style.theme.header == Header::Centred;
    let on_letter = if is_centred || has_pictures { 38.0 } else { 30.0 };
    let lines = if is_centred { 2.05 } else { 1.55 };
    (on_letter * scale.text).max(15.0).max(lines * scale.least)
}
