//! The checker on small strategies. The crate that writes Pentagole's has the test of that one.

use inarow_checker::{ProofSummary, Strategy};

/// The corner makes two lines of two.
const FORK: &str = "strategy 1\ngame tic-tac-toe\nstart xo./..o/.x.\nwithin 2\nxo./..o/.x. 7\n";

fn check(text: &str) -> Result<ProofSummary, String> {
    let proof = text
        .parse::<Strategy>()
        .and_then(|strategy| strategy.check());
    proof.map_err(|refusal| refusal.to_string())
}

#[test]
fn a_fork_is_proved_however_the_file_is_saved() {
    let proof = ProofSummary {
        longest: 2,
        positions: 1,
        replies: 4,
    };
    assert_eq!(check(FORK), Ok(proof));
    assert_eq!(check(&FORK.replace('\n', "\r")), Ok(proof));
    let untidy = FORK
        .to_uppercase()
        .replace(' ', " \t")
        .replace('\n', " \r\n\r\n");
    assert_eq!(check(&format!("\u{feff}# A fork\n{untidy}")), Ok(proof));
}

#[test]
fn each_flaw_is_named() {
    for (from, to, cause) in [
        (". 7", ". 3", "has no move and no win at once"),
        (". 7", ". 1", "line 5"),
        ("xo./..o/.x. 7\n", "", "has no move and no win at once"),
        ("within 2", "within 1", "can take 2 moves"),
        (". 7\n", ". 7\nxo./..o/.x. 4\n", "listed twice"),
        (". 7\n", ". 7\n.../.../... 5\n", "never reached"),
        ("strategy 1", "strategy 2", "only version 1"),
        ("game tic-tac-toe\n", "", "line 2: expected `game"),
        ("tic-tac-toe", "chess", "line 2"),
    ] {
        let refusal = check(&FORK.replace(from, to)).unwrap_err();
        assert!(refusal.contains(cause), "{to}: {refusal}");
    }
    assert!(check("").unwrap_err().contains("is missing"));
}

#[test]
fn a_reply_that_wins_or_draws_escapes() {
    let file = |start: &str, mv| {
        format!("strategy 1\ngame tic-tac-toe\nstart {start}\nwithin 9\n{start} {mv}")
    };
    assert!(
        check(&file("xox/oo./x..", 9))
            .unwrap_err()
            .contains("6 escapes")
    );
    assert!(
        check(&file("xox/xo./ox.", 6))
            .unwrap_err()
            .contains("9 escapes")
    );
    assert!(
        check(&file("xox/xoo/ox.", 9))
            .unwrap_err()
            .contains("ends without a win")
    );
}
