//! A touchscreen on a real X server, through its `inputtest` driver. Xvfb can have none.

use std::io::{Read, Write};
use std::os::unix::net::UnixStream;

use super::{Desktop, rest};

/// From `xf86-input-inputtest-protocol.h` and `XI2.h`.
const CLIENT_VERSION: u32 = 0;
const TOUCH: u32 = 6;
const TOUCH_BEGIN: u32 = 18;
const TOUCH_UPDATE: u32 = 19;
const TOUCH_END: u32 = 20;
const VALUATORS: usize = 64;

pub struct Touchscreen {
    socket: UnixStream,
    touches: u32,
}

impl Desktop {
    pub fn with_touchscreen() -> (Desktop, Touchscreen) {
        let mut desktop = Desktop::without_display();
        let path = desktop.home().join("touch");
        let configuration =
            format!("{}\n", include_str!("xorg.conf")).replace("SOCKET", path.to_str().unwrap());
        desktop.write("xorg.conf", &configuration);
        // The server waits for its touchscreen before it announces itself.
        let connecting = std::thread::spawn(move || {
            let mut socket = None;
            super::wait_for("the touchscreen", || {
                socket = UnixStream::connect(&path).ok();
                socket.is_some()
            });
            let mut screen = Touchscreen {
                socket: socket.unwrap(),
                touches: 0,
            };
            screen.send(CLIENT_VERSION, &[1_u16, 1].map(u16::to_ne_bytes).concat());
            screen.socket.read_exact(&mut [0; 12]).unwrap();
            screen
        });
        let arguments = [
            "-config",
            "xorg.conf",
            "-logfile",
            "xorg.log",
            "-sharevts",
            "-novtswitch",
        ];
        desktop.start_x("/usr/lib/xorg/Xorg", &arguments);
        (desktop, connecting.join().unwrap())
    }
}

impl Touchscreen {
    fn send(&mut self, kind: u32, body: &[u8]) {
        let header = [8 + body.len() as u32, kind].map(u32::to_ne_bytes).concat();
        self.socket.write_all(&[&header, body].concat()).unwrap();
    }

    fn report(&mut self, phase: u32, (x, y): (i32, i32)) {
        let mut valuators = [0.0; 2 * VALUATORS];
        valuators[0] = f64::from(x) / 1280.0 * 65_535.0;
        valuators[1] = f64::from(y) / 720.0 * 65_535.0;
        // The touch and its phase, no unaccelerated values, and a padded mask of the two axes.
        let head = [self.touches, phase, 0, 0b11, 0, 0]
            .map(u32::to_ne_bytes)
            .concat();
        self.send(
            TOUCH,
            &[head, valuators.map(f64::to_ne_bytes).concat()].concat(),
        );
        rest(0.05);
    }

    /// Puts a finger on the first point, draws it through the others, and lifts it.
    pub fn stroke(&mut self, points: &[(i32, i32)]) {
        self.touches += 1;
        self.report(TOUCH_BEGIN, points[0]);
        for &point in &points[1..] {
            self.report(TOUCH_UPDATE, point);
        }
        self.report(TOUCH_END, points[points.len() - 1]);
        rest(0.4);
    }
}
