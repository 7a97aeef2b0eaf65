//! Every reason must be true of its position. Short facts are checked on the rules alone.

use std::collections::HashSet;

use fastrand::Rng;
use inarow_coach::{
    Analyser, Attempt, Budget, Explanation, Limits, Plan, Proofs, Reason, Review, Stop,
    rated_puzzles,
};
use inarow_engine::{Cells, Move, Position, Side, Status, Variant};

use crate::minimax::{position, random_position, wins_at_once};
use crate::puzzles::GAMES;
use crate::reviews::game;

fn with_turn(position: &Position, side: Side) -> Position {
    let [x, o] = Side::BOTH.map(|side| position.stones(side));
    Position::from_stones(position.variant(), x, o, Some(side)).unwrap()
}

/// Where `side` would win at once, if it were to move.
fn finishing(position: &Position, side: Side) -> Cells {
    let position = with_turn(position, side);
    let wins = position
        .legal_moves()
        .filter(|&mv| wins_at_once(&position, mv));
    wins.map(Move::cell).collect()
}

struct Checker {
    analyser: Analyser,
    seen: HashSet<&'static str>,
}

impl Checker {
    fn new() -> Self {
        Self {
            analyser: Analyser::new(Variant::TIC_TAC_TOE),
            seen: HashSet::new(),
        }
    }

    fn wins(&mut self, position: &Position, side: Side, moves: u8) -> bool {
        self.analyser
            .wins_within(position, side, moves, &Budget::unlimited())
            .unwrap()
    }

    fn check(&mut self, start: &Position, why: &Explanation) {
        let mut boards = vec![*start];
        for &mv in &why.line {
            boards.push(boards.last().unwrap().play(mv).unwrap());
        }
        let shown = boards[why.shown_after];
        assert!(
            shown.empty_cells().contains_all(why.cells),
            "{start} {why:?}"
        );
        let is_one_side = Side::BOTH
            .iter()
            .any(|&side| shown.stones(side).contains_all(why.stones));
        assert!(is_one_side && self.is_true(&boards, why), "{start} {why:?}");
        self.seen.insert(why.reason.name());
        self.seen.extend(why.reason.plan().map(Plan::name));
    }

    fn is_true(&mut self, boards: &[Position], why: &Explanation) -> bool {
        let (before, after, mv) = (&boards[0], &boards[1], why.line[0]);
        let (us, them, variant) = (before.to_move(), after.to_move(), before.variant());
        let can_win = |position: &Position, side| !finishing(position, side).is_empty();
        let mut others = before
            .legal_moves()
            .map(|other| before.after(other))
            .filter(|next| next != after);
        let longest = if variant == Variant::CONNECT_FOUR {
            21
        } else {
            4
        };
        match why.reason {
            Reason::Wins(plan, moves) => {
                self.wins(after, us, moves.moves() - 1) && follows(plan, boards, moves.moves(), why)
            }
            Reason::Allows(plan, moves) => {
                self.wins(after, them, moves.moves())
                    && follows(plan, &boards[1..], moves.moves(), why)
            }
            Reason::Blocks => can_win(before, them) && !can_win(after, them),
            Reason::Prevents(_) => (2..=3).any(|moves| {
                self.wins(&with_turn(before, them), them, moves) && !self.wins(after, them, moves)
            }),
            Reason::OnlyMove => others.all(|next| self.wins(&next, them, longest)),
            Reason::HoldsOut(moves) => self.wins(before, them, moves.moves()),
            Reason::KeepsDraw | Reason::Draws => {
                Side::BOTH.iter().all(|&side| !self.wins(after, side, 21))
            }
            Reason::Threatens => can_win(after, us) && finishing(after, us).contains_all(why.cells),
            Reason::MakesOpenThree => {
                !can_win(after, us) && self.wins(&with_turn(after, us), us, 2)
            }
            Reason::Develops(count) => {
                let cell = mv
                    .turn()
                    .map_or(mv.cell(), |turn| variant.carried(mv.cell(), turn));
                let open =
                    |shape: &Cells| (after.empty_cells() | after.stones(us)).contains_all(*shape);
                let through = variant
                    .shapes()
                    .into_iter()
                    .filter(|shape| shape.contains(cell));
                through.filter(open).count() == usize::from(count)
            }
            Reason::TurnedTheirShape => {
                after.status() == Status::Won(them) && variant.has_shape(why.stones)
            }
            Reason::LeftUnblocked => can_win(before, them) && can_win(after, them),
            Reason::PlayedUnder => {
                let above = mv.cell().index() - variant.columns();
                finishing(after, them)
                    .iter()
                    .any(|cell| cell.index() == above)
            }
            Reason::TurnedIntoThreat => {
                let mut stones = Side::BOTH.map(|side| before.stones(side));
                stones[us.index()] = stones[us.index()].with(mv.cell());
                let placed =
                    Position::from_stones(variant, stones[0], stones[1], Some(them)).unwrap();
                !can_win(&placed, them) && can_win(after, them)
            }
            Reason::MissedWin => can_win(before, us) && after.status() != Status::Won(us),
            Reason::Slower(moves) => {
                self.wins(after, us, moves.moves() - 1) && self.wins(before, us, moves.moves() - 1)
            }
            Reason::ThreatBlocked if !can_win(after, us) => {
                variant == Variant::GOMOKU && self.wins(&with_turn(after, us), us, 2)
            }
            Reason::ThreatBlocked => !can_win(&boards[2], us),
            Reason::NoThreat => !can_win(after, us),
            Reason::MadeOwnShape | Reason::NotAsked => false,
        }
    }
}

/// Whether `boards`, from the winner's move on, show a win within `moves` by `plan`.
fn follows(plan: Plan, boards: &[Position], moves: u8, why: &Explanation) -> bool {
    let winner = boards[0].to_move();
    if plan == Plan::Forced {
        return true;
    }
    let end = boards.last().unwrap();
    assert!(end.status() == Status::Won(winner) && boards.len() <= 2 * usize::from(moves));
    let defences = boards
        .iter()
        .filter(|board| board.to_move() != winner && !board.status().is_over());
    let threats = Vec::from_iter(defences.map(|board| finishing(board, winner)));
    let (&last, earlier) = threats.split_last().unwrap_or((&Cells::NONE, &[]));
    let turns = why.line.last().unwrap().turn().is_some();
    let is_short = threats.len() == 1;
    match plan {
        Plan::Completes => threats.is_empty() && !turns,
        Plan::CompletesByTurn => threats.is_empty() && turns,
        Plan::TwoWays | Plan::OpenFour | Plan::DoubleFour => {
            is_short && last.len() >= 2 && last.contains_all(why.cells)
        }
        Plan::Stacked => {
            let above = Cells::from_bits(last.bits() >> end.variant().columns());
            is_short && last.len() == 1 && why.cells == last | above
        }
        Plan::Unstoppable => is_short && !last.is_empty() && why.cells.len() <= 1,
        Plan::Zugzwang => !threats.is_empty() && last.is_empty(),
        Plan::Waits => last.is_empty() && why.cells.contains(why.line.last().unwrap().cell()),
        Plan::FourThree => threats.len() == 2 && threats[0].len() == 1,
        Plan::DoubleThree => threats.len() == 2 && threats[0].is_empty(),
        Plan::Chain | Plan::Fours => {
            threats.len() > 1 && threats.iter().all(|cells| !cells.is_empty())
        }
        Plan::BuildsFork | Plan::ThreesAndFours => {
            !last.is_empty() && earlier.iter().any(|cells| cells.is_empty())
        }
        Plan::Forced => true,
    }
}

#[test]
fn the_reasons_of_reviews_are_true() {
    let (mut checker, stop) = (Checker::new(), &Stop::new());
    let mut faults = Vec::new();
    for (variant, games, last) in [
        (Variant::TIC_TAC_TOE, 5, 9),
        (Variant::CONNECT_FOUR, 8, 14),
        (Variant::PENTAGO, 3, 4),
        (Variant::PENTAGOLE, 3, 4),
        (Variant::GOMOKU, 6, 8),
    ] {
        for seed in 0..games {
            let (game, proofs) = (game(variant, 2 + seed as u8 % 3, seed), Proofs::default());
            let steps = &game.steps()[game.steps().len().saturating_sub(last)..];
            let mut analyser = Analyser::sharing(variant, &proofs);
            for judged in Review::sharing(steps, &proofs, stop, |_, _| ())
                .unwrap()
                .moves
            {
                let comment = analyser.comment(&judged, stop).unwrap();
                assert_eq!(comment.played.line[0], judged.step.mv);
                for why in [&comment.played].into_iter().chain(&comment.better) {
                    checker.check(&judged.step.before, why);
                }
                faults.extend(judged.verdict.is_fault().then_some(comment.played.reason));
            }
        }
    }
    assert!(
        faults.len() > 20 && checker.seen.len() >= 20,
        "{:?}",
        checker.seen
    );
    assert!(
        faults
            .iter()
            .all(|reason| reason.plan() != Some(Plan::Forced))
    );
}

#[test]
fn the_reasons_of_hints_are_true() {
    let (mut checker, stop, rng) = (Checker::new(), &Stop::new(), &mut Rng::with_seed(1));
    for variant in [Variant::PENTAGO, Variant::CONNECT_FOUR] {
        let mut analyser = Analyser::new(variant);
        for stones in 2..16 {
            let position = random_position(variant, variant.cells().len() - stones, true, rng);
            let hint = analyser
                .hint(&position, Limits::nodes(5_000), stop)
                .unwrap();
            checker.check(
                &position,
                &analyser
                    .explain(&position, hint.mv, hint.value, stop)
                    .unwrap(),
            );
        }
    }
    assert!(checker.seen.contains("develops"), "{:?}", checker.seen);
}

#[test]
fn the_reasons_of_answers_to_puzzles_are_true() {
    let (mut checker, stop, rng) = (Checker::new(), &Stop::new(), &mut Rng::with_seed(2));
    for puzzle in GAMES.into_iter().flat_map(rated_puzzles).step_by(50) {
        let (mut attempt, start) = (Attempt::new(puzzle), &puzzle.position);
        let key = attempt.solution(stop).unwrap();
        checker.check(start, &attempt.explain_right(key, stop).unwrap());
        assert_eq!(attempt.explain_wrong(key, stop), None);
        let moves = Vec::from_iter(start.legal_moves());
        let wrong_turn = start.check(Move::new(
            key.cell(),
            key.turn().map(|turn| turn.reversed()),
        ));
        for mv in [*rng.choice(&moves).unwrap(), wrong_turn.unwrap()] {
            if let Some(why) = attempt.explain_wrong(mv, stop) {
                assert_eq!(why.line[0], mv);
                checker.check(start, &why);
            }
        }
    }
    for name in [
        "no-threat",
        "threat-blocked",
        "played-under",
        "slower",
        "prevents",
        "chain",
    ] {
        assert!(checker.seen.contains(name), "{name}");
    }
}

#[test]
fn a_fork_is_marked_with_its_stones_and_both_cells() {
    let start = position(Variant::CONNECT_FOUR, "4455");
    let (mv, value) = (
        start.parse_move("3").unwrap(),
        inarow_coach::Value::win_in(2),
    );
    let why = Analyser::new(start.variant())
        .explain(&start, mv, value, &Stop::new())
        .unwrap();
    let columns = |cells: Cells| Vec::from_iter(cells.iter().map(|cell| cell.index() % 7 + 1));
    assert_eq!(why.reason.plan(), Some(Plan::TwoWays));
    assert_eq!((why.shown_after, why.line.len()), (1, 3));
    assert_eq!(
        [why.stones, why.cells].map(columns),
        [vec![3, 4, 5], vec![2, 6]]
    );
}
