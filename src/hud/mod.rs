//! The words round the board, on every screen that has one.

mod cards;
mod faces;
mod goal;
mod medals;
mod portraits;
mod rating_graph;
mod seats;
mod solving;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
pub use cards::Card;
pub use medals::Medal;
pub use portraits::{Expression, Mood, Portrait};
pub use rating_graph::{rating_graph, rating_label};
pub use seats::CARD_NOTES;

use crate::aids::{Aid, ShownOverlays, Suggestion, flags_losing_cells};
use crate::animation::Timeline;
use crate::board::{
    BoardLayout, BoardStyle, ChoosingTurn, HEADLINE_HEIGHT, Remark, ShownBoard, SidePanels,
    SideToMove, TargetBoard,
};
use crate::core::{Phrase, phrase};
use crate::game::{ActiveGame, Games, LookAt, SwapSides, TakeBack, VariantPresentation, wording};
use crate::settings::Action;
use crate::ui::{ButtonEvent, El, Prompt, Scrolling, Ui};

/// Of whatever is in the column that scrolls beside the board.
const WIDTH_IN_COLUMN: f32 = 310.0;

#[derive(SystemParam)]
pub struct Hud<'w, 's> {
    pub layout: Res<'w, BoardLayout>,
    pub shown: Res<'w, ShownBoard>,
    pub timeline: Res<'w, Timeline>,
    pub style: Single<'w, 's, &'static BoardStyle>,
    remark: Single<'w, 's, &'static Remark>,
    /// Present while the board takes moves.
    choosing_turn: Option<Single<'w, 's, Has<ChoosingTurn>, With<SideToMove>>>,
    suggestion: Option<Single<'w, 's, &'static Suggestion>>,
    pub overlays: Res<'w, ShownOverlays>,
    expression: Option<Single<'w, 's, &'static Expression>>,
    games: Res<'w, Games>,
    target: Res<'w, TargetBoard>,
}

impl Hud<'_, '_> {
    pub fn presentation(&self) -> &'static VariantPresentation {
        self.games.get(self.style.variant)
    }

    fn face(&self, card: &Card) -> Option<Portrait> {
        let mut portrait = card.portrait?;
        portrait.expression = self
            .expression
            .as_deref()
            .map_or(portrait.expression, |&&now| now);
        Some(portrait)
    }

    pub fn takes_moves(&self) -> bool {
        self.choosing_turn.is_some()
    }

    fn is_choosing_turn(&self) -> bool {
        self.choosing_turn.as_deref() == Some(&true)
    }

    pub fn remark(&self) -> Option<Phrase> {
        self.remark.0.clone().or_else(|| {
            let snapshot = self.shown.snapshot.as_ref()?;
            let mut steps = snapshot.recent_steps().iter();
            steps.find_map(|step| wording::overline_remark(&step.before, step.mv))
        })
    }

    /// The title and the detail that take the heading's place, while the player looks back or has
    /// asked for help.
    pub fn aside(&self, game: &ActiveGame) -> Option<(Phrase, Phrase)> {
        if game.is_looking_back() {
            let place = phrase!(
                "move-of",
                number = game.moves_shown(),
                count = game.game().steps().len()
            );
            return Some((phrase!("looking-back"), place));
        }
        Some((
            self.instruction(game),
            self.suggestion.as_ref()?.explanation(),
        ))
    }

    /// Each press gives more away.
    pub fn hint_prompt(&self, ask: impl ButtonEvent) -> Prompt {
        let has_more = self
            .suggestion
            .as_ref()
            .is_some_and(|suggestion| suggestion.has_more());
        Prompt::new(
            Action::Hint,
            if has_more {
                phrase!("more-help")
            } else {
                phrase!("hint")
            },
            ask,
        )
        .id("hint")
    }

    /// What the marks of the overlays mean, while any is on show.
    pub fn legend(&self) -> Option<Phrase> {
        self.target.0.as_ref().filter(|view| view.allows_aids)?;
        let flags_losing = flags_losing_cells(self.style.variant);
        match (
            self.overlays.has(Aid::Analysis),
            self.overlays.has(Aid::Threats),
        ) {
            (true, true) if flags_losing => Some(phrase!("both-losing-legends")),
            (false, true) if flags_losing => Some(phrase!("losing-cells-legend")),
            (true, true) => Some(phrase!("both-legends")),
            (true, false) if self.style.variant.moves_per_turn() > 1 => {
                Some(phrase!("two-move-analysis-legend"))
            }
            (true, false) => Some(phrase!("analysis-legend")),
            (false, true)
                if self.style.variant.mechanic() == inarow_engine::Mechanic::PlaceAndTurn =>
            {
                Some(phrase!("turning-threats-legend"))
            }
            (false, true) if self.style.variant.moves_per_turn() > 1 => {
                Some(phrase!("two-move-threats-legend"))
            }
            (false, true) => Some(phrase!("threats-legend")),
            (false, false) => None,
        }
    }

    /// A sheet with the title over the board, to which a screen adds the rest.
    pub fn headline(&self, title: Phrase, detail: Phrase, ui: &Ui) -> El {
        if ui.canvas.scrolls() {
            let is_blank = title == Phrase::EMPTY && detail == Phrase::EMPTY;
            let title = El::text(title, 21.0, ui.palette.text).bold();
            let lines = [title, ui.small(detail)]
                .map(|text| text.announced().wrapped(WIDTH_IN_COLUMN).centred());
            let lines = lines.into_iter().filter(|_| !is_blank);
            return El::scrolling(Scrolling::BesideBoard, self.layout.sides[1])
                .with(El::column(0.0).centred().pad(0.0, 8.0).with_all(lines));
        }
        // Over the board, wherever that stands, unless it needs the whole width.
        let is_long = ui.text_width(&detail, 15.0, true) > 2.0 * self.layout.centre.x - 12.0;
        let centre = if is_long {
            ui.canvas.size.x / 2.0
        } else {
            self.layout.centre.x
        };
        let half = centre.min(ui.canvas.size.x - centre);
        let name = self.presentation().name();
        let name_width = ui.text_width(&name, 17.0, true);
        let has_room = half - ui.text_width(&title, 25.0, true) / 2.0 > name_width + 80.0;
        let corner = has_room.then(|| {
            El::text(name, 17.0, ui.palette.muted).bold().at(Rect::new(
                24.0,
                18.0,
                25.0 + name_width,
                44.0,
            ))
        });
        let lines = El::column(0.0)
            .node(|node| node.align_items = AlignItems::Center)
            .pad(0.0, 10.0)
            .at(Rect::new(
                centre - half,
                0.0,
                centre + half,
                HEADLINE_HEIGHT,
            ))
            .with(
                El::text(title, 25.0, ui.palette.text)
                    .announced()
                    .bold()
                    .fit(2.0 * half - 12.0),
            )
            .with(if ui.canvas.is_portrait() {
                ui.small(detail)
                    .announced()
                    .wrapped(2.0 * half - 12.0)
                    .lines(2)
                    .centred()
            } else {
                ui.small(detail).announced().fit(2.0 * half - 12.0)
            });
        El::sheet().with(lines).with_all(corner)
    }

    /// What the person to move should do now.
    pub fn instruction(&self, game: &ActiveGame) -> Phrase {
        let instruction = match game.confirming {
            Some(_) => phrase!("confirm-move"),
            None if self.is_choosing_turn() => {
                self.by_tiles(phrase!("turn-a-quadrant"), phrase!("turn-a-tile"))
            }
            None => self.presentation().instruction.clone(),
        };
        let position = game.game().position();
        match (position.moves_left(), position.is_mid_turn()) {
            (2, _) => phrase!("first-of-two", instruction = instruction),
            (_, true) => phrase!("second-of-two", instruction = instruction),
            _ => instruction,
        }
    }

    /// Only one of four is a quadrant.
    fn by_tiles(&self, four: Phrase, nine: Phrase) -> Phrase {
        if self.style.variant.tiles() == 2 {
            four
        } else {
            nine
        }
    }

    /// How to make the move, for the person to move.
    pub fn move_prompts(&self, game: &ActiveGame) -> Vec<Prompt> {
        let mut prompts = if self.is_choosing_turn() {
            vec![
                Prompt::note(
                    Action::Up,
                    self.by_tiles(phrase!("quadrant"), phrase!("tile")),
                ),
                Prompt::note(Action::Anticlockwise, Action::Anticlockwise.label()),
                Prompt::note(Action::Clockwise, Action::Clockwise.label()),
                Prompt::note(Action::Choose, phrase!("turn"))
                    .by_pointer(phrase!("click-arrow-or-drag"), phrase!("tap-arrow-or-drag")),
            ]
        } else if self.takes_moves() {
            vec![
                Prompt::note(Action::Up, phrase!("move")),
                Prompt::note(Action::Choose, phrase!("place")),
            ]
        } else {
            Vec::new()
        };
        if game.pending.is_some() {
            prompts.push(Prompt::new(Action::Back, phrase!("take-back"), TakeBack));
        } else if self.takes_moves() && game.game().can_swap() {
            prompts.push(Prompt::new(Action::Swap, phrase!("swap-sides"), SwapSides).primary());
        }
        if game.pending.is_none() && self.layout.panels == SidePanels::Cards {
            let (shown, played) = (game.moves_shown(), game.game().steps().len());
            let back = Prompt::new(
                Action::Anticlockwise,
                phrase!("look-back"),
                LookAt(shown.saturating_sub(1)),
            );
            prompts.push(back.enabled_if(shown > 0));
            if game.is_looking_back() {
                prompts.extend([
                    Prompt::new(
                        Action::Clockwise,
                        phrase!("look-forward"),
                        LookAt(shown + 1),
                    ),
                    Prompt::new(Action::Back, phrase!("back-to-game"), LookAt(played)).primary(),
                    Prompt::hidden(Action::Left, LookAt(shown.saturating_sub(1))),
                    Prompt::hidden(Action::Right, LookAt(shown + 1)),
                ]);
            }
        }
        prompts
    }

    /// The wide panel of a review, a lesson or a puzzle. `fill` gets the width inside it.
    pub fn panel(&self, ui: &Ui, fill: impl FnOnce(f32) -> Vec<El>) -> El {
        let room = self.layout.sides[1];
        let width = match (ui.canvas.scrolls(), self.layout.is_upright) {
            (true, _) => WIDTH_IN_COLUMN,
            (false, true) => (room.width() - 24.0).min(576.0),
            (false, false) => (room.width() - 24.0).min(320.0),
        };
        let panel = ui.panel(El::column(10.0).width(width).pad(18.0, 16.0));
        let placed = El::column(0.0)
            .centred()
            .with(panel.with_all(fill(width - 39.0)));
        if ui.canvas.scrolls() {
            placed
        } else {
            placed.at(room)
        }
    }
}
