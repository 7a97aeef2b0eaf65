use std::collections::HashSet;

use inarow_coach::{balanced_opening_images, balanced_openings};
use inarow_engine::{Position, Start, Variant};

use crate::support::{Scratch, inarow_with, read, shared_data};

fn starts(variant: Variant, text: &str) -> Vec<Start> {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines
        .map(|line| Start::parse(variant, line).unwrap())
        .collect()
}

#[test]
fn list_prints_the_embedded_openings_and_nothing_else() {
    for variant in [Variant::CONNECT_FOUR, Variant::PENTAGO, Variant::PENTAGOLE] {
        let text = inarow_with(&format!("openings {variant} --list"), &[], "").ok();
        assert_eq!(text.lines().count(), 100);
        assert_eq!(starts(variant, &text), balanced_openings(variant));
    }
    let none = inarow_with("openings three-in-a-row --list", &[], "");
    assert_eq!((none.code, none.out.as_str()), (Some(0), ""));
    assert!(none.err.contains("has no balanced openings"));
    inarow_with("openings pentago --list --count 3", &[], "").fails(2, "--count");
}

#[test]
fn a_search_that_runs_dry_says_why() {
    let run = inarow_with("openings tic-tac-toe --count 6", &[], "");
    assert_eq!(run.code, Some(0));
    assert_eq!(starts(Variant::TIC_TAC_TOE, &run.out).len(), 5);
    assert!(
        run.err.contains("7 turned down for a forced win"),
        "{}",
        run.err
    );
    assert!(run.err.contains("ran dry after 5 of 6"), "{}", run.err);
}

#[test]
fn among_confines_the_search_to_a_files_positions() {
    let scratch = Scratch::new();
    // The first is a win for x.
    let file = scratch.write("positions", "5 2\no../.x./...\n");
    let run = inarow_with("openings tic-tac-toe --count 2 --among", &[&file], "");
    let found = starts(Variant::TIC_TAC_TOE, &run.out);
    assert_eq!(found.len(), 1);
    assert!(["5 1", "5 3", "5 7", "5 9"].contains(&found[0].to_string().as_str()));
    inarow_with("openings tic-tac-toe --moves 3 --among", &[&file], "").fails(1, "3 stones");
}

#[test]
#[ignore = "needs ../shared"]
fn with_shared_data_every_pentago_opening_is_a_draw_in_irvings_tables() {
    let table = read(&shared_data("pentago/early-values.tsv"));
    let draws = table.lines().filter_map(|line| line.strip_suffix("\t0"));
    let draws: HashSet<Position> = draws
        .map(|position| Position::parse(Variant::PENTAGO, position).unwrap())
        .collect();
    for images in balanced_opening_images(Variant::PENTAGO) {
        let is_draw = images.iter().any(|image| draws.contains(&image.position()));
        assert!(is_draw, "{}", images[0]);
    }
}
