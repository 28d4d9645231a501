//! Deals the pictures of a whole book, so that none comes twice in a kind while fresh ones remain.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use super::pool::{Pool, Subject};
use crate::clipart::PictureSet;
use crate::puzzles::Ability;
use crate::random::Digest;
use crate::sorting::Sort;

/// An animal or a toy is this many times as likely to be dealt as a household thing.
const PLAIN_ODDS: u64 = 5;
/// A set's own pictures come before its guests, unless they suit worse than this.
const SLIGHT_MISFIT: u8 = 1;

/// What one puzzle wants of its section's pictures.
#[derive(Clone, Debug)]
pub struct Wanted {
    pub count: usize,
    /// So many of them are look-alikes of another. No others may be.
    pub look_alikes: usize,
    /// For each picture of the pool, how ill it suits, or `None` if it will not do. Without this, all
    /// suit alike.
    pub misfits: Option<Arc<[Option<u8>]>>,
}

pub struct PictureOrder {
    pub ability: Ability,
    pub place: usize,
    pub wanted: Wanted,
}

pub struct SectionOrders<'a> {
    pub kind: &'static str,
    pub seed: Digest,
    pub pool: &'a Pool,
    pub orders: Vec<PictureOrder>,
    /// A place is here once for each of its rerolls, in the spec's order.
    pub rerolled: Vec<usize>,
}

/// The pictures of one puzzle, as indices into its pool. Look-alikes follow each other.
#[derive(Clone, Debug, Default)]
pub struct Draw {
    pub subjects: Vec<usize>,
    /// Whether any was printed before.
    pub is_repeat: bool,
}

/// For each ability and place, the first draw and then one for each reroll.
pub type PictureHands = BTreeMap<(Ability, usize), Vec<Draw>>;

/// How often the pupils of one ability have met each picture in each kind.
struct Tally<'a> {
    avoided: &'a HashSet<String>,
    numbers: HashMap<String, usize>,
    uses: Vec<usize>,
}

/// One draw from a pool.
struct Drawer<'a> {
    pool: &'a Pool,
    wanted: &'a Wanted,
    /// How often each picture of the pool has been used.
    uses: Vec<usize>,
    seed: Digest,
    chosen: Vec<usize>,
}

impl SectionOrders<'_> {
    /// Returns what a picture is known by among all the books of a series.
    pub fn key(&self, subject: usize) -> String {
        format!("{} {}", self.kind, self.pool.subjects[subject].key)
    }

    /// Counts the pictures that a puzzle can take.
    fn choices(&self, order: &PictureOrder) -> usize {
        let misfits = order.wanted.misfits.as_ref().filter(|_| !self.pool.is_listed());
        misfits.map_or(self.pool.subjects.len(), |misfits| misfits.iter().flatten().count())
    }

    /// The pictures that a spec lists come in turn, and a reroll keeps them.
    fn is_in_turn(&self, order: &PictureOrder) -> bool {
        order.wanted.count == 1 && self.pool.is_listed()
    }
}

/// Deals to each section. `avoided` has the keys of the pictures in other books.
pub fn deal(
    sections: &[Option<SectionOrders<'_>>],
    avoided: &HashSet<String>,
) -> Vec<PictureHands> {
    let mut hands = vec![PictureHands::new(); sections.len()];
    for ability in [Ability::Easier, Ability::Normal, Ability::Harder] {
        let mut firsts = Vec::new();
        let mut rerolls = Vec::new();
        for (index, section) in sections.iter().enumerate() {
            let Some(section) = section else { continue };
            let own: Vec<_> =
                section.orders.iter().filter(|order| order.ability == ability).collect();
            firsts.extend(own.iter().map(|&order| (index, section, order)));
            let rerolled = section.rerolled.iter().filter_map(|&place| own.get(place));
            rerolls.extend(rerolled.map(|&order| (index, section, order)));
        }
        // Those who have least choice go first, and rerolls last, so that they change no other.
        firsts.order_by_key(|(_, section, order)| {
            (!section.pool.is_listed(), section.choices(order))
        });

        let mut tally = Tally { avoided, numbers: HashMap::new(), uses: Vec::new() };
        let mut numbers = HashMap::new();
        for (index, section, order) in firsts.into_iter().chain(rerolls) {
            let numbers = numbers.entry(index).or_insert_with(|| tally.numbers(section));
            let draws = hands[index].entry((ability, order.place)).or_default();
            draws.push(tally.draw(section, order, numbers, draws));
        }
    }
    hands
}

impl Pool {
    /// Chooses pictures for an example, which is no part of the book's deck.
    pub fn example(&self, wanted: &Wanted) -> Vec<usize> {
        let uses = vec![0; self.subjects.len()];
        let mut drawer = Drawer { pool: self, wanted, uses, seed: Digest(0), chosen: Vec::new() };
        drawer.fill();
        drawer.chosen
    }
}

impl Tally<'_> {
    /// Returns the number that each picture of a section has in this tally.
    fn numbers(&mut self, section: &SectionOrders<'_>) -> Vec<usize> {
        let mut numbers = Vec::new();
        for subject in 0..section.pool.subjects.len() {
            numbers.push(*self.numbers.entry(section.key(subject)).or_insert_with_key(|key| {
                self.uses.push(usize::from(self.avoided.contains(key)));
                self.uses.len() - 1
            }));
        }
        numbers
    }

    fn draw(
        &mut self,
        section: &SectionOrders<'_>,
        order: &PictureOrder,
        numbers: &[usize],
        earlier: &[Draw],
    ) -> Draw {
        let mut drawer = Drawer {
            pool: section.pool,
            wanted: &order.wanted,
            uses: numbers.iter().map(|&number| self.uses[number]).collect(),
            seed: section.seed.with(order.place as u64).with(earlier.len() as u64),
            chosen: Vec::new(),
        };
        if section.is_in_turn(order) {
            drawer.chosen.push(order.place % numbers.len());
        } else {
            for &subject in earlier.iter().flat_map(|draw| &draw.subjects) {
                // A picture that was turned down is the last to come back.
                drawer.uses[subject] = usize::MAX / 2;
            }
            drawer.fill();
        }
        let is_repeat = drawer.chosen.iter().any(|&subject| self.uses[numbers[subject]] > 0);
        for &subject in &drawer.chosen {
            self.uses[numbers[subject]] += 1;
        }
        Draw { subjects: drawer.chosen, is_repeat }
    }
}

impl Drawer<'_> {
    fn fill(&mut self) {
        for _ in 0..self.wanted.look_alikes {
            self.chosen.extend(self.best_pair().into_iter().flatten());
        }
        while self.chosen.len() < self.wanted.count {
            let Some(subject) = self.best_single() else { break };
            self.chosen.push(subject);
        }
    }

    fn misfit(&self, subject: usize) -> Option<u8> {
        self.wanted.misfits.as_ref().map_or(Some(0), |misfits| misfits[subject])
    }

    /// The lowest is taken first. Plain things are seldom lucky while others remain.
    fn luck(&self, subject: usize) -> u64 {
        let luck = self.seed.with(self.pool.subjects[subject].salt).0 / 2;
        let is_plain = self.pool.subjects[subject].theme.is_some_and(PictureSet::is_plain);
        if is_plain { luck } else { luck / PLAIN_ODDS }
    }

    fn has_relative(&self, subject: usize) -> bool {
        let subjects = &self.pool.subjects;
        self.chosen.iter().any(|&other| subjects[subject].is_like(&subjects[other]))
    }

    /// A page looks best if its pictures belong together.
    fn is_off_theme(&self, subject: usize) -> bool {
        let theme = |subject: usize| self.pool.subjects[subject].theme.map(|set| set.id);
        self.chosen.first().is_some_and(|&first| theme(first) != theme(subject))
    }

    fn candidates(&self) -> impl Iterator<Item = usize> {
        (0..self.uses.len()).filter(|subject| !self.chosen.contains(subject))
    }

    fn best_single(&self) -> Option<usize> {
        let is_listed = self.pool.is_listed();
        let suitable = self.candidates().filter(|&subject| {
            self.misfit(subject).is_some() && (is_listed || !self.has_relative(subject))
        });
        suitable.min_by_key(|&subject| {
            let Subject { named_at, is_guest, .. } = &self.pool.subjects[subject];
            let misfit = self.misfit(subject);
            let is_awkward = misfit > Some(SLIGHT_MISFIT);
            let fit =
                (named_at.is_none(), is_awkward, *is_guest, misfit, self.is_off_theme(subject));
            (self.uses[subject], fit, self.luck(subject))
        })
    }

    fn best_pair(&self) -> Option<[usize; 2]> {
        let mut families = BTreeMap::<_, Vec<usize>>::new();
        for subject in self.candidates().filter(|&subject| !self.has_relative(subject)) {
            if let Some(family) = self.pool.subjects[subject].family() {
                families.entry(family).or_default().push(subject);
            }
        }
        let freshest_two = |mut members: Vec<usize>| {
            members.order_by_key(|&subject| (self.uses[subject], self.luck(subject)));
            members.first_chunk().copied()
        };
        families.into_values().filter_map(freshest_two).min_by_key(|&[first, second]| {
            (self.uses[second], self.uses[first], self.is_off_theme(first), self.luck(first))
        })
    }
}
