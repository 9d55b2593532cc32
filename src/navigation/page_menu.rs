//! Turns a page's keys, presses and wheel into the actions of what it last drew, and repeats those that are held.

use crate::context::Context;
use crate::input::{KeySource, Nav, Signal, SignalKind};
use crate::platform::PointerPhase;
use crate::sound::Sound;
use crate::ui::menu::{Action, Menu};

const REPEAT_DELAY_MS: f64 = 350.0;
const REPEAT_INTERVAL_MS: f64 = 60.0;
/// How far a notch of the mouse wheel scrolls.
const WHEEL_NOTCH: f32 = 54.0;

pub(super) struct PageMenu {
    pub menu: Menu,
    /// Whether the focus or the page's state has changed since the page was last drawn.
    pub is_outdated: bool,
    repeat: Option<Repeat>,
}

/// Something that is being held down, and will act again.
#[derive(Clone, Copy)]
struct Repeat {
    held: HeldInput,
    due_ms: f64,
    count: u32,
}

#[derive(Clone, Copy)]
enum HeldInput {
    Key(KeySource, Nav),
    /// A finger or the mouse button that is held on an on-screen arrow.
    Pointer,
}

impl PageMenu {
    pub fn new() -> PageMenu {
        PageMenu {
            menu: Menu::new(),
            is_outdated: true,
            repeat: None,
        }
    }

    /// How many times the held key or pointer has repeated.
    pub fn repeats(&self) -> u32 {
        self.repeat.map_or(0, |repeat| repeat.count)
    }

    pub fn let_go(&mut self) {
        self.menu.let_go();
        self.repeat = None;
    }

    pub fn read(&mut self, context: &mut Context, signal: &Signal) -> Option<Action> {
        match signal.kind {
            SignalKind::Key(stroke) => {
                let nav = stroke.nav()?;
                self.start_repeat(context, HeldInput::Key(stroke.source, nav));
                self.is_outdated = true;
                self.navigate(context, nav)
            }
            SignalKind::Pointer(pointer) => {
                if pointer.phase == PointerPhase::Down {
                    self.start_repeat(context, HeldInput::Pointer);
                }
                self.menu.point(pointer, signal.at_ms)
            }
            SignalKind::Wheel(notches) => {
                self.menu.scroll_by(notches * WHEEL_NOTCH);
                None
            }
            _ => None,
        }
    }

    /// The action that a held key or arrow gives again in this frame, if any.
    pub fn read_held(&mut self, context: &mut Context) -> Option<Action> {
        context.needs_another_frame |= self.menu.glide(context.now_ms);
        let repeat = self.repeat.as_mut()?;
        let held = repeat.held;
        let is_still_held = match held {
            HeldInput::Key(source, _) => context.devices.down().contains(&source),
            HeldInput::Pointer => self.menu.held_action().is_some(),
        };
        if !is_still_held {
            self.repeat = None;
            return None;
        }
        context.needs_another_frame = true;
        if context.now_ms < repeat.due_ms {
            return None;
        }
        repeat.due_ms = context.now_ms + REPEAT_INTERVAL_MS;
        repeat.count += 1;
        match held {
            HeldInput::Key(_, nav) => self.navigate(context, nav),
            HeldInput::Pointer => self.menu.repeat_held_action(),
        }
    }

    fn navigate(&mut self, context: &mut Context, nav: Nav) -> Option<Action> {
        if nav == Nav::Back {
            let stays_on_page = self.menu.return_to_tabs();
            return (!stays_on_page).then_some(Action::BACK);
        }
        let was_on_tab = self.menu.is_on_tab();
        let action = self.menu.navigate(nav);
        // The key that led into a tab's rows must not go on to change the first of them.
        if was_on_tab && !self.menu.is_on_tab() {
            self.repeat = None;
        }
        if action.is_none() && matches!(nav, Nav::Move(..)) {
            context.play(Sound::Menu);
        }
        action
    }

    fn start_repeat(&mut self, context: &Context, held: HeldInput) {
        self.repeat = Some(Repeat {
            held,
            due_ms: context.now_ms + REPEAT_DELAY_MS,
            count: 0,
        });
    }
}
