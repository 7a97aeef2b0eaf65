//! Writes the game's sounds, music and icon: `cargo run -p inarow-art --example art -- assets`.

mod icon;
mod music;
mod sounds;

use std::error::Error;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name the assets folder")?);
    std::fs::create_dir_all(folder.join("sounds"))?;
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
    icon(256)?.save_png(folder.join("icon.png"))?;
    let pixels = icon::rgba(&icon(128)?);
    Ok(std::fs::write(folder.join("icon.rgba"), pixels)?)
}
