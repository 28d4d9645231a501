//! Solves as a person does: always by the plainest technique that helps, and never by a guess.

use super::Technique;
use super::board::{Board, Set, lowest_digit};

/// Cells, each with the candidates to remove from it.
pub type Strikes = Vec<(u8, Set)>;
/// A callback that is offered each step that a search finds. It returns true to accept the step,
/// which ends the search.
pub type Accept<'a> = &'a mut dyn FnMut(&Strikes) -> bool;

impl Board<'_> {
    /// Takes one step, by the first technique that helps. Returns that and a cell that it changed.
    pub fn step(&mut self, techniques: &[Technique]) -> Option<(Technique, u8)> {
        for &technique in techniques {
            if let Some(cell) = self.apply(technique) {
                return Some((technique, cell));
            }
        }
        None
    }

    /// Takes steps until `is_done`. Returns false if the techniques get stuck first.
    pub fn solve_until(
        &mut self,
        techniques: &[Technique],
        is_done: impl Fn(&Self) -> bool,
    ) -> bool {
        while !is_done(self) {
            if self.step(techniques).is_none() {
                return false;
            }
        }
        true
    }

    fn apply(&mut self, technique: Technique) -> Option<u8> {
        match technique {
            Technique::BoxSingle => self.place_hidden_singles(self.layout.boxes()),
            Technique::LineSingle => self.place_hidden_singles(self.layout.lines()),
            Technique::NakedSingle => self.place_naked_singles(),
            Technique::CageRest => self.place_cage_rests(),
            Technique::CageSums => self.strike_by_sums(),
            Technique::UnitSum => self.place_by_unit_sum(),
            Technique::BandSum => self.place_by_band_sum(),
            _ => match technique.indirect() {
                Some(plain) => self.place_directly(plain),
                None => self.strike_by(technique),
            },
        }
    }

    /// Offers each step of a technique to `accept`. Returns whether one was accepted.
    fn find(&self, technique: Technique, accept: Accept<'_>) -> bool {
        match technique {
            Technique::Pointing => {
                self.find_locked(true, accept) || self.find_cage_pointing(accept)
            }
            Technique::Claiming => self.find_locked(false, accept),
            Technique::NakedPair => self.find_naked_set(2, accept),
            Technique::NakedTriple => self.find_naked_set(3, accept),
            Technique::HiddenPair => self.find_hidden_set(2, accept),
            Technique::HiddenTriple => self.find_hidden_set(3, accept),
            Technique::XWing => self.find_fish(2, accept),
            Technique::Swordfish => self.find_fish(3, accept),
            Technique::XyWing => self.find_wing(2, accept),
            Technique::XyzWing => self.find_wing(3, accept),
            _ => false,
        }
    }

    /// Removes the candidates that a technique's first step rules out. Returns a cell that changed.
    fn strike_by(&mut self, technique: Technique) -> Option<u8> {
        let mut first_step = Strikes::new();
        self.find(technique, &mut |strikes| {
            first_step.clone_from(strikes);
            true
        });
        for &(cell, digits) in &first_step {
            self.strike(cell, digits);
        }
        first_step.first().map(|&(cell, _)| cell)
    }

    /// Places a hidden single that one step reveals, and keeps nothing else of that step.
    fn place_directly(&mut self, technique: Technique) -> Option<u8> {
        let mut single = None;
        self.find(technique, &mut |strikes| {
            single = self.single_revealed_by(technique, strikes);
            single.is_some()
        });
        let (cell, digit) = single?;
        self.place(cell, digit);
        Some(cell)
    }

    /// Returns the cell and digit of the first hidden single that there would be after `strikes`.
    fn single_revealed_by(&self, technique: Technique, strikes: &Strikes) -> Option<(u8, u8)> {
        let mut after = self.clone();
        for &(cell, digits) in strikes {
            after.strike(cell, digits);
        }
        // After pointing the single must be in a box, and after a set in the set's own unit.
        let units =
            if technique == Technique::Pointing { self.layout.boxes() } else { &self.layout.units };
        let is_eligible = |unit: &&Vec<u8>| match technique {
            Technique::Pointing | Technique::Claiming => true,
            _ => strikes.iter().all(|(cell, _)| unit.contains(cell)),
        };
        units.iter().filter(is_eligible).find_map(|unit| after.first_hidden_single(unit))
    }

    fn first_hidden_single(&self, unit: &[u8]) -> Option<(u8, u8)> {
        let singles = self.hidden_singles(unit);
        let cell = *unit.iter().find(|&&cell| self.candidates(cell) & singles != 0)?;
        Some((cell, lowest_digit(self.candidates(cell) & singles)))
    }
}
