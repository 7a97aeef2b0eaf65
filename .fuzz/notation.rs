#![no_main]

use std::sync::LazyLock;

use inarow_engine::{Design, Position, Start, Variant};

static GAMES: LazyLock<Vec<Variant>> = LazyLock::new(|| {
    let files = [
        include_str!("../tests/samples/rules-2.toml"),
        "rows = 3\ncolumns = 3\nmechanic = 'place'\nstones = 2\nneutral = 'a3'\nshape.picture = 'xxx'",
        "rows = 3\ncolumns = 20\nmechanic = 'drop'\nneutral = 'b1'\nshape.picture = 'xxxx'",
    ];
    let designs = files.map(|file| Design::from_toml(file).unwrap().variant().unwrap());
    Variant::all()
        .chain(Variant::presets())
        .chain(designs)
        .collect()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    for &variant in GAMES.iter() {
        let _ = Position::parse(variant, text);
        let _ = Position::new(variant).parse_move(text);
        if let Ok(start) = Start::parse(variant, text) {
            inarow_fuzz::check_start(&start);
        }
    }
});
