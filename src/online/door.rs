//! The way online: a name, and then hosting a game or joining a server.

use std::net::{Ipv4Addr, SocketAddr};

use bevy::prelude::*;
use inarow_cli::JoinOptions;
use inarow_online::wire::Rules;
use inarow_online::{Client, Link, Name, Options};

use super::hosting::host;
use super::{Online, Tab};
use crate::Stage;
use crate::command::{Command, Issued};
use crate::pacing::Waker;
use crate::screens::typing::{self, Field, Typed};
use crate::screens::{Screen, Screens};
use crate::settings::{Setting, Settings};
use crate::storage::Folders;
use crate::ui::{El, Prompt, Ui, shortened};

pub fn plugin(app: &mut App) {
    let listen = SocketAddr::from((Ipv4Addr::UNSPECIFIED, Link::DEFAULT_PORT));
    app.insert_resource(Door {
        listen,
        waiting: None,
        problem: None,
    })
    .add_systems(Update, obey.in_set(Stage::Follow))
    .add_systems(Update, page.in_set(Stage::Draw));
}

#[derive(Resource)]
pub struct Door {
    /// Where "Host a game" listens.
    pub listen: SocketAddr,
    /// What to do once there is a name.
    waiting: Option<Errand>,
    /// Why the last attempt failed.
    pub(super) problem: Option<String>,
}

enum Errand {
    Host,
    Join(Box<JoinOptions>),
}

pub fn join(world: &mut World, options: Box<JoinOptions>) {
    run(world, Errand::Join(options));
}

fn run(world: &mut World, errand: Errand) {
    world.resource_mut::<Screens>().reset_to(Screen::Online);
    let usual =
        Some(world.resource::<Settings>().online_name.clone()).filter(|name| !name.is_empty());
    let name = match &errand {
        Errand::Join(options) if options.link.is_personal() => options.name.clone(),
        Errand::Join(options) if options.name.is_some() => options.name.clone(),
        _ if usual.is_some() => usual,
        _ => {
            world.resource_mut::<Door>().waiting = Some(errand);
            return typing::open(world, Field::Setting(Setting::OnlineName));
        }
    };
    let result = connect(world, errand, name);
    world.resource_mut::<Door>().problem = result.err();
}

fn connect(world: &mut World, errand: Errand, name: Option<String>) -> Result<(), String> {
    let (link, address, host, code, to_open) = match errand {
        Errand::Host => {
            let (link, address, server) = host(world.resource::<Door>().listen)?;
            (link, address, Some(server), None, None)
        }
        Errand::Join(options) => {
            let to_open = options.game_to_open().map(Rules::usual);
            (
                options.link.clone(),
                options.link.to_string(),
                None,
                options.code,
                to_open,
            )
        }
    };
    let data_folder = Some(world.resource::<Folders>().data.clone());
    let client = Client::connect(
        Options {
            data_folder,
            ..Options::new(link, name)
        },
        world.resource::<Waker>().0.clone(),
    );
    code.inspect(|code| client.enter(code));
    world.insert_resource(Online {
        client,
        seen: default(),
        address,
        host,
        to_open,
        has_greeted: false,
        armed: None,
    });
    world
        .resource_mut::<Screens>()
        .open(Screen::Lobby(Tab::Play), None);
    Ok(())
}

fn obey(
    issued: Res<Issued>,
    mut typed: MessageReader<Typed>,
    mut door: ResMut<Door>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let mut errand = (issued.command == Some(Command::Host)).then_some(Errand::Host);
    if issued.command == Some(Command::Back) {
        (door.waiting, door.problem) = (None, None);
    }
    for Typed { field, text } in typed.read() {
        let problem = match field {
            Field::Setting(Setting::OnlineName) => {
                let checked = text.parse::<Name>().map_err(|error| error.to_string());
                errand = door.waiting.take().filter(|_| checked.is_ok());
                checked
                    .map(|name| settings.online_name = name.to_string())
                    .err()
            }
            Field::Setting(Setting::Server) => {
                let checked = text.parse::<Link>().map_err(|error| error.to_string());
                let remember = |link: Link| {
                    // Without the link's secret.
                    settings.server = link.to_string();
                    errand = Some(Errand::Join(Box::new(JoinOptions {
                        link,
                        name: None,
                        code: None,
                        game: None,
                    })));
                };
                checked.map(remember).err()
            }
            _ => continue,
        };
        door.problem = problem;
    }
    if let Some(errand) = errand {
        commands.queue(|world: &mut World| run(world, errand));
    }
}

fn page(screens: Res<Screens>, door: Res<Door>, mut ui: Ui) {
    if screens.top() != Screen::Online {
        return;
    }
    let way = |title: &str, words: &str, command| {
        let way = ui
            .choosable(El::column(2.0).pad(18.0, 14.0))
            .button(command);
        way.with(El::text(title, 20.0, ui.palette.text).bold())
            .with(ui.small(words).wrapped(440.0))
    };
    let problem = door.problem.as_ref().map(|problem| {
        El::text(shortened(problem, 240), 15.0, ui.palette.bad)
            .wrapped(480.0)
            .centred()
    });
    let content = El::column(10.0).width(480.0).with_all([
        ui.title("Play online"),
        ui.text_row(Setting::OnlineName),
        way(
            "Host a game",
            "Play a friend on the same network. Other computers there can connect while you host.",
            Command::Host,
        ),
        way(
            "Join",
            "Type the address from a friend or an organiser, or paste your personal link.",
            Command::Open(Screen::Typing(Field::Setting(Setting::Server))),
        ),
        El::column(0.0).height(80.0).with_all(problem),
    ]);
    let prompts = Prompt::for_buttons([Prompt::back()]);
    ui.page(ui.middle(content), prompts, Some(Command::Host));
}
