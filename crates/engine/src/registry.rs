//! The rules behind each [`Variant`].
//!
//! A variant is `Copy` and hands out `'static` references, so an entry is never freed. Equal
//! designs share one, and their number is bounded.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use crate::rules::Rules;
use crate::{Design, DesignError, ShapeKind, Variant};

pub(crate) struct BuiltIn {
    pub variant: Variant,
    pub id: &'static str,
    pub name: &'static str,
    pub shape_kind: ShapeKind,
}

/// Add new ones at the end, since [`Variant`]'s constants hold indices.
pub(crate) const BUILT_IN: &[BuiltIn] = &[
    BuiltIn {
        variant: Variant::TIC_TAC_TOE,
        id: "tic-tac-toe",
        name: "Tic-tac-toe",
        shape_kind: ShapeKind::Line(3),
    },
    BuiltIn {
        variant: Variant::THREE_IN_A_ROW,
        id: "three-in-a-row",
        name: "Three in a Row",
        shape_kind: ShapeKind::Line(3),
    },
    BuiltIn {
        variant: Variant::CONNECT_FOUR,
        id: "connect-four",
        name: "Connect Four",
        shape_kind: ShapeKind::Line(4),
    },
    BuiltIn {
        variant: Variant::PENTAGO,
        id: "pentago",
        name: "Pentago",
        shape_kind: ShapeKind::Line(5),
    },
    BuiltIn {
        variant: Variant::PENTAGOLE,
        id: "pentagole",
        name: "Pentagole",
        shape_kind: ShapeKind::Ell(4),
    },
    BuiltIn {
        variant: Variant::GOMOKU,
        id: "gomoku",
        name: "Gomoku",
        shape_kind: ShapeKind::Line(5),
    },
];

macro_rules! preset_files {
    ($($id:literal),* $(,)?) => {
        &[$(($id, include_str!(concat!("../presets/", $id, ".toml")))),*]
    };
}

/// Records name a preset by its id alone, so its rules must never change.
const PRESET_FILES: &[(&str, &str)] = preset_files![
    "heptagole",
    "octagole",
    "elude",
    "falling-ell",
    "four-8x7",
    "four-9x6",
    "avoid-four",
    "avoid-three",
    "gomoku-exact",
    "connect-six",
    "double-dodge"
];

/// Strong play draws these, or one side wins them.
pub(crate) const RETIRED: [&str; 5] = [
    "heptagole",
    "elude",
    "falling-ell",
    "avoid-four",
    "avoid-three",
];

const FIRST_DESIGN: usize = BUILT_IN.len() + PRESET_FILES.len();
const PAGE: usize = 250;

static BUILT_IN_RULES: LazyLock<Vec<Rules>> =
    LazyLock::new(|| BUILT_IN.iter().map(Rules::built_in).collect());

static PRESET_RULES: LazyLock<Vec<Rules>> = LazyLock::new(|| {
    let rules = |(index, &(id, file)): (usize, &(&str, &str))| {
        let design = Design::from_toml(file).expect("the presets are valid");
        Rules::designed(BUILT_IN.len() + index, id.to_owned(), id.to_owned(), design)
    };
    PRESET_FILES.iter().enumerate().map(rules).collect()
});

/// In pages that never move, so that reading takes no lock.
static DESIGNS: [OnceLock<Vec<OnceLock<Rules>>>; Design::MAX_REGISTERED / PAGE] =
    [const { OnceLock::new() }; _];

static BY_CODE: Mutex<BTreeMap<&str, Variant>> = Mutex::new(BTreeMap::new());

pub(crate) fn presets() -> &'static [Rules] {
    &PRESET_RULES
}

#[inline]
pub(crate) fn rules(index: u16) -> &'static Rules {
    let index = usize::from(index);
    match index.checked_sub(FIRST_DESIGN) {
        None if index < BUILT_IN.len() => &BUILT_IN_RULES[index],
        None => &PRESET_RULES[index - BUILT_IN.len()],
        Some(number) => slot(number).get().expect("a variant is registered"),
    }
}

fn slot(number: usize) -> &'static OnceLock<Rules> {
    let new_page = || (0..PAGE).map(|_| OnceLock::new()).collect();
    &DESIGNS[number / PAGE].get_or_init(new_page)[number % PAGE]
}

/// The variant of a valid, tidy design, if it has one already.
pub(crate) fn find(design: &Design, code: &str) -> Option<Variant> {
    // No design numbers its cells.
    let built_in = (BUILT_IN_RULES.iter()).filter(|rules| !rules.variant.numbers_cells());
    let mut shipped = built_in.chain(presets());
    match shipped.find(|rules| rules.design == *design) {
        Some(rules) => Some(rules.variant),
        None => {
            let by_code = BY_CODE.lock().unwrap_or_else(PoisonError::into_inner);
            by_code.get(code).copied()
        }
    }
}

pub(crate) fn design_count() -> usize {
    BY_CODE.lock().unwrap_or_else(PoisonError::into_inner).len()
}

/// The variant of a valid, tidy design.
pub(crate) fn register(design: Design, code: String) -> Result<Variant, DesignError> {
    if let Some(variant) = find(&design, &code) {
        return Ok(variant);
    }
    let mut by_code = BY_CODE.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&variant) = by_code.get(&*code) {
        return Ok(variant);
    }
    let number = by_code.len();
    if number == Design::MAX_REGISTERED {
        return Err(DesignError::TooManyDesigns);
    }
    let file_stem = file_stem(&design.name, &code);
    let new_rules = || {
        let rules = Rules::designed(FIRST_DESIGN + number, code, file_stem, design);
        rules.told_from(BUILT_IN_RULES.iter().chain(presets()))
    };
    let rules = slot(number).get_or_init(new_rules);
    by_code.insert(&rules.id, rules.variant);
    Ok(rules.variant)
}

fn file_stem(name: &str, code: &str) -> String {
    const MAX_NAME: usize = 24;
    let words = name.split(|c: char| !c.is_ascii_alphanumeric());
    let mut stem = String::new();
    for word in words.filter(|word| !word.is_empty()) {
        if stem.len() + word.len() <= MAX_NAME {
            stem += &format!("{}-", word.to_ascii_lowercase());
        }
    }
    format!("{stem}{:08x}", crc32fast::hash(code.as_bytes()))
}
