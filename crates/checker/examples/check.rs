//! Checks a strategy that `inarow strategy` wrote.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use inarow_checker::{ProofSummary, Strategy};

const USAGE: &str = "Usage: cargo run --release -p inarow-checker --example check -- FILE";
const MOST_MEGABYTES: u64 = 1024;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let (message, code) = match arguments.as_slice() {
        [path] if !path.to_string_lossy().starts_with("--") => match check(path.as_ref()) {
            Ok(verdict) => {
                let _ = writeln!(io::stdout(), "{verdict}");
                return ExitCode::SUCCESS;
            }
            Err(cause) => (format!("error: {path:?}: {cause}"), 1),
        },
        _ => (USAGE.to_owned(), 2),
    };
    let _ = writeln!(io::stderr(), "{message}");
    ExitCode::from(code)
}

fn check(path: &Path) -> Result<String, Box<dyn Error>> {
    let most_bytes = MOST_MEGABYTES << 20;
    let mut bytes = Vec::new();
    File::open(path)?
        .take(most_bytes + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most_bytes {
        return Err(format!("it is over the limit of {MOST_MEGABYTES} MB").into());
    }
    let strategy: Strategy = decode(bytes)
        .ok_or("it is not UTF-8 or UTF-16 text")?
        .parse()?;
    let ProofSummary {
        longest,
        positions,
        replies,
    } = strategy.check()?;
    let start = strategy.start;
    Ok(format!(
        "proved: {} wins {} from {start} within {longest} moves ({positions} positions, {replies} replies)",
        start.to_move(),
        start.variant(),
    ))
}

/// Windows PowerShell's `>` writes UTF-16.
fn decode(bytes: Vec<u8>) -> Option<String> {
    let unit = match bytes.first_chunk() {
        Some([0xff, 0xfe]) => u16::from_le_bytes,
        Some([0xfe, 0xff]) => u16::from_be_bytes,
        _ => return String::from_utf8(bytes).ok(),
    };
    char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit))
        .collect::<Result<_, _>>()
        .ok()
}
