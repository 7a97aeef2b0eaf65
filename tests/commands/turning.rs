use crate::support::inarow_with;

#[test]
fn a_strategy_has_a_header_and_starts_with_the_first_move() {
    let start = "....../.xxx../....../....../.oo.../.....o";
    let strategy = inarow_with("strategy pentagole --from", &[start], "").ok();
    let header = format!("strategy 1\ngame pentagole\nstart {start}\nwithin 2\n{start} ");
    assert!(strategy.starts_with(&header), "{strategy}");
}

#[test]
fn a_strategy_needs_a_win_in_a_game_with_quadrants() {
    inarow_with("strategy pentagole --within 5", &[], "").fails(1, "x has no forced win within 5");
    inarow_with("strategy connect-four", &[], "").fails(2, "has no quadrants");
    let over = "xxxxx./....../....../....../....../oooo..";
    inarow_with("strategy pentago --from", &[over], "").fails(1, "the game is over");
}

#[test]
fn first_moves_are_listed_once_each_with_what_is_proved() {
    let listed = inarow_with("first-moves pentagole --within 6", &[], "").ok();
    let rows: Vec<_> = listed
        .lines()
        .filter(|line| !line.starts_with('#'))
        .collect();
    let values = [
        ("a1", '?'),
        ("b1", '6'),
        ("c1", '?'),
        ("b2", '6'),
        ("c2", '6'),
        ("c3", '?'),
    ];
    assert_eq!(
        rows,
        values.map(|(cell, moves)| format!("{cell}/nw+\t{moves}\t-"))
    );
}

#[test]
fn quiet_positions_repeat_and_a_third_are_draws() {
    let generate = |seed| {
        inarow_with(
            "quiet-positions pentago --stones 22,23 --each 6 --seed",
            &[seed],
            "",
        )
        .ok()
    };
    let set = generate("1");
    assert_eq!(set, generate("1"));
    assert_ne!(set, generate("2"));
    let stones: Vec<_> = set
        .lines()
        .map(|line| line.matches(['x', 'o']).count())
        .collect();
    assert_eq!(stones, [[22; 6], [23; 6]].concat());
    let scores = inarow_with("solve pentago", &[], &set).ok();
    assert_eq!(
        scores.lines().filter(|line| line.ends_with(" 0")).count(),
        4
    );
}
