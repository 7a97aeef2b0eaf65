use std::fs;

use inarow_engine::Variant;
use inarow_progress::{Activity, Event, Note, Opponent, Standing};

use crate::support::{Window, folder_with, sample_text};

const TICKED: &str = "connect-four/......./......./......./......./...oo../...xx..";

#[test]
fn version_1_of_the_players_and_of_the_ticks_is_taken_in_whole_and_once() {
    let (players, ticks) = (
        sample_text("players-1.json"),
        sample_text("progress-1.toml"),
    );
    let players = format!("\u{feff}\n{players}").replace('\n', "\r\n");
    let folder = folder_with(&[
        ("players.json", &players),
        ("progress.toml", &ticks.replace("lessons", "LESSONS")),
        ("settings.toml", "first_name = 'Ada'"),
    ]);
    let mut window = Window::on(&folder);
    assert_eq!(
        (window.names(), &window.opened.notes[..]),
        (vec!["Ada", "Bo"], &[][..])
    );
    let (ada, bo) = (window.of("Ada").clone(), window.of("Bo").id);
    let (career, puzzles) = (ada.career(Variant::PENTAGOLE), &ada.puzzles);
    let rating = career.rating.on(0);
    assert_eq!((career.rating.results, career.rating.past.len()), (12, 13));
    assert_eq!(
        (career.rating.rounded(), rating.deviation.round()),
        (1297, 109.0)
    );
    assert_eq!(
        (ada.career_medals(), career.standing("whirl")),
        (12, Standing::default())
    );
    assert!(career.standing("scuttle").passed);
    assert_eq!(window.people().tallies(ada.id)[&bo], [0, 0, 2]);
    assert_eq!(window.people().tallies(bo)[&ada.id], [2, 0, 0]);
    assert_eq!(puzzles.ratings["pentagole"].past, [800, 799]);
    assert_eq!(
        (
            puzzles.best_streak["pentago"],
            puzzles.best_rush["connect-four"]
        ),
        (4, 11)
    );
    assert_eq!((puzzles.seen.len(), puzzles.themes["fork"]), (1, [0, 1]));
    assert_eq!(
        (puzzles.days_running(20_813), puzzles.mistakes[0].due),
        (3, Some(20_813))
    );
    assert!(ada.lessons.contains("pentagole") && puzzles.solved.contains(TICKED));
    let place = ada.place.as_ref().unwrap();
    assert_eq!(
        (place.activity, &*place.game),
        (Activity::Puzzles, "pentagole")
    );

    window.add("Cy");
    window.record(bo, Event::Deleted);
    let again = Window::on(&folder);
    assert_eq!(again.names(), ["Ada", "Cy"]);
    assert!(!again.people().has_progress(again.of("Cy").id));
    assert_eq!(
        fs::read_to_string(folder.path().join("players.json")).unwrap(),
        players
    );
}

#[test]
fn a_ticked_puzzle_goes_to_whoever_answered_it() {
    let players = r#"{"version": 1, "people": {"Ada": {}, "Bo": {"puzzles": {"seen": ["a"]}}}}"#;
    let ticks = "puzzles = ['a']\npuzzles_with_help = ['b']";
    let window = Window::on(&folder_with(&[
        ("players.json", players),
        ("progress.toml", ticks),
    ]));
    let ticks = ["Ada", "Bo"].map(|name| {
        let record = &window.of(name).puzzles;
        (record.solved.len(), record.solved_with_help.len())
    });
    assert_eq!(ticks, [(0, 1), (1, 1)]);
}

#[test]
fn a_players_file_that_lost_a_bracket_or_a_quote_is_read_and_the_player_is_told() {
    let text = sample_text("players-1.json");
    let read = |text: &str| {
        let window = Window::on(&folder_with(&[("players.json", text)]));
        let ada = window.of("Ada");
        let all = (
            ada.careers.clone(),
            ada.puzzles.clone(),
            window.names().len(),
        );
        (all, window.opened.notes)
    };
    let places = Vec::from_iter(text.match_indices([',', ':', '"', '{', '}', '[', ']']));
    let (sound, _) = read(&text);
    let mut random = fastrand::Rng::with_seed(1);
    let chosen = (0..12)
        .map(|_| random.choice(&places).unwrap())
        .chain(places.last());
    for (place, _) in chosen {
        let (all, notes) = read(&[&text[..*place], &text[place + 1..]].concat());
        assert!(
            matches!(notes[..], [Note::Mended { .. }]),
            "byte {place}: {notes:?}"
        );
        assert_eq!(all, sound, "byte {place}");
    }
}

#[test]
fn an_unreadable_file_is_reported_until_it_is_put_right_and_nothing_won_meanwhile_is_lost() {
    let text = sample_text("players-1.json");
    for (damaged, expected) in [
        ("", "the file is empty"),
        (&text[..900], "EOF while parsing"),
        (
            &text.replace("\"medals\"", "\"medls\""),
            "unknown field `medls`",
        ),
        (
            &text.replace("\"version\": 1", "\"version\": 2"),
            "version 2 needs a newer inarow",
        ),
    ] {
        let folder = folder_with(&[("players.json", damaged)]);
        let mut window = Window::on(&folder);
        let ada = window.add("Ada");
        window.win_gold(ada, "pip");
        let told = Window::on(&folder).opened.notes[0].to_string();
        assert!(told.contains(expected), "{told}");
        fs::write(folder.path().join("players.json"), &text).unwrap();
        assert_eq!(
            Window::on(&folder)
                .people()
                .get(ada)
                .unwrap()
                .career_medals(),
            15
        );
    }
}

#[test]
fn a_career_pair_in_a_saved_game_still_waits() {
    let folder = folder_with(&[
        ("games/old.pgn", &sample_text("saved-career-1.pgn")),
        ("settings.toml", "first_name = 'Ada'"),
    ]);
    let window = Window::on(&folder);
    let (ada, id) = (window.of("Ada"), "pip".to_owned());
    let pair = &ada.pairs[0];
    assert_eq!(pair.terms.opponent, Opponent::Rival { id, needed: 3 });
    assert_eq!((pair.half_points, pair.helped), (Some(2), [false, true]));
    assert_eq!((pair.terms.player_has_x, pair.game_id().0), (true, 77));
    assert_eq!(pair.moves, ["5", "1", "9"]);
    assert_eq!(ada.place.as_ref().unwrap().file.as_deref(), Some("old.pgn"));
}
