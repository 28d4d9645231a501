//! Describes an edition in words, for a person to read.

use serde::Serialize;

use super::{Edition, word_count};
use crate::diagnostic::{counted, numbered};
use crate::geometry::{inches, scale_of, size_in_inches};
use crate::print::booklet::Flip;
use crate::puzzles::{Ability, Measure};

/// What a printer asks for when a book is uploaded.
#[derive(Debug, Serialize)]
pub struct UploadForm {
    /// The printer's name.
    pub printer: String,
    /// The month of the rules that the book was checked against.
    pub dated: String,
    /// Each figure's name and value.
    pub figures: Vec<(&'static str, String)>,
    /// What else the printer wants publishers to know.
    pub notices: Vec<String>,
}

/// Writes a range, as in "8" or "8 to 24".
fn span(first: &str, last: &str) -> String {
    if first == last { first.to_owned() } else { format!("{first} to {last}") }
}

impl Edition<'_> {
    /// How many puzzles it has, in words such as "20 puzzles". The wording may change.
    pub fn tally(&self) -> String {
        counted(self.puzzles.len(), self.book.spec.noun())
    }

    /// A line for each section, with its sizes and scores. The wording may change.
    pub fn sections(&self) -> Vec<String> {
        let plan = &self.book.plan;
        let mut by_section = vec![Vec::new(); plan.sections.len()];
        for (index, job) in plan.jobs.iter().enumerate() {
            // The first set stands for all of them.
            if job.id.set == plan.jobs[0].id.set {
                by_section[job.section].push(index);
            }
        }
        by_section.iter().enumerate().map(|(index, jobs)| self.section_line(index, jobs)).collect()
    }

    /// How many words its puzzles have, and how many different ones. A book without puzzles of words
    /// has no such line. The wording may change.
    pub fn word_tally(&self) -> Option<String> {
        word_count::summary(&self.book.spec, &self.book.plan, &self.puzzles)
    }

    fn section_line(&self, index: usize, jobs: &[usize]) -> String {
        let section = &self.book.spec.sections[index];
        let mut line = format!("Section {}", index + 1);
        if let Some(title) = &section.title {
            line += &format!(" \"{}\"", title.replace('\n', " "));
        }
        let numbers = jobs.iter().map(|&job| self.book.plan.jobs[job].number);
        line += &format!(": {}", numbered(section.kind.noun(), numbers));
        let [first, last] = [jobs[0], jobs[jobs.len() - 1]].map(|job| self.measures(job));
        for (first, last) in first.iter().zip(&last) {
            line += &format!("{}{}{}", first.before, span(&first.value, &last.value), first.after);
        }
        line
    }

    fn measures(&self, job: usize) -> Vec<Measure> {
        let puzzle = &self.puzzles[job];
        let mut measures = puzzle.measures(scale_of(self.printing.puzzles[job].transform));
        let value = puzzle.difficulty().to_string();
        measures.push(Measure { before: ", difficulty ", value, after: "" });
        measures
    }

    /// A line for each pupil of a roster, and for each row that was left out. The wording may change.
    pub fn roster(&self) -> Vec<String> {
        let Some(sheet) = self.book.spec.worksheet.as_ref().filter(|sheet| sheet.has_names) else {
            return Vec::new();
        };
        let mut lines = Vec::new();
        for (number, pupil) in (1..).zip(&sheet.pupils) {
            let level = match pupil.ability {
                Ability::Easier => "; easier",
                Ability::Normal => "",
                Ability::Harder => "; harder",
            };
            let print = if pupil.needs.has_large_print { "; large print" } else { "" };
            let dyslexia = if pupil.needs.has_dyslexia { "; dyslexia" } else { "" };
            lines.push(format!(
                "Pupil {number}: {} (called {}{level}{print}{dyslexia})",
                pupil.name, pupil.first_name
            ));
        }
        lines.extend(sheet.left_out.iter().map(|row| format!("Left out: {}", row.describe())));
        lines
    }

    /// What to know before printing: how many pupils were read, what the printer's upload form
    /// will ask, how to fold a booklet. The wording may change.
    pub fn notes(&self) -> Vec<String> {
        let spec = &self.book.spec;
        let mut notes = Vec::new();
        if let Some(sheet) = spec.worksheet.as_ref().filter(|sheet| sheet.has_names) {
            notes.push(format!("Read {} from the roster.", counted(sheet.pupils.len(), "pupil")));
        }
        if let Some(flip) = spec.print.booklet {
            let edge = if flip == Flip::Short { "short" } else { "long" };
            notes.push(format!(
                "Print on both sides at actual size, flipping on the {edge} edge, \
                 then fold the stack in half."
            ));
        }
        if let Some(UploadForm { printer, dated, figures, notices }) = self.upload_form() {
            notes.push(format!(
                "For {printer}'s upload form (checked against its published rules of {dated}):"
            ));
            for (name, value) in figures {
                notes.push(format!("  {:6} {value}", format!("{name}:")));
            }
            notes.extend(notices);
        }
        notes
    }

    pub(super) fn upload_form(&self) -> Option<UploadForm> {
        let spec = &self.book.spec;
        let (printer, paper) = spec.print.service.as_ref()?;
        let cover = self.book.plan.cover.as_ref();
        let pages = self.book.plan.volumes[0].len();
        let ink = if spec.style.colour { "colour" } else { "black and white" };
        let spine = cover.map(|cover| cover.spine.width()).or(printer.spine(paper, pages));
        let spine = spine.map_or_else(|| "see the printer's calculator".to_owned(), inches);
        let mut figures = vec![
            ("trim", size_in_inches(spec.page.size)),
            ("pages", pages.to_string()),
            ("paper", format!("{}, {ink}", paper.name)),
            ("bleed", if spec.print.bleed { "yes" } else { "no" }.to_owned()),
            ("spine", spine),
        ];
        if let Some(cover) = cover {
            figures.push(("cover", size_in_inches(cover.size)));
        }
        if let Some(size) = spec.style.promised_type {
            let but =
                if spec.solutions.small_style.is_some() { "; the answers are smaller" } else { "" };
            figures.push(("large print", format!("{size} pt or more{but}")));
        }
        Some(UploadForm {
            printer: printer.name.clone(),
            dated: printer.dated.clone(),
            figures,
            notices: printer.notices.always.clone(),
        })
    }
}
