use crate::support::{Dialogue, GAMES, INAROW, inarow};

/// The answers to `commands`, which have `;` for a line break, without the reports of searches.
fn answers(game: &str, commands: &str) -> Vec<String> {
    let out = inarow(&["engine", game], commands.replace(';', "\n")).ok();
    let lines = out.lines().filter(|line| !line.starts_with("info depth"));
    lines.map(str::to_owned).collect()
}

#[test]
fn it_introduces_itself_and_ignores_unknown_commands() {
    let lines = answers("pentago", "ugi;dance;;  isready \r;quit;isready");
    assert!(lines[0].starts_with("id name inarow"));
    assert!(lines.contains(&"option name Swap type check default false".to_owned()));
    assert_eq!(lines[lines.len() - 2..], ["ugiok", "readyok"]);
}

#[test]
fn queries_follow_the_position() {
    for (position, expected) in [
        ("startpos", "true false none"),
        ("startpos moves 1 4 5 6 9", "false true p1win"),
        ("fen xx./oo./x.. moves 6", "true true p2win"),
        ("fen xox/oox/xxo", "false true draw"),
        ("fen .../.../... o moves 5", "true false none"),
    ] {
        let commands = format!("position {position};query p1turn;query gameover;query result");
        let found = answers("tic-tac-toe", &commands).join(" ");
        assert_eq!(found.replace("response ", ""), expected);
    }
}

#[test]
fn every_kind_of_go_gives_a_legal_move_in_every_game() {
    let searches = "go movetime 20;go depth 2;go nodes 100;go movetime 0;\
                    go p1time 200 p2time -5 p1inc 0 p2inc 0;go infinite;stop";
    for game in GAMES {
        let legal = inarow(&["moves", game], "\n").ok();
        let lines = answers(game, searches);
        assert_eq!(lines.len(), 6, "{lines:?}");
        for line in lines {
            let mv = line.strip_prefix("bestmove ").unwrap();
            assert!(legal.split_whitespace().any(|legal| legal == mv), "{line}");
        }
    }
}

#[test]
fn it_reports_a_win_and_has_no_move_after_it() {
    let commands = "position startpos moves 121212\ngo depth 4\n\
                    position startpos moves 1212121\ngo infinite\n";
    let out = inarow(&["engine", "connect-four"], commands).ok();
    assert!(out.contains(" score mate 1 "), "{out}");
    assert!(out.ends_with(" pv 1\nbestmove 1\nbestmove none\n"), "{out}");
}

#[test]
fn it_answers_isready_and_stop_while_it_searches() {
    for game in ["tic-tac-toe", "pentago"] {
        let mut engine = Dialogue::start(INAROW, &["engine", game]);
        engine.send("go infinite");
        if game == "tic-tac-toe" {
            // It is solved at once, and must still hold its move back.
            engine.until("info depth");
        }
        engine.send("isready");
        assert!(!engine.until("readyok").concat().contains("bestmove"));
        engine.send("stop\nisready");
        assert!(engine.until("readyok").concat().contains("bestmove"));
    }
}

#[test]
fn bad_input_is_named_and_changes_nothing() {
    let long = format!("position {}", "1".repeat(70_000));
    for (command, named) in [
        ("position startpos moves 1 2 2", "move 3 (2)"),
        ("position startpos moves 1 2 swap", "swap"),
        ("position fen xx/o", "`xx/o`"),
        ("position somewhere", "`somewhere`"),
        ("setoption name Level value 9", "`9`"),
        ("setoption name Hash value 16", "`Hash`"),
        ("query weather", "p1turn"),
        (&long, "64 KiB"),
    ] {
        let commands = format!("position startpos moves 5;{command};query p1turn");
        let lines = answers("tic-tac-toe", &commands);
        assert!(lines[0].starts_with("info string ") && lines[0].contains(named));
        assert_eq!(lines[1..], ["response false"]);
    }
}

#[test]
fn it_swaps_only_with_the_option_on_and_only_once() {
    // Every first move in the middle of this board wins.
    let ask = |option: &str, moves: &str| {
        let option = format!("setoption name Swap value {option}");
        let commands = format!("{option};position startpos moves {moves};go nodes 100000");
        answers("three-in-a-row", &commands) == ["bestmove swap"]
    };
    assert!(ask("true", "18"));
    assert!(!ask("false", "18"));
    assert!(!ask("true", "18 swap"));
}

#[test]
fn it_survives_arbitrary_commands() {
    let words = "position startpos fen moves go depth nodes movetime p1time p2inc stop query \
                 result setoption name value Swap Level true swap 0 1 5 -1 1e999 nan é \u{1b} \
                 x../.o./... x / 99999999999999999999999";
    let words: Vec<&str> = words.split(' ').collect();
    let starts = [
        "position startpos moves",
        "position fen",
        "go",
        "setoption name",
        "",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    let mut commands = String::new();
    for _ in 0..3000 {
        commands += random.choice(starts).unwrap();
        for _ in 0..random.usize(..5) {
            commands += &format!(" {}", random.choice(&words).unwrap());
        }
        commands += ";";
    }
    let searches = commands
        .split(';')
        .filter(|line| line.split_whitespace().next() == Some("go"));
    let lines = answers("tic-tac-toe", &commands);
    let moves = lines.iter().filter(|line| line.starts_with("bestmove "));
    assert_eq!(moves.count(), searches.count());
    assert!(!lines.concat().contains(char::is_control));
}
