//! Outside programs in matches, sound and unsound.

use std::thread;
use std::time::Duration;

use inarow_engine::{Reason, Record, Swap};

use crate::matches::play;
use crate::support::{
    CONNECT4, GAMES, INAROW, Scratch, finish, inarow_with, read, records, run, spawn,
};

/// So that a loaded machine makes no sound program late.
pub const AMPLE: &str = "--movetime 60000";

fn rogue(arguments: &str) -> String {
    let folder = env!("CARGO_MANIFEST_DIR");
    format!("ugi:python3 '{folder}/tests/commands/rogue.py' {arguments}")
}

fn reason(record: &Record) -> Reason {
    record.game().outcome().unwrap().reason
}

#[track_caller]
pub fn assert_ended_on_the_board(games: &[Record]) {
    assert!(!games.is_empty());
    for record in games {
        assert!(record.game().position().status().is_over(), "{record}");
    }
}

#[track_caller]
pub fn assert_loses_both(command: &str, who: &str, expected: Reason, cause: &str) {
    let (score, games) = play(&format!("{command} --games 2 level:1"), &[who]);
    assert_eq!(score, "2 0 0");
    for record in games {
        let comment = record.comment(record.game().steps().len()).unwrap();
        assert!(comment.contains(cause), "{comment}");
        assert_eq!(reason(&record), expected);
    }
}

/// A process that was killed may take a moment to go.
#[track_caller]
fn wait_for(is_so: impl Fn() -> bool) {
    let pause = || thread::sleep(Duration::from_millis(20));
    assert!((0..1500).any(|_| is_so() || (pause(), false).1));
}

fn is_gone(pid: &str) -> bool {
    let state = run("ps", &["-o", "stat=", "-p", pid], "").out;
    state.trim().is_empty() || state.trim().starts_with('Z')
}

#[test]
fn the_engine_plays_every_game_as_an_outside_program() {
    for game in GAMES {
        let engine = format!("ugi:'{INAROW}' engine {game} --level 3");
        let (_, games) = play(&format!("{game} --games 2 {AMPLE}"), &[&engine, &engine]);
        assert_ended_on_the_board(&games);
    }
}

#[test]
fn clocks_and_the_swap_reach_an_engine() {
    let scratch = Scratch::new();
    let (log, openings) = (scratch.path("log"), scratch.write("openings", "18"));
    let engine = format!("ugi:'{INAROW}' engine three-in-a-row --level 7");
    let more = [&engine, &engine, "--log", &log, "--openings", &openings];
    let (score, games) = play("three-in-a-row --games 1 --swap --clock 5+3", &more);
    assert_eq!((&*score, games[0].game().swap()), ("0 1 0", Swap::Taken));
    let log = read(&log);
    for line in [
        "2 > setoption name Swap value true\n",
        "2 > go p1time 300000 p2time 300000 p1inc 3000 p2inc 3000\n",
        "2 < bestmove swap\n",
        "2 > setoption name Swap value false\n",
        "1 > quit\n",
    ] {
        assert!(log.contains(line), "no {line} in {log}");
    }
    assert!(!log.contains("1 > setoption"));
}

#[test]
fn a_board_program_gets_the_board_and_its_stone() {
    let scratch = Scratch::new();
    let openings = scratch.write("openings", "171717");
    let program = format!("board:'{CONNECT4}'");
    let more = [&program, &program, "--openings", &openings];
    let (score, games) = play(&format!("connect-four --games 2 {AMPLE}"), &more);
    assert_eq!((&*score, games[0].game().steps().len()), ("1 1 0", 7));
}

#[test]
fn the_bot_in_the_docs_plays_pentagole() {
    let bot = include_str!("../../docs/bot.py");
    let scratch = Scratch::new();
    let who = format!("ugi:python3 '{}'", scratch.write("my bot.py", bot));
    let starts = "a1/sw+ b5/ne-\nx...../....../..o.../....../....x./...... a1/se+\n\
                  xx..../....../....../....../....../...... o";
    let more = [
        &who,
        "level:1",
        "--openings",
        &scratch.write("openings", starts),
    ];
    let (score, games) = play(&format!("pentagole --games 6 --seed 1 {AMPLE}"), &more);
    assert_ended_on_the_board(&games);
    assert!(score.as_str() > "3", "{score}");
}

#[test]
fn a_program_that_breaks_the_rules_loses_and_the_match_goes_on() {
    for (how, cause) in [
        ("crash", "crashed (exit status: 1), saying: out of cheese"),
        ("lines", "flooded its output with over 4 MiB"),
        ("line", "flooded its output with a line"),
        ("10", "played the illegal move `10`"),
        ("none", "played the illegal move `none`"),
        ("swap", "played the illegal move `swap`"),
    ] {
        let command = format!("tic-tac-toe {AMPLE}");
        assert_loses_both(&command, &rogue(how), Reason::Forfeit, cause);
    }
    let command = format!("connect-four {AMPLE}");
    for (who, cause) in [
        ("board:true", "quit without answering"),
        ("board:sh -c 'echo -1'", "illegal move `-1`"),
        ("board:sh -c 'echo 0'", "its columns seem to count from 0"),
    ] {
        assert_loses_both(&command, who, Reason::Forfeit, cause);
    }
}

#[test]
fn a_program_that_cannot_start_is_an_error_and_scores_no_game() {
    for (who, cause) in [
        ("ugi:true", "it quit without answering"),
        ("ugi:python3 no-such-bot.py", "can't open file"),
        ("board:python3 no-such-bot.py", "can't open file"),
        (
            "ugi:echo uciok",
            "it said `uciok`, and `ugiok` was expected",
        ),
    ] {
        let run = inarow_with(&format!("match connect-four {AMPLE} level:1"), &[who], "");
        run.fails(1, "could not be started");
        run.fails(1, cause);
        assert_eq!(run.out, "");
    }
    let never_greets = inarow_with(
        "match pentago --startup 0.1 level:1",
        &["ugi:sleep 600"],
        "",
    );
    never_greets.fails(1, "did not answer `ugi` with `ugiok` within 0.1 s");
}

#[test]
fn a_slow_start_can_be_allowed() {
    let who = format!("ugi:sh -c \"sleep 5.5; exec '{INAROW}' engine tic-tac-toe\"");
    let command = format!("tic-tac-toe --games 1 --startup 100 {AMPLE} level:1");
    assert_ended_on_the_board(&play(&command, &[&who]).1);
}

#[test]
fn an_engines_options_are_set_or_refused() {
    let scratch = Scratch::new();
    let log = scratch.path("log");
    let who = |options| format!("ugi[{options}]:'{INAROW}' engine tic-tac-toe");
    let command = format!("tic-tac-toe --games 1 {AMPLE} level:1");
    let (_, games) = play(&command, &[&who("level = 2,Threads=1"), "--log", &log]);
    assert!(games[0].to_string().contains("ugi[level=2,Threads=1]:"));
    assert!(read(&log).contains("2 > setoption name Level value 2\n"));
    let refused = |options| inarow_with(&format!("match {command}"), &[&who(options)], "");
    refused("Levl=2").fails(1, "no option `Levl`: its options are Level, Swap, Threads");
    refused("Level").fails(2, "ugi[Level=3");
}

#[test]
fn an_answer_that_is_no_bestmove_is_quoted() {
    let quoted = "it said `4`, and `bestmove MOVE` was expected";
    for limit in ["--movetime 2000", "--clock 0.05+0"] {
        let command = format!("tic-tac-toe --games 1 {limit} level:1");
        let (_, games) = play(&command, &[&rogue("bare")]);
        let comment = games[0].comment(games[0].game().steps().len()).unwrap();
        assert!(comment.contains(quoted), "{comment}");
    }
}

#[test]
fn a_late_program_loses_on_time_and_leaves_no_process() {
    let scratch = Scratch::new();
    let pids = scratch.path("pids");
    let who = rogue(&format!("hang '{pids}'"));
    assert_loses_both("tic-tac-toe --movetime 10", &who, Reason::Time, "1010 ms");
    let (_, games) = play("tic-tac-toe --games 1 --clock 0.005+9", &[&who, &who]);
    assert_eq!(reason(&games[0]), Reason::Time);
    wait_for(|| read(&pids).split_whitespace().all(is_gone));
}

#[test]
fn stderr_and_stray_moves_cost_a_program_nothing() {
    let scratch = Scratch::new();
    let log = scratch.path("log");
    let more = [&rogue("chatter"), "level:1", "--log", &log];
    assert_ended_on_the_board(&play(&format!("tic-tac-toe --games 1 {AMPLE}"), &more).1);
    assert!(read(&log).contains(" 1 ! thinking\n"));
}

#[test]
fn no_shell_runs_the_command() {
    let scratch = Scratch::new();
    let file = scratch.path("made");
    let who = format!("ugi:echo $(touch {file}) ; touch {file} > {file}");
    inarow_with("match pentago level:1 --games 1", &[&who], "").fails(1, "it said `$(touch ");
    assert!(!std::fs::exists(file).unwrap());
}

#[test]
fn an_interrupted_match_keeps_its_games_and_leaves_no_process() {
    interrupt_match(1);
    interrupt_match(3);
}

fn interrupt_match(concurrency: usize) {
    let scratch = Scratch::new();
    let (pids, file) = (scratch.write("pids", ""), scratch.path("games.pgn"));
    let who = rogue(&format!("crash '{pids}'"));
    let arguments = ["match", "tic-tac-toe", "level:1", &who, "--games", "9999"];
    let more = ["--record", &file, "--concurrency", &concurrency.to_string()];
    let child = spawn(INAROW, &[&arguments[..], &more].concat());
    wait_for(|| read(&pids).lines().count() > 2 * concurrency);
    run("sh", &["-c", &format!("kill {}", child.id())], "").ok();
    let run = finish(child);
    assert_eq!(run.code, Some(130));
    let score = format!("\n{} 0 0\n", records(&file).len());
    assert!(run.out.ends_with(&score), "{run:?}");
    wait_for(|| read(&pids).split_whitespace().all(is_gone));
}

#[test]
fn a_late_program_draws_where_its_opponent_has_no_way_left_to_win() {
    let scratch = Scratch::new();
    let who = rogue(&format!("hang '{}'", scratch.path("pids")));
    let (openings, record) = (
        scratch.write("openings", "xo./.ox/.xo o\n"),
        scratch.path("games.pgn"),
    );
    for limit in ["--movetime 10", "--clock 0.005+0"] {
        let command =
            format!("match tic-tac-toe --games 1 {limit} --openings {openings} --record {record}");
        let out = inarow_with(&command, &[&who, &who], "").ok();
        assert!(out.ends_with("0 0 1\n"), "{out}");
        assert_eq!(reason(&records(&record).pop().unwrap()), Reason::Time);
    }
}
