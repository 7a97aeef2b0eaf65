use inarow_progress::{Event, Rating, Standing};
use tempfile::TempDir;

use crate::support::{DAY, GAME, Window};

#[test]
fn only_unaided_play_earns_medals_and_help_still_passes_a_rival() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::on(&folder);
    // Each game's half points, and whether it had help.
    let pairs: [(u8, &[(u8, bool)], _); 9] = [
        (3, &[(2, false)], (false, 1, true)),
        (3, &[(1, false)], (false, 0, true)),
        (3, &[(0, false)], (false, 0, false)),
        (3, &[(2, false), (1, false)], (true, 2, false)),
        (3, &[(2, false), (2, false)], (true, 3, false)),
        (3, &[(2, true), (2, false)], (true, 1, false)),
        (3, &[(2, true), (2, true)], (true, 0, false)),
        (2, &[(1, false)], (false, 1, true)),
        (2, &[(1, false), (1, false)], (true, 3, false)),
    ];
    for (number, (needed, games, (passed, medals, goes_on))) in pairs.into_iter().enumerate() {
        let name = number.to_string();
        let person = window.add(&name);
        window.begin_pair(person, "pip", needed);
        for &(half_points, is_helped) in games {
            if is_helped {
                let game = window.of(&name).pairs[0].game_id();
                window.record(person, Event::PairHelped { game });
            }
            window.end_game(person, half_points);
        }
        let (profile, unaided) = (window.of(&name), games.iter().filter(|game| !game.1));
        let career = profile.career(GAME);
        assert_eq!(
            career.standing("pip"),
            Standing { passed, medals },
            "{games:?}"
        );
        assert_eq!(profile.pairs.len(), usize::from(goes_on), "{games:?}");
        assert_eq!(career.rating.results, unaided.count());
    }
}

#[test]
fn a_game_goes_one_way_and_counts_once_however_many_windows_play_it() {
    let folder = TempDir::new().unwrap();
    let mut one = Window::on(&folder);
    let ada = one.add("Ada");
    one.begin_pair(ada, "pip", 3);
    let mut two = Window::on(&folder);
    let follows = one.of("Ada").pairs[0].latest;
    for (window, played) in [(&mut one, "5"), (&mut two, "1")] {
        let (kept, moves) = (0, vec![played.to_owned()]);
        window.record(
            ada,
            Event::PairMoved {
                time_left: None,
                follows,
                kept,
                moves,
            },
        );
        assert_eq!(window.of("Ada").pairs[0].moves, ["5"]);
    }
    one.end_game(ada, 0);
    two.end_game(ada, 2);
    let career = two.of("Ada").career(GAME);
    assert_eq!((career.rating.results, career.medals()), (1, 0));
    assert_eq!(one.people(), two.people());
}

#[test]
fn a_rating_follows_results_and_survives_nonsense() {
    let [won, drawn, lost] = [1.0, 0.5, 0.0].map(|score| Rating::default().after(800.0, score));
    assert!(won.rating > 900.0 && drawn.rating == 800.0 && lost.rating < 700.0);
    let settled = (0..20).fold(drawn, |rating, _| rating.after(800.0, 0.5));
    assert!(drawn.is_provisional() && !settled.is_provisional());
    let damaged = Rating {
        rating: f64::NAN,
        deviation: -1.0,
        volatility: f64::INFINITY,
    };
    assert!(damaged.after(800.0, 1.0).rating.is_finite());
}

#[test]
fn a_rating_grows_unsure_with_absence_and_then_moves_further() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::on(&folder);
    let gains = [("Ada", 0), ("Bo", 730)].map(|(name, absence)| {
        let person = window.add(name);
        window.day = DAY;
        for _ in 0..12 {
            window.begin_pair(person, "pip", 3);
            window.end_game(person, 1);
            window.end_game(person, 1);
        }
        let rating = &window.of(name).career(GAME).rating;
        let is_unsure =
            [DAY - 9, DAY, DAY + 7, DAY + 365].map(|day| rating.on(day).is_provisional());
        assert_eq!(is_unsure, [false, false, false, true]);
        assert_eq!(rating.on(u32::MAX).deviation, Rating::default().deviation);
        window.day += absence;
        window.begin_pair(person, "pip", 3);
        window.end_game(person, 2);
        window.of(name).career(GAME).rating.rounded() - 800
    });
    assert!(gains[1] > 2 * gains[0], "{gains:?}");
}
