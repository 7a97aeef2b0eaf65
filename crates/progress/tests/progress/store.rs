use std::fs;

use inarow_progress::{Event, GameId, Note, StoreError};
use tempfile::TempDir;

use crate::support::{Window, sample};

const LOG: &str = "progress.sqlite";
const BACKUP: &str = "progress-backup.sqlite";

fn with_gold() -> TempDir {
    let folder = TempDir::new().unwrap();
    let mut window = Window::on(&folder);
    let ada = window.add("Ada");
    window.win_gold(ada, "pip");
    assert_eq!(window.opened.notes, []);
    folder
}

#[test]
fn either_file_is_restored_from_the_other_whatever_byte_it_loses_or_changes() {
    let original = with_gold();
    let expected = Window::on(&original).people().clone();
    let bytes = fs::read(original.path().join(LOG)).unwrap();
    let name = bytes.windows(3).position(|part| part == b"Ada").unwrap();
    let without = |place: usize| [&bytes[..place], &bytes[place + 1..]].concat();
    let mut random = fastrand::Rng::with_seed(1);
    let mut damages = vec![
        None,
        Some(Vec::new()),
        Some(bytes[..bytes.len() / 2].to_vec()),
        Some([&bytes[..name], b"I", &bytes[name + 1..]].concat()),
    ];
    let places = [0, 19, 62, name, bytes.len() - 1].into_iter();
    let places = places.chain((0..10).map(|_| random.usize(..bytes.len())));
    damages.extend(places.map(|place| Some(without(place))));
    for (number, damaged) in damages.iter().enumerate() {
        let folder = TempDir::new().unwrap();
        let path = |name| folder.path().join(name);
        fs::copy(original.path().join(BACKUP), path(BACKUP)).unwrap();
        // The backup that is made anew in the second round serves in the third.
        for file in [LOG, BACKUP, LOG] {
            match damaged {
                Some(bytes) => fs::write(path(file), bytes).unwrap(),
                None => _ = fs::remove_file(path(file)),
            }
            let window = Window::on(&folder);
            let told = Vec::from_iter((file == LOG).then(|| Note::Recovered { file: path(LOG) }));
            assert_eq!(window.opened.failure, None, "damage {number}");
            assert_eq!((window.people(), &window.opened.notes), (&expected, &told));
        }
        assert_eq!(fs::read(path("progress.sqlite.old-1")).ok(), *damaged);
    }
}

#[test]
fn a_window_that_is_open_mends_the_log_and_goes_on() {
    let folder = with_gold();
    let mut window = Window::on(&folder);
    fs::write(folder.path().join(LOG), "").unwrap();
    window.win_gold(window.of("Ada").id, "rusty");
    assert!(matches!(window.opened.notes[..], [Note::Recovered { .. }]));
    assert_eq!(Window::on(&folder).of("Ada").medals(), 6);
}

#[test]
fn with_no_sound_file_the_loss_is_told_and_saving_goes_on() {
    let folder = with_gold();
    for name in [LOG, BACKUP] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    let mut window = Window::on(&folder);
    assert!(matches!(window.opened.notes[..], [Note::Damaged { .. }]));
    window.add("Bo");
    let again = Window::on(&folder);
    assert_eq!(
        (again.names(), &again.opened.notes[..]),
        (vec!["Bo"], &[][..])
    );
}

#[test]
fn a_newer_log_is_left_as_it_is() {
    let folder = with_gold();
    let path = folder.path().join(LOG);
    let mut bytes = fs::read(&path).unwrap();
    // The last byte of the header's user version.
    bytes[63] = 2;
    fs::write(&path, &bytes).unwrap();
    let mut window = Window::on(&folder);
    window.add("Bo");
    assert!(matches!(
        window.sync(None),
        Some(StoreError::Newer { version: 2, .. })
    ));
    assert_eq!(
        (window.names(), fs::read(&path).unwrap()),
        (vec!["Bo"], bytes)
    );
}

#[cfg(unix)]
#[test]
fn what_could_not_be_written_is_saved_later_after_another_windows_events() {
    let folder = with_gold();
    let [mut one, mut two] = [(); 2].map(|()| Window::on(&folder));
    let (ada, journal) = (
        one.of("Ada").id,
        folder.path().join("progress.sqlite-journal"),
    );
    // No transaction can begin, as on a full disk.
    std::os::unix::fs::symlink("nowhere/journal", &journal).unwrap();
    one.win_gold(ada, "rusty");
    assert!(matches!(one.sync(None), Some(StoreError::Failed { .. })));
    assert_eq!(
        [&one, &Window::on(&folder)].map(|it| it.of("Ada").medals()),
        [6, 3]
    );
    fs::remove_file(&journal).unwrap();
    two.record(ada, Event::Renamed { name: "Cy".into() });
    assert_eq!(one.sync(None), None);
    assert_eq!(one.of("Cy").medals(), 6);
    assert_eq!(one.people(), Window::on(&folder).people());
}

#[test]
fn two_windows_that_give_one_name_make_two_people() {
    let folder = TempDir::new().unwrap();
    let [mut one, mut two] = [(); 2].map(|()| Window::on(&folder));
    let name = "Robert'); DROP TABLE log";
    let first = one.add(name);
    one.win_gold(first, "pip");
    two.add(&name.to_lowercase());
    assert_eq!(two.names(), ["robert'); drop table (2)", name]);
    assert_eq!(two.of(name).medals(), 3);
}

#[test]
fn threads_that_write_at_once_lose_nothing() {
    let folder = TempDir::new().unwrap();
    std::thread::scope(|scope| {
        for name in ["Ada", "Bo", "Cy"] {
            let folder = &folder;
            scope.spawn(move || {
                let mut window = Window::on(folder);
                let person = window.add(name);
                ["pip", "rusty", "cog"].map(|rival| window.win_gold(person, rival))
            });
        }
    });
    let window = Window::on(&folder);
    assert_eq!(
        ["Ada", "Bo", "Cy"].map(|name| window.of(name).medals()),
        [9; 3]
    );
    assert_eq!(window.opened.notes, []);
}

#[test]
fn a_deleted_person_leaves_both_files_and_everyones_tallies() {
    let folder = with_gold();
    let mut window = Window::on(&folder);
    let (ada, bo) = (window.of("Ada").id, window.add("Bo"));
    let (game, half_points) = (GameId::random(), Some(2));
    window.record(
        bo,
        Event::FriendPlayed {
            game,
            friend: ada,
            half_points,
            is_helped: false,
        },
    );
    assert_eq!(window.people().tallies(ada)[&bo], [0, 0, 1]);
    let mut other = Window::on(&folder);
    window.record(ada, Event::Deleted);
    other.sync(None);
    fs::remove_file(folder.path().join(LOG)).unwrap();
    for window in [other, Window::on(&folder)] {
        assert_eq!(
            (window.names(), window.people().tallies(bo).len()),
            (vec!["Bo"], 0)
        );
    }
}

#[test]
fn version_1_of_the_log_opens_whole() {
    let folder = TempDir::new().unwrap();
    fs::copy(sample("progress-1.sqlite"), folder.path().join(LOG)).unwrap();
    let window = Window::on(&folder);
    assert_eq!(
        (&window.opened.notes[..], &window.opened.failure),
        (&[][..], &None)
    );
    crate::transfer::check_sample(&window);
}
