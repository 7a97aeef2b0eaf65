//! The study board: its variations, notes, lines, editor and files.

use std::fs;
use std::path::PathBuf;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use inarow_cli::Window as Request;
use inarow_engine::{Design, Game, NodeId, Position, Record, Side, Variant};

use super::driver::{Driver, with_each_device};
use crate::board::geometry;
use crate::core::{Phrase, phrase};
use crate::input::Device;
use crate::settings::Action;

const SAMPLE: &str = include_str!("../../tests/samples/study-1.pgn");

pub fn empty_study(variant: Variant) -> Record {
    let mut record = Record::new(Game::new(variant));
    record.set_tag("StudyName", "Mine").unwrap();
    record
}

pub fn studying(record: Record) -> Driver {
    let mut driver = Driver::new(Request::Replay(vec![record]));
    driver.device = Device::Mouse;
    driver.set(|settings| settings.reduced_motion = true);
    driver.point_at(Vec2::ONE);
    driver
}

impl Driver {
    pub fn files_in(&self, folder: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.home().join(folder))
            .into_iter()
            .flatten()
            .flatten();
        let is_hidden =
            |path: &PathBuf| path.file_name().unwrap().to_string_lossy().starts_with('.');
        entries
            .map(|entry| entry.path())
            .filter(|path| !is_hidden(path))
            .collect()
    }

    /// The one study on the disk.
    #[track_caller]
    pub fn saved_study(&self) -> Record {
        let [path] = &self.files_in("data/studies")[..] else {
            panic!("there is not one study")
        };
        fs::read_to_string(path).unwrap().parse().unwrap()
    }

    #[track_caller]
    pub fn saved_moves(&self) -> String {
        self.saved_study()
            .to_string()
            .split_once("\n\n")
            .unwrap()
            .1
            .trim()
            .replace('\n', " ")
    }

    /// The pointer has a button for it, and the others the menu.
    #[track_caller]
    pub fn use_tool(&mut self, id: &str) {
        if !self.device.is_pointer() || !self.offers(id) {
            self.choose("menu");
        }
        self.choose(id);
    }

    fn step_back(&mut self) {
        self.choose(if self.device.is_pointer() {
            "step-back"
        } else {
            "key-back"
        });
    }

    /// Chooses cells by their names, in the editor or while marking.
    pub fn pick(&mut self, cells: &str) {
        let variant = self.shown().variant();
        for cell in cells
            .split(' ')
            .map(|name| variant.parse_cell_name(name).unwrap())
        {
            if self.device.is_pointer() {
                self.point_at(self.on_board(geometry::cell_centre(variant, cell)));
            } else {
                let [from, to] = [self.cursor(), cell].map(|cell| variant.coordinates(cell));
                self.steer(ivec2(
                    to.1 as i32 - from.1 as i32,
                    to.0 as i32 - from.0 as i32,
                ));
                self.tap(Action::Choose);
            }
        }
    }
}

#[test]
fn each_device_branches_promotes_deletes_marks_and_undoes() {
    with_each_device(|driver| {
        driver.set(|settings| (settings.reduced_motion, settings.show_lines) = (true, false));
        driver.choose("study");
        assert!(driver.files_in("data/studies").is_empty());
        driver.play_text("b5/ne+ e2/sw-");
        driver.step_back();
        driver.play_text("a1/nw+ c3/se+");
        assert_eq!(
            driver.saved_moves(),
            "1. b5/ne+ e2/sw- (1... a1/nw+ 2. c3/se+) *"
        );
        driver.use_tool("promote");
        driver.use_tool("delete");
        assert_eq!(driver.saved_moves(), "1. b5/ne+ a1/nw+ (1... e2/sw-) *");
        driver.choose("undo");
        driver.use_tool("mark");
        driver.pick("b5 f6 f6");
        driver.choose("done");
        assert_eq!(
            driver.saved_moves(),
            "1. b5/ne+ a1/nw+ (1... e2/sw-) 2. c3/se+ {[%csl Rf6,Gb5]} *"
        );
        driver.check_mirror();
        assert!(driver.files_in("data/games").is_empty());
    });
}

#[test]
fn each_device_sets_up_a_position_and_turns_its_tiles() {
    with_each_device(|driver| {
        driver.set(|settings| settings.show_lines = false);
        driver.choose("study");
        driver.use_tool("edit-board");
        let by_pointer = driver.device.is_pointer();
        driver.pick("a6 b1 c1 c1");
        driver.choose(if by_pointer {
            "stones-rings"
        } else {
            "next-tool"
        });
        driver.pick("b1");
        driver.choose_each(if by_pointer {
            "turn turn-of-rings"
        } else {
            "next-tool next-tool other-side"
        });
        driver.pick("a5");
        driver.expect(phrase!("set-up-irregular"));
        let wanted = Position::parse(
            Variant::PENTAGOLE,
            "..x.../....../....../....../....../.o.... o",
        )
        .unwrap();
        assert_eq!(
            driver.mirrored()[..2],
            Side::BOTH.map(|side| wanted.stones(side))
        );
        driver.choose("done");
        assert_eq!(
            (driver.shown(), driver.saved_study().game().initial()),
            (wanted, wanted)
        );
    });
}

#[test]
fn the_editor_says_why_a_position_cannot_be() {
    let connect_six = "connect-six".parse().unwrap();
    for (variant, crosses, rings, why) in [
        (
            Variant::CONNECT_FOUR,
            "d1",
            "e2",
            phrase!("set-up-floating", column = 5_u8),
        ),
        (
            Variant::TIC_TAC_TOE,
            "a1 a2 a3",
            "b1",
            phrase!("set-up-over"),
        ),
        (
            Variant::TIC_TAC_TOE,
            "a1 a2 a3",
            "b1 b2 b3",
            phrase!("set-up-both-won"),
        ),
        (connect_six, "a1 a2 a3", "b1", phrase!("set-up-counts")),
    ] {
        let mut driver = studying(empty_study(variant));
        driver.choose("edit-board");
        driver.pick(crosses);
        let has_marks = driver.offers("stones-rings");
        driver.choose(if has_marks {
            "stones-rings"
        } else {
            "stones-white"
        });
        driver.pick(rings);
        driver.expect(why);
        assert!(!driver.offers("done"));
        driver.check_layout_at_each_size();
        driver.choose_each("cancel leave");
        driver.check_mirror();
    }
}

#[test]
fn the_editor_turns_a_neutral_stone_with_its_tile() {
    let rules = "version = 2\nname = \"Nine\"\nrows = 9\ncolumns = 9\nmechanic = \"turn\"\ntiles = 3\n\
                 stones = 2\nneutral = [\"d6\"]\n[[shape]]\npicture = \"xxxxx\"";
    let variant = Design::from_toml(rules).unwrap().variant().unwrap();
    let mut driver = studying(empty_study(variant));
    driver.choose("edit-board");
    driver.pick("d6 d4");
    driver.choose("turn");
    driver.pick("e5");
    driver.choose("done");
    let [x, neutral] = ["d6", "f6"].map(|name| {
        [variant.parse_cell_name(name).unwrap()]
            .into_iter()
            .collect()
    });
    assert_eq!(
        (driver.shown().stones(Side::X), driver.shown().neutral()),
        (x, neutral)
    );
}

#[test]
fn pointing_at_a_line_plays_it_and_a_click_adds_its_moves() {
    let mut driver = studying(empty_study(Variant::TIC_TAC_TOE));
    driver.play_text("5 8");
    let start = driver.shown();
    driver.until(|driver| driver.offers("line-0-4"));
    driver.expect(Phrase::verbatim("▲3"));
    let row = driver.area_of("line-0").unwrap().center();
    driver.hover(row);
    driver.until(|driver| driver.shown().status().winner() == Some(Side::X));
    driver.hover(Vec2::ONE);
    driver.rest();
    assert_eq!(
        (driver.shown(), driver.saved_moves()),
        (start, "1. 5 8 *".to_owned())
    );
    driver.choose("line-0-1");
    assert_eq!(
        (driver.game().steps().len(), driver.shown()),
        (4, driver.game().position())
    );

    driver.device = Device::Keys;
    driver.await_phrase(phrase!("lines-proved"));
    driver.choose_each("next-pane next-pane show-line");
    driver.await_phrase(phrase!("line-explained"));
    driver.choose("play-move");
    assert_eq!(driver.saved_study().game().steps().len(), 5);
}

#[test]
fn a_saved_study_is_listed_opened_folded_added_to_and_exported() {
    let mut driver = Driver::at_title();
    fs::create_dir_all(driver.home().join("data/studies")).unwrap();
    fs::write(driver.home().join("data/studies/old.pgn"), SAMPLE).unwrap();
    driver.choose_each("study menu studies");
    driver.expect(Phrase::verbatim("The centre"));
    driver.check_layout_at_each_size();
    driver.choose("study-0");
    assert!(driver.quotes("The only win."));
    driver.check_layout_at_each_size();
    driver.resize(vec2(1280.0, 720.0));
    for (way, moves) in [
        (Action::Down, "4"),
        (Action::Down, "3"),
        (Action::Right, "3 4"),
    ] {
        driver.tap(way);
        assert_eq!(driver.moves(), moves);
    }
    driver.use_tool("fold");
    assert!(driver.moves() == "3" && !driver.offers("move-3"));
    driver.tap(Action::Right);
    assert!(driver.offers("move-3"));
    driver.use_tool("note");
    driver.type_keys("hm}");
    driver.send_key(Key::Enter);
    driver.rest();
    let saved = driver.saved_study();
    assert_eq!(
        saved,
        SAMPLE
            .replace("3 4 (", "3 4 {hm\\u007d} (")
            .parse()
            .unwrap()
    );

    driver.use_tool("save-record");
    driver.await_phrase(phrase!("saved-as"));
    let exported = driver.files_in("exports").remove(0);
    assert_eq!(fs::read_to_string(&exported).unwrap().parse(), Ok(saved));
    driver.choose("close");
    let window = driver.window;
    let drop = FileDragAndDrop::DroppedFile {
        window,
        path_buf: exported,
    };
    driver.app.world_mut().write_message(drop);
    driver.until(|driver| driver.quotes("hm}"));
    driver.choose_each("menu studies delete-0 delete");
    assert!(driver.files_in("data/studies").is_empty());
}

#[test]
fn two_windows_with_one_study_each_keep_their_changes() {
    let mut one = studying(empty_study(Variant::CONNECT_FOUR));
    one.play_text("4");
    let mut two = one.another();
    two.choose_each("study menu studies study-0");
    one.play_text("3");
    two.type_keys("5");
    let texts = one
        .files_in("data/studies")
        .into_iter()
        .map(|path| fs::read_to_string(path).unwrap());
    let texts = String::from_iter(texts);
    assert!(
        texts.contains("1. 4 3 *") && texts.contains("1. 4 (1. 5) *"),
        "{texts}"
    );
}

#[test]
fn a_gif_has_a_frame_for_each_move_and_its_turn_and_ends_on_the_last_position() {
    let mut driver = studying(empty_study(Variant::PENTAGO));
    driver.play_text("a6/nw+ f1/se-");
    driver.use_tool("save-gif");
    driver.await_phrase(phrase!("saved-as"));
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options
        .read_info(fs::File::open(&driver.files_in("exports")[0]).unwrap())
        .unwrap();
    let width = usize::from(decoder.width());
    let (mut picture, mut frames) = (vec![[0; 3]; width * width], 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let drawn = picture[usize::from(frame.top) * width..]
            .iter_mut()
            .zip(frame.buffer.chunks(4));
        drawn
            .filter(|(_, new)| new[3] > 0)
            .for_each(|(old, new)| old.copy_from_slice(&new[..3]));
        frames += 1;
    }
    assert_eq!(frames, 1 + 2 * 7);
    let extent = geometry::outer_size(Variant::PENTAGO).x + 0.9;
    let [crossed, left, empty, ringed] = ["c6", "a6", "b5", "f3"].map(|name| {
        let cell = Variant::PENTAGO.parse_cell_name(name).unwrap();
        let point =
            (geometry::cell_centre(Variant::PENTAGO, cell) + vec2(0.26, 0.0)) / extent + 0.5;
        let [x, y] = (point * width as f32)
            .to_array()
            .map(|pixel| pixel as usize);
        Vec3::from_array(picture[y * width + x].map(f32::from))
    });
    assert!(left.distance(empty) < 20.0);
    assert!(
        [
            crossed.distance(empty),
            ringed.distance(empty),
            crossed.distance(ringed)
        ]
        .iter()
        .all(|&far| far > 40.0)
    );
}

#[test]
fn a_study_of_ten_thousand_moves_draws_only_the_rows_in_view_and_scrolls() {
    let mut record = empty_study(Variant::PENTAGO);
    let (mut tree, mut random) = (record.tree().clone(), fastrand::Rng::with_seed(1));
    let mut nodes = vec![NodeId::ROOT];
    while nodes.len() <= 10_000 {
        let parent = nodes[if random.u8(..6) == 0 {
            random.usize(..nodes.len())
        } else {
            nodes.len() - 1
        }];
        let moves = Vec::from_iter(tree.game_to(parent).position().legal_moves());
        nodes.extend(random.choice(moves).map(|mv| tree.add(parent, mv).unwrap()));
    }
    record.set_tree(tree);
    let mut driver = studying(record);
    let listed = |driver: &mut Driver| {
        let ids = driver.widgets().into_iter().map(|(widget, _)| widget.id.0);
        Vec::from_iter(ids.filter(|id| id.starts_with("move-")))
    };
    let at_top = listed(&mut driver);
    assert!((10..100).contains(&at_top.len()));
    driver.turn_wheel(300.0);
    driver.rest();
    let further = listed(&mut driver);
    assert!(further.iter().all(|id| !at_top.contains(id)));
    driver.choose(&further[0]);
    assert!(!driver.game().steps().is_empty());
    driver.check_layout_at_each_size();
}
