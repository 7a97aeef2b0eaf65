//! Watches and upsets the graphics device, through `gpu.c`.

use std::fs;
use std::process::Command;

use super::Desktop;

#[derive(Clone, Copy)]
pub struct Frame {
    /// In seconds since 1970.
    pub at: f64,
    pub draw_calls: u32,
    /// The seconds that the game's own code has had by then.
    #[allow(dead_code, reason = "only the benchmark reads it")]
    pub own_time: f64,
}

impl Desktop {
    /// Puts the mock between `command` and Vulkan.
    pub fn watch_gpu<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        self.write("frames", "");
        command.env("LD_PRELOAD", self.compile("gpu.so", include_str!("gpu.c")))
    }

    /// Those drawn since the last call.
    pub fn take_frames(&self) -> Vec<Frame> {
        let log = fs::read_to_string(self.home().join("frames")).unwrap();
        self.write("frames", "");
        let frame = |line: &str| {
            let numbers =
                Vec::from_iter(line.split(' ').map(|number| number.parse::<f64>().unwrap()));
            Frame {
                at: numbers[0],
                draw_calls: numbers[1] as u32,
                own_time: numbers[2],
            }
        };
        log.lines().map(frame).collect()
    }
}
