//! What to tell a person about an edition.

use super::Edition;
use crate::diagnostic::{counted, numbered};
use crate::geometry::{INCH, MM, decimal, inches, scale_of, size_in_inches};
use crate::print::booklet::Flip;

/// "8" or "8 to 24".
fn span(first: String, last: String) -> String {
    if first == last { first } else { format!("{first} to {last}") }
}

impl Edition<'_> {
    /// A line for each section, with its sizes, corridors and scores. The wording may change.
    pub fn sections(&self) -> Vec<String> {
        let (spec, plan) = (&self.book.spec, &self.book.plan);
        let describe = |(at, section): (usize, &crate::spec::Section)| {
            let jobs = plan.section_jobs(at);
            let ends = |of: &dyn Fn(usize) -> String| span(of(jobs.start), of(jobs.end - 1));
            let corridor =
                |job: usize| self.mazes[job].figure.corridor * scale_of(self.puzzles[job].at);
            let title =
                section.title.as_ref().map(|title| format!(" \"{}\"", title.replace('\n', " ")));
            format!(
                "Section {}{}: {}, size {}, corridors {} mm ({} in), difficulty {}",
                at + 1,
                title.unwrap_or_default(),
                numbered("maze", jobs.clone().map(|job| job + 1)),
                ends(&|job| plan.jobs[job].layout.size()),
                ends(&|job| decimal(corridor(job) / MM, 1)),
                ends(&|job| decimal(corridor(job) / INCH, 2)),
                ends(&|job| self.mazes[job].score.value().to_string()),
            )
        };
        spec.sections.iter().enumerate().map(describe).collect()
    }

    /// What to know before printing: how many pupils were read, what the printer's upload form
    /// will ask, how to fold a booklet. The wording may change.
    pub fn notes(&self) -> Vec<String> {
        let (spec, plan) = (&self.book.spec, &self.book.plan);
        let mut notes = Vec::new();
        if let Some(sheet) = spec.worksheet.as_ref().filter(|sheet| sheet.has_names) {
            notes.push(format!("Read {} from the roster.", counted(sheet.pupils.len(), "pupil")));
        }
        if let Some(flip) = spec.print.booklet {
            let edge = if flip == Flip::Short { "short" } else { "long" };
            notes.push(format!("Print on both sides at actual size, flipping on the {edge} edge, then fold the stack in half."));
        }
        if let Some((printer, paper)) = &spec.print.service {
            let pages = plan.volumes[0].len();
            let spine =
                plan.wrap.as_ref().map(|wrap| wrap.spine.width()).or(printer.spine(paper, pages));
            notes.push(format!(
                "For {}'s upload form (checked against its published rules of {}):",
                printer.name, printer.dated
            ));
            notes.push(format!("  trim:  {}", size_in_inches(spec.page.size)));
            notes.push(format!("  pages: {pages}"));
            notes.push(format!(
                "  paper: {}, {}",
                paper.name,
                if spec.style.colour { "colour" } else { "black and white" }
            ));
            notes.push(format!("  bleed: {}", if spec.print.bleed { "yes" } else { "no" }));
            notes.push(format!(
                "  spine: {}",
                spine.map_or_else(|| "see the printer's calculator".to_owned(), inches)
            ));
            notes.extend(
                plan.wrap.iter().map(|wrap| format!("  cover: {}", size_in_inches(wrap.size))),
            );
        }
        notes
    }
}
