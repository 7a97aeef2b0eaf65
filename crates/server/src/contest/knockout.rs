//! A bracket seeded in order of entry, with byes for the top seeds.

use super::{Contest, Pairing, rounds_to_one_winner};

/// The first round's seeds from top to bottom, such that 0 and 1 can meet only in the final.
fn bracket(entrants: usize) -> Vec<usize> {
    (0..rounds_to_one_winner(entrants)).fold(vec![0], |seeds, _| {
        let last = 2 * seeds.len() - 1;
        seeds
            .into_iter()
            .flat_map(|seed| [seed, last - seed])
            .collect()
    })
}

pub(super) fn rounds_to_come(contest: &Contest) -> usize {
    let may_go_on = |pairing: &&Pairing| !pairing.is_done() || pairing.winner().is_some();
    if contest.has_begun() && contest.current().iter().filter(may_go_on).count() < 2 {
        return 0;
    }
    rounds_to_one_winner(contest.entrants.len()).saturating_sub(contest.rounds.len())
}

/// The indices of the byes that a late entrant could take up.
pub(super) fn open_byes(contest: &Contest) -> impl Iterator<Item = usize> {
    let round = if contest.rounds.len() == 1 {
        contest.current()
    } else {
        &[]
    };
    (0..round.len()).filter(|&index| round[index].second.is_none())
}

pub(super) fn pair(contest: &Contest) -> Vec<Pairing> {
    // Each entrant who is left, with their line of the bracket.
    let lines: Vec<(usize, usize)> = if contest.has_begun() {
        let winner = |pairing: &Pairing| Some((pairing.board, pairing.winner()?));
        contest.current().iter().filter_map(winner).collect()
    } else {
        let seeds = bracket(contest.entrants.len()).into_iter().enumerate();
        seeds
            .filter(|&(_, seed)| seed < contest.entrants.len())
            .collect()
    };
    let pairing = |pair: &[(usize, usize)]| {
        let second = pair.get(1).map(|line| line.1);
        Pairing::new(pair[0].0 / 2, pair[0].1, second, &contest.settings)
    };
    lines
        .chunk_by(|a, b| a.0 / 2 == b.0 / 2)
        .map(pairing)
        .collect()
}

/// For each entrant, how many rounds they have come through.
pub(super) fn rounds_won(contest: &Contest) -> Vec<usize> {
    let mut won = vec![0; contest.entrants.len()];
    for winner in contest.rounds.iter().flatten().filter_map(Pairing::winner) {
        won[winner] += 1;
    }
    won
}
