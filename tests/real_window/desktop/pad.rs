//! Pads that the real gilrs reads, through `mock_pad.c`.

use std::fs::{self, OpenOptions};
use std::io::Write;

use super::{Desktop, Process, rest};

/// A vendor and a product, as `mock_pad.c` reads them.
pub const XBOX: &str = "045e 028e";
pub const PLAYSTATION: &str = "054c ffff";
pub const NINTENDO: &str = "057e ffff";

/// An evdev event's type and code.
pub type Input = (u16, u16);
pub const SOUTH: Input = (1, 0x130);
pub const EAST: Input = (1, 0x131);
pub const HAT_X: Input = (3, 0x10);
pub const RIGHT_STICK_X: Input = (3, 3);

impl Desktop {
    pub fn open_with_pads(&self, arguments: &str, pads: &[&str]) -> Process {
        let library = self.compile("mock_pad.so", include_str!("mock_pad.c"));
        for (number, identity) in pads.iter().enumerate() {
            self.write(&format!("devices/event{number}"), identity);
        }
        fs::create_dir_all(self.home().join("pipes")).unwrap();
        let mut command = self.inarow(arguments);
        command.env("LD_PRELOAD", library).envs([
            ("GILRS_DISABLE_UDEV", "1"),
            ("MOCK_DEVICES", "devices"),
            ("MOCK_PIPES", "pipes"),
        ]);
        self.open_with(&mut command)
    }

    pub fn move_pad(&self, pad: usize, (kind, code): Input, value: i32) {
        // A `struct input_event` with no time, and then a SYN_REPORT, which is all zeros.
        let event = [
            &[0; 16][..],
            &kind.to_ne_bytes(),
            &code.to_ne_bytes(),
            &value.to_ne_bytes(),
            &[0; 24],
        ];
        for pipe in fs::read_dir(self.home().join("pipes")).unwrap().flatten() {
            if pipe
                .file_name()
                .to_string_lossy()
                .starts_with(&format!("event{pad}."))
            {
                let mut pipe = OpenOptions::new()
                    .read(true)
                    .write(true)
                    .open(pipe.path())
                    .unwrap();
                pipe.write_all(&event.concat()).unwrap();
            }
        }
    }

    /// One press that all of `pads` report, a few milliseconds apart.
    pub fn tap_pads(&self, game: &Process, pads: &[usize], input: Input) {
        for value in [1, 0] {
            for &pad in pads {
                self.move_pad(pad, input, value);
                rest(0.004);
            }
            rest(0.08);
        }
        rest(0.4);
        game.await_rest();
    }
}
