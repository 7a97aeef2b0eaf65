use fastrand::Rng;
use inarow_engine::{Design, Side, Start, Status, Variant};

use super::*;
use crate::general::Perception;
use crate::with_words;

fn design(side: usize, stones: usize, more: &str, pictures: &[&str]) -> Variant {
    let mut text = format!(
        "version = 2\nrows = {side}\ncolumns = {side}\nmechanic = 'place'\nstones = {stones}\n{more}\n"
    );
    for picture in pictures {
        text += &format!("[[shape]]\npicture = '{picture}'\n");
    }
    Design::from_toml(&text).unwrap().variant().unwrap()
}

struct Attacker<const WORDS: usize>(Rules<WORDS>, Forcing<WORDS>);

impl<const WORDS: usize> Attacker<WORDS> {
    fn new(variant: Variant) -> Self {
        let rules = Rules::new(variant, Perception::FULL);
        let forcing = Forcing::new(&rules).unwrap();
        Self(rules, forcing)
    }

    fn win(&mut self, position: &Position, turns: u8) -> Option<(Stones, u8)> {
        self.1.win(&self.0, Board::of(position), turns, u32::MAX)
    }

    /// Plays it out against every move, by the engine's rules.
    fn check(&mut self, position: Position, side: Side, turns: u8) {
        if position.status().is_over() {
            assert_eq!(position.status(), Status::Won(side), "{position}");
        } else if position.to_move() == side {
            let found = self.win(&position, turns);
            let ([cell, _], _) = found.unwrap_or_else(|| panic!("{position}: none in {turns}"));
            let next = position.play(Move::new(cell, None)).unwrap();
            self.check(next, side, turns - u8::from(position.moves_left() == 1));
        } else {
            (position.legal_moves()).for_each(|mv| self.check(position.after(mv), side, turns));
        }
    }
}

#[test]
fn every_win_holds_against_every_defence() {
    let mut rng = Rng::with_seed(1);
    for (variant, most) in [
        (design(9, 1, "", &["xxxxx"]), 6),
        (
            design(7, 1, "neutral = ['d4']", &["xxxx/x...", "xxx/xx."]),
            6,
        ),
        (design(8, 2, "", &["xxxxxx"]), 4),
        (design(7, 2, "neutral = ['c3', 'e4']", &["xxxx/x.x."]), 3),
        (design(6, 2, "", &["xxxxxx", "xxx/x.x"]), 3),
    ] {
        with_words!(variant, WORDS => {
            let (mut attacker, mut long_wins) = (Attacker::<WORDS>::new(variant), 0);
            while long_wins < 6 {
                let mut position = Position::new(variant);
                while !position.status().is_over() {
                    if let Some((_, turns @ 2..)) = attacker.win(&position, most) {
                        attacker.check(position, position.to_move(), turns);
                        long_wins += u32::from(turns > 2);
                    }
                    let moves = Vec::from_iter(position.legal_moves());
                    position = position.after(*rng.choice(&moves).unwrap());
                }
            }
        });
    }
}

#[test]
fn two_stones_stop_two_threats_but_not_three() {
    let variant = "connect-six".parse().unwrap();
    let mut attacker = Attacker::<7>::new(variant);
    // x has a three in a row and a three in a column. The row is open, half open or shut.
    for (blocks, wins) in [("s10 j19", true), ("i10 j19", true), ("i10 o10", false)] {
        let moves = format!("a1 a19 s19 j10 k10 s1 a10 l10 e5 {blocks} e6 e7 c17 q17");
        let position = Start::parse(variant, &moves).unwrap().position();
        let turns = attacker.win(&position, 2).map(|(_, turns)| turns);
        assert_eq!(turns, wins.then_some(2), "{blocks}");
    }
}
