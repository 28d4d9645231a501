//! Letters or numbers along the route, and wrong ones along the wrong branches.

use unicode_normalization::char::is_combining_mark;

use super::board::Board;
use super::grid::Grid;
use super::paths::ShortestPaths;
use super::search::Carving;
use crate::geometry::{Point, distance_squared_to};
use crate::random::Stream;

/// How many numbers a count has, unless its route is short, and the fewest.
const NUMBERS: [usize; 2] = [10, 3];

/// Letters that a learner mixes up, by sound or by shape.
const MIXED_UP: [&str; 20] = [
    "aeiouy",
    "bdp",
    "cksq",
    "fvw",
    "gjh",
    "lrt",
    "mn",
    "xz",
    "aáàâä",
    "eéèê",
    "iíî",
    "oóôö",
    "uúü",
    "nñ",
    "cç",
    "sß",
    "аоеиыуя",
    "бпдтвф",
    "жшщзсч",
    "αεηιουω",
];

#[derive(Clone, Debug, PartialEq)]
pub enum Trail {
    Word(String),
    Count { first: i64, step: i64 },
}

/// A letter or a number at the centre of a cell.
#[derive(Debug)]
pub struct Token {
    pub centre: Point,
    pub text: String,
}

/// A trail laid into a maze.
#[derive(Debug)]
pub struct Exercise {
    pub trail: Trail,
    /// What the route spells or counts.
    pub answer: Vec<String>,
    /// Right and wrong ones alike.
    pub tokens: Vec<Token>,
    /// How far the nearest wall can be from a token's centre.
    pub room: f64,
}

/// A word's letters, each with its accents.
fn letters(word: &str) -> Vec<String> {
    let mut letters: Vec<String> = Vec::new();
    for letter in word.chars().filter(|letter| !letter.is_whitespace()) {
        match letters.last_mut() {
            Some(last) if is_combining_mark(letter) => last.push(letter),
            _ => letters.push(letter.into()),
        }
    }
    letters
}

impl Trail {
    /// With no first number, a count up begins at its step, and a count down ends there.
    pub fn count(first: Option<i64>, step: i64) -> Self {
        let usual = if step > 0 { step } else { -(NUMBERS[0] as i64) * step };
        Self::Count { first: first.unwrap_or(usual), step }
    }

    /// About how wide its row of answer boxes is.
    pub fn width_in_ems(&self) -> f64 {
        match *self {
            Self::Word(ref word) => 1.4 * letters(word).len() as f64,
            Self::Count { first, step } => {
                let digits = [first, first + 9 * step].map(|number| number.to_string().len());
                NUMBERS[0] as f64 * (0.6 * digits[0].max(digits[1]) as f64 + 0.5)
            }
        }
    }

    /// The fewest cells that a route needs. Only on the plainest grids can each hold a token.
    pub fn least_route(&self, grid: Grid) -> usize {
        let tokens = match self {
            Self::Word(word) => letters(word).len(),
            Self::Count { .. } => NUMBERS[1],
        };
        2 + match grid {
            Grid::Octagon | Grid::Weave => 2 * tokens,
            Grid::Organic => tokens + tokens / 4,
            _ => tokens,
        }
    }

    /// `None` if the route has too few cells with room for a token.
    pub(super) fn lay(
        &self,
        board: &Board,
        carving: &Carving,
        stream: &mut Stream,
    ) -> Option<Exercise> {
        let graph = &board.graph;
        let route = &carving.route;
        let rooms = rooms(board);
        let holds = |cell: u32| rooms[cell as usize] >= 0.305 * board.grid.corridor();
        let places: Vec<_> =
            route[1..route.len() - 1].iter().copied().filter(|&cell| holds(cell)).collect();
        let answer = match *self {
            Self::Word(ref word) => letters(word),
            Self::Count { first, step } => {
                let count = (places.len() / 2).clamp(NUMBERS[1], NUMBERS[0]) as i64;
                (0..count).map(|at| (first + at * step).to_string()).collect()
            }
        };
        if places.len() < answer.len() {
            return None;
        }
        let mut tokens: Vec<_> = (answer.iter().enumerate())
            .map(|(at, text)| {
                (places[(2 * at + 1) * places.len() / (2 * answer.len())], text.clone())
            })
            .collect();
        // For each cell: how many tokens lie on the way to it, and how far on the next is due.
        let mut state = vec![(0, 0); graph.cells()];
        let mut on_route = vec![false; graph.cells()];
        let mut passed = 0;
        for &cell in route {
            passed += usize::from(tokens.get(passed).is_some_and(|token| token.0 == cell));
            (state[cell as usize], on_route[cell as usize]) = ((passed, stream.below(2)), true);
        }
        let spacing = ((route.len() - 2) / answer.len()).max(1);
        let paths = ShortestPaths::new(graph, &carving.open, route[0]);
        for &cell in paths.order.iter().filter(|&&cell| !on_route[cell as usize]) {
            let (passed, due) = state[paths.before(cell) as usize];
            let is_last_chance =
                on_route[paths.before(cell) as usize] && paths.depth[cell as usize] == 1;
            state[cell as usize] = if (due == 0 || is_last_chance) && holds(cell) {
                tokens.push((cell, self.wrong(&answer, passed, stream)));
                (passed + 1, spacing - 1)
            } else {
                (passed, due.saturating_sub(1))
            };
        }
        // In reading order, so that selecting a page's text does not give the answer away.
        tokens.sort();
        let room = tokens.iter().map(|token| rooms[token.0 as usize]).fold(f64::MAX, f64::min);
        let tokens = tokens
            .into_iter()
            .map(|(cell, text)| Token { centre: graph.centre(cell), text })
            .collect();
        Some(Exercise { trail: self.clone(), answer, tokens, room })
    }

    /// A likely mistake for the token at `place`.
    fn wrong(&self, answer: &[String], place: usize, stream: &mut Stream) -> String {
        let choices: Vec<String> = match *self {
            Self::Count { first, step } => {
                let right = first + place as i64 * step;
                let slips = if step.abs() == 1 { [-3, -2, 2, 3] } else { [-2, -1, 1, 2] };
                let fits = |slip: &i64| step.abs() == 1 || slip % step != 0;
                let near = slips.into_iter().filter(fits).map(|slip| right + slip);
                near.map(
                    |near| if first >= 0 && near < 0 { right.abs() + 1 + step.abs() } else { near },
                )
                .map(|near| near.to_string())
                .collect()
            }
            Self::Word(_) => {
                let right = &answer[place % answer.len()];
                let lower = right.to_lowercase();
                let group = MIXED_UP.iter().find(|group| group.contains(&lower));
                let alike = group.into_iter().flat_map(|group| group.chars()).filter(|c| *c != 'ß');
                let cased = alike
                    .map(|c| if *right == lower { c.into() } else { c.to_uppercase().collect() });
                let others = cased.chain(answer.iter().filter(|_| group.is_none()).cloned());
                others.filter(|other| other.to_lowercase() != lower).collect()
            }
        };
        if choices.is_empty() { "?".to_owned() } else { stream.pick(&choices).clone() }
    }
}

/// For each cell, how far its centre is from its nearest edge. Crossings have no room.
fn rooms(board: &Board) -> Vec<f64> {
    let mut rooms = vec![f64::MAX; board.graph.cells()];
    for edge in &board.mesh.edges {
        for cell in edge.cells.map(|cell| cell as usize) {
            if let Some(room) = rooms.get_mut(cell) {
                *room = room.min(
                    distance_squared_to(board.mesh.segment(edge), board.graph.centres[cell]).sqrt(),
                );
            }
        }
    }
    for link in
        board.weave.iter().flat_map(|weave| weave.forced.chunks(4)).flat_map(|four| four.windows(3))
    {
        let [one, opposite] = [link[0], link[2]].map(|link| board.graph.links[link as usize]);
        for cell in one.into_iter().filter(|cell| opposite.contains(cell)) {
            rooms[cell as usize] = 0.0;
        }
    }
    rooms
}
