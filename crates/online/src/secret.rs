//! Secrets, and the hashes that stand for them in storage.

use ring::digest::{SHA256, digest};
use ring::rand::{SecureRandom, SystemRandom};

/// Bytes from the system's secure source.
pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    let filled = SystemRandom::new().fill(&mut bytes);
    filled.expect("the system gives random numbers");
    bytes
}

/// A new secret of 128 bits.
pub fn generate() -> String {
    hex(&random_bytes::<16>())
}

/// SHA-256. Secrets are random and long, so they need no salt and no slow hash.
pub fn hash(secret: &str) -> String {
    hex(digest(&SHA256, secret.as_bytes()).as_ref())
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A secret for each `salt`, which tells nothing of `parent`.
pub fn derive(parent: &str, salt: &str) -> String {
    let key = ring::hmac::Key::new(ring::hmac::HMAC_SHA256, parent.as_bytes());
    hex(&ring::hmac::sign(&key, salt.as_bytes()).as_ref()[..16])
}
