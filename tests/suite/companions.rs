//! The companions from Rust: the same reports as the program's, under the caller's budget.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use celtic::commands::knotlink::Player;
use celtic::commands::strip::{GameOptions, Lengths, Pieces, Strip};
use celtic::commands::tour::{Axis, Chain, Part, Search};
use celtic::commands::{self, knotlink, knotris, strip, tour};
use celtic::figure::{Format, Output};
use celtic::{Budget, Cancel, ErrorKind, Result, Setting};
use serde_json::json;

use crate::support::{Folder, open, project, refuses};

fn dominoes(height: usize) -> Strip {
    Strip::new(Pieces::default().with_set("dominoes").unwrap(), height).unwrap()
}

fn simulation(games: u64) -> GameOptions {
    let mut options = GameOptions::default();
    (options.p, options.simulate) = (Some("1/4".parse().unwrap()), Some(games));
    options
}

#[test]
fn a_report_is_what_the_program_prints() -> Result<()> {
    let (folder, budget) = (Folder::new(), Budget::default());
    let mut link = knotlink::Game::of_twists(&[3], Player::Simplifier)?;
    let mut well = knotris::Game::new(0, Some("......".parse()?), false);
    for (command, report) in [
        ("knotris odds", json!(knotris::odds(None, "21".parse()?))),
        (
            "knotris replay --no-bag --start ...... --moves 1-,2-",
            json!(knotris::play(&mut well, &["1-", "2-"])?),
        ),
        ("knotlink count --twists 3", json!(knotlink::count(&mut link, &budget)?)),
        (
            "knotlink replay --twists 3 --moves 1+,2+,3+",
            json!(knotlink::play(&mut link, &["1+", "2+", "3+"])?),
        ),
        ("strip series --pieces dominoes --height 3", json!(strip::series(&dominoes(3), &budget)?)),
        ("strip game D1 -p 1/4 --simulate 2", json!(strip::game(strip::Game::D1, &simulation(2), &budget)?)),
        ("tour find 4x9", json!(tour::find("4x9".parse()?, &Search::default(), &budget)?)),
        ("tour play 6x6 --follow", json!(tour::follow(&mut Chain::new("6x6".parse()?)?)?)),
        ("examples --list", json!(commands::examples(None)?)),
    ] {
        assert_eq!(folder.run(&format!("{command} --json")).out, format!("{report}\n"), "{command}");
    }
    folder.json("knotlink replay --twists 3 --moves 1+,2+,3+ --figure trefoil.svg");
    assert_eq!(
        link.picture().render(Format::Svg, &Output::default())?,
        folder.read("trefoil.svg").as_bytes()
    );
    Ok(())
}

#[test]
fn long_work_reports_progress_and_can_be_cancelled() {
    type Work = fn(&Budget) -> Result<()>;
    fn twists() -> knotlink::Game {
        knotlink::Game::of_twists(&[5, 4], Player::Simplifier).unwrap()
    }
    fn found(sides: &str) -> Part {
        let report = tour::find(sides.parse().unwrap(), &Search::default(), &Budget::default());
        Part::Tour(report.unwrap().tour.unwrap())
    }
    let jobs: [(&str, Work); 11] = [
        ("knotlink solve", |budget| knotlink::solve(&mut twists(), budget).map(drop)),
        ("knotlink count", |budget| knotlink::count(&mut twists(), budget).map(drop)),
        ("knotlink table", |budget| knotlink::table(&[4, 4], budget).map(drop)),
        ("strip count", |budget| strip::count(&dominoes(4), 9, Lengths::All, budget).map(drop)),
        ("strip series", |budget| strip::series(&dominoes(4), budget).map(drop)),
        ("strip automaton", |budget| strip::automaton(&dominoes(4), budget).map(drop)),
        ("strip game", |budget| strip::game(strip::Game::D1, &simulation(1000), budget).map(drop)),
        ("tour find", |budget| tour::find("30x30".parse()?, &Search::default(), budget).map(drop)),
        ("tour count", |budget| tour::count("3x10".parse()?, budget).map(drop)),
        ("tour stitch", |budget| {
            tour::stitch(found("6x6"), found("6x6"), Axis::X, &Search::default(), budget).map(drop)
        }),
        ("tour check", |budget| {
            tour::check(&open(project("tests/samples/tour-1/store.yaml")), budget).map(drop)
        }),
    ];
    for (name, work) in jobs {
        let (cancel, reports) = (Cancel::default(), Arc::new(AtomicUsize::new(0)));
        let counter = Arc::clone(&reports);
        let listener = move |_: &str| _ = counter.fetch_add(1, Ordering::Relaxed);
        let budget = Budget::default().with_cancel(&cancel).with_progress(Duration::ZERO, listener);
        assert_eq!(work(&budget), Ok(()), "{name}");
        assert!(reports.load(Ordering::Relaxed) > 0, "{name}");
        cancel.cancel();
        assert_eq!(work(&budget).map_err(|error| error.kind()), Err(ErrorKind::Limit), "{name}");
    }
}

#[test]
fn an_engine_a_check_and_the_figures_keep_a_time_limit() {
    for command in [
        "knotlink play --twists 5,4 --simplifier engine",
        "tour check @tests/samples/tour-1/store.yaml",
        "figures paper",
    ] {
        refuses(&Folder::new(), &format!("{command} --timeout 0"), 3, "time ran out");
    }
}

#[test]
fn the_library_refuses_what_the_command_line_cannot_say_and_names_no_flag() {
    assert_eq!(Strip::new(Pieces::default(), 0).unwrap_err().kind(), ErrorKind::Invalid);
    let one_game = strip::game(strip::Game::D1, &simulation(1), &Budget::default());
    assert_eq!(one_game.unwrap_err().kind(), ErrorKind::Invalid);

    let error = Chain::read(&open(project("tests/samples/tour-1/store.yaml"))).unwrap_err();
    assert!(error.setting() == Some(Setting::Store) && !error.message().contains("--"), "{error}");
}

#[test]
fn a_tours_game_and_page_can_go_to_standard_output() {
    let folder = Folder::new();
    for (command, name) in [("tour play 6x6 --follow --save", "game.yaml"), ("tour page 6x6 -o", "game.html")]
    {
        folder.json(&format!("{command} {name}"));
        assert_eq!(folder.run(&format!("{command} -")).out, folder.read(name));
    }
    refuses(&folder, "tour find 6x6 --store -", 2, "must be a file");
}
