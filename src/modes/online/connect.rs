//! The way online: a name, and then hosting a game or joining a server.

use bevy::prelude::*;
use inarow_cli::JoinOptions;
use inarow_online::wire::Rules;
use inarow_online::{Client, Link, LinkError, Name, NameError, Options};

use super::hosting::{HostAddress, host};
use super::nearby::{self, Nearby};
use super::session::Session;
use super::{CONNECT, LOBBY};
use crate::core::{FrameSet, OpenScreen, Phrase, Screen, Waker, phrase};
use crate::game::Games;
use crate::menus::{CardGrid, MenuCard, TITLE_CARDS};
use crate::settings::{Setting, Settings};
use crate::storage::Folders;
use crate::ui::{ButtonEvent, El, Page, Prompt, TextEntry, Ui};

/// In characters, for a link or a code.
pub const LONGEST_LINK: usize = 500;

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<OpenForm>, mut commands: Commands| {
        commands.open_screen(CONNECT, ConnectForm::default())
    })
    .add_observer(connect)
    .add_observer(check_name)
    .add_observer(check_address)
    .add_systems(
        Update,
        add_title_card
            .run_if(in_state(Screen::TITLE))
            .in_set(FrameSet::FillSlots),
    )
    .add_systems(
        Update,
        page.run_if(in_state(CONNECT)).in_set(FrameSet::DrawPage),
    );
}

#[derive(Component, Default)]
pub struct ConnectForm {
    /// Why the last attempt failed.
    pub problem: Option<Phrase>,
}

#[derive(Event, Clone)]
struct OpenForm;

/// Asks for a name first, if one is needed and none is known.
#[derive(Event, Clone)]
pub enum Connect {
    Host,
    Join(Box<JoinOptions>),
}

#[derive(Event, Clone)]
struct NameTyped {
    text: String,
    then: Option<Connect>,
}

#[derive(Event, Clone)]
struct AddressTyped(String);

fn add_title_card(games: Res<Games>, mut ui: Ui) {
    let (grid, game) = (
        CardGrid::on_title(&ui),
        games.get(inarow_engine::Variant::CONNECT_FOUR),
    );
    let card = MenuCard {
        id: "online".into(),
        picture: game.picture(game.showcase, grid.picture_size(), &ui.palette),
        name: phrase!("online"),
        caption: phrase!("online-caption"),
        progress: None,
    };
    ui.add_to_slot(TITLE_CARDS, 3, grid.card(card, OpenForm, &ui));
}

fn name_entry(settings: &Settings, then: Option<Connect>) -> TextEntry {
    let typed = move |text| NameTyped {
        text,
        then: then.clone(),
    };
    TextEntry::new(
        Setting::ONLINE_NAME.label(),
        settings.online_name.clone(),
        Name::LIMIT,
        typed,
    )
}

fn connect(
    request: On<Connect>,
    (settings, folders, waker, listen): (Res<Settings>, Res<Folders>, Res<Waker>, Res<HostAddress>),
    mut commands: Commands,
) {
    commands.open_screen(CONNECT, ConnectForm::default());
    let name = match &*request {
        Connect::Join(options) if options.link.is_personal() || options.name.is_some() => {
            options.name.clone()
        }
        _ if !settings.online_name.is_empty() => Some(settings.online_name.clone()),
        _ => return commands.trigger(name_entry(&settings, Some(request.clone()))),
    };
    let client = |link: &Link| {
        let options = Options {
            data_folder: Some(folders.data.clone()),
            ..Options::new(link.clone(), name)
        };
        Client::connect_asking_ready(options, waker.0.clone())
    };
    let session = match &*request {
        Connect::Host => host(listen.0, &settings.online_name)
            .map(|server| Session::hosting(client(&server.link), server)),
        Connect::Join(options) => {
            let client = client(&options.link);
            options.code.as_ref().inspect(|code| client.enter(code));
            Ok(Session::joining(
                client,
                &options.link,
                options.game_to_open().map(Rules::usual),
            ))
        }
    };
    match session {
        Ok(session) => commands.open_screen(LOBBY, session),
        Err(problem) => commands.open_screen(
            CONNECT,
            ConnectForm {
                problem: Some(problem),
            },
        ),
    }
}

fn check_name(
    typed: On<NameTyped>,
    mut form: Single<&mut ConnectForm>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    form.problem = match typed.text.parse::<Name>() {
        Ok(name) => {
            settings.online_name = name.to_string();
            typed
                .then
                .clone()
                .into_iter()
                .for_each(|connect| commands.trigger(connect));
            None
        }
        Err(NameError::Blank) => Some(phrase!("name-blank")),
        Err(other) => Some(Phrase::verbatim(other)),
    };
}

fn check_address(
    typed: On<AddressTyped>,
    mut form: Single<&mut ConnectForm>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    form.problem = match typed.0.parse::<Link>() {
        Ok(link) => {
            // Without the link's secret.
            settings.server = link.to_string();
            commands.trigger(Connect::Join(Box::new(JoinOptions {
                link,
                name: None,
                code: None,
                game: None,
            })));
            None
        }
        Err(LinkError::Malformed) => Some(phrase!(
            "link-malformed",
            port = Link::DEFAULT_PORT.to_string()
        )),
        Err(LinkError::Scheme) => Some(phrase!("link-scheme")),
        Err(LinkError::Organiser) => Some(phrase!("link-of-organiser")),
    };
}

fn choice(title: Phrase, explanation: Phrase, event: impl ButtonEvent, ui: &Ui) -> El {
    ui.choosable(El::column(2.0).pad(18.0, 10.0))
        .button(&title, event)
        .with(El::text(title, 20.0, ui.palette.text).bold())
        .with(ui.small(explanation).wrapped(440.0))
}

fn page(form: Single<&ConnectForm>, nearby: Option<Res<Nearby>>, mut ui: Ui) {
    let (hosts, turn_pages) = nearby::list(nearby.as_deref(), &ui);
    let address = TextEntry::new(
        Setting::SERVER.label(),
        ui.settings.server.clone(),
        LONGEST_LINK,
        AddressTyped,
    );
    let problem = form.problem.as_ref().map(|problem| {
        El::text(problem.clone(), 15.0, ui.palette.bad)
            .wrapped(480.0)
            .lines(2)
            .centred()
    });
    let content = El::column(8.0).width(480.0).with_all([
        ui.title(phrase!("play-online")),
        ui.text_row(Setting::ONLINE_NAME, name_entry(&ui.settings, None)),
        choice(
            phrase!("host"),
            phrase!("host-explained"),
            Connect::Host,
            &ui,
        ),
        choice(phrase!("join"), phrase!("join-explained"), address, &ui),
        El::column(4.0).height(216.0).with_all(problem).with(hosts),
    ]);
    ui.show(
        Page::new(
            ui.middle(content),
            Prompt::for_buttons(turn_pages.into_iter().chain([Prompt::back()])),
        )
        .starting_on("host"),
    );
}
