//! Checks for what Bevy would panic without, to say what to install instead.

const TERMINAL: &str = "Or play in the terminal: inarow term pentagole";

pub fn check() -> Result<(), String> {
    #[cfg(target_os = "linux")]
    display::check().map_err(|problem| format!("{problem}\n{TERMINAL}"))?;
    Ok(())
}

/// For when no graphics device is left to try.
pub fn no_driver() -> String {
    let advice = if cfg!(target_os = "linux") {
        "Install a Vulkan or OpenGL driver (on Debian: apt install libvulkan1 mesa-vulkan-drivers)."
    } else {
        "Install or update your graphics card's driver."
    };
    format!("no graphics driver that works was found.\n{advice}\n{TERMINAL}")
}

#[cfg(target_os = "linux")]
mod display {
    use std::env::var_os;
    use std::os::unix::net::UnixStream;
    use std::path::PathBuf;

    /// What winit loads once it runs, and the Debian package of each.
    const WAYLAND: [(&str, &str); 2] = [
        ("libwayland-client.so.0", "libwayland-client0"),
        ("libxkbcommon.so.0", "libxkbcommon0"),
    ];
    const X11: [(&str, &str); 5] = [
        ("libX11.so.6", "libx11-6"),
        ("libX11-xcb.so.1", "libx11-xcb1"),
        ("libXcursor.so.1", "libxcursor1"),
        ("libXi.so.6", "libxi6"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
    ];

    /// Chooses between Wayland and X11 as winit does.
    pub fn check() -> Result<(), String> {
        let set = |name: &str| var_os(name).filter(|value| !value.is_empty());
        let unreachable = |name: &str| {
            format!(
                "the display that {name} names cannot be reached.\nRun inarow inside your desktop."
            )
        };
        if set("WAYLAND_SOCKET").is_some() {
            libraries(&WAYLAND)
        } else if let Some(name) = set("WAYLAND_DISPLAY") {
            let socket = PathBuf::from(set("XDG_RUNTIME_DIR").unwrap_or_default()).join(name);
            UnixStream::connect(socket).map_err(|_| unreachable("WAYLAND_DISPLAY"))?;
            libraries(&WAYLAND)
        } else if set("DISPLAY").is_some() {
            // Kept open, since a server resets when its last client leaves.
            std::mem::forget(x11rb::connect(None).map_err(|_| unreachable("DISPLAY"))?);
            libraries(&X11)
        } else {
            Err("there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.\n\
                 Run inarow inside an X11 or Wayland desktop (on Debian: apt install task-xfce-desktop)."
                .to_owned())
        }
    }

    fn libraries(needed: &[(&str, &str)]) -> Result<(), String> {
        let is_missing = |file: &str| {
            // SAFETY: these are the system libraries that winit is about to load anyway.
            let library = unsafe { libloading::Library::new(file) };
            library.map(std::mem::forget).is_err()
        };
        let (files, packages): (Vec<&str>, Vec<&str>) = needed
            .iter()
            .copied()
            .filter(|(file, _)| is_missing(file))
            .unzip();
        if files.is_empty() {
            return Ok(());
        }
        Err(format!(
            "the window needs {}.\nOn Debian: apt install {}",
            files.join(", "),
            packages.join(" ")
        ))
    }
}
