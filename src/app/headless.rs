//! The whole game with no display, driven by injected events: for the tests and the benchmark.

use std::path::Path;
use std::time::{Duration, Instant};

use bevy::ecs::message::MessageCursor;
use bevy::input::ButtonState;
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{RequestRedraw, WindowEvent};
use inarow_engine::{Game, Move, Record};

use crate::animation::Timeline;
use crate::board::{BoardLayout, geometry};
use crate::game::ActiveGame;
use crate::modes::history::OpenRecords;
use crate::storage::{Disk, Folders};
use crate::ui::Canvas;

pub struct HeadlessApp {
    pub(crate) app: App,
    pub(crate) window: Entity,
    redraws: MessageCursor<RequestRedraw>,
    /// The game's time that each frame takes.
    pub frame_time: Duration,
    /// What each frame of a quadrant's turn took.
    pub turn_costs: Vec<Duration>,
}

impl HeadlessApp {
    /// Keeps its settings and saves under `home`.
    pub fn open(home: &Path, request: inarow_cli::Window) -> HeadlessApp {
        let renderer = RenderPlugin {
            render_creation: WgpuSettings {
                backends: None,
                ..default()
            }
            .into(),
            ..default()
        };
        let plugins = super::bevy_plugins()
            .set(renderer)
            .disable::<bevy::log::LogPlugin>();
        let mut app = App::new();
        app.add_plugins(
            plugins
                .disable::<bevy::winit::WinitPlugin>()
                .disable::<bevy::gilrs::GilrsPlugin>(),
        );
        let file = super::record_file(&request).expect("the record file opens");
        super::add_game(&mut app, Folders::under(home), request, file);
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world
            .query_filtered::<Entity, With<Window>>()
            .single(world)
            .expect("one window");
        let mut headless = HeadlessApp {
            app,
            window,
            redraws: default(),
            frame_time: Duration::from_millis(50),
            turn_costs: Vec::new(),
        };
        headless.rest();
        headless
    }

    /// Runs one frame, and says whether it asked for another at once.
    pub(crate) fn frame_of(&mut self, time: Duration) -> bool {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(time));
        let started = Instant::now();
        self.app.update();
        let world = self.app.world();
        if world.resource::<Timeline>().is_turning() {
            self.turn_costs.push(started.elapsed());
        }
        self.redraws
            .read(world.resource::<Messages<RequestRedraw>>())
            .count()
            > 0
    }

    /// Runs frames for as long as the game asks for them, as the real window does.
    pub(crate) fn settle(&mut self) {
        let is_at_rest = (0..2000).any(|_| !self.frame_of(self.frame_time));
        assert!(is_at_rest, "the window never comes to rest");
    }

    /// Lets the disk catch up, and enough time pass that the next press is no double press.
    pub fn rest(&mut self) {
        self.settle();
        self.app.world().resource::<Disk>().flusher()();
        if self.frame_of(Duration::from_millis(310)) {
            self.settle();
        }
    }

    pub(crate) fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    /// `point` is on the canvas.
    pub(crate) fn hover(&mut self, point: Vec2) {
        let position = point * self.app.world().resource::<Canvas>().scale;
        self.send(CursorMoved {
            window: self.window,
            position,
            delta: None,
        });
    }

    pub(crate) fn mouse_button(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput {
            button,
            state,
            window: self.window,
        });
    }

    pub(crate) fn on_board(&self, point: Vec2) -> Vec2 {
        self.app.world().resource::<BoardLayout>().to_canvas(point)
    }

    /// Sends a click, and runs no frame.
    pub(crate) fn send_click(&mut self, point: Vec2) {
        self.hover(point);
        self.mouse_button(MouseButton::Left, ButtonState::Pressed);
        self.mouse_button(MouseButton::Left, ButtonState::Released);
    }

    /// Where a move's cell and its arrow are on the canvas.
    pub(crate) fn points_of(&self, mv: Move) -> Vec<Vec2> {
        let cell = geometry::cell_centre(self.game().variant(), mv.cell());
        let arrow = mv.turn().map(|turn| {
            geometry::Quadrants::of(self.game().variant())
                .arrow(turn)
                .centre
        });
        [cell]
            .into_iter()
            .chain(arrow)
            .map(|point| self.on_board(point))
            .collect()
    }

    pub fn click_move(&mut self, mv: Move) {
        for point in self.points_of(mv) {
            self.send_click(point);
            self.rest();
        }
    }

    pub fn play_again(&mut self) {
        let window = self.window;
        self.send(bevy::input::keyboard::KeyboardInput {
            key_code: KeyCode::Enter,
            logical_key: bevy::input::keyboard::Key::Enter,
            state: ButtonState::Pressed,
            text: None,
            repeat: false,
            window,
        });
        self.rest();
    }

    /// Opens a record as a dropped file does, and runs the frame that draws it.
    pub fn open_record(&mut self, record: Record) {
        self.app.world_mut().trigger(OpenRecords(vec![record]));
        self.app.world_mut().flush();
        self.frame_of(self.frame_time);
    }

    /// Turns the wheel towards the user, and runs one frame.
    pub fn turn_wheel(&mut self, notches: f32) {
        let (unit, window, phase) = (MouseScrollUnit::Line, self.window, TouchPhase::Moved);
        self.app.world_mut().write_message(MouseWheel {
            unit,
            x: 0.0,
            y: -notches,
            window,
            phase,
        });
        self.frame_of(self.frame_time);
    }

    pub fn game(&self) -> &Game {
        let world = self.app.world();
        let mut games = world
            .try_query::<&ActiveGame>()
            .expect("the component is registered");
        games.single(world).expect("a game is going").game()
    }

    pub fn entities(&self) -> usize {
        self.app.world().entities().count_spawned() as usize
    }
}
