//! What a player has earned, and what is nearest.

use bevy::prelude::*;
use inarow_coach::ladder;
use inarow_players::Who;
use inarow_progress::{Feat, Profile};

use crate::core::{FrameSet, Navigate, Phrase, Screen, phrase};
use crate::hud::Medal;
use crate::menus::{FLAGSHIP, OpenCollection, TITLE_BUTTONS};
use crate::modes::career::{Bout, OpenLadder, career_games};
use crate::modes::puzzle::{OpenPuzzles, feat_goal, puzzle_game};
use crate::series::Participant;
use crate::settings::{BoardMaterial, Look, Price};
use crate::storage::Progress;
use crate::ui::{El, Page, Prompt, Ui};

const MEDALS: Screen = Screen("medals");

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        add_title_button
            .run_if(in_state(Screen::TITLE))
            .in_set(FrameSet::FillSlots),
    )
    .add_systems(
        Update,
        page.run_if(in_state(MEDALS)).in_set(FrameSet::DrawPage),
    );
}

fn add_title_button(mut ui: Ui) {
    ui.add_to_slot(
        TITLE_BUTTONS,
        1,
        ui.button(phrase!("your-medals"), Navigate::Open(MEDALS)),
    );
}

fn page(progress: Res<Progress>, mut ui: Ui) {
    let (player, width) = (progress.player(), (ui.canvas.size.x - 24.0).min(800.0));
    let half = (width - 8.0) / 2.0;
    let panel = |heading, rows: Vec<El>| {
        let panel = ui.panel(El::column(5.0).width(half).pad(14.0, 10.0));
        panel.with(ui.label(heading).bold()).with_all(rows)
    };
    let careers = career_games().map(|variant| {
        let (won, all) = (player.career(variant).medals(), 4 * ladder(variant).len());
        let figure = El::text(
            phrase!("so-many-of", done = won, count = all),
            14.0,
            ui.palette.muted,
        );
        let (career, size, length) = (player.career(variant), 20.0, half - 31.0);
        let medals = ladder(variant).into_iter().flat_map(|rung| {
            let metals = Medal::METALS.into_iter();
            let has_met = career.challenges.contains(rung.rival.id());
            (metals.take(career.standing(rung.rival.id()).medals.into()))
                .chain(has_met.then_some(Medal::Challenge))
        });
        // Like coins in a rack, which is full when all are won.
        let pitch = (length - size) / (all - 1) as f32;
        let medals = medals.enumerate().map(|(index, medal)| {
            (medal.draw(true, size, &ui)).around(vec2(index as f32 * pitch, 0.0) + size / 2.0)
        });
        let rack = El::empty().size(length, size).radius(size / 2.0);
        El::column(1.0)
            .with(
                El::row(6.0)
                    .with(El::text(Phrase::game(variant), 15.0, ui.palette.text).grow())
                    .with(figure),
            )
            .with(
                rack.fill(ui.palette.muted.with_alpha(0.04))
                    .with_all(medals),
            )
    });
    let feats = Feat::ALL.map(|feat| {
        let name = Phrase::of("feat", feat.id()).with("count", feat.count(&player.puzzles));
        let medal = (half / 12.0).floor();
        let room = half - 34.0 - 3.5 * medal;
        let goal = next_step(feat, player).map(|needed| ui.small(feat_goal(feat, needed)));
        let words = El::column(2.0)
            .width(room)
            .with(El::text(name, 15.0, ui.palette.text).fit(room))
            .with_all(goal.map(|goal| goal.wrapped(room)));
        El::row(6.0)
            .grow()
            .with(words)
            .with(Medal::row(feat.medals(&player.puzzles), medal, &ui))
    });
    let earned = El::row(8.0)
        .node(|node| node.align_items = AlignItems::Stretch)
        .with_all([
            panel(phrase!("career"), careers.collect()),
            panel(phrase!("puzzles"), feats.into()),
        ]);
    let name = ui.shortened(&Phrase::verbatim(&player.name), 200.0);
    let content = El::column(7.0)
        .width(width)
        .with(ui.title(phrase!("medals-of", name = name, count = player.medals())))
        .with_all([earned, ui.label(phrase!("nearest")).bold()])
        .with_all(nearest(player, &ui));
    ui.show(Page::new(
        ui.middle(content),
        Prompt::for_buttons([Prompt::back()]),
    ));
}

/// The count that earns the next medal.
fn next_step(feat: Feat, player: &Profile) -> Option<usize> {
    let earned = usize::from(feat.medals(&player.puzzles));
    feat.steps().get(earned).copied()
}

/// Each is a way to it.
fn nearest(player: &Profile, ui: &Ui) -> Vec<El> {
    let label = |text| El::text(text, 16.0, ui.palette.text);
    let unlocked = Look::unlocked(player);
    // The furthest ladder that is not finished.
    let next_rung = |variant| {
        let mut rungs = ladder(variant).into_iter().enumerate();
        rungs.find(|(_, rung)| !player.career(variant).standing(rung.rival.id()).passed)
    };
    let furthest = career_games()
        .filter_map(next_rung)
        .max_by_key(|(passed, rung)| (*passed, rung.variant == FLAGSHIP));
    let rival = furthest.map(|(_, rung)| {
        let place = Look::Board(Some(BoardMaterial::of(rung.rival)));
        let goal = match unlocked.contains(&place) {
            true => phrase!("next-rival-in"),
            false => phrase!("next-rival-for", place = place.label(&ui.settings)),
        };
        let name = Participant::program(Who::Rival(rung.rival)).title();
        ui.list_row(
            "rival",
            label(
                goal.with("rival", name)
                    .with("game", Phrase::game(rung.variant)),
            ),
            OpenLadder(rung.variant),
        )
    });
    let is_open = |rung: &inarow_coach::Rung| {
        let career = player.career(rung.variant);
        career.standing(rung.rival.id()).passed && !career.challenges.contains(rung.rival.id())
    };
    let challenge = career_games()
        .flat_map(ladder)
        .filter(is_open)
        .min_by_key(|rung| rung.rating)
        .map(|rung| {
            let name = phrase!(
                "challenge-of",
                rival = Participant::program(Who::Rival(rung.rival)).title()
            );
            ui.list_row(
                "challenge",
                label(Phrase::list([name, Phrase::game(rung.variant)])),
                Bout::Challenge(rung),
            )
        });
    let feat = Feat::ALL
        .into_iter()
        .rev()
        .filter_map(|feat| Some((feat, feat.count(&player.puzzles), next_step(feat, player)?)))
        .max_by_key(|&(_, done, needed)| 100 * done / needed)
        .map(|(feat, done, needed)| {
            let row = ui.list_row(
                "feat",
                label(feat_goal(feat, needed)),
                OpenPuzzles(puzzle_game(player)),
            );
            row.with(ui.small(phrase!("so-many-of", done = done, count = needed)))
        });
    let pieces = Look::all().find_map(|(look, price)| match price {
        Price::Medals(needed) if !unlocked.contains(&look) => {
            let row = ui.list_row(
                "pieces",
                label(Phrase::list([
                    phrase!("new-pieces"),
                    look.label(&ui.settings),
                ])),
                OpenCollection,
            );
            Some(row.with(ui.small(phrase!(
                "so-many-of",
                done = player.medals(),
                count = needed
            ))))
        }
        _ => None,
    });
    [rival, challenge, feat, pieces]
        .into_iter()
        .flatten()
        .collect()
}
