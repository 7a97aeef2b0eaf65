//! The server's address as a QR code, with the player's game code if they have one.

use bevy::prelude::*;
use inarow_online::{QrCode, qr_code};

use super::session::Session;
use crate::core::{FrameSet, Navigate, Phrase, Screen, phrase};
use crate::settings::Action;
use crate::ui::{El, Page, Prompt, Ui};

pub const INVITATION: Screen = Screen("invitation");
/// The light border that a scanner needs, in modules.
const QUIET_ZONE: usize = 4;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        page.run_if(in_state(INVITATION)).in_set(FrameSet::DrawPage),
    );
}

fn link(session: &Session) -> String {
    let code = session.snapshot.challenges.invitation.as_ref();
    format!(
        "{}/{}",
        session.address.trim_end_matches('/'),
        code.map_or(String::new(), |invitation| format!(
            "#code={}",
            invitation.code
        ))
    )
}

/// At most `size` across. It is black on white in every theme.
pub fn picture(session: &Session, size: f32, ui: &Ui) -> Option<El> {
    let QrCode {
        size: side,
        modules,
    } = qr_code(&link(session))?;
    let across = (side + 2 * QUIET_ZONE) as f32;
    // Whole pixels, so that no seam shows between modules.
    let module = (size / across * ui.canvas.scale).floor().max(1.0) / ui.canvas.scale;
    let mut runs = Vec::new();
    for (row, modules) in modules.chunks(side).enumerate() {
        let mut corner = (vec2(0.0, row as f32) + QUIET_ZONE as f32) * module;
        for run in modules.chunk_by(|a, b| a == b) {
            let extent = vec2(run.len() as f32, 1.0) * module;
            runs.extend(run[0].then(|| {
                El::empty()
                    .at(Rect::from_corners(corner, corner + extent))
                    .fill(Color::BLACK)
            }));
            corner.x += extent.x;
        }
    }
    Some(
        El::empty()
            .size(across * module, across * module)
            .radius(module)
            .fill(Color::WHITE)
            .with_all(runs),
    )
}

fn page(session: Single<&Session>, mut ui: Ui) {
    let size = (ui.canvas.body().size() - vec2(40.0, 130.0)).min_element();
    let content = El::column(12.0)
        .centred()
        .with(ui.title(phrase!("scan-to-join")))
        .with_all(picture(&session, size, &ui))
        .with(
            ui.label(Phrase::Verbatim(link(&session)))
                .fit(ui.canvas.size.x - 32.0),
        );
    ui.show(Page::new(
        ui.middle(content),
        vec![
            Prompt::hidden(Action::Choose, Navigate::Back),
            Prompt::back(),
        ],
    ));
}
