//! Proves cards and a caller's list by playing the game.

use std::collections::HashSet;

use super::v1::Card;
use crate::puzzles::simple::VerifyError;
use crate::puzzles::{Call, CallList};

/// `marks` says whether a player would mark a square on hearing a call.
pub type Marks<'a> = &'a dyn Fn(&Call, &str) -> bool;

pub fn verify_card(card: &Card, calls: &[Call], has_free_square: bool) -> Result<(), VerifyError> {
    let squares: Vec<_> = card.rows.iter().flatten().collect();
    if HashSet::<_>::from_iter(&squares).len() < squares.len() {
        return Err(VerifyError("a card has an answer twice"));
    }
    for (index, square) in squares.iter().enumerate() {
        let is_free = has_free_square && index == squares.len() / 2;
        if is_free != square.is_empty()
            || !(is_free || calls.iter().any(|call| call.answer == **square))
        {
            return Err(VerifyError("a square is never called"));
        }
    }
    Ok(())
}

fn has_line(card: &Card, called: &HashSet<&str>) -> bool {
    let side = card.rows.len();
    let is_marked = |row: usize, column: usize| called.contains(card.rows[row][column].as_str());
    (0..side).any(|row| (0..side).all(|column| is_marked(row, column)))
        || (0..side).any(|column| (0..side).all(|row| is_marked(row, column)))
        || (0..side).all(|step| is_marked(step, step))
        || (0..side).all(|step| is_marked(step, side - 1 - step))
}

pub fn verify_game(list: &CallList, cards: &[&Card], marks: Marks<'_>) -> Result<(), VerifyError> {
    for (index, call) in list.calls.iter().enumerate() {
        if !(0..list.calls.len())
            .filter(|&other| marks(call, &list.calls[other].answer))
            .eq([index])
        {
            return Err(VerifyError("a call has not exactly one answer"));
        }
    }
    let mut called = HashSet::from([""]);
    for (number, call) in (1..=list.winning_call).zip(&list.calls) {
        called.insert(&call.answer);
        let winners: Vec<_> =
            (0..cards.len()).filter(|&card| has_line(cards[card], &called)).collect();
        if number == list.winning_call && winners == [list.winner] {
            return Ok(());
        }
        if !winners.is_empty() {
            break;
        }
    }
    Err(VerifyError("the card that is named does not win first and alone"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Size;

    fn card(letters: &str) -> Card {
        let rows = letters.split(' ').map(|row| row.chars().map(String::from).collect()).collect();
        Card {
            squares: super::super::v1::Squares::Words,
            gallery: Default::default(),
            rows,
            rivals: Vec::new(),
            room: Size::ZERO,
        }
    }

    fn calls(letters: &str) -> Vec<Call> {
        letters.chars().map(|letter| Call { prompt: None, answer: letter.into() }).collect()
    }

    #[test]
    fn planted_faults_are_caught() {
        let cards = [card("abc def ghi"), card("aei bdh cgf")];
        let wins = |order: &str, winner, winning_call| {
            let list = CallList { calls: calls(order), winner, winning_call };
            verify_game(&list, &[&cards[0], &cards[1]], &|call, square| call.answer == square)
                .is_ok()
        };
        assert!(wins("defabcghi", 0, 3) && wins("bdhacefgi", 1, 3));
        assert!(!wins("defabcghi", 1, 3) && !wins("defabcghi", 0, 4) && !wins("abcdefghi", 0, 3));
        assert!(!wins("defabcghd", 0, 3));
        assert!(verify_card(&cards[0], &calls("abcdefghi"), false).is_ok());
        assert!(verify_card(&cards[0], &calls("abcdefgh"), false).is_err());
        assert!(verify_card(&card("abc def gha"), &calls("abcdefghi"), false).is_err());
    }
}
