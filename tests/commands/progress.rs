use crate::support::{INAROW, run};

/// Runs a command with stderr on a terminal, and prints that until it holds the first argument.
const WATCH: &str = "
import os, pty, signal, subprocess, sys
signal.alarm(120)
screen, terminal = pty.openpty()
child = subprocess.Popen(sys.argv[2:], stderr=terminal, env={'TERM': 'xterm'})
os.close(terminal)
signal.signal(signal.SIGALRM, lambda *_: child.kill())
seen = b''
while sys.argv[1].encode() not in seen:
    seen += os.read(screen, 1000)
child.kill()
";

#[test]
fn long_work_shows_itself_on_a_terminal() {
    for (command, input, shown) in [
        ("perft pentago 6", "", "% done: "),
        (
            "solve pentago --threads 1 --memory 8",
            "a1/ne+ c3/ne+\n",
            "line 1: ",
        ),
    ] {
        let watch = ["-c", WATCH, shown, INAROW].into_iter();
        let arguments: Vec<&str> = watch.chain(command.split(' ')).collect();
        assert_eq!(run("python3", &arguments, input).ok(), "");
    }
}
