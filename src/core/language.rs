//! The languages of the window. A line here and a file in `assets/text` add one.

use std::sync::LazyLock;

#[derive(Debug, PartialEq)]
pub struct Language {
    /// As in the settings, and in a system's locale.
    pub code: &'static str,
    pub own_name: &'static str,
    pub is_right_to_left: bool,
    pub(super) messages: &'static str,
}

macro_rules! language {
    ($code:literal, $own_name:literal, $is_right_to_left:literal) => {
        Language {
            code: $code,
            own_name: $own_name,
            is_right_to_left: $is_right_to_left,
            messages: include_str!(concat!("../../assets/text/", $code, ".ftl")),
        }
    };
}

/// English comes first, and stands in for any message that another lacks.
pub static LANGUAGES: &[Language] = &[
    language!("en", "English", false),
    language!("es", "Español", false),
    language!("de", "Deutsch", false),
    language!("fr", "Français", false),
    language!("ru", "Русский", false),
    language!("zh", "中文", false),
    language!("fa", "فارسی", true),
];

impl Language {
    /// From a code, or a locale such as `de-AT` or `de_AT.UTF-8`.
    pub fn of(locale: &str) -> Option<&'static Language> {
        let code = locale.split(['-', '_', '.', '@']).next()?;
        LANGUAGES
            .iter()
            .find(|language| language.code.eq_ignore_ascii_case(code))
    }

    /// The first of the system's languages that is here. Tests are in English on any system.
    pub fn of_system() -> &'static Language {
        static FOUND: LazyLock<Option<&Language>> = LazyLock::new(|| {
            system_locales()
                .iter()
                .find_map(|locale| Language::of(locale))
        });
        FOUND.filter(|_| !cfg!(test)).unwrap_or(&LANGUAGES[0])
    }
}

fn system_locales() -> Vec<String> {
    // `sys_locale` would list the variables that another overrides too.
    match cfg!(all(unix, not(target_os = "macos"))) {
        true => posix_locales(|name| std::env::var(name).ok()),
        false => sys_locale::get_locales().collect(),
    }
}

/// In gettext's order: the list in `LANGUAGE`, unless the locale is C, and then the locale.
fn posix_locales(variable: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let value = |name| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(value);
    if matches!(locale.as_deref(), Some("C" | "POSIX")) {
        return Vec::new();
    }
    let list = value("LANGUAGE").unwrap_or_default();
    Vec::from_iter(list.split(':').map(str::to_owned).chain(locale))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_variable_that_another_overrides_is_not_heard() {
        for (environment, code) in [
            ("LANG=de_DE.UTF-8", Some("de")),
            ("LC_ALL= LANG=de@euro", Some("de")),
            ("LC_MESSAGES=fr_FR LANG=de_DE", Some("fr")),
            ("LANGUAGE=it:es LANG=de_DE", Some("es")),
            ("LANGUAGE=it LANG=de_DE", Some("de")),
            ("LC_ALL=C LANGUAGE=es LANG=de_DE", None),
            ("LC_MESSAGES=POSIX LANG=de_DE", None),
            ("LC_ALL=C.UTF-8 LANG=de_DE", None),
            ("LC_ALL=it_IT LC_MESSAGES=fr_FR LANG=de_DE", None),
        ] {
            let locales = posix_locales(|name| {
                let mut pairs = environment.split(' ').filter_map(|it| it.split_once('='));
                Some(pairs.find(|pair| pair.0 == name)?.1.to_owned())
            });
            let found = locales.iter().find_map(|locale| Language::of(locale));
            assert_eq!(found.map(|it| it.code), code, "{environment}");
        }
    }
}
