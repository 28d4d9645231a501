//! Composes every page, runs preflight on them, and notes where each puzzle stands.

use super::small_type;
use crate::compose::{Composed, PageContext, with_guides};
use crate::diagnostic::Diagnostic;
use crate::draw::Page;
use crate::geometry::{Affine, Size};
use crate::parallel;
use crate::plan::Content;
use crate::plan::Spot;
use crate::print::{Limits, Preflight, booklet, halves, large_print};
use crate::role::Role;
use crate::spec::Spec;

/// Where a puzzle or a solution stands in a finished file.
#[derive(Clone, Copy, Debug)]
pub struct Placed {
    pub role: Role,
    pub page: usize,
    pub transform: Affine,
}

pub struct File {
    pub role: Role,
    pub pages: Vec<Page>,
}

#[derive(Default)]
pub struct Printing {
    pub files: Vec<File>,
    /// Where each job's puzzle stands.
    pub puzzles: Vec<Placed>,
    /// Where each job's solution stands. This is empty if no solutions are printed.
    pub solutions: Vec<Placed>,
}

impl Printing {
    /// Composes and checks every file, and adds the errors and warnings to `found`.
    pub fn new(context: &PageContext<'_>, found: &mut Vec<Diagnostic>) -> Self {
        let mut printing = Self::default();
        for (volume, role) in (0..context.plan.volumes.len()).zip([Role::Book, Role::Answers]) {
            let mut pages = printing.compose(context, volume, role, found);
            // Pages that could not be laid out would only add faults that follow from that.
            if !found.iter().any(|fault| fault.code() == "no-room") {
                found.extend(check_interior(context, role, &pages));
                found.extend(check_large_print(context, volume, role, &pages));
            }
            if let Some(flip) = context.spec.print.booklet {
                pages = booklet::impose(pages, flip);
            }
            if context.spec.has_halves() {
                pages = halves::impose(&pages);
            }
            printing.files.push(File { role, pages });
        }
        printing.add_cover(context, found);
        printing
    }

    fn compose(
        &mut self,
        context: &PageContext<'_>,
        volume: usize,
        role: Role,
        found: &mut Vec<Diagnostic>,
    ) -> Vec<Page> {
        let contents = &context.plan.volumes[volume];
        let composed =
            parallel::map_indices(contents.len(), &|page| context.page(Spot { volume, page }));

        let mut pages = Vec::with_capacity(contents.len());
        let mut all_sizes = Vec::new();
        for (number, Composed { page, placements, type_sizes, faults }) in
            composed.into_iter().enumerate()
        {
            let (side, imposition) = position(context.spec, number, contents.len(), page.size);
            let by_job = if contents[number].is_solutions() {
                &mut self.solutions
            } else {
                &mut self.puzzles
            };
            for (job, transform) in contents[number].jobs().into_iter().zip(placements) {
                let placed = Placed { role, page: side, transform: imposition * transform };
                // The list grows on first use. Each job then overwrites its own filler.
                by_job.resize(context.plan.jobs.len(), placed);
                by_job[job] = placed;
            }
            found.extend(faults);
            all_sizes.extend(type_sizes);
            pages.push(page);
        }
        found.extend(small_type::review(context, &all_sizes));
        pages
    }

    fn add_cover(&mut self, context: &PageContext<'_>, found: &mut Vec<Diagnostic>) {
        let (Some(cover), Some(layout)) = (&context.spec.cover, &context.plan.cover) else {
            return;
        };
        let Composed { page, faults, .. } = context.cover(cover, layout);
        found.extend(faults);
        let claim =
            context.spec.page.large_print.and_then(|size| large_print::check_claims(size, &page));
        found.extend(claim.map(|warning| warning.at(&context.spec.page.large_print_location)));

        let interior = preflight(context);
        let limits = Limits { black_text: false, ..interior.limits };
        found.extend(
            Preflight { limits, grey_only: false, ..interior }.cover(&page, &layout.zones()),
        );

        let proof = cover.guides.then(|| with_guides(&page, layout));
        self.files.push(File { role: Role::Cover, pages: vec![page] });
        if let Some(page) = proof {
            self.files.push(File { role: Role::Proof, pages: vec![page] });
        }
    }
}

/// Returns the printed side that holds one of `count` pages, and the page's place on it.
pub fn position(spec: &Spec, page: usize, count: usize, size: Size) -> (usize, Affine) {
    match spec.print.booklet {
        Some(flip) => booklet::position(page, count, size, flip),
        None if spec.has_halves() => halves::position(page, size),
        None => (page, Affine::IDENTITY),
    }
}

fn preflight<'a>(context: &PageContext<'a>) -> Preflight<'a> {
    let spec = context.spec;
    Preflight {
        printer: spec.print.printer().map_or("a printer", |printer| &printer.name),
        limits: spec.print.limits(),
        grey_only: !spec.style.colour,
        interactive: spec.print.for_screen,
    }
}

fn check_interior(context: &PageContext<'_>, role: Role, pages: &[Page]) -> Vec<Diagnostic> {
    let mut preflight = preflight(context);
    // The answers are not bound, so they need no blank last page.
    if role != Role::Book {
        preflight.limits.last_page_blank = false;
    }
    preflight.interior(file_name(role), pages, |page| {
        let is_filled = role == Role::Book && context.plan.is_filled(context.spec, page);
        // A picture that fills its page is meant to cover the margins.
        let slack = if is_filled { f64::INFINITY } else { 0.0 };
        context.plan.sheet.live(page).inflate(slack, slack)
    })
}

fn file_name(role: Role) -> &'static str {
    if role == Role::Book { "book" } else { "answers" }
}

fn check_large_print(
    context: &PageContext<'_>,
    volume: usize,
    role: Role,
    pages: &[Page],
) -> Option<Diagnostic> {
    let page_setup = &context.spec.page;
    let contents = &context.plan.volumes[volume];
    let has_small_key = context.spec.solutions.small_style.is_some();
    let is_exempt =
        |content: &Content| content.is_ornamental() || (has_small_key && content.is_solutions());
    let read = pages.iter().enumerate().filter(|(index, _)| !is_exempt(&contents[*index]));
    let fault = large_print::check(page_setup.large_print?, file_name(role), read)?;
    Some(fault.at(&page_setup.large_print_location))
}
