use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{fs, thread};

use inarow_engine::{Game, Record, Side, Start, Variant};
use inarow_support::{RecordFile, read_records, read_text, record_of, rewrite_text};

const MOVES: &str = "14569";

fn record(name: &str, moves: usize) -> Record {
    let start = Start::parse(Variant::TIC_TAC_TOE, &MOVES[..moves]).unwrap();
    record_of(&Game::from_start(&start), [name, "other"])
}

/// Each game as x's name and its number of moves.
fn games(path: &Path) -> Vec<String> {
    let mut games = Vec::new();
    let describe = |record: Record| {
        let (name, moves) = (record.player(Side::X).unwrap(), record.game().steps());
        games.push(format!("{name}{}", moves.len()));
    };
    read_records(path, describe).unwrap();
    games
}

#[test]
fn only_the_current_game_is_rewritten_and_the_rest_stays_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    let older = b"[Variant \"pentago\"]\r\n[White \"Zo\xeb\"]\r\n\r\n1. A1/NE+ (1. b2/ne+) *";
    fs::write(&path, older).unwrap();
    fs::write(
        folder.path().join(".games.pgn.inarow-new"),
        "left by a crash",
    )
    .unwrap();
    let mut file = RecordFile::open(&path).unwrap();
    file.save(&record("a", 3)).unwrap();
    file.save(&record("a", 2)).unwrap();
    file.next_game();
    file.save(&record("a", 2)).unwrap();
    file.save(&record("a", 5)).unwrap();
    assert_eq!(games(&path), ["Zoë1", "a2", "a5"]);
    assert!(fs::read(&path).unwrap().starts_with(older));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn names_read_rightly_however_the_file_was_saved_and_added_to() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    let game = |name: &[u8]| [b"[Variant \"pentago\"]\r[White \"", name, b"\"]\r*\r"].concat();
    for (names, read) in [
        ([&b"O\x92Brien"[..], b"\x8aimon"], ["O’Brien0", "Šimon0"]),
        (
            [
                b"\xc0\xeb\xe5\xea\xf1\xe0\xed\xe4\xf0 \xcf\xe5\xf2\xf0\xee\xe2",
                b"\xdf\xed",
            ],
            ["Александр Петров0", "Ян0"],
        ),
    ] {
        fs::write(&path, names.map(game).concat()).unwrap();
        let mut file = RecordFile::open(&path).unwrap();
        file.save(&record("Zoë 李", 1)).unwrap();
        assert_eq!(games(&path), [read[0], read[1], "Zoë 李1"]);
    }
    let marked = format!("\u{feff}{}", record("Zoë 李", 1)).replace('\n', "\r\n");
    fs::write(&path, marked.repeat(2)).unwrap();
    assert_eq!(games(&path), ["Zoë 李1"; 2]);
    for split in [u16::to_le_bytes, u16::to_be_bytes] {
        fs::write(&path, Vec::from_iter(marked.encode_utf16().flat_map(split))).unwrap();
        assert_eq!(games(&path), ["Zoë 李1"]);
    }
}

#[test]
fn a_played_game_begins_with_the_seven_tags_that_pgn_requires() {
    let text = record("a", 1).to_string();
    let names = text.lines().filter_map(|line| line.split_once(' '));
    assert_eq!(
        String::from_iter(names.take(7).map(|tag| tag.0)),
        "[Event[Site[Date[Round[White[Black[Result"
    );
}

#[test]
fn a_game_that_was_removed_meanwhile_is_added_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    let mut file = RecordFile::open(&path).unwrap();
    file.save(&record("a", 1)).unwrap();
    fs::remove_file(&path).unwrap();
    file.save(&record("a", 2)).unwrap();
    assert_eq!(games(&path), ["a2"]);
}

#[test]
fn writers_at_once_lose_nothing_and_a_reader_sees_whole_games() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    RecordFile::open(&path).unwrap();
    let write = |name| {
        let mut file = RecordFile::open(&path).unwrap();
        for _ in 0..8 {
            (1..=5).for_each(|moves| file.save(&record(name, moves)).unwrap());
            file.next_game();
        }
    };
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| {
            let mut count = 0;
            while !is_done.load(Relaxed) {
                let now = games(&path).len();
                assert!(std::mem::replace(&mut count, now) <= now);
                thread::yield_now();
            }
        });
        // Two of them write the very same text.
        let writers = ["a", "a", "b"].map(|name| scope.spawn(move || write(name)));
        let results = writers.map(|writer| writer.join());
        is_done.store(true, Relaxed);
        assert!(results.iter().all(Result::is_ok));
    });
    let mut games = games(&path);
    games.sort();
    assert_eq!(games.concat(), "a5".repeat(16) + &"b5".repeat(8));
}

#[cfg(unix)]
#[test]
fn a_link_and_the_permissions_survive() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let (path, link) = (folder.path().join("games.pgn"), folder.path().join("link"));
    fs::write(&path, "").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&path, &link).unwrap();
    RecordFile::open(&link)
        .unwrap()
        .save(&record("a", 1))
        .unwrap();
    assert_eq!(games(&path), ["a1"]);
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn what_is_no_file_of_records_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let error = |path: &Path| RecordFile::open(path).unwrap_err().to_string();
    assert!(error(folder.path()).contains("regular file"));
    assert!(error(&folder.path().join("no/folder.pgn")).contains("folder.pgn: "));
    let path = folder.path().join("notes.txt");
    fs::write(&path, "buy milk").unwrap();
    assert!(error(&path).contains("notes.txt: line 1: "));
}

#[test]
fn rewrites_of_a_text_take_turns_and_keep_to_the_limit() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings");
    assert!(read_text(&path, 20).is_err());
    fs::write(&path, "\u{feff}a\r\n").unwrap();
    let grow = || rewrite_text(&path, 20, |old| Ok(format!("{old}b")));
    thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| (0..6).for_each(|_| grow().unwrap()));
        }
    });
    assert!(grow().unwrap_err().to_string().contains("20 bytes"));
    assert_eq!(
        read_text(&path, 20).unwrap(),
        format!("a\n{}", "b".repeat(18))
    );
}

/// A journal of version 1, for the game's second move. Every later version must read it.
const JOURNAL: &str = "inarow journal 1 43 45 47\n\
    [Variant \"tic-tac-toe\"][White \"b\"]\n\n1. 1 *\n\n\n\
    [Variant \"tic-tac-toe\"][White \"b\"]\n\n1. 1 4 *\n\n\n";
const FIRST_GAME: &str = "[Variant \"tic-tac-toe\"][White \"a\"]\n\n1. 5 *\n";

#[test]
fn a_write_that_was_cut_at_any_byte_is_finished_from_the_journal() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    let journal = folder.path().join(".games.pgn.inarow-journal");
    let (old, new) = JOURNAL.split_once('\n').unwrap().1.split_at(45);
    for written in 0..=new.len() {
        let padded = format!("{old}\0\0");
        fs::write(
            &path,
            [FIRST_GAME, &new[..written], &padded[written..]].concat(),
        )
        .unwrap();
        fs::write(&journal, JOURNAL).unwrap();
        assert_eq!(games(&path), ["a1", "b2"]);
        RecordFile::open(&path).unwrap();
        assert_eq!(
            fs::read_to_string(&path).unwrap(),
            [FIRST_GAME, new].concat()
        );
        assert!(!journal.exists());
    }
    // The crash came while the journal was written, or the file has been edited since.
    let edited = old.replace("1 *", "9 *");
    let cut_journals = (0..=JOURNAL.len()).map(|length| (&JOURNAL[..length], old));
    for (left, end) in cut_journals.chain([(JOURNAL, &*edited), (JOURNAL, "")]) {
        fs::write(&path, [FIRST_GAME, end].concat()).unwrap();
        fs::write(&journal, left).unwrap();
        RecordFile::open(&path).unwrap();
        assert_eq!(
            fs::read_to_string(&path).unwrap(),
            [FIRST_GAME, end].concat()
        );
    }
    fs::write(&journal, "inarow journal 2\n").unwrap();
    assert!(
        RecordFile::open(&path)
            .unwrap_err()
            .to_string()
            .contains("newer version")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_move_reads_and_writes_as_little_in_a_large_file_as_in_a_small_one() {
    let bytes_moved = || -> u64 {
        let counts = fs::read_to_string("/proc/thread-self/io").unwrap();
        let count = |line: &str| line.split_once(' ').unwrap().1.parse::<u64>().unwrap();
        counts.lines().take(2).map(count).sum()
    };
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    fs::write(&path, FIRST_GAME.repeat(5000)).unwrap();
    let mut file = RecordFile::open(&path).unwrap();
    let before = bytes_moved();
    (1..=5).for_each(|moves| file.save(&record("b", moves)).unwrap());
    let moved = bytes_moved() - before;
    assert!((500..10_000).contains(&moved), "{moved}");
    assert_eq!(games(&path)[4999..], ["a1", "b5"]);
}

#[test]
fn a_game_is_found_again_after_an_edit_before_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    fs::write(&path, FIRST_GAME.repeat(2000)).unwrap();
    let mut file = RecordFile::open(&path).unwrap();
    for (moves, removed) in [(1, 1), (2, 1998), (3, 0)] {
        file.save(&record("b", moves)).unwrap();
        fs::write(
            &path,
            &fs::read(&path).unwrap()[removed * FIRST_GAME.len()..],
        )
        .unwrap();
    }
    assert_eq!(games(&path), ["a1", "b3"]);
}
