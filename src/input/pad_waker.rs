//! Lets a pad wake a window that is drawing nothing.

use std::time::Duration;

use bevy::prelude::*;

use crate::core::Waker;

/// Bevy reads pads only during a frame, and they don't ask for one. So a second reader sleeps on
/// them, and asks.
pub fn wake_on_pad_events(waker: Res<Waker>) {
    let waker = waker.clone();
    std::thread::spawn(move || {
        let Ok(mut pads) = gilrs::GilrsBuilder::new()
            .with_force_feedback(false)
            .build()
        else {
            return;
        };
        loop {
            let Some(event) = pads.next_event_blocking(None) else {
                continue;
            };
            if matches!(
                event.event,
                gilrs::EventType::Connected | gilrs::EventType::Disconnected
            ) {
                // Bevy's reader learns of it on a thread of its own, perhaps after this one.
                std::thread::sleep(Duration::from_millis(100));
            }
            waker.wake();
        }
    });
}
