use inarow_engine::{Reason, Side, Swap};

use crate::support::{Dialogue, GAMES, INAROW, Scratch, inarow_with, read, records};

/// `typed` has `;` for Enter.
fn term(arguments: &str, typed: &str) -> String {
    let out = inarow_with(&format!("term {arguments}"), &[], typed.replace(';', "\n")).ok();
    assert!(!out.contains('\u{1b}'), "colour in a pipe");
    out
}

#[test]
fn tic_tac_toe_ends_on_the_stated_screen() {
    let rule = "=".repeat(80);
    let end = format!(
        "X - Which square? [1-9] :\n{rule}
⌜-----------------⌝
|     |     |     |
|  X  |  2  |  3  |
|     |     |     |
|-----------------|
|     |     |     |
|  O  |  X  |  O  |
|     |     |     |
|-----------------|
|     |     |     |
|  7  |  8  |  X  |
|     |     |     |
⌞-----------------⌟
{rule}\nX wins!\nThanks for playing! Goodbye!\n"
    );
    let out = term("tic-tac-toe", "1; 4 ;5\r;6;9");
    assert!(out.ends_with(&end), "{out}");
    assert!(term("tic-tac-toe", "7;4;6;5;3;2;1;9;8").contains("cat game"));
}

#[test]
fn a_bad_move_is_explained_and_keeps_the_turn() {
    let long = "5".repeat(70_000);
    let out = term("tic-tac-toe", &format!("1;1;15;;x;swap;{long};q;2"));
    assert_eq!(out.matches("Error: ").count(), 6, "{out}");
    assert_eq!(out.matches("O - Which square? [1-9] :").count(), 7);
    assert!(out.contains("that cell is taken") && out.contains("64 KiB"));
    assert!(out.ends_with(":\nThanks for playing! Goodbye!\n"));
}

#[test]
fn again_offers_another_game() {
    let out = term("tic-tac-toe --again", "1;4;5;6;9;what;Y;1;4;2;5;9;6;n;1");
    assert_eq!(out.matches("Play again?").count(), 3);
    assert!(out.contains("X wins!") && out.contains("O wins!"));
}

#[test]
fn three_in_a_row_has_its_texts_and_its_menu() {
    let out = term("three-in-a-row", "9;9;43;no;8;1;17;3;15;2;3;1;42;q");
    let menu = "Choose an Option:\n 1-New Game\n 2-Exit\n";
    let prompt = "Enter a valid move [1-42]: (O turn)\n";
    assert!(out.starts_with("Enter the number corresponding to the place you want to play:\n"));
    assert!(out.contains("   1   |   2   |") && out.contains("\n-------+-------+"));
    assert!(out.contains(&format!("Invalid move\n{prompt}").repeat(3)));
    assert!(out.contains(&format!("Player X has won!\n{menu}Invalid input!\n{menu}")));
    assert!(
        out.ends_with(&format!("|  41   |   X\n\n{prompt}")),
        "{out}"
    );
    let almost_full = "xxooxxo/ooxxoox/xxooxxo/ooxxoox/xxooxxo/ooxxoo.";
    let out = term(&format!("three-in-a-row --from {almost_full},x"), "42;2;1");
    assert!(out.ends_with(&format!("\nTie\n{menu}")), "{out}");
}

#[test]
fn connect_four_shows_the_protocols_board() {
    let out = term("connect-four", "1;2;1;2;8;1;2;1");
    let end = "1 2 3 4 5 6 7\n- - - - - - -\n- - - - - - -\nX - - - - - -\n\
               X O - - - - -\nX O - - - - -\nX O - - - - -\n\nX wins!\n";
    assert!(out.ends_with(end), "{out}");
}

#[test]
fn a_stone_is_shown_before_its_turn_and_can_be_taken_back() {
    let whole = term("pentago", "a6/nw+");
    assert!(whole.contains("6 | .  .  X | | .  .  . |"));
    for typed in ["a6;nw+", "b1;back;A6;up;/NW+", "a6 nw+", "a6nw+"] {
        let out = term("pentago", typed);
        assert_eq!(out[out.len() - 300..], whole[whole.len() - 300..]);
    }
    assert!(term("pentago", "a6").contains("6 |(X) .  . | | .  .  . |"));
}

#[test]
fn a_winning_placement_needs_no_turn_and_its_shape_is_marked() {
    let from = "xxxx../....../....../....../....../oo.oo.";
    let out = term(&format!("pentagole --from {from}"), "d5");
    assert!(out.contains("6 |[X][X][X]| |[X] .  . |\n5 | .  .  . | |[X] .  . |"));
    assert!(out.ends_with("X wins!\n"));
}

#[test]
fn two_levels_finish_every_game_and_repeat_under_a_seed() {
    for game in GAMES {
        let arguments = format!("{game} --x level:2 --o level:4 --seed 3");
        let out = term(&arguments, "");
        let endings = ["wins!", "has won!", "Draw", "cat game", "Tie"];
        assert!(endings.iter().any(|end| out.contains(end)), "{out}");
        assert_eq!(term(&arguments, ""), out);
    }
}

#[test]
fn the_record_is_up_to_date_after_every_move() {
    let scratch = Scratch::new();
    let file = scratch.path("games.pgn");
    let mut game = Dialogue::start(INAROW, &["term", "tic-tac-toe", "--record", &file]);
    game.send("5");
    game.until("O - ");
    let text = read(&file);
    assert!(
        text.contains("\n1. 5 {[%emt 0:0") && text.ends_with("]} *\n\n"),
        "{text}"
    );
    inarow_with("term tic-tac-toe --record", &[&file], "1\n4\n5\n6\n9\n").ok();
    game.send("1");
    game.until("X - ");
    let lengths: Vec<_> = records(&file)
        .iter()
        .map(|r| r.game().steps().len())
        .collect();
    assert_eq!(lengths, [2, 5]);
}

#[test]
fn a_swap_changes_the_seats() {
    let scratch = Scratch::new();
    let file = scratch.path("games.pgn");
    let typed = "5\nswap\nswap\n1\n2\n3\n8\n";
    let out = inarow_with("term tic-tac-toe --swap --record", &[&file], typed).ok();
    assert!(out.contains("Player 2 swaps, and now plays X."));
    assert_eq!(out.matches("Error: ").count(), 1);
    let record = &records(&file)[0];
    assert_eq!(record.game().swap(), Swap::Taken);
    assert_eq!(record.player(Side::X), Some("Player 2"));
    assert_eq!(record.game().outcome().unwrap().winner, Some(Side::X));
}

#[test]
fn a_clock_runs_out_while_nothing_is_typed() {
    let scratch = Scratch::new();
    let file = scratch.path("games.pgn");
    let arguments = ["term", "pentago", "--clock", "0.002+0", "--record", &file];
    let lines = Dialogue::start(INAROW, &arguments).until("O wins!");
    assert!(lines.contains(&"X (Player 1) ran out of time".to_owned()));
    let outcome = records(&file)[0].game().outcome().unwrap();
    assert_eq!(outcome.reason, Reason::Time);
}

#[test]
fn a_match_changes_the_seats_and_ends_on_its_score() {
    let (x_wins, o_wins, drawn) = ("1;4;5;6;9", "1;4;2;5;9;6", "7;4;6;5;3;2;1;9;8");
    let out = term("tic-tac-toe --games 3", &[o_wins, x_wins, drawn].join(";"));
    assert!(out.contains("Game 2 of 3: Player 2 is X, and Player 1 is O."));
    let end = "Player 1 has 0.5, and Player 2 has 2.5.\nPlayer 2 wins the match!\n";
    assert!(out.contains(end), "{out}");
    let out = term("tic-tac-toe --games 2", &[x_wins, x_wins].join(";"));
    assert!(out.contains("The match is tied."));
    let out = term("tic-tac-toe --games 2", x_wins);
    assert!(out.contains("unfinished. Score: Player 1 has 1, and Player 2 has 0."));
}

#[test]
fn each_pair_of_a_match_shares_an_opening() {
    let scratch = Scratch::new();
    let file = scratch.path("games.pgn");
    let command = "term connect-four --x rival:Rusty --o rated:900 --openings balanced --games 4";
    inarow_with(command, &["--seed", "1", "--record", &file], "").ok();
    let openings = Vec::from_iter(records(&file).iter().map(|record| {
        let steps = record.game().steps()[..6].iter();
        Vec::from_iter(steps.map(|step| step.mv))
    }));
    assert!(openings[0] == openings[1] && openings[2] == openings[3]);
    assert_ne!(openings[0], openings[2]);
    assert_eq!(read(&file).matches("[White \"rival:rusty\"]").count(), 2);
    for (flags, cause) in [
        ("--openings balanced --from 4", "cannot be used with"),
        ("--games 2 --again", "cannot be used with"),
        ("--o rival:tom", "the rivals are pip, bramble"),
        ("--o rated:high", "as in rated:1200"),
    ] {
        inarow_with(&format!("term connect-four {flags}"), &[], "").fails(2, cause);
    }
}

#[test]
fn nine_tiles_a_neutral_stone_and_two_moves_a_turn_are_played_and_shown() {
    let rules = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/rules-2.toml");
    let typed = "e4/c+\nb9/n- b8 n+\nc5\ns+\nh1/se+ h2/se+\nq\n";
    let out = crate::support::inarow(&["term", rules, "--x", "human", "--o", "human"], typed).ok();
    for part in [
        "  +--- w ---+ +--- c ---+ +--- e ---+\n",
        "5 | .  . (X)| | X  #  . | | .  .  . |\n",
        "O (1 of 2) - Which move?",
        "X (1 of 2) - Which turn? [nw, n, ne, w, c, e, sw, s or se,",
        "X (2 of 2) - Which move?",
        "Error: only one move is left in this turn",
    ] {
        assert!(out.contains(part), "{part}: {out}");
    }
}
