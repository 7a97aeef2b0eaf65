//! Square PNG files.

use std::fs::File;
use std::path::Path;

pub fn write(
    path: &Path,
    size: u32,
    colours: png::ColorType,
    pixels: &[u8],
) -> Result<(), png::EncodingError> {
    let mut encoder = png::Encoder::new(File::create(path)?, size, size);
    encoder.set_color(colours);
    encoder.set_compression(png::Compression::High);
    encoder.write_header()?.write_image_data(pixels)
}

/// The pixels of a file in the assets.
#[cfg(test)]
pub fn shipped(name: &str) -> Vec<u8> {
    let path = format!("{}/../../assets/{name}.png", env!("CARGO_MANIFEST_DIR"));
    let file = std::io::BufReader::new(File::open(path).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}
