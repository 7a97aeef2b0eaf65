//! A design as one word to paste: `game1-`, then base 32 of these bytes.
//!
//! | bytes | hold |
//! |---|---|
//! | 1 | rows - 1 and columns - 1, four bits each |
//! | 1 | the mechanic times 64, plus 32 for avoid, plus the number of shapes |
//! | each shape | 16 for diagonal plus its number of stones; then each stone's row and column |
//! | 1 and more | the length of the look, and the look |
//! | the rest | the name in UTF-8 |
//! | 2 | the low half of the CRC-32 of all before, little-endian |

use data_encoding::BASE32_NOPAD;

use super::{Design, DesignError, Shape};
use crate::{Goal, Mechanic};

const PREFIX: &str = "game";
const VERSION: u32 = 1;
const MECHANICS: [Mechanic; 3] = [Mechanic::Place, Mechanic::Drop, Mechanic::PlaceAndTurn];

pub(crate) fn looks_like_code(text: &str) -> bool {
    split_version(&without_wrapping(text)).is_some()
}

/// What mail and chat put in and around a pasted word is dropped.
fn without_wrapping(text: &str) -> String {
    let text = text.trim_matches(|c: char| !c.is_ascii_alphanumeric());
    let kept = text.chars().filter(|c| !c.is_whitespace());
    kept.map(|c| c.to_ascii_uppercase()).collect()
}

fn split_version(text: &str) -> Option<(u32, &str)> {
    let (version, payload) = (text.strip_prefix(&PREFIX.to_uppercase())?).split_once('-')?;
    Some((version.parse().ok()?, payload))
}

fn checksum(bytes: &[u8]) -> [u8; 2] {
    (crc32fast::hash(bytes) as u16).to_le_bytes()
}

impl Design {
    /// The rules, name and look as one word of small letters, digits and `-`.
    pub fn code(&self) -> Result<String, DesignError> {
        self.check()?;
        let design = self.tidy();
        let mechanic = MECHANICS
            .iter()
            .take_while(|&&each| each != design.mechanic);
        let avoids = usize::from(design.goal == Goal::Avoid);
        let mut bytes = vec![
            ((design.rows - 1) << 4 | (design.columns - 1)) as u8,
            (mechanic.count() << 6 | avoids << 5 | design.shapes.len()) as u8,
        ];
        for shape in &design.shapes {
            bytes.push(u8::from(shape.diagonal) << 4 | shape.stones.len() as u8);
            bytes.extend(shape.stones.iter().map(|(row, column)| row << 4 | column));
        }
        let look = design.look.unwrap_or_default();
        bytes.push(look.len() as u8);
        bytes.extend(look.bytes().chain(design.name.bytes()));
        bytes.extend(checksum(&bytes));
        let payload = BASE32_NOPAD.encode(&bytes).to_lowercase();
        Ok(format!("{PREFIX}{VERSION}-{payload}"))
    }

    /// Reads a [`code`](Self::code), in either letter case, whatever spaces and lines break it.
    pub fn from_code(text: &str) -> Result<Design, DesignError> {
        if text.len() > Design::SIZE_LIMIT {
            return Err(DesignError::NotACode);
        }
        let text = without_wrapping(text);
        let payload = match split_version(&text) {
            Some((VERSION, payload)) => payload,
            Some((0, _)) | None => return Err(DesignError::NotACode),
            Some(_) => return Err(DesignError::NewerVersion),
        };
        let bytes = BASE32_NOPAD.decode(payload.as_bytes()).ok();
        let design = bytes.and_then(|bytes| decode(&bytes));
        let design = design.ok_or(DesignError::DamagedCode)?;
        design.check()?;
        Ok(design.tidy())
    }

    /// Reads the first code in a text, such as a sentence from a chat.
    ///
    /// # Errors
    /// As [`from_code`](Self::from_code).
    pub fn from_code_in(text: &str) -> Result<Design, DesignError> {
        /// A mail program may have broken the code into so many words.
        const MOST_WORDS: usize = 12;
        let lower = text[..text.floor_char_boundary(Design::SIZE_LIMIT)].to_ascii_lowercase();
        let begins_code = |start: &usize| {
            let version = &lower.as_bytes()[start + PREFIX.len()..];
            matches!(version, [b'1'..=b'9', b'-', ..])
        };
        let is_break = |letter: char| !letter.is_ascii_alphanumeric() && letter != '-';
        let mut error = DesignError::NotACode;
        let starts = lower.match_indices(PREFIX).map(|(start, _)| start);
        for start in starts.filter(begins_code).take(MOST_WORDS) {
            let mut code = String::new();
            for word in lower[start..]
                .split(is_break)
                .filter(|word| !word.is_empty())
                .take(MOST_WORDS)
            {
                code += word;
                match Design::from_code(&code) {
                    Ok(design) => return Ok(design),
                    Err(found) if error == DesignError::NotACode => error = found,
                    Err(_) => {}
                }
            }
        }
        Err(error)
    }
}

fn decode(bytes: &[u8]) -> Option<Design> {
    let (mut bytes, sum) = bytes.split_last_chunk()?;
    if *sum != checksum(bytes) {
        return None;
    }
    let (&size, &kind) = (bytes.split_off_first()?, bytes.split_off_first()?);
    let mut shapes = Vec::new();
    for _ in 0..kind & 31 {
        let head = *bytes.split_off_first()?;
        let stones = bytes.split_off(..usize::from(head & 15))?.iter();
        let stones = stones.map(|stone| (stone >> 4, stone & 15));
        shapes.push(Shape::new(stones, head & 16 != 0));
    }
    let look_length = usize::from(*bytes.split_off_first()?);
    let look = str::from_utf8(bytes.split_off(..look_length)?).ok()?;
    Some(Design {
        name: str::from_utf8(bytes).ok()?.to_owned(),
        look: (!look.is_empty()).then(|| look.to_owned()),
        rows: usize::from(size >> 4) + 1,
        columns: usize::from(size & 15) + 1,
        mechanic: *MECHANICS.get(usize::from(kind >> 6))?,
        goal: [Goal::Make, Goal::Avoid][usize::from(kind >> 5 & 1)],
        shapes,
    })
}
