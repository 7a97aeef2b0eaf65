//! One game's ladder: its rivals, what the chosen one is like, and the player's rating.

use bevy::prelude::*;
use inarow_coach::adaptive_rating;
use inarow_engine::Variant;
use inarow_players::Who;
use inarow_progress::{Activity, Career, Standing};

use super::pairs::waiting;
use super::{Bout, GAMES, LADDER, Ladders, line};
use crate::core::{FrameSet, Navigate, OpenScreen, Phrase, phrase};
use crate::game::ActiveGame;
use crate::hud::{Medal, Portrait, rating_graph, rating_label};
use crate::menus::{OpenCollection, offer_way_back};
use crate::modes::local::{PAUSE, PAUSE_ENDINGS};
use crate::series::{Participant, Purpose, Series};
use crate::settings::Action;
use crate::storage::Progress;
use crate::ui::{El, Page, Prompt, Question, ShowNotice, Ui, WidgetId};

const GAP: f32 = 8.0;

pub fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(leave_game)
        .add_observer(leave_ladder)
        .add_systems(
            Update,
            add_pause_button
                .run_if(in_state(PAUSE))
                .in_set(FrameSet::FillSlots),
        )
        .add_systems(
            Update,
            offer_way_back(Activity::Career, phrase!("back-to-career"), OpenLadder),
        )
        .add_systems(
            Update,
            page.run_if(in_state(LADDER)).in_set(FrameSet::DrawPage),
        );
}

#[derive(Component)]
struct LadderOf(Variant);

/// A rival, or the opponent that adapts.
struct Entry {
    who: Who,
    bout: Bout,
    rating: u16,
    standing: Standing,
    has_met_challenge: bool,
    is_open: bool,
    /// A pair against it has been begun.
    is_waiting: bool,
}

impl Entry {
    fn id(&self) -> WidgetId {
        self.bout
            .rung()
            .map_or("echo", |rung| rung.rival.id())
            .into()
    }

    fn name(&self) -> Phrase {
        Participant::program(self.who.clone()).title()
    }

    fn face(&self, size: f32, ui: &Ui) -> Option<El> {
        let face = Portrait::of(&self.who)?;
        Some(if self.is_open {
            face.draw(size)
        } else {
            face.silhouette(size, ui.palette.ground, ui.palette.line)
        })
    }
}

/// Opens a game's career.
#[derive(Event, Clone, Copy)]
pub struct OpenLadder(pub Variant);

fn open(open: On<OpenLadder>, ladders: Res<Ladders>, mut commands: Commands) {
    commands.open_screen(LADDER, LadderOf(ladders.home_of(open.0)));
}

#[derive(Event, Clone)]
struct LeaveForLadder(Variant);

fn leave_game(leave: On<LeaveForLadder>, mut commands: Commands) {
    commands.trigger(Navigate::ToTitle);
    commands.trigger(OpenLadder(leave.0));
}

#[derive(Event, Clone)]
pub(super) struct LeaveForLadders;

fn leave_ladder(_: On<LeaveForLadders>, mut commands: Commands) {
    commands.trigger(Navigate::ToTitle);
    commands.trigger(Navigate::Open(GAMES));
}

fn add_pause_button(playing: Single<(&Series, &ActiveGame)>, mut ui: Ui) {
    if playing.0.purpose == Purpose::Career {
        let leave = LeaveForLadder(playing.1.game().variant());
        ui.add_to_slot(PAUSE_ENDINGS, 0, ui.button(phrase!("rivals"), leave));
    }
}

fn page(ladder: Single<&LadderOf>, ladders: Res<Ladders>, progress: Res<Progress>, mut ui: Ui) {
    let variant = ladder.0;
    let (career, today) = (progress.player().career(variant), progress.today());
    let is_waiting = |bout| {
        let pair = waiting(progress.player(), bout);
        pair.is_some_and(|pair| pair.half_points.is_some() || !pair.moves.is_empty())
    };
    let passed = ladders.passed(variant, career);
    let rivals = ladders
        .of(variant)
        .iter()
        .enumerate()
        .map(|(place, &rung)| Entry {
            who: Who::Rival(rung.rival),
            bout: Bout::Pair(rung),
            has_met_challenge: career.challenges.contains(rung.rival.id()),
            rating: rung.rating,
            standing: career.standing(rung.rival.id()),
            is_waiting: is_waiting(Bout::Pair(rung)) || is_waiting(Bout::Challenge(rung)),
            is_open: place <= passed,
        });
    let rating = adaptive_rating(variant, career.rating.rounded().into());
    let echo = Entry {
        who: Who::Adaptive(rating),
        bout: Bout::Echo(variant),
        has_met_challenge: false,
        rating,
        standing: default(),
        is_open: true,
        is_waiting: is_waiting(Bout::Echo(variant)),
    };
    let entries = Vec::from_iter(rivals.chain([echo]));
    let next = entries
        .iter()
        .find(|entry| entry.is_waiting)
        .unwrap_or(&entries[passed]);
    let chosen = entries
        .iter()
        .find(|entry| Some(&entry.id()) == ui.focused())
        .unwrap_or(next);

    let room = ui.canvas.body().size();
    let (tile, across, panel_width) = match ui.canvas.is_portrait() {
        true => (vec2(108.0, 132.0), 5.0, 282.0),
        false => {
            let height = ((room.y - 96.0) / 3.0).min(176.0).floor();
            (vec2((height * 0.92).floor(), height), 3.0, 330.0)
        }
    };
    let tiles = entries.iter().map(|entry| self::tile(entry, tile, &ui));
    let tiles = El::row(GAP)
        .flowing()
        .node(|node| node.align_content = AlignContent::Start)
        .width(across * (tile.x + GAP) - GAP + 1.0)
        .with_all(tiles);
    let body = if ui.canvas.is_portrait() {
        let panels = [
            about(chosen, panel_width, &ui),
            rating_panel(career, today, panel_width, 259.0, &ui),
        ]
        .map(|panel| panel.height(337.0));
        El::column(GAP)
            .with(tiles)
            .with(El::row(GAP).with_all(panels))
    } else {
        let height = 3.0 * tile.y + 2.0 * GAP;
        let panels = [
            about(chosen, panel_width, &ui).grow(),
            rating_panel(career, today, panel_width, height - 397.0, &ui),
        ];
        El::row(2.0 * GAP)
            .with(tiles.height(height))
            .with(El::column(GAP).height(height).with_all(panels))
    };
    let title = match passed == ladders.of(variant).len() {
        true => Phrase::list([Phrase::game(variant), phrase!("ladder-finished")]),
        false => phrase!("career-in", game = Phrase::game(variant)),
    };
    let content = El::column(12.0).centred().with_all([ui.title(title), body]);
    let prompts = Prompt::for_buttons([
        Prompt::new(Action::Hint, phrase!("collection"), OpenCollection),
        Prompt::back(),
    ]);
    ui.show(Page::new(ui.middle(content), prompts).starting_on(next.id()));
}

fn tile(entry: &Entry, size: Vec2, ui: &Ui) -> El {
    let (palette, frame) = (
        &ui.palette,
        ui.choosable(El::column(3.0).centred().size(size.x, size.y)),
    );
    let frame = match entry.bout {
        _ if !entry.is_open => frame.button(entry.id(), ShowNotice(phrase!("rival-locked"))),
        Bout::Pair(rung) if entry.standing.passed => {
            let challenge = Bout::Challenge(rung);
            let choice = Question::new(
                entry.name(),
                match Medal::best_of(entry.standing.medals) {
                    Medal::Gold => phrase!("challenge-after-gold", goal = challenge.goal()),
                    _ => phrase!("challenge-is", goal = challenge.goal()),
                },
            )
            .answer(phrase!("play-the-pair"), entry.bout)
            .answer(phrase!("take-challenge"), challenge);
            frame.button(entry.id(), choice)
        }
        bout => frame.button(entry.id(), bout),
    };
    let name = if entry.standing.passed {
        phrase!("ticked", text = entry.name())
    } else {
        entry.name()
    };
    let foot = match entry.bout.rung() {
        _ if entry.is_waiting => El::text(phrase!("continue"), 13.0, palette.accent).bold(),
        Some(_) => Medal::row(entry.standing.medals, 17.0, ui).with(Medal::Challenge.draw(
            entry.has_met_challenge,
            17.0,
            ui,
        )),
        None => El::text(phrase!("adapts"), 13.0, palette.muted),
    };
    frame
        .with_all(entry.face(size.y - 66.0, ui))
        .with(
            El::text(
                name,
                16.0,
                if entry.is_open {
                    palette.text
                } else {
                    palette.muted
                },
            )
            .bold(),
        )
        .with(El::row(0.0).height(17.0).with(foot))
}

fn about(entry: &Entry, width: f32, ui: &Ui) -> El {
    let (palette, inner) = (&ui.palette, width - 35.0);
    let text = |text, colour| El::text(text, 14.0, colour);
    let heading = El::column(0.0).with_all([
        El::text(entry.name(), 22.0, palette.text).bold(),
        ui.small(phrase!("rated", rating = entry.rating.to_string())),
    ]);
    let (style, goal) = (
        entry.bout.rung().map_or(phrase!("echo-explained"), |rung| {
            Phrase::of("style", rung.style.id())
        }),
        entry.bout.goal(),
    );
    let mut medal_names = match entry.bout.rung().map(|rung| rung.goal.half_points()) {
        None => Vec::new(),
        Some(3..) => vec![
            (Medal::Bronze, phrase!("for-a-win")),
            (Medal::Silver, phrase!("for-the-pair")),
            (Medal::Gold, phrase!("for-both-wins")),
        ],
        Some(_) => vec![
            (Medal::Bronze, phrase!("for-no-loss")),
            (Medal::Gold, phrase!("for-holding")),
        ],
    };
    medal_names.extend(
        entry
            .bout
            .rung()
            .map(|_| (Medal::Challenge, phrase!("for-the-challenge"))),
    );
    let medals = medal_names.into_iter().map(|(medal, name)| {
        let is_won = if medal == Medal::Challenge {
            entry.has_met_challenge
        } else {
            (medal as u8) < entry.standing.medals
        };
        El::row(8.0)
            .with(medal.draw(is_won, 14.0, ui))
            .with(text(name, palette.muted))
    });
    let quote = if entry.is_open {
        phrase!("quoted", text = line(&entry.who, "greets"))
    } else {
        phrase!("rival-locked")
    };
    ui.panel(El::column(7.0).width(width).pad(16.0, 12.0))
        .with(El::row(12.0).with_all(entry.face(56.0, ui)).with(heading))
        .with(text(quote, palette.accent).wrapped(inner))
        .with(text(style, palette.text).wrapped(inner))
        .with(text(goal, palette.text).wrapped(inner))
        .with(El::column(1.0).with_all(medals))
}

fn rating_panel(career: &Career, today: u32, width: f32, graph_height: f32, ui: &Ui) -> El {
    let heading = El::row(0.0)
        .with(ui.small(phrase!("your-rating")).grow())
        .with(El::text(rating_label(&career.rating, today), 20.0, ui.palette.text).bold());
    ui.panel(El::column(6.0).width(width).pad(16.0, 10.0))
        .with(heading)
        .with(rating_graph(
            &career.rating,
            vec2(width - 35.0, graph_height),
            ui,
        ))
}
