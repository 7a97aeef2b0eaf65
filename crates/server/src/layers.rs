//! The test that imports point one way.

use std::fs;
use std::path::{Path, PathBuf};

/// A module may use only those before it.
const LAYERS: &[&str] = &[
    "address",
    "code",
    "limits",
    "list",
    "contest",
    "model",
    "coaching",
    "fair_play",
    "store",
    "export",
    "context",
    "games",
    "competitions",
    "reviews",
    "friendly",
    "feeds",
    "hub",
    "web",
];

fn files(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries
            .flat_map(|entry| files(entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path],
    }
}

#[test]
fn imports_point_one_way() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in files(source.clone()) {
        let top = file.strip_prefix(&source).unwrap().iter().next().unwrap();
        let module = top.to_str().unwrap().trim_end_matches(".rs");
        if ["lib", "layers"].contains(&module) || file.extension().unwrap() != "rs" {
            continue;
        }
        let layer = LAYERS.iter().position(|&name| name == module);
        let above = &LAYERS[layer.expect("every module has a layer") + 1..];
        for path in fs::read_to_string(&file).unwrap().split("crate::").skip(1) {
            let end = if path.starts_with('{') { ";" } else { ":;" };
            let head = path.split(|c| end.contains(c)).next().unwrap();
            let mut names = head.split(|c: char| !c.is_alphanumeric() && c != '_');
            assert_eq!(
                names.find(|name| above.contains(name)),
                None,
                "{}",
                file.display()
            );
        }
    }
}
