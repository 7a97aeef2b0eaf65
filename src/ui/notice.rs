//! Shows the notices, one after another. They stop nothing.

use std::time::Duration;

use bevy::prelude::*;

use super::{El, Layer, Ui};
use crate::core::{FrameSet, Notice, Notices, Pacing, Phrase, Translations, phrase};

/// In characters. An organiser's announcement fits.
const LONGEST: usize = 520;
const WIDEST: f32 = 520.0;

pub fn plugin(app: &mut App) {
    app.add_observer(|notice: On<ShowNotice>, mut notices: ResMut<Notices>| {
        notices.tell(notice.0.clone())
    })
    .add_systems(
        Update,
        (print_problems, show, show_unsaved).in_set(FrameSet::DrawPage),
    );
}

#[derive(Event, Clone)]
pub struct ShowNotice(pub Phrase);

fn print_problems(
    notices: Res<Notices>,
    translations: Res<Translations>,
    mut printed: Local<usize>,
) {
    for problem in &notices.problems()[std::mem::replace(&mut *printed, notices.problems().len())..]
    {
        inarow_support::note(format_args!("error: {}", translations.format(problem)));
    }
}

fn show(
    mut notices: ResMut<Notices>,
    time: Res<Time<Real>>,
    mut pacing: ResMut<Pacing>,
    mut ui: Ui,
) {
    while let Some(notice) = notices.waiting.front_mut() {
        let length = ui.words(&notice.phrase).chars().count();
        let reading_time = Duration::from_millis(1500 + 45 * length.min(LONGEST) as u64);
        if !pacing.has_waited(
            *notice.shown_since.get_or_insert(time.elapsed()),
            reading_time,
            &time,
        ) {
            let strip = El::column(0.0)
                .centred()
                .at(ui.canvas.visible_body())
                .pad(0.0, 8.0);
            let strip = strip.node(|node| node.justify_content = JustifyContent::End);
            let strip = strip.with(card(notice, &ui));
            return ui.add(Layer::Notice, strip);
        }
        notices.waiting.pop_front();
    }
}

/// It stays until everything is saved, so it keeps to a corner, above the headline.
fn show_unsaved(notices: Res<Notices>, mut ui: Ui) {
    if notices.is_unsaved() {
        let text = El::text(phrase!("unsaved"), 13.0, ui.palette.text).bold();
        let badge = ui.panel(El::row(0.0).pad(8.0, 1.0)).radius(8.0);
        let badge = badge.border(1.5, ui.palette.bad).with(text.announced());
        let corner = El::column(0.0).at(ui.canvas.visible_body()).pad(2.0, 1.0);
        let corner = corner.node(|node| node.align_items = AlignItems::End);
        ui.add(Layer::Notice, corner.with(badge));
    }
}

fn card(notice: &Notice, ui: &Ui) -> El {
    let words = ui.words(&notice.phrase);
    let phrase = if words.chars().count() > LONGEST {
        Phrase::at_most(&words, LONGEST)
    } else {
        notice.phrase.clone()
    };
    let is_wide = ui.text_width(&phrase, 17.0, true) > WIDEST;
    let (mut text, mut card) = (
        ui.label(phrase).announced(),
        El::column(0.0).pad(20.0, 12.0),
    );
    if is_wide {
        (text, card) = (text.wrapped(WIDEST).centred(), card.width(WIDEST + 43.0));
    }
    let colour = if notice.is_problem {
        ui.palette.bad
    } else {
        ui.palette.muted
    };
    ui.panel(card).border(1.5, colour).with(text)
}
