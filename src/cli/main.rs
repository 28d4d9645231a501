//! The `puzzlebook` command. It uses only the library's public API.

mod args;
mod commands;
mod failure;
mod files;
mod init;
mod pictures;
mod terminal;
mod topics;
mod watch;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use args::{Cli, Command};
use failure::Failure;

fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Init(args) => init::run(&args),
        Command::Build(args) if args.watch => watch::run(&args),
        Command::Build(args) => {
            commands::build(&args, &commands::assets_for(&args.spec), commands::fresh_seed())
        }
        Command::Check { spec, seed } => commands::check(&spec, seed),
        Command::Export(args) => commands::export(&args),
        Command::Topics(args) => topics::run(&args),
        Command::Pictures(args) => pictures::run(&args),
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
