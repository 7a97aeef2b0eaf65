//! A network's file.
//!
//! Its first line names the format and its version, and its second is the design's code, without
//! its name and look. Then come the positions learnt from in eight bytes, the weights in two bytes
//! each, in the order that [`Layout`] gives, and a CRC-32 of all before it. Numbers are little-endian.

use std::sync::Arc;

use bytemuck::{cast_slice, pod_collect_to_vec};
use inarow_engine::{Design, Variant};

use super::layout::Layout;
use super::network::Network;
use crate::training::{dequantise, quantise};
use crate::vector::WIDTH;

const FORMAT: &str = "inarow learnt ";
const VERSION: &str = "1";
/// The stored number that stands for a weight of 1.
const ONE: f32 = 2048.0;

/// Why a file holds no network for a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetworkError {
    #[error("a newer inarow wrote it")]
    NewerVersion,
    #[error("it was learnt for another game")]
    OtherGame,
    #[error("it is damaged")]
    Damaged,
}

/// The same for all designs that differ only in name and look.
pub(super) fn rules_code(variant: Variant) -> String {
    let mut design = variant.design();
    let unnamed = Design::new(design.rows, design.columns, design.mechanic);
    (design.name, design.look) = (unnamed.name, None);
    design.code().expect("a variant's design is valid")
}

impl Network {
    /// No design's file is larger.
    pub const MAX_BYTES: usize = 4 << 20;

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = format!("{FORMAT}{VERSION}\n{}\n", rules_code(self.variant)).into_bytes();
        bytes.extend(self.positions.to_le_bytes());
        bytes.extend(quantise(cast_slice(&self.rows), ONE));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    pub fn from_bytes(variant: Variant, bytes: &[u8]) -> Result<Self, NetworkError> {
        let rest = bytes.strip_prefix(FORMAT.as_bytes());
        let mut lines = (rest.ok_or(NetworkError::Damaged)?).splitn(3, |&byte| byte == b'\n');
        let [version, code, rest] = [(); 3].map(|()| lines.next().unwrap_or_default());
        if version != VERSION.as_bytes() {
            let is_number = !version.is_empty() && version.iter().all(u8::is_ascii_digit);
            return Err(match is_number {
                true => NetworkError::NewerVersion,
                false => NetworkError::Damaged,
            });
        }
        let (rest, &checksum) = rest.split_last_chunk().ok_or(NetworkError::Damaged)?;
        if crc32fast::hash(&bytes[..bytes.len() - 4]) != u32::from_le_bytes(checksum) {
            return Err(NetworkError::Damaged);
        } else if code != rules_code(variant).as_bytes() {
            return Err(NetworkError::OtherGame);
        }
        let (&positions, weights) = rest.split_first_chunk().ok_or(NetworkError::Damaged)?;
        let layout = Layout::new(variant);
        if weights.len() != 2 * WIDTH * layout.rows() {
            return Err(NetworkError::Damaged);
        }
        Ok(Self {
            variant,
            layout: Arc::new(layout),
            rows: pod_collect_to_vec(&dequantise(weights, ONE)),
            positions: u64::from_le_bytes(positions),
        })
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use inarow_engine::Start;

    use super::*;
    use crate::general::Board;
    use crate::learning::guide::{Guide, State};

    /// A change to the layout or to the network that moves these needs a new version.
    #[test]
    fn files_of_the_first_version_mean_what_they_meant() {
        let samples = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/samples");
        let found = [
            ("four-9x6", "5 5 4 6 4 4 3 2"),
            ("elude", "b2/ne+ a1/sw- c2/ne+ b1/ne+"),
            ("connect-six", "j10 k11 k9 j11"),
        ]
        .map(|(game, start)| {
            let variant = game.parse().unwrap();
            let file = std::fs::read(format!("{samples}/{game}-1.learnt")).unwrap();
            let network = Arc::new(Network::from_bytes(variant, &file).unwrap());
            let board = Board::of(&Start::parse(variant, start).unwrap().position());
            let (mut guide, mut moves) = (Guide::<7>::new(network.clone(), Rng::new()), Vec::new());
            guide.prepare(State::Whole(board), &mut moves).unwrap();
            let value = network.judge(&mut guide.pass, &mut moves);
            let best = moves.iter().max_by_key(|mv| mv.weight.to_bits()).unwrap();
            ((1000.0 * value) as i32, best.action)
        });
        assert_eq!(found, [(-572, 31), (33, 41), (46, 181)]);
    }
}
