//! How free text, times and results are spelt in a record.

use std::time::Duration;

use super::RecordError;
use crate::{Side, Status};

/// The most characters in a value or a comment. Even if all are escaped, it fits in a line.
const TEXT_LIMIT: usize = 8_000;

pub(super) fn check_length(what: &str, text: &str) -> Result<(), RecordError> {
    if text.len() > TEXT_LIMIT && text.chars().nth(TEXT_LIMIT).is_some() {
        let message = format!("{what} is longer than the limit of {TEXT_LIMIT} characters");
        return Err(RecordError::new(message));
    }
    Ok(())
}

/// Joins the comments that follow one move.
pub(super) fn append_comment(comment: &mut String, text: &str) -> Result<(), RecordError> {
    let text = text.trim();
    if !comment.is_empty() && !text.is_empty() {
        comment.push(' ');
    }
    comment.push_str(text);
    check_length("a comment", comment)
}

/// `text` on one line, with no bare `closer` and no control character.
pub(super) fn escape(text: &str, closer: char) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        let is_control = character.is_control()
            || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
        match character {
            '\\' => escaped.push_str("\\\\"),
            '"' if closer == '"' => escaped.push_str("\\\""),
            _ if is_control || character == closer => {
                escaped += &format!("\\u{:04x}", u32::from(character));
            }
            _ => escaped.push(character),
        }
    }
    escaped
}

/// Undoes [`escape`]. A backslash that begins no escape stands for itself.
pub(super) fn unescape(mut text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    while let Some((before, after)) = text.split_once('\\') {
        plain.push_str(before);
        let (character, rest) = read_escape(after).unwrap_or(('\\', after));
        plain.push(character);
        text = rest;
    }
    plain + text
}

fn read_escape(text: &str) -> Option<(char, &str)> {
    if text.starts_with(['\\', '"']) {
        return Some((text.as_bytes()[0].into(), &text[1..]));
    }
    let (digits, rest) = text.strip_prefix('u')?.split_at_checked(4)?;
    let code = u32::from_str_radix(digits, 16).ok()?;
    Some((char::from_u32(code)?, rest))
}

pub(super) fn write_seconds(time: Duration) -> String {
    let text = format!("{}.{:09}", time.as_secs(), time.subsec_nanos());
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

pub(super) fn read_seconds(text: &str) -> Option<Duration> {
    let text = text.trim();
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    if fraction.len() > 9 || !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let nanoseconds = format!("{fraction:0<9}").parse().ok()?;
    Some(Duration::new(whole.parse().ok()?, nanoseconds))
}

/// As `0:01:02.5`.
pub(super) fn write_clock(time: Duration) -> String {
    let minutes = time.as_secs() / 60;
    let seconds = Duration::new(time.as_secs() % 60, time.subsec_nanos());
    let padding = if seconds.as_secs() < 10 { "0" } else { "" };
    format!(
        "{}:{:02}:{padding}{}",
        minutes / 60,
        minutes % 60,
        write_seconds(seconds)
    )
}

/// The hours, or the hours and the minutes, may be left out.
pub(super) fn read_clock(text: &str) -> Option<Duration> {
    let mut parts = text.rsplitn(3, ':');
    let mut time = read_seconds(parts.next()?)?;
    for (part, unit) in parts.zip([60, 3600]) {
        let seconds = u64::from(part.trim().parse::<u32>().ok()?) * unit;
        time = time.checked_add(Duration::from_secs(seconds))?;
    }
    Some(time)
}

pub(super) fn write_result(result: Status) -> &'static str {
    match result {
        Status::Ongoing => "*",
        Status::Won(Side::X) => "1-0",
        Status::Won(Side::O) => "0-1",
        Status::Drawn => "1/2-1/2",
    }
}

pub(super) fn read_result(text: &str) -> Option<Status> {
    match text.trim() {
        "*" => Some(Status::Ongoing),
        "1-0" | "1–0" => Some(Status::Won(Side::X)),
        "0-1" | "0–1" => Some(Status::Won(Side::O)),
        "1/2-1/2" | "1/2–1/2" | "½-½" | "½–½" => Some(Status::Drawn),
        _ => None,
    }
}
