//! The list of commands, each with its keys.

use super::key_capture::{key_list, unbound_warning, KeyCapturePage};
use super::setting;
use crate::app::context::Context;
use crate::app::input::bindings::{Bindings, Command, KeySet};
use crate::app::language::Text;
use crate::app::navigation::{NoAnswer, Page, Step};
use crate::app::pages::confirm::{self, ConfirmPage};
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
    /// Asks first if a default key is now the last one of another command.
    fn ask_or_reset(&self, context: &mut Context, commands: Vec<Command>) -> Step<Self> {
        let reset = KeyReset {
            key_set: self.key_set,
            commands,
        };
        let bindings = &context.store.settings().bindings;
        let mut warnings = Vec::new();
        for unbound in bindings.unbound_by(|changed| reset.apply(changed)) {
            warnings.push(unbound_warning(context.language(), unbound));
        }
        if warnings.is_empty() {
            reset.save(context);
            return Step::Stay;
        }
        let question = ConfirmPage {
            title: Text::ResetKeysQuestion,
            warning: warnings.join(" "),
            keep: Text::KeepKeys,
            go_ahead: Text::ResetAnyway,
        };
        Step::push(ConfirmKeyResetPage { reset, question })
    }

    /// What the list says beside a command that lacks a key or a pad button.
    fn unbound_mark(&self, bindings: &Bindings, command: Command) -> Option<Text> {
        let unbound = bindings
            .unbound()
            .into_iter()
            .find(|unbound| unbound.key_set == self.key_set && unbound.command == command)?;
        if unbound.on_pad {
            Some(Text::NoPadButton)
        } else {
            Some(Text::NoKey)
        }
    }

    fn draw_command(&self, sheet: &mut Sheet<Message>, context: &Context, command: Command) {
        let (name, _icon) = names::command(command);
        let keys = key_list(context, self.key_set, command);
        let bindings = &context.store.settings().bindings;
        let mark = self.unbound_mark(bindings, command);
        let row = Row {
            detail: &keys,
            value: mark.map_or("", |text| sheet.say(text)),
            value_color: theme::DANGER,
            icon: Some(Icon::Right),
            ..row(sheet.say(name))
        };
        let reset = if bindings.is_default(self.key_set, command) {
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
                Step::push(KeyCapturePage::new(context, self.key_set, command))
            }
            Message::Reset(command) => self.ask_or_reset(context, vec![command]),
            Message::ResetAll => self.ask_or_reset(context, self.key_set.commands().collect()),
            Message::Back => Step::Pop,
        }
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

/// Commands that are to have their default keys again.
struct KeyReset {
    key_set: KeySet,
    commands: Vec<Command>,
}

impl KeyReset {
    fn apply(&self, bindings: &mut Bindings) {
        for &command in &self.commands {
            bindings.reset(self.key_set, command);
        }
    }

    fn save(&self, context: &mut Context) {
        context
            .store
            .change_settings(&mut |settings| self.apply(&mut settings.bindings));
    }
}

struct ConfirmKeyResetPage {
    reset: KeyReset,
    question: ConfirmPage,
}

impl Page for ConfirmKeyResetPage {
    type Message = confirm::Message;
    type Answer = NoAnswer;
    const BACK: confirm::Message = confirm::Message::Keep;

    fn update(&mut self, context: &mut Context, message: confirm::Message) -> Step<Self> {
        if let confirm::Message::GoAhead = message {
            self.reset.save(context);
        }
        Step::Pop
    }

    fn draw(&self, context: &Context, ui: Ui<confirm::Message>) -> Text {
        self.question.draw(context, ui)
    }
}
