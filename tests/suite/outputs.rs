//! No output destroys or misplaces anything, whatever the shell has done with it.

use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};

use crate::support::{Folder, Outcome, project, refuses};

fn folder() -> Folder {
    let folder = Folder::new();
    for name in ["theta.yaml", "puzzle.yaml", "dodecahedron.yaml"] {
        folder.write(name, std::fs::read(project("instances").join(name)).unwrap());
    }
    folder
}

fn script(folder: &Folder, text: &str) -> Command {
    // Whoever runs the tests may ignore some signals, and the program would inherit that.
    let mut command = Command::new("env");
    command.args(["--default-signal", "sh", "-c", text]).current_dir(folder.path(""));
    command.env("celtic", env!("CARGO_BIN_EXE_celtic"));
    command
}

fn outcome(command: &mut Command) -> Outcome {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { code: output.status.code().unwrap(), out, err }
}

fn shell(folder: &Folder, text: &str) -> Outcome {
    outcome(&mut script(folder, text))
}

fn has_scratch(folder: &Folder) -> bool {
    folder.files().iter().any(|name| name.starts_with('.'))
}

#[test]
fn a_descriptor_that_the_shell_opened_is_added_to() {
    let folder = folder();
    folder.json("compile theta.yaml -o board.yaml");
    folder.json("solve puzzle.yaml --dimacs formula.cnf");
    for (command, file) in [
        ("compile theta.yaml -o /dev/stdout >>log", "board.yaml"),
        ("compile theta.yaml -o - >>log", "board.yaml"),
        ("compile theta.yaml -o /dev/stderr 2>>log", "board.yaml"),
        ("compile theta.yaml -o /dev/fd/3 3>>log", "board.yaml"),
        ("solve puzzle.yaml --dimacs /dev/stdout >>log", "formula.cnf"),
    ] {
        folder.write("log", "earlier\n");
        assert_eq!(shell(&folder, &format!("\"$celtic\" {command}")).code, 0, "{command}");
        assert_eq!(folder.read("log"), format!("earlier\n{}", folder.read(file)), "{command}");
    }
}

#[test]
fn an_input_is_known_by_its_identity_and_not_its_name() {
    let folder = folder();
    let before = folder.read("theta.yaml");
    std::fs::hard_link(folder.path("theta.yaml"), folder.path("twin.yaml")).unwrap();
    for command in [
        "compile - -o theta.yaml <theta.yaml",
        "compile /dev/stdin -o theta.yaml <theta.yaml",
        "compile theta.yaml -o twin.yaml",
        "compile theta.yaml -o - >>theta.yaml",
    ] {
        let outcome = shell(&folder, &format!("\"$celtic\" {command}"));
        assert!(outcome.code == 2 && outcome.err.contains("this is an input"), "{command}: {}", outcome.err);
        assert_eq!(folder.read("twin.yaml"), before);
    }
}

#[test]
fn a_read_only_file_and_a_link_stay() {
    let folder = folder();
    folder.write("kept.yaml", "kept");
    std::fs::set_permissions(folder.path("kept.yaml"), PermissionsExt::from_mode(0o444)).unwrap();
    refuses(&folder, "compile theta.yaml -o kept.yaml", 2, "it is read-only");
    assert_eq!(folder.read("kept.yaml"), "kept");

    for (link, target, code) in
        [("new", "made.yaml", 0), ("lost", "nowhere/made.yaml", 2), ("circle", "circle", 2)]
    {
        std::os::unix::fs::symlink(target, folder.path(link)).unwrap();
        assert_eq!(folder.run(&format!("compile theta.yaml -o {link}")).code, code, "{link}");
        assert!(folder.path(link).is_symlink());
    }
    assert!(folder.read("made.yaml").starts_with("celtic: 1"));
}

#[test]
fn a_folder_that_cannot_be_written_is_noticed_before_the_work() {
    const NOBODY: u32 = 65534;
    let folder = folder();
    assert_eq!(shell(&folder, "cp \"$celtic\" . && mkdir shut && chmod -R a+rX . && chmod a-w shut").code, 0);
    for arguments in ["solve puzzle.yaml -o shut/x.yaml", "figures shut/more"] {
        let mut command = script(&folder, &format!("./celtic {arguments}"));
        // Root may write anywhere.
        if folder.path("shut").metadata().unwrap().uid() == 0 {
            command.uid(NOBODY).gid(NOBODY);
        }
        let outcome = outcome(&mut command);
        assert!(outcome.err.contains("permission denied"), "{arguments}: {}", outcome.err);
        assert_eq!((outcome.code, outcome.out.as_str()), (2, ""));
    }
}

#[test]
fn an_output_named_dash_is_standard_output_and_holds_nothing_else() {
    let folder = folder();
    for (command, name) in [
        ("compile theta.yaml -o", "1.yaml"),
        ("verify theta.yaml -o", "2.yaml"),
        ("solve puzzle.yaml -o", "3.yaml"),
        ("solve puzzle.yaml --dimacs", "4.cnf"),
        ("generate formula -o", "5.cnf"),
        ("tour find 6x6 -o", "6.yaml"),
        ("render puzzle.yaml -o", "1.svg"),
        ("verify theta.yaml --figure", "2.svg"),
        ("knotris odds 111110 --figure", "3.svg"),
        ("gadget show and --figure", "4.svg"),
    ] {
        folder.json(&format!("{command} {name}"));
        let outcome = folder.run(&format!("{command} - --figure-format svg"));
        assert_eq!((outcome.code, outcome.out), (0, folder.read(name)), "{command}");
    }
    assert!(!folder.path("-").exists());
    refuses(&folder, "render puzzle.yaml -o -", 2, "name it with --figure-format");
    refuses(&folder, "verify theta.yaml -o - --figure - --figure-format svg", 2, "two outputs");

    let piped = shell(&folder, "\"$celtic\" compile theta.yaml -o - | \"$celtic\" solve -");
    assert!(piped.err.starts_with("Read a"), "{}", piped.err);
    assert_eq!(piped.out, folder.run("solve 1.yaml").out);
}

#[test]
fn tours_that_are_stored_at_once_are_all_kept() {
    let folder = Folder::new();
    let start = |rows: usize| {
        let mut command = folder.command(&format!("tour find {rows}x40 --store tours.yaml"));
        command.stdout(Stdio::null()).spawn().unwrap()
    };
    let children: Vec<Child> = (30..42).map(start).collect();
    for mut child in children {
        assert!(child.wait().unwrap().success());
    }
    assert_eq!(folder.json("tour check tours.yaml")["tours"].as_array().unwrap().len(), 12);
    assert_eq!(folder.files(), ["tours.yaml"]);
}

/// Starts a large picture after some lines of shell, and sends a signal while it is being written.
fn signal_while_writing(folder: &Folder, setup: &str, signal: &str) -> std::process::ExitStatus {
    folder.write("big.png", "old");
    let text =
        format!("{setup}\nexec \"$celtic\" render dodecahedron.yaml --view board --cell 100px -o big.png");
    let mut child = script(folder, &text).stdout(Stdio::null()).spawn().unwrap();
    while !has_scratch(folder) {
        assert!(child.try_wait().unwrap().is_none(), "it ended before it could be interrupted");
        std::thread::yield_now();
    }
    assert_eq!(shell(folder, &format!("kill -{signal} {}", child.id())).code, 0);
    child.wait().unwrap()
}

#[test]
fn a_signal_leaves_the_old_file_and_no_scratch() {
    let folder = folder();
    for (name, number) in [("HUP", 1), ("INT", 2), ("TERM", 15)] {
        assert_eq!(signal_while_writing(&folder, "", name).signal(), Some(number));
        assert_eq!((has_scratch(&folder), folder.read("big.png")), (false, "old".to_owned()));
    }
    let outcome = shell(&folder, "ulimit -f 1; \"$celtic\" render puzzle.yaml -o big.png");
    assert!(outcome.code == 2 && outcome.err.contains("too large"), "{}", outcome.err);
    assert_eq!((has_scratch(&folder), folder.read("big.png")), (false, "old".to_owned()));
}

#[test]
fn an_ignored_signal_stays_ignored() {
    let folder = folder();
    assert!(signal_while_writing(&folder, "trap '' INT", "INT").success());
    assert!(std::fs::read(folder.path("big.png")).unwrap().starts_with(b"\x89PNG"));
}

/// Runs a command with a pipe that nobody reads.
fn unread(folder: &Folder, arguments: &str) -> Outcome {
    let (_, writer) = std::io::pipe().unwrap();
    outcome(folder.command(arguments).stdout(writer))
}

#[test]
fn long_work_stops_when_its_pipe_closes_unless_it_writes_a_file() {
    let (folder, games) = (folder(), "strip game D1 -p 1/4 --simulate 200000000");
    // Had it run out of time, it would have said so.
    let stopped = unread(&folder, &format!("{games} --timeout 60"));
    assert!(stopped.code == 3 && !stopped.err.contains("error"), "{}", stopped.err);
    let went_on = unread(&folder, &format!("{games} --timeout 1 --figure chain.svg"));
    assert!(went_on.err.contains("the time ran out"), "{}", went_on.err);
}

#[test]
fn a_time_limit_counts_the_reading_too() {
    let folder = folder();
    folder.write("pieces.yaml", std::fs::read(project("tests/samples/strip-1/pieces.yaml")).unwrap());
    // A pipe holds less than this comment, so the program has started before the pause begins.
    let slowly = "(yes '#' | head -n 1000000; sleep 1; cat pieces.yaml)";
    let late = shell(
        &folder,
        &format!("{slowly} | \"$celtic\" strip count --pieces - --height 2 --length 6 --timeout 0.9"),
    );
    assert!(late.code == 3 && late.err.contains("the time ran out"), "{}", late.err);
}
