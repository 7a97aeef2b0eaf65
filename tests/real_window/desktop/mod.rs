//! A private X server with the real binary on it. `INAROW` may name another build to try.

pub mod gpu;
pub mod pad;
mod process;
pub mod speaker;
pub mod touchscreen;

use std::ffi::OsString;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard};
use std::thread::sleep;
use std::time::{Duration, Instant};

use inarow_engine::Record;
pub use process::Process;
use tempfile::TempDir;

const MISSING: &str = "a program is missing: scripts/test installs them";

#[track_caller]
pub fn wait_for(what: &str, mut has_happened: impl FnMut() -> bool) {
    let started = Instant::now();
    while !has_happened() {
        assert!(
            started.elapsed() < Duration::from_secs(90),
            "gave up waiting for {what}"
        );
        sleep(Duration::from_millis(20));
    }
}

/// Leaves the window alone, as a person does between presses.
pub fn rest(seconds: f32) {
    sleep(Duration::from_secs_f32(seconds));
}

pub fn differing_pixels(a: &[u8], b: &[u8]) -> usize {
    let pairs = a.iter().zip(b);
    pairs.filter(|(a, b)| a.abs_diff(**b) > 12).count()
}

pub struct Desktop {
    /// Servers, the display's first.
    services: Vec<Process>,
    variables: Vec<(&'static str, OsString)>,
    home: TempDir,
    /// Software rendering takes every core, so one desktop runs at a time.
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    pub fn without_display() -> Desktop {
        static TURN: Mutex<()> = Mutex::new(());
        let mut desktop = Desktop {
            services: Vec::new(),
            variables: Vec::new(),
            home: TempDir::new().unwrap(),
            _turn: inarow_support::lock(&TURN),
        };
        for name in [
            "HOME",
            "XDG_CONFIG_HOME",
            "XDG_DATA_HOME",
            "XDG_RUNTIME_DIR",
        ] {
            desktop.set(name, desktop.home().to_owned());
        }
        desktop.set("LANGUAGE", "en");
        desktop.set("INAROW_NO_DISCOVERY", "1");
        desktop.set("ALSA_CONFIG_PATH", desktop.home().join("alsa.conf"));
        desktop
    }

    pub fn start() -> Desktop {
        Desktop::of_size("1280x720")
    }

    pub fn of_size(size: &str) -> Desktop {
        let mut desktop = Desktop::without_display();
        desktop.start_x("Xvfb", &["-screen", "0", &format!("{size}x24")]);
        desktop
    }

    fn start_x(&mut self, server: &str, arguments: &[&str]) {
        let mut command = self.command(server);
        command.args(["-displayfd", "1", "-noreset", "-nolisten", "tcp"]);
        command.args(arguments).stdout(Stdio::piped());
        let mut server = command.stderr(Stdio::null()).spawn().expect(MISSING);
        let mut number = String::new();
        let mut output = BufReader::new(server.stdout.as_mut().unwrap());
        output.read_line(&mut number).unwrap();
        self.services.push(Process(server));
        self.set("DISPLAY", format!(":{}", number.trim()));
    }

    pub fn with_window_manager(mut self) -> Desktop {
        self.services.push(self.spawn("openbox"));
        wait_for("the window manager", || {
            self.run("xprop -root _NET_WORKAREA")
                .is_some_and(|area| area.contains('='))
        });
        self
    }

    /// Sets an environment variable for every later program.
    pub fn set(&mut self, name: &'static str, value: impl Into<OsString>) {
        self.variables.push((name, value.into()));
    }

    /// The game's working folder, and where its settings and saves go.
    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.home().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    /// Builds a C source into a shared library.
    pub fn compile(&self, library: &str, source: &str) -> PathBuf {
        self.write("library.c", source);
        let built = self.run(&format!(
            "cc -Wall -Wextra -Werror -shared -fPIC -o {library} library.c"
        ));
        built.expect("it compiles");
        self.home().join(library)
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_remove("WAYLAND_DISPLAY").env_remove("DISPLAY");
        command.envs(self.variables.iter().cloned());
        command.current_dir(self.home());
        command
    }

    fn command_line(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = self.command(words.next().unwrap());
        command.args(words).stderr(Stdio::null());
        command
    }

    pub fn spawn(&self, line: &str) -> Process {
        Process(
            self.command_line(line)
                .stdout(Stdio::null())
                .spawn()
                .expect(MISSING),
        )
    }

    /// What a command printed, if it succeeded.
    pub fn run(&self, line: &str) -> Option<String> {
        let output = self.command_line(line).output().expect(MISSING);
        let printed = String::from_utf8_lossy(&output.stdout).into_owned();
        output.status.success().then_some(printed)
    }

    pub fn inarow(&self, arguments: &str) -> Command {
        let program = std::env::var("INAROW");
        let mut command = self.command(program.as_deref().unwrap_or(env!("CARGO_BIN_EXE_inarow")));
        command.args(arguments.split_whitespace());
        command
    }

    pub fn open(&self, arguments: &str) -> Process {
        self.open_with(&mut self.inarow(arguments))
    }

    /// Opens the window, gives it the keyboard, and waits until it is drawn.
    pub fn open_with(&self, command: &mut Command) -> Process {
        let game = Process(command.spawn().unwrap());
        self.await_window(&game);
        game
    }

    pub fn await_window(&self, game: &Process) {
        wait_for("the window", || {
            self.on_window(game, "windowfocus").is_some()
        });
        wait_for("the first picture", || {
            let picture = self.screenshot("1000x600+100+80");
            picture.iter().any(|&grey| grey > 20)
        });
        game.await_rest();
    }

    /// Runs xdotool's `words` on the game's window.
    pub fn on_window(&self, game: &Process, words: &str) -> Option<String> {
        let pid = game.id();
        self.run(&format!(
            "xdotool search --onlyvisible --all --pid {pid} --name inarow {words}"
        ))
    }

    pub fn xdotool(&self, words: &str) {
        self.run(&format!("xdotool {words}")).expect(words);
    }

    /// Presses each key, and lets the window come to rest after it.
    pub fn press(&self, game: &Process, keys: &str) {
        for key in keys.split(' ') {
            self.xdotool(&format!("key {key} sleep 0.4"));
            game.await_rest();
        }
    }

    pub fn click(&self, game: &Process, (x, y): (i32, i32)) {
        self.xdotool(&format!("mousemove {x} {y} click 1 sleep 0.4"));
        game.await_rest();
    }

    /// A part of the screen, as a byte of grey for each pixel.
    pub fn screenshot(&self, geometry: &str) -> Vec<u8> {
        let line = format!(
            "import -silent -window root -crop {geometry} -colorspace Gray -depth 8 gray:-"
        );
        self.command_line(&line).output().expect(MISSING).stdout
    }

    /// The game that was saved last.
    pub fn saved_game(&self) -> Option<Record> {
        let files = fs::read_dir(self.home().join("inarow/games")).ok()?;
        let paths = files.flatten().map(|file| file.path());
        let latest = paths
            .filter(|path| path.extension().is_some_and(|ending| ending == "pgn"))
            .max_by_key(|path| path.metadata().and_then(|file| file.modified()).ok())?;
        Record::parse_all(&fs::read_to_string(latest).ok()?)
            .next()?
            .ok()
    }

    pub fn saved_moves(&self) -> String {
        let Some(record) = self.saved_game() else {
            return String::new();
        };
        let (variant, steps) = (record.game().variant(), record.game().steps());
        Vec::from_iter(steps.iter().map(|step| variant.write_move(step.mv))).join(" ")
    }

    /// Waits for the save to catch up, and then checks that it holds no more than `moves`.
    #[track_caller]
    pub fn expect_moves(&self, moves: &str) {
        wait_for(moves, || self.saved_moves().len() >= moves.len());
        rest(0.3);
        assert_eq!(self.saved_moves(), moves);
    }
}
