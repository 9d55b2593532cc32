//! The list of commands, each with its keys.

use super::key_capture::{key_list, KeyCapturePage};
use super::setting;
use crate::app::context::Context;
use crate::app::input::bindings::{Command, KeySet};
use crate::app::language::Text;
use crate::app::navigation::{NoAnswer, Page, Step};
use crate::app::pages::widgets::{begin, COLUMN};
use crate::app::ui::button::{Ui, Weight};
use crate::app::ui::icons::Icon;
use crate::app::ui::sheet::{row, Row, Sheet};
use crate::app::ui::theme;
use crate::app::view::names;

pub(crate) struct KeysPage {
    pub key_set: KeySet,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Rebind(Command),
    Reset(Command),
    ResetAll,
    Back,
}

impl KeysPage {
    fn reset(&self, context: &mut Context, commands: &[Command]) {
        context.store.change_settings(&mut |settings| {
            for &command in commands {
                settings.bindings.reset(self.key_set, command);
            }
        });
        // A default key may have been the last one of another command.
        let bindings = &context.store.settings().bindings;
        let has_no_key = |&command: &Command| bindings.keys(self.key_set, command).next().is_none();
        if let Some(command) = self.key_set.commands().find(has_no_key) {
            let (name, _icon) = names::command(command);
            context.notify(Text::LeftWithNoKey, &[&context.language().say(name)]);
        }
    }

    fn draw_command(&self, sheet: &mut Sheet<Message>, context: &Context, command: Command) {
        let (name, _icon) = names::command(command);
        let keys = key_list(context, self.key_set, command);
        // Escape always pauses, so Pause needs no key.
        let lacks_key = keys.is_empty() && command != Command::Pause;
        let row = Row {
            detail: &keys,
            value: if lacks_key {
                sheet.say(Text::NoKey)
            } else {
                ""
            },
            value_color: theme::DANGER,
            icon: Some(Icon::Right),
            ..row(sheet.say(name))
        };
        let is_default = context
            .store
            .settings()
            .bindings
            .is_default(self.key_set, command);
        let reset = if is_default {
            None
        } else {
            Some(Message::Reset(command))
        };
        sheet.link(row, Some(Message::Rebind(command)), reset);
    }
}

impl Page for KeysPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::Rebind(command) => {
                return Step::push(KeyCapturePage::new(context, self.key_set, command))
            }
            Message::Reset(command) => self.reset(context, &[command]),
            Message::ResetAll => {
                let commands: Vec<Command> = self.key_set.commands().collect();
                self.reset(context, &commands);
            }
            Message::Back => return Step::Pop,
        }
        Step::Stay
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let title = match self.key_set {
            KeySet::Solo => Text::Keys,
            KeySet::Left => Text::LeftPlayerKeys,
            KeySet::Right => Text::RightPlayerKeys,
        };
        let mut sheet = begin::<Self>(context, ui, title, COLUMN, &[]);
        for command in self.key_set.commands() {
            self.draw_command(&mut sheet, context, command);
        }
        sheet.button(Text::ResetAll, Message::ResetAll, Weight::Plain);
        sheet.note(sheet.say(Text::FixedKeys), theme::QUIET);
        setting::draw_reset_hint(&mut sheet, context);
        sheet.end();
        title
    }
}
