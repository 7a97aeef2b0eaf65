//! One plugin for each game. Nothing outside this folder asks which game it is.

mod connect_four;
mod designed;
mod exercise;
mod gomoku;
mod mechanics;
mod pentago;
mod pentagole;
mod three_in_a_row;
mod tic_tac_toe;

use bevy::prelude::*;
pub use exercise::{Exercise, Goal, Lessons};

use crate::board::Board;
use crate::game::{Games, VariantPresentation};

pub fn plugin(app: &mut App) {
    app.init_resource::<Lessons>().add_plugins((
        tic_tac_toe::plugin,
        three_in_a_row::plugin,
        connect_four::plugin,
        pentago::plugin,
        pentagole::plugin,
        gomoku::plugin,
        designed::plugin,
    ));
}

trait AddGame {
    /// Gives a game its menu card, look, help and lesson. Its boards get `components`.
    fn add_game(
        &mut self,
        presentation: &'static VariantPresentation,
        lesson: &'static [Exercise],
        components: impl Bundle + Clone,
    ) -> &mut App;

    /// Adds a mechanic's systems, unless another game has.
    fn add_mechanic(&mut self, mechanic: impl Plugin) -> &mut App;
}

impl AddGame for App {
    fn add_game(
        &mut self,
        presentation: &'static VariantPresentation,
        lesson: &'static [Exercise],
        components: impl Bundle + Clone,
    ) -> &mut App {
        let variant = presentation.variant();
        self.world_mut().resource_mut::<Games>().add(presentation);
        self.world_mut()
            .resource_mut::<Lessons>()
            .0
            .insert(variant, lesson);
        self.add_observer(
            move |added: On<Add, Board>, boards: Query<&Board>, mut commands: Commands| {
                if boards
                    .get(added.entity)
                    .is_ok_and(|board| board.0 == variant)
                {
                    commands
                        .entity(added.entity)
                        .insert((presentation.style, components.clone()));
                }
            },
        )
    }

    fn add_mechanic(&mut self, mechanic: impl Plugin) -> &mut App {
        fn is_added<P: Plugin>(app: &App, _: &P) -> bool {
            app.is_plugin_added::<P>()
        }
        if !is_added(self, &mechanic) {
            self.add_plugins(mechanic);
        }
        self
    }
}
