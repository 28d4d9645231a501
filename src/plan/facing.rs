//! Decides which sections have their lists on the facing page, and so what their tiles are.

use std::collections::BTreeMap;

use super::Sheet;
use super::tiles::TileCutter;
use crate::needs::Needs;
use crate::puzzles::{Demand, PuzzleId, SectionPlan, Spread};
use crate::spec::{RunningOrder, Spec};
use crate::style::{Style, Tile};

/// A worksheet's list takes at most this many pages. A book has only one that faces the puzzle.
const MAX_SHEET_PAGES: usize = 4;
/// A pupil's grid may lose this much to their larger list. Their classmates' grids then lose it too.
const PUPIL_SHARE: f64 = 0.95;
/// A second page must make the grid or the list at least this much larger.
const MIN_GAIN: f64 = 1.02;
/// Text under a puzzle may take this share of what the two have together.
const MAX_ASIDE_SHARE: f64 = 0.45;

/// A section as the readers of one style get it.
#[derive(Debug)]
pub struct SectionTile {
    /// The first tile on a right-hand page.
    pub tile: Tile,
    /// The printed puzzles of those readers.
    pub ids: Vec<PuzzleId>,
}

/// Each style has a tile for each section.
#[derive(Debug)]
pub struct Tiles(BTreeMap<Needs, Vec<SectionTile>>);

impl Tiles {
    pub fn new(
        spec: &Spec,
        sections: &[Box<dyn SectionPlan>],
        order: &RunningOrder,
        sets: usize,
        sheet: &Sheet,
    ) -> Self {
        let mut places = vec![Vec::new(); sections.len()];
        for slot in &order.slots {
            places[slot.section].push(slot.place);
        }
        let mut tiles = Self(BTreeMap::new());
        for style in spec.styles() {
            let mut by_section = Vec::new();
            for (index, (plan, section)) in sections.iter().zip(&spec.sections).enumerate() {
                let readers = (0..sets).filter(|&set| spec.needs(set) == style.needs);
                let ids: Vec<_> = readers
                    .flat_map(|set| places[index].iter().map(move |&place| PuzzleId { set, place }))
                    .collect();
                let cutter = |style| {
                    TileCutter::new(spec, style, section, &ids, order.slots.len(), sheet.live(0))
                };
                let trial = Trial { spec, plan: &**plan, ids: &ids };
                let usual_style = style.in_usual_type();
                let usual = if style.needs != Needs::NONE {
                    trial
                        .measure(&spec.style, &tiles.get(Needs::NONE, index).tile)
                        .map(|usual| Floor::Cell(PUPIL_SHARE * usual.cell))
                } else if style.is_large_print() {
                    trial
                        .measure(&usual_style, &cutter(&usual_style).cut(0))
                        .map(|usual| Floor::Letter(usual.letter))
                } else {
                    None
                };
                let tile = trial.best_tile(&cutter(style), usual);
                by_section.push(SectionTile { tile, ids });
            }
            tiles.0.insert(style.needs, by_section);
        }
        tiles
    }

    pub fn get(&self, needs: Needs, section: usize) -> &SectionTile {
        &self.0[&needs][section]
    }
}

/// What the same puzzles get in the usual type, which larger type must not take from them.
#[derive(Clone, Copy)]
enum Floor {
    Cell(f64),
    Letter(f64),
}

/// How the largest puzzles of a section come out in one tile. Sizes are in points.
#[derive(Clone, Copy, Default)]
struct Measured {
    cell: f64,
    letter: f64,
    list_type: f64,
    is_cramped: bool,
}

struct Trial<'a> {
    spec: &'a Spec,
    plan: &'a dyn SectionPlan,
    ids: &'a [PuzzleId],
}

impl Trial<'_> {
    /// Returns `None` if the puzzles have no lists.
    fn measure(&self, style: &Style, tile: &Tile) -> Option<Measured> {
        let demands = self.plan.largest_demands(self.ids, style, tile);
        demands.iter().find(|demand| !demand.rows.is_empty())?;
        let Some(spread) = Spread::new(style, &demands, tile, f64::MAX) else {
            return Some(Measured { is_cramped: true, ..Measured::default() });
        };
        let cell = demands.iter().map(|demand| spread.cell(demand, tile)).fold(f64::MAX, f64::min);
        let is_cramped = |demand: &Demand| spread.is_cramped(demand, tile);
        let letter = cell * demands[0].wish.letter;
        Some(Measured {
            cell,
            letter,
            list_type: spread.list_type,
            is_cramped: demands.iter().any(is_cramped),
        })
    }

    fn fails(&self, style: &Style, tile: &Tile) -> bool {
        self.plan.check_puzzles(self.ids, style, tile).is_some_and(|fault| fault.is_error())
    }

    /// Returns a tile whose list has other pages. Its note goes there too, if it would cramp the grid.
    fn with_facing(&self, cutter: &TileCutter<'_>) -> Tile {
        let style = cutter.style;
        let tile = self.with_list_pages(cutter);
        let is_cramped = |tile: &Tile| {
            self.fails(style, tile) || self.measure(style, tile).is_some_and(|grid| grid.is_cramped)
        };
        let moved = cutter.with_notes_facing().filter(|_| is_cramped(&tile));
        let helps = |moved: &Tile| {
            !is_cramped(moved) || (self.fails(style, &tile) && !self.fails(style, moved))
        };
        moved.map(|cutter| self.with_list_pages(&cutter)).filter(helps).unwrap_or(tile)
    }

    /// Returns a tile with as few other pages as hold its list in the reader's type.
    fn with_list_pages(&self, cutter: &TileCutter<'_>) -> Tile {
        let max_pages = if self.spec.worksheet.is_some() { MAX_SHEET_PAGES } else { 1 };
        let holds_list = |tile: &Tile| {
            self.measure(cutter.style, tile)
                .is_none_or(|list| list.list_type >= tile.scale.least.max(Spread::COMFORTABLE_TYPE))
        };
        (1..max_pages)
            .map(|pages| cutter.cut(pages))
            .find(holds_list)
            .unwrap_or_else(|| cutter.cut(max_pages))
    }

    fn best_tile(&self, cutter: &TileCutter<'_>, floor: Option<Floor>) -> Tile {
        let style = cutter.style;
        let alone = cutter.cut(0);
        let measured = self.measure(style, &alone);
        let has_aside = cutter.strips.may_aside_face && alone.aside.height() > 0.0;
        if (measured.is_none() && !has_aside) || alone.list.is_facing == Some(false) {
            return alone;
        }
        if alone.list.is_facing == Some(true) {
            return self.with_facing(cutter);
        }
        let is_pupil = style.needs != Needs::NONE;
        let is_short = match (measured, floor) {
            (Some(measured), _) if measured.is_cramped => true,
            (Some(measured), Some(Floor::Cell(cell))) => measured.cell < cell,
            (Some(measured), Some(Floor::Letter(letter))) => measured.letter < letter,
            (Some(_), None) => false,
            (None, _) if style.needs.has_large_print => cutter.strips.aside_lines > 2,
            (None, _) => {
                alone.aside.height()
                    > MAX_ASIDE_SHARE * (alone.aside.height() + alone.stage.height())
            }
        };
        // Whoever shares pages, or keeps their backs blank, wants a second one only as a last resort.
        let is_sparing = !is_pupil
            && (cutter.shares_page() || self.spec.page.single_sided || self.spec.has_halves());
        let fails = self.fails(style, &alone);
        if !fails && (is_sparing || !is_short) {
            return alone;
        }
        let facing = self.with_facing(cutter);
        let gains = |(before, after): (Measured, Measured)| {
            after.cell > MIN_GAIN * before.cell
                || before.list_type < alone.scale.least.max(Spread::COMFORTABLE_TYPE)
        };
        if fails || measured.zip(self.measure(style, &facing)).is_none_or(gains) {
            facing
        } else {
            alone
        }
    }
}
