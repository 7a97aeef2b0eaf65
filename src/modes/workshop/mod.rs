//! The Workshop: draw a game's rules, see whether it is any good, and play it.

mod board_tab;
mod fairer;
mod grid;
mod history;
mod keeping;
mod neutral_tab;
mod page;
mod preview;
mod shapes_tab;
mod starting;
mod verdict;

use std::sync::Arc;

use bevy::prelude::*;
use inarow_engine::{Design, DesignError, Variant};

use crate::core::{OpenScreen, Screen};

const START: Screen = Screen("workshop");
/// Its data is a [`Draft`].
const EDITOR: Screen = Screen("editor");

pub fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(edit).add_plugins((
        starting::plugin,
        page::plugin,
        preview::plugin,
        verdict::plugin,
        fairer::plugin,
        keeping::plugin,
        history::plugin,
    ));
}

/// Opens a game's rules in the Workshop.
#[derive(Event, Clone)]
pub struct OpenDesign(pub Design);

#[derive(Component)]
#[require(preview::Preview, verdict::Assessing, history::History)]
struct Draft {
    design: Design,
    /// What `design` makes, or why it makes no game.
    game: Result<Variant, DesignError>,
    /// The shape that is being drawn.
    shape: usize,
    /// The part of the board whose neutral stones are being set.
    part: usize,
    set_aside: board_tab::SetAside,
    /// As it was opened or last kept.
    original: Design,
}

#[derive(Event, Clone)]
struct Edit(Arc<dyn Fn(&mut Draft) + Send + Sync>);

impl Edit {
    fn new(change: impl Fn(&mut Draft) + Send + Sync + 'static) -> Edit {
        Edit(Arc::new(change))
    }
}

fn open(open: On<OpenDesign>, screen: Option<Res<State<Screen>>>, mut commands: Commands) {
    let mut design = open.0.clone();
    design.shapes = design
        .shapes
        .iter()
        .map(inarow_engine::Shape::trimmed)
        .collect();
    // Pasted over a draft, it is a change that can be taken back.
    if screen.is_some_and(|screen| *screen.get() == EDITOR) {
        return commands.trigger(Edit::new(move |draft| {
            (draft.design, draft.shape, draft.set_aside) = (design.clone(), 0, default());
        }));
    }
    commands.open_screen(
        EDITOR,
        Draft {
            game: design.variant(),
            shape: 0,
            part: 0,
            set_aside: default(),
            original: design.clone(),
            design,
        },
    );
}

fn edit(edit: On<Edit>, open: Single<(&mut Draft, &mut history::History)>) {
    let (mut draft, mut history) = open.into_inner();
    let before = history::Version::of(&draft);
    edit.0(&mut draft);
    history.record(before, &draft);
    draft.game = draft.design.variant();
}
