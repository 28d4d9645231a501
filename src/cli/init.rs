//! The command `init`, which writes a starter spec or theme.

use std::path::PathBuf;

use puzzlebook::Starter;

use crate::args::InitArgs;
use crate::commands::fresh_seed;
use crate::failure::Failure;
use crate::files::Staging;
use crate::terminal::{print, say};

pub fn run(args: &InitArgs) -> Result<(), Failure> {
    let books = Starter::books();
    if args.list {
        return print(&String::from_iter(
            books.iter().map(|book| format!("{:<15} {}\n", book.name(), book.about())),
        ));
    }
    let (starter, default_name) = match (&args.theme, &args.template) {
        (Some(name), _) => (Starter::find(&Starter::themes(), name)?, "theme.toml"),
        (None, Some(name)) => (Starter::find(&books, name)?, "book.toml"),
        (None, None) => (books[0], "book.toml"),
    };
    let path = args.output.clone().unwrap_or_else(|| PathBuf::from(default_name));
    if path.symlink_metadata().is_ok() {
        return Err(Failure::new(
            format!("{} is there already", path.display()),
            "choose another name with -o",
        ));
    }
    let mut staging = Staging::new([]);
    staging.add(&path, starter.text(fresh_seed()).as_bytes())?;
    let mut messages = Vec::new();
    for (name, text) in starter.files() {
        let beside = path.with_file_name(name);
        if beside.symlink_metadata().is_ok() {
            messages.push(format!("Kept your {}, which the spec will use.", beside.display()));
        } else {
            staging.add(&beside, text.as_bytes())?;
            messages.push(format!("Wrote {}, a sample for you to replace.", beside.display()));
        }
    }
    staging.commit()?;
    for message in &messages {
        say(message);
    }
    let name = path.display();
    say(&match args.theme {
        Some(_) => format!("Wrote {name}. To use it, put theme = \"{name}\" under [style]."),
        None => format!("Wrote {name}. Edit it, then run: puzzlebook build \"{name}\""),
    });
    Ok(())
}
