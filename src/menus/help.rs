//! How to play, with pictures of the winning shape.

use bevy::prelude::*;
use inarow_engine::Variant;

use crate::core::{FrameSet, Navigate, OpenScreen, Phrase, Screen, phrase};
use crate::game::Games;
use crate::settings::Action;
use crate::ui::{El, Page, Prompt, Ui};

const HELP: Screen = Screen("help");
const GAP: f32 = 22.0;

pub fn plugin(app: &mut App) {
    app.add_observer(|open: On<OpenHelp>, mut commands: Commands| {
        commands.open_screen(HELP, HelpTopic(open.0))
    })
    .add_systems(
        Update,
        page.run_if(in_state(HELP)).in_set(FrameSet::DrawPage),
    );
}

#[derive(Event, Clone)]
pub struct OpenHelp(pub Variant);

#[derive(Component)]
struct HelpTopic(Variant);

fn page(topic: Single<&HelpTopic>, games: Res<Games>, mut ui: Ui) {
    let game = games.get(topic.0);
    let width = (ui.canvas.size.x - 56.0).min(760.0);
    // In a low window many rules are set smaller, to leave the pictures some room.
    let (text_size, line, gap) = if game.rules.len() > 5 && ui.canvas.size.y < 700.0 {
        (14.0, 20.0, 3.0)
    } else {
        (17.0, 23.0, 8.0)
    };
    let height =
        |rule| (1.08 * ui.text_width(rule, text_size, false) / (width - 18.0)).ceil() * line + gap;
    let words = game.rules.iter().map(height).sum::<f32>().max(175.0);
    let size = (width / game.examples.len().max(3) as f32 - GAP)
        .min(ui.canvas.size.y - 270.0 - words)
        .max(48.0)
        .floor();
    let examples = game.examples.iter().map(|example| {
        let board = game.picture(example.sample, size, &ui.palette);
        El::column(10.0).centred().with(board).with(
            ui.small(example.caption.clone())
                .fit((size + GAP - 4.0).max(width / game.examples.len() as f32 - GAP)),
        )
    });
    let rules = game.rules.iter().map(|rule| {
        // Out of the flow: in a row, the layout may size the rule as if it were one letter wide.
        let bullet = El::text(Phrase::verbatim("•"), text_size, ui.palette.accent)
            .at(Rect::new(0.0, 0.0, 18.0, 22.0));
        El::column(0.0)
            .width(width)
            .node(|node| node.padding.left = px(18))
            .with(bullet)
            .with(El::text(rule.clone(), text_size, ui.palette.text).wrapped(width - 18.0))
    });
    let content = El::column((ui.canvas.size.y / 12.0 - 32.0).min(30.0))
        .centred()
        .with_all([
            ui.heading(phrase!("how-to-play-game", game = game.name()))
                .fit(width),
            El::row(GAP).with_all(examples),
            El::column(gap)
                .width(width)
                .with_all(rules)
                .with(ui.small(phrase!("swap-rule-explained")).wrapped(width)),
        ]);
    let prompts = vec![
        Prompt::hidden(Action::Choose, Navigate::Back),
        Prompt::back(),
    ];
    ui.show(Page::new(ui.middle(content), prompts));
}
