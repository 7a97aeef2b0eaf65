//! The positions that a bot is tried on. They come from seeded random games, so every game has them.

use std::time::Duration;

use fastrand::Rng;
use inarow_engine::{Game, Mechanic, Move, Position, Side, Start, Status, TimeControl, Variant};

/// Of each kind of position, since a legal or a good move may be luck.
const POSITIONS_PER_CASE: usize = 3;

/// How many random games are searched for them.
const GAMES: usize = 60;

/// What a good move does, beyond being legal.
pub(super) type Goal = fn(&Position, Move) -> bool;

/// One thing that a bot should do, and the games in which it is tried.
pub(super) struct Case {
    pub(super) title: &'static str,
    pub(super) games: Vec<Game>,
    pub(super) goal: Option<Goal>,
}

fn wins(position: &Position, mv: Move) -> bool {
    position.after(mv).status() == Status::Won(position.to_move())
}

/// Whether the opponent neither wins by `mv`, nor can straight after it.
fn is_safe(position: &Position, mv: Move) -> bool {
    let after = position.after(mv);
    after.status() != Status::Won(after.to_move()) && !can_win(&after)
}

fn can_win(position: &Position) -> bool {
    position.legal_moves().any(|mv| wins(position, mv))
}

fn can_win_by_placing(position: &Position) -> bool {
    position
        .legal_moves()
        .any(|mv| mv.turn().is_none() && wins(position, mv))
}

/// Whether some move is safe, and most are not.
fn must_defend(position: &Position) -> bool {
    let safe = || {
        position
            .legal_moves()
            .filter(|&mv| is_safe(position, mv))
            .count()
    };
    let passed = Position::from_stones(
        position.variant(),
        position.stones(Side::X),
        position.stones(Side::O),
        Some(position.to_move().other()),
    );
    passed.is_ok_and(|passed| can_win_by_placing(&passed))
        && !can_win(position)
        && (1..position.legal_moves().count().div_ceil(2)).contains(&safe())
}

/// A random game that goes on for as long as it can.
fn long_game(variant: Variant, random: &mut Rng) -> Game {
    let mut game = Game::new(variant);
    loop {
        let position = game.position();
        let mut moves: Vec<Move> = position.legal_moves().collect();
        random.shuffle(&mut moves);
        match moves
            .into_iter()
            .find(|&mv| !position.after(mv).status().is_over())
        {
            Some(mv) => game.play(mv).expect("it is legal"),
            None => return game,
        }
    }
}

/// The moves of `game` from the `first` to before the `end`, counted from 0.
fn part(game: &Game, first: usize, end: usize) -> Game {
    // A game of a small design may be shorter than that.
    let (steps, end) = (game.steps(), end.min(game.steps().len()));
    let mut start = Start::new(
        first
            .checked_sub(1)
            .map_or(game.initial(), |last| steps[last].after),
    );
    for step in &steps[first..end] {
        start.push(step.mv).expect("it was played");
    }
    Game::from_start(&start)
}

/// `is_ugi` adds what only that protocol can send.
pub(super) fn cases(variant: Variant, is_ugi: bool) -> Vec<Case> {
    let mut random = Rng::with_seed(1);
    let mut long: Vec<Game> = (0..GAMES)
        .map(|_| long_game(variant, &mut random))
        .collect();
    long.sort_by_key(|game| std::cmp::Reverse(game.steps().len()));
    let each =
        |make: &dyn Fn(&Game) -> Game| long.iter().take(POSITIONS_PER_CASE).map(make).collect();
    let turns = variant.mechanic() == Mechanic::PlaceAndTurn;
    // A bot that turns wrongly would build a wrong board from moves, so these are sent as positions.
    let first_where = |is_wanted: &dyn Fn(&Position) -> bool| {
        let in_game = |game: &Game| {
            let end = game
                .steps()
                .iter()
                .position(|step| is_wanted(&step.after))?
                + 1;
            Some(part(game, if turns { end } else { 0 }, end))
        };
        long.iter()
            .filter_map(in_game)
            .take(POSITIONS_PER_CASE)
            .collect()
    };
    let legal = |title, games| Case {
        title,
        games,
        goal: None,
    };
    let good = |title, games, goal: Goal| Case {
        title,
        games,
        goal: Some(goal),
    };
    let mut cases = vec![
        legal("moves on the empty board", vec![Game::new(variant)]),
        legal("moves as o", each(&|game| part(game, 0, 3))),
        legal("moves on a crowded board", each(&Game::clone)),
    ];
    if is_ugi {
        let clock = TimeControl::new(Duration::from_secs(20), Duration::from_millis(100));
        let wrong_side = |game: &Game| {
            let position = game.steps()[0].after;
            let [x, o] = Side::BOTH.map(|side| position.stones(side));
            let position = Position::from_stones(variant, x, o, Some(Side::X));
            Game::from_position(position.expect("only the side to move differs"))
        };
        cases.extend([
            legal(
                "reads `position fen`",
                each(&|game| part(game, game.steps().len(), game.steps().len())),
            ),
            legal(
                "reads `position fen` with moves",
                each(&|game| part(game, 2, game.steps().len())),
            ),
            legal(
                "reads `position fen` with a side to move",
                vec![wrong_side(&long[0])],
            ),
            legal(
                "moves with a clock",
                vec![part(&long[0], 0, 2).with_clock(Some(clock))],
            ),
            legal(
                "moves or swaps under the swap rule",
                vec![part(&long[0], 0, 1).with_swap_rule(true)],
            ),
        ]);
    }
    let wins_as =
        |side| first_where(&|position| position.to_move() == side && can_win_by_placing(position));
    let wins_by_turning =
        |position: &Position| turns && !can_win_by_placing(position) && can_win(position);
    cases.extend([
        good("takes a win as x", wins_as(Side::X), wins),
        good("takes a win as o", wins_as(Side::O), wins),
        good(
            "takes a win that needs a turn",
            first_where(&wins_by_turning),
            wins,
        ),
        good(
            "stops the opponent's win",
            first_where(&must_defend),
            is_safe,
        ),
    ]);
    cases.retain(|case| !case.games.is_empty());
    cases
}
