//! The short codes by which people enter a game or a competition.

use inarow_online::secret::random_bytes;

/// No vowels, to spell no words, and nothing that is taken for a 0 or a 1.
const ALPHABET: &[u8] = b"BCDFGHJKMNPQRSTVWXZ23456789";

/// The lengths differ, so a game's code is never a competition's.
pub(crate) const GAME_LENGTH: usize = 5;
pub(crate) const COMPETITION_LENGTH: usize = 6;

pub(crate) fn generate(length: usize, is_taken: impl Fn(&str) -> bool) -> String {
    let letter = |byte: u8| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()]);
    loop {
        let code: String = random_bytes::<16>()
            .into_iter()
            .take(length)
            .map(letter)
            .collect();
        if !is_taken(&code) {
            return code;
        }
    }
}

/// In upper case, without the spaces and dashes that people type.
pub(crate) fn normalised(typed: &str) -> String {
    typed
        .replace(|c: char| !c.is_alphanumeric(), "")
        .to_uppercase()
}
