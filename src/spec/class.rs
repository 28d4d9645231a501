//! Reads the keys of `[worksheet]` that say who is in the class.

use super::pupil_names;
use super::roster::{self, Column, LeftOut, PUPILS, Roster, Stated};
use crate::diagnostic::{Source, counted};
use crate::puzzles::{Ability, Pupil};
use crate::read::list::{Groups, ListInput, keys as list};
use crate::read::sheet::{Row, Sheet};
use crate::read::{Field, Table};

pub const MAX_SETS: usize = 2000;

pub fn read_pupils(table: &Table<'_>) -> Option<Roster> {
    let Some(roster) = table.get("roster").or(table.get("pupils")) else {
        list::refuse_without_file(
            table,
            &["column", "leave_out", "easier_for", "harder_for"],
            "a `roster`",
        );
        let copies = table.whole("copies").unwrap_or(0) as usize;
        return Some(Roster {
            pupils: vec![(Pupil::default(), table.location()); copies],
            left_out: Vec::new(),
        });
    };
    let conflicting = match table.get("copies") {
        None if table.has("roster") => table.get("pupils"),
        copies => copies,
    };
    if let Some(field) = conflicting {
        let cause = "a worksheet takes only one of `roster`, `pupils` and `copies`";
        field.fail("conflict", cause, "remove one of them");
        return None;
    }
    read_roster(roster, table)
}

/// Reads `only`, and returns the sets to print in order. Without it, all are printed.
pub fn read_only(table: &Table<'_>, pupils: &[Pupil]) -> Option<Vec<usize>> {
    let Some(list) = table.get("only") else { return Some((0..pupils.len().max(1)).collect()) };
    let mut sets = list.each(|item| sets_named(item, pupils))?.concat();
    sets.sort_unstable();
    sets.dedup();
    Some(sets)
}

/// Gives the pupils in `easier_for` and `harder_for` those puzzles.
pub fn read_named_abilities(table: &Table<'_>, pupils: &mut [Pupil]) {
    let mut named = vec![None; pupils.len()];
    for (key, ability) in [("easier_for", Ability::Easier), ("harder_for", Ability::Harder)] {
        let Some(list) = table.get(key) else { continue };
        if !list.has_at_most(MAX_SETS, &format!("`{key}`"), "names", "use a Level column") {
            continue;
        }
        for item in list.items() {
            let Some(typed) = item.text() else { continue };
            let sets = sets_called(&typed, pupils);
            if sets.is_empty() {
                let cause = why_not_found(&typed, pupils);
                item.warn("unused-key", cause, "write the whole name as it is on their sheet");
            }
            for set in sets {
                if named[set].replace(ability).is_some_and(|other| other != ability) {
                    let cause = format!("\"{typed}\" is to get both easier and harder puzzles");
                    item.fail("conflict", cause, "take the name off one of the two lists");
                }
                pupils[set].ability = ability;
            }
        }
    }
}

/// Finds the sets of the pupils with this name. A first name will do, if only one pupil has it.
pub fn sets_called(typed: &str, pupils: &[Pupil]) -> Vec<usize> {
    let matching = |name_of: fn(&Pupil) -> &str| {
        pupil_names::find(&Vec::from_iter(pupils.iter().map(name_of)), typed)
    };
    let by_whole_name = matching(|pupil| &pupil.name);
    if !by_whole_name.is_empty() {
        return by_whole_name;
    }
    let by_first_name = matching(|pupil| &pupil.first_name);
    if by_first_name.len() == 1 { by_first_name } else { Vec::new() }
}

fn why_not_found(typed: &str, pupils: &[Pupil]) -> String {
    if pupils.iter().any(|pupil| roster::is_called(&pupil.first_name, typed)) {
        format!("the class has more than one pupil called \"{typed}\"")
    } else {
        format!("the class has nobody called \"{typed}\"")
    }
}

fn sets_named(item: Field<'_>, pupils: &[Pupil]) -> Option<Vec<usize>> {
    let typed = item.text()?;
    let sets = sets_called(&typed, pupils);
    if sets.is_empty() {
        let cause = why_not_found(&typed, pupils);
        item.fail("bad-value", cause, "write the whole name as it is on their sheet");
        return None;
    }
    Some(sets)
}

/// Reads the names that are typed into `pupils` as if they were a roster file.
fn read_typed(list: Field<'_>, table: &Table<'_>) -> Option<Roster> {
    list::refuse_without_file(table, &[], "a `roster`");
    if let Some(field) = table.get("column") {
        field.warn("unused-key", "`column` needs a `roster`", "remove it");
    }
    let mut rows = vec![Row::new(0, &["Name"], list.location())];
    rows.extend(list.each(|item| Some(Row::new(0, &[item.text()?], item.location())))?);
    for (number, row) in rows.iter_mut().enumerate() {
        row.number = number;
    }
    let sheet = Sheet::new(&Source::private("`pupils`", ""), None, rows);
    let groups = Groups::default();
    let stated = Stated {
        columns: &[],
        header: None,
        hidden_rows: None,
        groups: &groups,
        format: list.reader.format.get(),
    };
    let mut warnings = Vec::new();
    let roster = roster::read(sheet, stated, &mut warnings);
    for warning in warnings {
        list.reader.report(warning);
    }
    Some(list.accept(roster)?.content)
}

fn read_file<'a>(file: Field<'a>, table: &Table<'a>) -> Option<Roster> {
    let columns = table.get("column").map_or(Some(Vec::new()), read_columns);
    let (input, sheet) = ListInput::open(file, table, &PUPILS)?;
    let stated = Stated {
        columns: &columns?,
        header: input.header,
        hidden_rows: input.hidden_rows,
        groups: &file.reader.groups.borrow(),
        format: input.format(),
    };
    let mut warnings = Vec::new();
    let roster = roster::read(sheet, stated, &mut warnings);
    for warning in warnings {
        input.report(warning);
    }
    input.choose(vec![input.accept(roster)?], |_, _| true)
}

fn read_columns(list: Field<'_>) -> Option<Vec<Column>> {
    let columns = list.each(|item| {
        if item.raw().is_integer() {
            item.whole().map(|number| Column::Number(number as usize - 1))
        } else {
            item.text().map(Column::Heading)
        }
    })?;
    if columns.len() > 2 {
        return list.refuse("bad-value", "`column` takes one column, or two");
    }
    Some(columns)
}

fn read_roster<'a>(field: Field<'a>, table: &Table<'a>) -> Option<Roster> {
    let mut roster =
        if field.name() == "pupils" { read_typed(field, table)? } else { read_file(field, table)? };
    if roster.pupils.len() > MAX_SETS {
        let cause = format!(
            "this has {}, and the limit is {MAX_SETS}",
            counted(roster.pupils.len(), "pupil")
        );
        field.fail("limit", cause, "split it into several lists");
        return None;
    }
    if let Some(list) = table.get("leave_out") {
        leave_out(list, &mut roster)?;
    }
    for (pupil, location) in &roster.pupils {
        field.reader.will_print(&pupil.name, location.clone());
    }
    Some(roster)
}

fn leave_out(list: Field<'_>, roster: &mut Roster) -> Option<()> {
    if !list.has_at_most(MAX_SETS, "`leave_out`", "names", "delete their rows instead") {
        return None;
    }
    let names: Vec<_> = roster.pupils.iter().map(|(pupil, _)| pupil.name.as_str()).collect();
    let mut is_named = vec![false; names.len()];
    for item in list.items() {
        let Some(typed) = item.text() else { continue };
        let found = pupil_names::find(&names, &typed);
        let is_out_already =
            || roster.left_out.iter().any(|row| roster::is_called(&row.name, &typed));
        if found.is_empty() && !is_out_already() {
            let help = "write the whole name as `puzzlebook check` lists it, or remove it";
            item.warn("unused-key", format!("the roster has nobody called \"{typed}\""), help);
        }
        for index in found {
            is_named[index] = true;
        }
    }
    for ((pupil, location), is_named) in
        std::mem::take(&mut roster.pupils).into_iter().zip(is_named)
    {
        if is_named {
            let reason = "it is in `leave_out`";
            roster.left_out.push(LeftOut { name: pupil.name, reason, location });
        } else {
            roster.pupils.push((pupil, location));
        }
    }
    if roster.pupils.is_empty() {
        list.fail(
            "conflict",
            "this leaves out every pupil",
            "name only the rows that are not pupils",
        );
        return None;
    }
    Some(())
}
