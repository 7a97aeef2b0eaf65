//! What must hold of anything that a reader accepts.

use inarow_engine::{Design, Game, Position, Record, Start};

/// A design reads back from its file and its code, and can be played.
pub fn check_design(design: &Design) {
    assert_eq!(Design::from_toml(&design.to_toml()).as_ref(), Ok(design));
    let code = design.code().expect("it was checked");
    assert_eq!(Design::from_code(&code).as_ref(), Ok(design));
    // A process holds only so many designs, and none is ever freed.
    if Design::registered_count() < Design::MAX_REGISTERED {
        let mut start = Start::new(Position::new(design.variant().expect("it was checked")));
        for skipped in code.bytes().rev().take(6).map(usize::from) {
            let moves = start.position().legal_moves().take(skipped + 1);
            let Some(mv) = moves.last() else { break };
            start.push(mv).expect("it is legal");
        }
        check_start(&start);
    }
}

/// A start reads back from its text, its position's text and its record.
pub fn check_start(start: &Start) {
    let position = start.position();
    let variant = position.variant();
    assert_eq!(
        Start::parse(variant, &start.to_string()).as_ref(),
        Ok(start)
    );
    assert_eq!(
        Position::parse(variant, &position.to_string()),
        Ok(position)
    );
    let record = Record::new(Game::from_start(start));
    assert_eq!(record.to_string().parse(), Ok(record));
}
