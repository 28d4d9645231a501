//! Plans the pages of each game's caller's list.

use std::collections::HashMap;

use super::frames::LINE_HEIGHT;
use super::{CallsPage, Content, Frames, Job};
use crate::diagnostic::Diagnostic;
use crate::geometry::{Rect, cut_top};
use crate::puzzles::{CallsExtent, SectionPlan};
use crate::spec::{SolutionPlace, Spec, chunks};

/// These are in ems: a character, and a row's box, number and gaps.
const CHARACTER_WIDTH: f64 = 0.56;
const ROW_FURNITURE: f64 = 6.0;
const ROW_PADDING: f64 = 0.55;
const MAX_COLUMNS: usize = 3;
/// A short list stays in fewer columns, since it is read downwards.
const MIN_ROWS: usize = 14;
/// The sentence that names the winner may take this many lines, in a narrow page and a wide one.
const WINNER_LINES: [f64; 2] = [4.0, 2.5];
const WIDE_EMS: f64 = 28.0;

impl Frames {
    pub fn calls_type(&self) -> f64 {
        self.scale.size(12.0).max(9.5)
    }

    /// Returns the places of a list's title, of the sentence about its winner, and of its calls.
    pub fn calls_areas(&self) -> [Rect; 3] {
        let mut room = Rect { y0: self.head.y0, ..self.body };
        let title = cut_top(&mut room, 1.6 * self.scale.size(22.0));
        let is_wide = room.width() > WIDE_EMS * self.calls_type();
        let winner = cut_top(
            &mut room,
            WINNER_LINES[usize::from(is_wide)] * LINE_HEIGHT * self.calls_type(),
        );
        [title, winner, room]
    }
}

fn pages_of_game(frames: &Frames, cards: &[usize], extent: CallsExtent) -> Vec<Content> {
    let [.., room] = frames.calls_areas();
    let ems = room.size() / frames.calls_type();
    let needed = CHARACTER_WIDTH * (extent.prompt + extent.answer) as f64 + ROW_FURNITURE;
    let max_columns = extent.count.div_ceil(MIN_ROWS).clamp(1, MAX_COLUMNS);
    let columns = ((ems.width / needed) as usize).clamp(1, max_columns);
    let lines = if needed <= ems.width {
        1
    } else {
        (1.2 * needed / (ems.width - ROW_FURNITURE).max(1.0)).ceil() as usize
    };
    let max_rows = ((ems.height / (LINE_HEIGHT * lines as f64 + ROW_PADDING)) as usize).max(1);
    let pages = extent.count.div_ceil(columns * max_rows).max(1);
    let rows = extent.count.div_ceil(columns * pages).max(1);
    let page =
        |calls| Content::Calls(CallsPage { cards: cards.to_vec(), calls, columns, rows, lines });
    chunks(0..extent.count, columns * rows).map(page).collect()
}

/// Returns the lists in the order of their games' first cards.
pub fn paginate(frames: &Frames, sections: &[Box<dyn SectionPlan>], jobs: &[Job]) -> Vec<Content> {
    let mut games: Vec<Vec<usize>> = Vec::new();
    let mut index_of = HashMap::new();
    for (job, Job { section, id, .. }) in jobs.iter().enumerate() {
        if let Some(game) = sections[*section].game(*id) {
            let index = *index_of.entry((section, game.place, game.ability)).or_insert(games.len());
            games.resize(games.len().max(index + 1), Vec::new());
            games[index].push(job);
        }
    }
    let pages = |cards: &Vec<usize>| {
        let Job { section, id, .. } = jobs[cards[0]];
        pages_of_game(frames, cards, sections[section].calls(id))
    };
    games.iter().flat_map(pages).collect()
}

pub fn warn_if_left_out(spec: &Spec) -> Option<Diagnostic> {
    let game = spec.sections.iter().find(|section| section.kind.is_game())?;
    let cause = "the caller's list is part of the answer key, which is left out";
    let warning = Diagnostic::warning("no-callers-list", cause)
        .advise("write place = \"separate\" under [solutions]");
    (spec.solutions.place == SolutionPlace::None).then(|| warning.at(game.settings.size_location()))
}
