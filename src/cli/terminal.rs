//! Results go to standard output, and all else to standard error. A closed pipe is never a crash.

use std::io::{ErrorKind, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::failure::Failure;

/// A build that is quicker than this shows no progress bar.
const BAR_DELAY: Duration = Duration::from_millis(300);

pub fn say(message: &str) {
    _ = writeln!(std::io::stderr(), "{message}");
}

pub fn print(text: &str) -> Result<(), Failure> {
    let mut out = std::io::stdout();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => Err(Failure::new(
            format!("cannot write to standard output: {cause}"),
            "check that the disk has room",
        )),
        _ => Ok(()),
    }
}

/// Returns a bar that is drawn only on a terminal, and the callback that moves it.
pub fn progress(is_quiet: bool) -> (ProgressBar, impl Fn(usize, usize) + Send + Sync + 'static) {
    let bar = if is_quiet { ProgressBar::hidden() } else { ProgressBar::no_length() };
    if let Ok(style) = ProgressStyle::with_template("{wide_bar} {pos}/{len} puzzles") {
        bar.set_style(style);
    }
    let shown = bar.clone();
    let began = Instant::now();
    (bar, move |done, total| {
        if began.elapsed() > BAR_DELAY {
            shown.set_length(total as u64);
            shown.set_position(done as u64);
        }
    })
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
