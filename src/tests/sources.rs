//! Rules about the window's source: its layers, and its messages.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// A folder imports only from rows below its own.
const LAYERS: [&[&str]; 16] = [
    &["app"],
    &["modes"],
    &["menus"],
    &["variants"],
    &["occasions"],
    &["hud"],
    &["aids"],
    &["series"],
    &["game"],
    &["animation"],
    &["board"],
    &["ui"],
    &["input", "audio"],
    &["settings"],
    &["storage"],
    &["core"],
];

/// Likewise for the folders of `modes`.
const MODES: [&[&str]; 4] = [
    &["lesson", "medals", "paste"],
    &["career", "history", "online", "puzzle", "workshop"],
    &["local"],
    &["study"],
];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match path.is_dir() {
        true => sources(&path),
        false => vec![(path.clone(), fs::read_to_string(path).unwrap())],
    };
    paths.flat_map(read).collect()
}

fn layer_sources() -> impl Iterator<Item = (usize, &'static str, PathBuf, String)> {
    let folders = LAYERS
        .iter()
        .enumerate()
        .flat_map(|(row, folders)| folders.iter().map(move |&folder| (row, folder)));
    folders.flat_map(|(row, folder)| {
        sources(&root().join("src").join(folder))
            .into_iter()
            .map(move |(path, text)| (row, folder, path, text))
    })
}

/// The name that follows each `marker`.
fn names_after<'a>(text: &'a str, marker: &'a str) -> impl Iterator<Item = &'a str> {
    let is_in_name = |letter: char| letter.is_alphanumeric() || "-_".contains(letter);
    text.split(marker).skip(1).map(move |rest| {
        let rest = rest.trim_start().trim_start_matches('"');
        &rest[..rest
            .find(|letter| !is_in_name(letter))
            .unwrap_or(rest.len())]
    })
}

#[test]
fn every_folder_has_a_layer() {
    let listed = BTreeSet::from_iter(
        LAYERS
            .concat()
            .into_iter()
            .chain(["bin", "tests"])
            .map(String::from),
    );
    let entries = fs::read_dir(root().join("src"))
        .unwrap()
        .flatten()
        .filter(|entry| entry.path().is_dir());
    assert_eq!(
        BTreeSet::from_iter(entries.map(|entry| entry.file_name().into_string().unwrap())),
        listed
    );
}

#[test]
fn imports_point_down() {
    for (row, folder, path, text) in layer_sources().filter(|source| source.0 > 0) {
        let is_allowed = |name: &str| LAYERS[row + 1..].concat().contains(&name) || name == folder;
        let row_of = |mode: &str| MODES.iter().position(|row| row.contains(&mode)).unwrap();
        for mode in names_after(&text, "crate::modes::") {
            let own = path
                .parent()
                .unwrap()
                .file_name()
                .unwrap()
                .to_str()
                .unwrap();
            assert!(row_of(mode) > row_of(own), "{own} imports `{mode}`");
        }
        for name in names_after(&text, "crate::") {
            assert!(is_allowed(name), "{} imports `{name}`", path.display());
        }
        // The same could be reached through `super`.
        let depth = path.strip_prefix(root()).unwrap().components().count();
        let is_root_of_folder = path.ends_with("mod.rs") && (depth == 3 || folder == "modes");
        let climbs_out =
            text.contains("super::super") || (is_root_of_folder && text.contains("use super::"));
        assert!(!climbs_out, "{} climbs out of its folder", path.display());
    }
}

#[test]
fn every_message_that_the_code_names_exists_and_every_message_is_used() {
    let file = fs::read_to_string(root().join("assets/text/en.ftl")).unwrap();
    fn ids(file: &str) -> BTreeSet<&str> {
        let is_definition =
            |line: &&str| line.starts_with(|first: char| first.is_ascii_lowercase());
        let definitions = file.lines().filter(is_definition);
        BTreeSet::from_iter(definitions.map(|line| line.split(' ').next().unwrap()))
    }
    let (defined, shared) = (ids(&file), ids(inarow_online::say::messages("en")));
    let code: String = layer_sources().map(|source| source.3).collect();
    let named = BTreeSet::from_iter(names_after(&code, "phrase!(").filter(|name| !name.is_empty()));
    assert_eq!(
        Vec::from_iter(named.difference(&(&defined | &shared))),
        [&""; 0],
        "missing"
    );

    let families =
        Vec::from_iter(names_after(&code, "Phrase::of(").map(|family| format!("{family}-")));
    let is_used = |id: &&&str| {
        families.iter().any(|family| id.starts_with(family))
            || file.contains(&format!("{{ {id} }}"))
    };
    assert_eq!(
        Vec::from_iter(defined.difference(&named).filter(|id| !is_used(id))),
        [&""; 0],
        "unused"
    );
}
