//! `settings.toml`. Only what has changed is written, so a person's comments stay, and so do
//! another window's changes.

use bevy::prelude::*;
use toml_edit::{DocumentMut, Item, TableLike, Value, value};

use super::{Setting, Settings};
use crate::input::{Action, Keyset};
use crate::storage::{Disk, Document, Folders, spelt_in};
use crate::ui::Notices;

#[derive(Resource)]
pub(super) struct SettingsFile {
    document: Document,
    saved: Settings,
}

pub(super) fn load(world: &mut World) {
    let document = Document::new(world.resource::<Folders>().config.join("settings.toml"));
    let mut notices = world.resource_mut::<Notices>();
    let (settings, problems) = read(&document.read(&mut notices));
    for problem in problems {
        notices.report(document.describe(problem));
    }
    world.insert_resource(settings.clone());
    world.insert_resource(SettingsFile {
        document,
        saved: settings,
    });
}

fn text_of(item: &Item) -> String {
    match item.as_value() {
        Some(Value::String(text)) => text.value().clone(),
        Some(other) => other.clone().decorated("", "").to_string(),
        None => String::new(),
    }
}

/// A bad value keeps its default, and the rest still apply.
fn read(contents: &DocumentMut) -> (Settings, Vec<String>) {
    let (mut settings, mut problems) = (Settings::default(), Vec::new());
    for (key, item) in contents
        .iter()
        .filter(|(key, _)| !key.eq_ignore_ascii_case("version"))
    {
        let setting = Setting::ALL
            .into_iter()
            .find(|setting| setting.key().eq_ignore_ascii_case(key));
        let keyset = Keyset::BOTH
            .into_iter()
            .find(|keyset| keyset.id().eq_ignore_ascii_case(key));
        match (setting, keyset.zip(item.as_table_like())) {
            (Some(setting), _) => problems.extend(
                settings
                    .set(setting, &text_of(item))
                    .err()
                    .map(|advice| format!("{key}: {advice}")),
            ),
            (_, Some((keyset, table))) => {
                for (name, item) in table.iter() {
                    let action =
                        Action::all().find(|action| action.id().eq_ignore_ascii_case(name));
                    match (action, keyset.spelling(&text_of(item))) {
                        (Some(action), Some(button)) => {
                            settings.bindings.bind(keyset, action, button)
                        }
                        (None, _) => problems.push(format!("{key}.{name} is not an action")),
                        (_, None) => problems.push(format!(
                            "{key}.{name}: `{}` is not a key or button",
                            text_of(item)
                        )),
                    }
                }
            }
            _ => problems.push(format!("{key} is not a setting")),
        }
    }
    (settings, problems)
}

/// Writes what differs from `old`, and whatever the file lacks, so that it shows all there is.
fn write(contents: &mut DocumentMut, old: &Settings, new: &Settings) {
    for setting in Setting::ALL {
        let text = new.get(setting);
        let item = match (setting, text.parse::<bool>(), text.parse::<i64>()) {
            (Setting::Name(_) | Setting::OnlineName | Setting::Server, ..) => value(&text),
            (_, Ok(switch), _) => value(switch),
            (_, _, Ok(number)) => value(number),
            _ => value(&text),
        };
        put(
            contents.as_table_mut(),
            setting.key(),
            item,
            text != old.get(setting),
        );
    }
    for keyset in Keyset::BOTH {
        let key = spelt_in(contents.as_table(), keyset.id());
        let Some(table) = contents
            .entry(&key)
            .or_insert(toml_edit::table())
            .as_table_like_mut()
        else {
            continue;
        };
        for action in Action::all() {
            let name = new.bindings.name(keyset, action);
            put(
                table,
                action.id(),
                value(name),
                name != old.bindings.name(keyset, action),
            );
        }
    }
}

fn put(table: &mut dyn TableLike, key: &str, mut item: Item, has_changed: bool) {
    let key = spelt_in(table, key);
    match table.get_mut(&key) {
        Some(old) if has_changed => {
            if let (Some(old), Some(new)) = (old.as_value(), item.as_value_mut()) {
                *new.decor_mut() = old.decor().clone();
            }
            *old = item;
        }
        Some(_) => {}
        None => _ = table.insert(&key, item),
    }
}

pub(super) fn save(settings: Res<Settings>, mut file: ResMut<SettingsFile>, disk: Res<Disk>) {
    if file.saved != *settings {
        let (old, new) = (
            std::mem::replace(&mut file.saved, settings.clone()),
            settings.clone(),
        );
        file.document
            .edit(&disk, move |contents| write(contents, &old, &new));
    }
}
