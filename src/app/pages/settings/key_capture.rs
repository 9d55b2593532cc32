//! Waiting for a key, to add it to a command or take it away.

use crate::app::context::Context;
use crate::app::input::bindings::{Binding, Command, KeySet};
use crate::app::input::keys::Key;
use crate::app::input::{Signal, SignalKind};
use crate::app::language::Text;
use crate::app::navigation::{NoAnswer, Page, Reading, Step};
use crate::app::pages::widgets::begin;
use crate::app::platform::{KeyCode, PadButton};
use crate::app::ui::button::Ui;
use crate::app::ui::menu::Menu;
use crate::app::ui::theme;
use crate::app::view::names;

/// Waiting ends by itself, so that a device with no Escape can't get stuck here.
const WAIT_MS: f64 = 8000.0;

pub(super) struct KeyCapturePage {
    key_set: KeySet,
    command: Command,
    waits_until_ms: f64,
    /// A key that another command has. Pressing it again takes it.
    conflict: Option<Binding>,
}

#[derive(Clone, Copy)]
pub(super) enum Message {
    Pressed(Key),
    Back,
}

/// The names of a command's keys, on one line.
pub(super) fn key_list(context: &Context, key_set: KeySet, command: Command) -> String {
    let keys = context.store.settings().bindings.keys(key_set, command);
    let names: Vec<String> = keys.map(|key| context.key_name(key).to_string()).collect();
    names.join("  ·  ")
}

impl KeyCapturePage {
    pub fn new(context: &Context, key_set: KeySet, command: Command) -> KeyCapturePage {
        KeyCapturePage {
            key_set,
            command,
            waits_until_ms: context.now_ms + WAIT_MS,
            conflict: None,
        }
    }

    fn take_key(&mut self, context: &mut Context, key: Key) -> Step<Self> {
        // Pads always follow the solo set.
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
        let existing = context.store.settings().bindings.find(self.key_set, key);
        if existing == Some(wanted) {
            context
                .store
                .change_settings(&mut |settings| settings.bindings.unbind(self.key_set, key));
            return Step::Pop;
        }
        if existing.is_some() && existing != self.conflict {
            self.conflict = existing;
            self.waits_until_ms = context.now_ms + WAIT_MS;
            return Step::Stay;
        }
        context
            .store
            .change_settings(&mut |settings| settings.bindings.bind(wanted));
        Step::Pop
    }
}

impl Page for KeyCapturePage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::Pressed(key) => self.take_key(context, key),
            Message::Back => Step::Pop,
        }
    }

    fn read(
        &mut self,
        _context: &mut Context,
        signal: &Signal,
        _menu: &Menu<Message>,
    ) -> Reading<Message> {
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

    fn advance(&mut self, context: &mut Context) -> Step<Self> {
        context.needs_another_frame = true;
        if context.now_ms >= self.waits_until_ms {
            Step::Pop
        } else {
            Step::Stay
        }
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let language = context.language();
        let (title, _icon) = names::command(self.command);
        let mut sheet = begin::<Self>(context, ui, title, (440.0, None), &[]);
        sheet.note(
            &key_list(context, self.key_set, self.command),
            theme::ACCENT,
        );
        if let Some(conflict) = self.conflict {
            let key = context.key_name(conflict.key);
            let (command, _icon) = names::command(conflict.command);
            sheet.note(
                &language.fill(Text::KeyConflict, &[&key, &language.say(command)]),
                theme::GOLD,
            );
        } else {
            sheet.note(language.say(Text::PressAKey), theme::BRIGHT);
        }
        let bar = sheet.space(20.0 * sheet.unit());
        let time_left = (self.waits_until_ms - context.now_ms) / WAIT_MS;
        sheet
            .ui
            .canvas
            .progress_bar(bar, time_left as f32, theme::FRAME);
        sheet.end();
        title
    }
}
