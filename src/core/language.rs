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
        let code = locale.split(['-', '_', '.']).next()?;
        LANGUAGES
            .iter()
            .find(|language| language.code.eq_ignore_ascii_case(code))
    }

    /// The first of the system's languages that is here. Tests are in English on any system.
    pub fn of_system() -> &'static Language {
        static FOUND: LazyLock<Option<&Language>> =
            LazyLock::new(|| sys_locale::get_locales().find_map(|locale| Language::of(&locale)));
        FOUND.filter(|_| !cfg!(test)).unwrap_or(&LANGUAGES[0])
    }
}
