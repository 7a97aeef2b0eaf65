//! Writes the game's sounds, music, patterns, props and icon: `cargo run -p inarow-art --example art -- assets`.

mod icon;
mod lamp;
mod music;
mod noise;
mod patterns;
mod picture;
mod props;
mod sounds;

use std::error::Error;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name the assets folder")?);
    for part in ["sounds", "patterns", "props"] {
        std::fs::create_dir_all(folder.join(part))?;
    }
    for (name, pattern) in patterns::ALL {
        let pixels =
            Vec::from_iter((0..patterns::SIZE.pow(2)).map(|index| patterns::pixel(pattern, index)));
        let path = folder.join(format!("patterns/{name}.png"));
        picture::write(&path, patterns::SIZE, png::ColorType::Grayscale, &pixels)?;
    }
    for (name, shape) in props::ALL {
        let path = folder.join(format!("props/{name}.png"));
        picture::write(
            &path,
            lamp::SIZE,
            png::ColorType::Rgba,
            &lamp::render(shape),
        )?;
    }
    for (name, samples) in sounds::all() {
        sounds::write(
            &samples,
            sounds::RATE,
            &folder.join(format!("sounds/{name}.wav")),
        )?;
    }
    sounds::write(
        &music::compose(),
        music::RATE,
        &folder.join("sounds/music.wav"),
    )?;
    let icon = |size| icon::draw(size).ok_or("the icon's geometry is not valid");
    let pixels = icon::rgba(&icon(256)?);
    picture::write(&folder.join("icon.png"), 256, png::ColorType::Rgba, &pixels)?;
    let pixels = icon::rgba(&icon(128)?);
    Ok(std::fs::write(folder.join("icon.rgba"), pixels)?)
}
