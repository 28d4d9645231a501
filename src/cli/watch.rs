//! `build --watch`. It polls, which also sees files that editors replace and files yet to be made.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::commands::{assets_for, build, fresh_seed};
use crate::terminal::say;
use crate::{BuildArgs, Failure};

const PAUSE: Duration = Duration::from_millis(100);

type Stamp = Option<(SystemTime, u64)>;

fn stamp(path: &Path) -> Stamp {
    let file = path.metadata().ok()?;
    Some((file.modified().ok()?, file.len()))
}

/// Runs until it is interrupted.
pub fn run(args: &BuildArgs) -> Result<(), Failure> {
    let seed = fresh_seed();
    loop {
        let (assets, began) = (assets_for(&args.spec), SystemTime::now());
        if let Err(Failure(message)) = build(args, &assets, seed) {
            say(&message);
        }
        let paths: Vec<PathBuf> = [assets.paths(), vec![args.spec.clone()]].concat();
        let stamps = || Vec::from_iter(paths.iter().map(|path| stamp(path)));
        let mut seen = stamps();
        // A file that was saved during the build may have been read before that.
        let mut is_stale =
            seen.iter().flatten().any(|(saved, _)| (began..=SystemTime::now()).contains(saved));
        if !args.quiet {
            say("Watching for changes. Press Ctrl-C to stop.");
        }
        // Waits for a change, and then for a pause, since some editors save in several steps.
        loop {
            std::thread::sleep(PAUSE);
            let now = stamps();
            if is_stale && now == seen {
                break;
            }
            is_stale |= now != seen;
            seen = now;
        }
    }
}
