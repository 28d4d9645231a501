//! `build --watch`. It polls, which also sees files that editors replace and files yet to be made.

use std::collections::HashMap;
use std::path::Path;
use std::time::{Duration, SystemTime};

use crate::args::BuildArgs;
use crate::commands::{assets_for, build, fresh_seed, inputs};
use crate::failure::Failure;
use crate::terminal::say;

const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// File times come from a coarser clock than ours.
const CLOCK_LAG: Duration = Duration::from_millis(20);

/// A file's modification time and length, or `None` if they cannot be read.
type Stamp = Option<(SystemTime, u64)>;

fn stamp(path: &Path) -> Stamp {
    let file = path.metadata().ok()?;
    Some((file.modified().ok()?, file.len()))
}

/// Runs until it is interrupted.
pub fn run(args: &BuildArgs) -> Result<(), Failure> {
    let seed = fresh_seed();
    let mut before = HashMap::from([(args.spec.clone(), stamp(&args.spec))]);
    loop {
        let assets = assets_for(&args.spec);
        let began = SystemTime::now();
        if let Err(Failure(message)) = build(args, &assets, seed) {
            say(&message);
        }
        let paths = inputs(&args.spec, &assets);
        let stamps = || HashMap::from_iter(paths.iter().map(|path| (path.clone(), stamp(path))));
        let mut seen: HashMap<_, _> = stamps();
        // A file that was saved during the build may have been read before that.
        let during = began - CLOCK_LAG..=SystemTime::now();
        let mut is_stale = seen.iter().any(|(path, now)| match before.get(path) {
            Some(then) => then != now,
            None => now.is_some_and(|(saved, _)| during.contains(&saved)),
        });
        if !args.quiet {
            say("Watching for changes. Press Ctrl-C to stop.");
        }
        // Waits for a change, and then for a pause, since some editors save in several steps.
        loop {
            std::thread::sleep(POLL_INTERVAL);
            let now = stamps();
            if is_stale && now == seen {
                break;
            }
            is_stale |= now != seen;
            seen = now;
        }
        before = seen;
    }
}
