//! Pentago's opening book: the moves that a long search over the network rates best.
//! Unlike Pentagole's book, it proves nothing.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::LazyLock;

use fastrand::Rng;
use inarow_engine::{Move, Position, Start, Variant};
use inarow_search::{Budget, Value};

use super::Solver;
use super::board::{Board, image};
use super::openings::continuations;
use crate::data_lines;

/// Moves whose estimates are this near to the best are listed too, so that play varies.
const MARGIN: i16 = Value::MAX_ESTIMATE / 100;

struct Entry {
    estimate: i16,
    /// The positions that the listed moves lead to.
    images: Vec<Board>,
}

pub(super) struct Advice(HashMap<Board, Entry>);

impl Advice {
    pub fn of(variant: Variant) -> Option<&'static Self> {
        static PENTAGO: LazyLock<Advice> = LazyLock::new(|| {
            let text = include_str!("../../data/pentago-book.tsv");
            Advice::parse(Variant::PENTAGO, text).expect("a test reads the book")
        });
        (variant.restates() == Some(Variant::PENTAGO)).then(|| &*PENTAGO)
    }

    fn parse(variant: Variant, text: &str) -> Option<Self> {
        let entry = |line: &str| {
            let mut columns = line.split('\t');
            let position = Start::parse(variant, columns.next()?).ok()?.position();
            let estimate = columns.next()?.parse().ok()?;
            let after = |word| Some(image(&position.after(position.parse_move(word).ok()?)));
            let images = columns.map(after).collect::<Option<_>>()?;
            Some((image(&position), Entry { estimate, images }))
        };
        data_lines(text).map(entry).collect::<Option<_>>().map(Self)
    }

    /// One of the book's moves, if it has the position.
    pub fn choose(&self, position: &Position, rng: &mut Rng) -> Option<(Move, Value)> {
        let entry = self.0.get(&image(position))?;
        let is_listed = |&mv: &Move| entry.images.contains(&image(&position.after(mv)));
        let moves = Vec::from_iter(position.legal_moves().filter(is_listed));
        // A choice by `u32` is the same on 32-bit and 64-bit machines.
        let mv = moves[rng.u32(..moves.len() as u32) as usize];
        Some((mv, Value::Estimate(entry.estimate)))
    }
}

impl Solver {
    /// The book's line for each distinct position of up to `stones` stones, after so many `descents`.
    pub fn advice(&self, stones: usize, descents: u32) -> impl Iterator<Item = String> {
        let mut seen = HashSet::new();
        let mut waiting = VecDeque::from([Start::new(Position::new(self.variant))]);
        std::iter::from_fn(move || {
            let start = waiting.pop_front()?;
            let position = start.position();
            if position.occupied().len() < stones {
                waiting.extend(continuations(&start, &mut seen));
            }
            let mut root = self.root(&position);
            root.estimate_by_network(descents, &Budget::unlimited());
            let best = root.candidates[*root.ranking().first()?].estimate();
            let (mut line, mut listed) = (format!("{position}\t{best}"), HashSet::new());
            for candidate in &root.candidates {
                if candidate.estimate() >= best - MARGIN && listed.insert(image(&candidate.after)) {
                    line += &format!("\t{}", self.variant.write_move(candidate.mv));
                }
            }
            Some(line)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PENTAGO: Variant = Variant::PENTAGO;

    #[test]
    fn the_book_answers_every_position_of_up_to_two_stones() {
        let (advice, mut rng) = (Advice::of(PENTAGO).unwrap(), Rng::with_seed(1));
        let mut positions = HashSet::from([Position::new(PENTAGO)]);
        for _ in 0..=2 {
            for position in &positions {
                let (mv, _) = advice.choose(position, &mut rng).unwrap();
                assert!(position.play(mv).is_ok());
            }
            let children =
                |position: Position| position.legal_moves().map(move |mv| position.after(mv));
            positions = positions.into_iter().flat_map(children).collect();
        }
        assert!(
            positions
                .iter()
                .all(|position| advice.choose(position, &mut rng).is_none())
        );
    }

    #[test]
    fn a_written_book_is_read_back_with_the_searchs_best_move() {
        let solver = Solver::new(PENTAGO, 1).unwrap();
        let lines = Vec::from_iter(solver.advice(1, 20));
        assert_eq!(lines.len(), 7);
        let advice = Advice::parse(PENTAGO, &lines.join("\n")).unwrap();
        let position = Start::parse(PENTAGO, "f5/nw+").unwrap().position();
        let (mv, value) = advice.choose(&position, &mut Rng::with_seed(1)).unwrap();
        let mut root = solver.root(&position);
        root.estimate_by_network(20, &Budget::unlimited());
        let best = root.candidates[root.ranking()[0]].estimate();
        let chosen = root.candidates.iter().find(|candidate| candidate.mv == mv);
        assert_eq!(value, Value::Estimate(best));
        assert!(chosen.unwrap().estimate() >= best - MARGIN);
    }
}
