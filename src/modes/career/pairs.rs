//! Begins a pair, or goes on with one that waits.

use bevy::prelude::*;
use inarow_coach::{adaptive_rating, pair_start};
use inarow_engine::{
    Annotation, Game, NodeId, Outcome, Position, Reason, Record, Side, Start, Variant,
};
use inarow_progress::{Event as Change, GameId, Opponent, Pair, PairTerms, Profile};

use super::meeting::knows_openings;
use super::{Bout, OpenLadder};
use crate::core::{Navigate, Notices, phrase};
use crate::modes::local::{ResumeCareerGame, StartSeries};
use crate::series::{Series, game_of_pair};
use crate::storage::{Archive, Disk, Progress};
use crate::ui::Question;

pub fn plugin(app: &mut App) {
    app.add_observer(begin)
        .add_observer(fetch_times)
        .add_observer(go_on)
        .add_observer(resume_saved);
}

/// Opens the player's pair that has this game, as it stands now. If it is over, opens its ladder.
#[derive(Event, Clone, Copy)]
pub(super) struct GoOn {
    pub variant: Variant,
    pub game: GameId,
    pub resigns: bool,
}

pub(super) fn waiting(player: &Profile, bout: Bout) -> Option<&Pair> {
    let mut pairs = player.pairs_in(bout.variant());
    pairs.find(|pair| Bout::of(pair) == Some(bout) && Series::of_pair(pair, player).is_some())
}

fn begin(bout: On<Bout>, mut progress: ResMut<Progress>, mut commands: Commands) {
    let (bout, variant, player) = (*bout, bout.variant(), progress.player());
    let go_on = |game, resigns| GoOn {
        variant,
        game,
        resigns,
    };
    let own = waiting(player, bout);
    // Both sides have moved, so it may be going badly. It cannot be left behind for ever.
    let is_under_way = |pair: &&Pair| pair.moves.len() >= 2;
    let other = player
        .pairs_in(variant)
        .filter(is_under_way)
        .find_map(|pair| Series::of_pair(pair, player));
    if let Some((series, _)) = other.filter(|_| own.filter(is_under_way).is_none()) {
        let (game, rival) = (series.notes.game_id, series.participants[1].title());
        let question = Question::new(
            phrase!("game-waits-title"),
            phrase!("game-waits-consequence", rival = rival),
        );
        return commands.trigger(
            question
                .answer(phrase!("continue"), go_on(game, false))
                .answer(phrase!("resign"), go_on(game, true)),
        );
    }
    let game = own.map(Pair::game_id).unwrap_or_else(|| {
        let (person, terms) = (progress.player().id, new_terms(progress.player(), bout));
        let game = terms.first_game;
        progress.record(person, Change::PairBegun(terms));
        game
    });
    commands.trigger(go_on(game, false));
}

fn new_terms(player: &Profile, bout: Bout) -> PairTerms {
    let variant = bout.variant();
    let history = &player.career(variant).rating;
    let (opponent, start, moves_first) = match bout {
        Bout::Pair(rung) => {
            let (id, needed) = (rung.rival.id().to_owned(), rung.goal.half_points());
            (
                Opponent::Rival { id, needed },
                rung.start(fastrand::u64(..)),
                true,
            )
        }
        Bout::Challenge(rung) => {
            let (id, challenge) = (rung.rival.id().to_owned(), rung.challenge());
            (
                Opponent::Challenge {
                    id,
                    needed: challenge.half_points(),
                },
                Start::new(challenge.start),
                true,
            )
        }
        // Two games running share a start, with the sides changed.
        Bout::Echo(_) => (
            Opponent::Adaptive {
                rating: adaptive_rating(variant, history.rounded().into()),
            },
            match knows_openings(player, variant) {
                true => pair_start(variant, history.results as u64 / 2),
                false => Start::new(Position::new(variant)),
            },
            history.results.is_multiple_of(2),
        ),
    };
    PairTerms {
        first_game: GameId::random(),
        game: variant.id().to_owned(),
        opponent,
        start: start.position().to_string(),
        player_has_x: moves_first == (start.position().to_move() == Side::X),
        half_points_so_far: None,
    }
}

/// A [`GoOn`], with its game's record.
#[derive(Event)]
struct Fetched(GoOn, Option<Record>);

/// A pair holds only moves. How long each took is in the saved game.
fn fetch_times(
    go_on: On<GoOn>,
    (progress, archive, disk): (Res<Progress>, Res<Archive>, Res<Disk>),
    mut commands: Commands,
) {
    let go_on = *go_on;
    let pair = progress.player().pair_with(go_on.game);
    let begun = pair.filter(|pair| !pair.moves.is_empty());
    match begun.and_then(|pair| Some((game_of_pair(pair)?.variant(), pair.game_id()))) {
        Some(game) => archive.fetch(&disk, game, move |saved, world| {
            world.trigger(Fetched(go_on, saved));
            world.flush();
        }),
        None => commands.trigger(Fetched(go_on, None)),
    }
}

/// For as long as their moves agree.
fn with_times_of(game: Game, saved: &Game) -> Game {
    let pairs = game.steps().iter().zip(saved.steps());
    let shared = pairs.take_while(|(own, other)| own == other).count();
    let mut record = Record::new(game);
    let mut tree = record.tree().clone();
    for (index, node) in (0..shared).zip(record.tree().line_from(NodeId::ROOT).skip(1)) {
        let mut annotation = Annotation::default();
        annotation.time = saved.move_time(index);
        tree.annotate(node, annotation).expect("it has no text");
    }
    record.set_tree(tree);
    record.game().clone()
}

fn go_on(fetched: On<Fetched>, progress: Res<Progress>, mut commands: Commands) {
    let (Fetched(go_on, saved), player) = (&*fetched, progress.player());
    let pair = player.pair_with(go_on.game);
    let Some((series, mut game)) = pair.and_then(|pair| Series::of_pair(pair, player)) else {
        commands.trigger(Navigate::ToTitle);
        return commands.trigger(OpenLadder(go_on.variant));
    };
    if let Some(saved) = saved {
        game = with_times_of(game, saved.game());
    }
    if go_on.resigns && series.notes.game_id == go_on.game {
        let winner = game.side_of(series.seat_of(1));
        game.end(Outcome::new(Some(winner), Reason::Resignation));
    }
    commands.trigger(StartSeries {
        game: Some(game),
        ..series.into()
    });
}

fn resume_saved(
    saved: On<ResumeCareerGame>,
    (mut progress, mut notices): (ResMut<Progress>, ResMut<Notices>),
    mut commands: Commands,
) {
    let (series, game) = (Series::in_record(&saved.0), saved.0.game());
    let (id, owner) = (series.notes.game_id, series.participants[0].person);
    let owner = owner.filter(|&owner| progress.of(owner).pair_with(id).is_some());
    if owner.is_none() && game.outcome().is_none() {
        notices.tell(phrase!("no-longer-counts"));
        let mut trial = Series::trial(Start::new(game.initial()), Some(progress.player()));
        trial.first = series.first;
        let game = Some(game.clone());
        return commands.trigger(StartSeries {
            game,
            ..trial.into()
        });
    }
    if let Some(owner) = owner.filter(|&owner| owner != progress.player().id) {
        progress.seat(0, owner);
        notices.tell(phrase!(
            "now-playing-as",
            name = progress.player().name.as_str()
        ));
    }
    commands.trigger(GoOn {
        variant: game.variant(),
        game: id,
        resigns: false,
    });
}
