//! Cuts a Latin square into cages, and cuts them again wherever the techniques get stuck.

use std::rc::Rc;

use super::cage::{Cage, Cells, MAX_CAGE, Operation};
use super::techniques::Layout;
use crate::puzzles::Level;
use crate::puzzles::logic::{
    Climb, Digits, Draft, Units, climb, digits_in, digits_to, is_single, tune,
};
use crate::puzzles::v1::wide_bits;
use crate::random::Stream;

/// For each level, the sizes that cages aim at. A size that is repeated is picked more often.
const CAGE_SIZES: [&[usize]; 5] = [
    &[1, 1, 1, 2, 2, 2, 2, 3],
    &[1, 2, 2, 2, 2, 2, 2, 2, 3, 3],
    &[2, 2, 2, 2, 2, 3, 3, 3],
    &[2, 2, 2, 2, 2, 3, 3, 3, 4],
    &[2, 2, 2, 2, 3, 3, 3, 4],
];
/// For each level, the most cages of one cell in a hundred cells, and the largest product.
const GIVENS_PERCENT: [usize; 5] = [34, 19, 10, 7, 5];
const MAX_PRODUCT: [usize; 5] = [40, 100, 400, 999, 999];
/// How often each operation is picked for two cells. Few pairs can be divided, so that is favoured.
const PAIR_ODDS: [usize; 4] = [2, 3, 2, 6];
/// If a puzzle is too easy, the plainest of this many cages is changed.
const CONTENDERS: usize = 5;
/// How many changes may bring no progress before another square is tried.
const PATIENCE_PER_CELL: usize = 4;

/// A set of the grid's cells, with a bit for each.
type Region = Units;

/// A solved grid, and what its cages may be like.
pub struct Cutter<'a> {
    size: usize,
    pub answer: Vec<usize>,
    level: Level,
    operations: &'a [Operation],
    neighbours: Vec<Region>,
}

struct Cutting<'a> {
    cutter: &'a Cutter<'a>,
    layout: Layout,
}

fn pick(region: Region, stream: &mut Stream) -> Option<usize> {
    wide_bits(region).nth(stream.below(region.count_ones() as usize))
}

fn region_of(cells: &[usize]) -> Region {
    cells.iter().fold(0, |region, cell| region | 1 << cell)
}

fn givens(cages: &[Rc<Cage>]) -> usize {
    cages.iter().filter(|cage| cage.cells.len() == 1).count()
}

/// Fills the rest of a row. Any rows that are right so far leave a way to fill the next.
fn fill_row(row: &mut [usize], columns: &[Digits], free: Digits, stream: &mut Stream) -> bool {
    let Some((cell, rest)) = row.split_first_mut() else { return true };
    let mut untried = free & !columns[0];
    while let Some(digit) = digits_in(untried).nth(stream.below(untried.count_ones() as usize)) {
        *cell = digit;
        if fill_row(rest, &columns[1..], free & !(1 << digit), stream) {
            return true;
        }
        untried &= !(1 << digit);
    }
    false
}

fn latin_square(size: usize, stream: &mut Stream) -> Vec<usize> {
    let mut square = vec![0; size * size];
    let mut columns = vec![0; size];
    for row in square.chunks_mut(size) {
        fill_row(row, &columns, digits_to(size), stream);
        for (column, digit) in columns.iter_mut().zip(row) {
            *column |= 1 << *digit;
        }
    }
    square
}

impl<'a> Cutter<'a> {
    pub fn new(
        size: usize,
        level: Level,
        operations: &'a [Operation],
        stream: &mut Stream,
    ) -> Self {
        let mut neighbours = vec![0; size * size];
        for cell in 0..size * size {
            let right = (cell % size + 1 < size).then_some(cell + 1);
            let below = (cell + size < size * size).then_some(cell + size);
            for other in right.into_iter().chain(below) {
                neighbours[cell] |= 1 << other;
                neighbours[other] |= 1 << cell;
            }
        }
        Self { size, answer: latin_square(size, stream), level, operations, neighbours }
    }

    /// Returns cages that make a puzzle of the level, if they are found soon enough.
    pub fn cages(&self, stream: &mut Stream) -> Option<(Layout, Climb)> {
        let cells = self.answer.len();
        let mut cages = Vec::new();
        self.cut((1 << cells) - 1, &mut cages, stream);
        let first = Cutting { cutter: self, layout: Layout::new(self.size, cages) };
        let (cutting, climb) = tune(first, self.level, PATIENCE_PER_CELL * cells, stream)?;
        let is_all_given = givens(&cutting.layout.cages) + self.size > cells;
        (!is_all_given).then_some((cutting.layout, climb))
    }

    fn beside(&self, cells: &[usize]) -> Region {
        cells.iter().fold(0, |region, &cell| region | self.neighbours[cell]) & !region_of(cells)
    }

    /// Lists the operations that a cage of these cells could have, with their targets.
    fn clues(&self, cells: Cells) -> impl Iterator<Item = (Operation, usize)> + Clone {
        let digits: [_; MAX_CAGE] =
            std::array::from_fn(|place| cells.get(place).map_or(0, |&cell| self.answer[cell]));
        let operations = if cells.len() == 1 { &[Operation::Given] } else { self.operations };
        operations.iter().filter_map(move |&operation| {
            let target = operation.target(&digits[..cells.len()])?;
            (target <= MAX_PRODUCT[self.level as usize]).then_some((operation, target))
        })
    }

    fn may_join(&self, cells: Cells, cell: usize) -> bool {
        cells.len() < MAX_CAGE.min(self.size) && self.clues(cells.with(cell)).next().is_some()
    }

    fn cage(&self, cells: Cells, stream: &mut Stream) -> Rc<Cage> {
        let odds = |operation| if cells.len() == 2 { PAIR_ODDS[operation as usize] } else { 1 };
        let mut tickets =
            self.clues(cells).flat_map(|clue| std::iter::repeat_n(clue, odds(clue.0)));
        let drawn = tickets.nth(stream.below(tickets.clone().count()));
        let (operation, target) = drawn.expect("cells are joined only if they have a clue");
        Cage::new(self.size, cells, operation, target)
    }

    /// Cuts a region into cages.
    fn cut(&self, mut free: Region, cages: &mut Vec<Rc<Cage>>, stream: &mut Stream) {
        let mut pieces: Vec<Cells> = Vec::new();
        while let Some(any) = pick(free, stream) {
            // A dead end goes first, or it would be left on its own.
            let is_dead_end = |&cell: &usize| (self.neighbours[cell] & free).count_ones() <= 1;
            let first = wide_bits(free).find(is_dead_end).unwrap_or(any);
            let wanted = *stream.pick(CAGE_SIZES[self.level as usize]);
            let piece = self.grown(first, wanted, free, stream);
            free &= !region_of(&piece);
            let is_host = |host: &&mut Cells| {
                self.neighbours[first] & region_of(host) != 0 && self.may_join(**host, first)
            };
            let is_left_over = piece.len() == 1 && wanted > 1 && self.level > Level::Beginner;
            match pieces.iter_mut().filter(|_| is_left_over).find(is_host) {
                Some(host) => *host = host.with(first),
                None => pieces.push(piece),
            }
        }
        cages.extend(pieces.into_iter().map(|piece| self.cage(piece, stream)));
    }

    fn grown(&self, first: usize, wanted: usize, mut free: Region, stream: &mut Stream) -> Cells {
        let mut piece = Cells::default().with(first);
        while piece.len() < wanted
            && let Some(next) = pick(self.beside(&piece) & free, stream)
        {
            free &= !(1 << next);
            if self.may_join(piece, next) {
                piece = piece.with(next);
            }
        }
        piece
    }
}

impl Cutting<'_> {
    /// Returns a cell of a cage that has few ways to be filled, and so makes the puzzle easy.
    fn in_plain_cage(&self, stream: &mut Stream) -> Option<usize> {
        let contenders = (0..CONTENDERS).map(|_| stream.pick(&self.layout.cages));
        Some(contenders.min_by_key(|cage| cage.ways.len())?.cells[0])
    }
}

impl Draft for Cutting<'_> {
    fn solve(&self, top: Level) -> (Climb, Vec<Digits>) {
        let mut solver = self.layout.solver();
        (climb(&mut solver, top), solver.marks.digits)
    }

    /// Joins a cage with a neighbour and cuts the two again, or else gives one of its cells away.
    fn altered(&self, marks: &[Digits], stream: &mut Stream) -> Option<Self> {
        let Self { cutter, layout } = self;
        let open = (0..marks.len()).filter(|&cell| !is_single(marks[cell]));
        let open = open.fold(0, |region, cell| region | 1 << cell);
        let cell = pick(open, stream).or_else(|| self.in_plain_cage(stream))?;
        let first = layout.cage_of(cell);
        let second = layout.cage_of(pick(cutter.beside(&layout.cages[first].cells), stream)?);
        let mut free =
            region_of(&layout.cages[first].cells) | region_of(&layout.cages[second].cells);

        let mut cages = layout.cages.clone();
        cages.swap_remove(first.max(second));
        cages.swap_remove(first.min(second));
        let max_givens = GIVENS_PERCENT[cutter.level as usize] * marks.len() / 100;
        let old_givens = givens(&layout.cages);
        if open != 0 && old_givens < max_givens && stream.below(3) == 0 {
            cages.push(cutter.cage(Cells::default().with(cell), stream));
            free &= !(1 << cell);
        }
        cutter.cut(free, &mut cages, stream);
        let is_allowed = givens(&cages) <= max_givens.max(old_givens);
        is_allowed.then(|| Self { cutter, layout: Layout::new(cutter.size, cages) })
    }
}
