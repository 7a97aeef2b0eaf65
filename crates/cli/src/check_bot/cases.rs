//! The positions that a bot is tried on. They come from seeded random games, so every game has them.

use std::time::Duration;

use fastrand::Rng;
use inarow_coach::{Analysis, Value, wins_in_one};
use inarow_engine::{Game, Mechanic, Move, Position, Side, Start, TimeControl, Variant};
use inarow_players::Who;

/// Of each kind of position, since a legal or a good move may be luck.
const POSITIONS_PER_CASE: usize = 3;

/// How many random games are searched for them.
const GAMES: usize = 60;
/// Fewer on a large board, where each is long and holds many.
const LARGE_GAMES: usize = 4;

/// What a good move does, beyond being legal.
pub(super) type Goal = fn(&Position, Move) -> bool;

/// One thing that a bot should do, and the games in which it is tried.
pub(super) struct Case {
    pub(super) title: &'static str,
    pub(super) games: Vec<Game>,
    pub(super) goal: Option<Goal>,
}

fn wins(position: &Position, mv: Move) -> bool {
    Analysis::at_one_ply(position).value_of(mv) == Some(Value::win_in(1))
}

/// Whether the opponent neither wins by `mv`, nor can straight after it.
fn is_safe(position: &Position, mv: Move) -> bool {
    Analysis::at_one_ply(position).value_of(mv) != Some(Value::loss_in(1))
}

/// Whether `side` could win with one move: by placing, or else only by turning.
fn can_win(position: &Position, side: Side, by_placing: bool) -> bool {
    let wins = wins_in_one(position, side);
    !wins.is_empty() && wins.iter().any(|win| win.mv.turn().is_none()) == by_placing
}

/// Whether some move is safe, and most are not.
fn must_defend(position: &Position) -> bool {
    let safe = || {
        let moves = Analysis::at_one_ply(position).moves;
        (moves
            .iter()
            .filter(|(_, value)| *value != Value::loss_in(1)))
        .count()
    };
    can_win(position, position.to_move().other(), true)
        && wins_in_one(position, position.to_move()).is_empty()
        && (1..position.legal_move_count().div_ceil(2)).contains(&safe())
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
    let first = first.min(end);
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

/// They include what only the protocol of `who` can send.
pub(super) fn cases(variant: Variant, who: &Who) -> Vec<Case> {
    let mut random = Rng::with_seed(1);
    let mut long: Vec<Game> = (0..if variant.is_small() {
        GAMES
    } else {
        LARGE_GAMES
    })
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
                .position(|step| step.after.moves_left() == 1 && is_wanted(&step.after))?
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
        legal(
            "moves as o",
            each(&|game| part(game, 0, if variant.moves_per_turn() > 1 { 2 } else { 3 })),
        ),
        legal("moves on a crowded board", each(&Game::clone)),
    ];
    let clock = TimeControl::new(Duration::from_secs(20), Duration::from_millis(100));
    let with_clock = || {
        legal(
            "moves with a clock",
            vec![part(&long[0], 0, 2).with_clock(Some(clock))],
        )
    };
    if matches!(who, Who::Gomocup(_)) {
        cases.extend([
            legal("answers `TURN`", each(&|game| part(game, 0, 1))),
            with_clock(),
        ]);
    } else if !matches!(who, Who::Board(_)) {
        let wrong_side =
            (long[0].steps().first()).and_then(|step| step.after.with_to_move(Side::X).ok());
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
                Vec::from_iter(wrong_side.map(Game::from_position)),
            ),
            with_clock(),
            legal(
                "moves or swaps under the swap rule",
                vec![part(&long[0], 0, 1).with_swap_rule(true)],
            ),
        ]);
    }
    let wins_as =
        |side| first_where(&|position| position.to_move() == side && can_win(position, side, true));
    let wins_by_turning = |position: &Position| can_win(position, position.to_move(), false);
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
