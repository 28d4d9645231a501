//! The command's arguments. Clap prints the doc comments here as help.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use puzzlebook::Options;

/// Turns a short TOML file into a finished book of puzzles.
#[derive(Parser)]
#[command(
    name = "puzzlebook",
    version,
    after_help = "To begin: puzzlebook init, then puzzlebook build book.toml"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Write a commented starter spec, and any files that it needs
    Init(InitArgs),
    /// Make the book
    Build(BuildArgs),
    /// Say all that is wrong with a spec, its files and its printability; write nothing
    Check {
        /// The spec file
        spec: PathBuf,
        #[command(flatten)]
        seed: Seed,
    },
    /// Save pages, bare puzzles or a contact sheet as SVG or PNG, or crosswords for a solving app
    Export(ExportArgs),
    /// List the built-in topics for word puzzles, or show the words of one
    Topics(TopicsArgs),
    /// List the built-in pictures and their sets, or search among them
    Pictures(PicturesArgs),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the spec's JSON Schema, for help in editors
    Schema,
}

#[derive(Args, Clone, Copy)]
pub struct Seed {
    /// Use this seed instead of the spec's
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=Options::MAX_SEED))]
    pub seed: Option<u64>,
}

#[derive(Args)]
pub struct InitArgs {
    /// Which template; see --list
    pub template: Option<String>,
    /// Where to write it [default: book.toml, or theme.toml]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Describe the templates
    #[arg(long, conflicts_with_all = ["template", "output", "theme"])]
    pub list: bool,
    /// Write a copy of a built-in theme instead, to change
    #[arg(long, value_name = "NAME", conflicts_with = "template")]
    pub theme: Option<String>,
}

#[derive(Args)]
pub struct PicturesArgs {
    /// A set to list, or a word to search for
    pub name: Option<String>,
    /// The language of the names, such as de or en-GB
    #[arg(long, default_value = "en")]
    pub language: String,
    /// Show only the pictures that suit this use
    #[arg(long = "for", value_name = "USE", value_parser = ["dots", "colouring", "coloring", "counting", "word", "shape", "nonogram"])]
    pub usage: Option<String>,
}

#[derive(Args)]
pub struct TopicsArgs {
    /// A topic to show, a set to list, or a word to search for
    pub name: Option<String>,
    /// The language, such as de or en-GB
    #[arg(long, default_value = "en")]
    pub language: String,
    /// Show only what suits this age, such as 6, 8-10 or adult
    #[arg(long)]
    pub age: Option<String>,
}

#[derive(Args)]
pub struct BuildArgs {
    /// The spec file
    pub spec: PathBuf,
    /// The PDF to write [default: the spec's name with .pdf]
    #[arg(short, long, value_name = "OUT.pdf")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub seed: Seed,
    /// Also write a JSON report; - for standard output
    #[arg(long, value_name = "FILE")]
    pub report: Option<PathBuf>,
    /// Build again whenever the spec or one of its files is saved
    #[arg(long)]
    pub watch: bool,
    /// Print only errors and warnings
    #[arg(short, long)]
    pub quiet: bool,
}

#[derive(Args)]
pub struct ExportArgs {
    /// The spec file
    pub spec: PathBuf,
    /// The kind of file
    #[arg(long, ignore_case = true)]
    pub format: FileFormat,
    /// What to save
    #[arg(long, default_value = "pages", ignore_case = true)]
    pub what: What,
    /// The folder to write to [default: the spec's name with -export]
    #[arg(short, long, value_name = "DIR")]
    pub output: Option<PathBuf>,
    /// Pixels to the inch, for PNG and JPEG
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(10..=2400))]
    pub dpi: u32,
    #[command(flatten)]
    pub seed: Seed,
    /// Print only errors and warnings
    #[arg(short, long)]
    pub quiet: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum FileFormat {
    Svg,
    Png,
    #[value(alias = "jpeg")]
    Jpg,
    /// Each crossword, for a solving app
    Ipuz,
    Pdf,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum What {
    /// Whole pages
    Pages,
    /// Bare puzzles, and their solutions
    Puzzles,
    /// One contact sheet of the book
    Sheet,
    /// The front cover and sample pages, for a shop
    Listing,
    /// A PDF for each pupil, without answers
    #[value(alias = "students")]
    Pupils,
}
