//! What can be known to be unprintable from the spec alone.

use super::frames::{Frames, Tile};
use super::jobs::Job;
use super::pages::{self, Content};
use super::sheet::Sheet;
use super::sizes::least_corridor;
use super::{FINEST_CORRIDOR, Plan};
use crate::diagnostic::{Diagnostic, counted, numbered};
use crate::geometry::{INCH, MM, Size, decimal, inches};
use crate::print::Printer;
use crate::spec::{Section, Sizing, Spec};

const LEAST_ROOM: f64 = 1.25 * INCH;
/// Narrower corridors than these earn a warning: one takes a pencil, the other only an eye.
const NARROW_PUZZLE: f64 = 2.0 * MM;
const NARROW_SOLUTION: f64 = 1.0 * MM;

pub fn room(spec: &Spec, sheet: &Sheet) -> Result<(), Diagnostic> {
    let live = sheet.live(0);
    if live.width().min(live.height()) >= LEAST_ROOM {
        return Ok(());
    }
    let help =
        format!("use smaller margins or a larger page, to leave {} each way", inches(LEAST_ROOM));
    Err(Diagnostic::error("no-room", "these margins leave no room for a maze")
        .advise(help)
        .at(&spec.page.margin_at))
}

/// How wide a job's corridors will be in a tile, in points, after room for the outer wall
/// and, in a solution, for the ends of the route.
fn corridor(job: &Job, tile: &Tile, is_solution: bool) -> f64 {
    let beyond = Size::new(0.2, if is_solution { 2.0 } else { 0.2 });
    let (room, extent) = (tile.room(), job.layout.extent() + beyond);
    (room.width() / extent.width).min(room.height() / extent.height) * job.layout.grid.corridor()
}

/// The most solutions to a page at which all stay legible.
pub fn most_legible(spec: &Spec, sheet: &Sheet, jobs: &[Job]) -> usize {
    let frames = Frames::new(spec, sheet.live(0), true);
    // A key is read by a teacher, who wants few pages to leaf through.
    let least =
        spec.style.theme.legible_corridor() * if spec.worksheet.is_some() { 0.8 } else { 1.0 };
    let is_legible = |&per_page: &usize| {
        let tile = &frames.solutions(spec, per_page)[0];
        let boxes_fit = |job: &Job| {
            job.trail.as_ref().is_none_or(|trail| trail.width_in_ems() * 8.0 <= tile.boxes.width())
        };
        tile.stage.width() >= LEAST_ROOM
            && jobs.iter().all(|job| {
                corridor(job, tile, true) >= least * job.layout.grid.fineness() && boxes_fit(job)
            })
    };
    [9, 6, 4, 2].into_iter().find(is_legible).unwrap_or(1)
}

pub fn printability(
    spec: &Spec,
    plan: &Plan,
    per_page: Option<usize>,
    found: &mut Vec<Diagnostic>,
) {
    let is_whole = !found.iter().any(Diagnostic::is_error);
    let frames = Frames::new(spec, plan.sheet.live(0), false);
    for (at, section) in spec.sections.iter().enumerate() {
        let tile = &frames.puzzles(spec, section, plan.is_numbered(spec))[0];
        let (own, each) = (plan.section_jobs(at), plan.sets[0].jobs.len());
        let jobs = (0..plan.sets.len()).flat_map(|set| &plan.jobs[set * each..][own.clone()]);
        found.extend(puzzle_widths(
            section,
            jobs.map(|job| (job, corridor(job, tile, false))).collect(),
        ));
    }
    if !found.iter().any(|fault| fault.code() == "too-fine") {
        found.extend(solution_widths(spec, plan));
    }
    if let Some((number, place)) = spec.cover.as_ref().and_then(|cover| cover.maze.as_ref())
        && is_whole
        && *number > plan.jobs.len()
    {
        let help = format!("use a number from 1 to {}", plan.jobs.len());
        found.push(
            Diagnostic::error("bad-value", format!("there is no maze {number}"))
                .advise(help)
                .at(place),
        );
    }
    let Some((printer, paper)) = &spec.print.service else { return };
    found.extend(margins(spec, printer, plan.volumes[0].len()));
    match printer.most_pages(spec.page.size, paper) {
        Ok(most) => {
            found.extend(is_whole.then(|| page_count(spec, plan, per_page, most)).flatten())
        }
        Err(fault) => found.push(fault.at(&spec.page.size_at)),
    }
}

/// Names the mazes whose corridors are under `least`, and gives the narrowest in millimetres.
fn narrower(widths: &[(&Job, f64)], least: impl Fn(&Job) -> f64) -> Option<(String, String)> {
    let narrow = || widths.iter().filter(|(job, width)| *width < least(job));
    let narrowest = narrow().map(|(_, width)| *width).reduce(f64::min)?;
    Some((
        numbered("maze", narrow().map(|(job, _)| job.number)),
        decimal((narrowest.max(0.0) / MM * 10.0).floor() / 10.0, 1),
    ))
}

fn puzzle_widths(section: &Section, widths: Vec<(&Job, f64)>) -> Option<Diagnostic> {
    let roomier = "a larger page, smaller margins or fewer mazes to a page";
    if let Some((mazes, width)) =
        narrower(&widths, |job| FINEST_CORRIDOR * job.layout.grid.fineness())
    {
        let cause = format!("{mazes} would be too fine to print, with corridors of {width} mm");
        let fits =
            widths.iter().map(|(job, width)| f64::from(job.layout.across) * width / NARROW_PUZZLE);
        let help = match fits.fold(f64::MAX, f64::min) as u32 {
            0..2 => format!("use {roomier}"),
            across => format!("use a size of up to about {across} cells across, or {roomier}"),
        };
        return Some(Diagnostic::error("too-fine", cause).advise(help).at(&section.size_at));
    }
    let (least, whom) = match section.sizing {
        Sizing::Ages([youngest, _]) => (least_corridor(youngest), format!("age {youngest}")),
        _ => (NARROW_PUZZLE, "a pencil".to_owned()),
    };
    let (mazes, width) = narrower(&widths, |_| least)?;
    let cause = format!(
        "in {mazes} corridors narrow to {width} mm, and {whom} needs {} mm",
        decimal(least / MM, 1)
    );
    Some(
        Diagnostic::warning("narrow-corridor", cause)
            .advise(format!("use a smaller size, {roomier}"))
            .at(&section.size_at),
    )
}

fn solution_widths(spec: &Spec, plan: &Plan) -> Option<Diagnostic> {
    let frames = Frames::new(spec, plan.sheet.live(0), true);
    let mut widths = Vec::new();
    for content in plan.volumes.iter().flatten() {
        if let Content::Solutions(jobs, per_page) = content {
            let tile = &frames.solutions(spec, *per_page)[0];
            widths
                .extend(plan.jobs[jobs.clone()].iter().map(|job| (job, corridor(job, tile, true))));
        }
    }
    let fault = if let Some((mazes, width)) = narrower(&widths, |_| FINEST_CORRIDOR) {
        Diagnostic::error(
            "too-fine",
            format!(
                "the solution of {mazes} would be too fine to print, with corridors of {width} mm"
            ),
        )
    } else {
        let (mazes, width) =
            narrower(&widths, |_| NARROW_SOLUTION).filter(|_| spec.solutions.per_page > Some(1))?;
        Diagnostic::warning(
            "narrow-corridor",
            format!("in the solution of {mazes} corridors narrow to {width} mm"),
        )
    };
    Some(
        fault
            .advise("put fewer solutions on a page, or remove `per_page` under [solutions]")
            .at(&spec.solutions.at),
    )
}

fn margins(spec: &Spec, printer: &Printer, pages: usize) -> Vec<Diagnostic> {
    let (given, outer) = (&spec.page.margins, printer.least_margin(spec.print.bleed));
    let when = if spec.print.bleed { " with bleed" } else { "" };
    let sides = [
        ("an inside", &given.inside, printer.least_gutter(pages), format!(" for {pages} pages")),
        ("an outside", &given.outside, outer, when.to_owned()),
        ("a top", &given.top, outer, when.to_owned()),
        ("a bottom", &given.bottom, outer, when.to_owned()),
    ];
    let check = |(side, given, least, when): (&str, &Option<(f64, _)>, f64, String)| {
        let (length, place) = given.as_ref().filter(|(length, _)| *length < least - 1e-6)?;
        let (name, has) = (&printer.name, inches(*length));
        let cause = format!(
            "{name} needs {side} margin of at least {}{when}, and this is {has}",
            inches(least)
        );
        let help = format!(
            "make it \"{}in\" or more, or remove it to get the default",
            decimal(least / INCH, 3)
        );
        Some(Diagnostic::error("margin", cause).advise(help).at(place))
    };
    sides.into_iter().filter_map(check).collect()
}

fn page_count(
    spec: &Spec,
    plan: &Plan,
    per_page: Option<usize>,
    most: usize,
) -> Option<Diagnostic> {
    let ((printer, paper), pages) = (spec.print.service.as_ref()?, plan.volumes[0].len());
    if (paper.least_pages..=most).contains(&pages) {
        return None;
    }
    // The least change at the book's end that makes it fit, found by laying it out again.
    let is_short = pages < paper.least_pages;
    let is_too_little = |&change: &usize| {
        let mut counts: Vec<_> = spec.sections.iter().map(|section| section.count).collect();
        let mut left = change;
        for count in counts.iter_mut().rev() {
            let own = if is_short { left } else { left.min(*count) };
            *count = if is_short { *count + own } else { *count - own };
            left -= own;
        }
        let pages = pages::lay_out(spec, &plan.sheet, &counts, plan.sets.len(), per_page)[0].len();
        if is_short { pages < paper.least_pages } else { pages > most }
    };
    let changes =
        Vec::from_iter(0..=if is_short { 6 * paper.least_pages } else { plan.jobs.len() });
    let change = changes.partition_point(is_too_little);
    let (name, mazes) = (&printer.name, counted(change, "maze"));
    let (cause, help) = if is_short {
        (
            format!("{name} needs {} pages and this has {pages}: add {mazes}", paper.least_pages),
            "raise the last section's count, add [matter], or set single_sided = true",
        )
    } else {
        let cause = format!(
            "{name} allows {most} pages at this size on {} paper and this has {pages}",
            paper.name
        );
        (
            format!("{cause}: remove {mazes}"),
            "lower the last section's count, or put more on each page",
        )
    };
    Some(Diagnostic::error("page-count", cause).advise(help).at(&spec.print.at))
}
