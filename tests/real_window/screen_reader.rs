//! A whole game over AT-SPI.

use inarow_engine::{Direction, Side};

use crate::desktop::{Desktop, wait_for};

#[test]
fn a_game_of_pentagole_is_played_from_the_accessibility_tree_alone() {
    let mut desktop = Desktop::start();
    let bus = format!("unix:path={}/bus", desktop.home().display());
    desktop.set("DBUS_SESSION_BUS_ADDRESS", &bus);
    let _bus = desktop.spawn(&format!("dbus-daemon --session --nofork --address={bus}"));
    wait_for("the bus", || desktop.home().join("bus").exists());
    let _accessibility = desktop
        .spawn("/usr/libexec/at-spi-bus-launcher --launch-immediately --a11y=1 --screen-reader=1");
    desktop.write(
        "inarow/settings.toml",
        "reduced_motion = true\nlevels = 'pentagole:6'",
    );
    desktop.write("reader.py", include_str!("desktop/screen_reader.py"));
    let _game = desktop.open("");
    let output = desktop
        .command("/usr/bin/python3")
        .arg("reader.py")
        .output()
        .unwrap();
    let heard = String::from_utf8_lossy(&output.stdout);
    assert!(
        output.status.success(),
        "{heard}{}",
        String::from_utf8_lossy(&output.stderr)
    );

    wait_for("the end", || {
        desktop
            .saved_game()
            .is_some_and(|record| record.game().outcome().is_some())
    });
    let game = desktop.saved_game().unwrap().game().clone();
    let mut rest = heard.as_ref();
    for step in game.steps() {
        let side = ["Crosses", "Rings"][step.mover().index()];
        let turn = step.mv.turn().map_or(String::new(), |turn| {
            let (row, column) = game.variant().quadrant_coordinates(turn.quadrant);
            let quadrant =
                ["top left", "top right", "bottom left", "bottom right"][2 * row + column];
            let way = if turn.direction == Direction::Clockwise {
                "Clockwise"
            } else {
                "Anticlockwise"
            };
            format!(", {quadrant} quadrant, {way}")
        });
        let words = format!(
            "{side}: {}{turn}.",
            &game.variant().write_move(step.mv)[..2]
        );
        rest = rest
            .split_once(&words)
            .unwrap_or_else(|| panic!("no `{words}` in {heard}"))
            .1;
    }
    let winner = game.outcome().unwrap().winner;
    assert!(
        rest.contains(winner.map_or("A draw", |side| if side == Side::X {
            "Player 1 wins"
        } else {
            "Computer wins"
        })),
        "{heard}"
    );
    for (row, cells) in (1..=6)
        .rev()
        .zip(game.position().to_string().split([' ', '/']))
    {
        let cells = cells.chars().map(|cell| match cell {
            'x' => "cross",
            'o' => "ring",
            _ => "empty",
        });
        assert!(
            rest.contains(&format!("Row {row}: {}.", Vec::from_iter(cells).join(", "))),
            "{heard}"
        );
    }
}
