//! Sorts a frame's events. Keys, touches and the wheel go on to the scene, and the rest are dealt with here.

use super::app::{App, FrameInput};
use super::stack::{self, follow};
use super::Scene;
use crate::context::Request;
use crate::incoming;
use crate::input::{Signal, SignalKind};
use crate::language::Text;
use crate::navigation::{Pastes, Step};
use crate::platform::{InputEvent, KeyCode, PointerPhase, RawInput, Screen};

/// A longer wait between two frames of a running game means that it was stopped from outside.
const LONGEST_FRAME_MS: f64 = 1000.0;

/// Sets the clock and the screen, and queues the frame's events with their places turned into points.
pub(super) fn begin_frame(scene: &mut Scene, app: &mut App, input: FrameInput) {
    let last_frame_ms = app.context.now_ms;
    let is_late = input.now_ms - last_frame_ms > LONGEST_FRAME_MS;
    let has_frozen = is_late && scene.is_running(app) && app.context.needs_another_frame;
    let context = &mut app.context;
    let is_held_in_hand = context.touch_scheme().is_some();
    let has_turned = is_held_in_hand && is_landscape(input.screen) != is_landscape(context.screen);
    context.now_ms = input.now_ms;
    context.set_clock(input.date, input.utc_offset);
    context.screen = input.screen;
    context.needs_another_frame = false;
    let pixels_per_point = context.pixels().per_point;
    for mut event in input.events.drain(..) {
        if let RawInput::Socket(id, news) = event.raw {
            if let Some(room) = &mut context.room {
                room.hear(id, news, event.at_ms);
            }
            continue;
        }
        if let RawInput::Mouse { x, y, .. } | RawInput::Touch { x, y, .. } = &mut event.raw {
            *x /= pixels_per_point;
            *y /= pixels_per_point;
        }
        context.is_in_front = is_in_front_after(&event.raw, context.is_in_front);
        app.unread.push_back(event);
    }

    // Presses that were made while the game was frozen must not reach the pause menu that opens now.
    if has_frozen {
        app.unread.retain(|event| !is_game_input(&event.raw));
        app.unread.push_front(InputEvent {
            at_ms: last_frame_ms,
            raw: RawInput::FocusLost,
        });
    }
    // Rotating the device pauses the game, because the well and the buttons have moved from under the thumbs.
    if has_turned {
        interrupt(scene, app, last_frame_ms);
    }
}

/// The next key, touch or turn of the wheel. `None` if there is none, or if it must wait until the screen is drawn.
pub(super) fn next_press(scene: &mut Scene, app: &mut App) -> Option<Signal> {
    loop {
        let needs_layout = depends_on_layout(&app.unread.front()?.raw);
        if needs_layout && scene.top(&mut app.pages).needs_drawing() {
            // There may be no next frame after the focus is lost, so a press that would hold that event up is dropped.
            if !app.unread.iter().any(|event| ends_play(&event.raw)) {
                return None;
            }
            app.unread.pop_front();
            continue;
        }
        let event = app.unread.pop_front()?;
        let was_file = matches!(event.raw, RawInput::File(_));
        let context = &mut app.context;
        let Some(signal) = context.devices.translate(event) else {
            continue;
        };
        context.last_signal_ms = signal.at_ms;
        context.has_focus = signal.kind != SignalKind::Interrupted;
        match signal.kind {
            SignalKind::Key(_) | SignalKind::Pointer(_) | SignalKind::Wheel(_) => {
                if !context.stray_presses.is_stray(&signal) {
                    return Some(signal);
                }
            }
            _ => read_system_signal(signal, scene, app),
        }
        app.context.devices.finish_signal();
        // Each file takes a frame of its own, so that a large drop doesn't freeze the window.
        if was_file && !app.unread.iter().any(|event| ends_play(&event.raw)) {
            return None;
        }
    }
}

/// Carries out the step that a press has led to.
pub(super) fn finish_press(press: &Signal, step: Step, scene: &mut Scene, app: &mut App) {
    let context = &mut app.context;
    if matches!(press.kind, SignalKind::Key(stroke) if stroke.presses(KeyCode::F11)) {
        context.change_options(|options| options.fullscreen = !options.fullscreen);
    }
    if step.changes_screen() {
        context.stray_presses.note_screen_change(press);
        context.notices.leave_screen();
        follow(step, scene, app);
        // A game that has just opened must not run in the time before it is seen.
        if scene.is_running(app) {
            for event in &mut app.unread {
                event.at_ms = app.context.now_ms;
            }
        }
    }
    app.context.devices.finish_signal();
}

fn read_system_signal(signal: Signal, scene: &mut Scene, app: &mut App) {
    let at_ms = signal.at_ms;
    let pastes = scene.top(&mut app.pages).pastes();
    match signal.kind {
        SignalKind::Key(_) | SignalKind::Pointer(_) | SignalKind::Wheel(_) => {}
        SignalKind::Interrupted => {
            interrupt(scene, app, at_ms);
            // A hidden tab or app may be ended with no further warning.
            app.context.store.save_pending();
        }
        SignalKind::Returned => {
            app.context.store.refresh();
            if !scene.is_running(app) {
                stack::follow_other_windows(scene, app);
            }
        }
        SignalKind::Text(_) | SignalKind::Trouble(_) if pastes == Pastes::Ignored => {}
        SignalKind::Text(_) if pastes == Pastes::Read => {
            let step = scene.top(&mut app.pages).read(&mut app.context, &signal);
            follow(step, scene, app);
        }
        SignalKind::Text(text) | SignalKind::Link(text) => {
            let step = incoming::open_text(&mut app.context, text);
            open_incoming(step, scene, app, at_ms);
        }
        SignalKind::File(bytes) => {
            let step = incoming::open_file(&mut app.context, bytes);
            open_incoming(step, scene, app, at_ms);
        }
        SignalKind::Trouble(cause) => app.context.report(Text::CannotOpen, &cause),
        SignalKind::News(news) => app.context.notify_of_browser_news(news),
        // The page on screen has already warned of what would be lost, so the window closes without asking again.
        SignalKind::Close if app.showing == Text::NotSaved => {
            app.context.store.save_pending();
            app.context.request(Request::Quit);
        }
        SignalKind::Close => {
            interrupt(scene, app, at_ms);
            app.context.leave_room();
            app.context.quit();
        }
    }
}

/// Opens what was pasted or dropped, pausing any game first. If it couldn't be opened, the game plays on.
fn open_incoming(step: Step, scene: &mut Scene, app: &mut App, at_ms: f64) {
    if step.changes_screen() {
        interrupt(scene, app, at_ms);
    }
    follow(step, scene, app);
}

fn interrupt(scene: &mut Scene, app: &mut App, at_ms: f64) {
    let step = scene.top(&mut app.pages).interrupt(&mut app.context, at_ms);
    follow(step, scene, app);
}

/// Whether this input acts on the targets that were last drawn. A release doesn't.
fn depends_on_layout(input: &RawInput) -> bool {
    match input {
        RawInput::Key { down, .. } | RawInput::Pad { down, .. } => *down,
        RawInput::Mouse { phase, .. } | RawInput::Touch { phase, .. } => {
            *phase == PointerPhase::Down
        }
        _ => false,
    }
}

fn is_game_input(input: &RawInput) -> bool {
    matches!(
        input,
        RawInput::Key { .. } | RawInput::Pad { .. } | RawInput::Touch { .. }
    )
}

fn ends_play(input: &RawInput) -> bool {
    matches!(input, RawInput::FocusLost | RawInput::Close)
}

/// Whether the window is in front after this input. A press counts too, in case the system never reports the focus.
fn is_in_front_after(input: &RawInput, was_in_front: bool) -> bool {
    match input {
        RawInput::FocusLost => false,
        RawInput::FocusGained | RawInput::Key { down: true, .. } => true,
        RawInput::Mouse { phase, .. } | RawInput::Touch { phase, .. } => {
            was_in_front || *phase == PointerPhase::Down
        }
        _ => was_in_front,
    }
}

fn is_landscape(screen: Screen) -> bool {
    screen.width > screen.height
}
