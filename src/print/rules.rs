//! A print-on-demand service's rules, as read from `templates/printers`. Lengths are in inches
//! unless stated otherwise.

use serde::Deserialize;

use crate::assets::Shelf;
use crate::diagnostic::{Diagnostic, suggest};
use crate::geometry::{INCH, Size, decimal, size_in_inches};

/// Sizes are published to a hundredth of an inch, so A4 must match 8.27 x 11.69.
const SIZE_TOLERANCE: f64 = 0.006;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Printer {
    pub name: String,
    pub dated: String,
    #[serde(rename = "sources")]
    _sources: Vec<String>,
    margin: f64,
    margin_with_bleed: f64,
    /// The smallest inside margin, for books of up to each number of pages.
    gutters: Vec<(usize, f64)>,
    /// What the default inside margin adds to that, so that a pencil reaches the first cells.
    pub comfort: f64,
    pub bleed: f64,
    #[serde(default)]
    pub bleeds_at_binding: bool,
    /// The limit on total ink. It is set only for a printer that wants PDF/X-1a.
    pub ink_limit: Option<f64>,
    pub limits: Limits,
    pub cover: CoverRules,
    pub notices: Notices,
    #[serde(rename = "paper")]
    papers: Vec<Paper>,
    #[serde(rename = "trim")]
    trims: Vec<Trim>,
    hardcover: Option<Hardcover>,
}

/// The rules that differ from a paperback's.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Hardcover {
    cover: CoverRules,
    papers: Vec<String>,
    min_pages: usize,
    trim: Option<Trim>,
}

/// The limits that preflight checks. The default allows anything.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    /// The thinnest line, in points.
    pub line: f64,
    /// The smallest type size, in points.
    pub type_size: f64,
    /// The palest tint, as the share of the paper that it covers.
    pub tint: f64,
    /// The most blank pages in a row within the book.
    pub blank_run: Option<usize>,
    /// The most blank pages at the end.
    pub blank_end: Option<usize>,
    /// The lowest resolution of a picture, in pixels to the inch.
    pub resolution: f64,
    /// The limit on the size of a file.
    pub megabytes: Option<usize>,
    pub last_page_blank: bool,
    pub black_text: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CoverRules {
    /// The fewest pages of a book whose spine may carry text.
    pub spine_text_from: usize,
    #[serde(default)]
    pub spine_extra: f64,
    /// How far text stays inside the trim.
    pub safe: f64,
    /// How far text stays from each fold.
    pub fold: f64,
    /// The width and height of the barcode's area.
    pub barcode: [f64; 2],
    /// That area's distance from the spine and from the bottom.
    pub barcode_inset: [f64; 2],
    pub adds_barcode: bool,
    /// A hardcover's boards are this much wider and higher than its pages.
    #[serde(default)]
    pub overhang: [f64; 2],
    /// The width that folds around the boards, in place of bleed.
    pub wrap: Option<f64>,
    /// The groove beside the spine, where no text may stand.
    #[serde(default)]
    pub hinge: f64,
    /// The spine's width up to a number of pages, where a table takes the place of a formula.
    #[serde(default)]
    spines: Vec<(usize, f64)>,
}

/// What the printer says of a book's contents, which no measure of its pages can show.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Notices {
    /// The notes that are shown with every build.
    pub always: Vec<String>,
    /// The warning for a book that has a cover but no ISBN.
    pub cover: Option<Notice>,
    /// The warning for a book with translated phrases.
    pub translation: Option<Notice>,
    /// The warning for a book that has more than a tenth of its pages blank.
    pub blank_pages: Option<Notice>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Notice {
    pub cause: String,
    pub help: String,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Paper {
    pub name: String,
    #[serde(default)]
    pub only_colour: bool,
    #[serde(default)]
    only_black: bool,
    /// The warning for a book in colour, if the paper may not take it.
    pub colour_notice: Option<Notice>,
    pub min_pages: usize,
    pub spine_per_page: Option<f64>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Trim {
    #[serde(default)]
    sizes: Vec<[f64; 2]>,
    /// The smallest and the largest of a range of custom sizes.
    between: Option<[[f64; 2]; 2]>,
    /// The page limit on each paper, in the order of the papers. 0 means that it is not offered.
    max_pages: Vec<usize>,
}

impl Trim {
    /// Whether `size`, in inches, is one of this trim's sizes or lies within its range.
    fn includes(&self, size: [f64; 2]) -> bool {
        let is_between = |low: &[f64; 2], high: &[f64; 2]| {
            (0..2).all(|side| {
                (low[side] - SIZE_TOLERANCE..=high[side] + SIZE_TOLERANCE).contains(&size[side])
            })
        };
        self.sizes.iter().any(|listed| is_between(listed, listed))
            || self.between.is_some_and(|[low, high]| is_between(&low, &high))
    }
}

/// Looks up a length in a table whose rows each apply up to a number of pages. The last row also
/// serves any longer book.
fn length_for_pages(table: &[(usize, f64)], pages: usize) -> Option<f64> {
    let row = table.iter().find(|(max_pages, _)| pages <= *max_pages).or(table.last());
    row.map(|(_, length)| *length)
}

impl Printer {
    pub fn named(name: &str) -> Option<Self> {
        Some(toml::from_str(Shelf::PRINTERS.get(name)?).expect("printers' rules are tested"))
    }

    /// Switches to the rules for a hardcover. Returns false if the printer has none.
    pub fn bind_as_hardcover(&mut self) -> bool {
        let Some(Hardcover { cover, papers, min_pages, trim }) = self.hardcover.take() else {
            return false;
        };
        self.name = format!("{} (hardcover)", self.name);
        self.cover = cover;
        self.papers.retain(|paper| papers.contains(&paper.name));
        for paper in &mut self.papers {
            paper.min_pages = min_pages;
        }
        if let Some(trim) = trim {
            self.trims = vec![trim];
        }
        true
    }

    /// Returns the smallest margin allowed on the three outer edges, in points.
    pub fn min_margin(&self, bleed: bool) -> f64 {
        INCH * if bleed { self.margin_with_bleed } else { self.margin }
    }

    /// Returns the smallest inside margin allowed, in points.
    pub fn min_gutter(&self, pages: usize) -> f64 {
        INCH * length_for_pages(&self.gutters, pages).unwrap_or(self.margin)
    }

    /// Returns the spine's width in points, if the printer publishes a table or a formula.
    pub fn spine(&self, paper: &Paper, pages: usize) -> Option<f64> {
        if let Some(width) = length_for_pages(&self.cover.spines, pages) {
            return Some(INCH * width);
        }
        Some(INCH * (paper.spine_per_page? * pages as f64 + self.cover.spine_extra))
    }

    /// Returns the paper of this name. If the printer has separate papers for colour, "white" in a
    /// colour book means the best of them, which is listed last.
    pub fn paper(&self, name: &str, colour: bool) -> Result<Paper, Diagnostic> {
        let best_for_colour =
            if colour { self.papers.iter().rfind(|paper| paper.only_colour) } else { None };
        let refuse = |cause: String, help: String| Diagnostic::error("paper", cause).advise(help);
        let named = self.papers.iter().find(|paper| paper.name == name.replace("color", "colour"));
        match (named, best_for_colour) {
            (None, _) => {
                let names: Vec<_> = self.papers.iter().map(|paper| paper.name.as_str()).collect();
                Err(refuse(format!("{} has no paper \"{name}\"", self.name), suggest(name, &names)))
            }
            (Some(_), Some(best)) if name == "white" => Ok(best.clone()),
            (Some(paper), Some(best)) if !paper.only_colour => Err(refuse(
                format!("{} does not print in colour on {name} paper", self.name),
                format!("set paper = \"{}\", or colour = false", best.name),
            )),
            (Some(paper), _) if colour && paper.only_black => Err(refuse(
                format!("{} does not print in colour on {name} paper", self.name),
                "set paper = \"white\", or colour = false".to_owned(),
            )),
            (Some(paper), _) => Ok(paper.clone()),
        }
    }

    /// Returns the page limit for this trim size on this paper, or an error if it is not offered.
    pub fn max_pages(&self, size: Size, paper: &Paper) -> Result<usize, Diagnostic> {
        let wanted = [size.width / INCH, size.height / INCH];
        let trim = self.trims.iter().find(|trim| trim.includes(wanted));
        let column = self.papers.iter().position(|known| known.name == paper.name).unwrap_or(0);
        if let Some(trim) = trim
            && trim.max_pages[column] > 0
        {
            return Ok(trim.max_pages[column]);
        }
        let offered = self.trims.iter().filter(|trim| trim.max_pages[column] > 0);
        let gap = |size: &[f64; 2]| (size[0] - wanted[0]).abs() + (size[1] - wanted[1]).abs();
        let nearest = offered.flat_map(|trim| &trim.sizes).min_by(|a, b| gap(a).total_cmp(&gap(b)));
        let [width, height] = nearest.unwrap_or(&wanted).map(|side| decimal(side, 3));
        let on_paper =
            if trim.is_some() { format!(" on {} paper", paper.name) } else { String::new() };
        let message =
            format!("{} does not offer a trim of {}{on_paper}", self.name, size_in_inches(size));
        let size = format!("\"{width}x{height}in\"");
        Err(Diagnostic::error("trim", message)
            .advise(format!("the nearest is size = {size}"))
            .offering("page.size", size))
    }

    pub fn papers(&self) -> &[Paper] {
        &self.papers
    }

    /// Returns the trims that the printer lists, in inches.
    pub fn listed_trims(&self) -> impl Iterator<Item = [f64; 2]> {
        self.trims.iter().flat_map(|trim| trim.sizes.iter().copied())
    }
}
