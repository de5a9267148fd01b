//! The manual's commands run, and print what it says.

use crate::support::{Folder, project};

/// In a `console` block, each line after a command must be part of that command's output. A `yaml`
/// block is saved if the text before it ends "as `FILE`:".
pub fn run_page(page: &str) -> usize {
    let (text, folder, mut commands) = (std::fs::read_to_string(project(page)).unwrap(), Folder::new(), 0);
    let parts: Vec<&str> = text.split("```").collect();
    for pair in parts.chunks_exact(2) {
        let (language, body) = pair[1].split_once('\n').unwrap();
        if let Some((_, name)) =
            pair[0].trim_end().strip_suffix("`:").and_then(|text| text.rsplit_once("as `"))
        {
            std::fs::create_dir_all(folder.path(name).parent().unwrap()).unwrap();
            folder.write(name, body);
        }
        for session in body.split("$ celtic ").skip(1).filter(|_| language == "console") {
            let (command, expected) = session.split_once('\n').unwrap();
            let outcome = folder
                .run(&command.replace(" instances/", " @instances/").replace(" gadgets/", " @gadgets/"));
            assert_eq!(
                outcome.code,
                i32::from(expected.contains("FAILS")),
                "{page}: {command}: {}{}",
                outcome.out,
                outcome.err
            );
            assert!(
                expected.lines().all(|line| outcome.out.contains(line)),
                "{page}: {command}: {}",
                outcome.out
            );
            commands += 1;
        }
    }
    commands
}

#[test]
fn the_tutorial_works() {
    assert_eq!(run_page("docs/tutorial.md"), 18);
}

#[test]
fn the_other_pages_commands_run() {
    for page in [
        "README.md",
        "docs/audit.md",
        "docs/commands.md",
        "docs/figures.md",
        "docs/gallery.md",
        "docs/games.md",
        "docs/pairs.md",
        "docs/sets.md",
        "docs/solvers.md",
    ] {
        assert!(run_page(page) > 0, "{page}");
    }
}
