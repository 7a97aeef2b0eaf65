//! Several windows on one home, and what befalls them: focus, a full disk and a clock that jumps.

use std::fs;

use bevy::prelude::*;
use bevy::window::WindowFocused;
use inarow_cli::Window as Request;
use inarow_engine::Variant;
use inarow_progress::Profile;
use tempfile::TempDir;

use super::driver::Driver;
use crate::input::Device;
use crate::settings::Action;
use crate::storage::Progress;
use crate::ui::Pasted;

pub fn home_with(files: &[(&str, &str)]) -> TempDir {
    let home = TempDir::new().unwrap();
    for (name, text) in files {
        let path = home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    home
}

impl Driver {
    /// At the title screen, with the mouse and no animations.
    pub fn quick(home: &std::path::Path) -> Driver {
        let mut driver = Driver::in_home(home, Request::Menu);
        driver.device = Device::Mouse;
        driver.set(|settings| settings.reduced_motion = true);
        driver
    }

    /// It knows only what is on the disk.
    pub fn another(&self) -> Driver {
        Driver::quick(self.home())
    }

    pub fn player(&self) -> &Profile {
        self.get::<Progress>().player()
    }

    #[track_caller]
    pub fn person(&self, name: &str) -> &Profile {
        self.get::<Progress>().people().named(name).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let all = self.get::<Progress>().people().all();
        Vec::from_iter(all.iter().map(|profile| profile.name.clone()))
    }

    /// The wins, draws and losses of `one`.
    pub fn tally(&self, one: &str, other: &str) -> Option<[usize; 3]> {
        let mut tallies = self.get::<Progress>().people().tallies(self.person(one).id);
        tallies.remove(&self.person(other).id)
    }

    /// Types `text` into the entry that `button` opens.
    pub fn enter(&mut self, button: &str, text: &str) {
        self.choose(button);
        let device = std::mem::replace(&mut self.device, Device::Keys);
        self.type_keys(text);
        self.tap(Action::Choose);
        self.device = device;
    }

    pub fn paste(&mut self, text: &str, variant: Option<Variant>) {
        let world = self.app.world_mut();
        world.trigger(Pasted(text.to_owned(), variant));
        world.flush();
        self.rest();
    }

    pub fn focus(&mut self) {
        let (window, focused) = (self.window, true);
        self.app
            .world_mut()
            .write_message(WindowFocused { window, focused });
        self.rest();
        self.rest();
    }

    pub fn set_clock(&mut self, days_ahead: i32) {
        self.app.world_mut().resource_mut::<Progress>().days_ahead = days_ahead;
        self.rest();
    }

    /// While it is full, the progress can be read and no transaction can begin.
    #[cfg(unix)]
    pub fn fill_disk(&self, is_full: bool) {
        let journal = self.home().join("data/progress.sqlite-journal");
        let _ = fs::remove_file(&journal);
        if is_full {
            std::os::unix::fs::symlink("nowhere/journal", journal).unwrap();
        }
    }
}
