//! The hosts on the network, looked for only while the screen that lists them is on show.

use bevy::prelude::*;
use inarow_cli::JoinOptions;
use inarow_online::HostBrowser;

use super::{CONNECT, Connect};
use crate::core::{Phrase, Waker, phrase};
use crate::ui::{El, Prompt, Ui};

const PER_PAGE: usize = 3;

/// It sends on the network, so only the real program adds it.
pub fn plugin(app: &mut App) {
    let start = |waker: Res<Waker>, mut commands: Commands| {
        commands.insert_resource(Nearby(HostBrowser::start(waker.0.clone())))
    };
    app.add_systems(OnEnter(CONNECT), start)
        .add_systems(OnExit(CONNECT), |mut commands: Commands| {
            commands.remove_resource::<Nearby>()
        });
}

#[derive(Resource)]
pub struct Nearby(HostBrowser);

/// With the prompts that turn its pages.
pub(super) fn list(nearby: Option<&Nearby>, ui: &Ui) -> (El, Vec<Prompt>) {
    let hosts = nearby.map(|nearby| nearby.0.hosts()).unwrap_or_default();
    let paged = ui.paged(hosts.len(), PER_PAGE);
    let rows = hosts[paged.items].iter().map(|host| {
        let address = host.link.to_string();
        let join = Connect::Join(Box::new(JoinOptions {
            link: host.link.clone(),
            name: None,
            code: None,
            game: None,
        }));
        ui.list_row(
            format!("host-{address}"),
            ui.label(Phrase::verbatim(&host.name)).bold().fit(250.0),
            join,
        )
        .height(38.0)
        .with(
            ui.small(Phrase::verbatim(address.trim_start_matches("http://")))
                .fit(190.0),
        )
    });
    let heading = if hosts.is_empty() {
        phrase!("no-hosts")
    } else {
        phrase!("hosts")
    };
    (
        El::column(5.0)
            .height(176.0)
            .with(ui.small(heading))
            .with_all(rows)
            .with(paged.page_number),
        paged.prompts,
    )
}
