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

/// A digit of any script, or a letter of full width, as ASCII.
fn as_ascii(typed: char) -> char {
    let plain = match typed {
        'Ａ'..='ｚ' => char::from_u32(typed as u32 - 'Ａ' as u32 + 'A' as u32),
        // Unicode has each script's digits in a row, from its zero.
        _ if typed.is_numeric() => {
            let before = ('\0'..typed).rev().take_while(|it| it.is_numeric());
            char::from_digit(before.count() as u32 % 10, 10)
        }
        _ => None,
    };
    plain.unwrap_or(typed)
}

/// In upper case, without the spaces and dashes that people type. It may be within a link.
pub(crate) fn normalised(typed: &str) -> String {
    let code = typed.split_once("#code=").map_or(typed, |link| link.1);
    let kept = code.chars().filter(|it| it.is_alphanumeric());
    kept.map(as_ascii).flat_map(char::to_uppercase).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_code_is_read_from_any_keyboard_or_from_its_link() {
        for typed in [
            "k7q-m2 9",
            "K۷QM۲۹",
            "K٧QM٢٩",
            "K७QM२९",
            "ｋ７ＱＭ２９",
            "http://10.0.0.2:7878/?language=fa#code=K7QM29",
        ] {
            assert_eq!(super::normalised(typed), "K7QM29", "{typed}");
        }
    }
}
