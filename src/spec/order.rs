//! The order in which the sections' puzzles are printed and numbered.

use std::ops::Range;

/// What one section brings to the order.
#[derive(Clone, Debug)]
pub struct Hand {
    /// Its places that are printed, counted from 0.
    pub places: Vec<usize>,
    pub per_page: usize,
    /// Whether it is dealt out in turn with the section before.
    pub is_mixed: bool,
}

/// One printed puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub section: usize,
    pub place: usize,
}

/// A section with those that are mixed into it. It has one opener and one line in the contents.
#[derive(Clone, Debug)]
pub struct Part {
    pub sections: Range<usize>,
    pub slots: Range<usize>,
    /// The slots on each of its pages.
    pub pages: Vec<Range<usize>>,
}

#[derive(Debug, Default)]
pub struct RunningOrder {
    /// The puzzle printed as number n is at n - 1.
    pub slots: Vec<Slot>,
    pub parts: Vec<Part>,
}

impl RunningOrder {
    pub fn new(hands: &[Hand]) -> Self {
        let mut order = Self::default();
        let mut first = 0;
        for mixed in hands.chunk_by(|_, next| next.is_mixed) {
            order.deal(first, mixed);
            first += mixed.len();
        }
        order
    }

    /// Sections take turns puzzle by puzzle if they can share pages, and else page by page.
    fn deal(&mut self, first_section: usize, hands: &[Hand]) {
        let first_slot = self.slots.len();
        let share_pages = hands.iter().all(|hand| hand.per_page == hands[0].per_page);
        let turn_size = |hand: &Hand| if share_pages { 1 } else { hand.per_page };
        let mut players: Vec<_> = (first_section..)
            .zip(hands)
            .map(|(section, hand)| (section, hand.places.chunks(turn_size(hand))))
            .collect();

        let mut pages = Vec::new();
        while !players.is_empty() {
            for (section, turns) in &mut players {
                let Some(places) = turns.next() else { continue };
                let start = self.slots.len();
                self.slots.extend(places.iter().map(|&place| Slot { section: *section, place }));
                pages.push(start..self.slots.len());
            }
            players.retain(|(_, turns)| turns.len() > 0);
        }

        let slots = first_slot..self.slots.len();
        if share_pages {
            pages = chunks(slots.clone(), hands[0].per_page).collect();
        }
        let sections = first_section..first_section + hands.len();
        self.parts.push(Part { sections, slots, pages });
    }

    /// For each section, the printed number of each of its `counts` places.
    pub fn numbers(&self, counts: impl IntoIterator<Item = usize>) -> Vec<Vec<Option<usize>>> {
        let mut numbers: Vec<_> = counts.into_iter().map(|count| vec![None; count]).collect();
        for (number, slot) in (1..).zip(&self.slots) {
            numbers[slot.section][slot.place] = Some(number);
        }
        numbers
    }

    pub fn part_of(&self, section: usize) -> usize {
        self.parts.partition_point(|part| part.sections.end <= section)
    }
}

/// A range cut into pieces of at most `size`.
pub fn chunks(range: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    let end = range.end;
    range.step_by(size).map(move |start| start..end.min(start + size))
}
