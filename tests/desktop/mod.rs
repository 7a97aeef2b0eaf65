//! A private X server with the real binary on it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

const MISSING: &str = "xvfb, xdotool and imagemagick are needed: scripts/test installs them";

#[track_caller]
pub fn wait_for(what: &str, mut has_happened: impl FnMut() -> bool) {
    let started = Instant::now();
    while !has_happened() {
        assert!(
            started.elapsed() < Duration::from_secs(180),
            "gave up waiting for {what}"
        );
        sleep(Duration::from_millis(20));
    }
}

/// Ends when it is dropped.
pub struct Process(Child);

impl Process {
    pub fn kill(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// Whether the main thread sleeps right through a quarter of a second, and so draws nothing.
    pub fn is_resting(&self) -> bool {
        let state = || {
            let status = std::fs::read_to_string(format!("/proc/{}/status", self.id())).unwrap();
            assert!(!status.contains("(zombie)"), "the window has closed");
            let switches = status
                .lines()
                .filter(|line| line.contains("ctxt_switches"))
                .collect::<String>();
            let call =
                std::fs::read_to_string(format!("/proc/{}/wchan", self.id())).unwrap_or_default();
            (status.contains("(sleeping)") && !call.contains("futex")).then_some(switches)
        };
        let before = state();
        before.is_some() && {
            sleep(Duration::from_millis(250));
            state() == before
        }
    }

    pub fn await_rest(&self) {
        wait_for("the window to rest", || self.is_resting());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

pub struct Desktop {
    display: String,
    home: TempDir,
    _server: Process,
}

impl Desktop {
    pub fn start() -> Desktop {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1280x720x24",
            "-noreset",
            "-nolisten",
            "tcp",
        ]);
        let mut server = Process(
            xvfb.stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect(MISSING),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap())
            .read_line(&mut number)
            .unwrap();
        Desktop {
            display: format!(":{}", number.trim()),
            home: TempDir::new().unwrap(),
            _server: server,
        }
    }

    /// The game's working folder, and where its settings and saves go.
    pub fn home(&self) -> &Path {
        self.home.path()
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .current_dir(self.home());
        command
    }

    pub fn inarow(&self, arguments: &[&str]) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_inarow"));
        for variable in ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"] {
            command.env(variable, self.home());
        }
        command
            .env("ALSA_CONFIG_PATH", self.home().join("alsa.conf"))
            .args(arguments);
        command
    }

    /// Opens the window, gives it the keyboard, and waits until it is drawn.
    pub fn open(&self, arguments: &[&str]) -> Process {
        let game = Process(self.inarow(arguments).spawn().unwrap());
        let find = format!(
            "search --onlyvisible --all --pid {} --name inarow windowfocus",
            game.id()
        );
        wait_for("the window", || {
            self.command("xdotool")
                .args(find.split(' '))
                .output()
                .expect(MISSING)
                .status
                .success()
        });
        wait_for("the first picture", || {
            self.screenshot("1280x720+0+0")
                .iter()
                .any(|&grey| grey > 200)
        });
        game.await_rest();
        game
    }

    pub fn xdotool(&self, words: &str) {
        assert!(
            self.command("xdotool")
                .args(words.split(' '))
                .status()
                .expect(MISSING)
                .success()
        );
    }

    /// A part of the screen, as a byte of grey for each pixel.
    pub fn screenshot(&self, geometry: &str) -> Vec<u8> {
        let arguments = [
            "-silent",
            "-window",
            "root",
            "-crop",
            geometry,
            "-colorspace",
            "Gray",
            "-depth",
            "8",
            "gray:-",
        ];
        self.command("import")
            .args(arguments)
            .output()
            .expect(MISSING)
            .stdout
    }
}
