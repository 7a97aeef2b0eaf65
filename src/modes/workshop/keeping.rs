//! A draft's name and look, keeping it in the menu, and sharing it.

use bevy::prelude::*;
use inarow_engine::{Design, Variant};

use super::board_tab::row;
use super::{Draft, Edit};
use crate::core::{Notices, Phrase, phrase};
use crate::game::Games;
use crate::storage::{Designs, Disk};
use crate::ui::{CopyText, El, Question, TextEntry, Ui, side_by_side};

pub fn plugin(app: &mut App) {
    app.add_observer(keep).add_observer(replace).add_observer(
        |delete: On<Delete>, mut designs: ResMut<Designs>, disk: Res<Disk>| {
            designs.delete(&disk, delete.0)
        },
    );
}

/// Adds the draft to the menu. It asks before it replaces a game of the same name.
#[derive(Event, Clone)]
pub(super) struct Keep;

#[derive(Event, Clone)]
struct KeepInPlaceOf(Option<Variant>);

#[derive(Event, Clone)]
struct Delete(Variant);

fn keep(_: On<Keep>, draft: Single<&Draft>, designs: Res<Designs>, mut commands: Commands) {
    // By the game's name, which is the typed one tidied.
    let is_namesake = |kept: Variant| matches!(draft.game, Ok(game) if game != kept && game.name() == kept.name());
    match designs.all().find(|&kept| is_namesake(kept)) {
        Some(old) => {
            let question = Question::new(
                phrase!("replace-design-title"),
                phrase!("replace-design-consequence"),
            );
            commands.trigger(question.answer(phrase!("replace"), KeepInPlaceOf(Some(old))));
        }
        None => commands.trigger(KeepInPlaceOf(None)),
    }
}

fn replace(
    old: On<KeepInPlaceOf>,
    mut draft: Single<&mut Draft>,
    disk: Res<Disk>,
    (mut designs, mut notices): (ResMut<Designs>, ResMut<Notices>),
) {
    if let Ok(game) = draft.game {
        match designs.keep(&disk, game, old.0) {
            Ok(()) => {
                draft.original = draft.design.clone();
                notices.tell(phrase!("design-kept"));
            }
            Err(refusal) => notices.tell(refusal),
        }
    }
}

pub(super) fn rows(draft: &Draft, designs: &Designs, width: f32, ui: &Ui) -> Vec<El> {
    let (design, look) = (&draft.design, Games::look_of(&draft.design));
    let rename = TextEntry::new(
        phrase!("name"),
        design.name.clone(),
        Design::MAX_NAME,
        |name| Edit::new(move |draft| draft.design.name = name.clone()),
    );
    let looks = ("look", phrase!("look"), Phrase::game(look));
    let mut rows = vec![
        ui.list_row("name", ui.label(phrase!("name")), rename)
            .with(ui.label(Phrase::verbatim(&design.name)).bold().fit(300.0)),
        row(
            looks,
            &Vec::from_iter(Variant::all()),
            look,
            |draft, look| draft.design.look = Some(look.id().to_owned()),
            ui,
        ),
    ];
    let (Ok(game), Ok(code)) = (&draft.game, design.code()) else {
        return rows;
    };
    let note = |text| El::text(text, 14.0, ui.palette.muted).wrapped(width);
    let file = designs
        .path_of(*game)
        .map(|path| path.display().to_string());
    rows.extend([
        side_by_side([
            ui.button(
                phrase!("copy-code"),
                CopyText {
                    text: code.clone(),
                    done: phrase!("copied-code"),
                },
            ),
            ui.button(
                phrase!("copy-rules"),
                CopyText {
                    text: design.to_toml(),
                    done: phrase!("copied-rules"),
                },
            ),
        ]),
        note(Phrase::Verbatim(code)).lines(2),
        note(file.clone().map_or(phrase!("keep-for-a-file"), |path| {
            phrase!("file-is-at", path = path)
        }))
        .lines(3),
    ]);
    let question = Question::new(
        phrase!("delete-design-title"),
        phrase!("delete-design-consequence"),
    );
    rows.extend(file.map(|path| {
        side_by_side([
            ui.button(
                phrase!("copy-path"),
                CopyText {
                    text: path,
                    done: phrase!("copied-path"),
                },
            ),
            ui.button(
                phrase!("delete"),
                question.answer(phrase!("delete"), Delete(*game)),
            ),
        ])
    }));
    rows
}
