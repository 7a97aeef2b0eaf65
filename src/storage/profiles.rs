//! `players.json`: what each person at this machine has achieved, and where play left off.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use inarow_support::{read_text, rewrite_text};
use serde::{Deserialize, Serialize};

use super::{Disk, Folders, Profile};
use crate::core::{Notices, Phrase, phrase};

const VERSION: u32 = 1;
const SIZE_LIMIT: usize = 8 * 1024 * 1024;

#[derive(Resource)]
pub struct Profiles {
    path: PathBuf,
    players: Players,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Players {
    version: u32,
    /// What was done last, and the id of its game.
    pub last_place: Option<(Activity, String)>,
    pub people: BTreeMap<String, Profile>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Activity {
    Play,
    Career,
    Puzzles,
    Lessons,
}

impl Players {
    /// Makes the profile if there is none.
    pub fn person(&mut self, name: &str) -> &mut Profile {
        self.people.entry(name.to_owned()).or_default()
    }

    /// With no `new` name, it deletes the person.
    pub fn rename(&mut self, old: &str, new: Option<&str>) {
        fn move_key<T>(map: &mut BTreeMap<String, T>, old: &str, new: Option<&str>) {
            let value = map.remove(old);
            map.extend(new.map(str::to_owned).zip(value));
        }
        move_key(&mut self.people, old, new);
        for profile in self.people.values_mut() {
            move_key(&mut profile.against, old, new);
        }
    }
}

impl FromWorld for Profiles {
    fn from_world(world: &mut World) -> Profiles {
        let path = world.resource::<Folders>().data.join("players.json");
        let read = || {
            parse(
                &read_text(&path, SIZE_LIMIT).map_err(Phrase::verbatim)?,
                &path,
            )
        };
        let players = path.exists().then(read).transpose();
        let players = players.map_err(|problem| world.resource_mut::<Notices>().report(problem));
        Profiles {
            players: players.ok().flatten().unwrap_or_default(),
            path,
        }
    }
}

fn parse(text: &str, path: &Path) -> Result<Players, Phrase> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let damaged = |error: serde_json::Error| phrase!("file-unreadable", cause = error.to_string());
    let players = match serde_json::from_str(text) {
        // As a kill leaves it, just after it was made.
        _ if text.trim().is_empty() => Ok(Players::default()),
        Ok(Header { version: VERSION }) => serde_json::from_str(text).map_err(damaged),
        Ok(Header { version: 0 }) => {
            Err(phrase!("file-bad-version", version = VERSION.to_string()))
        }
        Ok(Header { version }) => Err(phrase!("file-newer", version = version.to_string())),
        Err(error) => Err(damaged(error)),
    };
    players.map_err(|problem| {
        phrase!(
            "problem-in",
            place = path.display().to_string(),
            problem = problem
        )
    })
}

impl Profiles {
    pub fn all(&self) -> &Players {
        &self.players
    }

    pub fn of(&self, name: &str) -> &Profile {
        static NEWCOMER: std::sync::LazyLock<Profile> = std::sync::LazyLock::new(Profile::default);
        self.players.people.get(name).unwrap_or(&NEWCOMER)
    }

    /// Applies `change` here, and again to the file as it is by then, so that another window's
    /// progress stays. A damaged or newer file is left intact.
    pub fn change(&mut self, disk: &Disk, change: impl Fn(&mut Players) + Send + 'static) {
        change(&mut self.players);
        let path = self.path.clone();
        disk.write(move || {
            // If this fails, so does the writing, which says why.
            path.parent().map(std::fs::create_dir_all);
            let mut refusal = None;
            let written = rewrite_text(&path, SIZE_LIMIT, |text| {
                let mut players = parse(text, &path).map_err(|problem| {
                    refusal = Some(problem);
                    io::ErrorKind::InvalidData
                })?;
                change(&mut players);
                players.version = VERSION;
                Ok(serde_json::to_string_pretty(&players)?)
            });
            written.map_err(|error| refusal.unwrap_or_else(|| Phrase::verbatim(error)))
        });
    }

    pub fn remember_place(
        &mut self,
        disk: &Disk,
        activity: Activity,
        game: inarow_engine::Variant,
    ) {
        let place = Some((activity, game.id().to_owned()));
        if self.players.last_place != place {
            self.change(disk, move |players| players.last_place = place.clone());
        }
    }
}
