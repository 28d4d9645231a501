//! Deals the words and pictures of all sections from the book's decks, and puts their grids in a series.

use std::collections::HashSet;

use super::avoided::Avoided;
use crate::plan::Plan;
use crate::puzzles::pictures::{self, SectionOrders};
use crate::puzzles::{Dealt, newspaper, words};
use crate::spec::Spec;

pub fn deal(spec: &Spec, plan: &Plan, seed: u64, avoided: &Avoided) -> Vec<Dealt> {
    let mut orders = Vec::new();
    for (section, planned) in spec.sections.iter().zip(&plan.sections) {
        orders.push((section.digest().with(seed), planned.word_orders()));
    }
    let mut used = avoided.dealt_words.clone();
    used.extend(spec.taken.words.iter().cloned());
    let hands = words::deal(&orders, &used);

    let mut courses = Vec::new();
    for ((planned, (seed, _)), hands) in plan.sections.iter().zip(&orders).zip(&hands) {
        courses.push(planned.grid_orders(*seed, hands));
    }
    let sets = Vec::from_iter(plan.sets.iter().map(|set| set.digest));
    let turns = newspaper::turns(courses, &sets, &avoided.dealt_clues);
    let pictures = pictures::deal(&picture_orders(spec, plan, seed), &avoided.dealt_pictures);
    let all = hands.into_iter().zip(pictures).zip(turns);
    all.map(|((hands, pictures), turn)| Dealt { hands, pictures, turn }).collect()
}

fn picture_orders<'a>(spec: &Spec, plan: &'a Plan, seed: u64) -> Vec<Option<SectionOrders<'a>>> {
    let mut all = Vec::new();
    for (section, planned) in spec.sections.iter().zip(&plan.sections) {
        all.push(planned.picture_orders().map(|(pool, orders)| SectionOrders {
            kind: section.kind.name(),
            seed: section.digest().with(seed),
            pool,
            orders,
            rerolled: section.rerolls.iter().map(|reroll| reroll.place).collect(),
        }));
    }
    all
}

/// Lists the pictures that a book took, as other books know them.
pub fn dealt_pictures(spec: &Spec, plan: &Plan, dealt: &[Dealt]) -> HashSet<String> {
    let mut keys = HashSet::new();
    for (orders, dealt) in picture_orders(spec, plan, 0).iter().zip(dealt) {
        let Some(orders) = orders else { continue };
        let subjects = dealt.pictures.values().flatten().flat_map(|draw| &draw.subjects);
        keys.extend(subjects.map(|&subject| orders.key(subject)));
    }
    keys
}

/// Lists the words that a book took, whether or not they are printed.
pub fn dealt_words(spec: &Spec, plan: &Plan, dealt: &[Dealt]) -> HashSet<String> {
    let mut words = HashSet::from_iter(spec.taken.words.iter().cloned());
    for (planned, Dealt { hands, .. }) in plan.sections.iter().zip(dealt) {
        for order in planned.word_orders() {
            let hand = &hands[&(order.ability, order.place)];
            words.extend(hand.words.iter().map(|&word| order.list[word].key()));
        }
    }
    words
}
