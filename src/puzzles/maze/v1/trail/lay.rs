//! Puts a trail's tokens into a carved maze.

use super::super::board::Board;
use super::super::paths::ShortestPaths;
use super::super::search::Carving;
use super::blocked_words::{Offence, Reading};
use super::slips::slips;
use super::{Exercise, Rule, Token, Trail};
use crate::geometry::distance_squared_to;
use crate::puzzles::words::{Lexicon, is_native, letters};
use crate::random::{Digest, Stream};
use crate::sorting::Sort;

/// A cell holds a token if its walls are this share of a corridor from its centre.
const MIN_ROOM: f64 = 0.305;
/// How often the right letters are spread anew, if they spell a blocked word by themselves.
const MAX_SPREADS: u64 = 24;
/// A wrong letter that has been changed this often, and still offends, is taken out.
const MAX_CHANGES: usize = 3;
/// The share of wrong letters that stays, each time that there are too many to read.
const KEPT_SHARE: f64 = 0.7;

pub struct Laying<'a> {
    pub trail: &'a Trail,
    pub lexicon: Lexicon,
    /// The list that the trail was taken from.
    pub trail_list: &'a [Trail],
    pub board: &'a Board,
    pub carving: &'a Carving,
    /// The distance from each cell's centre to its nearest edge.
    pub rooms: &'a [f64],
    /// The room that a token needs in order to be printed, or 0 if that is not known yet.
    pub min_room: f64,
}

pub enum LayError {
    /// The route has too few cells with room for a token.
    NoRoom,
    /// Among so many loops, the right letters can be met in an order that is blocked.
    Tangled,
}

/// The state of a walk from the start when it reaches one cell.
#[derive(Clone, Copy, Default)]
struct Progress {
    /// How many tokens the walk has passed.
    passed: usize,
    /// How many cells are left until the next token is due.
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

    pub fn lay(&self, seed: Digest) -> Result<Exercise, LayError> {
        if let Trail::Follow(rule, max_number) = *self.trail {
            return self.lay_rule(rule, max_number, seed).ok_or(LayError::NoRoom);
        }
        let route = &self.carving.route;
        let mut places = route[1..route.len() - 1].to_vec();
        places.retain(|&cell| self.holds(cell));
        let answer = self.trail.answer(places.len());
        if places.len() < answer.len() {
            return Err(LayError::NoRoom);
        }

        let paths = ShortestPaths::new(&self.board.graph, &self.carving.open, route[0]);
        let mut stream = seed.with_text("trail").stream();
        for spread in 0..MAX_SPREADS {
            let cells = match spread {
                0 => spread_evenly(&places, answer.len()),
                _ => spread_at_random(&places, answer.len(), &mut stream),
            };
            let mut tokens = self.tokens(&cells, &answer, &paths, &mut stream);
            if matches!(self.trail, Trail::Word(_)) {
                let is_clean = self.mend(&mut tokens, &answer, &paths, &mut stream)?;
                if !is_clean {
                    continue;
                }
            }
            // Tokens go in reading order, so that selecting a page's text gives nothing away.
            tokens.order_by_key(|token| token.cell);
            let room =
                tokens.iter().map(|token| self.rooms[token.cell as usize]).fold(f64::MAX, f64::min);
            return Ok(Exercise { answer, tokens, ..Exercise::new(self.trail.clone(), room) });
        }
        Err(LayError::NoRoom)
    }

    /// Gives a token to every cell that has room. Returns `None` unless more than a third of the
    /// route's cells get one.
    fn lay_rule(&self, rule: Rule, max_number: Option<i64>, seed: Digest) -> Option<Exercise> {
        let stream = &mut seed.with_text("trail").stream();
        let choices = rule.choices(self.lexicon.blocklist(), max_number);
        let route = &self.carving.route;
        let mut places = vec![None; self.board.graph.cells()];
        for (place, &cell) in route.iter().enumerate() {
            places[cell as usize] = Some(place);
        }

        let mut exercise = Exercise::new(self.trail.clone(), f64::MAX);
        for (cell, place) in (0..).zip(places).filter(|&(cell, _)| self.holds(cell)) {
            let text = choices.pick(place.is_some(), stream);
            exercise.tokens.push(self.token(cell, text, place.unwrap_or(0), place.is_some()));
            exercise.room = exercise.room.min(self.rooms[cell as usize]);
        }
        let mut right: Vec<_> = exercise.tokens.iter().filter(|token| token.is_right).collect();
        right.order_by_key(|token| token.place);
        exercise.answer = right.iter().map(|token| token.text.clone()).collect();
        (3 * exercise.answer.len() > route.len()).then_some(exercise)
    }

    /// Finds the wrong tokens at which a walk from the start has spelled another word of the list.
    fn rivals(&self, tokens: &[Token], paths: &ShortestPaths) -> Vec<Offence> {
        let spelling = |trail: &Trail| match trail {
            Trail::Word(word) if trail != self.trail => Some(letters(&word.to_lowercase())),
            _ => None,
        };
        let others: Vec<_> = self.trail_list.iter().filter_map(spelling).collect();
        let could_end = |token: &Token| {
            !token.is_right && others.iter().any(|word| word.len() == token.place + 1)
        };
        let mut rivals = Vec::new();
        for (last, token) in tokens.iter().enumerate().filter(|(_, token)| could_end(token)) {
            let passed = paths
                .route(token.cell)
                .into_iter()
                .filter_map(|cell| tokens.iter().find(|other| other.cell == cell));
            if others.contains(&passed.map(|token| token.text.to_lowercase()).collect()) {
                rivals.push(vec![last]);
            }
        }
        rivals
    }

    /// Puts the right tokens in `cells`, and wrong ones at the same pace along every wrong branch.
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
            // A branch that is only one cell deep has no later cell for its token.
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

    /// Returns whether a letter belongs to the language or to the answer.
    fn is_familiar(&self, letter: &str, answer: &[String]) -> bool {
        is_native(letter, self.lexicon.language)
            || answer.iter().any(|right| right.to_lowercase() == letter.to_lowercase())
    }

    /// Gives a wrong token another letter. Returns false if there is none to give.
    fn change(&self, token: &mut Token, answer: &[String], stream: &mut Stream) -> bool {
        let mut choices = slips(self.trail, answer, token.place);
        choices.retain(|letter| *letter != token.text && self.is_familiar(letter, answer));
        if choices.is_empty() {
            return false;
        }
        token.text = stream.pick(&choices).clone();
        true
    }

    /// Changes each foreign letter, or takes it out if it cannot be changed.
    fn replace_foreign(&self, tokens: &mut Vec<Token>, answer: &[String], stream: &mut Stream) {
        for mut token in std::mem::take(tokens) {
            if self.is_familiar(&token.text, answer) || self.change(&mut token, answer, stream) {
                tokens.push(token);
            }
        }
    }

    /// Changes or takes out the wrong letters that are foreign, or spell a blocked word or a rival.
    /// Returns false if the right letters spell a blocked word by themselves.
    fn mend(
        &self,
        tokens: &mut Vec<Token>,
        answer: &[String],
        paths: &ShortestPaths,
        stream: &mut Stream,
    ) -> Result<bool, LayError> {
        self.replace_foreign(tokens, answer, stream);

        let blocklist = self.lexicon.blocklist();
        let mut changes = vec![0; self.board.graph.cells()];
        let mut is_tangled = false;
        loop {
            let reading = Reading::new(self.board, self.carving, paths, tokens, blocklist);
            let Some(mut offences) = reading.offences() else {
                if tokens.iter().all(|token| token.is_right) {
                    return Err(LayError::Tangled);
                }
                is_tangled = true;
                thin_out(tokens, stream);
                continue;
            };
            offences.extend(self.rivals(tokens, paths));
            if offences.is_empty() {
                return Ok(true);
            }
            let Some(culprits) = pick_culprits(offences, tokens, stream) else {
                return if is_tangled { Err(LayError::Tangled) } else { Ok(false) };
            };
            // Going backwards keeps the other indices valid when a token is taken out.
            for index in culprits.into_iter().rev() {
                let count = &mut changes[tokens[index].cell as usize];
                *count += 1;
                if *count > MAX_CHANGES || !self.change(&mut tokens[index], answer, stream) {
                    tokens.remove(index);
                }
            }
        }
    }
}

/// Takes out some of the wrong tokens at random.
fn thin_out(tokens: &mut Vec<Token>, stream: &mut Stream) {
    for token in std::mem::take(tokens) {
        if token.is_right || stream.chance(KEPT_SHARE) {
            tokens.push(token);
        }
    }
}

/// Picks a wrong token from each offence, and returns their indices in order, each once. Returns
/// `None` if an offence has only right tokens.
fn pick_culprits(
    offences: Vec<Offence>,
    tokens: &[Token],
    stream: &mut Stream,
) -> Option<Vec<usize>> {
    let mut culprits = Vec::new();
    for mut offence in offences {
        offence.retain(|&index| !tokens[index].is_right);
        if offence.is_empty() {
            return None;
        }
        culprits.push(*stream.pick(&offence));
    }
    culprits.sort_unstable();
    culprits.dedup();
    Some(culprits)
}

/// Divides the places into `count` equal stretches, and picks the middle of each.
fn spread_evenly(places: &[u32], count: usize) -> Vec<u32> {
    (0..count).map(|index| places[(2 * index + 1) * places.len() / (2 * count)]).collect()
}

/// Picks `count` of the places at random, and keeps them in their order.
fn spread_at_random(places: &[u32], count: usize, stream: &mut Stream) -> Vec<u32> {
    let mut chosen = Vec::from_iter(0..places.len());
    stream.shuffle(&mut chosen);
    chosen.truncate(count);
    chosen.sort_unstable();
    chosen.into_iter().map(|index| places[index]).collect()
}

/// Returns the distance from each cell's centre to its nearest edge. Crossings have no room.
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
            let [first, opposite] =
                [three[0], three[2]].map(|link| board.graph.links[link as usize]);
            for cell in first.into_iter().filter(|cell| opposite.contains(cell)) {
                rooms[cell as usize] = 0.0;
            }
        }
    }
    rooms
}
