//! The `puzzlebook` command. It uses only the library's public face.

mod commands;
mod files;
mod init;
mod terminal;
mod watch;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};
use puzzlebook::Options;

/// Turns a short TOML file into a finished book of puzzles.
#[derive(Parser)]
#[command(
    name = "puzzlebook",
    version,
    after_help = "To begin: puzzlebook init, then puzzlebook build book.toml"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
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
    /// Save pages, bare puzzles or a contact sheet as SVG or PNG
    Export(ExportArgs),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the spec's JSON Schema, for help in editors
    Schema,
}

#[derive(Args, Clone, Copy)]
struct Seed {
    /// Use this seed instead of the spec's
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=Options::MAX_SEED))]
    seed: Option<u64>,
}

#[derive(Args)]
struct InitArgs {
    /// Which template; see --list
    template: Option<String>,
    /// Where to write it [default: book.toml, or theme.toml]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Describe the templates
    #[arg(long, conflicts_with_all = ["template", "output", "theme"])]
    list: bool,
    /// Write a copy of a built-in theme instead, to change
    #[arg(long, value_name = "NAME", conflicts_with = "template")]
    theme: Option<String>,
}

#[derive(Args)]
struct BuildArgs {
    /// The spec file
    spec: PathBuf,
    /// The PDF to write [default: the spec's name with .pdf]
    #[arg(short, long, value_name = "OUT.pdf")]
    output: Option<PathBuf>,
    #[command(flatten)]
    seed: Seed,
    /// Also write a JSON report; - for standard output
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Build again whenever the spec or one of its files is saved
    #[arg(long)]
    watch: bool,
    /// Print only errors and warnings
    #[arg(short, long)]
    quiet: bool,
}

#[derive(Args)]
struct ExportArgs {
    /// The spec file
    spec: PathBuf,
    /// The kind of file
    #[arg(long, ignore_case = true)]
    format: FileFormat,
    /// What to save
    #[arg(long, default_value = "pages", ignore_case = true)]
    what: What,
    /// The folder to write to [default: the spec's name with -export]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// Pixels to the inch, for PNG and JPEG
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(10..=2400))]
    dpi: u32,
    #[command(flatten)]
    seed: Seed,
    /// Print only errors and warnings
    #[arg(short, long)]
    quiet: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum FileFormat {
    Svg,
    Png,
    #[value(alias = "jpeg")]
    Jpg,
}

#[derive(Clone, Copy, ValueEnum)]
enum What {
    /// Whole pages
    Pages,
    /// Bare puzzles, and their solutions
    Puzzles,
    /// One contact sheet of the book
    Sheet,
    /// The front cover and sample pages, for a shop
    Listing,
}

/// Why a command failed, ready to be printed.
struct Failure(String);

impl Failure {
    fn new(cause: impl std::fmt::Display, help: &str) -> Self {
        Self(format!("error: {cause}\n  help: {help}"))
    }
}

impl From<puzzlebook::Error> for Failure {
    fn from(error: puzzlebook::Error) -> Self {
        Self(error.to_string())
    }
}

fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Init(args) => init::run(&args),
        Command::Build(args) if args.watch => watch::run(&args),
        Command::Build(args) => {
            commands::build(&args, &commands::assets_for(&args.spec), commands::fresh_seed())
        }
        Command::Check { spec, seed } => commands::check(&spec, seed),
        Command::Export(args) => commands::export(&args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "puzzlebook", &mut script);
            terminal::print(&String::from_utf8_lossy(&script))
        }
        Command::Schema => terminal::print(&(puzzlebook::schema() + "\n")),
    }
}

fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure(message)) => {
            terminal::say(&message);
            ExitCode::FAILURE
        }
    }
}
