//! What a game is called, so that no design passes for one of the program's own.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use inarow_engine::Variant;
use inarow_support::lock;

use super::{LANGUAGES, Phrase, phrase};

/// Each built-in game and preset, with its name in each language.
static OWN_NAMES: LazyLock<Vec<(Variant, &str)>> = LazyLock::new(|| {
    let name = |line: &'static str| {
        let (id, name) = line.strip_prefix("game-")?.split_once(" = ")?;
        let mut games = Variant::all().chain(Variant::presets());
        Some((games.find(|game| game.id() == id)?, name))
    };
    let files = LANGUAGES
        .iter()
        .map(|language| inarow_online::say::messages(language.code));
    files.flat_map(str::lines).filter_map(name).collect()
});

/// The answer is kept, since a list asks on every frame.
fn borrows_a_name(design: Variant) -> bool {
    static KNOWN: LazyLock<Mutex<HashMap<Variant, bool>>> = LazyLock::new(Mutex::default);
    let compare = || (OWN_NAMES.iter()).any(|&(game, name)| design.passes_for(game, name));
    *lock(&KNOWN).entry(design).or_insert_with(compare)
}

impl Phrase {
    /// A game's name. A design has the one that its maker gave it, with a warning if that is another game's.
    pub fn game(variant: Variant) -> Phrase {
        if variant.is_built_in() || variant.is_preset() {
            Phrase::of("game", variant.id())
        } else if let Some(twist) = inarow_ai::twist_id(variant) {
            Phrase::of("twist", twist)
        } else if borrows_a_name(variant) {
            phrase!("with-other-rules", name = variant.design().name)
        } else {
            Phrase::verbatim(variant.name())
        }
    }
}
