//! What a screen's system draws with, and what it hands back.

use std::collections::HashMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::measure::TextMeasure;
use super::memory::{ScreenMemories, ScreenMemory};
use super::mount::Layers;
use super::{Canvas, El, Layer, Palette, Prompt, WidgetId};
use crate::core::{Phrase, Screen, Translations};
use crate::input::{Device, LastDevice};
use crate::settings::Settings;

pub fn plugin(app: &mut App) {
    app.init_resource::<Shortcuts>()
        .init_resource::<SlotContents>();
}

pub struct Page {
    pub content: El,
    pub prompts: Vec<Prompt>,
    /// Where the focus starts. With none, on the first control.
    pub first_focus: Option<WidgetId>,
}

impl Page {
    pub fn new(content: El, prompts: Vec<Prompt>) -> Page {
        Page {
            content,
            prompts,
            first_focus: None,
        }
    }

    pub fn starting_on(self, id: impl Into<WidgetId>) -> Page {
        Page {
            first_focus: Some(id.into()),
            ..self
        }
    }
}

/// The prompts of the page on screen.
#[derive(Resource, Default)]
pub struct Shortcuts(pub Vec<Prompt>);

/// A place on a menu that other features may add to, in `FrameSet::FillSlots`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Slot(pub &'static str);

#[derive(Resource, Default)]
struct SlotContents(HashMap<Slot, Vec<(u32, El)>>);

#[derive(SystemParam)]
pub struct Ui<'w> {
    pub palette: Res<'w, Palette>,
    pub canvas: Res<'w, Canvas>,
    pub settings: Res<'w, Settings>,
    pub last_device: Res<'w, LastDevice>,
    screen: Res<'w, State<Screen>>,
    translations: Res<'w, Translations>,
    measure: Res<'w, TextMeasure>,
    memories: ResMut<'w, ScreenMemories>,
    shortcuts: ResMut<'w, Shortcuts>,
    slots: ResMut<'w, SlotContents>,
    layers: ResMut<'w, Layers>,
}

impl Ui<'_> {
    pub fn device(&self) -> Device {
        self.last_device.device
    }

    pub fn add(&mut self, layer: Layer, element: El) {
        self.layers.add(layer, element);
    }

    /// A lower `order` comes first.
    pub fn add_to_slot(&mut self, slot: Slot, order: u32, element: El) {
        self.slots.0.entry(slot).or_default().push((order, element));
    }

    pub fn take_slot(&mut self, slot: Slot) -> Vec<El> {
        let mut contents = self.slots.0.remove(&slot).unwrap_or_default();
        contents.sort_by_key(|(order, _)| *order);
        contents.into_iter().map(|(_, element)| element).collect()
    }

    pub fn words(&self, phrase: &Phrase) -> String {
        self.translations.format(phrase)
    }

    pub fn text_width(&self, phrase: &Phrase, size: f32, bold: bool) -> f32 {
        self.measure.width(&self.words(phrase), size, bold)
    }

    /// A name to put in a sentence, no wider than `width` at the size of a label.
    pub fn shortened(&self, name: &Phrase, width: f32) -> Phrase {
        Phrase::Verbatim(self.measure.shortened(&self.words(name), 17.0, true, width))
    }

    /// Short enough for a button.
    pub fn game_name(&self, variant: inarow_engine::Variant) -> Phrase {
        self.shortened(&Phrase::game(variant), 260.0)
    }

    pub(super) fn memory(&self) -> Option<&ScreenMemory> {
        self.memories.0.get(self.screen.get())
    }

    pub fn has_just_opened(&self) -> bool {
        self.screen.is_changed()
    }

    pub fn screen(&self) -> Screen {
        **self.screen
    }

    /// The control that has the focus, or that the pointer is over.
    pub fn focused(&self) -> Option<&WidgetId> {
        self.memory()?.focus.as_ref()
    }

    pub fn focus_on(&mut self, id: impl Into<WidgetId>) {
        self.focus_on_return(**self.screen, id);
    }

    /// Sets where the focus will be when `screen` is on top again.
    pub fn focus_on_return(&mut self, screen: Screen, id: impl Into<WidgetId>) {
        self.memories.of(screen).focus = Some(id.into());
    }

    /// Shows this frame's page, and makes its prompts the shortcuts.
    pub fn show(
        &mut self,
        Page {
            content,
            prompts,
            first_focus,
        }: Page,
    ) {
        let page = El::sheet().with(content).with(self.footer(&prompts));
        let by_pointer = self.device().is_pointer();
        let memory = self.memories.of(**self.screen);
        let mut wanted = [memory.focus.take(), first_focus].into_iter().flatten();
        let found = wanted.find_map(|id| page.focus_target(&id, by_pointer));
        memory.focus = found.or_else(|| page.first_focusable()).cloned();
        self.shortcuts.0 = prompts;
        self.add(Layer::Page, page);
    }
}
