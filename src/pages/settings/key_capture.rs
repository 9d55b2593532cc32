//! Waiting for a key, to add it to a command or take it away.

use super::key_caps::KeyCaps;
use crate::context::Context;
use crate::input::bindings::{Binding, Bindings, Command, KeySet, Unbound};
use crate::input::keys::Key;
use crate::input::{Signal, SignalKind};
use crate::language::{Language, Text};
use crate::navigation::{Offer, Page, Reading, Step};
use crate::pages::widgets::begin_card;
use crate::platform::{KeyCode, PadButton};
use crate::ui::button::Ui;
use crate::ui::charts::draw_progress_bar;
use crate::ui::menu::Menu;
use crate::ui::sheet::Sheet;
use crate::ui::theme;
use crate::view::names;

/// Waiting ends by itself, so that a device with no Escape can't get stuck here.
const WAIT_MS: f64 = 8000.0;
/// A second press that comes sooner was made before the warning could be read.
const DOUBLE_TAP_MS: f64 = 400.0;

const WIDTH: f32 = 440.0;
const TIMER_HEIGHT: f32 = 20.0;
const TIMER_MARGIN: f32 = 12.0;

pub(super) struct KeyCapturePage {
    key_set: KeySet,
    command: Command,
    waits_until_ms: f64,
    question: Option<KeyQuestion>,
}

/// A key that must be pressed again, because it is another command's or this command's last.
#[derive(Clone, Copy)]
struct KeyQuestion {
    /// What the key does now.
    existing: Binding,
    would_unbind: Option<Unbound>,
    asked_at_ms: f64,
}

#[derive(Clone, Copy)]
pub(super) enum Message {
    Pressed(Key),
    Back,
}

/// Says which command a change would leave with no key or no pad button.
pub(super) fn unbound_warning(language: Language, unbound: Unbound) -> String {
    let (name, _icon) = names::command(unbound.command);
    let name = language.say(name);
    match unbound.key_set {
        KeySet::Solo if unbound.on_pad => language.fill(Text::WouldHaveNoPadButton, &[&name]),
        KeySet::Solo => language.fill(Text::WouldHaveNoKey, &[&name]),
        KeySet::Left => language.fill(Text::PlayerWouldHaveNoKey, &[&1, &name]),
        KeySet::Right => language.fill(Text::PlayerWouldHaveNoKey, &[&2, &name]),
    }
}

/// Takes the key away if the command has it, and otherwise adds it.
fn toggle(bindings: &mut Bindings, binding: Binding) {
    if bindings.find(binding.key_set, binding.key) == Some(binding) {
        bindings.unbind(binding.key_set, binding.key);
    } else {
        bindings.bind(binding);
    }
}

impl KeyCapturePage {
    pub fn new(context: &Context, key_set: KeySet, command: Command) -> KeyCapturePage {
        KeyCapturePage {
            key_set,
            command,
            waits_until_ms: context.now_ms + WAIT_MS,
            question: None,
        }
    }

    fn take_key(&mut self, context: &mut Context, key: Key) -> Step {
        // Only the solo set has pad buttons.
        let is_pad_for_two = key.is_pad() && self.key_set != KeySet::Solo;
        if key.id().is_none() || is_pad_for_two {
            context.notify(Text::KeyCannotBeUsed, &[]);
            return Step::Stay;
        }
        let wanted = Binding {
            key_set: self.key_set,
            command: self.command,
            key,
        };
        if let Some(question) = question_about(context, wanted) {
            if !self.is_answered(question) {
                return Step::Stay;
            }
        }
        context
            .store
            .change_settings(&mut |settings| toggle(&mut settings.bindings, wanted));
        Step::Pop
    }

    /// Returns whether this press confirms the question on show. A different question takes its place instead.
    fn is_answered(&mut self, question: KeyQuestion) -> bool {
        match self.question {
            Some(asked) if asked.existing == question.existing => {
                let is_double_tap = question.asked_at_ms - asked.asked_at_ms < DOUBLE_TAP_MS;
                question.would_unbind.is_none() || !is_double_tap
            }
            _ => {
                self.question = Some(question);
                self.waits_until_ms = question.asked_at_ms + WAIT_MS;
                false
            }
        }
    }

    fn draw_question(&self, sheet: &mut Sheet, context: &Context, question: KeyQuestion) {
        let language = context.language();
        let existing = question.existing;
        let key = context.key_name(existing.key);
        let words = if existing.is_for(self.key_set, self.command) {
            language.fill(Text::PressAgainToRemove, &[&key])
        } else {
            let (command, _icon) = names::command(existing.command);
            language.fill(Text::KeyConflict, &[&key, &language.say(command)])
        };
        sheet.note(&words, theme::GOLD);
        if let Some(unbound) = question.would_unbind {
            sheet.note(&unbound_warning(language, unbound), theme::DANGER);
        }
    }
}

/// `None` if the key can be added or removed with nothing else lost.
fn question_about(context: &Context, wanted: Binding) -> Option<KeyQuestion> {
    let bindings = &context.store.settings().bindings;
    let existing = bindings.find(wanted.key_set, wanted.key)?;
    let would_unbind = bindings.unbound_by(|changed| toggle(changed, wanted)).pop();
    if existing == wanted && would_unbind.is_none() {
        return None;
    }
    Some(KeyQuestion {
        existing,
        would_unbind,
        asked_at_ms: context.now_ms,
    })
}

impl Page for KeyCapturePage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        match message {
            Message::Pressed(key) => self.take_key(context, key),
            Message::Back => Step::Pop,
        }
    }

    fn read(&mut self, _context: &mut Context, signal: &Signal, _menu: &Menu) -> Reading<Message> {
        let SignalKind::Key(stroke) = signal.kind else {
            return Reading::ForMenu;
        };
        if !stroke.down {
            return Reading::Used;
        }
        match stroke.source.key {
            Key::Board(KeyCode::Escape | KeyCode::Back) | Key::Pad(PadButton::Start) => {
                Reading::Means(Message::Back)
            }
            key => Reading::Means(Message::Pressed(key)),
        }
    }

    fn advance(&mut self, context: &mut Context) -> Step {
        context.needs_another_frame = true;
        if context.now_ms >= self.waits_until_ms {
            Step::Pop
        } else {
            Step::Stay
        }
    }

    fn draw(&self, context: &Context, ui: Ui, _offer: Offer<Message>) -> Text {
        let language = context.language();
        let (title, _icon) = names::command(self.command);
        let mut sheet = begin_card(context, ui, title, WIDTH);
        let bindings = &context.store.settings().bindings;
        let keys = bindings.keys(self.key_set, self.command);
        let caps = KeyCaps::new(context, sheet.ui.canvas, keys, sheet.width());
        let place = sheet.space(caps.height());
        caps.draw(sheet.ui.canvas, place.centered(caps.width(), place.h));
        if let Some(question) = self.question {
            self.draw_question(&mut sheet, context, question);
        } else {
            sheet.note(language.say(Text::PressAKey), theme::BRIGHT);
        }
        let bar = sheet.space(TIMER_HEIGHT).inset(TIMER_MARGIN, 0.0);
        let time_left = (self.waits_until_ms - context.now_ms) / WAIT_MS;
        draw_progress_bar(sheet.ui.canvas, bar, time_left as f32, theme::FRAME);
        sheet.end();
        title
    }
}
