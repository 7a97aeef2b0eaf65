//! A game as its audience is shown it.

use std::time::Instant;

use inarow_engine::{Game, Goal, Outcome, Reason};
use inarow_online::say;
use inarow_online::wire::{
    Board, Ending, GameView, Notice, Participant, PastGame, Phase, PlayedGame, ply_of,
};

use super::{PlayerId, ServerGame, board_of};
use crate::contest::Score;

/// What is shown of a game that comes from its players' accounts and its competition.
#[derive(PartialEq)]
pub(crate) struct Caption {
    /// By seat.
    pub players: [Participant; 2],
    /// In a competition, or where the game's own name would mislead.
    pub title: Option<Notice>,
    pub ruling: Option<Ruling>,
    /// By how many moves spectators are behind.
    pub delay: usize,
}

/// What a finished game counts as, where that is not what happened on its board.
#[derive(PartialEq)]
pub(crate) struct Ruling {
    /// `None` if it does not count.
    pub score: Option<Score>,
    pub note: Notice,
}

impl ServerGame {
    /// The outcome that counts.
    fn outcome(&self, caption: &Caption) -> Option<Outcome> {
        match caption.ruling.as_ref().zip(self.details.place) {
            Some((ruling, place)) => ruling.score?.outcome_in(&self.state, place.slot),
            None => self.state.outcome(),
        }
    }

    fn title(&self, caption: &Caption) -> String {
        let title = caption.title.as_ref();
        title
            .map_or(self.state.variant().name(), |title| &title.text)
            .to_owned()
    }

    pub fn view(&self, present: [bool; 2], caption: &Caption) -> GameView {
        let (game, details, phase) = (&self.state, &self.details, self.phase());
        let mut play = PlayedGame::of(game);
        if let (Some(clocks), Some(since), Phase::Running) =
            (&mut play.clocks, self.running_since, phase)
        {
            let clock = &mut clocks[game.seat_to_move().index()];
            *clock = clock.saturating_sub(since.elapsed().as_millis() as u64);
        }
        let mut board = board_of(game);
        if caption.ruling.is_some() {
            play.ending = self.outcome(caption).map(Ending::of);
            board.winning.clear();
        }
        let note = self.note(present, caption);
        let wait = |by: Instant| by.saturating_duration_since(Instant::now()).as_millis() as u64;
        GameView {
            id: details.id,
            play,
            ply: ply_of(game),
            opening: details.opening.unwrap_or(0),
            players: caption.players.clone(),
            present,
            phase,
            to_move: game.seat_to_move().index(),
            can_swap: game.can_swap(),
            both_moved: self.have_both_moved(),
            draw_offer: details.draw_offer,
            rematch_offer: details.rematch_offer,
            takeback_offer: details.takeback_offer,
            series: details.place.is_none().then(|| self.series()),
            competition: details.place.map(|place| place.contest),
            title: self.title(caption),
            title_notice: caption.title.clone(),
            note: (note.clone().or_else(|| self.ending(&caption.players))).map(|note| note.text),
            note_code: note.as_ref().map(|note| note.code.clone()),
            note_args: note
                .as_ref()
                .map(|note| note.args.clone())
                .unwrap_or_default(),
            note_phrases: note.map(|note| note.phrases).unwrap_or_default(),
            unready: self.readiness.unready,
            starts_within: self.readiness.starts_by().map(wait),
            board,
            delay: None,
        }
    }

    /// The [`view`](Self::view) for anyone but its players. The clocks stay as they are now.
    pub fn spectators_view(&self, present: [bool; 2], caption: &Caption) -> GameView {
        let mut view = self.view(present, caption);
        if caption.delay > 0 {
            let shown = self.delayed(caption.delay);
            view.play = PlayedGame {
                clocks: view.play.clocks,
                ..PlayedGame::of(&shown)
            };
            view.opening = view.opening.min(shown.steps().len());
            (view.ply, view.can_swap) = (ply_of(&shown), shown.can_swap());
            (view.board, view.delay) = (board_of(&shown), Some(caption.delay));
            view.board.move_of_turn = None;
            if let Some(title) = &mut view.title_notice {
                *title = say::title_delayed(title.clone(), caption.delay);
                view.title = title.text.clone();
            }
        }
        view
    }

    pub fn past_game(&self, player: PlayerId, caption: &Caption) -> Option<PastGame> {
        let seat = self.seat_of(player)?;
        let awarded = caption.ruling.as_ref().and_then(|ruling| ruling.score);
        let result = match self.outcome(caption).map(|outcome| outcome.winner) {
            Some(Some(side)) if self.state.seat_of(side) == seat => "won",
            Some(Some(_)) => "lost",
            Some(None) => "drawn",
            None if awarded == Some(Score::Neither) => "lost",
            None => "none",
        };
        Some(PastGame {
            id: self.details.id,
            title: self.title(caption),
            title_notice: caption.title.clone(),
            variant: self.state.variant().to_string(),
            opponent: caption.players[seat.other().index()].clone(),
            result: result.to_owned(),
        })
    }

    /// The board before the first move, and after each that spectators are shown.
    pub fn boards(&self, caption: &Caption) -> Vec<Board> {
        let mut replay = Game::new(self.state.variant());
        let mut boards = vec![board_of(&replay)];
        for step in self.delayed(caption.delay).steps() {
            replay.play(step.mv).expect("it was legal before");
            boards.push(board_of(&replay));
        }
        boards
    }

    /// Why it is not running, unless its outcome says that.
    fn note(&self, present: [bool; 2], caption: &Caption) -> Option<Notice> {
        let (details, unready) = (&self.details, self.readiness.unready);
        let name = |is_second: bool| &caption.players[usize::from(is_second)];
        Some(match (self.phase(), present) {
            (Phase::Running, _) => return None,
            (Phase::Paused, _) => say::paused(),
            (Phase::Waiting, [false, false]) => say::waiting_for_both(),
            (Phase::Waiting, [true, true]) if unready == [true; 2] => say::both_unready(),
            (Phase::Waiting, [true, true]) if unready == [false; 2] => say::finding_opening(),
            (Phase::Waiting, [true, true]) => say::unready(name(unready[1])),
            (Phase::Waiting, [first, _]) => say::waiting_for(name(first)),
            (Phase::Over, _) => match &caption.ruling {
                Some(ruling) => ruling.note.clone(),
                None => details
                    .end_note
                    .as_ref()?
                    .worded(details.seats, &caption.players),
            },
        })
    }

    fn ending(&self, players: &[Participant; 2]) -> Option<Notice> {
        let outcome = self.state.outcome()?;
        let name = |side| &players[self.state.seat_of(side).index()];
        let names = outcome.winner.map(|side| (name(side), name(side.other())));
        let avoids = self.state.variant().goal() == Goal::Avoid;
        Some(match (outcome.reason, names) {
            (Reason::BothShapes, None) if avoids => say::drawn_both_avoided(),
            (Reason::Shape | Reason::TurnedIntoLoss, Some((winner, loser))) if avoids => {
                say::win_avoided(winner, loser)
            }
            (Reason::BothShapes, None) => say::drawn_both_shapes(),
            (Reason::Agreement, None) => say::drawn_agreement(),
            (Reason::Time, None) => say::drawn_on_time(),
            (_, None) => say::drawn_full_board(),
            (Reason::Resignation, Some((winner, loser))) => say::win_resignation(winner, loser),
            (Reason::Time, Some((winner, _))) => say::win_time(winner),
            (Reason::TurnedIntoLoss, Some((winner, loser))) => say::win_turned(winner, loser),
            (_, Some((winner, _))) => say::win(winner),
        })
    }
}
