use std::time::Duration;

use inarow_engine::{
    Action, Game, Mechanic, MoveError, Outcome, Position, Reason, Record, Seat, Side, Start, Swap,
    Variant,
};

fn game(variant: Variant, text: &str) -> Game {
    Game::from_start(&Start::parse(variant, text).unwrap())
}

fn play(game: &mut Game, text: &str) {
    game.play(game.position().parse_move(text).unwrap())
        .unwrap();
}

#[test]
fn an_outcome_gives_its_reason() {
    for (variant, text, winner, reason) in [
        (Variant::TIC_TAC_TOE, "14569", Some(Side::X), Reason::Shape),
        (Variant::TIC_TAC_TOE, "746532198", None, Reason::FullBoard),
        (
            Variant::PENTAGO,
            "ooo.../...o../...o../....../....../xx.xxx a3/ne+",
            Some(Side::O),
            Reason::TurnedIntoLoss,
        ),
        (
            Variant::PENTAGO,
            "ooo.../xxxox./...ox./....../....../...... a3/ne+",
            None,
            Reason::BothShapes,
        ),
    ] {
        assert_eq!(
            game(variant, text).outcome(),
            Some(Outcome::new(winner, reason)),
            "{text}"
        );
    }
}

#[test]
fn a_swap_changes_seats_and_keeps_each_clock_with_its_person() {
    let mut game = Game::new(Variant::CONNECT_FOUR)
        .with_swap_rule(true)
        .with_clock("1+2".parse().ok());
    assert_eq!(game.act(Action::Swap), Err(MoveError::SwapNotAllowed));
    game.spend(Duration::from_secs(10));
    play(&mut game, "4");
    let before = game.clone();
    game.act(Action::Swap).unwrap();
    assert_eq!(game.swap(), Swap::Taken);
    assert_eq!(game.position(), before.position());
    assert_eq!(
        (game.seat_to_move(), game.seat_of(Side::X)),
        (Seat::First, Seat::Second)
    );
    assert_eq!(
        Seat::BOTH.map(|seat| game.remaining(seat).unwrap().as_secs()),
        [52, 62]
    );
    assert_eq!(game.act(Action::Swap), Err(MoveError::SwapNotAllowed));

    play(&mut game, "4");
    assert!(matches!(game.undo(), Some(Action::Move(_))));
    assert_eq!(game.undo(), Some(Action::Swap));
    assert_eq!(game, before);
    play(&mut game, "3");
    assert_eq!(game.swap(), Swap::Declined);
}

#[test]
fn running_out_of_time_loses_and_stops_play() {
    let mut game = game(Variant::TIC_TAC_TOE, "5").with_clock("1+0".parse().ok());
    game.spend(Duration::from_secs(59));
    assert_eq!(game.outcome(), None);
    game.spend(Duration::from_secs(1));
    let lost = Some(Outcome::new(Some(Side::X), Reason::Time));
    assert_eq!(game.outcome(), lost);
    let mv = game.position().parse_move("1").unwrap();
    assert_eq!(game.play(mv), Err(MoveError::GameOver));
    game.end(Outcome::new(None, Reason::Agreement));
    assert_eq!(game.outcome(), lost);
}

#[test]
fn running_out_of_time_draws_where_the_opponent_has_no_way_left_to_win() {
    // The one line left open to x needs two stones, and x has one more move.
    let mut game = game(Variant::TIC_TAC_TOE, "xo./.ox/.xo o").with_clock("1+0".parse().ok());
    game.spend(Duration::from_secs(60));
    assert_eq!(game.outcome(), Some(Outcome::new(None, Reason::Time)));
    let read: Record = Record::new(game.clone()).to_string().parse().unwrap();
    assert_eq!(read.game().outcome(), game.outcome());
}

#[test]
fn a_side_can_win_exactly_when_some_line_of_play_wins_for_it() {
    fn has_line(position: Position, side: Side) -> bool {
        let mut moves = position.legal_moves();
        position.status().winner() == Some(side)
            || moves.any(|mv| has_line(position.after(mv), side))
    }
    let mut random = fastrand::Rng::with_seed(1);
    let mut answers = [0; 2];
    for variant in Variant::all().chain(Variant::presets()) {
        let turns = variant.mechanic() == Mechanic::PlaceAndTurn;
        for _ in 0..20 {
            let (mut position, left) = (Position::new(variant), if turns { 3 } else { 7 });
            while position.empty_cells().len() > 1 {
                let next = position.legal_moves().map(|mv| position.after(mv));
                let quiet = Vec::from_iter(next.filter(|next| !next.status().is_over()));
                let Some(next) = random.choice(quiet) else {
                    break;
                };
                position = next;
                for side in Side::BOTH
                    .into_iter()
                    .filter(|_| next.empty_cells().len() <= left)
                {
                    let expected = has_line(position, side);
                    assert_eq!(
                        position.can_win(side),
                        expected,
                        "{side} in {variant} {position}"
                    );
                    answers[usize::from(expected)] += 1;
                }
            }
        }
    }
    assert!(answers.iter().all(|&count| count > 100), "{answers:?}");
}
