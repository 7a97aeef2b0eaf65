use crate::support::{GAMES, INAROW, Run, inarow_with};

/// The times are ample, so that a loaded machine makes no bot late.
fn check(game: &str, who: &str) -> Run {
    let command = format!("check-bot {game} --movetime 60000 --startup 60");
    inarow_with(&command, &[who], "")
}

fn engine(game: &str) -> String {
    format!("'{INAROW}' engine {game} --level 5 --seed 1")
}

fn check_rewritten(game: &str, how: &str) -> Run {
    let relay = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/commands/relay.py");
    check(
        game,
        &format!("ugi:python3 '{relay}' {how} {}", engine(game)),
    )
}

#[track_caller]
fn assert_fails(run: &Run, advice: &str) {
    assert_eq!(run.code, Some(1), "{run:?}");
    assert!(run.out.contains(advice), "{}", run.out);
}

#[test]
fn a_sound_engine_passes_in_every_game() {
    for game in GAMES {
        let out = check(game, &format!("ugi:{}", engine(game))).ok();
        for title in [
            "reads `position fen` with a side to move",
            "takes a win as x",
            "takes a win as o",
            "stops the opponent's win",
        ] {
            assert!(out.contains(&format!("ok    {title}\n")), "{game}: {out}");
        }
    }
}

#[test]
fn a_bestmove_may_have_a_space_for_its_slash() {
    let out = check_rewritten("pentago", "spaced").ok();
    assert!(out.contains("ok    takes a win that needs a turn"), "{out}");
}

#[test]
fn each_mistake_is_named() {
    for (game, how, advice) in [
        ("pentago", "2R", "`2R` is not a turn"),
        ("pentago", "backwards", "+ is clockwise"),
        ("connect-four", "from-zero", "count from 0"),
        ("tic-tac-toe", "from-zero", "count from 0"),
    ] {
        assert_fails(&check_rewritten(game, how), advice);
    }
}

#[test]
fn a_board_program_is_shown_the_board_that_it_got_wrong() {
    let run = check("connect-four", "board:sh -c 'echo 4'");
    assert_fails(
        &run,
        "FAIL  moves on a crowded board\n        it played the illegal move `4`",
    );
    assert_fails(&run, "warn  takes a win as x\n        it played 4, and ");
    assert_fails(&run, "it was given X, and:\n        - - - - - - -\n");
}

#[test]
fn what_is_no_bot_is_refused() {
    check("pentago", "human").fails(2, "needs a program");
    check("pentago", "board:true").fails(2, "connect-four only");
    check("pentago", "ugi:true").fails(1, "could not be started");
}
