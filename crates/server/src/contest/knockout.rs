//! A bracket seeded in order of entry, with byes for the top seeds.

use inarow_online::say;
use inarow_online::wire::Notice;

use super::{Contest, Pairing, clubs, rounds_to_one_winner};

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
    let mut round = Vec::from_iter(lines.chunk_by(|a, b| a.0 / 2 == b.0 / 2).map(pairing));
    if !contest.has_begun() {
        clubs::part(contest, &mut round);
    }
    let losers = Vec::from_iter(contest.current().iter().filter_map(Pairing::loser));
    if let (true, &[first, second]) = (third_place_is_next(contest), &losers[..]) {
        round.push(Pairing {
            is_for_third: true,
            ..Pairing::new(1, first, Some(second), &contest.settings)
        });
    }
    round
}

/// Whether these are the semi-finals, and both can still have a loser to play for third place.
fn third_place_is_next(contest: &Contest) -> bool {
    let may_have_loser = |pairing: &&Pairing| !pairing.is_done() || pairing.loser().is_some();
    contest.settings.third_place
        && contest.rounds.len() + 1 == rounds_to_one_winner(contest.entrants.len())
        && contest.current().iter().filter(may_have_loser).count() == 2
}

pub(super) fn is_out(contest: &Contest, entrant: usize) -> bool {
    let pairing = contest.current().iter().find(|one| one.has(entrant));
    pairing.is_none_or(|pairing| {
        let plays_for_third = pairing.loser() == Some(entrant) && third_place_is_next(contest);
        pairing.is_done() && pairing.winner() != Some(entrant) && !plays_for_third
    })
}

/// The winners of `round`, but for that of third place.
pub(super) fn through(round: &[Pairing]) -> impl Iterator<Item = usize> {
    let main = round.iter().filter(|pairing| !pairing.is_for_third);
    main.filter_map(Pairing::winner)
}

pub(super) fn tie_decisions(contest: &Contest) -> Vec<Notice> {
    let decision = |round: usize, pairing: &Pairing| {
        let both = [pairing.winner()?, pairing.loser()?];
        let [winner, loser] = &both.map(|entrant| contest.participant(entrant));
        let [more, less] =
            both.map(|entrant| pairing.time_left(usize::from(entrant != pairing.first)));
        let clock =
            |time: u64| format!("{}:{:06.3}", time / 60_000, (time % 60_000) as f64 / 1000.0);
        pairing.is_level().then(|| match more > less {
            true => say::tie_by_time(round, winner, loser, clock(more), clock(less)),
            false => say::tie_by_seed(round, winner, loser),
        })
    };
    let rounds = (1..).zip(&contest.rounds);
    let all = rounds.flat_map(|(round, pairings)| pairings.iter().map(move |one| (round, one)));
    all.filter_map(|(round, one)| decision(round, one))
        .collect()
}

/// For each entrant, 2 for each round that they have come through, and 1 for third place.
pub(super) fn progress(contest: &Contest) -> Vec<usize> {
    let mut progress = vec![0; contest.entrants.len()];
    for pairing in contest.rounds.iter().flatten() {
        if let Some(winner) = pairing.winner() {
            progress[winner] += if pairing.is_for_third { 1 } else { 2 };
        }
    }
    progress
}

#[cfg(test)]
mod tests {
    use crate::contest::tests::{contest, play_round};
    use crate::contest::{Contest, Format, Score};

    /// The pairing's first wins every game but those of the last round.
    fn played(size: usize, of_final: Score, of_third: Score) -> Contest {
        let mut contest = contest(Format::Knockout, size, None);
        contest.settings.third_place = true;
        while !contest.summary.is_finished {
            contest.pair_next_round();
            let is_last = contest.rounds.len() == contest.summary.rounds;
            play_round(&mut contest, |pairing| {
                match (is_last, pairing.is_for_third) {
                    (true, true) => of_third,
                    (true, false) => of_final,
                    (false, _) => Score::First,
                }
            });
        }
        contest
    }

    #[test]
    fn the_third_place_game_ranks_third_and_fourth() {
        for size in [4, 5, 8, 13] {
            for (of_third, expected) in
                [(Score::First, [0, 1, 3, 2]), (Score::Second, [0, 1, 2, 3])]
            {
                let contest = played(size, Score::First, of_third);
                let top = contest.summary.standings[..4].iter();
                let top = Vec::from_iter(top.map(|(entrant, row)| (row.rank, *entrant)));
                assert_eq!(top, Vec::from_iter((1..).zip(expected)), "{size}");
                assert_eq!(contest.winners(), ["0"]);
            }
        }
        for size in [2, 3] {
            assert_eq!(played(size, Score::First, Score::First).current().len(), 1);
        }
        assert!(played(4, Score::Neither, Score::First).winners().is_empty());
    }

    #[test]
    fn a_decided_final_has_a_winner_though_third_place_is_unplayed() {
        for (unplayed, winners) in [(1, vec!["0"]), (0, vec![])] {
            let mut contest = played(4, Score::First, Score::First);
            contest.rounds[1][unplayed].slots[0].score = None;
            contest.ended = true;
            contest.summarise();
            assert_eq!(contest.winners(), winners);
            assert!(contest.is_final(2) && !contest.is_final(1));
        }
    }

    #[test]
    fn a_semi_finals_loser_is_out_only_with_no_third_place_game() {
        let mut contest = contest(Format::Knockout, 4, None);
        contest.pair_next_round();
        play_round(&mut contest, |_| Score::First);
        assert!(contest.is_knocked_out(3));
        contest.settings.third_place = true;
        assert!(!contest.is_knocked_out(3));
    }

    #[test]
    fn a_tie_is_explained_and_time_that_was_given_does_not_break_it() {
        let mut contest = played(2, Score::Draw, Score::Draw);
        assert_eq!(contest.tie_decisions()[0].code, "tie_by_seed");
        let slot = &mut contest.rounds[0][0].slots[0];
        (slot.time_left, slot.time_given) = ([90_000, 61_500], [60_000, 0]);
        let args = &contest.tie_decisions()[0].args;
        let said = ["winner", "more", "less"].map(|name| &args[name]);
        assert_eq!(said, ["1", "1:01.500", "0:30.000"]);
    }
}
