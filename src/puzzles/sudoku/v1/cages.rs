//! A killer's cages, and how they are drawn up.

use super::layout::neighbours;
use crate::random::Stream;

const MAX_CAGE_CELLS: usize = 5;

#[derive(Clone, Debug)]
pub struct Cage {
    pub sum: usize,
    /// The cage's cells, in reading order.
    pub cells: Vec<u8>,
}

#[derive(Clone, Debug, Default)]
pub struct Cages {
    pub list: Vec<Cage>,
    /// The index in `list` of each cell's cage. It is empty if the puzzle has no cages.
    pub of_cell: Vec<u8>,
}

impl Cages {
    /// Cages grow to a size picked from `sizes`, and a cell that is left alone joins a neighbour.
    pub fn random(size: usize, answer: &[u8], sizes: &[usize], stream: &mut Stream) -> Self {
        let mut groups: Vec<Vec<usize>> = (0..answer.len()).map(|cell| vec![cell]).collect();
        let mut group_of = Vec::from_iter(0..answer.len());
        let mut starts = group_of.clone();
        stream.shuffle(&mut starts);
        for start in starts {
            if groups[start].len() != 1 {
                continue;
            }
            let wanted = *stream.pick(sizes);
            while groups[start].len() < wanted {
                let options = joinable_groups(&groups[start], &groups, &group_of, size, answer);
                if options.is_empty() {
                    break;
                }
                for cell in std::mem::take(&mut groups[*stream.pick(&options)]) {
                    group_of[cell] = start;
                    groups[start].push(cell);
                }
            }
        }
        Self::of_groups(groups, answer)
    }

    fn of_groups(mut groups: Vec<Vec<usize>>, answer: &[u8]) -> Self {
        groups.retain(|group| !group.is_empty());
        for group in &mut groups {
            group.sort_unstable();
        }
        groups.sort_unstable();
        let mut cages = Self { list: Vec::new(), of_cell: vec![0; answer.len()] };
        for group in groups {
            for &cell in &group {
                cages.of_cell[cell] = cages.list.len() as u8;
            }
            let sum = group.iter().map(|&cell| usize::from(answer[cell])).sum();
            cages.list.push(Cage { sum, cells: group.iter().map(|&cell| cell as u8).collect() });
        }
        cages
    }

    /// Returns the cells of the cage that holds `cell`, or none if the puzzle has no cages.
    pub fn around(&self, cell: u8) -> &[u8] {
        self.of_cell.get(usize::from(cell)).map_or(&[], |&cage| &self.list[usize::from(cage)].cells)
    }
}

/// Returns the groups beside `group` that it can absorb without repeating a digit, each once for
/// every side that they share. A group absorbs only lone cells, except that a lone cell with no
/// such choice may take a larger group.
fn joinable_groups(
    group: &[usize],
    groups: &[Vec<usize>],
    group_of: &[usize],
    size: usize,
    answer: &[u8],
) -> Vec<usize> {
    let has_new_digit = |cell: &usize| group.iter().all(|&held| answer[held] != answer[*cell]);
    let beside = group.iter().flat_map(|&cell| neighbours(size, cell));
    let mut options: Vec<_> = beside.map(|cell| group_of[cell]).collect();
    options.retain(|&other| {
        groups[other].len() < MAX_CAGE_CELLS && groups[other].iter().all(has_new_digit)
    });
    let is_lone_cell = |&other: &usize| groups[other].len() == 1;
    if group.len() > 1 || options.iter().any(is_lone_cell) {
        options.retain(is_lone_cell);
    }
    options
}
