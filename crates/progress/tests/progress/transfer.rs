use std::fs;

use inarow_progress::{Carried, Event, PuzzleRun, export, import};
use tempfile::TempDir;

use crate::support::{GAME, Window, folder_with, sample, sample_text};

fn carry(from: &TempDir, to: &TempDir) -> Carried {
    let file = from.path().join("export.json");
    export(&mut Window::on(from).opened, from.path(), &file).unwrap();
    import(&mut Window::on(to).opened, to.path(), &file).unwrap()
}

#[test]
fn everything_travels_and_comes_back_and_nothing_counts_twice() {
    let (game, design) = (sample_text("saved-game-1.pgn"), "name = 'Mine'\n");
    let home = folder_with(&[
        ("players.json", &sample_text("players-1.json")),
        ("games/old.pgn", &game),
        ("studies/mine.pgn", &sample_text("study-1.pgn")),
        ("designs/mine.toml", design),
    ]);
    let away = folder_with(&[("designs/mine.toml", "name = 'Another'\n")]);
    let carried = carry(&home, &away);
    assert_eq!((carried.games, carried.studies, carried.designs), (1, 1, 1));
    let read = |name| fs::read_to_string(away.path().join(name)).unwrap();
    assert_eq!(
        [read("games/old.pgn"), read("designs/2-mine.toml")],
        [&game, design]
    );
    assert_eq!(read("studies/mine.pgn"), sample_text("study-1.pgn"));
    let [here, there] = [&home, &away].map(Window::on);
    assert_eq!(here.names(), ["Ada", "Bo", "Player 1", "Player 2"]);
    assert_eq!(here.people().all()[..2], there.people().all());

    for (folder, rival) in [(&home, "pip"), (&away, "rusty")] {
        let mut window = Window::on(folder);
        window.win_gold(window.of("Ada").id, rival);
    }
    assert_eq!(carry(&away, &home).people, ["Ada"]);
    assert_eq!(carry(&away, &home), Carried::default());
    let window = Window::on(&home);
    assert_eq!(
        (
            window.of("Ada").career_medals(),
            window.of("Ada").career(GAME).rating.results
        ),
        (18, 4)
    );
}

#[test]
fn a_study_that_has_grown_takes_its_earlier_states_place_and_other_changes_keep_both() {
    let study =
        |name, moves| format!("[Variant \"connect-four\"]\n[StudyName \"{name}\"]\n\n{moves} *\n");
    let old = study("Mine", "1. 4 {Best.} 4");
    for (new, is_replaced) in [
        (study("Mine", "1. 4 {Best.} (1. 3) 4 {Forced?} 2. 4"), true),
        (study("Mine", "1. 4 {Good.} 4 2. 4"), false),
        (study("Mine", "1. 4 {Best.} 3"), false),
        (study("Other", "1. 4 {Best.} 4 2. 4"), false),
    ] {
        let behind = folder_with(&[("studies/old.pgn", &old)]);
        let ahead = folder_with(&[("studies/new.pgn", &new)]);
        assert_eq!(carry(&behind, &ahead).studies, usize::from(!is_replaced));
        assert_eq!(carry(&ahead, &behind).studies, 1);
        for folder in [&behind, &ahead] {
            let has = |name| folder.path().join("studies").join(name).exists();
            assert_eq!(
                [has("new.pgn"), has("old.pgn")],
                [true, !is_replaced],
                "{new}"
            );
        }
    }
}

/// Each has Ada, with a pair that waits.
fn two_machines() -> [TempDir; 2] {
    let [home, away] = [(); 2].map(|()| TempDir::new().unwrap());
    let mut window = Window::on(&home);
    let ada = window.add("Ada");
    window.begin_pair(ada, "rusty", 3);
    carry(&home, &away);
    [home, away]
}

#[test]
fn two_machines_agree_on_a_pair_that_went_two_ways_whichever_was_first() {
    for results in [[2, 0], [0, 2]] {
        let machines = two_machines();
        let mut windows = machines.each_ref().map(Window::on);
        let ada = windows[0].of("Ada").id;
        windows[1].day -= 1;
        for (window, half_points) in windows.iter_mut().zip(results) {
            window.end_game(ada, half_points);
        }
        let won = windows[usize::from(results[1] == 2)].of("Ada").clone();
        let [home, away] = &machines;
        carry(home, away);
        carry(away, home);
        assert_eq!(carry(home, away), Carried::default());
        for (window, folder) in windows.iter_mut().zip(&machines) {
            window.sync(None);
            let now = window.of("Ada");
            assert_eq!(
                (now.medals(), &now.careers, &now.pairs),
                (1, &won.careers, &won.pairs)
            );
            assert_eq!(window.people(), Window::on(folder).people());
        }
        windows[0].end_game(ada, 2);
        carry(home, away);
        assert_eq!(Window::on(away).of("Ada").medals(), 3);
    }
}

#[test]
fn another_machines_hints_take_no_medal_away_and_the_ratings_agree() {
    let [home, away] = two_machines();
    let (mut here, mut there) = (Window::on(&home), Window::on(&away));
    let (ada, game) = (here.of("Ada").id, here.of("Ada").pairs[0].game_id());
    there.record(ada, Event::PairHelped { game });
    there.record(ada, Event::PuzzleHelped { puzzle: "0".into() });
    here.end_game(ada, 2);
    for number in 0..10 {
        here.answer(ada, &number.to_string(), PuzzleRun::Listed, true);
        there.answer(ada, &format!("other {number}"), PuzzleRun::Listed, false);
    }
    assert_eq!(here.of("Ada").medals(), 2);
    carry(&away, &home);
    carry(&home, &away);
    let [here, there] = [&home, &away].map(Window::on);
    assert_eq!(
        (here.of("Ada").medals(), here.of("Ada")),
        (2, there.of("Ada"))
    );
}

#[test]
fn a_namesake_is_another_person_and_one_who_has_earned_nothing_makes_way() {
    let [home, away] = [(); 2].map(|()| TempDir::new().unwrap());
    let (mut here, mut there) = (Window::on(&home), Window::on(&away));
    let [first, ada] = ["Player 1", "Ada"].map(|name| here.add(name));
    here.record(first, Event::Renamed { name: "Bo".into() });
    here.win_gold(ada, "pip");
    let [_, other_ada, _] = ["Player 1", "Ada", "Cy"].map(|name| there.add(name));
    there.begin_pair(other_ada, "pip", 3);
    there.end_game(other_ada, 2);
    carry(&home, &away);
    there.sync(None);
    assert_eq!(there.names(), ["Ada", "Ada (2)", "Bo", "Cy"]);
    assert_eq!(
        ["Ada", "Ada (2)"].map(|name| there.of(name).career_medals()),
        [1, 3]
    );
    assert_eq!(there.people().known_as("Player 1").unwrap().id, first);
    there.add("Player 2");
    assert_eq!(carry(&away, &home).people, ["Ada (2)", "Cy"]);
    assert_eq!(Window::on(&home).of("Ada").id, ada);
}

#[test]
fn an_import_brings_back_someone_who_was_deleted() {
    let home = folder_with(&[("players.json", &sample_text("players-1.json"))]);
    let (mut window, file) = (Window::on(&home), home.path().join("export.json"));
    export(&mut window.opened, home.path(), &file).unwrap();
    let before = window.people().clone();
    window.record(window.of("Ada").id, Event::Deleted);
    import(&mut window.opened, home.path(), &file).unwrap();
    assert_eq!(Window::on(&home).people(), &before);
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let sound = sample_text("players-export-1.json");
    for (text, cause) in [
        (
            String::new(),
            "not a file that `inarow players --export` wrote",
        ),
        (sample_text("players-1.json"), "not a file that"),
        (
            sound[..sound.len() / 2].to_owned(),
            "damaged: EOF while parsing",
        ),
        (
            sound.replace("\"version\": 1", "\"version\": 2"),
            "version 2 needs a newer",
        ),
        (
            sound.replace("\"time\": ", "\"time\": 999"),
            "has no possible time",
        ),
        (
            sound.replace("old.pgn", "../old.pgn"),
            "`../old.pgn` is not the name of a .pgn file",
        ),
    ] {
        let folder = folder_with(&[("file", &text)]);
        let file = folder.path().join("file");
        let error = import(&mut Window::on(&folder).opened, folder.path(), &file).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert!(Window::on(&folder).names().is_empty() && !folder.path().join("games").exists());
    }
    let folder = folder_with(&[("letter.txt", "Dear Ada")]);
    let file = folder.path().join("letter.txt");
    assert!(export(&mut Window::on(&folder).opened, folder.path(), &file).is_err());
    assert_eq!(fs::read_to_string(file).unwrap(), "Dear Ada");
}

/// Both samples hold the same log, which has every kind of event that can be exported.
pub fn check_sample(window: &Window) {
    assert_eq!(window.names(), ["Bo", "Zoë"]);
    let (zoe, bo) = (window.of("Zoë"), window.of("Bo"));
    assert_eq!(
        (zoe.career_medals(), zoe.name_in_old_games.as_deref()),
        (13, Some("Ada"))
    );
    assert_eq!(window.people().tallies(zoe.id)[&bo.id], [1, 0, 2]);
    let pair = &zoe.pairs[0];
    assert_eq!(
        (pair.half_points, pair.is_helped(), pair.moves.len()),
        (Some(2), true, 1)
    );
    assert_eq!(
        (bo.career_medals(), bo.puzzles.best_rush["pentago"]),
        (3, 3)
    );
    let puzzles = &bo.puzzles;
    assert_eq!(
        (puzzles.solved.len(), puzzles.solved_with_help.len()),
        (4, 1)
    );
    assert_eq!(
        [&puzzles.streak, &puzzles.best_rush].map(|scores| scores[GAME.id()]),
        [1, 5]
    );
    assert_eq!(
        (puzzles.days_running(20_820), puzzles.mistakes[0].due),
        (1, Some(20_821))
    );
    assert!(puzzles.waiting().eq(["waiting"]) && bo.lessons.contains("fork") && bo.place.is_some());
}

#[test]
fn version_1_of_the_export_opens_whole() {
    let folder = TempDir::new().unwrap();
    let file = sample("players-export-1.json");
    let carried = import(&mut Window::on(&folder).opened, folder.path(), &file).unwrap();
    assert_eq!((carried.games, carried.designs), (1, 1));
    check_sample(&Window::on(&folder));
}
