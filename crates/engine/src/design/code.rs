//! A design as one word to paste: `game1-` or `game2-`, then base 32 of these bytes.
//!
//! A *pair* is one byte of four bits each in version 1, and two bytes in version 2.
//!
//! | bytes | hold |
//! |---|---|
//! | a pair | rows - 1 and columns - 1 |
//! | 1 | the mechanic times 64, plus 32 for avoid, plus the number of shapes |
//! | each shape | 32 for exact plus 16 for diagonal plus its number of stones; then each stone's row and column as a pair |
//! | in version 2 | tiles and stones as a pair; then the length of the neutral cells' bits, and those, from the low bit up |
//! | 1 and more | the length of the look, and the look |
//! | the rest | the name in UTF-8 |
//! | 2 | the low half of the CRC-32 of all before, little-endian |

use data_encoding::BASE32_NOPAD;

use super::{Design, DesignError, Shape};
use crate::{Goal, Mechanic};

const PREFIX: &str = "game";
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

fn split_version(text: &str) -> Option<(usize, &str)> {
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
        let version = design.version();
        let pair = |first: u8, second: u8| match version {
            1 => vec![first << 4 | second],
            _ => vec![first, second],
        };
        let mut bytes = pair(design.rows as u8 - 1, design.columns as u8 - 1);
        bytes.push((mechanic.count() << 6 | avoids << 5 | design.shapes.len()) as u8);
        for shape in &design.shapes {
            let switches = u8::from(shape.exact) << 5 | u8::from(shape.diagonal) << 4;
            bytes.push(switches | shape.stones.len() as u8);
            bytes.extend(shape.stones.iter().flat_map(|at| pair(at.0, at.1)));
        }
        if version > 1 {
            bytes.extend(pair(design.tiles as u8, design.stones as u8));
            let mut bits = Vec::new();
            for &(row, column) in &design.neutral {
                let cell = usize::from(row) * design.columns + usize::from(column);
                bits.resize(cell / 8 + 1, 0);
                bits[cell / 8] |= 1 << (cell % 8);
            }
            bytes.push(bits.len() as u8);
            bytes.extend(bits);
        }
        let look = design.look.unwrap_or_default();
        bytes.push(look.len() as u8);
        bytes.extend(look.bytes().chain(design.name.bytes()));
        bytes.extend(checksum(&bytes));
        let payload = BASE32_NOPAD.encode(&bytes).to_lowercase();
        Ok(format!("{PREFIX}{version}-{payload}"))
    }

    /// Reads a [`code`](Self::code), in either letter case, whatever spaces and lines break it.
    pub fn from_code(text: &str) -> Result<Design, DesignError> {
        if text.len() > Design::SIZE_LIMIT {
            return Err(DesignError::NotACode);
        }
        let text = without_wrapping(text);
        let (version, payload) = match split_version(&text) {
            Some(known @ (1 | 2, _)) => known,
            Some((0, _)) | None => return Err(DesignError::NotACode),
            Some(_) => return Err(DesignError::NewerVersion),
        };
        let bytes = BASE32_NOPAD.decode(payload.as_bytes()).ok();
        let design = bytes.and_then(|bytes| decode(&bytes, version));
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

fn decode(bytes: &[u8], version: usize) -> Option<Design> {
    let (mut bytes, sum) = bytes.split_last_chunk()?;
    if *sum != checksum(bytes) {
        return None;
    }
    let pair = |bytes: &mut &[u8]| {
        let first = *bytes.split_off_first()?;
        match version {
            1 => Some((first >> 4, first & 15)),
            _ => Some((first, *bytes.split_off_first()?)),
        }
    };
    let (size, &kind) = (pair(&mut bytes)?, bytes.split_off_first()?);
    let mechanic = *MECHANICS.get(usize::from(kind >> 6))?;
    let mut design = Design::new(usize::from(size.0) + 1, usize::from(size.1) + 1, mechanic);
    design.goal = [Goal::Make, Goal::Avoid][usize::from(kind >> 5 & 1)];
    for _ in 0..kind & 31 {
        let head = *bytes.split_off_first()?;
        let stones: Option<Vec<_>> = (0..head & 15).map(|_| pair(&mut bytes)).collect();
        design.shapes.push(Shape {
            exact: version > 1 && head & 32 != 0,
            ..Shape::new(stones?, head & 16 != 0)
        });
    }
    if version > 1 {
        let (tiles, stones) = pair(&mut bytes)?;
        (design.tiles, design.stones) = (tiles.into(), stones.into());
        let bits = counted(&mut bytes)?;
        for cell in (0..8 * bits.len()).filter(|cell| bits[cell / 8] >> (cell % 8) & 1 == 1) {
            let row = u8::try_from(cell / design.columns).ok()?;
            design.neutral.insert((row, (cell % design.columns) as u8));
        }
    }
    let look = str::from_utf8(counted(&mut bytes)?).ok()?;
    design.look = (!look.is_empty()).then(|| look.to_owned());
    design.name = str::from_utf8(bytes).ok()?.to_owned();
    Some(design)
}

/// Takes a length, and so many bytes.
fn counted<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = usize::from(*bytes.split_off_first()?);
    bytes.split_off(..length)
}
