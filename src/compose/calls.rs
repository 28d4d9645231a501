//! Draws a page of a game's caller's list.

use super::{CalledGame, PageContext};
use crate::draw::Colour;
use crate::geometry::{Affine, Rect, cut_top, fit, tiles};
use crate::plan::{CallsPage, Frames, Job};
use crate::puzzles::Call;
use crate::read::fill;
use crate::spec::Naming;
use crate::style::Canvas;
use crate::text::Align;

/// These are in ems: the box to tick, the number after it, and the gap between columns.
const BOX_SIDE: f64 = 0.85;
const NUMBER_END: f64 = 2.9;
const TEXT_START: f64 = 3.6;
const COLUMN_GAP: f64 = 1.2;
/// A row is no higher than its lines and this many ems.
const MAX_PADDING: f64 = 1.3;
const MAX_ANSWER_SHARE: f64 = 0.5;

impl PageContext<'_> {
    fn called_game(&self, card: usize) -> Option<&CalledGame> {
        let Job { section, id, .. } = self.plan.jobs[card];
        let game = self.plan.sections[section].game(id)?;
        let index = self
            .games
            .binary_search_by_key(&(section, game), |called| (called.section, called.game));
        self.games.get(index.ok()?)
    }

    /// Returns what is printed on a card to tell it from the others.
    fn card_name(&self, card: &Job) -> String {
        let set = card.id.set;
        let naming = Naming {
            place: card.id.place,
            number: card.number,
            pupil: self.spec.pupil(set),
            level: None,
        };
        let label = self.section(card).caption(&self.spec.style, naming).label;
        match (&self.spec.worksheet, self.owner(set)) {
            // A card without a name shows only its code.
            (Some(sheet), _)
                if sheet.has_class()
                    && self.pupil(set).is_some_and(|pupil| pupil.name.is_empty()) =>
            {
                let label = self.section(card).phrase(&self.spec.style.words, "label");
                fill(label, &[("number", &self.codes[set])])
            }
            (Some(sheet), Some(owner)) if sheet.has_class() => {
                format!("{owner} ({})", self.codes[set])
            }
            (_, Some(group)) => format!("{label} ({group})"),
            (_, None) => label,
        }
    }

    /// Says which of the games this is, if there are several.
    fn game_names(&self, cards: &[usize]) -> Vec<String> {
        let (first, last) = (&self.plan.jobs[cards[0]], &self.plan.jobs[cards[cards.len() - 1]]);
        let mut names = vec![self.week(cards[0])];
        if self.games.len() == 1 {
            return names;
        }
        if first.number == last.number {
            names.push(self.label(cards[0]));
        } else {
            let range = self.section(first).phrase(&self.spec.style.words, "range");
            names.push(fill(range, &[("first", &first.number), ("last", &last.number)]));
        }
        // A game that only one group plays is known by its players.
        let class_size = self.plan.jobs.len() / self.plan.order.slots.len();
        let mut sets: Vec<_> = cards.iter().map(|&card| self.plan.jobs[card].id.set).collect();
        sets.dedup();
        if sets.len() < class_size {
            names.push(
                Vec::from_iter(sets.into_iter().filter_map(|set| self.owner(set))).join(", "),
            );
        }
        names
    }

    /// Returns a transform for each card, on the list's first page.
    pub(super) fn calls(
        &self,
        canvas: &mut Canvas<'_>,
        frames: &Frames,
        page: &CallsPage,
    ) -> Vec<Affine> {
        let Some(called) = self.called_game(page.cards[0]) else { return Vec::new() };
        let kind = self.section(&called.winner).kind.name();
        let [title, sentence, mut room] = frames.calls_areas();
        let size = frames.calls_type();

        let mut names = self.game_names(&page.cards);
        names.insert(0, canvas.words.of_kind(kind, "calls").to_owned());
        names.retain(|name| !name.is_empty());
        let heading = canvas
            .heading(frames.scale.size(22.0))
            .aligned(Align::Start)
            .dropped(0.0)
            .at_least(size);
        canvas.shortened(&names.join(" · "), heading, title);
        let (card, call) = (self.card_name(&called.winner), called.list.winning_call);
        let winner =
            fill(canvas.words.of_kind(kind, "winner"), &[("card", &card), ("call", &call)]);
        canvas.text(&winner, canvas.body(size).aligned(Align::Start).dropped(0.0), sentence);

        let row_height =
            (room.height() / page.rows as f64).min(size * (1.3 * page.lines as f64 + MAX_PADDING));
        let table = cut_top(&mut room, row_height * page.rows as f64);
        let columns = tiles(table, page.columns, 1, COLUMN_GAP * size);
        let widest = |call: &Call| canvas.style.figures[1].line(&call.answer).advance + 0.5;
        let answer_width = size * called.list.calls.iter().map(widest).fold(0.0, f64::max);
        let prompts = called.list.calls.iter().filter_map(|call| call.prompt.as_deref());
        let prompt_width = size
            * prompts
                .map(|prompt| canvas.style.body.line(prompt).advance + 1.5)
                .fold(0.0, f64::max);
        for (position, index) in page.calls.clone().enumerate() {
            let column = columns[position / page.rows];
            let top = column.y0 + row_height * (position % page.rows) as f64;
            let row = Row {
                area: Rect { y0: top, y1: top + row_height, ..column },
                size,
                prompt_width,
                answer_width,
            };
            row.draw(canvas, index + 1, &called.list.calls[index], index + 1 == call);
        }
        let cards = if page.calls.start == 0 { &page.cards[..] } else { &[] };
        cards.iter().map(|&card| fit(self.puzzles[card].bounds(true), table)).collect()
    }
}

struct Row {
    area: Rect,
    /// These are in points.
    size: f64,
    prompt_width: f64,
    answer_width: f64,
}

impl Row {
    /// The call that wins has a heavy line under it.
    fn draw(&self, canvas: &mut Canvas<'_>, number: usize, call: &Call, wins: bool) {
        let Self { area, size, prompt_width, answer_width } = *self;
        let (ink, width) = if wins { (Colour::BLACK, 2.2) } else { (Colour::tint(0.5), 0.0) };
        canvas.rule(area.x0, area.x1, area.y1 - 1.2, ink, width);
        let area = Rect { y1: area.y1 - 2.4, ..area };
        let side = BOX_SIDE * size;
        canvas.outline(
            Rect::from_center_size((area.x0 + side / 2.0, area.center().y), (side, side)),
            0.1 * side,
            Colour::BLACK,
            0.0,
        );
        let number_area = Rect { x0: area.x0 + side, x1: area.x0 + NUMBER_END * size, ..area };
        canvas.text(
            &format!("{number}."),
            canvas.figures(size, false).aligned(Align::Right),
            number_area,
        );

        let mut room = Rect { x0: area.x0 + TEXT_START * size, ..area };
        if let Some(prompt) = &call.prompt {
            let split = (room.x1 - answer_width.min(MAX_ANSWER_SHARE * room.width()))
                .min(room.x0 + prompt_width);
            canvas.text(
                prompt,
                canvas.body(size).aligned(Align::Start),
                Rect { x1: split - 0.5 * size, ..room },
            );
            room.x0 = split;
        }
        canvas.text(&call.answer, canvas.figures(size, true).aligned(Align::Start), room);
    }
}
