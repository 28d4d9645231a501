//! A print-on-demand service's rules, as read from `templates/printers`. Lengths are inches.

use serde::Deserialize;

use crate::assets::Shelf;
use crate::diagnostic::{Diagnostic, suggest};
use crate::geometry::{INCH, Size, decimal, size_in_inches};

/// Sizes are published to a hundredth of an inch, so A4 must match 8.27 x 11.69.
const SAME_SIZE: f64 = 0.006;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Printer {
    pub name: String,
    pub dated: String,
    #[serde(rename = "sources")]
    _sources: Vec<String>,
    margin: f64,
    margin_with_bleed: f64,
    gutters: Vec<(usize, f64)>,
    pub comfort: f64,
    pub bleed: f64,
    #[serde(default)]
    pub bleeds_at_binding: bool,
    /// Set for a printer that wants PDF/X-1a.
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

/// What differs from a paperback.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Hardcover {
    cover: CoverRules,
    papers: Vec<String>,
    least_pages: usize,
    trim: Option<Trim>,
}

/// What preflight measures. The default allows anything.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub line: f64,
    pub type_size: f64,
    pub tint: f64,
    pub blank_run: Option<usize>,
    pub blank_end: Option<usize>,
    pub resolution: f64,
    pub megabytes: Option<usize>,
    pub last_page_blank: bool,
    pub black_text: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CoverRules {
    pub spine_text_from: usize,
    #[serde(default)]
    pub spine_extra: f64,
    /// How far text stays inside the trim, and from each fold.
    pub safe: f64,
    pub fold: f64,
    /// The area for the barcode, and its distance from the spine and from the bottom.
    pub barcode: [f64; 2],
    pub barcode_inset: [f64; 2],
    pub adds_barcode: bool,
    /// A hardcover's boards are this much wider and higher than its pages.
    #[serde(default)]
    pub overhang: [f64; 2],
    /// What folds around the boards, in place of bleed.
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
    /// Told with every build.
    pub always: Vec<String>,
    /// The rest are warnings, for a book with a cover, or with translated phrases.
    pub cover: Option<Notice>,
    pub translation: Option<Notice>,
    /// For one that has more than a tenth of its pages blank.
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
    /// For a book in colour, if the paper may not take it.
    pub colour_notice: Option<Notice>,
    pub least_pages: usize,
    pub spine_per_page: Option<f64>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Trim {
    #[serde(default)]
    sizes: Vec<[f64; 2]>,
    between: Option<[[f64; 2]; 2]>,
    most_pages: Vec<usize>,
}

impl Printer {
    pub fn named(name: &str) -> Option<Self> {
        Some(toml::from_str(Shelf::PRINTERS.get(name)?).expect("printers' rules are tested"))
    }

    /// False if it has no rules for that.
    pub fn bind_as_hardcover(&mut self) -> bool {
        let Some(Hardcover { cover, papers, least_pages, trim }) = self.hardcover.take() else {
            return false;
        };
        self.name = format!("{} (hardcover)", self.name);
        self.cover = cover;
        self.papers.retain(|paper| papers.contains(&paper.name));
        self.papers.iter_mut().for_each(|paper| paper.least_pages = least_pages);
        if let Some(trim) = trim {
            self.trims = vec![trim];
        }
        true
    }

    /// The least margin on the three outer edges, in points.
    pub fn least_margin(&self, bleed: bool) -> f64 {
        INCH * if bleed { self.margin_with_bleed } else { self.margin }
    }

    /// The least inside margin, in points.
    pub fn least_gutter(&self, pages: usize) -> f64 {
        let step = self.gutters.iter().find(|(most, _)| pages <= *most).or(self.gutters.last());
        INCH * step.map_or(self.margin, |(_, gutter)| *gutter)
    }

    /// The spine's width in points, if the printer publishes a formula.
    pub fn spine(&self, paper: &Paper, pages: usize) -> Option<f64> {
        let table = &self.cover.spines;
        if let Some((_, width)) = table.iter().find(|(most, _)| pages <= *most).or(table.last()) {
            return Some(INCH * width);
        }
        Some(INCH * (paper.spine_per_page? * pages as f64 + self.cover.spine_extra))
    }

    /// The paper of this name. Colour goes on the best colour paper, where those are apart.
    pub fn paper(&self, name: &str, colour: bool) -> Result<Paper, Diagnostic> {
        let for_colour = self.papers.iter().rfind(|paper| paper.only_colour).filter(|_| colour);
        let refuse = |cause: String, help: String| Diagnostic::error("paper", cause).advise(help);
        let found = self.papers.iter().find(|paper| paper.name == name.replace("color", "colour"));
        match (found, for_colour) {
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

    /// The most pages at this trim on this paper.
    pub fn most_pages(&self, size: Size, paper: &Paper) -> Result<usize, Diagnostic> {
        let wanted = [size.width / INCH, size.height / INCH];
        let within = |low: &[f64; 2], high: &[f64; 2]| {
            (0..2).all(|side| {
                (low[side] - SAME_SIZE..=high[side] + SAME_SIZE).contains(&wanted[side])
            })
        };
        let trim = self.trims.iter().find(|trim| {
            trim.sizes.iter().any(|size| within(size, size))
                || trim.between.is_some_and(|[low, high]| within(&low, &high))
        });
        let column = self.papers.iter().position(|known| known.name == paper.name).unwrap_or(0);
        if let Some(most) = trim.map(|trim| trim.most_pages[column]).filter(|&most| most > 0) {
            return Ok(most);
        }
        let offered = self.trims.iter().filter(|trim| trim.most_pages[column] > 0);
        let gap = |size: &[f64; 2]| (size[0] - wanted[0]).abs() + (size[1] - wanted[1]).abs();
        let nearest = offered.flat_map(|trim| &trim.sizes).min_by(|a, b| gap(a).total_cmp(&gap(b)));
        let [width, height] = nearest.unwrap_or(&wanted).map(|side| decimal(side, 3));
        let on_paper =
            if trim.is_some() { format!(" on {} paper", paper.name) } else { String::new() };
        let message =
            format!("{} does not offer a trim of {}{on_paper}", self.name, size_in_inches(size));
        Err(Diagnostic::error("trim", message)
            .advise(format!("the nearest is size = \"{width}x{height}in\"")))
    }
}
