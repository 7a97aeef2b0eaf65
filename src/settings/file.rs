//! `settings.toml`. Only what has changed is written, so a person's comments stay, and so do
//! another window's changes.

use bevy::prelude::*;
use toml_edit::{DocumentMut, Item, TableLike, Value, value};

use super::{Action, BindingSet, Setting, Settings};
use crate::core::{Notices, Phrase, phrase};
use crate::storage::{Disk, Document, Folders, key_as_written};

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
fn read(contents: &DocumentMut) -> (Settings, Vec<Phrase>) {
    let (mut settings, mut problems) = (Settings::default(), Vec::new());
    for (key, item) in contents
        .iter()
        .filter(|(key, _)| !key.eq_ignore_ascii_case("version"))
    {
        let setting = Setting::ALL
            .iter()
            .find(|setting| setting.key.eq_ignore_ascii_case(key));
        let set = BindingSet::BOTH
            .into_iter()
            .find(|set| set.id().eq_ignore_ascii_case(key));
        match (setting, set.zip(item.as_table_like())) {
            (Some(setting), _) => problems.extend(
                setting
                    .value
                    .read(&mut settings, &text_of(item))
                    .err()
                    .map(|advice| phrase!("problem-in", place = key, problem = advice)),
            ),
            (_, Some((set, table))) => {
                for (name, item) in table.iter() {
                    let action =
                        Action::all().find(|action| action.id().eq_ignore_ascii_case(name));
                    match (action, set.spelling(&text_of(item))) {
                        (Some(action), Some(button)) => settings.bindings.bind(set, action, button),
                        (None, _) => {
                            problems.push(phrase!("not-an-action", key = format!("{key}.{name}")))
                        }
                        (_, None) => problems.push(phrase!(
                            "not-a-button",
                            key = format!("{key}.{name}"),
                            value = text_of(item)
                        )),
                    }
                }
            }
            _ => problems.push(phrase!("not-a-setting", key = key)),
        }
    }
    (settings, problems)
}

/// Writes what differs from `old`, and whatever the file lacks, so that it shows all there is.
fn write(contents: &mut DocumentMut, old: &Settings, new: &Settings) {
    for setting in Setting::ALL {
        let item = value(setting.value.stored(new));
        put(
            contents.as_table_mut(),
            setting.key,
            item,
            setting.value.differs(old, new),
        );
    }
    for set in BindingSet::BOTH {
        let key = key_as_written(contents.as_table(), set.id());
        let Some(table) = contents
            .entry(&key)
            .or_insert(toml_edit::table())
            .as_table_like_mut()
        else {
            continue;
        };
        for action in Action::all() {
            let name = new.bindings.name(set, action);
            put(
                table,
                action.id(),
                value(name),
                name != old.bindings.name(set, action),
            );
        }
    }
}

fn put(table: &mut dyn TableLike, key: &str, mut item: Item, has_changed: bool) {
    let key = key_as_written(table, key);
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
