//! Moments that get a card of their own beside the board: meeting a rival, a medal, an unlock, a new
//! best, a match's end. They wait until the board has had its moment, and each goes at a press.

mod card;

use std::time::Duration;

use bevy::prelude::*;

use crate::animation::Timeline;
use crate::board::ShownBoard;
use crate::core::{FrameSet, GameEvent, Navigate, Notices, Pacing, Phrase, Screen, phrase};
use crate::game::{ActiveGame, BoardScreens, OCCASION, ShownLine};
use crate::hud::{Medal, Portrait};
use crate::settings::{Look, Settings};
use crate::ui::ChangeSettings;

/// A press this soon was meant for what came before the card.
const UNSEEN: Duration = Duration::from_millis(300);

pub fn plugin(app: &mut App) {
    app.register_required_components::<ActiveGame, Occasions>()
        .add_observer(go_on)
        .add_observer(use_look)
        .add_systems(Update, open.in_set(FrameSet::Feedback))
        .add_systems(
            Update,
            card::page
                .run_if(in_state(OCCASION))
                .in_set(FrameSet::DrawPage),
        );
}

#[derive(Clone)]
pub struct Occasion {
    pub title: Phrase,
    pub exhibit: Exhibit,
    pub lines: Vec<Phrase>,
    /// Before and after. It counts up.
    pub rating: Option<[u16; 2]>,
    /// A rival, with what it says of this.
    pub speaker: Option<(Portrait, Phrase)>,
}

/// In the order in which they come.
#[derive(Clone)]
pub enum Exhibit {
    Rival(Portrait),
    Medal(Medal),
    Unlock(Look),
    Best(usize),
    /// The first player's half points in each of the last games, and how many came before those.
    Scorecard {
        names: [Phrase; 2],
        games: Vec<u8>,
        earlier: usize,
        half_points: [usize; 2],
    },
    /// Everyone on a ladder that is finished.
    Cast(Vec<Portrait>),
}

impl Occasion {
    pub fn new(
        title: Phrase,
        exhibit: Exhibit,
        lines: impl IntoIterator<Item = Phrase>,
    ) -> Occasion {
        Occasion {
            title,
            exhibit,
            lines: lines.into_iter().collect(),
            rating: None,
            speaker: None,
        }
    }

    /// One for each look that is `unlocked`, and was not `before`.
    pub fn unlocks(
        before: &[Look],
        unlocked: Vec<Look>,
        settings: &Settings,
    ) -> impl Iterator<Item = Occasion> {
        unlocked
            .into_iter()
            .filter(|look| !before.contains(look))
            .map(|look| {
                let title = if matches!(look, Look::Board(_)) {
                    phrase!("new-place")
                } else {
                    phrase!("new-pieces")
                };
                Occasion::new(
                    title,
                    Exhibit::Unlock(look),
                    [look.label(settings), phrase!("in-your-collection")],
                )
            })
    }

    fn rank(&self) -> u8 {
        match self.exhibit {
            Exhibit::Rival(_) => 0,
            Exhibit::Medal(_) => 1,
            Exhibit::Unlock(_) => 2,
            Exhibit::Best(_) => 3,
            Exhibit::Scorecard { .. } => 4,
            Exhibit::Cast(_) => 5,
        }
    }
}

/// Beside an [`ActiveGame`].
#[derive(Component, Default)]
pub struct Occasions {
    waiting: Vec<Occasion>,
    /// Of the game when they were added. After an undo or a new game they no longer hold.
    revision: u64,
    /// When the first of them came on show.
    since: Option<Duration>,
}

impl Occasions {
    pub fn add(&mut self, game: &ActiveGame, occasions: impl IntoIterator<Item = Occasion>) {
        if std::mem::replace(&mut self.revision, game.revision()) != game.revision() {
            self.waiting.clear();
        }
        self.waiting.extend(occasions);
        self.waiting.sort_by_key(Occasion::rank);
    }
}

#[derive(Event, Clone)]
struct GoOn;

/// Chooses what was unlocked, and goes on.
#[derive(Event, Clone, Copy)]
struct UseLook(Look);

fn use_look(
    event: On<UseLook>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let look = event.0;
    notices.tell(Phrase::list([look.label(&settings), phrase!("in-use")]));
    commands.trigger(ChangeSettings::new(move |settings| look.apply(settings)));
    commands.trigger(GoOn);
}

fn open(
    playing: Single<(
        &ActiveGame,
        &BoardScreens,
        Option<&ShownLine>,
        &mut Occasions,
    )>,
    (screen, shown, timeline, time): (
        Res<State<Screen>>,
        Res<ShownBoard>,
        Res<Timeline>,
        Res<Time<Real>>,
    ),
    mut pacing: ResMut<Pacing>,
    mut events: MessageWriter<GameEvent>,
    mut commands: Commands,
) {
    let (game, screens, line, mut occasions) = playing.into_inner();
    let Some(next) = occasions
        .waiting
        .first()
        .filter(|_| occasions.revision == game.revision())
    else {
        return;
    };
    if **screen == OCCASION && occasions.since.is_none() {
        if !matches!(next.exhibit, Exhibit::Rival(_) | Exhibit::Scorecard { .. }) {
            events.write(GameEvent::MedalWon);
        }
        occasions.since = Some(time.elapsed());
    }
    let has_caught_up = line.map_or_else(
        || shown.snapshot == Some(game.snapshot()),
        ShownLine::is_over,
    );
    if **screen == screens.playing && has_caught_up && !shown.is_lighting && !timeline.is_moving() {
        commands.trigger(Navigate::Open(OCCASION));
        pacing.keep_drawing();
    }
}

fn go_on(
    _: On<GoOn>,
    mut occasions: Single<&mut Occasions>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    if occasions
        .since
        .is_none_or(|since| time.elapsed() < since + UNSEEN)
    {
        return;
    }
    occasions.since = None;
    occasions.waiting = occasions.waiting.iter().skip(1).cloned().collect();
    if occasions.waiting.is_empty() {
        commands.trigger(Navigate::Close(OCCASION));
    }
}
