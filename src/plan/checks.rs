//! What can be known to be illegible or impossible from the spec alone.

use super::{Content, Frames, Plan, Sheet};
use crate::diagnostic::Diagnostic;
use crate::geometry::{INCH, inches};
use crate::spec::Spec;

pub const LEAST_ROOM: f64 = 1.25 * INCH;

pub fn room(spec: &Spec, sheet: &Sheet) -> Option<Diagnostic> {
    let live = sheet.live(0);
    if live.width().min(live.height()) >= LEAST_ROOM {
        return None;
    }
    let cause = format!("these margins leave no room for a {}", spec.noun());
    let help =
        format!("use smaller margins or a larger page, to leave {} each way", inches(LEAST_ROOM));
    Some(Diagnostic::error("no-room", cause).advise(help).at(&spec.page.margin_at))
}

pub fn legibility(spec: &Spec, plan: &Plan) -> Vec<Diagnostic> {
    let frames = Frames::new(spec, plan.sheet.live(0), false);
    let mut found = Vec::new();
    for (section, orders) in spec.sections.iter().zip(&plan.orders) {
        let tile = frames.puzzle_tile(spec, section, plan.is_numbered(spec), 0);
        found.extend(orders.check_puzzles(&tile));
    }
    // A puzzle that is too fine has a solution that is too.
    if !found.iter().any(Diagnostic::is_error) {
        found.extend(solutions(spec, plan));
    }
    found
}

fn solutions(spec: &Spec, plan: &Plan) -> Vec<Diagnostic> {
    const HELP: &str = "put fewer solutions on a page, or remove `per_page` under [solutions]";
    let frames = Frames::new(spec, plan.sheet.live(0), true);
    let mut pages = Vec::new();
    for content in plan.volumes.iter().flatten() {
        if let Content::Solutions { jobs, per_page } = content {
            pages.push((jobs, frames.solution_tile(spec, *per_page, 0)));
        }
    }
    let mut by_section = vec![Vec::new(); plan.orders.len()];
    for (jobs, tile) in &pages {
        for job in &plan.jobs[(*jobs).clone()] {
            by_section[job.section].push((job.id, tile));
        }
    }
    let is_crowded = spec.solutions.per_page > Some(1);
    let sections = plan.orders.iter().zip(&by_section);
    let faults = sections.filter_map(|(orders, tiles)| orders.check_solutions(tiles, is_crowded));
    faults.map(|fault| fault.advise(HELP).at(&spec.solutions.at)).collect()
}

pub fn cover_puzzle(spec: &Spec, plan: &Plan) -> Option<Diagnostic> {
    let cover = spec.cover.as_ref()?;
    let number = cover.puzzle.filter(|&number| number > plan.jobs.len())?;
    let fault = Diagnostic::error("bad-value", format!("there is no {} {number}", spec.noun()));
    Some(fault.advise(format!("use a number from 1 to {}", plan.jobs.len())).at(&cover.puzzle_at))
}
