//! The lobby's view of the player's competition.

use inarow_online::wire::{Competition, Stage, Standing};

use super::lobby::{WIDTH, entrant};
use super::requests::ServerRequest;
use super::sentences::{sentence, sentence_or};
use crate::core::{Phrase, phrase};
use crate::ui::{El, Question, ShowNotice, Ui};

const ROWS: usize = 6;
const INNER_WIDTH: f32 = WIDTH - 39.0;

/// Whether the player has games still to come.
pub fn is_competing(competition: &Competition) -> bool {
    competition.stage != Stage::Finished && !competition.me.withdrawn
}

pub fn table(competition: &Competition, ui: &Ui) -> El {
    // The leaders, and the player in the last row if not among them. One who has no place has rank 0.
    let mut shown: Vec<&Standing> = competition.leaders.iter().take(ROWS).collect();
    if competition.me.rank > 0
        && shown
            .iter()
            .all(|standing| standing.name != competition.me.name)
    {
        shown.truncate(ROWS - 1);
        shown.push(&competition.me);
    }
    let stage = match competition.round {
        0 => Phrase::game(competition.variant),
        round => phrase!("round-of", round = round, rounds = competition.rounds),
    };
    let announcement = competition
        .announcements
        .last()
        .map(|latest| phrase!("announcement", text = latest.text.as_str()));
    let name = El::text(Phrase::verbatim(&competition.name), 20.0, ui.palette.text)
        .bold()
        .fit(390.0);
    let panel = ui.panel(El::column(8.0).pad(18.0, 14.0)).with_all([
        El::row(0.0).with(name.grow()).with(ui.small(stage)),
        ui.label(sentence(&competition.status_notice))
            .wrapped(INNER_WIDTH)
            .lines(2),
        El::column(0.0).with_all(
            shown
                .into_iter()
                .map(|standing| row(standing, competition, ui)),
        ),
    ]);
    let excerpt = announcement
        .clone()
        .map(|text| ui.small(text).wrapped(INNER_WIDTH).lines(2));
    let long = announcement.filter(|text| ui.text_width(text, 15.0, true) > 1.5 * INNER_WIDTH);
    let reread = long.map(|text| ui.button(phrase!("read-announcement"), ShowNotice(text)));
    let question = Question::new(phrase!("withdraw-title"), phrase!("withdraw-consequence"));
    let withdraw = ui.button(
        phrase!("withdraw"),
        question.answer(phrase!("withdraw"), ServerRequest::Withdraw),
    );
    let buttons = El::row(8.0)
        .centred()
        .with_all(reread)
        .with_all(is_competing(competition).then_some(withdraw));
    El::column(10.0).with(panel.with_all(excerpt)).with(buttons)
}

fn row(standing: &Standing, competition: &Competition, ui: &Ui) -> El {
    let rank = if competition.round == 0 {
        Phrase::EMPTY
    } else {
        Phrase::verbatim(standing.rank)
    };
    let colour = if standing.name == competition.me.name {
        ui.palette.accent
    } else {
        ui.palette.text
    };
    El::row(0.0).height(27.0).with_all([
        ui.small(rank).width(44.0),
        El::text(
            entrant(
                sentence_or(standing.name_notice.as_ref(), &standing.name),
                standing.program,
                320.0,
                ui,
            ),
            17.0,
            colour,
        )
        .grow(),
        ui.small(phrase!(
            "tally",
            wins = standing.wins,
            draws = standing.draws,
            losses = standing.losses
        ))
        .width(110.0),
        El::text(Phrase::verbatim(standing.points), 17.0, colour)
            .bold()
            .width(44.0),
    ])
}
