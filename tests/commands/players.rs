use std::process::Command;

use crate::support::{INAROW, Run, Scratch, finish};

/// On a machine whose files are under `home`.
fn players(home: &Scratch, arguments: &[&str]) -> Run {
    let mut command = Command::new(INAROW);
    for variable in ["XDG_DATA_HOME", "XDG_CONFIG_HOME"] {
        command.env(variable, home.path(""));
    }
    let piped = std::process::Stdio::piped;
    command
        .arg("players")
        .args(arguments)
        .stdout(piped())
        .stderr(piped());
    finish(command.spawn().unwrap())
}

#[test]
fn everyone_is_listed_and_travels_to_another_machine() {
    let (home, away) = (Scratch::new(), Scratch::new());
    std::fs::create_dir(home.path("inarow")).unwrap();
    let old = include_str!("../samples/players-1.json").replace("\"Bo\"", r#""Bo\u001b[2J""#);
    home.write("inarow/players.json", old);
    let expected = r"Ada: 15 medals
  pentagole career: rated 1297, 4 rivals passed, 12 medals
  pentagole puzzles: rated 799?
  all puzzles: 3 medals
  against Bo\u{1b}[2J: won 0, drawn 0, lost 2
Bo\u{1b}[2J: 0 medals
  against Ada: won 2, drawn 0, lost 0
";
    assert!(players(&home, &[]).ok().starts_with(expected));
    assert_eq!(players(&away, &[]).ok(), "");
    let file = home.path("all.json");
    assert!(players(&home, &["--export", &file]).ok().contains("(Ada, "));
    assert!(
        players(&away, &["--import", &file])
            .ok()
            .starts_with("Imported")
    );
    assert!(
        players(&away, &["--import", &file])
            .ok()
            .contains("here already")
    );
    // An untouched "Player 1" stays at home.
    assert_eq!(players(&away, &[]).ok(), expected);

    let old = home.path("inarow/players.json");
    players(&away, &["--import", &old]).fails(1, "not a file that `inarow players --export` wrote");
    players(&away, &["--import", &away.path("none")]).fails(1, "No such file");
    players(&away, &["--import", &file, "--export", &file]).fails(2, "cannot be used with");
}

#[test]
fn an_earlier_file_that_cannot_be_read_is_an_error_and_not_an_empty_list() {
    let home = Scratch::new();
    std::fs::create_dir(home.path("inarow")).unwrap();
    home.write("inarow/players.json", "");
    let run = players(&home, &[]);
    run.fails(1, "players.json: the file is empty");
    assert!(!run.err.contains("Nobody"), "{run:?}");
}
