//! Finds what the spec alone shows to be illegible or impossible.

use super::crowding::PER_PAGE_CHOICES;
use super::facing::SectionTile;
use super::frames::MIN_ROOM;
use super::{Content, Frames, Plan, Sheet};
use crate::diagnostic::Diagnostic;
use crate::geometry::{INCH, inches, size_in_inches};
use crate::needs::Needs;
use crate::spec::Spec;

/// The longest side of a page that PDF allows.
const MAX_PAGE_SIDE: f64 = 200.0 * INCH;

pub fn room(spec: &Spec, sheet: &Sheet) -> Option<Diagnostic> {
    let live = sheet.live(0);
    if live.width().min(live.height()) >= MIN_ROOM {
        return None;
    }
    let cause = format!("these margins leave no room for a {}", spec.noun());
    let help =
        format!("use smaller margins or a larger page, to leave {} each way", inches(MIN_ROOM));
    Some(Diagnostic::error("no-room", cause).advise(help).at(&spec.page.margin_location))
}

pub fn legibility(spec: &Spec, plan: &Plan) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for (index, section) in plan.sections.iter().enumerate() {
        for style in spec.styles() {
            let SectionTile { tile, ids } = plan.tiles.get(style.needs, index);
            let Some(fault) = section.check_puzzles(ids, style, tile) else { continue };
            if style.needs == Needs::NONE {
                // What is wrong for the class needs no second message for one pupil.
                found.push(fault);
                break;
            }
            found.push(fault.for_pupils(&spec.names_with(style.needs)));
        }
    }
    // An illegible puzzle has an illegible solution, which needs no second message.
    if !found.iter().any(Diagnostic::is_error) {
        found.extend(solutions(spec, plan));
    }
    found
}

fn solutions(spec: &Spec, plan: &Plan) -> Vec<Diagnostic> {
    let frames = Frames::for_key(spec, plan.sheet.live(0));
    let mut pages = Vec::new();
    for content in plan.volumes.iter().flatten() {
        if let Content::Solutions { jobs, per_page } = content {
            pages.push((jobs, frames.solution_tile(spec, *per_page, 0)));
        }
    }
    let mut by_section = vec![Vec::new(); plan.sections.len()];
    for (jobs, tile) in &pages {
        for job in jobs.iter().map(|&job| &plan.jobs[job]) {
            by_section[job.section].push((job.id, tile));
        }
    }
    let is_crowded = spec.solutions.per_page > Some(1);
    let suits_all = |&per_page: &usize| {
        let tile = frames.solution_tile(spec, per_page, 0);
        plan.sections.iter().zip(&by_section).all(|(section, tiles)| {
            let tiles: Vec<_> = tiles.iter().map(|&(id, _)| (id, &tile)).collect();
            section
                .check_solutions(&tiles, spec.key_style(), true)
                .is_none_or(|fault| !fault.is_error())
        })
    };
    let help = || {
        if is_crowded {
            let mut fewer =
                PER_PAGE_CHOICES.into_iter().filter(|&n| Some(n) < spec.solutions.per_page);
            let most = fewer.find(suits_all).unwrap_or(1);
            format!("write per_page = {most} under [solutions]; or remove `per_page` there")
        } else if spec.key_style().promised_type.is_some() {
            "use a larger page, or a smaller `large_print`".to_owned()
        } else {
            "use a larger page".to_owned()
        }
    };
    let sections = plan.sections.iter().zip(&by_section);
    let faults = sections.filter_map(|(section, tiles)| {
        section.check_solutions(tiles, spec.key_style(), is_crowded)
    });
    faults.map(|fault| fault.advise(help()).at(&spec.solutions.location)).collect()
}

/// Checks the cover and the page with its bleed, since both are larger than the spec's page size.
pub fn sheet_sizes(spec: &Spec, plan: &Plan) -> Option<Diagnostic> {
    let cover = plan.cover.as_ref().map(|cover| ("the cover", cover.size));
    let mut sheets = [("a page with its bleed", plan.sheet.media())].into_iter().chain(cover);
    let (name, size) = sheets.find(|(_, size)| size.max_side() > MAX_PAGE_SIDE)?;
    let cause = format!(
        "{name} would be {}, and PDF allows at most {}",
        size_in_inches(size),
        inches(MAX_PAGE_SIDE)
    );
    Some(
        Diagnostic::error("limit", cause).advise("use a smaller page").at(&spec.page.size_location),
    )
}

pub fn cover_puzzle(spec: &Spec, plan: &Plan) -> Option<Diagnostic> {
    let cover = spec.cover.as_ref()?;
    let number = cover.puzzle.filter(|&number| number > plan.jobs.len())?;
    let fault = Diagnostic::error("bad-value", format!("there is no {} {number}", spec.noun()));
    Some(
        fault
            .advise(format!("use a number from 1 to {}", plan.jobs.len()))
            .at(&cover.puzzle_location),
    )
}
