//! Says why a grid could not be made, and what would work. All that it advises has been tried.

use std::sync::Arc;

use super::spec::NewspaperSpec;
use crate::diagnostic::Diagnostic;
use crate::puzzles::newspaper::{GridStyle, MAX_LENGTH, Order, too_small};
use crate::puzzles::words::Word;

/// `given` has the order's given words as the user wrote them.
pub fn explain(spec: &NewspaperSpec, order: &Order, given: &[Arc<Word>]) -> Diagnostic {
    let fits = |&count: &usize| {
        Order { given: order.given[..count].into(), ..order.clone() }.make_alone().is_some()
    };
    let Some(fitting) = (0..order.given.len()).take_while(fits).last() else {
        return too_small(order).at(&spec.bank_location);
    };
    let word = &given[fitting];
    if word.entry.hidden().contains(|sign: char| sign.is_numeric()) {
        let cause = format!("\"{}\" has digits, which no other answer can cross", word.entry.text);
        let help = "write the number in words, or leave it out";
        return Diagnostic::error("bad-word", cause).advise(help).at(&word.entry.location);
    }
    let Order { size, style, .. } = order;
    let mut cause =
        format!("\"{}\" will not fit into this {size}x{size} {style:?} grid", word.entry.text);
    if fitting > 0 {
        cause += " beside your other words";
    }
    let help = match roomier(order) {
        Some(other) if other.style == *style => format!("all your words fit at size = {}", other.size),
        Some(other) => format!("all your words fit with style = \"british\" and size = {}", other.size),
        None => "no size holds them all, so use fewer; or remove `style`, for a criss-cross that takes them all".to_owned(),
    };
    Diagnostic::error("words-do-not-fit", cause).advise(help).at(&word.entry.location)
}

/// Finds the smallest odd size that holds all the given words, in the other style if need be.
fn roomier(order: &Order) -> Option<Order> {
    let mut choices = Vec::from_iter(
        ((order.size + 1) | 1..=MAX_LENGTH).step_by(2).map(|size| (order.style, size)),
    );
    if order.style == GridStyle::American {
        choices.push((GridStyle::British, MAX_LENGTH));
    }
    let orders = choices.into_iter().map(|(style, size)| Order { style, size, ..order.clone() });
    orders.into_iter().find(|order| order.make_alone().is_some())
}
