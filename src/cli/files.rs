//! Writes a set of files whole, or leaves all that was there as it was.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;
use tempfile::TempPath;

use crate::failure::Failure;

/// The exit code that shells use for a program that Ctrl-C ended.
const EXIT_INTERRUPTED: i32 = 130;

/// While files are being written, Ctrl-C or a closed terminal is noted instead of ending the
/// program at once.
struct Interrupts {
    is_idle: Arc<AtomicBool>,
    is_pending: Arc<AtomicBool>,
}

static INTERRUPTS: LazyLock<Interrupts> = LazyLock::new(|| {
    let state = Interrupts { is_idle: Arc::new(true.into()), is_pending: Arc::default() };
    #[cfg(unix)]
    let signals = [SIGINT, SIGTERM, signal_hook::consts::SIGHUP];
    #[cfg(not(unix))]
    let signals = [SIGINT, SIGTERM];
    for signal in signals {
        _ = flag::register_conditional_default(signal, state.is_idle.clone());
        _ = flag::register(signal, state.is_pending.clone());
    }
    // Passing a limit on file size then fails the write, like a full disk.
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
    state
});

/// Files that are written under temporary names, and then take their places together.
pub struct Staging {
    /// The paths that may not be written: the inputs, and the outputs so far.
    claimed: HashSet<PathBuf>,
    staged: Vec<(TempPath, PathBuf)>,
}

/// Returns one form for all spellings of a path, whether or not the file is there yet.
fn resolved(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize().or_else(|cause| {
        let folder = match path.parent() {
            Some(folder) if !folder.as_os_str().is_empty() => folder,
            _ => Path::new("."),
        };
        // Some Windows drives cannot resolve a path at all.
        let folder = folder.canonicalize().or_else(|_| std::path::absolute(folder))?;
        Ok(folder.join(path.file_name().ok_or(cause)?))
    })
}

/// Ignores a failed sync unless it means a lost write. Some disks cannot sync at all, such as a
/// school's share under macOS.
fn synced(result: io::Result<()>) -> io::Result<()> {
    const EIO: i32 = 5;
    let is_lost = |cause: &io::Error| {
        matches!(
            cause.kind(),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge
        ) || (cfg!(unix) && cause.raw_os_error() == Some(EIO))
    };
    match result {
        Err(cause) if is_lost(&cause) => Err(cause),
        _ => Ok(()),
    }
}

/// Keeps two builds from replacing their files at once, for as long as the result is held.
fn wait_for_turn(folder: &Path) -> Option<File> {
    let lock = |file: io::Result<File>| {
        let file = file.ok()?;
        file.lock().ok()?;
        Some(file)
    };
    // Windows and some shares cannot lock a folder.
    lock(File::open(folder))
        .or_else(|| lock(File::create(std::env::temp_dir().join("puzzlebook.lock"))))
}

/// Fails if `path` holds something other than a PDF, so that a slip in `-o` cannot destroy it.
pub fn check_is_pdf(path: &Path) -> Result<(), Failure> {
    // Readers look for the mark in the first kilobyte.
    let mut start = Vec::new();
    if path.is_file() {
        _ = File::open(path).and_then(|file| file.take(1024).read_to_end(&mut start));
    }
    if start.is_empty() || start.windows(5).any(|part| part == b"%PDF-") {
        return Ok(());
    }
    let cause = format!("cannot write {}: a file that is not a PDF has that name", path.display());
    Err(Failure::new(cause, "choose another name, or delete that file first"))
}

pub fn cannot_write(path: &Path, cause: &io::Error) -> Failure {
    let help = match cause.kind() {
        ErrorKind::NotFound => "make its folder first, or choose another name",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            "make room on the disk"
        }
        _ => "choose another name, or close any program that has the file open",
    };
    Failure::new(format!("cannot write {}: {cause}", path.display()), help)
}

impl Staging {
    pub fn new(inputs: impl IntoIterator<Item = PathBuf>) -> Self {
        INTERRUPTS.is_idle.store(false, Ordering::SeqCst);
        Self {
            claimed: inputs.into_iter().filter_map(|path| resolved(&path).ok()).collect(),
            staged: Vec::new(),
        }
    }

    pub fn add(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
        self.add_with(path, |file| {
            file.write_all(bytes).map_err(|cause| cannot_write(path, &cause))
        })
    }

    /// Lets `write` fill the file, so that a large one is never in memory whole.
    pub fn add_with(
        &mut self,
        path: &Path,
        write: impl FnOnce(&mut File) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let failed = |cause| cannot_write(path, &cause);
        let refuse = |cause: &str, help| {
            Err(Failure::new(format!("cannot write {}: {cause}", path.display()), help))
        };
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(fs::Metadata::is_dir)
            || path.to_string_lossy().ends_with(std::path::is_separator)
        {
            return refuse("it is a folder", "add a file's name, like book.pdf");
        }
        if existing.as_ref().is_some_and(|file| !file.is_file()) {
            // A device or a pipe cannot be replaced, only written to.
            return write(&mut File::create(path).map_err(failed)?);
        }
        let target = resolved(path).map_err(failed)?;
        if self.claimed.contains(&target) {
            return refuse("it is one of the book's own inputs or outputs", "choose another name");
        }
        if existing.as_ref().is_some_and(|file| file.permissions().readonly()) {
            return refuse("it is read-only", "make it writable, or choose another name");
        }
        let folder = target.parent().unwrap_or(Path::new("."));
        // The file is created here, since only its owner could read one that tempfile creates.
        let created = tempfile::Builder::new()
            .prefix(".puzzlebook-")
            .make_in(folder, |path| File::create_new(path));
        let mut file = created.map_err(failed)?;
        write(file.as_file_mut())?;
        if let Some(old) = existing {
            file.as_file().set_permissions(old.permissions()).map_err(failed)?;
        }
        synced(file.as_file().sync_data()).map_err(failed)?;
        self.staged.push((file.into_temp_path(), target.clone()));
        self.claimed.insert(target);
        if INTERRUPTS.is_pending.load(Ordering::SeqCst) {
            return Err(Failure::new("interrupted", "no file was changed"));
        }
        Ok(())
    }

    /// Moves all staged files into their places.
    pub fn commit(mut self) -> Result<(), Failure> {
        let _turn = self.staged.first().and_then(|(_, target)| wait_for_turn(target.parent()?));
        for (replaced_count, (file, target)) in self.staged.drain(..).enumerate() {
            file.persist(&target).map_err(|fault| {
                let Failure(message) = cannot_write(&target, &fault.error);
                let mixed =
                    "\n  The files before it were replaced, so they do not match it: build again.";
                Failure(message + if replaced_count > 0 { mixed } else { "" })
            })?;
        }
        Ok(())
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        self.staged.clear();
        INTERRUPTS.is_idle.store(true, Ordering::SeqCst);
        if INTERRUPTS.is_pending.load(Ordering::SeqCst) {
            std::process::exit(EXIT_INTERRUPTED);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disk_that_cannot_sync_is_no_fault_and_a_full_one_is() {
        for kind in [ErrorKind::Unsupported, ErrorKind::InvalidInput, ErrorKind::Other] {
            assert!(synced(Err(kind.into())).is_ok());
        }
        assert!(synced(Err(ErrorKind::StorageFull.into())).is_err());
    }

    #[test]
    fn a_path_that_cannot_be_resolved_stands_as_it_is() {
        assert!(resolved(Path::new("no such drive/book.pdf")).unwrap().is_absolute());
    }
}
