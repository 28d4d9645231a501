//! The command, as a user meets it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Output, Stdio};

const SMALL: &str = "[[section]]\ncount = 2\n";

struct Folder(tempfile::TempDir);

impl Folder {
    fn with_spec(spec: &str) -> Self {
        let folder = Self(tempfile::Builder::new().prefix("lab y rïnthe").tempdir().unwrap());
        folder.write("book.toml", spec);
        folder
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let mut names = Vec::from_iter(
            self.0
                .path()
                .read_dir()
                .unwrap()
                .map(|file| file.unwrap().file_name().into_string().unwrap()),
        );
        names.sort();
        names
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_puzzlebook"));
        command
            .args(arguments.split(' '))
            .current_dir(self.0.path())
            .env("SOURCE_DATE_EPOCH", "1800000000");
        command
    }

    /// Checks the exit code, and returns standard output and standard error.
    fn run(&self, arguments: &str, code: i32) -> [String; 2] {
        let Output { status, stdout, stderr } = self.command(arguments).output().unwrap();
        let texts = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(status.code(), Some(code), "{arguments}: {}", texts[1]);
        texts
    }
}

#[test]
fn init_writes_a_spec_that_builds_and_never_overwrites() {
    let folder = Folder::with_spec("mine");
    folder.run("init", 1);
    folder.run("init class-set -o é.toml", 0);
    assert!(folder.run("build é.toml", 0)[1].contains("Read 6 pupils"));
    folder.write("class.csv", "Mia");
    folder.run("init class-set -o b.toml", 0);
    assert_eq!(
        [folder.read("book.toml"), folder.read("class.csv")],
        [b"mine".to_vec(), b"Mia".to_vec()]
    );
    assert_ne!(folder.read("b.toml"), folder.read("é.toml"));
    assert!(folder.run("init --list", 0)[0].starts_with("first "));
    assert!(folder.run("init pockit -o c.toml", 1)[1].contains("did you mean `pocket`"));
    folder.run("init --theme kids", 0);
    folder.write("book.toml", "[style]\ntheme = \"theme.toml\"");
    folder.run("check book.toml", 0);
}

#[test]
fn a_reported_seed_gives_the_same_bytes_again() {
    let folder = Folder::with_spec(SMALL);
    let [report, said] = folder.run("build book.toml --report -", 0);
    let seed = serde_json::from_str::<serde_json::Value>(&report).unwrap()["seed"].to_string();
    assert!(
        said.contains("book.pdf (3 pages)") && said.contains(&seed) && said.lines().count() == 1
    );
    assert_eq!(
        folder.run(&format!("build book.toml --quiet -o again.pdf --seed {seed}"), 0),
        ["", ""]
    );
    assert_eq!(folder.read("again.pdf"), folder.read("book.pdf"));
}

#[test]
fn check_tells_sizes_and_pages_and_writes_nothing() {
    let folder = Folder::with_spec("[print]\nprinter = \"kdp\"\n[cover]");
    let [_, said] = folder.run("check book.toml", 0);
    for part in
        ["size 8x9 to 24x27", "corridors", "24 pages", "trim:  8.5 x 11 in", "spine: 0.054 in"]
    {
        assert!(said.contains(part), "{said}");
    }
    assert_eq!(folder.names(), ["book.toml"]);
}

#[test]
fn the_other_commands_and_bad_usage() {
    let folder = Folder::with_spec(SMALL);
    folder.run("export book.toml --format PNG --dpi 20 --what puzzles", 0);
    assert!(folder.read("book-export/maze-002-solution.png").starts_with(b"\x89PNG"));
    assert!(
        folder.run("completions bash", 0)[0].contains("--watch")
            && folder.run("schema", 0)[0].contains("straightness")
    );
    for usage in [
        "bild",
        "build",
        "build book.toml --seed 9007199254740992",
        "export book.toml --format gif",
    ] {
        folder.run(usage, 2);
    }
    folder.run("build gone.toml", 1);
}

#[test]
fn export_names_the_pictures_that_are_left_over_from_a_longer_book() {
    let folder = Folder::with_spec(SMALL);
    assert_eq!(folder.run("export book.toml --format svg -q", 0)[1], "");
    folder.write("book.toml", "[[section]]\ncount = 1");
    assert_eq!(folder.run("export book.toml --format svg --what puzzles -q", 0)[1], "");
    let [_, said] = folder.run("export book.toml --format svg -q", 0);
    assert!(said.contains("1 file from another export, such as page-003.svg"), "{said}");
}

#[test]
fn a_failed_build_leaves_every_earlier_file_whole() {
    let folder = Folder::with_spec(&format!(
        "{SMALL}shape = \"mask.txt\"\n[solutions]\nplace = \"separate\""
    ));
    folder.write("mask.txt", "##\n##");
    folder.run("build book.toml", 0);
    fs::create_dir(folder.0.path().join("folder")).unwrap();
    let state = || {
        Vec::from_iter(
            folder
                .names()
                .into_iter()
                .filter(|name| name != "folder")
                .map(|name| (folder.read(&name), name)),
        )
    };
    let before = state();
    for bad in [
        "-o folder",
        "-o ./book.toml",
        "-o mask.txt",
        "-o gone/a.pdf",
        "--report book.toml",
        "--report book.pdf",
        "--report folder",
    ] {
        assert!(
            folder.run(&format!("build book.toml {bad}"), 1)[1].contains("cannot write"),
            "{bad}"
        );
    }
    #[cfg(unix)]
    {
        // A limit on file size fails a write halfway, as a full disk does.
        let script =
            format!("ulimit -f 2; exec '{}' build book.toml", env!("CARGO_BIN_EXE_puzzlebook"));
        assert_eq!(
            Command::new("sh")
                .args(["-c", &script])
                .current_dir(folder.0.path())
                .output()
                .unwrap()
                .status
                .code(),
            Some(1)
        );
    }
    let answers = folder.0.path().join("book-answers.pdf");
    let mut permissions = answers.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(answers, permissions).unwrap();
    assert!(folder.run("build book.toml", 1)[1].contains("read-only"));
    assert!(state() == before);
    folder.write("book.toml", SMALL);
    assert!(
        folder.run("build book.toml --quiet", 0)[1]
            .contains("book-answers.pdf is from another build")
    );
}

#[test]
fn a_closed_pipe_is_no_crash() {
    let folder = Folder::with_spec("");
    for arguments in ["build book.toml --report -", "schema", "completions zsh", "check book.toml"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert!(
            folder
                .command(arguments)
                .stdout(writer.try_clone().unwrap())
                .stderr(writer)
                .status()
                .unwrap()
                .success(),
            "{arguments}"
        );
    }
}

#[test]
fn watch_keeps_its_seed_and_survives_errors() {
    let folder = Folder::with_spec(SMALL);
    let mut child =
        folder.command("build book.toml --watch").stderr(Stdio::piped()).spawn().unwrap();
    let (sender, lines) = std::sync::mpsc::channel();
    let said = BufReader::new(child.stderr.take().unwrap()).lines();
    std::thread::spawn(move || said.map_while(Result::ok).try_for_each(|line| sender.send(line)));
    let wait_for = |part: &str| {
        std::iter::from_fn(|| lines.recv_timeout(std::time::Duration::from_secs(60)).ok())
            .find(|line| line.contains(part))
    };
    let first = wait_for("Wrote");
    folder.write("book.toml", &format!("{SMALL}shape = \"mask.txt\""));
    let failed = wait_for("cannot read mask.txt");
    folder.write("mask.txt", "##\n##");
    let again = wait_for("Wrote");
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(first.is_some() && failed.is_some() && first == again, "{first:?} {again:?}");
}

/// Flags are promised to scripts. A snapshot may gain lines and change its wording, and no more.
#[test]
fn help_is_as_recorded() {
    let folder = Folder::with_spec(SMALL);
    insta::assert_snapshot!("help", folder.run("--help", 0)[0]);
    for command in ["init", "build", "check", "export", "completions", "schema"] {
        let help = &folder.run(&format!("{command} --help"), 0)[0];
        insta::assert_snapshot!(format!("help_{command}"), help);
    }
}

#[test]
fn check_lists_the_pupils_and_who_was_left_out() {
    let folder = Folder::with_spec("[worksheet]\nroster = \"a.csv\"\nleave_out = [\"hill, tess\"]");
    folder.write("a.csv", "Name\nAda Reed\nTess Hill\nTotal");
    let [_, said] = folder.run("check book.toml", 0);
    for part in ["Pupil 1: Ada Reed (called Ada)", "Left out: Total", "Left out: Tess Hill (line 3"]
    {
        assert!(said.contains(part), "{said}");
    }
}

#[test]
fn only_a_pdf_is_replaced_and_a_failed_build_prints_no_report() {
    let folder = Folder::with_spec(SMALL);
    folder.write("essay.docx", "mine");
    let [report, said] = folder.run("build book.toml -o essay.docx --report -", 1);
    assert!(
        report.is_empty() && said.contains("not a PDF") && folder.read("essay.docx") == b"mine"
    );
}

#[cfg(unix)]
#[test]
fn a_build_waits_for_its_turn_and_a_closed_terminal_leaves_no_hidden_file() {
    let folder = Folder::with_spec(SMALL);
    let turn = fs::File::open(folder.0.path()).unwrap();
    turn.lock().unwrap();
    let mut child = folder.command("build book.toml -q").spawn().unwrap();
    while folder.names().len() == 1 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    assert!(folder.names()[0].starts_with(".puzzlebook-"));
    Command::new("sh").args(["-c", &format!("kill -HUP {}", child.id())]).status().unwrap();
    drop(turn);
    child.wait().unwrap();
    assert!(folder.names().iter().all(|name| !name.starts_with('.')));
}

#[test]
#[ignore = "part of `cargo soak`"]
fn soak_every_page_in_three_renderers_and_the_web_app_as_it_is_shipped() {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/.ci/slowest");
    assert!(Command::new(script).status().unwrap().success());
}

#[test]
fn topics_are_listed_searched_and_saved_as_a_list_that_builds() {
    let folder = Folder::with_spec("");
    assert!(folder.run("topics nostalgia", 0)[0].contains("Grandma’s Kitchen"));
    assert!(folder.run("topics percolator", 0)[0].contains("with \"percolator\""));
    assert!(folder.run("topics --language de --age 6", 0)[0].contains("Bauernhof"));
    folder.run("topics zzz", 1);
    folder.write("mine.txt", &folder.run("topics route-66", 0)[0]);
    folder.write(
        "a.toml",
        "format = 2\n[[section]]\nkind = \"wordsearch\"\nwords = { file = \"mine.txt\" }",
    );
    let said = folder.run("check a.toml", 0).concat();
    assert!(said.contains("1 different title") && said.contains("0 warnings"), "{said}");
}
