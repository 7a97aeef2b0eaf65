//! `analyse`: a verdict on each move of a record.

use std::io::{self, Write};
use std::num::NonZeroUsize;

use clap::Args;
use inarow_coach::{
    Analyser, Explanation, Judgement, Plan, Proofs, Review, Stop, Value, fits_result, turning_point,
};
use inarow_engine::{Game, Step};
use indicatif::ProgressBar;

use crate::error::{Error, Result};
use crate::records::RecordsArgs;

/// Print PLY, MOVE, VERDICT and BETTER for each move of a record
///
/// In a file of many games, each begins again at ply 1.
#[derive(Args)]
#[command(after_help = "Example:\n  inarow analyse games.pgn --game 2 --why")]
pub(crate) struct Analyse {
    #[command(flatten)]
    records: RecordsArgs,
    /// Only this game of the file, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Add VALUE, REASON and LINE, and mark the turning point
    #[arg(long)]
    why: bool,
}

impl Analyse {
    pub(crate) fn run(self) -> Result {
        let (mut games, mut printed) = (0, Ok(()));
        let read = self.records.read(|record| {
            games += 1;
            if printed.is_ok() && self.game.is_none_or(|wanted| wanted.get() == games) {
                printed = print_verdicts(record.game(), self.why);
            }
        });
        printed?;
        read?;
        let file = self.records.file.display();
        match self.game {
            _ if games == 0 => Err(Error::Data(format!("{file} holds no game"))),
            Some(wanted) if wanted.get() > games => Err(Error::Data(format!(
                "{file} has no game {wanted}: its last is game {games}"
            ))),
            _ => Ok(()),
        }
    }
}

/// Proofs pass from the end of a game towards its start, so a review waits for the whole. Outside
/// the tuned games that takes too long, and only the last so many moves are reviewed as one.
const LAST_PART: usize = 20;
/// The moves before them are reviewed so many at a time, and so are the very first.
const EARLY_PART: usize = 3;

fn parts(game: &Game) -> impl Iterator<Item = &[Step]> {
    let steps = game.steps();
    let early = match game.variant().restates() {
        Some(game) if game.is_small() => 0,
        _ => steps
            .len()
            .saturating_sub(LAST_PART)
            .max(EARLY_PART)
            .min(steps.len()),
    };
    steps[..early].chunks(EARLY_PART).chain([&steps[early..]])
}

fn print_verdicts(game: &Game, gives_reasons: bool) -> io::Result<()> {
    let (proofs, stop) = (Proofs::default(), Stop::new());
    let progress = ProgressBar::new(game.steps().len() as u64);
    let mut analyser = Analyser::sharing(game.variant(), &proofs);
    let (mut judged, mut printed) = (Vec::new(), 0);
    for part in parts(game) {
        // A review passes over its moves twice, from their end.
        let review = Review::sharing(part, &proofs, &stop, |index, _| {
            progress.set_position((judged.len() + part.len() - index) as u64)
        });
        judged.extend(review.unwrap_or_default().moves.into_iter().map(Some));
        let is_whole = judged.len() == game.steps().len();
        let turning_point = turning_point(&judged)
            .filter(|&index| is_whole && fits_result(game, game.steps()[index].mover()));
        for (index, judged) in judged.iter().flatten().enumerate().skip(printed) {
            let may_be_turning_point =
                judged.verdict.is_fault() || matches!(judged.value, Value::Loss(_));
            if gives_reasons && may_be_turning_point && !is_whole {
                break;
            }
            let mut fields = vec![
                (index + 1).to_string(),
                game.variant().write_move(judged.step.mv),
            ];
            fields.extend(verdict_fields(judged));
            if gives_reasons && let Some(comment) = analyser.comment(judged, &stop) {
                fields.extend(reason_fields(judged, &comment.played));
                fields.extend((turning_point == Some(index)).then(|| "turning point".into()));
            }
            progress.suspend(|| writeln!(io::stdout(), "{}", fields.join("\t")))?;
            printed += 1;
        }
    }
    progress.finish_and_clear();
    Ok(())
}

/// VERDICT and BETTER.
fn verdict_fields(judged: &Judgement) -> [String; 2] {
    let write = |(mv, _)| judged.step.before.variant().write_move(mv);
    [
        judged.verdict.to_string(),
        judged.better.map_or("-".into(), write),
    ]
}

/// VALUE, REASON and LINE.
fn reason_fields(judged: &Judgement, why: &Explanation) -> [String; 3] {
    let names = [why.reason.name()]
        .into_iter()
        .chain(why.reason.plan().map(Plan::name));
    let line = why
        .line
        .iter()
        .map(|&mv| judged.step.before.variant().write_move(mv));
    [
        judged.value.to_string(),
        Vec::from_iter(names).join(" "),
        Vec::from_iter(line).join(" "),
    ]
}
