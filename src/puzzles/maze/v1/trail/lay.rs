//! Puts a trail's tokens into a carved maze.

use super::super::board::Board;
use super::super::paths::ShortestPaths;
use super::super::search::Carving;
use super::blocked_words::Reading;
use super::slips::slips;
use super::{Exercise, Rule, Token, Trail};
use crate::geometry::distance_squared_to;
use crate::puzzles::words::{Lexicon, is_native, letters};
use crate::random::{Digest, Stream};

/// A cell holds a token if its walls are this share of a corridor from its centre.
const MIN_ROOM: f64 = 0.305;
/// How often the right letters are spread anew, if they spell a blocked word by themselves.
const SPREADS: u64 = 24;
/// A wrong letter that has been changed this often, and still offends, is taken out.
const CHANGES: usize = 3;
/// The share of wrong letters that stays, each time that there are too many to read.
const KEPT: f64 = 0.7;

pub struct Laying<'a> {
    pub trail: &'a Trail,
    pub lexicon: Lexicon,
    /// The other trails of its list.
    pub others: &'a [Trail],
    pub board: &'a Board,
    pub carving: &'a Carving,
    /// For each cell.
    pub rooms: &'a [f64],
    /// What its type needs of that, if it is known.
    pub min_room: f64,
}

pub enum Unlaid {
    /// The route has too few cells with room for a token.
    NoRoom,
    /// Among so many loops, the word's own letters can be met in an order that is blocked.
    Tangled,
}

/// How a walk from the start stands at one cell.
#[derive(Clone, Copy, Default)]
struct Progress {
    passed: usize,
    /// How many cells on the next token is due.
    due: usize,
    is_on_route: bool,
}

impl Laying<'_> {
    fn holds(&self, cell: u32) -> bool {
        self.rooms[cell as usize] >= self.min_room.max(MIN_ROOM * self.board.grid.corridor())
    }

    fn token(&self, cell: u32, text: String, place: usize, is_right: bool) -> Token {
        Token { cell, centre: self.board.graph.centre(cell), text, place, is_right }
    }

    pub fn lay(&self, seed: Digest) -> Result<Exercise, Unlaid> {
        if let Trail::Follow(rule) = *self.trail {
            return self.lay_rule(rule, seed).ok_or(Unlaid::NoRoom);
        }
        let route = &self.carving.route;
        let mut places = route[1..route.len() - 1].to_vec();
        places.retain(|&cell| self.holds(cell));
        let answer = self.trail.answer(places.len());
        if places.len() < answer.len() {
            return Err(Unlaid::NoRoom);
        }

        let paths = ShortestPaths::new(&self.board.graph, &self.carving.open, route[0]);
        let mut stream = seed.with_text("trail").stream();
        for spread in 0..SPREADS {
            let cells = spread_out(&places, answer.len(), (spread > 0).then_some(&mut stream));
            let mut tokens = self.tokens(&cells, &answer, &paths, &mut stream);
            if matches!(self.trail, Trail::Word(_))
                && !self.mend(&mut tokens, &answer, &paths, &mut stream)?
            {
                continue;
            }
            // In reading order, so that selecting a page's text does not give the answer away.
            tokens.sort_by_key(|token| token.cell);
            let room =
                tokens.iter().map(|token| self.rooms[token.cell as usize]).fold(f64::MAX, f64::min);
            return Ok(Exercise { answer, tokens, ..Exercise::new(self.trail.clone(), room) });
        }
        Err(Unlaid::NoRoom)
    }

    /// Every cell with room gets a token. `None` if many of the route's have none.
    fn lay_rule(&self, rule: Rule, seed: Digest) -> Option<Exercise> {
        let stream = &mut seed.with_text("trail").stream();
        let choices = rule.choices(self.lexicon.blocklist());
        let route = &self.carving.route;
        let mut places = vec![None; self.board.graph.cells()];
        route.iter().enumerate().for_each(|(place, &cell)| places[cell as usize] = Some(place));

        let mut exercise = Exercise::new(self.trail.clone(), f64::MAX);
        for (cell, place) in (0..).zip(places).filter(|&(cell, _)| self.holds(cell)) {
            let text = Rule::pick(&choices, place.is_some(), stream);
            exercise.tokens.push(self.token(cell, text, place.unwrap_or(0), place.is_some()));
            exercise.room = exercise.room.min(self.rooms[cell as usize]);
        }
        let mut right: Vec<_> = exercise.tokens.iter().filter(|token| token.is_right).collect();
        right.sort_by_key(|token| token.place);
        exercise.answer = right.iter().map(|token| token.text.clone()).collect();
        (3 * exercise.answer.len() > route.len()).then_some(exercise)
    }

    /// The wrong tokens with which a walk from the start spells another word of the list.
    fn rivals(&self, tokens: &[Token], paths: &ShortestPaths) -> Vec<Vec<usize>> {
        let spelling = |trail: &Trail| match trail {
            Trail::Word(word) if trail != self.trail => Some(letters(&word.to_lowercase())),
            _ => None,
        };
        let others: Vec<_> = self.others.iter().filter_map(spelling).collect();
        let could_end = |token: &Token| {
            !token.is_right && others.iter().any(|word| word.len() == token.place + 1)
        };
        let mut rivals = Vec::new();
        for (last, token) in tokens.iter().enumerate().filter(|(_, token)| could_end(token)) {
            let passed = paths
                .route(token.cell)
                .into_iter()
                .filter_map(|cell| tokens.iter().find(|one| one.cell == cell));
            if others.contains(&passed.map(|one| one.text.to_lowercase()).collect()) {
                rivals.push(vec![last]);
            }
        }
        rivals
    }

    /// The right tokens in `cells`, and wrong ones at the same pace along every wrong branch.
    fn tokens(
        &self,
        cells: &[u32],
        answer: &[String],
        paths: &ShortestPaths,
        stream: &mut Stream,
    ) -> Vec<Token> {
        let route = &self.carving.route;
        let mut tokens = Vec::new();
        let mut progress = vec![Progress::default(); self.board.graph.cells()];
        for &cell in route {
            if cells.get(tokens.len()) == Some(&cell) {
                tokens.push(self.token(cell, answer[tokens.len()].clone(), tokens.len(), true));
            }
            progress[cell as usize] =
                Progress { passed: tokens.len(), due: stream.below(2), is_on_route: true };
        }

        let spacing = ((route.len() - 2) / answer.len()).max(1);
        for &cell in &paths.order {
            if progress[cell as usize].is_on_route {
                continue;
            }
            let Progress { passed, due, is_on_route } = progress[paths.before(cell) as usize];
            let is_last_chance = is_on_route && paths.depth[cell as usize] == 1;
            progress[cell as usize] = if (due == 0 || is_last_chance) && self.holds(cell) {
                let choices = slips(self.trail, answer, passed);
                let text = if choices.is_empty() { "?" } else { stream.pick(&choices) };
                tokens.push(self.token(cell, text.to_owned(), passed, false));
                Progress { passed: passed + 1, due: spacing - 1, is_on_route: false }
            } else {
                Progress { passed, due: due.saturating_sub(1), is_on_route: false }
            };
        }
        tokens
    }

    fn is_familiar(&self, letter: &str, answer: &[String]) -> bool {
        is_native(letter, self.lexicon.language)
            || answer.iter().any(|own| own.to_lowercase() == letter.to_lowercase())
    }

    /// Gives a wrong token another letter. False if it has none.
    fn change(&self, token: &mut Token, answer: &[String], stream: &mut Stream) -> bool {
        let mut choices = slips(self.trail, answer, token.place);
        choices.retain(|letter| *letter != token.text && self.is_familiar(letter, answer));
        if !choices.is_empty() {
            token.text = stream.pick(&choices).clone();
        }
        !choices.is_empty()
    }

    /// Changes or takes out the wrong letters that are foreign, or spell a blocked word or a rival.
    /// False if the right letters spell one by themselves.
    fn mend(
        &self,
        tokens: &mut Vec<Token>,
        answer: &[String],
        paths: &ShortestPaths,
        stream: &mut Stream,
    ) -> Result<bool, Unlaid> {
        tokens.retain_mut(|token| {
            self.is_familiar(&token.text, answer) || self.change(token, answer, stream)
        });

        let blocklist = self.lexicon.blocklist();
        let mut changes = vec![0; self.board.graph.cells()];
        let mut is_tangled = false;
        loop {
            let reading = Reading::new(self.board, self.carving, paths, tokens, blocklist);
            let Some(mut offences) = reading.offences() else {
                if tokens.iter().all(|token| token.is_right) {
                    return Err(Unlaid::Tangled);
                }
                is_tangled = true;
                tokens.retain(|token| token.is_right || stream.chance(KEPT));
                continue;
            };
            offences.extend(self.rivals(tokens, paths));
            if offences.is_empty() {
                return Ok(true);
            }
            let mut culprits = Vec::new();
            for mut offence in offences {
                offence.retain(|&at| !tokens[at].is_right);
                if offence.is_empty() {
                    return if is_tangled { Err(Unlaid::Tangled) } else { Ok(false) };
                }
                culprits.push(*stream.pick(&offence));
            }
            culprits.sort_unstable();
            culprits.dedup();
            for at in culprits.into_iter().rev() {
                let count = &mut changes[tokens[at].cell as usize];
                *count += 1;
                if *count > CHANGES || !self.change(&mut tokens[at], answer, stream) {
                    tokens.remove(at);
                }
            }
        }
    }
}

/// `count` of the places in their order: evenly spread, or else at random.
fn spread_out(places: &[u32], count: usize, stream: Option<&mut Stream>) -> Vec<u32> {
    let Some(stream) = stream else {
        return (0..count).map(|at| places[(2 * at + 1) * places.len() / (2 * count)]).collect();
    };
    let mut chosen = Vec::from_iter(0..places.len());
    stream.shuffle(&mut chosen);
    chosen.truncate(count);
    chosen.sort_unstable();
    chosen.into_iter().map(|at| places[at]).collect()
}

/// For each cell, how far its centre is from its nearest edge. Crossings have no room.
pub fn rooms(board: &Board) -> Vec<f64> {
    let mut rooms = vec![f64::MAX; board.graph.cells()];
    for edge in &board.mesh.edges {
        for cell in edge.cells.map(|cell| cell as usize) {
            if let Some(room) = rooms.get_mut(cell) {
                let gap = distance_squared_to(board.mesh.segment(edge), board.graph.centres[cell]);
                *room = room.min(gap.sqrt());
            }
        }
    }
    // Each crossing forces four links, and the opposite ones meet in one of its two cells.
    for four in board.weave.iter().flat_map(|weave| weave.forced.chunks(4)) {
        for three in four.windows(3) {
            let [one, opposite] = [three[0], three[2]].map(|link| board.graph.links[link as usize]);
            for cell in one.into_iter().filter(|cell| opposite.contains(cell)) {
                rooms[cell as usize] = 0.0;
            }
        }
    }
    rooms
}
