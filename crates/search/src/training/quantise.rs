//! Weights as files hold them: little-endian 16-bit numbers, in which `one` stands for 1.

/// Rounds each weight to the nearest number that can be stored.
pub fn quantise(weights: &[f32], one: f32) -> Vec<u8> {
    let rounded = |weight: &f32| ((weight * one).round() as i16).to_le_bytes();
    weights.iter().flat_map(rounded).collect()
}

pub fn dequantise(bytes: &[u8], one: f32) -> Vec<f32> {
    let weights = stored_weights(bytes).map(|weight| f32::from(weight) / one);
    weights.collect()
}

#[inline]
pub fn stored_weights(bytes: &[u8]) -> impl Iterator<Item = i16> {
    let pairs = bytes.as_chunks().0.iter();
    pairs.map(|&pair| i16::from_le_bytes(pair))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_are_rounded_and_kept_in_range() {
        let bytes = quantise(&[1.0, -0.3, 0.001, 500.0, -500.0], 256.0);
        assert_eq!(bytes[..2], [0, 1]);
        assert!(stored_weights(&bytes).eq([256, -77, 0, i16::MAX, i16::MIN]));
        assert_eq!(quantise(&dequantise(&bytes, 256.0), 256.0), bytes);
    }
}
