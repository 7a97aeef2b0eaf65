//! The online messages in every language, as Fluent.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::{LazyLock, Mutex};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use inarow_engine::Variant;
use inarow_support::lock;

use crate::Name;

macro_rules! languages {
    ($($code:literal),*) => {
        &[$(($code, include_str!(concat!("../../../../assets/text/online/", $code, ".ftl")))),*]
    };
}

/// Each language's code and messages. English comes first.
pub const CATALOGUE: &[(&str, &str)] = languages!("en", "es", "de", "fr", "ru", "zh", "fa");

/// Empty for a language that the catalogue lacks.
pub fn messages(language: &str) -> &'static str {
    let found = CATALOGUE.iter().find(|known| known.0 == language);
    found.map_or("", |known| known.1)
}

fn bundle(language: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![language.parse().expect("a language")]);
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(messages(language).to_owned());
    let resource = resource.expect("the embedded files are valid Fluent");
    bundle
        .add_resource(resource)
        .expect("no message is there twice");
    bundle
}

fn message(
    bundle: &FluentBundle<FluentResource>,
    id: &str,
    args: &BTreeMap<String, String>,
) -> Option<String> {
    let pattern = bundle.get_message(id)?.value()?;
    let args = FluentArgs::from_iter(args.iter().map(|(name, text)| (name, text.as_str())));
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&args), &mut errors);
    errors.is_empty().then(|| text.into_owned())
}

fn format(
    bundle: &FluentBundle<FluentResource>,
    code: &str,
    args: &BTreeMap<String, String>,
) -> Option<String> {
    message(bundle, &format!("server-{code}"), args)
}

/// A stored code that has no message any more is shown as it is.
pub(super) fn english(code: &str, args: &BTreeMap<String, String>) -> String {
    static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| bundle("en"));
    format(&ENGLISH, code, args).unwrap_or_else(|| format!("{code} {args:?}"))
}

/// Whether `name` looks like what stands in for a removed player's, in any language.
pub fn is_stand_in(name: &Name) -> bool {
    fn keys(text: &str) -> impl Iterator<Item = String> + use<> {
        let words = text.replace(char::is_numeric, "").parse::<Name>();
        words.into_iter().flat_map(|it| it.look_alike_keys())
    }
    static KEYS: LazyLock<HashSet<String>> = LazyLock::new(|| {
        let args = BTreeMap::from([("number".to_owned(), "1".to_owned())]);
        let texts = CATALOGUE.iter().flat_map(|(language, _)| {
            let bundle = bundle(language);
            ["removed_player", "removed_entrant"].map(|code| format(&bundle, code, &args))
        });
        texts.flatten().flat_map(|text| keys(&text)).collect()
    });
    keys(name.as_str()).any(|key| KEYS.contains(&key))
}

/// Whether a design is named like a game that has other rules, in any language.
pub(super) fn has_misleading_name(variant: Variant) -> bool {
    static NAMES: LazyLock<Vec<(Variant, String)>> = LazyLock::new(|| {
        let bundles = Vec::from_iter(CATALOGUE.iter().map(|(language, _)| bundle(language)));
        let names = Variant::all().chain(Variant::presets()).flat_map(|game| {
            let id = format!("game-{}", game.id());
            let name = move |bundle| Some((game, message(bundle, &id, &BTreeMap::new())?));
            (bundles.iter().filter_map(name)).chain([(game, game.id().to_owned())])
        });
        names.collect()
    });
    /// A design lasts as long as the process, and is asked about with each of its moves.
    static KNOWN: LazyLock<Mutex<HashMap<Variant, bool>>> = LazyLock::new(Mutex::default);
    let misleads = || (NAMES.iter()).any(|(game, name)| variant.passes_for(*game, name));
    *lock(&KNOWN).entry(variant).or_insert_with(misleads)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::say::ALL;

    fn ids(source: &str) -> BTreeSet<&str> {
        let is_message = |line: &&str| line.starts_with(char::is_lowercase);
        let messages = source.lines().filter(is_message);
        messages.filter_map(|line| line.split(' ').next()).collect()
    }

    #[test]
    fn every_language_has_every_sentence_and_game_and_nothing_else() {
        let games = Vec::from_iter(Variant::all().chain(Variant::presets()));
        for (language, source) in CATALOGUE {
            let bundle = bundle(language);
            for (code, names) in ALL {
                let args = (names.iter()).map(|name| (name.to_string(), format!("<{name}>")));
                let args = BTreeMap::from_iter(args);
                let text = format(&bundle, code, &args).unwrap_or_default();
                assert!(
                    !text.is_empty() && args.values().all(|arg| text.contains(arg)),
                    "{language}: {code}"
                );
            }
            for game in &games {
                let id = format!("game-{}", game.id());
                assert!(bundle.has_message(&id), "{language}: {id}");
            }
            let (own, english) = (ids(source), ids(messages("en")));
            assert_eq!(own, english, "{language}");
            let is_declared = |id: &&&str| id.starts_with("server-") || id.starts_with("game-");
            let count = own.iter().filter(is_declared).count();
            assert_eq!(count, ALL.len() + games.len(), "{language}");
        }
    }
}
