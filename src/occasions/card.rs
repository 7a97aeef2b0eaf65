//! An occasion's card.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Exhibit, GoOn, Occasion, Occasions, UseLook};
use crate::core::{Pacing, Phrase, phrase};
use crate::game::{Games, wording};
use crate::hud::{Hud, Medal, Mood};
use crate::settings::Action;
use crate::ui::art::{Art, PropImages};
use crate::ui::{El, Page, Prompt, Ui};

/// After this, nothing on it moves.
const SECONDS: f32 = 1.4;

pub(super) fn page(
    occasions: Single<&Occasions>,
    (games, time): (Res<Games>, Res<Time<Real>>),
    mut props: PropImages,
    mut pacing: ResMut<Pacing>,
    hud: Hud,
    mut ui: Ui,
) {
    let Some(occasion) = occasions.waiting.first() else {
        return;
    };
    let shown_for = occasions
        .since
        .map_or(0.0, |since| (time.elapsed() - since).as_secs_f32());
    let t = if ui.settings.reduced_motion {
        1.0
    } else {
        (shown_for / SECONDS).min(1.0)
    };
    if t < 1.0 {
        pacing.keep_drawing();
    }
    let is_low = hud.layout.is_upright && !ui.canvas.scrolls();
    // A button with the focus would scroll the card's head out of view.
    let is_in_footer = ui.canvas.scrolls();
    let look = match occasion.exhibit {
        Exhibit::Unlock(look) => Some(UseLook(look)),
        _ => None,
    };
    let panel = hud.panel(&ui, |width| {
        let size = if is_in_footer {
            84.0
        } else if is_low {
            150.0
        } else if ui.canvas.size.y < 680.0 {
            130.0
        } else {
            190.0
        };
        let exhibit = exhibit(&occasion.exhibit, size, t, &games, &mut props, &ui);
        let width = if is_low { width - 240.0 } else { width };
        let title = El::text(occasion.title.clone(), 24.0, ui.palette.text)
            .bold()
            .announced()
            .wrapped(width)
            .centred();
        let button = ui
            .primary_button(phrase!("continue"), GoOn)
            .ignoring_double_press();
        let use_it = look.map(|look| {
            ui.button(phrase!("use-it-now"), look)
                .ignoring_double_press()
        });
        let buttons = [button].into_iter().chain(use_it).filter(|_| !is_in_footer);
        let words = words(occasion, width, t, &ui).with_all(buttons);
        match is_low {
            true => vec![
                El::row(10.0)
                    .with(exhibit.width(230.0))
                    .with(El::column(4.0).with(title).with(words)),
            ],
            false => vec![title, exhibit, words],
        }
    });
    let content = hud.headline(Phrase::EMPTY, Phrase::EMPTY, &ui).with(panel);
    let mut prompts = vec![Prompt::hidden(Action::Back, GoOn)];
    if is_in_footer {
        prompts.extend(look.map(|look| Prompt::new(Action::Hint, phrase!("use-it-now"), look)));
        let go_on = Prompt::new(Action::Choose, phrase!("continue"), GoOn);
        prompts.insert(0, go_on.primary().ignoring_double_press());
    } else {
        prompts = Prompt::for_buttons(prompts);
    }
    ui.show(Page::new(content, prompts));
}

fn words(occasion: &Occasion, width: f32, t: f32, ui: &Ui) -> El {
    let lines = occasion.lines.iter().enumerate().map(|(index, line)| {
        let (size, colour) = if index == 0 {
            (17.0, ui.palette.accent)
        } else {
            (14.0, ui.palette.text)
        };
        El::text(line.clone(), size, colour)
            .announced()
            .wrapped(width)
            .centred()
    });
    let rating = occasion.rating.map(|[before, after]| {
        let now = f32::from(before).lerp(after.into(), EaseFunction::CubicOut.sample_clamped(t));
        El::text(
            wording::rating_change([before, now.round() as u16]),
            17.0,
            ui.palette.good,
        )
        .bold()
        .wrapped(width)
        .centred()
    });
    let speaker = occasion.speaker.as_ref().map(|(face, words)| {
        let words = El::text(words.clone(), 14.0, ui.palette.text);
        El::row(8.0).with_all([face.draw(48.0), words.announced().wrapped(width - 56.0)])
    });
    El::column(7.0)
        .width(width)
        .with_all(lines)
        .with_all(rating)
        .with_all(speaker)
}

/// It springs into view as `t` goes from 0 to 1.
fn exhibit(
    exhibit: &Exhibit,
    size: f32,
    t: f32,
    games: &Games,
    props: &mut PropImages,
    ui: &Ui,
) -> El {
    let grown = 0.3.lerp(1.0, EaseFunction::BackOut.sample_clamped(t / 0.35));
    let staged = |thing: El, light: Color| {
        let rays = El::art(Art::rays(light), 0.68 * size)
            .turned(0.9 * EaseFunction::CubicOut.sample_clamped(t));
        let middle = Vec2::splat(size / 2.0);
        El::empty()
            .size(size, size)
            .with_all((!ui.palette.is_plain).then(|| rays.around(middle)))
            .with(thing.around(middle))
    };
    let shown = match exhibit {
        Exhibit::Rival(portrait) => staged(portrait.draw(0.9 * size * grown), Color::NONE),
        Exhibit::Medal(medal) => staged(medal.draw(true, 0.7 * size * grown, ui), medal.colour()),
        Exhibit::Unlock(look) => staged(
            games.picture_of_look(*look, 0.92 * size * grown, props, &ui.settings),
            Color::NONE,
        ),
        Exhibit::Best(score) => {
            let count = (*score as f32 * (t / 0.6).min(1.0)).round();
            let number = El::text(Phrase::verbatim(count), 64.0, ui.palette.text).bold();
            staged(
                El::row(0.0).centred().size(size, size).with(number),
                ui.palette.accent,
            )
        }
        Exhibit::Scorecard {
            names,
            games,
            earlier,
            half_points,
        } => scorecard(names, games, *earlier, *half_points, t, ui),
        Exhibit::Cast(cast) => {
            let faces = cast.iter().enumerate().map(|(index, portrait)| {
                let share = index as f32 / cast.len() as f32;
                let seat = 0.37 * size * Vec2::from_angle(TAU * (share - 0.25));
                portrait
                    .feeling(if t > share { Mood::Happy } else { Mood::Calm })
                    .draw(0.26 * size)
                    .around(seat + size / 2.0)
            });
            let gold = Medal::Gold;
            staged(gold.draw(true, 0.44 * size * grown, ui), gold.colour()).with_all(faces)
        }
    };
    El::row(0.0).centred().with(shown)
}

/// A row for each game, which fill in one by one.
fn scorecard(
    names: &[Phrase; 2],
    games: &[u8],
    earlier: usize,
    half_points: [usize; 2],
    t: f32,
    ui: &Ui,
) -> El {
    let palette = &ui.palette;
    let row = |head: Phrase, cells: [El; 2]| {
        let cells = cells.map(|cell| El::row(0.0).centred().width(80.0).with(cell));
        El::row(0.0)
            .with(
                El::row(0.0)
                    .width(68.0)
                    .with(El::text(head, 14.0, palette.muted)),
            )
            .with_all(cells)
    };
    let rows = games.iter().enumerate().map(|(index, &first)| {
        let is_shown = 1.6 * t * games.len() as f32 >= index as f32;
        let cells = [first, 2 - first.min(2)].map(|half_points| {
            let colour = if half_points == 2 {
                palette.good
            } else {
                palette.muted
            };
            El::text(
                Phrase::Verbatim(wording::points(half_points.into())),
                15.0,
                colour.with_alpha(f32::from(is_shown)),
            )
            .bold()
        });
        row(phrase!("game-number", number = earlier + index + 1), cells)
    });
    let totals = half_points
        .map(|total| El::text(Phrase::Verbatim(wording::points(total)), 24.0, palette.text).bold());
    El::column(0.0)
        .with(row(
            Phrase::EMPTY,
            names
                .clone()
                .map(|name| El::text(name, 14.0, palette.text).bold().fit(76.0)),
        ))
        .with_all(rows)
        .with(El::empty().size(228.0, 1.5).fill(palette.line))
        .with(row(phrase!("total"), totals))
}
