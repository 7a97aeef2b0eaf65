//! One setting, whatever its type: what the file and the screens work with.

use toml_edit::Value;

use super::Settings;
use super::kinds::Kind;
use crate::core::Phrase;

/// Defines [`Settings`] with its defaults, and a [`Setting`] constant for each field.
macro_rules! settings {
    ($($constant:ident $field:ident: $type:ty = $default:expr, $kind:expr $(, on $tab:ident)?;)*) => {
        #[derive(Resource, Clone, Debug, PartialEq)]
        pub struct Settings {
            $(pub $field: $type,)*
            pub bindings: Bindings,
        }

        impl Default for Settings {
            fn default() -> Settings {
                Settings { $($field: $default,)* bindings: Bindings::default() }
            }
        }

        impl Setting {
            $(pub const $constant: Setting = Setting {
                key: stringify!($field),
                tabs: &[$(Tab::$tab)?],
                value: &Field {
                    kind: $kind,
                    get: |settings| &settings.$field,
                    get_mut: |settings| &mut settings.$field,
                },
            };)*
            pub const ALL: &[Setting] = &[$(Setting::$constant),*];
        }
    };
}
pub(super) use settings;

/// A tab of the settings screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    Picture,
    Sound,
}

#[derive(Clone, Copy)]
pub struct Setting {
    /// In the file. Its label is the message `setting-KEY`.
    pub key: &'static str,
    pub tabs: &'static [Tab],
    pub value: &'static dyn AnyField,
}

impl Setting {
    pub fn label(self) -> Phrase {
        Phrase::of("setting", self.key)
    }
}

/// A field of [`Settings`], with its type hidden.
pub trait AnyField: Send + Sync {
    /// The error says what to write instead.
    fn read(&self, settings: &mut Settings, text: &str) -> Result<(), Phrase>;
    fn stored(&self, settings: &Settings) -> Value;
    fn shown(&self, settings: &Settings) -> Phrase;
    /// Goes to the next or the previous value. A scale stops at its ends, unless `wraps`.
    fn step(&self, settings: &mut Settings, by: isize, wraps: bool);
    fn differs(&self, a: &Settings, b: &Settings) -> bool;
}

pub(super) struct Field<K: Kind> {
    pub kind: K,
    pub get: fn(&Settings) -> &K::Value,
    pub get_mut: fn(&mut Settings) -> &mut K::Value,
}

impl<K: Kind> AnyField for Field<K> {
    fn read(&self, settings: &mut Settings, text: &str) -> Result<(), Phrase> {
        *(self.get_mut)(settings) = self.kind.parse(text.trim())?;
        Ok(())
    }

    fn stored(&self, settings: &Settings) -> Value {
        self.kind.stored((self.get)(settings))
    }

    fn shown(&self, settings: &Settings) -> Phrase {
        self.kind.shown((self.get)(settings), settings)
    }

    fn step(&self, settings: &mut Settings, by: isize, wraps: bool) {
        let (value, steps) = ((self.get_mut)(settings), self.kind.steps());
        let Some(last) = steps.len().checked_sub(1) else {
            return;
        };
        let next = self.kind.nearest_step(value) as isize + by;
        let next = if wraps || !K::IS_SCALE {
            next.rem_euclid(steps.len() as isize)
        } else {
            next.clamp(0, last as isize)
        };
        *value = steps[next as usize].clone();
    }

    fn differs(&self, a: &Settings, b: &Settings) -> bool {
        (self.get)(a) != (self.get)(b)
    }
}
