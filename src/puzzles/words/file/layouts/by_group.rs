//! The layout of a sheet whose columns are headed by the groups that the spec names.

use std::collections::HashSet;

use super::body::Body;
use super::headed;
use super::series::names_series;
use crate::puzzles::words::file::layout::{Layout, Shape};
use crate::read::list::{Groups, Role, has_letters};
use crate::read::sheet::{Row, most};

pub fn layout(base: &Layout, groups: &Groups) -> Option<Layout> {
    let ability = |cell: &str| groups.ability_of(cell).filter(|_| has_letters(cell));
    let names_groups = |row: &&Row| {
        HashSet::<_>::from_iter(row.filled().filter_map(|cell| ability(cell))).len() > 1
    };
    let rows = &base.sheet.rows;
    // The names of the lists may stand in a row above those of the groups.
    let first = rows.iter().position(Row::is_wide).filter(|_| !groups.is_empty())?;
    let index =
        (first..=first + 1).find(|&index| rows.get(index).filter(names_groups).is_some())?;
    let layout = Layout::new(&base.sheet, index).headed();

    let body = Body::new(layout.body());
    let mut roles = headed::roles(&rows[index], &body);
    for (role, heading) in roles.iter_mut().zip(&rows[index].cells) {
        match ability(heading) {
            Some(ability) => *role = Role::Ability(ability),
            None if matches!(role, Role::Word | Role::Clue | Role::Group) => *role = Role::Unknown,
            None => {}
        }
    }
    let is_unheaded = roles[0] == Role::Unknown && rows[index].cell(0).is_empty();
    if !roles.contains(&Role::List)
        && (is_unheaded || most(body.cells(0), |cell| names_series(cell)))
    {
        roles[0] = Role::List;
    }
    let words = roles.iter().position(|role| matches!(role, Role::Ability(_)))?;
    Some(layout.with(if body.holds_lists(words) { Shape::InCell } else { Shape::Table }, roles))
}
