//! Opens a study of 10,000 moves, and scrolls it.

use std::time::{Duration, Instant};

use inarow::HeadlessApp;
use inarow_cli::Window;
use inarow_engine::{Game, NodeId, Record, Variant};

const MOVES: usize = 10_000;

/// Random lines of about six moves, with a note on one move in ten.
fn random_study() -> String {
    let mut record = Record::new(Game::new(Variant::PENTAGO));
    record.set_tag("StudyName", "Large").unwrap();
    let (mut tree, mut random) = (record.tree().clone(), fastrand::Rng::with_seed(1));
    let mut nodes = vec![NodeId::ROOT];
    while nodes.len() <= MOVES {
        let branches = random.u8(..6) == 0;
        let parent = nodes[if branches {
            random.usize(..nodes.len())
        } else {
            nodes.len() - 1
        }];
        let moves = Vec::from_iter(tree.game_to(parent).position().legal_moves());
        nodes.extend(random.choice(moves).map(|mv| tree.add(parent, mv).unwrap()));
    }
    for &node in nodes.iter().step_by(10) {
        let mut annotation = tree.annotation(node).clone();
        annotation.comment = "This takes the centre, and keeps both diagonals open.".into();
        tree.annotate(node, annotation).unwrap();
    }
    record.set_tree(tree);
    record.to_string()
}

fn time(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

pub fn large_study() {
    let (home, text) = (tempfile::tempdir().unwrap(), random_study());
    let mut app = HeadlessApp::open(home.path(), Window::Menu);
    let opening = time(|| app.open_record(text.parse().unwrap()));
    app.rest();
    let mut frames = Vec::from_iter((0..500).map(|_| time(|| app.turn_wheel(1.0))));
    frames.sort();
    println!(
        "{MOVES} moves: read and drawn in {opening:.0?}; a frame of scrolling: median {:.1?}, 99th percentile {:.1?}",
        frames[250], frames[495]
    );
}
